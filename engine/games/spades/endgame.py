"""The last tricks of a deal, played perfectly to their score with all hands open.

Unlike the double-dummy solver it knows of nil, bags and unbroken spades, but it is far slower.
"""

from collections.abc import Mapping
from math import inf
from typing import Any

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
    def __init__(self, hands: list[int], worths: Mapping[Won, float]) -> None:
        self.hands, self.worths = hands, worths
        self.bounds: dict[tuple[int, int, Won, bool], tuple[float, float]] = {}

    def after(self, table: BareTable) -> float:
        """What a position is worth to North and South."""
        self.hands[:] = table.hands
        won, is_broken = tuple(table.won), table.is_broken
        if not table.played:
            return self._trick(table.turn, table.out, won, is_broken, -inf, inf)
        trick = table.played, table.led, table.best, table.winner
        return self._turn(table.turn, table.out, won, is_broken, *trick, -inf, inf)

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


def solve_each(job: dict[str, Any]) -> list[list[float]]:
    """Run by the workers. For each layout and card: the worth to North and South of its ending."""
    results = []
    for hands in job["layouts"]:
        table, search, worths = BareTable(hands, **job["table"]), _Search([], job["worths"]), []
        for card in job["moves"]:
            after = table.copy()
            after.play(card)
            worths.append(search.after(after))
        results.append(worths)
    return results
