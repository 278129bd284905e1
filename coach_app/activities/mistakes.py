"""Review my mistakes: each position where the learner went wrong, set again as a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from coach_app.activities.bidding import draw_question
from coach_app.progress.entries import Decision, Place, QuizAnswer, Retried, now
from coach_app.progress.journal import Journal, Mistake
from coach_app.table.activity import Activity, Address, Event, Happening
from coach_app.table.papers import draw_calls, draw_knowledge, match_line
from coach_app.table.scene import Button, Message, Scene, Story
from coach_app.table.sitting import Sitting
from coach_app.table.sources import score_at, source_at
from coach_app.table.thinking import think
from engine.bidding.calls import parse_call
from engine.bidding.opener import Opener
from engine.bidding.systems import SYSTEMS
from engine.cards import parse_hand
from engine.errors import BadInput
from engine.match import Score
from engine.moves import Move
from engine.record import Phase
from engine.search.pool import Urgency


class Puzzle(ABC):
    is_thinking = False

    @property
    @abstractmethod
    def is_right(self) -> bool | None:
        """None until it has been answered and judged."""

    @abstractmethod
    def answer(self, event: Event) -> Message | None:
        """Returns a message only for a click that was refused."""

    @abstractmethod
    def scene(self, stage: str) -> Scene: ...


class BidPuzzle(Puzzle):
    def __init__(self, mistake: QuizAnswer) -> None:
        if mistake.system not in SYSTEMS:
            raise BadInput("its bidding system is not one that is taught here")
        self.system, self.opener = (
            SYSTEMS[mistake.system],
            Opener(parse_hand(mistake.hand), mistake.seat),
        )
        self.call: str | None = None

    @property
    def is_right(self) -> bool | None:
        return self.call in self.system.opening(self.opener).accepted if self.call else None

    def answer(self, event: Event) -> None:
        self.call = self.call or parse_call(event.value)

    def scene(self, stage: str) -> Scene:
        scene = draw_question(stage, self.system, self.opener, self.call)
        return replace(scene, board=[("System", self.system.title)])


class CardPuzzle(Puzzle):
    def __init__(self, place: Place) -> None:
        if not (place.deal or "hands" in place.keys):
            raise BadInput("it names no deal")
        source = source_at(place.address)
        self.game = source.game
        self.sitting = Sitting(self.game, source.deal(score_at(place.address, self.game)))
        for move in self.sitting.read_moves(place.moves):
            self.sitting.make(move)
        self.view = self.sitting.view
        if not self.view.is_my_turn:
            raise BadInput("it is not your turn in it")
        self.verdict = think(self.game, self.view, urgency=Urgency.AHEAD)
        self.move: Move | None = None

    @property
    def is_right(self) -> bool | None:
        if self.move is None:
            return None
        self.verdict = self.verdict or think(self.game, self.view)
        if self.verdict is None:
            return None
        grade = self.verdict.grade(self.move)
        return grade is None or grade.is_sound

    def answer(self, event: Event) -> Message | None:
        clicked = None if self.move else self.sitting.clicked(event)
        if clicked is None or isinstance(clicked, Message):
            return clicked
        self.move, self.is_thinking = clicked, True
        self.sitting.make(clicked)
        return None

    def scene(self, stage: str) -> Scene:
        scene = replace(self.sitting.scene(stage, is_live=not self.move), pinned=None)
        if self.view.record.score != Score():
            scene = replace(scene, board=[*scene.board, *match_line(self.view)])
        if self.move is None:
            text = "You went wrong here once. Take your time: what would you choose now?"
            ask = draw_calls(self.game, self.view) if scene.phase is Phase.BIDDING else None
            last = Button("Last trick", "last-trick", enabled=bool(scene.last_trick))
            known = Button("What do I know?", "unfold", "knowledge")
            return replace(
                scene,
                prompt=self.game.call_prompt(self.view) if ask else scene.prompt,
                message=Message(text),
                ask=ask,
                buttons=[last, known],
                knowledge=draw_knowledge(self.view),
            )
        if self.is_right is None or self.verdict is None:
            return scene
        text = self.game.comment(self.view, self.move, self.verdict).text
        message = Message(text, "right" if self.is_right else "wrong", str(self.move))
        return replace(scene, prompt="See why, then go on.", message=message)


class Mistakes(Activity):
    def __init__(self, address: Address, journal: Journal) -> None:
        self.journal = journal
        self._unreadable: set[str] = set()
        self._next()

    def _due(self) -> list[Mistake]:
        return [each for each in self.journal.due(now()) if each.id not in self._unreadable]

    def _next(self) -> None:
        self.current: tuple[str, Puzzle] | None = None
        self._is_recorded = False
        for mistake in self._due():
            try:
                if isinstance(mistake, Decision):
                    assert mistake.mistake
                    self.current = mistake.id, CardPuzzle(mistake.mistake)
                else:
                    self.current = mistake.id, BidPuzzle(mistake)
                return
            except BadInput:
                self._unreadable.add(mistake.id)

    @property
    def address(self) -> Address:
        return {}

    @property
    def stage(self) -> str:
        return self.current[0] if self.current else "none due"

    @property
    def is_busy(self) -> bool:
        return bool(self.current and self.current[1].is_thinking and not self._is_recorded)

    def come_back(self) -> None:
        if self.current is None or self._is_recorded:
            self._next()

    def handle(self, event: Event) -> Iterator[Happening]:
        if event.action == "next":
            self.come_back()
        elif self.current and (refusal := self.current[1].answer(event)):
            yield refusal
            return
        self._record_answer()
        yield self.scene()

    def carry_on(self) -> Iterator[Scene]:
        if self._record_answer():
            yield self.scene()

    def _record_answer(self) -> bool:
        if self._is_recorded or not self.current or (right := self.current[1].is_right) is None:
            return False
        mistake = self.current[0]
        self.journal.add(Retried(id=f"retry:{now().isoformat()}", mistake=mistake, right=right))
        self._is_recorded = True
        return True

    def scene(self) -> Scene:
        if self.current is None:
            return self._nothing_due()
        scene = self.current[1].scene(self.stage)
        due = len(self._due())
        onward = Button(
            "Next" if due else "Finish", "next", look="primary", enabled=self._is_recorded
        )
        return replace(scene, board=[*scene.board, ("Still due", str(due))], ways=[onward])

    def _nothing_due(self) -> Scene:
        lines = [
            "When you go wrong in a deal or the quiz, the position comes back here as a puzzle."
        ]
        if any(each.id not in self._unreadable for _, each in self.journal.schedule()):
            lines = ["Your mistakes will come back later: less often, the more you get them right."]
        if self._unreadable:
            lines.append("Some stored positions could not be set up, and were passed over.")
        return Scene(
            self.stage,
            story=Story("", "No mistakes are due", lines),
            ways=[
                Button("Take the quiz", "leave", "quiz"),
                Button("Play a deal", "leave", "practice", look="primary"),
            ],
        )
