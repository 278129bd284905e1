"""The expert's choices and grades, with the complaints that learners make of other products."""

from itertools import pairwise
from random import Random

import pytest

from engine.advice import advise
from engine.cards import Card, parse_hand
from engine.coach.claim import certain_line
from engine.coach.grading import Grade
from engine.coach.insight import Insight
from engine.deal import Deal
from engine.games.catalogue import GAMES
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.games.minibridge.rules import MINIBRIDGE, Contract
from engine.record import Phase
from engine.search.bits import BIT
from engine.search.sample import sample
from engine.seats import SEATS, Seat
from tests.deals import E, S, W, at_random, cards, dealt, drill, position_of, redealt, states
from tests.positions import SOUND_PLAY
from tests.truth import false_facts, false_words

GAME = GAMES["minibridge"]


def minibridge(hands, moves):
    piles = dict(zip(SEATS, map(parse_hand, hands.split()), strict=True))
    deal = Deal.set_up(MINIBRIDGE, piles, S, MINIBRIDGE.terms(piles, S))
    return deal.play_all(MINIBRIDGE.parse_move(word.replace("_", " ")) for word in moves.split())


@pytest.mark.parametrize("case", SOUND_PLAY)
def test_the_expert_makes_the_sound_play_too(case):
    setting, card, _ = SOUND_PLAY[case]
    assert str(consult(DRILL_GAME, drill(**setting).chooser_view).choice) == card


def test_the_reason_uses_the_announced_points():
    hands = "862.K53.AQ4.7432 JT75.86.T75.J965 AK43.A72.863.AKQ Q9.QJT94.KJ92.T8"
    view = minibridge(hands, "NT_game HQ H3 H6 HA D3 D2").chooser_view
    verdict = consult(GAME, view)
    hint = GAME.hint(view, verdict.idea).text
    assert hint.startswith("Play dummy's Q♦.") and "This is a finesse" in hint
    assert hint.endswith("East has only 2 points, so West must have the K♦.")
    later = minibridge(hands, "NT_game HQ H3 H6 HA S3 S9 S2 SJ").view(Seat.SOUTH)
    assert "only 1 point left to show" in Insight(later).placed(Card.parse("DK"), Seat.WEST).text


def test_a_mistake_is_told_its_risk_and_what_was_better_and_a_right_card_gets_no_lecture():
    view = drill("J2... AQ... 43... K5...", played="S3 S5 SJ", target=1).chooser_view
    verdict = consult(DRILL_GAME, view)
    assert DRILL_GAME.opinion(view, Card.parse("SA"), verdict).text.startswith(
        "The A♠ is higher than this trick needs."
    )
    assert "Better was the Q♠" in DRILL_GAME.comment(view, Card.parse("SA"), verdict).text
    assert not DRILL_GAME.opinion(view, Card.parse("SQ"), verdict)


def test_no_technique_is_named_when_no_card_is_worse():
    verdict = consult(DRILL_GAME, drill("AKQ... 876... J53... T94...", played="S3 S4").chooser_view)
    assert not verdict.matters
    assert verdict.idea.technique is None


def test_a_card_that_gives_up_the_only_chance_is_a_mistake_however_slim_the_chance():
    # Two tricks need the king to fall under the ace, which it seldom does.
    deal = drill("AQ.2.. K.AK.. .43.3. JT9...", leader="N", target=2)
    verdict = consult(DRILL_GAME, deal.chooser_view)
    assert Card.parse("SQ") in verdict.standing.hopeless
    assert verdict.grade(Card.parse("SQ")) is Grade.MISTAKE


def test_a_textbook_contract_or_lead_is_never_a_mistake():
    deal = dealt("minibridge", 3)
    for _ in ("contract", "lead"):
        view = deal.chooser_view
        book = GAME.rule_player(view).move
        assert consult(GAME, view, explain=False).grade(book) is not Grade.MISTAKE
        deal = deal.play(book)


def test_a_silly_contract_is_a_mistake_with_its_reason():
    view = dealt("minibridge", 2).chooser_view
    verdict, silly = consult(GAME, view), Contract.parse("D game")
    assert verdict.grade(silly) is Grade.MISTAKE
    assert "five diamonds, and trumps want eight" in GAME.comment(view, silly, verdict).text


@pytest.mark.parametrize("name", GAMES)
def test_searched_words_are_true_equal_cards_are_graded_alike_and_nothing_peeks(name, quick_coach):
    game = GAMES[name]
    history = list(states(dealt(name, 8), lambda view: game.rule_player(view).move))
    for deal in history[13:-1]:
        view = deal.chooser_view
        verdict = consult(game, view)
        tricks = verdict.standing.trials.tricks if verdict.standing else {}
        for move in view.legal_moves:
            said, after = game.comment(view, move, verdict), deal.play(move)
            assert not false_facts(said, deal, after) + false_words(
                said.text, view.seat, deal, after
            )
            alike = [other for other in tricks if tricks[other] == tricks[move]]
            assert all(verdict.grade(o).is_sound == verdict.grade(move).is_sound for o in alike)
        assert verdict.choice.label in game.hint(view, verdict.idea).text
        assert verdict.choice.label not in (game.nudge(view, verdict.idea) or "")
        if len(deal.moves) % 6 == 0:
            other = redealt(deal, view.seat).chooser_view
            assert advise(position_of(other)) == advise(position_of(view))


@pytest.mark.parametrize("name", GAMES)
def test_every_technique_speaks_the_truth_whichever_cards_a_search_dislikes(name, deals=12):
    game, random, found = GAMES[name], Random(1), set()
    for number in range(deals):
        for deal, _ in pairwise(states(dealt(name, number), at_random(number))):
            if deal.record.phase is not Phase.PLAY:
                continue
            view = deal.chooser_view
            spot, by_rule, others = game.techniques(view)
            disliked = random.choice(spot.legal)
            spot.worse = tuple(
                c for c in spot.legal if c.suit is disliked.suit or random.random() < 0.2
            )
            for idea in (idea for each in (*by_rule, *others) for idea in each.ideas(spot)):
                found.add(idea.technique)
                text = idea.reason.text
                assert text[0].isupper() and text.endswith("."), text
                assert not false_facts(idea.reason, deal), text
                assert not false_words(text, view.seat, deal, deal), text
    assert len(found) > min(20, len(game.nudges) // 2)
    assert found - {None} <= set(game.nudges)


def test_the_opening_lead_is_evidence_but_rules_nothing_out():
    hands = "862.K53.AQ4.7432 QT75.86.T75.J965 AK43.A72.863.AKQ J9.QJT94.KJ92.T8"
    terms = dealt("bridge", 4).record.terms
    piles = dict(zip(SEATS, map(parse_hand, hands.split()), strict=True))
    deal = Deal.set_up(GAMES["bridge"].rules, piles, S, type(terms)(S, terms.contract))
    view = deal.play_all(cards("HQ")).chooser_view
    drawn = sample(view, 200, GAMES["bridge"].clues)
    jack = {
        s: sum(
            w
            for w, each in zip(drawn.weights, drawn.layouts, strict=True)
            if each[s] & BIT[Card.parse("HJ")]
        )
        for s in (E, W)
    }
    assert jack[W] > 3 * jack[E] > 0


@pytest.mark.parametrize(
    ("hands", "trumps", "is_certain"),
    [
        ("AQJ4... T987... K3.32.. .AKQJ..", "NT", True),
        ("AQ... J9... 63... K8...", "NT", False),
        ("Q52... J98... AK.2.. .AKQ..", "NT", False),
        (".2.32. .5..32 .A.AK. ..54.4", "H", True),
        (".2.32. .65..3 .A.AK. ..54.4", "H", False),
        (".2.2. AK... 2.3.. QJ...", "H", True),
    ],
)
def test_the_rest_are_certain_only_with_no_guess_and_no_luck(hands, trumps, is_certain):
    assert bool(certain_line(drill(hands, trumps).chooser_view)) == is_certain


def test_a_certain_line_wins_every_trick_whatever_the_others_hold_and_do():
    claims = 0
    for number in range(15):
        for deal in states(dealt("minibridge", number), lambda v: GAME.rule_player(v).move):
            seat = deal.record.chooser
            if not (line := certain_line(deal.chooser_view)):
                continue
            claims, mine, others = claims + 1, iter(line), at_random(number)
            end = redealt(deal, seat, number)
            while end.record.tricks_left:
                end = end.play(
                    next(mine) if end.record.chooser is seat else others(end.chooser_view)
                )
            assert end.record.won(seat.side.other) == deal.record.won(seat.side.other)
    assert claims > 15


def test_the_trick_that_makes_the_contract_is_not_staked_on_a_finesse():
    hands = "JT42.653.Q5.AJ97 AQ83.J8.97.Q8432 K97.KT7.AKJT6.T5 65.AQ942.8432.K6"
    tricks = "D2 D5 D9 DT D6 D3 DQ D7 S2 S3 SK S5 DA D4 H3 C2 DK D8 C7 C3 DJ H2 H5 S8"
    view = minibridge(hands, f"NT_part-score {tricks} C5 C6").chooser_view
    assert str(consult(GAME, view).choice) == "CA"
