"""Words for the trick that a worse card loses, as the played-out lines show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import takewhile
from statistics import fmean

from engine.cards import ACE, JACK, NINE, SUITS, Card, Suit, in_suit, sort
from engine.coach.fates import CUT_OFF, fate_of, has_a_way_in, is_trumped
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly, trick_with
from engine.search.lines import Line
from engine.seats import SEATS, Seat

FAR = 0.8
"""How steady a difference must be in a third suit, where a learner cannot see the link."""


class Loss(IntEnum):
    """The more telling first."""

    TRUMPED_NOW = auto()
    THEIR_RUN = auto()
    OUR_RUFF = auto()
    OUR_WINNER = auto()
    OUR_CHANCE = auto()
    LAST_TRUMP = auto()
    THEIR_RUFF = auto()
    OUR_CARD = auto()
    THEIR_CARD = auto()
    OUR_LENGTH = auto()
    TWO_TRUMPS = auto()
    OUR_TRICK = auto()
    THEIR_TRICK = auto()

    @property
    def is_theirs(self) -> bool:
        return self.name.startswith("THEIR")


@dataclass(frozen=True)
class Consequence:
    loss: Loss
    suit: Suit
    """For a ruff, the suit that is trumped."""
    strength: float
    words: str
    """To follow "If you lead a heart,". Empty if that would say only that a trick is lost."""
    card: Card | None = None
    seat: Seat | None = None

    @property
    def is_cut_off(self) -> bool:
        """Whether a winner is lost because its hand is never reached."""
        return self.loss is Loss.OUR_WINNER and self.words.startswith(CUT_OFF)

    def about(self, spot: Spot, named: Card) -> str:
        """The words, for a sentence that has just named a card."""
        is_same = self.card == named and self.words.startswith(spot.owned(named))
        return self.words.replace(spot.owned(named), "it") if is_same else self.words


def consequence(spot: Spot, swing: Swing, better: Card, card: Card) -> Consequence | None:
    """The steadiest difference between the lines, if any is steady."""
    found = [
        *_trumped_now(spot, swing, better, card),
        *_their_run(spot, swing),
        *_only_chance(spot, swing, better, card),
        *_trumps_spent(spot, swing, better, card),
        *_ruffs(spot, swing, card),
        *(each for suit in SUITS for each in _our_tricks(spot, swing, suit, card)),
        *_their_tricks(spot, swing, card.suit),
    ]

    def is_near(each: Consequence) -> bool:
        is_ruff = each.loss in (Loss.OUR_RUFF, Loss.THEIR_RUFF)
        suits = better.suit, card.suit
        return each.suit in suits or (is_ruff and spot.trumps in suits)

    is_no_fault = better.suit is card.suit is spot.trumps or _only_puts_off(spot, swing, card)

    def is_steady(each: Consequence) -> bool:
        if each.loss in (Loss.OUR_RUFF, Loss.TWO_TRUMPS) and spot.is_lead and is_no_fault:
            return False
        if is_near(each) or each.loss <= Loss.THEIR_RUN or each.is_cut_off:
            return each.strength >= MOST
        return each.strength >= FAR and each.loss is Loss.THEIR_RUFF

    return max(
        filter(is_steady, found),
        key=lambda each: each.strength + is_near(each) / 4 - each.loss / 10,
        default=None,
    )


def _only_puts_off(spot: Spot, swing: Swing, card: Card) -> bool:
    """Whether declarer goes on to lead trumps after all, with no ruff taken first."""
    return (
        spot.is_declarers_lead
        and card.suit is spot.trumps
        and mostly(
            first.best.suit is first.suit
            and second.leader.side is spot.side
            and second.suit is card.suit
            for first, second, *_ in swing.good
        )
    )


def _trumped_now(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    suit, them = card.suit, spot.opponents
    if not (spot.is_lead and spot.trumps and spot.ruff_risk(suit, *them)):
        return
    if not (spot.may_hold(suit, *them) or spot.may_hold(better.suit, *them)):
        return
    sure = [seat for seat in them if spot.ruff_risk(suit, seat) == 1]
    if not spot.may_hold(suit, *them) and all(spot.may_hold(spot.trumps, s) for s in them):
        words = "one of them may trump it while the other throws a loser"
        yield Consequence(Loss.TRUMPED_NOW, suit, 2, words)
    elif sure and spot.ruff_risk(better.suit, *them) < 1 and not spot.is_declarers_lead:
        yield Consequence(Loss.TRUMPED_NOW, suit, 1, f"{spot.name(sure[0])} can trump it")
    elif spot.is_declarers_lead and not spot.meets_a_top(card):
        return
    elif mostly(is_trumped(spot, line, card) for line in swing.bad):
        seat = max(them, key=lambda each: sum(line[0].winner is each for line in swing.bad))
        can = "can" if spot.ruff_risk(suit, seat) == 1 else "may be able to"
        yield Consequence(Loss.TRUMPED_NOW, suit, 1, f"{spot.name(seat)} {can} trump it")


def _their_run(spot: Spot, swing: Swing) -> Iterator[Consequence]:
    """The lead is given up, and they take tricks at once that they would not have had."""

    def run(line: Line, suit: Suit) -> int:
        theirs = takewhile(lambda trick: trick.winner.side is not spot.side, line)
        return sum(trick.best.suit is trick.suit is suit for trick in theirs)

    keeps_the_lead = mostly(line[0].winner.side is spot.side for line in swing.good)
    for suit in SUITS if spot.is_declarers_lead and keeps_the_lead and not spot.trumps else ():
        ours = (*spot.suit_of(suit), *spot.suit_opposite(suit))
        is_stopped = sum(len(spot.may_beat(card, *spot.opponents)) == 1 for card in ours) > 1
        if not is_stopped and mostly(run(line, suit) > 1 for line in swing.bad):
            words = f"they can win this trick, and may go on to take their {suit.plural}"
            others = (each for each in SUITS if each is not suit)
            if any(mostly(run(line, each) for line in swing.bad) for each in others):
                words = "they can win this trick, and may go on to take their winners"
            yield Consequence(Loss.THEIR_RUN, suit, swing.saved(suit), words)


def _only_chance(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """The better suit gains by being led from this hand, which does not get to lead it again."""
    suit, opposite = better.suit, spot.suit_opposite(better.suit)
    if not spot.is_declarers_lead or suit is card.suit or spot.is_top(better):
        return
    is_led = [any(t.leader is spot.seat and t.suit is suit for t in line) for line in swing.bad]
    has_a_try = len(opposite) > 1 and opposite[0].rank >= JACK and swing.saved(card.suit) < MOST
    has_a_try = has_a_try and not all(map(spot.is_top, opposite[:-1]))
    keeps_the_lead = mostly(line[0].winner is spot.seat for line in swing.bad)
    keeps_the_lead = keeps_the_lead or has_a_way_in(spot, spot.seat, swing.bad)
    if has_a_try and not keeps_the_lead and 1 - fmean(is_led) >= MOST:
        words = f"you may not get another chance to lead {suit.plural} from {spot.place(spot.seat)}"
        yield Consequence(Loss.OUR_CHANCE, suit, swing.won(suit), words)


def _trumps_spent(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """Declarer leads a trump that was needed for a ruff, or to stop a suit which they lead."""
    if not (spot.is_declarers_lead and card.suit is spot.trumps is not better.suit):
        return
    lengths = len(spot.suit_of(card.suit)), len(spot.suit_opposite(card.suit))
    if (
        lengths[1] > 0
        and (min(lengths) <= 3 or sum(lengths) <= 8)
        and swing.saved(card.suit) < MOST
    ):
        words = spot.varied(
            "two of your trumps go on one trick, when each could win a trick of its own",
            "you have fewer trumps left for trumping losers",
        )
        strength = min(swing.won(card.suit), swing.ruffs(None, *spot.side.seats))
        yield Consequence(Loss.TWO_TRUMPS, card.suit, strength, words)
    for suit in (each for each in SUITS if each is not card.suit):
        if not (spot.suit_of(suit) or spot.suit_opposite(suit)):
            strength = min(swing.saved(suit), swing.ruffs(suit, *spot.side.seats))
            words = f"you may have no trump left to stop their {suit.plural}"
            yield Consequence(Loss.LAST_TRUMP, card.suit, strength, words)


def _can_gain_by_ruffing(spot: Spot, seat: Seat) -> bool:
    """The longer trumps of declarer's side would have won their tricks anyway."""
    hands = spot.view.hands
    if not (spot.is_dummy(seat) or spot.is_dummy(seat.partner)):
        return True
    if seat.partner not in hands or seat not in hands:
        return seat in hands
    return len(in_suit(hands[seat], spot.trumps)) <= len(in_suit(hands[seat.partner], spot.trumps))


def _is_short(spot: Spot, seat: Seat, suit: Suit) -> bool:
    """Whether a hand may soon be out of a suit that its partner can still lead."""
    held = in_suit(spot.view.hands.get(seat, ()), suit)
    return len(held) < min(3, len(spot.may_hold(suit, seat.partner)))


def _is_in_the_way_of_a_ruff(spot: Spot, card: Card, seat: Seat) -> bool:
    """Whether a learner could see how the card loses that seat's ruff."""
    if card.suit is not spot.trumps:
        return spot.is_lead or (
            card not in spot.winners and seat is spot.seat and bool(spot.winners)
        )
    if spot.partner not in spot.view.hands:
        return not card.is_honour
    return len(in_suit(spot.view.hands[seat], card.suit)) <= 3


def _ruffs(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    if not (trumps := spot.trumps):
        return
    suits = [suit for suit in SUITS if suit is not trumps]
    # That spending a trump helps them to ruff may be so, but it would only puzzle.
    may_let_them = card.suit is not trumps or spot.follows
    for seat in (each for each in SEATS if _can_gain_by_ruffing(spot, each)):
        is_ours, who = seat.side is spot.side, spot.name(seat)
        for suit in (each for each in suits if _is_short(spot, seat, each)):
            if is_ours and seat not in spot.view.hands and spot.may_run_out_first(suit):
                continue
            if is_ours and _is_in_the_way_of_a_ruff(spot, card, seat):
                strength = min(swing.ruffs(suit, seat), swing.ruffs(None, seat), swing.won(trumps))
                words = f"{who} may miss a chance to trump a {suit.singular}"
                yield Consequence(Loss.OUR_RUFF, suit, strength, words, seat=seat)
            elif may_let_them and not is_ours:
                more = -max(swing.ruffs(suit, seat), swing.ruffs(None, seat))
                words = f"{who} may get to trump a {suit.singular}"
                yield Consequence(Loss.THEIR_RUFF, suit, min(more, swing.saved(trumps)), words)
    for suit in suits if spot.partner in spot.view.hands and may_let_them else ():
        strength = min(-swing.ruffs(suit, *spot.opponents), swing.saved(trumps)) - 0.01
        yield Consequence(Loss.THEIR_RUFF, suit, strength, f"they may trump a {suit.singular}")


def _our_tricks(spot: Spot, swing: Swing, suit: Suit, worse: Card) -> Iterator[Consequence]:
    if (strength := swing.won(suit)) < MOST:
        return
    yield Consequence(Loss.OUR_TRICK, suit, strength, "")
    for seat in spot.side.seats if suit is not spot.trumps else ():
        if len(in_suit(spot.view.hands.get(seat, spot.left(suit)), suit)) > 2:
            words = f"{spot.whose(seat)} small {suit.plural} may never get to win"
            steady = min(strength, swing.small_wins(suit, seat))
            yield Consequence(Loss.OUR_LENGTH, suit, steady, words, seat=seat)
    ours = sort((*spot.suit_of(suit), *spot.suit_opposite(suit)))
    for card in ours if spot.ruff_risk(suit, *spot.opponents) < 1 else ():
        above = spot.may_beat(card, *spot.opponents)
        if swing.wins(card) >= MOST and (not above or (card.is_honour and len(above) < 3)):
            lost = [line for line in swing.bad if trick_with(line, card).best != card]
            is_promoted = above and card != worse and spot.are_equals(card, worse)
            fate = "" if is_promoted else fate_of(spot, card, lost)
            loss = Loss.OUR_WINNER if fate and not above else Loss.OUR_CARD
            words = fate or f"{spot.owned(card)} may never win a trick"
            # A chance in another suit is still there, for all that a learner can see.
            if above and suit is not worse.suit and spot.is_lead:
                return
            is_one_of_equals = sum(spot.may_beat(c, *spot.opponents) == above for c in ours) > 1
            if fate or (above and not is_one_of_equals):
                yield Consequence(loss, suit, min(strength, swing.wins(card)), words, card)
            return


def _their_tricks(spot: Spot, swing: Swing, suit: Suit) -> Iterator[Consequence]:
    if (strength := swing.saved(suit)) < MOST:
        return
    kind = spot.kind(suit)
    yield Consequence(Loss.THEIR_TRICK, suit, strength, f"they may get an extra {kind} trick")
    theirs = [card for card in spot.may_hold(suit, *spot.opponents) if card.rank >= NINE]
    if spot.is_void:
        # A card that is thrown could have stopped only a lower one.
        stopper = max((each.rank for each in spot.suit_of(suit)), default=ACE)
        theirs = [card for card in theirs if card.rank < stopper]
    if card := max(theirs, key=lambda each: (-swing.wins(each), each.rank), default=None):
        holder = spot.view.holder(card)
        if holder and any(abs(c.rank - card.rank) == 1 for c in spot.may_hold(suit, holder)):
            return  # With its neighbour beside it, it was going to win in any case.
        if not spot.higher_left(card) and spot.partner not in spot.view.hands:
            return  # A defender cannot see why their top card should ever fail to win.
        words = f"they may get an extra trick with the {card.label}"
        yield Consequence(Loss.THEIR_CARD, suit, min(strength, -swing.wins(card)), words, card)
