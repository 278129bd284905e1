"""The work that a card does in the better lines, and cannot do if it is spent now."""

from engine.cards import Card, Suit, without
from engine.coach.facts import Remark
from engine.coach.findings.stranding import ways_in
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly, trick_with
from engine.tricks import Trick


def spent_too_soon(
    spot: Spot, card: Card, better: Card, swing: Swing, is_lost: bool = False
) -> Remark:
    """The card itself, or the one opposite that goes to the same trick, unless that `is_lost`."""
    if is_lost:
        return Remark()
    opposite = (
        spot.suit_opposite(card.suit) if card.suit is not better.suit and spot.is_lead else ()
    )
    # Unless it is alone, it is the line's own choice to play a top card from there.
    opposite = opposite if len(opposite) <= (2 if card.suit is spot.trumps else 1) else ()
    others = [c for c in opposite if mostly(c in line[0].cards for line in swing.bad)]
    for each in sorted((card, *others), key=lambda c: len(_holding(spot, c))):
        if use := _for_trumping(spot, each, swing):
            return _needed(spot, card, each, use)
    for each in (card, *others):
        if use := _as_a_top_card(spot, each, better, swing):
            return _needed(spot, card, each, use)
    return Remark()


def as_a_link(spot: Spot, card: Card, better: Card, swing: Swing) -> Remark:
    """A small card that is thrown, and would have gone with a winner in the hand opposite."""
    holding, suit = spot.suit_of(card.suit), card.suit
    if not all(map(spot.is_a_discard, (card, better))) or card.is_honour or card != holding[-1]:
        return Remark()
    tricks = (trick_with(line, card) for line in swing.good)
    is_a_way = mostly(t.suit is suit and t.winner is spot.partner for t in tricks)
    if not (is_a_way and min(swing.won(suit), swing.won_by(spot.partner, suit)) >= MOST):
        return Remark()
    if holding[1:] and not spot.is_top(holding[0]) and spot.partner in spot.view.hands:
        return Remark()
    return Remark(f"The {card.label} is needed to reach {spot.whose(spot.partner)} {suit.plural}.")


def _needed(spot: Spot, card: Card, spent: Card, use: str) -> Remark:
    if spent == card:
        return Remark(f"The {card.label} is needed later, {use}.")
    return Remark(f"The {card.label} uses up {spot.owned(spent)}, which is needed later, {use}.")


def _holding(spot: Spot, card: Card) -> tuple[Card, ...]:
    return (spot.suit_of if card in spot.hand else spot.suit_opposite)(card.suit)


def _wins(spot: Spot, card: Card, swing: Swing) -> list[Trick | None]:
    """In each better line, the later trick that it wins on another hand's lead."""
    tricks = (trick_with(line, card) for line in swing.good)
    return [
        t if t.best == card and t.leader is not spot.view.holder(card) else None for t in tricks
    ]


def _for_trumping(spot: Spot, card: Card, swing: Swing) -> str:
    suits: list[Suit | None] = [
        trick.suit if trick and trick.suit is not card.suit else None
        for trick in _wins(spot, card, swing)
    ]
    # With trumps to spare, or a lower one beside it, another could do the work.
    holding = _holding(spot, card)
    if not mostly(suits) or len(holding) > 2 or card != holding[-1]:
        return ""
    first, *others = set(filter(None, suits))
    return "for trumping" if others else f"to trump a {first.singular}"


def _as_a_top_card(spot: Spot, card: Card, better: Card, swing: Swing) -> str:
    tricks = [t if t and t.suit is card.suit else None for t in _wins(spot, card, swing)]
    # With another top card beside it, either could do the work.
    if not mostly(tricks) or [c for c in _holding(spot, card) if spot.is_top(c)] != [card]:
        return ""
    ours = (*spot.suit_of(card.suit), *spot.suit_opposite(card.suit))
    theirs = spot.may_hold(card.suit, *spot.opponents)
    if len(theirs) == 1 and spot.is_lead:
        return ""  # It would capture their last card now.
    for honour in () if any(map(spot.is_top, without(ours, card))) else theirs[:1]:
        is_a_gain = any(spot.may_beat(each, *spot.opponents) == (honour,) for each in ours)
        if is_a_gain and mostly(trick and honour in trick.cards for trick in tricks):
            return f"to capture their {honour.label}"
    if spot.partner not in spot.view.hands:
        has_a_suit = spot.is_lead and not spot.trumps and len(spot.suit_of(better.suit)) > 3
        return "as a way to get the lead" if has_a_suit else ""
    if mostly(trick and trick.leader in spot.opponents for trick in tricks):
        is_stopped = card.suit is spot.trumps or any(map(spot.is_top, without(ours, card)))
        return "" if is_stopped else f"to stop their {card.suit.plural}"
    holder = spot.view.holder(card)
    assert holder
    if spot.is_lead and len(spot.suit_opposite(card.suit)) > len(spot.suit_of(card.suit)) > 1:
        return ""  # It is the suit's own order of play that is at stake.
    later = (t.best for line in swing.good for t in line[1:] if t.leader is t.winner is holder)
    if spot.is_lead and holder is spot.seat and all(map(spot.is_top, later)):
        return ""  # This hand has the lead, and could take its winners now.
    has_other_ways = mostly(ways_in(spot, holder, line[0]) for line in swing.bad)
    return "" if has_other_ways else f"as a way to get to {spot.place(holder)}"
