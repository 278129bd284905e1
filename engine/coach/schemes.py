"""What a lead is working toward, when the gain comes some tricks later and in another suit."""

from collections.abc import Iterator
from itertools import takewhile

from engine.cards import SUITS, Card, Suit, in_suit
from engine.coach.evidence import Evidence
from engine.coach.facts import Remark
from engine.coach.findings.ruffs import is_worth_trumping
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.search.lines import Line
from engine.seats import Seat

LATE = 6
"""With no more tricks left than this, the winners can simply be counted."""


def scheme(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """For declarer in trumps: a deed that the better lines get done, and a worse lead's do not."""
    is_a_start = spot.record.tricks_left > LATE and not spot.carries_on(card.suit)
    if not (spot.is_declarers_lead and spot.trumps and is_a_start):
        return Remark()
    for swing in (each for rival, each in evidence.swings.items() if rival.suit is not card.suit):
        for aim in (*_discards(spot, swing), *_ruffs(spot, swing)):
            return Remark(f"The aim is to {aim}.")
    return Remark()


def _side_suits(spot: Spot) -> list[Suit]:
    return [suit for suit in SUITS if suit is not spot.trumps]


def _throws(spot: Spot, line: Line, seat: Seat, thrown: Suit, on: Suit) -> bool:
    """Before the side gives up the lead."""
    ours = takewhile(lambda trick: trick.leader.side is spot.side, line)
    return any(
        trick.suit is on and trick.leader is seat.partner and trick.cards[2].suit is thrown
        for trick in ours
        if spot.is_top(trick.cards[0])
    )


def _discards(spot: Spot, swing: Swing) -> Iterator[str]:
    for thrown in (suit for suit in _side_suits(spot) if swing.saved(suit) >= MOST):
        for seat in spot.side.seats:
            held = in_suit(spot.view.hands[seat], thrown)
            for on in _side_suits(spot) if 0 < len(held) < 5 and not spot.is_top(held[-1]) else ():
                if on is not thrown and mostly(
                    _throws(spot, line, seat, thrown, on) for line in swing.good
                ):
                    loser = f"a losing {thrown.singular} from {spot.place(seat)}"
                    yield f"throw {loser} on a {on.singular} winner"


def _trumps_in(line: Line, seat: Seat, suit: Suit) -> bool:
    """On its partner's lead."""
    return any(
        trick.winner is seat and trick.leader is seat.partner
        for trick in line
        if trick.suit is suit is not trick.best.suit
    )


def _ruffs(spot: Spot, swing: Swing) -> Iterator[str]:
    assert spot.trumps
    if min(swing.won(spot.trumps), swing.ruffs(None, *spot.side.seats)) < MOST:
        return
    ruffed = {
        seat: suit
        for seat in spot.side.seats
        for suit in _side_suits(spot)
        if is_worth_trumping(spot, seat, suit)
        if mostly(_trumps_in(line, seat, suit) for line in swing.good)
    }
    trumps = {seat: len(in_suit(spot.view.hands[seat], spot.trumps)) for seat in spot.side.seats}
    if len(ruffed) == 2:
        each = (f"{suit.plural} in {spot.place(seat)}" for seat, suit in ruffed.items())
        yield f"make your trumps one at a time, trumping {' and '.join(each)}"
    for seat, suit in ruffed.items():
        if trumps[seat] <= trumps[seat.partner] and swing.ruffs(suit, seat) >= MOST:
            yield f"trump a {suit.singular} in {spot.place(seat)}"
