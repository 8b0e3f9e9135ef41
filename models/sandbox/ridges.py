"""The far mountains and hills of the 2D view: panoramas that repeat, cut into slices.

Slices let a scene leave out whatever the ground hides.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from math import tau
from typing import NamedTuple

import numpy as np

from models.core.colours import Colour, ramp, rgb
from models.core.looks import TileLook
from models.core.mesh import Floats, Mesh
from models.core.pixels import Pixels, blank, ink
from models.sandbox.palettes import FAR_ROCK, FAR_SNOW, TILE_PIXELS

SLICE = 4  # tiles wide, and one high
SLICES, ROWS = 7, 6  # to a panorama
# Nothing shows through this many rows at the foot of the hills.
SOLID_ROWS = 3

_WIDTH, _HEIGHT = SLICES * SLICE * TILE_PIXELS, ROWS * TILE_PIXELS
# Each summit's place across and its height, in pixels, from the furthest to the nearest.
_SUMMITS = ((150, 78), (335, 74), (78, 96), (270, 90), (405, 66), (200, 60), (10, 58))
_SNOW_LINE = 62
# Hills are grey, for a scene to tint by the biome.
_HILL = ramp("#A9B0B4 #BFC5C4 #DADDD6 #F2F2E2")
_FURTHER_HILL = rgb("#DCE8FF")


class Panorama(NamedTuple):
    name: str
    draw: Callable[[], Pixels]

    def slice_name(self, row: int, number: int) -> str:
        return f"{self.name}/{row}/{number}"


def _places() -> tuple[Floats, Floats]:
    """Of every pixel: how far across, and how far up."""
    down, across = np.indices((_HEIGHT, _WIDTH), np.float32)
    return across[:1], _HEIGHT - down[:, :1]


def _wave(across: Floats, repeats: int, phase: float = 0) -> Floats:
    """Whole numbers of repeats make the panorama's ends meet."""
    return np.sin(tau * repeats * across / _WIDTH + phase)


def _zigzag(along: Floats, length: float) -> Floats:
    return np.abs(along / length % 1 - 0.5) * 4 - 1


@cache
def _mountains() -> Pixels:
    pixels, (across, up) = blank(_WIDTH, _HEIGHT), _places()
    for middle, height in _SUMMITS:
        aside = (across - middle + _WIDTH / 2) % _WIDTH - _WIDTH / 2
        crags = 2.5 * _zigzag(aside + 18, 37) + _zigzag(aside + 6, 13)
        rock = up < height - 3 - 0.72 * np.abs(aside) + crags
        lit = aside < (height - up) * 0.22 + 4 * _zigzag(height - up + 6, 23)
        snowy = up > _SNOW_LINE + 4 * _zigzag(aside, 15) + 3 * _zigzag(aside, 41)
        for cover, where in ((FAR_ROCK, rock), (FAR_SNOW, rock & snowy)):
            pixels[where & lit], pixels[where & ~lit] = ink(cover.base), ink(cover.dark)
    mist = up < 36 + 3 * _wave(across, 5) + 4 * ((across + up) % 2)
    pixels[mist] = ink(FAR_ROCK.light)
    return pixels


@cache
def _hills(wooded: bool) -> Pixels:
    pixels, (across, up) = blank(_WIDTH, _HEIGHT), _places()
    further = 58 + 7 * _wave(across, 2, 1) + 2.5 * _wave(across, 5)
    nearer = 41 + 7 * _wave(across, 3, 4) + 3 * _wave(across, 7, 2)
    if wooded:
        _plant_firs(pixels, further, _FURTHER_HILL, 11, seed=1)
    pixels[up < further] = ink(_FURTHER_HILL)
    if wooded:
        _plant_firs(pixels, nearer, _HILL.deep, 17, seed=2)
    valley = 21 + 3 * _wave(across, 4, 5) + 2 * ((across + up) % 2)
    for top, colour in ((nearer, _HILL.light), (nearer - 2, _HILL.base), (valley, _HILL.dark)):
        pixels[up < top] = ink(colour)
    return pixels


def _plant_firs(pixels: Pixels, skyline: Floats, colour: Colour, tallest: int, seed: int) -> None:
    random, (across, up) = np.random.default_rng(seed), _places()
    for copse in random.integers(24, _WIDTH - 24, 9):
        for x in copse + random.integers(-18, 18, 4):
            near = slice(x - 6, x + 6)
            below_tip = skyline[0, x] + random.integers(tallest // 2, tallest) - up
            boughs = np.abs(across[:, near] - x) < below_tip // 4 * 0.8 + below_tip % 4 * 0.5
            pixels[:, near][boughs & (below_tip > 0)] = ink(colour)


MOUNTAINS = Panorama("mountains", _mountains)
WOODED_HILLS = Panorama("wooded-hills", partial(_hills, True))
BARE_HILLS = Panorama("bare-hills", partial(_hills, False))
PANORAMAS = (MOUNTAINS, WOODED_HILLS, BARE_HILLS)


def _slice(panorama: Panorama, row: int, number: int) -> TileLook:
    top, left = row * TILE_PIXELS, number * SLICE * TILE_PIXELS
    cut = np.s_[top : top + TILE_PIXELS, left : left + SLICE * TILE_PIXELS]
    return TileLook(lambda *_: panorama.draw()[cut], lambda *_: Mesh())


def ridge_looks() -> dict[str, TileLook]:
    return {
        panorama.slice_name(row, number): _slice(panorama, row, number)
        for panorama in PANORAMAS
        for row, number in product(range(ROWS), range(SLICES))
    }
