"""Small questions about a card's suit, which the faults of a lead share."""

from typing import NamedTuple

from engine.cards import JACK, NINE, Card, Hand, Suit, in_suit, sort, without
from engine.coach.spot import Spot
from engine.seats import SEATS, Seat


class Rank(NamedTuple):
    """Neither is a lead's fault if the suit's cards on that side of it do no better."""

    may_be_too_high: bool = True
    may_be_too_low: bool = True


def held_by(spot: Spot, cards: Hand, *seats: Seat) -> list[Card]:
    return [card for card in cards if sum(spot.chance(card, seat) for seat in seats) == 1]


def sure_to_win(spot: Spot, cards: Hand, *seats: Seat) -> list[Card]:
    held = held_by(spot, cards, *seats)
    return [card for card in held if spot.position == 3 or not spot.partner_may_beat(card)]


def our_suit(spot: Spot, card: Card) -> Hand:
    """The side's cards of this suit that are in sight."""
    return sort((*spot.suit_of(card.suit), *spot.suit_opposite(card.suit)))


def is_ours_to_run(spot: Spot, card: Card) -> bool:
    """For declarer: the side has most of the suit, or can soon trump it, so it needs no guard."""
    theirs, opposite = spot.may_hold(card.suit, *spot.opponents), spot.suit_opposite(card.suit)
    top, *small = spot.suit_of(card.suit)
    if (
        top == our_suit(spot, card)[0]
        and top.is_honour
        and 0 < len(above_it(spot, top)) == len(small)
    ):
        return False
    is_longer = bool(opposite) and len(our_suit(spot, card)) > len(theirs)
    is_strong = spot.partner in spot.view.hands and sum(map(spot.is_top, our_suit(spot, card))) > 1
    return is_longer or (is_strong and len(small) > 3) or spot.may_trump_the_last(card.suit)


def may_get_back(spot: Spot, suit: Suit, losers: int) -> bool:
    """For declarer: whether a suit's longer hand can hope for the lead, after so many losers."""
    hands = spot.hand, spot.view.hands[spot.partner]
    short, long = sorted(hands, key=lambda hand: len(in_suit(hand, suit)))

    def is_a_way(card: Card) -> bool:
        return len(above_it(spot, card)) < min(2, len(in_suit(long, card.suit)))

    others = (card for card in long if card.suit is not suit)
    # Under a top card, it may be enough to lose one trick and lead the suit again.
    losers = min(losers, 1) if spot.is_top(in_suit(long, suit)[0]) else losers
    is_linked = suit is spot.trumps or len(in_suit(short, suit)) > losers
    return is_linked or any(card.suit is spot.trumps or is_a_way(card) for card in others)


def may_get_in(hand: Hand) -> bool:
    """Whether a defender has the high card that it takes to come back to a long suit."""
    return any(card.rank > JACK for card in hand)


def may_come_good(spot: Spot, card: Card) -> list[Card]:
    """Declarer's cards of its suit that can outlast their higher ones."""
    length = max(len(spot.suit_of(card.suit)), len(spot.suit_opposite(card.suit)))
    return [c for n, c in enumerate(our_suit(spot, card)[:length]) if len(above_it(spot, c)) <= n]


def try_in_third_seat(spot: Spot, suit: Suit) -> Card | None:
    """For declarer: a card that may win, if the suit is led toward this hand."""
    own, opposite = spot.suit_of(suit), spot.suit_opposite(suit)
    tries = (c for c in (*own, *opposite) if c.rank >= NINE and 0 < len(above_it(spot, c)) < 3)
    has_a_top = any(map(spot.is_top, own))
    good = (card for card in tries if card in own or (has_a_top and has_an_equal(spot, card)))
    return next(good, None) if own[1:] else None


def faces_a_void(spot: Spot, card: Card) -> bool:
    """Declarer's other hand cannot lead the suit, so an honour gains little by waiting."""
    return spot.is_declarers_lead and not spot.suit_opposite(card.suit)


def to_be_trapped(spot: Spot, honour: Card) -> Card | None:
    """The one card above it, if the opponent who plays just before it may have that."""
    if honour in spot.hand and faces_a_void(spot, honour):
        return None
    above = above_it(spot, honour)
    before = spot.seat.right if honour in spot.hand else spot.seat.left
    return above[0] if len(above) == 1 and spot.chance(above[0], before) >= 0.2 else None


def may_gain_by_trumping(spot: Spot) -> bool:
    """For a defender: whether partner may have a trump that would not win anyway."""
    return bool(spot.trumps and not all(map(spot.is_top, spot.may_hold(spot.trumps, spot.partner))))


def is_past_winning(spot: Spot, suit: Suit) -> bool:
    """Whether an opponent is known to be out of a suit, and probably has a trump."""
    return any(spot.is_likely_to_trump(seat, suit) for seat in spot.opponents)


def above_it(spot: Spot, card: Card) -> Hand:
    return spot.may_beat(card, *spot.opponents)


def has_an_equal(spot: Spot, card: Card) -> bool:
    """Whether another of the side's cards in sight is beaten by just the same ones."""
    above = above_it(spot, card)
    return any(above_it(spot, each) == above for each in without(our_suit(spot, card), card))


def is_bold(spot: Spot, lead: Card) -> bool:
    """A guarded king or queen that can be beaten, and has no equal, is no safe lead."""
    is_alone = len(spot.suit_of(lead.suit)) > 1 and not has_an_equal(spot, lead)
    return lead.rank > JACK and is_alone and not spot.is_top(lead)


def is_under_strength(spot: Spot, lead: Card) -> bool:
    """A low card, from a suit headed by a winner or by two equal honours that soon will be."""
    top, *rest = spot.suit_of(lead.suit)
    is_backed = (
        top.is_honour and len(above_it(spot, top)) == 1 and spot.are_equals(top, (*rest, top)[0])
    )
    return (spot.is_top(top) or is_backed) and above_it(spot, lead) != above_it(spot, top)


def ruffs_idly(spot: Spot, seat: Seat) -> bool:
    """Dummy's trumps are the longer and will all win anyway, so to use one gains no trick."""
    if not (spot.trumps and spot.is_dummy(seat) and (held := spot.suit_against(spot.trumps))):
        return False
    others = spot.may_hold(spot.trumps, *(each for each in SEATS if each is not seat))
    return len(others) <= len(held) and all(each.rank < held[-1].rank for each in others)


def is_the_only_way_in(spot: Spot, card: Card) -> bool:
    """For declarer: a top card without which this hand's winners in other suits are cut off."""
    if spot.partner not in spot.view.hands or spot.suit_of(spot.trumps):
        return False
    tops = [each for each in spot.hand if spot.is_top(each)]
    tops = [c for c in tops if c == card or spot.ruff_risk(c.suit, *spot.opponents) < 0.5]
    ways = [each for each in tops if spot.suit_opposite(each.suit)]
    return ways == [card] and len(tops) > 1
