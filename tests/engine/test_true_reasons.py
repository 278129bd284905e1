"""Positions from numbered Minibridge deals, where a likely-sounding reason is the wrong one."""

import csv
from pathlib import Path

import pytest

from engine.cards import Card
from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.moves import parse_moves
from tests.benchmarks.transcripts import seated

GAME = PLAYABLE["minibridge"]
TABLE = Path(__file__).with_name("true-reasons.tsv").read_text(encoding="utf-8")
CASES = list(csv.DictReader(TABLE.splitlines(), delimiter="\t"))


def words(view, about):
    if about == "plan":
        return GAME.plan(view).text
    verdict = consult(GAME, view)
    if about == "hint":
        return GAME.hint(view, verdict.idea).text
    return GAME.comment(view, Card.parse(about), verdict).text


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['deal']}-{case['about']}")
def test_the_coach_gives_the_true_reason(case):
    moves = parse_moves(case["moves"], GAME.rules.parse_move)
    deal = seated(GAME, int(case["deal"])).play_all(moves)
    text = words(deal.chooser_view, case["about"])
    assert case["said"] in text
    assert case["unsaid"] not in text
