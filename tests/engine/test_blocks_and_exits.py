"""Suits that get blocked, tricks lost on purpose, and the sources that a plan picks."""

import pytest

from engine.cards import Card
from engine.coach.faults import faults_of_a_play
from engine.coach.suit_costs import SuitCost
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.declarer_play.player import repertoire
from engine.seats import Seat
from tests.deals import cards, drill
from tests.engine.asking import asked, comment


def test_the_long_hands_top_card_is_said_to_block_the_suit():
    text = comment("DA", "..A9865. JT8..JT. 97..K2.3 Q.QJ9.7.", leader="N", target=5)
    assert "leaves your K♦ in the way of dummy's long diamonds" in text


def test_a_middle_card_is_played_to_leave_the_lead_opposite():
    hands = ".QT9.KT4.Q8 52.AJ54..95 986.K6.A98. .8732.765.T"
    view, verdict = asked(hands, trumps="D", leader="E", played="C5 D8 CT C8 DA D5", target=6)
    assert verdict.idea.technique == "unblock"
    assert "in the way of your 9♦" in DRILL_GAME.comment(view, Card.parse("D4"), verdict).text


def test_a_trick_lost_to_make_them_lead_is_named_so():
    _, verdict = asked("2..43. A..K5. 3..AQ. ..762.", target=2)
    assert verdict.choice == Card.parse("S3")
    assert verdict.idea.technique == "throw-in"
    assert "a diamond trick which you could not win by leading yourself" in verdict.idea.reason.text


def test_a_trick_lost_to_set_up_a_suit_is_no_throw_in():
    _, verdict = asked("32..2. A4..3. KQ..A. 65..4.", target=2)
    assert verdict.choice.suit is Card.parse("SK").suit
    assert verdict.idea.technique != "throw-in"


@pytest.mark.parametrize(
    ("hands", "trumps", "target", "said", "unsaid"),
    [
        (
            "87.KJ7.K74.KQT72 .8653.986.J86543 AKQ942.T94.QJ2.9 JT653.AQ2.AT53.A",
            "NT",
            9,
            "Spades can give three more if the missing ones split 3 and 2",
            "short",
        ),
        (
            "J62.A93.A862.K72 Q5.J62.QT94.9853 97.KQT54.K73.AJT AKT843.87.J5.Q64",
            "H",
            10,
            "Leading toward the J♣",
            "split 3 and 3",
        ),
    ],
)
def test_the_plan_picks_the_likelier_source(hands, trumps, target, said, unsaid):
    text = DRILL_GAME.plan(drill(hands, trumps, "W", target).view(Seat.SOUTH)).text
    assert said in text
    assert unsaid not in text


def test_a_small_card_is_not_said_to_be_needed_by_an_honour_that_its_equal_backs():
    spot = repertoire(drill("3..KQ65. 4..AT94. 2.4.3.AK .532.87.", played="CA H2").chooser_view)[0]
    faults = faults_of_a_play(spot, *cards("D5 S3"), SuitCost.WINNER)
    texts = [fault.text for fault in faults]
    assert texts
    assert not any("needed if the K♦" in text for text in texts)


@pytest.mark.parametrize(
    ("hands", "setting", "said"),
    [
        (
            ".A8.J.J7 ...KT853 .7.Q98.2 J65..K.Q",
            {"trumps": "H", "target": 3},
            "you can trump the next one",
        ),
        (
            "J76..7642. KT.J85.K8. A43.Q.J9.Q 8.6.T.9873",
            {"trumps": "S", "leader": "N", "target": 4},
            "trump",
        ),
    ],
)
def test_a_lead_is_not_said_to_make_them_lead_or_to_cross_when_it_has_another_use(
    hands, setting, said
):
    text = asked(hands, **setting)[1].idea.reason.text
    assert said in text
    assert "make them lead" not in text
    assert "to reach" not in text


def test_a_ruff_in_the_long_hand_is_said_to_shorten_its_trumps():
    hands = ".A875.T.97432 9.J.87654.KT6 KT.KQ6432..AJ Q.T9.KQJ2.Q85"
    text = comment("DT", hands, trumps="S", leader="N", target=7)
    assert "leaves fewer trumps there" in text
