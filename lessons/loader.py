"""Reads a lesson file, and says on which line it is wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.errors import quoted
from lessons.fields import Model
from lessons.plain_yaml import MAX_BYTES, BadLine, Node, read_yaml
from lessons.schema import KINDS, TRUSTED, Lesson
from lessons.steps.step import Step


@dataclass(frozen=True)
class LessonFile:
    name: str
    lesson: Lesson | None
    problem: str = ""
    """Why there is no lesson, starting with the file's name and line."""
    lines: Sequence[int] = ()
    """Where each step starts."""


def lesson_paths(folder: Path) -> list[Path]:
    """Editors and Macs leave hidden copies beside a file, and those are passed over."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(
        path
        for path in found
        if not any(
            part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts
        )
        and not path.is_dir()
    )


def read_lesson(path: Path, name: str, is_trusted: bool = False) -> LessonFile:
    try:
        with path.open("rb") as file:
            return load_lesson(file.read(MAX_BYTES + 1), name, is_trusted)
    except OSError as error:
        return LessonFile(name, None, f"{name}: this cannot be read ({error.strerror})")


def load_lesson(content: bytes, name: str, is_trusted: bool = False) -> LessonFile:
    """Checking each step takes half the time, and a lesson known to be sound may go without."""
    try:
        root = read_yaml(content)
        if not isinstance(root.value, dict):
            raise BadLine(1, "a lesson starts with keys, such as 'format: 1'")
        lesson = _validated(root, is_trusted)
    except BadLine as error:
        return LessonFile(name, None, f"{name}, {error}")
    lines = [_line_of(root, ("steps", place)) for place in range(len(lesson.steps))]
    return LessonFile(name, lesson, lines=lines)


def _validated(root: Node, is_trusted: bool) -> Lesson:
    try:
        return Lesson.model_validate(root.plain(), context=TRUSTED if is_trusted else None)
    except ValidationError as error:
        # A later format explains everything else, and a misspelt key explains a missing one.
        fault = min(
            error.errors(),
            key=lambda e: (
                e["loc"] != ("format",) or e["type"] == "missing",
                e["type"] != "extra_forbidden",
            ),
        )
        raise BadLine(_line_of(root, fault["loc"]), _cause(fault)) from None


def _line_of(node: Node, path: Sequence[int | str]) -> int:
    """Follows the path as far as the file has it. The schema adds parts of its own."""
    for part in path:
        if isinstance(node.value, list) and isinstance(part, int):
            node = node.value[part]
        elif isinstance(node.value, dict):
            node = node.value.get(str(part), node)
    return node.line


def _keys_of(model: type[Model]) -> Iterator[str]:
    return (field.alias or name for name, field in model.model_fields.items())


def _keys_allowed(path: Sequence[int | str]) -> list[str]:
    """Beside the key at the end of the path."""
    if len(path) == 1:
        return list(_keys_of(Lesson))
    if len(path) == 4 and path[2] in KINDS:
        return list(_keys_of(KINDS[str(path[2])]))
    inner = (model for model in Model.__subclasses__() if model not in (Lesson, Step))
    return [key for model in inner for key in _keys_of(model)]


_EXPECTED = {
    "string_type": "text",
    "string_too_short": "some text",
    "string_pattern_mismatch": "only small letters, digits and hyphens",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "yes or no",
    "dict_type": "keys and values, like {N: ..., S: ...}",
    "model_type": "keys and values",
    "list_type": "a list",
    "tuple_type": "a list",
}


def _cause(fault: ErrorDetails) -> str:
    key = next(str(p) for p in reversed(fault["loc"]) if isinstance(p, str) and p != "[key]")
    if fault["type"] == "missing":
        return f"the key '{key}' is missing"
    if fault["type"] == "extra_forbidden":
        meant = get_close_matches(key.lower(), _keys_allowed(fault["loc"]), n=1)
        if fault["input"] == "" and (" " in key or not meant):
            return f"unknown key {quoted(key)}: inside braces, put quotes round text with a comma"
        return f"unknown key {quoted(key)}" + (f": did you mean '{meant[0]}'?" if meant else "")
    if fault["type"] == "value_error":
        return fault["msg"].removeprefix("Value error, ")
    if fault["type"] in _EXPECTED:
        return f"{quoted(key)} should hold {_EXPECTED[fault['type']]}"
    return f"{key}: {fault['msg']}"
