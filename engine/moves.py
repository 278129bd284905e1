"""A move is a card, or a call made before the play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator

from engine.cards import Card


class Call(ABC):
    """A choice made before any card is played, such as a contract. Each game has its own."""

    @abstractmethod
    def __str__(self) -> str:
        """Its notation, which its game reads back."""

    @property
    @abstractmethod
    def label(self) -> str:
        """What people call it."""


Move = Card | Call


def named(move: Move) -> str:
    """As it stands in a sentence: `the Q♠`, or `game in hearts`."""
    return f"the {move.label}" if isinstance(move, Card) else move.label


def moves_text(moves: Iterable[Move]) -> str:
    """As an address holds them: `NT_game.SQ.S2`."""
    return ".".join(str(move).replace(" ", "_") for move in moves)


def parse_moves(text: str, parse_move: Callable[[str], Move]) -> Iterator[Move]:
    """One at a time, so that those before an unreadable one can be kept."""
    return (parse_move(word.replace("_", " ")) for word in text.split(".") if word)
