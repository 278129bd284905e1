"""A lesson's step in which the learner plays cards to a goal."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from coach_app.activities.steps import StepRun
from coach_app.table.activity import Address, Event
from coach_app.table.drawing import draw_open_table
from coach_app.table.papers import match_line
from coach_app.table.scene import Button, Message, Scene
from coach_app.table.sitting import Sitting
from engine.cards import Card
from engine.coach.claim import certain_line
from engine.coach.facts import Remark
from engine.coach.technique import Idea
from engine.coach.verdict import Verdict
from engine.errors import BadInput
from engine.match import Score
from engine.moves import moves_text
from engine.record import Phase
from lessons.attempt import Attempt
from lessons.referee import SolverReferee
from lessons.steps.play import PlayStep


class DrillSitting(Sitting):
    """Its hints keep to the lesson, which may know of a danger that the coach thinks remote."""

    def __init__(self, attempt: Attempt, techniques: Collection[str]) -> None:
        step, self._techniques = attempt.step, techniques
        super().__init__(step.game, step.dealt(), opening="")
        self.attempt = attempt
        for card in step.played:
            self.make(card)

    def play(self, card: Card, is_graded: bool = False) -> None:
        before, self.attempt = self.attempt, self.attempt.play(card)
        self.deal = self.attempt.deal.rewound(len(before.record.moves))
        if is_graded and not self.attempt.mistake:
            self.make_graded(card, is_taught=self.attempt.line is not None and bool(before.taught))
        else:
            self.make(card)

    def advice(self, verdict: Verdict) -> Idea:
        attempt = self.attempt
        cards = (attempt.taught, verdict.choice, *self.view.legal_moves)
        sound = (c for c in cards if isinstance(c, Card) and attempt.keeps_the_goal(c))
        card = next(sound, verdict.choice)
        idea = verdict.idea if card == verdict.choice else verdict.reason_for(card)
        if idea is None or (card == attempt.taught and not self.is_in_point(idea)):
            return Idea(card, None, Remark())
        return idea

    def is_in_point(self, idea: Idea | None) -> bool:
        """A card may serve two ends, and only the lesson's own should be heard."""
        return idea is not None and idea.technique in self._techniques

    def first_hint(self, idea: Idea) -> str | None:
        return (self.attempt.taught and self.attempt.step.hint) or super().first_hint(idea)


class DrillRun(StepRun):
    def __init__(self, step: PlayStep, techniques: Collection[str]) -> None:
        self.step, self._techniques = step, techniques
        self._has_failed, self._tries = False, 0
        self._lay: object = None
        """The hands as they were shown after the last failure."""
        self._start()

    def _start(self, moves: str = "") -> None:
        self.sitting = DrillSitting(Attempt.at(self.step, tries=self._tries), self._techniques)
        self._has_concluded = False
        self._punishment: list[Card] = []
        for number, word in enumerate(filter(None, moves.split(".")), 1):
            if self.attempt.outcome:
                raise BadInput(f"this step is over before move {number} in the link")
            self.sitting.play(Card.parse(word))

    @property
    def attempt(self) -> Attempt:
        return self.sitting.attempt

    @property
    def log(self) -> list[Message]:
        return self.sitting.talk.heard

    @property
    def is_busy(self) -> bool:
        return self.sitting.is_thinking

    @property
    def is_done(self) -> bool:
        return self._has_concluded and not self.attempt.has_slipped

    @property
    def _cards(self) -> list[Card]:
        return list(self.attempt.record.played)[len(self.step.played) :]

    @property
    def address(self) -> Address:
        return {"moves": moves_text(self._cards)} if self._cards else {}

    def resume(self, address: Address) -> None:
        self._start(address.get("moves", ""))

    def handle(self, event: Event) -> Message | None:
        attempt, sitting = self.attempt, self.sitting
        if event.action == "again":
            self._tries += 1
            self._start()
        elif event.action == "undo" and attempt.has_slipped:
            self._start(moves_text(self._cards[:-1]))
        elif event.action == "line" and self._can_punish:
            self._punishment = list(attempt.punishment())
        elif attempt.outcome:
            return None
        elif event.action == "hint":
            sitting.ask_for_hint()
        elif event.action == "finish":
            for card in self._claim():
                if not self.attempt.outcome:
                    sitting.play(card)
                while other := self.attempt.others_card():
                    sitting.play(other)
        elif event.action == "move" and (answer := sitting.clicked(event)):
            if not isinstance(answer, Card):
                return answer if isinstance(answer, Message) else None
            sitting.play(answer, is_graded=True)
        return None

    def _claim(self) -> tuple[Card, ...]:
        """In a whole deal whose point has been made, the sure winners that reach the goal."""
        attempt = self.attempt
        if not isinstance(attempt.referee, SolverReferee) or attempt.taught:
            return ()
        needed = attempt.referee.goal - attempt.record.won(attempt.view.seat.side)
        return (certain_line(attempt.view, needed) or ()) if needed > 1 and self._cards else ()

    @property
    def _can_punish(self) -> bool:
        is_as_left = self.sitting.deal.moves == self.attempt.record.moves
        is_open = self.attempt.referee.settled(self.attempt.record) is None
        return self._has_concluded and is_as_left and is_open and self.attempt.has_slipped

    def carry_on(self, stage: str) -> Iterator[Scene]:
        sitting, has_waited = self.sitting, False
        has_news = sitting.settle(thinks_ahead=not self.attempt.outcome)
        if sitting.is_grading:
            return
        if has_news and not self.attempt.outcome:
            yield self.scene(stage)
        while card := self.attempt.others_card():
            sitting.play(card)
            has_waited = True
            if not self.attempt.outcome:
                sitting.settle()
                yield replace(self.scene(stage), waits=True)
        if self.attempt.outcome and not self._has_concluded:
            self._conclude()
            yield replace(self.scene(stage), waits=has_waited)
        while self._punishment:
            sitting.make(self._punishment.pop(0))
            if not self._punishment:
                text = f"{sitting.talk.latest.text}\nThe goal has gone, even with the best play."
                sitting.talk.amend(-1, text, "plain")
            yield replace(self.scene(stage), waits=True)

    def _conclude(self) -> None:
        attempt, talk = self.attempt, self.sitting.talk
        assert attempt.outcome
        self._has_concluded, said = True, talk.latest
        if attempt.outcome.is_right:
            if self.sitting.last_choice == len(attempt.record.moves) - 1:
                before = attempt.deal.rewound(self.sitting.last_choice).chooser_view
                said = Message(self.step.game.narrate(before, attempt.record.moves[-1]).text)
            talk.amend(-1, f"{said.text}\n{attempt.outcome.text}", "right")
            return
        parts = [attempt.outcome.text]
        if not attempt.mistake:
            is_faulted = said.tone in ("mistake", "doubtful")
            lost = f"After the {attempt.record.moves[-1].label}, the goal is out of reach."
            parts.insert(0, said.text if is_faulted else lost)
        talk.amend(-1, "\n".join(filter(None, (*parts, self._about_the_layout()))), "wrong")
        self._has_failed, self._lay = True, attempt.deal.dealt

    def _about_the_layout(self) -> str:
        if self._lay not in (None, self.attempt.deal.dealt):
            return "The hidden cards lay differently this time."
        if self.step.layouts or self.step.unlucky:
            return "The hidden cards may lie more than one way. This is how they can punish it."
        return ""

    def scene(self, stage: str) -> Scene:
        attempt, sitting = self.attempt, self.sitting
        scene = sitting.scene(stage, is_live=not attempt.outcome)
        scene = replace(scene, goal=self.step.goal_text)
        if attempt.record.score != Score():
            scene = replace(scene, board=[*scene.board, *match_line(attempt.view)])
        if self.step.unlucky:
            scene = replace(scene, goal=f"Find the best chance. {scene.goal}")
        if not attempt.outcome:
            shown = self._card_to_show() if self.step.help == "show" else None
            hinted = str(shown) if shown else scene.hinted
            return replace(scene, hinted=hinted, buttons=self._buttons(scene))
        if not self._has_concluded:
            return replace(scene, phase=Phase.PLAY)
        if attempt.has_slipped or attempt.unlucky:
            opened = draw_open_table(stage, self.step.game, sitting.deal)
            scene = replace(scene, places=opened.places, board=[])
        if not attempt.has_slipped:
            prompt = "You made the right play." if attempt.unlucky else "You reached the goal."
            return replace(scene, prompt=prompt)
        buttons = [
            Button("Try again", "again", look="primary"),
            Button("Take it back", "undo"),
            Button("Show me why", "line", enabled=self._can_punish),
        ]
        return replace(scene, prompt="The goal is out of reach now.", buttons=buttons)

    def _card_to_show(self) -> Card | None:
        """The line's, or once the line has made its point, the lowest that will do."""
        attempt = self.attempt
        cards = (attempt.taught, *reversed(attempt.view.legal_moves))
        return next((c for c in cards if isinstance(c, Card) and attempt.keeps_the_goal(c)), None)

    def _buttons(self, scene: Scene) -> list[Button]:
        buttons = [
            Button("Last trick", "last-trick", enabled=bool(scene.last_trick)),
            Button("Start over", "again", enabled=bool(self._cards)),
        ]
        if self.step.help != "none" or self._has_failed:
            is_mine = self.attempt.view.is_my_turn
            buttons.insert(0, Button(self.sitting.hint_label, "hint", enabled=is_mine))
        if self._claim():
            buttons.insert(0, Button("Take my sure winners", "finish", look="primary"))
        return buttons
