"""The games, in the launcher's order."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.catalog.entry import Entry

_MODULES = [f"{__name__}.{game}" for game in ("runner", "towers", "climber", "dice", "sandbox")]
_ENTRIES: list[Entry[Any]] = [import_module(name).ENTRY for name in _MODULES if find_spec(name)]

GAMES = {entry.id: entry for entry in _ENTRIES}
