"""One suit played out alone, with all hands open and the lead in whichever hand is wanted.

That leaves out time, trumps and ways from hand to hand. A card that loses a trick here loses it
in the suit itself, and a card that does not must lose it for one of those other reasons.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.search.bits import BIT, Layout, suit_mask
from engine.seats import SEATS, Seat

Lie = tuple[int, ...]
"""The seat that holds each card of the suit, highest first. Seats count from the first leader."""


class Share(NamedTuple):
    """A suit's tricks, for the side that is asked about and for the other."""

    ours: int
    theirs: int


def share_of(
    layout: Layout,
    suit: Suit,
    leaders: Sequence[Seat],
    plays: Sequence[tuple[Seat, Card]] = (),
) -> Share:
    """For the side of the `leaders`, who lead every round while they can.

    `plays` begin a round, in turn, with cards that the layout may or may not still hold.
    """
    first = SEATS.index(leaders[0])
    hands = {seat: layout[seat] & suit_mask(suit) for seat in SEATS}
    for seat, card in plays:
        hands[seat] |= BIT[card] & suit_mask(suit)
    cards = sorted(
        ((bit, (SEATS.index(seat) - first) % 4) for seat in SEATS for bit in _bits(hands[seat])),
        reverse=True,
    )
    lie, bits = tuple(seat for _, seat in cards), [bit for bit, _ in cards]
    rounds = max(map(lie.count, range(4)))
    either = len(leaders) > 1
    if not plays:
        won = _tricks(lie, either)
    else:
        played = tuple(bits.index(BIT[card]) for _, card in plays if card.suit is suit)
        turn = (SEATS.index(plays[-1][0]) + 1 - first) % 4
        won = _round(lie, either, played, turn, 4 - len(plays), -1, len(lie))
    return Share(won, rounds - won)


def _bits(hand: int) -> Iterator[int]:
    while hand:
        yield hand & -hand
        hand &= hand - 1


@lru_cache(50_000)
def _tricks(lie: Lie, either: bool) -> int:
    """For seats 0 and 2. Seat 2 leads only if `either` may, or when seat 0 has run out."""
    if not (1 in lie or 3 in lie):
        return max(lie.count(0), lie.count(2))
    leaders = (0, 2) if either or 0 not in lie else (0,)
    best, most = 0, max(lie.count(0), lie.count(2))
    for place, seat in enumerate(lie):
        if seat in leaders and lie[place + 1 : place + 2] != (seat,) and best < most:
            best = max(best, _round(lie, either, (place,), seat + 1, 3, best, most))
    return best


def _round(
    lie: Lie, either: bool, played: tuple[int, ...], seat: int, waiting: int, low: int, high: int
) -> int:
    """The rest of a round and all later ones. The answer is exact only between `low` and `high`."""
    if not waiting:
        rest = tuple(holder for place, holder in enumerate(lie) if place not in played)
        return (lie[min(played)] % 2 == 0) + _tricks(rest, either)
    seat %= 4
    is_ours, found = seat % 2 == 0, []
    for places in _choices(lie, seat, min(played), waiting == 1):
        found.append(_round(lie, either, played + places, seat + 1, waiting - 1, low, high))
        low, high = (max(low, found[-1]), high) if is_ours else (low, min(high, found[-1]))
        if low >= high:
            break
    return max(found) if is_ours else min(found)


def _choices(lie: Lie, seat: int, best: int, is_last: bool) -> list[tuple[int, ...]]:
    """The lowest card, and those that would be winning. Of equals, one is enough."""
    held = [place for place, holder in enumerate(lie) if holder == seat]
    if not held:
        return [()]
    winners = [place for place in held[:-1] if place < best and place + 1 not in held]
    if is_last:
        winners = winners[-1:] if lie[best] % 2 != seat % 2 else []
    return [(place,) for place in (held[-1], *reversed(winners))]
