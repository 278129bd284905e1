"""What the other side does with the lead, when a worse card gives it to them."""

from collections.abc import Iterator
from itertools import takewhile
from operator import gt

from engine.cards import NINE, SUITS, Card, Suit, in_suit
from engine.coach.findings.kinds import Consequence, Loss
from engine.coach.findings.stranding import ways_in
from engine.coach.spot import Spot
from engine.coach.swing import MOST, Swing, mostly, trick_with
from engine.search.lines import Line
from engine.tricks import Trick


def with_the_lead(
    spot: Spot, swing: Swing, better: Card, card: Card, target: int | None
) -> Iterator[Consequence]:
    yield from _deciding_trick(spot, swing, better, target) if target else ()
    yield from _never_taken(spot, swing, better)
    for suit in SUITS if spot.partner in spot.view.hands and not spot.is_void else ():
        yield from _their_run(spot, swing, better, card, suit) if suit is not spot.trumps else ()
    yield from _lead_lost(spot, swing, better)
    yield from _not_taken(spot, swing, better, card)


def _winning(swing: Swing, can: str) -> str:
    return "they may trump this trick" if swing.is_trumped_at_once else f"they {can} win this trick"


def _their_run(
    spot: Spot, swing: Swing, better: Card, card: Card, suit: Suit
) -> Iterator[Consequence]:
    """They take tricks in a suit at once, which declarer need not have lost."""
    runs = [_run_of(spot, line, suit) for line in swing.bad]
    ever = [sum(t.best.suit is suit and t.winner in spot.opponents for t in x) for x in swing.good]
    if not mostly(map(gt, runs, ever)):
        return
    is_several, strength = mostly(run > 1 for run in runs), swing.saved(suit)
    is_missed = spot.is_top(better) and swing.wins(better) >= MOST
    is_thrown = bool(spot.trumps) and mostly(_throws_a_loser(spot, x, suit) for x in swing.good)
    what = f"their {suit.plural}" if is_several else f"a {suit.singular}"
    if suit is card.suit and not is_several:
        # A winner that is simply never taken is the plainer loss.
        is_in_sight = spot.is_top(better) or not spot.can_trump_opposite(better.suit)
        if not mostly(ever) and (is_thrown or (is_in_sight and not is_missed)):
            words = f"that may give them {what} trick which need not be lost"
            yield Consequence(Loss.THIS_TRICK, suit, strength, words)
    elif suit is not card.suit and _is_stopped(spot, suit):
        return  # The lines have only chosen to let them run it.
    elif suit is not card.suit or not mostly(ever):
        others = (each for each in SUITS if each is not suit)
        has_more = any(
            mostly(_run_of(spot, x, each) > (each is card.suit) for x in swing.bad)
            for each in others
        )
        if is_several or has_more:
            what = "their winners" if has_more else what
            words = f"{_winning(swing, 'can')}, and may go on to take {what}"
            yield Consequence(Loss.THEIR_RUN, suit, strength, words)


def _is_stopped(spot: Spot, suit: Suit) -> bool:
    """By a top card, or by a hand that can trump it."""
    return any(
        any(map(spot.is_top, held)) if (held := in_suit(hand, suit)) else in_suit(hand, spot.trumps)
        for hand in spot.view.hands.values()
    )


def _run_of(spot: Spot, line: Line, suit: Suit) -> int:
    """Their tricks in a suit, before our side is on lead again."""
    theirs = takewhile(lambda trick: trick.winner.side is not spot.side, line)
    return sum(trick.best.suit is trick.suit is suit for trick in theirs)


def _throws_a_loser(spot: Spot, line: Line, suit: Suit) -> bool:
    """On a card that is a winner already, before the lead is lost."""
    ours = takewhile(lambda trick: trick.winner.side is spot.side, line)
    thrown = (trick for trick in ours if trick.suit is not suit is trick.cards[2].suit)
    return any(spot.is_top(trick.best) and trick.suit is not spot.trumps for trick in thrown)


def _deciding_trick(spot: Spot, swing: Swing, better: Card, target: int) -> Iterator[Consequence]:
    """They need just one more trick, and only the worse lead gives it to them at once."""
    is_the_last = spot.record.won(spot.side) + spot.record.tricks_left == target
    is_kept = spot.meets_a_top(better) and spot.ruff_risk(better.suit, *spot.opponents) < 0.3
    is_kept = is_kept and (spot.is_top(better) or better.rank < NINE)
    is_lost = mostly(line[0].winner.side is not spot.side for line in swing.bad)
    trumps = spot.left(spot.trumps) if spot.trumps else ()
    is_coming = trumps and sum(spot.chance(trumps[0], seat) for seat in spot.opponents) == 1
    if spot.is_lead and is_the_last and is_kept and is_lost and not is_coming:
        words = f"{_winning(swing, 'may')}, and one more is all that they need"
        yield Consequence(Loss.DECIDING_TRICK, better.suit, 2, words)


def _lead_lost(spot: Spot, swing: Swing, better: Card) -> Iterator[Consequence]:
    """In whatever suits, they take more tricks at once than they would have had in all."""

    def is_theirs(trick: Trick) -> bool:
        return trick.winner.side is not spot.side

    runs = [len(list(takewhile(is_theirs, line))) for line in swing.bad]
    ever = (sum(map(is_theirs, line)) for line in swing.good)
    is_kept = mostly(not is_theirs(line[0]) for line in swing.good)
    if spot.is_declarers_lead and is_kept and mostly(map(gt, runs, ever)):
        words = f"{_winning(swing, 'may')}, which need not be lost"
        if mostly(run > 1 for run in runs):
            words = f"{_winning(swing, 'can')}, and may go on to take more"
        yield Consequence(Loss.LEAD_LOST, better.suit, MOST, words)


def _never_taken(spot: Spot, swing: Swing, better: Card) -> Iterator[Consequence]:
    """The better lead is a winner, and after the worse one it is thrown away."""
    if not (spot.is_lead and spot.is_top(better)) or better.suit is spot.trumps:
        return
    if not mostly(line[0].best == better for line in swing.good) or _is_doomed(spot, better):
        return
    is_thrown = mostly(trick_with(line, better).suit is not better.suit for line in swing.bad)
    is_lost = mostly(line[0].winner is not spot.seat for line in swing.bad)
    if is_thrown and is_lost and not ways_in(spot, spot.seat, swing.bad[0][0]):
        words = f"you may have no other chance to take {spot.owned(better)}"
        yield Consequence(Loss.OUR_WINNER, better.suit, swing.wins(better), words, better)


def _is_doomed(spot: Spot, card: Card) -> bool:
    return spot.ruff_risk(card.suit, *spot.opponents) > 0.8


def _not_taken(spot: Spot, swing: Swing, better: Card, card: Card) -> Iterator[Consequence]:
    """Against trumps, a defender gives up the lead with a trick to take in the better suit."""
    suit = better.suit
    is_defending = spot.is_lead and spot.trumps and not spot.is_declarers_lead
    if not is_defending or suit in (card.suit, spot.trumps):
        return
    if len(spot.suit_of(suit)) == 1 and swing.ruffs(suit, spot.seat) > 0:
        return
    is_taken = mostly(x[0].winner.side is spot.side and x[0].best.suit is suit for x in swing.good)
    is_given_up = mostly(line[0].winner.side is not spot.side for line in swing.bad)
    is_likely = spot.chance(spot.left(suit)[0], spot.partner) >= 0.5
    if is_taken and is_given_up and is_likely:
        words = f"they may get the lead before your side has taken its {suit.singular} trick"
        yield Consequence(Loss.NOT_TAKEN, suit, swing.won(suit), words)
