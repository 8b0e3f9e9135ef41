"""What is put away with a chunk, and which chunks stay loaded together.

A chunk with a part on its edge keeps the next chunk loaded too. So every network is loaded or
unloaded as a whole, however far it runs.
"""

from collections.abc import Iterable
from functools import partial
from itertools import compress

from msgspec import Struct, field

from tilecade.logic.core import codec
from tilecade.logic.core.chunks import CHUNK, chunk_of
from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store
from tilecade.logic.core.streaming import Streamer, chunk_key, take_entities
from tilecade.logic.core.versions import Schema, SchemaEncoder
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.generation import deep, terrain
from tilecade.logic.sandbox.state import Chunk, Drop
from tilecade.logic.sandbox.world.editor import WorldEditor

# Exploring is noted in squares of this many cells a side, and in an adventure cell by cell too.
SQUARE = 4
SIGHTED_KEY = "sighted"
# A layer's edges, in the order of CLOCKWISE.
_EDGES = (slice(CHUNK - 1, None, CHUNK), slice(-CHUNK, None), slice(0, None, CHUNK), slice(CHUNK))


class UnloadedChunk(Struct):
    """A chunk in the store, with all that was under way in it."""

    chunk: Chunk
    drops: list[Drop] = []
    dirty_cells: list[Cell] = field(default_factory=list, name="loose")
    dirty_parts: list[Cell] = field(default_factory=list, name="roused")
    # Ticks left, since time stands still for it.
    scheduled: dict[Cell, int] = field(default_factory=dict, name="alarms")


# The stored fields as release 1 had them. The state's digest covers only these, so that a field
# can be added without breaking earlier replays. Never edit it.
DIGEST_SCHEMA: Schema = {
    "": ("chunk", "drops", "loose", "roused", "alarms"),
    ".chunk": ("blocks", "marks", "offsets", "water", "chests", "edits", "ripples"),
    ".chunk.chests": ("item", "count"),
    ".drops": ("x", "y", "vx", "vy", "grounded", "id", "stack", "shy", "freight"),
    ".drops.stack": ("item", "count"),
}


def generate(registry: Registry, seed: int, place: Cell) -> Chunk:
    make = deep.generate if registry.adventure else terrain.generate
    return make(registry, seed, place)


def read_chunk(store: Store, registry: Registry, seed: int, place: Cell) -> UnloadedChunk:
    data = store.read(chunk_key(place))
    return (
        codec.decode(data, UnloadedChunk)
        if data
        else UnloadedChunk(generate(registry, seed, place))
    )


def read_explored(store: Store, place: Cell) -> int:
    return int.from_bytes(store.read(chunk_key(place, "seen")) or b"")


class WorldStreamer(Streamer[Chunk]):
    def __init__(self, world: WorldEditor, store: Store) -> None:
        state = world.state
        super().__init__(state, store, Chunk, partial(generate, world.registry, state.seed))
        self._world = world

    def load(self, places: Iterable[Cell]) -> None:
        super().load(places)
        self._world.traits.cache_clear()
        state = self._world.state
        border_cells, state.border_cells = state.border_cells, {}
        for cell in border_cells:
            self._world.mark_dirty(cell)

    def read(self, place: Cell) -> Chunk:
        state = self._world.state
        unloaded = read_chunk(self._store, self._world.registry, state.seed, place)
        state.explored[place] = read_explored(self._store, place)
        if state.adventure and (sighted := self._store.read(chunk_key(place, SIGHTED_KEY))):
            state.sighted[place] = sighted
        state.drops += unloaded.drops
        state.border_cells.update(dict.fromkeys(unloaded.dirty_cells))
        state.dirty_parts.update(dict.fromkeys(unloaded.dirty_parts))
        for part, ticks_left in unloaded.scheduled.items():
            self._world.schedule(part, ticks_left)
        return unloaded.chunk

    def write(self, place: Cell, chunk: Chunk) -> None:
        state = self._world.state
        parts = [part for part in state.scheduled if chunk_of(part) == place]
        unloaded = UnloadedChunk(
            chunk,
            take_entities(state.drops, place),
            _take(state.dirty_cells, place) + _take(state.border_cells, place),
            _take(state.dirty_parts, place),
            {part: state.scheduled.pop(part) - state.tick for part in parts},
        )
        if chunk.edits or chunk.content_edits or unloaded.drops or unloaded.dirty_cells:
            # From now on it differs from what the store had, even if it comes to rest again.
            chunk.content_edits += 1
            digested = SchemaEncoder(type(unloaded), DIGEST_SCHEMA).encode(unloaded)
            if chunk.lines or chunk.walls or chunk.machines:
                digested += codec.encode((chunk.lines, chunk.walls, chunk.machines))
            self.keep(chunk_key(place), codec.encode(unloaded), digested)
        if explored := state.explored.pop(place):
            self.keep(chunk_key(place, "seen"), explored.to_bytes(8))
        if sighted := state.sighted.pop(place, None):
            self.keep(chunk_key(place, SIGHTED_KEY), sighted)
        self._world.clear_caches()

    def linked(self, place: Cell) -> Iterable[Cell]:
        chunk, spans = self._world.state.chunks[place], self._world.registry.spans_chunks
        edges = (any(chunk.blocks[edge].translate(spans) + chunk.lines[edge]) for edge in _EDGES)
        return compress((side.from_cell(place) for side in CLOCKWISE), edges)


def _take(cells: dict[Cell, None], place: Cell) -> list[Cell]:
    taken = [cell for cell in cells if chunk_of(cell) == place]
    for cell in taken:
        del cells[cell]
    return taken
