"""The coach's answer to one decision: its choice, and a grade and a warning for every other."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.cards import FULL_HAND, Card
from engine.coach.evidence import Evidence
from engine.coach.explainer import Explainer
from engine.coach.facts import Chance, Keeps, Remark, Vague
from engine.coach.grading import Grade, Standing
from engine.coach.losses import Losses
from engine.coach.praise import praise
from engine.coach.purposes import is_borne_out
from engine.coach.spot import Spot
from engine.coach.technique import Idea
from engine.moves import Move
from engine.search.bits import Layout
from engine.search.trials import Trials
from engine.tricks import Trick
from engine.words import cards_text, odds_text, once_named

_MIRRORS = (
    *("play-low-when-beaten", "spare-partners-winner", "second-hand-low", "win-cheaply"),
    *("keep-high-cards", "discard-a-loser", "take-a-winner"),
)
"""Techniques whose reason, when following to a trick, would only say a card's fault again."""


@dataclass(frozen=True)
class Verdict:
    """As it stands, for a choice made without a search. There are no grades unless given."""

    idea: Idea
    grades: Mapping[Move, Grade] = field(default_factory=dict)
    standing: Standing | None = None
    risks: Mapping[Move, Remark] = field(default_factory=dict)

    @property
    def choice(self) -> Move:
        return self.idea.move

    @property
    def matters(self) -> bool:
        """Whether any legal move is doubtful or worse."""
        return not all(grade.is_sound for grade in self.grades.values())

    @property
    def is_complete(self) -> bool:
        """Whether every move was graded, on all the layouts meant."""
        return bool(self.grades) and (not self.standing or self.standing.trials.is_complete)

    @property
    def tempting(self) -> Sequence[Move]:
        """The unsound moves that a learner might well think of, the likeliest first."""
        return [move for move, grade in self.grades.items() if not grade.is_sound]

    @property
    def has_real_odds(self) -> bool:
        """The odds among a lesson's few cards are not those of a real deal, and would mislead."""
        return True

    def grade(self, move: Move) -> Grade | None:
        return self.grades.get(move)

    def reason_for(self, move: Move) -> Idea | None:
        """The idea behind a sound move, where it sets that move apart from a worse one."""
        return None

    def praise(self, idea: Idea) -> Remark:
        """What is said once a sound move has been made for this reason."""
        return idea.reason

    def gains_as_meant(
        self, idea: Idea, rival: Card, layout: Layout, tricks: Mapping[Move, int]
    ) -> bool:
        """For a review: whether an idea is why its card did better on the true layout."""
        return True

    def loses_as_told(self, rival: Card, layout: Layout, tricks: Mapping[Move, int]) -> bool:
        """For a review: whether a card's `risk` is also why it did worse on the true layout."""
        return True

    def idea_behind(self, move: Move) -> Idea | None:
        """The idea that the coach names on hearing a move: its own, or the better one's."""
        grade = self.grade(move)
        return self.reason_for(move) if grade is None or grade.is_sound else self.idea

    def risk(self, move: Move) -> Remark:
        """What an unsound move risks."""
        return self.risks[move]

    def cost(self, move: Move) -> Remark:
        """What it is likely to cost, for use before the outcome is known."""
        return Remark()

    def why_better(self, move: Move) -> Remark:
        """Why the choice is better than an unsound move."""
        idea = self.idea_behind(move)
        return idea.reason if idea else Remark()

    def lost_hope(self, move: Move, trick: Trick) -> str:
        """Words for a sound finesse that has lost the trick to the very card in question."""
        idea = self.reason_for(move)
        hopes = [fact for _, fact in idea.reason.facts if isinstance(fact, Chance)] if idea else []
        if not any(hope.card == trick.best == trick.cards[3] for hope in hopes):
            return ""
        hope, *more = hopes
        is_quoted = self.has_real_odds and hope.chance > 0.3 and not more
        odds = f", {odds_text(hope.chance)}" if is_quoted else ""
        return (
            f"That was the right play. It gains when {hope.seat.label} has the "
            f"{cards_text(each.card for each in hopes)}{odds}. "
            f"Today {trick.winner.label} had {f'the {trick.best.label}' if more else 'it'}."
        )


@dataclass(frozen=True, kw_only=True)
class CardVerdict(Verdict):
    """For a card chosen by search, whose words are found only when they are asked for."""

    standing: Standing
    spot: Spot
    explainer: Explainer
    target: int | None
    is_as_planned: bool = False
    """The choice was hinted for an earlier hint's reason, which the comments must keep to."""

    @property
    def tempting(self) -> Sequence[Move]:
        return self.explainer.rivals.plausible

    @property
    def has_real_odds(self) -> bool:
        return self.spot.record.size == FULL_HAND

    def reason_for(self, move: Move) -> Idea | None:
        if self.is_as_planned and move == self.choice:
            return self.idea
        return self.explainer.reason_for(move) if self.grades[move].is_sound else None

    def praise(self, idea: Idea) -> Remark:
        rivals = self.explainer.rivals_of(idea)
        is_guard = idea.technique == "keep-a-guard"

        def is_meant(card: Card) -> tuple[bool, bool]:
            assert isinstance(idea.move, Card)
            return is_guard and card.suit is not idea.move.suit, idea.reason.names(card)

        return praise(self.spot, idea, max(rivals, key=is_meant))

    def gains_as_meant(
        self, idea: Idea, rival: Card, layout: Layout, tricks: Mapping[Move, int]
    ) -> bool:
        assert isinstance(idea.move, Card)
        if not self.explainer.rivals.custom:
            return True  # This game's reasons are not held against lines.
        swing = self._on_one_layout(idea.move, rival, layout, tricks)[1].swing(rival)
        return not swing or is_borne_out(self.spot, idea, rival, swing)

    def loses_as_told(self, rival: Card, layout: Layout, tricks: Mapping[Move, int]) -> bool:
        assert isinstance(self.choice, Card)
        if not self.explainer.rivals.custom:
            return True
        losses = Losses(self.spot, *self._on_one_layout(self.choice, rival, layout, tricks))
        return losses.fault(rival, self.choice).text == self.risk(rival).text

    def _on_one_layout(
        self, card: Card, rival: Card, layout: Layout, tricks: Mapping[Move, int]
    ) -> tuple[Trials, Evidence]:
        trials = Trials([layout], [1], {move: [n] for move, n in tricks.items()}, True, True)
        evidence = Evidence(self.spot, trials)
        evidence.compare(card, [rival], None)
        return trials, evidence

    def risk(self, move: Move) -> Remark:
        assert isinstance(move, Card) and isinstance(self.choice, Card)
        if self._only_gives_up_hope(move):
            aim = self.spot.record.rules.aim(self.spot.record, self.spot.side)
            text = (
                f"The {move.label} usually wins as many tricks, but it leaves no chance to {aim}."
            )
            return Remark(f"{text} The {self.choice.label} does leave one.")
        return self.explainer.losses.fault(move, self.choice)

    def _only_gives_up_hope(self, move: Move) -> bool:
        means = self.standing.trials.means
        return move in self.standing.hopeless and means[move] >= means[self.choice]

    def idea_behind(self, move: Move) -> Idea | None:
        assert isinstance(move, Card)
        is_sound = self.grades[move].is_sound
        if self.is_as_planned and not is_sound:
            return self.idea
        return self.reason_for(move) if is_sound else self.explainer.contrast(self.choice, move)

    def why_better(self, move: Move) -> Remark:
        idea, fault = self.idea_behind(move), self.risk(move)
        if not (idea or fault):
            return self.explainer.what_the_choice_does
        if not idea or set(fault.facts) & set(idea.reason.facts):
            return Remark()
        assert isinstance(move, Card)
        is_bare = idea.is_modest and bool(idea.reason.facts)
        if idea.technique == "cash-winners" and (is_bare or self.spot.is_top(move)):
            return Remark()  # That a card is a winner does not say why it is better.
        is_mirror = idea.technique in (("keep-high-cards",) if self.spot.is_lead else _MIRRORS)
        is_kept = idea.reason.rests_on(Keeps)
        if fault and (is_mirror or (is_kept and not isinstance(fault, Vague))):
            return Remark()
        sentences = re.findall(r"[^.]+\.\s*", idea.reason.text)
        news = "".join(each for each in sentences if each.strip() not in fault.text).strip()
        return replace(idea.reason, text=once_named(self.choice.label, news))

    def cost(self, move: Move) -> Remark:
        assert isinstance(move, Card) and isinstance(self.choice, Card)
        if self._only_gives_up_hope(move):
            return Remark()
        trials, target = self.standing.trials, self.target or 0
        aim = self.spot.record.rules.aim(self.spot.record, self.spot.side)
        chance = trials.share(self.choice, move, lambda a, _: a >= target)
        # A chance that the clues all but rule out is not one to mourn.
        if move in self.standing.hopeless and chance >= 0.05:
            which = "your last slim" if chance < 0.2 else "any"
            return Remark(f"Against good play, that gives up {which} chance to {aim}.")
        cost = Remark(self.explainer.losses.cost(move, self.choice))
        swing = trials.share(move, self.choice, lambda a, b: a < target <= b)
        swing -= trials.share(move, self.choice, lambda a, b: b < target <= a)
        if swing < 0.05:
            return cost
        if not trials.share(move, self.choice, lambda a, _: a >= target):
            return cost + Remark(f"It leaves little or no chance to {aim}.")
        how = "greatly reduces" if swing > 0.4 else "reduces"
        return cost + Remark(f"It also {how} your chance to {aim}.")
