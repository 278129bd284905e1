"""That a reason is the real one, and that the coach says less where it cannot know."""

import pytest

from engine.cards import Card
from engine.coach.explainer import Explainer
from engine.coach.facts import Earns
from engine.coach.technique import technique
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.search.trials import cost_of_carrying_on
from tests.deals import S, cards, drill


def judged(hands, **setting):
    view = drill(hands, **setting).chooser_view
    return view, consult(DRILL_GAME, view)


LONG_CLUBS = "9.9..K87 8..KQ.T9 J6.T.T7. AT743..."


@pytest.mark.parametrize(("promised", "is_given"), [("C8 C7", True), ("SJ S6", False)])
def test_a_promised_trick_must_come_about_when_the_deal_is_played_out(promised, is_given):
    _, verdict = judged(LONG_CLUBS, trumps="H", leader="N", target=4)
    hoped = tuple(cards(promised))

    @technique("set-up-a-long-suit")
    def promise(spot):
        yield verdict.choice, spot.says("A trick will come.", Earns(hoped[0].suit, hoped))

    worse = tuple(card for card, grade in verdict.grades.items() if not grade.is_sound)
    explainer = Explainer(verdict.spot, [promise], verdict.standing.trials, worse)
    assert bool(explainer.explain_choice(verdict.choice, None).technique) == is_given


def test_a_next_card_is_not_faulted_for_a_guess_that_open_hands_would_get_right():
    view, verdict = judged("KJ.2.. Q7.A.. 2.43.. A9.K..", target=1)
    costs = [
        cost_of_carrying_on(view, verdict.standing.trials, cards(plan), None)
        for plan in ("S2 SK", "S2 SJ")
    ]
    assert min(costs) == 0


@pytest.mark.parametrize(
    ("hands", "setting", "words"),
    [
        (LONG_CLUBS, {"trumps": "H", "leader": "N", "target": 4}, "trumping in your hand if need"),
        ("KQ6.2.3. T9.A.AK. 8.KQ.54. J74..QJ.", {"trumps": "H", "target": 2}, "a loser can go on"),
        (
            "32..AK. .AK.Q2. AK..43. Q.Q.J5.",
            {"target": 4},
            "winners for all four of the tricks left",
        ),
    ],
)
def test_the_hint_gives_the_purpose(hands, setting, words):
    view, verdict = judged(hands, **setting)
    assert words in DRILL_GAME.hint(view, verdict.idea).text


def test_no_trumps_are_saved_where_there_are_none():
    view, verdict = judged(".7..A ...98 ..QT. ...QJ", played="DQ CJ")
    assert "trump" not in DRILL_GAME.hint(view, verdict.idea).text


def test_a_warning_does_not_say_the_same_thing_twice():
    view, verdict = judged("32... A4... K5... Q6...", leader="E", played="SA", target=1)
    opinion = DRILL_GAME.opinion(view, Card.parse("SK"), verdict, forecast=False)
    assert opinion.text == "The K♠ is wasted under East's A♠. Better was the 5♠."


@pytest.mark.parametrize(
    ("hands", "trumps", "words"),
    [
        (
            "4.J95.AKT7643.32 8532.KQT843.J2.7 AQ976.A72.Q8.AKT KJT.6.95.QJ98654",
            "NT",
            "The danger is hearts",
        ),
        (
            "AK5.875.JT743.A3 J3.A43.Q85.J8752 Q97642.JT9.AK9.K T8.KQ62.62.QT964",
            "S",
            "Spades can give three more unless one defender has more than three of them.",
        ),
    ],
)
def test_the_plan_names_the_real_danger_and_every_split_that_will_do(hands, trumps, words):
    assert words in DRILL_GAME.plan(drill(hands, trumps, "W", 10).view(S)).text
