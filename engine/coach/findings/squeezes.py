"""A trick that comes only because a defender has too few cards left to guard a suit."""

from collections.abc import Iterator

from engine.cards import Card, Suit
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.tracing import card_of, traced, wins_in, wins_more
from engine.coach.spot import Spot
from engine.coach.swing import Swing
from engine.search.bits import cards_of, mask, suit_mask
from engine.search.lines import Line
from engine.search.one_suit import share_of
from engine.seats import SEATS, Side


def _is_squeezed_out(line: Line, suit: Suit, side: Side) -> bool:
    """Whether a side runs a suit that the other could have stopped, but for a discard."""
    rounds = [trick for trick in line if trick.suit is suit]
    before = line[: line.index(rounds[-1]) + 1]
    if any(trick.winner.side is not side for trick in before):
        return False
    if len(wins_in(line, suit, side)) < len(rounds):
        return False
    layout = {seat: mask(card_of(trick, seat) for trick in line) for seat in SEATS}
    for seat in side.other.seats:
        held = cards_of(layout[seat] & suit_mask(suit))
        is_thrown = any(card_of(t, seat) in held and t.suit is not suit for t in before)
        could_stop = len(held) >= len(rounds) and any(held[0].rank > t.best.rank for t in rounds)
        if is_thrown and could_stop and share_of(layout, suit, side.seats).theirs:
            return True
    return False


def squeezes(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    if not spot.is_declarers_lead or card.suit is spot.trumps or swing.loses_the_lead:
        return

    def find(good: Line, bad: Line) -> Iterator[bool]:
        if wins_more(good, bad, card.suit, spot.side):
            yield _is_squeezed_out(good, card.suit, spot.side)

    for share in (share for is_so, share in traced(swing, find) if is_so):
        words = "it is better left until you have taken your other winners. Each one makes them "
        words += "throw a card, and a defender may have to give up a guard"
        yield Consequence(Loss.SQUEEZE, card.suit, share, words)
