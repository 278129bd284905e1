"""The last tricks of a deal, played perfectly to their score with all hands open.

Unlike the double-dummy solver it knows of nil, bags and unbroken spades, but it is far slower.
"""

from collections.abc import Mapping
from functools import partial
from math import inf, nextafter
from typing import Any

from engine.games.spades.playout import Table, traced
from engine.games.spades.table import BEATS, BELOW, SPADES, SUIT, BareTable

Won = tuple[int, ...]
"""Each seat's tricks, from North."""


def _unlike(legal: int, others: int) -> list[int]:
    """One card of each run of equals, lowest first."""
    cards, last = [], 0
    while legal:
        card = legal & -legal
        legal ^= card
        below = BELOW[card]
        if not last & below or others & below & -last:
            cards.append(card)
        last = card
    return cards


class _Search:
    def __init__(self, worths: Mapping[Won, float]) -> None:
        self.hands: list[int] = []
        self.worths = worths
        self.bounds: dict[tuple[int, int, Won, bool], tuple[float, float]] = {}

    def after(self, table: BareTable, card: int, least: float = -inf, most: float = inf) -> float:
        """What a card is worth to North and South."""
        table = table.copy()
        table.play(card)
        self.hands, won, is_broken = table.hands, tuple(table.won), table.is_broken
        if not table.played:
            return self._trick(table.turn, table.out, won, is_broken, least, most)
        trick = table.played, table.led, table.best, table.winner
        return self._turn(table.turn, table.out, won, is_broken, *trick, least, most)

    def keeping(self, worth: float, table: Table) -> int:
        """A card that holds the position to its worth: the rule player's, if that does."""
        usual, window = table.choose(), (nextafter(worth, -inf), nextafter(worth, inf))
        others = table.out ^ table.hands[table.turn] | (table.best if table.played else 0)
        *cards, last = dict.fromkeys((usual, *_unlike(table.legal(), others)))
        return next((card for card in cards if self.after(table, card, *window) == worth), last)

    def _trick(
        self, leader: int, out: int, won: Won, is_broken: bool, least: float, most: float
    ) -> float:
        if not out:
            return self.worths[won]
        low, high = self.bounds.get(key := (leader, out, won, is_broken), (-inf, inf))
        if low >= most or low == high:
            return low
        if high <= least:
            return high
        least, most = max(least, low), min(most, high)
        worth = self._turn(leader, out, won, is_broken, 0, 0, 0, 0, least, most)
        self.bounds[key] = worth if worth > least else low, worth if worth < most else high
        return worth

    def _turn(
        self,
        seat: int,
        out: int,
        won: Won,
        is_broken: bool,
        played: int,
        led: int,
        best: int,
        winner: int,
        least: float,
        most: float,
    ) -> float:
        """Alpha-beta: a worth outside `least` and `most` is only a bound."""
        hands = self.hands
        hand = hands[seat]
        legal = (hand & led if played else hand if is_broken else hand & ~SPADES) or hand
        found = inf if seat & 1 else -inf
        for card in _unlike(legal, out ^ hand | best) if legal & legal - 1 else (legal,):
            hands[seat] = hand ^ card
            suit = led or SUIT[card]
            top, ahead = (card, seat) if not played or card & BEATS[best] else (best, winner)
            broken = is_broken or bool(card & SPADES & ~suit)
            if played < 3:
                trick = played + 1, suit, top, ahead
                worth = self._turn(seat + 1 & 3, out ^ card, won, broken, *trick, least, most)
            else:
                more = (*won[:ahead], won[ahead] + 1, *won[ahead + 1 :])
                worth = self._trick(ahead, out ^ card, more, broken, least, most)
            if seat & 1:
                if worth < found:
                    found, most = worth, min(most, worth)
            elif worth > found:
                found, least = worth, max(least, worth)
            if least >= most:
                break
        hands[seat] = hand
        return found


def solve_each(job: dict[str, Any]) -> list[list[list[int]]]:
    """Run by the workers: each card `traced` on each layout, with nobody going wrong after it."""
    results = []
    for hands in job["layouts"]:
        table, search = Table(hands, **job["table"]), _Search(job["worths"])
        players = {
            card: partial(search.keeping, search.after(table, card)) for card in job["moves"]
        }
        results.append([traced(table.copy(), card, players[card]) for card in job["moves"]])
    return results
