"""Lines played out side by side, and the words that rest on them."""

import pytest

from engine.cards import Card
from engine.coach.evidence import Evidence
from engine.coach.findings.kinds import Loss
from engine.coach.insight import Insight
from engine.coach.purposes import is_borne_out
from engine.coach.swing import mostly
from engine.coach.technique import Idea
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from engine.open_hands import layout_of, tricks_after
from engine.search.lines import Lines
from engine.search.sample import Sample
from engine.search.trials import try_cards
from tests.deals import S, W, cards, dealt, drill, states


@pytest.mark.parametrize("number", range(1, 7))
def test_a_line_is_legal_and_wins_what_the_solver_says_for_every_first_card(number):
    history = states(dealt("whist", number), lambda view: view.legal_moves[number % 2 - 1])
    deal = list(history)[24 + number]
    view, side = deal.chooser_view, deal.record.turn.side
    lines = Lines(view.record, try_cards(view, Sample([layout_of(deal)], [1], True), None))
    for card, tricks in tricks_after(deal).items():
        lines.play(card, (), None)
        [line] = lines.after(card)
        rest = [each for trick in line for each in trick.cards][len(view.record.trick.cards) :]
        assert deal.play_all(rest).record.won(side) == tricks


def compared(hands, better, worse, **setting):
    verdict = consult(DRILL_GAME, drill(hands, **setting).chooser_view, explain=True)
    evidence = Evidence(verdict.spot, verdict.standing.trials)
    better, worse = cards(f"{better} {worse}")
    evidence.compare(better, [worse], None)
    return verdict.spot, evidence, worse


SHORT_DUMMY = "32..4.4 .98.9.9 AK.43.. .KQ.K.K"
DEFENDING = {"declarer": "E"}


@pytest.mark.parametrize(
    ("hands", "pair", "setting", "loss", "words"),
    [
        (SHORT_DUMMY, "H4 SA", {"trumps": "S"}, Loss.OUR_RUFF, "dummy may miss a chance to trump"),
        (
            "Q93... A6..9. K.97.. ..854.",
            "H9 SK",
            DEFENDING | {"target": 2},
            Loss.CUT_OFF,
            "never get back in to take the heart winners",
        ),
        (
            "32.4.2. Q9.5.A. K4.A.3. AJ.6.K.",
            "HA D3",
            {"target": 2},
            Loss.THEIR_RUN,
            "may go on to take their",
        ),
    ],
)
def test_the_lines_show_which_trick_a_worse_card_loses(hands, pair, setting, loss, words):
    _, evidence, worse = compared(hands, *pair.split(), **setting)
    found = evidence.consequence(worse)
    assert found.loss is loss and words in found.words


@pytest.mark.parametrize(
    ("name", "is_so"), [("ruff-in-the-short-hand", True), ("discard-a-loser", False)]
)
def test_a_purpose_stands_only_if_the_trick_comes_from_it(name, is_so):
    spot, evidence, worse = compared(SHORT_DUMMY, "H4", "SA", trumps="S")
    idea = Idea(Card.parse("H4"), name, spot.says("Why."))
    assert is_borne_out(spot, idea, worse, evidence.swings[worse]) == is_so


def test_lines_that_came_too_late_show_nothing():
    verdict = consult(DRILL_GAME, drill(SHORT_DUMMY, "S").chooser_view)
    evidence = Evidence(verdict.spot, verdict.standing.trials)
    evidence._lines.play = lambda *_: None
    evidence.compare(*cards("H4"), cards("SA"), 0)
    assert evidence.consequence(Card.parse("SA")) is None and not mostly(evidence.lines)


@pytest.mark.parametrize(
    ("hands", "setting", "said", "unsaid"),
    [
        (
            "876... QJ.8.. K94... .9.AK.",
            DEFENDING | {"leader": "E", "trumps": "H", "played": "SQ", "target": 3},
            "Dummy can trump the K♠. Play it even so",
            "Capture",
        ),
        (
            "..Q96. J.A.K. .6.AJ. .K8..7",
            DEFENDING | {"leader": "E", "trumps": "H", "played": "SJ", "target": 3},
            "Dummy can beat the 6♥ with a higher trump.",
            "Any trump beats",
        ),
        (
            "..KQ3.7 .64.98. .8.AJ.9 8..T76.",
            {"leader": "N", "played": "D3 D8", "target": 3},
            "should win the rest",
            "Anything lower",
        ),
        (
            ".43.2.2 A.9.9.A .2.AK3. K.K..KQ",
            DEFENDING | {"leader": "E", "played": "SA", "target": 3},
            "Your heart is not likely to stop anything.",
            "easiest to spare",
        ),
        (
            "T...KT 84...9 J7...J Q...AQ",
            {"leader": "N", "target": 1},
            "so that they have to lead",
            "another chance",
        ),
    ],
)
def test_the_words_fit_the_cards_in_sight(hands, setting, said, unsaid):
    view = drill(hands, **setting).chooser_view
    verdict = consult(DRILL_GAME, view)
    comments = (DRILL_GAME.comment(view, card, verdict).text for card in view.legal_moves)
    hint = DRILL_GAME.hint(view, verdict.idea).text
    assert said in hint and unsaid not in " ".join((hint, *comments))


@pytest.mark.parametrize(("second", "meant"), [("S8", "SQ"), ("SK", "SA")])
def test_third_hand_means_to_finesse_unless_second_hand_has_gone_high(second, meant):
    view = drill("AQ.2.. J9.3.. 63.4.. K8.5..", played=f"S3 {second}", target=2).chooser_view
    assert DRILL_GAME.intentions(view)[0].move == Card.parse(meant)


def test_a_hand_is_not_said_to_trump_a_suit_that_its_partner_cannot_lead():
    hands = "Q8..T6.84 965.97..Q AK3...J53 ..A97.K97"
    view = drill(hands, "S", "N", 4).chooser_view
    verdict = consult(DRILL_GAME, view)
    said = [DRILL_GAME.comment(view, card, verdict).text for card in view.legal_moves]
    assert verdict.matters and "trump a heart" not in " ".join(said)


def test_a_finesse_that_has_worked_is_not_given_its_first_odds_again():
    hands = "AQJ.2.. 876.A.. 432.3.. K95.K.."
    before, after = (drill(hands, played=each).view(S) for each in ("", "S2 S5 SJ S6"))
    said = [Insight(view).hoping(Card.parse("SK"), W).text for view in (before, after)]
    assert ["It worked before" in text for text in said] == [False, True]


def test_a_king_in_front_of_dummys_ace_and_queen_is_no_hope():
    hands = ["43.32.. 65.54.. K2.A6.. AQ.87..", "43.32.. AQ.54.. K2.A6.. 65.87.."]
    views = (drill(each, played="H6", **DEFENDING).view(S) for each in hands)
    assert ["K♠" in DRILL_GAME.plan(view).text for view in views] == [False, True]


@pytest.mark.parametrize(("since", "meant"), [("", "H2"), ("H2 H4", "HQ")])
def test_a_crossing_is_followed_by_the_finesse_that_it_was_for(since, meant):
    view = drill("3.32.A. 4.K4.3. 2.AQ.2. 5.65.4.", played=f"D2 D4 DA D3 {since}").chooser_view
    assert DRILL_GAME.intentions(view)[0].move == Card.parse(meant)
