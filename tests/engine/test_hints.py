"""A hint does not go back on the last one without a word."""

from dataclasses import replace

import pytest

from engine.cards import Card
from engine.coach.facts import Intends, Keeps, Remark, Settled
from engine.coach.grading import Grade
from engine.coach.hints import HintsHeard
from engine.coach.technique import Idea
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from tests.deals import cards, drill

ACE, QUEEN = cards("SA SQ")


def after_the_lead(second, grade, loss=0.1):
    """A finesse has been hinted and begun, and the search now prefers the ace."""
    deal, heard = drill("AQ.2.. 97.3.. 63.4.. KJ8...", target=2), HintsHeard()
    hint = Idea(Card.parse("S3"), "finesse", Remark("", ((0, Intends((QUEEN,))),)))
    heard.add(deal.moves, hint)
    verdict = consult(DRILL_GAME, deal.play(hint.move).play(Card.parse(second)).chooser_view)
    turned = Idea(ACE, None, Remark("Go up."))
    standing = replace(verdict.standing, means={ACE: loss, QUEEN: 0})
    grades = {ACE: Grade.BEST, QUEEN: grade}
    return heard, replace(verdict, idea=turned, grades=grades, standing=standing)


@pytest.mark.parametrize(
    ("second", "grade", "card", "opening"),
    [
        ("S8", Grade.FINE, QUEEN, "Try the Q♠, as planned"),
        ("S8", Grade.DOUBTFUL, QUEEN, "Try the Q♠, as planned"),
        ("S8", Grade.MISTAKE, ACE, "This is a change of plan"),
        ("SJ", Grade.FINE, ACE, "West has played the J♠, so the plan changes"),
        ("SK", Grade.MISTAKE, ACE, "Go up."),
    ],
)
def test_a_plan_is_seen_through_or_said_to_change(second, grade, card, opening):
    heard, verdict = after_the_lead(second, grade)
    idea = heard.next_idea(verdict)
    assert idea.move == card and idea.reason.text.startswith(opening)


def test_a_plan_that_was_not_heard_binds_nobody():
    _, verdict = after_the_lead("S8", Grade.FINE)
    assert HintsHeard().next_idea(verdict) == verdict.idea


def test_news_does_not_change_a_plan_that_is_still_as_good():
    heard, verdict = after_the_lead("SJ", Grade.FINE, loss=0)
    assert heard.next_idea(verdict).move == QUEEN


def test_other_cards_are_held_against_the_one_that_the_hint_gives():
    heard, verdict = after_the_lead("S8", Grade.FINE)
    assert (verdict.choice, heard.in_step(verdict).choice) == (ACE, QUEEN)


def test_a_learner_who_follows_a_plan_is_not_marked_down_for_it():
    heard, verdict = after_the_lead("S8", Grade.DOUBTFUL)
    assert heard.in_step(verdict).grade(QUEEN) is Grade.FINE
    assert HintsHeard().in_step(verdict).grade(QUEEN) is Grade.DOUBTFUL


@pytest.mark.parametrize(
    ("loss", "card", "words"),
    [(0, "C3", "Go on keeping the diamonds"), (0.1, "D4", "no longer have to be kept")],
)
def test_a_suit_that_was_to_be_kept_is_not_thrown_without_a_word(loss, card, words):
    deal = drill(".32.32. AKQJ... ..54.32 .54.7.A", leader="E", played="SA")
    heard, (diamond, club) = HintsHeard(), cards("D4 C3")
    keep = Remark("", ((0, Keeps(tuple(cards("D5 D4")))),))
    heard.add(deal.moves, Idea(Card.parse("C2"), "keep-a-guard", keep))
    verdict = consult(DRILL_GAME, deal.play_all(cards("C2 H4 H2 SK")).chooser_view)
    standing = replace(verdict.standing, means={diamond: loss, club: 0})
    verdict = replace(verdict, idea=Idea(diamond, None, Remark()), standing=standing)
    idea = heard.next_idea(verdict)
    assert idea.move == Card.parse(card) and words in idea.reason.text


def test_that_nothing_matters_is_said_in_full_only_once():
    deal = drill(".AKQJ.. ..AKQJ. 53..2.2 ...AKQJ", leader="N", played="HA DJ")
    heard, texts = HintsHeard(), []
    for rest in ("CJ HK DQ", ""):
        idea = heard.next_idea(consult(DRILL_GAME, deal.chooser_view))
        heard.add(deal.moves, idea)
        texts.append(idea.reason.text)
        deal = deal.play(idea.move).play_all(cards(rest))
    assert "the rest of the tricks" in texts[0]
    assert texts[1] == "Again, any card will do."


def test_the_card_that_a_hint_promised_is_not_then_said_to_be_of_no_account():
    heard, verdict = after_the_lead("S8", Grade.FINE, loss=0)
    settled = Remark("Any card.", ((0, Settled()),))
    heard.add(verdict.spot.record.moves[:1], Idea(ACE, None, settled))
    idea = heard.next_idea(replace(verdict, idea=Idea(ACE, None, settled)))
    assert idea.move == QUEEN and "as planned" in idea.reason.text


def test_a_card_played_as_an_entry_is_not_praised_for_something_else():
    deal, heard = drill("AQ.2.. 97.3.. 63.4.. KJ8...", target=2), HintsHeard()
    lead = Card.parse("S3")
    heard.add(deal.moves, Idea(lead, "use-an-entry", Remark("", ((0, Intends((ACE,))),))))
    verdict = consult(DRILL_GAME, deal.play_all(cards("S3 S8")).chooser_view)
    drop = Idea(ACE, "play-for-the-drop", Remark("It may fall."))
    verdict = replace(verdict, idea=drop, grades={ACE: Grade.BEST, QUEEN: Grade.MISTAKE})
    in_step = heard.in_step(verdict)
    assert {in_step.idea_behind(card).technique for card in (ACE, QUEEN)} == {"use-an-entry"}


def test_a_planned_card_that_goes_under_the_lead_says_why_it_is_not_the_lowest():
    deal, heard = drill("AT5... K83... QJ9... .432..", target=3), HintsHeard()
    ten, five = cards("ST S5")
    heard.add(deal.moves, Idea(QUEEN, "finesse", Remark("", ((0, Intends((ten,))),))))
    verdict = consult(DRILL_GAME, deal.play_all(cards("SQ H2")).chooser_view)
    standing = replace(verdict.standing, means={ACE: 0, ten: 0, five: 0})
    grades = dict.fromkeys((ACE, ten, five), Grade.FINE)
    verdict = replace(verdict, idea=Idea(five, None, Remark()), standing=standing, grades=grades)
    text = heard.next_idea(verdict).reason.text
    assert text == "Leave the trick to your Q♠, as planned. The 10♠ could get in the way later."


def test_a_reason_for_a_discard_is_not_given_in_full_twice_running():
    deal = drill(".32.32. AKQJ... ..54.32 .54.7.A", leader="E", played="SA")
    heard, first, second = HintsHeard(), *cards("C2 C3")
    idea = Idea(first, "discard-a-loser", Remark("Clubs are losers."))
    heard.add(deal.moves, idea)
    verdict = consult(DRILL_GAME, deal.play_all(cards("C2 H4 H2 SK")).chooser_view)
    again = heard.next_idea(replace(verdict, idea=replace(idea, move=second)))
    assert again.reason.text == "Another club can go."


def test_a_card_that_does_the_same_as_the_planned_one_is_not_marked_down_either():
    heard, verdict = after_the_lead("S8", Grade.DOUBTFUL)
    [twin], worths = cards("S2"), verdict.standing.worths
    standing = replace(verdict.standing, worths={**worths, ACE: [0], twin: worths[QUEEN]})
    verdict = replace(verdict, grades={**verdict.grades, twin: Grade.DOUBTFUL}, standing=standing)
    assert heard.in_step(verdict).grade(twin) is Grade.FINE


def test_a_finesse_that_is_seen_to_fail_is_not_said_to_go_as_planned():
    deal, heard = drill("AJ2... KQ9... 653... .432..", target=1), HintsHeard()
    lead, jack = cards("S3 SJ")
    heard.add(deal.moves, Idea(lead, "finesse", Remark("", ((0, Intends((jack,))),))))
    verdict = consult(DRILL_GAME, deal.play(lead).play(Card.parse("H2")).chooser_view)
    verdict = replace(verdict, idea=Idea(jack, None, Remark("Little hangs on it.")))
    assert heard.next_idea(verdict).reason.text == "Little hangs on it."
