"""What the coach claims about cards, in a form that tests can hold against the true deal."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction

from engine.cards import Card, Suit
from engine.seats import Seat


@dataclass(frozen=True)
class Holds:
    """One of these seats has the card."""

    seats: tuple[Seat, ...]
    card: Card


@dataclass(frozen=True)
class Length:
    """These seats have just so many cards of the suit between them."""

    seats: tuple[Seat, ...]
    suit: Suit
    count: int


@dataclass(frozen=True)
class BeatenOnlyBy:
    """In the card's own suit, these seats have nothing higher but `higher`. Trumps may beat it."""

    card: Card
    seats: tuple[Seat, ...]
    higher: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Chance:
    card: Card
    seat: Seat
    chance: Fraction


@dataclass(frozen=True)
class MayBeVoid:
    seat: Seat
    suit: Suit


@dataclass(frozen=True)
class Intends:
    """The side's next cards, if the opponents play low. A search checks that they are sound."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class MayFall:
    """Whoever has the card may have no more of its suit than `rounds`."""

    card: Card
    rounds: int


@dataclass(frozen=True)
class Guarded:
    """The seat's card may stop the opponents' suit, and need every smaller one beside it."""

    card: Card
    seat: Seat


@dataclass(frozen=True)
class KeepsPace:
    """An opponent may have at least as many of the suit as the seat, and one that it can beat."""

    seat: Seat
    suit: Suit


@dataclass(frozen=True)
class Keeps:
    """The cards that a reason says not to play. It is no argument against any other."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Earns:
    """One of the cards is to win a trick when the suit is led. A search checks that it does."""

    suit: Suit
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class ForTheLead:
    """What is at stake is which of the side's hands leads next. A search checks that it is."""


@dataclass(frozen=True)
class Supposes:
    """A fault needs the seat to have the card. A search checks that it does, where that loses."""

    card: Card
    seat: Seat


@dataclass(frozen=True)
class GivesAway:
    """They are said to win a trick in the suit. A search checks that they need not have."""

    suit: Suit


@dataclass(frozen=True)
class Settled:
    """One side takes all the tricks left on every layout tried, whichever card is played."""


Hope = Chance | MayBeVoid | MayFall | Guarded | KeepsPace
Premise = Intends | Earns | ForTheLead | Supposes | GivesAway
"""What a search must bear out, before its remark is made."""
Fact = Holds | Length | BeatenOnlyBy | Hope | Keeps | Premise | Settled


@dataclass(frozen=True)
class Remark:
    """Sentences, and the facts that they rest on."""

    text: str = ""
    facts: tuple[tuple[int, Fact], ...] = ()
    """Each with the number of moves made when it was true."""

    @property
    def cards(self) -> set[str]:
        """The labels of those that it names."""
        return set(re.findall(r"\w+[♠♥♦♣]", self.text))

    def names(self, card: Card) -> bool:
        return card.label in self.cards

    def rests_on(self, kind: type[Fact]) -> bool:
        return any(isinstance(fact, kind) for _, fact in self.facts)

    def __bool__(self) -> bool:
        return bool(self.text)

    def __add__(self, other: Remark) -> Remark:
        return Remark(f"{self.text} {other.text}".strip(), self.facts + other.facts)


class Inferred(Remark):
    """A fault that comes from the played-out lines, which a learner cannot check by looking."""


class Vague(Inferred):
    """A fault that gives no cause, and so gives way to one that does."""
