"""Tricks that go to whichever side gets its work done first."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.cards import SUITS, Card, Suit, in_suit
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.tracing import card_of, is_played, traced, wins_in, wins_more
from engine.coach.in_sight import above_it, is_past_winning, is_under_strength, our_suit
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.search.lines import Line
from engine.seats import Seat, Side


class Discard(NamedTuple):
    seat: Seat
    suit: Suit
    on: Suit
    """The suit of the winner that it is thrown on."""


def races(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    if spot.partner not in spot.view.hands:
        yield from _their_discard(spot, swing, better, card)
    elif spot.trumps:
        yield from _our_discard(spot, swing, card)
        yield from _trumps_run_out(spot, swing, better, card)
    else:
        yield from _their_suit_first(spot, swing, better, card)


def _follows(line: Line, seat: Seat, suit: Suit) -> int:
    return sum(trick.suit is suit is card_of(trick, seat).suit for trick in line)


def _winners_thrown_on(quick: Line, slow: Line, seat: Seat, suit: Suit) -> Iterator[Card]:
    """Partner's winners on which a seat throws a card that loses a trick in the slow line.

    They must be still unplayed when it does, or it is not for want of time that it loses.
    """
    if suit is quick[0].trumps or not wins_more(slow, quick, suit, seat.side.other):
        return
    till_lost = slow[: wins_in(slow, suit, seat.side.other)[-1] + 1]
    if card_of(till_lost[-1], seat).suit is not suit:
        return
    spared = _follows(till_lost, seat, suit) - _follows(quick, seat, suit)
    thrown = (t for t in quick if card_of(t, seat).suit is suit is not t.suit)
    # The loser is gone even if the winner is trumped.
    tops = (max(in_suit(trick.cards, trick.suit), key=lambda c: c.rank) for trick in thrown)
    ours = [c for c in tops if any(card_of(t, seat.partner) == c for t in quick)]
    for winner in ours[: max(0, spared)]:
        if winner.suit is not quick[0].trumps and not is_played(winner, till_lost):
            yield winner


def discards_in_time(spot: Spot, swing: Swing) -> list[tuple[Discard, float]]:
    """Declarer's, which save a trick in the better lines and come too late in the worse."""

    def runs_out_first(seat: Seat, suit: Suit, on: Suit) -> bool:
        """The hand that does so is the one that can stop the suit, by trumping."""
        own, other = (spot.view.hands[each] for each in (seat, seat.partner))
        spare = max(1, sum(map(spot.is_top, in_suit(other, on))) - len(in_suit(own, on)))
        is_shorter = len(in_suit(own, suit)) - spare < len(in_suit(other, suit))
        return is_shorter or not in_suit(other, spot.trumps)

    def find(good: Line, bad: Line) -> Iterator[Discard]:
        for seat, suit in product(spot.side.seats, SUITS):
            for on in (winner.suit for winner in _winners_thrown_on(good, bad, seat, suit)):
                if runs_out_first(seat, suit, on):
                    yield Discard(seat, suit, on)

    found = traced(swing, find)
    return sorted(found, key=lambda each: len(in_suit(spot.view.hands[each[0].seat], each[0].suit)))


def _our_discard(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    for (seat, suit, on), share in () if spot.is_void else discards_in_time(spot, swing):
        is_given_away = suit is not card.suit and swing.saved(card.suit) >= MOST
        is_given_away |= suit is card.suit and spot.is_lead and is_under_strength(spot, card)
        is_still_there = mostly(line[0].winner is seat.partner for line in swing.bad)
        is_a_ruff = -swing.ruffs(None, *spot.opponents) > share
        if is_given_away or is_still_there or is_a_ruff or (on is card.suit and spot.is_lead):
            continue
        kind, winner = suit.singular, f"a {on.singular} winner"
        words = f"they may take a {kind} trick before {spot.does(seat, 'have')} thrown a {kind} on "
        if suit is card.suit and swing.loses_the_lead:
            words = f"it gives them a {kind} trick which need not be lost, as {spot.name(seat)} "
            words += f"may get to throw a {kind} on "
        yield Consequence(Loss.OUR_DISCARD, suit, share, words + winner, seat=seat, through=on)


def _their_discard(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    suit = better.suit
    can_trump = spot.trumps and spot.may_hold(spot.trumps, *spot.opponents)
    if not (spot.is_lead and can_trump) or suit is card.suit or is_past_winning(spot, suit):
        return
    assert spot.trumps
    if spot.is_top(card) and any(
        swing.can_trump(s, card.suit, spot.trumps) for s in spot.opponents
    ):
        return

    def find(good: Line, bad: Line) -> Iterator[Seat]:
        short = (s for s in spot.opponents if len(in_suit(spot.view.hands.get(s, ()), suit)) < 4)
        return (seat for seat in short if any(_winners_thrown_on(bad, good, seat, suit)))

    for seat, share in traced(swing, find):
        words = f"{spot.name(seat)} may get to throw a {suit.singular} away, before your side has "
        words += f"taken its {suit.singular} trick"
        yield Consequence(Loss.THEIR_DISCARD, suit, share, words, seat=seat)


def _trumps_run_out(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """A suit that they lead is trumped in the better line, and wins in the worse."""
    is_a_trump = spot.is_lead and card.suit is spot.trumps is not better.suit
    longest = max(len(spot.suit_of(card.suit)), len(spot.suit_opposite(card.suit)))
    if not is_a_trump or swing.saved(card.suit) >= MOST or longest > 4:
        return
    if spot.suit_opposite(card.suit) and not spot.may_hold(card.suit, *spot.opponents):
        return  # It is plainer that two trumps go on one trick.

    def ruffs(line: Line, leaders: Side) -> list[Suit]:
        ours = (t for t in line if t.winner.side is spot.side and t.leader.side is leaders)
        return [trick.suit for trick in ours if trick.best.suit is not trick.suit]

    def who_runs_out(suit: Suit) -> str:
        """With trumps to spare in the other hand, it is the one that is short of their suit."""
        lengths = {s: len(in_suit(spot.view.hands[s], card.suit)) for s in spot.side.seats}
        short = min(lengths, key=lengths.__getitem__)
        if lengths[short] == 1 and longest > 2:
            return f"{spot.does(short, 'have')} no trump left to put on a {suit.singular}"
        return f"you may run out of trumps to stop their {suit.plural}"

    def find(good: Line, bad: Line) -> Iterator[Suit]:
        lost = [suit for suit in SUITS if wins_more(bad, good, suit, spot.side.other)]
        if set(lost) & set(ruffs(good, spot.side)):
            return  # It is a ruff by choice that is missed.
        for suit in lost:
            last = wins_in(bad, suit, spot.side.other)[-1]
            hands = ([card_of(t, seat).suit for t in bad[last:]] for seat in spot.side.seats)
            is_bare = any(suit not in hand and card.suit not in hand for hand in hands)
            is_long = len(spot.may_hold(suit, *spot.opponents)) > 1
            if is_bare and is_long and suit in ruffs(good, spot.side.other):
                yield suit

    for suit, share in traced(swing, find):
        yield Consequence(Loss.LAST_TRUMP, card.suit, share, who_runs_out(suit))


def _their_suit_first(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """At no trumps, declarer plays on a suit that only the defenders gain by."""
    suit, us, them = card.suit, spot.side, spot.side.other
    held = our_suit(spot, card)
    is_theirs = len(spot.may_hold(suit, *spot.opponents)) >= len(held)
    if not (spot.is_lead and is_theirs) or suit is better.suit:
        return

    above = above_it(spot, held[0])
    is_stopped = 0 < len(above) < sum(above_it(spot, each) == above for each in held)

    def find(good: Line, bad: Line) -> Iterator[tuple[Loss, Suit]]:
        if not wins_more(bad, good, suit, them) or wins_more(good, bad, suit, us):
            return
        for ours in (each for each in SUITS if wins_more(good, bad, each, us)):
            before = good[: wins_in(good, ours, us)[-1]]
            lost = [trick for trick in before if trick.winner.side is them]
            if any(trick.suit is ours and trick.leader.side is us for trick in lost):
                # To lose this very trick is not to have their suit set up.
                if wins_more(bad[1:], good, suit, them):
                    yield Loss.THEIR_SUIT_FIRST, ours
            elif not lost and bad[0].winner.side is them and not is_stopped:
                yield Loss.THEIR_SUIT_TAKEN, ours

    found = sorted(traced(swing, find), key=lambda each: each[0][1] is not better.suit)
    for (loss, ours), share in found[:1]:
        helps = "helps them to set up" if held[0].is_honour else "may let them take"
        helps = helps if loss is Loss.THEIR_SUIT_FIRST else "may let them take"
        done = "set up" if loss is Loss.THEIR_SUIT_FIRST else "taken"
        tops = sum(map(spot.is_top, (*spot.suit_of(ours), *spot.suit_opposite(ours))))
        what = "winners" if loss is Loss.THEIR_SUIT_TAKEN and tops < 2 else ours.plural
        words = f"it {helps} their {suit.plural}, before you have {done} your {what}"
        yield Consequence(loss, suit, share, words, through=ours)
