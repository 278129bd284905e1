"""One table's record of a board, and the way between it and the engine's `Deal`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.cards import FULL_HAND, Card, Hand
from engine.deal import Deal
from engine.errors import BadInput
from engine.games.bridge.rules import BRIDGE, BridgeTerms, Contract
from engine.games.declarer_play.rules import BOOK
from engine.games.minibridge.rules import MINIBRIDGE, Goal, MinibridgeTerms
from engine.games.minibridge.rules import Contract as MinibridgeContract
from engine.record import Phase
from engine.seats import SEATS, Seat, Side
from engine.words import count_of, listed


@dataclass(frozen=True, slots=True)
class Board:
    """What the record does not say is None, or empty.

    Even with problems a board agrees with itself: a known hand has 13 cards, and the auction and
    the play stop before their first fault.
    """

    hands: Mapping[Seat, Hand | None]
    number: int | None = None
    label: str = ""
    """What stands for the number when it is no plain one, such as `2-1`."""
    dealer: Seat | None = None
    vulnerable: frozenset[Side] | None = None
    auction: tuple[str, ...] = ()
    """From the dealer: `Pass`, `X`, `XX`, `1C` ... `7NT`."""
    passed_out: bool = False
    contract: Contract | None = None
    declarer: Seat | None = None
    played: tuple[Card, ...] = ()
    """In order of play."""
    tricks: int | None = None
    """Declarer's, at the end."""
    score: int | None = None
    """Declarer's, and negative when the contract fails."""
    is_minibridge: bool = False
    players: Mapping[Seat, str] = field(default_factory=dict)
    event: str = ""
    room: str = ""
    commentary: str = ""
    problems: tuple[str, ...] = ()
    """What is unreadable or impossible."""
    notes: tuple[str, ...] = ()
    """What is no fault of the record, but was left out or assumed."""
    place: int = field(default=1, compare=False)
    """Which of its file's records this is, counting from 1."""

    @classmethod
    def of_deal(cls, deal: Deal[Any], number: int | None = None) -> Board:
        """A Bridge or Minibridge deal, with its play so far.

        A Minibridge contract becomes the Bridge one that needs the same tricks. Not vulnerable,
        the two score alike.
        """
        record, terms = deal.record, deal.record.terms
        if not isinstance(terms, BridgeTerms | MinibridgeTerms) or record.size != FULL_HAND:
            raise BadInput("only a whole deal of Bridge or Minibridge can be written as a board")
        vulnerable: frozenset[Side] = frozenset()
        if isinstance(terms, BridgeTerms):
            contract: Contract | None = terms.contract
            vulnerable = terms.vulnerable
        else:
            contract = Contract(terms.target - BOOK, terms.trumps) if terms.contract else None
        side, tricks, score = terms.declarer.side, None, None
        if contract and record.phase is Phase.OVER:
            tricks = record.won(side)
            score = declarers_score(contract, tricks, side in vulnerable)
        return cls(
            deal.dealt,
            number,
            dealer=record.dealer,
            vulnerable=vulnerable,
            contract=contract,
            declarer=terms.declarer,
            played=tuple(record.played),
            tricks=tricks,
            score=score,
            is_minibridge=isinstance(terms, MinibridgeTerms),
        )

    @property
    def name(self) -> str:
        """`board 7`, or for want of a number `record 3`."""
        return f"board {self.number_text}" if self.number_text else f"record {self.place}"

    @property
    def vulnerable_text(self) -> str | None:
        """`none`, `NS`, `EW` or `both`."""
        if self.vulnerable is None:
            return None
        return "both" if len(self.vulnerable) > 1 else str(next(iter(self.vulnerable), "none"))

    @property
    def result_text(self) -> str:
        if self.contract is None:
            return "Passed out" if self.passed_out else "No contract"
        parts = [self.contract.label + (f" by {self.declarer.label}" if self.declarer else "")]
        if self.tricks is not None:
            short = self.contract.target - self.tricks
            outcome = f"down {short}" if short > 0 else "made"
            parts.append(f"{outcome} with {count_of(self.tricks, 'trick')}")
        if self.score is not None:
            parts.append(f"score {self.score:+}")
        if self.played:
            parts.append(f"{count_of(len(self.played), 'card')} of the play recorded")
        return ", ".join(parts)

    @property
    def number_text(self) -> str:
        """Empty for a board with no number or label."""
        return self.label or ("" if self.number is None else str(self.number))

    @property
    def has_all_hands(self) -> bool:
        return all(self.hands.values())

    def deal(
        self, contract: Contract | None = None, declarer: Seat | None = None
    ) -> Deal[BridgeTerms]:
        """As Bridge, in the recorded contract unless another is given.

        The recorded play comes with it if trumps and declarer are as recorded. An unknown dealer
        is North, and an unknown vulnerability none.
        """
        piles = self._piles()
        contract, declarer = contract or self.contract, declarer or self.declarer
        if contract is None or declarer is None:
            raise BadInput(f"{self.name} has no {'declarer' if contract else 'contract'}")
        terms = BridgeTerms(declarer, contract, self.vulnerable or frozenset())
        deal = Deal.set_up(BRIDGE, piles, self.dealer or Seat.NORTH, terms)
        if self.contract and (contract.trumps, declarer) == (self.contract.trumps, self.declarer):
            return deal.play_all(self.played)
        return deal

    def minibridge_deal(self) -> Deal[MinibridgeTerms]:
        """As Minibridge. Only a board that was Minibridge brings its contract and play."""
        piles, dealer = self._piles(), self.dealer or Seat.NORTH
        if (terms := MINIBRIDGE.terms(piles, dealer)) is None:
            raise BadInput(f"each side has 20 points in {self.name}, so Minibridge would redeal it")
        deal = Deal.set_up(MINIBRIDGE, piles, dealer, terms)
        if self.is_minibridge and self.contract and self.declarer is terms.declarer:
            for goal in Goal:
                contract = MinibridgeContract(self.contract.trumps, goal)
                if contract.target == self.contract.target:
                    return deal.play_all((contract, *self.played))
        return deal

    def _piles(self) -> dict[Seat, Hand]:
        piles = {seat: hand for seat, hand in self.hands.items() if hand}
        if unknown := [seat.label for seat in SEATS if seat not in piles]:
            raise BadInput(f"{self.name} does not give the cards of {listed(unknown)}")
        return piles


def declarers_score(contract: Contract, tricks: int, is_vulnerable: bool) -> int:
    lines = contract.score(Side.NS, tricks, is_vulnerable)
    return sum(line.points if line.side is Side.NS else -line.points for line in lines)
