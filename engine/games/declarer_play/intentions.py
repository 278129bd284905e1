"""What declarer's lead to this trick was for, so that the other hand can see it through."""

from dataclasses import replace

from engine.cards import Card, sort
from engine.coach.breadth import in_order
from engine.coach.facts import Intends
from engine.coach.technique import Idea
from engine.games.declarer_play.player import repertoire
from engine.view import View


def intentions(view: View) -> list[Idea]:
    """Third to play: the cards that a reason for the lead would have named, the likeliest first."""
    record, trick = view.record, view.record.trick
    if len(trick.cards) != 2 or view.seat is not record.terms.declarer:
        return []
    led, second = trick.cards
    earlier = replace(record, moves=record.moves[:-2], tricks=record.finished)
    hands = {**view.hands, trick.leader: sort((*view.hands[trick.leader], led))}
    spot, by_rule, others = repertoire(View(view.seat, earlier, hands))
    spot.is_searched = True
    ideas = (idea for each in (*by_rule, *others) for idea in each.ideas(spot) if idea.move == led)
    named = (
        replace(idea, move=card) for idea in in_order(spot, ideas) for card in _next_card(idea)
    )
    # A second hand that has gone high has changed the question.
    return [
        idea
        for idea in named
        if isinstance(card := idea.move, Card) and card in view.legal_moves
        if trick.is_beaten_by(card) or trick.best != second
    ]


def _next_card(idea: Idea) -> list[Card]:
    return [fact.cards[0] for _, fact in idea.reason.facts if isinstance(fact, Intends)][:1]
