"""Picks, of all that sets two cards apart, the points that the playouts bear out."""

from collections.abc import Callable, Iterable

from engine.cards import Card
from engine.games.spades.aims import NUDGES
from engine.games.spades.playout import Aim
from engine.games.spades.points.attacking import to_attack
from engine.games.spades.points.covering import to_cover
from engine.games.spades.points.helping import to_help
from engine.games.spades.points.leading import lead_to_win
from engine.games.spades.points.losing import to_lose
from engine.games.spades.points.point import UNSAID, Point, Points, wins
from engine.games.spades.points.taking import to_win
from engine.games.spades.search import Playouts
from engine.games.spades.spot import SpadesSpot
from engine.seats import Seat

SHOWN, SHOWN_FOR_A_NIL = 0.03, 0.008
"""In tricks. A point's claim must gain this much in the playouts."""
MAIN = 0.3
"""What explains less than this share of the gap between two cards is a lesser reason."""


def points_of(spot: SpadesSpot, aim: Aim, card: Card, other: Card) -> Points:
    """The most particular first."""
    find: Callable[[SpadesSpot, Card, Card], Points]
    if aim in (Aim.MAKE, Aim.SET):
        unable = spot.ours.live_nils if aim is Aim.SET else spot.ours.nils
        is_helping = spot.seat in unable and not (aim is Aim.SET and spot.too_high_for_nil)
        find = to_help if is_helping else lead_to_win if spot.is_lead else to_win
    else:
        find = {Aim.COVER: to_cover, Aim.ATTACK: to_attack}.get(aim, to_lose)
    return find(spot, card, other)


def difference(
    spot: SpadesSpot, aim: Aim, card: Card, other: Card, playouts: Playouts | None = None
) -> Point:
    """The main thing that a card does, and the main fault of the other. Either may be missing."""
    points = list(points_of(spot, aim, card, other))
    if playouts:
        points = _borne_out(spot, aim, card, other, playouts, points)
    does = next((point.does for point in points if point.does), UNSAID)
    fault = next((point.fault for point in points if point.fault), UNSAID)
    return Point(points[0].question if points else NUDGES[aim], does, fault)


def cause(spot: SpadesSpot, aim: Aim, card: Card, other: Card, playouts: Playouts) -> Point | None:
    """The difference, if the playouts bear out a point."""
    gains = _gains(aim, card, other, playouts, points_of(spot, aim, card, other))
    is_shown = any(point.does or point.fault for point, _ in gains)
    return difference(spot, aim, card, other, playouts) if is_shown else None


def seats_at_stake(spot: SpadesSpot, aim: Aim) -> list[Seat]:
    """Whose tricks an aim is about."""
    if aim is Aim.ATTACK:
        return [spot.target]
    if aim in (Aim.KEEP, Aim.COVER):
        return [spot.seat if aim is Aim.KEEP else spot.partner]
    return [seat for seat in spot.side.seats if aim is Aim.SHED or seat not in spot.ours.nils]


def _gains(
    aim: Aim, card: Card, other: Card, playouts: Playouts, points: Iterable[Point]
) -> list[tuple[Point, float]]:
    shown = SHOWN if aim in (Aim.MAKE, Aim.SET, Aim.SHED) else SHOWN_FOR_A_NIL
    gains = ((point, playouts.gain(card, other, point.claim)) for point in points if point.claim)
    return [(point, gain) for point, gain in gains if gain >= shown]


def _borne_out(
    spot: SpadesSpot, aim: Aim, card: Card, other: Card, playouts: Playouts, points: list[Point]
) -> list[Point]:
    """The main points, then the lesser ones, then those that claim nothing."""
    tricks = [wins(spot, seat) for seat in seats_at_stake(spot, aim)]
    in_all = abs(sum(playouts.gain(card, other, each) for each in tricks))
    gains = _gains(aim, card, other, playouts, points)
    gains.sort(key=lambda each: each[1] < MAIN * in_all)
    return [point for point, _ in gains] + [point for point in points if not point.claim]
