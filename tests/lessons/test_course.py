"""The built-in course: its shape, and its proof."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from coach_app.cli import main
from engine.bidding.questions import TOPICS
from engine.bidding.systems import SYSTEMS
from engine.games.catalogue import TECHNIQUES
from lessons.course import BUILT_IN, SEARCH_SECONDS, built_in_files, course
from lessons.find_deals import WANTED, still_holds
from lessons.loader import lesson_paths
from lessons.practice import all_deals, deals_for
from lessons.proof import problems_in
from lessons.schema import json_schema
from lessons.steps.play import PlayStep
from lessons.steps.step import Read

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("file", built_in_files(), ids=lambda file: file.name)
def test_the_lesson_is_proved(file):
    assert problems_in(file) == []


def test_the_units():
    units = [lesson.unit for lesson in course().lessons]
    assert {unit: units.count(unit) for unit in units} == {
        "First steps": 6,
        "No trumps": 5,
        "Trumps": 5,
        "Finesses": 4,
        "The whole deal": 4,
        "Opening bids": 3,
        "Going further": 7,
        "Spades": 7,
        "Whist": 1,
    }


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_lesson_has_six_things_to_do_and_a_summary_and_each_quiz_topic_a_lesson(system):
    for lesson in course().lessons:
        *steps, last = lesson.steps_for(system)
        assert sum(not isinstance(step, Read) for step in steps) >= 6, lesson.id
        assert isinstance(last, Read), lesson.id
    assert len({course().where_taught(system, topic)[0].id for topic in TOPICS[1:]}) == 5


def test_every_technique_that_the_coach_names_has_a_lesson():
    assert [name for name in TECHNIQUES if not course().teaching(name)] == []


def test_every_card_play_lesson_has_twenty_practice_deals():
    without = [
        lesson.id
        for lesson in course().lessons
        if any(isinstance(step, PlayStep) for step in lesson.steps) and not lesson.practice
    ]
    assert set(without) <= {"card-points", "declarer-and-dummy", "spades-rules"}
    counts = {each.id: len(deals_for(each.practice)) for each in course().lessons if each.practice}
    assert {name: count for name, count in counts.items() if count < WANTED} == {}


def test_a_sample_of_the_practice_deals_still_turn_on_their_ideas():
    late = [deal for deal in all_deals() if deal.moves.count(".") > 16]
    assert late[::20] and all(map(still_holds, late[::20]))


def test_the_schema_in_the_docs_is_current_and_accepts_the_course_but_not_a_misspelling():
    assert json.loads((DOCS / "lesson.schema.json").read_text("utf-8")) == json_schema()
    validator = jsonschema.Draft202012Validator(json_schema())
    for path in lesson_paths(BUILT_IN)[::5]:
        lesson = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        validator.validate(json.loads(json.dumps(lesson)))
    assert not validator.is_valid(lesson | {"titel": "x"})


def test_the_guide_gets_a_teacher_to_a_checked_lesson(tmp_path, capsys):
    text = re.search(r"```yaml\n(.*?)```", (DOCS / "lessons.md").read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "queen.YML").write_text(text, "utf-8")
    (tmp_path / "._queen.yml").write_bytes(b"\0\5")
    assert main(["check", str(tmp_path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "id": "my-queen",
        "file": str(tmp_path / "queen.YML"),
        "steps": 2,
        "interactive_steps": 2,
        "problems": [],
    }
    swapped = text.replace("E: J9", "E: K8", 1).replace("W: K8", "W: J9")
    (tmp_path / "queen.YML").write_text(swapped, "utf-8")
    assert main(["check", str(tmp_path), str(tmp_path / "none.yaml")]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert "line 14: step 2: no play reaches the goal" in first and "cannot be read" in second


def test_a_teachers_broken_or_clashing_file_leaves_the_others_working(tmp_path, monkeypatch):
    monkeypatch.setattr("lessons.course.monotonic", lambda: 0)
    good = (BUILT_IN / "finesses" / "finesse.yaml").read_text("utf-8")
    (tmp_path / "term").mkdir()
    (tmp_path / "clash.yaml").write_text(good, "utf-8")
    (tmp_path / "broken.yaml").write_text("format: 1\nid: [", "utf-8")
    (tmp_path / "mine.yaml").write_text(good.replace("id: finesse", "id: mine"), "utf-8")
    both = course(tmp_path)
    assert len(both.lessons) == len(built_in_files()) + 1 and both.find("mine")
    assert [problem.split(",")[0] for problem in both.problems] == ["broken.yaml", "clash.yaml"]
    assert course(tmp_path) is both
    (tmp_path / "mine.yaml").write_text(good.replace("id: finesse", "id: edited"), "utf-8")
    assert course(tmp_path).find("edited")
    (tmp_path / "term" / "new.yaml").write_text(good.replace("id: finesse", "id: new"), "utf-8")
    monkeypatch.setattr("lessons.course.monotonic", lambda: SEARCH_SECONDS)
    assert course(tmp_path).find("new")


def test_the_course_that_is_served_unchecked_is_the_one_that_is_proved():
    assert built_in_files(is_trusted=True) == built_in_files()


def test_check_warns_of_a_copy_that_keeps_a_built_in_id(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("lessons.proof.problems_in", lambda file: [])
    original, copy = BUILT_IN / "finesses" / "finesse.yaml", tmp_path / "mine.yaml"
    copy.write_bytes(original.read_bytes() + b"# Mine\n")
    for path, is_warned in ((original, False), (copy, True)):
        assert main(["check", str(path)]) == 0
        assert ("will leave this one out" in capsys.readouterr().err) == is_warned
