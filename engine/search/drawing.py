"""Draws a sample in a worker. It is the longest stretch of Python in a search, and in the server it
would hold up every page's clicks."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.search.clues import Clue
from engine.search.sample import CANDIDATES, Sample, sample
from engine.search.solver import SOLVER
from engine.view import View

Clues = Callable[[View], Iterable[Clue]]


def draw_sample(
    view: View,
    size: int,
    clues: Clues,
    deadline: float | None,
    all_up_to: int = 0,
    candidates: int = CANDIDATES,
) -> Sample:
    """As `sample`, but empty if time runs out."""
    [drawn] = SOLVER.run(partial(_draw, size, clues, all_up_to, candidates), [view], deadline)
    return drawn or Sample([], [], False)


def _draw(size: int, clues: Clues, all_up_to: int, candidates: int, view: View) -> Sample:
    return sample(view, size, clues(view), all_up_to, candidates)
