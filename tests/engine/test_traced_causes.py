"""A cause is told only if it can be followed to the lost trick, and sets its card apart."""

import pytest

from engine.cards import Card
from engine.coach.findings.kinds import Loss
from engine.coach.findings.races import races
from engine.coach.findings.squeezes import squeezes
from engine.coach.findings.tracing import traced
from engine.coach.in_sight import Rank
from engine.coach.lead_faults import faults_in_the_suit
from engine.coach.swing import Swing
from engine.games.declarer_play.player import repertoire
from engine.seats import Side
from tests.deals import cards, drill
from tests.engine.asking import comment


def side_by_side(hands, good, bad, **setting):
    lines = (drill(hands, played=each, **setting).record.finished for each in (good, bad))
    spot = repertoire(drill(hands, **setting).chooser_view)[0]
    return spot, Swing(Side.NS, [tuple(lines)], [])


@pytest.mark.parametrize(
    ("hands", "setting", "card", "cause"),
    [
        (
            ".A5.4.4 .87.KQ. AK..3.A ..A2.K3",
            {"trumps": "S", "leader": "N"},
            "D4",
            "need not be lost, as you may get to throw a diamond on a heart winner",
        ),
        (
            ".J952..QJ9 .T8.A987.K KJ.KQ..T64 .A64.T64.5",
            {"trumps": "S", "target": 5},
            "SK",
            "run out of trumps to stop their diamonds",
        ),
        (
            "..KQT8.K JT..9.T4 Q...A876 ...QJ532",
            {},
            "CA",
            "uses up a way to get to dummy, which is needed for the diamonds",
        ),
        (
            "A4..T9.K KQT.J.K. J6.85..A 87..A5.J",
            {"target": 3},
            "SJ",
            "helps them to set up their spades, before you have set up your hearts",
        ),
        (
            "K8.T5.. ..K4.KT T..AQ.Q 97..T9.",
            {"trumps": "H", "leader": "W", "played": "S7"},
            "SK",
            "spends two winners on one trick, as your 10♠ has to be played too",
        ),
        (
            ".J.K9. .T63.. 5.K9.. Q.A5..",
            {"trumps": "H", "leader": "E", "played": "H3", "target": 1, "declarer": "E"},
            "HK",
            "can be captured by dummy's A♥",
        ),
        (
            "AT..97. J9.T..Q K.862.. .J7..87",
            {"trumps": "S", "played": "SK H7", "target": 3},
            "ST",
            "leaves the lead in your hand, when it is needed in dummy",
        ),
    ],
)
def test_the_cause_is_the_one_that_the_play_shows(hands, setting, card, cause):
    assert cause in comment(card, hands, **setting)


def test_a_defender_is_told_of_the_discard_that_comes_first():
    setting = {"trumps": "C", "declarer": "E"}
    hands = "43.2.. 2.3..A A.4.2. 5.AK.."
    good = "SA S5 S3 S2 H4 HK H2 H3 HA S4 CA D2"
    bad = "H4 HK H2 H3 HA S3 S2 D2 S5 S4 CA SA"
    spot, swing = side_by_side(hands, good, bad, **setting)
    [found] = races(spot, swing, *cards("SA H4"))
    assert found.loss is Loss.THEIR_DISCARD
    assert found.words.startswith("East may get to throw a spade away")


SQUEEZE = "2.32.Q. .JT.K.2 A.A4..A .5.32.3"


@pytest.mark.parametrize(
    ("good", "is_a_squeeze"),
    [
        ("CA C3 S2 C2 SA D2 H2 HT HA H5 H3 HJ H4 D3 DQ DK", True),
        ("CA C3 S2 C2 SA D2 H2 DK HA H5 H3 HT H4 D3 DQ HJ", False),
    ],
)
def test_a_squeeze_needs_a_guard_to_be_thrown(good, is_a_squeeze):
    bad = "HA H5 H2 HT CA C3 S2 C2 SA D2 H3 DK H4 D3 DQ HJ"
    spot, swing = side_by_side(SQUEEZE, good, bad)
    assert any(squeezes(spot, swing, Card.parse("HA"))) is is_a_squeeze


def test_links_seen_in_different_lines_make_no_cause():
    pairs = [((), ())] * 5
    seen = iter([["thrown"], ["thrown"], ["lost", "lost"], ["lost"], ["lost"]])
    assert traced(Swing(Side.NS, pairs, []), lambda good, bad: next(seen)) == [("lost", 0.6)]


@pytest.mark.parametrize("is_too_high", [True, False])
def test_an_honour_is_not_called_wasted_if_a_low_card_is_as_bad(is_too_high):
    spot = repertoire(drill("32.A.. A5.3.. K4.2.. Q6.4..").chooser_view)[0]
    faults = faults_in_the_suit(spot, *cards("SK H2"), Rank(may_be_too_high=is_too_high))
    assert any("wasted" in fault.text for fault in faults) is is_too_high
