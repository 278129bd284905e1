"""Keeps a hint in step with those that the learner has just heard."""

from dataclasses import replace

from engine.cards import JACK, Card, Hand, Suit, sort
from engine.coach.breadth import has_a_purpose
from engine.coach.evidence import plan_of
from engine.coach.facts import Chance, Keeps, Remark, Settled
from engine.coach.grading import TIE, Grade
from engine.coach.looks import as_it_looks
from engine.coach.losses import AS_GOOD
from engine.coach.spot import Spot
from engine.coach.technique import Idea, kept_cards
from engine.coach.techniques.following import doomed_finesse
from engine.coach.techniques.void import why_no_trump
from engine.coach.verdict import CardVerdict, Verdict
from engine.moves import Move
from engine.words import cards_text, listed

_SPOKEN_PLANS = ("finesse", "lead-toward-honours", "repeat-a-finesse", "ruff", "use-an-entry")
"""Techniques whose words tell the learner what is to come next."""


class HintsHeard:
    def __init__(self) -> None:
        self._plans: dict[tuple[Move, ...], tuple[Card, ...]] = {}
        """By the moves before the hint."""
        self._ideas: dict[tuple[Move, ...], Idea] = {}

    def add(self, moves: tuple[Move, ...], idea: Idea) -> None:
        self._ideas[moves] = idea
        plan = plan_of(idea) if isinstance(idea.move, Card) else ()
        is_named = any(map(idea.reason.names, plan[1:]))
        is_spoken = idea.technique in _SPOKEN_PLANS or idea.reason.rests_on(Chance)
        if is_named or is_spoken or len(plan) > 2:
            self._plans[moves] = plan

    def in_step(self, verdict: Verdict) -> Verdict:
        """With the card that a hint would now give as the one that others are held against."""
        idea = self.next_idea(verdict)
        if idea.move == verdict.choice:
            if idea.technique != verdict.idea.technique and isinstance(verdict, CardVerdict):
                is_crossing = idea.technique == "use-an-entry"
                return replace(verdict, idea=idea, is_as_planned=True) if is_crossing else verdict
            return verdict
        # A learner who does as the hint said is not marked down for it.
        assert isinstance(verdict, CardVerdict)
        worths = verdict.standing.worths
        alike = (move for move in verdict.grades if worths[move] == worths[idea.move])
        excused = {move: Grade.FINE for move in alike if not verdict.grades[move].is_sound}
        return replace(verdict, idea=idea, grades={**verdict.grades, **excused})

    def next_idea(self, verdict: Verdict) -> Idea:
        """A plan is seen through while it is sound, and is never dropped without a word."""
        idea = verdict.idea
        if not isinstance(verdict, CardVerdict):
            return idea
        if again := self._as_before(verdict.spot, idea):
            return replace(idea, reason=again)
        if not (card := self._planned(verdict.spot)):
            return self._minding_what_was_kept(verdict)
        spot, choice = verdict.spot, verdict.choice
        assert isinstance(choice, Card)
        is_to_win = spot.follows or (spot.is_void and card.suit is spot.trumps)
        is_outbid = is_to_win and not (card in spot.winners or spot.partner_is_winning)
        is_as_good = verdict.standing.loss(card, choice) <= AS_GOOD
        # To name one card and then its equal would puzzle.
        is_renamed = spot.follows and card != choice and is_as_good
        last = self._ideas.get(spot.record.moves[:-2])
        is_crossing = last and last.technique == "use-an-entry" and card == choice
        if is_crossing and idea.technique == "play-for-the-drop":
            return replace(idea, technique="use-an-entry", reason=Remark(_as_planned(spot, card)))
        # What the last hint made much of is not then said to be of no account.
        is_high = spot.follows and card in spot.winners and not spot.are_equals(card, spot.lowest)
        if _now_over(spot, card) and _do_the_same(spot, card, choice):
            return idea
        is_high = is_high and verdict.standing.loss(spot.lowest, card) <= 2 * AS_GOOD
        if card == choice and is_high and not (idea.technique or verdict.matters):
            return replace(idea, reason=Remark(_as_planned(spot, card)))
        if is_outbid or (_do_the_same(spot, card, choice) and not is_renamed):
            return idea
        if why := _why_it_would_lose(spot, card, choice):
            # The reason for winning cheaply would name the same threat again.
            is_said = idea.technique == "win-cheaply"
            return replace(idea, reason=why if is_said else why + idea.reason)
        grade = verdict.grades[card]
        is_promised = spot.follows and grade is Grade.DOUBTFUL and not _has_news(spot)
        if is_promised or (grade.is_sound and (is_as_good or not _has_news(spot))):
            if spot.is_lead:
                carry_on = Remark("Carry on as planned.") + as_it_looks(spot, card)
                own = verdict.reason_for(card)
                return own if own and has_a_purpose(own) else Idea(card, None, carry_on)
            return verdict.reason_for(card) or Idea(card, None, Remark(_as_planned(spot, card)))
        return replace(idea, reason=_change_of_plan(spot) + idea.reason)

    def _minding_what_was_kept(self, verdict: CardVerdict) -> Idea:
        """A discard from a suit that this hand was last told to keep is avoided, or owned to."""
        spot, idea, card = verdict.spot, verdict.idea, verdict.choice
        assert isinstance(card, Card)
        if not (spot.is_a_discard(card) and card in (kept := self._last_kept(spot))):
            return idea
        others = (holding[-1] for holding in spot.side_suits if holding[-1] not in kept)
        for other in sorted(others, key=lambda each: verdict.standing.loss(each, card))[:1]:
            if verdict.standing.loss(other, card) <= TIE and not spot.is_top(other):
                keeps = Keeps(spot.suit_of(card.suit))
                reason = spot.says(f"Go on keeping the {card.suit.plural}.", keeps)
                return verdict.reason_for(other) or Idea(other, None, why_no_trump(spot) + reason)
        text = (
            f"The {card.suit.plural} were worth keeping, but the other cards are needed even more."
        )
        if not verdict.matters and spot.side_suits[1:]:
            text = f"The {card.suit.plural} no longer have to be kept, and one can go."
            return replace(idea, reason=Remark(text))
        return replace(idea, reason=Remark(text * (len(spot.side_suits) > 1)) + idea.reason)

    def _last_kept(self, spot: Spot) -> set[Card]:
        """What a hint said to keep, if this hand threw as it was told at the last trick."""
        made, last = self._last_followed(spot)
        return kept_cards(last) if last and made is not spot.record.finished[-1].suit else set()

    def _last_followed(self, spot: Spot) -> tuple[Suit, Idea] | tuple[None, None]:
        """The suit that this hand played to the last trick, and the hint that it followed there."""
        if not spot.record.finished:
            return None, None
        moves, made = spot.record.moves, dict(spot.record.finished[-1].plays)[spot.seat]
        last = self._ideas.get(moves[: moves.index(made)])
        return (made.suit, last) if last and last.move == made else (None, None)

    def _as_before(self, spot: Spot, idea: Idea) -> Remark:
        """Fewer words, if this hand has just followed the same reason, or nothing matters still."""
        card = idea.move
        assert isinstance(card, Card)
        moves = spot.record.moves
        earlier = (self._ideas.get(moves[:made]) for made in range(len(moves)))
        is_old = _is_settled(idea) and any(map(_is_settled, filter(None, earlier)))
        if is_old and not self._planned(spot):
            return spot.says("Again, any card will do.", Settled())
        made, last = self._last_followed(spot)
        is_the_same = last and made is card.suit and last.reason.text == idea.reason.text
        if is_the_same and spot.is_a_discard(card) and not kept_cards(idea):
            return Remark(f"Another {card.suit.singular} can go.")
        is_told = last and kept_cards(idea) and last.reason.text == idea.reason.text
        if is_told and spot.is_a_discard(card) and not spot.carries_on(card.suit):
            return _go_on_keeping(spot, idea)
        if not (idea.technique and spot.carries_on(card.suit)):
            return Remark()
        if not (last and made is card.suit and _gist(last) == _gist(idea)):
            return Remark()
        kind, suits = card.suit.singular, sorted(suit.plural for suit in _kept(idea))
        if (
            spot.is_lead
            and idea.technique == "cash-winners"
            and idea.is_modest
            and spot.is_top(card)
            and _but_for_a_card(idea).partition(". ")[2] in _but_for_a_card(last)
        ):
            return Remark(spot.varied(f"Take another {kind}.", f"One more {kind} winner."))
        is_whole = all(set(spot.suit_of(suit)) <= kept_cards(idea) for suit in _kept(idea))
        if spot.is_a_discard(card) and suits and is_whole:
            kept = listed(suits)
            keep = spot.varied(f"Go on keeping the {kept}", f"The {kept} are still needed")
            is_a_winner = card.is_honour and spot.is_top(card)
            goes = "even a winner has to go" if is_a_winner else f"throw another {kind}"
            return Remark(f"{keep}, so {goes}.")
        if spot.is_a_discard(card) and suits and kept_cards(idea) == kept_cards(last):
            return _go_on_keeping(spot, idea)
        return Remark()

    def _planned(self, spot: Spot) -> Card | None:
        """The next card of the latest plan that has been followed so far."""
        moves = spot.record.moves
        for done in (1, 2, 3):
            plan = self._plans.get(moves[: -2 * done], ())
            if plan[done:] and plan[:done] == moves[-2 * done :: 2] and plan[done] in spot.legal:
                return plan[done]
        return None


def _go_on_keeping(spot: Spot, idea: Idea) -> Remark:
    keeps = Keeps(sort(kept_cards(idea)))
    return spot.says(f"Go on keeping the {cards_text(keeps.cards)}.", keeps)


def _as_planned(spot: Spot, card: Card) -> str:
    """For the second card of a plan's trick."""
    if spot.is_void and card.suit is spot.trumps:
        return "Trump this trick, as planned."
    is_doomed = any(spot.bare_chance(each, spot.seat.left) == 1 for each in spot.threats(card))
    if card in spot.winners and spot.threats(card) and card.is_honour and not is_doomed:
        return f"Try the {card.label}, as planned. {spot.price_of(card).text}"
    if spot.follows and spot.partner_is_winning and card not in spot.winners:
        way = f" The {card.label} could get in the way later." if card != spot.lowest else ""
        return f"Leave the trick to {spot.winning}, as planned.{way}"
    if card in spot.winners and spot.partner_is_winning and spot.is_top(spot.trick.best):
        return f"Go above {spot.winning} as planned, to lead from {spot.place(spot.seat)}."
    if card not in spot.winners or not spot.is_top(card):
        return "Carry on as planned."
    why = doomed_finesse(spot, card).text or f"They have no higher {card.suit.singular}."
    return f"Go for the trick in {spot.place(spot.seat)}, as planned. {why}"


def _but_for_a_card(idea: Idea) -> str:
    """Its words, without the name of the card that it is for."""
    return idea.reason.text.replace(idea.move.label, "")


def _is_settled(idea: Idea) -> bool:
    return idea.reason.rests_on(Settled)


def _kept(idea: Idea) -> set[Suit]:
    return {card.suit for card in kept_cards(idea)}


def _gist(idea: Idea) -> tuple[str | None, set[Suit]]:
    return idea.technique, _kept(idea)


def _do_the_same(spot: Spot, card: Card, other: Card) -> bool:
    if card.suit is not other.suit or not spot.follows:
        return card.suit is other.suit
    wins_alike = (card in spot.winners) == (other in spot.winners)
    return wins_alike and spot.threats(card) == spot.threats(other)


def _now_over(spot: Spot, planned: Card) -> Hand:
    """The cards that are now known to lie over a finesse, as the hand before has shown out."""
    if not spot.follows or spot.position != 3 or spot.trick.cards[-1].suit is planned.suit:
        return ()
    return tuple(c for c in spot.threats(planned) if spot.bare_chance(c, spot.seat.left) == 1)


def _why_it_would_lose(spot: Spot, planned: Card, choice: Card) -> Remark:
    if not (over := _now_over(spot, planned)) or spot.threats(choice):
        return Remark()
    return spot.placed(over[-1], spot.seat.left) + Remark(f"So the {planned.label} would lose.")


def _change_of_plan(spot: Spot) -> Remark:
    """Only a card of this very trick is sure to be the cause."""
    if spot.is_lead or not _has_news(spot):
        return Remark("This is a change of plan.")
    seat, card = spot.trick.plays[-1]
    if card.suit is not spot.trick.suit:
        return Remark(f"{seat.label} has no {spot.trick.suit.plural}, so the plan changes.")
    return Remark(f"{seat.label} has played the {card.label}, so the plan changes.")


def _has_news(spot: Spot) -> bool:
    """Whether the opponent who has just played failed to follow suit, or played a picture card."""
    trick = spot.record.finished[-1] if spot.is_lead else spot.trick
    return trick.cards[-1].suit is not trick.suit or trick.cards[-1].rank >= JACK
