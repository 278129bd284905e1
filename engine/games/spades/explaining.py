"""Finds the reason for a card: a difference from a worse one that the playouts bear out.

The nudge, the hint and the correction all come from the same points, and serve the same aim.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product

from engine.cards import Card, Hand
from engine.coach.facts import Remark, Vague
from engine.coach.grading import DOUBT, MISTAKE
from engine.coach.technique import Idea
from engine.games.spades import aims
from engine.games.spades.aims import aim_of, gain_for
from engine.games.spades.custom import usual_in_suit
from engine.games.spades.outlook import POINTS_A_TRICK
from engine.games.spades.playout import Aim
from engine.games.spades.points.describing import described
from engine.games.spades.points.difference import MAIN, difference
from engine.games.spades.points.outcome import outcome
from engine.games.spades.points.point import UNSAID, Point
from engine.games.spades.search import NEAR_TIE, Playouts
from engine.games.spades.spot import SpadesSpot
from engine.words import once_named

CLOSE = Remark("It is a close choice.")
SAME = Remark("The result should be the same, whichever card you choose.")


@dataclass(frozen=True, kw_only=True)
class SpadesIdea(Idea):
    question: str


def _widest(points: Mapping[Card, Point]) -> Card:
    """The first of the rivals that the widest reason rules out."""
    width = Counter(point.does.text for point in points.values() if point.does)
    return max(points, key=lambda c: (width[points[c].does.text], bool(points[c].fault)))


def _of(card: Card, reason: Remark, news: Remark = UNSAID) -> Remark:
    """A reason always follows the naming of its card."""
    return news + reason if news else replace(reason, text=once_named(card.label, reason.text))


def _in_brief(point: Point) -> Remark:
    return point.does or point.fault


def _pattern(remark: Remark) -> str:
    """Its words, whichever cards they are about."""
    return re.sub(r"\w+[♠♥♦♣]", "", remark.text)


def _too_late(remark: Remark) -> Remark:
    """For a card that has been played."""
    text = re.sub(r" is (worth keeping|winning|safe to keep)", r" was \1", remark.text)
    return replace(remark, text=text)


def _unlike(spot: SpadesSpot, card: Card) -> list[Card]:
    return [other for other in spot.legal if not spot.are_equals(card, other)]


def by_rule(spot: SpadesSpot, aim: Aim, card: Card, blameless: Hand = ()) -> Remark:
    """With no playouts, the first thing that sets a card apart from any other."""
    others = sorted(_unlike(spot, card), key=lambda other: spot.loses(other) == spot.loses(card))
    points = ((other, difference(spot, aim, card, other)) for other in others)
    said = (point.does if other in blameless else _in_brief(point) for other, point in points)
    reason = next(filter(None, said), None) or described(spot, aim, card)
    news = aims.news(spot, aim) or aims.unexpected(spot, aim, card)
    return _of(card, reason, news) if reason else CLOSE


@dataclass(frozen=True)
class Reasons:
    spot: SpadesSpot
    playouts: Playouts
    usual_aim: Aim
    usual: Card
    """What a teacher would play without working anything out."""
    choice: Card
    worse: Hand
    """The unsound cards, worst first."""
    disputed: Hand = ()
    """Those that only the rule players' habits make look unsound."""

    @cached_property
    def aim(self) -> Aim | None:
        """The one aim of the decision."""
        return aim_of(self.spot, self.playouts, self.choice, self.worse)

    def aim_against(self, other: Card) -> Aim | None:
        """The decision's aim, unless it explains little of why this card is worse."""
        own = aim_of(self.spot, self.playouts, self.choice, [other])
        if not (own and self.aim):
            return own
        gain, most = (
            gain_for(self.spot, self.playouts, aim, self.choice, [other]) for aim in (self.aim, own)
        )
        return self.aim if gain >= min(MAIN * most, DOUBT * POINTS_A_TRICK) else own

    def _telling(self, aim: Aim, card: Card) -> tuple[Card, Point]:
        """The best rival to teach from is a clear error, but not an absurd one."""
        loss = self.playouts.standing.loss
        rivals = [c for c in self.worse if self.aim_against(c) is aim] or list(self.worse)
        rivals.sort(key=lambda other: abs(loss(other, card) - MISTAKE))
        points = {c: difference(self.spot, aim, card, c, self.playouts) for c in rivals}
        rival = _widest(points)
        return rival, points[rival]

    def hint(self) -> Idea:
        spot, card = self.spot, self.choice
        if self.aim is None:
            return Idea(card, None, self._close_choice())
        rival, point = self._telling(self.aim, card)
        stakes = aims.stakes(spot, self.playouts, self.aim, card, rival)
        does = point.does or self._purpose(self.aim, rival)
        how = does + self._not_the_usual(self.aim, does + point.fault) + point.fault
        if how and not does and spot.is_lead and rival.suit is not card.suit:
            how = described(spot, self.aim, card) + how
        how = how or outcome(spot, self.aim, card, rival, self.playouts).does
        how = how or _in_brief(difference(spot, self.aim, card, rival))
        how = how or described(spot, self.aim, card)
        how = how or Remark("No simple rule decides this.")
        how += aims.of_partners_nil(spot, self.aim, card)
        reason = _of(card, how + stakes, aims.news(spot, self.aim))
        return SpadesIdea(card, self.aim.value, reason, question=point.question)

    def _purpose(self, aim: Aim, rival: Card | None = None) -> Remark:
        """What the choice does that some other card does not, for the aim or else for a nil."""
        spot, card, means = self.spot, self.choice, self.playouts.standing.means
        # What it does against a card that goes over the trick is as true of a rival that does not.
        alike = (c for c in spot.legal if not rival or spot.loses(c) == spot.loses(rival))
        behind = sorted((c for c in alike if means[c] < means[card]), key=means.__getitem__)
        gain = partial(gain_for, spot, self.playouts)
        nils = (each for each in (Aim.COVER, Aim.ATTACK) if gain(each, card, behind) > 0)
        pairs = product([aim] if aim is Aim.KEEP else dict.fromkeys((aim, *nils)), behind)
        points = (difference(spot, each, card, other, self.playouts) for each, other in pairs)
        return next((point.does for point in points if point.does), UNSAID)

    def _not_the_usual(self, aim: Aim, said: Remark) -> Remark:
        """A reason for the suit may fit another of its cards better, so why not that one?"""
        spot, card = self.spot, self.choice
        usual = usual_in_suit(spot, aim, card)
        if card == self.usual or spot.are_equals(card, usual) or said.names(usual):
            return UNSAID
        own = aim_of(spot, self.playouts, card, [usual]) or aim
        if own is Aim.SHED and aim is Aim.SET and spot.needs_every_trick:
            return UNSAID
        point = difference(spot, own, card, usual, self.playouts)
        why = point.fault or point.does
        return UNSAID if _pattern(why) in _pattern(said) else why

    def _close_choice(self) -> Remark:
        spot, card, standing = self.spot, self.choice, self.playouts.standing
        if self.worse:
            score = f"{spot.record.score[spot.side]} to {spot.record.score[spot.side.other]}"
            return Remark(f"At {score}, it gives the best chance of winning the match.")
        others = _unlike(spot, card)
        behind = [other for other in others if standing.loss(other, card) > NEAR_TIE]
        is_idle = all(standing.worths[other] == standing.worths[card] for other in others)
        aim = self._aim_when_close(behind)
        if aim and not is_idle and (how := self._slight_edge(aim, behind or others)):
            return how
        if is_idle and spot.record.tricks_left <= 3:
            return SAME if spot.record.tricks_left == 3 else Remark("Either card will do.")
        if card != self.usual:
            return self._rather_than_the_usual()
        is_perfect = self.playouts.is_perfect
        if self._is_routine or standing.loss(card, standing.leaders()[0]) >= DOUBT:
            ahead = tuple(other for other in others if standing.loss(card, other) > NEAR_TIE)
            does = by_rule(spot, self.usual_aim, card, ahead if is_perfect else ())
            return SAME if does is CLOSE and is_idle and is_perfect else does
        does = _of(card, described(spot, self.usual_aim, card))
        if standing.loss(worst := min(others, key=standing.means.__getitem__), card) >= 2 * DOUBT:
            return self._outcome(worst) or does or CLOSE
        wordings = "No card is clearly better than another here.", "Little hangs on this card."
        if does:
            wordings = "Other cards do about as well.", "The choice is close."
        return does + Remark(spot.varied(*wordings))

    @property
    def _is_routine(self) -> bool:
        """Whether a rule of thumb is reason enough for the usual card."""
        spot = self.spot
        is_for_a_nil = self.usual_aim in (Aim.KEEP, Aim.COVER, Aim.ATTACK)
        return spot.follows or bool(spot.is_void and spot.winners) or is_for_a_nil

    def _aim_when_close(self, behind: Sequence[Card]) -> Aim | None:
        spot, card = self.spot, self.choice
        # The usual card may be right, but not for the usual reason.
        is_served = gain_for(spot, self.playouts, self.usual_aim, card, behind) >= 0
        if card == self.usual and (not behind or (self._is_routine and is_served)):
            return self.usual_aim
        return aim_of(spot, self.playouts, card, behind)

    def _rather_than_the_usual(self) -> Remark:
        """Nothing, if there are no words for it."""
        spot, card = self.spot, self.choice
        if (aim := aim_of(spot, self.playouts, card, [self.usual])) is None:
            return UNSAID
        is_a_gain = spot.is_lead and self.playouts.standing.loss(self.usual, card) >= DOUBT
        does = _of(card, described(spot, aim, card)) if is_a_gain else UNSAID
        return self._slight_edge(aim, [self.usual]) or self._outcome(self.usual) or does

    def _outcome(self, other: Card) -> Remark:
        spot, card, playouts = self.spot, self.choice, self.playouts
        is_telling = playouts.is_perfect and playouts.standing.loss(other, card) >= DOUBT
        aim = aim_of(spot, playouts, card, [other]) if is_telling else None
        return _of(card, outcome(spot, aim, card, other, playouts).does) if aim else UNSAID

    def _slight_edge(self, aim: Aim, rivals: Sequence[Card]) -> Remark:
        spot, card = self.spot, self.choice
        if aim is Aim.SHED and spot.is_bid_at_risk:
            return UNSAID
        news = aims.news(spot, aim) or aims.unexpected(spot, aim, card)
        # Whether to go for the trick is a greater question than with which card.
        across = [other for other in rivals if spot.loses(other) != spot.loses(card)]
        if spot.follows and spot.winners and spot.loses(card) and not across:
            return UNSAID
        rivals = across or rivals
        points = {other: difference(spot, aim, card, other, self.playouts) for other in rivals}
        point = points[rival := _widest(points)]
        if does := point.does or self._purpose(aim):
            return _of(card, does + self._not_the_usual(aim, does), news)
        if self.playouts.standing.loss(rival, card) <= 0 or rival in self.disputed:
            return UNSAID
        # A slight fault in another card is no reason to leave the usual one.
        is_trifling = spot.is_lead and rival.suit is card.suit and not rival.is_honour
        is_trifling = is_trifling and aim in (Aim.MAKE, Aim.SET)
        if card != self.usual or is_trifling or not point.fault:
            return UNSAID
        return _of(card, (described(spot, aim, card) or CLOSE) + point.fault, news)

    def praise(self, card: Card) -> Idea | None:
        """A word on what a sound card does, where that sets it apart."""
        if self.aim is None or gain_for(self.spot, self.playouts, self.aim, card, self.worse) <= 0:
            return None
        point = self._telling(self.aim, card)[1]
        how = point.does or described(self.spot, self.aim, card)
        # The fault of a lead that was not made says nothing of this one.
        how = how or (UNSAID if self.spot.is_lead else point.fault)
        is_praise = how and not isinstance(how, Vague)
        return Idea(card, self.aim.value, _of(card, how)) if is_praise else None

    def fault(self, other: Card) -> Remark:
        if (aim := self.aim_against(other)) is None:
            return Remark("That choice makes the match harder to win.")
        point = difference(self.spot, aim, self.choice, other, self.playouts)
        fault = _too_late(point.fault)
        if not (fault or point.does or self._purpose(aim, other)):
            fault = outcome(self.spot, aim, self.choice, other, self.playouts).fault
        if self.aim in (None, aim):
            return fault
        text = f"The {other.label} makes little difference to {aims.NAMES[self.aim]}, but it does"
        return Remark(f"{text} matter for {aims.NAMES[aim]}.") + fault

    def correction(self, other: Card) -> Idea | None:
        """Why the choice is better than this unsound card."""
        if (aim := self.aim_against(other)) is None:
            return None
        point = difference(self.spot, aim, self.choice, other, self.playouts)
        does = point.does or self._purpose(aim, other)
        does = does or (UNSAID if point.fault else described(self.spot, aim, self.choice))
        stakes = aims.stakes(self.spot, self.playouts, aim, self.choice, other)
        return Idea(self.choice, aim.value, _of(self.choice, _too_late(does)) + stakes)
