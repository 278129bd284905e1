"""Making an opening bid, in the system that the learner chose."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from engine.bidding.calls import parse_call
from engine.bidding.opener import Opener
from engine.bidding.questions import TOPICS
from engine.bidding.systems import SYSTEMS
from engine.cards import FULL_HAND
from engine.errors import BadInput
from engine.games.position import from_text
from engine.seats import Seat
from lessons.fields import Text, one_of
from lessons.figures import Shown
from lessons.steps.step import Question, Reply


class Bid(Question):
    kind: Literal["bid"]
    seat: int = Field(1, ge=1, le=4)
    """1 for the dealer, up to 4 after three passes."""
    topic: Annotated[str | None, one_of("a quiz topic", TOPICS[1:])] = None
    """The quiz topic that it introduces, so that a miss in the quiz can link here."""
    question: Text = "What is your call?"
    mistakes: dict[Annotated[str, from_text(parse_call)], Text] = {}

    @property
    def shown(self) -> Shown:
        return replace(super().shown, seat=self.seat)

    @property
    def opener(self) -> Opener:
        return Opener(self.hands[Seat.SOUTH], self.seat)

    def check(self) -> None:
        super().check()
        if len(self.hands.get(Seat.SOUTH, ())) != FULL_HAND:
            raise BadInput("a bid step needs 13 cards in the hand S")

    @property
    def solution(self) -> str:
        return SYSTEMS[self.shown.system].call(self.opener)

    @property
    def expected(self) -> dict[str, str]:
        return self.mistakes

    def judge(self, answer: str) -> Reply:
        system, call = SYSTEMS[self.shown.system], parse_call(answer)
        opening = system.opening(self.opener)
        if call in opening.accepted:
            start = "Yes." if call == opening.call else "That is fine. The usual call:"
            return Reply(True, f"{start} {opening.reason}")
        return Reply(False, self.mistakes.get(call) or system.shortfall(call, self.opener))
