"""What a card does, from the cards alone, for a hint that has no point to make."""

from engine.cards import JACK, TEN, Card, Suit
from engine.coach.facts import Remark, Vague
from engine.games.spades.playout import Aim
from engine.games.spades.points.leading import spoils_nothing, wins_or_is_trumped
from engine.games.spades.points.losing import good_to_lose_with
from engine.games.spades.points.point import UNSAID, beaten_by, lacks
from engine.games.spades.points.taking import how_it_stands, second_hand_low
from engine.games.spades.spot import SpadesSpot
from engine.words import cards_text


def described(spot: SpadesSpot, aim: Aim, card: Card) -> Remark:
    does = _what_it_does(spot, aim, card)
    return forced + does if (forced := _no_other_suit(spot, card)) else does


def _what_it_does(spot: SpadesSpot, aim: Aim, card: Card) -> Remark:
    wants_tricks = aim in (Aim.MAKE, Aim.SET) and spot.seat not in spot.ours.nils
    has_a_use = aim in (Aim.COVER, Aim.ATTACK) and spot.is_bid_open
    if aim is Aim.ATTACK and (trap := _at_their_nil(spot, card)):
        return trap
    if not spot.is_lead:
        return _to_follow(spot, card, wants_tricks or has_a_use)
    if wants_tricks or (has_a_use and not spot.above(card)):
        return _to_win(spot, card)
    if aim in (Aim.KEEP, Aim.SHED) and spot.height(card) <= 0.5:
        return good_to_lose_with(spot, card)
    return UNSAID


def _at_their_nil(spot: SpadesSpot, card: Card) -> Remark:
    nil, best = spot.target, spot.trick.with_card(card).best
    is_low = spot.is_lead and spot.height(card) <= 0.5
    if nil not in spot.to_play or spot.is_out(nil, best.suit):
        return UNSAID
    if not spot.may_be_caught(nil, best):
        return Remark(f"A low {card.suit.singular} gives {nil.label} the least help." * is_low)
    if spot.loses(card):
        return Remark(f"The {card.label} leaves {nil.label} to get under {spot.winning}.")
    if is_low:
        return Remark(f"A low lead may make {nil.label} go over it.")
    is_plain = spot.is_lead and not spot.lower_than(card) and spot.height(card) <= 0.7
    return Remark(f"{nil.label} may have to go over the {card.label}." * is_plain)


def _to_follow(spot: SpadesSpot, card: Card, wants_tricks: bool) -> Remark:
    if spot.loses(card):
        return UNSAID
    is_forced_over = len(spot.winners) == len(spot.legal) and card == spot.lowest
    if is_forced_over and card != spot.legal[0] and spot.legal[0].rank > JACK:
        text = f"Anything of yours beats {spot.winning}, so keep the {spot.legal[0].label} for"
        return Remark(f"{text} a later trick." * wants_tricks)
    is_a_try = not (spot.partner_is_winning or spot.seat in spot.ours.nils)
    if not (is_a_try and wants_tricks):
        return UNSAID
    return second_hand_low(spot, card) or how_it_stands(spot, card)


def _no_other_suit(spot: SpadesSpot, card: Card) -> Remark:
    is_barred = spot.is_lead and len(spot.suit_of(card.suit)) == len(spot.legal) < len(spot.hand)
    return Remark(f"Spades are not broken, so you must lead a {card.suit.singular}." * is_barred)


def _to_win(spot: SpadesSpot, card: Card) -> Remark:
    suit, above, top = card.suit, spot.above(card), spot.suit_of(card.suit)[0]
    if spot.must_win(card):
        return beaten_by(spot, card, end=", so it takes the trick and keeps the lead")
    if spot.ruffer(suit, *spot.opponents):
        return UNSAID
    if not above and not spot.may_hold(Suit.SPADES, *spot.opponents):
        return beaten_by(spot, card, end=", and they have no spades to trump it with")
    if not above:
        is_in_time = len(spot.hidden(suit)) > 2
        end = ", and the longer it waits the likelier it is to be trumped"
        return beaten_by(spot, card, end=end) if is_in_time else wins_or_is_trumped(card)
    if suit is not Suit.SPADES and spot.ruffer(suit, spot.partner):
        return lacks(spot, spot.partner, suit, ", and may be able to trump this one")
    has_an_heir = suit is Suit.SPADES or len(spot.suit_of(suit)) > 1
    is_near = len(above) <= 2 and card.rank >= TEN and not spot.may_beat(card, spot.partner)[1:]
    if is_near and has_an_heir:
        return Remark(f"The {card.label} wins, or drives out the {cards_text(above, 'or')}.")
    if suit is Suit.SPADES:
        if not spot.side_suits:
            return Remark(f"Leading low keeps your {top.label} for a later trick." * (card != top))
        draws = bool(spot.may_hold(suit, *spot.opponents))
        return Vague("A spade lead makes them play a trump too, if they have one." * draws)
    if top.rank < JACK:
        return spoils_nothing(suit)
    is_kept = card in spot.lower_than(top) and 0 < len(spot.above(top)) <= 2
    return Remark(f"Leading low keeps your {top.label} for a later trick." * is_kept)
