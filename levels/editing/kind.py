"""How one game's levels are read and written."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Generic

from tilecade.levels.editing.level_file import (
    L,
    LevelFile,
    cause_and_place,
    level_error,
    level_or_error,
)
from tilecade.levels.editing.pack_text import is_pack, parse_pack
from tilecade.levels.editing.tiled_levels import read_level_map
from tilecade.levels.text import error_at, read_text
from tilecade.levels.tiled.maps import TILED_SUFFIXES, TiledMap
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_


class LevelKind(ABC, Generic[L]):
    #: The game's id, and its name in a pack's heading.
    id: str
    game: str
    newest_pack_version = 1
    #: For Tiled maps: the letter of each class of tile.
    classes: Mapping[str, str]
    #: The files that the importer lists.
    suffixes: tuple[str, ...] = (".txt", *TILED_SUFFIXES)

    @abstractmethod
    def blank(self) -> L:
        """What New begins with. It can be played as it is."""

    @abstractmethod
    def parse(self, text: str, source: str, first_line: int = 1) -> L: ...

    @abstractmethod
    def format(self, level: L) -> str: ...

    @abstractmethod
    def from_tiled(self, tiled: TiledMap, source: str) -> L: ...

    def parse_draft(self, text: str) -> L:
        """A draft may have faults that can still be put right."""
        return self.parse(text, "")

    def pack_version(self, levels: str) -> int:
        """The oldest that can hold these levels."""
        return 1

    def resembles(self, text: str) -> bool:
        """Whether it is surely meant as one of this game's levels, even with a mistake in it."""
        return False

    def is_link(self, text: str) -> bool:
        """Whether it holds a whole level, and so can stand in place of a path."""
        return False

    def read_file(self, path: Path) -> LevelFile[L]:
        """A level, a pack or a Tiled map."""
        source = str(path)
        if path.suffix.lower() in TILED_SUFFIXES:
            return LevelFile(path, "Tiled", (self.from_tiled(read_level_map(path), source),))
        text = read_text(path)
        if not is_pack(text, self.game):
            return LevelFile(path, self.game, (level_or_error(self.parse, text, source),))
        pack = parse_pack(text, source, self.game, self.newest_pack_version)
        if not pack.texts:
            raise level_error(path, N_("this pack holds no levels"))
        return LevelFile(path, self.game, tuple(pack.results(self.parse, source)), pack.title)


@contextmanager
def lines_from(source: str, first_line: int) -> Iterator[None]:
    """Makes an error count its line from the top of the pack, for a reader that counts from 1."""
    try:
        yield
    except BadInput as error:
        cause, line, column = cause_and_place(error)
        raise error_at(source, line + first_line - 1, cause, column or None) from error
