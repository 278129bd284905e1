"""The table under the conditions that people really meet."""

import re
from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.conftest import LEGAL, PHONE, button, coach
from tests.serving import Server

START = "/practice?game=minibridge&deal=2&role=declarer&pace=fast&score=120_50&moves=H_part-score"
THIRD_TO_PLAY = f"{START}.CQ.C7.C4"
"""South is last to play, and the K♣ wins."""


def cards_on_show(page):
    return page.locator(".tc-hand [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def test_a_burst_a_double_click_a_reload_and_a_visit_to_another_page(visit):
    page = visit(THIRD_TO_PLAY)
    page.wait_for_selector(LEGAL)
    entries = page.evaluate("history.length")
    page.evaluate("""() => {
        const cards = document.querySelectorAll("[aria-disabled][data-move]");
        for (let n = 0; n < 30; n++) setTimeout(() => cards[n % 9].click(), n * 3);
    }""")
    expect(page.locator(".tc-entries .tc-tone-wrong"), "no click is lost").to_have_count(29)

    box = page.locator("[data-move=CK]").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 40)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(coach(page)).to_have_attribute("data-about", "CK")
    button(page, "Hint").click()
    expect(page.locator(".tc-coach.tc-tone-hint")).to_be_visible()
    assert page.url.endswith(".C4.CK"), "a double click plays one card"

    shown = cards_on_show(page)
    page.reload()
    expect(page.locator(".tc-board")).to_contain_text("Us 120, them 50")
    assert cards_on_show(page) == shown
    assert page.evaluate("history.length") == entries, "Back does not step through the cards"
    button(page, "Last trick").click()
    expect(
        page.get_by_role("group", name="Last trick. You win").locator("[data-card]")
    ).to_have_count(4)

    for name in ("Rules", "Practise", "Practise"):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page).to_have_url(re.compile("/rules$" if name == "Rules" else r"\.CK$"))
    expect(page.locator(LEGAL)).to_have_count(12)


def test_a_page_that_lost_its_server_carries_on_with_the_click_made_meanwhile(visit, tmp_path):
    own = Server(tmp_path)
    with own:
        page = visit(THIRD_TO_PLAY, on=own)
        page.locator("[data-move=CK]").click()
        expect(coach(page)).to_have_attribute("data-about", "CK")
    page.locator("[data-move=HA]").dispatch_event("click")
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    with own:
        expect(page).to_have_url(re.compile(r"score=120_50.*\.C4\.CK\.HA\.H"), timeout=90_000)
        page.locator(f"[data-seat=N] {LEGAL}").last.click()
        expect(page.locator(".tc-board")).to_contain_text("2 of 7")


def test_an_unanswered_click_outlives_the_page_being_built_afresh(visit):
    page = visit(THIRD_TO_PLAY)
    page.wait_for_selector(LEGAL)
    page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    page.locator("[data-move=CK]").click()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.reload()
    expect(page).to_have_url(re.compile(r"\.C4\.CK$"))
    assert page.evaluate("sessionStorage.length") == 0


def test_a_bad_address_is_shown_as_text_with_a_way_on(visit):
    page = visit("/practice?deal=<img src=x>")
    expect(coach(page)).to_contain_text("<img src=x>")
    button(page, "Start afresh").click()
    expect(page.locator("[data-phase=bidding]")).to_be_visible()


def test_every_screen_fits_a_phone_and_the_table_fits_it_either_way_up(visit):
    page = visit(THIRD_TO_PLAY, color_scheme="dark", **PHONE)

    def shows_the_deal():
        for part in (coach(page), page.locator("[data-seat=N]"), page.locator("[data-seat=S]")):
            expect(part).to_be_in_viewport(ratio=1)

    for size in (PHONE["viewport"], {"width": 740, "height": 360}, PHONE["viewport"]):
        page.set_viewport_size(size)
        page.wait_for_selector(LEGAL)
        shows_the_deal()
    button(page, "Settings").click()
    expect(page.locator("[data-seat=N]")).not_to_be_in_viewport()
    button(page, "Settings").click()
    shows_the_deal()

    def fits(shown):
        expect(page.locator(shown).first).to_be_visible()
        assert page.locator("[data-testid=stException], [data-testid=stAlert]").count() == 0
        main = page.locator("[data-testid=stMain]")
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth"), page.url

    screens = {"Learn": ".tc-tile", "Quiz": ".tc-bids", "Progress": ".st-key-totals"}
    for name, shown in (screens | {"Rules": ".st-key-topics"}).items():
        page.locator(".st-key-bar").get_by_role("link", name=name).click()
        fits(shown)
    for topic in ("spades", "openings", "glossary"):
        page.locator(f"[class*=topic-{topic}] a").click()
        fits(f".st-key-here-topic-{topic}")


def test_a_long_first_hint_leaves_its_second_step_in_reach_on_a_phone(visit):
    page = visit(THIRD_TO_PLAY, **PHONE)
    page.wait_for_selector(LEGAL)
    button(page, "Hint").click()
    for part in (button(page, "Hint: show me"), coach(page), page.locator("[data-seat=N]")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_waiting_click_is_sent_again_soon_after_the_server_is_heard_from(visit):
    page = visit("/_stcore/health", prepare=lambda page: page.clock.install())
    page.add_script_tag(content=(files("coach_app.table") / "component/link.js").read_text("utf-8"))
    page.evaluate("""() => {
        window.link = new Link({ arrive() {}, restart() {}, stall() {} });
        const data = { token: "t", page: link.page, acknowledged: 1, frames: [], address: "" };
        window.hear = () => link.receive({ data, setStateValue() {} });
        hear(), hear(), link.send({ action: "move" });
    }""")
    page.clock.run_for(38_000)
    sends = page.evaluate("link.sends")
    page.clock.run_for(3000)
    assert page.evaluate("hear(), link.sends") == sends
    page.clock.run_for(3000)
    assert page.evaluate("link.sends") > sends
