"""How a game values a position once all four hands are known. Reviews and lessons use it."""

from functools import lru_cache

from engine.cards import Card
from engine.record import Record
from engine.search.bits import Layout
from engine.search.solver import SOLVER, Solution
from engine.seats import SEATS, Side
from engine.tricks import Trick
from engine.words import count_of


class Unsolved(RuntimeError):
    """The solver gave no answer."""


@lru_cache(maxsize=5000)
def _solved(trick: Trick, hands: tuple[int, ...]) -> Solution:
    [solution] = SOLVER.solve([(trick, dict(zip(SEATS, hands, strict=True)))])
    if solution is None:
        raise Unsolved
    return solution


class Hindsight:
    """In tricks, with perfect play."""

    trick = 1
    """What a trick is worth, in these values."""
    is_perfect = True
    """If not, the values come from ordinary play, and a small gap between two means nothing."""
    basis = "As the cards lay"
    """How a sentence that compares two values begins."""
    title = "Tricks within your side's reach, card by card"

    def values(self, record: Record, layout: Layout) -> dict[Card, int]:
        """Where each legal card leads, for the side that plays it."""
        solution = _solved(record.trick, tuple(layout[seat] for seat in SEATS))
        return {card: record.won(record.turn.side) + more for card, more in solution.items()}

    def hidden_gain(self, record: Record, layout: Layout, better: Card, end: Record) -> str:
        """What a card would have saved that the values do not show, in a deal played to `end`."""
        return ""

    def confirms(self, record: Record, layout: Layout, better: Card, card: Card) -> bool:
        """Whether a gap between two cards' values needs nobody to go wrong."""
        return True

    def for_the_other_side(self, record: Record, value: int) -> int:
        return record.size - value

    def final(self, record: Record, side: Side) -> int:
        return record.won(side)

    def gain_text(self, gain: int) -> str:
        return count_of(gain, "more trick")

    def ending_text(self, value: int) -> str:
        return f"With best play all round, your side ends with {count_of(value, 'trick')}."
