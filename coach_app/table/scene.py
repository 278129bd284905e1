"""Everything that the browser draws, as data. All of its strings are shown as text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.record import Phase

Tone = Literal[
    "plain", "right", "wrong", "hint", "good", "doubtful", "mistake", "lucky", "unlucky", "takeaway"
]


@dataclass(frozen=True)
class Message:
    text: str
    tone: Tone = "plain"
    about: str | None = None
    """The card or call that the learner clicked, when this is the answer to it."""
    trick: int = 0
    """The trick that it was said in, counting from 1."""
    lesson: tuple[str, str] | None = None
    """The title and id of the lesson on the technique that it names."""


@dataclass(frozen=True)
class ShownCard:
    card: str
    offered: bool = False
    legal: bool = True


@dataclass(frozen=True)
class Place:
    seat: str
    """Where it is drawn: S is at the bottom."""
    name: str
    role: str = ""
    points: str = ""
    sum: str = ""
    """How the points add up."""
    is_turn: bool = False
    cards: list[ShownCard] | None = None
    """None when the hand is face down."""
    count: int = 0
    shown: list[str] = field(default_factory=list)
    """Cards of a face-down hand that everyone has seen."""
    lengths: dict[str, int] = field(default_factory=dict)
    """Suit lengths as dealt, so that a hand keeps its rows as cards leave it."""


@dataclass(frozen=True)
class ShownTrick:
    cards: list[tuple[str, str]]
    winner: str | None = None
    caption: str = ""


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    value: str = ""
    detail: str = ""
    look: Literal["", "primary", "right", "wrong", "chosen"] = ""
    enabled: bool = True


@dataclass(frozen=True)
class Menu:
    symbol: str
    name: str
    detail: str
    trumps: str | None
    buttons: list[Button]


@dataclass(frozen=True)
class Ask:
    kind: Literal["menus", "options", "number", "text", "search", "bids", "calls"]
    question: str = ""
    buttons: list[Button] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    is_open: bool = True


@dataclass(frozen=True)
class Sum:
    lines: list[tuple[str, str]]
    total: tuple[str, str]


@dataclass(frozen=True)
class Share:
    links: list[tuple[str, str]]
    """Each label, with an address such as `practice?game=...`."""
    file: tuple[str, str] | None = None
    """A name and its text, to download."""


@dataclass(frozen=True)
class Sheet:
    title: str
    sums: list[Sum]
    buttons: list[Button]
    banner: str = ""


@dataclass(frozen=True)
class Story:
    heading: str
    title: str
    paragraphs: list[str]
    step: int = 0
    steps: int = 0
    is_plain: bool = False
    """Whether the text is someone else's, in which stars are only stars."""


@dataclass(frozen=True)
class Setting:
    label: str
    buttons: list[Button]
    note: str = ""
    is_folded: bool = False

    @classmethod
    def of(cls, label: str, action: str, labels: Mapping[str, str], chosen: str) -> "Setting":
        """`labels` is by value."""
        return cls(
            label,
            [
                Button(text, action, v, look="chosen" if v == chosen else "")
                for v, text in labels.items()
            ],
        )


@dataclass(frozen=True)
class Grid:
    title: str
    header: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Tile:
    badge: str
    title: str
    detail: str
    address: str
    """Such as `learn?lesson=finesse`."""
    state: Literal["", "done", "next"] = ""
    action: str = "leave"
    """Any other action is sent with `address` as its value."""
    diagram: dict[str, list[str]] = field(default_factory=dict)
    """By seat, a line for each suit."""


@dataclass(frozen=True)
class Listing:
    title: str
    tiles: list[Tile]


@dataclass(frozen=True)
class Bar:
    move: int
    value: int
    mark: str
    is_here: bool


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]
    least: int
    most: int
    level: tuple[int, str] | None
    """A line to draw across, and its label."""
    points: list[Button]


@dataclass(frozen=True)
class Scene:
    stage: str
    """Names the deal, step or question. A click made on another stage is stale."""
    prompt: str = ""
    goal: str = ""
    phase: Phase = Phase.OVER
    move: int = 0
    """The moves made so far."""
    is_live: bool = False
    """Whether cards take clicks."""
    waits: bool = False
    """Whether this is another player's move, which waits until the last one could be read."""
    is_pending: bool = False
    """Whether the learner is waiting for a grade or a hint."""
    pace: float = 1.0
    board: list[tuple[str, str]] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    trumps: str | None = None
    trick: ShownTrick | None = None
    last_trick: ShownTrick | None = None
    hinted: str | None = None
    pickable: list[str] = field(default_factory=list)
    """Cards that may be tapped as an answer, and stay where they are."""
    picked: list[str] = field(default_factory=list)
    message: Message | None = None
    told: int = 0
    """How much of the log had been said by now."""
    pinned: Message | None = None
    """A plan or a mistake, kept in sight while the other players carry on."""
    knowledge: list[Grid] = field(default_factory=list)
    """Shown when asked for."""
    chart: Chart | None = None
    grids: list[Grid] = field(default_factory=list)
    commentary: str = ""
    story: Story | None = None
    ask: Ask | None = None
    sheet: Sheet | None = None
    share: Share | None = None
    """It holds every hand, so it is sent only when asked for."""
    buttons: list[Button] = field(default_factory=list)
    ways: list[Button] = field(default_factory=list)
    """Back and onward."""
    settings: list[Setting] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    links: list[Button] = field(default_factory=list)
    """Lesser ways out, at the foot."""
