"""The coach's words: present for every move, true of the deal, and blind to hidden cards."""

from itertools import pairwise
from random import Random

import pytest

from engine.cards import Card
from engine.coach.facts import Holds, Remark
from engine.coach.knowledge import knowledge
from engine.games.catalogue import GAMES
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.minibridge.rules import Contract
from engine.seats import SEATS
from engine.shuffle import numbered_deal
from tests.deals import E, S, W, dealt, drill, redealt, states
from tests.truth import false_facts, false_words


def half_sensible(game, seed):
    """Learners do not always take the hint, and the coach must be right after that too."""
    random = Random(seed)
    return lambda v: (
        game.rule_player(v).move if random.random() < 0.7 else random.choice(v.legal_moves)
    )


@pytest.mark.parametrize("name", GAMES)
def test_every_move_gets_true_words_from_every_seat(name):
    game, claims = GAMES[name], 0
    for number in range(1, 9):
        history = list(states(dealt(name, number), half_sensible(game, number)))
        for before, after in pairwise(history):
            view = before.chooser_view
            idea = game.rule_player(view)
            assert idea.move in view.legal_moves
            said = [(view.seat, game.hint(view, idea))]
            said += [(seat, game.narrate(before.view(seat), after.moves[-1])) for seat in SEATS]
            for seat, remark in said:
                assert remark.text.endswith(".") and remark.text[0].isupper()
                assert not false_facts(remark, before, after), (number, remark.text)
                assert not false_words(remark.text, seat, before, after), (number, remark.text)
                claims += len(remark.facts)
    assert claims > 150


def test_the_truth_checks_can_fail():
    deal = drill("A... K... Q... J...")
    assert false_facts(Remark("", ((0, Holds((W,), Card.parse("SK"))),)), deal)
    for lie in (
        "West has the K♠.",
        "Dummy's Q♠.",
        "East has no spades.",
        "K♠, the highest spade left",
    ):
        assert false_words(lie, S, deal, deal)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_said_changes_when_the_unseen_cards_are_redealt(name):
    game, changed = GAMES[name], 0

    def words(deal):
        view = deal.chooser_view
        idea = game.rule_player(view)
        texts = [game.refusal(view, m) or game.narrate(view, m).text for m in view.options]
        return (
            idea,
            texts,
            game.plan(view),
            knowledge(view),
            game.stocktaking(view),
            game.scoreboard(view),
        )

    for number in range(1, 6):
        *history, _ = states(dealt(name, number), half_sensible(game, number))
        for deal in history:
            other = redealt(deal, deal.record.chooser, number)
            changed += other.dealt != deal.dealt
            assert words(other) == words(deal)
    assert changed > 150


HEARTS_LED = "A.3..2 .9.3.4 2.K4.. .Q.4.5"


@pytest.mark.parametrize(
    ("played", "seat", "tried", "words"),
    [
        (
            "HQ H3 H9",
            S,
            "S2",
            "West led a heart and you hold K♥ and 4♥, so play one of those. "
            "A trump is allowed only from a hand with no hearts.",
        ),
        ("HQ", S, "C2", "West led a heart and dummy holds 3♥, so play that."),
        (
            "HQ",
            S,
            "HK",
            "The K♥ is in your hand, but play goes clockwise, and it is dummy's turn first. "
            "Choose a card from dummy.",
        ),
        (
            "HQ H3 H9",
            S,
            "SA",
            "The A♠ is in dummy, but dummy has already played to this trick. "
            "Choose a card from your hand.",
        ),
        ("", S, "HK", "Not yet: West starts the first trick."),
        ("HQ H3", S, "HK", "Not yet: play goes clockwise, and it is East's turn."),
        ("HQ H3 H9 H4", S, "HK", "Not yet: West won the last trick and must start this one."),
        ("", W, "SA", "The A♠ is dummy's. You may look at those cards, but only South plays them."),
    ],
)
def test_a_refusal_speaks_of_this_hand(played, seat, tried, words):
    view = drill(HEARTS_LED, "S", "W", played=played).view(seat)
    assert DRILL_GAME.refusal(view, Card.parse(tried)) == words


def test_a_forced_card_gets_few_words_but_a_hidden_one_is_not_given_away():
    deal = drill(HEARTS_LED, "S", "W", played="HQ")
    assert DRILL_GAME.narrate(deal.view(S), Card.parse("H3")).text == "Dummy's last heart, the 3♥."
    deal = deal.play(Card.parse("H3"))
    assert "last" not in DRILL_GAME.narrate(deal.view(S), Card.parse("H9")).text
    assert "last heart" in DRILL_GAME.narrate(deal.view(E), Card.parse("H9")).text


@pytest.mark.parametrize(
    ("leader", "played", "viewer", "card", "words"),
    [
        ("S", "S5 S3 SA", S, "SQ", "was East's lowest spade"),
        ("E", "SQ S5 S3", W, "S2", "The A♠ could have won, but is being saved"),
        ("N", "S2 SQ S5", S, "SK", "was not needed to win"),
    ],
)
def test_another_players_odd_looking_card_is_explained(leader, played, viewer, card, words):
    view = drill("A2... Q.2.. 54... K3...", leader=leader, played=played).view(viewer)
    assert words in DRILL_GAME.narrate(view, Card.parse(card)).text


def test_failing_to_follow_places_the_rest_of_the_suit():
    deal = drill(".432.. .QJ9.. .AK5.. ...432", played="HA")
    assert DRILL_GAME.narrate(deal.view(S), Card.parse("C2")).text.endswith(
        "So East has all three hearts that you cannot see."
    )


def test_declarer_is_given_the_count_at_the_start_and_against_the_contract():
    game = GAMES["minibridge"]
    view = numbered_deal(game.rules, 2, turned_by=1).view(S)
    count = "two in spades, two in hearts, one in diamonds and none in clubs. That makes five."
    assert count in game.introduce(view).text
    text = game.narrate(view, Contract.parse("NT game")).text
    assert "You have five sure winners. You need nine tricks, so look for four extra." in text
