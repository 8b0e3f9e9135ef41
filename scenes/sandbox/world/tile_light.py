"""Daylight and lamplight, spread over a rectangle of cells."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.sandbox.state import DAY_TICKS, NIGHTFALL, SEA_LEVEL
from tilecade.models.core.colours import Colour, blend, rgb
from tilecade.models.core.mesh import Floats, Vector
from tilecade.scenes.core.easing import keyframed

Levels = NDArray[np.int8]

# Light is counted in thirds of a tile, so that a diagonal step can cost four.
STEP = 3
MAX_LIGHT_RANGE = 14  # tiles
ROCK_COST = 7
LANTERN_RANGE = 11  # tiles
# Near the surface nothing is quite black. From this row down, all that is unlit is.
DARK_ROW = SEA_LEVEL + 44

_BRIGHTNESS = (np.arange(MAX_LIGHT_RANGE * STEP + 1, dtype=np.float32) / (8 * STEP)).clip(0, 1)
_LAMPLIGHT = np.array((1, 0.91, 0.74), np.float32)
# Toward its edge, lamplight turns cool.
_LAMP_FALLOFF = np.array((1.25, 1.1, 0.75), np.float32)
_LAMP_BRIGHTNESS = (_BRIGHTNESS[:, None] ** _LAMP_FALLOFF * _LAMPLIGHT).T
_AMBIENT = np.array((0.15, 0.13, 0.15), np.float32)
# Light on the ground changes in steps, as each one rebuilds every patch.
_DAYLIGHT_STEP = DAY_TICKS // 240


class SkyColours(NamedTuple):
    sky: Colour
    light: Colour
    # Tints what is far away, which takes more of the sky's colour.
    distance: Colour
    # Real light's glow round the sun or the moon and along the horizon, and its tint overhead.
    halo: Colour
    horizon: Colour
    zenith_tint: Colour

    def blended(self, other: "SkyColours", amount: float) -> "SkyColours":
        return SkyColours(*(blend(a, b, amount) for a, b in zip(self, other, strict=True)))


def _colours(codes: str, zenith_tint: Vector) -> SkyColours:
    return SkyColours._make((*map(rgb, codes.split()), (*zenith_tint, 1)))


_NIGHT = _colours("#0D1230 #525C94 #2C3260 #283860 #142444", (0.7, 0.7, 0.85))
_DAWN = _colours("#D98C8C #D8B4B0 #E6A0A0 #C08848 #503814", (0.5, 0.8, 1.35))
_DAY = _colours("#79C2F2 #FFFFFF #FFFFFF #907840 #201808", (0.52, 0.76, 0.98))
_SUNSET = _colours("#F0976A #F5C29E #FFAEB4 #D08830 #583008", (0.48, 0.56, 1.4))
_DUSK = NIGHTFALL / DAY_TICKS
_KEYFRAMES = (
    (0, _DAWN),
    (0.05, _DAY),
    (_DUSK - 0.09, _DAY),
    (_DUSK - 0.03, _SUNSET),
    (_DUSK + 0.02, _NIGHT),
    (0.96, _NIGHT),
    (1, _DAWN),
)


@lru_cache(maxsize=4)
def sky_colours_at(clock: int) -> SkyColours:
    return keyframed(clock % DAY_TICKS / DAY_TICKS, _KEYFRAMES, SkyColours.blended)


def daylight(clock: int) -> Colour:
    return sky_colours_at(clock - clock % _DAYLIGHT_STEP).light


def spread(sources: Levels, opaque: NDArray[np.bool_], reach: int = MAX_LIGHT_RANGE) -> Levels:
    """From sources given in tiles, over the last two axes. Light enters rock, but not far.

    It works on one long row, which is several times quicker. So what leaves by an edge comes in
    at another, and only cells further from the edges than their sources' light carries are right.
    """
    light, width = (sources * np.int8(STEP)).ravel(), opaque.shape[1]
    cost = np.resize(np.where(opaque, ROCK_COST, STEP).astype(np.int8), light.shape)
    inner = light[width + 1 : -width - 1]
    for _ in range(reach):
        leaving = light - cost
        sideways = np.maximum(leaving[:-2], leaving[2:])
        upright = np.maximum(leaving[1:-1], sideways - np.int8(1))
        np.maximum(inner, sideways[width:-width], out=inner)
        np.maximum(inner, np.maximum(upright[: -2 * width], upright[2 * width :]), out=inner)
    return light.reshape(sources.shape)


def coloured(sky: Levels, lamps: Levels, sunlight: Colour, top: int) -> Floats:
    """`lamps` has a plane each for red, green and blue."""
    rows = np.arange(top, top + len(sky), dtype=np.float32)
    ambient = ((DARK_ROW - rows) / 30).clip(0, 1)[:, None, None] * _AMBIENT
    by_sky = (_BRIGHTNESS[:, None] * np.array(sunlight[:3], np.float32)).take(sky, axis=0)
    by_lamps = np.stack(list(map(np.take, _LAMP_BRIGHTNESS, lamps)), axis=-1)
    return np.maximum(np.maximum(by_sky, by_lamps), ambient)
