from argparse import ArgumentParser
from collections import defaultdict
from math import sqrt
from statistics import mean, stdev

from engine.search.sample import sample
from engine.search.solver import SOLVER


def arguments(about, deals):
    parser = ArgumentParser(description=about)
    parser.add_argument("--deals", type=int, default=deals, help="default %(default)s")
    return parser


def plain_sampler(view):
    """Most tricks over 24 layouts that fit, all equally likely. The lowest card breaks a tie."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    drawn = sample(view, 24)
    solutions = SOLVER.solve([(view.record.trick, layout) for layout in drawn.layouts])
    solved = list(zip(drawn.weights, solutions, strict=True))
    return max(view.legal_moves, key=lambda c: (sum(w * each[c] for w, each in solved), -c.rank))


def role(view):
    if view.seat is view.record.terms.declarer:
        return "declarer"
    return "defence" if view.record.tricks else "opening lead"


class Tally:
    """Sums by deal, so that the error bars treat a deal as one observation."""

    def __init__(self, deals):
        self.rows = defaultdict(lambda: [0] * deals)

    def add(self, deal, row, player, amount):
        self.rows[row, player][deal] += amount

    def show(self, row, players, deals=slice(None)):
        """Each player's mean a deal, then the first one's difference from each other."""
        first, *others = (self.rows[row, player][deals] for player in players)
        print(f"{row}:")
        for player, values in zip(players, (first, *others), strict=True):
            line = f"  {player:16}{with_error(values)}"
            if values is not first:
                gaps = [a - b for a, b in zip(first, values, strict=True)]
                line += f"   {players[0]} minus this: {with_error(gaps)}"
            print(line)


def with_error(values):
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else float("nan")
    return f"{mean(values):6.2f} ± {error:.2f}"
