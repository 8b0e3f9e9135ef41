"""The far mountains and hills: panoramas that repeat, cut into slices.

Slices let a scene leave out whatever the ground hides.
"""

from collections.abc import Callable
from functools import cache, partial
from math import tau
from typing import NamedTuple

import numpy as np

from tilecade.models.core.colours import CLEAR, Colour, ramp, rgb
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import UNLIT
from tilecade.models.core.mesh import Floats, Mesh
from tilecade.models.core.pixels import Pixels, to_pixel
from tilecade.models.core.solids import cut_out
from tilecade.models.sandbox.palettes import CUT_OUT_LIGHT, FAR_ROCK, FAR_SNOW, PIXEL, TILE_PIXELS

SLICE = 4  # tiles wide, and one high
SLICES = 7  # to a panorama
# At the foot of the hills.
REPEATING_ROWS = 2

_SLICE_PIXELS = SLICE * TILE_PIXELS
_WIDTH = SLICES * _SLICE_PIXELS
_MOUNTAIN_ROWS, _HILL_ROWS = 4, 5
# Each summit's place across and its height, in pixels, from the furthest to the nearest.
_SUMMITS = ((150, 48), (335, 44), (78, 65), (270, 59), (405, 35), (200, 30), (10, 28))
_SNOW_LINE, _MIST_LINE = 33, 9
# Hills are grey, for a scene to tint by the biome.
_HILL = ramp("#A0A8AE #BFC5C4 #DADDD6 #F2F2E2")
_FURTHER_HILL = rgb("#DCE8FF")
_DITHER = ((0, 0.5), (0.75, 0.25))

# Trees in outline, as the half-width of each row from the tip down.
_FIR = (1, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5, 1)
_OAK = (2, 3, 4, 4, 5, 5, 5, 4, 3, 1, 1)
_POPLAR = (1, 2, 2, 2, 3, 3, 3, 3, 3, 2, 1, 1)
_BOULDER = (2, 3, 4, 4)
_WIDEST_TREE = 5

Outline = tuple[int, ...]


class Panorama(NamedTuple):
    name: str
    rows: int
    draw: Callable[[], Pixels]
    # How much taller it stands in 2.5D, where it is far off and seen from above.
    stretch: float = 1

    def slice_names(self) -> list[str]:
        """In reading order."""
        return [f"{self.name}/{number}" for number in range(self.rows * SLICES)]


def _places(rows: int) -> tuple[Floats, Floats]:
    """Every pixel's x, and its height from the bottom."""
    up = np.arange(rows * TILE_PIXELS, 0, -1, dtype=np.float32)
    return np.arange(_WIDTH, dtype=np.float32)[None], up[:, None]


def _wave(across: Floats, repeats: int, phase: float = 0) -> Floats:
    """Whole numbers of repeats make the panorama's ends meet."""
    return np.sin(tau * repeats * across / _WIDTH + phase)


def _zigzag(along: Floats, length: float) -> Floats:
    return np.abs(along / length % 1 - 0.5) * 4 - 1


def _dither(rows: int) -> Floats:
    return np.tile(np.array(_DITHER, np.float32), (rows * TILE_PIXELS // 2, _WIDTH // 2))


def _coloured(numbers: Pixels, colours: tuple[Colour, ...]) -> Pixels:
    """Number 0 is clear. Painting numbers is several times as quick as painting colours."""
    palette = np.array([to_pixel(colour) for colour in (CLEAR, *colours)]).view(np.uint32)
    return palette.take(numbers)[..., None].view(np.uint8)


@cache
def _mountains() -> Pixels:
    """Their feet melt into the sky, which costs nothing to draw."""
    across, up = _places(_MOUNTAIN_ROWS)
    numbers = np.zeros((len(up), _WIDTH), np.uint8)
    for middle, height in _SUMMITS:
        aside = (across - middle + _WIDTH / 2) % _WIDTH - _WIDTH / 2
        crags = 2.5 * _zigzag(aside + 18, 37) + _zigzag(aside + 6, 13)
        rock = up < height - 3 - 0.72 * np.abs(aside) + crags
        lit = aside < (height - up) * 0.22 + 4 * _zigzag(height - up + 6, 23)
        snowy = up > _SNOW_LINE + 4 * _zigzag(aside, 15) + 3 * _zigzag(aside, 41)
        np.copyto(numbers, np.uint8(1) + lit + np.uint8(2) * snowy, where=rock)
    mist = up - _MIST_LINE * _dither(_MOUNTAIN_ROWS)
    numbers[(mist < _MIST_LINE + 2 * _wave(across, 5)) & (numbers > 0)] = 5
    numbers[mist < 1] = 0
    rock_colours = FAR_ROCK.dark, FAR_ROCK.base, FAR_SNOW.dark, FAR_SNOW.base, FAR_ROCK.light
    return _coloured(numbers, rock_colours)


@cache
def _hills(trees: tuple[Outline, ...], copses: int) -> Pixels:
    """The last rows are one more swell, which can be repeated downward."""
    across, up = _places(_HILL_ROWS)
    further = 61 + 6 * _wave(across, 2, 1) + 2.5 * _wave(across, 5)
    nearer = 44 + 6 * _wave(across, 3, 4) + 3 * _wave(across, 7, 2)
    swell = 18 + 3 * _wave(across, 4, 5) + 1.5 * _wave(across, 9)
    colours = _FURTHER_HILL, *_HILL
    haze, deep, dark, base, light = range(1, len(colours) + 1)
    numbers = np.zeros((len(up), _WIDTH), np.uint8)
    numbers[up < further] = haze
    numbers[up < nearer] = light
    numbers[up < nearer - 2] = base
    numbers[up < swell + 1] = light
    numbers[up < swell] = base
    numbers[(up < swell) & (up > 2 + 10 * _dither(_HILL_ROWS))] = dark
    random = np.random.default_rng(copses)
    xs, ys = random.integers((0, len(up) - 40), (_WIDTH - 4, len(up)), (120, 2)).T[..., None]
    streaks = ys, xs + np.arange(4)
    numbers[streaks] += (numbers[streaks] == dark) | (numbers[streaks] == base)
    stands = (further - 4, haze, haze), (nearer - 4, dark, deep), (swell - 4, dark, deep)
    for feet, lit, shade in stands:
        middles = random.integers(0, _WIDTH, (copses, 1))
        for x in ((middles + random.integers(-16, 16, (copses, 3))) % _WIDTH).ravel().tolist():
            foot = len(up) - int(feet[0, x]) - x % 3
            _plant(numbers, trees[x % len(trees)], x, foot, lit, shade)
    return _coloured(numbers, colours)


def _plant(numbers: Pixels, tree: Outline, x: int, foot: int, lit: int, shade: int) -> None:
    """Within one slice, as the next may be of another biome."""
    start = x - x % _SLICE_PIXELS
    x = min(max(x, start + _WIDEST_TREE), start + _SLICE_PIXELS - _WIDEST_TREE)
    place = numbers[foot - len(tree) : foot, x - _WIDEST_TREE : x + _WIDEST_TREE]
    stamp = _stamp(tree, lit, shade)
    np.copyto(place, stamp, where=stamp > 0)


@cache
def _stamp(tree: Outline, lit: int, shade: int) -> Pixels:
    aside = np.arange(-_WIDEST_TREE, _WIDEST_TREE) + 1
    inside = np.abs(aside) < np.array(tree)[:, None]
    return (inside * np.where(aside < 0, lit, shade)).astype(np.uint8)


MOUNTAINS = Panorama("mountains", _MOUNTAIN_ROWS, _mountains, 1.35)
_FIR_HILLS = Panorama("fir-hills", _HILL_ROWS, partial(_hills, (_FIR,), 11))
HILLS = {
    "meadow": Panorama("oak-hills", _HILL_ROWS, partial(_hills, (_OAK, _POPLAR, _OAK), 6)),
    "forest": _FIR_HILLS,
    "tundra": _FIR_HILLS,
    "desert": Panorama("dunes", _HILL_ROWS, partial(_hills, (_BOULDER,), 2)),
}


def _slice(panorama: Panorama, number: int) -> TileLook:
    row, col = divmod(number, SLICES)
    top, left = row * TILE_PIXELS, col * _SLICE_PIXELS
    cut = np.s_[top : top + TILE_PIXELS, left : left + _SLICE_PIXELS]
    rise = (panorama.stretch - 1) * (panorama.rows - row - 0.5)

    def solid(joins: Joins, variant: int) -> Mesh:
        flat = cut_out(panorama.draw()[cut], PIXEL).tinted(CUT_OUT_LIGHT)
        return flat.scaled(1, panorama.stretch).moved(y=rise)

    return TileLook(lambda *_: panorama.draw()[cut], solid, material=UNLIT)


def ridge_looks() -> dict[str, TileLook]:
    return {
        name: _slice(panorama, number)
        for panorama in (MOUNTAINS, *HILLS.values())
        for number, name in enumerate(panorama.slice_names())
    }
