"""How each move fared on the same layouts."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from math import sqrt
from operator import lt, mul
from statistics import fmean

from engine.cards import NINE, Card, in_suit
from engine.moves import Move
from engine.search.bits import BIT, Layout, cards_of
from engine.search.sample import Sample
from engine.search.solver import SOLVER
from engine.tricks import Trick
from engine.view import View

FOLLOW_UP_LAYOUTS = {13: 18, 12: 24, 11: 32}
"""By tricks left."""
LATE_FOLLOW_UP_LAYOUTS = 48


@dataclass(frozen=True)
class Trials:
    layouts: Sequence[Layout]
    weights: Sequence[float]
    tricks: Mapping[Move, Sequence[int]]
    """For each move and layout, the tricks that the mover's side has at the end of the deal."""
    is_exhaustive: bool
    is_complete: bool
    """False if time ran out, or a worker failed, before the whole sample was solved."""

    @classmethod
    def of(cls, sample: Sample, tricks: Sequence[Mapping[Move, int] | None]) -> Trials | None:
        """`tricks` has None for each unsolved layout. With none solved there are no trials."""
        solved = {index: found for index, found in enumerate(tricks) if found}
        if not solved:
            return None
        is_complete = len(solved) == len(tricks)
        return cls(
            [sample.layouts[index] for index in solved],
            [sample.weights[index] for index in solved],
            {move: [each[move] for each in solved.values()] for move in solved[min(solved)]},
            sample.is_exhaustive and is_complete,
            is_complete,
        )

    @cached_property
    def _shares(self) -> list[float]:
        total = sum(self.weights)
        return [weight / total for weight in self.weights]

    @cached_property
    def means(self) -> dict[Move, float]:
        """Each move's tricks."""
        return {move: self.mean(tricks) for move, tricks in self.tricks.items()}

    def mean(self, values: Sequence[float]) -> float:
        return float(sum(map(mul, self._shares, values)))

    def error(self, values: Sequence[float]) -> float:
        """The standard error of `mean`."""
        if self.is_exhaustive:
            return 0.0
        mean = self.mean(values)
        variance = self.mean([(value - mean) ** 2 for value in values])
        return sqrt(variance * sum(share**2 for share in self._shares))

    def losing(self, move: Move, better: Move) -> list[Layout]:
        return list(compress(self.layouts, map(lt, self.tricks[move], self.tricks[better])))

    def share(self, move: Move, other: Move, test: Callable[[int, int], bool]) -> float:
        """How often `test` holds of the two moves' tricks."""
        return self.mean(list(map(test, self.tricks[move], self.tricks[other])))


def try_cards(view: View, sample: Sample, deadline: float | None) -> Trials | None:
    won = view.record.won(view.seat.side)
    solutions = SOLVER.solve([(view.record.trick, each) for each in sample.layouts], True, deadline)
    totals: list[Mapping[Move, int] | None] = [
        {card: won + more for card, more in each.items()} if each else None for each in solutions
    ]
    return Trials.of(sample, totals)


def worths_after(
    view: View,
    trials: Trials,
    plan: Sequence[Card],
    worth: Callable[[Move, int], float],
    deadline: float | None,
    meant: Card | None = None,
) -> dict[Card, float]:
    """What each of the side's next cards is worth after a plan, if they follow low till then.

    It is one card for all the layouts, since the player will not be able to see which is true.
    Layouts where the card `meant` is no longer in question are left out.
    """
    record, side = view.record, view.seat.side
    reached = (_carry_on(record.trick, dict(each), plan) for each in trials.layouts)
    problems = [
        (trick, layout)
        for trick, layout in filter(None, reached)
        if trick.waiting[0].side is side and not (meant and _is_forestalled(trick, meant))
    ][: FOLLOW_UP_LAYOUTS.get(record.tricks_left, LATE_FOLLOW_UP_LAYOUTS)]
    # The side is still on play only if it has won each trick that the plan has finished.
    won = record.won(side) + (len(record.trick.cards) + 2 * len(plan)) // 4
    worths = [
        {card: worth(card, won + more) for card, more in each.items()}
        for each in SOLVER.solve(problems, True, deadline)
        if each and (not meant or meant in each)
    ]
    cards = [card for each in worths[:1] for card in each if all(card in w for w in worths)]
    return {card: fmean(each[card] for each in worths) for card in cards}


def _is_forestalled(trick: Trick, card: Card) -> bool:
    """Whether the last player's lowest was the very card that a finesse was meant to trap."""
    last = trick.cards[-1] if trick.cards else card
    return last.suit is card.suit and last.rank > card.rank >= NINE


def _carry_on(trick: Trick, layout: Layout, cards: Sequence[Card]) -> tuple[Trick, Layout] | None:
    """Each of the cards, and the next opponent's lowest. None if that opponent could trump."""
    for card in cards:
        hand = cards_of(layout[trick.waiting[1]])
        replies = in_suit(hand, trick.with_card(card).suit)
        if not replies and in_suit(hand, trick.trumps):
            return None
        for each in (card, min(replies or hand, key=lambda reply: reply.rank)):
            layout[trick.waiting[0]] -= BIT[each]
            trick = trick.with_card(each)
        if trick.is_complete:
            trick = Trick(trick.winner, trick.trumps)
    return trick, layout
