"""A played deal, judged twice: on what the learner could see, and with all hands open."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.coach.verdict import Verdict
from engine.deal import Deal
from engine.games.game import Game
from engine.moves import Move
from engine.open_hands import layout_of
from engine.record import Phase
from engine.review.contracts import OtherContract, other_contracts
from engine.review.decision import Decision
from engine.review.takeaway import takeaway
from engine.review.turning_points import Mark, TurningPoint, turning_point, without_repeats
from engine.seats import Seat
from engine.view import View

__all__ = ["Mark", "OtherContract", "Review", "TurningPoint", "review"]


@dataclass(frozen=True)
class Review:
    seat: Seat
    reach: dict[int, int]
    """By moves made: the tricks that the learner's side could end with, all hands being open."""
    points: list[TurningPoint]
    takeaway: str
    takeaway_number: int
    contracts: list[OtherContract]


def review(game: Game, deal: Deal, seat: Seat, judge: Callable[[View], Verdict]) -> Review:
    """As far as the deal has gone. `judge` gives the expert's verdict, and may reuse old ones."""
    decisions, reach, state, hindsight = [], {}, deal.rewound(0), game.hindsight
    for move in (*deal.moves, None):
        record = state.record
        values: dict[Move, int] = {}
        if record.phase is Phase.PLAY:
            values.update(hindsight.values(record, layout_of(state)).items())
            value = max(values.values())
            if not hindsight.is_perfect:
                value = values[game.rule_player(state.chooser_view).move]
            is_ours = record.turn.side is seat.side
            reach[len(state.moves)] = (
                value if is_ours else hindsight.for_the_other_side(record, value)
            )
        if move is None:
            break
        if record.chooser is seat:
            decisions.append(Decision(game, state, move, judge(state.view(seat)), values))
        state = state.play(move)
    if deal.record.phase is Phase.OVER:
        reach[len(deal.moves)] = hindsight.final(deal.record, seat.side)
    contracts = other_contracts(game, deal)
    result = reach.get(len(deal.moves), 0)
    found = (turning_point(each, deal, result, contracts) for each in decisions)
    points = list(filter(None, found))
    points = list(without_repeats(points))
    if not hindsight.is_perfect:
        # One danger shows at every card until it strikes, and it need be told only once.
        unlucky = [point for point in points if point.mark is Mark.UNLUCKY]
        points = [point for point in points if point not in unlucky[:-1]]
    return Review(seat, reach, points, *takeaway(points, decisions, result), contracts)
