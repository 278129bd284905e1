"""What people may call themselves."""

import unicodedata

from engine.errors import BadInput

LONGEST_NAME = 20
COMPUTER = "computer"
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in some scripts."""


def clean_name(text: str) -> str:
    """Blank stands for the default."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    name = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in hidden)
    name = name.strip(f" {_JOINERS}")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name may have up to {LONGEST_NAME} characters, so shorten it a little.")
    if name.casefold() == COMPUTER:
        raise BadInput("That name is kept for the computer players, so choose another.")
    return name
