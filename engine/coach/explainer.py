"""Finds the technique that is the reason for a card, rather than a label that merely fits it."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from engine.cards import TEN, Card, Hand
from engine.coach.alternatives import Alternatives
from engine.coach.breadth import MODEST, breadth
from engine.coach.claim import certain_line
from engine.coach.evidence import Evidence, plan_of
from engine.coach.facts import Chance, Keeps, MayBeVoid, MayFall, Remark
from engine.coach.hopes import gains_as_hoped
from engine.coach.losses import Losses
from engine.coach.purposes import for_the_next_lead, is_borne_out, shown_purposes, what_follows
from engine.coach.spares import why_spare
from engine.coach.spot import Spot
from engine.coach.technique import Idea, Technique
from engine.coach.threatened import before_a_trump
from engine.moves import Move
from engine.search.trials import Trials

_HABITS = (
    *("cash-winners", "draw-trumps", "top-of-a-sequence", "fourth-highest", "lead-a-singleton"),
    *("second-hand-low", "third-hand-high", "cover-an-honour", "win-cheaply", "take-a-winner"),
    *("spare-partners-winner", "play-low-when-beaten", "ruff", "finesse", "repeat-a-finesse"),
    *("passive-lead", "short-hand-first"),
)
"""Techniques that are worth saying when no card is worse, since they claim no deeper purpose."""
_SAID_IN_FULL = (
    *("give-a-ruff", "knock-out-a-stopper", "lead-a-short-suit", "lead-to-partner"),
    "set-up-a-long-suit",
)
"""A defender's aims that name the very trick at stake."""
_CLOSE = "No suit is clearly the best to lead."
_IN_PLAIN_SIGHT = (
    *("finesse", "repeat-a-finesse", "lead-toward-honours", "play-for-the-drop", "ruff"),
    *("knock-out-a-stopper", "set-up-a-long-suit", "ruff-in-the-short-hand", "use-an-entry"),
    *("short-hand-first", "draw-trumps", "cash-winners"),
)
"""With both hands in sight, these say what a lead does even if its gain lies elsewhere."""


class Explainer:
    def __init__(
        self,
        spot: Spot,
        techniques: Sequence[Technique[Any]],
        trials: Trials,
        worse: Hand,
        losses: Losses | None = None,
        usual: Sequence[Move] = (),
    ) -> None:
        """`worse` holds the unsound cards, worst first.

        `usual` holds the rule player's cards, in its order. Given those, leads and discards are
        played out beside the unsound cards, to see which trick is at stake.
        """
        self._spot, self._techniques, self._trials, self._worse = spot, techniques, trials, worse
        self._evidence, self._usual = Evidence(spot, trials), usual
        self.losses = losses or Losses(spot, trials, self._evidence)
        self._others = Alternatives(spot, self.losses, worse, self._evidence, usual)
        self._given: dict[Move, Idea] = {}
        self._ideas = self._find(worse)

    def _find(self, worse: Hand) -> list[Idea]:
        spot = copy(self._spot)
        spot.worse, spot.is_searched = worse, True
        found = (idea for technique in self._techniques for idea in technique.ideas(spot))
        ideas = map(self._minding_a_trump, found)
        return sorted(ideas, key=lambda idea: (not self._comes_first(idea), breadth(idea)))

    def _minding_a_trump(self, idea: Idea) -> Idea:
        assert isinstance(idea.move, Card)
        if not (reason := before_a_trump(self._spot, idea.move)):
            return idea
        keeps = tuple(each for each in idea.reason.facts if isinstance(each[1], Keeps))
        return idea if keeps and self._spot.is_void else replace(idea, reason=reason)

    def _comes_first(self, idea: Idea) -> bool:
        """A suit begun for a ruff goes on for that, and with trumps out a winner has an errand."""
        assert isinstance(idea.move, Card)
        spot = self._spot
        if idea.technique == "use-an-entry" and not idea.is_modest:
            return (
                spot.has_more_trumps and idea.move.suit is not spot.trumps and idea.move.rank < TEN
            )
        return idea.technique == "ruff-in-the-short-hand" and spot.carries_on(idea.move.suit)

    def explain_choice(self, card: Card, deadline: float | None) -> Idea:
        """This alone may call on the solver, to check what a reason says will happen next."""
        spot, others = self._spot, self._others
        if self._usual and self._worse and not spot.follows:
            self._evidence.compare(card, others.to_play_out(card), deadline)
        elif self._usual and (rival := others.other_way_to_follow(card)):
            self._evidence.compare(card, [rival], deadline)
            if placing := for_the_next_lead(spot, card, rival, self._evidence):
                self._given[card] = placing
                return placing
        for idea, rival in self._candidates(card):
            self._evidence.look_into(idea, self.rivals_of(idea), deadline)
            if self._evidence.supports(idea):
                if breadth(idea) > MODEST:
                    idea = replace(idea, reason=self._what_it_does(card, deadline) + idea.reason)
                if idea.is_modest and spot.is_lead and certain_line(spot.view):
                    self._given[card] = replace(idea, reason=others.all_settled(card))
                    return self._given[card]
                self._given[card] = idea
                reason = self._why_spare(card, idea) + idea.reason
                return replace(idea, reason=reason + self._perspective(card, idea, rival))
        return Idea(card, None, self._plain_reason(card, deadline))

    def _why_spare(self, card: Card, idea: Idea) -> Remark:
        """Before a reason that speaks only of another suit."""
        spot = self._spot
        if not spot.is_void or card.suit is spot.trumps or card.suit.symbol in idea.reason.text:
            return Remark()
        return why_spare(spot, card)

    def rivals_of(self, idea: Idea) -> list[Card]:
        """The unsound cards that an idea argues against, worst first."""
        return [card for card in self._worse if idea.argues_against(card, self._spot.trumps)]

    @property
    def plausible(self) -> list[Card]:
        return self._others.plausible

    def _candidates(self, card: Card) -> Iterator[tuple[Idea, Card | None]]:
        """The best attested first, each with any rival that it must be told against."""
        ideas = self._separating(card, self._ideas, self._worse)
        exact = [idea for idea in ideas if breadth(idea) < MODEST]
        # A bad card in a suit that also has a sound one is no argument against that suit.
        exact.sort(key=lambda idea: not self._real_rivals(card, idea))
        # When the worse cards are bad on every layout, no hope shows against them.
        exact += (
            idea
            for idea in self._ideas
            if idea.move == card and idea not in ideas and plan_of(idea) and self.rivals_of(idea)
            if any(isinstance(fact, Chance) for _, fact in idea.reason.facts)
        )
        modest = [i for i in ideas if breadth(i) >= MODEST and self._is_borne_out(i)]
        real = self._others.real_rivals(card)
        shown = list(shown_purposes(self._spot, card, real, self._evidence))
        if self._spot.is_void and real and self._evidence.swings:
            exact, modest = (
                [i for i in each if self._real_rivals(card, i)] for each in (exact, modest)
            )
        yield from ((idea, None) for idea in exact if self._is_borne_out(idea))
        yield from (each for each in shown if breadth(each[0]) == MODEST)
        yield from ((idea, None) for idea in exact if self._is_in_plain_sight(idea))
        yield from ((idea, None) for idea in modest if breadth(idea) == MODEST)
        yield from shown
        yield from ((idea, None) for idea in modest)

    def _is_in_plain_sight(self, idea: Idea) -> bool:
        return self._spot.is_declarers_lead and idea.technique in _IN_PLAIN_SIGHT

    def _is_borne_out(self, idea: Idea, rivals: Sequence[Card] = ()) -> bool:
        """With no lines to go by, it has the benefit of the doubt."""
        swings = self._evidence.swings
        played = [each for each in rivals or self.rivals_of(idea) if each in swings]
        if not played:
            return True
        return any(is_borne_out(self._spot, idea, each, swings[each]) for each in played)

    def _real_rivals(self, card: Card, idea: Idea) -> list[Card]:
        return [each for each in self._others.real_rivals(card) if each in self.rivals_of(idea)]

    def _perspective(self, card: Card, idea: Idea, rival: Card | None) -> Remark:
        """What keeps a reason from seeming to be more than it is, or to go back on the last."""
        spot, others = self._spot, self._others
        if rival and idea.technique in _SAID_IN_FULL and not spot.is_declarers_lead:
            return Remark()
        if rival:
            return others.instead_of(rival, card)
        if spot.is_void:
            return others.about_a_discard(card)
        if spot.follows and not idea.is_modest:
            return others.about_the_custom(card)
        if idea.technique == "draw-trumps":
            return Remark()
        if spot.carries_on(card.suit) and breadth(idea) <= MODEST:
            return Remark()
        if trump := others.trump_as_good(card):
            return trump + (others.warning(card) if breadth(idea) > MODEST else Remark())
        if breadth(idea) >= MODEST and self._usual:
            if not others.real_rivals(card):
                return others.runner_up(card)
            return others.warning(card, idea.technique == "passive-lead")
        if idea.is_modest:
            return others.warning(card)
        if usual := others.about_the_usual_lead(card):
            return usual
        is_optional = spot.is_lead and not self._real_rivals(card, idea)
        return others.runner_up(card) if is_optional and breadth(idea) < MODEST else Remark()

    def _description(self, card: Card, deadline: float | None, *also: str) -> Idea | None:
        """What the card does, if it needs no worse card to make it true."""
        for idea in (idea for idea in self._ideas if idea.move == card):
            is_bare = not idea.technique and (idea.is_modest or not self._spot.is_lead)
            is_guess = any(isinstance(fact, MayBeVoid | MayFall) for _, fact in idea.reason.facts)
            if not is_guess and (
                is_bare or idea.technique in also or self._is_in_plain_sight(idea)
            ):
                if self._usual:
                    self._evidence.look_into(idea, (), deadline)
                if self._evidence.supports(idea):
                    return idea
        return None

    def _what_it_does(self, card: Card, deadline: float | None) -> Remark:
        spot = self._spot
        if spot.is_void and card.suit is not spot.trumps:
            return why_spare(spot, card)
        idea = self._description(card, deadline) if spot.is_lead else None
        return idea.reason if idea else what_follows(spot, card, self._evidence)

    def _plain_reason(self, card: Card, deadline: float | None) -> Remark:
        """With no technique to vouch for: a habit if no card is worse, or what one would lose."""
        spot, evidence = self._spot, self._evidence
        if spot.is_lead and self._worse and not self._others.real_rivals(card):
            habit = self._description(card, deadline, *_HABITS)
            return (habit.reason if habit else Remark(_CLOSE)) + self._others.runner_up(card)
        if self._worse:
            if self._usual and spot.follows and not evidence.swings:
                evidence.compare(card, self._others.tempting[:1], deadline)
            does = self._what_it_does(card, deadline)
            if spot.is_lead and not (does or spot.is_declarers_lead):
                habit = self._description(card, deadline, *_HABITS)
                does = habit.reason if habit else Remark("Other leads look riskier.")
            return does + self._others.warning(card)
        if settled := self._others.all_settled(card):
            return settled
        is_throwing = spot.is_void and card.suit is not spot.trumps
        if self._usual and is_throwing:
            evidence.compare(card, (), deadline)
        habit = self._description(card, deadline, *_HABITS)
        return self._others.all_sound(card, habit.reason if habit else None)

    def reason_for(self, move: Move) -> Idea | None:
        """For the choice it is the hint's, so that praise never tells another story."""
        if move in self._given:
            return self._given[move]
        ideas = self._separating(move, self._ideas, self._worse)
        return next(filter(self._evidence.supports, ideas), None)

    def contrast(self, better: Move, card: Card) -> Idea | None:
        """Why `better` is better than this unsound card in particular."""
        given = self._given.get(better)
        if given and self._spot.is_lead and self._evidence.swings and card in self.rivals_of(given):
            return given
        alike = (other for other in self._worse if other.suit is card.suit and other != card)
        ideas = self._separating(better, self._find((card, *alike)), (card,))
        sound = (i for i in ideas if self._evidence.supports(i) and self._is_borne_out(i, (card,)))
        idea = next(sound, None)
        is_vaguer = idea and given and breadth(idea) >= MODEST > breadth(given)
        return given if is_vaguer else idea

    def _separating(self, card: Move, ideas: Sequence[Idea], worse: Hand) -> list[Idea]:
        assert isinstance(card, Card)
        return [
            idea
            for idea in ideas
            if idea.move == card and idea.technique
            if any(
                idea.argues_against(other, self._spot.trumps)
                and not any(i.move == other and i.reason.text == idea.reason.text for i in ideas)
                and gains_as_hoped(self._trials, idea.reason, card, other)
                for other in worse
            )
        ]
