"""What hangs on who leads to the next trick, found by moving the lead and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Hand
from engine.search.bits import Layout, mask
from engine.search.lines import Line
from engine.search.solver import SOLVER
from engine.seats import SEATS, Seat, Side
from engine.tricks import Trick


class NextLeads(NamedTuple):
    """After the first trick of a line."""

    layout: Layout
    leads: dict[Seat, Hand]
    """For each seat asked about, the leads that would reach its side's aim. There may be none."""


def next_leads(
    side: Side, asked: Sequence[tuple[Line, Sequence[Seat], int]], deadline: float | None
) -> list[NextLeads]:
    """`side` aims at so many more tricks than a line gives it, and the other side at stopping that.

    Empty unless every answer came in time.
    """
    layouts, groups = [_after_the_first_trick(line) for line, _, _ in asked], []
    for (line, seats, more), layout in zip(asked, layouts, strict=True):
        aim = more + sum(trick.winner.side is side for trick in line[1:])
        aims = {side: aim, side.other: len(line) - aim}
        groups.append([(Trick(s, line[0].trumps), layout, aims[s.side]) for s in seats])
    found = zip(asked, layouts, SOLVER.good_leads(groups, deadline), strict=True)
    answers = [
        NextLeads(layout, dict(zip(seats, leads, strict=True)))
        for (_, seats, _), layout, leads in found
        if leads is not None
    ]
    return answers if len(answers) == len(asked) else []


def _after_the_first_trick(line: Line) -> Layout:
    return {seat: mask(dict(trick.plays)[seat] for trick in line[1:]) for seat in SEATS}
