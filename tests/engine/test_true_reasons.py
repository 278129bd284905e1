"""Positions from numbered deals, where a likely-sounding reason is the wrong one."""

import csv
from pathlib import Path

import pytest

from engine.cards import Card, Suit, in_suit
from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.moves import parse_moves
from engine.open_hands import layout_of, tricks_after
from engine.seats import Seat
from tests.benchmarks.transcripts import LEARNER, seated

GAME = PLAYABLE["minibridge"]
CASES = [
    {**case, "game": table.stem}
    for table in sorted(Path(__file__).with_name("true-reasons").glob("*.tsv"))
    for case in csv.DictReader(table.read_text(encoding="utf-8").splitlines(), delimiter="\t")
]


def words(game, view, about):
    if about == "plan":
        return game.plan(view).text
    verdict = consult(game, view)
    if about == "hint":
        return game.hint(view, verdict.idea).text
    return game.comment(view, Card.parse(about), verdict).text


@pytest.mark.parametrize("case", CASES, ids="{0[game]}-{0[deal]}-{0[about]}".format)
def test_the_coach_gives_the_true_reason(case):
    game = PLAYABLE[case["game"]]
    moves = parse_moves(case["moves"], game.rules.parse_move)
    deal = seated(game, int(case["deal"])).play_all(moves)
    text = words(game, deal.chooser_view, case["about"])
    assert case["said"] in text
    assert case["unsaid"] not in text


def test_a_lead_with_an_aim_is_not_named_a_passive_one():
    [case] = (case for case in CASES if case["unsaid"] == "Give up" and case["deal"] == "12138")
    deal = seated(GAME, 12138).play_all(parse_moves(case["moves"], GAME.rules.parse_move))
    assert consult(GAME, deal.chooser_view).idea.technique is None


def test_a_trump_on_partners_winner_may_have_been_forced():
    moves = "H_part-score.S8.S3.S9.SA.DA.D2.D6.D4.C2.C7.CA.C3.DK.D5.D3.D9.CT.C4.CK."
    moves += "C8.C5.S4.H3.C9.D7.D8.H2.DT.C6.DQ.H9.CJ.HA.DJ.H4.H5.S5.SJ.S2"
    deal = seated(GAME, 12111).play_all(parse_moves(moves, GAME.rules.parse_move))
    assert "may have had no choice" in GAME.narrate(deal.view(LEARNER), Card.parse("H7")).text


def test_a_takeaway_gives_no_cause_that_the_true_deal_belies():
    deal = seated(GAME, 12391)
    deal = deal.play_all(
        parse_moves("S_game.CQ.C8.C2.CK.C5.CJ.CA.C3.S5.SA.S3.S8", GAME.rules.parse_move)
    )
    verdict, heart = consult(GAME, deal.chooser_view), Card.parse("H3")
    assert "West may get to throw a club" in verdict.risk(heart).text
    assert not in_suit(deal.hand(Seat.WEST), Suit.CLUBS)
    assert not verdict.loses_as_told(heart, layout_of(deal), tricks_after(deal))
