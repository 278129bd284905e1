"""Tricks that are lost because something is done too late, or from the wrong hand."""

from collections.abc import Iterator
from operator import gt

from engine.cards import Card
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.stranding import stranded, ways_in, words_for
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCosts
from engine.coach.swing import MOST, Swing, mostly
from engine.search.lines import Line


def _loser_kept(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """Declarer's better discard is a card that they would otherwise win a trick from."""
    suit = better.suit
    is_declarers = spot.trumps and spot.partner in spot.view.hands and spot.is_a_discard(better)
    is_a_loser = spot.is_a_loser(better) and not spot.can_trump_opposite(suit)
    if is_declarers and is_a_loser and suit is not card.suit:
        who, has = spot.name(spot.seat), spot.verb(spot.seat, "have")
        words = f"{who} still {has} a {suit.singular} to lose"
        yield Consequence(Loss.LOSER_KEPT, suit, swing.saved(suit), words)


def _cut_off(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    for found in stranded(spot, swing, card):
        words = words_for(spot, found, card)
        yield Consequence(Loss.CUT_OFF, found.suit, found.strength, words, seat=found.seat)


def _only_chance(
    spot: Spot, swing: Swing, better: Card, card: Card, suits: SuitCosts
) -> Iterator[Consequence]:
    """The better suit gains by being led from this hand, and the lead here is wasted."""
    suit, here = better.suit, spot.place(spot.seat)
    if not spot.is_declarers_lead or suit is card.suit or swing.won(suit) < MOST:
        return

    def leads(line: Line) -> int:
        return sum(trick.leader is spot.seat and trick.suit is suit for trick in line)

    is_fewer = mostly(map(gt, map(leads, swing.good), map(leads, swing.bad)))
    is_scarce = mostly(
        ways_in(spot, spot.seat, x[0]) < 2 and x[0].winner is not spot.seat for x in swing.bad
    )
    if is_fewer and is_scarce and suits.is_best_led_from_here(better, card):
        words = f"you may run out of chances to lead {suit.plural} from {here}"
        yield Consequence(Loss.OUR_CHANCE, suit, swing.won(suit), words)


def of_timing(
    spot: Spot, swing: Swing, better: Card, card: Card, suits: SuitCosts | None
) -> Iterator[Consequence]:
    yield from _loser_kept(spot, swing, better, card)
    yield from _cut_off(spot, swing, card)
    yield from _only_chance(spot, swing, better, card, suits) if suits else ()
