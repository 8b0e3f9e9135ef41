"""The project's own source, parsed, for tests that check how it is written."""

import ast
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = ("logic", "levels", "models", "scenes", "game")


@cache
def source_trees(*folders):
    paths = sorted(path for folder in folders or LAYERS for path in (ROOT / folder).rglob("*.py"))
    # It defines the functions whose callers are checked.
    paths = [path for path in paths if path.parent.name != "i18n"]
    return [(path.relative_to(ROOT), ast.parse(path.read_bytes())) for path in paths]


def calls(tree, *names):
    """The calls of functions or methods with these names."""
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in names
    ]


def literals(tree):
    return {
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
