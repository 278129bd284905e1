"""The rule player, and the playouts in which four of them finish a deal.

The table holds every hand, but a choice reads only the mover's own and what is public.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from engine.games.spades.counting import rule_bid
from engine.games.spades.table import (
    ABOVE,
    BEATS,
    BELOW,
    RANK,
    SIDE_SUITS,
    SPADES,
    SUITS,
    BareTable,
)


class Aim(StrEnum):
    """Each is also the name of a technique."""

    KEEP = "keep-your-nil"
    COVER = "cover-partners-nil"
    ATTACK = "attack-a-nil"
    MAKE = "make-your-bid"
    SET = "set-the-opponents"
    SHED = "avoid-bags"


KEEP, COVER, ATTACK, MAKE, SET, SHED = Aim


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def lowest(cards: int) -> int:
    return cards & -cards


class Table(BareTable):
    def play_out(self) -> list[int]:
        """Each seat's tricks."""
        while self.left:
            self.play(self.choose())
        return self.won

    def aim(self) -> Aim:
        """Nils come first, since they are worth most, unless one would cost the side's own bid."""
        seat, is_nil = self.turn, self.is_nil
        if is_nil[seat]:
            return KEEP
        if is_nil[seat ^ 2] and self._is_exposed(seat ^ 2):
            return COVER
        needed = self.needs[seat & 1]
        for other in (seat + 1 & 3, seat - 1 & 3):
            if is_nil[other] and self._is_exposed(other):
                is_on_the_hook = self.played and self.winner == other
                if 2 * needed <= self.left or (is_on_the_hook and needed != self.left):
                    return ATTACK
        if needed > 0 and self.bids[seat]:
            return MAKE
        spare = self.left - self.needs[~seat & 1]
        is_in_reach = 0 <= spare <= (1 if self.bags[seat & 1] < 7 else 0)
        return SET if is_in_reach and self.needs[~seat & 1] > 0 else SHED

    def _is_exposed(self, seat: int) -> bool:
        """Whether a nil bidder might still win this trick."""
        if not self.played or self.winner == seat:
            return True
        if not self._is_to_play(seat) or self.voids[seat] & self.led:
            return False
        return bool(self.best & self.led) and RANK[self.best] < 12

    def _is_to_play(self, seat: int) -> bool:
        return (seat - self.turn) & 3 < 4 - self.played

    def choose(self) -> int:
        legal = self.legal()
        if not legal & legal - 1:
            return legal
        return self.card_for(self.aim(), legal)

    def card_for(self, aim: Aim, legal: int) -> int:
        others = self.out ^ self.hands[self.turn]
        if aim is MAKE or aim is SET:
            return self._take(legal, others) if self.played else self._lead_to_win(legal, others)
        if aim is COVER:
            return self._cover(legal) if self.played else self._lead_to_cover(legal, others)
        if not self.played:
            return self._lead_to_lose(legal, others, aim is ATTACK)
        return self._duck(legal, others)

    def _lead_to_win(self, legal: int, others: int) -> int:
        seat, voids = self.turn, self.voids
        can_trump = [voids[s] if others & SPADES & ~voids[s] else 0 for s in range(4)]
        theirs, spades = (
            can_trump[seat + 1 & 3] | can_trump[seat - 1 & 3],
            self.hands[seat] & SPADES,
        )
        choice, most = 0, -99.0
        for suit in SUITS:
            if not (mine := legal & suit):
                continue
            top, card, out = highest(mine), lowest(mine), (others & suit).bit_count()
            above = (others & ABOVE[top]).bit_count()
            if suit == SPADES:
                is_long = 2 * mine.bit_count() > out
                card, merit = (
                    (top, 6.0 if is_long else 2.0) if not above else (card, 2 * is_long - 1)
                )
            elif suit & theirs or (out < 2 and others & SPADES):
                merit = -3.0
            elif not above:
                card, merit = top, 7.0 + out / 10 if out > 3 or not others & SPADES else 1.0
            elif suit & can_trump[seat ^ 2] and self.bids[seat ^ 2]:
                merit = 5.0
            elif (
                above == 1 and mine != top and not others & ABOVE[highest(mine ^ top)] & BELOW[top]
            ):
                card, merit = top, 4.0
            else:
                merit = (3.5 - mine.bit_count() / 2 if spades else 2.0) - 2 * (above == 1)
            if merit > most:
                choice, most = card, merit
        return choice

    def _take(self, legal: int, others: int) -> int:
        seat, best, led = self.turn, self.best, self.led
        winners, after = legal & BEATS[best], self.voids[seat + 1 & 3]
        threats = 0 if self.played == 3 else others & led & ~after
        is_ours = self.winner == seat ^ 2 and self.bids[seat ^ 2]
        if not winners or (is_ours and not (best & led and threats & ABOVE[best])):
            return self._throw_low(legal, others)
        if not legal & led:
            return lowest(winners)
        if self.played < 3 and after & led and others & SPADES & ~after:
            return lowest(winners if self.played == 2 and not is_ours else legal)
        if safe := winners & ABOVE[highest(threats)] if threats else winners:
            return lowest(safe)
        top = highest(winners)
        if self.played == 1 or (is_ours and not threats & ABOVE[best] & BELOW[top]):
            return lowest(legal)
        return top

    def _throw_low(self, legal: int, others: int) -> int:
        choice, least = lowest(legal), 99.0
        for suit in SIDE_SUITS if not legal & self.led else ():
            if mine := legal & suit:
                above, length = (others & ABOVE[highest(mine)]).bit_count(), mine.bit_count()
                cost = length + RANK[lowest(mine)] / 10 + 6 * (above == length - 1 < 2)
                if cost < least:
                    choice, least = lowest(mine), cost
        return choice

    def _lead_to_lose(self, legal: int, others: int, is_attack: bool) -> int:
        seat, choice, least = self.turn, 0, 99.0
        nil = seat + 1 & 3 if self.is_nil[seat + 1 & 3] else seat - 1 & 3
        for suit in SUITS:
            if mine := legal & suit:
                card = lowest(mine)
                below, above = (
                    (others & BELOW[card]).bit_count(),
                    (others & ABOVE[card]).bit_count(),
                )
                risk = below / (above + 0.3) - above / 50 + (0 if above else 5)
                if is_attack and self.voids[nil] & suit:
                    risk += 20
                if risk < least:
                    choice, least = card, risk
        return choice

    def _duck(self, legal: int, others: int) -> int:
        losers = legal & ~BEATS[self.best]
        if not losers:
            return highest(legal) if self.played == 3 else lowest(legal)
        if legal & self.led or losers & SPADES:
            return highest(losers if legal & self.led else losers & SPADES)
        choice, most = 0, -99.0
        for suit in SIDE_SUITS:
            if mine := losers & suit:
                top, out = highest(mine), (others & suit).bit_count()
                exposed = (others & BELOW[lowest(mine)]).bit_count()
                risk = exposed + (others & BELOW[top]).bit_count() / mine.bit_count() if out else -1
                if risk > most:
                    choice, most = top, risk
        return choice

    def _lead_to_cover(self, legal: int, others: int) -> int:
        choice, least = 0, 99.0
        for suit in SUITS:
            if mine := legal & suit:
                card = highest(mine)
                risk = (others & ABOVE[card]).bit_count() - (others & suit).bit_count() / 20
                if self.voids[self.turn ^ 2] & suit:
                    card, risk = (lowest(mine) if others & ABOVE[card] else card), -0.9
                elif suit == SPADES:
                    risk += 0.5
                if risk < least:
                    choice, least = card, risk
        return choice

    def _cover(self, legal: int) -> int:
        if not (winners := legal & BEATS[self.best]):
            return self._throw_low(legal, self.out ^ self.hands[self.turn])
        is_before_partner = self.winner != self.turn ^ 2
        return highest(winners) if is_before_partner and legal & self.led else lowest(winners)


def traced(table: Table, card: int, choose: Callable[[Table], int] = Table.choose) -> list[int]:
    """Plays the deal out after a card. Gives the tricks that every seat ends with, and then each
    trick from this one on, as its place in `search.TAKEN`."""
    table.play(card)
    taken = []
    while True:
        while table.played:
            table.play(choose(table))
        taken.append(8 * table.winner + 2 * SUITS.index(table.led) + (not table.best & table.led))
        if not table.left:
            return table.won + taken
        table.play(choose(table))


def play_each(job: dict[str, Any]) -> list[list[list[int]]]:
    """Run by the workers: each card `traced` on each layout."""
    tables = (Table(hands, **job["table"]) for hands in job["layouts"])
    return [[traced(table.copy(), card) for card in job["moves"]] for table in tables]


def bid_each(job: dict[str, Any]) -> list[list[list[int]]]:
    """For each layout and each bid: every seat's tricks, then its bid. None is a bid by rule."""
    results = []
    for hands in job["layouts"]:
        outcomes = []
        for bid in job["moves"]:
            bids = list(job["table"]["bids"])
            bids[job["seat"]] = bid
            for seat in (job["table"]["leader"] + n & 3 for n in range(4)):
                if bids[seat] is None:
                    bids[seat] = rule_bid(hands[seat], bids[seat ^ 2])
            outcomes.append(Table(hands, **job["table"] | {"bids": bids}).play_out() + bids)
        results.append(outcomes)
    return results
