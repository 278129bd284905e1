"""Winners that are never taken, because the lead does not get to their hand."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import SUITS, Card, Suit, in_suit, sort, without
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.search.lines import Line
from engine.seats import Seat
from engine.tricks import Trick


class Stranded(NamedTuple):
    seat: Seat
    suit: Suit
    strength: float
    is_ready: bool
    """Whether it is a top card that is lost, and not those that are still to be set up."""


def stranded(spot: Spot, swing: Swing, card: Card) -> Iterator[Stranded]:
    # Against trumps, a defender's winner is lost because declarer runs out of its suit.
    if spot.trumps and spot.partner not in spot.view.hands:
        return
    for seat in (each for each in spot.side.seats if each in spot.view.hands):
        for suit in (each for each in SUITS if each is not spot.trumps):
            yield from _stranded_in(spot, swing, card, seat, suit)


def _stranded_in(
    spot: Spot, swing: Swing, card: Card, seat: Seat, suit: Suit
) -> Iterator[Stranded]:
    held = in_suit(spot.view.hands[seat], suit)
    strength = min(swing.won(suit), swing.won_by(seat, suit)) if held else 0
    is_linked = not spot.is_a_discard(card) or card.suit is suit or _is_a_link(spot, card)
    if strength < MOST or not is_linked or held[0] == card:
        return
    others = without(spot.view.hands.get(seat.partner, ()), *swing.bad[0][0].cards)
    if others and all(map(spot.is_top, others)):
        return  # The other hand has nothing to lose, and needs no more winners.
    is_shut = mostly(not ways_in(spot, seat, line[0]) for line in swing.bad)
    if not (is_shut and mostly(_is_cut_off(line, seat, suit) for line in swing.bad)):
        return
    is_ready = spot.is_top(held[0]) and swing.wins(held[0]) > 0
    # A defender cannot tell that small cards will come good.
    if is_ready or (spot.partner in spot.view.hands and _will_come_good(spot, seat, suit)):
        yield Stranded(seat, suit, strength, is_ready)


def _will_come_good(spot: Spot, seat: Seat, suit: Suit) -> bool:
    """Whether a long suit is seen to need little setting up, and a way in from outside."""
    long, short = (in_suit(spot.view.hands[each], suit) for each in (seat, seat.partner))
    theirs, best = spot.may_hold(suit, *spot.opponents), sort((*long, *short))
    is_near = len(best) > 2 and len(spot.may_beat(best[2], *spot.opponents)) < 2
    return is_near and len(short) < len(long) and len(short) <= len(theirs)


def ways_in(spot: Spot, seat: Seat, after: Trick) -> int:
    """Once a trick is played: the seat's top cards that can be led to, and its trumps."""
    own = without(spot.view.hands[seat], *after.cards)
    opposite = without(spot.view.hands.get(seat.partner, ()), *after.cards)
    ways = 0
    for suit in SUITS:
        held, leads = in_suit(own, suit), in_suit(opposite, suit)
        tops = [c for c in held if not without(spot.may_beat(c, *spot.opponents), *after.cards)]
        ways += min(len(tops), sum(lead.rank < tops[0].rank for lead in leads)) if tops else 0
        if suit is not spot.trumps and len(held) < len(leads) and len(held) < 2:
            ways += bool(in_suit(own, spot.trumps))
    return ways + (len(in_suit(own, spot.trumps)) > 2)


def _is_a_link(spot: Spot, card: Card) -> bool:
    return any(each.rank > card.rank for each in spot.suit_opposite(card.suit))


def _is_cut_off(line: Line, seat: Seat, suit: Suit) -> bool:
    """Whether the seat throws away a winner, never having been on lead since it became one."""
    for number, trick in enumerate(line):
        card = dict(trick.plays)[seat]
        if number and card.suit is suit is not trick.suit:
            higher = [
                place
                for place, each in enumerate(line)
                for holder, other in each.plays
                if holder.side is not seat.side and other.suit is suit and other.rank > card.rank
            ]
            since = max(higher, default=0)
            leaders = {each.leader for each in line[since + 1 : number + 1]}
            # If they keep the lead from the moment that it is set up, the cause is their speed.
            if since < number and seat not in leaders and (not since or seat.partner in leaders):
                return True
    return False


def words_for(spot: Spot, found: Stranded, card: Card) -> str:
    """To follow "After that,", where `card` has been played."""
    top, *rest = held = in_suit(spot.view.hands[found.seat], found.suit)
    what = f"the {top.label}" if found.is_ready else f"any {found.suit.plural} that come good"
    if rest and all(map(spot.is_top, held)):
        what = f"the {found.suit.singular} winners"
    if spot.partner not in spot.view.hands:
        return f"you may never get back in to take {what}"
    is_reached_now = spot.is_lead and card.suit is found.suit and found.seat is spot.partner
    if is_reached_now and spot.is_top(top) and top.rank > card.rank:
        what = f"the rest of the {found.suit.plural}"
    if spot.is_lead and card.suit is found.suit and found.seat is spot.seat and spot.is_top(card):
        what = f"the other {found.suit.plural}"
    back = "back " if found.seat is spot.seat or is_reached_now else ""
    return f"you may never get {back}to {spot.place(found.seat)} to take {what}"
