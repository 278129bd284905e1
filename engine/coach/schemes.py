"""What a lead is working toward, when the gain comes some tricks later."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.cards import SUITS, Card, Suit, in_suit
from engine.coach.evidence import Evidence
from engine.coach.facts import Remark
from engine.coach.findings.races import discards_in_time
from engine.coach.findings.ruffs import is_worth_trumping, once_out
from engine.coach.findings.tracing import card_of, traced, wins_in, wins_more
from engine.coach.in_sight import may_come_good
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly
from engine.search.lines import Line
from engine.seats import Seat
from engine.words import capital

ROUNDS = 3
"""A later round of a side suit must wait for trumps to be drawn."""
LATE = 6
"""With no more tricks left than this, the winners can simply be counted."""

Aim = tuple[str, Sequence[Suit]]
"""Its words, and the suits whose winners work toward it."""


def scheme(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """For declarer: a deed that the better lines get done, and a worse lead's do not."""
    if not spot.is_declarers_lead:
        return Remark()
    swings = [each for rival, each in evidence.swings.items() if rival.suit is not card.suit]
    is_a_start = spot.record.tricks_left > LATE and not spot.carries_on(card.suit)
    # A winner that leaves the lead where it is does nothing toward a deed in another suit.
    is_idle = spot.is_top(card) and any(c.rank < card.rank for c in spot.suit_opposite(card.suit))
    for swing in swings if spot.trumps and is_a_start else ():
        for aim, suits in (*_discards(spot, swing), *_ruffs(spot, swing)):
            if card.suit in suits or not is_idle:
                return Remark(f"The aim is to {aim}.")
    now = _thrown_on_it(spot, card, evidence) or _making_a_void(spot, card, evidence)
    return now or _clearing_the_way(spot, card) or setting_up(spot, card, evidence)


def is_to_a_lone_winner(spot: Spot, card: Card) -> bool:
    """For a small card, from a hand with a winner of its own in the suit."""
    opposite, top = spot.suit_opposite(card.suit), spot.suit_of(card.suit)[0]
    return len(opposite) == 1 and not spot.is_top(card) and all(map(spot.is_top, (top, *opposite)))


def _clearing_the_way(spot: Spot, card: Card) -> Remark:
    if card.suit is spot.trumps or not is_to_a_lone_winner(spot, card):
        return Remark()
    are_few = len(spot.may_hold(card.suit, *spot.opponents)) < 4
    if are_few and spot.ruff_risk(card.suit, *spot.opponents) and not spot.could_draw_trumps:
        return Remark()  # The next would be trumped.
    lone, top = spot.suit_opposite(card.suit)[0], spot.suit_of(card.suit)[0]
    return Remark(f"With the {lone.label} out of the way, {spot.owned(top)} can win another trick.")


def _thrown_on_it(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """A winner on which the hand opposite throws a loser, in most of the lines."""
    if not (spot.is_top(card) and spot.can_trump_opposite(card.suit)):
        return Remark()
    firsts = [line[0] for line in evidence.lines]
    for suit in _side_suits(spot):
        is_saved = any(swing.saved(suit) >= MOST for swing in evidence.swings.values())
        here, there = spot.suit_of(suit), spot.suit_opposite(suit)
        is_a_loser = len(there) > sum(map(spot.is_top, (*here, *there)))
        if is_saved and is_a_loser and mostly(t.cards[2].suit is suit for t in firsts):
            who = capital(spot.name(spot.partner))
            return Remark(f"{who} can throw a losing {suit.singular} on the {card.label}.")
    return Remark()


def _making_a_void(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """A winner that takes the last card opposite, which then trumps a loser in the suit."""
    is_trumped = mostly(_trumps_in(line, spot.partner, card.suit) for line in evidence.lines)
    # The lines draw trumps first whenever that costs nothing, and so may not show it.
    is_in_sight = 0 < len(spot.suit_opposite(spot.trumps)) < len(spot.suit_of(spot.trumps))
    if not (spot.is_top(card) and (is_trumped or (is_in_sight and spot.could_draw_trumps))):
        return Remark()
    return once_out(spot, spot.partner, card.suit, "a small one")


def setting_up(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """Where the extra trick is in the suit led, once a round of it has been lost or trumped."""
    suit = card.suit

    def find(good: Line, bad: Line) -> Iterator[bool]:
        wins = wins_in(good, suit, spot.side)
        rounds = sum(trick.suit is suit for trick in good[: max(wins, default=-1) + 1])
        if rounds > len(wins) and wins_more(good, bad, suit, spot.side):
            yield not spot.is_top(good[wins[-1]].best)

    swings = (each for rival, each in evidence.swings.items() if rival.suit is not suit)
    if suit is spot.trumps or not any(is_so for s in swings for is_so, _ in traced(s, find)):
        return Remark()
    return _toward_a_trick(suit)


def only_a_way_across(spot: Spot, card: Card) -> Remark:
    """For a ruff with the long trumps, which must not sound like a trick gained."""
    is_ruffed = spot.can_trump_opposite(card.suit) and not spot.is_top(card)
    if not (is_ruffed and spot.has_long_trumps_opposite and spot.record.tricks_left > LATE):
        return Remark()
    ours = (*spot.suit_of(spot.trumps), *spot.suit_opposite(spot.trumps))
    if not spot.trumps or len(ours) <= len(spot.may_hold(spot.trumps, *spot.opponents)):
        return Remark()  # Trumps that are outnumbered may win in no other way.
    text = "Using the longer trumps seldom gains a trick, but it gets the lead to"
    return Remark(f"{text} {spot.place(spot.partner)}.")


def _toward_a_trick(suit: Suit) -> Remark:
    return Remark(f"This works toward an extra {suit.singular} trick.")


def at_work(spot: Spot, card: Card, evidence: Evidence) -> Remark:
    """Declarer gives up a trick in a side suit, and in most lines a card of it then comes good."""
    suit = card.suit
    if not spot.is_declarers_lead or suit is spot.trumps or spot.meets_a_top(card):
        return Remark()

    def comes_good(line: Line) -> bool:
        return any(not spot.is_top(line[place].best) for place in wins_in(line, suit, spot.side))

    # With nothing left to gain, the defenders in a line may throw their guards away.
    length = max(len(spot.suit_of(suit)), len(spot.suit_opposite(suit)))
    theirs = len(spot.may_hold(suit, *spot.opponents))
    is_long = length > (theirs if spot.record.tricks_left < LATE else (theirs + 1) // 2)
    has_a_try = is_long or not all(map(spot.is_top, may_come_good(spot, card)))
    if (
        spot.can_trump_opposite(suit)
        or not has_a_try
        or not mostly(map(comes_good, evidence.lines))
    ):
        return Remark()
    return _toward_a_trick(suit)


def _side_suits(spot: Spot) -> list[Suit]:
    return [suit for suit in SUITS if suit is not spot.trumps]


def _discards(spot: Spot, swing: Swing) -> Iterator[Aim]:
    """Only one that comes at once, and without trumps being drawn, is what this lead is for."""

    def is_soon(line: Line, seat: Seat, suit: Suit, on: Suit) -> bool:
        tricks = takewhile(lambda t: t.leader.side is spot.side and t.suit is not spot.trumps, line)
        rounds = [trick for trick in tricks if trick.suit is on][:ROUNDS]
        return any(card_of(trick, seat).suit is suit for trick in rounds)

    for (seat, suit, on), _ in discards_in_time(spot, swing):
        if mostly(is_soon(line, seat, suit, on) for line in swing.good):
            where = spot.place(seat)
            yield f"throw a losing {suit.singular} from {where} on a {on.singular} winner", (on,)


def _trumps_in(line: Line, seat: Seat, suit: Suit) -> bool:
    """On its partner's lead."""
    return any(
        trick.winner is seat and trick.leader is seat.partner
        for trick in line
        if trick.suit is suit is not trick.best.suit
    )


def _ruffs(spot: Spot, swing: Swing) -> Iterator[Aim]:
    assert spot.trumps
    if min(swing.won(spot.trumps), swing.ruffs(None, *spot.side.seats)) < MOST:
        return
    ruffed = {
        seat: suit
        for seat in spot.side.seats
        for suit in _side_suits(spot)
        if is_worth_trumping(spot, seat, suit)
        if mostly(_trumps_in(line, seat, suit) for line in swing.good)
    }
    trumps = {seat: len(in_suit(spot.view.hands[seat], spot.trumps)) for seat in spot.side.seats}
    if len(ruffed) == 2 and len(spot.may_hold(spot.trumps, *spot.opponents)) > 2:
        each = (f"{suit.plural} in {spot.place(seat)}" for seat, suit in ruffed.items())
        yield f"make your trumps one at a time, trumping {' and '.join(each)}", SUITS
    for seat, suit in ruffed.items():
        if seat is spot.partner and spot.can_trump_opposite(suit):
            continue  # That is this very trick, or could be.
        if trumps[seat] <= trumps[seat.partner] and swing.ruffs(suit, seat) >= MOST:
            yield f"trump a {suit.singular} in {spot.place(seat)}", (suit, spot.trumps)
