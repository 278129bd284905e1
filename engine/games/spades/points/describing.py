"""What a card does, from the cards alone, for a hint that has no point to make."""

from engine.cards import JACK, TEN, Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.playout import Aim
from engine.games.spades.points.point import UNSAID, beaten_by
from engine.games.spades.points.taking import how_it_stands
from engine.games.spades.spot import SpadesSpot
from engine.words import cards_text


def described(spot: SpadesSpot, aim: Aim, card: Card) -> Remark:
    wants_tricks = aim in (Aim.MAKE, Aim.SET) and spot.seat not in spot.ours.nils
    if not spot.is_lead:
        is_a_try = not (spot.loses(card) or spot.partner_is_winning or spot.seat in spot.ours.nils)
        is_wanted = wants_tricks or (aim is Aim.COVER and spot.is_bid_open)
        return how_it_stands(spot, card) if is_a_try and is_wanted else UNSAID
    if wants_tricks:
        return _no_other_suit(spot, card) + _to_win(spot, card)
    is_low = aim in (Aim.KEEP, Aim.SHED) and spot.height(card) <= 0.5
    return (
        beaten_by(spot, card, f"The {card.label} is a good card to lose with: ")
        if is_low
        else UNSAID
    )


def _no_other_suit(spot: SpadesSpot, card: Card) -> Remark:
    is_barred = len(spot.suit_of(card.suit)) == len(spot.legal) < len(spot.hand)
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
        return beaten_by(spot, card, end=end) if is_in_time else UNSAID
    if len(above) <= 2 and card.rank >= TEN and not spot.may_beat(card, spot.partner)[1:]:
        return Remark(f"The {card.label} wins, or drives out the {cards_text(above, 'or')}.")
    if suit is Suit.SPADES:
        draws = bool(spot.may_hold(suit, *spot.opponents))
        return Remark("A spade lead makes them play a trump too, if they have one." * draws)
    if top.rank < JACK:
        return Remark(f"You have no high {suit.singular} that this lead could spoil.")
    is_kept = card in spot.lower_than(top) and 0 < len(spot.above(top)) <= 2
    return Remark(f"Leading low keeps your {top.label} for a later trick." * is_kept)
