"""Finds the technique that is the reason for a card, rather than a label that merely fits it."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from engine.cards import Card, Hand
from engine.coach.alternatives import Alternatives
from engine.coach.breadth import MODEST, breadth, has_a_purpose, in_order
from engine.coach.claim import certain_line
from engine.coach.evidence import Evidence, plan_of
from engine.coach.facts import Chance, Remark, Vague
from engine.coach.hopes import gains_as_hoped, hangs_on_it, is_ruled_out
from engine.coach.losses import Losses
from engine.coach.next_lead import for_the_next_lead
from engine.coach.onward import and_then, is_an_errand, is_only_put_off
from engine.coach.plain_reasons import PlainReasons, a_gamble, claiming, is_in_plain_sight
from engine.coach.purposes import SUIT_COSTS, is_borne_out, shown_purposes
from engine.coach.spares import saves_a_trick, to_be_rid_of, why_spare
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.technique import Idea, Technique, kept_cards
from engine.coach.techniques.void import easiest_to_spare, why_no_trump
from engine.coach.temptations import Temptations
from engine.coach.threatened import minding_a_trump
from engine.moves import Move
from engine.search.trials import Trials

_SEEN_AT_ONCE = ("discard-a-loser", "give-a-ruff", "lead-a-short-suit", "throw-in")
_FOR_MORE = ("lead-toward-honours", "play-for-the-drop", "set-up-a-long-suit", "use-an-entry")
_FOR_KEEPING = ("keep-a-guard", "keep-high-cards", "keep-winners")


def _tells_nothing(remark: Remark) -> bool:
    return not remark or isinstance(remark, Vague)


class Explainer:
    def __init__(
        self,
        spot: Spot,
        techniques: Sequence[Technique[Any]],
        trials: Trials,
        worse: Hand,
        losses: Losses | None = None,
        usual: Sequence[Move] = (),
        target: int | None = None,
    ) -> None:
        """`worse` holds the unsound cards, worst first.

        `usual` holds the rule player's cards, in its order. Given those, the choice is played
        out beside the unsound cards, to see which trick is at stake.
        """
        self._spot, self._techniques, self._trials, self._worse = spot, techniques, trials, worse
        self._evidence, self._ideas = Evidence(spot, trials, target), self._find(worse)
        self.rivals = Temptations(spot, worse, usual)
        self.losses = losses or Losses(spot, trials, self._evidence)
        self._others = Alternatives(spot, self.rivals, self.losses, self._evidence)
        self._plain = PlainReasons(spot, self._ideas, self.rivals, self._others, self._evidence)
        self._given: dict[Move, Idea] = {}
        self._unnamed: Card | None = None
        """The choice, if its hint names no technique."""
        self.what_the_choice_does = Remark()
        """For an unsound card that has no fault to be seen, and that no reason argues against."""

    def _find(self, worse: Hand) -> list[Idea]:
        spot = copy(self._spot)
        spot.worse, spot.is_searched = worse, True
        ideas = (idea for technique in self._techniques for idea in technique.ideas(spot))
        weighed = (idea for idea in ideas if not is_ruled_out(spot, self._trials, idea.reason))
        return in_order(spot, (minding_a_trump(spot, idea) for idea in weighed))

    def explain_choice(self, card: Card, deadline: float | None) -> Idea:
        """This alone may call on the solver, to check what a reason says will happen next."""
        spot, evidence = self._spot, self._evidence
        if rivals := self.rivals.to_play_out(card) or self._puzzles(card):
            evidence.compare(card, rivals, deadline)
        if given := for_the_next_lead(spot, card, evidence):
            self._given[card] = given
            return given
        for idea, rival in self._candidates(card):
            evidence.look_into(idea, self.rivals_of(idea), deadline)
            if evidence.supports(idea):
                return self._give(card, idea, rival, deadline)
        does = Remark()
        if spot.is_lead or self._worse:
            does = self._plain.what_it_does(card, deadline)
        if spot.is_lead and not does:
            # A reason against one tempting lead is more use than the odds alone.
            for rival in self.rivals.real_rivals(card) if evidence.swings else ():
                if (against := self.contrast(card, rival)) and breadth(against) < MODEST:
                    return self._give(card, against, None, deadline)
        is_aimless = spot.is_lead and self._needs_an_aim(card, does)
        return replace(self._with_no_name(card, does, deadline), is_aimless=is_aimless)

    def _needs_an_aim(self, lead: Card, does: Remark) -> bool:
        """Where the choice matters, or a side winner is taken with trumps still to be drawn."""
        spot = self._spot
        if not spot.is_declarers_lead or lead.suit is spot.trumps:
            return bool(self._worse) and not does
        matters = bool(self._worse) or (spot.could_draw_trumps and spot.meets_a_top(lead))
        return matters and _tells_nothing(does)

    def _with_no_name(self, card: Card, does: Remark, deadline: float | None) -> Idea:
        self._unnamed, self.what_the_choice_does = card, does
        return Idea(card, None, self._plain.reason(card, deadline))

    def with_a_purpose(self, cards: Sequence[Card]) -> list[Card]:
        """Those for which an exact technique may prove to be the reason, the likeliest first."""
        ideas = [idea for idea in self._ideas if idea.move in cards and has_a_purpose(idea)]
        # Where a ruff gains a trick, it is named for the short hand.
        ideas = [idea for idea in ideas if idea.technique != "ruff"]
        found: dict[str, list[Card]] = {}
        for idea in (each for each in ideas if self._separating(each.move, [each], self._worse)):
            assert isinstance(idea.move, Card)
            found.setdefault(idea.reason.text, []).append(idea.move)
        return list(dict.fromkeys(min(alike, key=lambda c: c.rank) for alike in found.values()))

    def _puzzles(self, card: Card) -> list[Card]:
        """Following suit: unsound cards that cost nothing in their suit, and so need a line."""
        rivals = self.rivals.in_order if self._spot.follows and self.rivals.custom else ()
        return [c for c in rivals if self._evidence.suit_cost(c, card) is SuitCost.NONE][:1]

    def _give(self, card: Card, idea: Idea, rival: Card | None, deadline: float | None) -> Idea:
        """The hint. `rival` is the card whose lines showed the idea, if it came from those."""
        if claim := self._as_a_claim(card, idea):
            self._given[card] = claim
            return claim
        spot = self._spot
        does = self._what_a_broad_lead_does(card, idea, deadline)
        onward = and_then(spot, idea, self._worse, self._evidence, deadline)
        why = Remark() if does and rival and idea.technique == "passive-lead" else idea.reason
        if spot.is_declarers_lead and idea.technique == "passive-lead":
            idea = replace(idea, is_aimless=not onward and _tells_nothing(does))
            if onward or (does and spot.can_trump_opposite(card.suit)):
                # Its name, and the question that goes with it, would point away from the aim.
                unnamed = self._with_no_name(card, does + onward, deadline)
                return replace(unnamed, is_aimless=idea.is_aimless)
        if idea.technique == "keep-high-cards" and does and self.rivals.unsound_suits:
            # It is the suit that matters, and most other leads keep that card too.
            return self._with_no_name(card, does, deadline)
        if spot.is_declarers_lead and idea.technique == "cash-winners" and idea.is_modest:
            is_thrown_on = spot.can_trump_opposite(card.suit) and bool(plan_of(idea))
            is_aimless = card.suit is not spot.trumps and not is_thrown_on
            is_aimless = is_aimless and is_only_put_off(spot, card, onward)
            idea = replace(idea, is_aimless=is_aimless)
            if is_an_errand(spot, card, onward):
                idea = replace(idea, technique="use-an-entry")
        if spot.is_a_discard(card) and self._is_to_be_rid_of(card, idea):
            idea = replace(idea, technique="discard-a-loser")
            why = to_be_rid_of(spot, card) + why
        reason = does + why + (Remark() if onward.text in does.text else onward)
        self._given[card] = replace(idea, reason=reason)
        if spot.is_a_discard(card):
            reason = self._with_why_it_can_go(card, idea, reason)
            if spot.winners and "trump" not in reason.text:
                reason = why_no_trump(spot) + reason
        if rival:
            is_said = not idea.is_modest or bool(onward) or rival.suit.singular in does.text
            after = self._others.against(rival, card, is_said, is_needed=not reason)
        else:
            after = self._others.trump_as_good(card) if onward else self._others.beside(card, idea)
        if idea.technique == "passive-lead":
            after = self._others.passed_over(card) or after
        if self._others.is_said_again(card, idea, reason, after):
            return replace(idea, reason=reason)
        if spot.is_lead and idea.is_modest and not (onward or after):
            after = self._others.suits_to_leave(card, reason)
        return replace(idea, reason=reason + after)

    def _as_a_claim(self, card: Card, idea: Idea) -> Idea | None:
        """With all the tricks certain, that is the reason, unless the order of them matters."""
        spot = self._spot
        is_needless = idea.technique in _FOR_MORE and certain_line(spot.view, lead=card)
        if not ((breadth(idea) >= MODEST or is_needless) and (claim := claiming(spot, card))):
            return None
        is_ruffed = spot.can_trump_opposite(card.suit) and not spot.is_top(card)
        return replace(idea, technique="ruff" if is_ruffed else "cash-winners", reason=claim)

    def _what_a_broad_lead_does(self, card: Card, idea: Idea, deadline: float | None) -> Remark:
        """For a reason that says only what is wrong with other leads."""
        if not (self._spot.is_lead and breadth(idea) > MODEST):
            return Remark()
        is_under = not (self._spot.is_declarers_lead or card.is_honour)
        if is_under and idea.technique == "keep-high-cards" and self._others.is_frowned_on(card):
            return a_gamble(self._spot, card)
        is_bare = not idea.reason or idea.technique == "keep-high-cards"
        return self._plain.what_it_does(card, deadline, is_bare=is_bare)

    def _is_to_be_rid_of(self, card: Card, idea: Idea) -> bool:
        """What is kept matters less than the loser that goes."""
        spot = self._spot
        is_for_keeping = idea.technique in _FOR_KEEPING and not why_spare(spot, card)
        return is_for_keeping and saves_a_trick(spot, card) and self._evidence.sheds_a_loser(card)

    def _with_why_it_can_go(self, card: Card, idea: Idea, reason: Remark) -> Remark:
        """A discard's reason tells what is kept, and may not tell of the card thrown."""
        spot = self._spot
        spare = why_spare(spot, card)
        self.what_the_choice_does = spare or easiest_to_spare(spot, card)
        if not spare:
            return reason
        if idea.technique == "keep-high-cards" and spot.discards:
            return spare  # Not to throw a winner has been said before.
        is_kept_too = any(c.suit is card.suit and not c.is_honour for c in kept_cards(idea))
        is_for_the_honour = idea.technique == "discard-a-loser" and spare.cards & reason.cards
        if is_for_the_honour and kept_cards(idea):
            return why_no_trump(spot) + spare  # That says why this suit, and not just why so low.
        return reason if is_kept_too or spare.cards & reason.cards else spare + reason

    def rivals_of(self, idea: Idea) -> list[Card]:
        """The unsound cards that an idea argues against, worst first."""
        return [card for card in self._worse if idea.argues_against(card, self._spot.trumps)]

    def _candidates(self, card: Card) -> Iterator[tuple[Idea, Card | None]]:
        """The best attested first. One that comes from the lines has the rival that shows it."""
        spot, real = self._spot, self.rivals.real_rivals(card)

        def answers(idea: Idea) -> list[bool]:
            return [idea.argues_against(other, spot.trumps) for other in real]

        def is_needed(idea: Idea) -> bool:
            return any(answers(idea))

        ideas = self._separating(card, self._ideas, self._worse)
        if spot.is_void and real and self._evidence.swings:
            ideas = sorted(filter(is_needed, ideas), key=lambda idea: answers(idea).index(True))
        exact = sorted((i for i in ideas if breadth(i) < MODEST), key=lambda i: not is_needed(i))
        # When the worse cards are bad on every layout, no hope shows against them.
        exact += (
            idea
            for idea in self._ideas
            if idea.move == card and idea not in ideas and plan_of(idea) and self.rivals_of(idea)
            if idea.reason.rests_on(Chance)
        )
        modest = [idea for idea in ideas if breadth(idea) >= MODEST and self._is_borne_out(idea)]
        shown = list(shown_purposes(spot, card, real, self._evidence))
        # What is seen to happen to the card itself is surer than a guess at its use.
        yield from (each for each in shown if each[0].technique in _SEEN_AT_ONCE)
        yield from ((idea, None) for idea in exact if self._is_borne_out(idea))
        yield from (each for each in shown if breadth(each[0]) <= MODEST)
        yield from ((idea, None) for idea in exact if is_in_plain_sight(spot, idea))
        yield from ((idea, None) for idea in modest if breadth(idea) == MODEST)
        yield from shown
        yield from ((idea, None) for idea in modest)

    def _is_borne_out(self, idea: Idea, rivals: Sequence[Card] = ()) -> bool:
        """With no lines to go by, it has the benefit of the doubt."""
        assert isinstance(idea.move, Card)
        if wanted := SUIT_COSTS.get((idea.technique, self._spot.is_lead)):
            costs = {self._evidence.suit_cost(c, idea.move) for c in rivals or self.rivals_of(idea)}
            if costs and None not in costs and (costs & wanted or idea.technique == "keep-a-guard"):
                return bool(costs & wanted)
        swings = self._evidence.swings
        played = [each for each in rivals or self.rivals_of(idea) if each in swings]
        return not played or any(is_borne_out(self._spot, idea, c, swings[c]) for c in played)

    def reason_for(self, move: Move) -> Idea | None:
        """For the choice it is the hint's, so that praise never tells another story."""
        if move in self._given or move == self._unnamed:
            return self._given.get(move)
        ideas = self._separating(move, self._ideas, self._worse)
        return next(filter(self._evidence.supports, ideas), None)

    def contrast(self, better: Move, card: Card) -> Idea | None:
        """Why `better` is better than this unsound card in particular."""
        given = self._given.get(better)
        is_only_kept = given and self._spot.is_void and card.suit is not self._spot.trumps
        is_attested = self._evidence.swings and not is_only_kept
        if given and card in self.rivals_of(given) and is_attested:
            return given
        alike = (other for other in self._worse if other.suit is card.suit and other != card)
        ideas = self._separating(better, self._find((card, *alike)), (card,))
        sound = (i for i in ideas if self._evidence.supports(i) and self._is_borne_out(i, (card,)))
        idea = next(sound, None)
        is_broad = idea and (breadth(idea) >= MODEST or idea.technique == "cash-winners")
        is_vaguer = is_broad and given and breadth(given) < MODEST
        return given if is_vaguer else idea

    def _separating(self, card: Move, ideas: Sequence[Idea], worse: Hand) -> list[Idea]:
        assert isinstance(card, Card)

        def is_a_guess(idea: Idea) -> bool:
            """Unless the lead itself is next in rank, and the hope is only that it is safe."""
            return idea.technique == "lead-to-partner" and len(self._spot.higher_left(card)) > 1

        return [
            idea
            for idea in ideas
            if idea.move == card and idea.technique
            if not is_a_guess(idea)
            or hangs_on_it(self._trials, idea.reason, card, self.rivals.unsound_suits)
            if any(
                idea.argues_against(other, self._spot.trumps)
                and not any(i.move == other and i.reason.text == idea.reason.text for i in ideas)
                and gains_as_hoped(self._trials, idea.reason, card, other)
                for other in worse
            )
        ]
