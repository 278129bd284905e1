"""Words for a card that no technique sets apart: what it does, and how much hangs on it."""

from collections.abc import Sequence

from engine.cards import JACK, SUITS, Card, in_suit
from engine.coach.alternatives import Alternatives
from engine.coach.claim import certain_line
from engine.coach.evidence import Evidence
from engine.coach.exits import what_follows
from engine.coach.facts import (
    Chance,
    ForTheLead,
    Holds,
    Intends,
    Keeps,
    MayBeVoid,
    MayFall,
    Remark,
    Settled,
    Vague,
)
from engine.coach.looks import as_it_looks
from engine.coach.onward import and_then
from engine.coach.schemes import only_a_way_across, scheme
from engine.coach.spares import what_stays, why_spare
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.coach.techniques.crossings import keeping_a_way_back
from engine.coach.techniques.leads import is_lone_ace
from engine.coach.techniques.void import easiest_to_spare, why_no_trump
from engine.coach.temptations import Temptations
from engine.coach.threatened import before_a_trump
from engine.words import count_of, spelled

_HABITS = (
    *("cash-winners", "draw-trumps", "top-of-a-sequence", "fourth-highest", "lead-a-singleton"),
    *("second-hand-low", "third-hand-high", "cover-an-honour", "win-cheaply", "take-a-winner"),
    *("spare-partners-winner", "play-low-when-beaten", "ruff", "finesse", "repeat-a-finesse"),
    *("passive-lead", "short-hand-first", "overtake", "unblock"),
)
"""Techniques that are worth saying when no card is worse, since they claim no deeper purpose."""
_FOR_A_GAIN = ("cover-an-honour", "finesse", "overtake", "short-hand-first", "unblock")
"""Those of them that would mislead where nothing can be gained."""
_IN_PLAIN_SIGHT = (
    *("finesse", "repeat-a-finesse", "lead-toward-honours", "play-for-the-drop", "ruff"),
    *("knock-out-a-stopper", "set-up-a-long-suit", "ruff-in-the-short-hand", "use-an-entry"),
    *("short-hand-first", "draw-trumps", "cash-winners"),
)
_NOTHING_LEFT = (
    "They should win the rest of the tricks, whichever card you choose.",
    "Do not expect to win another trick: any card will do.",
)

NOTICEABLE = 0.08
"""In tricks. A smaller gain is no reason to prefer one sound card to another."""
SLIGHT = NOTICEABLE / 2
"""A smaller one is not worth a word at all."""
_BY_CUSTOM = (
    "Little hangs on this card, and second hand usually plays low.",
    "Any card is sound here. Second to play, the custom is to go low.",
)
_ANY_CARD = ("Little hangs on this card.", "There is no wrong card here.")


def is_in_plain_sight(spot: Spot, idea: Idea) -> bool:
    """Whether a reason says what a lead does even if its gain lies elsewhere."""
    if spot.is_declarers_lead:
        return idea.technique in _IN_PLAIN_SIGHT
    assert isinstance(idea.move, Card)
    is_a_sure_ruff = spot.ruff_risk(idea.move.suit, spot.partner) >= 0.9
    if idea.technique == "lead-a-singleton":
        return len(spot.suit_of(spot.trumps)) < 4 or not spot.record.finished
    if idea.technique == "lead-to-partner" and not spot.is_top(idea.move):
        return spot.bare_chance(spot.left(idea.move.suit)[0], spot.partner) == 1
    return idea.technique == "give-a-ruff" and is_a_sure_ruff


def claiming(spot: Spot, card: Card) -> Remark:
    """For a lead when all the tricks left are certain. Nothing otherwise."""
    if not (line := certain_line(spot.view)):
        return Remark()
    line = certain_line(spot.view, lead=card) or line
    left = spot.record.tricks_left
    claim = f"You can win {'both' if left == 2 else f'all {spelled(left)}'} of the tricks left."
    if line[0] == card and spot.is_declarers_lead and _must_cross(spot, card, line[1]):
        how = "Win" if line[1].suit is card.suit else "Trump"
        text = f"{claim} {how} this one with {spot.owned(line[1])}."
        if how == "Trump" and spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents):
            text += f" Left alone, the {card.label} might be trumped."
        return spot.says(text, Intends((line[1],)))
    return Remark(claim) + Remark(_first_step(spot, card, line))


def _must_cross(spot: Spot, card: Card, reply: Card) -> bool:
    """Whether the hand opposite must choose to take this trick, other than in drawing trumps."""
    is_over = reply.rank > card.rank if reply.suit is card.suit else reply.suit is spot.trumps
    is_drawing = card.suit is spot.trumps and spot.may_hold(card.suit, *spot.opponents)
    has_only_trumps = len(spot.suit_opposite(spot.trumps)) == len(spot.hand)
    return is_over and not (is_drawing or has_only_trumps)


def _first_step(spot: Spot, card: Card, line: Sequence[Card]) -> str:
    if card.suit is spot.trumps and spot.may_hold(card.suit, *spot.opponents):
        rounds = max(len(spot.may_hold(card.suit, seat)) for seat in spot.opponents)
        leads = line[:: 2 if spot.is_declarers_lead else 1][:rounds]
        ruffs = "" if all(each.suit is card.suit for each in leads) else _ruffs_to_come(spot, line)
        return ruffs or "Draw their trumps first."
    if not spot.is_top(card):
        return ""
    ruffs, losers = _ruffs_to_come(spot, line), _losers_to_go(spot, line)
    return (losers or ruffs) if card.suit is spot.trumps else (ruffs or losers)


def _losers_to_go(spot: Spot, line: Sequence[Card]) -> str:
    """A claim in trumps may rest on throwing a card from a suit that both hands hold."""
    if not (spot.trumps and spot.is_declarers_lead):
        return ""
    if _tricks_without_ruffs(spot) >= spot.record.tricks_left:
        return ""
    for led, thrown in zip(line[::2], line[1::2], strict=True):
        is_shared = spot.suit_of(thrown.suit) and spot.suit_opposite(thrown.suit)
        is_a_discard = spot.trumps not in (led.suit, thrown.suit) and led.suit is not thrown.suit
        if is_a_discard and is_shared and not spot.is_top(thrown):
            return f"On the way, {spot.owned(thrown)} can go on a {led.suit.singular} winner."
    return ""


def _ruffs_to_come(spot: Spot, line: Sequence[Card]) -> str:
    """What a claim rests on besides top cards, unless trumps would win those tricks anyway."""
    hands = [spot.view.hands.get(seat, ()) for seat in spot.side.seats]
    is_short = all(hands) and _tricks_without_ruffs(spot) < spot.record.tricks_left
    tricks = zip(line[::2], line[1::2], strict=True) if is_short else ()
    ruffs = [(a, b) for a, b in tricks if b.suit is spot.trumps is not a.suit]
    for led, trump in ruffs:
        seat = spot.view.holder(trump)
        assert seat
        counts = [len(in_suit(spot.view.hands[each], spot.trumps)) for each in (seat, seat.partner)]
        if counts[0] <= counts[1] and not spot.is_top(led):
            return f"That may mean trumping {led.suit.plural} in {spot.place(seat)} on the way."
    return ""


def _tricks_without_ruffs(spot: Spot) -> int:
    """If no suit divides very badly."""
    tricks = 0
    for suit in SUITS:
        here, there = spot.suit_of(suit), spot.suit_opposite(suit)
        tops, length = sum(map(spot.is_top, (*here, *there))), max(len(here), len(there))
        theirs = len(spot.may_hold(suit, *spot.opponents))
        tricks += length if tops >= min(theirs, theirs // 2 + 1) else min(tops, length)
    return tricks


def a_gamble(spot: Spot, card: Card) -> Remark:
    lead = "Leading a high card by itself" if card.is_honour else "Leading away from an ace"
    text = f"{lead} is usually too risky, but here it does as well as any lead."
    if not card.is_honour and spot.partner_may_help(card.suit):
        text += f" Partner may have a high {card.suit.singular}."
    return Remark(text)


def _is_only_a_hope(spot: Spot, lead: Card, reason: Remark) -> bool:
    """A side suit that may lose the trick, for a reason that places none of their cards."""
    is_won = spot.meets_a_top(lead) or spot.can_trump_opposite(lead.suit)
    is_placed = reason.rests_on(Holds)
    return not (is_won or is_placed or lead.suit is spot.trumps)


def _one_of_several(spot: Spot, card: Card) -> Remark:
    if not spot.is_declarers_lead and spot.ruff_risk(card.suit, *spot.opponents) == 1:
        return Remark(f"They can trump the {card.label}, but no other lead does better.")
    return Remark(f"Several leads are sound here, and the {card.label} is as good as any.")


class PlainReasons:
    def __init__(
        self,
        spot: Spot,
        ideas: Sequence[Idea],
        rivals: Temptations,
        others: Alternatives,
        evidence: Evidence,
    ) -> None:
        self._spot, self._ideas, self._evidence = spot, ideas, evidence
        self._rivals, self._others = rivals, others

    def reason(self, card: Card, deadline: float | None) -> Remark:
        """A habit if no card is worse, and otherwise what one would lose."""
        spot, rivals, others = self._spot, self._rivals, self._others
        if not rivals.worse:
            return claiming(spot, card) or self._all_sound(card, deadline)
        if spot.is_lead and not rivals.real_rivals(card):
            habit = self._description(card, deadline, _HABITS)
            if habit:
                return habit + others.runner_up(card)
            if others.is_frowned_on(card) and not (spot.is_declarers_lead or spot.is_top(card)):
                return a_gamble(spot, card)
            if spot.is_declarers_lead and (does := self.what_it_does(card, deadline)):
                return does + others.runner_up(card)
            return _one_of_several(spot, card) + others.instead_of(rivals.in_order[0], card)
        if rivals.custom and not self._evidence.swings:
            self._evidence.compare(card, rivals.in_order[:1], deadline)
        does = self.what_it_does(card, deadline, () if spot.is_declarers_lead else _HABITS)
        does = does or scheme(spot, card, self._evidence)
        is_bare = not does
        if is_bare and spot.is_a_discard(card):
            does = easiest_to_spare(spot, card)
        is_a_ruff = does and spot.is_void and card in spot.winners
        if spot.is_a_discard(card) and (trumping := others.trumping_as_good(card)):
            return does + trumping
        is_said = spot.follows and all(map(does.names, rivals.worse))
        return does if is_a_ruff or is_said else does + others.warning(card, is_needed=is_bare)

    def what_it_does(
        self, card: Card, deadline: float | None, habits: Sequence[str] = (), is_bare: bool = True
    ) -> Remark:
        spot = self._spot
        if spot.is_a_discard(card):
            spare = why_spare(spot, card) or self._if_idle(card)
            return spare or self._description(card, deadline, ("unblock",))
        if not spot.is_lead:
            return self._description(card, deadline, _HABITS) or self._going_high(card)
        return (
            self._description(card, deadline)
            or what_follows(spot, card, self._evidence)
            or self._others.hope(card)
            or self._the_only_chance(card)
            or (habits and self._description(card, deadline, habits))
            or (as_it_looks(spot, card) if is_bare else Remark())
        )

    def _the_only_chance(self, card: Card) -> Remark:
        """For a defender, late in the deal: no other suit can beat the contract, and this may."""
        spot = self._spot
        is_a_hope = not (spot.is_declarers_lead or spot.is_top(card))
        if not (is_a_hope and self._evidence.is_the_only_chance(card)):
            return Remark()
        aim = spot.record.rules.aim(spot.record, spot.side)
        return Remark(f"Only a {spot.kind(card.suit)} gives you any chance to {aim}.")

    def _if_idle(self, card: Card) -> Remark:
        if not self._evidence.is_idle(card):
            return Remark()
        kind = card.suit.singular
        return Remark(f"The {card.label} is not needed to win a {kind} trick, or to stop one.")

    def _description(self, card: Card, deadline: float | None, also: Sequence[str] = ()) -> Remark:
        """The first reason that needs no worse card to make it true."""
        spot = self._spot
        for idea in (idea for idea in self._ideas if idea.move == card):
            is_bare = not idea.technique and (idea.is_modest or not spot.is_lead)
            is_guess = any(
                isinstance(fact, MayBeVoid | MayFall | Keeps) for _, fact in idea.reason.facts
            )
            if is_guess or not (is_bare or idea.technique in also or is_in_plain_sight(spot, idea)):
                continue
            is_over_partner = idea.technique == "third-hand-high" and spot.partner_is_winning
            if (idea.technique in _FOR_A_GAIN or is_over_partner) and self._is_idle(card):
                continue
            if self._is_for_nothing(card, idea):
                continue
            is_hopeful = idea.reason.rests_on(Chance)
            if is_hopeful and not any(self._evidence.ever_gains(card, c) for c in spot.legal):
                continue
            if self._rivals.custom:
                self._evidence.look_into(idea, (), deadline)
            if self._evidence.supports(idea):
                worse = self._rivals.worse
                onward = worse and and_then(spot, idea, worse, self._evidence, deadline)
                is_idle = idea.technique == "cash-winners" and not onward
                is_idle = is_idle and (idea.is_modest or not spot.is_top(card))
                said = idea.reason + (onward or Remark())
                return Vague(said.text, said.facts) if is_idle else said
        return Remark()

    def _is_for_nothing(self, card: Card, idea: Idea) -> bool:
        """A reason that moves the lead to a hand, where the tricks are the same without that."""
        is_as_good = self._evidence.gain(card, self._spot.lowest) < SLIGHT
        if idea.reason.rests_on(ForTheLead) and is_as_good:
            return True
        return idea.technique == "use-an-entry" and self._evidence.tricks_to_come is not None

    def _is_idle(self, card: Card) -> bool:
        """Following suit above the lowest card, which does as well on every layout."""
        spot = self._spot
        is_high = spot.follows and not spot.are_equals(card, spot.lowest)
        return is_high and not self._evidence.ever_gains(card, spot.lowest)

    def _all_sound(self, card: Card, deadline: float | None) -> Remark:
        spot, others, more = self._spot, self._others, self._evidence.tricks_to_come
        if more == 0 and not spot.follows:
            return spot.says(spot.varied(*_NOTHING_LEFT), Settled())
        is_plain = spot.record.tricks_left <= 5 or certain_line(spot.view)
        if (
            more == spot.record.tricks_left
            and is_plain
            and (spot.is_a_discard(card) or self._is_idle(card))
        ):
            text = "Your side should win the rest of the tricks, whichever card you choose."
            rest = spot.says(text, Settled())
            return why_no_trump(spot) + rest if spot.is_void else rest
        is_a_choice = spot.follows or (spot.is_void and spot.side_suits and card in spot.winners)
        is_in_vain = is_a_choice and spot.winners and spot.position < 4 and more is not None
        if is_in_vain and spot.ruff_risk(spot.trick.suit, spot.seat.left) > 0.5:
            return Remark("The result should be the same, whichever card you choose.")
        if self._is_low_by_custom(card):
            return Remark(spot.varied(*_BY_CUSTOM))
        if spot.is_lead and is_lone_ace(spot, card) and not spot.record.tricks:
            return a_gamble(spot, card) + others.runner_up(card)
        habit = self._why_thrown(card) or self._description(card, deadline, _HABITS)
        if more and spot.is_declarers_lead and _is_only_a_hope(spot, card, habit):
            habit = Remark()  # Whatever it may seem to aim at, every lead wins the same tricks.
        if habit and spot.is_declarers_lead:
            habit += only_a_way_across(spot, card)
        if habit and not spot.is_lead:
            return habit + (others.trumping_as_good(card) or others.about_the_custom(card))
        if habit and not spot.carries_on(card.suit) and (trump := others.trump_as_good(card)):
            return habit + trump
        if habit:
            return habit if spot.is_top(card) else habit + others.runner_up(card)
        if self._is_idle(card):
            return Remark(f"Little hangs on this card: the {spot.lowest.label} would do as well.")
        if spot.follows and not any(self._evidence.ever_gains(card, c) for c in spot.legal):
            return Remark(spot.varied(*_ANY_CARD))
        if spot.follows and not spot.are_equals(card, spot.lowest):
            close = Remark(f"It is a close choice, and the {spot.lowest.label} is sound too.")
            if way := keeping_a_way_back(spot, card):
                return way + close
            high = self._going_high(card)
            return high if high and others.is_outdone(spot.lowest, card) else high + close
        if more and (is_plain or more < spot.record.tricks_left):
            count = count_of(more, "more trick")
            return Remark(f"Whichever card you choose, your side should win {count}.")
        if spot.is_lead and (aim := what_follows(spot, card, self._evidence)):
            return aim + others.runner_up(card)
        if self._has_an_edge(card):
            edge = Remark(f"It is a close choice, but the {card.label} has a slight edge.")
            if not spot.is_lead:
                return edge
            return edge + (self._what_the_edge_is(card) or self._against_the_next(card, deadline))
        if len(spot.legal) == 2:
            return Remark("Either card will do.")
        is_lead = "No lead is clearly better than another here."
        return Remark(is_lead if spot.is_lead else spot.varied(*_ANY_CARD))

    def _what_the_edge_is(self, lead: Card) -> Remark:
        spot, evidence = self._spot, self._evidence
        if looks := as_it_looks(spot, lead):
            return looks
        if spot.is_declarers_lead and evidence.is_safe(lead):
            is_kept = spot.meets_a_top(lead) or spot.can_trump_opposite(lead.suit)
            text = "You can afford to lose a trick now, and it may bring an extra one later."
            return Remark("" if is_kept else text)
        for holding in (each for each in spot.side_suits if each[1:] and lead not in each):
            is_open = holding[0].rank >= JACK and not spot.meets_a_top(holding[0])
            if is_open and all(evidence.gain(lead, each) >= NOTICEABLE for each in holding):
                return Remark(f"It leaves {holding[0].suit.plural} for someone else to lead.")
        return Remark()

    def _against_the_next(self, lead: Card, deadline: float | None) -> Remark:
        """The best lead in another suit is played out, as if it were unsound."""
        spot, evidence = self._spot, self._evidence
        others = [each for each in spot.legal if each.suit is not lead.suit]
        if not others:
            return Remark()
        rival = min(others, key=lambda each: evidence.gain(lead, each))
        evidence.compare(lead, [rival], deadline)
        return scheme(spot, lead, evidence) or self._others.fault_of(rival, lead)

    def _is_low_by_custom(self, card: Card) -> bool:
        """Second to play, where the high card that is kept has no later use."""
        spot, top, more = self._spot, self._spot.legal[0], self._evidence.tricks_to_come
        if not (spot.follows and spot.position == 2 and card == spot.lowest and spot.winners):
            return False
        is_ours = spot.lowest_will_win or any(map(spot.is_top, spot.suit_opposite(card.suit)))
        if (
            is_ours
            or (spot.is_beaten_perforce(top) and more != 0)
            or self._evidence.ever_gains(card, top)
        ):
            return False
        is_trumped = spot.rounds_before_a_ruff(card.suit) <= 1 or spot.may_trump_the_last(card.suit)
        return more == 0 or self._evidence.ever_gains(top, card) or bool(more and is_trumped)

    def _has_an_edge(self, card: Card) -> bool:
        """Whether it is never worse than another, and gains on each lead in another suit."""
        spot, evidence = self._spot, self._evidence
        if spot.is_lead and (leads := [c for c in spot.legal if c.suit is not card.suit]):
            gain = min(evidence.gain(card, lead) for lead in leads)
        else:
            gain = max(evidence.gain(card, c) for c in spot.legal if not spot.are_equals(c, card))
        is_ever_worse = any(evidence.ever_gains(each, card) for each in spot.legal)
        return gain >= SLIGHT and not is_ever_worse

    def _going_high(self, card: Card) -> Remark:
        spot = self._spot
        if not (spot.follows and card in spot.winners and spot.position < 4):
            return Remark()
        if spot.is_beaten_perforce(card):
            return Remark()
        return spot.price_of(card) if spot.threats(card) else spot.unbeaten(card, spot.seat.left)

    def _why_thrown(self, card: Card) -> Remark:
        spot = self._spot
        if not spot.is_a_discard(card):
            return Remark()
        useful = [each for each in spot.legal if self._evidence.ever_gains(card, each)]
        useful = [c for c in useful if spot.is_top(c) or self._evidence.gain(card, c) >= SLIGHT]
        spare = why_spare(spot, card) or what_stays(spot, card, useful)
        return before_a_trump(spot, card) or why_no_trump(spot) + spare
