"""What stands still: a map's girders and ladders, the scaffold behind them, and the city."""

from functools import lru_cache
from itertools import combinations

import numpy as np
from msgspec.structs import replace

from tilecade.logic.climber import blocks
from tilecade.logic.climber.blocks import BLOCKS, EMPTY, PART_LETTERS, STEPS
from tilecade.logic.climber.parts.floors import riveted_floors
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.terrain import Terrain, terrain_of
from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.models.climber.art import climber_art
from tilecade.models.climber.girders import ladder_name
from tilecade.models.climber.palettes import SKIES
from tilecade.models.climber.scaffold import BAY
from tilecade.scenes.climber.city import (
    STREET_LEVEL,
    VIEW_HEIGHT,
    VIEW_WIDTH,
    city_layers,
    crane_jib,
    rain,
    sky_glow,
)
from tilecade.scenes.climber.hud import MARGINS
from tilecade.scenes.climber.lights import LIGHTING, work_lamp
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Layer, OrbitLimits, Picture, Shot, View

# From a little to the right, the barrels show their sides and the frame its depth.
CAMERA_ANGLE = (12, 0)
# From any higher, a deck would hide the hero on the one below.
ORBIT = OrbitLimits(right=8, down=10, up=4)
PHOTO_ORBIT = OrbitLimits(left=32, right=18, down=12, up=6, zoom=8)
MAST_SPACING, LAMP_SPACING = 11, 7
# Steps of rail that stand above a girder, to show that a ladder goes down there.
HANDRAIL_STEPS = 3
# The city keeps up with a scrolling view by this share, and so sinks slowly.
CITY_FOLLOWS = 0.88

# Parts are figures, so the layers of girders leave them out.
_PART_TILES = [BLOCKS.by_letter[letter] for letter in PART_LETTERS]
_PLAIN_TILES = np.array([EMPTY if n in _PART_TILES else n for n in range(len(BLOCKS.names))])
_LOOSE_LETTERS = blocks.CRUMBLING + blocks.SHUT_GATE + blocks.OPEN_GATE + blocks.DOOR
_DECK_NAMES = tuple(name.replace("girder", "deck") for name in BLOCKS.names)
_LADDER_NAMES = ("", *(ladder_name(*ends) for ends in combinations(range(STEPS + 1), 2)))

# Where a girder crosses a column: its column, its row, and how many steps down that tile it lies.
_Joint = tuple[int, int, int]


def stage_picture(
    rows: tuple[str, ...],
    sky_name: str,
    focus: tuple[float, float],
    time: float,
    middle: float | None = None,
    missing: tuple[Cell, ...] = (),
) -> Picture:
    """With nobody in it yet. `focus` is the position that the 2.5D camera leans toward.

    A stage that scrolls gives the row at the `middle` of the view. `missing` girders are left out.
    """
    columns, sky = len(rows[0]), SKIES[sky_name]
    shown = len(rows) if middle is None else VIEW_HEIGHT
    width, height = max(columns, VIEW_WIDTH), max(shown, VIEW_HEIGHT)
    x, lowest = (columns - 1) / 2, len(rows) - (height + 1) / 2
    y = lowest if middle is None else middle
    lean = 1.4 * (focus[0] - x) / width, max(-1, min(1, 2 * (focus[1] - y) / height))
    shot = Shot(
        x, y, width, height, lean=lean, margins=MARGINS, covered=MARGINS, angle=CAMERA_ANGLE
    )
    shot.orbit, shot.photo_orbit, shot.focus = ORBIT, PHOTO_ORBIT, focus
    city, jib = city_layers(columns, shown, sky), crane_jib(columns, shown, sky, time)
    down = len(rows) - shown - (lowest - y) * CITY_FOLLOWS
    if middle is not None:
        city, jib.y = [replace(layer, shift=(0, down)) for layer in city], jib.y + down
    return Picture(
        climber_art(sky_name),
        shot,
        [*city, *_structure_layers(rows, missing)],
        [jib],
        [rain(shot, time)] if sky.rain else [],
        sky=sky.high,
        lighting=LIGHTING[sky_name],
        lights=list(_lamp_lights(rows)),
        sky_glow=sky_glow(columns, shown, sky, down),
    )


@lru_cache(maxsize=16)
def _structure_layers(rows: tuple[str, ...], missing: tuple[Cell, ...]) -> tuple[Layer, ...]:
    terrain = terrain_of(rows)
    girders, masts = _PLAIN_TILES[terrain.grid.array()], _crossings(terrain, MAST_SPACING)
    for col, row in missing:
        girders[row, col] = EMPTY
    joints, lamps = [joint for mast in masts for joint in mast], _lamps(terrain)
    beams = _at_joints("beam", terrain, lamps)
    beams.translucent, beams.casts_shadow = True, False
    return (
        _masts(terrain, masts),
        _frame(terrain, masts),
        _at_joints("tie", terrain, joints),
        _at_joints("lamp", terrain, lamps),
        beams,
        Layer("girders", girders, BLOCKS.names, z=-0.05, only_in=View.CARDS),
        Layer("decks", girders, _DECK_NAMES, z=-0.05, only_in=View.MESHES),
        _ladders(terrain),
    )


@lru_cache(maxsize=16)
def _lamp_lights(rows: tuple[str, ...]) -> list[Light]:
    lamps = _lamps(terrain_of(rows))
    return [light for col, row, drop in lamps for light in work_lamp(col, row + 0.3 + drop / STEPS)]


def _ladders(terrain: Terrain) -> Layer:
    covered = np.zeros((terrain.grid.height * STEPS, terrain.grid.width), bool)
    for ladder in terrain.ladders:
        top, bottom = _steps_down(ladder.top), _steps_down(ladder.bottom)
        covered[max(0, top - HANDRAIL_STEPS * ladder.through_girder) : bottom, ladder.x // TILE] = (
            True
        )
    steps = covered.reshape(terrain.grid.height, STEPS, -1)
    tiles = np.zeros(steps[:, 0].shape, np.uint8)
    for row, col in np.argwhere(steps.any(axis=1)):
        filled = steps[row, :, col].nonzero()[0]
        tiles[row, col] = _LADDER_NAMES.index(ladder_name(filled[0], filled[-1] + 1))
    return Layer("ladders", tiles, _LADDER_NAMES)


def _steps_down(y: int) -> int:
    return (y + HALF) * STEPS // TILE


@lru_cache(maxsize=4)
def _without_loose_parts(terrain: Terrain) -> Terrain:
    """Nothing is fixed to what may go away."""
    layout = layout_of(terrain.rows)
    riveted = [cell for floor in riveted_floors(layout) for cell in floor.cells]
    others = [cell for letter in _LOOSE_LETTERS for cell in layout.cells(letter)]
    return terrain.without((*riveted, *others))


def _crossings(terrain: Terrain, spacing: int) -> list[list[_Joint]]:
    """The girders of evenly spaced columns, each from the top down."""
    width, lasting = terrain.grid.width, _without_loose_parts(terrain)
    columns = [
        [(col, *divmod(_steps_down(top), STEPS)) for top, _ in lasting.spans(col * TILE, 1)]
        for col in range((width - 1) % spacing // 2 + spacing // 2, width - spacing // 2, spacing)
    ]
    return [column for column in columns if column]


def _lamps(terrain: Terrain) -> list[_Joint]:
    """Staggered like a chessboard's squares, over a girder to light, and never on a ladder."""
    return [
        (col, row, drop)
        for number, column in enumerate(_crossings(terrain, LAMP_SPACING))
        for col, row, drop in column[number % 2 : -1 : 2]
        if terrain.grid.at(col, row + 1) == EMPTY
    ]


def _names_by_drop(part: str) -> tuple[str, ...]:
    return "", *(f"{part}-{drop}" for drop in range(STEPS))


def _masts(terrain: Terrain, masts: list[list[_Joint]]) -> Layer:
    """One at each side shows that the edge is a wall. The others rise to their highest girder."""
    tiles = np.zeros((terrain.grid.height + STREET_LEVEL, terrain.grid.width + 2), np.uint8)
    tiles[:, [0, -1]] = 1
    for (col, row, drop), *_ in masts:
        tiles[row:, col + 1] = 1
        tiles[row, col + 1] += drop
    return Layer("masts", tiles, _names_by_drop("mast"), x=-1, z=-0.1, only_in=View.CARDS)


def _frame(terrain: Terrain, masts: list[list[_Joint]]) -> Layer:
    """The masts' counterpart in 2.5D."""
    tiles = np.zeros(
        (terrain.grid.height + STREET_LEVEL - BAY + 1, terrain.grid.width + 2), np.uint8
    )
    tiles[1::BAY, [0, -1]] = 1
    for (col, row, _), *_ in masts:
        tiles[row::BAY, col + 1] = 1
    return Layer("frame", tiles, ("", "bay"), x=-1, z=-0.1, only_in=View.MESHES)


def _at_joints(part: str, terrain: Terrain, joints: list[_Joint]) -> Layer:
    tiles = np.zeros((terrain.grid.height, terrain.grid.width), np.uint8)
    for col, row, drop in joints:
        tiles[row, col] = 1 + drop
    return Layer(part, tiles, _names_by_drop(part), z=-0.05, only_in=View.MESHES)
