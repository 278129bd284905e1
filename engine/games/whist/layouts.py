"""Layouts drawn in proportion to how well they explain the play so far.

With three hidden hands, hardly any layout drawn blindly explains it well. So this walks from
layout to layout by exchanging cards, and keeps each exchange by the Metropolis rule.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from math import prod
from random import Random

from engine.games import expert
from engine.games.whist.habits import Choice
from engine.search.bits import BIT, Layout, cards_of, mask, suit_mask
from engine.search.drawing import drawn_by
from engine.search.layouts import Layouts
from engine.search.sample import Sample, random_for, sample
from engine.seats import Seat
from engine.view import View

SETTLING, APART = 200, 25
"""Exchanges tried before the first layout, and between those of the largest sample.

A smaller sample is taken from as long a walk, so its layouts are less alike.
"""
_RINGS = ((0, 1), (0, 2), (1, 2)) * 3 + ((0, 1, 2), (2, 1, 0))
"""Who passes a card to whom. Three hands that each lack a different suit can only pass round."""

Fit = Callable[[int], float]

_choice = lru_cache(maxsize=104)(Choice)
"""A choice holds only what is public, so what it has worked out serves for the rest of the deal."""


def likely_layouts(view: View, size: int, all_up_to: int, deadline: float | None = None) -> Sample:
    """`size` layouts, or every one if there are no more than that or than `all_up_to`."""
    apart = APART * expert.LATE_LAYOUTS // size
    return drawn_by(partial(_draw, size, all_up_to, apart), view, deadline)


def _draw(size: int, all_up_to: int, apart: int, view: View) -> Sample:
    layouts = Layouts(view)
    fits = {seat: _fit(view, seat) for seat in layouts.hidden}
    if layouts.count <= max(size, all_up_to):
        clues = [lambda each: prod(fits[s](each[s]) for s in fits)]
        return sample(view, layouts.count, lambda _: clues)
    random, seen = random_for(view), {view.seat: mask(view.hands[view.seat])}
    walk = _Walk(layouts.draw(random), fits, random)
    walk.on(SETTLING)
    drawn = Counter(walk.on(apart) for _ in range(size))
    return Sample(
        [dict(zip(fits, hands, strict=True)) | seen for hands in drawn], list(drawn.values()), False
    )


def _fit(view: View, seat: Seat) -> Fit:
    """The chance of a seat's play so far, given the cards that it has left. Zero if it cannot."""
    record = view.record
    before, later, choices = replace(record, moves=(), tricks=()), mask(record.played_by(seat)), []
    for card, player in record.played.items():
        if player is seat:
            choices.append((_choice(before, card).chance, later))
            later -= BIT[card]
        before = before.after(card)
    lacks = sum(suit_mask(suit) for each, suit in record.voids if each is seat)
    shown = record.rules.shown_cards(record)
    lacks |= mask(card for card, holder in shown.items() if holder is not seat)

    @cache
    def fit(hand: int) -> float:
        return 0 if hand & lacks else prod(chance(hand | then) for chance, then in choices)

    return fit


class _Walk:
    def __init__(self, start: Layout, fits: dict[Seat, Fit], random: Random) -> None:
        self._fits, self._random = list(fits.values()), random.random
        self._hands = [start[seat] for seat in fits]
        self._cards = [[BIT[card] for card in cards_of(hand)] for hand in self._hands]

    def on(self, steps: int) -> tuple[int, ...]:
        hands, cards, fits, random = self._hands, self._cards, self._fits, self._random
        for _ in range(steps):
            ring = _RINGS[int(random() * len(_RINGS))]
            places = [int(random() * len(cards[seat])) for seat in ring]
            given, odds, changes = cards[ring[-1]][places[-1]], 1.0, []
            for seat, place in zip(ring, places, strict=True):
                hand = hands[seat] + given - cards[seat][place]
                odds *= fits[seat](hand) / fits[seat](hands[seat])
                changes.append((seat, place, given, hand))
                given = cards[seat][place]
            if random() < odds:
                for seat, place, card, hand in changes:
                    cards[seat][place], hands[seat] = card, hand
        return tuple(hands)
