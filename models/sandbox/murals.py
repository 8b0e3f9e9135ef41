"""The back wall of each deep region: one large picture, which repeats and is cut into tiles."""

from collections.abc import Callable
from functools import cache

import numpy as np

from tilecade.models.core.colours import Ramp, blend, ramp
from tilecade.models.core.looks import TileLook
from tilecade.models.core.materials import Material
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    paste,
    stroke,
    to_pixel,
    to_pixels,
)
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.caves import backing
from tilecade.models.sandbox.palettes import TILE_PIXELS as SIZE

MURAL_COLS, MURAL_ROWS = 12, 8

_WIDTH, _HEIGHT = MURAL_COLS * SIZE, MURAL_ROWS * SIZE
_FUNGUS = ramp("#1B1636 #251D48 #30265A #40336F")
_GLACIER = ramp("#16284A #1C345C #24426E #3A6094")
_COLUMNS = ramp("#180A10 #261016 #34161A #482022")
_SPECKS = p.SPORE.dark, p.COLD_LIGHT.dark, p.CINDERS.dark, p.CINDERS.base
# How many of each there are in a mural.
_ICE_FACETS, _ICE_SPARKLES, _ROCK_COLUMNS = 46, 14, 70
_SPECK_GLOW = 1.1


def _paste_wrapping(pixels: Pixels, piece: Pixels, x: int, y: int) -> None:
    for across in (0, -_WIDTH):
        for down in (0, -_HEIGHT):
            paste(pixels, piece, x % _WIDTH + across, y % _HEIGHT + down)


def _far_mushroom(radius: int, height: int, shade: int) -> Pixels:
    """Its stalk fades into the wall, so that it needs no ground to stand on."""
    pixels, colour = blank(2 * radius, height), _FUNGUS[shade]
    disc(pixels, (radius, radius), radius, colour)
    pixels[radius * 3 // 4 :] = 0
    for y in range(radius * 3 // 4, height):
        fading = blend(colour, _FUNGUS.deep, y / height)
        fill_box(pixels, radius - radius // 5 + y // 20, y, 2 * (radius // 5), 1, fading)
    if shade == 3:
        for x in range(3, 2 * radius - 2, 4):
            fill_box(pixels, x, radius * 3 // 4 - 2, 2, 1, p.SPORE.dark)
    return pixels


def _mushrooms() -> Pixels:
    pixels, random = blank(_WIDTH, _HEIGHT, _FUNGUS.deep), np.random.default_rng(3)
    for shade, across, down in ((1, 6, 3), (2, 4, 2), (3, 3, 1)):
        for number in range(across * down):
            row, col = divmod(number, across)
            x, y, size = random.integers((0, 0, 0), (20, 70 // down + 20, 7)).tolist()
            mushroom = _far_mushroom(6 + 3 * shade + size, 30 + 12 * shade, shade)
            _paste_wrapping(pixels, mushroom, col * _WIDTH // across + x, row * _HEIGHT // down + y)
    return pixels


def _facets(material: Ramp, count: int, stretch: float) -> tuple[Pixels, Pixels]:
    """Cells round scattered points, `stretch` times as tall as wide, and the number of each."""
    points = np.random.default_rng(count).uniform((0, 0), (_WIDTH, _HEIGHT), (count, 2))
    across = np.abs(np.arange(_WIDTH)[:, None] - points[:, 0])
    down = np.abs(np.arange(_HEIGHT)[:, None, None] - points[:, 1])
    apart = np.minimum(across, _WIDTH - across) + np.minimum(down, _HEIGHT - down) / stretch
    cell = apart.argmin(axis=-1).astype(np.uint8)
    shades = cell % 3
    shades[(cell != np.roll(cell, 1, 1)) & (cell % 2 == 0)] = 3
    return to_pixels(material)[shades], cell


def _ice() -> Pixels:
    pixels, _ = _facets(_GLACIER, _ICE_FACETS, 1.5)
    for x, y in (
        np.random.default_rng(1).integers(3, (_WIDTH - 3, _HEIGHT - 3), (_ICE_SPARKLES, 2)).tolist()
    ):
        stroke(pixels, (x - 0.5, y + 0.5), (x + 1.5, y + 0.5), 1, p.COLD_LIGHT.dark)
        stroke(pixels, (x + 0.5, y - 0.5), (x + 0.5, y + 1.5), 1, p.COLD_LIGHT.dark)
    return pixels


def _cracked_columns() -> Pixels:
    pixels, cell = _facets(_COLUMNS, _ROCK_COLUMNS, 5)
    seam = (cell != np.roll(cell, -1, 1)) | (cell != np.roll(cell, -1, 0))
    pixels[seam] = to_pixel(p.INK)
    pixels[seam & (cell % 6 == 0)] = to_pixel(p.CINDERS.dark)
    pixels[seam & (cell % 18 == 0)] = to_pixel(p.CINDERS.base)
    return pixels


# By the rock of the region.
MURALS: dict[str, Callable[[], Pixels]] = {
    "mossrock": cache(_mushrooms),
    "frostrock": cache(_ice),
    "scorchrock": cache(_cracked_columns),
}


def mural_names(rock: str) -> list[str]:
    """In reading order."""
    return [f"wall/{rock}/{number}" for number in range(MURAL_COLS * MURAL_ROWS)]


def _piece(draw: Callable[[], Pixels], number: int) -> TileLook:
    row, col = divmod(number, MURAL_COLS)
    cut = np.s_[row * SIZE : (row + 1) * SIZE, col * SIZE : (col + 1) * SIZE]
    return TileLook(
        lambda *_: draw()[cut],
        lambda *_: backing(draw()[cut]),
        material=Material(glow=_SPECK_GLOW, only=_SPECKS),
    )


def mural_looks() -> dict[str, TileLook]:
    return {
        name: _piece(draw, number)
        for rock, draw in MURALS.items()
        for number, name in enumerate(mural_names(rock))
    }
