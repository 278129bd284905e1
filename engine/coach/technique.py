"""A technique finds the cards that it applies to, each with its reason.

A rule player is a list of techniques and plays the first card found, so the words and the
decision come from the same code. A reason is worded to read well before the card or after it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.cards import Card, Suit
from engine.coach.facts import Keeps, Remark
from engine.coach.rivals import Rivals, any_card
from engine.coach.spot import Spot
from engine.moves import Move

S_contra = TypeVar("S_contra", bound=Spot, contravariant=True)
S = TypeVar("S", bound=Spot)
Finds = Iterator[tuple[Card, Remark]]


@dataclass(frozen=True)
class Idea:
    move: Move
    technique: str | None
    """A stable name, which scripts may rely on. None for a move with no idea worth naming."""
    reason: Remark
    rivals: Rivals = any_card
    is_modest: bool = False
    """Whether the reason claims no purpose, and so needs a word on what another card loses."""
    is_aimless: bool = False
    """For a lead: all that can be told is that it wins, or does no harm."""

    def argues_against(self, other: Card, trumps: Suit | None) -> bool:
        assert isinstance(self.move, Card)
        kept = (fact.cards for _, fact in self.reason.facts if isinstance(fact, Keeps))
        return self.rivals(self.move, other, trumps) and all(other in cards for cards in kept)


def kept_cards(idea: Idea) -> set[Card]:
    kept = (fact.cards for _, fact in idea.reason.facts if isinstance(fact, Keeps))
    return {card for cards in kept for card in cards}


class Technique(Generic[S_contra]):
    def __init__(
        self, name: str | None, rivals: Rivals, find: Callable[[S_contra], Finds], is_modest: bool
    ) -> None:
        self.name = name
        self._rivals = rivals
        self._find = find
        self._is_modest = is_modest

    def ideas(self, spot: S_contra) -> Iterator[Idea]:
        """Best first."""
        for card, reason in self._find(spot):
            if card in spot.legal:
                yield Idea(card, self.name, reason, self._rivals, self._is_modest)


def technique(
    name: str | None, rivals: Rivals = any_card, is_modest: bool = False
) -> Callable[[Callable[[S], Finds]], Technique[S]]:
    return lambda find: Technique(name, rivals, find, is_modest)


Repertoire = tuple[Spot, Sequence[Technique[Any]], Sequence[Technique[Any]]]
"""A position, the rule player's techniques in order, and more that only explain the expert."""
