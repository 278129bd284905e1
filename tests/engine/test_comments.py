"""What the coach says of a card once it is played: a concrete loss, short praise, no repeats."""

import pytest

from engine.cards import Card
from engine.coach.nudges import NUDGES
from engine.coach.praise import FOR_A_LEAD, FOR_A_PLAY
from engine.games.catalogue import GAMES
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from tests.deals import S, dealt, drill, states
from tests.truth import false_facts


def comment(card, hands, **setting):
    deal = drill(hands, **setting)
    view, card = deal.chooser_view, Card.parse(card)
    remark = DRILL_GAME.comment(view, card, consult(DRILL_GAME, view))
    assert not false_facts(remark, deal, deal.play(card))
    return remark.text


def test_a_loss_is_put_down_to_the_lie_of_the_cards_that_brings_it():
    text = comment("SA", "AQ.2.. 87.A.. 32.3.. K9.K..", played="S2 S9", target=2)
    assert "That can cost a trick, mostly when West has the K♠." in text


@pytest.mark.parametrize(
    ("card", "hands", "setting", "words"),
    [
        ("S7", "54... Q.2.. A7... .43..", {}, "It lets them win with the Q♠."),
        ("SK", "2.A2.. Q9.5.. K3.3.. AJ.6..", {}, "before you have taken your winners"),
        ("SA", "32.A.. K9.5.. AQ.3.. 87.6..", {}, "better led from dummy, toward the Q♠."),
        ("S3", "A3... Q.2.. 2.3.. .54..", {"played": "S2 H4"}, "lets East win with the Q♠."),
        ("S3", ".32.4. ..32.A K3..5. A7...2", {"leader": "E", "played": "CA"}, "to guard the K♠"),
    ],
)
def test_a_bad_card_is_told_what_it_gives_away(card, hands, setting, words):
    assert words in comment(card, hands, target=1, **setting)


def test_a_right_card_is_praised_and_the_hint_is_not_said_again():
    view = drill("AQ.2.. 87.A.. 32.3.. K9.K..", played="S2 S9", target=2).chooser_view
    verdict = consult(DRILL_GAME, view)
    text = DRILL_GAME.comment(view, verdict.choice, verdict).text
    assert text == "Dummy plays the Q♠. Good: a finesse."
    assert {*FOR_A_LEAD, *FOR_A_PLAY, "points-and-fit"} == set(NUDGES)


@pytest.mark.parametrize("name", ["minibridge", "whist"])
def test_a_general_remark_is_made_once_in_a_deal(name):
    game, heard = GAMES[name], 0
    for number in range(1, 6):
        *history, end = states(dealt(name, number), lambda view: game.rule_player(view).move)
        said = [game.narrate(d.view(S), m).text for d, m in zip(history, end.moves, strict=True)]
        for words in (
            "high card to waste",
            "not needed to win",
            "must play a",
            "West has no spades",
        ):
            heard += (times := sum(words in text for text in said))
            assert times <= 1, (number, words)
    assert heard > 5


def test_a_nudge_is_not_put_the_same_way_twice_running():
    deal = drill("32.2.. 76.A.. AK.3.. 98.K..", target=2)
    idea = DRILL_GAME.rule_player(deal.chooser_view)
    later = deal.play_all(map(Card.parse, ["SA", "S8", "S2", "S6"]))
    assert len({DRILL_GAME.nudge(each.chooser_view, idea) for each in (deal, later)}) == 2
