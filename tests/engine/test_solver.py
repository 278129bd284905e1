"""The worker processes, and what the coach says when they fail."""

import os
import subprocess
import sys
import time
from functools import partial

import pytest

from engine.cards import Card
from engine.coach.grading import Grade
from engine.games.catalogue import GAMES
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.search import trials
from engine.search.bits import mask
from engine.search.drawing import drawn_by
from engine.search.pool import Urgency, wanted
from engine.search.sample import sample
from engine.search.solver import SOLVER, WORKER, Solver
from tests.deals import dealt, drill, for_solver, solve_board

FINESSE = drill("AQ... J9... 63... K8...", played="S3 S8")
PROBLEM = FINESSE.record.trick, {seat: mask(FINESSE.hand(seat)) for seat in FINESSE.dealt}
ANSWER = {Card.parse("SQ"): 2, Card.parse("SA"): 1}


def faulty_once(tmp_path, fault):
    """A worker that misbehaves the first time that one is started, and is the real one after."""
    script = f"""
import os, runpy, time
try:
    os.mkdir({str(tmp_path / "started")!r})
except FileExistsError:
    runpy.run_path({WORKER[-1]!r}, run_name="__main__")
else:
    os.read(0, 1)
    {fault}
"""
    return sys.executable, "-c", script


def test_the_workers_agree_with_endplays_own_interface():
    deal = dealt("whist", 3)
    [solution] = SOLVER.solve([(deal.record.trick, {s: mask(h) for s, h in deal.dealt.items()})])
    expected = solve_board(for_solver(deal))
    assert solution == {Card.parse(c.suit.name[0] + c.rank.abbr): n for c, n in expected}


def test_a_worker_that_dies_is_replaced_and_the_answer_still_comes(tmp_path):
    assert Solver(faulty_once(tmp_path, "os._exit(9)")).solve([PROBLEM]) == [ANSWER]


def test_a_worker_that_overruns_is_replaced(tmp_path):
    solver = Solver(faulty_once(tmp_path, "time.sleep(600)"), overrun=3)
    assert solver.solve([PROBLEM]) == [None]
    assert solver.solve([PROBLEM]) == [ANSWER]


def test_a_deadline_is_not_waited_past(tmp_path):
    solver = Solver(faulty_once(tmp_path, "time.sleep(600)"), overrun=2)
    assert solver.solve([PROBLEM], deadline=time.monotonic()) == [None]


@pytest.mark.skipif(os.name == "nt", reason="hands the workers a POSIX pipe")
def test_workers_end_when_their_parent_is_killed():
    # Each worker inherits the writing end of a pipe, which closes only when the last has gone.
    script = """
import functools, subprocess, sys
subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[int(sys.argv[1])])
from tests.engine.test_solver import PROBLEM, SOLVER
print(SOLVER.solve([PROBLEM]), flush=True)
input()
"""
    reading, writing = os.pipe()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "pass_fds": [writing]}
    with subprocess.Popen([sys.executable, "-c", script, str(writing)], **pipes) as parent:
        os.close(writing)
        assert b"SQ: 2" in parent.stdout.readline()
        parent.kill()
    assert os.read(reading, 1) == b""
    os.close(reading)


@pytest.mark.parametrize(("solved", "grade"), [(0, None), (3, Grade.DOUBTFUL), (99, Grade.MISTAKE)])
def test_an_answer_cut_short_claims_no_more_than_was_worked_out(monkeypatch, solved, grade):
    def cut_short(problems, *_):
        return [
            each if n < solved else None for n, each in enumerate(Solver.solve(SOLVER, problems))
        ]

    monkeypatch.setattr(trials.SOLVER, "solve", cut_short)
    view = drill("K3.A.. 98.2.. 54.3.. A7.4..", leader="W", played="SA", target=2).chooser_view
    verdict = consult(DRILL_GAME, view)
    assert (str(verdict.choice), verdict.grade(Card.parse("SK"))) == ("S3", grade)


@pytest.mark.parametrize("name", GAMES)
def test_a_worker_draws_the_same_sample_as_the_server_would(name):
    game, deal = GAMES[name], dealt(name, 5)
    while len(deal.record.played) < 18:
        deal = deal.play(game.rule_player(deal.chooser_view).move)
    view = deal.chooser_view
    draw = partial(sample, size=8, find_clues=game.clues)
    with wanted(Urgency.WAITING):
        assert drawn_by(draw, view, None) == draw(view)


def test_with_no_time_even_to_draw_a_sample_the_rule_player_answers(monkeypatch):
    monkeypatch.setattr(SOLVER, "run", lambda task, jobs, deadline: [None] * len(jobs))
    for name in ("spades", "whist"):
        view = dealt(name, 5).chooser_view
        with wanted(Urgency.WAITING):
            verdict = consult(GAMES[name], view)
        assert (verdict.choice, verdict.is_complete) == (GAMES[name].rule_player(view).move, False)


def test_a_click_is_answered_while_every_searching_worker_is_busy(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    solver = Solver(overrun=60)
    solver.run(time.sleep, [20], deadline=time.monotonic() + 0.2)
    with wanted(Urgency.BLOCKING):
        assert solver.solve([PROBLEM], deadline=time.monotonic() + 15) == [ANSWER]
