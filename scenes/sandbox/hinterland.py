"""The 2.5D view's land behind the ground. It follows the ground's lie, then goes its own way."""

from functools import lru_cache

import numpy as np
from msgspec import structs

from logic.sandbox.noise import SCALE, Integers, scatter, waves
from logic.sandbox.state import SEA
from logic.sandbox.terrain import HOME_ROW, biome_at, ground_rows
from models.core.colours import blend
from models.sandbox.ground import BACK
from models.sandbox.hinterland import (
    DROPS,
    HAZES,
    PEAK_HEIGHTS,
    PLOT_DEPTH,
    PLOT_WIDTH,
    peak_name,
    plot_name,
    tree_name,
)
from scenes.core.picture import Layer, Shot, View
from scenes.sandbox.lighting import Hour

PEAKS_Z = BACK - len(HAZES) * PLOT_DEPTH - 3

# How much of each terrace's height is its own and not the ground's.
_WILDNESS = (0, 0.35, 0.6, 0.85)
_RISE = 3  # tiles
# Layers move along by this many columns at a time, as each move rebuilds them.
_STRIDE = 8
_PEAK_SPACING, _PEAKS_FOOT = 8, SEA + 3
_LEVEL_ROW, _MOST_LIFT = SEA - 8, 4
_PEAK_NAMES = ("", *map(peak_name, range(len(PEAK_HEIGHTS))))


def hinterland(seed: int, shot: Shot, hour: Hour) -> list[Layer]:
    width = round(shot.width * 1.1 / _STRIDE + 2) * _STRIDE
    # Each terrace moves along at a column of its own, so that no frame rebuilds them all.
    lefts = [int(shot.x + 2 * n - width / 2 - 1) // _STRIDE * _STRIDE for n in range(len(HAZES))]
    layers = [_terrace(seed, number, left, width) for number, left in enumerate(lefts)]
    peaks = _peaks(seed, lefts[0] - _STRIDE, width + 2 * _STRIDE)
    # The peaks rise with the camera, or any hill would hide them.
    lift = min(_MOST_LIFT, max(0, 0.8 * (_LEVEL_ROW - shot.y)))
    return [
        *(structs.replace(layer, tint=blend(hour.distance, hour.light, 0.4)) for layer in layers),
        structs.replace(peaks, tint=hour.distance, shift=(0, -lift)),
    ]


def _plot_rows(seed: int, terrace: int, cols: Integers) -> Integers:
    """The row of each plot's top. SEA and below is under water."""
    ground = ground_rows(seed, int(cols[0]), PLOT_WIDTH * len(cols))
    lowest = ground.reshape(-1, PLOT_WIDTH).max(axis=1).clip(None, SEA + 4)
    own = HOME_ROW + 2 - waves(terrace, cols, 7) * _RISE / SCALE
    rows: Integers = (lowest + (own - lowest) * _WILDNESS[terrace]).round().astype(np.int64)
    return rows


@lru_cache(maxsize=2 * len(HAZES))
def _terrace(seed: int, terrace: int, left: int, width: int) -> Layer:
    # With a plot more at each end, to tell how much of the outermost sides shows.
    cols = np.arange(left - PLOT_WIDTH, left + width + PLOT_WIDTH, PLOT_WIDTH, dtype=np.int64)
    rows = _plot_rows(seed, terrace, cols)
    tops, ahead = (
        np.minimum(each, SEA) for each in (rows, _plot_rows(seed, max(0, terrace - 1), cols))
    )
    drops = np.max([tops[:-2], tops[2:], ahead[1:-1]], axis=0) - tops[1:-1]
    first_row, names = int(tops.min()), {"": 0}
    tiles = np.zeros((tops.max() - first_row + 1, width), np.uint8)
    plots = cols[1:-1], rows[1:-1], drops.clip(0, DROPS[-1]), scatter(terrace, cols[1:-1])
    for col, row, drop, luck in zip(*(each.tolist() for each in plots), strict=True):
        biome, x, y = biome_at(seed, col + luck % 5 - 2), col - left, min(row, SEA) - first_row
        cover = "lake" if row > SEA else "shore" if row == SEA else biome.name
        tiles[y, x] = names.setdefault(plot_name(cover, terrace, drop), len(names))
        # The nearest terrace has none, or they would be taken for trees that can be felled.
        if terrace and row < SEA and luck % 220 < biome.trees + 15:
            tiles[y, x + 1] = names.setdefault(tree_name(biome.name, terrace), len(names))
    layer = Layer(("terrace", terrace), tiles, tuple(names), left, first_row, only_in=View.MESHES)
    # Tucked just under the back of the ground, so that no crack shows between them.
    layer.z, layer.shift = BACK + 0.12 - terrace * PLOT_DEPTH, (0, 0.02)
    return layer


@lru_cache(maxsize=2)
def _peaks(seed: int, left: int, width: int) -> Layer:
    cols = np.arange(left, left + width, _PEAK_SPACING, dtype=np.int64)
    luck, tiles = scatter(seed % SCALE, cols), np.zeros((1, width), np.uint8)
    tiles[0, cols - left + luck % 5] = 1 + luck % len(PEAK_HEIGHTS)
    return Layer("peaks", tiles, _PEAK_NAMES, left, _PEAKS_FOOT, PEAKS_Z, only_in=View.MESHES)
