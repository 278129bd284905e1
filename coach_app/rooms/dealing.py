"""A room's deals, which have no number and cannot be foreseen."""

from __future__ import annotations

import secrets
from dataclasses import dataclass

from engine.cards import PACK, Card
from engine.deal import Deal
from engine.moves import Move
from engine.record import Phase
from engine.seats import SEATS, Seat


@dataclass(frozen=True)
class Dealt:
    pack: tuple[Card, ...]
    """In the order dealt, from the dealer's left."""
    deal: Deal
    by_computer: frozenset[int] = frozenset()
    """The moves that no person chose, counting from 0."""

    @property
    def is_over(self) -> bool:
        return self.deal.record.phase is Phase.OVER

    def after(self, move: Move, by_computer: bool) -> Dealt:
        numbers = {len(self.deal.moves)} if by_computer else set()
        return Dealt(self.pack, self.deal.play(move), self.by_computer | numbers)


def shuffled_pack() -> tuple[Card, ...]:
    return tuple(secrets.SystemRandom().sample(PACK, len(PACK)))


def first_dealer() -> Seat:
    return secrets.choice(SEATS)
