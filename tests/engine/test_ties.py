"""A teacher's card stands unless the search shows clearly that another is better."""

import pytest

from engine.coach.facts import Remark
from engine.coach.grading import Standing, aiming_at
from engine.coach.technique import Idea
from engine.coach.temptations import Temptations
from engine.games.declarer_play.player import repertoire
from engine.games.ties import choose
from engine.search.trials import Trials
from tests.deals import cards, drill

USUAL, OTHER = cards("HA D2")


def on_lead():
    hands = "2.32.3. 3.54.4. A.AK.2. 4.76.5."
    return repertoire(drill(hands, played="SA S4 S2 S3").chooser_view)[0]


@pytest.mark.parametrize(
    ("gains", "losses", "target", "chosen"),
    [
        pytest.param(4, 2, 1, USUAL, id="within noise"),
        pytest.param(4, 0, 1, OTHER, id="steady"),
        pytest.param(1, 0, 3, OTHER, id="for the contract"),
    ],
)
def test_the_usual_lead_gives_way_only_to_a_clear_gain(gains, losses, target, chosen):
    other = [3] * gains + [1] * losses + [2] * (40 - gains - losses)
    trials = Trials([{}] * 40, [1] * 40, {USUAL: [2] * 40, OTHER: other}, False, True)
    standing = Standing.of(trials, aiming_at(target), target)
    ideas = [Idea(USUAL, "cash-winners", Remark())]
    assert choose(on_lead(), standing, [], ideas, [], target) == chosen


def test_a_hint_answers_the_tempting_lead_and_not_the_worst():
    spot = repertoire(drill("2.32.3. 3.54.4. K5.A.2. 4.76.5.").chooser_view)[0]
    worst, low, diamond = cards("SK S5 D2")
    rivals = Temptations(spot, (worst, diamond, low), [low])
    assert rivals.to_play_out(USUAL) == [low, worst, diamond]
    assert worst not in rivals.real_rivals(USUAL)


@pytest.mark.parametrize(("gains", "keeps_the_sequence"), [(4, True), (16, False)])
def test_a_sequence_gives_way_only_to_a_clearly_better_book_lead(gains, keeps_the_sequence):
    spot = repertoire(drill("2.32.3. 3.54.4. .KQJ.2. 4.76.5.", declarer="E").chooser_view)[0]
    top, passive = cards("HK D2")
    tricks = {top: [2] * 40, passive: [3] * gains + [2] * (40 - gains)}
    standing = Standing.of(Trials([{}] * 40, [1] * 40, tricks, False, True), aiming_at(1), 1)
    ideas = [Idea(top, "top-of-a-sequence", Remark()), Idea(passive, "passive-lead", Remark())]
    assert (choose(spot, standing, [], ideas, [top, passive], 1) == top) == keeps_the_sequence


@pytest.mark.parametrize(("if_it_loses", "chosen"), [(0, "SA"), (1, "SQ")])
def test_a_sure_contract_is_not_staked_on_a_clue(if_it_loses, chosen):
    spot = repertoire(drill("AQ... J9... 63... K8...", played="S3 S8").chooser_view)[0]
    ace, queen = cards("SA SQ")
    trials = Trials([{}] * 2, [99, 1], {ace: [1, 1], queen: [2, if_it_loses]}, True, True)
    standing, ideas = Standing.of(trials, aiming_at(1), 1), [Idea(queen, "finesse", Remark())]
    assert [choose(spot, standing, [], ideas, [], 1)] == cards(chosen)
