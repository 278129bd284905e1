"""Where no point explains a gap between two cards: the trick that changes hands."""

from itertools import product

from engine.cards import SUITS, Card, Suit
from engine.coach.facts import Remark
from engine.games.spades.aims import NUDGES
from engine.games.spades.playout import Aim
from engine.games.spades.points.difference import seats_at_stake
from engine.games.spades.points.point import Measure, Point, wins
from engine.games.spades.search import Line, Playouts
from engine.games.spades.spot import SpadesSpot
from engine.seats import Seat

MOST = 0.5
"""The share of the gap that one kind of trick must account for."""


def _wins_by(spot: SpadesSpot, seat: Seat, suit: Suit | None) -> Measure:
    """A seat's tricks by following this suit, or with none by trumping."""
    most = 1 if seat in spot.live_nils else None

    def measure(line: Line) -> float:
        own = [taken for taken in line if taken.winner is seat][:most]
        return sum(suit is (None if taken.is_trumped else taken.led) for taken in own)

    return measure


def outcome(spot: SpadesSpot, aim: Aim, card: Card, other: Card, playouts: Playouts) -> Point:
    sign, seats = -1 if aim in (Aim.KEEP, Aim.COVER, Aim.SHED) else 1, seats_at_stake(spot, aim)
    gains = {
        (seat, suit): sign * playouts.gain(card, other, _wins_by(spot, seat, suit))
        for seat, suit in product(seats, (None, *SUITS))
    }
    in_all = sign * sum(playouts.gain(card, other, wins(spot, seat)) for seat in seats)
    seat, suit = max(gains, key=gains.__getitem__)
    question, who = NUDGES[aim], spot.name(seat)
    if not 0 < MOST * in_all <= gains[seat, suit]:
        return Point(question)
    trick = f"win a {suit.singular} trick" if suit else "win a trick by trumping"
    if aim in (Aim.MAKE, Aim.SET):
        more, less = f"gives {who} a better chance to", f"gives {who} less chance to"
    else:
        more, less = f"makes {who} likelier to have to", f"makes {who} less likely to have to"
    does, fault = (more, less)[::sign]
    return Point(
        question,
        Remark(f"The {card.label} {does} {trick}."),
        Remark(f"The {other.label} {fault} {trick}."),
    )
