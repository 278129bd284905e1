"""The reasons that the Spades coach gives for a card."""

import re
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from engine.cards import Card
from engine.coach.grading import Grade
from engine.games.expert import consult
from engine.games.spades import aims
from engine.games.spades.playout import Aim
from engine.games.spades.points.difference import difference, points_of
from engine.games.spades.rules import SPADES, Bid
from engine.games.spades.spot import SpadesSpot
from engine.moves import parse_moves
from engine.record import Phase
from engine.review import review
from engine.shuffle import numbered_deal
from tests.benchmarks.transcripts import seated, transcript
from tests.deals import S, at_random, cards, states
from tests.engine.test_spades import GAME, ending
from tests.truth import false_facts, false_words

KEEP, COVER, ATTACK, MAKE, SET, SHED = Aim
UNCOVERED = ("..93.2 ..52.3 ..Q4.A ..87.4", "nil 1 1 1", "W", "D8 D9 D2")
GUARDED_KING = (".2.2.4 .A.3.5 ..7.K2 .5.8.Q", "1 1 nil 1", "E", "HA")


def said(setting, aim, pair):
    point = difference(SpadesSpot(ending(*setting).chooser_view), aim, *cards(pair))
    return (point.does + point.fault).text


@pytest.mark.parametrize(
    ("setting", "aim", "pair", "words"),
    [
        (GUARDED_KING, KEEP, "D7 C2", "The 2♣ guards your K♣"),
        (("..652. ..QJ7. ..K93. ..T84.", "1 1 nil 1", "E", "DQ"), KEEP, "D9 D3", "be rid of it"),
        (("..32. ..54. ..AQ. ..76.", "1 1 1 1", "W", "D6 D2 D4"), MAKE, "DQ DA", "Q♦ is enough"),
        (("2..3. 3..4. ..A.2 4..5.", "1 1 1 1"), MAKE, "DA C2", "before they can trump it"),
        (("..93. ..A5. ..K2. ..86.", "nil 1 1 1", "W", "D8 D3 DA"), COVER, "D2 DK", "to cover"),
        (("..32. ..54. ..K6. ..A7.", "1 1 1 nil"), ATTACK, "D6 DK", "gives West more room"),
    ],
)
def test_a_reason_says_what_separates_two_cards(setting, aim, pair, words):
    assert words in said(setting, aim, pair)
    assert words not in said(setting, aim, " ".join(reversed(pair.split())))


@pytest.mark.parametrize(
    ("setting", "aim", "pair", "words"),
    [
        (("..Q9. .32.. ..52. .54..", "nil 1 1 1"), COVER, "D5 D2", "room"),
        ((".32.. .K6.. .A5.. .74..", "1 1 1 nil", "E", "HK"), ATTACK, "H5 HA", "more room"),
        (("..32.3 ..54.4 ..KQ.A ..A6.5", "1 1 1 1"), MAKE, "CA DK", "someone else leads"),
        (("..32.3 ..54.4 ..87.2 ..A6.A", "1 1 1 1"), MAKE, "D7 C2", "Partner may hold"),
        ((".32..3 9..7.4 K6...8 .54..2", "1 1 1 1", "N", "H2 S9"), SHED, "SK S6", "to lose with"),
    ],
)
def test_no_reason_fits_both_cards_or_neither(setting, aim, pair, words):
    spot = SpadesSpot(ending(*setting).chooser_view)
    assert not any(words in (p.does + p.fault).text for p in points_of(spot, aim, *cards(pair)))


def test_the_highest_card_is_never_said_to_catch_a_higher_one():
    spot = SpadesSpot(ending("2..3.3 3.J9.. .Q4..4 4..5.5", "1 1 1 1").chooser_view)
    faults = [point.fault.text for point in points_of(spot, MAKE, *cards("C4 HQ"))]
    [waiting] = (text for text in faults if "can wait" in text)
    assert "higher" not in waiting


def test_a_winner_is_not_hurried_when_they_can_trump_it_already():
    assert "before they can" not in said(("2..3. 3..4. ..A.2 4...5", "1 1 1 1"), MAKE, "DA C2")


def test_a_void_is_blamed_only_if_the_better_lead_escapes_it():
    for west, is_said in (("T.65.8.", True), ("T7.5.8.", False), ("T7..87.", False)):
        deal = ending(f"..32.J7 ..54.K3 .43..A8 {west}", "1 1 1 1", "S", "CA D8 C7 C3")
        points = points_of(SpadesSpot(deal.view(S)), MAKE, *cards("H3 C8"))
        assert any("no clubs" in point.fault.text for point in points) is is_said


def test_a_point_that_the_playouts_do_not_bear_out_is_not_made():
    view = ending(*UNCOVERED).chooser_view
    spot, playouts = SpadesSpot(view), consult(GAME, view).reasons.playouts
    queen, four = cards("DQ D4")
    alike = replace(playouts, lines=dict.fromkeys(playouts.lines, playouts.lines[queen]))
    assert difference(spot, COVER, queen, four, playouts).does
    assert not difference(spot, COVER, queen, four, alike).does


def test_a_loss_with_no_cause_is_never_a_mistake_and_needs_perfect_play_to_agree(monkeypatch):
    monkeypatch.setattr("engine.games.spades.points.difference.points_of", lambda *_: ())
    view, four = ending(*UNCOVERED).chooser_view, Card.parse("D4")
    assert consult(GAME, view).grade(four) is Grade.DOUBTFUL
    monkeypatch.setattr("engine.games.spades.player.PERFECT_LAYOUTS", {})
    assert consult(GAME, view).grade(four) is Grade.FINE


def test_the_nudge_the_hint_the_praise_and_the_correction_make_one_point():
    view = ending(*UNCOVERED).chooser_view
    verdict, (queen, four) = consult(GAME, view), cards("DQ D4")
    covers = "covers partner's 9♦. If that won, the nil would fail."
    assert GAME.nudge(view, verdict.idea) == "Partner's 9♦ is winning. What can you do about it?"
    assert GAME.hint(view, verdict.idea).text == (
        f"Play the Q♦. Partner bid nil. The Q♦ {covers} The 4♦ leaves partner winning."
    )
    assert verdict.reason_for(queen).reason.text == f"It {covers}"
    assert verdict.grade(four) is Grade.MISTAKE
    assert verdict.idea_behind(four).technique == verdict.idea.technique
    assert GAME.opinion(view, four, verdict).text.endswith(f"Better was the Q♦. It {covers}")


def test_a_low_guard_is_called_one_even_if_its_suit_is_never_led():
    view = ending(".T..T65 7.43.T. ..7.K72 9..862.", "1 1 nil 1", "W", "S9 HT S7").chooser_view
    assert "2♣ guards your K♣" in consult(GAME, view).risk(Card.parse("C2")).text


def test_a_risk_is_given_its_size_and_a_right_answer_is_not():
    view = ending(*GUARDED_KING).chooser_view
    verdict = consult(GAME, view)
    assert "a little likelier that your nil holds" in verdict.idea.reason.text
    assert "much likelier that your nil holds" in GAME.comment(view, Card.parse("C2"), verdict).text
    assert "nil holds" not in GAME.comment(view, verdict.choice, verdict).text


def test_an_aim_is_stated_only_when_it_is_new():
    deal = ending("..432.2 ..765.3 ..AT9.4 ..KQJ.5", "1 1 nil 1")

    def news(aim, played):
        return aims.news(SpadesSpot(deal.play_all(cards(played)).chooser_view), aim).text

    assert news(KEEP, "") == "You bid nil."
    assert not news(KEEP, "D9 DJ D2 D5 DQ D3 D6")
    assert news(SHED, "DA DJ D2 D5").startswith("Your nil has failed")
    assert not news(SHED, "DA DJ D2 D5 D9 DQ D3 D6 DK D4 D7")


def test_an_early_trick_is_not_called_a_plan_to_set_them():
    for bid, words in ((3, ""), (6, "Their bid fails if your side wins two more tricks.")):
        deal = numbered_deal(SPADES, 1).play_all(map(Bid, [bid] * 4))
        assert aims.news(SpadesSpot(deal.chooser_view), SET).text == words


def test_a_nil_bid_gives_the_case_for_nil_and_no_count_of_winners():
    view = numbered_deal(SPADES, 1021).play(Bid(3)).chooser_view
    idea = GAME.rule_player(view)
    assert idea.technique == "bid-nil" and "low cards to play" in idea.reason.text
    assert "That makes" not in idea.reason.text


@pytest.mark.parametrize(
    ("number", "why"),
    [
        (578, "trumping uses up the spades that you counted for length"),
        (567, "Partner bid nil, and your high cards will win more"),
    ],
)
def test_a_bid_that_leaves_the_count_says_why(number, why):
    deal = seated(GAME, number)
    while deal.record.turn is not S:
        deal = deal.play(consult(GAME, deal.chooser_view, explain=False).choice)
    assert why in consult(GAME, deal.chooser_view).idea.reason.text


def takeaway_of(number, moves):
    deal = seated(GAME, number).play_all(parse_moves(moves, SPADES.parse_move))
    return review(GAME, deal, S, lambda view: consult(GAME, view)).takeaway


def test_a_takeaway_claims_no_more_than_the_deal_gave():
    moves = "4.3.nil.2.DA.D2.D7.D4.HA.HQ.HK.H5.HJ.H2.H6.SA.C3.S4.C6.CQ.SK.SJ.ST.DQ.S7.S8.S5.DT.D3."
    moves += "D6.DK.D8.C5.S9.CT.C8.HT.S6.H4.C7.S2.S3.CA.H9.C2.C9.H8.D9.CJ.H7.DJ.C4.CK.D5.SQ.H3"
    takeaway = takeaway_of(566, moves)
    assert takeaway.startswith("No serious mistakes. Trick 9, the 10♥.")
    assert "202 more points" not in takeaway


def test_a_takeaway_counts_bags():
    moves = "3.1.3.3.CA.C9.C6.C2.DA.D7.D2.D3.CK.CQ.CT.C8.H2.H4.HA.H3.D9.D4.D5.DQ.HK.H5.H8.H7.H6.S4."
    moves += "ST.HJ.SA.S5.S3.S7.C3.C7.HQ.CJ.SQ.S8.SK.SJ.D8.S6.DK.S2.H9.D6.C5.DJ.HT.S9.C4.DT"
    takeaway = takeaway_of(569, moves)
    assert "would have saved your side two bags" in takeaway and "cost nothing" not in takeaway


def test_bad_luck_does_not_rest_on_a_misplay_in_the_replay():
    moves = "3.2.2.5.D3.DK.D7.D8.HJ.H2.HK.H3.HA.S3.H4.H5.C9.C2.CK.C4.DQ.DT.D4.DA.C3.CA.CT."
    moves += (
        "C7.C6.S2.CQ.C5.S6.SK.S5.SQ.DJ.D2.H6.S8.SA.S7.S9.H7.S4.SJ.D9.HT.D5.C8.H8.H9.D6.CJ.HQ.ST"
    )
    assert "bad luck" not in takeaway_of(755, moves)


def test_a_slip_is_not_said_to_cost_what_the_deal_then_gave():
    moves = "nil.5.3.2.H5.H8.HK.H4.DA.DJ.DK.D8.DQ.S6.DT.D6.C5.C9.C7.CK.H7.HQ.HJ.HA.SK.SA.S9."
    moves += (
        "S5.D9.C6.D5.S7.S8.S3.ST.S4.C8.CJ.C4.C2.H6.C3.H9.HT.H2.D3.SJ.H3.CQ.D2.CT.D4.CA.D7.SQ.S2"
    )
    assert "seems to have cost nothing" in takeaway_of(763, moves)


def test_a_slip_that_has_no_price_is_still_the_takeaway():
    moves = "3.2.3.3.D4.D2.DA.D7.D3.DQ.DK.D8.C3.C6.C9.C8.C4.C2.CJ.D9.H4.HA.H6.H5.H2.HK.H9."
    moves += (
        "H8.C7.C5.CQ.S2.H3.S4.HJ.HT.D5.S6.CK.DJ.CT.CA.S9.SJ.SK.S8.S5.S3.D6.ST.SA.H7.HQ.S7.DT.SQ"
    )
    assert takeaway_of(775, moves).startswith("No serious mistakes. Trick 3, the 8♣.")


def test_a_clean_deal_is_summed_up_by_the_card_that_most_hung_on():
    moves = "7.nil.nil.2.CA.CT.CK.C6.DK.DQ.D6.D5.CJ.C3.C2.C7.DT.D3.D4.D7.D8.D2.C4.D9.HA.H4."
    moves += (
        "HQ.HT.HK.H9.HJ.H7.H5.S4.H8.H6.SA.S9.S6.S8.SK.S3.S2.SQ.S5.H2.CQ.ST.H3.S7.DA.C9.SJ.DJ.C5.C8"
    )
    assert "Your best moment: trick 2, the K♦" in takeaway_of(766, moves)


def test_spades_that_are_called_sure_win_enough_however_the_deal_is_played():
    claims = 0
    for number in range(40):
        start = numbered_deal(SPADES, number).play_all(map(Bid.parse, ["1"] * 4))
        *deals, end = states(start, at_random(number))
        for spot in (SpadesSpot(deal.chooser_view) for deal in deals):
            if spot.is_bid_open and (sure := spot.sure_spades):
                assert sum(trick.best in sure for trick in end.record.finished) >= spot.ours.needed
                claims += any(map(spot.above, sure))
    assert claims > 20


@pytest.mark.parametrize("bids", ["3 3 3 3", "nil 4 3 nil", "4 nil nil 3"])
def test_every_point_is_true_and_no_question_names_a_card_of_the_hand(bids):
    random, facts = Random(bids), 0
    start = numbered_deal(SPADES, len(bids)).play_all(map(Bid.parse, bids.split()))
    for deal in states(start, at_random(1)):
        if deal.record.phase is Phase.OVER:
            break
        spot = SpadesSpot(deal.chooser_view)
        nils = {KEEP: [spot.seat], COVER: [spot.partner], ATTACK: spot.opponents}
        live = [aim for aim, seats in nils.items() if set(seats) & set(spot.live_nils)]
        pairs = [pair for pair in permutations(spot.legal, 2) if not spot.are_equals(*pair)]
        for pair in random.sample(pairs, min(6, len(pairs))):
            for point in (p for aim in (MAKE, SHED, *live) for p in points_of(spot, aim, *pair)):
                remark = point.does + point.fault
                assert not false_facts(remark, deal), remark.text
                assert not false_words(remark.text, spot.seat, deal, deal), remark.text
                named = re.findall(r"(?:10|[2-9AKQJ])[♠♥♦♣]", point.question)
                assert not set(map(Card.parse, named)) & set(spot.hand), point.question
                facts += len(remark.facts)
    assert facts > 100


@pytest.mark.parametrize(
    ("hands", "is_doomed"), [("2..3. 3..4. A..2. 4..5.", True), ("2..3. A..4. 3..2. 4..5.", False)]
)
def test_a_nil_that_cannot_hold_is_said_to_be_lost(hands, is_doomed):
    spot = SpadesSpot(ending(hands, "1 1 nil 1").chooser_view)
    assert ("Your nil cannot hold" in aims.news(spot, MAKE).text) is is_doomed


def test_a_high_lead_at_a_nil_is_not_called_low():
    spot = SpadesSpot(ending("..32.3 ..K4.4 ..86.2 ..A7.5", "1 1 1 nil").chooser_view)
    done = [point.does.text for point in points_of(spot, ATTACK, *cards("D8 C2"))]
    assert any(text.startswith("Use up the 8♦ now") for text in done)
    assert not any("low enough" in text for text in done)


@pytest.mark.parametrize(("last", "words"), [(3, "two extra tricks"), (4, "one extra trick ")])
def test_the_plan_counts_the_extra_tricks_that_would_set_them(last, words):
    deal = numbered_deal(SPADES, 1).play_all(map(Bid, (3, 3, 3, last)))
    assert words in GAME.plan(deal.view(S)).text


@pytest.mark.parametrize(("bids", "is_said"), [("1 1 1 1", True), ("1 1 1 nil", False)])
def test_a_high_card_thrown_against_a_nil_does_not_show_a_short_suit(bids, is_said):
    view = ending("..K32.2 ..654.3 ..987.4 ..AJT.5", bids, "W", "DA").view(S)
    assert ("no small diamond" in GAME.narrate(view, Card.parse("DK")).text) is is_said


@pytest.mark.parametrize(
    ("played", "is_said"), [("DA DJ D2 D5", True), ("D9 DJ D2 D5 DQ D3 D6", False)]
)
def test_the_tricks_that_would_set_them_are_told_only_when_the_count_changes(played, is_said):
    deal = ending("..432.2 ..765.3 ..AT9.4 ..KQJ.5", "1 1 1 2", played=played)
    assert bool(aims.news(SpadesSpot(deal.chooser_view), SET)) is is_said


def test_luck_that_shows_only_in_a_replay_of_later_tricks_is_not_told():
    said = "\n".join(transcript(GAME, 454))
    assert "TAKEAWAY" in said and "Trick 1, the 8♦" not in said


@pytest.mark.parametrize(("south", "is_said"), [("A..K2.", True), ("3..K2.", False)])
def test_top_spades_are_said_to_make_the_bid_only_if_they_do(south, is_said):
    setting = f"2..43. 4..Q5. {south} 5..76.", "nil 1 1 1", "W", "D6 D3 DQ"
    assert ("top spades will make the bid" in said(setting, SHED, "D2 DK")) is is_said
