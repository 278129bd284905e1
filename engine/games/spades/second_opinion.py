"""How each card fares if everyone plays perfectly, where that can be worked out.

A gap in the playouts that vanishes here comes from a habit of the rule players.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

from engine.cards import Card
from engine.games.spades.endgame import Won, solve_each
from engine.games.spades.playout import Aim
from engine.games.spades.rules import tricks_of
from engine.games.spades.search import Playouts, ending_of, public
from engine.games.spades.spot import SpadesSpot
from engine.search.bits import BIT, Layout
from engine.search.solver import SOLVER
from engine.seats import SEATS, Side

ENDGAME = 5
LAYOUTS, BATCH = 30, 8
EARLIEST = 11
"""With more tricks left than this, the solver would double the time that a hint takes."""


@dataclass(frozen=True)
class SecondOpinion:
    spot: SpadesSpot
    playouts: Playouts
    deadline: float | None

    def gain(self, aim: Aim | None, card: Card, other: Card) -> float | None:
        """What one card gains over another, in tricks or their worth. None if it cannot be told."""
        if self.spot.record.tricks_left <= ENDGAME:
            found = self._scores
        else:
            found = self._tricks if aim in (Aim.MAKE, Aim.SET) else []
        gains = (weight * (each[card] - each[other]) for weight, each in found)
        return sum(gains) / sum(weight for weight, _ in found) if found else None

    @cached_property
    def _sample(self) -> tuple[list[float], list[Layout]]:
        trials = self.playouts.standing.trials
        places = range(0, len(trials.layouts), max(1, len(trials.layouts) // LAYOUTS))
        return [trials.weights[n] for n in places], [trials.layouts[n] for n in places]

    @cached_property
    def _tricks(self) -> list[tuple[float, dict[Card, float]]]:
        """The solver counts tricks, and takes no account of whose they are."""
        spot, (weights, layouts) = self.spot, self._sample
        if spot.ours.nils or spot.theirs.nils or spot.record.tricks_left > EARLIEST:
            return []
        solved = SOLVER.solve([(spot.trick, each) for each in layouts], True, self.deadline)
        return [(w, dict(each)) for w, each in zip(weights, solved, strict=True) if each]

    @cached_property
    def _scores(self) -> list[tuple[float, dict[Card, float]]]:
        spot, (weights, layouts) = self.spot, self._sample
        job = {"table": public(spot.record), "worths": self._worths()}
        job["moves"] = [BIT[card] for card in spot.legal]
        hands = [[layout[seat] for seat in SEATS] for layout in layouts]
        starts = range(0, len(hands), BATCH)
        jobs = [job | {"layouts": hands[start : start + BATCH]} for start in starts]
        answers = zip(starts, SOLVER.run(solve_each, jobs, self.deadline), strict=True)
        sign = 1 if spot.side is Side.NS else -1
        return [
            (weight, {card: sign * worth for card, worth in zip(spot.legal, each, strict=True)})
            for start, answer in answers
            for weight, each in zip(weights[start:], answer or (), strict=False)
        ]

    def _worths(self) -> dict[Won, float]:
        record, won = self.spot.record, tricks_of(self.spot.record)
        ranges = (range(won[seat], won[seat] + record.tricks_left + 1) for seat in SEATS)
        endings = (each for each in product(*ranges) if sum(each) == record.size)
        return {each: ending_of(record, Side.NS, each).worth for each in endings}
