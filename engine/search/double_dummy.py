"""Tricks with all hands open and perfect play. Only a worker process may call this.

The solver crashes when threads share it, and cannot be interrupted.
"""

from functools import cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

BEST_CARD, GOOD_CARDS, EVERY_CARD = 1, 2, 3
AFRESH, REMEMBERING = 1, 2


@cache
def _binding() -> Any:
    """endplay's own thin binding, without the package, which takes a second to load Matplotlib."""
    package = find_spec("endplay")
    assert package and package.origin
    spec = spec_from_file_location("dds", Path(package.origin).parent / "_dds" / "__init__.py")
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _solve(
    problem: dict[str, Any], which: int, target: int = -1, mode: int = AFRESH
) -> list[tuple[int, int, int]]:
    """Each card's suit and rank, and the tricks still to come for its side."""
    dds = _binding()
    deal, found = dds.deal(), dds.futureTricks()
    deal.trump, deal.first = problem["trumps"], problem["leader"]
    for place, (suit, rank) in enumerate(problem["trick"]):
        deal.currentTrickSuit[place], deal.currentTrickRank[place] = suit, rank
    for seat, hand in enumerate(problem["hands"]):
        deal.remainCards[seat][:] = [hand >> 16 * suit & 0xFFFF for suit in range(4)]
    dds.SolveBoard(deal, target, which, mode, found, 0)
    return [
        (found.suit[n], rank, found.score[n])
        for n in range(found.cards)
        for rank in range(2, 15)
        if rank == found.rank[n] or found.equals[n] >> rank & 1
    ]


def solve_each(problems: list[dict[str, Any]]) -> list[list[tuple[int, int, int]]]:
    return [_solve(each, EVERY_CARD if each["every_card"] else BEST_CARD) for each in problems]


class OneDeal:
    """Questions about positions from one layout, with one trump suit and no others between them.

    Only then is it safe for the solver to keep what it has found.
    """

    def __init__(self) -> None:
        self._mode = AFRESH

    def _ask(self, problem: dict[str, Any], which: int, target: int) -> list[tuple[int, int, int]]:
        mode, self._mode = self._mode, REMEMBERING
        return _solve(problem, which, target, mode)

    def best_cards(self, problem: dict[str, Any]) -> list[tuple[int, int, int]]:
        return self._ask(problem, GOOD_CARDS, -1)

    def good_cards(self, problem: dict[str, Any], tricks: int) -> list[tuple[int, int, int]]:
        """Those that win at least so many more, the present trick included."""
        if tricks > max(hand.bit_count() for hand in problem["hands"]):
            return []
        # The solver takes a target of 0 to mean every legal card.
        found = self._ask(problem, GOOD_CARDS, max(0, tricks))
        return [each for each in found if tricks <= 0 or each[2] >= tricks]

    def can_win(self, problem: dict[str, Any], tricks: int) -> bool:
        """Whether the side whose turn it is can win so many more, the present one included."""
        left = problem["hands"][(problem["leader"] + len(problem["trick"])) % 4].bit_count()
        if not 0 < tricks <= left:
            return tricks <= 0
        return any(score >= tricks for _, _, score in self._ask(problem, BEST_CARD, tricks))


def leads_that_win(asked: list[tuple[dict[str, Any], int]]) -> list[list[tuple[int, int, int]]]:
    """For each position between tricks of one layout, the leads that win at least so many."""
    deal = OneDeal()
    return [deal.good_cards(*each) for each in asked]
