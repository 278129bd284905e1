"""Follows a cause from card to lost trick. Every link must show in one and the same pair of lines.

Two things that each happen in most lines may have nothing to do with each other.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from engine.cards import Card, Suit
from engine.coach.swing import MOST, Swing
from engine.search.lines import Line
from engine.seats import Seat, Side
from engine.tricks import Trick

T = TypeVar("T", bound=Hashable)


def traced(swing: Swing, find: Callable[[Line, Line], Iterable[T]]) -> list[tuple[T, float]]:
    """What is found in most pairs of a better line and a worse, with its share, steadiest first."""
    pairs = zip(swing.good, swing.bad, strict=True)
    counts = Counter(each for pair in pairs for each in dict.fromkeys(find(*pair)))
    shares = ((each, count / len(swing.good)) for each, count in counts.most_common())
    return [(each, share) for each, share in shares if share >= MOST]


def card_of(trick: Trick, seat: Seat) -> Card:
    return trick.cards[trick.leader.steps_to(seat)]


def wins_in(line: Line, suit: Suit, side: Side) -> list[int]:
    """The places in a line where a side wins a round of the suit, other than by trumping."""
    return [
        place
        for place, trick in enumerate(line)
        if trick.best.suit is trick.suit is suit and trick.winner.side is side
    ]


def wins_more(line: Line, other: Line, suit: Suit, side: Side) -> bool:
    return len(wins_in(line, suit, side)) > len(wins_in(other, suit, side))


def is_played(card: Card, tricks: Line) -> bool:
    return any(card in trick.cards for trick in tricks)
