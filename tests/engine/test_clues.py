"""What a defender's card suggests about the rest of that hand."""

from math import prod

import pytest

from engine.search.bits import mask
from engine.search.clues import play_clues
from engine.seats import Seat
from tests.deals import cards, drill


def likelihood(east):
    """East, last to play, has let dummy's 9♠ win, and has these cards left."""
    deal = drill("Q92... A65... 743... KJ8...", played="S3 S8 S9 S5")
    layout = {Seat.EAST: mask(cards(east)), Seat.WEST: 0}
    return prod(clue(layout) for clue in play_clues(deal.chooser_view, Seat.SOUTH))


@pytest.mark.parametrize("cheap", ["SJ", "SK"])
def test_the_top_card_may_be_held_up_but_hardly_ever_a_lesser_one(cheap):
    none, top, lesser = map(likelihood, ("S6", "SA S6", f"{cheap} S6"))
    assert none > top > 5 * lesser > 0
