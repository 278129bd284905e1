"""A hand, measured as a player who may open the bidding measures it."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import ACE, JACK, KING, QUEEN, SUITS, TEN, Hand, Suit, in_suit, points

_BALANCED = ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2))
_SEATS = (
    "First seat: you are the dealer, and speak first.",
    "Second seat: the dealer has passed.",
    "Third seat: partner and the next player have passed.",
    "Fourth seat: the other three have all passed.",
)


@dataclass(frozen=True)
class Opener:
    hand: Hand
    seat: int = 1
    """1 for the dealer, up to 4 after three passes."""

    @property
    def seat_text(self) -> str:
        return _SEATS[self.seat - 1]

    @cached_property
    def points(self) -> int:
        return points(self.hand)

    @cached_property
    def _suits(self) -> dict[Suit, Hand]:
        return {suit: in_suit(self.hand, suit) for suit in SUITS}

    def length(self, suit: Suit) -> int:
        return len(self._suits[suit])

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return tuple(sorted(map(self.length, SUITS), reverse=True))

    @property
    def shape_text(self) -> str:
        return "-".join(map(str, self.shape))

    @property
    def working(self) -> str:
        """The points and the shape, added up."""
        parts = ", ".join(f"{suit.plural} {points(self._suits[suit])}" for suit in SUITS)
        shape = "balanced" if self.is_balanced else "not balanced"
        return f"Points: {parts}, making {self.points}. Shape: {self.shape_text}, {shape}."

    @property
    def is_balanced(self) -> bool:
        return self.shape in _BALANCED

    @cached_property
    def longest(self) -> Suit:
        """Of two equal, the higher."""
        return max(SUITS, key=self.length)

    @property
    def twenty_count(self) -> int:
        return self.points + self.shape[0] + self.shape[1]

    @property
    def fifteen_count(self) -> int:
        return self.points + self.length(Suit.SPADES)

    def honours(self, suit: Suit, lowest: int) -> int:
        return sum(card.rank >= lowest for card in self._suits[suit])

    def is_good(self, suit: Suit) -> bool:
        """Two of the top three cards, or three of the top five."""
        return self.honours(suit, QUEEN) >= 2 or self.honours(suit, TEN) >= 3

    def is_fair(self, suit: Suit) -> bool:
        return self.honours(suit, TEN) >= 2 and self.honours(suit, QUEEN) >= 1

    @property
    def playing_tricks(self) -> int:
        """The tricks that the hand should take by itself, with its longest suit as trumps."""
        return int(sum(map(self._tricks_in, self._suits.values())))

    @staticmethod
    def _tricks_in(cards: Hand) -> float:
        tricks, missing = 0.0, 0
        ranks = [card.rank for card in cards]
        for rank in (ACE, KING, QUEEN, JACK)[: len(cards)]:
            if rank not in ranks:
                missing += 1
            elif rank == JACK:
                tricks += 0.5 if missing == 1 else 0
            else:
                # A card under a missing higher one wins about half the time, unless it has company.
                tricks += 1 if not missing or rank + 1 in ranks else 0.5 / missing
        return min(tricks, 3) + (len(cards) - 3 if len(cards) > 4 else 0)
