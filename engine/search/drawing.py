"""Draws a sample in a worker. It is the longest stretch of Python in a search, and in the server it
would hold up every page's clicks."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.search.clues import Clue
from engine.search.sample import CANDIDATES, Sample, sample
from engine.search.solver import SOLVER
from engine.view import View

Clues = Callable[[View], Iterable[Clue]]


def drawn_by(draw: Callable[[View], Sample], view: View, deadline: float | None) -> Sample:
    """It is empty if time runs out."""
    [drawn] = SOLVER.run(draw, [view], deadline)
    return drawn or Sample([], [], False)


def draw_sample(
    view: View,
    size: int,
    clues: Clues,
    deadline: float | None,
    all_up_to: int = 0,
    candidates: int = CANDIDATES,
) -> Sample:
    return drawn_by(partial(_draw, size, clues, all_up_to, candidates), view, deadline)


def _draw(size: int, clues: Clues, all_up_to: int, candidates: int, view: View) -> Sample:
    return sample(view, size, clues(view), all_up_to, candidates)
