"""The far hills and mountains, which slide by more slowly than the ground."""

from functools import cache, lru_cache
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from msgspec import structs

from tilecade.logic.sandbox.generation.terrain import biome_at
from tilecade.logic.sandbox.state import SEA_LEVEL
from tilecade.models.core.colours import Colour
from tilecade.models.sandbox.ridges import HILLS, MOUNTAINS, REPEATING_ROWS, SLICE, SLICES, Panorama
from tilecade.scenes.core.picture import Layer, Shot
from tilecade.scenes.sandbox.camera import seen_behind
from tilecade.scenes.sandbox.world.visible_cells import SurfaceProfile

# Above this row the ridges rise with the camera: by this fraction of its climb, up to a limit.
_LEVEL_ROW, _RISE, _MAX_CLIMB = SEA_LEVEL - 9, 0.7, 16
# In 2.5D they stand this many tiles higher, to show over the ground's depth and its groves.
_LIFT = 1
# Perspective shows this many more slices at each side.
_MORE_SLICES = 1


class Ridge(NamedTuple):
    # The fraction of the camera's movement that it follows.
    parallax: float
    top: int
    z: float


_NEAR, _FAR = Ridge(0.55, SEA_LEVEL - 7, -7), Ridge(0.8, SEA_LEVEL - 9, -10)


def ridges(
    seed: int,
    surface_profile: SurfaceProfile,
    shot: Shot,
    swing: float,
    hills: Colour,
    mountains: Colour,
) -> list[Layer]:
    layers = []
    for ridge, tint in ((_NEAR, hills), (_FAR, mountains)):
        across = shot.x * ridge.parallax
        down = max(-_MAX_CLIMB, min(0, shot.y - _LEVEL_ROW)) * _RISE - _LIFT * swing
        more = _MORE_SLICES * bool(swing)
        first = floor((shot.x - across - shot.width / 2) / SLICE) - more
        slices = range(first, first + ceil(shot.width / SLICE) + 2 + 2 * more)
        heights = _heights(surface_profile, slices, floor(across), ridge.top + floor(down), more)
        # A slice is centred on its cell, so this puts its left end there.
        shift = seen_behind(across + (SLICE - 1) / 2, down, ridge.z, swing)
        layers.append(structs.replace(_sliced(seed, ridge, first, heights), shift=shift, tint=tint))
    return layers


@lru_cache(maxsize=4)
def _heights(
    surface_profile: SurfaceProfile, slices: range, across: int, top: int, more: int
) -> tuple[int, ...]:
    """How many rows of each slice show above the ground."""
    lefts = ((number - more) * SLICE + across for number in slices)
    return tuple(surface_profile.lowest(left, (1 + 2 * more) * SLICE + 1) - top for left in lefts)


@lru_cache(maxsize=4)
def _sliced(seed: int, ridge: Ridge, first: int, heights: tuple[int, ...]) -> Layer:
    tiles = np.zeros((max(1, *heights), len(heights) * SLICE), np.uint8)
    for number, height in enumerate(heights, first):
        panorama = _panorama(seed, ridge, number)
        start = _names().index(f"{panorama.name}/0")
        for row in range(height if ridge is _NEAR else min(height, panorama.rows)):
            # Each repeat starts from another place, so that no pattern shows.
            repeat = max(0, (row - panorama.rows) // REPEATING_ROWS + 1)
            cut = (row - repeat * REPEATING_ROWS) * SLICES + (number + 3 * repeat) % SLICES
            tiles[row, (number - first) * SLICE] = start + cut
    return Layer(ridge, tiles, _names(), first * SLICE, ridge.top, ridge.z, casts_shadow=False)


def _panorama(seed: int, ridge: Ridge, number: int) -> Panorama:
    """A slice of hills suits the biome that the miner is in while passing it."""
    if ridge is _FAR:
        return MOUNTAINS
    return HILLS[biome_at(seed, round(number * SLICE / (1 - ridge.parallax))).name]


@cache
def _names() -> tuple[str, ...]:
    panoramas = dict.fromkeys((MOUNTAINS, *HILLS.values()))
    return "", *(name for panorama in panoramas for name in panorama.slice_names())
