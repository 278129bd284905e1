"""Moving the lead tells a fault of timing from a card that was spent too soon."""

from random import Random

import pytest

from engine.cards import Card, Suit, sort
from engine.coach.tempo import Tempo
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.open_hands import layout_of, tricks_after
from engine.search.next_leads import next_leads
from engine.search.solver import SOLVER
from engine.seats import SEATS
from engine.tricks import Trick
from tests.deals import N, S, W, at_random, cards, dealt, drill, states


def after(count, number):
    every = states(dealt("whist", number), at_random(number))
    return next(deal for deal in every if len(deal.record.played) == count)


def line(hands, played, **setting):
    return drill(hands, played=played, **setting).record.finished


@pytest.mark.parametrize("number", range(1, 7))
def test_the_solver_answers_alike_when_it_keeps_its_table(number):
    deal = after(24, number)
    layout, trumps = layout_of(deal), deal.record.trumps
    asked = [(Trick(seat, trumps), layout, aim) for seat in SEATS for aim in range(-1, 9)]
    Random(number).shuffle(asked)
    afresh = SOLVER.solve([(trick, layout) for trick, _, _ in asked])
    expected = [
        sort(card for card, tricks in each.items() if tricks >= aim)
        for each, (_, _, aim) in zip(afresh, asked, strict=True)
    ]
    assert SOLVER.good_leads([asked]) == [expected]


@pytest.mark.parametrize("number", range(1, 7))
def test_no_card_of_a_line_gives_a_trick_away(number):
    deal = after(25, number)
    won = deal.record.won(deal.record.turn.side)
    firsts = {card: tricks - won for card, tricks in tricks_after(deal).items()}
    [lines] = SOLVER.play(deal.record.trick, [(layout_of(deal), firsts)])
    assert [each[0] for each in lines] == list(firsts)
    for first, *rest in lines:
        now = deal.play(first)
        for card in rest:
            worth = tricks_after(now)
            assert worth[card] == max(worth.values())
            now = now.play(card)


def test_a_finesse_needs_the_lead_in_the_right_hand():
    won_in_dummy = line("AQ.A.. 97.3.. 63.4.. K8.5..", "H4 H5 HA H3 SA S7 S3 S8 SQ S9 S6 SK")
    [moved] = next_leads(S.side, [(won_in_dummy, [S, N], 1)], None)
    assert moved.leads == {S: sort(cards("S6 S3")), N: ()}
    tempo = Tempo.of(S, [won_in_dummy], None)
    assert tempo.is_won_by(N) and not tempo.is_lost
    assert tempo.mends(Suit.SPADES, S) and not tempo.mends(seat=N)


def test_the_threat_is_the_one_suit_that_they_must_lead():
    # West must cash the heart: a spade would let South take two, and throw dummy's heart.
    played = "C2 CA C3 C4 HA H2 H3 SK S2 S3 S4 SA"
    tempo = Tempo.of(S, [line("3.2..3 4.3..4 AK...2 2.A..A", played)], None)
    assert tempo.is_lost and tempo.is_won_by(W)
    assert tempo.threat is Suit.HEARTS


def test_a_late_answer_proves_nothing(monkeypatch):
    monkeypatch.setattr(SOLVER, "run", lambda task, jobs, deadline: [None] * len(jobs))
    assert Tempo.of(S, [line("AQ... 97... 63... K8...", "S3 S8 SA S7 SQ S9 S6 SK")], 0) is None


@pytest.mark.parametrize(
    ("hands", "trumps", "target", "card", "cause"),
    [
        ("J.6.4.J8 A.T.982. 3.3.Q3.K Q952.2..", "S", 5, "H3", "may let them in to lead a trump"),
        ("74..4. 3.K..Q T.A..2 .7.T.3", "NT", 1, "C2", "before you have taken your spade tricks"),
        ("42..T.A 93..53. T.87..Q ..AKQ.2", "S", 2, "CQ", "before you have drawn trumps"),
        ("9..643. .54.Q.K T.K.2.8 K84...A", "S", 3, "C8", "hearts need to be led from your hand"),
        ("7.A2.. .8.A.T A.3.7. Q4..3.", "S", 2, "SA", "needed later, to capture their Q♠"),
        ("T.J.A. .A..Q7 K..82. ..7.85", "NT", 3, "SK", "uses up a way to get to your hand"),
        (".98.76. J8.K2.. A..Q4.2 K9..K.8", "NT", 2, "SA", "helps them to set up their spades"),
        ("4.AT.. 3..A9. A..T7. T..8.Q", "NT", 2, "DT", "wasted if they put the A♦ on it"),
    ],
)
def test_a_lead_is_told_whether_it_loses_time_or_a_card(hands, trumps, target, card, cause):
    view = drill(hands, trumps, target=target).chooser_view
    assert cause in DRILL_GAME.comment(view, Card.parse(card), consult(DRILL_GAME, view)).text


def test_a_winner_with_no_purpose_of_its_own_names_the_lead_that_follows():
    view = drill("9.T5.J. 73...J4 4.A.2.2 K.96..5", "S", target=2).chooser_view
    hint = DRILL_GAME.hint(view, consult(DRILL_GAME, view).idea).text
    assert hint.startswith("Lead the A♥.")
    assert hint.endswith("Then lead a club, for dummy to trump.")
