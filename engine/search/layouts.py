"""Counts and draws the layouts of the unseen cards that fit everything a seat knows.

A layout fits when each hidden hand has the right number of cards, none in a suit that it has
failed to follow, any card that it was seen to be dealt, and the points that it announced. All
fitting layouts count alike: nothing is read into what a player chose to play.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from itertools import accumulate, combinations
from math import factorial, prod
from random import Random
from typing import NamedTuple

from engine.cards import Card, Hand, Suit, in_suit, points
from engine.search.bits import BIT, Layout
from engine.seats import SEATS, Seat
from engine.view import View


class Kind(NamedTuple):
    """Cards of one kind can change places in any layout, so they are counted together."""

    points: int
    places: tuple[int, ...]
    """Indexes of the hidden hands that may hold it."""


Heaps = tuple[tuple[Kind, int], ...]
Room = tuple[tuple[int, int], ...]
"""For each hidden hand, the cards and points still to be given to it."""
Split = tuple[tuple[int, ...], Room]


class Layouts:
    def __init__(self, view: View) -> None:
        record = view.record
        announced = record.rules.announced_points(record)
        shown = record.rules.shown_cards(record)
        self.hidden = tuple(seat for seat in SEATS if seat not in view.hands)
        self._room: Room = tuple(
            (
                record.cards_left(seat),
                announced[seat] - points(record.played_by(seat)) if announced else 0,
            )
            for seat in self.hidden
        )
        self._kinds = {
            card: Kind(
                card.points if announced else 0,
                tuple(
                    place
                    for place, seat in enumerate(self.hidden)
                    if (seat, card.suit) not in record.voids and shown.get(card, seat) is seat
                ),
            )
            for card in view.unseen
        }
        self._chances: dict[tuple[Kind | Suit, Seat], Fraction] = {}
        self._all_heaps = _heaps(self._kinds)
        self._steps: dict[tuple[int, Room], tuple[list[Split], list[int]]] = {}

    @cached_property
    def count(self) -> int:
        """Zero means that the position is impossible."""
        return _count(self._all_heaps, self._room)

    def chance(self, card: Card, seat: Seat) -> Fraction:
        """The share of layouts in which a hidden seat holds an unseen card."""
        key = self._kinds[card], seat
        if key not in self._chances:
            self._chances[key] = 1 - self._chance_of_none((card,), seat)
        return self._chances[key]

    def chance_of_void(self, seat: Seat, suit: Suit) -> Fraction:
        if (suit, seat) not in self._chances:
            self._chances[suit, seat] = self._chance_of_none(in_suit(self._kinds, suit), seat)
        return self._chances[suit, seat]

    def _chance_of_none(self, cards: Hand, seat: Seat) -> Fraction:
        barred, kinds = self.hidden.index(seat), dict(self._kinds)
        for card in cards:
            value, places = kinds[card]
            kinds[card] = Kind(value, tuple(place for place in places if place != barred))
        return Fraction(_count(_heaps(kinds), self._room), self.count)

    @cached_property
    def _piles(self) -> list[list[int]]:
        """The cards of each heap, as bits."""
        return [
            [BIT[card] for card, its_kind in self._kinds.items() if its_kind == kind]
            for kind, _ in self._all_heaps
        ]

    def _ways_on(self, index: int, room: Room) -> tuple[list[Split], list[int]]:
        """The splits of one heap that lead to a layout, with a running total of how many do."""
        if (index, room) not in self._steps:
            rest = self._all_heaps[index + 1 :]
            splits = [s for s in _splits(*self._all_heaps[index], room) if _count(rest, s[1])]
            totals = accumulate(_ways(shares) * _count(rest, left) for shares, left in splits)
            self._steps[index, room] = splits, list(totals)
        return self._steps[index, room]

    def draw(self, random: Random) -> Layout:
        """One of the layouts, each as likely as any other."""
        hands, room = [0] * len(self.hidden), self._room
        # Far quicker than a lambda. The card that it is called with goes unused, as the default.
        at_random = partial(next, iter(random.random, None))
        for index, pile in enumerate(self._piles):
            splits, totals = self._steps.get((index, room)) or self._ways_on(index, room)
            shares, room = splits[bisect(totals, random.random() * totals[-1], 0, len(totals) - 1)]
            cards, start = sorted(pile, key=at_random), 0
            for number, place in enumerate(self._all_heaps[index][0].places):
                if share := shares[number]:
                    hands[place] += sum(cards[start : start + share])
                    start += share
        return dict(zip(self.hidden, hands, strict=True))

    def every(self) -> Iterator[Layout]:
        def from_heap(index: int, room: Room, hands: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            if index == len(self._all_heaps):
                yield hands
                return
            places = self._all_heaps[index][0].places
            for shares, left in self._ways_on(index, room)[0]:
                for given in _share_out(self._piles[index], places, shares, hands):
                    yield from from_heap(index + 1, left, given)

        for hands in from_heap(0, self._room, (0,) * len(self.hidden)):
            yield dict(zip(self.hidden, hands, strict=True))


def _share_out(
    cards: list[int], places: tuple[int, ...], shares: tuple[int, ...], hands: tuple[int, ...]
) -> Iterator[tuple[int, ...]]:
    if not places:
        yield hands
        return
    place = places[0]
    for taken in combinations(cards, shares[0]):
        given = (*hands[:place], hands[place] + sum(taken), *hands[place + 1 :])
        yield from _share_out([c for c in cards if c not in taken], places[1:], shares[1:], given)


def _heaps(kinds: dict[Card, Kind]) -> Heaps:
    # The freest cards go last, where the room left settles how they split.
    return tuple(
        sorted(Counter(kinds.values()).items(), key=lambda h: (-h[0].points, len(h[0].places), h))
    )


@lru_cache(maxsize=50_000)
def _count(heaps: Heaps, room: Room) -> int:
    if not heaps:
        return int(all(space == (0, 0) for space in room))
    kind, size = heaps[0]
    if not kind.points and any(points_left for _, points_left in room):
        return 0
    return sum(
        _ways(shares) * _count(heaps[1:], rest) for shares, rest in _splits(kind, size, room)
    )


def _splits(kind: Kind, size: int, room: Room) -> Iterator[Split]:
    """Each way to share `size` cards among the kind's places, with the room that it leaves."""
    if not kind.places:
        if size == 0:
            yield (), room
        return
    place, *others = kind.places
    cards, points_left = room[place]
    fewest = max(0, size - sum(room[other][0] for other in others))
    for share in range(fewest, min(size, cards) + 1):
        if share * kind.points > points_left:
            break
        space = (cards - share, points_left - share * kind.points)
        narrowed = (*room[:place], space, *room[place + 1 :])
        for shares, rest in _splits(Kind(kind.points, tuple(others)), size - share, narrowed):
            yield (share, *shares), rest


def _ways(shares: tuple[int, ...]) -> int:
    return factorial(sum(shares)) // prod(factorial(share) for share in shares)
