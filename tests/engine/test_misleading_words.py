"""Sentences that are true to the letter, and would still give a beginner the wrong idea."""

import pytest

from engine.cards import Card, Suit
from engine.coach.findings.stranding import Stranded, words_for
from engine.coach.hints import HintsHeard
from engine.coach.in_sight import ruffs_idly
from engine.coach.insight import Insight
from engine.coach.nudges import NUDGES, worded
from engine.games.catalogue import PLAYABLE
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.declarer_play.player import repertoire
from engine.games.expert import consult
from engine.moves import parse_moves
from engine.seats import Seat
from engine.shuffle import numbered_deal
from tests.deals import cards, drill
from tests.engine.asking import comment


def nudge(technique, hands, **setting):
    return worded(Insight(drill(hands, **setting).chooser_view), technique, NUDGES[technique])


@pytest.mark.parametrize(
    ("east", "ending"),
    [(".K.43.", ". The A♥ and K♥ are higher."), (".K2.4.", ", only the A♥ and K♥ are higher.")],
)
def test_only_is_said_of_higher_cards_when_they_have_a_lower_one_too(east, ending):
    view = drill(f"...432 {east} .5..65 .A.65.").chooser_view
    assert DRILL_GAME.narrate(view, Card.parse("H5")).text.endswith(ending)


def test_declarer_is_not_made_to_doubt_the_count_of_trumps():
    text = nudge("draw-trumps", "32..2. 5..43. AK..5. 6..76.", trumps="S")
    assert text.startswith("They still have two trumps.")


def test_a_hand_that_must_overtake_is_told_so():
    text = nudge(
        "win-cheaply", "..4.2 32... ..A8. K8...", trumps="D", leader="W", played="SK D4 S2"
    )
    assert text.startswith("Any of your cards will go above dummy's 4♦.")


@pytest.mark.parametrize(("dummy", "is_idle"), [("QJ.4..", True), ("Q5.4..", False)])
def test_a_ruff_with_a_trump_that_wins_anyway_is_no_loss(dummy, is_idle):
    deal = drill(f"..863. {dummy} .T9.T. 6.A..4", trumps="S", declarer="W")
    spot = repertoire(deal.chooser_view)[0]
    assert ruffs_idly(spot, Seat.EAST) is is_idle


def test_a_lead_for_dummy_to_trump_is_not_called_a_winner():
    view = drill(".JT..6 T..K9. .A.Q6. .8..85", trumps="H").chooser_view
    verdict = consult(DRILL_GAME, view)
    assert verdict.idea.technique == "ruff"
    assert "for dummy to trump" in DRILL_GAME.comment(view, verdict.choice, verdict).text


def test_a_winner_that_takes_this_very_trick_is_not_called_out_of_reach():
    spot = repertoire(drill("8...A8 T9...Q ...KT7 Q...96", leader="N").chooser_view)[0]
    found = Stranded(seat=Seat.SOUTH, suit=Suit.CLUBS, is_ready=True, strength=1)
    assert words_for(spot, found, Card.parse("C8")).endswith("the rest of the clubs")
    assert words_for(spot, found, Card.parse("S8")).endswith("the K♣")


def test_the_one_card_that_would_win_is_not_named_twice():
    text = comment("HT", "32.4.. 54.5.. .QT2.. 6.J6..", leader="N", played="H4 H5")
    assert "may let West win with the J♥" in text and "mostly when" not in text


def test_a_discard_for_the_same_reason_is_told_in_fewer_words():
    deal = drill("..8765. 5432... ...A432 AKQ...K", leader="W", declarer="W", played="SA D5 S2")
    heard, texts = HintsHeard(), []
    for rest in ("SK D6 S3", ""):
        idea = heard.next_idea(consult(DRILL_GAME, deal.chooser_view))
        heard.add(deal.moves, idea)
        texts.append(idea.reason.text)
        deal = deal.play(idea.move).play_all(cards(rest))
    assert texts[1] == "Go on keeping the A♣." != texts[0]


def test_higher_cards_are_called_theirs_when_the_side_has_one_too():
    view = drill("..Q.2 ..J.3 ..8.4 ..9.5").chooser_view
    assert DRILL_GAME.narrate(view, Card.parse("D8")).text.endswith("Their J♦ and 9♦ are higher.")


def test_a_card_that_is_likely_to_lose_is_not_said_to_need_no_help():
    text = nudge("spare-partners-winner", "K2... A5... 86... Q3...", played="S8 S3")
    assert text == "Would a high card of yours do any more than your 8♠?"


def test_a_card_is_not_called_partners_while_declarer_may_have_it():
    game = PLAYABLE["minibridge"]
    moves = "NT_part-score.S4.S8.SA.S2.H8.H4.H2.HK.D4.D3.DJ.D6.SJ.S3.S9.C2.HA.H3.C3.H7.D5.DT.DK.D9"
    moves += ".D7.C4.DA.D2.S7.S5.ST.C6.C5.C8.CJ.CQ"
    deal = numbered_deal(game.rules, 20054).play_all(parse_moves(moves, game.rules.parse_move))
    verdict, ace = consult(game, deal.chooser_view), Card.parse("CA")
    assert not verdict.grade(ace).is_sound
    assert "partner's K♣" not in verdict.risk(ace).text
