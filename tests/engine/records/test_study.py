import pytest

from engine.records.study import Study
from tests.engine.records.boards import only

MINIBRIDGE = """[Dealer "N"]
[Deal "N:862.K53.AQ4.7432 JT75.86.T75.J965 AK43.A72.863.AKQ Q9.QJT94.KJ92.T8"]
[Scoring "Minibridge"]
[Declarer "S"]
[Contract "3NT"]
[Play "W"]
HQ H3 H6 HA
*
"""
TWENTY_EACH = ("JT75.86.T75.J965", "AKJT.86.T75.QJ96", "AK43.A72.863.AKQ", "7543.A72.863.AK5")


@pytest.mark.parametrize(
    ("swaps", "game"),
    [((), "minibridge"), (("3NT", "2NT"), "bridge"), (TWENTY_EACH, "bridge")],
)
def test_a_minibridge_board_keeps_its_play_even_if_our_rules_would_not_reach_it(swaps, game):
    board = only(MINIBRIDGE, *swaps)
    study = Study.of(board, None)
    assert (study.game.rules.name, len(study.deal.record.played)) == (game, 4)
