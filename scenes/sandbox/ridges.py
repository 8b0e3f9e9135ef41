"""The 2D view's far hills and mountains, which slide by more slowly than the ground."""

from functools import cache, lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from msgspec import structs

from logic.sandbox.state import SEA
from logic.sandbox.terrain import biome_at, ground_rows
from models.core.colours import Colour
from models.sandbox.ridges import (
    BARE_HILLS,
    MOUNTAINS,
    PANORAMAS,
    ROWS,
    SLICE,
    SLICES,
    SOLID_ROWS,
    WOODED_HILLS,
    Panorama,
)
from scenes.core.picture import Layer, Shot, View

# Above this row the ridges rise with the camera, up to a limit.
_LEVEL_ROW, _MOST_LIFT = SEA - 8, 16


class Ridge(NamedTuple):
    # The share of the camera's movement that it follows.
    lag: float
    top: int
    z: float

    def shift(self, shot: Shot) -> tuple[float, float]:
        return shot.x * self.lag, max(-_MOST_LIFT, min(0, shot.y - _LEVEL_ROW)) * self.lag


_NEAR, _FAR = Ridge(0.55, SEA - 8, -1.5), Ridge(0.8, SEA - 10, -1.8)


def ridges(seed: int, shot: Shot, hills_tint: Colour, mountains_tint: Colour) -> list[Layer]:
    hills_cover_from = _NEAR.top + ROWS - SOLID_ROWS + ceil(_NEAR.shift(shot)[1])
    return [
        _placed(seed, shot, _NEAR, SEA, hills_tint),
        _placed(seed, shot, _FAR, hills_cover_from, mountains_tint),
    ]


def _placed(seed: int, shot: Shot, ridge: Ridge, covered_from: int, tint: Colour) -> Layer:
    across, down = ridge.shift(shot)
    first, count = floor((shot.x - across - shot.width / 2) / SLICE), int(shot.width / SLICE) + 3
    layer = _sliced(seed, ridge, first, count, (floor(across), floor(down)), covered_from)
    # A slice is centred on its cell, so this puts its left end there.
    return structs.replace(layer, shift=(across + (SLICE - 1) / 2, down), tint=tint)


@lru_cache(maxsize=4)
def _sliced(
    seed: int, ridge: Ridge, first: int, count: int, shift: tuple[int, int], covered_from: int
) -> Layer:
    """Slices are left out where the ground hides them, and from the row `covered_from` down."""
    ground = ground_rows(seed, first * SLICE + shift[0], count * SLICE + 1).clip(None, covered_from)
    heights = ground - shift[1] - ridge.top
    tiles = np.zeros((max(1, heights.max()), count * SLICE), np.uint8)
    for x in range(0, count * SLICE, SLICE):
        number = first + x // SLICE
        panorama = PANORAMAS.index(_panorama(seed, ridge, number))
        # The last row is repeated, as far down as is needed.
        rows = np.arange(heights[x : x + SLICE + 1].max()).clip(0, ROWS - 1)
        tiles[: len(rows), x] = 1 + (panorama * ROWS + rows) * SLICES + number % SLICES
    return Layer(ridge, tiles, _names(), first * SLICE, ridge.top, ridge.z, only_in=View.CARDS)


def _panorama(seed: int, ridge: Ridge, number: int) -> Panorama:
    """A slice of hills suits the biome that the miner is in while passing it."""
    if ridge is _FAR:
        return MOUNTAINS
    passed_at = round(number * SLICE / (1 - ridge.lag))
    return WOODED_HILLS if biome_at(seed, passed_at).crown else BARE_HILLS


@cache
def _names() -> tuple[str, ...]:
    slices = product(PANORAMAS, range(ROWS), range(SLICES))
    return "", *(panorama.slice_name(row, number) for panorama, row, number in slices)
