"""One learner at one deal: the moves, and all that the coach has said about them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from coach_app.hosting import the_course
from coach_app.progress.recorder import Recorder
from coach_app.table.activity import Event
from coach_app.table.drawing import draw_table
from coach_app.table.scene import Message, Scene, Tone
from coach_app.table.sources import LEARNER
from coach_app.table.talk import Talk, Volume
from coach_app.table.thinking import think
from engine.cards import Card
from engine.coach.grading import Grade
from engine.coach.hints import HintsHeard
from engine.coach.technique import Idea
from engine.coach.verdict import Verdict
from engine.deal import Deal
from engine.errors import BadInput
from engine.games.game import Game
from engine.moves import Move, named, parse_moves
from engine.record import Phase
from engine.search.pool import Urgency
from engine.seats import Seat
from engine.view import View
from engine.words import capital, once_named

_TONES: dict[Grade | None, Tone] = {Grade.MISTAKE: "mistake", Grade.DOUBTFUL: "doubtful"}


@dataclass(frozen=True)
class _Judgement:
    view: View
    move: Move
    line: int
    """Where its words stand in the talk."""
    is_taught: bool


def _lesson_on(idea: Idea | None) -> tuple[str, str] | None:
    lesson = the_course().teaching(idea.technique) if idea else None
    return (lesson.title, lesson.id) if lesson else None


class Sitting:
    def __init__(
        self,
        game: Game,
        deal: Deal,
        recorder: Recorder | None = None,
        opening: str | None = None,
        seat: Seat = LEARNER,
    ) -> None:
        """`opening` is said in place of the game's own introduction."""
        self.seat = seat
        self.recorder = recorder
        self.game = game
        self.deal = deal
        self.talk = Talk()
        self._ungraded: list[_Judgement] = []
        self._graded: tuple[Move, Verdict] | None = None
        self._hints_asked = self._hints_given = 0
        self._hinted: Move | None = None
        self.heard = HintsHeard()
        self._choices: list[int] = []
        """The number of moves before each of the learner's own."""
        opening = game.introduce(self.view).text if opening is None else opening
        self.say(opening, volume=Volume.EVERY_MOVE)

    @property
    def view(self) -> View:
        return self.deal.view(self.seat)

    def read_moves(self, text: str) -> Iterator[Move]:
        """The moves of an address, each checked when the one before has been made."""
        for number, move in enumerate(parse_moves(text, self.game.rules.parse_move), 1):
            if self.deal.chooser_view.objection(move):
                raise BadInput(f"move {number} in the link, {move.label}, is not possible")
            yield move

    def say(
        self,
        text: str,
        tone: Tone = "plain",
        about: Move | None = None,
        volume: Volume = Volume.NOTHING,
    ) -> Message:
        message = Message(text, tone, str(about) if about else None, len(self.deal.record.tricks))
        self.talk.add(message, volume, len(self.deal.moves))
        return message

    def make(self, move: Move) -> None:
        """Any seat's legal move, narrated but not graded."""
        view = self.view
        self._move_to(self.deal.play(move))
        if view.is_my_turn:
            self.talk.unpin()
            self._choices.append(len(view.record.moves))
        about = move if view.is_my_turn else None
        text, luck = self.game.narrate(view, move).text, self._bad_luck()
        tone: Tone = "unlucky" if luck else "plain"
        self.say(f"{text} {luck}".strip(), tone, about, Volume.EVERY_MOVE)
        is_play_beginning = (
            view.record.phase is Phase.BIDDING and self.deal.record.phase is Phase.PLAY
        )
        # A mistaken bid that is still pinned matters more than the plan.
        if is_play_beginning and not self.talk.pinned:
            self.talk.pin(len(self.talk) - 1, self.game.plan(self.view).text)

    def _bad_luck(self) -> str:
        """When the card just played has beaten the learner's sound finesse."""
        record = self.deal.record
        if not (self._graded and record.finished and record.moves[-2] == self._graded[0]):
            return ""
        move, verdict = self._graded
        return verdict.lost_hope(move, record.tricks[-1])

    def make_graded(self, move: Move, is_taught: bool = False) -> None:
        """The learner's move is made at once, and its grade follows when it is ready.

        No doubt is cast on a move that a lesson has just taught.
        """
        view = self.view
        self.make(move)
        self._ungraded.append(_Judgement(view, move, len(self.talk) - 1, is_taught))
        self.settle()

    def _move_to(self, deal: Deal) -> None:
        self.deal = deal
        self._hints_asked = self._hints_given = 0
        self._hinted = None

    def clicked(self, event: Event) -> Move | Message | None:
        """The learner's move if it may be made, or else why not. None for a repeated click."""
        move, made = self.game.rules.parse_move(event.value), self.deal.moves
        # The screen runs behind the deal, and the click is judged on what was on it.
        then = (
            self.view if event.move >= len(made) else self.deal.rewound(event.move).view(self.seat)
        )
        if refusal := self.game.refusal(then, move):
            return self.say(refusal, "wrong", move)
        if event.move == len(made):
            return move
        if event.move > len(made) or made[event.move] == move:
            return None
        chosen = named(made[event.move])
        return self.say(f"One at a time: you had already chosen {chosen}.", "wrong", move)

    @property
    def last_choice(self) -> int | None:
        """The number of moves before the learner's latest one."""
        return self._choices[-1] if self._choices else None

    def undo(self) -> None:
        if (count := self.last_choice) is not None:
            self.go_back(count)

    def go_back(self, count: int) -> None:
        """To the position after so many moves."""
        self._move_to(self.deal.rewound(count))
        self.talk.forget_after(count)
        self._graded = None
        self._choices = [each for each in self._choices if each < count]
        self._ungraded = [each for each in self._ungraded if len(each.view.record.moves) < count]
        self.say("The cards are back as they were. Choose again.")

    def ask_for_hint(self) -> None:
        if self.view.is_my_turn:
            self._hints_asked += 1
            if self.recorder:
                self.recorder.hinted(self.view)
            self.settle()

    @property
    def is_grading(self) -> bool:
        return bool(self._ungraded)

    @property
    def is_thinking(self) -> bool:
        return self.is_grading or self._hints_asked > self._hints_given

    def settle(self, thinks_ahead: bool = True) -> bool:
        """Says whatever has been worked out since the last call, and whether there was any."""
        has_news = False
        while self._ungraded and (verdict := think(self.game, self._ungraded[0].view)):
            self._grade(self._ungraded.pop(0), verdict)
            has_news = True
        if thinks_ahead and self.view.is_my_turn:
            # Asking now, wanted or not, lets the coach think while the learner does.
            is_asked = self._hints_asked > self._hints_given
            urgency = Urgency.WAITING if is_asked else Urgency.AHEAD
            if (verdict := think(self.game, self.view, urgency=urgency)) and is_asked:
                self._hint(verdict)
                has_news = True
        return has_news

    def _grade(self, pending: _Judgement, verdict: Verdict) -> None:
        view, move, verdict = pending.view, pending.move, self.heard.in_step(verdict)
        self._graded, grade = (move, verdict), verdict.grade(move)
        if self.recorder:
            self.recorder.decided(view, move, verdict)
        idea = verdict.idea_behind(move)
        if pending.is_taught and (grade in _TONES or not self.is_in_point(idea)):
            return
        tone = _TONES.get(grade, "good" if idea else "plain")
        volume = Volume.MISTAKES if grade is Grade.MISTAKE else Volume.EVERY_MOVE
        self.talk.amend(pending.line, self.game.comment(view, move, verdict).text, tone, volume)
        self.talk.refer(pending.line, _lesson_on(idea))
        if grade is Grade.MISTAKE and len(view.record.moves) == self.last_choice:
            name = f"The {move.label}" if isinstance(move, Card) else capital(move.label)
            opinion = once_named(move.label, self.game.opinion(view, move, verdict).text)
            self.talk.pin(pending.line, f"{name} was a mistake. {opinion}")

    def is_in_point(self, idea: Idea | None) -> bool:
        """Whether the coach's reason may be given for a move that a lesson teaches."""
        return True

    def advice(self, verdict: Verdict) -> Idea:
        return self.heard.next_idea(verdict)

    def first_hint(self, idea: Idea) -> str | None:
        nudge = self.game.nudge(self.view, idea)
        return nudge and f"{nudge} {self.game.stocktaking(self.view).text}".strip()

    def _hint(self, verdict: Verdict) -> None:
        """First the idea, if there is one, and then the card."""
        idea, is_first = self.advice(verdict), self._hints_asked == 1
        self._hints_given = self._hints_asked
        if not (text := self.first_hint(idea) if is_first else None):
            self._hinted, hint = idea.move, self.game.hint(self.view, idea)
            self.heard.add(self.deal.record.moves, idea)
            text = (hint + self.game.stocktaking(self.view) if is_first else hint).text
        self.say(text, "hint")
        self.talk.refer(-1, _lesson_on(idea))

    @property
    def hint_label(self) -> str:
        if self._hints_asked > self._hints_given:
            return "Thinking…"
        return "Hint: show me" if self._hints_given and not self._hinted else "Hint"

    def scene(self, stage: str, is_live: bool = True) -> Scene:
        scene = draw_table(stage, self.game, self.view, is_live)
        return replace(
            scene,
            message=self.talk.latest if self.talk.latest.text else None,
            pinned=self.talk.pinned if scene.is_live else None,
            is_pending=self.is_thinking,
            told=len(self.talk),
            hinted=str(self._hinted) if self._hinted else None,
        )
