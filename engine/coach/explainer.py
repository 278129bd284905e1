"""Finds the technique that is the reason for a card, rather than a label that merely fits it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import compress
from operator import sub
from statistics import fmean
from typing import Any

from engine.cards import Card, Hand
from engine.coach.alternatives import Alternatives
from engine.coach.facts import Chance, Earns, Intends, MayFall, Remark
from engine.coach.hopes import is_so
from engine.coach.losses import Losses
from engine.coach.spot import Spot
from engine.coach.technique import Idea, Technique
from engine.moves import Move
from engine.search.trials import Trials, cost_of_carrying_on, play_out
from engine.tricks import Trick

SOUND_PLAN = 0.1
"""In tricks. A reason may promise a next card only if that card will cost less than this."""
_BREADTH: dict[str | None, int] = {
    "give-a-ruff": -1,
    "play-for-the-drop": -1,
    "return-partners-suit": 1,
    "ruff-in-the-short-hand": 1,
    "ruff": 1,
    "knock-out-a-stopper": 1,
    "set-up-a-long-suit": 2,
    "cash-winners": 3,
    "use-an-entry": 3,
    "delay-trumps": 5,
    "passive-lead": 5,
    "keep-high-cards": 6,
}
"""The broader a technique, the more cards it fits, so the later it is tried. Most are 0."""
_MODEST = 4
"""From this breadth on, a reason gives no purpose, but only what is wrong with other cards."""
_HABITS = (
    *("cash-winners", "draw-trumps", "top-of-a-sequence", "fourth-highest", "lead-a-singleton"),
    *("second-hand-low", "third-hand-high", "cover-an-honour", "win-cheaply", "take-a-winner"),
    *("spare-partners-winner", "play-low-when-beaten", "ruff", "finesse", "repeat-a-finesse"),
    "passive-lead",
)
"""Techniques that are worth saying when no card is worse, since they claim no deeper purpose."""


class Explainer:
    def __init__(
        self,
        spot: Spot,
        techniques: Sequence[Technique[Any]],
        trials: Trials,
        worse: Hand,
        losses: Losses | None = None,
    ) -> None:
        """`worse` holds the unsound cards, worst first."""
        self._spot, self._techniques, self._trials, self._worse = spot, techniques, trials, worse
        self.losses = losses or Losses(spot, trials)
        self._others = Alternatives(spot, self.losses, worse)
        self._plans: dict[tuple[Card, ...], bool] = {}
        self._given: dict[Move, Idea] = {}
        self._lines: list[list[Trick]] | None = None
        self._ideas = self._find(worse)

    def _find(self, worse: Hand) -> list[Idea]:
        spot = copy(self._spot)
        spot.worse = worse
        ideas = (idea for technique in self._techniques for idea in technique.ideas(spot))
        return sorted(ideas, key=_breadth)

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
                self._given[card] = idea
                does = self._what_it_does(card) if _breadth(idea) > _MODEST else Remark()
                return replace(idea, reason=does + idea.reason + self._perspective(card, idea))
        return Idea(card, None, self._plain_reason(card))

    def rivals_of(self, idea: Idea) -> list[Card]:
        """The unsound cards that an idea argues against, worst first."""
        return [card for card in self._worse if idea.argues_against(card, self._spot.trumps)]

    def _candidates(self, card: Card) -> list[Idea]:
        """When the worse cards are bad on every layout, no hope shows against them.

        A plan that the solver will carry out is then still better than a reason by elimination.
        """
        ideas = self._separating(card, self._ideas, self._worse)
        exact = [idea for idea in ideas if _breadth(idea) < _MODEST]
        planned = [
            idea
            for idea in self._ideas
            if idea.move == card and idea not in ideas and _plan_of(idea)
            if any(isinstance(fact, Chance) for _, fact in idea.reason.facts)
            if self.rivals_of(idea)
        ]
        # A bad card in a suit that also has a sound one is no argument against that suit.
        exact.sort(key=lambda idea: not self._real_rivals(card, idea))
        return exact + planned + ideas[len(exact) :]

    def _real_rivals(self, card: Card, idea: Idea) -> list[Card]:
        suits = self._others.unsound_suits
        return [each for each in self.rivals_of(idea) if each.suit is card.suit or each in suits]

    def _perspective(self, card: Card, idea: Idea) -> Remark:
        """What keeps a reason from seeming to be more than it is, or to go back on the last."""
        if self._spot.is_void:
            return self._others.about_a_discard(card, idea.reason)
        if self._spot.follows and not idea.is_modest:
            return self._others.about_the_custom(card, idea.technique)
        if self._spot.carries_on(card.suit) or idea.technique == "draw-trumps":
            return Remark()
        if trump := self._others.trump_as_good(card):
            return trump
        if idea.is_modest:
            return self._others.warning(card)
        is_optional = self._spot.is_lead and not self._real_rivals(card, idea)
        return (
            self._others.runner_up(card) if is_optional and _breadth(idea) < _MODEST else Remark()
        )

    def _what_it_does(self, card: Card) -> Remark:
        ideas = (idea for idea in self._ideas if idea.is_modest and not idea.technique)
        return next((idea.reason for idea in ideas if idea.move == card), Remark())

    def _plain_reason(self, card: Card) -> Remark:
        """With no technique to vouch for: a habit if no card is worse, or what one would lose."""
        if self._worse:
            return self._what_it_does(card) + self._others.warning(card)
        habits = (
            idea.reason
            for idea in self._ideas
            if idea.move == card and self._keeps_its_word(idea)
            if idea.technique in _HABITS
            or (not idea.technique and (idea.is_modest or not self._spot.is_lead))
        )
        return self._others.all_sound(card, next(habits, None))

    def reason_for(self, move: Move) -> Idea | None:
        """For the choice it is the hint's, so that praise never tells another story."""
        return self._given.get(move) or next(
            filter(self._keeps_its_word, self._separating(move, self._ideas, self._worse)), None
        )

    def contrast(self, better: Move, card: Card) -> Idea | None:
        """Why `better` is better than this unsound card in particular."""
        alike = (other for other in self._worse if other.suit is card.suit and other != card)
        ideas = self._separating(better, self._find((card, *alike)), (card,))
        idea, given = next(filter(self._keeps_its_word, ideas), None), self._given.get(better)
        is_vaguer = idea and given and _breadth(idea) >= _MODEST > _breadth(given)
        return given if is_vaguer else idea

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
        """A reason that hopes for something must owe most of its gain to that being so."""
        trials = self._trials
        gains = list(map(sub, trials.tricks[idea.move], trials.tricks[other]))
        for _, fact in idea.reason.facts:
            where_so = list(compress(gains, (is_so(fact, each) for each in trials.layouts)))
            if not where_so or fmean(where_so) < fmean(gains):
                return False
            if 2 * sum(gain > 0 for gain in where_so) < sum(gain > 0 for gain in gains):
                return False
            if isinstance(fact, MayFall) and len(where_so) < len(gains) and len(set(gains)) == 1:
                return False
        return True


def _breadth(idea: Idea) -> int:
    breadth = _BREADTH.get(idea.technique, 0)
    return max(breadth, _MODEST) if idea.is_modest else breadth


def _earnings_of(idea: Idea) -> list[Earns]:
    return [fact for _, fact in idea.reason.facts if isinstance(fact, Earns)]


def _plan_of(idea: Idea) -> tuple[Card, ...]:
    later = [fact.cards for _, fact in idea.reason.facts if isinstance(fact, Intends)]
    assert isinstance(idea.move, Card)
    return (idea.move, *(card for cards in later for card in cards)) if later else ()
