"""The card that a teacher would play without working anything out."""

from itertools import islice

from engine.cards import Card, Suit
from engine.games.spades.playout import Aim, Table
from engine.games.spades.search import table_for
from engine.games.spades.spot import SpadesSpot
from engine.search.bits import cards_of, mask
from engine.seats import SEATS

UNLIKELY = 0.5
"""That a nil bidder's partner can cover the card that is winning."""


def _table(spot: SpadesSpot) -> Table:
    return table_for(spot.record, {spot.seat: mask(spot.hand)})


def rule_card(spot: SpadesSpot) -> tuple[Aim, Card]:
    table = _table(spot)
    return table.aim(), cards_of(table.choose())[0]


def _is_out_of_danger(spot: SpadesSpot) -> bool:
    """Whether their nil bidder, who is still to play, is unlikely to have to win this trick."""
    is_to_come = not spot.is_lead and spot.target in spot.to_play
    return is_to_come and not spot.may_be_caught(spot.target, spot.trick.best)


def _in_place_of_a_trap(spot: SpadesSpot, card: Card) -> Card | None:
    """The next card up, if it is no winner either, and the lowest may yet catch their nil."""
    if not (spot.theirs.live_nils and spot.loses(card) and spot.may_be_caught(spot.target, card)):
        return None
    higher = (each for each in reversed(spot.suit_of(card.suit)) if each.rank > card.rank)
    for spare in islice(higher, 1):
        if spot.loses(spare) and len(spot.above(spare)) > 1 and not spot.are_equals(spare, card):
            return spare
    return None


def _under_a_caught_nil(spot: SpadesSpot) -> list[Card]:
    """The cards that leave it winning, if its partner will hardly cover it."""
    if not (spot.theirs.live_nils and spot.is_winning(spot.target)):
        return []
    best, cover = spot.trick.best, spot.target.partner
    chance = sum(spot.chance(c, cover) for c in spot.above(best))
    chance += spot.ruff_risk(spot.trick.suit, cover)
    is_caught = cover not in spot.to_play or chance <= UNLIKELY
    return [card for card in spot.legal if spot.loses(card)] if is_caught else []


def _in_place_of_a_winner(spot: SpadesSpot, table: Table, top: Card) -> Card:
    """A discard that is not the best of its suit, unless that one would be trumped."""
    lesser = [card for card in spot.legal if spot.is_a_discard(card) and spot.above(card)]
    if not lesser or spot.ruffer(top.suit, *spot.opponents):
        return top
    return cards_of(table.card_for(Aim.MAKE, mask(lesser)))[0]


def usual_card(spot: SpadesSpot) -> tuple[Aim, Card]:
    """The rule player's, except that it drops an aim that is settled, and minds any nil more."""
    table, partner = _table(spot), SEATS.index(spot.partner)
    if not spot.is_bid_at_risk:
        table.needs[partner & 1] = 0
    if spot.too_high_for_nil:
        table.is_nil[partner ^ 2] = False
    if spot.is_winning(spot.partner) and not (spot.winners or spot.to_play):
        table.is_nil[partner] = False
    if losers := _under_a_caught_nil(spot):
        table.is_nil[SEATS.index(spot.target)] = False
        return table.aim(), cards_of(table.card_for(table.aim(), mask(losers)))[0]
    aim, card = table.aim(), cards_of(table.choose())[0]
    if aim is Aim.ATTACK and spot.is_bid_at_risk and _is_out_of_danger(spot):
        return Aim.MAKE, cards_of(table.card_for(Aim.MAKE, table.legal()))[0]
    if aim in (Aim.MAKE, Aim.SET) and (spare := _in_place_of_a_trap(spot, card)):
        return Aim.ATTACK, spare
    if aim in (Aim.MAKE, Aim.SET) and spot.is_a_discard(card) and not spot.above(card):
        return aim, _in_place_of_a_winner(spot, table, card)
    is_unopposed = spot.follows and spot.position == 3 and spot.seat.left in spot.live_nils
    if aim is Aim.MAKE and is_unopposed and not spot.loses(card):
        return aim, spot.winners[0]
    is_cover = any(each.rank < card.rank for each in spot.may_hold(card.suit, spot.partner))
    if aim is Aim.SHED and table.is_nil[partner] and is_cover and spot.loses(card):
        aim = Aim.COVER
    if aim is Aim.COVER and spot.loses(card):
        losers = [each for each in reversed(spot.legal) if spot.loses(each)]
        return aim, min(losers, key=lambda c: (c.suit is Suit.SPADES, spot.height(c)))
    return aim, card


def card_for(spot: SpadesSpot, aim: Aim) -> Card:
    return cards_of(_table(spot).card_for(aim, mask(spot.legal)))[0]


def usual_in_suit(spot: SpadesSpot, aim: Aim, card: Card) -> Card:
    """For that aim, among this suit's cards that go over or under the trick as this one does."""
    alike = (each for each in spot.suit_of(card.suit) if spot.loses(each) == spot.loses(card))
    return cards_of(_table(spot).card_for(aim, mask(alike)))[0]
