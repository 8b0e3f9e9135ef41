"""A map as layers: its girders and ladders, and the masts behind them."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from logic.climber.blocks import BLOCKS, STEPS
from logic.climber.terrain import Terrain, terrain_of
from logic.core.entities import HALF, TILE
from models.climber.art import climber_art
from models.climber.palettes import SKIES
from models.climber.steelwork import ladder_name
from scenes.climber.city import BASEMENT, VIEW_HEIGHT, VIEW_WIDTH, city_layers
from scenes.climber.hud import MARGINS
from scenes.core.picture import Figure, Layer, Picture, Shot

MAST_SPACING = 11
# Steps of rail that stand above a girder, to show that a ladder goes down there.
HANDRAIL = 3

_MAST_NAMES = ("", *(f"mast-{drop}" for drop in range(STEPS)))
_LADDER_NAMES = ("", *(ladder_name(*ends) for ends in combinations(range(STEPS + 1), 2)))


def site_picture(
    rows: tuple[str, ...], sky: str, figures: list[Figure], focus: tuple[float, float]
) -> Picture:
    """`focus` is the place that the 2.5D camera leans toward."""
    columns, height = len(rows[0]), max(len(rows), VIEW_HEIGHT)
    x, y, width = (columns - 1) / 2, len(rows) - (height + 1) / 2, max(columns, VIEW_WIDTH)
    lean = np.clip((2 * (focus[0] - x) / width, 2 * (focus[1] - y) / height), -1, 1).tolist()
    shot = Shot(x, y, width, height, lean=(0.7 * lean[0], lean[1]), margins=MARGINS)
    layers = [*city_layers(columns, len(rows), SKIES[sky]), *steelwork(rows)]
    return Picture(climber_art(sky), shot, layers, figures, sky=SKIES[sky].high)


@lru_cache(maxsize=16)
def steelwork(rows: tuple[str, ...]) -> tuple[Layer, ...]:
    terrain = terrain_of(rows)
    girders = Layer("girders", terrain.grid.array(), BLOCKS.names, z=-0.05)
    return _masts(terrain), girders, _ladders(terrain)


def _ladders(terrain: Terrain) -> Layer:
    covered = np.zeros((terrain.grid.height * STEPS, terrain.grid.width), bool)
    for ladder in terrain.ladders:
        top, bottom = ((end + HALF) * STEPS // TILE for end in (ladder.top, ladder.bottom))
        covered[max(0, top - HANDRAIL * ladder.passes) : bottom, ladder.x // TILE] = True
    steps = covered.reshape(terrain.grid.height, STEPS, -1)
    tiles = np.zeros(steps[:, 0].shape, np.uint8)
    for row, col in np.argwhere(steps.any(axis=1)):
        filled = steps[row, :, col].nonzero()[0]
        tiles[row, col] = _LADDER_NAMES.index(ladder_name(filled[0], filled[-1] + 1))
    return Layer("ladders", tiles, _LADDER_NAMES)


def _masts(terrain: Terrain) -> Layer:
    """One at each side shows that the edge is a wall. The others rise to their highest girder."""
    grid = terrain.grid
    tiles = np.zeros((grid.height + BASEMENT, grid.width + 2), np.uint8)
    tiles[:, [0, -1]] = 1
    for col in range(MAST_SPACING // 2, grid.width, MAST_SPACING):
        for girder in terrain.spans(col * TILE, 1)[:1]:
            row, drop = divmod((girder.top + HALF) * STEPS // TILE, STEPS)
            tiles[row:, col + 1] = 1
            tiles[row, col + 1] += drop
    return Layer("masts", tiles, _MAST_NAMES, x=-1, z=-0.1)
