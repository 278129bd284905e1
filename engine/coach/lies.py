"""Ways that a suit may lie, and the searched layouts where each is so."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.cards import JACK, Card, Suit, in_suit
from engine.coach.spot import Spot
from engine.search.bits import BIT, suit_mask
from engine.search.trials import Trials
from engine.seats import Seat
from engine.words import spelled


class Lie(NamedTuple):
    words: str
    layouts: int
    """A bit for each."""
    seat: Seat
    card: Card | None = None
    is_a_ruff: bool = False


def which(flags: Iterable[bool]) -> int:
    return int.from_bytes(bytes(flags))


def lies_of(spot: Spot, trials: Trials, suit: Suit) -> Iterator[Lie]:
    """The plainest first."""
    bits, unseen = suit_mask(suit), in_suit(spot.view.unseen, suit)
    left = " left" if in_suit(spot.record.played, suit) else ""
    for seat in spot.layouts.hidden:
        held = [each[seat] for each in trials.layouts]
        has, lengths = spot.does(seat, "have"), [(hand & bits).bit_count() for hand in held]
        is_to_play = seat in spot.trick.waiting and (spot.is_lead or seat in spot.opponents)
        if spot.trumps and spot.trumps is not suit and is_to_play:
            trumps = suit_mask(spot.trumps)
            ruffs = which(not hand & bits and bool(hand & trumps) for hand in held)
            yield Lie(f"{spot.name(seat)} can trump a {suit.singular}", ruffs, seat, is_a_ruff=True)
        for card in (card for card in unseen[:3] if card.rank >= JACK):
            holds = which(bool(hand & BIT[card]) for hand in held)
            yield Lie(f"{has} the {card.label}", holds, seat, card)
        for length in sorted(set(lengths))[1:] if seat in spot.opponents else ():
            more = "" if length == len(unseen) else " or more"
            if length > max(2, len(unseen) / len(spot.layouts.hidden)):
                words = f"{has} {spelled(length)}{more} {suit.plural}{left}"
                yield Lie(words, which(each >= length for each in lengths), seat)
