"""Declarer's count of tricks over both hands."""

from functools import cached_property

from engine.cards import SUITS, Hand, Suit, in_suit, sort
from engine.coach.claim import certain_line
from engine.coach.facts import Remark
from engine.coach.in_sight import may_get_back
from engine.coach.insight import Insight
from engine.coach.spot import Spot
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.rules import still_needed
from engine.seats import Seat
from engine.view import View
from engine.words import capital, count_of, listed, spelled


class Plan:
    """Taken as the current trick began, so that both hands play the trick to the same plan."""

    def __init__(self, insight: Insight, here: Seat) -> None:
        self._insight = insight
        self._here = here
        self.suits = {suit: self._holding(suit) for suit in SUITS}
        self.needed = still_needed(insight.record, insight.side)

    def _holding(self, suit: Suit) -> Holding:
        insight = self._insight

        def held(cards: Hand, *seats: Seat) -> Hand:
            on_table = (card for seat, card in insight.record.trick.plays if seat in seats)
            return in_suit(sort((*cards, *on_table)), suit)

        return Holding(
            suit,
            held(insight.view.hands[self._here], self._here),
            held(insight.view.hands[self._here.partner], self._here.partner),
            held(insight.view.unseen, *insight.opponents),
            any((seat, suit) in insight.record.voids for seat in insight.opponents),
        )

    @property
    def sure_winners(self) -> int:
        return sum(holding.sure_winners for holding in self.suits.values())

    @property
    def trumps(self) -> Holding | None:
        return self.suits[self._insight.trumps] if self._insight.trumps else None

    @property
    def has_enough(self) -> bool:
        """Whether the tricks still needed are there for the taking."""
        long_trumps = self.trumps.at_worst - self.trumps.sure_winners if self.trumps else 0
        return 0 < self.needed <= self.sure_winners + max(0, long_trumps)

    def count(self) -> Remark:
        return self.winners() + self.warnings(of_trumps=True)

    def winners(self, by_suit: bool = True) -> Remark:
        """The sure winners, against the tricks needed once that is settled."""
        record, total = self._insight.record, self.sure_winners
        counts = listed(
            f"{spelled(h.sure_winners)} in {h.suit.plural}" for h in self.suits.values()
        )
        counts = counts.replace("no in", "none in")
        when = " as this trick began" if record.trick.cards else ""
        text = f"Sure winners{when}: {counts}."
        if total > record.tricks_left:
            text += f" That is more than the {count_of(record.tricks_left, 'trick')} left to play."
        elif total:
            text += f" That makes {spelled(total)}."
        else:
            text = f"There {'were' if when else 'are'} no sure winners{when}."
        if not by_suit:
            text = f"You have {count_of(total, 'sure winner')}."
        if self.needed:
            more = " more" if record.won(self._insight.side) else ""
            tricks = count_of(self.needed, f"{more} trick".strip())
            gap = self.needed - total
            text += f" You need {tricks}"
            text += f", so look for {spelled(gap)} extra." if total and gap > 0 else "."
        return Remark(text)

    def warnings(self, of_trumps: bool) -> Remark:
        remark, blocked = Remark(), []
        for holding in (each for each in self.suits.values() if each is not self.trumps):
            if self.is_stranded(holding):
                owner = self._insight.place(self._here if holding.here else self._here.partner)
                remark += Remark(f"You need a way into {owner} to take the {holding.suit.plural}.")
            elif holding.is_blocked and self.ways_into_the_long_hand(holding) > 1:
                continue
            elif holding.is_blocked and holding.may_overtake:
                remark += Remark(f"Take care that the {holding.suit.plural} do not get blocked.")
            elif holding.is_blocked:
                blocked.append(holding.suit.plural)
        if blocked:
            text = "are blocked: to take them all, you must cross between the hands in another suit"
            remark += Remark(f"{capital(listed(blocked))} {text}.")
        trumps = self.trumps
        if of_trumps and trumps and trumps.theirs and self.sure_winners > trumps.sure_winners:
            remark += Remark("A defender who runs out of a suit may trump a winner.")
        return remark

    def ways_into_the_long_hand(self, suit: Holding) -> int:
        others = (h for h in self.suits.values() if h is not suit)
        turned = (h if len(suit.here) > len(suit.there) else h.turned_round() for h in others)
        return sum(min(len(h.there), sum(map(h.is_top, h.here))) for h in turned)

    def is_stranded(self, holding: Holding) -> bool:
        """Winners in a hand that is not on lead, opposite none of the suit, with no top entry."""
        if not holding.sure_winners or (holding.here and holding.there):
            return False
        owner = self._here if holding.here else self._here.partner
        record = self._insight.record
        if record.tricks and record.trick.leader is owner:
            return False
        hand = self._insight.view.hands[owner]
        return not any(
            h.here and h.there and any(card in hand for card in h.tops) for h in self.suits.values()
        )


class DeclarerSpot(Spot):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.other_hand = view.hands[self.partner]

    @cached_property
    def plan(self) -> Plan:
        """`here` is the hand that led this trick, or the hand to play if a defender led."""
        leader = self.trick.leader
        return Plan(self, leader if leader.side is self.side else self.seat)

    @cached_property
    def is_home(self) -> bool:
        """Whether the tricks still needed can be taken from here, whatever the defenders hold."""
        return 0 < self.plan.needed <= self.plan.sure_winners and bool(
            certain_line(self.view, self.plan.needed)
        )

    @property
    def are_trumps_out(self) -> bool:
        return bool(self.plan.trumps and self.plan.trumps.theirs)

    @property
    def has_a_loser_opposite(self) -> bool:
        """In a trump contract, where it could be thrown on a winner."""
        side_cards = (card for card in self.other_hand if card.suit is not self.trumps)
        has_a_choice = len({card.suit for card in self.other_hand}) > 1
        return self.trumps is not None and has_a_choice and not all(map(self.is_top, side_cards))

    def can_set_up(self, holding: Holding, losers: int) -> bool:
        """Whether there are tricks to spare, and the lead would be lost rather than trumped."""
        would_ruff = not holding.there and bool(in_suit(self.other_hand, self.trumps))
        to_spare = self.record.tricks_left - self.plan.needed
        is_in_reach = not self.is_searched or may_get_back(self, holding.suit, losers)
        return not would_ruff and not 0 <= to_spare < losers and is_in_reach

    def holdings(self) -> list[Holding]:
        """The suits that this trick can be about: on lead any, in third seat the one led."""
        if self.is_lead:
            return [holding for holding in self.plan.suits.values() if holding.here]
        return [self.plan.suits[self.trick.suit]] if self.position == 3 and self.follows else []

    def side_holdings(self) -> list[Holding]:
        """The same without trumps, or any suit that a defender is known to be able to trump."""
        return [
            holding
            for holding in self.holdings()
            if holding.suit is not self.trumps and self.ruff_risk(holding.suit, *self.opponents) < 1
        ]
