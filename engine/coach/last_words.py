"""What an unsound card does that the better one does not, for when no cause has been found."""

from engine.cards import Card
from engine.coach.facts import Remark, Vague
from engine.coach.spot import Spot


def what_it_does(spot: Spot, card: Card, better: Card) -> Remark:
    words = _of_a_lead(spot, card, better) if spot.is_lead else _of_a_discard(spot, card)
    return Vague(f"The {card.label} {words}." if words else "")


def _of_a_lead(spot: Spot, card: Card, better: Card) -> str:
    if card.suit is better.suit:
        is_higher = card.rank > better.rank
        return f"is spent for nothing, as the {better.label} does the job" if is_higher else ""
    if not spot.is_declarers_lead:
        return ""
    if better.suit is spot.trumps and spot.could_draw_trumps:
        if spot.can_trump_opposite(card.suit):
            return f"uses up a trump in {spot.place(spot.partner)}, before theirs are drawn"
        return "leaves their trumps undrawn"
    if card.suit is spot.trumps and spot.suit_opposite(card.suit):
        return f"uses up a trump from each hand, and {better.suit.plural} should come first"
    return ""


def _of_a_discard(spot: Spot, card: Card) -> str:
    top = spot.suit_of(card.suit)[0]
    is_a_guard = spot.is_a_discard(card) and top != card and top.is_honour and not spot.is_top(top)
    return f"leaves the {top.label} with less beside it to guard it" if is_a_guard else ""
