from unittest.mock import Mock

import pytest

from coach_app.activities.course_map import CourseMap
from coach_app.activities.lesson import LessonRun
from coach_app.activities.practice import Practice
from coach_app.hosting import LESSONS
from engine.coach import hindsight
from lessons.course import course
from lessons.practice import deals_for
from lessons.steps.pick import Pick
from lessons.steps.play import PlayStep
from lessons.steps.step import Question
from tests.coach_app.pages import Page
from tests.lessons.samples import FINESSE, SAFETY, lesson_text


@pytest.fixture
def own(tmp_path, monkeypatch):
    """Opens a teacher's lesson made of these steps."""
    monkeypatch.setenv(LESSONS, str(tmp_path))

    def open_lesson(*steps):
        (tmp_path / "tiny.yaml").write_text(lesson_text(*steps), "utf-8")
        return Page(LessonRun, "lesson=tiny")

    return open_lesson


def answer(page, step):
    if isinstance(step, Pick):
        for card in step.solution.split("."):
            page.send("move", card)
        page.send("answer")
    elif isinstance(step, Question):
        page.send("answer", step.solution)
    while isinstance(step, PlayStep) and page.scene["phase"] != "over":
        page.send("hint")
        page.send("hint")
        page.send("move", page.scene["hinted"])


@pytest.mark.parametrize("name", ["tricks", "choosing-trumps", "auction", "spades-nil"])
def test_a_lesson_can_be_finished_by_its_hints_and_reloaded_at_every_step(name):
    page = Page(LessonRun, f"lesson={name}")
    for step in course().find(name).steps_for("sayc"):
        answer(page, step.ready_for("sayc"))
        page = Page(LessonRun, page.address, page.vault)
        assert not isinstance(step, PlayStep | Question) or page.message["tone"] == "right"
        onward = page.scene["ways"][-1]
        assert onward["look"] == "primary"
        page.send(onward["action"], onward["value"])
    assert page.left_for.address["lesson"] == course().after(name).id
    tiles = [t for unit in Page(CourseMap, "", page.vault).scene["listings"] for t in unit["tiles"]]
    states = {tile["address"].split("=")[1]: tile["state"] for tile in tiles if tile["state"]}
    assert states == {name: "done", course().after(name).id: "next"}


def test_a_wrong_answer_gets_its_own_reply_and_another_try(own):
    step = {"kind": "number", "title": "x", "text": "y", "question": "?", "count": "points"}
    page = own(step | {"hands": {"S": ".AQT.."}, "mistakes": {7: "Not the 10."}})
    for typed, words in [("7", "Not the 10."), ("9", "too many"), ("six", "figures")]:
        page.send("answer", typed)
        assert words in page.message["text"] and page.scene["ask"]["is_open"]
    page.send("answer", " 6 ")
    assert not page.scene["ask"]["is_open"] and page.journal.lessons_done == ["tiny"]


def test_a_slip_shows_the_hands_and_why_and_can_be_taken_back(own):
    page = own(FINESSE)
    assert page.place("W")["cards"] is None
    for card in ("S3", "SA"):
        page.send("move", card)
    assert (page.message["text"], page.message["about"]) == ("Too high.", "SA")
    assert [card["card"] for card in page.place("W")["cards"]] == ["SK"]
    page.send("line")
    assert page.scene["trick"]["winner"] == "W"
    page.send("undo")
    assert page.offered() == ["SA", "SQ"] and page.place("W")["cards"] is None
    page.send("again")
    assert page.offered() == ["S6", "S3"]


def test_an_unlisted_slip_is_explained_and_told_when_the_cards_have_moved(own):
    page = own(SAFETY)
    for card in ("S2", "SQ"):
        page.send("move", card)
    assert "Q♠" in page.message["text"] and "\nNo.\n" in page.message["text"]
    page = own(FINESSE | {"layouts": [{"E": "98...", "W": "KJ..."}], "opponents": "S8 SJ"})
    for ending in ("how they can punish it.", "The hidden cards lay differently this time."):
        for card in ("S3", "SA"):
            page.send("move", card)
        assert page.message["text"].endswith(ending)
        page.send("again")


def test_a_solver_that_gives_no_answer_costs_the_learner_nothing(own, monkeypatch):
    page = own(FINESSE)
    with monkeypatch.context() as broken:
        broken.setattr(hindsight, "_solved", Mock(side_effect=hindsight.Unsolved))
        page.send("move", "S3")
    assert "try again" in page.message["text"] and "moves" not in page.address
    page.send("move", "S3")
    assert page.offered() == ["SA", "SQ"]


def test_help_fades(own):
    assert own(FINESSE | {"help": "show"}).scene["hinted"] == "S3"
    page = own(FINESSE | {"help": "none", "hint": "Toward the queen."})
    assert "hint" not in [button["action"] for button in page.scene["buttons"]]
    for action, value in (("move", "S3"), ("move", "SA"), ("again", ""), ("hint", "")):
        page.send(action, value)
    assert page.message["text"] == "Toward the queen."


def test_a_bidding_lesson_follows_the_learners_system():
    def texts(page):
        return [step.text for step in page.controller.activity.steps]

    page = Page(LessonRun, "lesson=balanced-hands")
    before = texts(page)
    page.send("system", "acol")
    assert texts(Page(LessonRun, "lesson=balanced-hands", page.vault)) == texts(page) != before


def test_practise_this_idea_leads_to_its_deals_and_the_coach_links_back():
    lesson = course().find("finesse")
    page = Page(LessonRun, f"lesson=finesse&step={len(lesson.steps)}")
    assert page.scene["buttons"][-1]["value"] == "practice?idea=finesse"
    page, (first, second, *_) = Page(Practice, "idea=finesse"), deals_for(lesson.practice)
    assert f"deal={first.number}&" in page.address
    page.send("hint")
    assert page.message["lesson"] == [lesson.title, "finesse"]
    page.send("deal")
    assert f"deal={second.number}&" in page.address and "idea=finesse" in page.address


@pytest.mark.parametrize(
    "address", ["lesson=nope", "lesson=finesse&step=99", "lesson=finesse&step=2&moves=SA"]
)
def test_a_bad_lesson_address_offers_a_lesson(address):
    page = Page(LessonRun, address)
    assert page.scene["stage"] == "lost"
    page.send("open", page.scene["ways"][-1]["value"])
    assert page.scene["story"]["step"] == 1


def test_a_shared_bidding_lesson_keeps_the_teachers_system():
    page = Page(LessonRun, "lesson=auction&system=acol")
    page.send("share")
    [[_, link]] = page.scene["share"]["links"]
    assert link == "learn?lesson=auction&system=acol"
    page.send("next")
    assert page.scene["share"] is None
