"""An endless grid of blocks, in square chunks: read-only for drawing, and editable for rules."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, Self, TypeVar

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from tilecade.logic.core.blocks import BlockSet, BlockType, Property
from tilecade.logic.core.entities import Cell

CHUNK_BITS = 5
CHUNK = 1 << CHUNK_BITS  # cells a side
CHUNK_CELLS = CHUNK * CHUNK
# The number of the block type that stands for nothing, such as air.
EMPTY = 0

_MASK = CHUNK - 1


class Chunk(Struct):
    """Each layer has a byte a cell, row by row. A game may add layers in a subclass."""

    blocks: bytearray
    # The game's own bits.
    flags: bytearray = field(name="marks")
    # How far across (low four bits) and down a cell is from its block's top left corner.
    offsets: bytearray
    # Counts changes to blocks and flags, so that a scene knows when to look again.
    edits: int = 0

    @classmethod
    def of(cls, blocks: bytes) -> Self:
        """A new chunk of these blocks, each one cell large."""
        return cls(bytearray(blocks), bytearray(CHUNK_CELLS), bytearray(CHUNK_CELLS))


C = TypeVar("C", bound=Chunk)


class Block(NamedTuple):
    """One block in the world. `place` is its top left cell."""

    type: BlockType
    place: Cell
    flags: int

    @property
    def size(self) -> tuple[int, int]:
        return self.type.size

    @property
    def properties(self) -> Mapping[str, Property]:
        return self.type.properties


def chunk_of(cell: Cell) -> Cell:
    return cell[0] >> CHUNK_BITS, cell[1] >> CHUNK_BITS


def index_of(cell: Cell) -> int:
    return (cell[1] & _MASK) << CHUNK_BITS | cell[0] & _MASK


def window_of(
    chunks: Mapping[Cell, Chunk], layer: str, area: tuple[int, int, int, int], missing: int
) -> NDArray[np.uint8]:
    return windows_of(chunks, {layer: missing}, area)[0]


def windows_of(
    chunks: Mapping[Cell, Chunk], layers: Mapping[str, int], area: tuple[int, int, int, int]
) -> NDArray[np.uint8]:
    """Indexed by [layer, row, col]. `layers` says what each reads as where it is missing."""
    left, top, width, height = area
    (first_col, first_row) = chunk_of((left, top))
    (last_col, last_row) = chunk_of((left + width - 1, top + height - 1))
    rows, cols = last_row - first_row + 1, last_col - first_col + 1
    found = [chunks.get((first_col + x, first_row + y)) for y in range(rows) for x in range(cols)]
    data = b"".join(
        [
            getattr(chunk, layer, None) or bytes([missing]) * CHUNK_CELLS
            for layer, missing in layers.items()
            for chunk in found
        ]
    )
    tiled = np.frombuffer(data, np.uint8).reshape(-1, rows, cols, CHUNK, CHUNK)
    whole = tiled.swapaxes(2, 3).reshape(-1, rows * CHUNK, cols * CHUNK)
    left, top = left & _MASK, top & _MASK
    return whole[:, top : top + height, left : left + width]


class ChunkView(Generic[C]):
    """Cells that are not loaded read as the type `outside`, which should be solid."""

    def __init__(self, chunks: dict[Cell, C], types: BlockSet, outside: str) -> None:
        self.types = types
        self._chunks = chunks
        self._outside = types.number(outside)

    def loaded(self, cell: Cell) -> bool:
        return chunk_of(cell) in self._chunks

    def block(self, cell: Cell) -> int:
        """The number of the type of block here."""
        # Asked very often, so `chunk_of` and `index_of` are written out, here and below.
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        return chunk.blocks[(row & _MASK) << CHUNK_BITS | col & _MASK] if chunk else self._outside

    def flags(self, cell: Cell) -> int:
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        return chunk.flags[(row & _MASK) << CHUNK_BITS | col & _MASK] if chunk else 0

    def name(self, cell: Cell) -> str:
        return self.types.names[self.block(cell)]

    def block_at(self, cell: Cell) -> Block:
        corner = self.corner(cell)
        return Block(self.types[self.block(cell)], corner, self.flags(corner))

    def corner(self, cell: Cell) -> Cell:
        """The top left cell of the block here, which holds its flags."""
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        offset = chunk.offsets[(row & _MASK) << CHUNK_BITS | col & _MASK] if chunk else 0
        return col - (offset & 15), row - (offset >> 4)

    def footprint(self, block: int, corner: Cell) -> list[Cell]:
        width, height = self.types[block].size
        return [(corner[0] + x, corner[1] + y) for y in range(height) for x in range(width)]

    def window(self, layer: str, left: int, top: int, width: int, height: int) -> NDArray[np.uint8]:
        """A copy of a rectangle of a layer, indexed by [row, col]. An empty layer reads as 0."""
        missing = self._outside if layer == "blocks" else 0
        return window_of(self._chunks, layer, (left, top, width, height), missing)

    def windows(
        self, layers: Iterable[str], left: int, top: int, width: int, height: int
    ) -> NDArray[np.uint8]:
        """The same of several layers at once, indexed by [layer, row, col]."""
        missing = {layer: self._outside if layer == "blocks" else 0 for layer in layers}
        return windows_of(self._chunks, missing, (left, top, width, height))


class ChunkEditor(ChunkView[C]):
    """Only loaded cells can be edited. To react to each change, extend `write`."""

    def put(self, block: int, corner: Cell, flags: int = 0) -> list[Cell]:
        """Write a block over whatever is there. Returns its cells."""
        cells = self.footprint(block, corner)
        for col, row in cells:
            self.write((col, row), block, flags, (row - corner[1]) << 4 | col - corner[0])
        return cells

    def remove(self, cell: Cell) -> list[Cell]:
        """Take away the whole block here. Returns its cells."""
        cells = self.footprint(self.block(cell), self.corner(cell))
        for each in cells:
            self.write(each, EMPTY, 0, 0)
        return cells

    def set_flags(self, cell: Cell, bits: int, value: int) -> None:
        """Give these bits the value that they have in `value`."""
        chunk, index = self._chunks[chunk_of(cell)], index_of(cell)
        flags = chunk.flags[index] & ~bits | value & bits
        if flags != chunk.flags[index]:
            chunk.flags[index] = flags
            chunk.edits += 1

    def write(self, cell: Cell, block: int, flags: int, offset: int) -> None:
        chunk, index = self._chunks[chunk_of(cell)], index_of(cell)
        chunk.blocks[index], chunk.flags[index], chunk.offsets[index] = block, flags, offset
        chunk.edits += 1
