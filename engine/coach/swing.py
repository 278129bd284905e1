"""Which trick it is that changes hands, when a worse card is played in place of the best."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.search.bits import Layout, suit_mask
from engine.search.lines import Line
from engine.seats import Seat, Side
from engine.tricks import Trick

MOST = 0.6
"""The share of the lines on which something must hold, to be told."""


class _Win(NamedTuple):
    """All that matters of a trick."""

    suit: Suit
    best: Card
    winner: Seat


Test = Callable[[_Win], bool]


def _difference(good: Line, bad: Line) -> list[tuple[_Win, int]]:
    wins = Counter(_Win(trick.suit, trick.best, trick.winner) for trick in good)
    wins.subtract(_Win(trick.suit, trick.best, trick.winner) for trick in bad)
    return [(win, more) for win, more in wins.items() if more]


class Swing:
    """Each figure runs from 1, if the best card always brings more such tricks, down to -1."""

    def __init__(
        self, side: Side, pairs: Sequence[tuple[Line, Line]], losing: Sequence[Layout]
    ) -> None:
        """Each pair is one of the `losing` layouts: after the best card, and after the worse."""
        self._side, self.losing = side, losing
        self.good, self.bad = ([pair[place] for pair in pairs] for place in (0, 1))
        self._differences = [_difference(*pair) for pair in pairs]
        self.may_be_for_the_lead = True
        """Until it is shown not to matter which of the side's hands wins the present trick."""

    def _more(self, test: Test) -> float:
        gaps = [sum(more for win, more in each if test(win)) for each in self._differences]
        return sum((gap > 0) - (gap < 0) for gap in gaps) / len(gaps)

    def won(self, suit: Suit) -> float:
        """Our tricks with cards of the suit. For trumps, that takes in any ruffs."""
        return self._more(lambda t: t.best.suit is suit and t.winner.side is self._side)

    def won_by(self, seat: Seat, suit: Suit) -> float:
        return self._more(lambda t: t.best.suit is t.suit is suit and t.winner is seat)

    def saved(self, suit: Suit) -> float:
        """Their tricks with cards of the suit that the best card prevents."""
        return -self._more(lambda t: t.best.suit is suit and t.winner.side is not self._side)

    def ruffs(self, suit: Suit | None, *seats: Seat) -> float:
        """Tricks in this suit, or with None in any, that these seats win by trumping."""
        return self._more(
            lambda t: suit in (t.suit, None) and t.suit is not t.best.suit and t.winner in seats
        )

    def small_wins(self, suit: Suit, seat: Seat) -> float:
        return self._more(
            lambda t: t.winner is seat and t.best.suit is t.suit is suit and not t.best.is_honour
        )

    def wins(self, card: Card) -> float:
        return self._more(lambda trick: trick.best == card and trick.suit is card.suit)

    def can_trump(self, seat: Seat, suit: Suit, trumps: Suit) -> bool:
        """At once, on most of all the losing layouts. Five lines can be unlike the rest."""
        hands = (each[seat] for each in self.losing)
        return mostly(not hand & suit_mask(suit) and hand & suit_mask(trumps) for hand in hands)

    @property
    def keeps_the_lead(self) -> bool:
        """Whether our side wins the present trick, after the best card."""
        return mostly(line[0].winner.side is self._side for line in self.good)

    @property
    def loses_the_lead(self) -> bool:
        """Whether they win the present trick, after the worse card."""
        return mostly(line[0].winner.side is not self._side for line in self.bad)

    @property
    def is_trumped_at_once(self) -> bool:
        """Whether they win the present trick with a ruff, after the worse card."""
        firsts = (line[0] for line in self.bad)
        return mostly(t.winner.side is not self._side and t.best.suit is not t.suit for t in firsts)

    def is_won_in_its_suit_by(self, side: Side) -> bool:
        """The present trick, after the worse card."""
        firsts = (line[0] for line in self.bad)
        return mostly(t.winner.side is side and t.best.suit is t.suit for t in firsts)

    @property
    def loses_several(self) -> bool:
        ours = (
            (n for win, n in each if win.winner.side is self._side) for each in self._differences
        )
        return mostly(sum(each) > 1 for each in ours)

    def is_first_led_by(self, suit: Suit, *seats: Seat) -> bool:
        """In the better lines."""
        firsts = (next((t.leader for t in line if t.suit is suit), None) for line in self.good)
        return mostly(leader in seats for leader in firsts)

    def lies_in(self, suit: Suit) -> bool:
        return max(self.won(suit), self.saved(suit)) >= MOST


def mostly(findings: Iterable[object]) -> bool:
    """Given one for each line. False if there are none."""
    flags = list(map(bool, findings))
    return bool(flags) and fmean(flags) >= MOST


def trick_with(line: Line, card: Card) -> Trick:
    return next(trick for trick in line if card in trick.cards)


def is_trumped(line: Line, card: Card, by: Side) -> bool:
    trick = trick_with(line, card)
    return trick.best.suit is not trick.suit is card.suit and trick.winner.side is by
