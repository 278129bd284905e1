"""What every step has: words, and cards to look at."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from engine.bidding.systems import DEFAULT_SYSTEM, SYSTEMS
from engine.cards import FULL_HAND, PACK, in_suit, points, sort, without
from engine.errors import BadInput
from engine.games.position import SeatText
from engine.seats import Seat
from engine.tricks import Trick
from lessons.fields import Cards, Hands, Model, Text, Trumps, one_of
from lessons.figures import Shown, filled_in


@dataclass(frozen=True)
class Reply:
    is_right: bool
    text: str


class Step(Model):
    title: Text
    text: Text
    """A blank line starts a paragraph, **word** is bold, and <<points S>> is worked out."""
    hands: Hands = {}
    """By seat, spades first, like AK3.QJ2.T987.654. They include any cards in `played`."""
    played: Cards = ()
    """The cards already played, in order."""
    system: Annotated[str | None, one_of("a bidding system", SYSTEMS)] = None
    """Shows the step only to those who learn this bidding system."""

    @property
    @abstractmethod
    def shown(self) -> Shown: ...

    def check(self) -> None:
        """Raises `BadInput` for any fault that can be found with no solver."""
        cards = [card for hand in self.hands.values() for card in hand]
        if twice := next((card for card in cards if cards.count(card) > 1), None):
            raise BadInput(f"the {twice.label} is in two hands")
        for seat, hand in self.hands.items():
            if len(hand) > FULL_HAND:
                raise BadInput(f"{seat.label} has {len(hand)} cards")

    def ready_for(self, system: str) -> Self:
        """As a learner of that system meets it, with its figures worked out."""
        step = self.model_copy(update={"system": system})
        shown = step.shown

        def fill(value: Any) -> Any:
            if isinstance(value, str):
                return filled_in(shown, value)
            if isinstance(value, Model):
                given = {name: fill(getattr(value, name)) for name in value.model_fields_set}
                return value.model_copy(update=given)
            if isinstance(value, dict):
                return {key: fill(each) for key, each in value.items()}
            return [fill(each) for each in value] if isinstance(value, list) else value

        ready: Self = fill(step)
        return ready


class Picture(Step):
    """A step in which the cards stay as they are."""

    announced: dict[SeatText, int] = {}
    """Card points to show at the seats."""
    trumps: Trumps = None
    leader: SeatText = Seat.SOUTH
    """Who led the first card in `played`."""

    @property
    def tricks(self) -> list[Trick]:
        tricks, leader = [], self.leader
        for start in range(0, len(self.played), 4):
            tricks.append(Trick(leader, self.trumps, self.played[start : start + 4]))
            leader = tricks[-1].winner
        return tricks

    @property
    def shown(self) -> Shown:
        hands = dict(self.hands)
        for seat, card in (play for trick in self.tricks for play in trick.plays):
            hands[seat] = sort({*hands.get(seat, ()), card})
        system, glimpsed = self.system or DEFAULT_SYSTEM, hands.keys() - self.hands.keys()
        return Shown(hands, self.announced, system=system, tricks=self.tricks, glimpsed=glimpsed)

    @property
    def hands_left(self) -> Hands:
        return {seat: without(hand, *self.played) for seat, hand in self.hands.items()}

    def check(self) -> None:
        super().check()
        if fault := next(self._faults_in_the_play(), None):
            raise BadInput(fault)
        for seat, total in self.announced.items():
            hand = self.shown.hands.get(seat, ())
            if points(hand) > total or (len(hand) == FULL_HAND and points(hand) < total):
                raise BadInput(f"{seat.label} holds {points(hand)} points but announces {total}")
        if len(self.announced) == len(Seat) and sum(self.announced.values()) != points(PACK):
            raise BadInput(f"the announced points do not add up to {points(PACK)}")

    def _faults_in_the_play(self) -> Iterator[str]:
        held = dict(self.shown.hands)
        for trick in self.tricks:
            for seat, card in trick.plays:
                owners = [other for other, hand in self.hands.items() if card in hand]
                if self.played.count(card) > 1:
                    yield f"the {card.label} is played twice"
                if owners != ([seat] if seat in self.hands else []):
                    yield f"it is {seat.label}'s turn, and {seat.label} has no {card.label} to play"
                if card.suit is not trick.suit and in_suit(held[seat], trick.suit):
                    yield f"{seat.label} must follow suit, and cannot play the {card.label}"
                held[seat] = without(held[seat], card)


class Read(Picture):
    kind: Literal["read"]


class Question(Picture, ABC):
    question: Text

    @abstractmethod
    def judge(self, answer: str) -> Reply:
        """Raises `BadInput` for something that is no answer of this kind at all."""

    @property
    @abstractmethod
    def solution(self) -> str:
        """A right answer."""

    @property
    @abstractmethod
    def expected(self) -> dict[str, str]:
        """The wrong answers that the lesson foresees, each with its reply."""
