"""Reads YAML as plain data, as people type it, within limits.

Every value is read as text and the schema decides what it is, which avoids YAML's guesses: `no`
stays a word and `4:3:3:3` does not become a number.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from engine.decoding import decoded
from engine.errors import quoted

MAX_BYTES = 250_000
MAX_DEPTH = 20
MAX_EXPANDED = 500_000
"""Characters, with every alias written out."""

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FRAME = (
    yaml.StreamStartEvent,
    yaml.StreamEndEvent,
    yaml.DocumentStartEvent,
    yaml.DocumentEndEvent,
)
_HASH = "\ue000"
"""A private character, which hides a # from the parser."""
_ADVICE = {
    "nesting depth": f"it is nested more than {MAX_DEPTH} deep",
    "cannot start any token": "indent with spaces, not tabs; quote text that starts with ` or @",
    "mapping values are not allowed": "quote text that has ': ' in it, or mend the indent",
    "alphabetic or numeric character": "put quotes round text that starts with * or &",
}


class BadLine(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    size: int
    depth: int = 0

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [n.plain() for n in self.value]


def read_yaml(content: bytes) -> Node:
    if len(content) > MAX_BYTES:
        raise BadLine(1, f"the file is over {MAX_BYTES // 1000} kB, the limit for a lesson")
    # Text pasted from a word processor may have no-break spaces anywhere.
    text = decoded(content).replace("\xa0", " ")
    # In `Trick #1 is yours`, nobody means a comment.
    text = re.sub(r"(?<=\S )#(?=\d)", _HASH, text)
    try:
        events = (e for e in yaml.parse(text, _PARSER) if not isinstance(e, _FRAME))
        root = _Reader(events).node(first, 0) if (first := next(events, None)) else Node("", 1, 0)
        for event in events:
            if not isinstance(event, yaml.ScalarEvent) or event.value:
                raise BadLine(_line(event), "a file holds one lesson, and a second starts here")
    except yaml.MarkedYAMLError as error:
        advice = (text for sign, text in _ADVICE.items() if sign in str(error.problem))
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadLine(line, f"this is not valid YAML: {next(advice, error.problem)}") from None
    except (yaml.YAMLError, UnicodeError):
        raise BadLine(1, "this is not a text file") from None
    return root


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Reader:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, Node] = {}

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        line = _line(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadLine(
                    line, "put quotes round text that starts with *, unless it is an alias"
                )
            node = self._anchors[event.anchor]
        elif getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise BadLine(
                line, "a lesson is plain data, with no ! tags: put quotes round such text"
            )
        elif isinstance(event, yaml.ScalarEvent):
            node = Node(event.value.replace(_HASH, "#"), line, len(event.value) + 1)
        elif depth < MAX_DEPTH:
            node = self._collection(isinstance(event, yaml.MappingStartEvent), line, depth + 1)
        else:
            node = Node([], line, 0, depth=1)
        if depth + node.depth > MAX_DEPTH:
            raise BadLine(line, f"this is nested more than {MAX_DEPTH} deep")
        self._anchors[event.anchor] = node
        return node

    def _collection(self, is_mapping: bool, line: int, depth: int) -> Node:
        items, size = [], 1
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            items.append(self.node(event, depth))
            if (size := size + items[-1].size) > MAX_EXPANDED:
                raise BadLine(_line(event), f"aliases make this over {MAX_EXPANDED:,} characters")
        height = 1 + max((item.depth for item in items), default=0)
        if not is_mapping:
            return Node(items, line, size, height)
        mapping: dict[str, Node] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                raise BadLine(key.line, "a key must be plain text")
            if key.value in mapping:
                raise BadLine(key.line, f"the key {quoted(key.value)} is given twice")
            mapping[key.value] = Node(value.value, key.line, value.size, value.depth)
        return Node(mapping, line, size, height)
