"""Which differences between cards are fit to teach.

Playouts follow the rule player's habits, so a card can gain just by nudging one of those.
"""

from engine.cards import Card, Suit
from engine.coach.grading import LIKELY, MISTAKE, Grade
from engine.games.spades.aims import aim_of, gain_for
from engine.games.spades.playout import Aim
from engine.games.spades.points.difference import has_a_cause
from engine.games.spades.search import Playouts
from engine.games.spades.spot import SpadesSpot


def _is_greedy(spot: SpadesSpot, aim: Aim | None) -> bool:
    """Rule players soon stop fighting, so a bid looks safer than it is against people."""
    return aim is Aim.SHED and spot.is_bid_at_risk


def _is_explained(
    spot: SpadesSpot, playouts: Playouts, aim: Aim | None, card: Card, other: Card
) -> bool:
    """With no aim, it is the match score that parts the two."""
    return aim is None or has_a_cause(spot, aim, card, other, playouts)


def _is_perverse(spot: SpadesSpot, card: Card, usual: Card) -> bool:
    """For one who wants tricks: a high card or a trump wasted, or a trick passed up."""
    is_under = spot.is_void and card.suit is Suit.SPADES and spot.side_suits
    return spot.loses(card) and bool(is_under or spot.lower_than(card) or not spot.loses(usual))


def may_replace(
    spot: SpadesSpot, playouts: Playouts, card: Card, usual: Card, usual_aim: Aim
) -> bool:
    """With no cause to give, a hint leaves the rule player's card only if that is far worse."""
    aim = aim_of(spot, playouts, card, [usual])
    is_uncovered = usual_aim is Aim.COVER and gain_for(spot, playouts, usual_aim, card, [usual]) < 0
    if _is_greedy(spot, aim) or (is_uncovered and aim):
        return False
    if (
        aim in (Aim.MAKE, Aim.SET)
        and spot.seat not in spot.ours.nils
        and _is_perverse(spot, card, usual)
    ):
        return False
    is_far_worse = playouts.standing.is_clearly_worse(usual, card, MISTAKE, LIKELY)
    are_alike = card.suit is usual.suit and spot.loses(card) and spot.loses(usual)
    return (is_far_worse and not are_alike) or _is_explained(spot, playouts, aim, card, usual)


def fair_grade(spot: SpadesSpot, playouts: Playouts, card: Card, choice: Card) -> Grade:
    """A loss with no cause is never a mistake, and is passed over unless it is large."""
    if (grade := playouts.standing.grade(card, choice)).is_sound:
        return grade
    if _is_greedy(spot, aim := aim_of(spot, playouts, choice, [card])):
        return Grade.FINE
    if _is_explained(spot, playouts, aim, choice, card):
        return grade
    return Grade.DOUBTFUL if playouts.standing.loss(card, choice) >= MISTAKE else Grade.FINE
