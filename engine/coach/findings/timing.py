"""Tricks that are lost because something is done too late, or from the wrong hand."""

from collections.abc import Iterator
from itertools import takewhile
from operator import gt
from statistics import median_low

from engine.cards import SUITS, Card, Suit, without
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.stranding import stranded, ways_in, words_for
from engine.coach.spot import Spot
from engine.coach.suit_costs import SuitCosts
from engine.coach.swing import MOST, Swing, mostly
from engine.search.lines import Line
from engine.tricks import Trick
from engine.words import spelled


def _run_of(spot: Spot, line: Line, suit: Suit) -> int:
    """Their tricks in a suit, before our side is on lead again."""
    theirs = takewhile(lambda trick: trick.winner.side is not spot.side, line)
    return sum(trick.best.suit is trick.suit is suit for trick in theirs)


def _their_run(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """Declarer gives up the lead, and they take tricks at once that they would not have had."""
    for suit in SUITS if spot.partner in spot.view.hands and not spot.is_void else ():
        runs = [_run_of(spot, line, suit) for line in swing.bad]
        ever = [
            sum(t.best.suit is suit and t.winner in spot.opponents for t in x) for x in swing.good
        ]
        if suit is spot.trumps or not mostly(map(gt, runs, ever)):
            continue
        is_several = mostly(run > 1 for run in runs)
        is_thrown = spot.trumps and mostly(_throws_a_loser(spot, x, suit) for x in swing.good)
        # A winner that is simply never taken is the plainer loss.
        is_missed = spot.is_top(better) and swing.wins(better) >= MOST and not is_thrown
        is_thrown = is_thrown and not (spot.is_top(better) and swing.wins(better) >= MOST)
        if suit is card.suit and not (is_several and is_thrown) and mostly(ever):
            continue  # Most of those tricks were theirs in any case.
        if suit is card.suit and not is_several:
            if is_missed:
                continue
            words = f"they may win a {suit.singular} trick that need not be lost"
            yield Consequence(Loss.THIS_TRICK, suit, swing.saved(suit), words)
            continue
        # With a top card of ours in the suit, the lines have only chosen to let them run it.
        ours = without((*spot.suit_of(suit), *spot.suit_opposite(suit)), card)
        if suit is not card.suit and any(map(spot.is_top, ours)):
            continue
        what = f"their {suit.plural}" if is_several else f"a {suit.singular}"
        words = f"they can win this trick, and may go on to take {what}"
        if is_thrown:
            losers = "your losers" if is_several else "your loser"
            words = f"they get the lead, and may take {what} before you have thrown {losers} away"
        yield Consequence(Loss.THEIR_RUN, suit, swing.saved(suit), words)


def _lead_lost(spot: Spot, swing: Swing, better: Card) -> Iterator[Consequence]:
    """In whatever suits, they take more tricks at once than they would have had in all."""

    def is_theirs(trick: Trick) -> bool:
        return trick.winner.side is not spot.side

    runs = [len(list(takewhile(is_theirs, line))) for line in swing.bad]
    ever = (sum(map(is_theirs, line)) for line in swing.good)
    if spot.is_declarers_lead and mostly(map(gt, runs, ever)):
        words = "they may win this trick, which need not be lost"
        if (count := median_low(runs)) > 1:
            words = f"they can get the lead, and may take {spelled(count)} tricks straight away"
        yield Consequence(Loss.LEAD_LOST, better.suit, MOST, words)


def _throws_a_loser(spot: Spot, line: Line, suit: Suit) -> bool:
    """On a card that is a winner already, before the lead is lost."""
    ours = takewhile(lambda trick: trick.winner.side is spot.side, line)
    thrown = (trick for trick in ours if trick.suit is not suit is trick.cards[2].suit)
    return any(spot.is_top(trick.best) and trick.suit is not spot.trumps for trick in thrown)


def _not_taken(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """A defender gives up the lead, with a trick there to be taken in the better suit."""
    suit = better.suit
    if not spot.is_lead or spot.is_declarers_lead or suit in (card.suit, spot.trumps):
        return
    is_taken = mostly(x[0].winner.side is spot.side and x[0].best.suit is suit for x in swing.good)
    is_given_up = mostly(line[0].winner.side is not spot.side for line in swing.bad)
    is_likely = spot.chance(spot.left(suit)[0], spot.partner) >= 0.5
    if is_taken and is_given_up and is_likely:
        words = f"they may get the lead before your side has taken its {suit.singular} trick"
        yield Consequence(Loss.NOT_TAKEN, suit, swing.won(suit), words)


def _loser_kept(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """Declarer's better discard is a card that they would otherwise win a trick from."""
    suit = better.suit
    is_declarers = spot.trumps and spot.partner in spot.view.hands and spot.is_a_discard(better)
    if (
        is_declarers
        and suit is not card.suit
        and spot.is_a_loser(better)
        and not spot.can_trump_opposite(suit)
    ):
        who, has = spot.name(spot.seat), spot.verb(spot.seat, "have")
        words = f"{who} still {has} a {suit.singular} to lose"
        yield Consequence(Loss.LOSER_KEPT, suit, swing.saved(suit), words)


def _cut_off(spot: Spot, swing: Swing, card: Card) -> Iterator[Consequence]:
    for found in stranded(spot, swing, card):
        loss = Loss.WAY_SPENT if found.is_way_spent else Loss.CUT_OFF
        yield Consequence(loss, found.suit, found.strength, words_for(spot, found), seat=found.seat)


def _only_chance(
    spot: Spot, swing: Swing, better: Card, card: Card, suits: SuitCosts
) -> Iterator[Consequence]:
    """The better suit gains by being led from this hand, and the lead here is wasted."""
    suit, here = better.suit, spot.place(spot.seat)
    if not spot.is_declarers_lead or suit is card.suit or swing.won(suit) < MOST:
        return

    def leads(line: Line) -> int:
        return sum(trick.leader is spot.seat and trick.suit is suit for trick in line)

    is_fewer = mostly(map(gt, map(leads, swing.good), map(leads, swing.bad)))
    is_scarce = mostly(
        ways_in(spot, spot.seat, x[0]) + (x[0].winner is spot.seat) < 2 for x in swing.bad
    )
    if is_fewer and is_scarce and suits.is_best_led_from_here(better, card):
        words = f"you may run out of chances to lead {suit.plural} from {here}"
        yield Consequence(Loss.OUR_CHANCE, suit, swing.won(suit), words)


def of_timing(
    spot: Spot, swing: Swing, better: Card, card: Card, suits: SuitCosts | None
) -> Iterator[Consequence]:
    yield from _their_run(spot, swing, better, card)
    yield from _lead_lost(spot, swing, better)
    yield from _not_taken(spot, swing, better, card)
    yield from _loser_kept(spot, swing, better, card)
    yield from _cut_off(spot, swing, card)
    yield from _only_chance(spot, swing, better, card, suits) if suits else ()
