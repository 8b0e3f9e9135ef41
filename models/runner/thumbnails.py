"""A whole level as a small picture. Like play, it hides false floors and hidden ladders."""

from functools import cache, lru_cache

import numpy as np

from tilecade.models.core.colours import BLACK, blend
from tilecade.models.core.pixels import Pixels, from_text
from tilecade.models.runner.palettes import APPLE, Palette

CELL_PIXELS = 4
# A classic level fills this exactly.
WIDTH, HEIGHT = 112, 64
_SAMPLES = 4  # across each pixel of a level that must shrink

_BRICK = "BBBm bbbm BmBB bmbb"
_CELLS = {
    ".": "____ ____ ____ ____",
    "e": "____ ____ ____ ____",
    "#": _BRICK,
    "T": _BRICK,
    "@": "SSSs Ssss Ssss ssss",
    "H": "LllL L__L LllL L__L",
    "-": "---- ____ ____ ____",
    "$": "____ _GG_ GGGG gggg",
    "E": "_EE_ EEEE _EE_ E__E",
    "P": "_PP_ PPPP _PP_ P__P",
}


@lru_cache(maxsize=64)
def thumbnail(rows: tuple[str, ...], palette: Palette) -> Pixels:
    numbers = {letter: number for number, letter in enumerate(_CELLS)}
    cells = _cell_pictures(palette)[np.array([[numbers[each] for each in row] for row in rows])]
    return _shrunk(cells.swapaxes(1, 2).reshape(len(rows) * CELL_PIXELS, -1, 4))


def _shrunk(pixels: Pixels) -> Pixels:
    """By averaging, since dropping pixels would drop whole bars and rungs."""
    excess = max(pixels.shape[0] / HEIGHT, pixels.shape[1] / WIDTH)
    if excess <= 1:
        return pixels
    for axis in (0, 1):
        count = max(1, round(pixels.shape[axis] / excess)) * _SAMPLES
        picks = np.arange(count) * pixels.shape[axis] // count
        samples = [pixels.take(picks[first::_SAMPLES], axis) for first in range(_SAMPLES)]
        pixels = np.mean(samples, axis=0).astype(np.uint8)
    return pixels


@cache
def _cell_pictures(palette: Palette) -> Pixels:
    colours = {
        "_": BLACK if palette is APPLE else palette.wall.deep,
        "B": palette.brick.base,
        "b": blend(palette.brick.base, palette.brick.dark, 0.6),
        "m": blend(palette.brick.dark, palette.brick.deep, 0.4),
        "S": palette.solid.light,
        "s": palette.solid.base,
        "L": blend(palette.ladder.base, palette.ladder.dark, 0.5),
        "l": palette.ladder.base,
        "-": palette.bar.base,
        "G": palette.gold.base,
        "g": palette.gold.dark,
        "E": palette.guard.base,
        "P": palette.hero.light,
    }
    return np.array([from_text(text, colours) for text in _CELLS.values()])
