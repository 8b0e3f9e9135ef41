"""The store that hands a run its levels: a shipped set, one of the player's packs, or a file."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from tilecade.levels.editing.packs import PACK_LEVEL, level_number
from tilecade.levels.runner.shipped import SETS, set_size, shipped_level
from tilecade.logic.core import codec
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.logic.runner.level import FILE_SET, FIRST_LEVEL_KEY, Level, split_name

# Levels from a file always play under one name, so that its path never reaches the hash.
FILE_LEVEL = f"{FILE_SET}/1"

_SHIPPED_NAME = re.compile(rf"({'|'.join(SETS)})(?:/([0-9]{{1,6}}))?")


def open_levels(first: str, game_folder: Path | None = None) -> Store:
    """The store for a run that begins at `classic/7`, at `packs/mine/2` or at a file."""
    if named := _SHIPPED_NAME.fullmatch(first or SETS[0]):
        name = _numbered(named, set_size(named[1]))
        return MemoryStore({FIRST_LEVEL_KEY: name.encode()}, under=_ShippedLevels())
    # The launcher plays a shipped level, and should not wait for the readers of other files.
    from tilecade.levels.runner.formats import read_level_file
    from tilecade.levels.runner.packs import Packs

    is_file = os.path.isfile(first)  # noqa: PTH113 (Path.is_file raises for a name too long)
    if (named := PACK_LEVEL.fullmatch(first)) and game_folder and not is_file:
        levels = Packs(game_folder).open(named[1]).levels
        return _chain(levels, _numbered(named, len(levels)))
    return _chain(read_level_file(Path(first)).playable(), FILE_LEVEL)


def single_level(level: Level, name: str = FILE_LEVEL) -> Store:
    return MemoryStore({FIRST_LEVEL_KEY: name.encode(), name: codec.encode(level)})


def _numbered(named: re.Match[str], size: int) -> str:
    return f"{named[1]}/{level_number(named, size)}"


def _chain(levels: Sequence[Level], first: str) -> Store:
    names = [f"{split_name(first)[0]}/{number}" for number in range(1, len(levels) + 1)]
    entries = {
        name: codec.encode(structs.replace(level, next=following))
        for name, level, following in zip(names, levels, [*names[1:], None], strict=True)
    }
    return MemoryStore({FIRST_LEVEL_KEY: first.encode(), **entries})


class _ShippedLevels(MemoryStore):
    def read(self, key: str) -> bytes | None:
        return codec.encode(shipped_level(key)) if _SHIPPED_NAME.fullmatch(key) else None
