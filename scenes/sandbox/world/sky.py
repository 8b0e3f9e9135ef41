"""The sun, the moon, clouds and stars, which keep nearly to their places on the screen."""

from functools import lru_cache
from math import cos, floor, pi, sin
from typing import NamedTuple

import numpy as np
from msgspec import structs

from tilecade.logic.sandbox.generation.noise import white_noise
from tilecade.logic.sandbox.state import DAY_TICKS, NIGHTFALL, SEA_LEVEL, State
from tilecade.models.core.colours import WHITE, Colour, blend, shaded
from tilecade.models.sandbox.sky import VARIANTS
from tilecade.scenes.core.easing import clamped
from tilecade.scenes.core.lighting import SkyGlow
from tilecade.scenes.core.picture import Layer, Shot
from tilecade.scenes.sandbox.camera import seen_behind
from tilecade.scenes.sandbox.world.tile_light import SkyColours, sky_colours_at
from tilecade.scenes.sandbox.world.visible_cells import Area

_CLOUD_TICKS = 150  # to drift a tile
_STRIDE = 8
_ORB_Z = -11.5
# Tiles from the top of the sky down to the horizon.
_HORIZON = 12
_ONE_TILE = np.ones((1, 1), np.uint8)


class SkyObjects(NamedTuple):
    """Clouds or stars, spread at random over the sky."""

    name: str
    # The fraction of the camera's movement that they follow.
    parallax: float
    z: float
    # They keep to a lattice of cells this far apart across and down, and so never overlap.
    spacing: tuple[int, int]
    percent: int
    # How far down the sky they reach.
    rows: int


_CLOUDS = SkyObjects("cloud", 0.85, -11, (5, 2), 16, 8)
_STARS = SkyObjects("star", 0.97, -12, (1, 1), 10, 14)


def sky_layers(state: State, shot: Shot, swing: float, colours: SkyColours) -> list[Layer]:
    top = _top(shot)
    clouds = _scattered(_CLOUDS, shot, state.clock / _CLOUD_TICKS, top, colours.distance)
    layers = [clouds, _sun_or_moon(state, shot)]
    if state.night:
        # The stars come out as the red fades from the sky.
        starlight = blend(WHITE, colours.sky, min(1, colours.sky[0] * 3))
        layers.append(_scattered(_STARS, shot, 0, top, starlight))
    for layer in layers:
        layer.shift = seen_behind(*layer.shift, layer.z, swing)
    return layers


def sky_glow(state: State, shot: Shot, swing: float) -> SkyGlow:
    colours, x, y = sky_colours_at(state.clock), shot.x, _top(shot) + _HORIZON
    # The halo fades at the horizon, where the moon takes the sun's place, and so does all of it
    # as the camera goes underground.
    shown = clamped((SEA_LEVEL + shot.height / 2 - shot.y) / 8)
    halo = shaded(colours.halo, shown * clamped(12 * sin(_orb_angle(state))))
    return SkyGlow(
        (*seen_behind(*_orb_place(state, shot), _ORB_Z, swing), _ORB_Z),
        halo,
        (*seen_behind(x, y, _ORB_Z, swing), _ORB_Z),
        shaded(colours.horizon, shown),
        blend(WHITE, colours.zenith_tint, shown),
    )


def _scattered(things: SkyObjects, shot: Shot, drift: float, top: float, tint: Colour) -> Layer:
    across, width = shot.x * things.parallax + drift, int(shot.width) + 2 * _STRIDE
    left = floor(shot.x - across - width / 2 + _STRIDE / 2) // _STRIDE * _STRIDE
    return structs.replace(_field(things, left, width), shift=(across, top), tint=tint)


@lru_cache(maxsize=4)
def _field(things: SkyObjects, left: int, width: int) -> Layer:
    field = Area(left, 0, width, things.rows)
    cols, rows, (across, down) = field.cols(), field.rows(), things.spacing
    roll = white_noise(things.percent, cols, rows)
    present = (roll % 100 < things.percent) & ((cols + rows) % across == 0) & (rows % down == 0)
    tiles = (1 + roll % VARIANTS) * present
    names = "", *(f"sky/{things.name}/{variant}" for variant in range(VARIANTS))
    return Layer(things.name, tiles, names, left, z=things.z, casts_shadow=False)


def _sun_or_moon(state: State, shot: Shot) -> Layer:
    names = "", "sky/moon" if state.night else "sky/sun"
    place = _orb_place(state, shot)
    return Layer("orb", _ONE_TILE, names, z=_ORB_Z, shift=place, casts_shadow=False)


def _orb_place(state: State, shot: Shot) -> tuple[float, float]:
    angle = _orb_angle(state)
    return shot.x - 0.36 * shot.width * cos(angle), _top(shot) + 12.5 - 10.5 * sin(angle) ** 0.5


def _orb_angle(state: State) -> float:
    """From 0 as it rises to π as it sets."""
    time = state.clock % DAY_TICKS
    return pi * ((time - NIGHTFALL) / (DAY_TICKS - NIGHTFALL) if state.night else time / NIGHTFALL)


def _top(shot: Shot) -> float:
    return min(shot.y, SEA_LEVEL - 4) - shot.height / 2
