"""What grows behind the ground in the 2.5D view. It follows the ground's natural height."""

from functools import lru_cache
from itertools import product

import numpy as np
from msgspec import structs
from numpy.lib.stride_tricks import sliding_window_view

from tilecade.logic.sandbox.generation.noise import SCALE, noise_1d, white_noise
from tilecade.logic.sandbox.generation.terrain import BIOMES, biome_at, ground_rows
from tilecade.logic.sandbox.state import SEA_LEVEL
from tilecade.models.core.colours import Colour
from tilecade.models.sandbox.groves import FAR_TREES, NEAR_TREES, SHRUBS, grove_name
from tilecade.scenes.core.picture import Layer, Shot, View

_DEPTH_ROWS = SHRUBS, NEAR_TREES, FAR_TREES
_NAMES = (
    "",
    *(grove_name(biome.name, depth_row) for biome, depth_row in product(BIOMES, _DEPTH_ROWS)),
)
# The layer moves along by this many columns at a time, as each move rebuilds it.
_STRIDE = 8
# Each stands on the lowest ground within this many columns, so that no slope shows its foot.
_SPREAD = 2


def groves(seed: int, shot: Shot, tint: Colour) -> Layer:
    width = (int(shot.width) // _STRIDE + 2) * _STRIDE
    left = round((shot.x - width / 2) / _STRIDE) * _STRIDE
    return structs.replace(_planted(seed, left, width), tint=tint)


@lru_cache(maxsize=2)
def _planted(seed: int, left: int, width: int) -> Layer:
    """Shrubs take the even columns, and trees gather in copses on the odd ones."""
    cols = np.arange(left, left + width, dtype=np.int64)
    ground = ground_rows(seed, left - _SPREAD, width + 2 * _SPREAD)
    rows = sliding_window_view(ground, 2 * _SPREAD + 1).max(axis=1) - 1
    chances = (white_noise(seed % SCALE, cols) + noise_1d(seed % SCALE + 1, cols, 7)) * 50 // SCALE
    top = int(rows.min())
    tiles = np.zeros((rows.max() - top + 1, width), np.uint8)
    for col, row, chance in zip(cols.tolist(), rows.tolist(), chances.tolist(), strict=True):
        biome = biome_at(seed, col)
        depth_row = (SHRUBS, NEAR_TREES, SHRUBS, FAR_TREES)[col % 4]
        if row < SEA_LEVEL and chance < (75 if depth_row is SHRUBS else 38 + biome.trees // 2):
            tiles[row - top, col - left] = _NAMES.index(grove_name(biome.name, depth_row))
    # Each look has its own depth. The layer's only puts it after the ground in the drawing.
    return Layer(
        "groves", tiles, _NAMES, left, top, z=-0.1, only_in=View.MESHES, casts_shadow=False
    )
