"""A difference between two cards, with all its words, and the test that playouts hold it to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.coach.facts import BeatenOnlyBy, Length, Remark
from engine.games.spades.search import Line
from engine.games.spades.spot import SpadesSpot
from engine.seats import Seat
from engine.words import capital, cards_text, spelled

Measure = Callable[[Line], float]
UNSAID = Remark()


@dataclass(frozen=True)
class Point:
    """The sentences read well both before a card is played and after."""

    question: str
    """The first step of a hint, which names no card of the hand."""
    does: Remark = UNSAID
    """What the better card does."""
    fault: Remark = UNSAID
    """What is wrong with the other."""
    claim: Measure | None = None
    """What the better card must bring more of. With none, the words only describe the cards."""


Points = Iterator[Point]


def takes(*seats: Seat) -> Measure:
    """Whether one of these seats wins the trick in progress."""
    return lambda line: line[0].winner in seats


def wins(spot: SpadesSpot, seat: Seat, suit: Suit | None = None, start: int = 0) -> Measure:
    """A seat's tricks with one suit, or any. Of a nil bidder's, only the first matters."""
    most = 1 if seat in spot.live_nils else None

    def measure(line: Line) -> float:
        places = [place for place, taken in enumerate(line) if taken.winner is seat][:most]
        return sum(place >= start and suit in (None, line[place].suit) for place in places)

    return measure


def wins_later(spot: SpadesSpot, seat: Seat, suit: Suit | None = None) -> Measure:
    return wins(spot, seat, suit, 1)


def side_wins(spot: SpadesSpot, suit: Suit | None = None) -> Measure:
    return lambda line: sum(t.winner.side is spot.side and suit in (None, t.suit) for t in line)


def ruffs(*seats: Seat, led: Suit | None = None, tricks: int | None = None) -> Measure:
    """How often these seats win by trumping, in the next so many tricks or in all."""
    return lambda line: sum(
        taken.is_trumped and taken.winner in seats and led in (None, taken.led)
        for taken in line[:tricks]
    )


def fewer(measure: Measure) -> Measure:
    return lambda line: -measure(line)


def is_higher(card: Card, other: Card) -> bool:
    return card.suit is other.suit and card.rank > other.rank


def beaten_by(spot: SpadesSpot, card: Card, start: str = "", end: str = "") -> Remark:
    """How high a card stands in its suit. `start` names the card, if it is given."""
    above, hidden, kind = spot.above(card), spot.hidden(card.suit), card.suit.singular
    it = "it" if start else f"the {card.label}"
    if not hidden:
        text = f"nobody else has a {kind}"
    elif not above:
        text = f"{it} beats every hidden {kind}"
    elif above == hidden:
        text = f"every hidden {kind} beats {it}"
    elif len(above) <= 2 and spot.height(card) > 0.5:
        text = f"of the hidden {kind}s, only the {cards_text(above)} can beat {it}"
    else:
        text = f"{spelled(len(above))} of the {spelled(len(hidden))} hidden {kind}s can beat {it}"
    others = spot.seat.clockwise()[1:]
    facts = BeatenOnlyBy(card, others, above), Length(others, card.suit, len(hidden))
    return spot.says(capital(f"{start}{text}{end}."), *facts)


def lacks(spot: SpadesSpot, seat: Seat, suit: Suit, end: str) -> Remark:
    text = f"{capital(spot.does(seat, 'have'))} no {suit.plural}{end}."
    return spot.says(text, Length((seat,), suit, 0))


def leaves(spot: SpadesSpot, card: Card) -> str:
    """Of the lead, which a card that cannot win is sure to give up."""
    return "leaves" if spot.loses(card) else "may leave"
