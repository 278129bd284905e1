"""A match in a room, through the controller."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from types import SimpleNamespace

import pytest

from coach_app.activities import looking_back
from coach_app.progress.entries import DealPlayed
from coach_app.rooms import room, stay
from coach_app.rooms.options import Options
from coach_app.rooms.room import AWAY_SECONDS, SLOW_SECONDS
from coach_app.table import sitting
from engine.games.catalogue import PLAYABLE
from engine.games.expert import consult
from engine.games.levels import Level
from engine.games.spades import rules as spades
from engine.match import Score
from engine.review import Mark, Review, TurningPoint
from engine.seats import Seat
from engine.shuffle import shuffled
from tests.coach_app.rooms.club import Club, next_to_move, play, until

pytestmark = pytest.mark.usefixtures("stacked", "no_reviews")
FOUR = ("Ann", "Bob", "Cy", "Di")


@pytest.fixture(autouse=True)
def quick_thinking(monkeypatch):
    """Players and coach answer at once, by rule, so that the test's clock is the only one."""
    for module in (sitting, stay):
        monkeypatch.setattr(
            module, "think", lambda game, view, *_, **__: consult(game, view, Level.BEGINNER)
        )


@pytest.fixture
def quick_reviews(monkeypatch, no_reviews):
    """Reviews that need no solving, since they call every choice a mistake."""

    def look_back(game, deal, seat, heard=None):
        numbers = [n + 1 for n in range(len(deal.moves)) if deal.rewound(n).record.chooser is seat]
        points = [TurningPoint(n, Mark.MISTAKE, "Title", "Blame.", 1, 1, None) for n in numbers]
        review = Review(seat, {len(deal.moves): 0}, points, "Blame.", min(numbers, default=0), [])
        return SimpleNamespace(ask=lambda: review)

    monkeypatch.setattr(looking_back, "Retrospect", look_back)


def cards_of(page, place="S"):
    return [card["card"] for card in page.place(place)["cards"]]


@pytest.mark.parametrize("game", PLAYABLE)
def test_two_people_and_two_computers_play_on_to_the_next_deal(club, game):
    ann, bob = club.start("Ann", "Bob", game=game)
    assert ann.place("N")["name"] == "North" and bob.place("N")["name"] == "South"
    assert bob.scene["sitters"]["N"]["name"] == "Ann"
    play(club.clock, ann, bob)
    assert ann.scene["sheet"]["sums"] == bob.scene["sheet"]["sums"]
    counted = [len(page.journal.of_kind(DealPlayed)) for page in (ann, bob)]
    assert counted == [page.place("S")["role"] != "dummy" for page in (ann, bob)]
    ann.send("deal")
    first, second = (dealt.deal.record for dealt in club.stored(ann).deals)
    result = first.result()
    assert second.score == (Score() if result.winner else result.score)
    assert second.dealer is first.dealer.left
    assert ann.address == f"room={ann.code}"


def test_a_match_runs_to_its_target_and_a_rematch_starts_from_nothing(club, monkeypatch):
    monkeypatch.setattr(PLAYABLE["whist"].rules, "match_target", 1)
    [ann] = club.start("Ann")
    play(club.clock, ann)
    assert "the match" in ann.scene["sheet"]["banner"]
    assert ann.scene["sheet"]["buttons"][-1]["label"] == "Rematch"
    ann.send("deal")
    assert ann.board["Match to 1"] == "Us 0, them 0"


def test_each_refusal_has_its_reason(club):
    ann, _, cy, _ = club.start(*FOUR)
    ann.send("deal")
    assert "still being played" in ann.said
    cy.send("move", cards_of(cy)[0])
    assert "Not yet" in cy.said
    ann.send("move", cards_of(cy)[0])
    assert "not in your hand" in ann.said
    ann.send("move", "nonsense")
    assert "is not a card" in ann.said
    for stale in ({"stage": "deal OLD 1"}, {"move": 7}, {"move": -9}):
        ann.send("move", ann.offered()[0], **stale)
        assert "out of date" in ann.said
    assert not club.stored(ann).deals[0].deal.moves
    ann.send("move", ann.offered()[0])
    ann.send("undo")
    assert "stays played" in ann.said
    cy.poll().send("move", illegal := cy.offered(legal=False)[0])
    assert "so play" in cy.said and cy.message["about"] == illegal
    assert len(club.stored(ann).deals[0].deal.moves) == 1


def test_of_racing_moves_from_one_persons_tabs_one_wins(club):
    [ann, *_] = club.start(*FOUR)
    tabs = [ann, *(club.visit("Ann", ann.address) for _ in range(3))]
    cards = ann.offered()[:4]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda tab, card: tab.send("move", card), tabs, cards))
    [played] = club.stored(ann).deals[0].deal.moves
    for tab, card in zip(tabs, cards, strict=True):
        assert tab.poll().scene["trick"]["cards"] == [["S", str(played)]]
        assert bool(tab.refusals) is (card != str(played))


def test_a_computers_move_waits_its_pause_and_is_stored_once(club):
    ann, bob = club.start("Ann", "Bob")
    ann.send("move", ann.offered()[0])
    before = club.stored(ann)
    assert not before.is_computer_due(club.clock())
    until(lambda: ann.scene["move"] == 2, club.clock, ann)
    after = club.stored(ann)
    again = after.played_by_computer(before.progress, after.deals[0].deal.moves[1], club.clock())
    assert again is after
    assert bob.poll().scene["move"] == 2 and bob.choices


def test_the_computer_plays_for_someone_away_until_they_return(club):
    ann, bob = club.start("Ann", "Bob")
    card, stale = ann.offered()[-1], ann.scene["move"]
    club.wait(AWAY_SECONDS, bob)
    assert bob.scene["move"] == 0 and "Ann has lost touch" in bob.bulletin
    next_to_move(club.clock, bob)
    assert bob.scene["sitters"]["N"] == {"name": "Ann", "note": "away: computer"}
    ann.send("move", card, move=stale)
    assert "the computer had already chosen" in ann.refusals[-1]
    assert any("stood in for you" in line["text"] for line in ann.log)
    bob.send("move", bob.choices[0])
    assert not bob.scene["sitters"]["N"]["note"]
    assert next_to_move(club.clock, ann)


def test_someone_who_keeps_the_rest_waiting_can_be_played_for(club):
    ann, bob = club.start("Ann", "Bob")
    bob.send("rest", "S")
    assert "not keeping anyone waiting" in bob.said
    club.wait(SLOW_SECONDS, ann, bob)
    assert bob.bulletin == "Still waiting for Ann." and not ann.bulletin
    bob.send("rest", "S")
    until(lambda: bob.choices, club.clock, ann, bob)
    assert "computer is playing for you" in ann.bulletin
    ann.send("return")
    assert not bob.poll().scene["sitters"]["N"]["note"]


def test_after_a_long_stop_a_new_server_goes_on_and_nobody_counts_as_away(club):
    pages = club.start(*FOUR)
    play(club.clock, *pages, moves=6)
    club.clock.now += 3600
    restarted = Club(club.place, club.clock)
    for page in pages:
        again = restarted.visit(page.name, page.address)
        assert again.scene == page.scene | {"waits": False, "longest_wait": 0}
        assert len(again.scenes) == 1


def test_a_page_that_is_far_behind_goes_straight_to_the_latest_move(club):
    ann, bob = club.start("Ann", "Bob")
    sleeper = club.visit("Bob", bob.address)
    play(club.clock, ann, bob, moves=12)
    before = len(sleeper.scenes)
    assert sleeper.poll().scene["move"] == bob.scene["move"]
    assert len(sleeper.scenes) == before + 1


def test_a_latecomer_sees_no_cards_until_the_next_deal(club):
    [ann] = club.start("Ann")
    bob = club.visit("Bob", ann.address)
    bob.send("sit", "W")
    assert "take over West at the next deal" in bob.lobby["status"]
    play(club.clock, ann)
    bob.poll()
    assert not any(scene["places"] for scene in bob.scenes)
    bob.send("deal")
    assert len(cards_of(bob)) == 13
    ann.send("sit", "E")
    assert "seats stay as they are" in ann.refusals[-1]


def test_the_next_deal_leaves_a_reader_with_the_review(club, quick_reviews):
    ann, bob = club.start("Ann", "Bob")
    ann.send("review")
    assert not ann.scene["chart"] and not ann.place("N")["cards"]
    play(club.clock, ann, bob)
    bob.send("review")
    assert "again" not in [button["action"] for button in bob.scene["buttons"]]
    ann.send("deal")
    until(lambda: "your turn" in bob.bulletin, club.clock, ann, bob)
    assert bob.scene["chart"] and all(place["cards"] for place in bob.scene["places"])
    assert ann.poll().scene["sitters"]["N"]["note"] == "at the last deal"
    assert club.visit("Bob", bob.address).scene["sheet"]
    bob.send("deal")
    assert bob.choices and len(club.stored(ann).deals) == 2


def test_nobody_is_blamed_for_the_computers_cards(club, quick_reviews):
    ann, bob = club.start("Ann", "Bob")
    play(club.clock, bob, moves=1)
    play(club.clock, ann, bob)
    assert bob.said == "Blame." and "computer played part" in ann.said
    ann.send("review")
    assert len(ann.scene["chart"]["points"]) == 12


def test_a_deal_counts_once_towards_progress_and_only_for_those_who_played_most_of_it(club):
    ann, bob = club.start("Ann", "Bob")
    play(club.clock, bob, moves=30)
    play(club.clock, ann, bob)
    assert not ann.journal.entries
    [entry] = bob.journal.entries.values()
    won = club.stored(bob).deals[0].deal.record.won(Seat.NORTH.side)
    assert (entry.role, entry.succeeded) == ("whist", won > 6)
    assert list(club.visit("Bob", bob.address).journal.entries) == [entry.id]


def test_a_human_dummy_watches_with_commentary(club, quick_reviews):
    pages = club.start(*FOUR, game="minibridge")
    dummy = next(page for page in pages if page.place("S")["role"] == "dummy")
    play(club.clock, *pages, moves=2)
    assert "is choosing one of your cards" in dummy.scene["prompt"]
    dummy.send("move", cards_of(dummy)[0])
    assert "plays them" in dummy.said
    play(club.clock, *pages)
    assert "You are dummy" in dummy.log[0]["text"] and len(dummy.log) > 53
    assert dummy.scene["sheet"]["title"].startswith("Your side won")
    dummy.send("review")
    assert dummy.scene["chart"] and not dummy.scene["chart"]["points"]
    assert "Blame" not in json.dumps(dummy.scenes)


def test_with_hints_off_nothing_is_hinted_planned_or_graded(club, monkeypatch):
    monkeypatch.setattr(sitting, "think", pytest.fail)
    pages = club.start(*FOUR, game="minibridge")
    play(club.clock, *pages, moves=5)
    page = next_to_move(club.clock, *pages)
    page.send("hint")
    assert "turned hints off" in page.said
    scenes = [scene for each in pages for scene in each.scenes]
    assert not any(scene["pinned"] or scene["knowledge"] or scene["hinted"] for scene in scenes)


def test_nobody_waits_on_anothers_coach(club, monkeypatch):
    monkeypatch.setattr(sitting, "think", lambda *_, **__: None)
    ann, _, cy, _ = club.start(*FOUR, hints="allowed")
    ann.deliver(ann.event("move", ann.offered()[0]), waits=False)
    assert ann.data["busy"] and cy.poll().choices


@pytest.mark.parametrize("game", PLAYABLE)
def test_a_page_is_sent_the_same_wherever_the_hidden_cards_lie(club, monkeypatch, game):
    """Two small cards of a suit change places between hidden hands, and nothing else differs."""

    def sent(pack, script):
        monkeypatch.setattr(room, "shuffled_pack", lambda: tuple(pack))
        pages = club.start(*FOUR, game=game, hints="allowed")
        for move in script:
            page = next_to_move(club.clock, *pages)
            page.send("hint")
            page.send("hint")
            page.send("move", str(move))
        ann = pages[0].poll()
        scenes = [scene for scene in ann.scenes if "lobby" not in scene]
        return json.dumps([ann.log, scenes]).replace(ann.code, "")

    pack = shuffled("room 0")
    empty = room.Room("", Options(game), 0)
    deal = empty.with_deal(tuple(pack), Seat.EAST).deals[0].deal
    while len(deal.record.finished) < 2:
        deal = deal.play(deal.chooser_view.legal_moves[0])
    unseen = [card for card in deal.view(Seat.SOUTH).unseen if card.rank < 10 and card != pack[-1]]
    a, b = next(
        (pack.index(a), pack.index(b))
        for a, b in combinations(unseen, 2)
        if a.suit is b.suit and (pack.index(a) - pack.index(b)) % 4
    )
    other = list(pack)
    other[a], other[b] = pack[b], pack[a]
    assert sent(pack, deal.moves) == sent(other, deal.moves)


def test_cards_that_are_face_down_for_blind_nil_are_not_sent_to_their_owner(club, monkeypatch):
    monkeypatch.setattr(spades, "FAR_BEHIND", 0)
    ann, bob = club.start("Ann", "Bob", game="spades", hints="allowed")
    ann.send("hint")
    assert ann.choices and not re.search(r'"[SHDC][2-9TJQKA]"', json.dumps(ann.scenes))
    ann.send("move", "look")
    assert len(cards_of(ann)) == 13 and bob.poll().place("S")["cards"] is None
