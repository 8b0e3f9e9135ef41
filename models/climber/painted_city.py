"""The city in 2D: a glowing horizon, with dark towers in front of it.

A tower's walls are never drawn. It is a gap in the horizon where the sky's own colour shows, which
costs nothing, with a roof, a lit corner and windows laid on it.
"""

from functools import cache, partial

import numpy as np

from tilecade.models.climber.palettes import PIXEL, RED, Sky
from tilecade.models.climber.palettes import TILE_PIXELS as SIZE
from tilecade.models.core.colours import WHITE, Colour, blend
from tilecade.models.core.looks import TileLook, flat_tile
from tilecade.models.core.pixels import Pixels, blank, fill_box, stroke, to_pixel, to_pixels

# The horizon is one picture, cut into sections as wide as a tower and one tile tall.
SECTION_WIDTH = 3
HORIZON_SECTIONS, HORIZON_HEIGHT = 11, 9

_GLOW_BANDS = 8
_TOWER_WIDTH = SECTION_WIDTH * SIZE
# How brightly a window may be lit, and the chance of each.
_WINDOW_LIGHTS, _WINDOW_CHANCES = (0, 0.35, 0.75), (0.62, 0.24, 0.14)
# For the far roofs.
_MAST_CHANCE, _FAR_LIGHT_CHANCE = 0.3, 0.3
# Pixels from the left of the horizon.
_CRANE_PLACES = (70, 420)


@cache
def _horizon(sky: Sky) -> Pixels:
    width, height = HORIZON_SECTIONS * _TOWER_WIDTH, HORIZON_HEIGHT * SIZE
    rows, cols = np.indices((height, width))
    # Each band blends into the next through a few lines of dithering.
    bands = ((rows + 4 * ((rows + cols) % 2) + 8) // 10).clip(0, _GLOW_BANDS)
    shades = [blend(sky.high, sky.low, (n / _GLOW_BANDS) ** 1.3) for n in range(_GLOW_BANDS + 1)]
    pixels = to_pixels(shades)[bands]
    random = np.random.default_rng(sky.roof_height)
    for x in _CRANE_PLACES:
        _far_crane(
            pixels, x, height - sky.roof_height * SIZE - 14, blend(sky.low, sky.city.light, 0.7)
        )
    for haze, tallest in ((0.35, sky.roof_height), (0.7, sky.roof_height - 1)):
        _far_roofs(pixels, blend(sky.low, sky.city.light, haze), tallest * SIZE, random)
    if sky.cloud_sea:
        for depth, top in enumerate((92, 72, 50)):
            _cloud_bank(pixels, blend(sky.low, sky.city.light, 0.3 * depth), top, sky, random)
    return pixels


def _far_crane(pixels: Pixels, x: int, y: int, colour: Colour) -> None:
    fill_box(pixels, x - 1, y - 8, 3, len(pixels), colour)
    fill_box(pixels, x - 14, y, 58, 2, colour)
    fill_box(pixels, x - 14, y, 6, 5, colour)
    fill_box(pixels, x + 36, y, 1, 14, colour)
    corner = pixels[y - 9 :, x - 14 :][:12, :58]
    for end in (1, 46):
        stroke(corner, (14.5, 1), (end, 9), 1, colour)


def _far_roofs(pixels: Pixels, colour: Colour, tallest: float, random: np.random.Generator) -> None:
    height, width = pixels.shape[:2]
    x = 0
    while x < width:
        wide, top = int(random.integers(14, 34)), height - int(tallest * random.uniform(0.6, 1))
        fill_box(pixels, x, top, wide, height, colour)
        fill_box(pixels, x + 3, top - 4, wide - 6 - int(random.integers(8)), 4, colour)
        if random.random() < _MAST_CHANCE:
            fill_box(pixels, x + wide // 2, top - 16, 1, 16, colour)
        lights = pixels[top + 5 :: 7, x + 3 : x + wide - 2 : 4]
        lights[random.random(lights.shape[:2]) < _FAR_LIGHT_CHANCE] = to_pixel(
            blend(colour, WHITE, 0.14)
        )
        x += wide


def _cloud_bank(
    pixels: Pixels, colour: Colour, top: int, sky: Sky, random: np.random.Generator
) -> None:
    height, width = pixels.shape[:2]
    rows, cols = np.arange(height)[:, None], np.arange(width)
    rise = sum(
        size * abs(np.sin(np.pi * cols * humps / width + random.random() * 3))
        for humps, size in ((5, 14), (17, 9))
    )
    pixels[rows > height - top - rise] = to_pixel(blend(colour, sky.orb, 0.35))
    pixels[rows > height - top - rise + 2] = to_pixel(colour)


def _horizon_section(sky: Sky, row: int, col: int, variant: int) -> Pixels:
    return _horizon(sky)[row * SIZE :, col * _TOWER_WIDTH :][:SIZE, :_TOWER_WIDTH]


def _windows(sky: Sky, variant: int) -> Pixels:
    random, pixels = np.random.default_rng(variant), blank(_TOWER_WIDTH, SIZE)
    for x in range(13, _TOWER_WIDTH - 6, 7):
        lit = random.choice(_WINDOW_LIGHTS, p=_WINDOW_CHANCES)
        fill_box(pixels, x, 9, 4, 6, blend(sky.city.deep, sky.windows, lit))
    return pixels


def _corner(sky: Sky, variant: int) -> Pixels:
    """The side that catches the light, which tells a tower from its neighbour."""
    pixels = blank(_TOWER_WIDTH, SIZE)
    fill_box(pixels, 0, 0, 7, SIZE, blend(sky.high, sky.low, 0.16))
    fill_box(pixels, 0, 0, 1, SIZE, sky.city.deep)
    fill_box(pixels, 3, 9, 2, 6, sky.city.dark)
    return pixels


def _roof(sky: Sky, variant: int) -> Pixels:
    """For the tile above a tower: a parapet, and a water tank, a mast or a penthouse."""
    pixels, lit = blank(_TOWER_WIDTH, SIZE), blend(sky.high, sky.low, 0.3)
    boxes = (
        ((12, 3, 12, 10), (15, 1, 6, 2), (13, 13, 2, 5), (21, 13, 2, 5), (38, 13, 12, 5)),
        ((16, 11, 28, 7), (24, 7, 12, 4), (29, 1, 2, 6)),
        ((6, 9, 34, 9), (46, 13, 7, 5)),
    )[variant]
    for x, y, width, height in (*boxes, (0, 17, _TOWER_WIDTH, 3)):
        fill_box(pixels, x, y, width, height, sky.high)
        fill_box(pixels, x, y, width, 1, lit)
    if variant == 1:
        fill_box(pixels, 29, 0, 2, 2, RED.base)
    return pixels


def painted_city_looks(sky: Sky) -> dict[str, TileLook]:
    looks = {
        "windows": flat_tile(partial(_windows, sky), PIXEL, 9),
        "corner": flat_tile(partial(_corner, sky), PIXEL),
        "roof": flat_tile(partial(_roof, sky), PIXEL, 3),
    }
    for number in range(HORIZON_HEIGHT * HORIZON_SECTIONS):
        section = partial(_horizon_section, sky, *divmod(number, HORIZON_SECTIONS))
        looks[f"horizon-{number}"] = flat_tile(section, PIXEL)
    return looks
