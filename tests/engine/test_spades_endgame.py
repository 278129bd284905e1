"""Perfect play in the last tricks of Spades."""

from itertools import product
from random import Random

import pytest

from engine.games.spades.endgame import solve_each
from engine.games.spades.rules import SPADES, tricks_of
from engine.games.spades.search import TAKEN, public
from engine.open_hands import layout_of
from engine.record import Phase
from engine.search.bits import BIT
from engine.seats import SEATS, Side
from engine.shuffle import numbered_deal
from tests.deals import at_random, states
from tests.engine.test_spades import ending


def by_trying_everything(deal, worths):
    if deal.record.phase is Phase.OVER:
        return worths[tuple(tricks_of(deal.record)[seat] for seat in SEATS)]
    best = max if deal.record.turn.side is Side.NS else min
    return best(by_trying_everything(deal.play(c), worths) for c in deal.chooser_view.legal_moves)


def check(deal, random):
    """Any worth at all for each ending, so that no one aim can hide a fault."""
    record, cards = deal.record, deal.chooser_view.legal_moves
    endings = (won for won in product(range(14), repeat=4) if sum(won) == record.size)
    worths = {won: random.random() for won in endings}
    job = {"table": public(record), "worths": worths, "moves": [BIT[card] for card in cards]}
    [found] = solve_each(job | {"layouts": [[layout_of(deal)[seat] for seat in SEATS]]})
    for card, line in zip(cards, found, strict=True):
        won, taken = line[:4], [TAKEN[place] for place in line[4:]]
        assert worths[tuple(won)] == by_trying_everything(deal.play(card), worths)
        to_come = [sum(trick.winner is seat for trick in taken) for seat in SEATS]
        assert to_come == [won[seat_at] - tricks_of(record)[s] for seat_at, s in enumerate(SEATS)]


@pytest.mark.parametrize("number", range(12))
def test_the_search_agrees_with_trying_every_legal_card(number):
    random = Random(number)
    *deals, _ = states(numbered_deal(SPADES, number), at_random(number))
    check(deals[-12 - number % 4], random)


@pytest.mark.parametrize("seed", range(5))
def test_it_leads_no_spade_before_they_are_broken(seed):
    check(ending("A.3.2. K.A4.. Q2.5.. 3..A4.", "1 1 1 1", broken=False), Random(seed))
