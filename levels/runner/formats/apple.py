"""Apple II disk images: a level is a sector, with two cells to a byte."""

from collections.abc import Iterator

from tilecade.levels.runner.formats.common import (
    NATIVE_LETTERS,
    LevelResult,
    cell_position,
    level_in,
    level_or_error,
    split_rows,
    with_one_player,
)
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.level import CLASSIC_SIZE, Level

DISK_BYTES = 143_360

_FIRST_SECTOR = 0x3000
_SECTOR_BYTES = 256
_SECTORS = 150
_CELL_BYTES = 224
_BY_CODE = NATIVE_LETTERS.ljust(16, ".")


def is_disk(data: bytes) -> bool:
    # A text may happen to have this length, but it has no zeros.
    return len(data) == DISK_BYTES and b"\0" in data


def read_levels(data: bytes, source: str) -> Iterator[LevelResult]:
    for index in range(_SECTORS):
        start = _FIRST_SECTOR + index * _SECTOR_BYTES
        packed = data[start : start + _CELL_BYTES]
        cells = "".join(_BY_CODE[byte & 15] + _BY_CODE[byte >> 4] for byte in packed)
        if PLAYER_LETTER in cells:
            yield level_or_error(_level, cells, level_in(source, index + 1))


def _level(cells: str, name: str) -> Level:
    return Level(with_one_player(split_rows(cells, CLASSIC_SIZE[0]), name, cell_position))
