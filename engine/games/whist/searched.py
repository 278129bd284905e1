"""A position, with what the searched layouts show about it."""

from collections.abc import Callable
from itertools import compress
from operator import sub
from statistics import fmean

from engine.cards import Card, Hand, Suit, in_suit
from engine.coach.spot import Spot
from engine.games.whist.rules import WhistTerms
from engine.search.bits import BIT, Layout, suit_mask
from engine.search.trials import Trials
from engine.seats import Seat
from engine.view import View

Lie = Callable[[Layout], bool]
"""Whether the hidden cards lie in some way."""
RARE = 0.15
"""So small a share of the layouts is too few to compare the rest with."""
KEPT = 0.7
"""A gain that keeps more than this share of itself without some lie does not come from that."""


def length(layout: Layout, seat: Seat, suit: Suit) -> int:
    return (layout[seat] & suit_mask(suit)).bit_count()


def holds(seat: Seat, card: Card) -> Lie:
    return lambda layout: bool(layout[seat] & BIT[card])


class Searched(Spot[WhistTerms]):
    def __init__(self, view: View[WhistTerms], trials: Trials) -> None:
        super().__init__(view)
        self.trials = self._trials = trials
        self.trump_suit = view.record.terms.turned.suit
        self.own_trumps = self.suit_of(self.trump_suit)
        self.their_trumps = self.may_hold(self.trump_suit, *self.opponents)
        """The trumps that the opponents might have."""

    def out(self, suit: Suit) -> Hand:
        """The suit's cards in the other three hands."""
        return in_suit(self.view.unseen, suit)

    @property
    def winners_at_risk(self) -> list[Card]:
        """The top card of each side suit that only a trump could beat."""
        tops = (holding[0] for holding in self.side_suits if self.is_top(holding[0]))
        return [card for card in tops if self.ruff_risk(card.suit, *self.opponents)]

    def share(self, lie: Lie) -> float:
        return self.trials.mean(list(map(lie, self.trials.layouts)))

    def can_trump(self, suit: Suit, *seats: Seat, after: int = 0) -> Lie:
        """That one of these seats could trump the suit, `after` so many more rounds of it."""
        return lambda layout: any(
            length(layout, seat, suit) <= after and length(layout, seat, self.trump_suit)
            for seat in seats
        )

    def most_trumps(self, layout: Layout, *seats: Seat) -> int:
        return max(length(layout, seat, self.trump_suit) for seat in seats)

    def beats_when(self, lie: Lie, card: Card, rival: Card, kept: float = KEPT) -> bool:
        """Whether the card gains clearly more where the cards lie so, unless they mostly do."""
        tricks, where = self.trials.tricks, list(map(lie, self.trials.layouts))
        gains = list(map(sub, tricks[card], tricks[rival]))
        elsewhere = [gain for gain, is_so in zip(gains, where, strict=True) if not is_so]
        if len(elsewhere) <= RARE * len(gains):
            return True
        return any(where) and fmean(elsewhere) <= kept * fmean(compress(gains, where))

    def gains_when(self, lie: Lie, card: Card) -> bool:
        """Whether it gains no less there, against some unsound card of another suit, if any."""
        rivals = [each for each in self.worse if each.suit is not card.suit]
        return not rivals or any(self.beats_when(lie, card, rival, 1) for rival in rivals)

    def kind(self, suit: Suit) -> str:
        return "trump" if suit is self.trumps else suit.singular

    def partner_can_win(self, layout: Layout) -> bool:
        """Whether partner could beat the card led, with a higher one or with a trump."""
        led = self.trick.cards[0]
        higher = layout[self.partner] & suit_mask(led.suit, led.rank + 1)
        return bool(higher) or self.can_trump(led.suit, self.partner)(layout)

    def first_led_by(self, suit: Suit) -> Seat | None:
        return next((trick.leader for trick in self.record.finished if trick.suit is suit), None)

    def led_last(self, suit: Suit) -> bool:
        return any(t.leader is self.seat and t.suit is suit for t in self.record.finished[-1:])
