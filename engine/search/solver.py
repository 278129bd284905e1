"""A pool of worker processes, for the double-dummy solver and any other long piece of search."""

import io
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from engine.cards import SUITS, Card
from engine.record import Record
from engine.search.bits import Layout
from engine.search.double_dummy import solve_each
from engine.search.pool import Pool
from engine.seats import SEATS
from engine.tricks import Trick
from engine.view import View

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


def _by_fields(value: Any) -> tuple[type, tuple[object, ...]]:
    return type(value), tuple(getattr(value, field.name) for field in fields(value))


def _packed(value: object) -> bytes:
    pickler = pickle.Pickler(packet := io.BytesIO())
    # These cache what they work out, and another thread may add to that while it is being copied.
    pickler.dispatch_table = dict.fromkeys((View, Record, Trick), _by_fields)
    pickler.dump(value)
    return packet.getvalue()


class Solver:
    """Safe to share between threads. Each of its own threads keeps one process."""

    def __init__(self, command: Sequence[str] = WORKER, overrun: float = OVERRUN_SECONDS) -> None:
        self._command = command
        self._overrun = overrun
        self._threads = Pool(min(4, os.cpu_count() or 1), "solver")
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
            for found in answer or [None] * len(batch):
                solutions.append(found and {Card(SUITS[s], rank): n for s, rank, n in found})
        return solutions

    def run(
        self, task: Callable[[Job], Answer], jobs: Sequence[Job], deadline: float | None = None
    ) -> list[Answer | None]:
        """A function's answer to each job, or None if it came too late. All three must pickle."""
        asked = [self._threads.submit(partial(self._ask, _packed((task, job)))) for job in jobs]
        wait(asked, None if deadline is None else max(0, deadline - time.monotonic()))
        return [each.result() if not each.cancel() and each.done() else None for each in asked]

    def _ask(self, packet: bytes) -> Any:
        """A worker that has died is replaced and asked again. One that overran is not."""
        for _ in range(2):
            started = time.monotonic()
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                return self._exchange(packet)
            logging.getLogger(__name__).warning("A solver process stopped, and is being replaced.")
            if process := vars(self._own).pop("process", None):
                process.kill()
                process.communicate()
            if time.monotonic() - started >= self._overrun:
                break
        return None

    def _exchange(self, packet: bytes) -> Any:
        if not hasattr(self._own, "process"):
            pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
            self._own.process = subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, stderr=quiet
            )
        process = self._own.process
        watchdog = threading.Timer(self._overrun, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(packet)
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            watchdog.cancel()


SOLVER = Solver()
"""The one pool that everything shares. It starts no process until it is first asked."""
