"""Once a card's place is known, the words use it, and no longer hope or guess."""

from dataclasses import replace

import pytest

from engine.cards import Card
from engine.coach.facts import Intends, Remark
from engine.coach.grading import Grade
from engine.coach.hints import HintsHeard
from engine.coach.insight import Insight
from engine.coach.narration import if_it_looks_odd
from engine.coach.technique import Idea
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from tests.deals import S, cards, drill
from tests.engine.test_misreadings import DEFENDING, reasons, spot_at


@pytest.mark.parametrize(
    ("hands", "played", "is_a_finesse"),
    [
        ("KJ2.2.. .7654.. A76.3.. Q543...", "SA S3 S2 H4", True),
        ("KJ2.2.. Q543... A76.3.. .7654..", "SA H4 S2 S3", False),
    ],
)
def test_a_lead_is_no_finesse_when_the_missing_card_lies_behind(hands, played, is_a_finesse):
    assert ("for a finesse" in reasons("S6", hands, played=played)) is is_a_finesse


def test_a_planned_finesse_is_dropped_when_the_second_hand_shows_out():
    deal, heard = drill("AQ.2.. KJ.A.. 63.4.. .975..", target=2), HintsHeard()
    low, shows_out, queen, ace = cards("S3 H5 SQ SA")
    heard.add(deal.moves, Idea(low, "finesse", Remark("", ((0, Intends((queen,))),))))
    verdict = consult(DRILL_GAME, deal.play(low).play(shows_out).chooser_view)
    idea = heard.next_idea(replace(verdict, grades={ace: Grade.BEST, queen: Grade.FINE}))
    assert idea.move == ace
    assert "East must have the K♠. So the Q♠ would lose." in idea.reason.text


@pytest.mark.parametrize(
    ("card", "hands", "played", "is_a_hold_up"),
    [
        (
            "SA",
            "432.2.. 9.543.. A65.6.. KQJT...",
            "SK S2 S9 S5 SQ S3 H3 S6 SJ S4 H4",
            True,
        ),
        (
            "CJ",
            "A95.AT9.65.QJ653 QT84.432.T97.AT4 632.KQ7.AQ84.K87 KJ7.J865.KJ32.92",
            "C9 C3 C4 C8 C2 C5 CA CK CT C7 S7",
            False,
        ),
    ],
)
def test_only_their_suit_is_said_to_have_been_held_up(card, hands, played, is_a_hold_up):
    said = reasons(card, hands, leader="W", played=played)
    assert said and ("hold back again" in said) is is_a_hold_up


@pytest.mark.parametrize(
    ("west", "played", "said"),
    [
        (".547..", "SA H4 S2", "was East's lowest spade"),
        ("65.7..", "SA S5 S2", "may have no smaller one"),
    ],
)
def test_a_card_is_only_guessed_to_be_forced_while_a_lower_one_is_possible(west, played, said):
    deal = drill(f"32.3.. KJ.6.. A4.2.. {west}", played=played)
    assert said in if_it_looks_odd(Insight(deal.view(S)), Card.parse("SJ")).text


def test_a_winner_under_partners_unseen_ace_says_where_the_ace_is():
    setting = DEFENDING | {"leader": "S", "played": "SQ S3 S4 H2"}
    spot, _ = spot_at("A54... .432.. KQ.5.. 732...", **setting)
    said = spot.at_the_top(Card.parse("SK")).text
    assert "partner must have the A♠. They have no spade above the K♠." in said


@pytest.mark.parametrize(("dummy", "is_said"), [("T9", False), ("T2", True)])
def test_dummy_is_said_to_overtake_only_when_it_had_a_lower_card(dummy, is_said):
    deal = drill(f"53... 84... .32.. {dummy}...", declarer="E", leader="N", played="S3 S8 H2")
    text = if_it_looks_odd(Insight(deal.view(S)), Card.parse("ST")).text
    assert ("not needed to win" in text) is is_said


def test_nothing_is_deduced_about_the_last_card():
    deal = drill("A... ...9 ...K ...T", declarer="E", leader="S", played="CK CT")
    assert "So " not in DRILL_GAME.narrate(deal.view(S), Card.parse("SA")).text
