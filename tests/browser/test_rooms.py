"""Several people at once, each in a real browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import LEGAL, PHONE, button
from tests.serving import Server

CARD_IN_A_FRAME = re.compile(rb'"([SHDC][2-9TJQKA])\\?"')
SLOW = 90_000
PATIENT = """
from coach_app import cli
from tests.quick import hurry
from coach_app.rooms import desk, room
desk.MATCH_WAIT_SECONDS = room.AWAY_SECONDS = 600
hurry()
cli.main()
"""
"""The app with its waits drawn out, so that a slow machine is not taken for an absent person."""


def cards(page, where):
    return page.locator(f"{where} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def play_a_card(*pages):
    """By whoever's turn comes next."""
    for _ in range(SLOW // 100):
        if page := next((each for each in pages if each.locator(LEGAL).count()), None):
            break
        pages[0].wait_for_timeout(100)
    card = page.locator(LEGAL).last.get_attribute("data-move")
    page.locator(f"[data-move={card}]").click()
    expect(page.locator(f".tc-hand [data-card={card}]")).to_have_count(0, timeout=SLOW)
    return card


def test_four_find_a_match_and_play_through_a_reload_and_a_crash(visit, tmp_path):
    own, sent = Server(tmp_path, ("-c", PATIENT, "--no-browser", "--port")), {}

    def listen(page):
        frames = sent[page] = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda data: frames.append(data)))

    def all_see(played):
        for page in pages:
            expect(page.locator(".tc-trick [data-card]")).to_have_count(len(played), timeout=SLOW)
            assert cards(page, ".tc-trick") == played

    with own:
        pages = [visit("/friends?game=whist", on=own, prepare=listen) for _ in range(4)]
        for page in pages:
            expect(button(page, "Find match")).to_be_visible(timeout=SLOW)
        for page in pages:
            button(page, "Find match").dispatch_event("click")
        for page in pages:
            expect(page.locator("[data-phase=play] .tc-hand [data-card]")).to_have_count(13)
        hands = [cards(page, ".tc-hand") for page in pages]
        assert len({card for hand in hands for card in hand}) == 52
        [turned] = {card for page in pages for card in cards(page, ".tc-place >")}
        played = [play_a_card(*pages)]
        pages[0].reload()
        all_see(played)
        played.append(play_a_card(*pages))
        all_see(played)
    with own:
        for _ in range(2):
            played.append(play_a_card(*pages))
        for page in pages:
            expect(button(page, "Last trick")).to_be_enabled(timeout=SLOW)
    for page, hand in zip(pages, hands, strict=True):
        assert set(cards(page, ".tc-hand")) == set(hand) - set(played)
        frames = b"".join(sent[page])
        named = {card.decode() for card in CARD_IN_A_FRAME.findall(frames)}
        assert set(hand) <= named <= {*hand, *played, turned}
        secret = page.evaluate("localStorage['trickcoach:seat']")
        assert secret.encode() not in frames and secret not in page.url


def test_two_friends_play_with_two_computers(visit):
    name = "<b>**Ann**</b> ♥"
    ann = visit("/friends?game=whist")
    ann.get_by_label("Your name").fill(name)
    button(ann, "Create room").click()
    for choice in ("Beginner", "Off", "Fast"):
        button(ann, choice).click()
        expect(button(ann, choice)).to_have_attribute("aria-pressed", "true")
    code = ann.locator("[data-room]").inner_text()
    assert ann.url.endswith(f"/friends?room={code}")
    expect(ann.get_by_label("Link to this room")).to_have_value(ann.url)
    assert ann.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 0

    bob = visit("/friends", **PHONE)
    for typed, answer in (("nope", "There is no room"), (code.lower(), f"Waiting for {name}")):
        bob.get_by_label("Room code").fill(typed)
        button(bob, "Join room").click()
        expect(bob.get_by_text(answer)).to_be_visible()
    bob.get_by_label("Your name").fill("Bob")
    bob.locator("[data-chair=E]").click()
    expect(ann.locator("[data-chair=E]")).to_contain_text("Bob")
    main = bob.locator("[data-testid=stMain]")
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
    button(ann, "Start").click()

    expect(bob.locator("[data-seat=W] .tc-sitter")).to_have_text(name)
    expect(ann.locator(".tc-sitter")).to_have_text(["computer", "Bob", name, "computer"])
    for _ in range(3):
        play_a_card(ann, bob)
    for page in (ann, bob):
        expect(button(page, "Last trick")).to_be_enabled()
