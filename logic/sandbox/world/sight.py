"""What can be seen from where: for digging and shooting, and for the map."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.chunks import CHUNK, CHUNK_CELLS, chunk_of
from tilecade.logic.core.directions import CLOCKWISE, UP
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store
from tilecade.logic.core.streaming import chunk_key
from tilecade.logic.sandbox.generation.terrain import ground_row, ground_rows
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world.streaming import SIGHTED_KEY, SQUARE, read_explored
from tilecade.logic.sandbox.world.view import WorldView

# In an adventure the map gains the open cells this many steps from the player, and their walls.
SIGHT_STEPS = 20
# Tiles below the ground, past which the sky is out of sight.
UNDERGROUND_DEPTH = 8

_EXPLORED = [(x, y) for x in range(-6, 7) for y in range(-4, 5) if x * x + 2 * y * y <= 44]
_SIDE = 2 * SIGHT_STEPS + 3
_UNSEEN = bytes(CHUNK_CELLS // 8)


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Along a straight line, with `end` and without `start`."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return [
        (
            start[0] + (2 * across * step + steps) // (2 * steps),
            start[1] + (2 * down * step + steps) // (2 * steps),
        )
        for step in range(1, steps + 1)
    ]


def clear_line(world: WorldView, start: Cell, end: Cell) -> bool:
    """Whether nothing solid lies between two cells. It never slips between two that touch."""
    last = start
    for cell in cells_between(start, end):
        if cell != end and world.solid(cell):
            return False
        turns = cell[0] != last[0] and cell[1] != last[1]
        if turns and world.solid((cell[0], last[1])) and world.solid((last[0], cell[1])):
            return False
        last = cell
    return True


def exposed(world: WorldView, state: State, cell: Cell) -> bool:
    """Whether the player's head or hands have a clear line to a cell, or to an open side of it."""
    sides = [near for side in CLOCKWISE if not world.solid(near := side.from_cell(cell))]
    eyes = state.player.cell, UP.from_cell(state.player.cell)
    return any(clear_line(world, eye, end) for eye, end in product(eyes, (cell, *sides)))


def explore(world: WorldView, state: State) -> None:
    col, row = state.player.cell
    for place, squares in _squares_around(col // SQUARE, row // SQUARE).items():
        if place in state.explored:
            state.explored[place] |= squares
    if state.adventure:
        _look_around(world, state)


@lru_cache(maxsize=16)
def _squares_around(col: int, row: int) -> dict[Cell, int]:
    """By chunk, a bit for each square that is explored from this one."""
    across, found = CHUNK // SQUARE, dict[Cell, int]()
    for x, y in _EXPLORED:
        (chunk_col, x), (chunk_row, y) = divmod(col + x, across), divmod(row + y, across)
        found[chunk_col, chunk_row] = found.get((chunk_col, chunk_row), 0) | 1 << y * across + x
    return found


def seen_cells(state: State, store: Store, place: Cell) -> NDArray[np.bool_]:
    """Which cells of a chunk the map may show, indexed by [row, col]."""
    if state.adventure:
        bits = state.sighted.get(place) or store.read(chunk_key(place, SIGHTED_KEY)) or _UNSEEN
        return np.unpackbits(np.frombuffer(bits, np.uint8)).reshape(CHUNK, CHUNK) > 0
    number = state.explored.get(place) or read_explored(store, place)
    squares = np.unpackbits(
        np.frombuffer(number.to_bytes(8, "little"), np.uint8), bitorder="little"
    )
    return squares.reshape(CHUNK // SQUARE, -1).repeat(SQUARE, 0).repeat(SQUARE, 1) > 0


def _look_around(world: WorldView, state: State) -> None:
    left, top = (each - _SIDE // 2 for each in state.player.cell)
    passes = ~np.array(world.registry.solid)[world.window("blocks", left, top, _SIDE, _SIDE)]
    seen = _flood(passes)
    if not is_underground(state, state.player.cell):
        seen |= np.arange(top, top + _SIDE)[:, None] <= ground_rows(state.seed, left, _SIDE)
    (first_col, first_row), (x, y) = chunk_of((left, top)), (left % CHUNK, top % CHUNK)
    whole = np.zeros((3 * CHUNK, 3 * CHUNK), np.uint8)
    whole[y : y + _SIDE, x : x + _SIDE] = seen
    packed = np.packbits(whole.reshape(3, CHUNK, 3, CHUNK).swapaxes(1, 2), axis=3)
    for down, across in product(range(3), repeat=2):
        place = first_col + across, first_row + down
        if (new := int.from_bytes(packed[down, across].tobytes())) and place in state.chunks:
            known = int.from_bytes(state.sighted.get(place, _UNSEEN))
            state.sighted[place] = (known | new).to_bytes(len(_UNSEEN))


def _flood(passes: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Spread from the middle. The cells are the bits of one number, which is far the quickest."""
    size = _SIDE * _SIDE
    open_cells = int.from_bytes(np.packbits(passes, bitorder="little").tobytes(), "little")
    reached = 1 << size // 2
    for _ in range(SIGHT_STEPS):
        reached |= (reached << 1 | reached >> 1 | reached << _SIDE | reached >> _SIDE) & open_cells
    reached |= reached << 1 | reached >> 1
    reached |= reached << _SIDE | reached >> _SIDE
    data = np.frombuffer(reached.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(data, count=size, bitorder="little").reshape(_SIDE, _SIDE)


def is_underground(state: State, cell: Cell) -> bool:
    return cell[1] > ground_row(state.seed, cell[0]) + UNDERGROUND_DEPTH
