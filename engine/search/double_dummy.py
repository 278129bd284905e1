"""Tricks with all hands open and perfect play. Only a worker process may call this.

The solver crashes when threads share it, and cannot be interrupted.
"""

from functools import cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

BEST_CARD, BEST_CARDS, EVERY_CARD = 1, 2, 3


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


def _solve(problem: dict[str, Any], which: int, target: int = -1) -> list[tuple[int, int, int]]:
    """Each card's suit and rank, and the tricks still to come for its side."""
    dds = _binding()
    deal, found = dds.deal(), dds.futureTricks()
    deal.trump, deal.first = problem["trumps"], problem["leader"]
    for place, (suit, rank) in enumerate(problem["trick"]):
        deal.currentTrickSuit[place], deal.currentTrickRank[place] = suit, rank
    for seat, hand in enumerate(problem["hands"]):
        deal.remainCards[seat][:] = [hand >> 16 * suit & 0xFFFF for suit in range(4)]
    dds.SolveBoard(deal, target, which, 1, found, 0)
    return [
        (found.suit[n], rank, found.score[n])
        for n in range(found.cards)
        for rank in range(2, 15)
        if rank == found.rank[n] or found.equals[n] >> rank & 1
    ]


def solve_each(problems: list[dict[str, Any]]) -> list[list[tuple[int, int, int]]]:
    return [_solve(each, EVERY_CARD if each["every_card"] else BEST_CARD) for each in problems]


def best_cards(problem: dict[str, Any], target: int | None) -> tuple[list[tuple[int, int]], int]:
    """The cards that give nothing away, and their tricks. `target` is that number, if known."""
    hand = problem["hands"][(problem["leader"] + len(problem["trick"])) % 4]
    suit = 0xFFFF << 16 * problem["trick"][0][0] if problem["trick"] else 0
    legal = hand & suit or hand
    if target == 0 or (target and legal.bit_count() == 1):
        return [divmod(bit, 16) for bit in range(64) if legal >> bit & 1], target
    found = _solve(problem, BEST_CARDS, -1 if target is None else target)
    if not found or found[0][2] <= 0:
        return best_cards(problem, 0)
    return [(suit, rank) for suit, rank, _ in found], found[0][2]
