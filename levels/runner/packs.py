"""The player's packs of Vault Runner levels."""

from pathlib import Path

from tilecade.levels.editing import packs
from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.level_file import LevelFile
from tilecade.levels.runner import native
from tilecade.levels.runner.drawing import blank_rows
from tilecade.levels.runner.formats import pack, packed, read_level_file, tiled_map
from tilecade.levels.tiled.maps import TILED_SUFFIXES, TiledMap
from tilecade.logic.runner.level import Level

_OTHER_SUFFIXES = (".js", ".dsk", ".do", ".d64", ".scl", ".grl", ".lrwg", ".json", ".url")


class RunnerLevels(LevelKind[Level]):
    id, game = "runner", pack.GAME
    classes = tiled_map.CLASSES
    newest_pack_version = pack.VERSION
    suffixes = (".txt", *TILED_SUFFIXES, *_OTHER_SUFFIXES)

    def blank(self) -> Level:
        return Level(blank_rows())

    def parse(self, text: str, source: str, first_line: int = 1) -> Level:
        return native.parse_level(text, source, first_line)

    def parse_draft(self, text: str) -> Level:
        return native.parse_drawing(text, "")

    def format(self, level: Level) -> str:
        return native.format_level(level)

    def from_tiled(self, tiled: TiledMap, source: str) -> Level:
        return tiled_map.level_of(tiled, source)

    def pack_version(self, levels: str) -> int:
        """A pack that needs nothing new stays one that release 1 can open."""
        return pack.VERSION if native.has_version_2_notes(levels) else 1

    def is_link(self, text: str) -> bool:
        return packed.has_links(text)

    def read_file(self, path: Path) -> LevelFile[Level]:
        return read_level_file(path)


KIND = RunnerLevels()


class Packs(packs.Packs[Level]):
    def __init__(self, game_folder: Path) -> None:
        super().__init__(KIND, game_folder)
