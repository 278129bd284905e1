"""A pool of worker processes, for the double-dummy solver and any other long piece of search."""

import logging
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from engine.cards import SUITS, Card, Hand, sort
from engine.search.bits import Layout
from engine.search.double_dummy import leads_that_win, solve_each
from engine.search.perfect_play import play_each
from engine.search.pool import CURRENT_WANT, Pool, Urgency
from engine.search.process import Worker, packed
from engine.seats import SEATS
from engine.tricks import Trick

Job = TypeVar("Job")
Answer = TypeVar("Answer")
Solution = dict[Card, int]
"""For each legal card, the tricks still to come for its side, the present one included."""

WORKER = (sys.executable, "-P", str(Path(__file__).with_name("worker.py")))
OVERRUN_SECONDS = 30
"""Several times the slowest single deal on record."""


def _question(trick: Trick, layout: Layout, every_card: bool) -> dict[str, object]:
    return {
        "trumps": SUITS.index(trick.trumps) if trick.trumps else len(SUITS),
        "leader": SEATS.index(trick.leader),
        "trick": [(SUITS.index(card.suit), card.rank) for card in trick.cards],
        "hands": [layout[seat] for seat in SEATS],
        "every_card": every_card,
    }


def _solution(found: list[tuple[int, int, int]]) -> Solution:
    return {Card(SUITS[suit], rank): tricks for suit, rank, tricks in found}


class Solver:
    """Safe to share between threads. Each of its own threads keeps one process."""

    def __init__(self, command: Sequence[str] = WORKER, overrun: float = OVERRUN_SECONDS) -> None:
        self._command = command
        self._overrun = overrun
        self._threads = Pool(min(4, os.cpu_count() or 1), "solver")
        # A lesson's referee asks one quick question at a time, and must not queue behind a search.
        self._express = Pool(1, "express")
        self._own = threading.local()

    def solve(
        self,
        problems: Sequence[tuple[Trick, Layout]],
        every_card: bool = True,
        deadline: float | None = None,
    ) -> list[Solution | None]:
        """None for a problem that was not solved by `deadline`, a time on the monotonic clock."""
        # Small positions solve faster than a trip down the pipe, so they travel together.
        cards = max(
            (hand.bit_count() for _, each in problems[:1] for hand in each.values()), default=0
        )
        size = 1 if cards > 11 else 4 if cards > 8 else 24
        batches = [problems[start : start + size] for start in range(0, len(problems), size)]
        jobs = [[_question(*each, every_card) for each in batch] for batch in batches]
        solutions: list[Solution | None] = []
        for batch, answer in zip(batches, self.run(solve_each, jobs, deadline), strict=True):
            solutions += map(_solution, answer) if answer else [None] * len(batch)
        return solutions

    def play(
        self,
        trick: Trick,
        starts: Sequence[tuple[Layout, Mapping[Card, int]]],
        deadline: float | None = None,
    ) -> list[list[list[Card]]]:
        """Perfect play on each layout, after each next card with its tricks to come. Empty if late.

        One layout's lines go to one worker, whose solver then remembers most of the work.
        """
        jobs = [
            (
                _question(trick, layout, False),
                [((SUITS.index(card.suit), card.rank), tricks) for card, tricks in firsts.items()],
            )
            for layout, firsts in starts
        ]
        return [
            [[Card(SUITS[suit], rank) for suit, rank in line] for line in lines or ()]
            for lines in self.run(play_each, jobs, deadline)
        ]

    def good_leads(
        self, asked: Sequence[Sequence[tuple[Trick, Layout, int]]], deadline: float | None = None
    ) -> list[list[Hand] | None]:
        """The leads that win so many tricks. Each group shares a layout, and goes to one worker."""
        jobs = [[(_question(t, layout, False), n) for t, layout, n in group] for group in asked]
        return [
            None if found is None else [sort(_solution(each)) for each in found]
            for found in self.run(leads_that_win, jobs, deadline)
        ]

    def run(
        self, task: Callable[[Job], Answer], jobs: Sequence[Job], deadline: float | None = None
    ) -> list[Answer | None]:
        """A function's answer to each job, or None if it came too late. All three must pickle."""
        want = CURRENT_WANT.get()
        pool = self._express if want and want.urgency is Urgency.BLOCKING else self._threads
        asked = [pool.submit(partial(self._ask, packed(task, job))) for job in jobs]
        wait(asked, None if deadline is None else max(0, deadline - time.monotonic()))
        return [each.result() if not each.cancel() and each.done() else None for each in asked]

    def _ask(self, packet: bytes) -> Any:
        """A worker that has died is replaced and asked again. One that overran is not."""
        for _ in range(2):
            if not hasattr(self._own, "worker"):
                self._own.worker = Worker(self._command, self._overrun)
            worker = self._own.worker
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                return worker.ask(packet)
            logging.getLogger(__name__).warning("A solver process stopped, and is being replaced.")
            del self._own.worker
            worker.end()
            if worker.has_overrun:
                break
        return None


SOLVER = Solver()
"""The one pool that everything shares. It starts no process until it is first asked."""
