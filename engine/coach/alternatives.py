"""What a hint says of the other cards, where its own reason would leave a question open."""

from collections.abc import Sequence
from functools import cached_property

from engine.cards import ACE, QUEEN, TEN, Card, Hand, in_suit, without
from engine.coach.claim import certain_line
from engine.coach.consequences import Loss
from engine.coach.evidence import Evidence
from engine.coach.facts import Remark
from engine.coach.losses import Losses
from engine.coach.spares import what_stays, why_spare
from engine.coach.spot import Spot
from engine.coach.techniques.void import needs_every_guard, why_no_trump
from engine.coach.threatened import before_a_trump, is_threatened
from engine.moves import Move
from engine.words import count_of, spelled


class Alternatives:
    def __init__(
        self, spot: Spot, losses: Losses, worse: Hand, evidence: Evidence, usual: Sequence[Move]
    ) -> None:
        """`worse` holds the unsound cards, worst first, and `usual` the rule player's cards."""
        self._spot, self._losses, self._worse = spot, losses, worse
        self._evidence, self._usual = evidence, usual

    @cached_property
    def unsound_suits(self) -> list[Card]:
        """The best card of each suit that has no sound one, the worst suit first."""
        sound = {card.suit for card in self._spot.legal if card not in self._worse}
        best = {card.suit: card for card in self._worse if card.suit not in sound}
        return [card for card in self._worse if card in best.values()]

    @cached_property
    def tempting(self) -> list[Card]:
        """The unsound cards, those that a learner is likeliest to think of first."""
        spot, suits = self._spot, self.unsound_suits
        usual = [card for move in self._usual for card in self._worse if card == move]
        first = [card for card in usual if card == self._usual[0]]
        trumps = (
            in_suit(suits, spot.trumps) if spot.is_declarers_lead and spot.has_more_trumps else ()
        )
        suits = [c for c in usual if in_suit(suits, c.suit)] + suits
        return list(dict.fromkeys((*first, *trumps, *suits, *usual, *reversed(self._worse))))

    @property
    def plausible(self) -> list[Card]:
        """Those of them that custom would play, the best of each suit, and winners."""
        spot = self._spot
        usual = [c for c in self.tempting if c in self._usual[:1] or c in self.unsound_suits]
        # With both hands in sight, a finesse is weighed against playing a top card.
        tops = (c for c in self.tempting if spot.is_top(c) and spot.partner in spot.view.hands)
        return usual + [card for card in tops if not spot.is_void]

    def to_play_out(self, card: Card) -> list[Card]:
        """The card that the hint must answer, and the one that most needs a warning, come first."""
        real = self.real_rivals(card)
        return list(dict.fromkeys((*real[:1], self._worse[0], *real, *self._worse)))

    def other_way_to_follow(self, card: Card) -> Card | None:
        """An unsound card that custom would play, or that would win the trick in the other hand."""
        spot = self._spot
        if not (spot.follows and self._worse and spot.winners):
            return None
        opposite = spot.suit_opposite(card.suit) if spot.position == 2 else ()
        has_both = any(map(spot.is_top, spot.winners)) and (
            any(map(spot.is_top, opposite))
            or (
                spot.partner_is_winning and spot.partner in spot.view.hands and card in spot.winners
            )
        )
        is_rising = spot.position == 2 and card != spot.lowest
        rival = self.tempting[0]
        return rival if has_both or is_rising or rival == self._usual[0] else None

    def real_rivals(self, card: Card) -> list[Card]:
        """A bad card in a suit that also has a sound one is no argument against that suit."""
        spot, suits = self._spot, self.unsound_suits
        # Nobody needs telling that the lowest of a suit is the one to throw.
        is_obvious = spot.is_void and card.suit is not spot.trumps and len(spot.side_suits) > 1
        return [
            other
            for other in self.tempting
            if (other.suit is card.suit and not (is_obvious and other.rank > card.rank))
            or other in suits
            or (other in self._usual[:1] and in_suit(suits, other.suit))
        ]

    def instead_of(self, rival: Card, card: Card) -> Remark:
        """`If you lead a heart instead, your Q♥ may never win a trick.`"""
        spot, found = self._spot, self._evidence.consequence(rival)
        fault, named = self._losses.fault(rival, card), f"The {rival.label} "
        if fault.text.startswith(named):
            text = f"Avoid the {rival.label}: it {fault.text.removeprefix(named)}"
            return Remark(text, fault.facts)
        if not found:
            return Remark()
        it = f"the {rival.label}" if found.card == rival else self._called(rival)
        verb = "throw" if spot.is_void and rival.suit is not spot.trumps else "play"
        verb = "lead" if spot.is_lead else verb
        return Remark(f"If you {verb} {it} instead, {found.about(spot, rival)}.")

    def _called(self, card: Card) -> str:
        """`a heart`, if they are all unsound."""
        holding = self._spot.suit_of(card.suit)
        if len(holding) == 1 or not set(holding) <= set(self._worse):
            return f"the {card.label}"
        return "a trump" if card.suit is self._spot.trumps else f"a {card.suit.singular}"

    def _cost_of(self, rival: Card, card: Card) -> Remark:
        doing = "leading" if self._spot.is_lead else "playing"
        return Remark(self._losses.cost(rival, card, f"{doing} {self._called(rival)} instead"))

    def warning(self, card: Card, in_its_suit: bool = False) -> Remark:
        """What the likeliest of the unsound cards would lose, perhaps only in its own suit."""
        others = self.real_rivals(card) or self.tempting
        for other in others:
            found = self._evidence.consequence(other)
            is_apt = not (found and in_its_suit) or found.suit is other.suit
            if is_apt and (remark := self.instead_of(other, card)):
                return remark
            if other in self._usual[:1] and not in_its_suit:
                break
        return self._cost_of(others[0], card)

    def about_the_usual_lead(self, card: Card) -> Remark:
        """Why not the suit that the rules of thumb would lead."""
        spot = self._spot
        for usual in self.real_rivals(card)[:1] if spot.is_lead else ():
            is_trump = spot.is_declarers_lead and usual.suit is spot.trumps and spot.has_more_trumps
            if usual.suit is not card.suit and (is_trump or usual in self._usual[:1]):
                found = self._evidence.consequence(usual)
                # The reason has already named the trick that the other lead would miss.
                if found and found.suit is card.suit:
                    return Remark()
                return self.instead_of(usual, card) or self._cost_of(usual, card)
        book = [each for each in spot.legal if each in self._usual[:1] and each not in self._worse]
        is_off_book = book and book[0].suit is not card.suit and not spot.record.tricks
        return self.runner_up(card) if is_off_book else Remark()

    def runner_up(self, card: Card) -> Remark:
        """There must be another sound card, and not just an equal of this one."""
        spot = self._spot
        sound = (each for each in reversed(spot.legal) if each not in self._worse)
        others = [each for each in sound if not spot.are_equals(each, card)]
        means = self._losses.means
        other = max(others, key=lambda c: (c.suit is not card.suit, means[c], c.is_honour * c.rank))
        other = next((c for c in others if c in self._usual[:1] and c.suit is not card.suit), other)
        if spot.is_lead and not spot.is_declarers_lead and self._is_frowned_on(other):
            return Remark("It is a close choice.")
        text = spot.varied(
            f"The {other.label} would do about as well.",
            f"The {other.label} is sound too.",
            f"You could also choose the {other.label}.",
        )
        return Remark(text)

    def _is_frowned_on(self, lead: Card) -> bool:
        """Early in a deal: a lone honour, or a small card from an ace against trumps."""
        spot, holding = self._spot, self._spot.suit_of(lead.suit)
        is_alone = lead.is_honour and sum(spot.are_equals(lead, c) for c in holding) == 1
        is_under = spot.trumps is not None and holding[0].rank == ACE and not spot.is_top(lead)
        return spot.record.tricks_left > 8 and (is_alone or is_under)

    def trump_as_good(self, card: Card) -> Remark:
        """Declarer is taught to draw trumps first, and should hear when that is sound too."""
        spot = self._spot
        trumps = spot.suit_of(spot.trumps) if spot.is_declarers_lead else ()
        if not trumps or card in trumps or not spot.may_hold(trumps[0].suit, *spot.opponents):
            return Remark()
        ours = (*trumps, *spot.suit_opposite(spot.trumps))
        theirs = spot.may_hold(trumps[0].suit, *spot.opponents)
        is_master_out = len(theirs) == 1 and not any(map(spot.is_top, ours))
        if (
            spot.has_more_trumps
            and not is_master_out
            and (sound := [each for each in trumps if each not in self._worse])
        ):
            best = max(sound, key=self._losses.means.__getitem__)
            return Remark(f"A trump, the {best.label}, would be sound too.")
        return Remark()

    def about_the_custom(self, card: Card) -> Remark:
        """Following suit or trumping, where a learner has been taught to do otherwise."""
        spot = self._spot
        usual = next((each for each in spot.legal if each in self._usual[:1]), card)
        if (
            spot.follows
            and spot.position == 2
            and spot.is_top(card)
            and not spot.trick.best.is_honour
        ):
            usual = spot.lowest
        if (
            spot.position < 4
            and spot.follows
            and spot.partner in spot.view.hands
            and spot.is_top(card)
        ):
            tries = (c for c in spot.winners if c.is_honour and len(spot.threats(c)) == 1)
            hopeful = (c for c in tries if spot.chance(spot.threats(c)[0], spot.seat.right))
            usual = next(hopeful, usual)
        is_same_kind = (usual in spot.winners) == (card in spot.winners) and not (
            card.is_honour or usual.is_honour
        )
        if spot.are_equals(usual, card) or is_same_kind or is_threatened(spot, card):
            return Remark()
        if usual not in self._worse:
            return Remark(f"It is a close choice, and the {usual.label} is sound too.")
        found = self._evidence.consequence(usual)
        if found and (found.suit is not card.suit or found.loss is Loss.OUR_WINNER):
            return Remark(f"If you play the {usual.label} instead, {found.about(spot, usual)}.")
        return (
            self.instead_of(usual, card) if spot.position == 2 and spot.is_top(card) else Remark()
        )

    def about_a_discard(self, card: Card) -> Remark:
        """It may be a winner, or the hand could have trumped."""
        spot = self._spot
        is_winner = card.rank >= QUEEN and card.suit is not spot.trumps and spot.is_top(card)
        if is_winner and not all(map(spot.is_top, without(spot.legal, *spot.suit_of(spot.trumps)))):
            return Remark(f"It looks odd to throw the {card.label}, but no other card does better.")
        if trumping := self._trumping_as_good(card):
            return trumping
        if card.suit is spot.trumps:
            return self.about_the_custom(card)
        if self.tempting[0].suit is spot.trumps and not spot.partner_is_winning:
            return self.instead_of(self.tempting[0], card)
        honour = needs_every_guard(spot, spot.suit_of(card.suit))
        spare = (h[-1] for h in spot.side_suits if h[-1] not in self._worse and card not in h)
        other = next((each for each in spare if not spot.is_top(each)), None)
        if why_spare(spot, card):
            return Remark()
        if other and not self.unsound_suits:
            return Remark(f"The {other.label} could go instead.")
        if honour and honour != card and honour.rank > TEN and spot.partner not in spot.view.hands:
            weakens = f"That weakens the {honour.label}"
            if other:
                return Remark(f"{weakens}. The {other.label} could go instead.")
            return Remark(f"{weakens}, but your other cards matter more.")
        return Remark()

    def _trumping_as_good(self, card: Card) -> Remark:
        spot = self._spot
        is_losing = not spot.partner_is_winning or spot.threats(spot.trick.best)
        is_passed_up = spot.is_void and spot.position > 2 and is_losing and card not in spot.winners
        is_sound = not set(spot.winners) <= set(self._worse)
        return Remark("Trumping is sound too." if is_passed_up and is_sound else "")

    def all_settled(self, card: Card) -> Remark:
        """When the tricks to come are known, whichever card is played."""
        spot, left = self._spot, self._spot.record.tricks_left
        if line := certain_line(spot.view):
            count = "both" if left == 2 else f"all {spelled(left)}"
            claim = Remark(f"You can win {count} of the tricks left.")
            is_said = spot.is_cashing and left < 6
            return (Remark() if is_said else claim) + self._first_step(card, line)
        more = self._losses.tricks_to_come
        if more == 0 and not spot.follows and not (spot.is_void and spot.winners):
            return Remark(spot.varied(*_NOTHING_LEFT))
        return Remark()

    def _first_step(self, card: Card, line: Sequence[Card]) -> Remark:
        """What a lead does, when all the tricks left are certain."""
        spot, opposite = self._spot, self._spot.suit_opposite(card.suit)
        if card.suit is spot.trumps and spot.may_hold(card.suit, *spot.opponents):
            return Remark("Draw their trumps first.")
        is_overtaken = line[0] == card and line[1] in opposite and line[1].rank > card.rank
        if is_overtaken or (opposite and opposite[-1].rank > card.rank and spot.is_top(card)):
            winner = line[1] if is_overtaken else opposite[-1]
            return Remark(f"Win this one with {spot.owned(winner)}, and go on from there.")
        if spot.is_top(card):
            return Remark(spot.varied(f"The {card.label} is a winner.", "They cannot beat it."))
        if tops := [each for each in opposite if spot.is_top(each)]:
            return Remark(f"This one goes to {spot.owned(tops[-1])}.")
        return Remark(f"Trump this one in {spot.place(spot.partner)}." if not opposite else "")

    def all_sound(self, card: Card, habit: Remark | None) -> Remark:
        spot = self._spot
        if spot.is_void and card.suit is not spot.trumps:
            spare = why_spare(spot, card) or what_stays(spot, card, self._evidence)
            spare = spare if not (spot.is_top(card) and card.is_honour) else Remark()
            habit = before_a_trump(spot, card) or why_no_trump(spot) + spare if spare else habit
        if habit and not spot.carries_on(card.suit) and (trump := self.trump_as_good(card)):
            return habit + trump
        if habit and spot.is_lead and not spot.is_top(card):
            return habit + self.runner_up(card)
        if habit and not spot.is_lead:
            return habit + (self._trumping_as_good(card) or self.about_the_custom(card))
        if habit:
            return habit
        if spot.follows and not spot.are_equals(card, spot.lowest):
            is_sure = card in spot.winners and spot.is_top(card)
            wins = spot.unbeaten(card, spot.seat.left) if is_sure else Remark()
            return wins + Remark(f"It is a close choice, and the {spot.lowest.label} is sound too.")
        if more := self._losses.tricks_to_come:
            count = count_of(more, "more trick")
            return Remark(f"Whichever card you choose, your side should win {count}.")
        if spot.is_lead and len(spot.legal) > 2:
            return Remark("No lead is clearly better than another here.")
        return Remark("Either card will do." if len(spot.legal) == 2 else spot.varied(*_ANY_CARD))


_NOTHING_LEFT = (
    "They should win the rest of the tricks, whichever card you choose.",
    "Your side is not likely to win another trick, so any card will do.",
)
_ANY_CARD = (
    "Little hangs on this card.",
    "There is no wrong card here.",
    "Any other card is sound too.",
)
