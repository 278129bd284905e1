"""Many learners at once, each on a light client."""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random

from tests.benchmarks.classroom.learners import deal_link, is_ready, next_click, was_made
from tests.benchmarks.classroom.tab import open_tab

BETWEEN_CLICKS = 5


@dataclass
class Register:
    clicks: list = field(default_factory=list)
    """Seconds from each click to its being accepted."""
    turns: list = field(default_factory=list)
    """Seconds from each move in a deal until it is graded, and the others have all played."""
    faults: list = field(default_factory=list)


async def _act(tab, random, register):
    action, value = next_click(tab, random)
    place, started = tab.scene["move"], time.perf_counter()
    await tab.click(action, value)
    register.clicks.append(time.perf_counter() - started)
    is_move = tab.path == "practice" and action == "move"
    if is_move and not was_made(tab, value, place):
        register.faults.append(f"lost: {value} in {tab.data['address']}")
    await tab.until(lambda: is_ready(tab))
    if is_move:
        register.turns.append(time.perf_counter() - started)


async def _learn(server, link, arrives_after, leaves_at, register):
    random = Random(link)
    await asyncio.sleep(arrives_after)
    try:
        async with open_tab(server, link) as tab:
            await tab.until(lambda: is_ready(tab))
            due = time.monotonic() + random.uniform(0, BETWEEN_CLICKS)
            while due < leaves_at:
                await asyncio.sleep(due - time.monotonic())
                await _act(tab, random, register)
                due = max(due + BETWEEN_CLICKS, time.monotonic())
            await asyncio.sleep(leaves_at - time.monotonic())
    except Exception as error:
        register.faults.append(f"{error!r} in {link}")


async def hold_class(server, links, seconds, arriving=10):
    """They arrive evenly over the first `arriving` seconds. Every click is counted."""
    register, leaves_at = Register(), time.monotonic() + seconds
    await asyncio.gather(
        *(
            _learn(server, link, arriving * number / len(links), leaves_at, register)
            for number, link in enumerate(links)
        )
    )
    return register


async def play_deals(server, numbers, deals_each):
    """A learner for each number, who plays so many whole deals without a pause, and leaves."""
    register = Register()

    async def play(link):
        random = Random(link)
        async with open_tab(server, link) as tab:
            for _ in range(deals_each):
                await tab.until(lambda: is_ready(tab))
                while tab.scene["phase"] != "over":
                    await _act(tab, random, register)
                await tab.click("deal")

    await asyncio.gather(*(play(deal_link(number)) for number in numbers))
    return register
