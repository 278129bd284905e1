"""Which of the reasons that fit a card is tried first."""

from collections.abc import Iterable

from engine.cards import Card
from engine.coach.facts import Chance
from engine.coach.spot import Spot
from engine.coach.technique import Idea

_BREADTH: dict[str | None, float] = {
    "take-the-setting-trick": -2,
    "give-a-ruff": -1,
    "play-for-the-drop": -1,
    "return-partners-suit": 1,
    "ruff-in-the-short-hand": 1,
    "ruff": 1,
    "draw-trumps": 1,
    "knock-out-a-stopper": 1,
    "use-an-entry": 2,
    "set-up-a-long-suit": 2.25,
    "cash-winners": 3,
    "delay-trumps": 5,
    "passive-lead": 5,
    "keep-high-cards": 6,
}
"""The broader a technique, the more cards it fits, so the later it is tried. Most are 0."""
MODEST = 4
"""From this breadth on, a reason gives no purpose, but only what is wrong with other cards."""
SLIM_HOPE = 0.25
"""A reason that needs more luck than this comes after one that needs none."""


def breadth(idea: Idea) -> float:
    found = _BREADTH.get(idea.technique, 0)
    return max(found, MODEST) if idea.is_modest else found


def has_a_purpose(idea: Idea) -> bool:
    return bool(idea.technique) and breadth(idea) < MODEST


def _hope(idea: Idea) -> float:
    chances = (fact.chance for _, fact in idea.reason.facts if isinstance(fact, Chance))
    return float(min(chances, default=1))


def _is_partners_suit(spot: Spot, card: Card, hope: float) -> bool:
    leaders = [trick.leader for trick in spot.record.finished if trick.suit is card.suit]
    return leaders[:1] == [spot.partner] and (len(spot.suit_of(card.suit)) > 1 or hope < 0.5)


def in_order(spot: Spot, ideas: Iterable[Idea]) -> list[Idea]:
    def place(idea: Idea) -> float:
        assert isinstance(idea.move, Card)
        # A suit begun for a ruff goes on for the same reason.
        if idea.technique == "ruff-in-the-short-hand" and spot.carries_on(idea.move.suit):
            return -2
        if idea.technique == "use-an-entry" and spot.can_trump_opposite(idea.move.suit):
            return _BREADTH["ruff"] - 0.5
        # At no trumps, a lead to a long suit is more for that suit than for the crossing.
        is_long = not spot.trumps and len(spot.suit_opposite(idea.move.suit)) > 4
        if idea.technique == "use-an-entry" and is_long:
            return _BREADTH["set-up-a-long-suit"] + 0.1
        # A loser that goes at once is surer than a card that may fall.
        if idea.technique == "discard-a-loser" and spot.is_lead and not idea.is_modest:
            return _BREADTH["play-for-the-drop"] - 0.5
        # That partner chose the suit is a better reason than the odds on one card in it.
        if idea.technique == "lead-to-partner" and _is_partners_suit(spot, idea.move, _hope(idea)):
            return _BREADTH["return-partners-suit"] + 0.5
        # The longer trumps would win anyway, so such a ruff is more likely a means to an end.
        if idea.technique == "ruff" and spot.is_lead and spot.has_long_trumps_opposite:
            return _BREADTH["set-up-a-long-suit"] + 0.5
        # With trumps still out, a side winner is more likely taken on an errand than for itself.
        if idea.technique == "short-hand-first" and spot.could_draw_trumps:
            return _BREADTH["use-an-entry"] + 0.5
        return breadth(idea) + 1.5 * (_hope(idea) < SLIM_HOPE)

    return sorted(ideas, key=place)
