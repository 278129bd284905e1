"""Whether an unsound card loses by who leads next, or by the cards that it uses up.

After its trick the lead is moved, and nothing else. If that wins the lost trick back, the fault is
one of timing, and the leads that win it back show what was left undone.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Self

from engine.cards import SUITS, Card, Hand, Suit, in_suit
from engine.coach.swing import MOST, Swing, mostly
from engine.search.bits import BIT, suit_mask
from engine.search.lines import Line
from engine.search.next_leads import NextLeads, next_leads
from engine.seats import Seat, Side


class Tempo:
    def __init__(self, seat: Seat, lines: Sequence[Line], moved: Sequence[NextLeads]) -> None:
        self._seat, self._moved = seat, moved
        self._winners = [line[0].winner for line in lines]

    @classmethod
    def of(cls, seat: Seat, lines: Sequence[Line], deadline: float | None) -> Self | None:
        """For the lines after that seat's unsound card. None if the answers come too late."""
        asked = [(line, [*dict.fromkeys((*seat.side.seats, line[0].winner))], 1) for line in lines]
        moved = next_leads(seat.side, asked, deadline)
        return cls(seat, lines, moved) if moved else None

    @property
    def is_lost(self) -> bool:
        """Whether the other side wins the trick."""
        return mostly(winner.side is not self._seat.side for winner in self._winners)

    def is_won_by(self, seat: Seat) -> bool:
        return mostly(winner is seat for winner in self._winners)

    def mends(self, suit: Suit | None = None, seat: Seat | None = None) -> bool:
        """Whether a lead wins the trick back: any by either hand, unless these say which."""

        def leads(each: NextLeads) -> Hand:
            seats = (seat,) if seat else self._seat.side.seats
            cards = tuple(card for leader in seats for card in each.leads[leader])
            return in_suit(cards, suit) if suit else cards

        return mostly(map(leads, self._moved))

    @property
    def threat(self) -> Suit | None:
        """The one suit that they must lead next, to make the card cost a trick."""

        def is_the_one(suit: Suit, winner: Seat, each: NextLeads) -> bool:
            has_a_choice = each.layout[winner] & ~suit_mask(suit)
            needed = {card.suit for card in each.leads[winner]}
            return winner.side is not self._seat.side and bool(has_a_choice) and needed == {suit}

        for suit in SUITS:
            lines = list(zip(self._winners, self._moved, strict=True))
            is_enough = mostly(in_suit(each.leads[winner], suit) for winner, each in lines)
            if is_enough and 2 * sum(is_the_one(suit, *each) for each in lines) >= len(lines):
                return suit
        return None


def is_bad_later(seat: Seat, card: Card, swing: Swing, deadline: float | None) -> bool:
    """Whether a lead still costs a trick once the better lines are done with their first suit.

    If so, its fault is not that it comes too soon.
    """

    def from_the_last_round(line: Line) -> Line:
        ours = takewhile(lambda trick: trick.leader.side is seat.side, line)
        # With none of theirs left, a line goes on with trumps only because that costs nothing.
        rounds = [
            place
            for place, trick in enumerate(ours)
            if trick.suit is line[0].suit
            if trick.suit is not trick.trumps or in_suit(trick.cards[1::2], trick.suit)
        ]
        return line[max(rounds, default=0) :]

    def is_bad(each: NextLeads) -> bool:
        return (
            bool(each.layout[seat] & BIT[card] and each.leads[seat])
            and card not in each.leads[seat]
        )

    rests = [rest for rest in map(from_the_last_round, swing.good) if rest[2:]]
    later = next_leads(seat.side, [(rest, [seat], 0) for rest in rests], deadline)
    return sum(map(is_bad, later)) > MOST * len(swing.good)


def does_as_well_from(
    seat: Seat, suit: Suit, lines: Sequence[Line], deadline: float | None
) -> bool:
    """After a crossing: whether the suit would always do as well if that seat led it."""
    moved = next_leads(seat.side, [(line, [seat], 0) for line in lines], deadline)
    return bool(moved) and all(in_suit(each.leads[seat], suit) for each in moved)


def _has_no_good_lead(side: Side, swing: Swing, deadline: float | None) -> bool:
    """After the worse card: whether the seat that the better one puts on lead misses its aim."""
    pairs = zip(swing.good, swing.bad, strict=True)
    moved = next_leads(side, [(bad, [good[0].winner], 1) for good, bad in pairs], deadline)
    return mostly(not any(each.leads.values()) for each in moved)


def is_either_hand_as_bad(side: Side, swing: Swing, deadline: float | None) -> bool:
    """The two cards leave the lead in different hands, but to move it wins nothing back."""
    winners = (
        (good[0].winner, bad[0].winner) for good, bad in zip(swing.good, swing.bad, strict=True)
    )
    are_across = mostly(good.side is side and good is bad.partner for good, bad in winners)
    return are_across and _has_no_good_lead(side, swing, deadline)


def is_a_throw_in(seat: Seat, swing: Swing, deadline: float | None) -> bool:
    """Whether the better card gains by losing the trick, as to lead again would cost one."""
    if any(line[0].winner.side is seat.side for line in swing.good):
        return False
    asked = [(good, [seat], 0) for good in swing.good]
    return mostly(not any(each.leads.values()) for each in next_leads(seat.side, asked, deadline))


def is_lead_a_burden(seat: Seat, swing: Swing, deadline: float | None) -> bool:
    """Whether a card that wins the trick loses only because its side must then lead."""
    pairs = list(zip(swing.good, swing.bad, strict=True))
    if not all(bad[0].winner.side is seat.side is not good[0].winner.side for good, bad in pairs):
        return False
    return _has_no_good_lead(seat.side, swing, deadline)
