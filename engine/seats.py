"""The four seats and the two sides."""

from __future__ import annotations

from enum import Enum
from functools import cached_property

from engine.errors import BadInput, quoted


class Side(Enum):
    NS = "NS"
    EW = "EW"

    def __str__(self) -> str:
        return self.value

    @classmethod
    def parse(cls, text: str) -> Side:
        if text.strip().upper() not in cls.__members__:
            raise BadInput(f"{quoted(text)} is not a side: use NS or EW")
        return cls(text.strip().upper())

    @cached_property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @cached_property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.NORTH, Seat.SOUTH) if self is Side.NS else (Seat.EAST, Seat.WEST)

    @property
    def label(self) -> str:
        return "-".join(seat.label for seat in self.seats)


class Seat(Enum):
    """Listed clockwise, the order of play."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    # Enum's own hash is slow enough to show in a search.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value

    @classmethod
    def parse(cls, text: str) -> Seat:
        for seat in cls:
            if text.strip().upper() in (seat.value, seat.name):
                return seat
        raise BadInput(f"{quoted(text)} is not a seat: use N, E, S or W")

    @property
    def label(self) -> str:
        return self.name.title()

    def after(self, steps: int) -> Seat:
        """The seat that many places clockwise."""
        return SEATS[(SEATS.index(self) + steps) % 4]

    def steps_to(self, other: Seat) -> int:
        return (SEATS.index(other) - SEATS.index(self)) % 4

    @cached_property
    def left(self) -> Seat:
        return self.after(1)

    @cached_property
    def partner(self) -> Seat:
        return self.after(2)

    @cached_property
    def right(self) -> Seat:
        return self.after(3)

    @cached_property
    def side(self) -> Side:
        return Side.NS if self in (Seat.NORTH, Seat.SOUTH) else Side.EW

    def clockwise(self) -> tuple[Seat, ...]:
        """All four seats, starting with this one."""
        start = SEATS.index(self)
        return SEATS[start:] + SEATS[:start]


SEATS = tuple(Seat)
