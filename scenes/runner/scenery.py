"""The hall behind and around a level, decorated to suit its layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import sin

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import Grid
from tilecade.logic.runner.blocks import CLIMBABLE, EMPTY, LEVEL_LETTERS, SOLID, STOPS_WALK
from tilecade.logic.runner.level import Rows
from tilecade.models.core.colours import BLACK, WHITE, Colour, faded, shaded
from tilecade.models.runner.hall import ARCH_RISE, ARCH_SLICES, BAY, WALL_Z, wall_texture
from tilecade.models.runner.palettes import APPLE, Palette
from tilecade.models.runner.tiles import BACK
from tilecade.scenes.core.lighting import Light, Surface
from tilecade.scenes.core.picture import Figure, Layer, View
from tilecade.scenes.runner.lights import ornament_light, torch_lights

# In 2D, later names lie over earlier ones.
WALL_NAMES = ("", "stones", "lamplight", "ornament", "door", "hanging", "stone-block")
_BARE, _STONES, _LAMPLIGHT, _ORNAMENT, _DOOR, _HANGING, _STONE_BLOCK = range(len(WALL_NAMES))

# Tiles of hall beyond the level, for wide or tall windows. BESIDE is a whole number of bays.
BESIDE, ABOVE = 2 * BAY, 5
STONES_FRACTION, HANGING_FRACTION = 0.25, 0.14
# The lit wall stays darker than the level's steel, however near a torch it is.
WALL_SHADE = shaded(WHITE, 0.76)
# Rows from one lamp or ornament to the next above it.
DECORATION_SPACING = 4

Mask = NDArray[np.bool_]
Tiles = NDArray[np.uint8]


@dataclass(frozen=True)
class Scenery:
    palette: Palette
    layers: tuple[Layer, ...]
    lamps: tuple[Cell, ...] = ()
    lights: tuple[Light, ...] = ()

    def wall(self) -> Surface:
        return Surface(wall_texture(self.palette.wall), WALL_Z, tint=WALL_SHADE)

    def sky(self, view: View) -> Colour:
        return self.palette.wall.dark if _only_in(self.palette) in (None, view) else BLACK

    def flames(self, time: float) -> list[Figure]:
        figures, where = [], _only_in(self.palette)
        for col, row in self.lamps:
            halo = faded(self.palette.lamp, 0.3 + 0.05 * sin(time * 7 + col * 2 + row))
            figures += [
                Figure("lamp", col, row, -0.1, frame=int(time * 7) + col, only_in=where),
                Figure("glow", col, row - 0.15, BACK + 0.2, tint=halo, glow=True, only_in=where),
            ]
        return figures


@lru_cache(maxsize=4)
def scenery_of(rows: Rows, palette: Palette) -> Scenery:
    """It is the same behind a false floor as behind brick, so it does not reveal one."""
    blocks = _with_surroundings(Grid.from_rows(rows, LEVEL_LETTERS).array())
    walls = np.array(STOPS_WALK)[blocks]
    wall = _bare_wall(walls)
    under_ceiling = np.roll(walls, 1, axis=0) & (blocks == EMPTY)
    under_ceiling[0] = False
    wall[under_ceiling & (_random_per_cell(walls) > 1 - HANGING_FRACTION)] = _HANGING
    lamps: list[Cell] = []
    lights: list[Light] = []
    for (col, row), decoration in _decorations(walls, np.array(CLIMBABLE)[blocks]).items():
        around = wall[row - 1 : row + 2, col - 2 : col + 3]
        around[around != _STONE_BLOCK] = _BARE
        wall[row, col] = decoration
        cell = col - BESIDE, row - ABOVE
        if decoration == _LAMPLIGHT:
            lamps.append(cell)
            lights += torch_lights(cell, palette)
        else:
            lights.append(ornament_light(cell, palette))
    return Scenery(palette, _layers(wall, walls, palette), tuple(lamps), tuple(lights))


@lru_cache(maxsize=1)
def undecorated_scenery(width: int, height: int, palette: Palette) -> Scenery:
    """For a level being drawn, behind which nothing should shift with each stroke."""
    walls = _with_surroundings(np.full((height, width), EMPTY, np.uint8)) == SOLID
    return Scenery(palette, _layers(_bare_wall(walls), walls, palette))


def _only_in(palette: Palette) -> View | None:
    """The Apple II look in 2D is on plain black."""
    return View.MESHES if palette is APPLE else None


def _with_surroundings(blocks: Tiles) -> Tiles:
    hall = np.pad(blocks, ((ABOVE, 1), (BESIDE, BESIDE)), constant_values=EMPTY)
    hall[_edges(hall.shape)] = SOLID
    return hall


def _edges(shape: tuple[int, ...]) -> Mask:
    """Side walls and a foundation show that the outside of a level is solid."""
    edges = np.zeros(shape, np.bool_)
    edges[-1] = edges[:, [BESIDE - 1, -BESIDE]] = True
    return edges


def _random_per_cell(walls: Mask) -> NDArray[np.float64]:
    """A repeatable random number in [0, 1) for each cell."""
    return np.random.default_rng(int(walls.sum())).random(walls.shape)


def _bare_wall(walls: Mask) -> Tiles:
    wall = np.full(walls.shape, _BARE, np.uint8)
    rows, cols = np.indices(walls.shape)
    # A patch is wider than its tile, so it keeps clear of the pillars and of other patches.
    room = ~walls & ((rows + cols) % 2 == 0) & ~np.isin(cols % BAY, (0, BAY - 1))
    room[ABOVE - 1 : ABOVE + ARCH_RISE - 1] = False
    wall[room & (_random_per_cell(walls) < STONES_FRACTION)] = _STONES
    wall[_edges(walls.shape)] = _STONE_BLOCK
    return wall


def _decorations(walls: Mask, ladders: Mask) -> dict[Cell, int]:
    """Lamps and ornaments take turns up each bay, mirrored about the middle, with one door."""
    width = walls.shape[1]
    decorations: dict[Cell, int] = {}
    doorways = []
    for col in range(BAY // 2, width - 2, BAY):
        inside = BESIDE < col < width - BESIDE - 1
        bays_from_middle = int(abs(col - (width - 1) / 2) // BAY)
        for turn, row in enumerate(_decoration_rows(walls[:, col]), bays_from_middle):
            roomy = not (walls | ladders)[row - 1 : row + 2, col - 1 : col + 2].any()
            if inside and roomy and walls[row + 2, col - 1 : col + 2].all():
                doorways.append((bays_from_middle, -row, (col, row)))
            if turn % 2 and roomy:
                decorations[col, row] = _ORNAMENT
            elif turn % 2 == 0 and inside and not ladders[row, col]:
                decorations[col, row] = _LAMPLIGHT
    return decorations | ({min(doorways)[2]: _DOOR} if doorways else {})


def _decoration_rows(walls: Mask) -> Iterator[int]:
    """Up one column: just above head height over each floor, and on up a tall room."""
    headroom = 0
    for row in range(len(walls) - 1, ABOVE, -1):
        headroom = 0 if walls[row] else headroom + 1
        if headroom % DECORATION_SPACING == 2:
            yield row


def _layers(wall: Tiles, walls: Mask, palette: Palette) -> tuple[Layer, ...]:
    # The arcade is half a tile to the left, which centres it on a classic level.
    hidden = walls & np.roll(walls, 1, axis=1)
    hidden[:, [BESIDE, -BESIDE]] = True  # the side walls stand in for pillars
    rows, cols = np.arange(len(walls))[:, None], np.arange(walls.shape[1])
    pillar_top = ABOVE + ARCH_RISE - 1
    arcade = ((cols % BAY == 0) & (rows >= pillar_top) & ~hidden).astype(np.uint8)
    arcade[pillar_top - 1] = 2 + cols % BAY
    names, where = ("", "pillar", *ARCH_SLICES), _only_in(palette)
    return (
        Layer("wall", wall, WALL_NAMES, -BESIDE, -ABOVE, -0.05, only_in=where, grain=0.7),
        Layer("arcade", arcade, names, -BESIDE, -ABOVE, -0.1, only_in=where, shift=(-0.5, 0)),
    )
