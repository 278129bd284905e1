"""Weighs every contract on the same layouts, and leans on the book in choosing."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from operator import le

from engine.coach.facts import Remark
from engine.coach.grading import LIKELY, TIE, Grade, Standing
from engine.coach.insight import Insight
from engine.coach.technique import Idea
from engine.coach.verdict import Verdict
from engine.games.declarer_play.plan import Plan
from engine.games.minibridge.contracts import (
    against_no_trumps,
    beyond_points,
    choose_contract,
    counted_tricks,
    doubts,
    is_without_a_fit,
    safe_without_trumps,
    textbook_contracts,
    top_losers,
)
from engine.games.minibridge.rules import CONTRACTS, Contract, Goal, MinibridgeTerms
from engine.match import Score
from engine.moves import Move
from engine.search.sample import sample
from engine.search.solver import SOLVER
from engine.search.trials import Trials
from engine.seats import Side
from engine.tricks import Trick
from engine.view import View
from engine.words import capital, spelled

LAYOUTS = 14
POINTS_A_TRICK = 150
"""Puts scores on the scale that cards are graded on: a mistake then costs 90 points."""
SLIPS = (0.45, 0.4, 0.15)
"""How often a learner takes the solver's number of tricks, one fewer, and two fewer."""
OFTEN = 0.7
CLEARLY_BETTER = 0.7
"""On that scale, by how much a contract must beat the book's to be advised instead."""


def worth(plan: Plan, contract: Move, tricks: int) -> float:
    """A trick that can be counted from the start is not one that a learner lets slip."""
    assert isinstance(contract, Contract)
    least = min(tricks, counted_tricks(plan, contract.trumps))
    taken = (max(least, tricks - slips) for slips in range(len(SLIPS)))
    scores = (Score().plus(contract.score(Side.NS, each)) for each in taken)
    expected = sum(share * (s.ns - s.ew) for share, s in zip(SLIPS, scores, strict=True))
    return expected / POINTS_A_TRICK


def _try_contracts(view: View[MinibridgeTerms], deadline: float | None) -> Trials | None:
    drawn, record = sample(view, LAYOUTS), view.record
    strains = list(dict.fromkeys(contract.trumps for contract in CONTRACTS))
    problems = [(Trick(view.seat.left, t), layout) for layout in drawn.layouts for t in strains]
    solutions = iter(SOLVER.solve(problems, False, deadline))
    tricks: list[Mapping[Move, int] | None] = []
    for _ in drawn.layouts:
        defence = {trumps: max(each.values()) for trumps in strains if (each := next(solutions))}
        is_solved = len(defence) == len(strains)
        tricks.append(
            {c: record.size - defence[c.trumps] for c in CONTRACTS} if is_solved else None
        )
    return Trials.of(drawn, tricks)


def weigh_contracts(view: View[MinibridgeTerms], deadline: float | None) -> Verdict:
    idea = choose_contract(view)
    if (trials := _try_contracts(view, deadline)) is None:
        return Verdict(idea)
    standing = Standing.of(trials, partial(worth, Plan(Insight(view), view.seat)))
    textbook = textbook_contracts(view)
    if trials.is_complete and (best := _clearly_better(standing, idea.move, textbook)):
        points = view.record.terms.side_points(view.seat.side)
        text = f"The usual choice with {points} points is {idea.move.label}, but this deal is "
        text += "an exception."
        is_odd = best.goal is Goal.GAME or is_without_a_fit(view, best)
        why = beyond_points(view, best) if is_odd else Remark()
        assert isinstance(idea.move, Contract)
        if best.goal is Goal.GAME and idea.move.goal is Goal.PART_SCORE:
            why = why or Remark("Game scores so much more that it is worth the try.")
        if best.goal is Goal.PART_SCORE and idea.move.goal is Goal.GAME:
            why += top_losers(view, idea.move)
        if best.trumps is None:
            why += safe_without_trumps(view, idea.move)
        elif idea.move.trumps is None:
            why += against_no_trumps(view, best)
        idea = Idea(best, None, Remark(text) + why + _comparison(trials, best, idea.move))
    idea = replace(idea, reason=idea.reason + _game_in_reach(trials, idea.move))
    grades: dict[Move, Grade] = {c: standing.grade(c, idea.move, textbook) for c in CONTRACTS}
    assert isinstance(idea.move, Contract)
    risks: dict[Move, Remark] = {}
    for contract in CONTRACTS:
        doubt = doubts(view, contract, idea.move)
        # An outlook of tricks to spare would read as praise.
        is_tight = trials.mean(trials.tricks[contract]) < contract.target + 0.5
        risks[contract] = doubt + _outlook(trials, contract) if is_tight else doubt
        if not risks[contract]:
            risks[contract] = Remark("That should make, but for a lower score.")
    return Verdict(idea, grades, standing, risks)


def _clearly_better(standing: Standing, usual: Move, textbook: list[Contract]) -> Contract | None:
    """The best, or another by the book that is within sampling noise of it."""
    best = standing.leaders()[0]
    assert isinstance(best, Contract)
    if not standing.is_clearly_worse(usual, best, CLEARLY_BETTER, 3):
        return None
    better = (c for c in textbook if standing.loss(usual, c) >= CLEARLY_BETTER)
    near = (c for c in better if not standing.is_clearly_worse(c, best, TIE, LIKELY))
    return max(near, key=standing.means.__getitem__, default=best)


def _game_in_reach(trials: Trials, advised: Move) -> Remark:
    """A part-score is advised for a learner, where the solver would mostly make game."""
    assert isinstance(advised, Contract)
    game = Contract(advised.trumps, Goal.GAME)
    made = trials.mean([tricks >= game.target for tricks in trials.tricks[game]])
    if advised == game or made < OFTEN or not trials.is_complete:
        return Remark()
    return Remark("Very good play would often make game too, but one slip could lose it.")


def _likely_tricks(trials: Trials, contract: Move) -> str:
    tricks = round(trials.mean(trials.tricks[contract]))
    return spelled(tricks) if tricks else "none"


def _outlook(trials: Trials, contract: Contract) -> Remark:
    tricks, needs = _likely_tricks(trials, contract), spelled(contract.target)
    where = f"with {contract.trumps.plural} as trumps" if contract.trumps else "in no trumps"
    return Remark(
        f"{capital(where)}, very good play would win about {tricks} of the tricks on average, "
        f"and this needs {f'all {needs}' if tricks == needs else needs}."
    )


def _comparison(trials: Trials, best: Contract, usual: Move) -> Remark:
    assert isinstance(usual, Contract)
    if usual.trumps is best.trumps:
        more = f"Game needs {spelled(usual.target)}." * (usual.target > best.target)
        return _outlook(trials, best) + Remark(more)
    spare = (round(trials.mean(trials.tricks[each])) - each.target for each in (best, usual))
    edge = trials.share(best, usual, lambda a, b: a >= best.target and b < usual.target)
    edge -= trials.share(best, usual, lambda a, b: a < best.target and b >= usual.target)
    if min(trials.tricks[best]) >= best.target and edge > 0:
        return Remark("This contract looks safe, and the usual choice is likelier to fall short.")
    if le(*spare) and edge > 0:
        return _outlook(trials, best) + Remark("The usual choice is more likely to fall short.")
    text = f"The usual choice would win about {_likely_tricks(trials, usual)}, "
    comparison = _outlook(trials, best) + Remark(f"{text}and needs {spelled(usual.target)}.")
    if usual.trumps is None and trials.mean(trials.tricks[usual]) < usual.target:
        comparison += Remark("With no trumps to stop them, they may take their tricks first.")
    return comparison
