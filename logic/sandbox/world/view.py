"""The world, read-only. This is all that drawing and the bot are given."""

from collections.abc import Sequence

from tilecade.logic.core.chunks import CHUNK, CHUNK_BITS, ChunkView, chunk_of, index_of
from tilecade.logic.core.directions import CLOCKWISE, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import AIR, DOOR, SOLID, Registry
from tilecade.logic.sandbox.state import FACING, LIVE, ON, Chunk, Machine, Stack, State

_MASK = CHUNK - 1
# Tiles that a light must carry to keep mobs away and to trip a sensor.
_BRIGHT = 8
_UNSET = Machine()


class WorldView(ChunkView[Chunk]):
    """Ground that is not loaded reads as bedrock, so nothing falls or flows into it.

    The questions that are asked most write out `chunk_of` and `index_of`, to save two calls.
    """

    def __init__(self, state: State, registry: Registry) -> None:
        super().__init__(state.chunks, registry.blocks, "bedrock")
        self.registry = registry
        self._state = state

    def facing(self, cell: Cell) -> Direction:
        return CLOCKWISE[self.flags(cell) & FACING]

    def is_on(self, cell: Cell) -> bool:
        return self.flags(cell) & ON > 0

    def is_live(self, cell: Cell) -> bool:
        return self.flags(cell) & LIVE > 0

    def water(self, cell: Cell) -> int:
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        return chunk.water[(row & _MASK) << CHUNK_BITS | col & _MASK] if chunk else 0

    def line(self, cell: Cell) -> int:
        """The wire, pipe or shaft in the circuit layer. It never shares a cell with a part."""
        chunk = self._chunks.get(chunk_of(cell))
        return chunk.lines[index_of(cell)] if chunk and chunk.lines else AIR

    def wall(self, cell: Cell) -> int:
        chunk = self._chunks.get(chunk_of(cell))
        return chunk.walls[index_of(cell)] if chunk and chunk.walls else AIR

    def circuit(self, cell: Cell) -> int:
        """What networks see here: the line, or else the block."""
        return self.line(cell) or self.block(cell)

    def behaviour(self, cell: Cell) -> str:
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        index = (row & _MASK) << CHUNK_BITS | col & _MASK
        return self.registry.behaviour[chunk.blocks[index]] if chunk else ""

    def solid(self, cell: Cell) -> bool:
        col, row = cell
        chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
        if chunk is None:
            return True
        traits = self.registry.traits[chunk.blocks[(row & _MASK) << CHUNK_BITS | col & _MASK]]
        return not self.is_on(self.corner(cell)) if traits & DOOR else traits & SOLID > 0

    def read_traits(self, left: int, top: int, right: int, bottom: int) -> int:
        """The traits that any block in a rectangle has. Rules ask the editor's `traits`."""
        found, traits = 0, self.registry.traits
        for row in range(top, bottom + 1):
            for col in range(left, right + 1):
                chunk = self._chunks.get((col >> CHUNK_BITS, row >> CHUNK_BITS))
                index = (row & _MASK) << CHUNK_BITS | col & _MASK
                found |= traits[chunk.blocks[index]] if chunk else SOLID
        return found

    def holds_water(self, cell: Cell) -> bool:
        return self.registry.porous[self.block(cell)]

    def contents(self, corner: Cell) -> Sequence[Stack | None]:
        """The slots of a chest or a machine. Rules change them through `chest`."""
        slots = self._chunks[corner[0] >> CHUNK_BITS, corner[1] >> CHUNK_BITS].chests.get(corner)
        return slots or [None] * self.registry.slots[self.block(corner)]

    def machine(self, corner: Cell) -> Machine:
        """Only for reading: rules change it through `edit_machine`."""
        chunk = self._chunks[corner[0] >> CHUNK_BITS, corner[1] >> CHUNK_BITS]
        return chunk.machines.get(corner, _UNSET)

    def has_lamp_near(self, cell: Cell, radius: int) -> bool:
        """Whether there is a light as bright as a torch. A part shines only while it is live."""
        area = cell[0] - radius, cell[1] - radius, 2 * radius + 1, 2 * radius + 1
        blocks, flags = self.windows(("blocks", "flags"), *area)
        shining = (flags & LIVE > 0) | ~self.registry.part_table[blocks]
        return bool(self.registry.glow[blocks[shining]].max(initial=0) >= _BRIGHT)
