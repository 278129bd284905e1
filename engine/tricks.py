"""One trick: whose turn it is, and who wins."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Suit
from engine.seats import Seat


@dataclass(frozen=True)
class Trick:
    leader: Seat
    trumps: Suit | None
    cards: tuple[Card, ...] = ()

    def with_card(self, card: Card) -> Trick:
        return Trick(self.leader, self.trumps, (*self.cards, card))

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def suit(self) -> Suit:
        """The suit led. There must be a lead."""
        return self.cards[0].suit

    @cached_property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.leader.clockwise(), self.cards, strict=False))

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats yet to play, in order."""
        return self.leader.clockwise()[len(self.cards) :]

    @cached_property
    def best(self) -> Card:
        """The card that is winning so far. There must be a lead."""
        return max(self.cards, key=self._strength)

    @cached_property
    def winner(self) -> Seat:
        return self.leader.after(self.cards.index(self.best))

    def is_beaten_by(self, card: Card) -> bool:
        return self._strength(card) > self._strength(self.best)

    def _strength(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit is self.trumps, card.suit is self.suit, card.rank
