"""One suite for every rule set."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import PACK, Card, sort
from engine.deal import Deal, IllegalMove
from engine.errors import BadInput
from engine.games.catalogue import GAMES
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.declarer_play.rules import DRILL, DrillTerms
from engine.record import Phase
from engine.seats import SEATS, Side
from engine.shuffle import shuffled
from tests.deals import at_random, dealt, drill, for_solver, redealt, states

ALL_GAMES = {**GAMES, "drill": DRILL_GAME}
every_game = pytest.mark.parametrize("name", ALL_GAMES)
numbers = given(number=st.integers(1, 10**9))


def set_up(name, number):
    if name in GAMES:
        return dealt(name, number)
    pack = shuffled(str(number))[: 4 * (number % 13 + 1)]
    trumps = pack[0].suit if number % 3 else None
    terms = DrillTerms(SEATS[number % 4], trumps, 1, SEATS[number // 4 % 4])
    return Deal.set_up(DRILL, {s: pack[i::4] for i, s in enumerate(SEATS)}, SEATS[0], terms)


def played_out(name, number):
    return list(states(set_up(name, number), at_random(number)))


@every_game
@numbers
def test_cards_are_conserved_and_replaying_the_moves_gives_the_same_state(name, number):
    history = played_out(name, number)
    for deal in history:
        held = [card for seat in SEATS for card in deal.hand(seat)]
        on_table = [card for trick in deal.record.tricks for card in trick.cards]
        assert sort(held + on_table) == deal.start.pack
    assert not held
    assert sum(deal.record.won(side) for side in Side) == deal.record.size
    moves = [ALL_GAMES[name].rules.parse_move(str(move)) for move in deal.moves]
    assert set_up(name, number).play_all(moves) == deal
    assert deal.rewound(number % len(history)) == history[number % len(history)]


@every_game
@settings(max_examples=2)
@numbers
def test_legal_means_no_objection_and_every_objection_has_words(name, number):
    game, history = ALL_GAMES[name], played_out(name, number)
    calls = game.rules.calls(history[0].record)
    for deal in history:
        legal = deal.chooser_view.legal_moves
        assert bool(legal) == (deal.record.phase is not Phase.OVER)
        for view in map(deal.view, SEATS):
            allowed = legal if view.seat is deal.record.chooser else ()
            for move in (*PACK, *calls):
                is_legal = move in allowed
                assert (view.objection(move) is None) == is_legal
                assert bool(game.refusal(view, move)) != is_legal
        with pytest.raises(IllegalMove):
            deal.play(next(card for card in PACK if card not in legal))


@every_game
@settings(max_examples=4)
@numbers
def test_a_view_shows_nothing_hidden(name, number):
    for deal in played_out(name, number)[::5]:
        for seat in SEATS:
            assert redealt(deal, seat, number).view(seat) == deal.view(seat)
            face_up = {
                other for other in SEATS if ALL_GAMES[name].role(deal.record, other) == "dummy"
            }
            before_the_lead = name == "bridge" and not deal.moves
            assert set(deal.view(seat).hands) == {seat} | (set() if before_the_lead else face_up)


@every_game
@settings(max_examples=8)
@numbers
def test_turns_and_legal_cards_match_an_outside_referee(name, number):
    for deal in played_out(name, number):
        if deal.record.phase is Phase.PLAY:
            referee = for_solver(deal)
            assert referee.curplayer.abbr == str(deal.record.turn)
            allowed = {Card.parse(c.suit.name[0] + c.rank.abbr) for c in referee.legal_moves()}
            if name == "spades" and not deal.record.trick.cards:
                # The referee knows nothing of unbroken spades.
                ruffs = (t.best.suit is not t.suit for t in deal.record.tricks)
                others = {card for card in allowed if card.suit is not deal.record.trumps}
                allowed = allowed if any(ruffs) or not others else others
            assert allowed == set(deal.chooser_view.legal_moves)


@pytest.mark.parametrize(
    ("hands", "cause"),
    [("A... K... Q... J2...", "same number"), ("A... A... Q... J...", "A♠ is dealt more")],
)
def test_an_impossible_set_up_is_refused(hands, cause):
    with pytest.raises(BadInput, match=cause):
        drill(hands)
