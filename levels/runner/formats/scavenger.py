"""XScavenger's `levels.scl`: a table of entries, of which the even ones are levels."""

import struct
from collections.abc import Iterator

from tilecade.levels.runner.formats.reading import (
    OURS,
    Reading,
    attempt,
    by_row,
    cut_rows,
    with_one_player,
)
from tilecade.logic.core.errors import BadInput
from tilecade.logic.runner.level import Level

MAGIC = b"SCAV"

_HEADER = struct.Struct(">4sI")
_ENTRY = struct.Struct(">II")
_WIDTH = 24
_LEVEL_BYTES = 180
_BY_CODE = OURS + "#$"


def read_levels(data: bytes, source: str) -> Iterator[Reading]:
    count = _HEADER.unpack(data[: _HEADER.size].ljust(_HEADER.size, b"\xff"))[1]
    table = data[_HEADER.size : _HEADER.size + count * _ENTRY.size]
    if len(table) < count * _ENTRY.size:
        raise BadInput(f"{source}: the file ends inside its table of levels")
    for index, (offset, length) in enumerate(_ENTRY.iter_unpack(table)):
        if index % 2 == 0 and length:
            packed = data[offset : offset + min(length, _LEVEL_BYTES)]
            yield attempt(_level, packed, f"{source}, entry {index}")


def _level(packed: bytes, name: str) -> Level:
    if len(packed) < _LEVEL_BYTES:
        raise BadInput(f"{name}: a level has {_LEVEL_BYTES} bytes, and this has {len(packed)}")
    codes = [code for byte in packed for code in divmod(byte, 16)]
    for index, code in enumerate(codes):
        if code >= len(_BY_CODE):
            row, col = divmod(index, _WIDTH)
            raise BadInput(f"{name}, {by_row(col, row)}: unknown cell code {code}")
    cells = "".join(_BY_CODE[code] for code in codes)
    return Level(with_one_player(cut_rows(cells, _WIDTH), name, by_row))
