"""The rest of the deal in perfect play, after the best card and after its rivals."""

from collections.abc import Iterable, Sequence

from engine.cards import Card
from engine.record import Record
from engine.search.solver import SOLVER
from engine.search.trials import Trials
from engine.tricks import Trick

LAYOUTS, EARLY_LAYOUTS = 5, 4
"""On how many layouts a card is played out. In the first two tricks a line takes long to solve."""
_GOLDEN = 0.618034

Line = tuple[Trick, ...]
"""From the present trick to the last."""


class Lines:
    def __init__(self, record: Record, trials: Trials) -> None:
        self._trick, self._won, self._trials = record.trick, record.won(record.turn.side), trials
        self._count = EARLY_LAYOUTS if record.tricks_left > 11 else LAYOUTS
        self._played: dict[tuple[int, Card], Line] = {}
        likely = max(trials.weights) / 10
        # A full list of layouts has neighbours that are much alike, so they are taken far apart.
        self._order = sorted(
            range(len(trials.layouts)), key=lambda n: (trials.weights[n] < likely, n * _GOLDEN % 1)
        )

    def play(self, card: Card, rivals: Sequence[Card], deadline: float | None) -> None:
        """Each rival beside `card`, where it does worse. With no rivals, `card` alone."""
        pairs = [
            (n, c) for rival in rivals for n in self._losing(rival, card) for c in (card, rival)
        ]
        wanted = pairs or [(n, card) for n in self._order[: self._count]]
        starts: dict[int, dict[Card, int]] = {}
        for n, first in (each for each in wanted if each not in self._played):
            starts.setdefault(n, {})[first] = self._trials.tricks[first][n] - self._won
        asked = [(self._trials.layouts[n], firsts) for n, firsts in starts.items()]
        for n, lines in zip(starts, SOLVER.play(self._trick, asked, deadline), strict=True):
            for cards in lines:
                self._played[n, cards[0]] = _tricks(self._trick, cards)

    def after(self, card: Card) -> list[Line]:
        return [line for (_, first), line in self._played.items() if first == card]

    def side_by_side(self, card: Card, rival: Card) -> list[tuple[Line, Line]]:
        """Empty unless every line that was asked for came in time."""
        pairs = [((n, card), (n, rival)) for n in self._losing(rival, card)]
        if not all(start in self._played for pair in pairs for start in pair):
            return []
        return [(self._played[good], self._played[bad]) for good, bad in pairs]

    def _losing(self, rival: Card, card: Card) -> list[int]:
        tricks = self._trials.tricks
        return [n for n in self._order if tricks[rival][n] < tricks[card][n]][: self._count]


def _tricks(trick: Trick, cards: Iterable[Card]) -> Line:
    tricks = []
    for card in cards:
        trick = trick.with_card(card)
        if trick.is_complete:
            tricks.append(trick)
            trick = Trick(trick.winner, trick.trumps)
    return tuple(tricks)
