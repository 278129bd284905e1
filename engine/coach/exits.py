"""What a lead does when it has no aim in its own suit, and may just give up the trick."""

from engine.cards import JACK, Card, in_suit, without
from engine.coach.evidence import Evidence
from engine.coach.facts import Remark, Vague
from engine.coach.findings.ruffs import once_out
from engine.coach.in_sight import above_it, may_gain_by_trumping, may_get_back, our_suit
from engine.coach.schemes import at_work
from engine.coach.spot import Spot

_FORCING = "They must use a trump if they want to win this trick."


def what_follows(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """For declarer's lead with no aim in its own suit, if they win it in every line."""
    if not spot.is_declarers_lead and spot.ruff_risk(card.suit, *spot.opponents) == 1:
        return _into_a_ruff(spot, card, evidence)
    may_need_a_trump = not (spot.is_declarers_lead or spot.is_top(card))
    if (
        may_need_a_trump
        and may_gain_by_trumping(spot)
        and spot.ruff_risk(card.suit, spot.partner) > 0.3
    ):
        out = "has no" if spot.chance_of_void(spot.partner, card.suit) == 1 else "may have no"
        return Remark(f"Partner {out} {card.suit.plural}, and may be able to trump this one.")
    lines, swings = evidence.lines, evidence.swings.values()
    is_lost = bool(lines) and all(line[0].winner.side is not spot.side for line in lines)
    has_a_try = any(
        each.is_honour and not spot.is_sure_to_be_beaten(each) and len(above_it(spot, each)) < 3
        for each in spot.suit_opposite(card.suit)
    )
    top = spot.suit_of(card.suit)[0]
    may_lose = not spot.meets_a_top(card)
    if has_a_try and may_lose and spot.is_top(top) and not card.is_honour:
        honour = spot.owned(spot.suit_opposite(card.suit)[0])
        return Remark(f"This is a lead toward {honour}, which keeps the {top.label} for later.")
    if has_a_try and spot.is_top(card) and spot.ruff_risk(card.suit, *spot.opponents) == 1:
        return Remark(_FORCING)
    if has_a_try or not (is_lost and spot.is_declarers_lead):
        return _a_start(spot, card, evidence)
    for rival, swing in evidence.swings.items():
        is_forced = all(line[1].suit is rival.suit for line in swing.good)
        is_open = rival.suit is not card.suit and spot.suit_of(rival.suit)[0].rank >= JACK
        if is_forced and is_open and spot.record.tricks_left <= 5 and swing.lies_in(rival.suit):
            return Remark(
                f"Give up this trick. They may then have to lead {rival.suit.plural} for you."
            )
    if spot.is_top(card) and spot.can_trump_opposite(card.suit):
        who, trump = spot.name(spot.partner), spot.suit_opposite(spot.trumps)[0]
        lower = (each.rank < trump.rank for each in spot.may_hold(trump.suit, spot.seat.left))
        if spot.ruff_risk(card.suit, spot.seat.left) and any(lower):
            text = f"If they trump this, {who} may trump higher. If not, a loser can go on it."
            return Remark(text)
        return Remark("They must spend a trump on this, or else a loser can go on it.")
    if spot.is_top(card):
        return Remark(_FORCING)
    if start := _for_a_ruff(spot, card) or _a_start(spot, card, evidence):
        return start
    if not spot.side_suits and len(spot.suit_of(card.suit)) > 1 and spot.trumps:
        return Remark()  # Every card gives up the lead, and none of theirs can help.
    if all(trick.winner.side is spot.side for line in lines for trick in line[1:]):
        return Remark("Give up this trick now. Whatever they lead next, you should win the rest.")
    if swings and all(swing.saved(card.suit) >= 0 for swing in swings):
        return Vague("Give up this trick, which you would lose in any case.")
    return Remark()


def _into_a_ruff(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """A defender's lead that they are known to be able to trump."""
    if spot.trumps and len(spot.suit_against(spot.trumps)) == len(spot.hand):
        text = "Dummy has only trumps left, and must use one on this trick."
        return Remark(text * any(evidence.ever_gains(card, each) for each in spot.legal))
    is_forcing = spot.is_top(card) and spot.rounds_before_a_ruff(card.suit) == 0
    # With both of them out of the suit, one throws a loser as the other trumps.
    is_forcing = is_forcing and bool(spot.may_hold(card.suit, *spot.opponents))
    if is_forcing and spot.record.tricks_left <= 8:
        return Remark(_FORCING)
    rivals = [each for each in evidence.swings if each.suit not in (card.suit, spot.trumps)]
    first, trumps = spot.seat.left, spot.trumps or card.suit
    may_top = any(spot.may_beat(each, spot.partner) for each in spot.may_hold(trumps, first))
    are_out = (
        spot.ruff_risk(card.suit, first) == 1 and spot.ruff_risk(card.suit, spot.partner) > 0.5
    )
    if are_out and may_top:
        return Remark(f"If {spot.name(first)} trumps this, partner may trump higher.")
    for rival in (each for each in rivals if evidence.is_lost_in_its_suit(each, card)):
        text = f"They can trump the {card.label}, but a {rival.suit.singular} lead could give "
        return Remark(f"{text}them an extra trick.")
    if (top := spot.suit_of(card.suit)[0]).is_honour and spot.is_top(top) and not spot.is_top(card):
        text = f"They can trump a {card.suit.singular}, so lead a low one, and keep the "
        return Remark(f"{text}{top.label}.")
    return Remark(_FORCING if is_forcing else "")


def _for_a_ruff(spot: Spot, card: Card) -> Remark:
    """The trick that is given up takes a hand's last card of the suit."""
    if all(
        map(spot.is_top, without(our_suit(spot, card), card, *spot.suit_opposite(card.suit)[-1:]))
    ):
        return Remark()  # What is left of the suit needs no trumping.
    for seat in (each for each in spot.side.seats if in_suit(spot.view.hands[each], spot.trumps)):
        if then := once_out(spot, seat, card.suit, "the next one"):
            return Remark("Give up this trick.") + then
    return Remark()


def _a_start(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    for seat in spot.side.seats if spot.is_declarers_lead and card.suit is not spot.trumps else ():
        is_long = len(in_suit(spot.view.hands[seat], card.suit)) > 4
        is_ours = len(our_suit(spot, card)) >= len(spot.may_hold(card.suit, *spot.opponents))
        losers = max(1, len(above_it(spot, our_suit(spot, card)[0])))
        if is_long and is_ours and not spot.is_top(card) and may_get_back(spot, card.suit, losers):
            return Remark(f"This works on {spot.whose(seat)} long {card.suit.plural}.")
    return at_work(spot, card, evidence)
