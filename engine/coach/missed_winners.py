"""Declarer's lead that passes up winners which are ready, and are then never taken.

That is often worth several tricks, and so comes before any fault of the card in its own suit.
"""

from engine.cards import Card, in_suit
from engine.coach.facts import Remark
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.stranding import ways_in
from engine.coach.in_sight import our_suit
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, is_trumped, mostly

_AS_GRAVE = (Loss.THEIR_RUN, Loss.THEIR_SUIT_TAKEN, Loss.DECIDING_TRICK)


def passes_up_winners(
    spot: Spot, card: Card, better: Card, swing: Swing, found: Consequence | None
) -> Remark:
    if not spot.is_declarers_lead:
        return Remark()
    is_shut = mostly(not ways_in(spot, spot.seat, line[0]) for line in swing.bad)
    is_cut_off = found and found.loss is Loss.CUT_OFF
    is_told = found and found.loss in _AS_GRAVE
    is_alone = not (is_told or spot.trumps or spot.suit_opposite(better.suit))
    is_cut_off = is_cut_off or (is_shut and is_alone)
    if not is_cut_off and (is_told or card.suit is better.suit or not swing.loses_several):
        return Remark()
    top = swing.good[0][0].best
    is_ready = top.suit is better.suit is not spot.trumps and spot.is_top(top)
    if not (is_ready and spot.view.holder(top)):
        return Remark()
    is_ruffed = mostly(is_trumped(line, top, spot.side.other) for line in swing.bad)
    if swing.wins(top) < MOST or is_ruffed or swing.is_trumped_at_once:
        return Remark()
    if spot.trumps and (spot.can_trump_opposite(card.suit) or not swing.loses_several):
        return Remark()  # One side winner is more likely missed for what is thrown on it.
    what = f"the {top.label}"
    if swing.loses_several:
        is_a_run = sum(map(spot.is_top, our_suit(spot, top))) > 1
        what = f"your {top.suit.singular} winners" if is_a_run else "your winners"
    if swing.loses_the_lead and not spot.is_top(card):
        if _is_sure_to_get_in(spot, top):
            return Remark()
        text = f"The {card.label} gives them the lead before you have taken {what}, and you may"
        return Remark(f"{text} not get another chance.")
    is_crossed = mostly(line[0].winner is spot.partner for line in swing.bad)
    if not (top in spot.hand and is_crossed and is_shut):
        return Remark()
    text = f"The {card.label} moves the lead to {spot.place(spot.partner)}, and you may never get"
    return Remark(f"{text} back to take {what}.")


def _is_sure_to_get_in(spot: Spot, winner: Card) -> bool:
    """With the only trumps left, in a hand that holds the winner or can lead to it."""
    if not spot.trumps or spot.may_hold(spot.trumps, *spot.opponents):
        return False
    hands = (spot.view.hands[seat] for seat in spot.side.seats)
    return any(in_suit(hand, spot.trumps) and in_suit(hand, winner.suit) for hand in hands)
