"""Speed and memory, from one learner to ten classes. Run it on an idle machine."""

import asyncio
import time
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.benchmarks.classroom.clicks import time_clicks, time_start
from tests.benchmarks.classroom.crowd import hold_class, play_deals
from tests.benchmarks.classroom.learners import link_for
from tests.benchmarks.classroom.servers import BASELINE, HURRIED, TRICKCOACH, megabytes, serving
from tests.benchmarks.common import arguments
from tests.serving import find_chromium, launch

CLASS = 30


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def spread(seconds):
    middle, high = 1000 * median(seconds), 1000 * p95(seconds)
    return f"median {middle:.0f} ms, 95th percentile {high:.0f} ms, of {len(seconds)}"


def start(options):
    ours, bare = [], []
    with sync_playwright() as playwright:
        browser = launch(playwright, find_chromium())
        for _ in range(5):
            ours.append(time_start(browser, TRICKCOACH, "h1"))
            bare.append(time_start(browser, BASELINE, "#bare"))
    ours, bare = median(ours), median(bare)
    print(f"Start to first screen: {ours:.2f} s, baseline {bare:.2f} s. Ratio {ours / bare:.2f}")


def clicks(options):
    with sync_playwright() as playwright, serving(TRICKCOACH) as app, serving(BASELINE) as baseline:
        browser = launch(playwright, find_chromium())
        cards, hints, bare = time_clicks(browser, app, baseline, options.clicked_deals)
    print(f"Baseline's click: {spread(bare)}")
    print(f"Card to answer: {spread(cards)}. Ratio of medians {median(cards) / median(bare):.2f}")
    print(f"Hint: {spread(hints)}. 95th percentile over baseline {p95(hints) / median(bare):.2f}")


def _report(name, register):
    print(f"{name}: {spread(register.clicks)}. Faults: {len(register.faults)}")
    print(f"  until the next turn in a deal: {spread(register.turns)}")
    for fault in register.faults[:5]:
        print(f"  {fault}")


def _alone(server, seconds):
    """A learner of each kind in turn, so that the mix of clicks is the class's."""
    first, *others = (
        asyncio.run(hold_class(server, [link_for(3 * CLASS * 10 + kind)], seconds / 3))
        for kind in range(3)
    )
    for other in others:
        first.clicks += other.clicks
        first.faults += other.faults
    return first


def crowd(options):
    with serving(TRICKCOACH) as server:
        _warm(server)
        alone = _alone(server, options.seconds)
        links = [link_for(number) for number in range(CLASS)]
        together = asyncio.run(hold_class(server, links, options.seconds))
    _report("One learner", alone)
    _report(f"{CLASS} learners", together)
    print(f"Ratio of 95th percentiles {p95(together.clicks) / p95(alone.clicks):.2f}")


def _warm(server):
    """So that loading the code and the course is in neither figure."""
    links = [link_for(6 * CLASS * 10 + number) for number in range(12)]
    asyncio.run(hold_class(server, links, 12, arriving=0))


def school(options):
    with serving(TRICKCOACH) as server:
        _warm(server)
        print(f"MB in the server and its workers, when warm: {megabytes(server)}")
        for size in (CLASS, 10 * CLASS):
            links = [link_for(number) for number in range(size)]
            register = asyncio.run(hold_class(server, links, options.seconds / 2, size / 10))
            _report(f"{size} learners", register)
            print(f"  MB: {megabytes(server)}")
        _report("Three learners afterwards", asyncio.run(hold_class(server, links[:3], 30, 0)))


def memory(options):
    with serving(HURRIED) as server:
        for first in range(0, options.deals // 5, 10):
            faults = asyncio.run(play_deals(server, range(first, first + 10), 5)).faults
            print(f"After {5 * (first + 10)} deals: {megabytes(server)} MB, {len(faults)} faults")
        time.sleep(150)  # Streamlit keeps a closed page's state for two minutes.
        print(f"After all have left: {megabytes(server)} MB")


PARTS = {part.__name__: part for part in (start, clicks, crowd, school, memory)}

if __name__ == "__main__":
    parser = arguments(__doc__, deals=300)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seconds", type=int, default=120, help="of a class (%(default)s)")
    parser.add_argument("--clicked-deals", type=int, default=2, help="in Chromium (%(default)s)")
    chosen = parser.parse_args()
    for name in chosen.only:
        PARTS[name](chosen)
