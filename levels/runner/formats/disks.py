"""Apple II and Commodore 64 disk images: a level is a sector, with two cells to a byte."""

from tilecade.levels.editing.level_file import cell_position, level_in, level_or_error
from tilecade.levels.runner.formats.common import (
    NATIVE_LETTERS,
    Contents,
    split_rows,
    with_one_player,
)
from tilecade.logic.core.messages import Nn_
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.level import CLASSIC_SIZE, Level

APPLE_BYTES = 143_360
COMMODORE_BYTES = 174_848

_SLOTS = 150
_SECTOR_BYTES = 256
_CELL_BYTES = 224
_TITLE = slice(226, 242)
_APPLE_START = 0x3000
_COMMODORE_START = 0x2A00
_COMMODORE_TRACK_BYTES = 21 * _SECTOR_BYTES
_COMMODORE_SLOTS_PER_TRACK = 16


def read_apple(data: bytes, source: str) -> Contents:
    starts = (_APPLE_START + index * _SECTOR_BYTES for index in range(_SLOTS))
    sectors = [data[start : start + _SECTOR_BYTES] for start in starts]
    found = {index: cells for index, each in enumerate(sectors) if (cells := _cells(each))}
    # The Championship disk's own levels have titles. The rest are left from another game.
    titled = 0 in found and bool(_title(sectors[0]))
    if titled:
        kept = [index for index in found if _title(sectors[index])]
    else:
        after_first = range(min(found, default=0), _SLOTS)
        gap = next((n for n in after_first if not any(sectors[n][:_CELL_BYTES])), _SLOTS)
        kept = [index for index in found if index < gap]
    results = [
        level_or_error(
            _level, found[index], level_in(source, index + 1), _title(sectors[index]) * titled
        )
        for index in kept
    ]
    left = len(found) - len(kept)
    notice = Nn_(
        "{source}: {n} stray sector after the end of the set was left out",
        "{source}: {n} stray sectors after the end of the set were left out",
        n=left,
        source=source,
    )
    return Contents(results, notice=notice if left else "")


def read_commodore(data: bytes, source: str) -> Contents:
    """Championship disks invert their cells, and only one way of reading gives levels."""
    sectors = [_commodore_sector(data, index) for index in range(_SLOTS)]
    plain = [(_cells(each), "") for each in sectors]
    inverted = [(_cells(bytes(byte ^ 255 for byte in each)), _title(each)) for each in sectors]
    slots = max(plain, inverted, key=lambda slots: sum(bool(cells) for cells, _ in slots))
    return Contents(
        level_or_error(_level, _with_last_player(cells), level_in(source, number), title)
        for number, (cells, title) in enumerate(slots, 1)
        if cells
    )


def _commodore_sector(data: bytes, index: int) -> bytes:
    """Without its first byte, it is laid out as the Apple II's."""
    track, sector = divmod(index, _COMMODORE_SLOTS_PER_TRACK)
    start = _COMMODORE_START + track * _COMMODORE_TRACK_BYTES + sector * _SECTOR_BYTES
    return data[start + 1 : start + _SECTOR_BYTES]


def _cells(sector: bytes) -> str:
    """Empty for a sector that is no level: it has an unknown code, or no player."""
    codes = [code for byte in sector[:_CELL_BYTES] for code in (byte & 15, byte >> 4)]
    if max(codes) >= len(NATIVE_LETTERS):
        return ""
    cells = "".join(NATIVE_LETTERS[code] for code in codes)
    return cells if PLAYER_LETTER in cells else ""


def _title(sector: bytes) -> str:
    """A title is ASCII with the top bit set. Anything else there is a leftover."""
    letters = [byte - 128 if byte else 32 for byte in sector[_TITLE]]
    return bytes(letters).decode().strip() if all(32 <= each < 127 for each in letters) else ""


def _with_last_player(cells: str) -> str:
    return cells.replace(PLAYER_LETTER, ".", cells.count(PLAYER_LETTER) - 1)


def _level(cells: str, name: str, title: str) -> Level:
    return Level(with_one_player(split_rows(cells, CLASSIC_SIZE[0]), name, cell_position), title)
