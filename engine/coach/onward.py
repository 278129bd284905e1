"""What comes next, after a card that has no purpose of its own."""

from itertools import islice

from engine.cards import Card, Hand, without
from engine.coach.evidence import SOUND_PLAN, Evidence, plan_of
from engine.coach.facts import Earns, Intends, Remark
from engine.coach.in_sight import above_it, has_an_equal, our_suit, try_in_third_seat
from engine.coach.schemes import is_to_a_lone_winner, only_a_way_across, scheme, setting_up
from engine.coach.spot import Spot
from engine.coach.swing import mostly
from engine.coach.technique import Idea
from engine.coach.techniques.playing_low import can_win_opposite
from engine.words import capital

_QUIET = (None, "delay-trumps", "passive-lead", "short-hand-first")
"""Techniques whose own words may not say what the card is for."""


def and_then(
    spot: Spot, idea: Idea, worse: Hand, evidence: Evidence, deadline: float | None
) -> Remark:
    card = idea.move
    assert isinstance(card, Card)
    if idea.technique == "overtake" or (
        idea.technique == "take-a-winner" and can_win_opposite(spot)
    ):
        is_needed = any(each.rank < card.rank for each in worse) and not idea.reason.rests_on(Earns)
        return _after_overtaking(spot, evidence) if is_needed else Remark()
    if idea.technique == "ruff" and spot.is_declarers_lead and spot.has_long_trumps_opposite:
        return setting_up(spot, card, evidence) or only_a_way_across(spot, card)
    is_quiet = idea.technique in _QUIET or (idea.technique == "cash-winners" and idea.is_modest)
    is_thrown_on = spot.is_lead and spot.is_top(card) and spot.can_trump_opposite(card.suit)
    has_a_scheme = is_quiet and not (is_thrown_on and plan_of(idea))
    aim = scheme(spot, card, evidence) if has_a_scheme else Remark()
    if aim and (spot.is_top(card) or is_to_a_lone_winner(spot, card)):
        return aim
    then = _next_lead(spot, idea, worse, evidence, deadline)
    return then if is_an_errand(spot, card, then) else aim or then


def _next_lead(
    spot: Spot, idea: Idea, worse: Hand, evidence: Evidence, deadline: float | None
) -> Remark:
    """After a winner of declarer's."""
    card = idea.move
    assert isinstance(card, Card)
    if idea.technique != "cash-winners" or not spot.is_declarers_lead or len(spot.hand) < 4:
        return Remark()
    planned = plan_of(idea)[1:2]
    replies = planned or spot.suit_opposite(card.suit)[-1:]
    winner = max((card, *replies), key=lambda c: (c.suit is card.suit, c.rank))
    is_settled = replies and spot.is_top(winner) and idea.is_modest
    over = [c for c in spot.suit_opposite(card.suit)[:-1] if c.rank > winner.rank]
    if over and not planned and len(spot.suit_of(card.suit)) == 1:
        return Remark()  # Whether to overtake is still open.
    leads = evidence.next_leads((card, *replies), deadline) if is_settled else []
    seat = spot.seat if winner == card else spot.partner
    if seat is not spot.seat:
        errands = (lead for lead in leads if _is_worse_here(spot, card, lead, worse, evidence))
        sound = (lead for lead in errands if not (spot.is_top(lead) and leads[1:]))
        leads = [c for c in islice(sound, 1) if evidence.needs_the_other_hand(c, deadline)]
    if len(leads) != 1:
        return Remark()
    [lead] = leads
    opposite = without(spot.view.hands[seat.partner], card, *replies)
    suits, kind = {each.suit for each in opposite}, spot.kind(lead.suit)
    text = f"Then lead a {kind}{'' if seat is spot.seat else ' from there'}"
    if lead.suit is card.suit:
        is_a_risk = spot.could_draw_trumps and spot.suit_opposite(card.suit)[1:]
        if (is_a_risk and not _unblocking(spot, card)) or not _runs_on(spot, card, *replies):
            return Remark()  # Whether to go on will depend on what they play to this trick.
        text = f"Then go on with {kind}s"
        text += _unblocking(spot, card) if seat is spot.seat else ""
    if lead.suit not in suits and spot.trumps in suits:
        who = spot.name(seat.partner)
        text += "" if spot.is_top(lead) else f", for {who} to trump"
    elif lead.suit is not card.suit:
        text += _driving_out(spot, lead) or (_toward(spot, lead) if seat is not spot.seat else "")
    return spot.says(f"{text}.", Intends((lead,) if planned else (*replies, lead)))


def _next_of(onward: Remark) -> Card | None:
    return next((f.cards[-1] for _, f in onward.facts if isinstance(f, Intends)), None)


def is_only_put_off(spot: Spot, card: Card, onward: Remark) -> bool:
    """Whether nothing is to come of a winner but a lead that this hand could make now."""
    if card.is_honour and not spot.is_top(card):
        return False  # It is led in the hope that they cover it.
    lead = _next_of(onward)
    return lead in spot.hand and lead.suit is not card.suit if lead else not onward


def is_an_errand(spot: Spot, card: Card, onward: Remark) -> bool:
    """Whether a winner is the way to the hand opposite, for a lead in another suit."""
    lead = _next_of(onward)
    return bool(lead and lead not in spot.hand and lead.suit is not card.suit)


def _is_worse_here(spot: Spot, card: Card, lead: Card, worse: Hand, evidence: Evidence) -> bool:
    """Whether a suit that is sound from the hand opposite does less well if it is led now."""
    own = spot.suit_of(lead.suit)
    if spot.is_top(lead) and lead.suit is not spot.trumps:
        return set(own) <= set(worse)
    is_worse = all(each in worse or evidence.gain(card, each) > SOUND_PLAN for each in own)
    return is_worse and bool(not own or try_in_third_seat(spot, lead.suit))


def _toward(spot: Spot, lead: Card) -> str:
    hope = None if spot.is_top(lead) else try_in_third_seat(spot, lead.suit)
    return (
        f", toward {spot.owned(hope)}"
        if hope and hope in spot.hand and hope.rank > lead.rank
        else ""
    )


def _driving_out(spot: Spot, lead: Card) -> str:
    best = our_suit(spot, lead)[0]
    above = above_it(spot, best)
    is_backed = len(above) == 1 and has_an_equal(spot, best)
    return f", to drive out their {above[0].label}" if is_backed and best.is_honour else ""


def _runs_on(spot: Spot, *played: Card) -> bool:
    return any(map(spot.is_top, without(our_suit(spot, played[0]), *played)))


def _unblocking(spot: Spot, card: Card) -> str:
    own, opposite = spot.suit_of(card.suit), spot.suit_opposite(card.suit)
    is_in_the_way = len(own) < len(opposite) and all(map(spot.is_top, (*own, opposite[0])))
    return f", to clear the way for {spot.owned(opposite[0])}" if is_in_the_way else ""


def _after_overtaking(spot: Spot, evidence: Evidence) -> Remark:
    nexts = [line[1].cards[0] for line in evidence.lines if line[1].leader is spot.seat]
    for lead in nexts if len(nexts) == len(evidence.lines) else ():
        if mostly(each.suit is lead.suit for each in nexts):
            if lead.suit is spot.trick.suit and (
                spot.partner in spot.view.hands or spot.is_top(lead)
            ):
                return Remark()  # The reason has told of the suit itself.
            kind = spot.kind(lead.suit)
            is_safe = spot.ruff_risk(lead.suit, *spot.opponents) < 0.5
            can_wait = spot.partner in spot.view.hands and spot.trumps
            if spot.is_top(lead) and is_safe and lead.suit is not spot.trumps:
                if can_wait:
                    return Remark()  # The lines take winners first whenever that costs nothing.
                return Remark(f"Then take a {kind} winner, while you can.")
            if spot.partner not in spot.view.hands:
                risk = spot.ruff_risk(lead.suit, spot.partner)
                is_a_ruff = risk and mostly(x[1].best.suit is spot.trumps for x in evidence.lines)
                return Remark(f"Then lead a {kind}{', which partner may trump' * bool(is_a_ruff)}.")
            if not spot.suit_opposite(lead.suit):
                return Remark(f"Then lead a {kind}, which {spot.name(spot.partner)} could not.")
            return Remark(f"{capital(kind)}s are better led from {spot.place(spot.seat)}.")
    return Remark()
