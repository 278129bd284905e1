"""That a reason is the real one, and that the coach says less where it cannot know."""

import pytest

from engine.cards import Card
from engine.coach.explainer import Explainer
from engine.coach.facts import Earns, Remark
from engine.coach.grading import aiming_at
from engine.coach.technique import Idea, technique
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.search.trials import worths_after
from engine.seats import Seat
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
    worths = worths_after(view, verdict.standing.trials, cards("S2"), aiming_at(None), None)
    assert worths.keys() == set(cards("SK SJ")) and max(worths.values()) < 1


@pytest.mark.parametrize(
    ("hands", "setting", "words"),
    [
        (LONG_CLUBS, {"trumps": "H", "leader": "N", "target": 4}, "trumping in your hand if need"),
        ("KQ6.2.3. T9.A.AK. 8.KQ.54. J74..QJ.", {"trumps": "H", "target": 2}, "a loser can go on"),
        (
            "32..AK. .AK.Q2. AK..43. Q.Q.J5.",
            {"target": 4},
            "can win all four of the tricks left",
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
            "should give three more. That is sure, as long as neither defender has more than three",
        ),
    ],
)
def test_the_plan_names_the_real_danger_and_every_split_that_will_do(hands, trumps, words):
    assert words in DRILL_GAME.plan(drill(hands, trumps, "W", 10).view(S)).text


def test_a_winner_with_no_purpose_claims_none_and_says_what_comes_next():
    _, verdict = judged("32.4.2. Q9.5.A. K4.A.3. AJ.6.K.", target=2)
    assert verdict.idea.technique == "cash-winners"
    assert verdict.idea.reason.text.startswith("The A♥ is a winner. Then lead a diamond.")


def test_a_card_is_not_hoped_to_fall_when_the_gain_is_the_same_if_it_does_not():
    _, verdict = judged(".7..T6 .Q9.Q. .AT8.. ..KJ3.", trumps="C", target=3)
    assert verdict.idea.technique == "cash-winners"


SPADE_GAME = "AQ852.J7.653.K94 KT3.KQ5.T94.T752 J97.AT94.AKQ72.A 64.8632.J8.QJ863"


@pytest.mark.parametrize(
    ("played", "card", "words"),
    [
        ("S9 S4 SA S3 S2 ST SJ S6", "CA", "Leave their last trump: the K♠ is the highest"),
        ("CA C3 C4 C2 S9 S4 SA S3 C9 C5 S7 C6", "SJ", "Now that you have trumped a club, turn to"),
    ],
)
def test_a_hint_that_changes_course_says_so(played, card, words):
    view = drill(SPADE_GAME, "S", "W", 10, played=f"H2 H7 HQ HA {played}").chooser_view
    assert words in DRILL_GAME.hint(view, Idea(Card.parse(card), None, Remark("Why."))).text


@pytest.mark.parametrize(
    ("hands", "trumps", "target", "promise"),
    [
        # No way into dummy, and a suit that is the danger too.
        ("T8.762.83.AKJT95 K9.K43.AQ976.Q82 QJ65.AQT98.KJ52. A7432.J5.T4.7643", "H", 7, "Clubs"),
        ("T.AJ85.9762.K654 Q7.KQT743.Q543.3 K8653.92.AK8.A97 AJ942.6.JT.QJT82", "NT", 7, "Spades"),
    ],
)
def test_the_plan_promises_no_suit_that_cannot_be_enjoyed(hands, trumps, target, promise):
    text = DRILL_GAME.plan(drill(hands, trumps, "W", target).view(S)).text
    assert "can give" in text and f"{promise} can give" not in text


def test_the_plan_warns_when_the_defenders_may_be_quicker():
    hands = "KJ82.KQ73.QJ3.T8 Q964.9.A8742.642 75.AJ.K95.AQJ753 AT3.T86542.T6.K9"
    plans = [DRILL_GAME.plan(drill(hands, "NT", "W", n).view(S)).text for n in (7, 9)]
    assert ["beat you before" in text for text in plans] == [False, True]


def test_the_plan_names_only_the_cards_that_must_be_driven_out():
    hands = "8763.AT4.KQJ.J85 A.K97652.6542.94 KQJ9542.J.T7.AK3 T.Q83.A983.QT762"
    text = DRILL_GAME.plan(drill(hands, "S", "W", 10).view(S)).text
    assert "six more, once the A♠ is gone" in text and "beat you before" not in text


def test_a_defender_with_no_cards_left_can_still_be_given_a_plan():
    view = drill("2... 3... 4... 5...", played="S4 S5").view(Seat.WEST)
    assert DRILL_GAME.plan(view).text.startswith("Your side needs")
