"""A lesson file."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from engine.bidding.systems import SYSTEMS
from engine.errors import BadInput
from engine.games.catalogue import PLAYABLE, TECHNIQUES
from lessons.fields import Model, Text, one_of, unknown
from lessons.steps.bid import Bid
from lessons.steps.choose import Choose
from lessons.steps.contract import ChooseContract
from lessons.steps.number import Number
from lessons.steps.pick import Pick
from lessons.steps.play import Play, PlayWhist
from lessons.steps.spades import BidSpades, PlaySpades
from lessons.steps.step import Read, Step

FORMAT = 1
TRUSTED = "trusted"
"""As the context of a validation, this leaves out each step's own checks."""
AnyStep = (
    Read | Choose | Number | Pick | ChooseContract | Bid | Play | PlayWhist | BidSpades | PlaySpades
)
KINDS: dict[str, type[Step]] = {
    get_args(step.model_fields["kind"].annotation)[0]: step for step in get_args(AnyStep)
}


def _known_kind(step: Any) -> Any:
    if not isinstance(step, dict) or not isinstance(step.get("kind"), str):
        raise BadInput("a step starts with its kind, such as '- kind: read'")
    if (kind := step["kind"].strip().lower()) not in KINDS:
        raise unknown(step["kind"], "a kind of step", KINDS)
    return step | {"kind": kind}


def _checked(step: Step, validation: ValidationInfo) -> Step:
    if validation.context == TRUSTED:
        return step
    step.check()
    for system in [step.system] if step.system else SYSTEMS:
        step.ready_for(system)
    return step


def _known_format(text: object) -> int:
    if str(text).strip() != str(FORMAT):
        raise BadInput(f"this Trickcoach reads lessons of format {FORMAT}: a later one may read it")
    return FORMAT


class Practice(Model):
    """Which deals to offer under Practise this idea."""

    techniques: list[Annotated[str, one_of("a technique", TECHNIQUES)]] = Field(min_length=1)
    game: Annotated[str, one_of("a game", PLAYABLE)] = "minibridge"
    trumps: bool | None = None
    """yes for only deals with trumps, no for only those without."""
    by_points: bool = False
    """Only deals in which the announced points place a card."""


class Lesson(Model):
    format: Annotated[Literal[1], BeforeValidator(_known_format)]
    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)
    """Its name in links."""
    number: int = 1000
    """Its place in the course."""
    unit: Text = "From your teacher"
    title: Text
    summary: Text
    """One line for the course map."""
    techniques: list[Annotated[str, one_of("a technique", TECHNIQUES)]] = []
    """When the coach names one of these, it links here."""
    practice: Practice | None = None
    steps: list[
        Annotated[
            AnyStep,
            Field(discriminator="kind"),
            BeforeValidator(_known_kind),
            AfterValidator(_checked),
        ]
    ] = Field(min_length=1, max_length=100)

    @property
    def follows_a_system(self) -> bool:
        return any(isinstance(step, Bid) or step.system for step in self.steps)

    def steps_for(self, system: str) -> list[Step]:
        """Those that a learner of that bidding system meets. Each still needs `ready_for`."""
        return [step for step in self.steps if step.system in (None, system)] or [*self.steps]


def json_schema() -> dict[str, Any]:
    """For editors. They read `10` as a number and `yes` as a word, and the loader takes either."""
    loose = {"string": ["string", "number", "boolean"], "boolean": ["boolean", "string"]}

    def loosened(part: Any) -> Any:
        if isinstance(part, list):
            return [loosened(each) for each in part]
        if not isinstance(part, dict):
            return part
        part = {key: loosened(value) for key, value in part.items() if key != "discriminator"}
        if isinstance(part.get("title"), str):
            del part["title"]
        if isinstance(kind := part.get("type"), str):
            part["type"] = loose.get(kind, kind)
        return part

    schema: dict[str, Any] = loosened(Lesson.model_json_schema())
    return {"title": "A Trickcoach lesson", **schema}
