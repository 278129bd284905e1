"""Declarer follows suit with the card that leaves a way from hand to hand."""

from engine.cards import Card
from engine.coach import rivals
from engine.coach.facts import Keeps, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.playing_low import can_win_opposite


def _do_alike(spot: Spot, card: Card, other: Card) -> bool:
    """Whether the side wins this trick with either, and loses none in the suit afterwards."""
    if not spot.follows or spot.partner not in spot.view.hands:
        return False
    opposite, theirs = spot.suit_opposite(card.suit), spot.may_hold(card.suit, *spot.opponents)
    tops = sum(map(spot.is_top, (*spot.legal, *opposite)))
    if tops <= min(len(theirs), max(len(spot.legal), len(opposite))):
        return False
    both_win = all(each in spot.winners and not spot.threats(each) for each in (card, other))
    return both_win or can_win_opposite(spot)


def lost_way(spot: Spot, card: Card, better: Card) -> Remark:
    """The way across that one card gives up and another keeps, where both do for this trick."""
    if card.suit is not better.suit or not _do_alike(spot, card, better):
        return Remark()
    low, high = sorted((card, better), key=lambda each: each.rank)
    ways = [each for each in spot.opposite_between(low, high) if spot.is_top(each)]
    is_scarce = ways and sum(each.rank < ways[0].rank for each in spot.legal) <= len(ways)
    if card == low and is_scarce and (spot.position > 2 or spot.suit_opposite(card.suit)[1:]):
        text = f"The {card.label} is needed later, to lead to {spot.owned(ways[0])}."
        return spot.says(text, Keeps((card,)))
    unders = [each for each in spot.suit_opposite(card.suit) if each.rank < card.rank]
    is_the_last = not any(spot.is_top(each) for each in spot.legal if each != card)
    is_drawing = card.suit is spot.trumps and spot.may_hold(card.suit, *spot.opponents)
    if card == high and unders and spot.is_top(card) and is_the_last and not is_drawing:
        text = f"The {card.label} is needed later, as a way to get to {spot.place(spot.seat)}."
        return spot.says(text, Keeps((card,)))
    return Remark()


@technique("keep-an-entry", rivals.lower)
def keep_a_card_to_cross_with(spot: Spot) -> Finds:
    for low in spot.worse if spot.follows else ():
        for card in (c for c in spot.winners if c.rank > low.rank and lost_way(spot, low, c)):
            way = spot.owned(spot.opposite_between(low, card)[0])
            text = f"Win with the {card.label}, and keep the {low.label} to lead to {way}."
            yield card, Remark(text)


def keeping_a_way_back(spot: Spot, card: Card) -> Remark:
    """A high card goes under the other hand's winner, so that a low one can lead there later."""
    low, ways = spot.lowest, spot.opposite_between(spot.lowest, card)
    if not ways or card in spot.winners or not spot.partner_is_winning:
        return Remark()
    spare = sum(map(spot.is_top, spot.legal)) - 1
    will_have_fallen = len(spot.may_hold(card.suit, *spot.opponents)) <= spare
    if not (spot.is_top(ways[0]) or will_have_fallen):
        return Remark()
    text = f"That keeps the {low.label}, to lead to {spot.owned(ways[0])} later, as a way back to"
    return Remark(f"{text} {spot.place(spot.partner)}.")
