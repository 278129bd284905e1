"""The public record of a deal: all that a spectator who sees no hand would know."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Generic

from engine.cards import PACK, Card, Hand, Suit
from engine.match import Result, Score
from engine.moves import Move
from engine.rules import Rules, Terms
from engine.seats import Seat, Side
from engine.tricks import Trick


class Phase(StrEnum):
    BIDDING = "bidding"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True)
class Record(Generic[Terms]):
    rules: Rules[Terms]
    dealer: Seat
    terms: Terms
    score: Score = field(default_factory=Score)
    """The match score before this deal."""
    pack: Hand = PACK
    """The cards dealt, which a lesson may cut down to a few."""
    moves: tuple[Move, ...] = ()
    tricks: tuple[Trick, ...] = ()
    """Every trick begun. Only the last can be incomplete."""

    def after(self, move: Move) -> Record[Terms]:
        """Writes a move down. Whether it may be made is for `View.objection` to say."""
        moves = (*self.moves, move)
        if isinstance(move, Card):
            tricks = (*self.finished, self.trick.with_card(move))
            # Far quicker than `replace`, and every position is read by replaying its cards.
            return Record(self.rules, self.dealer, self.terms, self.score, self.pack, moves, tricks)
        return replace(self, moves=moves, terms=self.rules.after_call(self.terms, move))

    @property
    def size(self) -> int:
        """Cards dealt to each seat, and so tricks in the deal."""
        return len(self.pack) // 4

    @property
    def trumps(self) -> Suit | None:
        return self.rules.trumps(self)

    @cached_property
    def finished(self) -> tuple[Trick, ...]:
        is_open = self.tricks and not self.tricks[-1].is_complete
        return self.tricks[:-1] if is_open else self.tricks

    @cached_property
    def trick(self) -> Trick:
        """The trick that the next card goes to."""
        if not self.tricks:
            return Trick(self.rules.first_leader(self), self.trumps)
        latest = self.tricks[-1]
        return Trick(latest.winner, self.trumps) if latest.is_complete else latest

    @cached_property
    def phase(self) -> Phase:
        if self.rules.caller(self):
            return Phase.BIDDING
        return Phase.PLAY if self.tricks_left else Phase.OVER

    @cached_property
    def turn(self) -> Seat:
        """The seat that calls or plays next. It means nothing once the deal is over."""
        return self.rules.caller(self) or self.trick.waiting[0]

    @property
    def chooser(self) -> Seat:
        """Who decides the next move."""
        return self.rules.chooser(self, self.turn)

    @cached_property
    def played(self) -> dict[Card, Seat]:
        """Every card so far, in order, with the seat that it came from."""
        return {card: seat for trick in self.tricks for seat, card in trick.plays}

    @cached_property
    def voids(self) -> frozenset[tuple[Seat, Suit]]:
        """Who has failed to follow which suit, or has otherwise shown that they lack it."""
        return frozenset(
            (seat, trick.suit)
            for trick in self.tricks
            for seat, card in trick.plays
            if card.suit is not trick.suit
        ).union(self.rules.shown_voids(self))

    def played_by(self, seat: Seat) -> tuple[Card, ...]:
        return tuple(card for card, player in self.played.items() if player is seat)

    def cards_left(self, seat: Seat) -> int:
        return self.size - len(self.played_by(seat))

    @property
    def tricks_left(self) -> int:
        return self.size - len(self.finished)

    def won(self, side: Side) -> int:
        return sum(trick.winner.side is side for trick in self.finished)

    def result(self) -> Result:
        """The deal must be over."""
        lines = self.rules.score(self)
        score = self.score.plus(lines)
        return Result(lines, score, score.winner(self.rules.match_target))
