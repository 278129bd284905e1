"""Picks the cause of the loss, for an unsound card that is not a lead."""

from engine.cards import Card, in_suit
from engine.coach.evidence import LITTLE, Evidence
from engine.coach.facts import Holds, Inferred, Keeps, Remark, Vague
from engine.coach.faults import faults_of_a_play
from engine.coach.findings.kinds import Consequence, Loss, as_a_sentence
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.swing import MOST
from engine.coach.techniques.playing_low import can_win_opposite
from engine.coach.uses import as_a_link, spent_too_soon


def cause_of_a_play(spot: Spot, card: Card, better: Card, evidence: Evidence | None) -> Remark:
    if not evidence:
        return next(faults_of_a_play(spot, card, better), Remark())
    swing, found = evidence.swing(card), evidence.consequence(card)
    cost = evidence.suit_cost(card, better)
    if evidence.wins_an_unwanted_lead(card):
        text = f"The {card.label} leaves your side to lead next, and here whoever leads gives "
        return Inferred(f"{text}a trick away.")
    is_any = spot.is_a_discard(card) and not evidence.rank_of(card).may_be_too_high
    if spot.is_a_discard(card) and better in spot.winners:
        thrown = filter(spot.is_a_discard, spot.legal)
        is_any = is_any or all(abs(evidence.mends(card, each)) < LITTLE for each in thrown)
    if is_any and (missed := _missed_by_any_discard(spot, card, better, found)):
        return missed
    if swing and (link := as_a_link(spot, card, better, swing)):
        return link
    is_rising = spot.follows and card in spot.winners and card.rank > better.rank
    if is_rising and card.is_honour and swing and swing.is_trumped_at_once:
        return Remark(f"The {card.label} is wasted if {spot.name(spot.seat.left)} trumps it.")
    alike = in_suit(spot.winners, card.suit)
    is_too_high = any(c.rank < card.rank and evidence.mends(card, c) > MOST for c in alike)
    if found and found.loss is Loss.WAY_SPENT and is_too_high:
        found = None  # A lower card takes the trick in the same hand, and loses far less.
    if found and found.loss is Loss.LOSER_KEPT and spot.is_a_discard(card):
        others = (c for c in filter(spot.is_a_discard, spot.legal) if c.suit is not found.suit)
        if any(evidence.mends(card, each) > MOST for each in others):
            found = None  # Another card keeps that loser too, and does far better.
    is_spent = found and found.loss is Loss.OUR_LENGTH and found.suit is card.suit
    if is_spent and is_rising and cost is SuitCost.NONE:
        cost = SuitCost.WRONG_CARD
    faults = faults_of_a_play(spot, card, better, cost)
    faults = (each for each in faults if evidence.bears_out(each, card, better))
    fault = _with_what_is_found(spot, card, better, next(faults, Remark()), found, cost)
    is_open = isinstance(fault, Vague) and cost is not SuitCost.WRONG_CARD
    use = swing and is_open and spent_too_soon(spot, card, better, swing)
    return Inferred(use.text) if use else fault


def _missed_by_any_discard(
    spot: Spot, card: Card, better: Card, found: Consequence | None
) -> Remark:
    """For a card whose lower ones are as bad to throw, so that it is not missed for itself."""
    if found and found.loss is Loss.LOSER_KEPT:
        return as_a_sentence(card, found.words)
    if better in spot.winners and not (spot.partner_is_winning or can_win_opposite(spot)):
        return Remark("A card thrown away cannot win the trick.")
    is_ruffed = found and found.loss is Loss.THEIR_RUFF and found.suit is spot.trick.suit
    is_open = spot.position < 4 and spot.ruff_risk(spot.trick.suit, spot.seat.left) > 0.3
    if better in spot.winners and (is_ruffed or (is_open and can_win_opposite(spot))):
        return Remark(
            f"A card thrown away leaves {spot.name(spot.seat.left)} free to trump this trick."
        )
    return Remark()


def _with_what_is_found(
    spot: Spot,
    card: Card,
    better: Card,
    fault: Remark,
    found: Consequence | None,
    cost: SuitCost | None,
) -> Remark:
    is_for_a_way = fault.rests_on(Keeps)
    is_a_loser_kept = found and found.loss is Loss.LOSER_KEPT and spot.is_a_discard(card)
    is_proved = cost not in (None, SuitCost.NONE) and not (is_a_loser_kept and not card.is_honour)
    if fault.rests_on(Holds) and card.rank > better.rank:
        return fault
    is_too_low = better in spot.winners and card not in spot.winners
    if found and found.loss.is_traced and not (is_for_a_way or (fault and is_too_low)):
        is_wasted = spot.follows and card not in spot.winners and card.rank > better.rank
        first = fault if is_wasted and not found.words.startswith("it ") else Remark()
        return first + as_a_sentence(card, found.words)
    if not (found and found.words) or is_for_a_way or (fault and is_proved):
        return fault
    if found.loss.is_traced:
        return fault
    if spot.is_a_discard(card) and found.card == card:
        return fault or Remark(f"The {card.label} could have won a trick later.")
    # Between two winners it is the hand on lead that differs, and not what they can win.
    are_winners = spot.follows and spot.is_top(card) and spot.is_top(better)
    if found.card == card or (are_winners and found.loss.is_theirs):
        return fault
    is_linked = found.loss.is_of_a_winner
    if found.loss.is_at_once or (spot.follows and found.suit is not card.suit and not is_linked):
        return fault
    seen = (Vague if found.loss.is_in_one_suit else Remark)(
        f"After that, {found.about(spot, card)}."
    )
    if not fault or isinstance(fault, Vague) or (is_a_loser_kept and not spot.is_top(card)):
        return seen
    return fault + seen if spot.follows and is_linked else fault
