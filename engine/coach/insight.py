"""What a seat can work out from its view, and what it calls the other players."""

from fractions import Fraction
from functools import cached_property
from typing import Generic

from engine.cards import FULL_HAND, JACK, SUITS, Card, Hand, Suit, in_suit, points
from engine.coach.facts import BeatenOnlyBy, Chance, Fact, Holds, Length, Remark
from engine.rules import Terms
from engine.search.layouts import Layouts
from engine.seats import Seat
from engine.view import View
from engine.words import capital, odds_text, points_text

TELLING = 0.2
"""By how much the clues must move a hope's odds for the bare ones to mislead."""
_NEVER, _ALL_BUT, _CERTAIN = Fraction(0), Fraction(19, 20), Fraction(1)


class Insight(Generic[Terms]):
    def __init__(self, view: View[Terms]) -> None:
        self.view = view
        self.record = view.record
        self.trumps = view.record.trumps
        self.side = view.seat.side
        self.opponents = self.side.other.seats
        left = [card for card in self.record.pack if card not in self.record.played]
        self._left = {suit: in_suit(left, suit) for suit in SUITS}
        self._may_hold: dict[tuple[Suit, tuple[Seat, ...]], Hand] = {}
        self._ruff_risks: dict[tuple[Suit, tuple[Seat, ...]], Fraction] = {}

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self.view)

    def left(self, suit: Suit) -> Hand:
        """The suit's cards that are still in someone's hand."""
        return self._left[suit]

    def suit_against(self, suit: Suit) -> Hand:
        """The opponents' cards of the suit that are in sight: for a defender, dummy's."""
        return in_suit([c for seat in self.opponents for c in self.view.hands.get(seat, ())], suit)

    def higher_left(self, card: Card) -> Hand:
        return tuple(other for other in self.left(card.suit) if other.rank > card.rank)

    def chance(self, card: Card, seat: Seat) -> Fraction:
        return self.bare_chance(card, seat)

    def bare_chance(self, card: Card, seat: Seat) -> Fraction:
        """Counting alike every layout that fits. These are the odds that are quoted."""
        if seat in self.view.hands:
            return _CERTAIN if card in self.view.hands[seat] else _NEVER
        return self.layouts.chance(card, seat) if card in self.view.unseen else _NEVER

    def chance_of_void(self, seat: Seat, suit: Suit) -> Fraction:
        if seat in self.view.hands:
            return Fraction(not in_suit(self.view.hands[seat], suit))
        return self.layouts.chance_of_void(seat, suit)

    def may_hold(self, suit: Suit, *seats: Seat) -> Hand:
        """The suit's cards that any of these seats might have."""
        if (suit, seats) not in self._may_hold:
            if len(seats) == 1:
                cards = (c for c in self.left(suit) if self.bare_chance(c, *seats))
            else:
                held = {card for seat in seats for card in self.may_hold(suit, seat)}
                cards = (c for c in self.left(suit) if c in held)
            self._may_hold[suit, seats] = tuple(cards)
        return self._may_hold[suit, seats]

    def may_beat(self, card: Card, *seats: Seat) -> Hand:
        """The higher cards of its suit that any of these seats might have."""
        return tuple(c for c in self.may_hold(card.suit, *seats) if c.rank > card.rank)

    def ruff_risk(self, suit: Suit, *seats: Seat) -> Fraction:
        """Roughly, the chance that the suit is trumped. Zero only when it cannot be."""
        if self.trumps in (None, suit):
            return Fraction(0)
        assert self.trumps
        if (suit, seats) not in self._ruff_risks:
            voids = {seat: self.chance_of_void(seat, suit) for seat in seats}
            risks = [voids[s] * (1 - self.chance_of_void(s, self.trumps)) for s in seats]
            # Among hands that are all out of the suit, it is no matter which holds a trump.
            if len(out := [seat for seat in seats if voids[seat] == 1]) > 1:
                for trump in self.left(self.trumps):
                    risks.append(sum((self.chance(trump, seat) for seat in out), Fraction(0)))
            # With one card of the suit between them, only one of the two can have it.
            is_open = len(seats) == 2 and max(voids.values()) < 1
            if is_open and len(self.may_hold(suit, *seats)) == 1:
                risks.append(min(sum(risks, _NEVER), _ALL_BUT))
            self._ruff_risks[suit, seats] = max(risks)
        return self._ruff_risks[suit, seats]

    def rounds_before_a_ruff(self, suit: Suit) -> int:
        """For a defender: how many rounds can be played before dummy is seen to trump a suit."""
        seen = (self.view.hands.get(seat, ()) for seat in self.opponents)
        trumping = (hand for hand in seen if suit is not self.trumps and in_suit(hand, self.trumps))
        return min((len(in_suit(hand, suit)) for hand in trumping), default=FULL_HAND)

    def rounds_to_come(self, suit: Suit) -> int:
        """The same, or fewer if a hidden opponent who may well have trumps must run out first."""
        trumps = self.trumps if suit is not self.trumps else None
        armed = (s for s in self.opponents if trumps and self.chance_of_void(s, trumps) < 0.25)
        lengths = [len(self.may_hold(suit, seat)) for seat in armed]
        return min([self.rounds_before_a_ruff(suit), *lengths])

    def is_outlasted(self, holding: Hand) -> bool:
        """For a defender: dummy has as many of a suit, or one fewer and two that beat them all."""
        seen = self.suit_against(holding[0].suit)
        is_stronger = len(seen) > 3 and seen[1].rank > holding[0].rank
        return len(seen) + is_stronger >= len(holding)

    def says(self, text: str, *facts: Fact) -> Remark:
        return Remark(text, tuple((len(self.record.moves), fact) for fact in facts))

    def varied(self, *wordings: str) -> str:
        """Each in turn, as the chooser comes again to lead, to follow suit or to show out."""
        record, trick = self.record, self.record.trick
        hand = self.view.hands.get(record.turn, ())
        now = (not trick.cards, not trick.cards or bool(in_suit(hand, trick.suit)))
        times = sum(
            (seat is each.leader, card.suit is each.suit) == now
            for each in record.tricks
            for seat, card in each.plays
            if record.rules.chooser(record, seat) is self.view.seat
        )
        return wordings[times % len(wordings)]

    def placed(self, card: Card, seat: Seat) -> Remark:
        """Why a hidden seat is certain to hold a card."""
        record, others = self.record, [s for s in self.layouts.hidden if s is not seat]
        announced, because = record.rules.announced_points(record), "By the cards seen so far,"
        if len(others) == 1:
            [other] = others
            left = announced[other] - points(record.played_by(other)) if announced else None
            if (other, card.suit) in record.voids:
                because = f"{self.does(other, 'have')} no {card.suit.plural}, so"
            elif left is not None and left < card.points:
                worth = f"only {points_text(left)}" if left else "no points"
                to_show = " left to show" if announced and left < announced[other] else ""
                because = f"{self.does(other, 'have')} {worth}{to_show}, so"
            elif announced:
                because = "for the announced points to add up,"
        text = capital(f"{because} {self.name(seat)} must have the {card.label}.")
        return self.says(text, Holds((seat,), card))

    def unbeaten(self, card: Card, seat: Seat) -> Remark:
        """Why a seat has nothing above a card in its suit, so that it never looks like a peek."""
        kind, higher = card.suit.singular, self.higher_left(card)
        fact = BeatenOnlyBy(card, (seat,))
        if card.suit is self.trumps and not self.may_hold(card.suit, *seat.side.seats):
            return self.says("They have no trumps left.", Length(seat.side.seats, card.suit, 0))
        if not higher:
            return self.says(f"The {card.label} is the highest {kind} left.", fact)
        is_seen_void = seat in self.view.hands and not in_suit(self.view.hands[seat], card.suit)
        if is_seen_void or (seat, card.suit) in self.record.voids:
            return self.says(capital(f"{self.does(seat, 'have')} no {kind}s."), fact)
        unseen = [other for other in higher if other in self.view.unseen]
        if not unseen and seat not in self.view.hands:
            if not self.may_beat(card, *seat.side.seats):
                return self.says(f"They have no {kind} above the {card.label}.", fact)
            return self.says(f"Every {kind} above the {card.label} is in sight.", fact)
        if seat in self.view.hands:
            text = f"{self.does(seat, 'have')} no {kind} above the {card.label}."
            return self.says(capital(text), fact)
        holder = next((s for s in self.layouts.hidden if self.chance(unseen[-1], s) == 1), None)
        if holder and len(unseen) == 1:
            return self.placed(unseen[0], holder) + self.says("", fact)
        shown = "cards and points" if self.record.rules.announced_points(self.record) else "cards"
        text = f"By the {shown} shown, {self.does(seat, 'have')} no {kind} above the "
        return self.says(f"{text}{card.label}.", fact)

    def hoping(
        self, card: Card, seat: Seat, effect: str = "It works", is_brief: bool = False
    ) -> Remark:
        """That a hidden seat holds a card: the odds, or why it is certain.

        It `is_brief` when the odds went with the lead to this same trick.
        """
        if (chance := self.bare_chance(card, seat)) == 1:
            return self.placed(card, seat)
        if led := self._led_from_above(card, seat):
            text = f"{capital(self.name(seat))} led the {led.label}, so probably has "
            text += f"the {card.label} too."
            return self.says(text, Chance(card, seat, chance))
        if self._has_got_past(card, seat):
            text = f"It worked before, so {self.name(seat)} probably has the {card.label}."
            return self.says(text, Chance(card, seat, chance))
        # The odds among a lesson's few cards are not those of a real deal, and would mislead.
        odds = f": {odds_text(chance)}" if self.record.size == FULL_HAND else ""
        if is_brief or self.chance(card, seat) - chance > TELLING:
            odds = ""
        elif odds and chance > 0.65 and self._has_most_points(seat):
            odds += ", going by the points announced"
        text = f"{effect} when {self.name(seat)} has the {card.label}{odds}."
        return self.says(text, Chance(card, seat, chance))

    def _led_from_above(self, card: Card, seat: Seat) -> Card | None:
        """A defender's first lead of a suit, if it is the honour that promises this card."""
        firsts = [trick for trick in self.record.finished if trick.suit is card.suit][:1]
        for trick in () if self.is_dummy(seat.partner) else firsts:
            led = trick.cards[0]
            if trick.leader is seat and JACK <= led.rank == card.rank + 1:
                return led
        return None

    def _has_got_past(self, card: Card, seat: Seat) -> bool:
        """Whether an opponent's partner, last to play, let a lower card of ours win this suit."""
        return seat.side is not self.side and any(
            trick.leader.left is seat
            and trick.winner.side is self.side
            and trick.best.suit is trick.suit is card.suit
            and trick.best.rank < card.rank
            for trick in self.record.finished
        )

    def _has_most_points(self, seat: Seat) -> bool:
        """Whether a hidden seat has more points still to show than any other."""
        record = self.record
        if not (announced := record.rules.announced_points(record)):
            return False
        left = {
            each: announced[each] - points(record.played_by(each)) for each in self.layouts.hidden
        }
        return all(left[seat] > count for each, count in left.items() if each is not seat)

    def is_dummy(self, seat: Seat) -> bool:
        return self.record.rules.chooser(self.record, seat) is not seat

    def name(self, seat: Seat) -> str:
        """`you`, `dummy`, `partner` or `West`."""
        if seat is self.view.seat:
            return "you"
        if self.is_dummy(seat):
            return "dummy"
        return "partner" if seat.side is self.side else seat.label

    def whose(self, seat: Seat) -> str:
        return "your" if seat is self.view.seat else f"{self.name(seat)}'s"

    def place(self, seat: Seat) -> str:
        """`your hand` or `dummy`, as somewhere to play from."""
        return "your hand" if seat is self.view.seat else self.name(seat)

    def verb(self, seat: Seat, verb: str) -> str:
        if seat is self.view.seat:
            return verb
        return {"have": "has", "are": "is"}.get(verb, f"{verb}s")

    def does(self, seat: Seat, verb: str) -> str:
        """`you have` or `West has`."""
        return f"{self.name(seat)} {self.verb(seat, verb)}"
