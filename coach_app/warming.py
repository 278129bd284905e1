"""Loads what the next screen will need, while the first visitor reads the first one."""

import gc
import sys
import threading
from functools import cache
from importlib import import_module

from coach_app.hosting import the_course

SWITCH_SECONDS = 0.001
"""A click changes threads several times, and at each may wait this long behind the coach."""
COLLECT_EVERY = 10_000
"""New objects. At Python's own 700, a class sets off a full collection every few seconds."""


@cache
def warm_up() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(COLLECT_EVERY)
    threading.Thread(target=_load, name="warming", daemon=True).start()


def _load() -> None:
    the_course()
    for name in ("lesson", "practice", "quiz"):
        import_module(f"coach_app.activities.{name}")
    # All of this lasts for good, and a collection that walked it would hold up everyone's click.
    gc.freeze()
