"""What is said of a lead from the cards in sight."""

from engine.coach.looks import as_it_looks
from engine.coach.spot import Spot
from engine.games.catalogue import PLAYABLE
from engine.shuffle import numbered_deal


def opening_words(game):
    for number in range(1, 41):
        deal = numbered_deal(PLAYABLE[game].rules, number)
        if game == "minibridge":
            deal = deal.play(PLAYABLE[game].rule_player(deal.chooser_view).move)
        spot = Spot(deal.chooser_view)
        yield from (as_it_looks(spot, card).text.lower() for card in spot.legal)


def test_dummy_is_spoken_of_only_when_it_is_in_sight():
    assert any("dummy" in words for words in opening_words("minibridge"))
    assert not any("dummy" in words for words in opening_words("whist"))
