"""What a hint says of the other cards, where its own reason would leave a question open."""

from collections.abc import Sequence

from engine.cards import ACE, JACK, QUEEN, TEN, Card, without
from engine.coach.breadth import MODEST, breadth
from engine.coach.claim import certain_line
from engine.coach.evidence import Evidence, plan_of
from engine.coach.facts import Inferred, Remark, Vague
from engine.coach.grading import DOUBT
from engine.coach.lead_faults import led_from_the_wrong_hand
from engine.coach.losses import AS_GOOD, Losses
from engine.coach.spares import why_spare
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCost
from engine.coach.technique import Idea
from engine.coach.techniques.following import doomed_finesse
from engine.coach.techniques.void import needs_every_guard
from engine.coach.temptations import Temptations
from engine.coach.threatened import is_threatened
from engine.words import listed


class Alternatives:
    def __init__(self, spot: Spot, rivals: Temptations, losses: Losses, evidence: Evidence) -> None:
        self._spot, self._rivals, self._losses, self._evidence = spot, rivals, losses, evidence
        self._worse = rivals.worse

    def beside(self, card: Card, idea: Idea) -> Remark:
        """What keeps a reason from seeming to be more than it is, or to go against custom."""
        spot, width = self._spot, breadth(idea)
        if spot.is_void:
            return self._about_a_discard(card)
        if spot.follows and card not in spot.winners and not spot.partner_is_winning:
            # Letting a trick go needs more of a reason than that the winner can wait.
            for winner in (each for each in spot.winners if each in self._worse):
                if type(self._losses.fault(winner, card)) is Inferred and winner.is_honour:
                    return self.instead_of(winner, card)
        if spot.follows and not idea.is_modest:
            is_told = idea.technique == "win-cheaply" or "trump" in idea.reason.text
            return self.about_the_custom(card, is_told)
        is_about_trumps = idea.technique in ("draw-trumps", "delay-trumps")
        if idea.technique == "draw-trumps" and (low := self._low_to_cross(card)):
            return low
        if is_about_trumps or (spot.carries_on(card.suit) and width <= MODEST):
            return Remark()
        if trump := self.trump_as_good(card):
            return trump + (self.warning(card) if width > MODEST else Remark())
        real = self._rivals.real_rivals(card)
        if width >= MODEST and self._rivals.custom:
            is_passive = idea.technique == "passive-lead"
            if spot.is_lead and (spot.is_top(card) or idea.technique == "keep-high-cards"):
                # That a lower card might lose, or a higher be wasted, has been said already.
                real = [other for other in real if other.suit is not card.suit]
            return self.warning(card, is_passive, among=real) if real else self.runner_up(card)
        if idea.is_modest:
            return self.warning(card)
        if idea.technique == "fourth-highest" and self._has_a_longer_suit(card):
            return self._about_the_longest(card)
        if usual := self._about_the_usual_lead(card):
            return usual
        is_needed = any(idea.argues_against(other, spot.trumps) for other in real)
        return Remark() if is_needed or width >= MODEST else self.runner_up(card)

    def _has_a_longer_suit(self, lead: Card) -> bool:
        spot = self._spot
        return len(spot.side_suits[0]) > max(3, len(spot.suit_of(lead.suit)))

    def passed_over(self, lead: Card) -> Remark:
        """For a passive opening lead at no trumps, where the book leads from a long suit."""
        spot = self._spot
        if spot.trumps or spot.record.tricks or not self._has_a_longer_suit(lead):
            return Remark()
        return self._about_the_longest(lead)

    def _about_the_longest(self, card: Card) -> Remark:
        spot, longest = self._spot, self._spot.side_suits[0]
        kind = longest[0].suit.plural
        match spot.rounds_before_a_ruff(longest[0].suit):
            case 0 | 1 as rounds:
                but = f"dummy could {'soon ' * rounds}trump them"
            case _ if longest[3] not in self._worse and not self._is_far_behind(longest[3], card):
                return Remark(f"The {longest[3].label}, from your longer suit, is sound too.")
            case _ if JACK <= longest[0].rank < ACE and spot.suit_of(card.suit)[0].rank >= JACK:
                seen = spot.suit_against(longest[0].suit)
                is_strong = len(seen) > 2 and seen[0].rank > longest[0].rank
                if not (is_strong or len(seen) > 3):
                    return Remark()  # This lead is away from a high card too.
                but = "dummy is strong in them" if is_strong else "dummy is long in them too"
            case _ if longest[0].rank >= JACK:
                but = f"a lead away from the {longest[0].label} may give a trick away"
            case _:
                but = "they are too weak to be worth setting up"
        if not spot.trumps:
            return Remark(f"Your {kind} are longer, and the usual lead. But here {but}.")
        return Remark(f"Your {kind} are longer, but {but}.")

    def _is_far_behind(self, other: Card, card: Card) -> bool:
        return self._evidence.gain(card, other) > 2 * DOUBT

    def _low_to_cross(self, card: Card) -> Remark:
        """Either hand could win the round, and only one should."""
        spot, opposite = self._spot, self._spot.suit_opposite(card.suit)
        tops = [each for each in spot.suit_of(card.suit) if spot.is_top(each)]
        is_forced = opposite and spot.is_top(opposite[-1]) and opposite[-1].rank > card.rank
        if not (is_forced and tops and tops[0] in self._worse and tops[0].rank > opposite[0].rank):
            return Remark()
        return Remark(f"Lead low, so that the next lead is from {spot.place(spot.partner)}.")

    def instead_of(self, rival: Card, card: Card, is_needed: bool = False) -> Remark:
        """`Avoid the Q♥: it lets them win with the K♥.`

        Only a fault that can be seen is added to a hint, unless one `is_needed` to give any reason.
        """
        spot, fault = self._spot, self._losses.fault(rival, card)
        if self._comes_next(rival, card):
            return Remark(f"Do this before you lead a {spot.kind(rival.suit)}." * is_needed)
        is_plain = rival.rank == ACE or (
            rival.rank > QUEEN and spot.is_top(rival) and not is_needed
        )
        if is_plain and spot.is_a_discard(rival) and spot.discards:
            return Remark()  # Once is enough for so plain a thing.
        if not fault or (isinstance(fault, Inferred if spot.is_lead else Vague) and not is_needed):
            return Remark()
        if fault.text.startswith(named := f"The {rival.label} "):
            return Remark(
                f"Avoid the {rival.label}: it {fault.text.removeprefix(named)}", fault.facts
            )
        if spot.is_lead and fault == led_from_the_wrong_hand(spot, rival):
            return fault
        if fault.text.startswith(after := "After that,"):
            verb = "lead" if spot.is_lead else "throw" if spot.is_a_discard(rival) else "play"
            return Remark(
                f"If you {verb} the {rival.label} instead,{fault.text.removeprefix(after)}"
            )
        return Remark(f"Avoid the {rival.label}.") + fault

    def fault_of(self, rival: Card, card: Card) -> Remark:
        """For a lead that is sound, but does a little less well."""
        fault, kind = self._losses.fault(rival, card), self._spot.kind(rival.suit)
        return fault if fault.names(rival) or not fault else Remark(f"A {kind} is a risk.") + fault

    def against(self, rival: Card, card: Card, is_said: bool, is_needed: bool) -> Remark:
        """On the card whose lines showed a reason. A word `is_needed` if the reason has none."""
        remark = Remark() if is_said else self.instead_of(rival, card, is_needed)
        return remark or (self.warning(card, is_needed=True) if is_needed else Remark())

    def is_said_again(self, card: Card, idea: Idea, reason: Remark, after: Remark) -> bool:
        """Whether a word on other cards tells only of those that the reason has told of."""
        if idea.technique == "use-an-entry" and self._spot.is_lead:
            return any(after == led_from_the_wrong_hand(self._spot, c) for c in plan_of(idea)[2:3])
        if idea.technique == "passive-lead":
            return bool(after.cards) and after.cards <= reason.cards
        sound = after.cards - {each.label for each in self._worse}
        is_told = bool(sound) and sound != after.cards and sound <= reason.cards - {card.label}
        return self._spot.follows and is_told

    def hope(self, card: Card) -> Remark:
        return self._losses.hope(card, self._rivals.real_rivals(card)[:3])

    def _comes_next(self, rival: Card, card: Card) -> bool:
        """Whether declarer's other lead is only put off by a trick, and so has no fault itself."""
        spot, swing = self._spot, self._evidence.swing(rival)
        if not (swing and spot.is_declarers_lead) or rival.suit is card.suit:
            return False
        nexts = (line[1] for line in swing.good)
        return all(trick.leader is spot.seat and trick.suit is rival.suit for trick in nexts)

    def _cost_of(self, rival: Card, card: Card) -> Remark:
        doing = "leading" if self._spot.is_lead else "playing"
        return Remark(self._losses.cost(rival, card, f"{doing} the {rival.label} instead"))

    def warning(
        self,
        card: Card,
        in_its_suit: bool = False,
        is_needed: bool = False,
        among: Sequence[Card] = (),
    ) -> Remark:
        """What the likeliest of the unsound cards would lose, perhaps only in its own suit."""
        others = among or self._rivals.real_rivals(card) or self._rivals.in_order
        if self._spot.is_lead and self._spot.is_top(card):
            others = sorted(others, key=lambda other: other.suit is card.suit)
        for other in others:
            found = self._evidence.consequence(other)
            is_apt = not (found and in_its_suit) or found.suit is other.suit
            if is_apt and (remark := self.instead_of(other, card, is_needed)):
                return remark
            if other == self._rivals.custom and not in_its_suit:
                break
        return self._cost_of(others[0], card) if is_needed else Remark()

    def suits_to_leave(self, card: Card, said: Remark) -> Remark:
        """Why a lead that only marks time is right: the side's other suits are best not opened."""
        spot, evidence = self._spot, self._evidence

        def gives_a_trick(lead: Card) -> bool:
            swing = evidence.swing(lead)
            is_seen = swing and swing.loses_the_lead and swing.lies_in(lead.suit)
            return evidence.suit_cost(lead, card) is SuitCost.OPENED or bool(is_seen)

        leads = [lead for lead in self._rivals.unsound_suits if gives_a_trick(lead)]
        leads = [lead for lead in leads if f"{spot.kind(lead.suit)} lead" not in said.text]
        if not leads or spot.carries_on(card.suit) or not spot.record.finished:
            return Remark()
        kinds = listed([f"a {spot.kind(lead.suit)}" for lead in leads], "or")
        return Remark(f"Leading {kinds} could give a trick away.")

    def _about_the_usual_lead(self, card: Card) -> Remark:
        """Why not the suit that the rules of thumb would lead."""
        spot, custom = self._spot, self._rivals.custom
        for usual in self._rivals.real_rivals(card)[:1]:
            is_trump = usual.suit is spot.trumps and spot.could_draw_trumps
            if usual.suit is not card.suit and (is_trump or usual == custom):
                found = self._evidence.consequence(usual)
                # The reason has already named the trick that the other lead would miss.
                if found and found.suit is card.suit:
                    return Remark()
                return self.instead_of(usual, card, is_needed=is_trump)
        is_off_book = custom and custom.suit is not card.suit and custom not in self._worse
        return self.runner_up(card) if is_off_book and not spot.record.tricks else Remark()

    def runner_up(self, card: Card) -> Remark:
        """Another sound lead, if there is one that is not just an equal of this."""
        spot, means = self._spot, self._losses.means
        sound = (each for each in reversed(spot.legal) if each not in self._worse)

        def merit(each: Card) -> tuple[bool, bool, float, int]:
            is_custom = each == self._rivals.custom
            return each.suit is not card.suit, is_custom, means[each], each.is_honour * each.rank

        other = max((c for c in sound if not spot.are_equals(c, card)), key=merit, default=None)
        if not other or not spot.is_lead:
            return Remark()
        is_a_risk = spot.is_declarers_lead and spot.is_top(card) and not spot.meets_a_top(other)
        if means[card] - means[other] > DOUBT or is_a_risk or self.is_outdone(other, card):
            return Remark()
        if not spot.is_declarers_lead and self.is_frowned_on(other):
            return Remark()
        text = spot.varied(
            f"The {other.label} would do about as well.",
            f"The {other.label} is sound too.",
            f"You could also choose the {other.label}.",
        )
        return Remark(text)

    def is_frowned_on(self, lead: Card) -> bool:
        """Early in a deal: a lone honour, or a small card from an ace against trumps."""
        spot, holding = self._spot, self._spot.suit_of(lead.suit)
        is_new = all(trick.suit is not lead.suit for trick in spot.record.finished)
        is_alone = lead.is_honour and sum(spot.are_equals(lead, c) for c in holding) == 1
        is_alone = is_alone and (len(holding) > 1 or (lead.rank > JACK and is_new))
        is_under = spot.trumps is not None and holding[0].rank == ACE and not spot.is_top(lead)
        return spot.record.tricks_left > 8 and (is_alone or is_under)

    def trump_as_good(self, card: Card) -> Remark:
        """Declarer is taught to draw trumps first, and should hear when that is sound too."""
        spot = self._spot
        sound = [each for each in spot.suit_of(spot.trumps) if each not in self._worse]
        is_mixed = len(sound) < len(spot.suit_of(spot.trumps)) and not all(map(spot.is_top, sound))
        if not (sound and spot.could_draw_trumps) or card.suit is spot.trumps or is_mixed:
            return Remark()
        # Once is enough for each time that trumps are put off.
        leads = [trick for trick in spot.record.finished if trick.leader.side is spot.side]
        if leads and leads[-1].suit is not spot.trumps:
            return Remark()
        best = max(sound, key=(means := self._losses.means).__getitem__)
        if means[card] - means[best] > 2 * DOUBT or self._evidence.risks_the_target(best, card):
            return Remark()
        return Remark(f"A trump now, the {best.label}, would be sound too.")

    def about_the_custom(self, card: Card, is_told: bool = False) -> Remark:
        """Following suit or trumping, where a learner has been taught to do otherwise.

        What the usual card would lose `is_told` already by some reasons.
        """
        spot, usual = self._spot, self._customary(card)
        if spot.position == 2 and (doomed := doomed_finesse(spot, card)):
            return doomed
        is_a_toss = spot.is_a_discard(usual) and not self._evidence.ever_gains(card, usual)
        if spot.is_a_discard(card) and is_a_toss:
            return Remark()
        are_small = not (card.is_honour or usual.is_honour)
        is_alike = are_small and (usual in spot.winners) == (card in spot.winners)
        if is_alike or spot.are_equals(usual, card) or is_threatened(spot, card):
            return Remark()
        if spot.position == 2 and spot.follows and card == spot.lowest:
            return Remark()
        if usual not in self._worse:
            is_muddied = any((c in spot.winners) == (usual in spot.winners) for c in self._worse)
            if (spot.follows and is_muddied) or certain_line(spot.view):
                return Remark()
            if self.is_outdone(usual, card):
                return Remark()
            gains = self._evidence.ever_gains
            if spot.is_top(card) and gains(card, usual) and not gains(usual, card):
                return Remark()
            if spot.is_top(card) and any(
                spot.chance(c, spot.seat.left) == 1 for c in spot.threats(usual)
            ):
                return Remark()
            return Remark(f"It is a close choice, and the {usual.label} is sound too.")
        if is_told and spot.follows and usual.is_honour and len(spot.threats(usual)) == 1:
            is_open = spot.partner in spot.view.hands and spot.chance(
                spot.threats(usual)[0], spot.seat.right
            )
            text = f"Trying the {usual.label} would risk more than it could gain."
            return Remark(text if is_open else "")
        if is_told:
            return Remark()
        is_rising = spot.position == 2 and spot.is_top(card)
        return self.instead_of(usual, card) if is_rising else Remark()

    def is_outdone(self, other: Card, card: Card) -> bool:
        """A sound card is still not one to offer, if it risks the contract or loses too much."""
        if self._evidence.risks_the_target(other, card):
            return True
        gain = self._evidence.gain(card, other)
        return gain > (2 * DOUBT if self._evidence.ever_gains(other, card) else AS_GOOD)

    def _customary(self, card: Card) -> Card:
        """In place of a top card, custom would finesse, or play second hand low."""
        spot = self._spot
        if spot.follows and spot.position < 4 and spot.is_top(card):
            tries = (c for c in spot.winners if c.is_honour and len(spot.threats(c)) == 1)
            for each in tries if spot.partner in spot.view.hands else ():
                if spot.chance(spot.threats(each)[0], spot.seat.right):
                    return each
            if spot.position == 2 and not spot.trick.best.is_honour:
                return spot.lowest
        return self._rivals.custom or card

    def _about_a_discard(self, card: Card) -> Remark:
        """It may be a winner or a guard, or the hand could have trumped."""
        spot, tempting = self._spot, self._rivals.in_order[0]
        if card.suit is spot.trumps:
            return self.about_the_custom(card, is_told=True)
        others = without(spot.legal, *spot.suit_of(spot.trumps))
        is_odd = card.rank >= QUEEN and spot.is_top(card) and not why_spare(spot, card)
        if is_odd and not all(map(spot.is_top, others)):
            return Remark(f"It looks odd to throw the {card.label}, but no other card does better.")
        if trumping := self.trumping_as_good(card):
            return trumping
        if tempting in spot.winners and not spot.partner_is_winning:
            return self.instead_of(tempting, card, is_needed=True)
        return Remark() if why_spare(spot, card) else self._other_discard(card)

    def _other_discard(self, card: Card) -> Remark:
        spot = self._spot
        lowest = (holding[-1] for holding in spot.side_suits if card not in holding)
        means = self._losses.means
        equal = (c for c in lowest if means[c] >= means[card] - AS_GOOD and c not in self._worse)
        spare = (c for c in equal if not needs_every_guard(spot, spot.suit_of(c.suit)))
        other = next((each for each in spare if not spot.is_top(each)), None)
        as_good = Remark(f"The {other.label} could go instead." if other else "")
        honour = needs_every_guard(spot, spot.suit_of(card.suit))
        if honour and honour != card and honour.rank > TEN and spot.partner not in spot.view.hands:
            but = "" if other else ", but your other cards matter more"
            return Remark(f"That weakens the {honour.label}{but}.") + as_good
        return Remark() if self._rivals.unsound_suits else as_good

    def trumping_as_good(self, card: Card) -> Remark:
        spot = self._spot
        if not spot.is_a_discard(card):
            return Remark()
        if spot.position == 2 and spot.partner_may_beat(spot.trick.best):
            return Remark()
        is_losing = not spot.partner_is_winning or spot.threats(spot.trick.best)
        sound = (each for each in spot.winners if each not in self._worse)
        is_sound = any(self._evidence.gain(card, each) < 2 * DOUBT for each in sound)
        return Remark("Trumping is sound too." if is_losing and is_sound else "")
