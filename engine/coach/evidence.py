"""What the solver shows of the play to come, for holding a reason to its word."""

from collections.abc import Sequence
from functools import cache
from operator import gt

from engine.cards import FULL_HAND, Card, best_of_each_suit, in_suit, without
from engine.coach.facts import Chance, Earns, ForTheLead, Intends, Remark, Supposes
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.steadiest import consequence
from engine.coach.grading import TIE, aiming_at
from engine.coach.hopes import is_so
from engine.coach.in_sight import Rank, is_ours_to_run, our_suit
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost, SuitCosts
from engine.coach.swing import MOST, Swing, mostly
from engine.coach.technique import Idea
from engine.coach.tempo import (
    Tempo,
    does_as_well_from,
    is_a_throw_in,
    is_bad_later,
    is_either_hand_as_bad,
    is_lead_a_burden,
)
from engine.search.lines import Line, Lines
from engine.search.trials import Trials, worths_after

SOUND_PLAN = 0.1
"""In tricks. A reason may promise a next card only if that card will cost less than this."""
PUTTING_OFF = 0.3
"""What the solver may seem to gain by taking a winner first, and so putting off a guess."""
RIVALS = {13: 2, 12: 3, 11: 3, 10: 4}
"""By tricks left, how many unsound cards are played out. An early line takes long to solve."""
LATE_RIVALS = 5
ENDING = 6
"""With more tricks left than this, a defender on lead seldom lacks a safe card."""
LAST_FEW = 4
"""With no more tricks left than this, there is no later time for a lead."""
CROSSINGS = 6
"""On how many lines the lead is moved back after a crossing."""
RISK = 0.05
"""A smaller chance of losing the contract is not worth a word."""
LITTLE = 0.18
"""A share of a card's loss that is too small to be the point."""
SEVERAL = 2.5
"""In tricks. A larger loss is not put down to a fault that explains only one of them."""


class Evidence:
    """Only the methods that take a `deadline` call on the solver."""

    def __init__(self, spot: Spot, trials: Trials, target: int | None = None) -> None:
        self._spot, self._trials, self._worth = spot, trials, aiming_at(target)
        self._lines, self._suits = Lines(spot.record, trials), SuitCosts.of(spot, trials)
        self._target = target
        self._plans: dict[tuple[Card, ...], bool] = {}
        self._leads: dict[tuple[Card, ...], dict[Card, float]] = {}
        self._choice: Card | None = None
        self._found: dict[Card, Consequence | None] = {}
        self._tempos: dict[Card, Tempo | None] = {}
        self._burdens: set[Card] = set()
        self._bad_later: set[Card] = set()
        self._is_beside_the_point = cache(self._misses_the_point)
        self.throw_ins: set[Card] = set()
        """The unsound leads that miss the gain of making a defender lead."""
        self.swings: dict[Card, Swing] = {}
        """For the unsound cards that were played out, the most tempting first."""

    def compare(self, choice: Card, worse: Sequence[Card], deadline: float | None) -> None:
        """Plays out the choice, and the first few of `worse` that are not alike."""
        rivals = [card for n, card in enumerate(worse) if not self._twin(card, worse[:n])]
        # After the two that matter most, a card needs no line if its own suit explains it.
        if not (self._spot.is_lead and self._spot.is_top(choice)):
            rivals[2:] = (c for c in rivals[2:] if not self.is_lost_in_its_suit(c, choice))
        rivals = rivals[: RIVALS.get(self._spot.record.tricks_left, LATE_RIVALS)]
        self._choice = choice
        self._lines.play(choice, rivals, deadline)
        for rival in rivals:
            if pairs := self._lines.side_by_side(choice, rival):
                self.swings[rival] = Swing(
                    self._spot.side, pairs, self._trials.losing(rival, choice)
                )
                self._move_the_lead(rival, choice, deadline)

    def _move_the_lead(self, rival: Card, choice: Card, deadline: float | None) -> None:
        spot, swing = self._spot, self.swings[rival]
        if self._may_be_mistimed(rival, choice):
            self._tempos[rival] = Tempo.of(spot.seat, swing.bad, deadline)
            is_given_up = spot.is_declarers_lead and swing.loses_the_lead and not spot.is_top(rival)
            if (
                is_given_up
                and spot.record.tricks_left > LAST_FEW
                and is_bad_later(spot.seat, rival, swing, deadline)
            ):
                self._bad_later.add(rival)
        elif not spot.is_lead and is_lead_a_burden(spot.seat, swing, deadline):
            self._burdens.add(rival)
        elif rival.suit is choice.suit or not spot.is_lead:
            swing.may_be_for_the_lead = not is_either_hand_as_bad(spot.side, swing, deadline)
        if self._is_an_exit(choice, rival) and is_a_throw_in(spot.seat, swing, deadline):
            self.throw_ins.add(rival)

    def _is_an_exit(self, card: Card, rival: Card) -> bool:
        """Whether it gives up the lead late in the deal, and not just as the rival does."""
        spot = self._spot
        is_for_the_suit = not spot.is_top(rival) or self.is_lost_in_its_suit(rival, card)
        if rival.suit is card.suit and is_for_the_suit:
            return False
        is_kept = spot.meets_a_top(card) or spot.can_trump_opposite(card.suit)
        return spot.is_declarers_lead and spot.record.tricks_left <= ENDING and not is_kept

    def bears_out(self, fault: Remark, card: Card, better: Card) -> bool:
        """Whether what a fault takes for granted is so, where its card loses."""
        swing = self.swing(card)
        if swing and fault.rests_on(ForTheLead) and not swing.may_be_for_the_lead:
            return False
        supposed = [fact for _, fact in fault.facts if isinstance(fact, Supposes)]
        is_elsewhere = (
            supposed and swing and self._spot.is_top(card) and not swing.lies_in(card.suit)
        )
        if is_elsewhere and self.suit_cost(card, better) is SuitCost.NONE:
            return False
        losing = self._trials.losing(card, better) if supposed else ()
        return all(2 * sum(is_so(f, each) for each in losing) >= len(losing) for f in supposed)

    def is_lost_either_way(self, card: Card, better: Card) -> bool:
        """Whether they win as many tricks in declarer's suit after the better card."""
        swing, spot = self.swing(card), self._spot
        if not swing or spot.partner not in spot.view.hands or swing.loses_several:
            return False
        if spot.may_trump_the_last(card.suit) and spot.meets_a_top(spot.suit_of(card.suit)[0]):
            return False  # The lines may lose it by choice, where it could be trumped.
        is_put_off = swing.keeps_the_lead and swing.loses_the_lead and swing.saved(card.suit) <= 0
        return is_put_off and self.suit_cost(card, better) is SuitCost.NONE

    def sheds_a_loser(self, choice: Card) -> bool:
        """Whether some other card is seen to leave a loser in the suit of this discard."""
        found = filter(None, map(self.consequence, self.swings))
        return any(each.loss is Loss.LOSER_KEPT and each.suit is choice.suit for each in found)

    def wins_an_unwanted_lead(self, card: Card) -> bool:
        return self._played_as(card) in self._burdens

    def is_bad_later(self, card: Card) -> bool:
        """Whether declarer's lead is shown to lose even after the choice has done its work."""
        return self._played_as(card) in self._bad_later

    def _may_be_mistimed(self, card: Card, better: Card) -> bool:
        is_another_lead = self._spot.is_lead and card.suit is not better.suit
        # An opening lead takes too long to solve again, and seldom tells anything.
        is_quick = is_another_lead and self._spot.record.tricks_left < FULL_HAND
        return is_quick and self.suit_cost(card, better) is SuitCost.NONE

    def tempo(self, card: Card) -> Tempo | None:
        """For an unsound lead that costs nothing in its own suit."""
        return self._tempos.get(played) if (played := self._played_as(card)) else None

    def suit_cost(self, card: Card, better: Card) -> SuitCost | None:
        """What a card loses in its suit alone, unless lines of the whole deal show otherwise."""
        cost = self._suits.cost(card, better) if self._suits else None
        swing = self.swing(card) if better == self._choice else None
        if swing and cost is SuitCost.WRONG_HAND and not _is_led_across(self._spot, swing, card):
            return SuitCost.OPENED if swing.lies_in(card.suit) else SuitCost.NONE
        if swing and cost is SuitCost.NONE and self._is_opened(card, better, swing):
            return SuitCost.OPENED
        is_kept_long = self._spot.is_void and self._spot.suit_of(card.suit)[1:]
        if swing and cost is SuitCost.NONE and is_kept_long and swing.saved(card.suit) >= MOST:
            return SuitCost.WINNER if is_ours_to_run(self._spot, card) else SuitCost.GUARD
        return cost

    def _is_opened(self, card: Card, better: Card, swing: Swing) -> bool:
        """A defender's loss that the suit alone hides, since its later rounds would be trumped."""
        spot = self._spot
        is_a_switch = spot.is_lead and not spot.is_declarers_lead and card.suit is not better.suit
        is_lost = swing.loses_the_lead and swing.won(card.suit) >= MOST
        is_lost = is_lost and all(self.mends(card, c) < 0.5 for c in spot.suit_of(card.suit))
        return is_a_switch and is_lost and spot.trumps not in (None, card.suit)

    def is_idle(self, card: Card) -> bool:
        return bool(self._suits and self._suits.is_idle(card))

    def is_lost_in_its_suit(self, card: Card, better: Card) -> bool:
        return self.suit_cost(card, better) not in (None, SuitCost.NONE)

    def _twin(self, card: Card, others: Sequence[Card]) -> Card | None:
        """Another card of its suit that fares the same on every layout."""
        spot, tricks = self._spot, self._trials.tricks
        twins = (each for each in in_suit(others, card.suit) if tricks[each] == tricks[card])
        # A winner and a loser may cost the same, but for different reasons.
        alike = (c for c in twins if not spot.is_lead or spot.is_top(c) == spot.is_top(card))
        return next(alike, None)

    @property
    def lines(self) -> list[Line]:
        """After the choice."""
        return self._lines.after(self._choice) if self._choice else []

    @property
    def tricks_to_come(self) -> int | None:
        """The side's further tricks, if they are the same for every card and layout."""
        first, *others = {count for each in self._trials.tricks.values() for count in each}
        return None if others else first - self._spot.record.won(self._spot.side)

    def is_the_only_chance(self, card: Card) -> bool:
        """Whether its suit alone reaches the target, on any of all the layouts that fit."""
        trials, target = self._trials, self._target
        suits = {c.suit for c in self._spot.legal if target and max(trials.tricks[c]) >= target}
        is_a_choice = len(self._spot.suit_of(card.suit)) < len(self._spot.legal)
        return trials.is_exhaustive and is_a_choice and suits == {card.suit}

    def gain(self, card: Card, other: Card) -> float:
        return self._trials.means[card] - self._trials.means[other]

    def is_safe(self, card: Card) -> bool:
        """Whether it makes or beats the contract on every layout tried."""
        return self._target is not None and min(self._trials.tricks[card]) >= self._target

    def risks_the_target(self, card: Card, other: Card) -> bool:
        """Whether a card is noticeably less likely than another to make or beat the contract."""
        target, share = self._target or 0, self._trials.share
        lost = share(card, other, lambda a, b: a < target <= b)
        return lost - share(card, other, lambda a, b: b < target <= a) >= RISK

    def ever_gains(self, card: Card, other: Card) -> bool:
        return self._trials.share(card, other, gt) > 0

    def _played_as(self, card: Card) -> Card | None:
        return card if card in self.swings else self._twin(card, list(self.swings))

    def swing(self, card: Card) -> Swing | None:
        """For an unsound card, if it or its twin was played out."""
        return self.swings[played] if (played := self._played_as(card)) else None

    def consequence(self, card: Card) -> Consequence | None:
        """What that card is seen to lose."""
        if not ((played := self._played_as(card)) and self._choice):
            return None
        if played not in self._found:
            cost = self.suit_cost(played, self._choice)
            self._found[played] = consequence(
                self._spot,
                self.swings[played],
                self._choice,
                played,
                cost,
                self._suits,
                self._target,
                self.tempo(played),
                self.can_wait(played, self._choice),
            )
        found = self._found[played]
        if played == card or not found:
            return found
        # With another card of the suit led, another of theirs may be the one that gains.
        is_its_own = found.loss is Loss.THEIR_CARD and found.suit is card.suit and card.is_honour
        return None if is_its_own or found.card in (card, played) else found

    def can_wait(self, card: Card, choice: Card) -> bool:
        """Whether another lead gives up the trick too, and still saves most of the card's loss."""
        spot = self._spot

        def is_given_up(lead: Card) -> bool:
            if spot.is_declarers_lead:
                return not (spot.meets_a_top(lead) or spot.can_trump_opposite(lead.suit))
            top = spot.left(lead.suit)[0]
            is_theirs = sum(spot.chance(top, seat) for seat in spot.opponents) > 0.5
            return is_theirs and spot.ruff_risk(lead.suit, spot.partner) < 0.3

        others = (c for c in spot.legal if spot.is_lead and c.suit not in (card.suit, choice.suit))
        return any(is_given_up(c) and self.mends(card, c) > MOST for c in others)

    def mends(self, card: Card, other: Card) -> float:
        """How much of an unsound card's loss in tricks is saved by another, as a share."""
        means = self._trials.means
        loss = max(means.values()) - means[card]
        return (means[other] - means[card]) / loss if loss > TIE else 0

    def rank_of(self, card: Card) -> Rank:
        """What may be wrong with it for a lead, going by how the suit's other cards fare."""
        spot = self._spot
        others = [each for each in spot.suit_of(card.suit) if not spot.are_equals(each, card)]
        lower = [self.mends(card, each) for each in others if each.rank < card.rank]
        higher = [self.mends(card, each) for each in others if each.rank > card.rank]
        means = self._trials.means
        enough = 0.4 if max(means.values()) - means[card] > SEVERAL else LITTLE
        return Rank(max(lower, default=1) >= enough, max(higher, default=1) >= enough)

    def _misses_the_point(self, idea: Idea) -> bool:
        """For declarer's lead toward a high card: whether the card hoped for changes nothing."""
        spot, card, suits = self._spot, idea.move, self._suits
        assert isinstance(card, Card)
        replies = in_suit(plan_of(idea)[1:], card.suit)
        # Beside a top card, a finesse may gain time, which its suit alone does not show.
        if not (suits and spot.is_declarers_lead and replies) or spot.meets_a_top(card):
            return False
        hopes = [
            f for _, f in idea.reason.facts if isinstance(f, Chance) and f.card.suit is card.suit
        ]
        return bool(hopes) and not any(suits.hangs_on(card, replies[0], hope) for hope in hopes)

    def look_into(self, idea: Idea, rivals: Sequence[Card], deadline: float | None) -> None:
        assert isinstance(idea.move, Card)
        if self._is_beside_the_point(idea):
            return
        for plan in _steps(idea):
            if plan not in self._plans:
                self._plans[plan] = self._is_sound(plan, deadline)
            if not self._plans[plan]:
                return
        if _earnings_of(idea) and not self._choice:
            self.compare(idea.move, rivals[-1:], deadline)

    def _is_sound(self, plan: tuple[Card, ...], deadline: float | None) -> bool:
        """Whether its last card is about as good as any, once the others have been played."""
        spot, done, meant = self._spot, plan[:-1], plan[-1]
        if len(done) != 2:
            worths = worths_after(spot.view, self._trials, done, self._worth, deadline, meant)
            return meant in worths and max(worths.values()) - worths[meant] < SOUND_PLAN

        def margin(lead: Card) -> float:
            tops = (c for c in without(our_suit(spot, lead), *done) if spot.is_top(c))
            is_idle = lead.suit not in (meant.suit, spot.trumps) and any(tops)
            return PUTTING_OFF if is_idle and not spot.is_top(meant) else SOUND_PLAN

        worths = self._leads_after(done, deadline)
        return meant in worths and all(worths[c] - worths[meant] < margin(c) for c in worths)

    def _leads_after(self, trick: tuple[Card, ...], deadline: float | None) -> dict[Card, float]:
        if trick not in self._leads:
            view = self._spot.view
            self._leads[trick] = worths_after(view, self._trials, trick, self._worth, deadline)
        return self._leads[trick]

    def next_leads(self, trick: Sequence[Card], deadline: float | None) -> list[Card]:
        """After the side's two cards to this trick: the best lead of each suit that is sound."""
        worths = self._leads_after(tuple(trick), deadline)
        leads = best_of_each_suit(worths, worths.__getitem__)
        sound = [card for card in leads if worths[leads[0]] - worths[card] < SOUND_PLAN]
        for lead in sound:
            self._plans |= dict.fromkeys((tuple(trick), (*trick, lead)), True)
        return sound if leads[1:] else []

    def needs_the_other_hand(self, lead: Card, deadline: float | None) -> bool:
        """For the lead that follows the choice, unless moving it back here loses nothing."""
        lines = [line for line in self.lines if line[0].winner is self._spot.partner]
        return not does_as_well_from(self._spot.seat, lead.suit, lines[:CROSSINGS], deadline)

    def supports(self, idea: Idea) -> bool:
        """Whether the next card that it names is sound, and the trick that it promises comes."""
        is_sound = all(self._plans.get(plan, False) for plan in _steps(idea))
        is_sound = is_sound and not self._is_beside_the_point(idea)
        if idea.reason.rests_on(ForTheLead) and self.swings:
            is_sound &= any(swing.may_be_for_the_lead for swing in self.swings.values())
        return is_sound and all(map(self._comes_about, _earnings_of(idea)))

    def _comes_about(self, aim: Earns) -> bool:
        return mostly(
            any(t.suit is aim.suit and t.best in aim.cards for t in line) for line in self.lines
        )


def _is_led_across(spot: Spot, swing: Swing, card: Card) -> bool:
    """Whether the better lines gain in a card's suit, and first lead it from the other hand."""
    return swing.lies_in(card.suit) and swing.is_first_led_by(card.suit, spot.partner)


def _earnings_of(idea: Idea) -> list[Earns]:
    return [fact for _, fact in idea.reason.facts if isinstance(fact, Earns)]


def _steps(idea: Idea) -> list[tuple[Card, ...]]:
    """The plan up to each of its later cards."""
    plan = plan_of(idea)
    return [plan[:length] for length in range(2, len(plan) + 1)]


def plan_of(idea: Idea) -> tuple[Card, ...]:
    later = [fact.cards for _, fact in idea.reason.facts if isinstance(fact, Intends)]
    assert isinstance(idea.move, Card)
    return (idea.move, *(card for cards in later for card in cards)) if later else ()
