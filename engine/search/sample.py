"""The layouts on which a choice is tried. The view fixes them, so a hint repeats."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from operator import mul
from random import Random

from engine.search.bits import Layout, mask
from engine.search.clues import Clue
from engine.search.layouts import Layouts
from engine.view import View

CANDIDATES = 500
"""Layouts drawn and weighed, from which the sample is then picked."""


@dataclass(frozen=True)
class Sample:
    layouts: list[Layout]
    """All four hands of each."""
    weights: list[float]
    is_exhaustive: bool


def sample(
    view: View,
    size: int,
    find_clues: Callable[[View], Iterable[Clue]] = lambda _: (),
    all_up_to: int = 0,
    candidates: int = CANDIDATES,
) -> Sample:
    """About `size` layouts, or every one if there are no more than that or than `all_up_to`."""
    layouts, clues = Layouts(view), list(find_clues(view))
    seen = {seat: mask(hand) for seat, hand in view.hands.items()}
    random = random_for(view)
    is_exhaustive = layouts.count <= max(size, all_up_to)
    if is_exhaustive or layouts.count <= candidates:
        drawn = list(layouts.every())
        drawn.sort(key=lambda _: random.random())
    else:
        drawn = [layouts.draw(random) for _ in range(candidates if clues else size)]
    weights = [1.0] * len(drawn)
    for clue in clues:
        weights = list(map(mul, weights, map(clue, drawn)))
    if is_exhaustive:
        return Sample([layout | seen for layout in drawn], weights, True)
    picks = _evenly_spaced(weights, size, random.random())
    return Sample([drawn[i] | seen for i in picks], list(picks.values()), False)


def random_for(view: View) -> Random:
    # A text seed is hashed with SHA-512, and `random()` is the same on every Python.
    hands = sorted(map(mask, view.hands.values()))
    return Random(f"{hands} {' '.join(map(str, view.record.moves))}")


def _evenly_spaced(weights: list[float], size: int, offset: float) -> Counter[int]:
    """Picks indexes in proportion to their weights, with less noise than picking at random."""
    step = sum(weights) / size
    totals = list(accumulate(weights))
    return Counter(min(len(totals) - 1, bisect(totals, (n + offset) * step)) for n in range(size))
