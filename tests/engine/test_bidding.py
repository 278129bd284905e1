import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bidding.calls import CALLS, call_label
from engine.bidding.opener import Opener
from engine.bidding.questions import ROUND, TOPICS, question, topic_of
from engine.bidding.sayc import SAYC
from engine.bidding.systems import SYSTEMS
from engine.cards import PACK, SUITS, hand_text, in_suit, parse_hand, points, sort
from engine.words import spelled


@pytest.mark.parametrize(
    ("hand", "seat", "accepted"),
    [
        ("KJ6.AQ3.Q984.KJ5", 1, "1NT"),
        ("KJ.AQ932.Q98.KJ5", 1, "1NT 1H"),
        ("KJ6.AQ3.AQ84.KJ5", 1, "2NT"),
        ("AK6.AQ3.AQ84.KQ5", 1, "2C"),
        ("AKJ.AQ3.AQ84.KQJ", 1, "3NT 2C"),
        ("AKQJ9753.A.K4.32", 1, "2C 1S"),
        ("KJ6.AQ3.KQ84.KJ5", 1, "1D"),
        ("KT853.A4.AQJ62.7", 1, "1S"),
        ("K7.A43.AJ62.Q753", 1, "1D"),
        ("K762.A43.AJ6.Q75", 1, "1C"),
        ("K762.A43.KJ6.J75", 1, "Pass 1C"),
        ("AQJ85.KJ942.6.74", 1, "1S"),
        ("74.KQJ853.962.Q4", 1, "2H"),
        ("74.KQJ853.962.Q4", 4, "Pass"),
        ("7642.KQJ853.96.4", 1, "Pass"),
        ("74.J86532.A62.Q4", 1, "Pass"),
        ("74.6.KQJ8532.962", 2, "3D"),
        ("KQJ86532.6.74.92", 1, "4S"),
        ("AQJ85.K94.J63.74", 3, "Pass 1S"),
        ("AQ852.K94.J63.J4", 4, "1S"),
    ],
)
def test_standard_american(hand, seat, accepted):
    assert SAYC.opening(Opener(parse_hand(hand), seat)).accepted == tuple(accepted.split())


@pytest.mark.parametrize(
    ("hand", "accepted"),
    [
        ("KJ4.Q86.AQ73.J95", "1NT"),
        ("KJ.Q8632.AQ7.J95", "1NT 1H"),
        ("AQ93.KJ85.K4.A72", "1H"),
        ("AQ93.K4.A72.KJ85", "1S 1C"),
        ("A72.K4.AQ93.KJ85", "1D 1C"),
        ("4.KJ85.AQ93.K872", "1D 1H 1C"),
        ("KJ85.AQ93.4.K872", "1C 1H"),
        ("KJ85.AQ93.K872.4", "1H 1D"),
        ("AQ6.KQ3.AK84.KJ9", "2NT"),
        ("AQ6.KQ3.AK84.AJ9", "2C"),
        ("7642.KQJ853.96.4", "2H"),
        ("74.KQJ853.A62.94", "Pass 2H"),
    ],
)
def test_acol(hand, accepted):
    assert SYSTEMS["acol"].opening(Opener(parse_hand(hand))).accepted == tuple(accepted.split())


def false_claims(text, opener):
    """Reads every figure in a reason back, and compares it with the cards."""
    hand = {suit.plural: in_suit(opener.hand, suit) for suit in SUITS}
    lengths, total = sorted(map(len, hand.values()), reverse=True), points(opener.hand)
    count = rf"({'|'.join(map(spelled, range(14)))})"
    suit = "(spade|heart|diamond|club)s?"
    checks = {
        r"(?:[Yy]ou have(?: only)?|with) (\d+)": lambda n: int(n) == total,
        r"longest suits makes (\d+)": lambda n: int(n) == total + lengths[0] + lengths[1],
        r"as fourth seat does, makes (\d+)": lambda n: int(n) == total + len(hand["spades"]),
        rf"(?:[Yy]ou have|your) {count} {suit}": lambda n, s: n == spelled(len(hand[f"{s}s"])),
        rf"longest suit is {suit}, with {count}": lambda s, n: (
            n == spelled(len(hand[f"{s}s"])) == spelled(lengths[0])
        ),
        rf"four each of {suit} and {suit}": lambda *two: all(len(hand[f"{s}s"]) == 4 for s in two),
        rf"a single {suit}, open": lambda s: len(hand[f"{s}s"]) == 1 and lengths == [4, 4, 4, 1],
        r"(?:lengths,|yours are) ([\d-]+)": lambda shape: shape == "-".join(map(str, lengths)),
        r"no five-card (suit)": lambda _: lengths[0] < 5,
        r"headed by ([\w-]+)": lambda top: any(
            top.split("-") == [c.rank_label for c in cards[:3]] for cards in hand.values()
        ),
    }
    return [
        found[0]
        for pattern, holds in checks.items()
        for found in re.finditer(pattern, text)
        if not holds(*found.groups())
    ]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@settings(max_examples=150)
@given(pack=st.permutations(PACK))
def test_every_hand_has_a_call_and_every_reason_is_true_of_it(system, pack):
    for seat in range(1, 5):
        opener = Opener(sort(pack[13 * seat - 13 : 13 * seat]), seat)
        opening = system.opening(opener)
        assert system.call(opener) == opening.call
        assert call_label(opening.call) in opening.reason
        assert (len(opening.accepted) > 1) == ("It is close" in opening.reason)
        faults = (system.shortfall(call, opener) for call in CALLS if call not in opening.accepted)
        texts = (opening.reason, *faults)
        assert all(text.endswith(".") and "{" not in text for text in texts)
        assert not false_claims("\n".join(texts), opener)


def test_a_false_reason_would_be_caught():
    opener = Opener(parse_hand("K762.A43.AJ6.J75"))
    assert len(false_claims("You have 14, and you have five spades, headed by A-K-Q.", opener)) == 3


def test_a_wrong_call_is_told_where_the_hand_falls_short():
    opener = Opener(parse_hand("K762.A43.AJ6.J75"))
    assert SAYC.shortfall("1NT", opener) == "1NT promises 15 to 17 points; you have 13."
    assert SAYC.shortfall("1S", opener) == "1♠ promises five spades or more; you have four spades."


def test_a_call_that_is_not_taught_is_called_too_high_only_if_it_is():
    acol, opener = SYSTEMS["acol"], Opener(parse_hand("K762.A43.AJ6.J75"))
    assert acol.shortfall("3NT", opener).startswith("3NT is not one of the openings taught here.")
    assert acol.shortfall("4NT", opener).startswith("4NT is higher than any opening taught here.")


def test_a_numbered_round_keeps_its_hands():
    opener = question(SAYC, "mixed", 1, 0)
    assert (hand_text(opener.hand), opener.seat) == ("6.AKJ753.AK84.A9", 3)


def test_the_summary_comes_from_the_table():
    assert SAYC.summary()[0] == ("1NT", "15 to 17 points; balanced")
    assert SYSTEMS["acol"].summary()[0] == ("1NT", "12 to 14 points; balanced")


@pytest.mark.parametrize("name", SYSTEMS)
def test_rounds_bring_every_kind_of_opening_and_seat(name):
    system = SYSTEMS[name]
    hands = [question(system, "mixed", number, n) for number in range(8) for n in range(ROUND)]
    calls = Counter(system.opening(opener).call for opener in hands)
    assert 0 < calls["Pass"] < 20
    assert {"1C", "1D", "1H", "1S", "1NT", "2C", "2NT"} <= set(calls)
    assert {call[0] for call in calls} >= {"2", "3"}
    assert {opener.seat for opener in hands} == {1, 2, 3, 4}
    for topic in TOPICS[1:]:
        hands = [question(system, topic, 1, n) for n in range(ROUND)]
        assert sum(topic_of(each, system.opening(each).call) == topic for each in hands) >= 5
