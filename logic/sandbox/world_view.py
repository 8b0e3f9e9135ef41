"""The world, read-only. This is all that drawing and the bot are given."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.directions import CLOCKWISE, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import (
    CHEST_SLOTS,
    CHUNK,
    CHUNK_BITS,
    FACING,
    LIVE,
    ON,
    Stack,
    State,
    chunk_of,
    index_of,
)

LayerName = Literal["blocks", "flags", "offsets", "water"]

_MASK = CHUNK - 1


class WorldView:
    """Ground that is not loaded reads as bedrock, so nothing falls or flows into it."""

    def __init__(self, state: State, registry: Registry) -> None:
        self.registry = registry
        self._chunks = state.chunks
        self._bedrock = registry.blocks.number("bedrock")

    def loaded(self, cell: Cell) -> bool:
        return chunk_of(cell) in self._chunks

    def block(self, cell: Cell) -> int:
        # The hottest code in the game, so `chunk_of` and `index_of` are written out.
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        return chunk.blocks[(row & _MASK) << CHUNK_BITS | col & _MASK] if chunk else self._bedrock

    def name(self, cell: Cell) -> str:
        return self.registry.blocks.names[self.block(cell)]

    def flags(self, cell: Cell) -> int:
        chunk = self._chunks.get(chunk_of(cell))
        return chunk.flags[index_of(cell)] if chunk else 0

    def facing(self, cell: Cell) -> Direction:
        return CLOCKWISE[self.flags(cell) & FACING]

    def is_on(self, cell: Cell) -> bool:
        return bool(self.flags(cell) & ON)

    def is_live(self, cell: Cell) -> bool:
        return bool(self.flags(cell) & LIVE)

    def water(self, cell: Cell) -> int:
        chunk = self._chunks.get(chunk_of(cell))
        return chunk.water[index_of(cell)] if chunk else 0

    def solid(self, cell: Cell) -> bool:
        block = self.block(cell)
        if self.registry.behaviour[block] == "door":
            return not self.is_on(self.corner(cell))
        return self.registry.solid[block]

    def corner(self, cell: Cell) -> Cell:
        """The top left cell of the block here, which holds its flags and its contents."""
        chunk = self._chunks.get(chunk_of(cell))
        down, across = divmod(chunk.offsets[index_of(cell)], 16) if chunk else (0, 0)
        return cell[0] - across, cell[1] - down

    def footprint(self, block: int, corner: Cell) -> list[Cell]:
        width, height = self.registry.blocks[block].size
        return [(corner[0] + x, corner[1] + y) for y in range(height) for x in range(width)]

    def contents(self, chest: Cell) -> tuple[Stack | None, ...]:
        return tuple(self._chunks[chunk_of(chest)].chests.get(chest, [None] * CHEST_SLOTS))

    def window(
        self, layer: LayerName, left: int, top: int, width: int, height: int
    ) -> NDArray[np.uint8]:
        """A copy of a rectangle of cells, indexed by [row, col]."""
        (first_col, first_row) = chunk_of((left, top))
        (last_col, last_row) = chunk_of((left + width - 1, top + height - 1))
        rows, cols = last_row - first_row + 1, last_col - first_col + 1
        missing = bytes([self._bedrock if layer == "blocks" else 0]) * CHUNK**2
        data = b"".join(
            getattr(self._chunks.get((first_col + x, first_row + y)), layer, missing)
            for y in range(rows)
            for x in range(cols)
        )
        chunks = np.frombuffer(data, np.uint8).reshape(rows, cols, CHUNK, CHUNK)
        whole = chunks.swapaxes(1, 2).reshape(rows * CHUNK, cols * CHUNK)
        return whole[top & _MASK :, left & _MASK :][:height, :width]

    def glow(self, left: int, top: int, width: int, height: int) -> NDArray[np.int16]:
        """How many tiles the light of each cell carries. A part shines only while it is live."""
        blocks = self.window("blocks", left, top, width, height)
        live = self.window("flags", left, top, width, height) & LIVE > 0
        return self.registry.glow[blocks] * (live | ~self.registry.part_table[blocks])
