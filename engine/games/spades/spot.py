"""The position of a Spades player who must choose a card."""

from functools import cached_property

from engine.cards import Card, Hand, Suit, in_suit
from engine.coach.facts import Remark
from engine.coach.spot import Spot
from engine.games.spades.rules import SpadesTerms, Tally
from engine.seats import Seat
from engine.words import capital


class SpadesSpot(Spot[SpadesTerms]):
    @cached_property
    def ours(self) -> Tally:
        return Tally.of(self.record, self.side)

    @cached_property
    def theirs(self) -> Tally:
        return Tally.of(self.record, self.side.other)

    @cached_property
    def live_nils(self) -> tuple[Seat, ...]:
        return (*self.ours.live_nils, *self.theirs.live_nils)

    @property
    def is_bid_open(self) -> bool:
        """Whether the side's bid is not yet made, and still can be."""
        return 0 < self.ours.needed <= self.record.tricks_left

    @property
    def needs_every_trick(self) -> bool:
        """To defeat their bid, with its own made."""
        return self.theirs.needed == 1 and not self.ours.needed

    @property
    def sure_spades(self) -> Hand:
        """The fewest top spades that are sure to win the tricks that the side needs, if any are."""
        spades = () if self.seat in self.ours.nils else self.suit_of(Suit.SPADES)
        for count, card in enumerate(spades, 1):
            is_topped = card in self.legal and self.loses(card)
            if count - len(self.above(card)) - is_topped >= self.ours.needed:
                return spades[:count]
        return ()

    @property
    def is_bid_at_risk(self) -> bool:
        """Whether the bid is open, and this hand's top spades are not enough to make it."""
        return self.is_bid_open and not self.sure_spades

    @property
    def too_high_for_nil(self) -> Hand:
        """For one whose nil is still alive: top spades, of which one at least must win a trick."""
        spades = self.suit_of(Suit.SPADES) if self.seat in self.live_nils else ()
        on_the_table = in_suit(self.trick.cards, Suit.SPADES)
        for place, card in enumerate(spades):
            is_under = any(each.rank > card.rank for each in on_the_table)
            if len(self.above(card)) + is_under <= place:
                return spades[: place + 1]
        return ()

    @property
    def target(self) -> Seat:
        """The opponent whose nil is under attack."""
        return max(self.theirs.live_nils, key=lambda s: (self.is_winning(s), s in self.to_play))

    @property
    def to_play(self) -> tuple[Seat, ...]:
        """Those who play after this seat."""
        return self.trick.waiting[1:]

    def is_winning(self, seat: Seat) -> bool:
        return not self.is_lead and self.trick.winner is seat

    def loses(self, card: Card) -> bool:
        return not self.is_lead and card not in self.winners

    def hidden(self, suit: Suit) -> Hand:
        return in_suit(self.view.unseen, suit)

    def above(self, card: Card) -> Hand:
        """The hidden cards of its suit that are higher."""
        return tuple(other for other in self.hidden(card.suit) if other.rank > card.rank)

    def below(self, card: Card) -> Hand:
        return tuple(other for other in self.hidden(card.suit) if other.rank < card.rank)

    def height(self, card: Card) -> float:
        """The share of its suit's hidden cards that a card beats."""
        hidden = self.hidden(card.suit)
        return len(self.below(card)) / len(hidden) if hidden else 1

    def lower_than(self, card: Card) -> list[Card]:
        """Its suit's lower cards in this hand, apart from its equals."""
        lower = (other for other in self.suit_of(card.suit) if other.rank < card.rank)
        return [other for other in lower if not self.are_equals(card, other)]

    def equals_of(self, card: Card) -> list[Card]:
        """This hand's other cards that do the same work."""
        return [c for c in self.suit_of(card.suit) if c != card and self.are_equals(card, c)]

    def must_win(self, card: Card) -> bool:
        """Whether it is a spade that no other hand can beat, on any later trick."""
        return card.suit is Suit.SPADES and not self.above(card)

    @property
    def has_a_small_spade(self) -> bool:
        """One that gains by trumping, as it might not win otherwise."""
        return not all(map(self.must_win, self.suit_of(Suit.SPADES)))

    def is_sure(self, card: Card) -> bool:
        """Whether a card that beats the best so far will take the trick."""
        if not self.to_play:
            return True
        suit = self.trick.with_card(card).suit
        may_trump = card.suit is not Suit.SPADES and self.ruff_risk(suit, *self.to_play)
        return not (may_trump or self.may_beat(card, *self.to_play))

    def may_be_caught(self, seat: Seat, card: Card) -> bool:
        """Whether a seat may well have a higher card of the suit, going by the play so far."""
        if self.has_shown_none_above(seat, card):
            return False
        return sum(self.chance(each, seat) for each in self.above(card)) >= 0.3

    def has_shown_none_above(self, seat: Seat, card: Card) -> Remark:
        """A nil bidder plays the highest card that loses, and so lacks any higher loser."""
        higher = self.may_beat(card, seat) if seat in self.live_nils else ()
        for trick in reversed(self.record.tricks) if higher else ():
            place = next((n for n, (each, _) in enumerate(trick.plays) if each is seat), 0)
            before = in_suit(trick.cards[:place], card.suit)
            if not before or not (trick.suit is trick.cards[place].suit is card.suit):
                continue
            played, best = trick.cards[place], max(before, key=lambda each: each.rank)
            if played.rank < higher[-1].rank and higher[0].rank < best.rank:
                text = (
                    f"{capital(self.name(seat))} played the {played.label} under the {best.label},"
                )
                kind = card.suit.singular
                return Remark(f"{text} and so should have no {kind} that beats the {card.label}.")
        return Remark()

    def is_out(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold(suit, seat)

    def ruffer(self, suit: Suit, *seats: Seat) -> Seat | None:
        """One of these seats that is out of the suit, may have a spade, and has no nil to keep."""
        able = (s for s in seats if self.is_out(s, suit) and not self.is_out(s, Suit.SPADES))
        return next((seat for seat in able if seat not in self.live_nils), None)

    def room(self, seat: Seat, card: Card) -> int:
        """How many cards a seat still to play might have, to follow suit and lose after this."""
        trick = self.trick.with_card(card)
        held = self.may_hold(trick.suit, seat) if seat in self.to_play else ()
        return sum(not trick.is_beaten_by(other) for other in held)
