"""What stands behind and around a level, made from its layout."""

from dataclasses import dataclass
from functools import lru_cache
from math import sin

import numpy as np
from numpy.typing import NDArray

from logic.core.entities import Cell
from logic.core.grid import Grid
from logic.runner.blocks import EMPTY, LEVEL_LETTERS, STOPS_WALK
from models.core.colours import BLACK, Colour, faded, shaded
from models.core.mesh import Floats
from models.runner.palettes import APPLE, Palette
from models.runner.tiles import BACK
from scenes.core.picture import Figure, Layer, View

NAMES = ("", "wall", "pillar", "frame")
_NOTHING, _WALL, _PILLAR, _FRAME = range(len(NAMES))

LAMP_REACH = 1.9
# The light on a wall far from any lamp, at which it matches the sky.
DARKNESS = 0.5
PILLAR_SPACING = 7

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Scenery:
    layers: tuple[Layer, ...]
    lamps: tuple[Cell, ...]
    # Strict play in 2D is on plain black.
    only_in: View | None
    palette: Palette

    def sky(self, view: View) -> Colour:
        return shaded(self.palette.wall.base, DARKNESS) if self.only_in in (None, view) else BLACK

    def flames(self, time: float) -> list[Figure]:
        figures = []
        for col, row in self.lamps:
            halo = faded(self.palette.lamp, 0.2 + 0.025 * sin(time * 7 + col * 2 + row))
            where = self.only_in
            figures += [
                Figure("lamp", col, row, BACK + 0.15, frame=int(time * 7) + col, only_in=where),
                Figure(
                    "glow",
                    col,
                    row - 0.1,
                    BACK + 0.3,
                    scale=1.3,
                    tint=halo,
                    glow=True,
                    only_in=where,
                ),
            ]
        return figures


@lru_cache(maxsize=4)
def scenery_of(rows: tuple[str, ...], palette: Palette) -> Scenery:
    tiles = Grid.from_rows(rows, LEVEL_LETTERS).array()
    walls, empty = np.array(STOPS_WALK)[tiles], tiles == EMPTY
    columns = np.arange(tiles.shape[1]) % PILLAR_SPACING
    pillars = ~walls & (columns == 0) & (np.arange(tiles.shape[1]) > 0)
    lamps = _lamp_cells(empty & (columns == PILLAR_SPACING // 2), walls)
    light = _wall_light(walls, lamps, palette)
    only_in = View.MESHES if palette is APPLE else None
    # Unlit wall is left to the sky's colour, and wall that solid blocks hide is left out:
    # a software renderer pays for every pixel that a tile covers.
    lit = light.max(axis=2) > DARKNESS + 0.12
    hidden = walls & np.pad(walls, ((0, 1), (0, 0)), constant_values=True)[1:]
    wall = np.where(pillars, _PILLAR, _WALL * (lit & ~hidden))
    layers = (
        Layer("wall", wall, NAMES, z=-0.001, light=light, only_in=only_in),
        _surround(tiles.shape, only_in),
    )
    return Scenery(layers, lamps, only_in, palette)


def _lamp_cells(free: Mask, walls: Mask) -> tuple[Cell, ...]:
    """Above head height over a floor, and not too near one another."""
    below = np.pad(walls, ((0, 3), (0, 0)), constant_values=True)
    suited = free & ~below[1:-2] & (below[2:-1] | below[3:])
    lamps: list[Cell] = []
    for row, col in np.argwhere(suited).tolist():
        if all(col != other[0] or row - other[1] > 4 for other in lamps[-40:]):
            lamps.append((col, row))
    return tuple(lamps)


def _wall_light(walls: Mask, lamps: tuple[Cell, ...], palette: Palette) -> Floats:
    light = np.full((*walls.shape, 3), DARKNESS)
    rows, cols = np.mgrid[: walls.shape[0], : walls.shape[1]]
    for col, row in lamps:
        near = np.s_[max(0, row - 6) : row + 7, max(0, col - 6) : col + 7]
        spread = np.exp(-((cols[near] - col) ** 2 + (rows[near] - row) ** 2) / LAMP_REACH**2)
        light[near] += spread[..., None] * (0.3 + 0.6 * np.array(palette.lamp[:3]))
    return light


def _surround(shape: tuple[int, ...], only_in: View | None) -> Layer:
    """Masonry at the sides, which shows that the edge of the level is a wall."""
    tiles = np.pad(np.full(shape, _NOTHING), ((0, 0), (1, 1)), constant_values=_FRAME)
    return Layer("surround", tiles, NAMES, x=-1, only_in=only_in)
