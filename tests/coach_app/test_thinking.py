import time

from coach_app.table import thinking
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from tests.deals import S, drill


def test_a_review_that_nobody_asks_for_is_dropped_and_taken_up_again_on_asking(monkeypatch):
    asked = []
    monkeypatch.setattr(thinking, "consult", lambda *of: asked.append(of) or consult(*of))
    monkeypatch.setattr(thinking, "WANTED_SECONDS", -1)
    deal = drill("AJ... 86... 42... Q7...", played="S2 S7 SJ S6 SA S8 S4 SQ")
    retrospect = thinking.Retrospect(DRILL_GAME, deal, S)
    assert retrospect._future.exception() and not asked
    monkeypatch.setattr(thinking, "WANTED_SECONDS", 600)
    while (review := retrospect.ask()) is None:
        time.sleep(0.005)
    assert review.reach[8] == 2 and len(asked) == 4
