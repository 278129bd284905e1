"""A way into a hand that is used up while there are still tricks to be taken there."""

from collections.abc import Iterator
from itertools import takewhile

from engine.cards import SUITS, Card, Suit, in_suit
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.stranding import ways_in
from engine.coach.findings.tracing import card_of, traced, wins_more
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing
from engine.search.lines import Line
from engine.seats import Seat
from engine.tricks import Trick


def ways_spent(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    # Against trumps, a defender's winner is lost because declarer runs out of its suit.
    if spot.trumps and spot.partner not in spot.view.hands:
        return
    if spot.partner not in spot.view.hands and spot.follows and card not in spot.winners:
        return  # That a defender's card is wasted under a higher one is plainer.
    seats = [seat for seat in spot.side.seats if seat in spot.view.hands]

    def find(good: Line, bad: Line) -> Iterator[tuple[Seat, Suit]]:
        for suit in (each for each in SUITS if each not in (card.suit, spot.trumps)):
            for seat in seats if wins_more(good, bad, suit, spot.side) else ():
                way = _is_ready(spot, seat, suit) and _last_way_in(good, seat, suit)
                is_spent = way and way.best.suit is card.suit and _is_spent(spot, way, bad[0])
                if is_spent and not ways_in(spot, seat, bad[0]) and _is_left_out(bad, seat, suit):
                    yield seat, suit

    for (seat, suit), share in traced(swing, find):
        # A trump that could have won a trick by itself is missed for that, unless more go.
        if card.suit is spot.trumps and swing.won(card.suit) >= MOST and not swing.loses_several:
            continue
        way = f"a way to get to {spot.place(seat)}" if seats[1:] else "your way to get the lead"
        does = "is" if spot.is_a_discard(card) else "uses up"
        words = f"it {does} {way}, which is needed for the {suit.plural}"
        yield Consequence(Loss.WAY_SPENT, suit, share, words, seat=seat)


def _is_ready(spot: Spot, seat: Seat, suit: Suit) -> bool:
    """Whether there is a winner in the suit. One still to be set up is seldom the point."""
    return any(map(spot.is_top, in_suit(spot.view.hands[seat], suit)))


def _last_way_in(line: Line, seat: Seat, suit: Suit) -> Trick | None:
    """The trick that puts a seat on lead, for the last of its winners in a suit."""
    for place in reversed(range(len(line))):
        run = takewhile(lambda trick: trick.winner is seat, line[place:])
        if line[place].leader is not seat and any(t.leader is seat and t.suit is suit for t in run):
            return line[place]
    return None


def _is_spent(spot: Spot, way: Trick, instead: Trick) -> bool:
    """Whether its winner goes to the other trick, or else the last card that could lead to it."""
    if way.best in instead.cards:
        return True
    leads = (c for c in spot.view.hands.get(way.leader, ()) if c.suit is way.best.suit)
    lower = [card for card in leads if card.rank < way.best.rank]
    return way.leader.side is spot.side and bool(lower) and set(lower) <= set(instead.cards)


def _is_left_out(line: Line, seat: Seat, suit: Suit) -> bool:
    """Whether a hand throws one of the suit, after it was last on lead."""
    since = max(place for place, trick in enumerate(line) if not place or trick.leader is seat)
    return any(card_of(trick, seat).suit is suit is not trick.suit for trick in line[since + 1 :])
