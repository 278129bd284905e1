"""How each card fares if everyone plays perfectly, where that can be worked out.

A gap in the playouts that vanishes here comes from a habit of the rule players.
"""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card
from engine.games.spades.playout import Aim
from engine.games.spades.search import Playouts
from engine.games.spades.spot import SpadesSpot
from engine.search.solver import SOLVER

LAYOUTS = 30
EARLIEST = 11
"""With more tricks left than this, the solver would double the time that a hint takes."""


@dataclass(frozen=True)
class SecondOpinion:
    spot: SpadesSpot
    playouts: Playouts
    deadline: float | None

    def gain(self, aim: Aim | None, card: Card, other: Card) -> float | None:
        """What one card gains over another, in tricks or their worth. None if it cannot be told."""
        if self.playouts.is_perfect:
            return self.playouts.standing.loss(other, card)
        found = self._tricks if aim in (Aim.MAKE, Aim.SET) else []
        gains = (weight * (each[card] - each[other]) for weight, each in found)
        return sum(gains) / sum(weight for weight, _ in found) if found else None

    def more_sets(self, card: Card, other: Card) -> float:
        """How much likelier their bid is to fail after one card than after another."""
        spot = self.spot
        if self.playouts.is_perfect or not 0 < spot.theirs.needed <= len(spot.hand):
            return 0
        enough, found = len(spot.hand) - spot.theirs.needed + 1, self._tricks
        gains = (
            weight * ((each[card] >= enough) - (each[other] >= enough)) for weight, each in found
        )
        return sum(gains) / sum(weight for weight, _ in found) if found else 0

    @cached_property
    def _tricks(self) -> list[tuple[float, dict[Card, float]]]:
        """The solver counts tricks, and takes no account of whose they are."""
        spot, trials = self.spot, self.playouts.standing.trials
        if spot.ours.nils or spot.theirs.nils or spot.record.tricks_left > EARLIEST:
            return []
        step = max(1, len(trials.layouts) // LAYOUTS)
        problems = [(spot.trick, each) for each in trials.layouts[::step]]
        solved = zip(
            trials.weights[::step], SOLVER.solve(problems, True, self.deadline), strict=True
        )
        return [(weight, dict(each)) for weight, each in solved if each]
