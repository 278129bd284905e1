"""Of all that differs between the lines, the one loss to tell."""

from dataclasses import replace

from engine.cards import Card
from engine.coach.findings.blocks import blocks
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.lost_lead import with_the_lead
from engine.coach.findings.races import races
from engine.coach.findings.ruffs import through_trumps
from engine.coach.findings.squeezes import squeezes
from engine.coach.findings.suits import in_the_suits
from engine.coach.findings.timing import of_timing
from engine.coach.findings.ways import ways_spent
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost, SuitCosts
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.tempo import Tempo

_SELF_EVIDENT = (Loss.TRUMPED_NOW, Loss.THEIR_RUN, Loss.CUT_OFF)
"""Their words give the link, so they may be in any suit."""
_FOR_WANT_OF_THE_LEAD = (Loss.CUT_OFF, Loss.OUR_WINNER, Loss.OUR_CHANCE)
_FOR_WANT_OF_TIME = (
    *(Loss.THEIR_RUN, Loss.OUR_WINNER, Loss.NOT_TAKEN, Loss.LEAD_LOST, Loss.THEIR_SUIT_TAKEN),
    *(Loss.OUR_DISCARD, Loss.THEIR_DISCARD),
)


def consequence(
    spot: Spot,
    swing: Swing,
    better: Card,
    card: Card,
    cost: SuitCost | None,
    suits: SuitCosts | None,
    target: int | None,
    tempo: Tempo | None,
    can_wait: bool,
) -> Consequence | None:
    """A cause that can be traced, or else the steadiest difference between the lines, if any.

    The side `can_wait` if a lead that gives up the trick does as well as the better one.
    """

    def is_near(each: Consequence) -> bool:
        is_ruff = each.loss in (Loss.OUR_RUFF, Loss.THEIR_RUFF)
        near = better.suit, card.suit
        if (
            spot.is_a_discard(card)
            and spot.is_a_discard(better)
            and each.loss is not Loss.LOSER_KEPT
        ):
            return each.suit is card.suit
        if each.loss is Loss.OUR_RUFF and spot.is_lead and card.suit is not spot.trumps:
            return each.suit is better.suit
        return each.suit in near or (is_ruff and spot.trumps in near)

    def is_in_question(each: Consequence) -> bool:
        is_elsewhere = each.suit is not card.suit or each.loss is Loss.THEIR_RUN
        return not (can_wait and is_elsewhere and each.loss in _FOR_WANT_OF_TIME)

    def is_steady(each: Consequence) -> bool:
        is_aside = each.loss is Loss.THEIR_RUFF and each.suit is not card.suit
        is_unlikely = is_aside and spot.ruff_risk(each.suit, *spot.opponents) < 0.25
        if is_unlikely and spot.is_declarers_lead and better.suit is not spot.trumps:
            return False
        return (is_near(each) or each.loss in _SELF_EVIDENT) and each.strength >= MOST

    def merit(each: Consequence) -> tuple[bool, float]:
        is_proved = cost not in (None, SuitCost.NONE) and each.suit is card.suit
        is_missed = each.loss.is_of_a_winner and each.suit is better.suit and spot.is_top(better)
        is_grave = spot.is_lead and (each.loss.is_at_once or is_missed)
        return is_proved or is_grave, is_missed + each.strength + is_near(each) / 4 - each.loss / 12

    raced = list(races(spot, swing, better, card))
    ways = list(ways_spent(spot, swing, card))
    chains = (*ways, *raced) if any(w.seat is spot.partner for w in ways) else (*raced, *ways)
    for each in (*blocks(spot, swing, better, card), *chains, *squeezes(spot, swing, card)):
        if each.loss.is_traced and is_in_question(each) and _is_needed(each, swing, card, cost):
            return each
    found = (
        *(each for each in raced if not each.loss.is_traced),
        *through_trumps(spot, swing, better, card),
        *with_the_lead(spot, swing, better, card, target),
        *of_timing(spot, swing, better, card, suits),
        *in_the_suits(spot, swing, card),
    )
    kept = (
        f
        for f in filter(is_in_question, found)
        if f.card == card or not tempo or not _is_refuted(spot, f, better, swing, tempo)
    )
    best = max(filter(is_steady, kept), key=merit, default=None)
    is_idle = spot.is_a_discard(card) and cost is SuitCost.NONE
    if best and is_idle and best.loss.is_in_one_suit and best.suit is card.suit:
        # The trick does go in this suit, but the card thrown could not have saved it.
        return replace(best, words="", card=None)
    return best


def _is_needed(found: Consequence, swing: Swing, card: Card, cost: SuitCost | None) -> bool:
    """A trick that is lost in the suit alone needs no other cause, unless more go elsewhere."""
    if cost in (None, SuitCost.NONE):
        return True
    is_more = swing.loses_several and swing.won(card.suit) < MOST
    return is_more and found.loss is not Loss.THEIR_DISCARD


def _is_refuted(spot: Spot, found: Consequence, better: Card, swing: Swing, tempo: Tempo) -> bool:
    """Whether moving the lead shows that a finding only goes with the loss, and is no cause."""
    if not spot.is_declarers_lead:
        return False
    if found.loss in (Loss.THIS_TRICK, Loss.LEAD_LOST):
        return tempo.mends() and tempo.threat not in (None, found.suit) and not swing.keeps_the_lead
    if found.loss is Loss.THEIR_RUFF and spot.can_trump_opposite(better.suit):
        return tempo.is_lost and mostly(line[1].suit is spot.trumps for line in swing.bad)
    if found.loss not in _FOR_WANT_OF_THE_LEAD:
        return False
    if not tempo.mends():
        return tempo.is_lost
    is_beside_the_point = found.suit is not better.suit and tempo.mends(better.suit, spot.seat)
    return is_beside_the_point or not tempo.mends(found.suit)
