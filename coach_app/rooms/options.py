"""What a room's host chooses."""

from dataclasses import dataclass

from engine.games.catalogue import PLAYABLE
from engine.games.levels import Level

PAUSES = {"slow": 2.6, "steady": 1.3, "fast": 0.2}
"""Seconds for which a move stays before the computer makes the next."""
CHOICES = {
    "game": tuple(PLAYABLE),
    "level": tuple(Level),
    "hints": ("allowed", "off"),
    "pace": tuple(PAUSES),
}


@dataclass(frozen=True)
class Options:
    game: str = "minibridge"
    level: str = "club"
    hints: str = "allowed"
    pace: str = "steady"
