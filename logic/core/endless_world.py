"""The streamed world as an add-on sees it: one struct for its state, with blocks by name."""

from collections.abc import Callable
from itertools import product

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tilecade.logic.core.chunks import CHUNK, Chunk, chunk_of, index_of, window_of
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store
from tilecade.logic.core.streaming import Streamer


class _SquareStreamer(Streamer[Chunk]):
    radius = (1, 1)


class EndlessWorld(Struct):
    """A grid with no edges, of which only the part around one cell is in the state.

    Cells that are not loaded read as the first of `names`, of which there are at most 256.
    """

    names: list[str]
    chunks: dict[Cell, Chunk] = {}
    centre: Cell = (0, 0)
    digest: bytes = b""

    def follow(self, cell: Cell, store: Store, generate: Callable[[Cell], str]) -> None:
        """Load all within 28 cells of this one. `generate` must always give a cell one answer."""

        def new_chunk(place: Cell) -> Chunk:
            rows, cols = (range(each * CHUNK, (each + 1) * CHUNK) for each in place[::-1])
            names = (generate((col, row)) for row, col in product(rows, cols))
            return Chunk.of(bytes(map(self.names.index, names)))

        _SquareStreamer(self, store, Chunk, new_chunk).follow(cell)

    def at(self, cell: Cell) -> str:
        chunk = self.chunks.get(chunk_of(cell))
        return self.names[chunk.blocks[index_of(cell)] if chunk else 0]

    def put(self, cell: Cell, name: str) -> None:
        if (chunk := self.chunks.get(chunk_of(cell))) is None:
            raise IndexError(f"{cell} is too far from the cell that the world follows")
        chunk.blocks[index_of(cell)] = self.names.index(name)
        chunk.edits += 1

    def window(self, left: int, top: int, width: int, height: int) -> NDArray[np.uint8]:
        """A copy of a rectangle, as indices into `names`, by [row, col]."""
        return window_of(self.chunks, "blocks", (left, top, width, height), missing=0)
