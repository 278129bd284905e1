"""Cards and hands, with their notation (`SQ`, `AK3.QJ2.T987.654`) and their labels (`Q♠`)."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

from engine.errors import BadInput, quoted

NINE, TEN, JACK, QUEEN, KING, ACE = range(9, 15)
FULL_HAND = 13

_RANKS = dict(zip("23456789TJQKA", range(2, 15), strict=True))
_LETTERS = {rank: letter for letter, rank in _RANKS.items()}
_SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
# Phones add an invisible selector after a suit symbol, and word processors lengthen dashes.
_TO_NOTATION = str.maketrans("♠♥♦♣♤♡♢♧\u2013\u2014", "SHDCSHDC--", "\ufe0e\ufe0f")


def _notation(text: str) -> str:
    return text.translate(_TO_NOTATION).strip().upper().replace("10", "T")


class Suit(Enum):
    """Listed from the highest in an auction to the lowest."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    # Enum's own hash is slow enough to show in a search.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value

    @classmethod
    def parse(cls, text: str) -> Suit:
        for suit in cls:
            if _notation(text) in (suit.value, suit.name):
                return suit
        raise BadInput(f"{quoted(text)} is not a suit: use S, H, D or C")

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self.value]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def is_major(self) -> bool:
        return self in (Suit.SPADES, Suit.HEARTS)


SUITS = tuple(Suit)


def parse_trumps(text: str) -> Suit | None:
    """A suit, or None for no trumps."""
    if text.strip().upper() in ("N", "NT", "NONE", "NO TRUMPS"):
        return None
    return Suit.parse(text)


class Card(NamedTuple):
    suit: Suit
    rank: int

    def __str__(self) -> str:
        return f"{self.suit}{_LETTERS[self.rank]}"

    def __repr__(self) -> str:
        return str(self)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Reads `SQ`, and also `sq`, `H10` or `Q♠`."""
        letters = _notation(text)
        if len(letters) == 2:
            for suit, rank in ((letters[0], letters[1]), (letters[1], letters[0])):
                if suit in _SYMBOLS and rank in _RANKS:
                    return cls(Suit(suit), _RANKS[rank])
        raise BadInput(f"{quoted(text)} is not a card: write suit then rank, like SQ or H10")

    @property
    def rank_label(self) -> str:
        return "10" if self.rank == TEN else _LETTERS[self.rank]

    @property
    def label(self) -> str:
        return self.rank_label + self.suit.symbol

    @property
    def points(self) -> int:
        return max(0, self.rank - TEN)

    @property
    def is_honour(self) -> bool:
        return self.rank >= TEN


Hand = tuple[Card, ...]
"""Always sorted, spades first and high to low, so that nothing depends on a set's order."""

PACK: Hand = tuple(Card(suit, rank) for suit in SUITS for rank in range(ACE, 1, -1))
_PLACE = {card: place for place, card in enumerate(PACK)}


def sort(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def in_suit(cards: Iterable[Card], suit: Suit | None) -> Hand:
    return tuple([card for card in cards if card.suit is suit])  # Quicker than a generator.


def best_of_each_suit(cards: Iterable[Card], worth: Callable[[Card], float]) -> list[Card]:
    """Best first. Of two that are worth the same, the lower."""
    best = {card.suit: card for card in sorted(cards, key=lambda c: (worth(c), -c.rank))}
    return sorted(best.values(), key=lambda card: -worth(card))


def without(cards: Iterable[Card], *gone: Card) -> Hand:
    return tuple(card for card in cards if card not in gone)


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def hand_text(hand: Hand) -> str:
    return ".".join("".join(_LETTERS[card.rank] for card in in_suit(hand, s)) for s in SUITS)


def suit_labels(hand: Hand, void: str = "-", gap: str = "") -> list[str]:
    """For people to read: `♠AK3`, `♥-`, `♦QJ10987`, `♣6543`. `gap` follows each symbol."""
    return [
        suit.symbol + gap + ("".join(card.rank_label for card in in_suit(hand, suit)) or void)
        for suit in SUITS
    ]


def parse_hand(text: str, size: int | None = FULL_HAND) -> Hand:
    """Reads `AK3.QJ2.T987.654` or `♠AK3 ♥QJ2 ♦10987 ♣654`. A `size` of None takes any length."""
    cards = []
    for suit, ranks in _holdings(text):
        for letter in "" if ranks == "-" else ranks:
            if letter not in _RANKS:
                raise BadInput(f"{quoted(letter)} in the hand {quoted(text)} is not a rank")
            card = Card(suit, _RANKS[letter])
            if card in cards:
                raise BadInput(f"the hand {quoted(text)} has the {card.label} twice")
            cards.append(card)
    if size is not None and len(cards) != size:
        raise BadInput(f"the hand {quoted(text)} has {len(cards)} cards, not {size}")
    return sort(cards)


def _holdings(text: str) -> list[tuple[Suit, str]]:
    letters = re.sub(r"\s", "", _notation(text))
    if letters[:1] in _SYMBOLS:
        named = re.findall(r"([SHDC]):?([^SHDC]*)", letters)
        return [(Suit(suit), ranks.rstrip(".,")) for suit, ranks in named]
    if letters.count(".") != 3:
        raise BadInput(
            f"{quoted(text)} is not a hand: write four suits with dots between, "
            "spades first, like AK3.QJ2.T987.654"
        )
    return list(zip(SUITS, letters.split("."), strict=True))
