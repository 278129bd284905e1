"""Sentences that fit a card, but that a teacher would strike out. Each stays unsaid."""

import pytest

from engine.cards import Card, Suit
from engine.coach.facts import Guarded
from engine.coach.hopes import is_so
from engine.coach.in_sight import Rank
from engine.coach.insight import Insight
from engine.coach.lead_faults import faults_in_the_suit, lets_them_win
from engine.coach.narration import if_it_looks_odd
from engine.coach.play_causes import cause_of_a_play
from engine.coach.timing_faults import faults_of_timing
from engine.games.declarer_play.plan import Plan
from engine.games.declarer_play.player import repertoire
from engine.games.minibridge.contracts import counted_tricks, safe_without_trumps
from engine.games.minibridge.rules import Contract, Goal
from engine.games.minibridge.weighing import worth
from engine.open_hands import layout_of
from engine.words import once_named
from tests.deals import S, W, cards, drill


def spot_at(hands, worse="", **setting):
    spot, by_rule, others = repertoire(drill(hands, **setting).chooser_view)
    spot.worse = tuple(cards(worse))
    return spot, (*by_rule, *others)


def reasons(card, hands, **setting):
    spot, techniques = spot_at(hands, **setting)
    ideas = (idea for technique in techniques for idea in technique.ideas(spot))
    return " ".join(idea.reason.text for idea in ideas if idea.move == Card.parse(card))


DEFENDING = {"declarer": "E", "leader": "E", "target": 1}


@pytest.mark.parametrize(
    ("card", "hands", "setting", "unsaid", "said"),
    [
        ("C2", ".2..86 .3..AT ...KQ2 .4..J9", {}, "starts to drive out", "reasonable"),
        ("D3", ".2.4. .43.. .5.3. .76..", {}, "it will win", "dummy's 4♦, which they cannot top"),
        (
            "ST",
            "JT3... Q87... AK2... 654...",
            {"leader": "W", "played": "S6"},
            "saves the J♠",
            "",
        ),
        (
            "H5",
            "2.9.. .A8.. .J5.. 4..2.",
            DEFENDING | {"trumps": "S", "played": "HA"},
            "can trump this trick",
            "lowest",
        ),
        (
            "ST",
            "J.3.. 83... KT... ..32.",
            DEFENDING | {"trumps": "D", "played": "S8"},
            "Beat the 8♠",
            "can trump this trick",
        ),
        (
            "D2",
            "A.T9.2. ...T987 .AQJ.K. .K65..6",
            {"leader": "W", "played": "C6", "worse": "HT H9"},
            "guard",
            "hearts",
        ),
        (
            "SQ",
            "Q.A.. .JT.. .76.. .Q..Q",
            {"leader": "W", "played": "CQ", "worse": "HA"},
            "throw a smaller card",
            "Keep the A♥",
        ),
        (
            "D7",
            "987..7. .KQ.J.K .83.AT. .JT.65.",
            {"trumps": "S", "leader": "N", "worse": "S9"},
            "trump it later",
            "your A♦",
        ),
    ],
)
def test_a_reason_is_not_given_where_it_would_mislead(card, hands, setting, unsaid, said):
    text = reasons(card, hands, **setting)
    assert unsaid not in text and said in text


def faults(card, better, hands, as_good="", **setting):
    spot, _ = spot_at(hands, **setting)
    pair = cards(f"{card} {better}")
    timing = faults_of_timing(spot, *pair, cards(f"{better} {as_good}"))
    found = (*faults_in_the_suit(spot, *pair, Rank()), *timing)
    return " ".join(fault.text for fault in found)


def test_losing_the_lead_is_no_fault_when_a_lead_that_does_as_well_loses_it_too():
    hands = "3.3.3. 4.A.A. A.2.2. 5.K.K."
    assert "gives them the lead" in faults("H2", "SA", hands)
    assert "gives them the lead" not in faults("H2", "SA", hands, as_good="D2")


@pytest.mark.parametrize(
    ("card", "better", "hands", "words"),
    [
        ("DQ", "C2", "..43.A ..K7.3 ..AQ.2 ..J9.4", "could win a finesse"),
        ("HQ", "H3", ".AJ..2 .K5..3 .Q3..4 .86..5", "spends two high cards on one trick"),
    ],
)
def test_the_first_fault_is_the_real_one(card, better, hands, words):
    assert words in faults(card, better, hands).split(". ")[0]


def test_a_card_with_higher_ones_beside_it_is_not_said_to_stand_alone():
    assert "nothing to back it up" not in faults("CT", "SA", "2...432 3...AJ5 A...KQT 4...987")


def test_they_are_not_said_to_win_a_trick_that_the_last_hand_can_take():
    spot, _ = spot_at(".A8.. .96.. .Q7.. .T4..", leader="W", played="H4")
    fault = lets_them_win(spot, Card.parse("H8"), tuple(cards("HT H9")), spot.seat.left)
    assert fault.text == "The 8♥ may force out your Q♥ too soon."


def test_only_a_card_named_alone_becomes_it():
    assert once_named("K♣", "The K♣ is high.") == "It is high."
    assert once_named("K♣", "The K♣ and Q♣ are equals.") == "The K♣ and Q♣ are equals."


def test_a_game_that_can_be_counted_is_not_marked_down_for_slips():
    hands = "Q53.75.A86.AJT86 AK942.QT864.T53. T.AK2.J9.KQ95432 J876.J93.KQ742.7"
    plan = Plan(Insight(drill(hands, "C", "W", 11).view(S)), S)
    assert (plan.sure_winners, counted_tricks(plan, Suit.CLUBS)) == (10, 11)
    game, part_score = (Contract(Suit.CLUBS, goal) for goal in (Goal.GAME, Goal.PART_SCORE))
    assert (worth(plan, game, 11) - worth(plan, part_score, 11)) * 150 == pytest.approx(250)


@pytest.mark.parametrize(
    ("north", "west", "is_stopped"),
    [
        ("Q53.75.A86.AJT86", "J876.J93.KQ742.7", True),
        ("J53.75.A86.AJT86", "Q876.J93.KQ742.7", False),
        ("Q5.753.A86.AJT86", "J8763.J9.KQ742.7", False),
    ],
)
def test_an_honour_without_its_small_cards_is_not_said_to_stop_a_suit(north, west, is_stopped):
    view = drill(f"{north} AK942.QT864.T53. T.AK2.J9.KQ95432 {west}", "C", "W", 11).view(S)
    said = safe_without_trumps(view, Contract(Suit.CLUBS, Goal.GAME)).text
    assert ("stop every suit" in said) is is_stopped


@pytest.mark.parametrize(
    ("hands", "is_a_way_across"),
    [("A87..Q8. Q..KJ9.Q 3.6.A75. KJT..T4.", False), ("A87..98. Q..KJT.Q 3.6.AQ5. KJT..74.", True)],
)
def test_an_honours_guard_is_not_called_a_way_to_the_ace(hands, is_a_way_across):
    said = reasons("S7", hands, trumps="H", played="H6 D4", worse="D8")
    assert ("both diamonds, to lead toward" in said) is is_a_way_across


def test_a_lead_toward_a_king_is_not_said_to_give_up_the_lead_for_certain():
    hands = "97..J. AQ8... K5...8 JT6..."
    assert "9♠ may give them the lead" in faults("S9", "DJ", hands, leader="N")


@pytest.mark.parametrize(("clubs", "is_stranded"), [("K7", False), ("87", True)])
def test_a_winner_is_stranded_only_with_no_way_back_to_it(clubs, is_stranded):
    hands = f"AQ...A9 KJ...JT 8..T.{clubs} T5..8.Q"
    assert ("no diamond there" in faults("S8", "DT", hands)) == is_stranded


def test_partners_card_was_not_already_winning_if_the_last_player_can_beat_it():
    spot, _ = spot_at("2..9. 43... ..T2. ..Q8.", leader="N", played="D9 S3")
    assert "already winning" not in cause_of_a_play(spot, *cards("DT D2"), None).text


def test_a_high_card_is_not_called_forced_when_a_small_one_is_known_to_be_there():
    deal = drill("32.3.. K54... AQ.2.. .54.2.", played="SQ H4 S2 S4 SA H5 S3")
    assert not if_it_looks_odd(Insight(deal.view(S)), Card.parse("SK"))


@pytest.mark.parametrize(("south", "is_guarded"), [("7654", True), ("KJ76", False)])
def test_only_the_top_card_of_a_holding_is_said_to_need_guards(south, is_guarded):
    layout = layout_of(drill(f".5432.. .9876.. ..{south}. ..AQ92."))
    assert is_so(Guarded(Card.parse("D7"), S), layout) == is_guarded


@pytest.mark.parametrize(("led", "is_overtaking"), [("D3", False), ("DQ", True)])
def test_only_a_card_that_would_win_is_said_to_be_overtaken(led, is_overtaking):
    text = reasons("DA", "2..Q3. 3..54. ..AK8. 4..J6.", leader="N", played=f"{led} D4")
    assert ("Go above" in text) == is_overtaking


@pytest.mark.parametrize(("hearts", "is_a_finesse"), [("KQ", True), ("K3", False)])
def test_a_ruffing_finesse_needs_a_second_high_card(hearts, is_a_finesse):
    text = reasons("HK", f"32..32. ..987.2 4.{hearts}.4. .A4.65.", trumps="S")
    assert ("If West plays the A♥, dummy can trump it" in text) == is_a_finesse


def test_top_cards_that_test_a_suit_name_the_split():
    assert "six that they hold split 3 and 3" in reasons("HA", "2.543.. 3.876.. .AKQ2.. 4.JT9..")


@pytest.mark.parametrize(
    ("card", "hands", "setting", "unsaid"),
    [
        pytest.param("SQ", "T.2.. J.3.. Q8... 5.4..", {}, "finesse", id="none to refuse"),
        pytest.param(
            "HA",
            "2.543.. 3.876.. .AKQ2.. 54.JT..",
            {"trumps": "S"},
            "split",
            id="trumps would spoil a split",
        ),
        pytest.param(
            "S6",
            "T2.9.. Q4...T A6..T. .32..2",
            {"played": "SA H2 S2 S4"},
            "its chance",
            id="a card that is sure to be beaten",
        ),
        pytest.param(
            "CQ",
            "...Q98 ...K23 ...AJT ...765",
            {"played": "CT C5"},
            "try the Q♣",
            id="the lead is its equal",
        ),
    ],
)
def test_a_purpose_that_the_cards_rule_out_is_not_given(card, hands, setting, unsaid):
    text = reasons(card, hands, **setting)
    assert text and unsaid not in text


@pytest.mark.parametrize(("diamonds", "can_block"), [("K7", True), ("54", False)])
def test_a_suit_blocks_only_if_the_short_hand_cannot_go_under(diamonds, can_block):
    spot, techniques = spot_at(f"2..AQJ6. 3..9832. A.82.{diamonds}. 4.965.T.", worse="H2")
    spot.is_searched = True
    named = {idea.technique for technique in techniques for idea in technique.ideas(spot)}
    assert ("short-hand-first" in named) == can_block


def test_of_two_winners_a_defender_keeps_the_one_that_dummy_has_to_meet():
    text = reasons("DK", "..4.3 .9..6 ..K.A .2..8", **DEFENDING, played="H9", worse="CA")
    assert "dummy still has a club to lose, but no diamond" in text


def test_an_opening_lead_of_an_honour_is_said_to_promise_the_next():
    view = drill("A87... 432... K96... QJ5...", leader="W", played="SQ S7 S2 SK").view(S)
    assert "led the Q♠" in Insight(view).hoping(Card.parse("SJ"), W).text


def test_a_card_that_falls_on_the_lead_is_not_said_to_block():
    assert "block" not in faults("SJ", "S3", "J3.2.. .AK.2. 6..A3. .Q.54.", leader="N")


def test_no_card_is_played_to_fall_when_the_top_ones_take_every_round():
    hands, played = "Q73... 654... AKT... J98...", "S3 S4"
    assert "falls" not in reasons("SK", hands, leader="N", played=played)


def test_a_high_trump_is_explained_by_the_small_one_that_it_keeps():
    text = reasons("SQ", "6.2.2. .Q3.3. Q5..4. .54.5.", trumps="S", leader="E", played="HQ")
    assert "keep the 5♠ to lead to dummy's 6♠" in text


@pytest.mark.parametrize(
    ("hands", "led", "said"),
    [
        ("2..A3.2 3.3.54. A..KQJ. 4.54.6.", "DJ", "keeps the A♦ from blocking"),
        ("2..AQJ. 3.3.54. A.2.K.2 4.54.6.", "DK", "which has the longer diamonds"),
    ],
)
def test_with_trumps_out_an_overtaken_suit_is_not_said_to_run(hands, led, said):
    text = reasons("DA", hands, trumps="S", played=f"{led} D6")
    assert said in text and "can follow at once" not in text
