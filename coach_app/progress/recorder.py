"""Writes what happens in one practice deal into the journal."""

from dataclasses import dataclass

from coach_app.progress.entries import DealPlayed, Decision, HintUsed, Place
from coach_app.progress.journal import Journal
from coach_app.table.sources import Source, score_keys
from engine.coach.grading import Grade
from engine.coach.verdict import Verdict
from engine.games.playable import WholeGame
from engine.moves import Move, moves_text
from engine.view import View


def deal_played(name: str, game: WholeGame, view: View) -> DealPlayed:
    winner, role = view.record.result().winner, game.role(view.record, view.seat)
    return DealPlayed(
        id=f"deal:{name}",
        role=role if role in game.roles else game.rules.name,
        succeeded=game.succeeded(view),
        match=None if winner is None else "won" if winner is view.seat.side else "lost",
    )


@dataclass(frozen=True)
class Recorder:
    """Ids name the deal and the move, so only the first try at each decision counts."""

    journal: Journal
    source: Source

    def _id(self, kind: str, view: View) -> str:
        return f"{kind}:{self.source.name}:{len(view.record.moves)}"

    def hinted(self, view: View) -> None:
        self.journal.add(HintUsed(id=self._id("hint", view)))

    def decided(self, view: View, move: Move, verdict: Verdict) -> None:
        grade = verdict.grade(move)
        if grade and verdict.matters and self._id("hint", view) not in self.journal.entries:
            self.note(view, verdict.idea.technique, grade)

    def note(self, view: View, technique: str | None, grade: Grade) -> bool:
        """Whether the decision was new."""
        keys = {**self.source.address, **score_keys(view.record.score)}
        place = Place(
            game=keys.pop("game"),
            deal=keys.pop("deal", ""),
            role=keys.pop("role", ""),
            moves=moves_text(view.record.moves),
            keys=keys,
        )
        decision = Decision(
            id=self._id("decision", view),
            technique=technique,
            right=grade.is_sound,
            mistake=place if grade is Grade.MISTAKE else None,
        )
        return self.journal.add(decision)

    def finished(self, view: View) -> None:
        self.journal.add(deal_played(self.source.name, self.source.game, view))
