"""Words that the coach must not use, since a learner has been taught others."""

import ast
import re
from pathlib import Path

import engine

ROUND = re.compile(r"(?<!all )\brounds?\b", re.IGNORECASE)


def sentences(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in texts if isinstance(node.value, str)]


def test_a_trick_is_never_called_a_round():
    said = [text for path in Path(engine.__file__).parent.rglob("*.py") for text in sentences(path)]
    assert any("trick" in text for text in said)
    assert [text for text in said if ROUND.search(text)] == []
