"""The sun or moon, clouds and stars."""

from functools import partial

import numpy as np

from tilecade.models.climber.palettes import PIXEL, Sky
from tilecade.models.core.colours import WHITE, blend
from tilecade.models.core.looks import TileLook, flat_tile
from tilecade.models.core.pixels import Pixels, blank, disc, stroke, to_pixel

# In 2.5D the sky is this many times as far from the camera as the play is.
SKY_DISTANCE = 1.8


def _orb(sky: Sky, variant: int) -> Pixels:
    pixels = blank(56, 56)
    disc(pixels, (28, 28), 28, blend(sky.orb, sky.low, 0.55))
    disc(pixels, (28, 28), 25, sky.orb)
    if sky.low_sun:
        for row in range(0, 56, 4):
            band = pixels[row : row + 4]
            band[band[..., 3] > 0] = to_pixel(blend(sky.orb, sky.low, row / 56))
        for row, gap in ((30, 1), (36, 1), (42, 2), (48, 3)):
            pixels[row : row + gap] = 0
    elif sky.stars:
        for x, y, radius in ((19, 20, 6), (36, 34, 8), (22, 39, 3), (35, 15, 3)):
            disc(pixels, (x, y), radius, blend(sky.orb, sky.low, 0.22))
    return pixels


def _cloud(sky: Sky, variant: int) -> Pixels:
    random, pixels = np.random.default_rng(variant), blank(100, 22)
    puffs = [(14 + 14 * n, 4 + random.uniform(3, 11) * np.sin(0.4 + n * 0.46)) for n in range(6)]
    for lift, fraction in ((2, 0.42), (0, 0.24)):
        colour = blend(sky.high, sky.low, fraction)
        for x, radius in puffs:
            disc(pixels, (x - lift / 2, 19 - lift), radius, colour)
        stroke(pixels, (4, 21 - lift), (96, 21 - lift), 4, colour)
    return pixels


def _star(sky: Sky, variant: int) -> Pixels:
    pixels = blank(3, 3)
    if variant == 0:
        pixels[1] = pixels[:, 1] = to_pixel(blend(sky.high, WHITE, 0.3))
    pixels[1, 1] = to_pixel(blend(sky.high, WHITE, 0.75 - 0.15 * variant))
    return pixels


def sky_looks(sky: Sky) -> dict[str, TileLook]:
    return {
        "orb": flat_tile(partial(_orb, sky), SKY_DISTANCE * PIXEL),
        "cloud": flat_tile(partial(_cloud, sky), SKY_DISTANCE * PIXEL, 3),
        "far-star": flat_tile(partial(_star, sky), SKY_DISTANCE * PIXEL, 3),
    }
