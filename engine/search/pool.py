"""Threads that serve a waiting person first, and drop work that nobody wants any more."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

T = TypeVar("T")


class Urgency(IntEnum):
    BLOCKING = -1
    """A page cannot answer its click until this is done."""
    WAITING = 0
    AHEAD = 1
    """Someone will probably ask for it soon."""
    BACKGROUND = 2


@dataclass
class Want:
    """Shared by a piece of work and all its parts, so that they are hurried or dropped together."""

    urgency: Urgency = Urgency.WAITING
    until: float = math.inf
    """On the monotonic clock."""
    since: float = field(default_factory=time.monotonic)
    """Older wants go first, so that work in many short parts does not queue afresh for each."""

    @property
    def has_lapsed(self) -> bool:
        return time.monotonic() > self.until


CURRENT_WANT: ContextVar[Want | None] = ContextVar("want", default=None)


@contextmanager
def wanted(urgency: Urgency) -> Iterator[None]:
    """Gives this urgency to whatever is submitted meanwhile with no want of its own."""
    token = CURRENT_WANT.set(Want(urgency))
    try:
        yield
    finally:
        CURRENT_WANT.reset(token)


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    want: Want
    future: Future[Any]


class Pool:
    def __init__(self, threads: int, name: str, kept_free: int = 0) -> None:
        """So many threads are `kept_free` of work that nobody is waiting for."""
        self._threads, self._name, self._kept_free = threads, name, kept_free
        self._changed = threading.Condition()
        self._queue: list[_Job] = []
        self._running: list[_Job] = []
        self._started = 0

    def submit(self, work: Callable[[], T], want: Want | None = None) -> Future[T]:
        """With no `want`, it is that of the work which is calling."""
        job = _Job(work, want or CURRENT_WANT.get() or Want(), Future())
        with self._changed:
            self._queue.append(job)
            if self._started < min(self._threads, len(self._queue) + len(self._running)):
                self._started += 1
                threading.Thread(target=self._serve, name=self._name, daemon=True).start()
            self._changed.notify()
        return job.future

    def reconsider(self) -> None:
        """After a want has become more urgent."""
        with self._changed:
            self._changed.notify()

    def _next(self) -> _Job | None:
        unhurried = sum(job.want.urgency > Urgency.WAITING for job in self._running)
        job = min(self._queue, key=lambda j: (j.want.urgency, j.want.since), default=None)
        has_room = unhurried < self._threads - self._kept_free
        return job if job and (has_room or job.want.urgency <= Urgency.WAITING) else None

    def _serve(self) -> None:
        while True:
            with self._changed:
                job = self._changed.wait_for(self._next)
                assert job
                self._queue.remove(job)
                self._running.append(job)
            _do(job)
            with self._changed:
                self._running.remove(job)


def _do(job: _Job) -> None:
    if job.want.has_lapsed:
        job.future.cancel()
    if job.future.set_running_or_notify_cancel():
        CURRENT_WANT.set(job.want)
        try:
            job.future.set_result(job.work())
        except Exception as error:
            job.future.set_exception(error)
