"""The kinds of value that a lesson file holds."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator

from engine.cards import Hand, Suit, parse_hand, parse_trumps
from engine.errors import BadInput, quoted
from engine.games.position import CardText, SeatText, from_text
from engine.words import listed


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
        # Only a whole lesson is ever validated, so its parts need no validators of their own.
        defer_build=True,
    )


def unknown(name: str, what: str, names: Collection[str]) -> BadInput:
    meant = get_close_matches(name.lower(), names, n=1)
    advice = f"did you mean '{meant[0]}'?" if meant else f"use {listed(names, 'or')}"
    return BadInput(f"{quoted(name)} is not {what}: {advice}")


def one_of(what: str, names: Collection[str]) -> PlainValidator:
    def parse(text: str) -> str:
        if (name := " ".join(text.lower().split())) not in names:
            raise unknown(text, what, names)
        return name

    return from_text(parse)


def words_of(value: object) -> object:
    """A list may be typed with no brackets: `S3 SQ` or `S3, SQ`."""
    return re.findall(r"[^\s,]+", value) if isinstance(value, str) else value


Text = Annotated[str, Field(min_length=1)]
Hands = dict[SeatText, Annotated[Hand, from_text(lambda text: parse_hand(text, size=None))]]
Cards = Annotated[
    tuple[CardText, ...], BeforeValidator(words_of, json_schema_input_type=list[str] | str)
]
Trumps = Annotated[Suit | None, from_text(parse_trumps)]
Replies = dict[CardText, Text]
