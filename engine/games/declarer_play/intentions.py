"""What declarer's last leads were for, so that the next card can see it through."""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards import Card, sort
from engine.coach.breadth import in_order
from engine.coach.evidence import plan_of
from engine.coach.technique import Idea
from engine.games.declarer_play.player import repertoire
from engine.view import View


def intentions(view: View) -> list[Idea]:
    """The cards that a reason for an earlier lead would have named, the likeliest first."""
    record, trick = view.record, view.record.trick
    if len(trick.cards) not in (0, 2) or view.seat is not record.terms.declarer:
        return []
    # A round of trumps is taken for its own sake, whichever hand wins it.
    has_crossed = any(
        last.leader is trick.leader.partner and last.suit is not record.trumps
        for last in record.finished[-1:]
    )
    errands = list(_carried_on(view, len(trick.cards) + 4)) if has_crossed else []
    if not trick.cards:
        return errands
    # A second hand that has gone high has changed the question.
    return [
        idea
        for idea in (*errands, *_carried_on(view, 2))
        if isinstance(card := idea.move, Card)
        if trick.is_beaten_by(card) or trick.best != trick.cards[1]
    ]


def _carried_on(view: View, back: int) -> Iterator[Idea]:
    """From the lead so many cards ago: each plan that has been followed, with its next card."""
    record = view.record
    since = [play for trick in record.tricks[-2:] for play in trick.plays][-back:]
    done = [card for _, card in since[::2]]
    hands = {
        seat: sort((*hand, *(card for player, card in since if player is seat)))
        for seat, hand in view.hands.items()
    }
    tricks = record.finished[: len(record.finished) - back // 4]
    earlier = replace(record, moves=record.moves[:-back], tricks=tricks)
    spot, by_rule, others = repertoire(View(view.seat, earlier, hands))
    spot.is_searched = True
    ideas = (i for each in (*by_rule, *others) for i in each.ideas(spot) if i.move == done[0])
    for idea in in_order(spot, ideas):
        plan = list(plan_of(idea))
        for card in plan[len(done) :][:1] if plan[: len(done)] == done else ():
            if card in view.legal_moves:
                yield replace(idea, move=card)
