"""Which of the unsound cards a learner would think of, and so which a hint must answer."""

from collections.abc import Sequence
from functools import cached_property

from engine.cards import Card, Hand, in_suit
from engine.coach.spot import Spot
from engine.moves import Move


class Temptations:
    def __init__(self, spot: Spot, worse: Hand, usual: Sequence[Move]) -> None:
        """`worse` holds the unsound cards, worst first, and `usual` the rule player's cards."""
        self._spot, self.worse = spot, worse
        self._usual = [card for card in usual if isinstance(card, Card)]
        self.custom = next(iter(self._usual), None)
        """The card that the rules of thumb would play."""

    @cached_property
    def unsound_suits(self) -> list[Card]:
        """The best card of each suit that has no sound one, the worst suit first."""
        sound = {card.suit for card in self._spot.legal if card not in self.worse}
        best = {card.suit: card for card in self.worse if card.suit not in sound}
        for suit in best if self._spot.is_void else ():
            best[suit] = self._spot.suit_of(suit)[-1]  # That is the one a learner would throw.
        return [card for card in self.worse if card in best.values()]

    @cached_property
    def in_order(self) -> list[Card]:
        """All the unsound cards, the most tempting first."""
        spot, suits = self._spot, self.unsound_suits
        usual = [card for card in self._usual if card in self.worse]
        first = [card for card in usual if card == self.custom]
        trumps = in_suit(suits, spot.trumps) if spot.could_draw_trumps else ()
        suits = [card for card in usual if in_suit(suits, card.suit)] + suits
        if spot.is_void:
            # A learner is more likely to throw a small card than a high one.
            suits.sort(key=lambda card: card.is_honour or card.suit is spot.trumps)
        return list(dict.fromkeys((*first, *trumps, *suits, *usual, *reversed(self.worse))))

    @property
    def plausible(self) -> list[Card]:
        """The customary card, the best of each suit, and declarer's top cards."""
        spot = self._spot
        usual = [c for c in self.in_order if c == self.custom or c in self.unsound_suits]
        has_dummy = spot.partner in spot.view.hands and not spot.is_void
        return usual + [card for card in self.in_order if has_dummy and spot.is_top(card)]

    def real_rivals(self, card: Card) -> list[Card]:
        """A bad card in a suit that also has a sound one is no argument against that suit."""
        spot, suits = self._spot, self.unsound_suits
        # Nobody needs telling that the lowest of a suit is the one to throw.
        is_obvious = spot.is_a_discard(card) and len(spot.side_suits) > 1
        return [
            other
            for other in self.in_order
            if (other.suit is card.suit and not (is_obvious and other.rank > card.rank))
            or other in suits
            or (other == self.custom and in_suit(suits, other.suit))
        ]

    def to_play_out(self, card: Card) -> list[Card]:
        """The card that the hint must answer, and the one that most needs a warning, come first."""
        spot, real = self._spot, self.real_rivals(card)
        if not (self._usual and self.worse):
            return []
        if not spot.follows:
            return list(dict.fromkeys((*real[:1], self.worse[0], *real, *self.worse)))
        rival = self.in_order[0]
        is_rising = spot.position == 2 and card != spot.lowest
        is_in_question = rival == self.custom or is_rising or self._picks_the_hand(card)
        return [rival] if spot.winners and is_in_question else []

    def _picks_the_hand(self, card: Card) -> bool:
        """Whether declarer could win the trick in either hand."""
        spot = self._spot
        if spot.partner not in spot.view.hands or not any(map(spot.is_top, spot.winners)):
            return False
        if spot.position == 2:
            return any(map(spot.is_top, spot.suit_opposite(card.suit)))
        return spot.partner_is_winning and card in spot.winners
