"""What the coach has said in a deal, and how much of it the learner wants to hear."""

from dataclasses import dataclass, replace
from enum import IntEnum

from coach_app.table.scene import Message, Tone


class Volume(IntEnum):
    """A line is heard at its own volume and above. Hints and refusals are always heard."""

    NOTHING = 0
    MISTAKES = 1
    EVERY_MOVE = 2


_QUIET = {
    Volume.NOTHING: "I will keep my thoughts until the deal is over.",
    Volume.MISTAKES: "I will speak up if you make a mistake.",
}


@dataclass(frozen=True)
class _Line:
    message: Message
    volume: Volume
    moves: int


class Talk:
    def __init__(self) -> None:
        self.volume = Volume.EVERY_MOVE
        self._lines: list[_Line] = []
        self._pin: tuple[int, str] | None = None

    def __len__(self) -> int:
        return len(self._lines)

    def add(self, message: Message, volume: Volume, moves: int) -> None:
        """`moves` is the number made by then."""
        self._lines.append(_Line(message, volume, moves))

    def amend(self, index: int, text: str, tone: Tone, volume: Volume = Volume.NOTHING) -> None:
        line = self._lines[index]
        self._lines[index] = _Line(replace(line.message, text=text, tone=tone), volume, line.moves)

    def refer(self, index: int, lesson: tuple[str, str] | None) -> None:
        line = self._lines[index]
        self._lines[index] = replace(line, message=replace(line.message, lesson=lesson))

    def forget_after(self, moves: int) -> None:
        self._lines = [line for line in self._lines if line.moves <= moves]
        self.unpin()

    def pin(self, index: int, text: str) -> None:
        """Keeps the gist of a line in sight while other players' moves are narrated."""
        self._pin = (index, text) if text else None

    def unpin(self) -> None:
        self._pin = None

    @property
    def pinned(self) -> Message | None:
        if self._pin is None:
            return None
        index, text = self._pin
        line, latest = self._lines[index], self._lines[-1]
        # A hint takes stock afresh, and would say most of a plan twice.
        is_covered = latest.message.tone == "hint" and line.message.tone != "mistake"
        is_shown = line.volume <= self.volume and line is not latest and not is_covered
        return replace(line.message, text=text) if is_shown else None

    @property
    def latest(self) -> Message:
        line = self._lines[-1]
        return line.message if line.volume <= self.volume else Message(_QUIET[self.volume])

    @property
    def heard(self) -> list[Message]:
        """Every line, with those that were not to be heard left blank."""
        return [line.message if line.volume <= self.volume else Message("") for line in self._lines]
