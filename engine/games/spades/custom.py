"""The card that a teacher would play without working anything out."""

from engine.cards import Card
from engine.games.spades.playout import Aim, Table
from engine.games.spades.search import table_for
from engine.games.spades.spot import SpadesSpot
from engine.search.bits import cards_of, mask
from engine.seats import SEATS


def _table(spot: SpadesSpot) -> Table:
    return table_for(spot.record, {spot.seat: mask(spot.hand)})


def rule_card(spot: SpadesSpot) -> tuple[Aim, Card]:
    table = _table(spot)
    return table.aim(), cards_of(table.choose())[0]


def usual_card(spot: SpadesSpot) -> tuple[Aim, Card]:
    """The rule player's, except that it gives up a lost cause, and keeps cover for a nil."""
    table, partner = _table(spot), SEATS.index(spot.partner)
    if not spot.is_bid_open:
        table.needs[partner & 1] = 0
    if spot.is_winning(spot.partner) and not (spot.winners or spot.to_play):
        table.is_nil[partner] = False
    aim, card = table.aim(), cards_of(table.choose())[0]
    is_cover = any(each.rank < card.rank for each in spot.may_hold(card.suit, spot.partner))
    if aim is Aim.SHED and table.is_nil[partner] and is_cover and spot.loses(card):
        losers = mask(each for each in spot.legal if spot.loses(each))
        return Aim.COVER, cards_of(table.card_for(Aim.COVER, losers))[0]
    return aim, card


def usual_in_suit(spot: SpadesSpot, aim: Aim, card: Card) -> Card:
    """For that aim, among this suit's cards that go over or under the trick as this one does."""
    alike = (each for each in spot.suit_of(card.suit) if spot.loses(each) == spot.loses(card))
    return cards_of(_table(spot).card_for(aim, mask(alike)))[0]
