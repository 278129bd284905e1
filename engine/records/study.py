"""Whose play to review on a board, and which of its decisions cost most."""

from contextlib import suppress
from dataclasses import dataclass

from engine.deal import Deal
from engine.errors import BadInput
from engine.games.catalogue import GAMES
from engine.games.playable import WholeGame
from engine.records.board import Board
from engine.review import Mark, TurningPoint
from engine.seats import Seat


@dataclass(frozen=True)
class Study:
    board: Board
    game: WholeGame
    deal: Deal
    seat: Seat

    @classmethod
    def of(cls, board: Board, seat: Seat | None) -> "Study":
        """Declarer's play, for no seat or for dummy's. See `why_not_reviewed` first."""
        deal = _as_played(board)
        seat = deal.record.rules.chooser(deal.record, seat or deal.record.terms.declarer)
        return cls(board, GAMES[deal.record.rules.name], deal, seat)


def _as_played(board: Board) -> Deal:
    """Clubs vary Minibridge. A contract or declarer that ours does not allow is taken as Bridge."""
    with suppress(BadInput):
        if board.is_minibridge and (deal := board.minibridge_deal()).moves:
            return deal
    return board.deal()


def why_not_reviewed(board: Board) -> str | None:
    if not board.has_all_hands:
        return "not all four hands are known"
    if not (board.contract and board.declarer and board.played):
        return "no play is recorded"
    return None


def costliest(found: list[tuple[Study, TurningPoint]]) -> list[tuple[Study, TurningPoint]]:
    """The decisions that were wrong on what could be seen: first those that really cost."""
    order = list(Mark)
    wrong = [each for each in found if each[1].mark is not Mark.UNLUCKY]
    return sorted(wrong, key=lambda e: (not e[1].cost, order.index(e[1].mark), -e[1].weight))
