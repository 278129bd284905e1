"""A lead that brings down another of its side's high cards on the same trick."""

from collections.abc import Iterator

from engine.cards import JACK, TEN, Card, in_suit, without
from engine.coach.facts import Holds, Remark
from engine.coach.in_sight import above_it, our_suit
from engine.coach.spot import Spot
from engine.words import cards_text


def _is_needed(spot: Spot, card: Card) -> bool:
    """Whether their cards of the suit might outlast the side's top ones, if two go at once."""
    tops = sum(map(spot.is_top, our_suit(spot, card)))
    return len(spot.may_hold(card.suit, *spot.opponents)) >= tops


def crashes(spot: Spot, card: Card) -> Iterator[Remark]:
    opposite = spot.suit_opposite(card.suit)
    holding = spot.suit_of(card.suit)
    is_bound_to = holding[-1].rank >= TEN and len(opposite) >= len(holding)
    has_a_choice = not (is_bound_to or all(spot.are_equals(card, each) for each in holding))
    are_high = 0 < len(opposite) < 3 and min(card.rank, opposite[-1].rank) >= TEN
    are_high = are_high and len(above_it(spot, opposite[-1])) < 3
    # Under a top card of this hand, the fault is the trick that is given away.
    has_a_choice = has_a_choice and (
        spot.is_top(card) or not spot.is_top(holding[0]) or bool(opposite[1:])
    )
    if are_high and has_a_choice and len(above_it(spot, card)) < 2 and _is_needed(spot, card):
        yield _swallows_the_way_in(spot, card) or spends_two_high_cards(spot, card)


def _swallows_the_way_in(spot: Spot, card: Card) -> Remark:
    """The lone top card opposite is all that can reach the other winners there."""
    [way, *rest], there = spot.suit_opposite(card.suit), spot.view.hands[spot.partner]
    winners = [each for each in without(there, way) if spot.is_top(each)]
    is_shut = not any(spot.suit_of(each.suit) for each in winners)
    if rest or way.rank > card.rank or not (winners[1:] and is_shut and spot.is_top(way)):
        return Remark()
    if spot.suit_opposite(spot.trumps):
        return Remark()
    text = f"The {card.label} takes {spot.owned(way)} with it, which is the only way to reach the"
    return Remark(f"{text} winners in {spot.place(spot.partner)}.")


def spends_two_high_cards(spot: Spot, card: Card) -> Remark:
    text = f"The {card.label} spends two high cards on one trick, as "
    other = f"{spot.whose(spot.partner)} {cards_text(spot.suit_opposite(card.suit), 'or')}"
    return spot.says(f"{text}{other} has to be played too.")


def crashes_partners(spot: Spot, card: Card) -> Iterator[Remark]:
    """A defender's top card, when few are hidden and partner is known to have the next one."""
    unseen = in_suit(spot.view.unseen, card.suit)
    for each in without(spot.left(card.suit), *spot.suit_of(card.suit))[:1]:
        is_short = each in unseen and len(unseen) < 4
        if is_short and each.rank > JACK and spot.chance(each, spot.partner) == 1:
            text = f"The {card.label} may take partner's {each.label} with it, so that two "
            yield spot.says(f"{text}winners fall on one trick.", Holds((spot.partner,), each))
