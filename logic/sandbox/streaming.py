"""Keeps the chunks around the player loaded, and puts the others away in the store.

A chunk with a part on its edge holds the next chunk loaded too. So every network is awake or
asleep as a whole, however far it runs.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from msgspec import Struct

from tilecade.logic.core import codec
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store, digest_after_write
from tilecade.logic.sandbox.kinds import Kinds
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import CHUNK, Chunk, Drop, State, beside, chunk_of
from tilecade.logic.sandbox.terrain import generate

# Chunks to each side of the centre, across and down.
REACH = (2, 1)
# The player must be this many tiles into another chunk before it becomes the centre.
SLACK = 4
# Exploring is noted in squares of this many cells a side, out to so many squares.
SQUARE = 4
_EXPLORED = [(x, y) for x in range(-6, 7) for y in range(-4, 5) if x * x + 2 * y * y <= 44]
_AROUND = list(product(range(-REACH[0], REACH[0] + 1), range(-REACH[1], REACH[1] + 1)))


class Sleeper(Struct):
    """A chunk in the store, with all that was under way in it."""

    chunk: Chunk
    drops: list[Drop] = []
    loose: list[Cell] = []
    roused: list[Cell] = []
    # Ticks left, since time stands still for it.
    alarms: dict[Cell, int] = {}


def read_sleeper(store: Store, kinds: Kinds, seed: int, place: Cell) -> Sleeper:
    data = store.read(_key("chunk", place))
    return codec.decode(data, Sleeper) if data else Sleeper(generate(kinds, seed, place))


def read_seen(store: Store, place: Cell) -> int:
    return int.from_bytes(store.read(_key("seen", place)) or b"")


def stream(land: Land, store: Store) -> None:
    state, cell = land.state, land.state.player.cell
    inside = zip(cell, state.centre, strict=True)
    if state.chunks and all(-SLACK <= at - centre * CHUNK < CHUNK + SLACK for at, centre in inside):
        return
    state.centre = col, row = chunk_of(cell)
    near = [(col + x, row + y) for x, y in _AROUND]
    load(land, store, near)
    _unload_all_but(land, store, near)


def load(land: Land, store: Store, places: Iterable[Cell]) -> None:
    state, wanted = land.state, list(places)
    while wanted:
        place = wanted.pop()
        if place in state.chunks:
            continue
        sleeper = read_sleeper(store, land.kinds, state.seed, place)
        state.chunks[place] = sleeper.chunk
        state.seen[place] = read_seen(store, place)
        state.drops += sleeper.drops
        state.waiting.update(dict.fromkeys(sleeper.loose))
        state.roused.update(dict.fromkeys(sleeper.roused))
        state.alarms.update({part: state.tick + left for part, left in sleeper.alarms.items()})
        wanted += _held_by(land, place)
    waiting, state.waiting = state.waiting, {}
    for cell in waiting:
        land.stir(cell)


def explore(state: State) -> None:
    col, row = state.player.cell
    across = CHUNK // SQUARE
    for x, y in _EXPLORED:
        (chunk_col, x), (chunk_row, y) = (
            divmod(col // SQUARE + x, across),
            divmod(row // SQUARE + y, across),
        )
        if (chunk_col, chunk_row) in state.seen:
            state.seen[chunk_col, chunk_row] |= 1 << y * across + x


def _unload_all_but(land: Land, store: Store, near: list[Cell]) -> None:
    kept, wanted = set(), near.copy()
    while wanted:
        place = wanted.pop()
        if place in land.state.chunks and place not in kept:
            kept.add(place)
            wanted += _held_by(land, place)
    for place in [place for place in land.state.chunks if place not in kept]:
        _unload(land.state, store, place)
        land.networks.forget()


def _unload(state: State, store: Store, place: Cell) -> None:
    def take(cells: dict[Cell, None]) -> list[Cell]:
        taken = [cell for cell in cells if chunk_of(cell) == place]
        for cell in taken:
            del cells[cell]
        return taken

    parts = [part for part in state.alarms if chunk_of(part) == place]
    sleeper = Sleeper(
        state.chunks.pop(place),
        [drop for drop in state.drops if chunk_of(drop.cell) == place],
        take(state.loose) + take(state.waiting),
        take(state.roused),
        {part: state.alarms.pop(part) - state.tick for part in parts},
    )
    state.drops = [drop for drop in state.drops if chunk_of(drop.cell) != place]
    chunk = sleeper.chunk
    if chunk.edits or chunk.ripples or sleeper.drops or sleeper.loose:
        # From now on it differs from what the store had, even if it comes to rest again.
        chunk.ripples += 1
        _write(state, store, _key("chunk", place), codec.encode(sleeper))
    if seen := state.seen.pop(place):
        _write(state, store, _key("seen", place), seen.to_bytes(8))


def _held_by(land: Land, place: Cell) -> list[Cell]:
    blocks = np.frombuffer(land.state.chunks[place].blocks, np.uint8).reshape(CHUNK, CHUNK)
    edges = land.kinds.binding[np.array([blocks[:, -1], blocks[-1], blocks[:, 0], blocks[0]])]
    return [beside(place, side) for side, held in enumerate(edges.any(axis=1).tolist()) if held]


def _write(state: State, store: Store, key: str, value: bytes) -> None:
    store.write(key, value)
    state.digest = digest_after_write(state.digest, key, value)


def _key(what: str, place: Cell) -> str:
    return f"{what}/{place[0]},{place[1]}"
