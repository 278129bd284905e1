"""Finds the technique that is the reason for a card, rather than a label that merely fits it."""

from collections.abc import Sequence
from copy import copy
from itertools import compress
from operator import sub
from statistics import fmean
from typing import Any

from engine.cards import Card, Hand
from engine.coach.claim import certain_line
from engine.coach.facts import Chance, Earns, Intends, Remark
from engine.coach.hopes import is_so
from engine.coach.losses import Losses
from engine.coach.spot import Spot
from engine.coach.technique import Idea, Technique
from engine.moves import Move
from engine.search.trials import Trials, cost_of_carrying_on, play_out
from engine.tricks import Trick
from engine.words import once_named, spelled

SOUND_PLAN = 0.1
"""In tricks. A reason may promise a next card only if that card will cost less than this."""
_BREADTH: dict[str | None, int] = {
    "play-for-the-drop": -1,
    "return-partners-suit": 1,
    "ruff-in-the-short-hand": 1,
    "ruff": 1,
    "knock-out-a-stopper": 1,
    "set-up-a-long-suit": 2,
    "cash-winners": 3,
    "use-an-entry": 3,
    "delay-trumps": 4,
    "passive-lead": 4,
    "keep-high-cards": 5,
}
"""The broader a technique, the more cards it fits, so the later it is tried. Most are 0."""
_BY_ELIMINATION = 4
"""From this breadth on, a technique only says what is wrong with other cards."""
_HABITS = (
    *("cash-winners", "draw-trumps", "top-of-a-sequence", "fourth-highest", "lead-a-singleton"),
    *("second-hand-low", "third-hand-high", "cover-an-honour", "win-cheaply", "take-a-winner"),
    *("spare-partners-winner", "play-low-when-beaten", "ruff", "finesse", "repeat-a-finesse"),
)
"""Techniques that are worth saying when no card is worse, since they claim no deeper purpose."""


class Explainer:
    def __init__(
        self, spot: Spot, techniques: Sequence[Technique[Any]], trials: Trials, worse: Hand
    ) -> None:
        """`worse` holds the unsound cards, worst first."""
        self._spot, self._techniques, self._trials, self._worse = spot, techniques, trials, worse
        self.losses = Losses(spot, trials)
        self._plans: dict[tuple[Card, ...], bool] = {}
        self._lines: list[list[Trick]] | None = None
        self._ideas = self._find(worse)

    def _find(self, worse: Hand) -> list[Idea]:
        spot = copy(self._spot)
        spot.worse = worse
        ideas = (idea for technique in self._techniques for idea in technique.ideas(spot))
        return sorted(ideas, key=lambda idea: _BREADTH.get(idea.technique, 0))

    def explain_choice(self, card: Card, deadline: float | None) -> Idea:
        """This alone may call on the solver, to check what a reason says will happen next."""
        for idea in self._candidates(card):
            if (plan := _plan_of(idea)) and plan not in self._plans:
                cost = cost_of_carrying_on(self._spot.view, self._trials, plan, deadline)
                self._plans[plan] = cost is not None and cost < SOUND_PLAN
            if _earnings_of(idea) and self._lines is None:
                rival = self.rivals_of(idea)[-1]
                self._lines = play_out(self._spot.view, self._trials, card, rival, deadline)
            if self._keeps_its_word(idea):
                return idea
        return Idea(card, None, self._by_elimination(card) if self._worse else self._custom(card))

    def rivals_of(self, idea: Idea) -> list[Card]:
        """The unsound cards that an idea argues against, worst first."""
        return [card for card in self._worse if idea.argues_against(card, self._spot.trumps)]

    def _candidates(self, card: Card) -> list[Idea]:
        """When the worse cards are bad on every layout, no hope shows against them.

        A plan that the solver will carry out is then still better than a reason by elimination.
        """
        ideas = self._separating(card, self._ideas, self._worse)
        exact = [idea for idea in ideas if _BREADTH.get(idea.technique, 0) < _BY_ELIMINATION]
        planned = [
            idea
            for idea in self._ideas
            if idea.move == card and idea not in ideas and _plan_of(idea)
            if any(isinstance(fact, Chance) for _, fact in idea.reason.facts)
            if self.rivals_of(idea)
        ]
        return exact + planned + ideas[len(exact) :]

    def _by_elimination(self, card: Card) -> Remark:
        """With no purpose that can be vouched for, what another card would lose."""
        faults = ((other, self.losses.fault(other, card)) for other in self._worse)
        plain = (each for each in faults if each[1].text.startswith(f"The {each[0].label} "))
        other, fault = next(plain, (self._worse[0], Remark()))
        return (
            Remark(f"The card to avoid is the {other.label}.")
            + Remark(once_named(other.label, fault.text), fault.facts)
            + Remark(self.losses.cost(other, card))
        )

    def _custom(self, card: Card) -> Remark:
        """No card is worse, so nothing can be checked, and only a plain habit is worth giving."""
        spot, trials = self._spot, self._trials
        if certain_line(spot.view):
            left = spot.record.tricks_left
            count = "both" if left == 2 else f"all {spelled(left)}"
            return Remark(f"You have winners for {count} of the tricks left.")
        reasons = (
            idea.reason
            for idea in self._ideas
            if idea.move == card and self._keeps_its_word(idea)
            if idea.technique in _HABITS or not (idea.technique or spot.is_lead)
        )
        reason = next(reasons, Remark())
        if reason and not spot.is_lead:
            return reason
        others = (each for each in reversed(spot.legal) if not spot.are_equals(each, card))
        other = max(others, key=lambda c: (trials.mean(trials.tricks[c]), c.suit is not card.suit))
        return reason + Remark(
            spot.varied(
                f"The {other.label} would do about as well.",
                f"There is little to choose between it and the {other.label}.",
                f"The {other.label} is sound too.",
            )
        )

    def reason_for(self, move: Move) -> Idea | None:
        return next(
            filter(self._keeps_its_word, self._separating(move, self._ideas, self._worse)), None
        )

    def contrast(self, better: Move, card: Card) -> Idea | None:
        """Why `better` is better than this unsound card in particular."""
        alike = (other for other in self._worse if other.suit is card.suit and other != card)
        ideas = self._separating(better, self._find((card, *alike)), (card,))
        return next(filter(self._keeps_its_word, ideas), None)

    def _keeps_its_word(self, idea: Idea) -> bool:
        is_sound = not (plan := _plan_of(idea)) or self._plans.get(plan, False)
        return is_sound and all(map(self._comes_about, _earnings_of(idea)))

    def _comes_about(self, aim: Earns) -> bool:
        lines = self._lines or []
        wins = sum(any(t.suit is aim.suit and t.best in aim.cards for t in line) for line in lines)
        return 2 * wins >= len(lines) > 0

    def _separating(self, card: Move, ideas: Sequence[Idea], worse: Hand) -> list[Idea]:
        assert isinstance(card, Card)
        return [
            idea
            for idea in ideas
            if idea.move == card and idea.technique
            if any(
                idea.argues_against(other, self._spot.trumps)
                and not any(i.move == other and i.reason.text == idea.reason.text for i in ideas)
                and self._gains_as_claimed(idea, other)
                for other in worse
            )
        ]

    def _gains_as_claimed(self, idea: Idea, other: Card) -> bool:
        """A reason that hopes for something must gain most on the layouts where it is so."""
        trials = self._trials
        gains = list(map(sub, trials.tricks[idea.move], trials.tricks[other]))
        for _, fact in idea.reason.facts:
            where_so = list(compress(gains, (is_so(fact, each) for each in trials.layouts)))
            if not where_so or fmean(where_so) < fmean(gains):
                return False
        return True


def _earnings_of(idea: Idea) -> list[Earns]:
    return [fact for _, fact in idea.reason.facts if isinstance(fact, Earns)]


def _plan_of(idea: Idea) -> tuple[Card, ...]:
    later = [fact.cards for _, fact in idea.reason.facts if isinstance(fact, Intends)]
    assert isinstance(idea.move, Card)
    return (idea.move, *(card for cards in later for card in cards)) if later else ()
