from urllib.parse import urlencode

import pytest

from coach_app.activities.lesson import LessonRun
from coach_app.activities.quiz import Quiz
from coach_app.progress.entries import QuizAnswer
from engine.bidding.questions import question
from engine.bidding.sayc import SAYC
from tests.coach_app.pages import Page


def right_call(index):
    return SAYC.opening(question(SAYC, "mixed", 5, index)).call


def test_a_round_ends_with_its_misses_and_a_lesson_for_each_and_a_reload_counts_nothing_twice():
    page = Page(Quiz, "round=5")
    for index in range(10):
        page.send("answer", "7NT" if index in (2, 6) else right_call(index))
        page.send("answer", "Pass")
        assert "Points: spades" in page.message["text"]
        page = Page(Quiz, page.address, page.vault)
        assert page.board["Hand"] == f"{index + 1} of 10"
        page.send("next")
    assert page.scene["story"]["title"] == "You got 8 of 10 right"
    assert [answer.right for answer in page.journal.of_kind(QuizAnswer)].count(True) == 8
    first, _ = page.scene["ask"]["buttons"]
    page.send(first["action"], first["value"])
    lesson = Page(LessonRun, urlencode(page.left_for.address))
    assert (page.left_for.page, lesson.scene["ask"]["kind"]) == ("learn", "bids")


def test_a_wrong_call_is_told_what_it_promises_in_this_system():
    page = Page(Quiz, "system=acol&topic=strong&round=1")
    page.send("answer", "1NT")
    assert page.message["text"].startswith("In Acol, 1NT promises 12 to 14 points; you have ")


def test_the_system_is_picked_once():
    page = Page(Quiz)
    page.send("system", "acol")
    assert "system=acol" in Page(Quiz, "", page.vault).address


def test_the_count_can_be_asked_for_first():
    page = Page(Quiz, "round=5&count=yes")
    assert page.scene["ask"]["kind"] == "number"
    page.send("answer", "39")
    assert f"making {question(SAYC, 'mixed', 5, 0).points}." in page.message["text"]
    assert page.scene["ask"]["kind"] == "bids"


def test_a_hand_can_be_typed_in_without_losing_the_round():
    page = Page(Quiz, "round=5&calls=Pass")
    in_round = page.address
    page.send("own")
    page.send("answer", "AK3.QJ2")
    assert "is not a hand" in page.message["text"]
    page.send("answer", "♠74 ♥KQJ853 ♦962 ♣Q4")
    assert page.message["text"].startswith("Open 2♥")
    page.send("seat", "4")
    assert Page(Quiz, page.address).message["text"].startswith("Pass")
    page.send("own")
    assert page.address == in_round


@pytest.mark.parametrize("address", ["system=precision", "at=5", "at=0", "calls=9S", "ask=AK"])
def test_a_bad_quiz_address_gets_a_message(address):
    assert Page(Quiz, address).scene["stage"] == "lost"


def test_a_shared_round_starts_at_its_first_hand_with_no_answers():
    page = Page(Quiz, "system=acol&topic=weak&round=5&calls=Pass.1C")
    page.send("share")
    [[_, link]] = page.scene["share"]["links"]
    assert link == "quiz?system=acol&topic=weak&round=5"
