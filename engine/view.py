"""What one seat may know. Players, coach and screen get this, and no way back to the deal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from engine import objections
from engine.cards import Card, Hand, in_suit, sort, without
from engine.moves import Move
from engine.objections import Objection
from engine.record import Phase, Record
from engine.rules import Terms
from engine.seats import Seat


@dataclass(frozen=True)
class View(Generic[Terms]):
    seat: Seat
    record: Record[Terms]
    hands: Mapping[Seat, Hand]
    """What is left of each hand that this seat may look at."""

    def after(self, move: Move) -> View[Terms]:
        """The same seat's view one move on, with no further hand turned face up."""
        hands = dict(self.hands)
        if isinstance(move, Card) and (turn := self.record.turn) in hands:
            hands[turn] = without(hands[turn], move)
        return View(self.seat, self.record.after(move), hands)

    def dealt(self, seat: Seat) -> Hand:
        """A visible hand as it was before any card was played."""
        return sort((*self.hands[seat], *self.record.played_by(seat)))

    def holder(self, card: Card) -> Seat | None:
        """The visible hand that holds the card, if one does."""
        return next((seat for seat, hand in self.hands.items() if card in hand), None)

    @cached_property
    def unseen(self) -> Hand:
        gone = {*self.record.played, *(card for hand in self.hands.values() for card in hand)}
        return tuple(card for card in self.record.pack if card not in gone)

    @property
    def is_my_turn(self) -> bool:
        return self.record.phase is not Phase.OVER and self.record.chooser is self.seat

    @property
    def options(self) -> tuple[Move, ...]:
        """Every call on offer, or every card in the hand to play, legal or not."""
        if not self.is_my_turn:
            return ()
        if self.record.phase is Phase.BIDDING:
            return self.record.rules.calls(self.record)
        return self.hands[self.record.turn]

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.options if self.objection(move) is None)

    def objection(self, move: Move) -> Objection | None:
        """Why this seat may not make the move now, or None. The only test of legality."""
        record = self.record
        if record.phase is Phase.OVER:
            return objections.DealOver()
        if isinstance(move, Card):
            return self._card_objection(move)
        if record.phase is Phase.BIDDING and not self.is_my_turn:
            return objections.OutOfTurn(record.turn)
        return None if move in self.options else objections.NotOnOffer(move)

    def _card_objection(self, card: Card) -> Objection | None:
        record, holder = self.record, self.holder(card)
        if holder and record.rules.chooser(record, holder) is not self.seat:
            return objections.NotYours(card, holder)
        if record.phase is Phase.BIDDING:
            return objections.CallFirst(record.turn)
        if not self.is_my_turn:
            return objections.OutOfTurn(record.turn)
        if holder is None:
            return objections.NotHeld(card)
        if holder is not record.turn:
            return objections.WrongHand(card, holder, record.turn)
        hand, trick = self.hands[holder], record.trick
        if trick.cards and card.suit is not trick.suit and (held := in_suit(hand, trick.suit)):
            return objections.MustFollow(card, trick.suit, held)
        return record.rules.objection(record, hand, card)
