"""The far hills and mountains, which slide by more slowly than the ground."""

from functools import cache, lru_cache
from math import floor
from typing import NamedTuple

import numpy as np
from msgspec import structs

from logic.sandbox.state import SEA
from logic.sandbox.terrain import biome_at, ground_rows
from models.core.colours import Colour
from models.sandbox.ridges import HILLS, MOUNTAINS, REPEATING_ROWS, SLICE, SLICES, Panorama
from scenes.core.picture import Layer, Shot
from scenes.sandbox.camera import seen_behind

# Above this row the ridges rise with the camera: by this share of its climb, up to a limit.
_LEVEL_ROW, _RISE, _MOST_CLIMB = SEA - 8, 0.7, 16
# In 2.5D they stand this many tiles higher, to show over the ground's depth and its groves.
_LIFT = 1
# Perspective shows this many more slices at each side, and rows beneath.
_MORE_SLICES, _MORE_ROWS = 1, 2


class Ridge(NamedTuple):
    # The share of the camera's movement that it follows.
    lag: float
    top: int
    z: float


_NEAR, _FAR = Ridge(0.55, SEA - 7, -7), Ridge(0.8, SEA - 9, -10)


def ridges(seed: int, shot: Shot, swing: float, hills: Colour, mountains: Colour) -> list[Layer]:
    return [_placed(seed, shot, swing, _NEAR, hills), _placed(seed, shot, swing, _FAR, mountains)]


def _placed(seed: int, shot: Shot, swing: float, ridge: Ridge, tint: Colour) -> Layer:
    across = shot.x * ridge.lag
    down = max(-_MOST_CLIMB, min(0, shot.y - _LEVEL_ROW)) * _RISE - _LIFT * swing
    more = _MORE_SLICES * bool(swing)
    first = floor((shot.x - across - shot.width / 2) / SLICE) - more
    slices = range(first, first + int(shot.width / SLICE) + 3 + 2 * more)
    if ridge is _FAR:
        layer = _mountains(slices)
    else:
        layer = _hills(seed, slices, floor(across), floor(down), bool(swing))
    # A slice is centred on its cell, so this puts its left end there.
    shift = seen_behind(across + (SLICE - 1) / 2, down, ridge.z, swing)
    return structs.replace(layer, shift=shift, tint=tint)


@lru_cache(maxsize=2)
def _mountains(slices: range) -> Layer:
    tiles = np.zeros((MOUNTAINS.rows, len(slices) * SLICE), np.uint8)
    tiles[:, ::SLICE] = 1 + np.arange(MOUNTAINS.rows)[:, None] * SLICES + np.array(slices) % SLICES
    return Layer("mountains", tiles, _names(), slices.start * SLICE, _FAR.top, _FAR.z)


@lru_cache(maxsize=2)
def _hills(seed: int, slices: range, across: int, down: int, in_perspective: bool) -> Layer:
    """Slices are left out where the ground or a lake hides them."""
    aside, beneath = (SLICE, _MORE_ROWS) if in_perspective else (0, 0)
    left, width = slices.start * SLICE, len(slices) * SLICE
    ground = ground_rows(seed, left + across - aside, width + 2 * aside + 1).clip(None, SEA)
    heights = (ground - down - _NEAR.top + beneath).tolist()
    tiles = np.zeros((max(1, *heights), width), np.uint8)
    for x, number in zip(range(0, width, SLICE), slices, strict=True):
        panorama = _panorama(seed, number)
        first = _names().index(f"{panorama.name}/0")
        for row in range(max(heights[x : x + SLICE + 2 * aside + 1])):
            # Each repeat starts from another place, so that no pattern shows.
            repeat = max(0, (row - panorama.rows) // REPEATING_ROWS + 1)
            col = (number + 3 * repeat) % SLICES
            tiles[row, x] = first + (row - repeat * REPEATING_ROWS) * SLICES + col
    return Layer("hills", tiles, _names(), left, _NEAR.top, _NEAR.z)


def _panorama(seed: int, number: int) -> Panorama:
    """A slice of hills suits the biome that the miner is in while passing it."""
    return HILLS[biome_at(seed, round(number * SLICE / (1 - _NEAR.lag))).name]


@cache
def _names() -> tuple[str, ...]:
    panoramas = dict.fromkeys((MOUNTAINS, *HILLS.values()))
    return "", *(name for panorama in panoramas for name in panorama.slice_names())
