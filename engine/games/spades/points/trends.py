"""Where no rule of play tells two cards apart: whose tricks, in which suit, differ."""

from engine.cards import Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.aims import NUDGES
from engine.games.spades.playout import Aim
from engine.games.spades.points.point import Point, Points, fewer, wins
from engine.games.spades.spot import SpadesSpot
from engine.seats import Seat


def seats_at_stake(spot: SpadesSpot, aim: Aim) -> list[Seat]:
    """Whose tricks an aim is about."""
    if aim is Aim.ATTACK:
        return [spot.target]
    if aim in (Aim.KEEP, Aim.COVER):
        return [spot.seat if aim is Aim.KEEP else spot.partner]
    return [seat for seat in spot.side.seats if aim is Aim.SHED or seat not in spot.ours.nils]


def trends(spot: SpadesSpot, aim: Aim, card: Card, other: Card) -> Points:
    """Only in the two cards' suits. Elsewhere a learner could see no link."""
    is_wanted = aim in (Aim.MAKE, Aim.SET, Aim.ATTACK)
    for seat in seats_at_stake(spot, aim):
        for suit in dict.fromkeys((card.suit, other.suit)):
            does, tricks = _after(spot, card, seat, suit, is_wanted), wins(spot, seat, suit)
            yield Point(NUDGES[aim], does, claim=tricks if is_wanted else fewer(tricks))


def _after(spot: SpadesSpot, card: Card, seat: Seat, suit: Suit, is_more: bool) -> Remark:
    if seat in spot.live_nils:
        how = f"{'more' if is_more else 'less'} likely to be caught winning with a {suit.singular}"
        return Remark(f"After the {card.label}, {spot.does(seat, 'are')} {how}.")
    how = f"tend to win {'more' if is_more else 'fewer'} tricks"
    return Remark(f"After the {card.label}, {spot.whose(seat)} {suit.plural} {how}.")
