"""The rules of play once more, quick enough for thousands of playouts. Tests hold the two together.

Hands and cards are bits (see `search/bits.py`), and seats are 0 to 3 from North.
"""

from collections.abc import Sequence
from copy import copy
from typing import Self

SPADES, *SIDE_SUITS = SUITS = [0x7FFC << shift for shift in (0, 16, 32, 48)]
SUIT = {1 << n: suit for suit in SUITS for n in range(64) if suit >> n & 1}
RANK = {card: (card.bit_length() - 1) % 16 for card in SUIT}
ABOVE = {card: suit & -(card << 1) for card, suit in SUIT.items()}
BELOW = {card: suit & (card - 1) for card, suit in SUIT.items()}
BEATS = {card: ABOVE[card] | (0 if card & SPADES else SPADES) for card in SUIT}


class BareTable:
    def __init__(
        self,
        hands: Sequence[int],
        bids: Sequence[int],
        won: Sequence[int],
        voids: Sequence[int],
        bags: Sequence[int],
        is_broken: bool,
        leader: int,
        trick: Sequence[int],
        out: int,
    ) -> None:
        """`out` is every card not yet played, and `hands` may leave hidden ones empty."""
        self.hands, self.bids, self.won, self.voids = list(hands), bids, list(won), list(voids)
        self.bags, self.is_broken, self.turn, self.out = bags, is_broken, leader, out | sum(trick)
        self.left = self.out.bit_count() // 4
        self.needs = [
            sum(bids[seat] - won[seat] for seat in (side, side + 2) if bids[seat])
            for side in (0, 1)
        ]
        self.is_nil = [not bids[seat] and not won[seat] for seat in range(4)]
        self.played = self.led = self.best = self.winner = 0
        for card in trick:
            self.hands[self.turn] |= card
            self.play(card)

    def copy(self) -> Self:
        other = copy(self)
        other.hands, other.won, other.voids = self.hands[:], self.won[:], self.voids[:]
        other.needs, other.is_nil = self.needs[:], self.is_nil[:]
        return other

    def legal(self) -> int:
        hand = self.hands[self.turn]
        if self.played:
            return hand & self.led or hand
        return hand if self.is_broken else hand & ~SPADES or hand

    def play(self, card: int) -> None:
        seat = self.turn
        self.hands[seat] ^= card
        self.out ^= card
        if not self.played:
            self.led, self.best, self.winner = SUIT[card], card, seat
            if card & SPADES and not self.is_broken:
                self.voids[seat] |= sum(SIDE_SUITS)
        else:
            if not card & self.led:
                self.voids[seat] |= self.led
                self.is_broken = self.is_broken or bool(card & SPADES)
            if card & BEATS[self.best]:
                self.best, self.winner = card, seat
        if self.played < 3:
            self.played += 1
            self.turn = seat + 1 & 3
            return
        self.turn = winner = self.winner
        self.played, self.left = 0, self.left - 1
        self.won[winner] += 1
        self.is_nil[winner] = False
        if self.bids[winner]:
            self.needs[winner & 1] -= 1
