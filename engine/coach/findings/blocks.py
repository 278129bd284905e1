"""Long cards that never win, because a top card in the short hand stands in their way."""

from collections.abc import Iterator

from engine.cards import Card
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.tracing import traced, wins_in
from engine.coach.spot import Spot
from engine.coach.swing import Swing
from engine.search.lines import Line


def blocks(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """The long hand's top card is played before the short hand's."""
    suit = card.suit
    long, short = spot.suit_of(suit), spot.suit_opposite(suit)
    is_first = spot.is_lead or (spot.follows and spot.position == 2)
    if not (is_first and spot.is_top(card) and 1 < len(short) < len(long)) or suit is spot.trumps:
        return
    if not all(map(spot.is_top, short[:-1])) or (better.suit is suit and spot.is_top(better)):
        return

    def long_wins(line: Line) -> int:
        return sum(line[place].winner is spot.seat for place in wins_in(line, suit, spot.side))

    def find(good: Line, bad: Line) -> Iterator[Card]:
        if bad[0].best == card and long_wins(good) > long_wins(bad):
            rounds = (trick for trick in bad[1:] if trick.suit is suit)
            if (second := next(rounds, None)) and second.best in short:
                yield second.best

    for top, share in traced(swing, find)[:1]:
        words = f"it leaves {spot.owned(top)} in the way of {spot.whose(spot.seat)} long "
        yield Consequence(Loss.BLOCKED, suit, share, words + suit.plural, seat=spot.seat)
