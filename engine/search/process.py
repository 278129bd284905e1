"""The parent's end of one worker process. `worker.py` is the other."""

import io
import math
import pickle
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any

from engine.record import Record
from engine.tricks import Trick
from engine.view import View


def _by_fields(value: Any) -> tuple[type, tuple[object, ...]]:
    return type(value), tuple(getattr(value, field.name) for field in fields(value))


def packed(task: Callable[[Any], Any], job: object) -> bytes:
    pickler = pickle.Pickler(packet := io.BytesIO())
    # These cache what they work out, and another thread may add to that while it is being copied.
    pickler.dispatch_table = dict.fromkeys((View, Record, Trick), _by_fields)
    pickler.dump((task, job))
    return packet.getvalue()


class Worker:
    def __init__(self, command: Sequence[str], overrun: float) -> None:
        """It is killed if one job takes more than `overrun` seconds."""
        pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=quiet)
        self._overrun = overrun
        self._due = math.inf
        self.has_overrun = False
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def ask(self, packet: bytes) -> Any:
        assert self._process.stdin and self._process.stdout
        self._due = time.monotonic() + self._overrun
        try:
            self._process.stdin.write(packet)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        finally:
            self._due = math.inf

    def end(self) -> None:
        self._process.kill()
        self._process.communicate()

    def _watch(self) -> None:
        while self._process.poll() is None:
            time.sleep(1)
            if time.monotonic() > self._due:
                self.has_overrun = True
                self._process.kill()
