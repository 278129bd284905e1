"""A rule set paired with its players and its coaching. Every method works from a view."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Generic

from engine.cards import Card
from engine.coach.claim import certain_line
from engine.coach.facts import Remark
from engine.coach.hindsight import Hindsight
from engine.coach.insight import Insight
from engine.coach.narration import if_it_looks_odd, narrate
from engine.coach.nudges import NUDGES, worded
from engine.coach.refusals import explain
from engine.coach.technique import Idea, Repertoire
from engine.coach.verdict import Verdict
from engine.games.levels import Level
from engine.moves import Call, Move, named
from engine.record import Phase, Record
from engine.rules import Rules, Terms
from engine.search.clues import Clue, play_clues
from engine.seats import Seat
from engine.view import View
from engine.words import capital, once_named, points_text


class Game(ABC, Generic[Terms]):
    rules: Rules[Terms]
    hindsight = Hindsight()
    nudges: Mapping[str, str] = NUDGES
    """The first step of a hint, for each technique that it can name."""

    @abstractmethod
    def techniques(self, view: View[Terms]) -> Repertoire:
        """The rule player's list must end in techniques that between them answer any position."""

    @abstractmethod
    def introduce(self, view: View[Terms]) -> Remark:
        """What the coach says before the first move."""

    @abstractmethod
    def goal(self, view: View[Terms]) -> str:
        """What this seat is playing for, in one line."""

    @abstractmethod
    def progress(self, after: Insight[Terms]) -> Remark:
        """What the trick just finished means for that goal, if it is worth saying."""

    @abstractmethod
    def scoreboard(self, view: View[Terms]) -> list[tuple[str, str]]:
        """Labelled facts about this deal."""

    def role(self, record: Record[Terms], seat: Seat) -> str:
        return "dealer" if seat is record.dealer else ""

    def standing(self, record: Record[Terms], seat: Seat) -> str:
        """What is written at a seat, beside its name."""
        announced = record.rules.announced_points(record)
        return points_text(announced[seat]) if announced else ""

    def narrate_call(self, before: View[Terms], call: Call) -> Remark:
        return self.announce(before, call)

    def announce(self, before: View[Terms], call: Call) -> Remark:
        return Remark(
            f"{capital(Insight(before).does(before.record.turn, 'choose'))} {call.label}."
        )

    def stocktaking(self, view: View[Terms]) -> Remark:
        """The count that goes with a hint."""
        return Remark()

    def plan(self, view: View[Terms]) -> Remark:
        """How this seat might go about the play, said as it begins."""
        return Remark()

    def target(self, view: View[Terms]) -> int | None:
        """The number of tricks that matters to this seat's side more than any other."""
        return None

    def intentions(self, view: View[Terms]) -> list[Idea]:
        """The cards that carry on what this seat began in this trick or the last."""
        return []

    def clues(self, view: View[Terms]) -> Iterator[Clue]:
        """What makes one layout likelier than another."""
        return play_clues(view, None)

    def weigh_calls(self, view: View[Terms], level: Level, deadline: float | None) -> Verdict:
        raise NotImplementedError("a game with calls must say how to choose one")

    def search_cards(
        self, view: View[Terms], level: Level, deadline: float | None, explain: bool
    ) -> Verdict | None:
        """A search of the game's own, where tricks with open hands are the wrong thing to count."""
        return None

    def claim(self, view: View[Terms]) -> tuple[Card, ...] | None:
        """The cards that finish the deal, when nothing is left to decide."""
        return certain_line(view)

    def aside(self, before: Insight[Terms], card: Card) -> Remark:
        """Why another player's card may be no blunder, if it looks like one."""
        return if_it_looks_odd(before, card)

    def rule_player(self, view: View[Terms]) -> Idea:
        if view.record.phase is Phase.BIDDING:
            return self.weigh_calls(view, Level.BEGINNER, None).idea
        spot, by_rule, _ = self.techniques(view)
        return next(idea for technique in by_rule for idea in technique.ideas(spot))

    def hint(self, view: View[Terms], idea: Idea) -> Remark:
        move, record = idea.move, view.record
        if isinstance(move, Card):
            verb = "Play" if record.trick.cards else "Lead"
            whose = "the" if record.turn is view.seat else Insight(view).whose(record.turn)
            return Remark(f"{verb} {whose} {move.label}.") + idea.reason
        return Remark(f"Choose {move.label}.") + idea.reason

    def nudge(self, view: View[Terms], idea: Idea) -> str | None:
        """The first step of a hint, or None if it should go straight to the move."""
        name = idea.technique
        return None if name is None else worded(Insight(view), name, self.nudges[name])

    def refusal(self, view: View[Terms], move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal."""
        objection = view.objection(move)
        return explain(objection, Insight(view)) if objection else None

    def opinion(
        self, before: View[Terms], move: Move, verdict: Verdict, forecast: bool = True
    ) -> Remark:
        """For an unsound move, what it risks and what was better. Nothing for a sound one."""
        grade = verdict.grade(move)
        if grade is None or grade.is_sound:
            return Remark()
        risk = verdict.risk(move)
        return (
            risk
            + (verdict.cost(move) if forecast or not risk else Remark())
            + Remark(f"Better was {named(verdict.choice)}.")
            + verdict.why_better(move)
            + self.caveat(move, verdict)
        )

    def caveat(self, move: Move, verdict: Verdict) -> Remark:
        """What the coach does not know that might excuse an unsound move."""
        return Remark()

    def comment(self, before: View[Terms], move: Move, verdict: Verdict) -> Remark:
        """Words for a seat's own legal move, with the coach's opinion of it."""
        if not (opinion := self.opinion(before, move, verdict)):
            idea = verdict.reason_for(move)
            return self.narrate(before, move, idea and replace(idea, reason=verdict.praise(idea)))
        if isinstance(move, Call):
            return self.announce(before, move) + opinion
        if before.record.trick.cards:
            return self.narrate(before, move) + opinion
        # What is wrong with a lead takes the place of the usual words about it.
        opinion = replace(opinion, text=once_named(move.label, opinion.text))
        return self.narrate(before, move, Idea(move, None, opinion))

    def narrate(self, before: View[Terms], move: Move, idea: Idea | None = None) -> Remark:
        """Words for a legal move by any seat. `idea` is the reason for it, if it is one's own."""
        if isinstance(move, Call):
            return self.narrate_call(before, move)
        after = Insight(before.after(move))
        remark = narrate(Insight(before), after, move, idea.reason if idea else None, self.aside)
        return remark if after.record.trick.cards else remark + self.progress(after)
