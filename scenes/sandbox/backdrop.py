"""The sky and the far hills, which slide by more slowly than the ground."""

from itertools import product
from math import ceil, cos, floor, pi, sin
from typing import NamedTuple

import numpy as np

from logic.sandbox.noise import SCALE, Integers, scatter, waves
from logic.sandbox.state import DAY_TICKS, NIGHTFALL, SEA, TICK_RATE, State
from logic.sandbox.terrain import biome_at, ground_rows
from models.core.colours import BLACK, WHITE, Colour, blend, rgb
from models.sandbox.sky import FILLS, QUARTERS, hill_name
from scenes.core.picture import Layer, Shot, View
from scenes.sandbox.lighting import PITCH_ROW, hour_at

# Below this the sky is out of sight, and gives way to the black that unlit ground is left as.
SKYLESS_ROW = PITCH_ROW - 16

# Above this row the hills rise with the camera, up to a limit.
_LEVEL_ROW, _MOST_LIFT = SEA - 8, 16
_FILLS = list(product(FILLS, repeat=2))
_HILL_NAMES = ("", *(f"sky/{hill_name(*fill)}" for fill in _FILLS[1:]), "sky/hillside")
_CLOUD_NAMES = ("", *(f"sky/cloud/{n}" for n in range(3)))
_STAR_NAMES = ("", *(f"sky/star/{n}" for n in range(3)))
_HILL_COLOURS = {
    "meadow": rgb("#4FA06A"),
    "forest": rgb("#2F7A62"),
    "desert": rgb("#D9A871"),
    "tundra": rgb("#B4CBE6"),
}
_PEAKS = rgb("#6F86C2")
_ONE_TILE = np.ones((1, 1), np.uint8)


class Ridge(NamedTuple):
    # The share of the camera's movement that it follows.
    lag: float
    z: float
    # Tiles above the lakes.
    lowest: int
    rise: int
    length: int

    def moved(self, shot: Shot) -> tuple[float, float]:
        return shot.x * self.lag, max(-_MOST_LIFT, min(0, shot.y - _LEVEL_ROW)) * self.lag

    def outline(self, left: int, count: int) -> Integers:
        """In quarters of a tile above the lakes."""
        cols = np.arange(left, left + count, dtype=np.int64)
        heights = waves(self.length, cols, self.length) * self.rise + waves(7, cols, 3)
        return heights * QUARTERS // SCALE + self.lowest * QUARTERS


_NEAR, _FAR = Ridge(0.5, -1.5, 3, 3, 11), Ridge(0.75, -1.8, 3, 6, 12)


class Backdrop:
    def __init__(self) -> None:
        self._built: dict[str, tuple[object, Layer]] = {}
        self._hills: Colour | None = None

    def sky(self, state: State, shot: Shot) -> Colour:
        return BLACK if shot.y > SKYLESS_ROW else hour_at(state.clock).sky

    def layers(self, state: State, shot: Shot, view: View) -> list[Layer]:
        if shot.y > SEA + shot.height * 0.7:
            return []
        hour = hour_at(state.clock - state.clock % TICK_RATE)
        wanted = _HILL_COLOURS[biome_at(state.seed, round(shot.x)).name]
        self._hills = blend(self._hills or wanted, wanted, 0.02)
        # Seen from a little above, the ground hides less.
        slack = int(view is View.MESHES)
        near, far = (self._ridge(state.seed, shot, ridge, slack) for ridge in (_NEAR, _FAR))
        near.tint = blend(_lit(self._hills, hour.light), hour.sky, 0.38)
        far.tint = blend(_lit(_PEAKS, hour.light), hour.sky, 0.55)
        clouds = self._scattered("clouds", _CLOUD_NAMES, shot, 0.85, state.clock / 150, 6, -2)
        clouds.tint = blend(hour.light, hour.sky, 0.6 if state.night else 0.1)
        layers = [near, far, clouds, _sun_or_moon(state, shot)]
        if state.night:
            layers.append(self._scattered("stars", _STAR_NAMES, shot, 0.97, 0, 50, -2.8))
            layers[-1].tint = blend(WHITE, hour.sky, min(1, hour.sky[0] * 3))
        return layers

    def _ridge(self, seed: int, shot: Shot, ridge: Ridge, slack: int) -> Layer:
        """What the ground or the nearer ridge is sure to hide, by `slack` rows, is left out."""
        (shift, lift), width = ridge.moved(shot), int(shot.width) + 6
        left = floor(shot.x - shift - width / 2)
        near_shift, near_lift = _NEAR.moved(shot)
        key, built_for = f"ridge{ridge.z}", (left, width, slack, floor(shift), floor(lift))
        if self._built.get(key, (None,))[0] != built_for:
            ups = np.arange(ridge.lowest + ridge.rise + 1, floor(lift) - 2, -1)[:, None]
            fills = (ridge.outline(left, width + 1) - ups * QUARTERS).clip(FILLS[0], FILLS[-1])
            lefts, rights = fills[:, :-1], fills[:, 1:]
            tiles = (lefts - FILLS[0]) * len(FILLS) + rights - FILLS[0]
            tiles[np.minimum(lefts, rights) > QUARTERS] = len(_FILLS) - (ridge is _FAR)
            tiles[np.maximum(lefts, rights) <= 0] = 0
            cover = ground_rows(seed, left + floor(shift) - 2, width + 4)
            if ridge is _FAR:
                heights = _NEAR.outline(left + floor(shift - near_shift) - 1, width + 4) // QUARTERS
                cover = np.minimum(cover, SEA + 1 - heights + ceil(near_lift))
            lowest = np.max([cover[step : step + width] for step in range(5)], axis=0)
            tiles[SEA - ups + floor(lift) >= lowest + slack] = 0
            layer = Layer(key, tiles, _HILL_NAMES, left, SEA - int(ups[0, 0]), ridge.z)
            self._built[key] = built_for, layer
        layer = self._built[key][1]
        layer.shift = shift, lift
        return layer

    def _scattered(
        self,
        key: str,
        names: tuple[str, ...],
        shot: Shot,
        lag: float,
        drift: float,
        density: int,
        z: float,
    ) -> Layer:
        """`density` is in thousandths of the cells."""
        shift, width = shot.x * lag + drift, int(shot.width) + 24
        left = floor(shot.x - shift - width / 2) // 8 * 8
        if self._built.get(key, (None,))[0] != (left, width):
            cols = np.arange(left, left + width, dtype=np.int64)
            luck = scatter(len(key), cols, np.arange(11, dtype=np.int64)[:, None])
            tiles = (1 + luck % 3) * (luck < 2 * density)
            self._built[key] = (left, width), Layer(key, tiles, names, left, 0, z)
        layer = self._built[key][1]
        layer.shift = shift, _sky_top(shot) - 1
        return layer


def _sky_top(shot: Shot) -> float:
    return min(shot.y, SEA - 4) - shot.height / 2


def _sun_or_moon(state: State, shot: Shot) -> Layer:
    time = state.clock % DAY_TICKS
    angle = pi * ((time - NIGHTFALL) / (DAY_TICKS - NIGHTFALL) if state.night else time / NIGHTFALL)
    layer = Layer("orb", _ONE_TILE, ("", "sky/moon" if state.night else "sky/sun"), z=-2.4)
    layer.shift = (
        shot.x - 0.42 * shot.width * cos(angle),
        _sky_top(shot) + 12 - 9.5 * sin(angle) ** 0.5,
    )
    return layer


def _lit(colour: Colour, light: Colour) -> Colour:
    return colour[0] * light[0], colour[1] * light[1], colour[2] * light[2], 1
