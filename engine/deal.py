"""A deal is a set-up plus a list of moves. It alone holds all four hands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic

from engine.cards import Hand, sort
from engine.errors import BadInput
from engine.match import Score
from engine.moves import Move
from engine.objections import Objection
from engine.record import Record
from engine.rules import Piles, Rules, Terms
from engine.seats import SEATS, Seat
from engine.view import View


class IllegalMove(BadInput):
    def __init__(self, move: Move, number: int, objection: Objection) -> None:
        super().__init__(f"move {number} ({move.label}) is against the rules")
        self.objection = objection


@dataclass(frozen=True)
class Deal(Generic[Terms]):
    dealt: Mapping[Seat, Hand]
    start: Record[Terms]
    record: Record[Terms]

    @classmethod
    def set_up(
        cls,
        rules: Rules[Terms],
        piles: Piles,
        dealer: Seat,
        terms: Terms,
        score: Score | None = None,
    ) -> Deal[Terms]:
        """The four hands may be of any equal length."""
        dealt = {seat: sort(piles.get(seat, ())) for seat in SEATS}
        if len({len(hand) for hand in dealt.values()}) != 1 or not dealt[dealer]:
            sizes = ", ".join(f"{seat.label} {len(hand)}" for seat, hand in dealt.items())
            raise BadInput(f"all four hands need the same number of cards, but have: {sizes}")
        pack = sort(card for hand in dealt.values() for card in hand)
        card, copies = Counter(pack).most_common(1)[0]
        if copies > 1:
            raise BadInput(f"the {card.label} is dealt more than once")
        record = Record(rules, dealer, terms, score or Score(), pack)
        return cls(dealt, record, record)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.record.moves

    def hand(self, seat: Seat) -> Hand:
        played = self.record.played
        return tuple(card for card in self.dealt[seat] if card not in played)

    def view(self, seat: Seat) -> View[Terms]:
        visible = self.record.rules.sees(self.record, seat)
        return View(seat, self.record, {other: self.hand(other) for other in visible})

    @property
    def chooser_view(self) -> View[Terms]:
        return self.view(self.record.chooser)

    def play(self, move: Move) -> Deal[Terms]:
        """The deal one move on. Raises `IllegalMove` if there is an objection."""
        if objection := self.chooser_view.objection(move):
            raise IllegalMove(move, len(self.moves) + 1, objection)
        return Deal(self.dealt, self.start, self.record.after(move))

    def play_all(self, moves: Iterable[Move]) -> Deal[Terms]:
        deal = self
        for move in moves:
            deal = deal.play(move)
        return deal

    def rewound(self, count: int) -> Deal[Terms]:
        """The deal as it stood after its first `count` moves."""
        return Deal(self.dealt, self.start, self.start).play_all(self.moves[:count])
