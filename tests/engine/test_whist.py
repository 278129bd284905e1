from collections import Counter
from math import prod

import pytest

from engine.cards import parse_hand
from engine.deal import Deal
from engine.games.catalogue import PLAYABLE
from engine.games.whist import layouts
from engine.games.whist.layouts import likely_layouts
from engine.games.whist.rules import WHIST, WhistTerms
from engine.search.bits import BIT
from engine.search.layouts import Layouts
from engine.seats import SEATS
from tests.deals import E, N, S, W, cards, dealt, redealt, states

GAME = PLAYABLE["whist"]


def ending(hands, turned, played=""):
    """North's hand comes first. Whoever has the turned card dealt."""
    piles = dict(zip(SEATS, (parse_hand(hand, None) for hand in hands.split()), strict=True))
    [card] = cards(turned)
    dealer = next(seat for seat in SEATS if card in piles[seat])
    return Deal.set_up(WHIST, piles, dealer, WhistTerms(card)).play_all(cards(played))


def by_rule(number):
    return list(states(dealt("whist", number), lambda view: GAME.rule_player(view).move))


def chances(drawn):
    found, total = Counter(), sum(drawn.weights)
    for layout, weight in zip(drawn.layouts, drawn.weights, strict=True):
        for seat, hand in layout.items():
            found.update({(seat, card): weight / total for card, bit in BIT.items() if hand & bit})
    return found


# In the second, each hidden hand lacks a different suit, so no two can change their shapes alone.
@pytest.mark.parametrize(
    "deal",
    [
        by_rule(3)[40],
        ending(
            ".J9876.J98. J98..7654.2 AKQ.AK.AK.3 7654.5432..",
            "C2",
            "SA S4 H6 S8 HA H2 H7 D4 DA S5 D8 D5 C3 H3 H8 C2",
        ),
    ],
)
def test_the_walk_meets_each_layout_as_often_as_it_should(deal, monkeypatch):
    monkeypatch.setattr(layouts, "STEPS", 30_000)
    view = deal.view(S)
    count = Layouts(view).count
    exact = chances(likely_layouts(view, 1, count))
    walked = chances(likely_layouts(view, min(count - 1, 2000), 0))
    assert walked.keys() <= exact.keys()
    assert all(abs(walked[key] - exact[key]) < 0.08 for key in exact)
