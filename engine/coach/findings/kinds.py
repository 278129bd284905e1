"""The kinds of loss, and a finding with its words."""

from dataclasses import dataclass
from enum import IntEnum, auto

from engine.cards import Card, Suit
from engine.coach.facts import Remark
from engine.coach.spot import Spot
from engine.seats import Seat


class Loss(IntEnum):
    """The more telling first."""

    TRUMPED_NOW = auto()
    DECIDING_TRICK = auto()
    THEIR_RUN = auto()
    THIS_TRICK = auto()
    LOSER_KEPT = auto()
    WAY_SPENT = auto()
    OUR_RUFF = auto()
    CUT_OFF = auto()
    OUR_WINNER = auto()
    NOT_TAKEN = auto()
    LEAD_LOST = auto()
    OUR_CHANCE = auto()
    THEIR_SUIT_TAKEN = auto()
    THEIR_RUFF = auto()
    OUR_CARD = auto()
    THEIR_CARD = auto()
    OUR_LENGTH = auto()
    TWO_TRUMPS = auto()
    OUR_TRICK = auto()
    THEIR_TRICK = auto()
    OUR_DISCARD = auto()
    THEIR_DISCARD = auto()
    LAST_TRUMP = auto()
    THEIR_SUIT_FIRST = auto()
    SQUEEZE = auto()
    BLOCKED = auto()

    @property
    def is_traced(self) -> bool:
        """Whether each link from the card to the lost trick has been seen in the lines."""
        return self >= Loss.OUR_DISCARD or self is Loss.WAY_SPENT

    @property
    def is_theirs(self) -> bool:
        return self.name.startswith("THEIR")

    @property
    def is_at_once(self) -> bool:
        """Whether it comes before our side can do anything about it."""
        return self <= Loss.THIS_TRICK

    @property
    def is_of_a_winner(self) -> bool:
        return self in (Loss.WAY_SPENT, Loss.CUT_OFF, Loss.OUR_WINNER)

    @property
    def is_in_one_suit(self) -> bool:
        """Whether it tells where a trick is lost, and not why."""
        return Loss.OUR_CARD <= self <= Loss.THEIR_TRICK and self is not Loss.TWO_TRUMPS


@dataclass(frozen=True)
class Consequence:
    loss: Loss
    suit: Suit
    """For a ruff, the suit that is trumped."""
    strength: float
    words: str
    """To follow "If you lead a heart,". Empty if that would say only that a trick is lost."""
    card: Card | None = None
    seat: Seat | None = None
    through: Suit | None = None
    """The other suit in a race: the one that was to be taken in time."""

    def about(self, spot: Spot, named: Card) -> str:
        """The words, for a sentence that has just named a card."""
        is_same = self.card == named and self.words.startswith(spot.owned(named))
        return self.words.replace(spot.owned(named), "it") if is_same else self.words


def as_a_sentence(card: Card, words: str) -> Remark:
    if words.startswith("it "):
        return Remark(f"The {card.label} {words.removeprefix('it ')}.")
    return Remark(f"After that, {words}.")
