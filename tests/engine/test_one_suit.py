"""One suit played out alone, and what that shows of a card's loss."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import Card, Suit
from engine.coach.suit_costs import SuitCost, SuitCosts
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.search.bits import mask
from engine.search.one_suit import share_of
from engine.seats import SEATS
from tests.deals import N, S, cards, drill


def spades(text):
    """North's, East's, South's and West's ranks."""
    hands = ([Card.parse(f"S{rank}") for rank in hand.strip("-")] for hand in text.split())
    return dict(zip(SEATS, map(mask, hands), strict=True))


@pytest.mark.parametrize(
    ("lie", "leaders", "share"),
    [
        ("AQ 76 32 K5", (N, S), (2, 0)),
        ("AQ K6 32 75", (N, S), (1, 1)),
        ("AQ 76 32 K5", (N,), (1, 1)),
        ("K2 76 43 AQ", (N, S), (1, 1)),
        ("AKQ2 JT9 543 876", (N, S), (4, 0)),
        ("AKQ2 JT98 543 76", (N, S), (3, 1)),
        ("A QJT9 2 K3", (N, S), (1, 3)),
    ],
)
def test_the_suits_in_every_textbook(lie, leaders, share):
    assert share_of(spades(lie), Suit.SPADES, leaders) == share


@cache
def every_way(hands, played=(), seat=None):
    """North and South's tricks, trying every card for every player."""
    if len(played) == 4:
        return (max(played)[1] % 2 == 0) + every_way(hands)
    seats = [seat] if played else [each for each in (0, 2) if hands[each]]
    results = [
        every_way(tuple(hand - {rank} for hand in hands), (*played, (rank, each)), (each + 1) % 4)
        for each in seats
        for rank in hands[each] or [0]
    ]
    return min(results) if played and seat % 2 else max(results, default=0)


@given(st.lists(st.integers(0, 3), min_size=1, max_size=10))
def test_it_agrees_with_trying_every_card(holders):
    hands = tuple(frozenset(n + 2 for n, h in enumerate(holders) if h == s) for s in range(4))
    layout = {s: mask(Card(Suit.SPADES, n) for n in h) for s, h in zip(SEATS, hands, strict=True)}
    assert share_of(layout, Suit.SPADES, (N, S)).ours == every_way(hands)


@pytest.mark.parametrize(("card", "tricks"), [("SQ", 2), ("SA", 1)])
def test_a_round_may_be_under_way(card, tricks):
    plays = list(zip((S, S.left, N), cards(f"S2 S5 {card}"), strict=True))
    assert share_of(spades("AQ 76 3 K"), Suit.SPADES, (N, S), plays).ours >= tricks
    assert share_of(spades("AQ 76 3 K4"), Suit.SPADES, (N, S), plays).ours == tricks


@pytest.mark.parametrize(
    ("hands", "setting", "pair", "cost"),
    [
        ("32.A.. K9.5.. AQ.3.. 87.6..", {}, "SA H3", SuitCost.WRONG_HAND),
        ("54... Q.2.. A7... .43..", {}, "S7 SA", SuitCost.WRONG_CARD),
        ("32.4.2. Q9.5.A. K4.A.3. AJ.6.K.", {"target": 2}, "D3 HA", SuitCost.NONE),
        (".32.4. ..32.A K3..5. A7...2", {"leader": "E", "played": "CA"}, "S3 D5", SuitCost.GUARD),
    ],
)
def test_a_loss_is_put_down_to_the_suit_only_if_the_suit_alone_shows_it(hands, setting, pair, cost):
    verdict = consult(DRILL_GAME, drill(hands, **setting).chooser_view)
    card, better = cards(pair)
    assert verdict.standing.trials.losing(card, better)
    assert SuitCosts.of(verdict.spot, verdict.standing.trials).cost(card, better) is cost
