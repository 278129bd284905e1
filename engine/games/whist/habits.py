"""How likely a Whist player is to choose each card, which is what the card says of the hand.

A card appeals by the product of its traits, and is chosen in proportion to its appeal. So a player
who leads a small card probably had no sequence, and one who did not trump probably could not.
No trait is impossible: beginners do all of these things.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from engine.cards import JACK, SUITS, TEN, Card, Hand, Suit, in_suit
from engine.record import Record
from engine.search.bits import BIT, suit_mask
from engine.seats import Seat
from engine.tricks import Trick

APPEAL = {
    # The suit led
    "open a long suit": 1,
    "open a short suit": 0.7,
    "lead our suit again": 1.6,
    "lead their suit": 1.2,
    "lead to partner's void": 3,
    "lead to their void": 0.5,
    "lead long trumps": 1.3,
    "lead short trumps": 0.5,
    # The card led
    "lead from winners": 2.6,
    "lead a lone winner": 1.7,
    "lead from a sequence": 1.8,
    "lead a singleton": 2,
    "lead an unsupported honour": 0.16,
    "lead the top of nothing": 0.7,
    "lead under a winner or a sequence": 0.15,
    "lead low": 1,
    "lead a middle card": 0.07,
    "lead the lower of equals": 0.6,
    # Following suit
    "follow low": 1,
    "waste a small card": 0.04,
    "waste an honour": 0.015,
    "win in second seat": 1.2,
    "cover an honour": 2.5,
    "second hand high": 0.2,
    "win in third seat": 14,
    "third hand high": 16,
    "third hand middle": 3,
    "win cheaply": 28,
    "win dearly": 1,
    "overtake partner": 0.2,
    "play the higher of equals": 0.08,
    # Out of the suit
    "throw low": 1,
    "throw an honour": 0.8,
    "throw a winner": 0.35,
    "throw a higher card": 0.03,
    "trump low": 10,
    "trump high": 0.3,
    "trump partner's card": 0.6,
    "waste a trump": 0.05,
}
"""Fitted to our own players, and then softened where they never slip but a person would."""


@dataclass(frozen=True)
class Holding:
    """One player's cards of a suit, in runs of equals. Both go from high to low."""

    cards: Hand
    runs: list[list[Card]]
    others: Hand
    """The rest of the suit, in other hands or in this trick."""

    @classmethod
    def of(cls, bits: int, live: Hand) -> "Holding":
        runs: list[list[Card]] = [[]]
        others = []
        for card in live:
            if bits & BIT[card]:
                runs[-1].append(card)
            else:
                others.append(card)
                runs.append([])
        return cls(
            tuple(card for run in runs for card in run), list(filter(None, runs)), tuple(others)
        )

    def is_top(self, card: Card) -> bool:
        return not self.others or card.rank > self.others[0].rank

    def is_sequence(self, run: list[Card]) -> bool:
        return len(run) > 1 and run[0].rank >= JACK


class Choice:
    """A card that was played, and what everyone knew at the time."""

    def __init__(self, before: Record, card: Card) -> None:
        self._record, self._trick, self._card = before, before.trick, card
        self.seat: Seat = before.turn
        follows = bool(self._trick.cards) and card.suit is self._trick.suit
        gone = {each for trick in before.finished for each in trick.cards}
        self._live = {
            suit: tuple(each for each in in_suit(before.pack, suit) if each not in gone)
            for suit in ((card.suit,) if follows else SUITS)
        }
        self._suits = [(suit, suit_mask(suit)) for suit in self._live]
        self._appeals: dict[int, tuple[float, float]] = {0: (0, 0)}

    def chance(self, hand: int) -> float:
        """That a player with this hand, which includes the card, would choose it."""
        chosen = total = 0.0
        for suit, cards in self._suits:
            held = hand & cards
            if held not in self._appeals:
                appeals = {
                    card: prod(map(APPEAL.__getitem__, traits))
                    for card, traits in self.traits(suit, held)
                }
                self._appeals[held] = appeals.get(self._card, 0), sum(appeals.values())
            of_card, of_suit = self._appeals[held]
            chosen += of_card
            total += of_suit
        return chosen / total

    def traits(self, suit: Suit, held: int) -> Iterator[tuple[Card, tuple[str, ...]]]:
        holding, trick = Holding.of(held, self._live[suit]), self._trick
        for run in holding.runs:
            if not trick.cards:
                traits = (self._suit_to_lead(suit, holding), _lead(holding, run))
                yield run[0], traits
                yield from ((card, (*traits, "lead the lower of equals")) for card in run[1:])
            else:
                trait = (_follow if suit is trick.suit else _when_void)(trick, holding, run)
                yield run[-1], (trait,)
                yield from ((card, (trait, "play the higher of equals")) for card in run[:-1])

    def _suit_to_lead(self, suit: Suit, holding: Holding) -> str:
        record = self._record
        is_long = 2 * len(holding.cards) > len(holding.others)
        if suit is record.trumps:
            return "lead long trumps" if is_long else "lead short trumps"
        if any((seat, suit) in record.voids for seat in self.seat.side.other.seats):
            return "lead to their void"
        if (self.seat.partner, suit) in record.voids:
            return "lead to partner's void"
        first = next((trick.leader for trick in record.finished if trick.suit is suit), None)
        if first is None:
            return "open a long suit" if len(holding.cards) > 3 else "open a short suit"
        return "lead our suit again" if first.side is self.seat.side else "lead their suit"


def _lead(holding: Holding, run: list[Card]) -> str:
    best = holding.runs[0]
    if run is best:
        if holding.is_top(run[0]):
            return "lead from winners" if len(run) > 1 else "lead a lone winner"
        if holding.is_sequence(run):
            return "lead from a sequence"
        if len(holding.cards) == 1:
            return "lead a singleton"
        return "lead an unsupported honour" if run[0].rank >= JACK else "lead the top of nothing"
    if holding.is_top(best[0]) or holding.is_sequence(best):
        return "lead under a winner or a sequence"
    is_low = run is holding.runs[-1] or holding.cards[:4][-1] in run
    return "lead low" if is_low else "lead a middle card"


def _follow(trick: Trick, holding: Holding, run: list[Card]) -> str:
    card, position = run[-1], len(trick.cards) + 1
    if not trick.is_beaten_by(card):
        if run is holding.runs[-1]:
            return "follow low"
        return "waste an honour" if card.rank >= TEN else "waste a small card"
    threats = [c for c in holding.others if c.rank > trick.best.rank and c not in trick.cards]
    is_top = not threats or card.rank > threats[0].rank
    if run is holding.runs[-1]:
        return "follow low"
    if position == 2:
        if is_top:
            return "win in second seat"
        return "cover an honour" if trick.best.rank >= TEN else "second hand high"
    if trick.winner is trick.waiting[0].partner and (position == 4 or len(threats) <= 2):
        return "overtake partner"
    if position == 4:
        cheaper = holding.runs[holding.runs.index(run) + 1]
        return "win dearly" if trick.is_beaten_by(cheaper[0]) else "win cheaply"
    if run is holding.runs[0]:
        return "win in third seat" if is_top else "third hand high"
    return "third hand middle"


def _when_void(trick: Trick, holding: Holding, run: list[Card]) -> str:
    card, is_lowest = run[-1], run is holding.runs[-1]
    if card.suit is not trick.trumps:
        if not is_lowest:
            return "throw a higher card"
        if holding.is_top(card):
            return "throw a winner"
        return "throw an honour" if card.rank >= TEN else "throw low"
    if not trick.is_beaten_by(card):
        return "waste a trump"
    if not is_lowest and trick.is_beaten_by(holding.runs[holding.runs.index(run) + 1][0]):
        return "trump high"
    return "trump partner's card" if trick.winner is trick.waiting[0].partner else "trump low"
