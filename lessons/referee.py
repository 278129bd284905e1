"""Whether a play step's goal is still within reach, and what the other seats play."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from engine.cards import Card
from engine.deal import Deal
from engine.open_hands import tricks_after, tricks_in_reach
from engine.record import Phase, Record
from engine.seats import Side


class Referee(ABC):
    @abstractmethod
    def settled(self, record: Record) -> bool | None:
        """Whether the goal has been reached or missed, or None while tricks could change that."""

    @abstractmethod
    def margin(self, deal: Deal) -> int:
        """The learner's room, with the best play from here. Below 0, the goal is lost."""

    @abstractmethod
    def best_cards(self, deal: Deal) -> list[Card]:
        """What the seat to play might choose, lowest first."""


@dataclass(frozen=True)
class SolverReferee(Referee):
    goal: int

    def settled(self, record: Record) -> bool | None:
        won = record.won(Side.NS)
        if won >= self.goal:
            return True
        return None if won + record.tricks_left >= self.goal else False

    def margin(self, deal: Deal) -> int:
        record = deal.record
        if record.phase is Phase.OVER:
            return record.won(Side.NS) - self.goal
        return tricks_in_reach(deal, Side.NS) - self.goal

    def best_cards(self, deal: Deal) -> list[Card]:
        tricks = tricks_after(deal)
        best = (c for c in tricks if tricks[c] == max(tricks.values()))
        return sorted(
            best, key=lambda card: (card.suit is deal.record.trumps, card.rank, str(card))
        )
