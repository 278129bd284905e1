"""Whether something that a reason hopes for is so, and is what its card gains by."""

from collections.abc import Sequence
from itertools import compress
from math import sqrt
from operator import sub
from statistics import fmean, pstdev

from engine.cards import Card, best_of_each_suit
from engine.coach.facts import (
    Chance,
    Fact,
    Guarded,
    KeepsPace,
    MayBeVoid,
    MayFall,
    Remark,
    Supposes,
)
from engine.coach.grading import DOUBT
from engine.coach.insight import TELLING
from engine.coach.spot import Spot
from engine.search.bits import BIT, Layout, suit_mask
from engine.search.trials import Trials

SLIM = 0.15
"""A teacher would not offer a smaller chance than this as a reason."""
ELSEWHERE = 0.6
"""The share of its gain that a card may keep when its hope fails."""
PROBABLE = 0.65
BEYOND_NOISE = 2
"""In standard errors."""


def gains_as_hoped(trials: Trials, reason: Remark, card: Card, other: Card) -> bool:
    """A reason that hopes for something must owe most of its gain to that being so."""
    gains = list(map(sub, trials.tricks[card], trials.tricks[other]))
    for _, fact in reason.facts:
        where_so = list(compress(gains, (is_so(fact, each) for each in trials.layouts)))
        if not where_so or fmean(where_so) < fmean(gains):
            return False
        if 2 * sum(gain > 0 for gain in where_so) < sum(gain > 0 for gain in gains):
            return False
        if isinstance(fact, MayFall) and len(where_so) < len(gains) and len(set(gains)) == 1:
            return False
    return True


def hangs_on_it(trials: Trials, reason: Remark, card: Card, unsound: Sequence[Card]) -> bool:
    """Whether a lead gains on the other suits, and far less if the card hoped for is elsewhere.

    `unsound` holds the best card of each suit that has no sound one. With none, all suits count.
    They are taken together, since against one of several it will seem to by chance.
    """
    leads = unsound or [card for card in trials.means if isinstance(card, Card)]
    best = best_of_each_suit(leads, trials.means.__getitem__)
    others = [trials.tricks[each] for each in best if each.suit is not card.suit]
    gains = [
        ours - fmean(rest) for ours, *rest in zip(trials.tricks[card], *others, strict=True) if rest
    ]
    for hope in (fact for _, fact in reason.facts if isinstance(fact, Chance)):
        flags = [is_so(hope, each) for each in trials.layouts]
        if all(flags) or not (any(flags) and gains):
            continue
        so, not_so = (
            list(compress(gains, (f is wanted for f in flags))) for wanted in (True, False)
        )
        noise = pstdev(gains) * sqrt(1 / len(so) + 1 / len(not_so))
        # A card that is probably there needs less proof, as the lead is then plainly to it.
        least = 0 if hope.chance >= PROBABLE else max(DOUBT, fmean(not_so) + BEYOND_NOISE * noise)
        if fmean(so) < max(least, fmean(not_so) / ELSEWHERE):
            return False
    return True


def is_ruled_out(spot: Spot, trials: Trials, reason: Remark) -> bool:
    """Whether the clues leave one of its hopes slim, or far below the odds that it quotes."""
    for fall in (fact for _, fact in reason.facts if isinstance(fact, MayFall)):
        if trials.mean([is_so(fall, each) for each in trials.layouts]) < SLIM:
            return True
    hopes = [fact for _, fact in reason.facts if isinstance(fact, Chance)]
    is_slim = any(hope.chance - spot.chance(hope.card, hope.seat) > TELLING for hope in hopes)
    return is_slim or any(_is_trumped_if_so(spot, hope) for hope in hopes)


def _is_trumped_if_so(spot: Spot, hope: Chance) -> bool:
    """A finesse with so few cards out that, if it works, the last player has none and trumps."""
    suit, last = hope.card.suit, hope.seat.partner
    is_under_way = spot.follows and spot.position == 3 and spot.trick.suit is suit
    if spot.trumps in (None, suit) or hope.seat not in spot.opponents:
        return False
    assert spot.trumps
    is_the_rest = len(spot.may_hold(suit, *spot.opponents)) == 2 - is_under_way
    is_a_finesse = spot.partner in spot.view.hands and (spot.is_lead or is_under_way)
    return is_a_finesse and is_the_rest and spot.chance_of_void(last, spot.trumps) < 0.2


def is_so(hope: Fact, layout: Layout) -> bool:
    """Facts that are no hope hold on every layout."""
    match hope:
        case Chance(card, seat) | Supposes(card, seat):
            return bool(layout[seat] & BIT[card])
        case MayBeVoid(seat, suit):
            return not layout[seat] & suit_mask(suit)
        case MayFall(card, rounds):
            holder = next(hand for hand in layout.values() if hand & BIT[card])
            return (holder & suit_mask(card.suit)).bit_count() <= rounds
        case Guarded(card, seat):
            whole, above = suit_mask(card.suit), suit_mask(card.suit, card.rank + 1)
            left, right, own = (layout[each] & whole for each in (seat.left, seat.right, seat))
            higher = (left | right) & above
            is_outlasted = max(left.bit_count(), right.bit_count()) >= own.bit_count()
            return (
                is_outlasted and not own & above and 0 < higher.bit_count() == own.bit_count() - 1
            )
        case KeepsPace(seat, suit):
            own, *theirs = (layout[s] & suit_mask(suit) for s in (seat, seat.left, seat.right))
            return any(
                each.bit_count() >= own.bit_count() and each & -each < own for each in theirs
            )
    return True
