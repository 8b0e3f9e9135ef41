"""Keeps the chunks around the player loaded, and unloads the others to the store.

A chunk with a part on its edge keeps the next chunk loaded too. So every network is loaded or
unloaded as a whole, however far it runs.
"""

from collections.abc import Iterable
from itertools import compress, product

import numpy as np
from msgspec import Struct, field

from tilecade.logic.core import codec
from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store, digest_after_write
from tilecade.logic.core.versions import Schema, SchemaEncoder
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import CHUNK, Chunk, Drop, State, chunk_of
from tilecade.logic.sandbox.terrain import generate
from tilecade.logic.sandbox.world_editor import WorldEditor

# Chunks to each side of the centre, across and down.
LOAD_RADIUS = (2, 1)
# The player must be this many tiles into another chunk before it becomes the centre.
RECENTRE_MARGIN = 4
# Exploring is noted in squares of this many cells a side, out to so many squares.
SQUARE = 4
_EXPLORED = [(x, y) for x in range(-6, 7) for y in range(-4, 5) if x * x + 2 * y * y <= 44]
_AROUND = list(
    product(range(-LOAD_RADIUS[0], LOAD_RADIUS[0] + 1), range(-LOAD_RADIUS[1], LOAD_RADIUS[1] + 1))
)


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


def read_chunk(store: Store, registry: Registry, seed: int, place: Cell) -> UnloadedChunk:
    data = store.read(_key("chunk", place))
    return (
        codec.decode(data, UnloadedChunk)
        if data
        else UnloadedChunk(generate(registry, seed, place))
    )


def read_explored(store: Store, place: Cell) -> int:
    return int.from_bytes(store.read(_key("seen", place)) or b"")


def update_loaded_chunks(world: WorldEditor, store: Store) -> None:
    state, cell = world.state, world.state.player.cell
    inside = zip(cell, state.centre, strict=True)
    if state.chunks and all(
        -RECENTRE_MARGIN <= at - centre * CHUNK < CHUNK + RECENTRE_MARGIN for at, centre in inside
    ):
        return
    state.centre = col, row = chunk_of(cell)
    near = [(col + x, row + y) for x, y in _AROUND]
    load(world, store, near)
    _unload_all_but(world, store, near)


def load(world: WorldEditor, store: Store, places: Iterable[Cell]) -> None:
    state, wanted = world.state, list(places)
    while wanted:
        place = wanted.pop()
        if place in state.chunks:
            continue
        unloaded = read_chunk(store, world.registry, state.seed, place)
        state.chunks[place] = unloaded.chunk
        state.explored[place] = read_explored(store, place)
        state.drops += unloaded.drops
        state.border_cells.update(dict.fromkeys(unloaded.dirty_cells))
        state.dirty_parts.update(dict.fromkeys(unloaded.dirty_parts))
        state.scheduled.update(
            {part: state.tick + left for part, left in unloaded.scheduled.items()}
        )
        wanted += _linked_chunks(world, place)
    border_cells, state.border_cells = state.border_cells, {}
    for cell in border_cells:
        world.mark_dirty(cell)


def explore(state: State) -> None:
    col, row = state.player.cell
    across = CHUNK // SQUARE
    for x, y in _EXPLORED:
        (chunk_col, x), (chunk_row, y) = (
            divmod(col // SQUARE + x, across),
            divmod(row // SQUARE + y, across),
        )
        if (chunk_col, chunk_row) in state.explored:
            state.explored[chunk_col, chunk_row] |= 1 << y * across + x


def _unload_all_but(world: WorldEditor, store: Store, near: list[Cell]) -> None:
    kept, wanted = set(), near.copy()
    while wanted:
        place = wanted.pop()
        if place in world.state.chunks and place not in kept:
            kept.add(place)
            wanted += _linked_chunks(world, place)
    for place in [place for place in world.state.chunks if place not in kept]:
        _unload(world.state, store, place)
        world.networks.clear_cache()


def _unload(state: State, store: Store, place: Cell) -> None:
    def take(cells: dict[Cell, None]) -> list[Cell]:
        taken = [cell for cell in cells if chunk_of(cell) == place]
        for cell in taken:
            del cells[cell]
        return taken

    parts = [part for part in state.scheduled if chunk_of(part) == place]
    unloaded = UnloadedChunk(
        state.chunks.pop(place),
        [drop for drop in state.drops if chunk_of(drop.cell) == place],
        take(state.dirty_cells) + take(state.border_cells),
        take(state.dirty_parts),
        {part: state.scheduled.pop(part) - state.tick for part in parts},
    )
    state.drops = [drop for drop in state.drops if chunk_of(drop.cell) != place]
    chunk = unloaded.chunk
    if chunk.edits or chunk.content_edits or unloaded.drops or unloaded.dirty_cells:
        # From now on it differs from what the store had, even if it comes to rest again.
        chunk.content_edits += 1
        digested = SchemaEncoder(type(unloaded), DIGEST_SCHEMA).encode(unloaded)
        _write(state, store, _key("chunk", place), codec.encode(unloaded), digested)
    if explored := state.explored.pop(place):
        _write(state, store, _key("seen", place), explored.to_bytes(8), explored.to_bytes(8))


def _linked_chunks(world: WorldEditor, place: Cell) -> list[Cell]:
    blocks = np.frombuffer(world.state.chunks[place].blocks, np.uint8).reshape(CHUNK, CHUNK)
    edges = world.registry.spans_chunks[
        np.array([blocks[:, -1], blocks[-1], blocks[:, 0], blocks[0]])
    ]
    return list(compress((side.from_cell(place) for side in CLOCKWISE), edges.any(axis=1)))


def _write(state: State, store: Store, key: str, value: bytes, digested: bytes) -> None:
    store.write(key, value)
    state.digest = digest_after_write(state.digest, key, digested)


def _key(what: str, place: Cell) -> str:
    return f"{what}/{place[0]},{place[1]}"
