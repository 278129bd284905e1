"""What becomes of one of our high cards, in the lines where it fails to win."""

from collections.abc import Sequence

from engine.cards import Card, in_suit, without
from engine.coach.spot import Spot
from engine.coach.swing import mostly, trick_with
from engine.search.lines import Line
from engine.seats import Seat

CUT_OFF = "you may never get"


def fate_of(spot: Spot, card: Card, lines: list[Line]) -> str:
    """What mostly becomes of a card, in lines where it fails to win."""
    it, holder = spot.owned(card), spot.view.holder(card)
    assert holder
    # A hand that wins this trick could take its winner next, so the fault must lie elsewhere.
    if spot.is_top(card) and mostly(line[0].winner is holder for line in lines):
        return ""
    if spot.is_top(card) and mostly(is_trumped(spot, line, card) for line in lines):
        if mostly(_is_thrown_first(spot, line, card) for line in lines):
            return f"they may throw a {card.suit.singular} away, and then trump {it}"
        return f"{it} may be trumped later"
    if spot.is_top(card) and mostly(trick_with(x, card).suit is not card.suit for x in lines):
        is_cut_off = mostly(all(t.winner is not holder for t in line[1:]) for line in lines)
        is_cut_off = is_cut_off and spot.partner in spot.view.hands
        if (
            spot.follows
            and spot.suit_of(card.suit) != spot.legal
            and not any(map(spot.is_top, spot.winners))
        ):
            return ""
        if is_cut_off and has_a_way_in(spot, holder, lines):
            if mostly(trick_with(line, card).winner.side is spot.side for line in lines):
                return ""
        elif is_cut_off and holder is not spot.seat and not has_a_way_in(spot, holder):
            return ""
        elif is_cut_off:
            back = "back " if holder is spot.seat else ""
            return f"{CUT_OFF} {back}to {spot.place(holder)} to take the {card.label}"
        return f"you may have no chance to take {it}"
    for higher in spot.may_beat(card, *spot.opponents):
        if mostly(trick_with(line, card).best == higher for line in lines):
            return f"{it} may be caught by their {higher.label}"
    return ""


def is_trumped(spot: Spot, line: Line, card: Card) -> bool:
    trick = trick_with(line, card)
    is_over = trick.best.suit is not trick.suit and trick.winner.side is not spot.side
    return is_over and card.suit is trick.suit


def has_a_way_in(spot: Spot, seat: Seat, lines: Sequence[Line] = ()) -> bool:
    """Whether a winner there can be led to: now, or given lines, after their first trick."""
    gone = lines[0][0].cards if lines else ()
    own, opposite = (without(spot.view.hands[s], *gone) for s in (seat, seat.partner))
    return any(
        not without(spot.may_beat(card, *spot.opponents), *gone)
        for card in own
        if any(each.rank < card.rank for each in in_suit(opposite, card.suit))
    )


def _is_thrown_first(spot: Spot, line: Line, card: Card) -> bool:
    """Whether the hand that trumps a card has thrown away one of its suit before."""
    trumped = trick_with(line, card)
    earlier = (t for t in line[: line.index(trumped)] if t.suit is not card.suit)
    return any(dict(trick.plays)[trumped.winner].suit is card.suit for trick in earlier)
