"""Takes events from a page and gives back what to draw. It knows nothing of Streamlit.

A page keeps an outbox, and sends all of it until each event is acknowledged, because Streamlit
keeps only the last value of a quick burst. Its first event is a hello that carries its address.
It says hello again whenever `token` changes, which means that the server has forgotten it.
While `busy` is set it sends ticks, since the server cannot speak first. In a room it sends them
all the time, `poll` milliseconds apart.
"""

import secrets
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from coach_app.progress.journal import Journal
from coach_app.progress.vault import Vault
from coach_app.table.activity import Activity, Address, BadAddress, Event, Happening, Introduction
from coach_app.table.scene import Button, Message, Scene, Story
from engine.coach.hindsight import Unsolved
from engine.errors import BadInput
from engine.search.pool import Urgency, wanted
from engine.words import capital

OpenActivity = Callable[[Address, Journal], Activity]
_OWN = ("leave", "remember", "not-now")
"""Actions that are the controller's, whatever the activity."""


class Leave(NamedTuple):
    page: str
    address: Address


class Outbox(BaseModel):
    token: str
    page: str
    seen: int
    """The number of the last frame that the page has."""
    events: list[Event]


class Controller:
    def __init__(self, open_activity: OpenActivity, vault: Vault, asks_who: bool = False) -> None:
        self.vault = vault
        self.token = secrets.token_hex(8)
        self.activity: Activity | None = None
        self._open = open_activity
        self._asks_who = asks_who
        self._introduction: Introduction | None = None
        self._page = ""
        self._acknowledged = 0
        self._frames: dict[int, Scene | Message] = {}
        self._count = 0

    def receive(self, value: object) -> Leave | None:
        try:
            outbox = Outbox.model_validate(value)
        except ValidationError:
            return None
        # What is stored decides which system the quiz uses and which mistakes are due.
        if outbox.token != self.token or not self.vault.journal.is_loaded:
            return None
        if outbox.page != self._page:
            self._page, self._acknowledged = outbox.page, 0
        self._frames = {n: frame for n, frame in self._frames.items() if n > outbox.seen}
        leave = None
        for event in outbox.events:
            if event.id > self._acknowledged:
                self._acknowledged = event.id
                if event.action == "leave":
                    page, _, address = event.value.partition("?")
                    leave = Leave(page, dict(parse_qsl(address)))
                self._answer_offer(event)
                with wanted(Urgency.BLOCKING):
                    self._record(self._handle(event))
        return leave

    def page_data(self) -> dict[str, Any]:
        activity = self.activity
        # The log changes only with a frame, so a poll that brings none need not carry it.
        is_idle = activity and activity.poll and not self._frames
        data = {
            "token": self.token,
            "page": self._page,
            "acknowledged": self._acknowledged,
            "address": urlencode(activity.address) if activity else "",
            "log": None if is_idle else activity.log if activity else [],
            "offer": self.vault.should_offer,
            "problem": self.vault.problem,
            "busy": bool(activity and activity.is_busy),
            "poll": activity.poll if activity else None,
            "asks_who": self._asks_who,
            "frames": [
                {"number": number, "scene" if isinstance(frame, Scene) else "aside": frame}
                for number, frame in self._frames.items()
            ],
        }
        return dict(to_jsonable_python(data))

    def _answer_offer(self, event: Event) -> None:
        """The offer to remember progress is made once. Moving on is an answer too."""
        if event.action == "remember":
            self.vault.order("remember")
        elif self.vault.should_offer and event.action in ("not-now", "leave", "deal"):
            self.vault.withdraw_offer()

    def _record(self, happenings: Iterable[Happening]) -> None:
        try:
            for happening in happenings:
                self._count += 1
                self._frames[self._count] = happening
        except Unsolved:
            self._record([Message("I could not work that out just now. Please try again.")])

    def _handle(self, event: Event) -> Iterator[Happening]:
        self._introduction = event.introduction or self._introduction
        if self._asks_who and not self._introduction:
            return
        if event.action in ("hello", "open"):
            yield from self._start(dict(parse_qsl(event.value.removeprefix("?"))), event.action)
        elif self.activity and event.action == "tick":
            yield from self.activity.carry_on()
        elif self.activity and event.stage == self.activity.stage and event.action not in _OWN:
            try:
                yield from self.activity.handle(event)
            except BadInput as error:
                yield Message(capital(str(error)), "wrong")
            # The next search fills every core, so after a move it waits for the page's tick.
            if not (event.action == "move" and self.activity.is_busy):
                yield from self.activity.carry_on()
        elif self.activity and event.action not in _OWN:
            yield from self.activity.handle_stale(event)

    def _start(self, address: Address, action: str) -> Iterator[Scene]:
        self._frames.clear()
        current = self.activity
        # Coming back from another page with a bare address picks up where the learner was.
        resumes = action == "hello" and not isinstance(current, Lost)
        if current and resumes and address in ({}, current.address):
            current.come_back()
        else:
            try:
                current = self._open(address, self.vault.journal)
            except BadInput as error:
                current = Lost(address, error)
        self.activity = current
        if self._introduction:
            current.meet(self._introduction)
        yield current.scene()
        yield from current.carry_on()


class Lost(Activity):
    """An address that cannot be opened. It stays in the address bar, so nothing is lost."""

    def __init__(self, address: Address, error: BadInput) -> None:
        self._address = address
        self._error = error

    @property
    def address(self) -> Address:
        return self._address

    @property
    def stage(self) -> str:
        return "lost"

    def scene(self) -> Scene:
        error = self._error
        way_on = Button("Start afresh", "open", look="primary")
        if isinstance(error, BadAddress):
            way_on = Button(error.label, "open", urlencode(error.way_on), look="primary")
        advice = "If someone sent you the link, part of it may have been cut off or changed."
        return Scene(
            self.stage,
            story=Story("", "That link did not open", [advice]),
            message=Message(capital(str(error)).rstrip(".") + "."),
            ways=[Button("Home", "leave", "home"), way_on],
        )

    def handle(self, event: Event) -> Iterator[Happening]:
        yield from ()
