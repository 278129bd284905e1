"""What the controller needs from a practice deal, a lesson or the quiz."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping

from pydantic import BaseModel, Field

from coach_app.table.scene import Message, Scene
from engine.errors import BadInput, quoted

Address = Mapping[str, str]


class Introduction(BaseModel):
    """What a page says of itself, when it is asked who it is."""

    secret: str = Field(pattern="^[0-9a-f]{32}$")
    name: str
    url: str = Field(max_length=500)


class Event(BaseModel):
    id: int
    action: str
    value: str = ""
    stage: str = ""
    move: int = 0
    """The moves on screen when it was made."""
    introduction: Introduction | None = None


Happening = Scene | Message
"""A scene joins the animation. A bare message is shown at once, and changes nothing else."""


class BadAddress(BadInput):
    """An address of which a part can be saved."""

    def __init__(self, cause: str, label: str, way_on: Address) -> None:
        super().__init__(cause)
        self.label = label
        self.way_on = way_on


class Activity(ABC):
    @property
    @abstractmethod
    def address(self) -> Address:
        """All that is needed to open it again as it stands."""

    @property
    def log(self) -> list[Message]:
        return []

    @property
    def is_busy(self) -> bool:
        """Whether `carry_on` will have more to show soon, so that the page should keep asking."""
        return False

    @property
    def poll(self) -> int | None:
        """If other people can change things, the milliseconds between the page's askings."""
        return None

    @property
    @abstractmethod
    def stage(self) -> str: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def handle(self, event: Event) -> Iterator[Happening]:
        """Only events made on the current stage arrive here."""

    def handle_stale(self, event: Event) -> Iterator[Happening]:
        """An event made on an earlier stage."""
        yield from ()

    def meet(self, introduction: Introduction) -> None:  # noqa: B027
        """Comes with each hello, on a page that asks who is there."""

    def come_back(self) -> None:  # noqa: B027
        """The learner has returned from another page."""

    def carry_on(self) -> Iterator[Scene]:
        """Whatever has become ready: other players' moves, a grade, a hint."""
        yield from ()


def whole_number(address: Address, key: str, default: int) -> int:
    text = address.get(key, "").strip()
    if not text:
        return default
    if not (text.isascii() and text.isdecimal() and len(text) <= 30):
        raise BadInput(f"{key} should be a whole number, not {quoted(text)}")
    return int(text)


def one_of(address: Address, key: str, choices: tuple[str, ...], default: str) -> str:
    text = address.get(key, "").strip().lower() or default
    if text != default and text not in choices:
        raise BadInput(f"{key} cannot be {quoted(text)}: the choices are {', '.join(choices)}")
    return text
