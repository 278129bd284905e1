from collections import Counter
from math import inf
from random import Random

import pytest

from engine.cards import parse_hand, without
from engine.coach.spot import Spot
from engine.coach.techniques.switches import avoid_a_costly_suit
from engine.deal import Deal
from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.games.whist import layouts, reasons
from engine.games.whist.faults import WhistLosses
from engine.games.whist.habits import Choice
from engine.games.whist.layouts import likely_layouts
from engine.games.whist.rules import WHIST, WhistTerms
from engine.games.whist.searched import Searched
from engine.search.bits import BIT, mask
from engine.search.layouts import Layouts
from engine.search.sample import sample
from engine.search.trials import Trials, try_cards
from engine.seats import SEATS
from tests.deals import E, S, at_random, cards, dealt, states
from tests.truth import false_facts, false_words

GAME = PLAYABLE["whist"]


def ending(hands, turned, played):
    """North's hand comes first. East has the turned card, so South leads."""
    piles = dict(zip(SEATS, (parse_hand(hand, None) for hand in hands.split()), strict=True))
    return Deal.set_up(WHIST, piles, E, WhistTerms(*cards(turned))).play_all(cards(played))


def by_rule(number):
    return list(states(dealt("whist", number), lambda view: GAME.rule_player(view).move))


def chances(drawn):
    found, total = Counter(), sum(drawn.weights)
    for layout, weight in zip(drawn.layouts, drawn.weights, strict=True):
        for seat, hand in layout.items():
            found.update({(seat, card): weight / total for card, bit in BIT.items() if hand & bit})
    return found


# In the second, each hidden hand lacks a different suit, so no two can change their shapes alone.
RING = "543.J987.. J98..J98.2 AK.AK.AK2. .T543.T63.", "C2", "SA H3 S3 S8 HA H4 H7 D8 DA D3 H8 D9"


@pytest.mark.parametrize("deal", [by_rule(5)[40], ending(*RING)])
def test_the_walk_meets_each_layout_as_often_as_it_should(deal, monkeypatch):
    monkeypatch.setattr(layouts, "APART", 250)
    view = deal.view(S)
    exact = chances(likely_layouts(view, 1, Layouts(view).count))
    monkeypatch.setattr(Layouts, "count", inf)
    walked = chances(likely_layouts(view, 4000, 0))
    assert walked.keys() <= exact.keys()
    assert all(abs(walked[key] - exact[key]) < 0.08 for key in exact)


def test_the_chances_of_a_players_cards_add_up_to_one_and_none_is_nothing():
    for deal in list(states(dealt("whist", 1), at_random(1)))[:-1]:
        view = deal.chooser_view
        hand = mask(view.hands[view.seat])
        each = [Choice(view.record, card).chance(hand) for card in view.legal_moves]
        assert min(each) > 0 and sum(each) == pytest.approx(1)


def test_reading_the_play_places_cards_better_than_the_shared_clues():
    errors = Counter()
    for number in range(4):
        deal = by_rule(number)[28]
        view = deal.view(S)
        samples = {"walk": likely_layouts(view, 96, 0), "clues": sample(view, 96, GAME.clues)}
        for name, drawn in samples.items():
            found = chances(drawn)
            errors[name] += sum((1 - found[s, c]) ** 2 for s in SEATS for c in deal.hand(s))
    assert errors["walk"] < 0.9 * errors["clues"]


def test_every_reason_and_fault_of_a_lead_is_true_whatever_the_solver_finds():
    random, named = Random(1), set()
    for deal in (each for number in range(8) for each in by_rule(number)[:48:4]):
        view = deal.chooser_view
        drawn = sample(view, 12)
        tricks = [{card: random.randrange(2) for card in view.options} for _ in drawn.layouts]
        spot = Searched(view, Trials.of(drawn, tricks))
        spot.worse = (random.choice(spot.legal),)
        ideas = [idea for technique in reasons.LEADS for idea in technique.ideas(spot)]
        named |= {idea.technique for idea in ideas}
        losses = WhistLosses(spot)
        faults = [losses.fault(card, spot.worse[0]) for card in without(spot.legal, *spot.worse)]
        for said in filter(None, (*(idea.reason for idea in ideas), *faults)):
            assert said.text[0].isupper() and said.text.endswith("."), said.text
            assert not false_facts(said, deal), said.text
            assert not false_words(said.text, view.seat, deal, deal), said.text
    assert named == {technique.name for technique in reasons.LEADS} <= set(GAME.nudges)


PLAYS = {
    2002: "H2 H7 HK H3 DQ D2 D9 D3 D5 D8 DA D4 DJ S2 D6 DT S5 S9 S3 S4 CK C6 C2 CA",
    2003: "CK C4 C5 CA DA D2 D4 D3 DK D5 D8 H5 SA S2 S3 S9 CQ C2 S4 C7",
    2004: "SJ SQ SA S5 HA H4 H2 H7 HK H6 H5 HJ C7 C2 C9 CJ C4 H3 CQ CA ST S3 S2 SK C8 C3 C5 H9 "
    "D6 D2 DQ DA S4 S6 S9 C6 CK D4 D8 CT D3 D5 D9 DJ",
    2006: "C4 C3 CK C2 D4 D5 DA D3 D7 D9 D2 D6 C5 CA C7 H2 S3 SA S4 S5 CQ H4 C6 C8 HT HK HA H3 "
    "HQ H5 S2 H8",
}


@pytest.mark.parametrize(
    ("number", "trick", "reason", "card", "fault"),
    [
        (2002, 7, "partner probably has the A♥", "SQ", "may just fall to the A♠ or K♠"),
        (2003, 6, "Partner has no clubs", "S8", "your K♠ and J♠ may trap"),
        (2004, 10, "The 10♣ is the only other trump", "D3", "before you have drawn the last trump"),
        (2004, 12, "They have no trumps, and no diamond above", "S7", "may give them the lead"),
        (2006, 6, "might otherwise trump your K♦", "DK", "only three other diamonds are out"),
        (2006, 8, "may get to trump the next heart", "C9", "a trump that partner could use"),
        (2006, 9, "It is your only diamond", "C9", "better kept for trumping"),
    ],
)
def test_a_lead_is_given_its_purpose_and_a_worse_one_its_fault(number, trick, reason, card, fault):
    view = dealt("whist", number).play_all(cards(PLAYS[number])[: 4 * (trick - 1)]).chooser_view
    verdict = consult(GAME, view)
    assert reason in verdict.idea.reason.text
    assert fault in verdict.risk(*cards(card)).text


def test_a_hand_of_nothing_but_trumps_is_not_told_to_draw_them():
    deal = ending("9.A2.. 8.K3.. AKQ... 7.Q4..", "S8", "")
    view = deal.chooser_view
    spot = Searched(view, try_cards(view, likely_layouts(view, 24, 0), None))
    assert not list(reasons.draw_trumps.ideas(spot))


def test_a_suit_that_may_be_trumped_is_avoided_for_that_reason():
    hands = "2.Q9.3.4 3..954.2 4.A10.A.5 5.5.87.3"
    piles = dict(zip(SEATS, (parse_hand(hand, None) for hand in hands.split()), strict=True))
    deal = Deal.set_up(WHIST, piles, E, WhistTerms(*cards("D9")))
    spot = Spot(deal.play_all(cards("DA D7 D3 D9 HA H5 H9 C2")).view(S))
    spot.worse = tuple(cards("HT"))
    reason = next(iter(avoid_a_costly_suit.ideas(spot))).reason
    assert reason.text.startswith("East may be able to trump a heart.")
