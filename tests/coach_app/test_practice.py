import json
import re

import pytest

from coach_app.activities.mistakes import Mistakes
from coach_app.activities.practice import Practice
from coach_app.progress.journal import Journal
from coach_app.table.sitting import Sitting
from tests.coach_app.pages import Page
from tests.deals import S, redealt

pytestmark = pytest.mark.usefixtures("quick_coach")

DECLARING = "game=minibridge&deal=2&role=declarer"
IN_PLAY = f"{DECLARING}&moves=H_part-score.CQ.C7.CA"
LATE = f"{DECLARING}&moves=H_part-score.CQ.C7.CA.C3.C4.CK.C2.C8.HA.H2.H5.H6.HK.HJ.H7.HQ"


def practice(address=DECLARING):
    return Page(Practice, address)


def test_role_only_turns_the_table():
    def hands(role):
        deal = Practice({"deal": "17", "role": role}, Journal()).sitting.deal
        return [deal.dealt[seat] for seat in deal.record.dealer.clockwise()]

    assert hands("declarer") == hands("defender") == hands("either")
    assert practice("deal=17&role=declarer").place("S")["role"] == "declarer"
    defending = practice("deal=17&role=defender")
    assert defending.place("E")["role"] == "declarer"
    assert len(defending.offered()) == 13


def test_either_chooses_by_the_number_among_declarer_and_both_defenders():
    deals = (
        Practice({"deal": str(n), "role": "either"}, Journal()).sitting.deal for n in (15, 16, 17)
    )
    assert [str(deal.record.terms.declarer) for deal in deals] == ["S", "E", "W"]


@pytest.mark.parametrize("address", ["deal=3&role=defender", "game=spades&deal=3&level=beginner"])
def test_every_move_is_a_scene_with_words_and_the_address_resumes_it(address):
    page = practice(address)
    page.play_out()
    moves = page.controller.activity.sitting.deal.moves
    firsts = {scene["move"]: scene for scene in reversed(page.scenes)}
    for number, move in enumerate(moves, 1):
        assert move.label.removeprefix("a bid of ") in firsts[number]["message"]["text"]
    resumed = practice(page.address)
    assert resumed.scene | {"told": 0} == page.scene | {"told": 0}


def test_no_hidden_card_is_drawn_and_redealing_them_changes_nothing():
    activity = Practice(
        {"deal": "3", "role": "defender", "moves": "S_game.C2.CK.CT.CJ.H8.H2.HK"}, Journal()
    )
    deal, before = activity.sitting.deal, activity.scene()
    other = redealt(deal, S)
    assert other.dealt != deal.dealt
    activity.sitting = Sitting(activity.game, other.rewound(0))
    for move in deal.moves:
        activity.sitting.make(move)
    assert activity.scene() == before
    sent = json.dumps(practice(IN_PLAY).data["frames"])
    view = practice(IN_PLAY).controller.activity.sitting.view
    assert not set(re.findall(r'"([SHDC][2-9TJQKA])"', sent)) & set(map(str, view.unseen))


def test_an_illegal_card_is_explained_and_changes_nothing():
    page = practice(IN_PLAY)
    page.send("move", page.offered(legal=False)[0])
    assert page.message["text"].startswith("West led a club and you hold K♣, 6♣ and 3♣")
    assert page.message["about"] == "SA"
    assert page.address == IN_PLAY


def test_a_click_is_judged_on_what_was_on_screen():
    page = practice(IN_PLAY)
    page.send("move", "C3", move=3)
    assert page.message["text"] == "Not yet: play goes clockwise, and it is East's turn."
    assert page.address == IN_PLAY


def test_a_burst_is_handled_in_order_and_a_resent_or_repeated_click_only_once():
    page = practice(IN_PLAY)
    events = [page.event("move", card) for card in ("SA", "C3", "C3", "C6")]
    page.deliver(*events[:2], waits=False)
    page.deliver(*events)
    assert page.data["acknowledged"] >= events[-1]["id"]
    assert page.address.count("C3") == 1 and "C6" not in page.address
    said = [message["text"] for message in page.data["log"]]
    assert said.count("One at a time: you had already chosen the 3♣.") == 1


def test_events_meant_for_another_server_or_deal_are_dropped():
    page = practice()
    stale = page.event("deal")
    for junk in (None, {}, {"token": "old", "page": "p", "seen": 0, "events": [stale]}):
        page.controller.receive(junk)
    assert page.controller.page_data()["address"] == DECLARING
    page.deliver(stale, page.event("deal"))
    assert "deal=3" in page.address


def test_a_hint_gives_the_idea_and_the_count_and_then_the_move():
    page = practice("deal=13")
    page.send("hint")
    assert "three in spades, none in hearts" in page.message["text"]
    assert page.scene["hinted"] is None
    page.send("hint")
    assert page.scene["hinted"] == "D part-score"


def test_after_a_mistake_play_goes_on_the_words_stay_and_undo_takes_it_back():
    page = practice(IN_PLAY)
    page.send("move", "CK")
    [said] = [message for message in page.data["log"] if message["about"] == "CK"]
    assert said["tone"] == "mistake" and "Better was the 3♣" in said["text"]
    assert page.scene["move"] > 5
    assert page.scene["pinned"]["text"].startswith("The K♣ was a mistake. It is wasted")
    page.send("undo")
    assert (page.address, page.scene["pinned"]) == (IN_PLAY, None)


@pytest.mark.parametrize(("setting", "heard"), [("mistakes", ["mistake"]), ("afterwards", [])])
def test_a_quiet_coach_still_explains_an_illegal_card(setting, heard):
    page = practice(f"{IN_PLAY}&coach={setting}")
    page.send("move", "SA")
    page.send("move", "CK")
    assert [each["tone"] for each in page.data["log"] if each["text"]] == ["wrong", *heard]
    assert bool(page.scene["pinned"]) == bool(heard)
    page.play_out()
    assert all(each["text"] for each in page.data["log"])


def test_the_plan_stays_in_sight_until_the_learner_plays():
    page = practice("deal=13&moves=D_part-score.HA")
    assert "You need seven tricks" in page.scene["pinned"]["text"]
    page.send("move", "H3")
    assert page.scene["pinned"] is None


def test_a_hint_takes_the_place_of_the_plan():
    page = practice("deal=13&moves=D_part-score.HA")
    page.send("hint")
    assert (page.message["tone"], page.scene["pinned"]) == ("hint", None)


def test_no_card_reaches_the_page_until_blind_nil_is_turned_down():
    page = practice("game=spades&deal=2&role=blind")
    assert [each["value"] for each in page.scene["ask"]["buttons"]] == ["look", "blind nil"]
    assert not re.search(
        r'"[SHDC][2-9TJQKA]"|[2-9AKQJ][♠♥♦♣]', json.dumps(page.data, ensure_ascii=False)
    )
    page.send("move", "look")
    assert len(page.place("S")["cards"]) == 13 and len(page.scene["ask"]["buttons"]) == 14


def test_a_spades_bid_is_graded_and_a_mistake_comes_back_at_its_score():
    page = practice("game=spades&deal=2&score=-40_30&bags=2_0&level=beginner")
    page.send("move", "13")
    assert page.place("S")["points"].startswith("bid 13")
    assert [each["tone"] for each in page.data["log"] if each["about"] == "13"] == ["mistake"]
    assert Page(Mistakes, "", page.vault).board["Match to 500"] == "Us -40, them 30"


def test_the_game_can_be_changed_and_whists_turned_card_lies_face_up():
    page = practice(f"{DECLARING}&pace=fast&score=120_50")
    page.send("game", "whist")
    assert re.fullmatch(r"game=whist&deal=\d+&pace=fast.*", page.address)
    page = practice("game=whist&deal=2&role=declarer")
    assert page.place("E")["shown"] == ["H2"]


def test_what_do_i_know():
    hands, suits = practice(IN_PLAY).scene["knowledge"]
    assert hands["header"] == ["", "East", "West"]
    assert hands["rows"][0] == ["Points left", "3", "7"]
    assert ["♣", "A Q 7", "4"] in suits["rows"]


def test_when_the_rest_are_certain_the_deal_can_be_finished():
    page = practice(LATE)
    while page.scene["buttons"][0]["action"] != "finish":
        page.send("hint")
        page.send("hint")
        page.send("move", page.scene["hinted"])
    record = page.controller.activity.sitting.deal.record
    page.send("finish")
    assert page.board["Our tricks"] == f"{record.won(S.side) + record.tricks_left} ✓"


def test_the_review_opens_at_the_takeaway_and_leads_back_into_play():
    page = practice(IN_PLAY)
    page.send("move", "CK")
    page.play_out()
    assert page.message["tone"] == "takeaway"
    page.send("review")
    assert all(place["cards"] is not None for place in page.scene["places"])
    page = practice(page.address)
    page.send("jump", "5")
    assert (page.message["tone"], page.scene["chart"]["bars"][4]["mark"]) == ("mistake", "mistake")
    page.send("line")
    page.send("step", "1")
    assert "With best play" in page.message["text"]
    assert len(page.scene["grids"][0]["rows"]) == 5
    reviewing = page.address
    page.send("again")
    assert page.address == IN_PLAY
    page = practice(reviewing)
    page.send("swap")
    assert page.address.startswith("game=minibridge&deal=2&role=defender")


def test_new_deal_is_unscored_and_practise_as_waits_for_it():
    page = practice(f"{IN_PLAY}&score=120_50")
    page.send("next", "defender")
    assert page.place("S")["role"] == "declarer"
    page = practice(page.address)
    page.send("deal")
    assert page.address.startswith("game=minibridge&deal=3&role=defender&score=120_50")


def test_a_finished_deal_is_added_up_and_carried_on():
    page = practice(f"{LATE}&score=120_50")
    page.play_out()
    sheet = page.scene["sheet"]
    [(lines, (label, total))] = [each.values() for each in sheet["sums"]]
    assert int(total) == sum(int(points) for _, points in lines) > 0
    assert not sheet["banner"]
    page.send("deal")
    expected = (120 + int(total), 50) if label == "We score" else (120, 50 + int(total))
    assert "deal=3&role=declarer&score={}_{}".format(*expected) in page.address


def test_a_finished_match_shows_its_winner_and_starts_afresh():
    page = practice(f"{LATE}&score=490_490")
    page.play_out()
    assert "win the match" in page.scene["sheet"]["banner"]
    page.send("deal")
    assert "score" not in page.address


def test_with_no_number_one_is_drawn_and_a_bare_address_then_resumes_it():
    page = practice("")
    drawn = page.address
    assert re.search(r"deal=\d+", drawn)
    page.send("hello", "")
    assert page.address == drawn


@pytest.mark.parametrize(
    ("address", "cause", "way_on"),
    [
        ("game=poker", "'poker' is not a game", "deal="),
        ("deal=-4", "whole number", "deal="),
        ("deal=%C2%B2", "whole number", "deal="),
        ("role=dummy", "Role cannot be 'dummy'", "deal="),
        ("score=lots", "two numbers", "deal="),
        ("score=600_0", "already over", "deal="),
        (
            "deal=2&score=90_0&moves=H_game.SA",
            "Move 2 in the link, A♠",
            "deal=2&role=declarer&score=90_0",
        ),
        ("deal=2&moves=<b>", "not a card", "deal=2"),
    ],
)
def test_a_bad_address_gets_its_cause_and_a_way_on(address, cause, way_on):
    page = practice(address)
    assert cause in page.message["text"]
    button = page.scene["ways"][-1]
    page.send(button["action"], button["value"])
    assert way_on in page.address
    assert page.scene["phase"] == "bidding"


def test_a_mistaken_bid_stays_in_sight_when_the_play_begins():
    page = Page(Practice, "game=spades&deal=5&level=beginner")
    assert page.board["Our tricks"] == "0"
    page.send("move", "13")
    assert page.scene["phase"] == "play" and page.scene["pinned"]["tone"] == "mistake"
