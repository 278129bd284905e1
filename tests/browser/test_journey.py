"""A newcomer's first visit, in a real browser."""

import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from coach_app.hosting import LESSONS
from engine.bidding.calls import call_label
from engine.bidding.questions import question
from engine.bidding.sayc import SAYC
from lessons.course import course
from lessons.steps.pick import Pick
from lessons.steps.play import PlayStep
from lessons.steps.step import Question
from tests.browser.conftest import LEGAL, PHONE, button, coach
from tests.coach_app.test_my_deals import FILE
from tests.lessons.samples import lesson_text
from tests.serving import ROOT, Server

ILLEGAL = "[data-move][aria-disabled=true]"
ARROWS = ("ArrowLeft", "ArrowRight")
WHICH_WAY = """target => target.matches(":focus-visible") ? null : Number(Boolean(
    document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING))"""
WATCH = """coach => {
    window.watched = { coach, said: [], movements: 0 };
    new MutationObserver(() => {
        watched.said.push(coach.textContent);
        const moving = coach.closest(".tc").getAnimations({ subtree: true });
        watched.movements += moving.filter(({ effect }) => effect.getTiming().duration).length;
    }).observe(coach, { subtree: true, childList: true, characterData: true });
}"""
"""Notes what a screen reader is given to announce, and whatever is moving at the time."""


def press(page, target, keys=("Shift+Tab", "Tab")):
    """Reaches it with the keys for back and forward alone, and presses Enter."""
    element = target.element_handle()
    for _ in range(60):
        if (way := element.evaluate(WHICH_WAY)) is None:
            return page.keyboard.press("Enter")
        page.keyboard.press(keys[way])
    pytest.fail(f"{keys} do not reach {target}")


def play_to_the_end(page):
    """Takes one hint, and tries an illegal card as soon as there is one."""
    has_tried = False
    page.wait_for_selector(LEGAL)
    press(page, button(page, "Hint"))
    expect(page.locator(".tc-coach.tc-tone-hint")).to_be_visible()
    if not page.locator(".tc-hinted").count():
        page.keyboard.press("Enter")
    expect(coach(page)).to_contain_text(re.compile("^(Play|Lead) "))
    expect(page.locator(".tc-hinted")).to_be_focused()
    page.keyboard.press("Enter")
    turn = f":is({LEGAL}, .tc-sheet):focus-visible"
    while card := page.wait_for_selector(turn).get_attribute("data-move"):
        if not has_tried and page.locator(ILLEGAL).count():
            illegal = page.locator(ILLEGAL).first
            press(page, illegal, ARROWS)
            expect(coach(page)).to_have_attribute("data-about", illegal.get_attribute("data-move"))
            expect(coach(page)).to_contain_text(re.compile("led a .* so play"))
            has_tried = True
        press(page, page.locator(f"[data-move={card}]"), ARROWS)
    assert has_tried
    expect(page.locator(".tc-sheet")).to_contain_text(re.compile(r"(We|They) score\d+"))


def test_a_lesson_from_the_home_screen_by_keyboard(visit):
    first, second, *_ = course().lessons
    page = visit("/", reduced_motion="reduce")
    press(page, page.get_by_role("link", name="Start the first lesson"))
    for number, step in enumerate(first.steps, 1):
        expect(page.get_by_role("heading", name=step.title, exact=True)).to_be_visible()
        if isinstance(step, Pick):
            for card in step.solution.split("."):
                press(page, page.locator(f"[data-move={card}]"), ARROWS)
                expect(
                    page.locator(f".tc-picked[data-card={card}], .tc-winner").first
                ).to_be_visible()
            if not step.is_single:
                press(page, button(page, "Check"))
        elif isinstance(step, PlayStep) and step.help == "show":
            while page.wait_for_selector(".tc-hinted[data-move], .tc-tone-right").get_attribute(
                "data-move"
            ):
                expect(page.locator(".tc-hinted")).to_be_focused()
                page.keyboard.press("Enter")
        elif isinstance(step, PlayStep | Question):
            press(page, button(page, "Skip"))
            continue
        onward = button(page, "Next" if number < len(first.steps) else "Next lesson")
        if isinstance(step, Pick | PlayStep):
            expect(onward).to_be_focused()
        press(page, onward)
    expect(page).to_have_url(re.compile(f"lesson={second.id}&step=1"))
    expect(page.locator(".tc :focus-visible")).to_be_visible()
    press(page, button(page, "Course map"))
    expect(page.locator(".tc-done")).to_contain_text(first.title)


def test_a_teachers_lesson_stays_text_under_streamlit_run(visit, tmp_path, monkeypatch):
    markup = "<img src=//x.invalid/a onerror=alert(1)> ![a](//x.invalid/b)"
    lesson = json.loads(lesson_text({"kind": "read", "title": markup, "text": markup}))
    (tmp_path / "a.yaml").write_text(json.dumps(lesson | {"title": markup, "unit": markup}))
    (tmp_path / "b.yaml").write_text("format: 7")
    monkeypatch.setenv(LESSONS, str(tmp_path))
    script = str(ROOT / "coach_app" / "app.py")
    command = ("-m", "streamlit", "run", script, "--server.headless=true", "--server.port")
    with Server(tmp_path, command) as own:
        page = visit("/learn", on=own)
        expect(coach(page)).to_contain_text("b.yaml, line 1")
        page.get_by_role("link", name=markup).click()
        expect(page.get_by_role("heading", name=markup, exact=True)).to_be_visible()
        expect(button(page, "Print")).to_be_visible()
        assert page.locator(".tc img").count() == 0


def test_spades_with_large_cards_two_taps_and_a_wait_after_each_trick(visit):
    page = visit("/practice?game=spades&deal=2&role=blind&pace=fast&level=beginner", **PHONE)
    expect(page.locator("[data-phase=bidding] [data-move=look]")).to_be_visible()
    assert page.locator("[data-card]").count() == 0
    button(page, "Settings").click()
    for choice in ("Large", "Four", "Tap twice", "Wait for me"):
        button(page, choice).click()
    page.locator("[data-move=look]").click()
    page.locator("[data-move='3']").click()
    # Unlike a forced click, a hover waits for the page to stop scrolling.
    page.locator(ILLEGAL).first.hover()
    page.locator(ILLEGAL).first.click(force=True)
    expect(coach(page)).to_contain_text("Spades are not broken yet")
    page.locator(LEGAL).first.click()
    expect(page.locator(".tc-picked")).to_have_count(1)
    page.locator(".tc-picked").click()
    button(page, "Next trick").click()
    page.reload()
    expect(page.locator("[data-display='large colours twice waits']")).to_be_visible()


def test_a_file_of_boards_is_opened_played_and_exported(visit):
    page = visit("/deals")
    upload = page.locator("input[type=file]")
    upload.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG"})
    expect(page.get_by_text("reads PBN files")).to_be_visible()
    upload.set_input_files({"name": "night", "mimeType": "text/plain", "buffer": FILE.encode()})
    page.get_by_role("button", name="Board 7").click()
    expect(page.locator(".tc-story")).to_contain_text("West: **Ann**")
    page.get_by_role("button", name="Play as Bridge").click()
    button(page, "Share this deal").click()
    expect(page.locator(".tc-share input").first).to_have_value(re.compile("/practice.*hands=QT75"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert '[Contract "3NT"]' in download.value.path().read_text()


def test_a_deal_as_declarer_by_keyboard_with_reduced_motion(visit):
    page = visit(
        "/practice?game=minibridge&deal=2&role=declarer&pace=fast", reduced_motion="reduce"
    )
    expect(page.locator("[data-phase=bidding] [data-card]")).to_have_count(26)
    expect(coach(page)).to_contain_text("Sure winners")
    coach(page).evaluate(WATCH)
    press(page, button(page, "Hearts 9 cards"))
    press(page, page.locator("[data-move='H part-score']"), ARROWS)
    play_to_the_end(page)
    expect(button(page, "Review the deal")).to_be_enabled()
    press(page, button(page, "Review the deal"))
    expect(page.locator(".tc-chart")).to_be_visible()
    press(page, button(page, "Back to the score"))
    press(page, button(page, "Next deal"))
    expect(page).to_have_url(re.compile(r"deal=3&.*score=\d+_\d+$"))
    said, movements = page.evaluate("[watched.said, watched.movements]")
    assert len(said) > 39 and all(one != other for one, other in pairwise(said))
    assert coach(page).evaluate("coach => coach === watched.coach") and movements == 0


def test_a_deal_as_defender_on_a_phone(visit):
    page = visit("/practice?game=minibridge&deal=3&role=defender&pace=fast", **PHONE)
    page.wait_for_selector(LEGAL)
    page.locator("[data-seat=W] [data-card]").first.tap()
    expect(coach(page)).to_contain_text("only East plays them")
    page.locator(LEGAL).last.tap()
    expect(page.locator(".tc-trick [data-from=W]")).to_be_visible()


def test_a_round_of_the_quiz_by_keyboard(visit):
    page = visit("/quiz?topic=suit&round=5")
    opening = SAYC.opening(question(SAYC, "suit", 5, 0))
    press(page, button(page, call_label(opening.call)))
    expect(coach(page)).to_contain_text(opening.reason)
    press(page, button(page, "Next hand"))
    expect(button(page, "1♣")).to_be_focused()
    press(page, button(page, "Higher bids"), ARROWS)
    press(page, button(page, "7NT"), ARROWS)
    expect(page.locator(".tc-board")).to_contain_text("1 right out of 2")
    # From here on the focus is always on the next thing to press.
    for focused in ["[data-action=next]", "[data-value='1C']"] * 8 + ["[data-action=next]"]:
        page.wait_for_selector(f"{focused}:enabled:focus-visible")
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="of 10 right")).to_be_visible()
    press(page, button(page, "Ask about a hand"))
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("kj6.aq3.q1084.kj5\n")
    expect(coach(page)).to_contain_text("Open 1NT")
