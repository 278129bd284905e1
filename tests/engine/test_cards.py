import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import PACK, Card, hand_text, parse_hand, points, sort, suit_labels
from engine.errors import BadInput
from engine.games.minibridge.rules import MINIBRIDGE, Contract
from engine.moves import moves_text, parse_moves


@pytest.mark.parametrize("text", ["HT", "ht", "H10", "♥10", "10♥", " 10♥\ufe0f ", "♡T"])
def test_a_card_is_read_as_people_type_it(text):
    card = Card.parse(text)
    assert (str(card), card.label) == ("HT", "10♥")


@pytest.mark.parametrize(
    "text",
    [
        "AK3..QJT987.6542",
        "3ka.-.qj10987.2456",
        "♠AK3 ♥- ♦QJ10987 ♣6542",
        "♠ A K 3 ♦ Q J 10 9 8 7 ♣ 6 5 4 2",
        "♣6542.♦QJT987.♠AK3",
        "AK3 . \u2014 . QJT987 . 6542",
    ],
)
def test_a_hand_is_read_as_people_type_it(text):
    assert hand_text(parse_hand(text)) == "AK3..QJT987.6542"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AK3.QJ2.T987", "four suits"),
        ("AK3.QJ2.T987.65", "12 cards"),
        ("AA3.QJ2.T987.654", "A♠ twice"),
        ("AK1.QJ2.T987.654", "'1' in the hand"),
        ("", "not a hand"),
    ],
)
def test_a_bad_hand_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_hand(text)


@given(st.permutations(PACK))
def test_a_written_hand_reads_back(pack):
    hand = sort(pack[:13])
    assert parse_hand(hand_text(hand)) == hand


def test_card_points():
    assert points(parse_hand("AK3.QJ2.T987.654")) == 10
    assert points(PACK) == 40


def test_a_hand_is_labelled_suit_by_suit():
    hand = parse_hand("AK3..QJT987.6542")
    assert suit_labels(hand) == ["♠AK3", "♥-", "♦QJ10987", "♣6542"]
    assert suit_labels(hand, void="?", gap=" ")[:2] == ["♠ AK3", "♥ ?"]


def test_moves_are_written_for_an_address_and_read_back():
    moves = [Contract.parse("NT game"), Card.parse("H10")]
    assert moves_text(moves) == "NT_game.HT"
    assert list(parse_moves("NT_game.HT.", MINIBRIDGE.parse_move)) == moves
