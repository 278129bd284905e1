"""Progress, in a real browser's real storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import button, coach
from tests.coach_app.test_progress import FILE
from tests.serving import Server

SWITCH = "Remember my progress on this device"
MARKER = "trickcoach:progress"


def ours(page):
    everything = page.evaluate("({...localStorage})")
    return {key: value for key, value in everything.items() if key.startswith("trickcoach")}


def go(page, name):
    page.locator(".st-key-bar").get_by_role("link", name=name).click()


def total(page, label):
    return page.locator("[data-testid=stMetric]", has_text=label)


def miss_a_bid(page):
    button(page, "4NT").click()
    expect(coach(page)).to_contain_text("higher than any opening")


def switch_on(page):
    page.get_by_text(SWITCH).click()
    page.wait_for_function(f"localStorage.getItem('{MARKER}')")


def test_switch_on_play_restart_reload_and_then_switch_off(visit, tmp_path):
    own = Server(tmp_path)
    with own:
        page = visit("/learn?lesson=finesse&step=10", on=own)
        button(page, "Skip").click()
        expect(page.get_by_text(f"{SWITCH}?")).to_be_visible()
        assert not ours(page)
        button(page, "Remember it").click()
        go(page, "Quiz")
        miss_a_bid(page)
        page.wait_for_function("Object.keys(localStorage).some(key => key.includes(':quiz:'))")
    with own:
        page.goto(own.url)
        expect(page.get_by_text("1 due now")).to_be_visible()
        go(page, "Progress")
        expect(total(page, "Lessons done")).to_contain_text("1 of")
        expect(total(page, "Quiz score")).to_contain_text("0 of 1")
        page.get_by_text(SWITCH).click()
        button(page, "No, keep it").click()
        expect(page.get_by_label(SWITCH)).to_be_checked()
        assert len(ours(page)) == 3
        page.get_by_text(SWITCH).click()
        button(page, "Yes, delete it").click()
        expect(total(page, "Quiz score")).to_contain_text("0 of 0")
        page.wait_for_function(f"!localStorage.getItem('{MARKER}')")
        assert not ours(page)


def test_two_tabs_lose_none_of_each_others_results(visit, server):
    page = visit("/progress")
    switch_on(page)
    go(page, "Quiz")
    other = page.context.new_page()
    other.goto(f"{server.url}/quiz?round=0")
    for tab in (page, other):
        miss_a_bid(tab)
    page.wait_for_function("Object.keys(localStorage).filter(k => k.includes(':quiz:'))[1]")
    go(page, "Progress")
    expect(total(page, "Quiz score")).to_contain_text("0 of 2")


def test_import_export_and_reset(visit):
    page = visit("/progress")
    switch_on(page)
    for content, words in ((b"{}", "Nothing was changed"), (FILE, "Imported nine new records")):
        file = {"name": f"{len(content)}.json", "mimeType": "application/json", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text(words)).to_be_visible()
    expect(total(page, "Made as declarer")).to_contain_text("1 of 1")
    expect(page.locator("[data-testid=stVegaLiteChart]")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Export to a file").click()
    assert json.loads(download.value.path().read_bytes()) == json.loads(FILE)
    button(page, "Reset progress").click()
    button(page, "Yes, delete it").click()
    expect(total(page, "Made as declarer")).to_contain_text("0 of 0")
    page.wait_for_function("!Object.keys(localStorage).some(key => key.includes(':entry:'))")
    assert list(ours(page)) == [MARKER]


def test_storage_that_cannot_be_read_is_reported_and_left_alone(visit):
    page = visit("/quiz")
    miss_a_bid(page)
    for marker, words in (("{oops", "is damaged"), ('{"format": 2}', "newer")):
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [MARKER, marker])
        page.evaluate("dispatchEvent(new Event('storage'))")
        expect(page.locator(".tc-problem")).to_contain_text(words)
        assert ours(page) == {MARKER: marker}


@pytest.mark.parametrize(
    ("error", "words"), [("QuotaExceededError", "is full"), ("SecurityError", "does not let")]
)
def test_storage_that_cannot_be_written_is_reported(visit, error, words):
    page = visit("/progress")
    page.get_by_text(SWITCH).wait_for()
    page.evaluate(
        "name => { Storage.prototype.setItem = () => { throw new DOMException('', name) } }", error
    )
    page.get_by_text(SWITCH).click()
    expect(page.get_by_text(words)).to_be_visible()
