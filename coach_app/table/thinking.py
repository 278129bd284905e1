"""Thinking in the background, so that no page waits on it. Verdicts are shared between pages.

Asking for a verdict keeps it wanted for a while. A page that waits asks again at every tick, so
work for one that has gone, or moved on, lapses and is dropped.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial

from engine.coach.hints import HintsHeard
from engine.coach.verdict import Verdict
from engine.deal import Deal
from engine.games.expert import consult
from engine.games.game import Game
from engine.games.levels import Level
from engine.review import Review, review
from engine.search.pool import Pool, Urgency, Want
from engine.seats import Seat
from engine.view import View

DEADLINE_SECONDS = 8
WANTED_SECONDS = 10
RETRY_SECONDS = 60
"""A verdict that was cut short stands for so long, so that a hint and its grade agree."""
KEPT = 600
"""Verdicts remembered: about a dozen deals' worth."""

_thinkers = Pool(4, "thinker", kept_free=2)
_reviewers = Pool(3, "reviewer", kept_free=2)
_lock = threading.Lock()


@dataclass
class _Thought:
    want: Want
    future: Future[Verdict]
    ended: float = 0.0
    was_dropped: bool = False

    @property
    def needs_redoing(self) -> bool:
        if not self.future.done():
            return False
        if self.future.cancelled() or self.was_dropped:
            return True
        if self.future.exception():
            return False
        verdict = self.future.result()
        is_cut_short = bool(verdict.standing) and not verdict.is_complete
        return is_cut_short and time.monotonic() > self.ended + RETRY_SECONDS

    @property
    def verdict(self) -> Verdict | None:
        return self.future.result() if self.future.done() and not self.needs_redoing else None


_thoughts: OrderedDict[Hashable, _Thought] = OrderedDict()


def _keep(key: Hashable, thought: _Thought) -> None:
    _thoughts[key] = thought
    _thoughts.move_to_end(key)
    while len(_thoughts) > KEPT:
        _thoughts.popitem(last=False)


def _key(game: Game, view: View, level: Level, explain: bool) -> Hashable:
    record = view.record
    public = record.moves, record.pack, record.dealer, repr(record.terms), record.score
    return game, level, explain, view.seat, tuple(view.hands.items()), public


def think(
    game: Game,
    view: View,
    level: Level = Level.EXPERT,
    explain: bool = True,
    urgency: Urgency = Urgency.WAITING,
) -> Verdict | None:
    """The verdict if it is ready. If not, it is started on, and the caller should ask again."""
    key = _key(game, view, level, explain)
    with _lock:
        thought = _thoughts.get(key)
        if thought is None or thought.needs_redoing:
            thought = _start(game, view, level, explain, urgency)
        thought.want.until = time.monotonic() + WANTED_SECONDS
        if urgency < thought.want.urgency:
            thought.want.urgency = urgency
            _thinkers.reconsider()
        _keep(key, thought)
    return thought.verdict


def _start(game: Game, view: View, level: Level, explain: bool, urgency: Urgency) -> _Thought:
    thought = _Thought(Want(urgency), Future())

    def work() -> Verdict:
        verdict = consult(game, view, level, time.monotonic() + DEADLINE_SECONDS, explain)
        # What was only thought ahead, and then crowded out, is no answer to give anyone.
        is_unhurried = thought.want.has_lapsed or thought.want.urgency is not Urgency.WAITING
        thought.was_dropped = is_unhurried and not verdict.is_complete
        thought.ended = time.monotonic()
        return verdict

    thought.future = _thinkers.submit(work, thought.want)
    return thought


class Retrospect:
    """A review being worked out. Like a verdict, it is wanted only while someone keeps asking."""

    def __init__(
        self,
        game: Game,
        deal: Deal,
        seat: Seat,
        urgency: Urgency = Urgency.WAITING,
        heard: HintsHeard | None = None,
    ) -> None:
        in_step = (heard or HintsHeard()).in_step
        self._game, self._want = game, Want(urgency)
        self._work = partial(review, game, deal, seat, lambda view: in_step(self._judge(view)))
        self._asked_at = time.monotonic()
        self._future = _reviewers.submit(self._work, self._want)

    def ask(self) -> Review | None:
        """The review if it is ready. Raises `Unsolved` if there can be none."""
        self._asked_at = time.monotonic()
        if not self._future.done():
            return None
        try:
            return self._future.result()
        except _Abandoned:
            self._future = _reviewers.submit(self._work, self._want)
            return None

    def _judge(self, view: View) -> Verdict:
        """Nobody is waiting to play now, so a verdict that was cut short is worked out in full."""
        key = _key(self._game, view, Level.EXPERT, True)
        with _lock:
            known = _thoughts.get(key)
        if known and known.future.running():
            wait([known.future])
        if known and (verdict := known.verdict) and verdict.is_complete:
            return verdict
        if time.monotonic() > self._asked_at + WANTED_SECONDS:
            raise _Abandoned
        self._want.since = time.monotonic()  # A long review takes turns with other people's moves.
        thought = _Thought(Want(), Future())
        thought.future.set_result(consult(self._game, view))
        with _lock:
            _keep(key, thought)
        return thought.future.result()


class _Abandoned(Exception):
    """Nobody has asked for this review lately."""
