"""One of the learner's moves, with the coach's verdict and where each card really led."""

from dataclasses import dataclass

from engine.cards import Card
from engine.coach.verdict import Verdict
from engine.deal import Deal
from engine.games.game import Game
from engine.moves import Move
from engine.open_hands import layout_of
from engine.words import once_named


@dataclass(frozen=True)
class Decision:
    game: Game
    deal: Deal
    move: Move
    verdict: Verdict
    values: dict[Move, int]
    """Where each legal card really led. Empty for a call."""

    @property
    def number(self) -> int:
        return len(self.deal.moves) + 1

    @property
    def cost(self) -> int:
        return max(self.values.values()) - self.values[self.move] if self.values else 0

    @property
    def is_sound(self) -> bool:
        grade = self.verdict.grade(self.move)
        return grade is None or grade.is_sound

    @property
    def loss(self) -> float:
        """On what could be seen."""
        standing = self.verdict.standing
        return standing.loss(self.move, self.verdict.choice) if standing else 0.0

    @property
    def opinion(self) -> str:
        """What the coach said of the move, fit to be read once the deal is over."""
        move, verdict = self.move, self.verdict
        said = self.game.opinion(self.deal.chooser_view, move, verdict, forecast=False).text
        said = once_named(move.label, said)
        if not self.is_sound and isinstance(move, Card) and (why := verdict.why_better(move).text):
            return said.replace(why, quoted_idea(why))
        return said

    @property
    def title(self) -> str:
        if not isinstance(self.move, Card):
            return f"Choosing {self.move.label}"
        return f"Trick {len(self.deal.record.finished) + 1}, the {self.move.label}"

    def hidden_gain(self, better: Move, played: Deal) -> str:
        assert isinstance(better, Card)
        record, layout = self.deal.record, layout_of(self.deal)
        return self.game.hindsight.hidden_gain(record, layout, better, played.record)

    def would_gain_by(self, other: Move) -> bool:
        assert isinstance(other, Card) and isinstance(self.move, Card)
        return self.game.hindsight.confirms(
            self.deal.record, layout_of(self.deal), other, self.move
        )

    def decides(self, worse: Move, better: Move) -> bool:
        target = self.game.target(self.deal.chooser_view)
        return target is not None and self.values[worse] < target <= self.values[better]


def quoted_idea(reason: str) -> str:
    """A hint is in the present tense, and the deal is over."""
    return f"The idea then: “{reason}”"
