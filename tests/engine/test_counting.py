import pytest

from engine.cards import PACK, Card, Suit, in_suit, parse_hand, without
from engine.coach.claim import certain_line
from engine.coach.insight import Insight
from engine.games.declarer_play.counting import Holding
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.declarer_play.outlook import defenders_plan
from tests.deals import E, S, drill


def spades(here, there):
    here, there = (parse_hand(f"{ranks}...", None) for ranks in (here, there))
    return Holding(Suit.SPADES, here, there, without(in_suit(PACK, Suit.SPADES), *here, *there))


@pytest.mark.parametrize(
    ("here", "there", "winners", "is_blocked"),
    [
        ("A73", "K62", 2, False),
        ("KQJ", "543", 0, False),
        ("AQ", "KJ", 2, False),
        ("AQ5", "432", 1, False),
        ("K3", "AQJ4", 4, False),
        ("AK", "Q52", 3, True),
        ("A", "KQJ", 3, True),
        ("K", "AQJ", 3, False),
        ("AKQJ2", "43", 4, False),
        ("AKQ876", "5432", 6, False),
        ("AKQ32", "9876", 3, False),
        ("AKQJ2", "T987", 5, False),
    ],
)
def test_sure_winners(here, there, winners, is_blocked):
    holding = spades(here, there)
    assert (holding.sure_winners, holding.is_blocked) == (winners, is_blocked)


def test_the_count_warns_of_a_blockage_and_of_trumps():
    view = drill("Q52.2.. J98.A.. AK..32. T7..AK.", trumps="H").view(S)
    text = DRILL_GAME.stocktaking(view).text
    assert "three in spades" in text
    assert "Spades are blocked" in text
    assert "may trump a winner" in text


@pytest.mark.parametrize(
    ("here", "there", "stoppers"),
    [("A73", "K62", 2), ("Q73", "52", 1), ("J732", "54", 1), ("Q7", "52", 0), ("JT9", "2", 0)],
)
def test_a_guarded_honour_counts_as_a_stopper(here, there, stoppers):
    assert spades(here, there).stoppers == stoppers


@pytest.mark.parametrize(
    ("here", "there", "may_split"),
    [("AKQ2", "543", True), ("AK32", "654", False), ("AKQJ", "543", False)],
)
def test_a_split_is_tried_only_where_it_gains_with_no_trick_lost(here, there, may_split):
    assert spades(here, there).may_split == may_split


@pytest.mark.parametrize(("north", "is_a_hope"), [("..32.2", True), ("2...32", False)])
def test_a_defender_does_not_hope_for_an_ace_that_dummy_will_trump(north, is_a_hope):
    view = drill(f"{north} ..A4.4 AK3... ..65.5", "S", "E", 3).view(E)
    assert ("A♦" in defenders_plan(Insight(view)).text) == is_a_hope


def test_the_rest_are_certain_when_a_ruff_sets_up_the_last_card():
    view = drill("2..32. ..K.54 A.32.. .K..76", "S").chooser_view
    assert certain_line(view)[:2] == (Card.parse("H3"), Card.parse("S2"))
