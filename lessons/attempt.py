"""One try at a play step. The learner's table and `trickcoach check` both run on this.

Luck never rescues a wrong line: the hidden cards lie in whichever of the step's layouts still fits
the play and leaves the learner least, and the other seats play as well as the referee knows how.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from engine.cards import Card
from engine.deal import Deal
from engine.errors import BadInput
from engine.record import Record
from engine.view import View
from lessons.fields import Hands
from lessons.line import Line, followed, unfolded
from lessons.referee import Referee
from lessons.steps.play import LEARNER, SMALL, Mistake, PlayStep
from lessons.steps.step import Reply


@dataclass(frozen=True)
class Attempt:
    step: PlayStep
    referee: Referee
    fitting: tuple[Deal, ...]
    """The layouts that the learner is judged on, of those that fit the play so far."""
    unlucky: Deal | None
    line: Line | None
    """What is left of the model line, or None once the learner has left it."""
    trails: tuple[Line | None, ...]
    """The same for the cards that lead up to each listed mistake."""
    has_slipped: bool = False
    mistake: Mistake | None = None

    @classmethod
    def at(cls, step: PlayStep, only: Hands | None = None, tries: int = 0) -> Attempt:
        """`only` holds the table to one layout. Those that tie take turns, as `tries` goes up."""
        layouts = [{}, *step.layouts] if only is None else [only]
        first = tries % len(layouts)
        fitting = map(step.start, (*layouts[first:], *layouts[:first]))
        unlucky = step.start(step.unlucky) if step.unlucky and only is None else None
        trails = tuple(mistake.after for mistake in step.mistakes)
        return cls(step, step.referee, tuple(fitting), unlucky, step.line, trails)

    # Not a cached property: on Python 3.11 those share one lock, and this may wait for the solver.
    @property
    def deal(self) -> Deal:
        """As the cards lie now. After a slip, that is a layout which punishes it."""
        if self.unlucky and not self.has_slipped:
            return self.unlucky
        return min(self.fitting, key=self.referee.margin) if self.fitting[1:] else self.fitting[0]

    @property
    def record(self) -> Record:
        return (self.unlucky or self.fitting[0]).record

    @cached_property
    def view(self) -> View:
        return (self.unlucky or self.fitting[0]).view(LEARNER)

    @property
    def outcome(self) -> Reply | None:
        """None while the step is still open."""
        if self.has_slipped:
            return Reply(False, self.mistake.reply if self.mistake else self.step.otherwise)
        has_shown_bad_luck = not self.fitting and not self.record.trick.cards
        is_done = has_shown_bad_luck or self.referee.settled(self.record) is not None
        return Reply(True, self.step.praise) if is_done else None

    @property
    def taught(self) -> Card | None:
        """The card that the model line plays now, if it names one."""
        card = next(iter(unfolded(self.line or (), self.view)), None)
        if not (isinstance(card, Card) and self.view.is_my_turn):
            return None
        if card in self.record.played:
            # The learner has used it in place of one like it, which must now stand in.
            others = (c for c in self.view.legal_moves if isinstance(c, Card))
            return next((other for other in others if self.step.alike(card, other)), card)
        return card if card in self.view.legal_moves or self.view.legal_moves[1:] else None

    def keeps_the_goal(self, card: Card) -> bool:
        return card in self.view.legal_moves and not self.play(card).has_slipped

    def play(self, card: Card) -> Attempt:
        """Any seat's card."""
        fitting = tuple(deal.play(card) for deal in self.fitting if _allows(deal, card))
        if not (_allows(self.unlucky, card) if self.unlucky else fitting):
            raise BadInput(f"the {card.label} cannot be played here")
        after = replace(self, fitting=fitting, unlucky=self.unlucky and self.unlucky.play(card))
        open_to_the_goal = tuple(deal for deal in fitting if self.referee.margin(deal) >= 0)
        if not self.view.is_my_turn:
            # Partner's card may suit only some layouts, and that is no fault of the learner's.
            is_lost = not (open_to_the_goal or self.unlucky)
            return replace(after, fitting=open_to_the_goal or fitting, has_slipped=is_lost)
        if len(open_to_the_goal) < len(fitting):
            reached = zip(self.step.mistakes, self.trails, strict=True)
            mistake = next((m for m, trail in reached if trail == () and card in m.play), None)
            return replace(after, has_slipped=True, mistake=mistake)
        line, *trails = (
            followed(each, self.view, card, self.step.alike) for each in (self.line, *self.trails)
        )
        return replace(after, line=line, trails=tuple(trails))

    def others_card(self) -> Card | None:
        """None when it is for the learner to play, or the step is over."""
        if self.outcome or self.view.is_my_turn:
            return None
        deal = self.deal
        card, trick = self._natural(deal), deal.record.trick
        if card in self.step.opponents or (trick.cards and trick.is_beaten_by(card)):
            return card
        # A small card that several layouts share keeps them all open.
        twins = [c for c in self.referee.best_cards(deal) if c.rank <= max(SMALL, card.rank)]
        twins = [c for c in twins if c.suit is card.suit or trick.cards]
        return max((card, *twins), key=lambda c: sum(_allows(each, c) for each in self.fitting))

    def _natural(self, deal: Deal) -> Card:
        """Of the best cards: the lesson's own, else the rule player's, else the lowest."""
        best = self.referee.best_cards(deal)
        preferred = (*self.step.opponents, self.step.game.rule_player(deal.chooser_view).move)
        return next((card for each in preferred for card in best if card == each), best[0])

    def with_the_others(self) -> Attempt:
        """Played on until it is the learner's turn, or the step is over."""
        attempt = self
        while card := attempt.others_card():
            attempt = attempt.play(card)
        return attempt

    def punishment(self) -> Iterator[Card]:
        """After a slip: the best play for every seat, until the goal has plainly gone."""
        deal = self.deal
        while self.referee.settled(deal.record) is None:
            card = self._natural(deal)
            yield card
            deal = deal.play(card)


def _allows(deal: Deal, card: Card) -> bool:
    return deal.chooser_view.objection(card) is None
