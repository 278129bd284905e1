"""A lesson at the table, one step at a time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from coach_app.activities.bidding import choose_system, chosen_system, draw_systems
from coach_app.activities.drill import DrillRun
from coach_app.activities.steps import PickRun, PictureRun, QuestionRun, StepRun
from coach_app.hosting import the_course
from coach_app.progress.entries import LessonDone
from coach_app.progress.journal import Journal
from coach_app.table.activity import Activity, Address, BadAddress, Event, Happening, whole_number
from coach_app.table.scene import Button, Message, Scene, Share, Story
from engine.errors import BadInput
from lessons.practice import deals_for
from lessons.schema import Lesson
from lessons.steps.bid import Bid
from lessons.steps.pick import Pick
from lessons.steps.play import PlayStep
from lessons.steps.step import Picture, Question, Step


def _run(step: Step, lesson: Lesson) -> StepRun:
    if isinstance(step, PlayStep):
        return DrillRun(step, lesson.techniques)
    if isinstance(step, Pick):
        return PickRun(step)
    assert isinstance(step, Picture)
    return QuestionRun(step) if isinstance(step, Question) else PictureRun(step)


class LessonRun(Activity):
    def __init__(self, address: Address, journal: Journal) -> None:
        self.journal = journal
        self._is_sharing = False
        lesson = the_course().lessons[0]
        try:
            self.lesson = lesson = the_course().find(address.get("lesson", ""))
            self.system = chosen_system(address, journal)
            number = whole_number(address, "step", 1)
            if not 1 <= number <= len(self.steps):
                raise BadInput(f"this lesson has steps 1 to {len(self.steps)}, and no {number}")
            self._go_to(number)
            self.run.resume(address)
        except BadInput as error:
            raise BadAddress(str(error), f"Start “{lesson.title}”", {"lesson": lesson.id}) from None

    @property
    def steps(self) -> list[Step]:
        return self.lesson.steps_for(self.system)

    def _go_to(self, number: int) -> None:
        self.number = number
        self.step = self.steps[number - 1].ready_for(self.system)
        self.run = _run(self.step, self.lesson)

    @property
    def _start(self) -> Address:
        system = {"system": self.system} if self.lesson.follows_a_system else {}
        return {"lesson": self.lesson.id, **system}

    @property
    def address(self) -> Address:
        return {**self._start, "step": str(self.number), **self.run.address}

    @property
    def log(self) -> list[Message]:
        return self.run.log

    @property
    def is_busy(self) -> bool:
        return self.run.is_busy

    @property
    def stage(self) -> str:
        return f"{self.lesson.id} {self.system} {self.number}"

    @property
    def _is_last(self) -> bool:
        return self.number == len(self.steps)

    def handle(self, event: Event) -> Iterator[Happening]:
        self._is_sharing = event.action == "share" and not self._is_sharing
        moved = {"back": self.number - 1, "next": self.number + 1, "restart": 1}.get(event.action)
        if event.action == "system":
            self.system = choose_system(event.value, self.journal)
            self._go_to(1)
        elif moved is None:
            if message := self.run.handle(event):
                yield message
                return
        elif 1 <= moved <= len(self.steps):
            self._go_to(moved)
        self._note_if_finished()
        yield self.scene()

    def carry_on(self) -> Iterator[Scene]:
        yield from map(self._with_story, self.run.carry_on(self.stage))
        if self.log or len(self.steps) == 1:
            self._note_if_finished()

    def _note_if_finished(self) -> None:
        if self._is_last and self.run.is_done:
            self.journal.add(LessonDone(id=f"lesson:{self.lesson.id}", lesson=self.lesson.id))

    def scene(self) -> Scene:
        return self._with_story(self.run.scene(self.stage))

    def _with_story(self, scene: Scene) -> Scene:
        paragraphs = [" ".join(part.split()) for part in re.split(r"\n\s*\n", self.step.text)]
        story = Story(self.lesson.title, self.step.title, paragraphs, self.number, len(self.steps))
        asks_for_system = self.number == 1 and self.lesson.follows_a_system
        shared = Share([("Link to this lesson", f"learn?{urlencode(self._start)}")])
        return replace(
            scene,
            story=story,
            buttons=scene.buttons or (self._closing_buttons() if self._is_last else []),
            ways=[Button("Back", "back", enabled=self.number > 1), self._way_on()],
            settings=[draw_systems(self.system)] if asks_for_system else [],
            links=[
                Button("Course map", "leave", "learn"),
                Button("Restart this lesson", "restart")
                if self.number > 1
                else Button("Share this lesson", "share"),
            ],
            share=shared if self._is_sharing else None,
        )

    def _closing_buttons(self) -> list[Button]:
        buttons = [Button("Print", "print")]
        topics = [step.topic for step in self.steps if isinstance(step, Bid)]
        if deals_for(self.lesson.practice):
            buttons.append(Button("Practise this idea", "leave", f"practice?idea={self.lesson.id}"))
        elif topics:
            topic = next(filter(None, topics), "mixed")
            quiz = f"quiz?system={self.system}&topic={topic}"
            buttons.append(Button("Practise this idea", "leave", quiz))
        return buttons

    def _way_on(self) -> Button:
        if not self._is_last:
            way = Button("Next" if self.run.is_done else "Skip", "next")
        elif later := the_course().after(self.lesson.id):
            way = Button("Next lesson", "leave", f"learn?lesson={later.id}")
        else:
            way = Button("Play a deal", "leave", "practice")
        return replace(way, look="primary") if self.run.is_done else way
