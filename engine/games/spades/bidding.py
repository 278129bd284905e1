"""Choosing a bid: the count says what the hand is worth, and playouts what suits the match."""

from dataclasses import dataclass, replace
from fractions import Fraction

from engine.cards import ACE, FULL_HAND, QUEEN, SUITS, Card, Suit
from engine.coach.facts import Remark
from engine.coach.grading import Grade
from engine.coach.technique import Idea
from engine.coach.verdict import Verdict
from engine.games.levels import Level
from engine.games.spades.counting import HandCount, SuitCount, count_hand, rule_bid
from engine.games.spades.rules import BIDS, BLIND_NIL, FAR_BEHIND, LOOK, NIL, Bid, bids_of
from engine.games.spades.search import Playouts, try_bids
from engine.moves import Move
from engine.search.bits import mask
from engine.view import View
from engine.words import capital, cards_text, listed, odds_text, spelled

NUDGES = {
    "count-your-tricks": "Go suit by suit. Which cards should win, and can you trump anything?",
    "bid-nil": "Look at your lowest cards in each suit. Could you lose every trick?",
    "bid-to-the-score": "Look at the match score. What does your side need from this deal?",
}
LAYOUTS = {Level.CLUB: 16, Level.EXPERT: 100}
NEAR_THE_END = 370
"""From this score a side can win the match in one deal, with a nil."""


def halves(tricks: float) -> str:
    whole = int(tricks)
    return str(whole) if tricks == whole else f"{whole or ''}½"


def _suit_text(suit: Suit, count: SuitCount) -> str:
    parts = [f"{halves(worth)} for the {Card(suit, rank).label}" for rank, worth in count.high]
    if count.long:
        beyond = "the fourth spade" if count.long == 1 else "the spades beyond the third"
        parts.append(f"{count.long} for {beyond}")
    why = ", since so long a suit is soon trumped" if (ACE, 0.5) in count.high else ""
    return f"{capital(suit.plural)}: {listed(parts)}{why}."


def count_text(count: HandCount) -> str:
    """The tricks, suit by suit."""
    if not count.tricks:
        return "No suit counts for a trick."
    suits = dict(zip(SUITS, count.suits, strict=True))
    parts = [_suit_text(suit, each) for suit, each in suits.items() if each.tricks]
    if blank := [suit.plural for suit, each in suits.items() if not each.tricks]:
        parts.append(f"No card counts in {listed(blank, 'or')}.")
    if count.ruffs:
        short = [
            s.plural for s, c in zip(SUITS[1:], count.suits[1:], strict=True) if len(c.ranks) < 3
        ]
        parts.append(f"Add {halves(count.ruffs)} for trumping {listed(short, 'or')}.")
    return " ".join((*parts, f"That makes {halves(count.tricks)}."))


def _danger(count: HandCount) -> str:
    """What stands in the way of nil, in words that can follow a colon."""
    spades = count.suits[0]
    if ACE in spades.ranks:
        return "the A♠ must win a trick"
    if spades.long:
        return f"{spelled(len(spades.ranks))} spades are hard to lose"
    suits = zip(SUITS, count.suits, strict=True)
    # Above a card that may have to win, every higher one is a danger too.
    cards = [Card(suit, max(each.ranks)) for suit, each in suits if each.dangers]
    worst = sorted(cards, key=lambda card: -card.rank - 2 * (card.suit is Suit.SPADES))[:2]
    return f"you may be unable to lose the {cards_text(worst, 'or')}"


def _guarded(count: HandCount) -> str:
    """What speaks for nil."""
    suits = dict(zip(SUITS, count.suits, strict=True))
    high = [
        Card(suit, rank)
        for suit, each in suits.items()
        for rank in each.ranks
        if rank >= QUEEN and rank not in each.dangers
    ]
    if high:
        return f"you have low cards to play in place of the {cards_text(high)}"
    safe = [suit.plural for suit, each in suits.items() if each.ranks and not each.dangers]
    return f"you have low cards to play in {listed(safe)}" if safe else "few of your cards are high"


def nil_text(count: HandCount, is_partner_nil: bool) -> str:
    if count.dangers:
        return f"Nil is not safe: {_danger(count)}."
    text = f"Nil has a fair chance: {_guarded(count)}, and no high spade."
    return f"{text} But partner bid nil, and could not cover you." if is_partner_nil else text


def _how_often(chance: float) -> str:
    return odds_text(Fraction(chance))


def _made(bid: Bid, playouts: Playouts) -> str:
    return _how_often(playouts.mean(bid, lambda end: not end.ours.needed))


class _Bidder:
    def __init__(self, view: View) -> None:
        self.view, self.side = view, view.seat.side
        hand = mask(view.hands[view.seat])
        partners = bids_of(view.record).get(view.seat.partner)
        self.count = count_hand(hand)
        self.is_partner_nil = bool(partners and not partners.tricks)
        self.nil_text = nil_text(self.count, self.is_partner_nil)
        self.most = FULL_HAND - (partners.tricks if partners else 0)
        """The highest bid that the side could make."""
        self.is_nil_hopeless = self.count.dangers > 3 or ACE in self.count.suits[0].ranks
        self.book = BIDS[rule_bid(hand, partners.tricks if partners else None)]
        self.is_near_the_end = max(view.record.score.ns, view.record.score.ew) >= NEAR_THE_END

    def by_the_book(self) -> Idea:
        if self.book == NIL:
            return Idea(NIL, "bid-nil", Remark(self.nil_text))
        rounding = ""
        if self.count.tricks < 1:
            rounding = "The lowest number that you can bid is 1."
        elif self.book.tricks < int(self.count.tricks):
            rounding = f"But partner has bid {FULL_HAND - self.most} of the {FULL_HAND} tricks."
        elif self.count.tricks % 1:
            rounding = "Drop the half: falling short costs far more than an extra trick."
        reason = Remark(count_text(self.count)) + Remark(rounding)
        return Idea(self.book, "count-your-tricks", reason)

    def with_a_word_on_nil(self, idea: Idea) -> Idea:
        """A hint that counts the tricks also says why nil was not thought of."""
        if idea.technique != "count-your-tricks" or self.book == NIL:
            return idea
        return replace(idea, reason=idea.reason + Remark(self.nil_text))

    def beyond_the_book(self, bid: Bid, playouts: Playouts) -> Idea:
        counted, record = Remark(count_text(self.count)), self.view.record
        if self._decides_the_match(bid, playouts):
            score = f"At {record.score[self.side]} to {record.score[self.side.other]}"
            text = f"{score} this deal may end the match, and {bid.label} gives a better chance"
            reason = counted + Remark(f"{text} of winning it than {self.book.label}.")
            return Idea(bid, "bid-to-the-score", reason + self.outlook(bid, playouts))
        if bid == NIL:
            text = f"Nil is worth trying, for 100 points: {_guarded(self.count)}."
            if self.count.dangers:
                text += f" The risk is that {_danger(self.count)}."
            return Idea(bid, "bid-nil", Remark(text) + self.outlook(bid, playouts))
        return Idea(bid, "count-your-tricks", counted + self._adjustment(bid, playouts))

    def _decides_the_match(self, bid: Bid, playouts: Playouts) -> bool:
        def result(call: Bid) -> float:
            return playouts.mean(
                call, lambda e: (e.winner is self.side) - (e.winner is self.side.other)
            )

        return self.is_near_the_end and result(bid) - result(self.book) > 0.08

    def _adjustment(self, bid: Bid, playouts: Playouts) -> Remark:
        if self.book == NIL:
            return Remark(f"Nil is tempting, but {bid.label} should score more.") + self.outlook(
                NIL, playouts
            )
        bids = bids_of(self.view.record).items()
        others = [made.tricks for _, made in bids]
        nil = next((s for s, made in bids if not made.tricks and s.side is not self.side), None)
        if bid.tricks > self.book.tricks:
            why = "Cards that count for nothing sometimes win too"
            if self.count.tricks % 1:
                why = "The half may well come good"
            if others and sum(others) < 2.7 * len(others):
                why = "The bidding so far is low. There should be tricks to spare"
            if nil:
                why = f"{nil.label} bid nil, which leaves more tricks for the rest"
            if self.is_partner_nil:
                why = "Partner bid nil, and your high cards will win more as you cover it"
            return Remark(f"{why}, so you can stretch to {bid}.")
        if playouts.mean(self.book, lambda end: not end.ours.needed) >= 0.95:
            gain = (
                f"leaves you freer to play low at {nil.label}'s nil"
                if nil
                else "should do better here"
            )
            return Remark(f"That is safe enough, but {bid.label} {gain}.")
        why = "But one trick short would cost your side its whole bid, so"
        if self.count.suits[0].long and self.count.ruffs >= 1:
            why = "But trumping uses up the spades that you counted for length"
            is_more = self.book.tricks - bid.tricks > self.count.ruffs
            why += ", and small spades may be beaten" * is_more + ", so"
        elif self.is_partner_nil:
            why = "But partner bid nil, and cannot make up for a trick that you miss, so"
        elif others and sum(others) > 3.2 * len(others):
            why = "The bidding so far is high, so"
        if _made(self.book, playouts) == _made(bid, playouts):
            return Remark(f"{why} {bid} is a little safer.")
        return Remark(f"{why} {bid} is safer.") + self.outlook(self.book, playouts, bid)

    def outlook(self, bid: Bid, playouts: Playouts, beside: Bid | None = None) -> Remark:
        seat = self.view.seat
        if bid == NIL:
            kept = playouts.mean(bid, lambda end: not end.won[seat])
            return Remark(f"Nil would succeed {_how_often(kept)}.")
        if bid.tricks > self.most:
            return Remark(f"There are only {FULL_HAND} tricks, so your side could not make it.")
        made = _made(bid, playouts)
        text = f"With a bid of {bid}, your side would make its total {made}"
        if beside and beside.tricks and _made(beside, playouts) != made:
            text += f", and with {beside} {_made(beside, playouts)}"
        return Remark(f"{text}.")

    def risk(self, bid: Bid, choice: Bid, playouts: Playouts) -> Remark:
        if bid == NIL:
            if ACE in self.count.suits[0].ranks:
                return Remark("Nil is certain to fail.")
            # A hopeless nil is not played out as one, so there are no odds to give.
            return (
                Remark("Nil is very likely to fail.")
                if self.is_nil_hopeless
                else self.outlook(bid, playouts)
            )
        if choice == NIL and bid.tricks <= self.count.tricks + 2:
            return Remark("That passes up the 100 points that nil could bring.")
        if bid.tricks > choice.tricks:
            # A choice that is not the count has its odds in its own reason.
            beside = choice if choice == self.book else None
            return Remark("That is too many.") + self.outlook(bid, playouts, beside)
        return Remark("That is too few: a trick bid scores 10, and an extra one is only a bag.")


@dataclass(frozen=True, kw_only=True)
class _BidVerdict(Verdict):
    for_a_number: Remark
    """The reason, for a learner who bid a number and need not hear why nil is wrong."""

    def why_better(self, move: Move) -> Remark:
        return super().why_better(move) if move == NIL else self.for_a_number


def weigh_bids(view: View, level: Level, deadline: float | None) -> Verdict:
    if view.seat not in view.hands:
        return _weigh_blind_nil(view, level, deadline)
    bidder = _Bidder(view)
    idea, usual = bidder.by_the_book(), max(1, int(bidder.count.tricks))
    if level is Level.BEGINNER:
        return Verdict(bidder.with_a_word_on_nil(idea))
    # The play differs little beyond the likely bids, so the nearest one's playouts serve.
    played_as: dict[Move, int | None] = {
        bid: max(usual - 1, 1, min(bid.tricks, usual + 1)) for bid in BIDS
    }
    if not bidder.is_nil_hopeless:
        played_as[NIL] = 0
    if (playouts := try_bids(view, played_as, LAYOUTS[level], deadline)) is None:
        return Verdict(bidder.with_a_word_on_nil(idea))
    standing = playouts.standing
    best = next(bid for bid in standing.leaders(1e9) if bid != NIL or not bidder.is_nil_hopeless)
    assert isinstance(best, Bid) and isinstance(idea.move, Bid)
    choice = best if standing.is_clearly_worse(idea.move, best, 0.1, 1) else idea.move
    if choice != idea.move:
        idea = bidder.beyond_the_book(choice, playouts)
    textbook = [] if bidder.is_near_the_end else [bidder.book]
    grades: dict[Move, Grade] = {bid: standing.grade(bid, choice, textbook) for bid in BIDS}
    risks: dict[Move, Remark] = {bid: bidder.risk(bid, choice, playouts) for bid in BIDS}
    hint = bidder.with_a_word_on_nil(idea)
    return _BidVerdict(hint, grades, standing, risks, for_a_number=idea.reason)


def _weigh_blind_nil(view: View, level: Level, deadline: float | None) -> Verdict:
    text = "Blind nil wins or loses 200, and most hands cannot lose every trick."
    idea = Idea(LOOK, "bid-to-the-score", Remark(text))
    if level is Level.BEGINNER:
        return Verdict(idea)
    if (
        playouts := try_bids(view, {BLIND_NIL: 0, LOOK: None}, 2 * LAYOUTS[level], deadline)
    ) is None:
        return Verdict(idea)
    standing, score = playouts.standing, view.record.score
    kept = _how_often(playouts.mean(BLIND_NIL, lambda end: not end.won[view.seat]))
    if standing.is_clearly_worse(LOOK, BLIND_NIL, 0.1, 1.5):
        ours, theirs = score[view.seat.side], score[view.seat.side.other]
        why = "Here the gamble should pay."
        if theirs >= max(NEAR_THE_END, ours + FAR_BEHIND):
            why = f"At {ours} to {theirs}, ordinary bids are unlikely to save the match."
        text = f"{why} Blind nil would succeed {kept}."
        idea = Idea(BLIND_NIL, "bid-to-the-score", Remark(text))
    grades = {call: standing.grade(call, idea.move, [LOOK]) for call in view.legal_moves}
    risks: dict[Move, Remark] = {
        BLIND_NIL: Remark(f"Blind nil would succeed {kept}."),
        LOOK: Remark("That gives up the chance of 200 points."),
    }
    return Verdict(idea, grades, standing, risks)
