"""The sun, the moon, clouds and stars, which keep nearly to their places on the screen."""

from functools import lru_cache
from math import cos, floor, pi, sin

import numpy as np
from msgspec import structs

from logic.sandbox.noise import scatter
from logic.sandbox.state import DAY_TICKS, NIGHTFALL, SEA, State
from models.core.colours import WHITE, blend
from models.sandbox.sky import VARIANTS
from scenes.core.picture import Layer, Shot, View
from scenes.sandbox.camera import seen_behind
from scenes.sandbox.hinterland import PEAKS_Z
from scenes.sandbox.lighting import Hour

_CLOUD_LAG, _STAR_LAG = 0.85, 0.97
_CLOUD_TICKS = 150  # to drift a tile
# In each 1,024 cells.
_CLOUDS, _STARS = 14, 80
_ROWS, _STRIDE = 10, 8
_ONE_TILE = np.ones((1, 1), np.uint8)


def sky_layers(state: State, shot: Shot, hour: Hour) -> list[Layer]:
    top = min(shot.y, SEA - 4) - shot.height / 2
    clouds = _scattered(
        "cloud", _CLOUDS, shot, shot.x * _CLOUD_LAG + state.clock / _CLOUD_TICKS, top
    )
    clouds.z, clouds.tint = -2, hour.distance
    layers = [clouds, _sun_or_moon(state, shot, top)]
    if state.night:
        stars = _scattered("star", _STARS, shot, shot.x * _STAR_LAG, top)
        # They come out as the red fades from the sky.
        stars.z, stars.tint = -2.8, blend(WHITE, hour.sky, min(1, hour.sky[0] * 3))
        layers.append(stars)
    return layers + [_behind_the_peaks(layer) for layer in layers]


def _behind_the_peaks(flat: Layer) -> Layer:
    z = PEAKS_Z + flat.z
    return structs.replace(flat, z=z, shift=seen_behind(*flat.shift, z), only_in=View.MESHES)


def _scattered(name: str, density: int, shot: Shot, across: float, top: float) -> Layer:
    width = int(shot.width * 1.3) + 2 * _STRIDE
    left = floor(shot.x - across - width / 2 + _STRIDE / 2) // _STRIDE * _STRIDE
    return structs.replace(_field(name, density, left, width), shift=(across, top))


@lru_cache(maxsize=4)
def _field(name: str, density: int, left: int, width: int) -> Layer:
    cols, rows = np.arange(left, left + width, dtype=np.int64), np.arange(_ROWS, dtype=np.int64)
    luck = scatter(density, cols, rows[:, None])
    names = ("", *(f"sky/{name}/{variant}" for variant in range(VARIANTS)))
    return Layer(name, (1 + luck % VARIANTS) * (luck < density), names, left, only_in=View.CARDS)


def _sun_or_moon(state: State, shot: Shot, top: float) -> Layer:
    time = state.clock % DAY_TICKS
    angle = pi * ((time - NIGHTFALL) / (DAY_TICKS - NIGHTFALL) if state.night else time / NIGHTFALL)
    place = shot.x - 0.36 * shot.width * cos(angle), top + 12.5 - 10.5 * sin(angle) ** 0.5
    names = "", "sky/moon" if state.night else "sky/sun"
    return Layer("orb", _ONE_TILE, names, z=-2.4, shift=place, only_in=View.CARDS)
