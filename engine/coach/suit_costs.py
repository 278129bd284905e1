"""Whether a card loses its trick in its own suit, judged by playing that suit out alone."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from engine.cards import Card, Suit, in_suit
from engine.coach.facts import Chance
from engine.coach.in_sight import is_ours_to_run, try_in_third_seat
from engine.coach.spot import Spot
from engine.coach.swing import mostly
from engine.search.bits import BIT, Layout, cards_of, suit_mask
from engine.search.one_suit import Share, share_of
from engine.search.trials import Trials
from engine.seats import SEATS, Seat

LAYOUTS = 7
"""On how many of the losing layouts the suit is played out."""


class SuitCost(Enum):
    NONE = auto()
    """The suit comes out as well as it could, so the trick is lost in some other way."""
    WRONG_CARD = auto()
    WRONG_HAND = auto()
    """Declarer would do better to lead the suit from the hand opposite."""
    OPENED = auto()
    """The suit does better if it is not led now."""
    GUARD = auto()
    """The card thrown would have stopped one of theirs."""
    WINNER = auto()
    """The card thrown would have won a trick, or let another win one."""


class SuitCosts:
    """For a game with a declarer, whose side is taken to lead all later rounds."""

    def __init__(self, spot: Spot, trials: Trials, dummy: Seat) -> None:
        self._spot, self._trials, self._declarers = spot, trials, dummy.side.seats
        self._known: dict[tuple[Card, Card], SuitCost | None] = {}

    @classmethod
    def of(cls, spot: Spot, trials: Trials) -> "SuitCosts | None":
        dummy = next(filter(spot.is_dummy, SEATS), None)
        return dummy and cls(spot, trials, dummy)

    def cost(self, card: Card, better: Card) -> SuitCost | None:
        """On most of the layouts where it loses. None where a trump decides the trick."""
        if (card, better) not in self._known:
            self._known[card, better] = self._find(card, better)
        return self._known[card, better]

    def _find(self, card: Card, better: Card) -> SuitCost | None:
        spot, suit = self._spot, card.suit
        losing = self._trials.losing(card, better)
        losing = losing[:: max(1, len(losing) // LAYOUTS)][:LAYOUTS]

        def falls_short(of: Callable[[Layout], int]) -> bool:
            return mostly(self._after(each, card) < of(each) for each in losing)

        if spot.is_a_discard(card):
            return self._of_a_discard(card, better, losing)
        if spot.is_void or (spot.follows and spot.trick.best.suit is not suit):
            return None
        if better.suit is suit:
            is_short = falls_short(partial(self._after, card=better))
            if spot.is_declarers_lead and card.is_honour and card.rank > better.rank:
                # It may be needed for when they lead the suit.
                after = partial(self._after, leaders=spot.opponents)
                is_short |= mostly(after(each, card) < after(each, better) for each in losing)
            return SuitCost.WRONG_CARD if is_short else SuitCost.NONE
        if spot.is_declarers_lead and spot.can_trump_opposite(suit):
            return SuitCost.NONE
        if not falls_short(lambda each: self._ours(each, suit, self._declarers).ours):
            return SuitCost.NONE
        if not spot.is_declarers_lead:
            return SuitCost.OPENED
        others = (other for other in spot.suit_of(suit) if not spot.are_equals(other, card))
        is_mended = any(falls_short(partial(self._after, card=other)) for other in others)
        if is_mended:
            return SuitCost.WRONG_CARD
        return SuitCost.WRONG_HAND if try_in_third_seat(spot, suit) else SuitCost.OPENED

    def _of_a_discard(self, card: Card, better: Card, losing: Sequence[Layout]) -> SuitCost:
        spot, suit = self._spot, card.suit

        def shares(layout: Layout, leaders: Sequence[Seat]) -> tuple[Share, Share]:
            kept, thrown = (
                self._ours({**layout, spot.seat: layout[spot.seat] - BIT[gone]}, suit, leaders)
                for gone in (better, card)
            )
            return kept, thrown

        # A defender's long card against trumps would only be trumped.
        may_win = spot.trumps is None or spot.partner in spot.view.hands or spot.is_top(card)
        # With few ways across, they may be able to lead the suit from only one hand.
        for leaders in (spot.opponents, spot.opponents[:1], spot.opponents[1:]):
            pairs = (shares(each, leaders) for each in losing)
            if mostly(thrown.theirs > kept.theirs for kept, thrown in pairs):
                return SuitCost.WINNER if is_ours_to_run(spot, card) else SuitCost.GUARD
        pairs = (shares(each, spot.side.seats) for each in losing)
        if may_win and mostly(thrown.ours < kept.ours for kept, thrown in pairs):
            return SuitCost.WINNER
        return SuitCost.NONE

    def is_idle(self, card: Card) -> bool:
        """Whether a card can be thrown with no loss in its suit, whichever side leads that."""
        spot, layouts = self._spot, self._trials.layouts[:LAYOUTS]
        return all(
            share_of(each, card.suit, side.seats)
            == share_of({**each, spot.seat: each[spot.seat] - BIT[card]}, card.suit, side.seats)
            for each in layouts
            for side in (spot.side, spot.side.other)
        )

    def is_best_led_from_here(self, card: Card, worse: Card) -> bool:
        """Whether declarer's lead gains in its suit, over leading that from the hand opposite."""
        losing = self._trials.losing(worse, card)[:LAYOUTS]
        there = (self._spot.partner,)
        return mostly(self._after(e, card) > self._ours(e, card.suit, there).ours for e in losing)

    def hangs_on(self, lead: Card, reply: Card, hope: Chance) -> bool:
        """Whether two of declarer's cards ever win less, once the card hoped for is moved."""
        spot, bit, seat, other = self._spot, BIT[hope.card], hope.seat, hope.seat.partner

        def tricks(layout: Layout) -> int:
            hand = cards_of(layout[spot.seat.left])
            second = (in_suit(hand, lead.suit) or hand)[-1]
            plays = (spot.seat, lead), (spot.seat.left, second), (spot.partner, reply)
            return self._ours(layout, lead.suit, self._declarers, plays).ours

        for layout in [each for each in self._trials.layouts if each[seat] & bit][: 2 * LAYOUTS]:
            held = layout[other] & suit_mask(lead.suit)
            moved = bit | held & -held
            swapped = {**layout, seat: layout[seat] ^ moved, other: layout[other] ^ moved}
            if tricks(layout) > tricks(swapped):
                return True
        return False

    def _after(self, layout: Layout, card: Card, leaders: Sequence[Seat] = ()) -> int:
        """Our side's tricks in its suit, with this one, if the card is led or follows suit."""
        spot = self._spot
        plays = (*spot.trick.plays, (spot.seat, card))
        return self._ours(layout, card.suit, leaders or self._declarers, plays).ours

    def _ours(
        self,
        layout: Layout,
        suit: Suit,
        leaders: Sequence[Seat],
        plays: Sequence[tuple[Seat, Card]] = (),
    ) -> Share:
        share = share_of(layout, suit, leaders, plays)
        return share if leaders[0].side is self._spot.side else Share(share.theirs, share.ours)
