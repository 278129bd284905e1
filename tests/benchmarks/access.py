"""Audits every screen with axe-core, light and dark, and measures the table on small screens.

    npm pack axe-core && tar xzf axe-core-*.tgz
    python -m tests.benchmarks.access package/axe.min.js

It fails on a serious or critical fault in our own markup, on a card that is too small to hit, on
a page wider than its screen, and on a deal whose hands, trick and coach are not in sight together.
"""

import re
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from lessons.course import course
from tests.browser.conftest import DESKTOP, LEGAL, button
from tests.coach_app.test_my_deals import FILE as BOARDS
from tests.coach_app.test_progress import FILE as PROGRESS
from tests.serving import Server, find_chromium, launch

SIZES = {
    "phone": {"width": 360, "height": 740},
    "phone sideways": {"width": 740, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "tablet sideways": {"width": 1024, "height": 768},
}
UNPLAYED = b'[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"]'
SMALLEST_TARGET = 24
"""In CSS pixels each way, as WCAG 2.2 asks at level AA."""

# Streamlit's elements are its own markup, but their colours are ours.
AUDIT = """async () => {
    const rules = { "label-content-name-mismatch": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], elementRef: true });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ impact, element, html }) => {
        const isOurs = element.closest(".tc") || id === "color-contrast";
        return [isOurs ? "ours" : "Streamlit's", impact, id, html];
    }));
}"""
# A card's tap area is where a finger would really land on it, across and down through its middle.
MEASURE = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const isInSight = (part) => {
        const { top, bottom } = part.getBoundingClientRect();
        const frame = part.closest(".tc-side")?.getBoundingClientRect();
        const [from, to] = frame?.height ? [frame.top, frame.bottom] : [0, innerHeight];
        return top > Math.max(0, from) - 1 && bottom < Math.min(innerHeight, to) + 1;
    };
    const parts = document.querySelector("[data-phase=play]")
        ? all(".tc-hand, .tc-trick, [data-coach]") : [];
    const hidden = parts.filter((part) => !isInSight(part)).map((part) => part.className);
    const taps = all("[data-card][data-move]").map((card) => {
        card.scrollIntoView({ block: "nearest" });
        const box = card.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const reach = (dx, dy) => {
            let n = 0;
            while (card.contains(document.elementFromPoint(x + n * dx, y + n * dy))) n++;
            return n;
        };
        return [reach(-1, 0) + reach(1, 0) - 1, reach(0, -1) + reach(0, 1) - 1];
    });
    const main = document.querySelector("[data-testid=stMain]");
    return { is_deal: parts.length > 0, hidden, taps, spills: main.scrollWidth > main.clientWidth };
}"""


def lesson_steps():
    """Of each kind, the step with most cards and the one with most words."""
    kinds = defaultdict(dict)
    for lesson in course().lessons:
        for number, step in enumerate(lesson.steps_for("sayc"), 1):
            cards = sum(map(len, step.hands.values()))
            kinds[step.kind][f"/learn?lesson={lesson.id}&step={number}"] = cards, len(step.text)
    for kind, sizes in kinds.items():
        fullest, longest = max(sizes, key=sizes.get), max(sizes, key=lambda each: sizes[each][1])
        yield f"{kind} step, most cards", fullest, kind
        if longest != fullest:
            yield f"{kind} step, most words", longest, kind


class Tour:
    """Each part goes from state to state, and yields the name of each when it is showing."""

    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, path, shown):
        self.page.goto(self.url + path)
        self.page.wait_for_selector(shown)

    def press(self, name, shown):
        button(self.page, name).click()
        self.page.wait_for_selector(shown)

    def click(self, selector, shown):
        self.page.locator(selector).first.click(force=True)
        self.page.wait_for_selector(shown)

    def upload(self, content, shown):
        file = {"name": "file", "mimeType": "text/plain", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)
        self.page.wait_for_selector(shown)

    def reading(self):
        self.open("/", ".st-key-tiles")
        yield "home"
        for topic in ("minibridge", "openings"):
            self.open(f"/rules?topic={topic}", "table")
            yield f"rules, {topic}"
        self.open("/practice?deal=x", ".tc-story")
        yield "bad link"

    def lessons(self):
        self.open("/learn", ".tc-tile")
        yield "course map"
        for name, path, kind in lesson_steps():
            self.open(path, LEGAL if kind.startswith("play") else ".tc-story")
            yield name
        self.open("/learn?lesson=tricks&step=3", LEGAL)
        self.click("[data-move=C4]", ".tc-tone-wrong")
        yield "wrong answer"
        self.open("/learn?lesson=tricks&step=8", LEGAL)
        self.click("[data-move=DK]", "[data-action=line]")
        yield "goal missed"

    def minibridge(self):
        self.open("/practice?game=minibridge&deal=2&pace=fast", ".tc-menus")
        self.click("[data-value=Hearts]", "[data-move]")
        yield "minibridge, contract"
        self.click("[data-move='H part-score']", LEGAL)
        yield "minibridge, declaring"
        self.press("Hint", ".tc-tone-hint")
        yield "hint"
        self.click("[data-move][aria-disabled]", ".tc-tone-wrong")
        yield "illegal card"
        self.press("What do I know?", ".tc-grid")
        yield "what do I know"
        self.press("Share this deal", ".tc-share")
        yield "share"
        button(self.page, "Share this deal").click()
        self.press("Settings", ".tc-drawer .tc-setting")
        yield "settings"
        for choice in ("Large", "Four", "Settings"):
            button(self.page, choice).click()
        yield "large cards, four colours"
        self.page.evaluate("localStorage.clear()")
        self.open("/practice?game=minibridge&deal=3&role=defender&pace=fast", LEGAL)
        self.click(LEGAL, f".tc-west-open {LEGAL}")
        yield "minibridge, defending"

    def spades_and_whist(self):
        self.open("/practice?game=whist&deal=1&pace=fast", LEGAL)
        yield "whist"
        self.open("/practice?game=spades&deal=5&role=blind&pace=fast", "[data-move=look]")
        yield "spades, blind nil"
        self.click("[data-move=look]", "[data-move=nil]")
        yield "spades, bidding"
        self.click("[data-move='13']", ".tc-tone-mistake")
        self.page.wait_for_selector(LEGAL)
        yield "spades, after a mistake"
        while self.page.wait_for_selector(f"{LEGAL}, .tc-sheet").get_attribute("data-move"):
            self.page.locator(LEGAL).last.click()
        self.page.wait_for_selector(".tc-tone-takeaway")
        yield "score"
        self.press("Review the deal", ".tc-chart")
        yield "review"
        self.click(".st-key-bar a", ".st-key-tiles")
        self.click(".st-key-tile-mistakes a", "[data-move]")
        yield "mistake as a puzzle"

    def quiz(self):
        self.open("/quiz?round=5", ".tc-bids")
        yield "quiz"
        self.press("4NT", ".tc-tone-wrong")
        yield "quiz, answered"
        self.open("/quiz?round=5&calls=" + ".".join(["Pass"] * 10), ".tc-story")
        yield "quiz, summary"
        self.open("/quiz?ask=AK3.QJ2.T987.654", ".tc-hand")
        yield "quiz, own hand"

    def keeping(self):
        self.open("/mistakes", ".tc-story")
        yield "no mistakes"
        self.open("/progress", ".st-key-totals")
        self.upload(PROGRESS, "[data-testid=stVegaLiteChart]")
        yield "progress"
        self.open("/deals", "[data-testid=stFileUploader]")
        yield "my deals"
        self.upload(BOARDS.encode(), ".tc-tile")
        yield "boards"
        self.click(".tc-tile", ".tc-felt")
        yield "one board"
        self.open("/deals", "[data-testid=stFileUploader]")
        self.upload(UNPLAYED, ".tc-felt")
        yield "a board with no play"

    def friends(self):
        self.open("/friends?game=whist", ".tc-doors")
        yield "friends"
        self.press("Create room", "[data-room]")
        yield "room, waiting"
        self.press("Start", LEGAL)
        yield "room, playing"


PARTS = ("reading", "lessons", "minibridge", "spades_and_whist", "quiz", "keeping", "friends")


class Findings:
    """Failures are printed as they are found, and the figures at the end."""

    def __init__(self, page, axe, shots):
        self.page, self.axe, self.shots = page, axe, shots
        self.states = self.failures = 0
        self.faults = defaultdict(set)
        self.measures = defaultdict(list)

    def take(self, state):
        self.states += 1
        for name in SIZES:
            self._measure(state, name)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(self.axe)
        for scheme in ("dark", "light"):
            self._audit(state, scheme)

    def _show(self, title, viewport, scheme="light"):
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(color_scheme=scheme)
        self.page.wait_for_function(
            "scheme => getComputedStyle(document.querySelector('.stApp')).colorScheme === scheme",
            arg=scheme,
        )
        self.page.wait_for_timeout(300)
        if self.shots:
            self.page.screenshot(path=self.shots / re.sub(r"[ ,]+", "-", f"{title}.png"))

    def _fail(self, title, problems):
        for problem in dict.fromkeys(problems):
            self.failures += 1
            print(f"{title}: {problem}", flush=True)

    def _measure(self, state, name):
        self._show(title := f"{name}, {state}", SIZES[name])
        self.measures[name].append(seen := self.page.evaluate(MEASURE))
        self._fail(title, (f"{part} is out of sight" for part in seen["hidden"]))
        self._fail(title, (f"a card is {t}" for t in seen["taps"] if min(t) < SMALLEST_TARGET))
        self._fail(title, ["wider than the screen"] * seen["spills"])

    def _audit(self, state, scheme):
        self._show(title := f"{scheme}, {state}", DESKTOP["viewport"], scheme)
        for owner, impact, rule, html in self.page.evaluate(AUDIT):
            self.faults[owner, impact, rule].add(state)
            if owner == "ours" and impact in ("serious", "critical"):
                self._fail(title, [f"{rule} in {html[:160]}"])

    def report(self):
        print(f"{self.states} states, each light and dark, and {self.failures} failures")
        for (owner, impact, rule), states in sorted(self.faults.items()):
            print(f"  {owner}, {impact}: {rule} in {len(states)}, such as {min(states)}")
        for name, measures in self.measures.items():
            taps = sorted((tap for each in measures for tap in each["taps"]), key=min) or [None]
            deals = [each for each in measures if each["is_deal"]]
            print(
                f"{name}: the least tap area is {taps[0]} and the median {taps[len(taps) // 2]}. "
                f"All is in sight in {sum(not d['hidden'] for d in deals)} of {len(deals)} deals"
            )


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("axe", type=Path, help="the path of axe.min.js")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--shots", type=Path, help="a folder for a screenshot of each state")
    given = parser.parse_args()
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        page = launch(playwright, find_chromium()).new_page(reduced_motion="reduce", **DESKTOP)
        page.set_default_timeout(120_000)
        findings = Findings(page, given.axe.read_text("utf-8"), given.shots)
        for part in given.parts:
            for state in getattr(Tour(page, server.url), part)():
                findings.take(state)
    findings.report()
    sys.exit(findings.failures > 0)


if __name__ == "__main__":
    main()
