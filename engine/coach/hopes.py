"""Whether something that a reason hopes for is so, on one layout."""

from engine.coach.facts import Chance, Fact, Guarded, KeepsPace, MayBeVoid, MayFall
from engine.search.bits import BIT, Layout, suit_mask


def is_so(hope: Fact, layout: Layout) -> bool:
    """Facts that are no hope hold on every layout."""
    match hope:
        case Chance(card, seat):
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
