"""The position of the player who must choose a card, in the terms that techniques use."""

from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Self

from engine.cards import ACE, JACK, SUITS, Card, Hand, Suit, in_suit, without
from engine.coach.facts import BeatenOnlyBy, Remark
from engine.coach.insight import Insight
from engine.rules import Terms
from engine.search.bits import BIT, suit_mask
from engine.search.trials import Trials
from engine.seats import Seat
from engine.view import View
from engine.words import capital, cards_text

COUNTED = 6
"""The bare odds count as so many layouts, which steadies a small sample."""


class Spot(Insight[Terms]):
    def __init__(self, view: View[Terms]) -> None:
        super().__init__(view)
        self.seat = self.record.turn
        self.partner = self.seat.partner
        self.hand = view.hands[self.seat]
        self.trick = self.record.trick
        self.legal: Hand = tuple(move for move in view.legal_moves if isinstance(move, Card))
        self.position = len(self.trick.cards) + 1
        """1 on lead, up to 4 when last to play."""
        self.is_lead = self.position == 1
        self.follows = not self.is_lead and bool(in_suit(self.hand, self.trick.suit))
        self.is_void = not self.is_lead and not self.follows
        self.is_searched = False
        self.worse: Hand = ()
        """Once a search has graded the cards: the unsound ones, worst first."""
        self._trials: Trials | None = None
        self._shares: dict[tuple[Seat, int], Fraction] = {}

    def weighed(self, trials: Trials) -> Self:
        """The same position, with every chance as the clues in the play make it."""
        spot = copy(self)
        spot._trials, spot._shares, spot._ruff_risks = trials, {}, {}
        return spot

    def chance(self, card: Card, seat: Seat) -> Fraction:
        return self._with_clues(self.bare_chance(card, seat), seat, BIT[card])

    def chance_of_void(self, seat: Seat, suit: Suit) -> Fraction:
        bare = super().chance_of_void(seat, suit)
        if not self._trials or bare.denominator == 1:
            return bare
        return 1 - self._with_clues(1 - bare, seat, suit_mask(suit))

    def _with_clues(self, bare: Fraction, seat: Seat, cards: int) -> Fraction:
        """That a seat has any of the cards. A clue never makes a chance certain."""
        if not (trials := self._trials) or bare.denominator == 1:
            return bare
        if (seat, cards) not in self._shares:
            share = trials.mean([bool(each[seat] & cards) for each in trials.layouts])
            count = len(trials.layouts)
            share = (count * share + COUNTED * float(bare)) / (count + COUNTED)
            self._shares[seat, cards] = Fraction(min(99, max(1, round(100 * share))), 100)
        return self._shares[seat, cards]

    @property
    def is_declarers_lead(self) -> bool:
        return self.is_lead and self.partner in self.view.hands

    @property
    def could_draw_trumps(self) -> bool:
        """For declarer on lead: they have fewer trumps, and not just one that wins anyway."""
        if not (self.is_declarers_lead and self.trumps):
            return False
        ours = (*self.suit_of(self.trumps), *self.suit_opposite(self.trumps))
        theirs = self.may_hold(self.trumps, *self.opponents)
        return 0 < len(theirs) < len(ours) and (len(theirs) > 1 or any(map(self.is_top, ours)))

    def is_declarers_suit(self, suit: Suit) -> bool:
        """For a defender: whether dummy has five of the suit, or their side led it first."""
        first = next((trick for trick in self.record.finished if trick.suit is suit), None)
        return len(self.suit_against(suit)) > 4 or bool(
            first and first.leader.side is not self.side
        )

    def can_trump_opposite(self, suit: Suit) -> bool:
        """With partner's hand in sight."""
        return bool(self.suit_opposite(self.trumps)) and not self.suit_opposite(suit)

    @property
    def has_long_trumps_opposite(self) -> bool:
        return len(self.suit_opposite(self.trumps)) > len(self.suit_of(self.trumps)) + 1

    def is_a_discard(self, card: Card) -> bool:
        return self.is_void and card.suit is not self.trumps

    def kind(self, suit: Suit) -> str:
        """`heart`, or `trump` if it is one."""
        return "trump" if suit is self.trumps else suit.singular

    @property
    def lowest(self) -> Card:
        """When following suit, the smallest card of it."""
        return self.legal[-1]

    @property
    def lowest_will_win(self) -> bool:
        return self.lowest in self.winners and not self.threats(self.lowest)

    @property
    def partner_is_winning(self) -> bool:
        return not self.is_lead and self.trick.winner is self.partner

    @cached_property
    def winners(self) -> Hand:
        """The legal cards that would be winning the trick, cheapest first."""
        return tuple(card for card in reversed(self.legal) if self.trick.is_beaten_by(card))

    @property
    def winning(self) -> str:
        """`West's K♠`."""
        return f"{self.whose(self.trick.winner)} {self.trick.best.label}"

    def threats(self, card: Card) -> Hand:
        """The cards of the suit led with which an opponent still to play might beat `card`."""
        if self.position == 4 or card.suit is not self.trick.suit:
            return ()
        return self.may_beat(card, self.seat.left)

    def partner_may_beat(self, card: Card) -> bool:
        """For a card that goes to this trick before partner's."""
        suit = (*self.trick.cards, card)[0].suit
        is_higher = card.suit is suit and self.may_beat(card, self.partner)
        return bool(is_higher or self.ruff_risk(suit, self.partner))

    def is_likely_to_trump(self, seat: Seat, suit: Suit | None = None) -> bool:
        """Whether a seat is out of a suit, by default the one led, and may well have a trump."""
        suit = self.trick.suit if suit is None else suit
        return self.chance_of_void(seat, suit) == 1 and self.ruff_risk(suit, seat) >= 0.5

    def is_beaten_perforce(self, card: Card) -> bool:
        """Whether the next player is known to have the suit, and only higher cards in it."""
        after = self.seat.left
        held = self.may_hold(card.suit, after)
        return (
            bool(held) and held[-1].rank > card.rank and not self.chance_of_void(after, card.suit)
        )

    def price_of(self, card: Card) -> Remark:
        """What the next player would have to spend to beat a card that has `threats`."""
        threats, after = self.threats(card), self.seat.left
        if len(threats) > 3:
            cheaper = without(self.threats(self.trick.best), *threats)
            if not (cheaper or self.partner_is_winning):
                return Remark(f"That stops {self.winning} from winning the trick.")
            return Remark(f"That keeps {self.name(after)} from winning with a smaller card.")
        price = f"the {cards_text(threats, 'or')}"
        trump = ", or a trump," if self.ruff_risk(card.suit, after) > 0.1 else ""
        need = "have to spend" if any(self.chance(c, after) == 1 for c in threats) else "need"
        text = f"{capital(self.name(after))} would {need} {price}{trump} to beat the {card.label}."
        # A higher card that is out of sight would make that seem untrue, until it is placed.
        others = [c for c in without(self.higher_left(card), *threats) if c in self.view.unseen]
        holders = [
            s for s in self.layouts.hidden for c in others[:1] if self.bare_chance(c, s) == 1
        ]
        why = self.placed(others[0], holders[0]) if len(others) == len(holders) == 1 else Remark()
        return why + self.says(text, BeatenOnlyBy(card, (after,), threats))

    def carries_on(self, suit: Suit) -> bool:
        """Whether the side led this suit to the last trick too, or this hand discards again."""
        if not self.record.finished or self.follows:
            return False
        last = self.record.finished[-1]
        if self.is_lead:
            return last.leader.side is self.side and last.suit is suit
        suits = suit, dict(last.plays)[self.seat].suit
        return self.trumps not in suits and last.suit is not suits[1]

    @property
    def discards(self) -> Hand:
        """The cards that this hand has thrown away."""
        plays = ((dict(trick.plays)[self.seat], trick) for trick in self.record.finished)
        return tuple(card for card, trick in plays if card.suit not in (trick.suit, self.trumps))

    def may_run_out_first(self, suit: Suit) -> bool:
        """Whether an opponent looks more likely than partner to be the one who trumps a suit."""
        if self.chance_of_void(self.partner, suit) >= 0.6:
            return False
        return self.rounds_before_a_ruff(suit) <= 2 or any(
            card.suit is suit is not trick.suit and seat not in self.view.hands
            for trick in self.record.finished
            for seat, card in trick.plays
            if seat in self.opponents
        )

    def is_running(self, suit: Suit) -> bool:
        """Whether the side led this suit to the last trick, and neither opponent followed."""
        return self.carries_on(suit) and all(
            card.suit is not suit for card in self.record.finished[-1].cards[1::2]
        )

    @property
    def is_cashing(self) -> bool:
        """Whether the side led to the last trick, and won it with the suit's highest card."""
        return any(
            trick.leader.side is trick.winner.side is self.side and self.is_top(trick.best)
            for trick in self.record.finished[-1:]
            if trick.suit is not self.trumps
        )

    def is_top(self, card: Card) -> bool:
        """Whether the opponents are sure to have nothing higher in its suit."""
        return not self.may_beat(card, *self.opponents)

    @property
    def has_only_winners(self) -> bool:
        """Outside trumps. To trump a winner of the other hand then gains only the lead."""
        return bool(self.side_suits) and all(self.is_top(each[-1]) for each in self.side_suits)

    def is_a_loser(self, card: Card) -> bool:
        """Whether the side's top cards in sight run out before this hand's suit, and theirs, do."""
        holding = self.suit_of(card.suit)
        tops = sum(map(self.is_top, (*holding, *self.suit_opposite(card.suit))))
        theirs = len(self.may_hold(card.suit, *self.opponents))
        return tops < min(len(holding), theirs // 2 + 1, theirs)

    def may_trump_the_last(self, suit: Suit) -> bool:
        """Whether the hand opposite is seen to run out of a suit first, and to have trumps."""
        is_shorter = len(self.suit_opposite(suit)) < len(self.suit_of(suit))
        return is_shorter and suit is not self.trumps and bool(self.suit_opposite(self.trumps))

    def is_their_top_in_sight(self, suit: Suit) -> bool:
        """Whether an opponent is seen to hold the highest card left in a suit."""
        return any(self.view.holder(top) in self.opponents for top in self.left(suit)[:1])

    def meets_a_top(self, lead: Card) -> bool:
        """Whether a lead `is_top`, or goes to a card in sight that is."""
        return any(map(self.is_top, (lead, *self.suit_opposite(lead.suit))))

    def opposite_between(self, low: Card, high: Card) -> Hand:
        """Partner's cards in sight that rank between two of a suit."""
        return tuple(c for c in self.suit_opposite(high.suit) if low.rank < c.rank < high.rank)

    def is_sure_to_be_beaten(self, card: Card) -> bool:
        """For a card opposite the leader: the last player is known to hold a higher one."""
        behind = self.seat.right
        return any(self.chance(each, behind) == 1 for each in self.may_beat(card, behind))

    def is_partners_hope(self, card: Card) -> bool:
        """For a defender on lead: partner may have the card, and dummy is not seen to beat it."""
        before, behind = (
            [each.rank > card.rank for each in in_suit(self.view.hands.get(seat, ()), card.suit)]
            for seat in (self.seat.left, self.seat.right)
        )
        is_beaten = any(behind) or (bool(before) and all(before))
        return self.chance(card, self.partner) > 0 and not is_beaten

    def partner_may_help(self, suit: Suit) -> bool:
        hopes = (c for c in self.left(suit) if c.rank >= JACK and self.is_partners_hope(c))
        return sum(self.chance(card, self.partner) for card in hopes) >= 0.3

    def at_the_top(self, card: Card) -> Remark:
        """That a card in sight `is_top`, and so wins unless it is trumped."""
        kind, may_be_trumped = card.suit.singular, self.ruff_risk(card.suit, *self.opponents)
        it = f"the {card.label}" if card in self.hand else self.owned(card)
        if card.rank == ACE:
            text = f"Only a trump can beat {it}" if may_be_trumped else f"{capital(it)} is a winner"
        elif self.may_hold(card.suit, *self.opponents):
            text = f"They have no {kind} above {it}"
            text += ", so only a trump can beat it" if may_be_trumped > 0.1 else ""
        else:
            result = "only a trump can beat it" if may_be_trumped else "your side wins the trick"
            text = f"They have no {kind}s left, so {result}"
            # Where the hand opposite may overtake, the lead is more likely a way across.
            if not (may_be_trumped or self.may_beat(card, self.partner)):
                text = f"They have no {kind}s left, so this wins, and both must throw a card away"
            if not may_be_trumped and self.is_running(card.suit):
                text = self.varied(
                    f"Go on with the {kind}s, and watch what they throw away",
                    f"Another {kind} winner makes them throw two more cards",
                )
        opposite = self.suit_opposite(card.suit)
        if card in self.hand and opposite and opposite[-1].rank > card.rank:
            return self.goes_to(opposite[-1])
        said = self.says(f"{text}.", BeatenOnlyBy(card, self.opponents))
        # A higher card that is out of sight would make this look like a blunder.
        unseen = [each for each in self.higher_left(card) if each in self.view.unseen]
        if unseen and self.bare_chance(unseen[-1], self.partner) == 1:
            return self.placed(unseen[-1], self.partner) + said
        return said

    def goes_to(self, card: Card) -> Remark:
        """That a lead goes to a card opposite which `is_top`."""
        may_be_trumped = self.ruff_risk(card.suit, *self.opponents) > 0.1
        how = "only a trump can beat" if may_be_trumped else "they cannot top"
        text = f"This goes to {self.owned(card)}, which {how}."
        return self.says(text, BeatenOnlyBy(card, self.opponents))

    def suit_of(self, suit: Suit | None) -> Hand:
        return in_suit(self.hand, suit)

    def suit_opposite(self, suit: Suit | None) -> Hand:
        """Partner's cards of the suit, if they are in sight."""
        return in_suit(self.view.hands.get(self.partner, ()), suit)

    def owned(self, card: Card) -> str:
        """`dummy's Q♠`."""
        holder = self.view.holder(card) or self.record.played[card]
        return f"{self.whose(holder)} {card.label}"

    @property
    def side_suits(self) -> list[Hand]:
        """What may be played in each suit but trumps, longest and then strongest first."""
        holdings = [in_suit(self.legal, suit) for suit in SUITS if suit is not self.trumps]
        return sorted(filter(None, holdings), key=lambda h: (-len(h), -sum(c.rank for c in h)))

    def are_equals(self, card: Card, other: Card) -> bool:
        """Whether two cards of this hand do the same work, with no live card between them."""
        low, high = sorted((card.rank, other.rank))
        best = (self.trick.best,) if self.trick.cards else ()
        live = (*self.left(card.suit), *in_suit(best, card.suit))
        return card.suit is other.suit and all(c in self.hand for c in live if low < c.rank < high)
