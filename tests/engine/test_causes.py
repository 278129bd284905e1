"""The cause given for a loss is the real one, and not just something true of the card."""

from dataclasses import replace
from math import prod

import pytest

from engine.cards import Card, Suit
from engine.coach.claim import certain_line
from engine.coach.facts import Keeps, Remark
from engine.coach.findings.stranding import ways_in
from engine.coach.grading import Standing, aiming_at
from engine.coach.hints import HintsHeard
from engine.coach.last_words import what_it_does
from engine.coach.technique import Idea
from engine.coach.techniques.crossings import lost_way
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.declarer_play.player import repertoire
from engine.games.expert import consult
from engine.games.ties import choose
from engine.open_hands import layout_of
from engine.search.bits import BIT
from engine.search.clues import play_clues
from engine.search.trials import Trials
from engine.seats import Seat
from engine.tricks import Trick
from tests.deals import N, S, W, cards, drill

DEFENDING = {"declarer": "E"}
A_CLUB_LOSER = "QJT9.J..Q .K.87.J98 K..K.T642 65.9.T9.K", {"trumps": "S", "played": "DK D9"}
A_LONE_QUEEN = "74.Q.AK. K95.J8.. AJ6.A7.. 8.K96..5", {"leader": "E", "played": "H8", "target": 5}


def spot_at(hands, **setting):
    return repertoire(drill(hands, **setting).chooser_view)[0]


@pytest.mark.parametrize(
    ("hands", "setting", "card", "cause"),
    [
        (*A_CLUB_LOSER, "HJ", "dummy still has a club to lose"),
        (".K9..7 ..K.T3 .A6.T. .J84..", {"trumps": "H"}, "HA", "miss a chance to trump a diamond"),
        (".Q6.4. ..QT9. ..8.Q8 .43..J", {"target": 3}, "D8", "one more is all that they need"),
        ("54...AK AJ.A..Q .T.6.J7 Q.8..95", DEFENDING, "CJ", "never get back in to take the 6♦"),
    ],
)
def test_an_unsound_card_is_told_why_it_loses(hands, setting, card, cause):
    view = drill(hands, **setting).chooser_view
    assert cause in DRILL_GAME.comment(view, Card.parse(card), consult(DRILL_GAME, view)).text


@pytest.mark.parametrize(
    ("hands", "setting", "said"),
    [
        (*A_CLUB_LOSER, "a losing club, and this is a chance to be rid of it. The J♥ can be"),
        (
            "AK.9.4. 7.2.J.7 .AJ83.. T9.K5..",
            {"trumps": "H", "leader": "W", "played": "ST SK S7"},
            "You have only trumps left. The lowest will do.",
        ),
        ("AJ5.2.. K97..2. 432..3. QT8..4.", {"target": 2}, "You have enough winners"),
        ("76.Q.. ..T9.8 A.J..4 ..86.9", {"trumps": "S"}, "Win this one with dummy's Q♥."),
        (*A_LONE_QUEEN, "give dummy's Q♥ its chance"),
        (
            "JT7.J.3.6 .6.Q.KT94 A4.QT..QJ .2.T984.8",
            {"trumps": "S", "leader": "N"},
            "dummy's 6♣ can go on a heart winner",
        ),
        (
            "876.A2.5.K2 .T98.QJT.87 KQJ.3.3.AQ3 A.QJ7.AK9.9",
            {"trumps": "S", "target": 7},
            "The aim is to throw a losing diamond from dummy on a club winner",
        ),
        (
            "K.5.K. 98.6.. AT.K.. 65.T..",
            {"leader": "E", "played": "S9", "target": 3},
            "Dummy's K♠ has to go on top",
        ),
        (
            "AKQ...32 .A5..A98 .K32..54 .987..76",
            {"trumps": "S", "target": 4},
            "If their A♥ falls, the K♥ becomes a winner",
        ),
    ],
)
def test_a_hint_gives_the_real_reason(hands, setting, said):
    view = drill(hands, **setting).chooser_view
    assert said in DRILL_GAME.hint(view, consult(DRILL_GAME, view).idea).text


@pytest.mark.parametrize(
    ("hands", "setting", "card", "better", "said"),
    [
        ("T65... 7..AT. AJ9... 4..Q2.", {"played": "S4 S5 S7"}, "S9", "SJ", "lead to dummy's 10♠"),
        ("T65... 7..AT. AJ9... 4..Q2.", {"played": "S4"}, "ST", "S5", "a way to get to dummy"),
        ("AQ... 7..A. K..3. 4..Q.", {"played": "S4"}, "SQ", "SA", ""),
        ("K65... QJ7... A93... T84...", {"played": "S4"}, "SK", "S5", ""),
    ],
)
def test_a_card_is_a_way_across_only_where_the_suit_has_no_trick_to_lose(
    hands, setting, card, better, said
):
    text = lost_way(spot_at(hands, leader="W", **setting), *cards(f"{card} {better}")).text
    assert said in text and bool(text) == bool(said)


@pytest.mark.parametrize(
    ("north", "trumps", "ways"),
    [("A2.KQ..", "NT", 1), ("32.KQ..", "NT", 0), (".KQ..32", "C", 2)],
)
def test_a_hand_with_a_top_card_to_be_led_to_or_a_ruff_is_not_cut_off(north, trumps, ways):
    spot = spot_at(f"{north} KQ..AK. 54..32. J9..QJ.", trumps=trumps)
    assert ways_in(spot, N, Trick(S, spot.trumps)) == ways


def test_the_clues_move_a_chance_but_never_make_it_certain_nor_change_the_odds_quoted():
    deal = drill("AQ.2.. 97.3.. 63.4.. KJ8...")
    spot, king = repertoire(deal.chooser_view)[0], Card.parse("SK")
    weighed = spot.weighed(Trials([layout_of(deal)] * 40, [1] * 40, {}, False, True))
    assert spot.chance(king, W) == weighed.bare_chance(king, W) == 0.5
    assert 0.9 < weighed.chance(king, W) < 1
    assert weighed.chance_of_void(W, Suit.HEARTS) > spot.chance_of_void(W, Suit.HEARTS)


def test_declarer_who_leads_a_king_is_likely_to_have_the_queen():
    deal = drill("54.2.. KQ.3.. A7.4.. 32.5..", leader="E", played="SK", **DEFENDING)
    true = layout_of(deal)
    swap = BIT[Card.parse("SQ")] | BIT[Card.parse("S5")]
    other = true | {seat: true[seat] ^ swap for seat in (N, Seat.EAST)}
    [clue] = play_clues(deal.view(S), Seat.EAST)
    assert clue(true) > 5 * clue(other)


def test_a_certain_line_overtakes_no_winner_without_need():
    view = drill("Q2... 76... A3... 54...", leader="N").chooser_view
    assert certain_line(view, lead=Card.parse("S2"), tricks=1) == tuple(cards("S2 SA"))
    view = drill("K2... 76... A3... 54...", leader="N").chooser_view
    assert certain_line(view)[:2] == tuple(cards("SK S3"))


@pytest.mark.parametrize(("gains", "chosen"), [(2, "S2"), (20, "SA")])
def test_it_takes_a_clear_gain_to_overtake_partners_winner(gains, chosen):
    spot = spot_at("A2.2.. 76.3.. K3.4.. 54.5..", played="SK S4")
    ace, low = cards("SA S2")
    tricks = {low: [2] * 40, ace: [3] * gains + [2] * (40 - gains)}
    standing = Standing.of(Trials([{}] * 40, [1] * 40, tricks, False, True), aiming_at(1), 1)
    ideas = [Idea(ace, "overtake", Remark())]
    assert choose(spot, standing, [], ideas, [], 1) == Card.parse(chosen)


@pytest.mark.parametrize(("kept", "is_shortened"), [("HK H7", True), ("D9", False)])
def test_a_reason_for_a_discard_is_shortened_only_if_it_was_just_heard(kept, is_shortened):
    hands = "32..432. AKQ.2.5. .K7.9.32 54.A3.6."
    first = drill(hands, leader="E", played="SA", **DEFENDING)
    second, heard = first.play_all(cards("C2 S4 S2 SK")), HintsHeard()

    def keeping(card, text):
        reason = Remark("In full.", ((0, Keeps(tuple(cards(text)))),))
        return Idea(Card.parse(card), "keep-a-guard", reason)

    heard.add(first.moves, keeping("C2", kept))
    verdict = replace(consult(DRILL_GAME, second.chooser_view), idea=keeping("C3", "HK H7"))
    text = heard.next_idea(verdict).reason.text
    assert ("hearts" in text and "another club" in text) == is_shortened == (text != "In full.")


@pytest.mark.parametrize(
    ("hands", "setting", "card", "cause"),
    [
        (
            "A65.KT.. .87..T74 Q9...K85 K..8743.",
            {"trumps": "D", "target": 5, **DEFENDING},
            "C8",
            "while dummy throws away a losing spade",
        ),
        (
            "Q4.Q82.8.J J3.9765..4 KT7.K43..K A98.AJT..9",
            {"trumps": "D", "leader": "N", "target": 4},
            "HQ",
            "is wasted if they put the A♥ on it",
        ),
        (*A_LONE_QUEEN, "HA", "leaves dummy's Q♥ no chance to win a trick"),
        (
            "KT94..T5. Q87..J7.K ..986.A82 .A8..J764",
            {"trumps": "C", "declarer": "W", "target": 5},
            "C8",
            "lets dummy's K♣ win the trick",
        ),
        (
            "Q...732 ...K986 9.K95.. .86.98.",
            {"trumps": "S", "leader": "N"},
            "SQ",
            "takes the last trump from both hands",
        ),
    ],
)
def test_a_loss_is_put_down_to_the_suit_where_it_falls(hands, setting, card, cause):
    view = drill(hands, **setting).chooser_view
    assert cause in DRILL_GAME.comment(view, Card.parse(card), consult(DRILL_GAME, view)).text


def test_a_third_hand_that_lets_a_queen_win_is_less_likely_to_have_the_king_than_the_ace():
    hands = "Q54.2.. 76.K3.. J98.4.. AK2.5.."
    deal = drill(hands, leader="W", played="S2 SQ S6")
    true, clues = layout_of(deal), list(play_clues(deal.view(S), S))

    def weight_with(honour):
        swap = BIT[Card.parse(honour)] | BIT[Card.parse("S7")]
        layout = true | {seat: true[seat] ^ swap for seat in (W, Seat.EAST)}
        return prod(clue(layout) for clue in clues)

    assert weight_with("SK") < weight_with("SA") / 2


@pytest.mark.parametrize(
    ("hands", "setting", "words", "is_said"),
    [
        ("K86.8.K. 94.AQ.7. AQ.K..AJ JT7.9..K", {"trumps": "C"}, "spare winner", False),
        ("K86.8..A 94.AQ.7. AQ.K..J2 JT7.9..K", {"trumps": "C"}, "spare winner", True),
        ("J...AJ 5...Q8 A...K6 ..9.T3", {"leader": "W", "played": "C3"}, "cannot afford", False),
        ("J...AJ 5...QK A...86 ..9.T3", {"leader": "W", "played": "C3"}, "cannot afford", True),
    ],
)
def test_a_reason_minds_what_the_other_hand_can_do(hands, setting, words, is_said):
    spot, by_rule, others = repertoire(drill(hands, **setting).chooser_view)
    ideas = (idea for technique in (*by_rule, *others) for idea in technique.ideas(spot))
    assert any(words in idea.reason.text for idea in ideas) is is_said


def test_a_lead_from_above_partners_honour_does_not_trap_it():
    spot = spot_at(".J6.9.AQ .AT..874 .KQ..T95 ..4.KJ63", declarer="W")
    assert "trap" not in what_it_does(spot, *cards("HK CT"), None, ()).text
