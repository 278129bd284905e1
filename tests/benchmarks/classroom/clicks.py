"""One learner in Chromium. Clicks are timed inside the page, up to the change that they cause."""

import time
from random import Random

from engine.games.catalogue import GAMES
from engine.moves import moves_text
from engine.shuffle import numbered_deal
from tests.benchmarks.classroom.servers import serving

GAME = GAMES["minibridge"]
THOUGHT_MS = 2000
PLAYABLE = "[data-move]:not([aria-disabled])"
WATCH = """([button, answer]) => {
  const started = performance.now();
  let text = document.querySelector(answer)?.textContent;
  window.took = null;
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => {
    const now = document.querySelector(answer)?.textContent;
    if (now === undefined || now === text) return;
    text = now;
    window.took = performance.now() - started;
  });
  const changes = {subtree: true, childList: true, characterData: true, attributes: true};
  watcher.observe(document.body, changes);
  document.querySelector(button).click();
}"""


def _click(page, button, answer, has_settled=None):
    """Seconds to the last change in `answer`, so that a grade which comes late is what counts."""
    page.wait_for_timeout(THOUGHT_MS)
    page.evaluate(WATCH, [button, answer])
    page.wait_for_function("window.took !== null", polling=500)
    if has_settled:
        page.wait_for_function(has_settled, polling=500)
    return page.evaluate("window.took") / 1000


def time_clicks(browser, app, baseline, deals):
    """Seconds for each card, hint and baseline click. They take turns, to share any noise."""
    cards, hints, bare = [], [], []
    page, other = (browser.new_page(viewport={"width": 1280, "height": 800}) for _ in range(2))
    other.goto(baseline.url)
    other.wait_for_selector("#bare:has-text('0')")
    page.set_default_timeout(60_000)
    my_turn = f"document.querySelector('{PLAYABLE}, .tc[data-phase=over]')"
    for number in range(1, deals + 1):
        random = Random(number)
        contract = moves_text(
            [GAME.rule_player(numbered_deal(GAME.rules, number).chooser_view).move]
        )
        page.goto(f"{app.url}/practice?deal={number}&role=either&pace=fast&moves={contract}")
        while page.wait_for_selector(f".tc[data-phase=play] {PLAYABLE}, .tc[data-phase=over]"):
            if page.locator(".tc[data-phase=over]").count():
                break
            card = random.choice(page.locator(PLAYABLE).all()).get_attribute("data-move")
            # The card after a hint would be flattered, so it is not timed.
            is_hinted = random.random() < 0.5
            if is_hinted:
                hints.append(_click(page, "[data-action=hint]", ".tc-tone-hint [data-coach]"))
                page.locator(f"[data-move={card}]").click()
                page.wait_for_selector(f"[data-move={card}]", state="detached")
            else:
                about = f"[data-coach][data-about={card}]"
                cards.append(_click(page, f"[data-move={card}]", about, my_turn))
                bare.append(_click(other, "#bare", "#bare"))
    page.close()
    other.close()
    return cards, hints, bare


def time_start(browser, command, first_screen):
    """Seconds from starting the process to its first screen, in a browser with nothing cached."""
    page = browser.new_page()
    started = time.perf_counter()
    with serving(command) as server:
        page.goto(server.url, wait_until="commit")
        page.wait_for_function(f"document.querySelector('{first_screen}')?.textContent", polling=20)
        took = time.perf_counter() - started
    page.close()
    return took
