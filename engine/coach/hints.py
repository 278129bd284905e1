"""Keeps a hint in step with those that the learner has just heard."""

from dataclasses import replace

from engine.cards import Card, Suit
from engine.coach.evidence import plan_of
from engine.coach.facts import Keeps, Remark
from engine.coach.losses import AS_GOOD
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.coach.verdict import CardVerdict, Verdict
from engine.moves import Move

_SPOKEN_PLANS = ("finesse", "lead-toward-honours", "repeat-a-finesse", "ruff", "use-an-entry")
"""Techniques whose words tell the learner what is to come next."""
_SECOND_THOUGHTS = "This is a change of plan, as it does better on a closer look."


class HintsHeard:
    def __init__(self) -> None:
        self._plans: dict[tuple[Move, ...], tuple[Card, ...]] = {}
        """By the moves before the hint."""
        self._ideas: dict[tuple[Move, ...], Idea] = {}

    def add(self, moves: tuple[Move, ...], idea: Idea) -> None:
        self._ideas[moves] = idea
        plan = plan_of(idea) if isinstance(idea.move, Card) else ()
        is_named = any(card.label in idea.reason.text for card in plan[1:])
        if is_named or idea.technique in _SPOKEN_PLANS:
            self._plans[moves] = plan

    def in_step(self, verdict: Verdict) -> Verdict:
        """With the card that a hint would now give as the one that others are held against."""
        idea = self.next_idea(verdict)
        return verdict if idea.move == verdict.choice else replace(verdict, idea=idea)

    def next_idea(self, verdict: Verdict) -> Idea:
        """A plan is seen through while it is sound, and is never dropped without a word."""
        idea = verdict.idea
        if not isinstance(verdict, CardVerdict):
            return idea
        if self._is_the_same_discard(verdict.spot, idea):
            assert isinstance(idea.move, Card)
            kind = idea.move.suit.singular
            again = f"Another {kind} can go, for the same reason.", f"Go on throwing {kind}s."
            return replace(idea, reason=Remark(verdict.spot.varied(*again)))
        if self._is_the_same_winner(verdict.spot, idea):
            assert isinstance(idea.move, Card)
            kind = idea.move.suit.singular
            again = f"Another {kind}, for the same reason.", f"Take one more {kind}."
            return replace(idea, reason=Remark(verdict.spot.varied(*again)))
        if not (card := self._planned(verdict.spot)):
            return idea
        spot, choice = verdict.spot, verdict.choice
        assert isinstance(choice, Card)
        is_outbid = spot.follows and not (card in spot.winners or spot.partner_is_winning)
        is_as_good = verdict.standing.loss(card, choice) <= AS_GOOD
        # To name one card and then its equal would puzzle.
        is_renamed = spot.follows and card != choice and is_as_good
        if is_outbid or (_do_the_same(spot, card, choice) and not is_renamed):
            return idea
        if verdict.grades[card].is_sound and (is_as_good or not _has_news(spot)):
            if spot.is_lead:
                return Idea(card, None, Remark("This is what you crossed for."))
            text = "Go for the trick, as planned." if spot.is_top(card) else "Carry on as planned."
            return verdict.reason_for(card) or Idea(card, None, Remark(text))
        return replace(idea, reason=Remark(_SECOND_THOUGHTS) + idea.reason)

    def _is_the_same_discard(self, spot: Spot, idea: Idea) -> bool:
        """As the one that was hinted and made at the last trick, and with the same idea."""
        card, moves = idea.move, spot.record.moves
        assert isinstance(card, Card)
        if not (idea.technique and spot.is_a_discard(card) and spot.carries_on(card.suit)):
            return False
        thrown = dict(spot.record.finished[-1].plays)[spot.seat]
        last = self._ideas.get(moves[: moves.index(thrown)])
        is_alike = last and last.move == thrown and _gist(last) == _gist(idea)
        return bool(is_alike) and thrown.suit is card.suit and not card.is_honour

    def _is_the_same_winner(self, spot: Spot, idea: Idea) -> bool:
        card, last = idea.move, self._ideas.get(spot.record.moves[:-4])
        assert isinstance(card, Card)
        is_again = spot.is_lead and spot.carries_on(card.suit) and spot.is_top(card)
        return bool(is_again and last and last.technique == idea.technique == "cash-winners")

    def _planned(self, spot: Spot) -> Card | None:
        """The next card of the earliest plan that has been followed so far."""
        moves = spot.record.moves
        for done in (3, 2, 1):
            plan = self._plans.get(moves[: -2 * done], ())
            if plan[done:] and plan[:done] == moves[-2 * done :: 2] and plan[done] in spot.legal:
                return plan[done]
        return None


def _gist(idea: Idea) -> tuple[str | None, set[Suit]]:
    """Its technique, and the suits that it says to keep."""
    kept = (fact.cards for _, fact in idea.reason.facts if isinstance(fact, Keeps))
    return idea.technique, {card.suit for cards in kept for card in cards}


def _do_the_same(spot: Spot, card: Card, other: Card) -> bool:
    if card.suit is not other.suit or not spot.follows:
        return card.suit is other.suit
    wins_alike = (card in spot.winners) == (other in spot.winners)
    return wins_alike and spot.threats(card) == spot.threats(other)


def _has_news(spot: Spot) -> bool:
    """Whether the opponent who has just played failed to follow suit, or played an honour."""
    trick = spot.record.finished[-1] if spot.is_lead else spot.trick
    return trick.cards[-1].suit is not trick.suit or trick.cards[-1].is_honour
