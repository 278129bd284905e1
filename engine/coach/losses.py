"""What the searched layouts show that an unsound card loses: how much, how often, and when."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import compress
from operator import lt, sub

from engine.cards import FULL_HAND, SUITS, Card, Suit, in_suit, without
from engine.coach.evidence import Evidence
from engine.coach.facts import GivesAway, Guarded, Inferred, MayBeVoid, Remark
from engine.coach.findings.kinds import Loss
from engine.coach.grading import DOUBT, SAFE_DOUBT
from engine.coach.hopes import is_so
from engine.coach.in_sight import is_past_winning
from engine.coach.last_words import what_it_does
from engine.coach.lead_causes import cause_of_a_lead
from engine.coach.lies import Lie, lies_of, which
from engine.coach.play_causes import cause_of_a_play
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.techniques.void import is_left_to
from engine.coach.tempo_faults import once_they_are_in
from engine.search.bits import suit_mask
from engine.search.trials import Trials
from engine.words import capital, count_of, odds_text

MOSTLY = 0.8
"""The share of the losing layouts on which a cause must hold."""
OFTEN = 0.3
"""The same for a ruff, where the loss has several causes and none is the most common."""
RARER_BY = 0.45
"""How much smaller its share of the other layouts must be."""
BEYOND_CHANCE = 9
"""The chi-squared that it needs in a sample, where many causes are tried on few layouts."""
AS_GOOD = 0.05
"""In tricks. A card this near the better one is proof that what it shares is no fault."""


class Losses:
    def __init__(self, spot: Spot, trials: Trials, evidence: Evidence | None = None) -> None:
        self._spot, self._trials, self._evidence = spot, trials, evidence
        self.means = trials.means
        self._lies: dict[Suit, list[Lie]] = {}

    def fault(self, card: Card, better: Card) -> Remark:
        """What is wrong with the card, where that can be put plainly."""
        nearest = self._nearest_better(card, better)
        # What another suit would have done is no fault, if a higher card of this one does as well.
        is_as_good = self.means[better] - self.means[nearest] < DOUBT
        if self._spot.is_lead and card.suit is nearest.suit and card.rank < nearest.rank:
            better = nearest if is_as_good else better
        if fault := self._fault(card, nearest) or (nearest != better and self._fault(card, better)):
            return fault
        spot, as_good = self._spot, self._as_good(card, better)
        swing = self._evidence.swing(card) if self._evidence else None
        contrasts = (nearest, better) if is_as_good else (better, nearest)
        lasts = (what_it_does(spot, card, each, swing, as_good) for each in contrasts)
        last = next(filter(None, lasts), None)
        return last or (self._likely_ruff(card, better, OFTEN) if spot.is_lead else Remark())

    def _as_good(self, card: Card, better: Card) -> list[Card]:
        means = self.means
        return [c for c in self._spot.legal if c != card and means[c] >= means[better] - AS_GOOD]

    def _nearest_better(self, card: Card, better: Card) -> Card:
        """A card more like this one, if it would save much of the loss, is the contrast."""
        spot, means = self._spot, self.means
        alike = max(in_suit(spot.legal, card.suit), key=means.__getitem__)
        is_proved = (
            spot.is_lead and self._evidence and self._evidence.is_lost_in_its_suit(card, better)
        )
        if is_proved and self._evidence and not self._evidence.is_lost_in_its_suit(card, alike):
            return better
        found = self._evidence.consequence(card) if self._evidence else None
        is_missed = (
            found and found.loss.is_of_a_winner and found.suit is better.suit is not card.suit
        )
        is_grave = is_missed or (found and found.loss is Loss.TRUMPED_NOW)
        if is_grave and means[better] - means[alike] > SAFE_DOUBT:
            return better
        if spot.follows and spot.lowest.rank < card.rank < better.rank and card in spot.winners:
            # A card cannot be too low, if the lowest is as good as any.
            return spot.lowest if means[better] - means[spot.lowest] < AS_GOOD else better
        if spot.follows and card not in spot.winners and better in spot.winners:
            is_spent = card.is_honour and not (
                spot.are_equals(card, spot.lowest) or spot.partner_is_winning
            )
            may_duck = means[better] - means[spot.lowest] < DOUBT
            return spot.lowest if is_spent and may_duck else better
        if spot.is_lead and 3 * means[alike] > 2 * means[card] + means[better]:
            return better if better.suit is card.suit else alike
        is_too_high = spot.is_void and card in spot.winners and alike.rank < card.rank
        if is_too_high and not spot.partner_is_winning and means[better] - means[alike] < DOUBT:
            return alike
        if spot.is_a_discard(card) and not spot.is_a_discard(better):
            thrown = max(filter(spot.is_a_discard, spot.legal), key=means.__getitem__)
            is_most = 2 * means[thrown] > means[card] + means[better]
            return thrown if is_most and means[better] - means[thrown] < DOUBT else better
        return better

    def _fault(self, card: Card, better: Card) -> Remark:
        fault, evidence = self._cause(card, better), self._evidence
        if evidence and fault.rests_on(GivesAway) and evidence.is_lost_either_way(card, better):
            text = f"The {card.label} gives up a {self._spot.kind(card.suit)} trick too soon."
            if (swing := evidence.swing(card)) and (
                then := once_they_are_in(self._spot, card, swing)
            ):
                return Inferred(f"{text} {then.text}")
            if self._spot.is_lead and self._spot.is_top(better) and better.suit is not card.suit:
                return Inferred(f"{text} Take the {better.label} first, while you have the lead.")
            if self._spot.is_lead and better.suit is self._spot.trumps is not card.suit:
                return Inferred(f"{text} Their trumps should be drawn first.")
            return Inferred(f"{text} That trick is better lost later.")
        return fault

    def _cause(self, card: Card, better: Card) -> Remark:
        spot, evidence = self._spot, self._evidence
        if spot.is_lead:
            ruff, as_good = self._likely_ruff(card, better), self._as_good(card, better)
            return ruff or cause_of_a_lead(spot, card, better, as_good, evidence)
        is_a_guard = not evidence or evidence.suit_cost(card, better) is not SuitCost.NONE
        guard = self._lost_guard(card, better) if is_a_guard else Remark()
        return guard or cause_of_a_play(spot, card, better, evidence)

    def cost(self, card: Card, better: Card, it: str = "that") -> str:
        """`About half the time that costs a trick, mostly when East has the Q♠.`"""
        trials, losing = self._trials, self._losing(card, better)
        sizes = list(compress(map(sub, trials.tricks[better], trials.tricks[card]), losing))
        least = min(sizes, default=1)
        size = "a trick" if least == 1 else count_of(least, "trick")
        if 2 * sizes.count(least) <= len(sizes):
            size += " or more"
        # What lies in another suit may go with the loss, but a learner could not see why.
        share, lie = trials.mean(losing), self._when(card, better, card.suit)
        is_theirs = self._spot.is_their_top_in_sight(card.suit)
        if lie and lie.is_a_ruff and (lie.seat is self._spot.partner or is_theirs):
            lie = None  # A ruff does no harm if it is partner's, or of a trick that is theirs.
        when = f", mostly when {lie.words}" if lie and not self._is_plain(lie, card, better) else ""
        # The loss is weighed by the clues, and must not seem to belie the odds quoted for a card.
        is_belied = lie and lie.card and share > self._spot.bare_chance(lie.card, lie.seat) + 0.1
        if all(losing) and trials.is_exhaustive:
            return f"Against good play, {it} costs {size}."
        if share >= 0.95:
            return f"{capital(it)} nearly always costs {size}."
        # The odds among a lesson's few cards are not those of a real deal, and would mislead.
        is_real = self._spot.record.size == FULL_HAND and trials.is_complete
        if not is_real or is_belied or share <= 0.05:
            return f"{capital(it)} can cost {size}{when}."
        return f"{capital(odds_text(Fraction(share)))} {it} costs {size}{when}."

    def hope(self, card: Card, rivals: Sequence[Card]) -> Remark:
        """`It gains mostly when partner has the J♦.`"""
        for rival in () if is_past_winning(self._spot, card.suit) else rivals:
            lie = rival.suit is not card.suit and self._when(rival, card, card.suit)
            if (
                lie
                and lie.seat is self._spot.partner
                and (lie.is_a_ruff or self._is_near(lie.card))
            ):
                return Remark(f"It gains mostly when {lie.words}.")
        return Remark()

    def _is_near(self, card: Card | None) -> bool:
        """Whether it can win before a ruff, and is not under two that would serve as well."""
        spot = self._spot
        if card is None:
            return False
        hidden = sum(each in spot.view.unseen for each in spot.higher_left(card))
        return hidden < min(2, spot.rounds_to_come(card.suit))

    def _losing(self, card: Card, better: Card) -> list[bool]:
        return list(map(lt, self._trials.tricks[card], self._trials.tricks[better]))

    def _lost_guard(self, card: Card, better: Card) -> Remark:
        spot = self._spot
        if (
            not spot.is_void
            or better in spot.winners
            or card.suit in (spot.trumps, better.suit)
            or spot.is_top(card)
        ):
            return Remark()
        losing = self._trials.losing(card, better)[:12]
        for guard in (each for each in spot.suit_of(card.suit)[:-1] if is_left_to(spot, each)):
            fact = Guarded(guard, spot.seat)
            is_a_guard = guard.is_honour or len(spot.suit_of(card.suit)) > 2
            if (
                is_a_guard
                and card.rank < guard.rank
                and sum(is_so(fact, e) for e in losing) > len(losing) / 2
            ):
                text = f"The {card.label} is needed to guard the {guard.label}, which may fall "
                return spot.says(f"{text}under their higher {card.suit.plural} without it.", fact)
        return Remark()

    def _likely_ruff(self, card: Card, better: Card, share: float = MOSTLY) -> Remark:
        """A void that is not certain, but that the play so far points to."""
        spot, suit = self._spot, card.suit
        is_certain = any(spot.ruff_risk(each, *spot.opponents) == 1 for each in (suit, better.suit))
        if spot.trumps in (None, suit) or suit is better.suit or is_certain:
            return Remark()
        assert spot.trumps
        if spot.ruff_risk(better.suit, *spot.opponents) > spot.ruff_risk(suit, *spot.opponents):
            return Remark()
        is_theirs = spot.is_their_top_in_sight(suit)
        if is_theirs or (spot.is_declarers_lead and not spot.meets_a_top(card)):
            return Remark()
        losing = self._trials.losing(card, better)
        own, trumps = suit_mask(suit), suit_mask(spot.trumps)
        for seat in spot.opponents:
            ruffs = sum(not each[seat] & own and bool(each[seat] & trumps) for each in losing)
            if spot.chance_of_void(seat, suit) < 1 and ruffs > share * len(losing):
                text = f"The {card.label} may be trumped, as one of them may have no {suit.plural}."
                if spot.chance_of_void(seat.partner, suit) == 1:
                    text = f"The {card.label} may be trumped, as {spot.name(seat)} may have no "
                    text += f"{suit.plural}."
                elif len(spot.may_hold(suit, *spot.opponents)) == 1:
                    text = f"The {card.label} may be trumped, as at least one of them has no "
                    text += f"{suit.plural}."
                return spot.says(text, MayBeVoid(seat, suit))
        return Remark()

    def _is_plain(self, lie: Lie, card: Card, better: Card) -> bool:
        """It goes without saying, or has been said, that a player needs the card that would win."""
        spot = self._spot
        said = lie.card and f"{lie.seat.label} win with the {lie.card.label}."
        if said and said in self.fault(card, better).text:
            return True
        if not (spot.follows and spot.position == 3 and lie.seat is spot.seat.left):
            return False
        cheap = without(spot.threats(card), *spot.threats(better))
        return card in spot.winners and cheap == (lie.card,)

    def _when(self, card: Card, better: Card, suit: Suit) -> Lie | None:
        """The lie of a suit that best tells the losing layouts from the rest, if one does."""
        losing = which(self._losing(card, better))
        total, lost = len(self._trials.layouts), losing.bit_count()
        is_plain = self._spot.is_lead or (self._spot.follows and self._spot.position < 4)
        if not 0 < lost < 0.8 * total or not is_plain:
            return None
        telling = [
            each
            for each in self._telling(suit, losing)
            if not self._is_at_odds(each[1], card, better)
        ]
        gap, lie = max(telling, key=lambda each: each[0], default=(0, None))
        # With the points announced, one honour's place can stand in for another's.
        elsewhere = (s for s in SUITS if s is not suit and lie and lie.card)
        is_outdone = any(more > gap for s in elsewhere for more, _ in self._telling(s, losing))
        return None if is_outdone else lie

    def _telling(self, suit: Suit, losing: int) -> Iterator[tuple[float, Lie]]:
        """Lies that go with the loss, each with how much rarer it is on the other layouts."""
        total, lost = len(self._trials.layouts), losing.bit_count()
        if suit not in self._lies:
            self._lies[suit] = list(lies_of(self._spot, self._trials, suit))
        for lie in self._lies[suit]:
            share, count = (lie.layouts & losing).bit_count() / lost, lie.layouts.bit_count()
            gap = share - (lie.layouts & ~losing).bit_count() / (total - lost)
            if share >= MOSTLY and gap >= RARER_BY:
                chi_squared = gap**2 * total * lost * (total - lost) / count / (total - count)
                if self._trials.is_exhaustive or chi_squared >= BEYOND_CHANCE:
                    yield gap, lie

    def _is_at_odds(self, lie: Lie, card: Card, better: Card) -> bool:
        """A card that the fault has put in their hands is not partner's, nor one that they lack."""
        fault = self.fault(card, better)
        if lie.is_a_ruff:
            # That a seat can trump is either said already, or at odds with what was.
            told = ("trump it", "trumped by", "win with the", f"{lie.seat.label} may have no")
            return any(each in fault.text for each in told)
        return lie.seat is self._spot.partner and bool(lie.card and fault.names(lie.card))
