"""Choosing a card in Spades."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import inf

from engine.cards import Card
from engine.coach.facts import Remark
from engine.coach.grading import Grade
from engine.coach.technique import Finds, Idea, Technique, technique
from engine.coach.techniques import following
from engine.coach.verdict import Verdict
from engine.games.levels import Level
from engine.games.spades.custom import rule_card, usual_card
from engine.games.spades.explaining import Reasons, by_rule
from engine.games.spades.playout import Aim
from engine.games.spades.search import NEAR_TIE, Playouts, try_cards
from engine.games.spades.second_opinion import SecondOpinion
from engine.games.spades.spot import SpadesSpot
from engine.games.spades.trust import Trust
from engine.moves import Move
from engine.view import View

LAYOUTS = {Level.CLUB: 16, Level.EXPERT: 120}
PERFECT_LAYOUTS = {5: 48, 4: 96, 3: 240, 2: 240, 1: 1}
"""By tricks left, for the endings that the expert plays perfectly."""
ERRORS = 1.0
"""The rule player's card stands unless beaten by more than a near tie, and so many errors."""


def _by_rule(aim: Aim) -> Technique[SpadesSpot]:
    @technique(aim.value)
    def find(spot: SpadesSpot) -> Finds:
        chosen, card = rule_card(spot)
        if chosen is aim:
            yield card, by_rule(spot, aim, card)

    return find


RULE_PLAYER: tuple[Technique[SpadesSpot], ...] = (following.only_card, *map(_by_rule, Aim))


@dataclass(frozen=True, kw_only=True)
class SpadesVerdict(Verdict):
    reasons: Reasons

    def reason_for(self, move: Move) -> Idea | None:
        assert isinstance(move, Card)
        is_as_good = self.grades[move] is Grade.BEST or (
            self.grades[move].is_sound and move in self.reasons.playouts.standing.leaders(NEAR_TIE)
        )
        return self.reasons.praise(move) if is_as_good else None

    def idea_behind(self, move: Move) -> Idea | None:
        assert isinstance(move, Card)
        is_sound = self.grades[move].is_sound
        return self.reason_for(move) if is_sound else self.reasons.correction(move)

    def risk(self, move: Move) -> Remark:
        assert isinstance(move, Card)
        return self.reasons.fault(move)


def _layouts(spot: SpadesSpot, level: Level, is_perfect: bool) -> int:
    left = spot.record.tricks_left
    if is_perfect:
        # A nil is worth several tricks, so a sample of the same size is noisier.
        return PERFECT_LAYOUTS[left] * (2 if spot.live_nils else 1)
    # Late in a deal playouts are short, and each guess matters more.
    return LAYOUTS[level] * (2 if left <= 5 else 1)


def _better(
    spot: SpadesSpot, playouts: Playouts, alike: Mapping[Card, Card], usual: Card
) -> Iterator[Card]:
    """The cards that the playouts prefer to the usual one, best first."""
    standing = playouts.standing
    # Open hands flatter a winner that puts off the attack on a nil, as they never guess wrong.
    is_flattered = playouts.is_perfect and spot.is_lead and spot.theirs.live_nils
    errors = 0 if is_flattered and not spot.above(usual) else ERRORS
    ranked = (alike[card] for card in standing.leaders(inf) if isinstance(card, Card))
    return (card for card in ranked if standing.is_clearly_worse(usual, card, NEAR_TIE, errors))


def choose_card(view: View, level: Level, deadline: float | None, explain: bool) -> Verdict:
    spot = SpadesSpot(view)
    aim, usual = usual_card(spot) if explain else rule_card(spot)
    order = (usual, *reversed(spot.legal))
    alike = {card: next(c for c in order if spot.are_equals(c, card)) for card in spot.legal}
    is_perfect = level is Level.EXPERT and view.record.tricks_left in PERFECT_LAYOUTS
    size = _layouts(spot, level, is_perfect)
    if (playouts := try_cards(view, alike, size, deadline, is_perfect)) is None:
        return Verdict(Idea(usual, aim.value, by_rule(spot, aim, usual)))
    standing = playouts.standing
    if not explain:
        choice = next(_better(spot, playouts, alike, usual), usual)
        grades: dict[Move, Grade] = {c: standing.grade(alike[c], choice) for c in spot.legal}
        return Verdict(Idea(choice, None, Remark()), grades, standing)
    spot = spot.weighed(standing.trials)
    trust = Trust(spot, playouts, SecondOpinion(spot, playouts, deadline))
    aim, usual = trust.for_a_set(aim, usual)
    better = _better(spot, playouts, alike, usual)
    for choice in filter(None, (trust.replacement(card, usual, aim) for card in better)):
        # A card that has no reason to be given for it is no use as a hint.
        if (verdict := _verdict(trust, alike, aim, usual, choice)).idea.reason:
            return verdict
    return _verdict(trust, alike, aim, usual, usual)


def _verdict(
    trust: Trust, alike: Mapping[Card, Card], aim: Aim, usual: Card, choice: Card
) -> SpadesVerdict:
    spot, playouts, standing = trust.spot, trust.playouts, trust.playouts.standing
    grades: dict[Move, Grade] = {card: trust.grade(alike[card], choice) for card in spot.legal}
    unsound = (card for card in spot.legal if not grades[card].is_sound)
    worse = tuple(sorted(unsound, key=standing.means.__getitem__))
    disputed = tuple(card for card in spot.legal if trust.is_disputed(alike[card], choice))
    reasons = Reasons(spot, playouts, aim, usual, choice, worse, disputed)
    return SpadesVerdict(reasons.hint(), grades, standing, reasons=reasons)
