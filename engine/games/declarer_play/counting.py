"""Counting declarer's tricks in one suit."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from math import comb

from engine.cards import FULL_HAND, Card, Hand, Suit, sort, without


def chance_of_length(length: int, missing: int) -> Fraction:
    """That a given one of two whole hidden hands has just so many of the missing cards."""
    ways = comb(missing, length) * comb(2 * FULL_HAND - missing, FULL_HAND - length)
    return Fraction(ways, comb(2 * FULL_HAND, FULL_HAND))


def chance_of_split(first: int, second: int) -> Fraction:
    """Either way round."""
    return sum((chance_of_length(n, first + second) for n in {first, second}), Fraction(0))


@dataclass(frozen=True)
class Holding:
    """One suit in declarer's two hands, and what the defenders have in it."""

    suit: Suit
    here: Hand
    there: Hand
    theirs: Hand
    one_sided: bool = False
    """Whether one defender is known to hold all of `theirs`."""

    def turned_round(self) -> Holding:
        return replace(self, here=self.there, there=self.here)

    @cached_property
    def ours(self) -> Hand:
        return sort((*self.here, *self.there))

    @property
    def length(self) -> int:
        """The longer hand's length, which caps the tricks."""
        return max(len(self.here), len(self.there))

    def is_top(self, card: Card) -> bool:
        return not self.theirs or card.rank > self.theirs[0].rank

    def equals(self, card: Card) -> Hand:
        """Our cards that beat just the same ones of theirs, this one among them."""
        return tuple(
            each
            for each in self.ours
            if all((c.rank > each.rank) == (c.rank > card.rank) for c in self.theirs)
        )

    @cached_property
    def tops(self) -> Hand:
        return tuple(card for card in self.ours if self.is_top(card))

    @cached_property
    def sure_winners(self) -> int:
        """The tricks that the suit gives without losing one, however the rest is divided."""
        winners = min(len(self.tops), self.length)
        return self.length if winners >= len(self.theirs) else winners

    @cached_property
    def is_blocked(self) -> bool:
        """Whether taking all the sure winners needs a way across in another suit."""
        best = max(run(self.here, self.there, self.theirs), run(self.there, self.here, self.theirs))
        return best < self.sure_winners

    @property
    def their_length(self) -> int:
        """The longer defender's length, if the suit divides as evenly as it can."""
        return len(self.theirs) if self.one_sided else (len(self.theirs) + 1) // 2

    @property
    def at_worst(self) -> int:
        """Tricks after driving out their high cards, if one defender has the whole suit."""
        return self.tricks_against(len(self.theirs))

    @property
    def may_overtake(self) -> bool:
        """Whether a blocked suit runs by itself, unless one defender has nearly all the rest."""
        theirs = self.theirs[: self.their_length]
        best = max(run(self.here, self.there, theirs), run(self.there, self.here, theirs))
        return best >= self.sure_winners

    @property
    def stoppers(self) -> int:
        """Tricks to hope for if they lead the suit, when small cards go under their high ones."""
        guarded = [
            sum(
                sum(each.rank > card.rank for each in self.theirs) < len(hand) - place
                for place, card in enumerate(hand)
            )
            for hand in (self.here, self.there)
        ]
        # With a third honour to help, each hand's guarded one stops the suit once.
        is_backed = sum(card.is_honour for card in self.ours) > 2
        return max(self.at_worst, *guarded, is_backed * sum(map(bool, guarded)))

    @property
    def at_best(self) -> int:
        """The same on an even division, with their highest cards in the longer hand."""
        return self.tricks_against(self.their_length)

    @property
    def may_split(self) -> bool:
        """Whether the top cards leave the rest as winners, if the suit divides evenly."""
        return self.sure_winners < self.length and self.their_length <= len(self.tops)

    @property
    def longest_bearable(self) -> int:
        """The most cards that one defender may hold without spoiling `at_best`."""
        counts = range(self.their_length, len(self.theirs) + 1)
        return max(count for count in counts if self.tricks_against(count) >= self.at_best)

    def tricks_against(self, count: int) -> int:
        contested = list(self.ours[: min(count, self.length)])
        lost = 0
        for card in self.theirs[:count]:
            if beaten := next((ours for ours in contested if ours.rank < card.rank), None):
                contested.remove(beaten)
                lost += 1
        return self.length - lost


def run(leader: Hand, other: Hand, theirs: Hand) -> int:
    """The most tricks that a suit gives in one go, led from `leader`, with no outside help."""

    @cache
    def best(leader: Hand, other: Hand, rounds: int) -> int:
        return max(
            (
                1 + best(*hands, rounds + 1)
                for led in _worth_trying(leader)
                for hands in _after(leader, other, led, theirs if rounds < len(theirs) else ())
            ),
            default=0,
        )

    return best(leader, other, 0)


def _worth_trying(hand: Hand) -> Hand:
    return hand if len(hand) <= 2 else (hand[0], hand[-1])


def _after(leader: Hand, other: Hand, led: Card, theirs: Hand) -> list[tuple[Hand, Hand]]:
    """Each way to win the trick, as the hand then on lead and the one opposite."""
    ways = []
    for reply in _worth_trying(other) or (led,):
        if not theirs or max(led.rank, reply.rank) > theirs[0].rank:
            hands = without(leader, led), without(other, reply)
            ways.append((hands[1], hands[0]) if reply.rank > led.rank else hands)
    return ways
