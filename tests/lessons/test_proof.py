"""Each thing that `check` proves can fail, and the runner that it shares with the learner."""

import pytest

from engine.cards import Card
from lessons.attempt import Attempt
from lessons.proof import problems_in
from tests.deals import E, W, cards
from tests.lessons.samples import FINESSE, SAFETY, lesson_of, step_of

UNLUCKY = FINESSE | {"unlucky": {"E": "K9...", "W": "J8..."}, "opponents": "S8"}
FORKED = FINESSE | {
    "layouts": [{"E": "98...", "W": "KJ..."}],
    "opponents": "SK",
    "line": ["S3", {"if": "SK", "then": "SA", "else": "SQ"}],
    "mistakes": [{"after": "S3", "play": "SQ", "reply": "Too low."}],
}
NIL = {
    **{key: FINESSE[key] for key in ("title", "text", "praise", "otherwise")},
    "kind": "play-spades",
    "hands": {"N": "..93.", "E": "..52.", "S": "..Q4.", "W": "..87."},
    "bids": {"N": "nil", "E": 1, "S": 1, "W": 1},
    "leader": "W",
    "played": "D8 D9 D2",
    "goal": "cover",
    "line": "DQ",
    "mistakes": [{"play": "D4", "reply": "Cover."}],
}
ASKING = {"title": "Ask", "text": "Look.", "question": "Which?"}
WHOLE = {
    "N": "862.K53.AQ4.7432",
    "E": "JT75.86.T75.J965",
    "S": "AK43.A72.863.AKQ",
    "W": "Q9.QJT94.KJ92.T8",
}


def played(step, mine):
    attempt = Attempt.at(step_of(step)).with_the_others()
    for card in cards(mine):
        attempt = attempt.play(card).with_the_others()
    return attempt


@pytest.mark.parametrize("step", [FINESSE, SAFETY, UNLUCKY, FORKED, NIL])
def test_a_sound_step_is_proved(step):
    assert problems_in(lesson_of(step)) == []


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        (FINESSE | {"hands": FINESSE["hands"] | {"E": "A9..."}}, "A♠ is in two hands"),
        (FINESSE | {"hands": FINESSE["hands"] | {"E": "J..."}}, "same number of cards"),
        (FINESSE | {"played": "S3 SJ"}, "West cannot play the J♠"),
        (FINESSE | {"line": "SQ"}, "the line cannot go on with the Q♠"),
        (FINESSE | {"line": "S3 SA"}, "the line's A♠ loses the goal"),
        (FINESSE | {"layouts": [{"E": "K9...", "W": "J8..."}]}, "on layout 1, no play reaches"),
        (FINESSE | {"layouts": [{"N": "A9...", "E": "QJ..."}]}, "only move hidden cards"),
        (SAFETY | {"line": "S2 SQ"}, "on layout 1, the line's Q♠ loses the goal"),
        (FORKED | {"line": "S3 SQ"}, "the line's Q♠ loses the goal"),
        (FINESSE | {"mistakes": []}, "mistakes"),
        (FINESSE | {"mistakes": [{"play": "S6", "reply": "x"}]}, "leaves the goal within reach"),
        (FINESSE | {"mistakes": [{"play": "SA", "reply": "x"}]}, "the A♠ cannot be played"),
        (
            FINESSE
            | {"mistakes": [*FINESSE["mistakes"], {"after": "S6", "play": "SA", "reply": "y"}]},
            "earlier mistake's reply",
        ),
        (FINESSE | {"unlucky": {"E": "98...", "W": "KJ..."}}, "not lost on the unlucky layout"),
        (NIL | {"line": "D4"}, "the line's 4♦ loses the goal"),
        (NIL | {"goal": "break"}, "nobody has made the bid"),
        (
            FINESSE
            | {
                "hands": {"N": "..AQ.", "E": "..T8.", "S": "..4.2", "W": "..KJ."},
                "line": "D4",
                "mistakes": [{"after": "D4", "play": "DA", "reply": "x"}],
            },
            "which the coach calls a mistake",
        ),
        (
            {key: value for key, value in FINESSE.items() if key != "goal"}
            | {
                "hands": WHOLE,
                "contract": "NT game",
                "layouts": [{"E": "JT75.86.K75.J965", "W": "Q9.QJT94.JT92.T8"}],
            },
            "changes what the learner is told",
        ),
        (
            ASKING
            | {"kind": "number", "count": "points", "hands": {"S": "A..."}, "mistakes": {4: "x"}},
            "listed as a mistake, but is a right answer",
        ),
        (
            ASKING | {"kind": "bid", "hands": {"S": "KJ6.AQ3.QT84.KJ5"}, "mistakes": {"1D": "x"}},
            "in Acol: '1D' is listed as a mistake",
        ),
        (
            ASKING
            | {
                "kind": "pick",
                "pick": "lead",
                "cards": "S2",
                "praise": "x",
                "hands": {"S": "KQJ.Q9742.63.A85"},
            },
            "not among the cards",
        ),
        (
            ASKING
            | {
                "kind": "pick",
                "pick": "lead",
                "cards": "CA",
                "praise": "x",
                "hands": {"S": "KQJ.Q9742.63.A85"},
            },
            "as a textbook lead",
        ),
    ],
)
def test_a_broken_step_is_not(step, problem):
    assert problem in " ".join(problems_in(lesson_of(step)))


def test_luck_never_rescues_a_wrong_line():
    king = Card.parse("SK")
    assert king in Attempt.at(step_of(SAFETY), {}).deal.hand(W)
    finessed = played(SAFETY, "S2 SQ")
    assert finessed.has_slipped and king in finessed.deal.hand(E)
    assert next(finessed.punishment()) == king


def test_another_line_that_is_as_good_is_accepted():
    assert played(SAFETY, "HA H3 S2 SA").outcome.text == "Yes."


def test_a_mistake_is_known_after_a_card_like_the_one_listed():
    assert played(FINESSE, "S6 SA").outcome.text == "Too high."


def test_the_right_play_is_praised_as_it_loses_and_the_wrong_one_is_not_rescued():
    unlucky = played(UNLUCKY, "S3 SQ")
    assert unlucky.outcome.is_right and unlucky.record.finished[0].winner is E
    assert played(UNLUCKY, "S3 SA").outcome.text == "Too high."


@pytest.mark.parametrize(
    ("figure", "text"),
    [
        ("points S", "20"),
        ("points EW", "11"),
        ("sure winners", "eight"),
        ("extra NT game", "one"),
        ("to beat H game", "four"),
        ("to beat D part-score", "seven"),
        ("losers hearts", "one"),
        ("missing clubs", "six"),
        ("odds W DK", "about half the time"),
        ("split 3-2", "68%"),
        ("split 2-2", "41%"),
        ("drop SQ", "19%"),
        ("score H game 10", "420"),
        ("bid", "2NT"),
        ("spades score 6 8", "62"),
    ],
)
def test_figures_are_worked_out(figure, text):
    hands = {seat: WHOLE[seat] for seat in "NS"}
    assert (
        step_of({"kind": "read", "title": "x", "text": f"<<{figure}>>", "hands": hands}).text
        == text
    )


def test_odds_allow_for_the_announced_points():
    step = {
        "kind": "read",
        "title": "x",
        "text": "<<odds W DK>>",
        "hands": {s: WHOLE[s] for s in "NS"},
    }
    assert step_of(step | {"announced": {"N": 9, "E": 2, "S": 20, "W": 9}}).text == "always"


def test_a_hand_that_has_played_is_still_hidden_for_the_odds():
    hands = {seat: WHOLE[seat] for seat in "NS"}
    step = {"kind": "read", "title": "x", "text": "<<odds E DK>>", "hands": hands}
    for played in ("D3 D9", "D3 D9 DA D5"):
        assert step_of(step | {"played": played}).text == "about half the time"
    assert "failed to follow suit" in lesson_of(step | {"played": "D3 H4"}).problem
