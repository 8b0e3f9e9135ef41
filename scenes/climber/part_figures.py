"""A stage's parts as figures, from the state alone. Those that come in rows are swarms."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import atan2, degrees, hypot, sin

import numpy as np

from tilecade.logic.climber import blocks
from tilecade.logic.climber.parts import chutes, floors, wind
from tilecade.logic.climber.parts.hooks import hooks_of
from tilecade.logic.climber.parts.layout import StageLayout, layout_of
from tilecade.logic.climber.parts.lifts import lifts_of
from tilecade.logic.climber.parts.locks import WARNING_TICKS, doors_of
from tilecade.logic.climber.parts.pickups import TOOLS
from tilecade.logic.climber.state import Board, State
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.entities import TILE, Cell
from tilecade.models.climber.palettes import BLUE, FIRE, GOLD, GREEN, TILE_PIXELS
from tilecade.models.core.colours import WHITE, Colour, blend, faded
from tilecade.scenes.climber.props import tile_position
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Layer, Picture, Swarm, glow

# Depths. Whatever cannot hurt or be taken stands behind the hero.
FLOOR_Z, FITTING_Z, TRACK_Z = -0.02, -0.5, -0.7
# Ticks for which a fallen girder, an opened door or a pulled rivet is still seen.
LINGER_TICKS = 30
# For each windsock, and each fan.
STREAKS, DRAUGHT_MARKS = 14, 4
FIRELIGHT = blend(FIRE.dark, FIRE.base, 0.4)


def add_parts(picture: Picture, state: State, time: float) -> None:
    layout = layout_of(state.stage.rows)
    for draw in _drawers_for(layout):
        for thing in draw(layout, state, time):
            if isinstance(thing, Figure):
                picture.figures.append(thing)
            elif isinstance(thing, Light):
                picture.lights.append(thing)
            elif isinstance(thing, Layer):
                picture.layers.append(thing)
            elif len(thing.places):
                picture.swarms.append(thing)


Drawn = Iterator[Figure | Swarm | Light | Layer]
Drawer = Callable[[StageLayout, State, float], Drawn]


@lru_cache(maxsize=64)
def _arrays(cells: tuple[Cell, ...], z: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    places = np.array([(*cell, z) for cell in cells], np.float32).reshape(-1, 3)
    return places, np.ones(len(cells), np.float32), np.ones((len(cells), 4), np.float32)


def _swarm(name: str, cells: Iterable[Cell], pose: str = "", frame: int = 0) -> Swarm:
    return Swarm(name, *_arrays(tuple(cells), FLOOR_Z), pose, frame)


def _standing(layout: StageLayout, cell: Cell) -> tuple[float, float]:
    x, y = layout.terrain.standing_position(cell)
    return x / TILE, y / TILE


def _age(board: Board, cell: Cell) -> int | None:
    return board.tick - board.used[cell] if cell in board.used else None


def _falling(name: str, cell: Cell, ticks: int) -> Figure:
    col, row = cell
    figure = Figure(name, col, row + (ticks / 13) ** 2, FLOOR_Z, turn=ticks * (col % 5 - 2))
    figure.tint = faded(WHITE, min(1, 2 - 2 * ticks / LINGER_TICKS))
    return figure


def _lifts(layout: StageLayout, state: State, time: float) -> Drawn:
    yield _tracks(layout)
    for lift in lifts_of(layout):
        x, top = lift.position(state.board.tick)
        yield Figure("lift-deck", x / TILE, top / TILE + 0.5, FLOOR_Z, id=lift.cell)


@lru_cache(maxsize=8)
def _tracks(layout: StageLayout) -> Layer:
    tiles = np.zeros((len(layout.rows), len(layout.rows[0])), np.uint8)
    for (col, row), (across, down), before, after in lifts_of(layout):
        for along in range(-before, after + 1):
            tiles[row + along * down, col + along * across] = 1 + across
    return Layer("tracks", tiles, ("", "upright-track", "level-track"), z=TRACK_Z)


def _hooks(layout: StageLayout, state: State, time: float) -> Drawn:
    width = len(layout.rows[0])
    for height in sorted({hook.pivot[1] for hook in hooks_of(layout)}):
        yield Figure("wire", (width - 1) / 2, height / TILE, TRACK_Z, stretch=(width + 1, 1))
    for hook in hooks_of(layout):
        x, y, top_x, top_y = (n / TILE for n in (*hook.position(state.board.tick), *hook.pivot))
        turn, length = degrees(atan2(x - top_x, y - top_y)), hypot(x - top_x, y - top_y)
        rope = Figure(
            "rope", (x + top_x) / 2, (y + top_y) / 2, -0.15, ("rope", hook.cell), turn=turn
        )
        rope.stretch = 1, length
        yield rope
        yield Figure("pulley", top_x, top_y, -0.35)
        yield Figure("hook", x, y, -0.1, hook.cell, turn=turn)


def _belts(layout: StageLayout, state: State, time: float) -> Drawn:
    frame = state.board.tick * floors.BELT_SPEED * TILE_PIXELS // TILE
    for letter in (blocks.BELT_LEFT, blocks.BELT_RIGHT):
        pose = "right" if floors.belt_side(letter, state.board) > 0 else "left"
        cells = (each for each in layout.cells(letter) if each not in state.board.gone)
        yield _swarm("belt", cells, pose, frame)


def _crumbling(layout: StageLayout, state: State, time: float) -> Drawn:
    board, intact = state.board, []
    for cell in layout.cells(blocks.CRUMBLING):
        if (age := _age(board, cell)) is None and cell not in board.gone:
            intact.append(cell)
        elif age is not None and age < floors.CRUMBLE_TICKS:
            yield Figure("rusty-girder", cell[0] + 0.05 * sin(age * 1.6), cell[1], FLOOR_Z)
        elif age is not None and age < floors.CRUMBLE_TICKS + LINGER_TICKS:
            yield _falling("rusty-girder", cell, age - floors.CRUMBLE_TICKS)
        elif age is None or age > floors.MEND_TICKS - LINGER_TICKS:
            yield Figure("rusty-girder", *cell, FLOOR_Z, tint=faded(WHITE, 0.3))
    yield _swarm("rusty-girder", intact)


def _springs(layout: StageLayout, state: State, time: float) -> Drawn:
    for cell in layout.cells(blocks.SPRING):
        age = _age(state.board, cell)
        frame = 0 if age is None or age > 20 else (1, 1, 2, 0, 2, 0)[age // 4]
        if cell not in state.board.gone:
            yield Figure("spring", *cell, FLOOR_Z, frame=frame)


def _rivets(layout: StageLayout, state: State, time: float) -> Drawn:
    board = state.board
    for floor in floors.riveted_floors(layout):
        for rivet in floor.rivets:
            yield Figure("rivet", *rivet, FLOOR_Z, pose="out" if rivet in board.used else "in")
        loose = floor.loose_ticks(board)
        girders = [(col, row) for col, row in floor.cells if layout.rows[row][col].isdigit()]
        if loose is not None and loose < floors.FALL_TICKS:
            for col, row in girders:
                y = row - 0.3 + int(layout.rows[row][col]) / blocks.STEPS + 0.05 * sin(loose + col)
                yield Figure("loose-girder", col, y, -0.05, tint=(1.3, 1.1, 1, 1))
        elif loose is not None and loose < floors.FALL_TICKS + LINGER_TICKS:
            yield from (
                _falling("loose-girder", cell, loose - floors.FALL_TICKS) for cell in girders
            )


def loosened_cells(state: State) -> tuple[Cell, ...]:
    """The girders that are drawn here and no longer as scenery."""
    riveted = floors.riveted_floors(layout_of(state.stage.rows))
    loose = (floor for floor in riveted if floor.loose_ticks(state.board) is not None)
    return tuple(cell for floor in loose for cell in floor.cells)


def _gates(layout: StageLayout, state: State, time: float) -> Drawn:
    board, limit = state.board, state.stage.switch_ticks
    left = board.switch_tick + limit - board.tick
    blinks = limit and board.switched and left < WARNING_TICKS and left // 15 % 2 == 0
    gone = set(board.gone)
    for letter, name in ((blocks.SHUT_GATE, "red-gate"), (blocks.OPEN_GATE, "blue-gate")):
        cells = layout.cells(letter)
        shut = _swarm(name, (cell for cell in cells if cell not in gone), "shut")
        if blinks:
            shut.tints = shut.tints * np.array((0.55, 0.55, 0.55, 1), np.float32)
        yield shut
        yield _swarm(name, (cell for cell in cells if cell in gone), "open")
    for cell in layout.cells(blocks.SWITCH):
        pose = "on" if board.switched else "off"
        yield Figure("switch", *_standing(layout, cell), -0.3, pose=pose)


def _prize(name: str, cell: Cell, colour: Colour, time: float) -> Drawn:
    x, y = cell[0], cell[1] + 0.08 * sin(time * 3 + cell[0])
    yield glow(x, y, -0.5, 1.8, faded(colour, 0.35))
    yield Figure(name, x, y, tumble=(0, 30 * sin(time * 2 + x), 0))
    yield Light(x, y, 0.9, colour, 2.2, 0.5)


def _keys(layout: StageLayout, state: State, time: float) -> Drawn:
    board = state.board
    for cell in layout.cells(blocks.KEY):
        if cell not in board.used:
            yield from _prize("key", cell, GOLD.base, time)
    if board.key:
        x, y = tile_position(board.hero)
        yield Figure(
            "key", x, y - 0.85 + 0.05 * sin(time * 6), 0.1, "key", flip=board.hero.facing < 0
        )
    for door in doors_of(layout):
        opened = (_age(board, door[0]) or 0) / (LINGER_TICKS / 2)
        for cell in door if opened < 1 else ():
            pose = "lock" if cell == door[-1] else ""
            yield Figure("door", *cell, FLOOR_Z, pose=pose, stretch=(1 - opened, 1))


def _fire(layout: StageLayout, state: State, time: float) -> Drawn:
    board, frame = state.board, state.board.tick // 5
    for col, row in layout.cells(blocks.DRUM):
        if (col, row + 1) not in board.gone:
            x, y = _standing(layout, (col, row))
            yield Figure("drum", x, y, -0.7)
            yield Figure("flame", x, y - 0.62, -0.72, pose="pilot", frame=frame + col, scale=0.55)
            yield Light(x, y - 0.8, 0.2, FIRELIGHT, 3, 0.7, 0.3)
    for flame in board.flames:
        x, y = tile_position(flame)
        yield Figure("flame", x, y - 0.2, 0.1, flame.drum, "alive", frame, flame.facing < 0)
        yield Light(x, y - 0.3, 0.7, FIRELIGHT, 4, 1.3, 0.25, id=flame.drum)


def _chutes(layout: StageLayout, state: State, time: float) -> Drawn:
    for number, cell in enumerate(chutes.chutes_of(layout)):
        x, y = _standing(layout, cell)
        left = chutes.ticks_to_barrel(number, state.board, state.stage)
        pose = "ready" if left is not None and left < TICK_RATE * 0.8 else ""
        flip = layout.at(cell) == blocks.CHUTE_LEFT
        yield Figure("chute", x, y - 0.45, -0.65, pose=pose, flip=flip)
    for cell in layout.cells(blocks.BIN):
        x, y = _standing(layout, cell)
        yield Figure("bin", x, y + 0.1, -0.7)


def _streaks(x: np.ndarray, y: np.ndarray, opacity: float, name: str) -> Swarm:
    places = np.stack([x, y, np.full(len(x), 0.3)], axis=1)
    return Swarm(
        name, places, np.ones(len(x)), np.tile(faded(BLUE.light, opacity), (len(x), 1)), glow=True
    )


_SCATTER = np.random.default_rng(1).random((2, STREAKS))


def _gusts(layout: StageLayout, state: State, time: float) -> Drawn:
    """The sock stirs a moment before the gust, as a warning."""
    tick, width = state.board.tick, len(layout.rows[0])
    strength = wind.gust_speed(tick) / wind.GUST_SPEED
    stirs = strength or wind.gust_speed(tick + TICK_RATE // 2)
    pose = "full" if strength > 0.6 else "stirring" if stirs else "limp"
    for letter, side in ((blocks.WIND_LEFT, -1), (blocks.WIND_RIGHT, 1)):
        for cell in layout.cells(letter):
            x, y = _standing(layout, cell)
            yield Figure("windsock", x, y - 0.45, FITTING_Z, None, pose, tick // 4, side < 0)
            if stirs and abs(y - state.board.hero.y / TILE) < 14:
                across = (_SCATTER[0] * width + side * tick / 4) % width
                down = cell[1] + 0.3 - _SCATTER[1] * (wind.ROWS_ABOVE + 0.4)
                yield _streaks(across, down, 0.15 + 0.45 * strength, "streak")


def _fans(layout: StageLayout, state: State, time: float) -> Drawn:
    tick, height = state.board.tick, wind.DRAUGHT_HEIGHT / TILE
    cells = [cell for cell in layout.cells(blocks.FAN) if cell not in state.board.gone]
    yield _swarm("fan", cells, frame=tick // 2)
    cols, rows = np.repeat(_arrays(tuple(cells), FLOOR_Z)[0][:, :2], DRAUGHT_MARKS, axis=0).T
    fraction = (np.arange(len(cols)) / DRAUGHT_MARKS + cols % 2 / 8 + tick / 60) % 1
    marks = _streaks(cols, rows - 0.7 - fraction * (height - 0.7), 1, "draught")
    marks.tints[:, 3] = 0.7 - 0.5 * fraction
    yield marks


def _tools(layout: StageLayout, state: State, time: float) -> Drawn:
    for name, cell in zip(TOOLS, layout.cells(blocks.TOOL), strict=False):
        if cell not in state.board.used:
            yield from _prize(name, cell, GREEN.light, time)


def _checkpoints(layout: StageLayout, state: State, time: float) -> Drawn:
    for cell in layout.cells(blocks.CHECKPOINT):
        x, y = _standing(layout, cell)
        pose = "up" if cell in state.board.used else "down"
        yield Figure("flag", x, y - 0.45, FITTING_Z, pose=pose, frame=int(time * 8))


_DRAWERS: dict[str, Drawer] = {
    blocks.LIFT: _lifts,
    blocks.HOOK: _hooks,
    blocks.BELT_LEFT + blocks.BELT_RIGHT: _belts,
    blocks.CRUMBLING: _crumbling,
    blocks.SPRING: _springs,
    blocks.RIVET: _rivets,
    blocks.SWITCH: _gates,
    blocks.KEY: _keys,
    blocks.DRUM: _fire,
    blocks.CHUTE_LEFT + blocks.CHUTE_RIGHT + blocks.BIN: _chutes,
    blocks.WIND_LEFT + blocks.WIND_RIGHT: _gusts,
    blocks.FAN: _fans,
    blocks.TOOL: _tools,
    blocks.CHECKPOINT: _checkpoints,
}


@lru_cache(maxsize=8)
def _drawers_for(layout: StageLayout) -> list[Drawer]:
    return [draw for letters, draw in _DRAWERS.items() if any(map(layout.cells, letters))]
