"""The lead that comes next, for declarer's winner that has no purpose of its own."""

from engine.cards import Card, without
from engine.coach.evidence import Evidence, plan_of
from engine.coach.facts import Intends, Remark
from engine.coach.spot import Spot
from engine.coach.technique import Idea


def and_then(spot: Spot, idea: Idea, evidence: Evidence, deadline: float | None) -> Remark:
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
    if not is_settled or not (lead := evidence.next_lead((card, *replies), deadline)):
        return Remark()
    seat = spot.seat if winner == card else spot.partner
    opposite = without(spot.view.hands[seat.partner], card, *replies)
    suits, kind = {each.suit for each in opposite}, spot.kind(lead.suit)
    text = f"Then lead a {kind}{'' if seat is spot.seat else ' from there'}"
    if lead.suit is card.suit:
        text = f"Then go on with {kind}s"
        text += _unblocking(spot, card) if seat is spot.seat else ""
    if lead.suit not in suits and spot.trumps in suits:
        who = spot.name(seat.partner)
        text += "" if spot.is_top(lead) else f", for {who} to trump"
    return spot.says(f"{text}.", Intends((lead,) if planned else (*replies, lead)))


def _unblocking(spot: Spot, card: Card) -> str:
    own, opposite = spot.suit_of(card.suit), spot.suit_opposite(card.suit)
    is_in_the_way = len(own) < len(opposite) and all(map(spot.is_top, (*own, opposite[0])))
    return f", to clear the way for {spot.owned(opposite[0])}" if is_in_the_way else ""
