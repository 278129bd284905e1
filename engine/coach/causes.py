"""Picks the cause of an unsound card's loss: a fault that it has, or what it was seen to lose.

A fault in the card's own suit is the plainer, but is given only if the lines lose a trick there.
"""

from collections.abc import Sequence

from engine.cards import JACK, Card
from engine.coach.consequences import FAR, Consequence, Loss
from engine.coach.evidence import Evidence
from engine.coach.facts import Remark
from engine.coach.faults import VAGUE, faults_of_a_play
from engine.coach.lead_faults import faults_in_the_suit
from engine.coach.spot import Spot
from engine.coach.swing import Swing, mostly
from engine.coach.timing_faults import faults_of_timing
from engine.words import capital

PARTLY = 0.4
"""How steadily the lines must lose a trick in a suit, for a fault there to be believed."""


def cause(
    spot: Spot, card: Card, better: Card, as_good: Sequence[Card], evidence: Evidence | None
) -> Remark:
    """`as_good` are the cards that fare as well as `better`."""
    swing, found = (evidence.swing(card), evidence.consequence(card)) if evidence else (None, None)
    if not spot.is_lead:
        return _of_a_play(spot, card, better, found)
    in_its_suit = next(faults_in_the_suit(spot, card, better), Remark())
    if in_its_suit and (not swing or _is_believed(spot, card, better, swing, found)):
        return in_its_suit
    if found and card.suit is better.suit and found.loss in (Loss.TWO_TRUMPS, Loss.OUR_RUFF):
        return Remark()
    seen = _seen_of_a_lead(spot, card, better, swing, found) if swing and found else Remark()
    # Where the lines would have shown a lost ruff, one that they do not show is not claimed.
    guesses = faults_of_timing(spot, card, better, as_good, of_ruffs=not swing)
    return seen or next(guesses, Remark())


def _of_a_play(spot: Spot, card: Card, better: Card, found: Consequence | None) -> Remark:
    fault = next(faults_of_a_play(spot, card, better), Remark())
    if not (found and found.words):
        return fault
    if spot.is_a_discard(card) and found.card == card:
        return fault or Remark(f"The {card.label} could have won a trick later.")
    # Between two winners it is the hand on lead that differs, and not what they can win.
    are_winners = spot.follows and spot.is_top(card) and spot.is_top(better)
    if found.card == card or (are_winners and found.loss.is_theirs):
        return fault
    is_own_winner = found.loss is Loss.OUR_WINNER and found.suit is card.suit
    if spot.follows and found.suit is not card.suit and found.loss is not Loss.OUR_WINNER:
        return fault
    seen = Remark(f"After that, {found.about(spot, card)}.")
    if not fault or fault.text.endswith(VAGUE):
        return seen
    return fault + seen if spot.follows and is_own_winner else fault


def _is_believed(
    spot: Spot, card: Card, better: Card, swing: Swing, found: Consequence | None
) -> bool:
    suit = card.suit
    if suit is better.suit or spot.ruff_risk(suit, *spot.opponents) == 1:
        return True
    if spot.is_top(spot.suit_of(suit)[0]) and _gives_up_the_lead(spot, better, swing):
        return True
    if found and found.loss in (Loss.OUR_WINNER, Loss.OUR_CHANCE) and found.suit is better.suit:
        return swing.lies_in(suit) and not (spot.is_declarers_lead and spot.is_top(better))
    is_vague = not found or found.loss >= Loss.OUR_TRICK
    if is_vague and card.rank > JACK and not (spot.is_declarers_lead or spot.is_top(card)):
        return True
    # Declarer's own trump tricks go up and down with the ruffs.
    is_ours_to_draw = suit is spot.trumps and spot.is_declarers_lead
    return max(swing.saved(suit), 0 if is_ours_to_draw else swing.won(suit)) >= PARTLY


def _gives_up_the_lead(spot: Spot, better: Card, swing: Swing) -> bool:
    keeps_it = spot.meets_a_top(better)
    return keeps_it and mostly(line[0].winner.side is not spot.side for line in swing.bad)


def _seen_of_a_lead(
    spot: Spot, card: Card, better: Card, swing: Swing, found: Consequence
) -> Remark:
    if not (words := found.about(spot, card)):
        return Remark()
    if found.card == card and words.startswith("it "):
        return Remark(f"The {card.label} {words.removeprefix('it ')}.")
    if found.loss in (Loss.TRUMPED_NOW, Loss.THEIR_RUN, Loss.TWO_TRUMPS):
        return Remark(f"{capital(words)}.")
    is_given = mostly(line[0].winner.side is not spot.side for line in swing.bad)
    is_a_side_loser = spot.is_declarers_lead and spot.trumps not in (None, card.suit) and is_given
    if is_a_side_loser and found.suit is not card.suit and swing.saved(card.suit) >= FAR:
        kind = card.suit.singular
        return Remark(f"The {card.label} gives them a {kind} trick that need not be lost.")
    if found.loss is Loss.OUR_RUFF and card.suit is spot.trumps and spot.suit_opposite(card.suit):
        return Remark(f"The {card.label} takes a trump from each hand, so {words}.")
    is_a_chain = "and then" in words or spot.trumps is card.suit
    if found.suit is not card.suit and not is_a_chain and _gives_up_the_lead(spot, better, swing):
        return Remark(f"The {card.label} gives them the lead, and then {words}.")
    return Remark(f"After that, {words}.")
