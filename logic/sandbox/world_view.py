"""The world, read-only. This is all that drawing and the bot are given."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.chunks import ChunkView, chunk_of, index_of
from tilecade.logic.core.directions import CLOCKWISE, Direction
from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import CHEST_SLOTS, FACING, LIVE, ON, Chunk, Stack, State


class WorldView(ChunkView[Chunk]):
    """Ground that is not loaded reads as bedrock, so nothing falls or flows into it."""

    def __init__(self, state: State, registry: Registry) -> None:
        super().__init__(state.chunks, registry.blocks, "bedrock")
        self.registry = registry
        self._state = state

    def entities(self) -> Iterable[Entity]:
        return self._state.player, *self._state.mobs, *self._state.drops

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

    def contents(self, chest: Cell) -> tuple[Stack | None, ...]:
        return tuple(self._chunks[chunk_of(chest)].chests.get(chest, [None] * CHEST_SLOTS))

    def glow(self, left: int, top: int, width: int, height: int) -> NDArray[np.int16]:
        """How many tiles the light of each cell carries. A part shines only while it is live."""
        blocks = self.window("blocks", left, top, width, height)
        live = self.window("flags", left, top, width, height) & LIVE > 0
        return self.registry.glow[blocks] * (live | ~self.registry.part_table[blocks])
