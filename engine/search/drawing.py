"""Draws a sample where it holds nobody up. It is the longest stretch of Python in a search."""

from collections.abc import Callable

from engine.search.pool import CURRENT_WANT
from engine.search.sample import Sample
from engine.search.solver import SOLVER
from engine.view import View


def drawn_by(draw: Callable[[View], Sample], view: View, deadline: float | None) -> Sample:
    """It is empty if time runs out."""
    # Only the app's work has a want. A command has no clicks to protect, and saves the trip.
    if CURRENT_WANT.get() is None:
        return draw(view)
    [drawn] = SOLVER.run(draw, [view], deadline)
    return drawn or Sample([], [], False)
