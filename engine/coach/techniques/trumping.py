"""Why to trump, and how high, once a search has chosen to."""

from engine.cards import Card
from engine.coach.facts import Remark
from engine.coach.spot import Spot
from engine.coach.technique import Finds, technique
from engine.coach.techniques.void import exposed
from engine.words import capital


@technique("ruff")
def ruff(spot: Spot) -> Finds:
    for card in spot.winners if spot.is_void and spot.side_suits else ():
        yield card, spot.says(_why_trump(spot, card))


@technique("win-cheaply")
def with_only_trumps(spot: Spot) -> Finds:
    only = f"{capital(spot.does(spot.seat, 'have'))} only trumps left."
    for card in spot.winners if spot.is_void and not spot.side_suits else ():
        after, lower = spot.seat.left, [c for c in spot.winners if c.rank < card.rank]
        if spot.are_equals(card, spot.lowest):
            yield card, Remark(f"{only} The lowest will do.")
        elif all(spot.are_equals(card, each) for each in lower):
            yield card, Remark(f"{only} The {card.label} is just enough to beat {spot.winning}.")
        elif spot.position < 4 and spot.ruff_risk(spot.trick.suit, after):
            risk = f"{capital(spot.name(after))} may be able to beat a lower one."
            yield card, Remark(f"{only} {risk}")
        elif ways := spot.opposite_between(lower[0], card):
            keep = f"Keep the {lower[0].label} to lead to {spot.owned(ways[0])}."
            yield card, Remark(f"{only} {keep}")


def _why_trump(spot: Spot, card: Card) -> str:
    after, suit = spot.seat.left, spot.trick.suit
    who, them = spot.name(after), spot.opponents
    is_high = spot.may_beat(card, *them) != spot.may_beat(spot.winners[0], *them)
    can_overtrump = spot.position < 4 and (not is_high or spot.may_beat(spot.winners[0], after))
    risk = spot.ruff_risk(suit, after) if can_overtrump else 0
    can = "can" if risk == 1 else "may be able to"
    to_lead = f"Trump your side's winner, so that the next lead is from {spot.place(spot.seat)}."
    last = spot.suit_opposite(suit) if spot.position == 2 else ()
    if last and spot.is_top(last[0]) and spot.trick.is_beaten_by(last[0]):
        if risk and (is_high or len(last) == 1 or (risk > 0.3 and spot.is_top(last[-1]))):
            how = f"with a trump as high as the {card.label}" if is_high else "with a trump"
            return f"{capital(who)} {can} trump {spot.owned(last[0])}, so go in first {how}."
        keep = f"Trump this one, and keep {spot.owned(last[0])} for another trick."
        return keep if not (spot.is_top(last[-1]) or spot.has_only_winners) else to_lead
    if risk and spot.partner_is_winning and spot.threats(spot.trick.best):
        high = f" {capital(who)} {can} trump too, so go as high as the {card.label}."
        return f"{exposed(spot)} A trump will do better.{high if is_high else ''}"
    is_beaten = all(each.rank > card.rank for each in spot.may_hold(card.suit, after))
    is_beaten |= any(spot.chance(each, after) == 1 for each in spot.may_beat(card, after))
    if risk > 0.15 and spot.partner_is_winning and not is_beaten:
        how = "A high trump" if is_high else "Trumping first"
        return (
            f"{capital(who)} plays next and {can} trump {spot.winning}. {how} guards against that."
        )
    if risk and is_high:
        too = f"{capital(who)} {can} trump too"
        return f"A trump beats {spot.winning}. {too}, so go as high as the {card.label}."
    low = spot.winners[0]
    ways = spot.opposite_between(low, card)
    if ways and (low in spot.worse or spot.is_top(ways[0])):
        return f"Trump high, and keep the {low.label} to lead to {spot.owned(ways[0])}."
    if not spot.partner_is_winning:
        return f"Put a trump to work: the {card.label} beats {spot.winning}."
    return f"{exposed(spot)} A trump will do better." if spot.threats(spot.trick.best) else to_lead
