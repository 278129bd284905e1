"""The opening-bid quiz: numbered rounds of ten hands, and any hand that the learner types in."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from coach_app.activities.bidding import (
    TOPIC_TITLES,
    answer_to,
    choose_system,
    chosen_system,
    draw_question,
    draw_systems,
)
from coach_app.hosting import the_course
from coach_app.progress.entries import QuizAnswer
from coach_app.progress.journal import Journal
from coach_app.table.activity import Activity, Address, Event, Happening, one_of, whole_number
from coach_app.table.scene import Ask, Button, Message, Scene, Setting, Share, Story
from engine.bidding.calls import call_label, parse_call
from engine.bidding.opener import Opener
from engine.bidding.questions import ROUND, TOPICS, question, topic_of
from engine.bidding.systems import SYSTEMS
from engine.cards import hand_text, parse_hand, suit_labels
from engine.errors import BadInput
from lessons.steps.number import typed_number

_SEATS = {"1": "First", "2": "Second", "3": "Third", "4": "Fourth"}
_COUNTING = {"no": "Just the call", "yes": "Points first"}


class Quiz(Activity):
    def __init__(self, address: Address, journal: Journal) -> None:
        self.journal = journal
        self._is_sharing = False
        self.system_name = chosen_system(address, journal)
        self.topic = one_of(address, "topic", TOPICS, "mixed")
        self.counting = one_of(address, "count", tuple(_COUNTING), "no")
        self._start(whole_number(address, "round", secrets.randbelow(999_999) + 1))
        self.calls = [parse_call(call) for call in address.get("calls", "").split(".") if call]
        self.index = whole_number(address, "at", len(self.calls) + 1) - 1
        if len(self.calls) > ROUND or not 0 <= len(self.calls) - self.index <= 1 or self.index < 0:
            raise BadInput("the answers in the link do not match its place in the round")
        self.seat = one_of(address, "seat", tuple(_SEATS), "1")
        self.own: str | None = address.get("ask")
        """The hand typed in. A dash while the box is still empty, and None in a round."""
        if self.own not in (None, "-"):
            parse_hand(address["ask"])

    def _start(self, number: int) -> None:
        self.number, self.index = number, 0
        self.calls = []
        self._counted: Message | None = None

    def _opener(self, index: int) -> Opener:
        return question(SYSTEMS[self.system_name], self.topic, self.number, index)

    def _is_right(self, index: int) -> bool:
        return self.calls[index] in SYSTEMS[self.system_name].opening(self._opener(index)).accepted

    @property
    def address(self) -> Address:
        address = {
            "system": self.system_name,
            "topic": self.topic,
            "count": self.counting if self.counting == "yes" else "",
            "round": str(self.number),
            "at": str(self.index + 1),
            "calls": ".".join(self.calls),
            "ask": self.own or "",
            "seat": self.seat if self.own else "",
        }
        return {key: value for key, value in address.items() if value}

    @property
    def stage(self) -> str:
        return (
            "own hand"
            if self.own
            else f"{self.system_name} {self.topic} {self.number} {self.index}"
        )

    @property
    def _must_count(self) -> bool:
        return self.counting == "yes" and not self._counted and self.index == len(self.calls)

    def handle(self, event: Event) -> Iterator[Happening]:
        action, value = event.action, event.value
        self._is_sharing = action == "share" and not self._is_sharing
        if action == "answer":
            self._answer(value)
        elif action == "next" and self.index < len(self.calls):
            self.index, self._counted = self.index + 1, None
        elif action == "own":
            self.own = None if self.own else "-"
        elif action == "seat" and value in _SEATS:
            self.seat = value
        elif action == "count" and value in _COUNTING:
            self.counting = value
        elif action == "system" and value in SYSTEMS and value != self.system_name:
            self.system_name = choose_system(value, self.journal)
            self._start(self.number + 1)
        elif action == "topic" and value in TOPICS:
            self.topic = value
            self._start(self.number + 1)
        yield self.scene()

    def _answer(self, text: str) -> None:
        if self.own:
            self.own = hand_text(parse_hand(text))
        elif self.index == len(self.calls) < ROUND:
            opener = self._opener(self.index)
            if self._must_count:
                self._counted = _judge_count(opener, text)
                return
            self.calls.append(parse_call(text))
            answer = QuizAnswer.model_validate(
                {
                    "id": f"quiz:{self.system_name}:{self.topic}:{self.number}:{self.index}",
                    "system": self.system_name,
                    "hand": hand_text(opener.hand),
                    "seat": opener.seat,
                    "topic": topic_of(opener, SYSTEMS[self.system_name].opening(opener).call),
                    "right": self._is_right(self.index),
                }
            )
            self.journal.add(answer)

    def scene(self) -> Scene:
        if self.own:
            return self._own_hand(self.own)
        scene = self._summary() if self.index == ROUND else self._question()
        settings = [
            draw_systems(self.system_name),
            Setting.of("Topic of the round", "topic", TOPIC_TITLES, self.topic),
            Setting.of("Ask me for", "count", _COUNTING, self.counting),
        ]
        start = {key: value for key, value in self.address.items() if key not in ("at", "calls")}
        shared = Share([("Link to these ten hands", f"quiz?{urlencode(start)}")])
        return replace(
            scene,
            settings=settings,
            ways=[Button("Ask about a hand", "own"), *scene.ways],
            links=[Button("Share this round", "share")],
            share=shared if self._is_sharing else None,
        )

    def _question(self) -> Scene:
        call = self.calls[self.index] if self.index < len(self.calls) else None
        scene = draw_question(self.stage, SYSTEMS[self.system_name], self._opener(self.index), call)
        right = sum(map(self._is_right, range(len(self.calls))))
        onward = "Next hand" if self.index < ROUND - 1 else "See how you did"
        scene = replace(
            scene,
            board=[
                ("Hand", f"{self.index + 1} of {ROUND}"),
                ("Score", f"{right} right out of {len(self.calls)}"),
            ],
            ways=[Button(onward, "next", look="primary", enabled=call is not None)],
        )
        if self._must_count:
            ask = Ask("number", "How many points do you have?")
            return replace(scene, prompt="First, count your points.", ask=ask, message=None)
        return replace(scene, message=self._counted) if self._counted and not call else scene

    def _summary(self) -> Scene:
        system, misses = SYSTEMS[self.system_name], []
        for index in filter(lambda each: not self._is_right(each), range(ROUND)):
            opener = self._opener(index)
            call = system.opening(opener).call
            lesson, step = the_course().where_taught(self.system_name, topic_of(opener, call))
            cards = " ".join(suit_labels(opener.hand))
            calls = f"You said {call_label(self.calls[index])}; the call is {call_label(call)}."
            link = urlencode({"lesson": lesson.id, "system": self.system_name, "step": step})
            detail = f"Lesson: {lesson.title} →"
            misses.append(Button(f"{cards}\n{calls}", "leave", f"learn?{link}", detail))
        text = (
            "Each miss will come back in Review my mistakes." if misses else "Every call was sound."
        )
        return Scene(
            self.stage,
            story=Story("", f"You got {ROUND - len(misses)} of {ROUND} right", [text]),
            ask=Ask("options", "Your misses", misses) if misses else None,
            ways=[Button("Another round", "topic", self.topic, look="primary")],
        )

    def _own_hand(self, hand: str) -> Scene:
        scene = Scene(self.stage)
        if hand != "-":
            system, opener = SYSTEMS[self.system_name], Opener(parse_hand(hand), int(self.seat))
            places = draw_question(self.stage, system, opener, None).places
            scene = replace(scene, places=places, message=Message(answer_to(system, opener)))
        how = "Type spades, hearts, diamonds and clubs with dots between, like AK3.QJ2.10987.654"
        return replace(
            scene,
            story=Story("", "What should I have opened?", [how]),
            ask=Ask("text", "Your 13 cards"),
            settings=[
                Setting.of("Your seat", "seat", _SEATS, self.seat),
                draw_systems(self.system_name),
            ],
            ways=[Button("Back to the quiz", "own")],
        )


def _judge_count(opener: Opener, text: str) -> Message:
    given = typed_number(text)
    if given == opener.points:
        return Message(f"Yes, {opener.points}. Now make your call.", "right")
    return Message(f"Not {given}. {opener.working}\nNow make your call.", "wrong")
