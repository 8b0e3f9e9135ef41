"""XScavenger's `levels.scl`: a table of entries, of which the even ones are levels."""

import struct
from collections.abc import Iterator

from tilecade.levels.editing.level_file import cell_position, level_error, level_or_error
from tilecade.levels.runner.formats.common import (
    NATIVE_LETTERS,
    Contents,
    LevelResult,
    split_rows,
    with_one_player,
)
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import Level

MAGIC = b"SCAV"

_HEADER = struct.Struct(">4sI")
_ENTRY = struct.Struct(">II")
_WIDTH = 24
_LEVEL_BYTES = 180
_BY_CODE = NATIVE_LETTERS + "#$"


def read_levels(data: bytes, source: str) -> Contents:
    return Contents(_entries(data, source))


def _entries(data: bytes, source: str) -> Iterator[LevelResult]:
    count = _HEADER.unpack(data[: _HEADER.size].ljust(_HEADER.size, b"\xff"))[1]
    table = data[_HEADER.size : _HEADER.size + count * _ENTRY.size]
    if len(table) < count * _ENTRY.size:
        raise level_error(source, N_("the file ends inside its table of levels"))
    for index, (offset, length) in enumerate(_ENTRY.iter_unpack(table)):
        if index % 2 == 0 and length:
            packed = data[offset : offset + min(length, _LEVEL_BYTES)]
            yield level_or_error(
                _level, packed, N_("{source}, entry {number}", source=source, number=index)
            )


def _level(packed: bytes, name: str) -> Level:
    if len(packed) < _LEVEL_BYTES:
        cause = N_(
            "a level has {expected} bytes, and this has {found}",
            expected=_LEVEL_BYTES,
            found=len(packed),
        )
        raise level_error(name, cause)
    codes = [code for byte in packed for code in divmod(byte, 16)]
    for index, code in enumerate(codes):
        if code >= len(_BY_CODE):
            row, col = divmod(index, _WIDTH)
            raise level_error(
                name, N_("unknown cell code {code}", code=code), cell_position(col, row)
            )
    cells = "".join(_BY_CODE[code] for code in codes)
    return Level(with_one_player(split_rows(cells, _WIDTH), name, cell_position))
