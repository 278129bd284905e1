"""Spades: the rules, the quick table, and the faults that learners report in other products."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.advice import advise
from engine.cards import Card, parse_hand
from engine.deal import Deal
from engine.errors import BadInput
from engine.games.catalogue import GAMES
from engine.games.expert import consult
from engine.games.levels import Level
from engine.games.spades.rules import BLIND_NIL, LOOK, SPADES, Bid, SpadesTerms, Tally, tricks_of
from engine.games.spades.search import table_for
from engine.match import Score
from engine.open_hands import layout_of
from engine.record import Phase
from engine.review import Mark, review
from engine.search.bits import BIT, cards_of, mask
from engine.seats import SEATS, Side
from engine.shuffle import numbered_deal
from tests.deals import E, N, S, W, at_random, cards, position_of, redealt, states
from tests.truth import false_facts, false_words

GAME = GAMES["spades"]


def ending(hands, bids, leader="S", played="", score=None, broken=True):
    """`hands` and `bids` are North, East, South and West."""
    piles = dict(zip(SEATS, (parse_hand(hand, None) for hand in hands.split()), strict=True))
    by_seat = dict(zip(SEATS, map(Bid.parse, bids.split()), strict=True))
    first = next(seat for seat in SEATS if str(seat) == leader)
    terms = SpadesTerms(tuple(by_seat[seat] for seat in first.clockwise()), starts_broken=broken)
    return Deal.set_up(SPADES, piles, first.right, terms, score).play_all(cards(played))


@pytest.mark.parametrize(
    ("before", "bids", "tricks", "after"),
    [
        ((0, 0), ("4", "2"), (2, 4), (60, 0)),
        ((0, 0), ("3", "3"), (3, 2), (-60, 0)),
        ((59, 9), ("4", "2"), (4, 4), (21, 1)),
        ((0, 0), ("nil", "2"), (1, 2), (-79, 1)),
        ((0, 0), ("nil", "4"), (1, 3), (-139, 1)),
        ((0, 0), ("nil", "nil"), (0, 0), (200, 0)),
        ((-37, 3), ("1", "1"), (5, 4), (-110, 0)),
        ((9, 9), ("1", "1"), (7, 6), (-160, 0)),
        ((0, 0), ("blind nil", "3"), (0, 4), (231, 1)),
        ((0, 0), ("blind nil", "3"), (2, 3), (-168, 2)),
    ],
)
def test_the_worked_scores(before, bids, tricks, after):
    made = dict(zip((N, S), map(Bid.parse, bids), strict=True))
    tally = Tally(Side.NS, made, dict(zip((N, S), tricks, strict=True)))
    score = Score(before[0], 0, before[1]).plus(tally.lines(before[1]))
    assert (score.ns, score.ns_bags) == after


def test_a_tie_at_500_is_played_on():
    assert [Score(*each).winner(500) for each in ((510, 510), (510, 520))] == [None, Side.EW]


def test_a_spade_may_not_be_led_until_one_has_trumped():
    deal = ending("2.32.. 3.4.4. AK.5.. 54..5.", "1 1 1 1", broken=False)
    assert GAME.refusal(deal.view(S), Card.parse("SA")).startswith("Spades are not broken yet")
    assert "now broken" in GAME.narrate(deal.play(*cards("H5")).view(S), *cards("S4")).text
    assert Card.parse("S5") in deal.play_all(cards("H5 S4 H2 H4")).chooser_view.legal_moves


def test_a_forced_spade_lead_shows_a_hand_of_spades_and_breaks_nothing():
    deal = ending("A3.2.. 4.43.. 765... 2.65..", "1 1 1 1", broken=False)
    assert "South must have nothing else" in GAME.narrate(deal.view(E), *cards("S5")).text
    deal = deal.play_all(cards("S5 S2 SA S4"))
    assert deal.chooser_view.legal_moves == tuple(cards("H2"))
    assert redealt(deal, N).hand(S)[0].suit.symbol == "♠"


def test_blind_nil_is_offered_before_the_hand_is_seen_and_only_when_far_behind():
    assert numbered_deal(SPADES, 2, score=Score(0, 99)).view(S).hands
    deal = numbered_deal(SPADES, 2, score=Score(0, 100))
    assert (deal.view(S).hands, deal.view(N).hands) == ({}, {})
    assert deal.view(S).legal_moves == (BLIND_NIL, LOOK)
    for call in (BLIND_NIL, LOOK):
        assert deal.play(call).view(S).hands and not deal.play(call).view(N).hands
    assert deal.play(LOOK).view(S).objection(BLIND_NIL)


@settings(max_examples=25)
@given(number=st.integers(1, 10**9))
def test_the_quick_table_keeps_the_rules_and_its_player_never_peeks(number):
    history = list(states(numbered_deal(SPADES, number), at_random(number)))[4:]
    table = table_for(history[0].record, layout_of(history[0]))
    for deal in history[:-1]:
        view = deal.chooser_view
        assert (SEATS[table.turn], cards_of(table.legal())) == (view.seat, view.legal_moves)
        blind = table_for(deal.record, {view.seat: mask(deal.hand(view.seat))})
        assert blind.choose() == table.choose() == table.choose() & table.legal()
        table.play(BIT[history[-1].moves[len(deal.moves)]])
    assert table.won == [tricks_of(history[-1].record)[seat] for seat in SEATS]


@pytest.mark.parametrize(
    ("setting", "card", "technique"),
    [
        (
            ("..93. ..52. ..Q4. ..87.", "nil 1 1 1", "W", "D8 D9 D2"),
            "DQ",
            "cover-partners-nil",
        ),
        (("..AK.A ..83.2 ..Q4.K ..72.3", "1 nil 1 1", "E", "D8"), "D4", "attack-a-nil"),
        (("..652. ..QJ7. ..K93. ..T84.", "1 1 nil 1", "E", "DQ"), "D9", "keep-your-nil"),
    ],
)
def test_the_rule_player_keeps_covers_and_attacks_nils(setting, card, technique):
    idea = GAME.rule_player(ending(*setting).chooser_view)
    assert (str(idea.move), idea.technique) == (card, technique)


def test_only_a_card_thrown_away_is_said_to_avoid_a_bag():
    others, played = "..72.43 ..54.65 ..K6.K9", "DA D2 D4 D6 D3 D7 D5 DK CK"
    for hand, card, is_said in ((".Q2.A3.", "HQ", True), ("..A3.Q2", "CQ", False)):
        view = ending(f"{hand} {others}", "1 nil nil 1", "N", played).view(S)
        assert ("bag" in GAME.narrate(view, Card.parse(card)).text) is is_said


def test_nobody_is_said_to_avoid_a_bag_while_a_trick_could_set_the_other_side():
    hands, played = ".Q2.A3. ..72.43 ..54.65 ..K6.K9", "DA D2 D4 D6 D3 D7 D5 DK CK"
    view = ending(hands, "1 1 nil 1", "N", played).view(S)
    assert "bag" not in GAME.narrate(view, Card.parse("HQ")).text


def test_it_does_not_go_down_to_attack_a_nil_that_is_safe():
    deal = ending("A..3. .2.2. ..A4. .K.K.", "1 nil 1 1", "W", "DK D3 D2")
    assert consult(GAME, deal.chooser_view).choice == Card.parse("DA")


def test_it_does_not_go_down_to_cover_a_nil_that_is_safe():
    deal = ending("..2.2 ..5.K ..A4. ..K.A", "nil 1 1 1", "W", "DK D2 D5")
    assert consult(GAME, deal.chooser_view).choice == Card.parse("DA")


@pytest.mark.parametrize(
    ("bags", "card", "technique"), [(0, "DA", "set-the-opponents"), (9, "D4", "avoid-bags")]
)
def test_it_takes_one_bag_to_set_the_opponents_unless_it_throws_the_match_away(
    bags, card, technique
):
    """North-South have their two tricks, and the others need both of the last two."""
    hands, played = ".2.2.AK .K.3.54 ..A4.93 ..KQ.87", "CA C4 C3 C7 CK C5 C9 C8 D2 D3"
    deal = ending(hands, "1 1 1 1", "N", played, Score(480, 300, bags) if bags else None)
    verdict = consult(GAME, deal.chooser_view)
    assert (str(verdict.choice), verdict.idea.technique) == (card, technique)


HAND = {"game": "spades", "seat": "S", "dealer": "S", "hand": "AK4.A72.K863.952", "bids": [3, 3, 3]}


def test_the_last_bidder_bids_to_the_score():
    """They need only make their six to win, so South must bid enough to pass them."""
    usual = advise(HAND)
    assert usual["choice"] in ("3", "4") and "Spades: 1 for the A♠" in usual["reason"]
    assert "Nil is not safe: the A♠ must win a trick." in usual["reason"]
    late = advise(HAND | {"score": {"NS": 430, "EW": 445}})
    assert int(late["choice"]) > int(usual["choice"]) and late["technique"] == "bid-to-the-score"


def test_a_hand_of_low_cards_bids_nil():
    answer = advise(HAND | {"hand": "52.8632.J743.642"})
    assert (answer["choice"], answer["technique"]) == ("nil", "bid-nil")
    assert [option["move"] for option in answer["options"]] == ["nil", *map(str, range(1, 14))]


def test_a_bad_bid_is_given_no_odds_that_it_lacks():
    view = numbered_deal(SPADES, 503).play_all(map(Bid, (0, 5, 2))).chooser_view
    verdict = consult(GAME, view, Level.CLUB)
    assert "only 13 tricks" in verdict.risk(Bid(9)).text
    assert "would make its total" in verdict.risk(Bid(8)).text
    assert verdict.risk(Bid(0)).text == "Nil is certain to fail."
    assert "Nil" not in GAME.opinion(view, Bid(9), verdict).text


def test_with_no_hand_the_choice_is_whether_to_look():
    level = advise(HAND | {"hand": None, "bids": ["3", "blind nil", "4"]})
    assert [option["move"] for option in level["options"]] == ["blind nil", "look"]
    assert level["choice"] == "look"
    desperate = {"hand": None, "bids": [2, 7, 2], "score": {"NS": 260, "EW": 470}}
    assert advise(HAND | desperate)["choice"] == "blind nil"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"bids": [3, 14]}, "not a bid"),
        ({"bids": [1] * 5}, "bids"),
        ({"bids": [3]}, "out of turn"),
        ({"bags": {"NS": 10}}, "0 to 9 bags"),
        ({"hand": None, "bids": [1] * 4}, "'hand' is missing"),
        ({"played": ["H2"]}, "before the contract or the bids"),
        ({"dealer": "E", "bids": [1] * 4, "played": ["SA"]}, "must play another card"),
        ({"bids": [1] * 4, "played": ["S2", "S3", "S5", "SA", "H2", "H3"]}, "showed a lack"),
    ],
)
def test_an_impossible_position_names_its_cause(keys, cause):
    with pytest.raises(BadInput, match=cause):
        advise(HAND | keys)


def test_the_result_carries_bags_and_may_be_below_zero():
    start = numbered_deal(SPADES, 5, score=Score(-37, 20, 9, 2))
    *_, last = states(start, lambda view: GAME.rule_player(view).move)
    result, score = advise(position_of(last.view(W)))["result"], last.record.result().score
    assert result["bags"] == {"NS": score.ns_bags, "EW": score.ew_bags}
    assert result["score"] == {"NS": score.ns, "EW": score.ew}


def test_the_experts_words_are_true_and_blind_to_hidden_cards():
    start = numbered_deal(SPADES, 4)
    for deal in list(states(start, lambda view: GAME.rule_player(view).move))[2:-1:5]:
        view = deal.chooser_view
        verdict = consult(GAME, view)
        for move in view.legal_moves:
            remark = GAME.comment(view, move, verdict)
            assert not false_facts(remark, deal, deal.play(move))
            assert not false_words(remark.text, view.seat, deal, deal.play(move))
    assert consult(GAME, redealt(deal, view.seat).chooser_view).idea == verdict.idea


def test_a_review_finds_the_nil_left_uncovered_and_counts_it_in_points():
    deal = ending("..93.2 ..52.3 ..Q4.A ..87.4", "nil 1 1 1", "W", "D8 D9 D2 D4")
    *_, last = states(deal, lambda view: GAME.rule_player(view).move)
    assert last.record.phase is Phase.OVER
    seen = review(GAME, last, S, lambda view: consult(GAME, view))
    [point] = [each for each in seen.points if each.mark is Mark.MISTAKE]
    assert point.number == 4 and point.cost > 150 and "more points" in seen.takeaway
    assert seen.reach[3] - seen.reach[4] == point.cost
