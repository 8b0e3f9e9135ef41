"""Clouds, the sun, the moon and stars. Scenes tint them by the hour."""

from collections.abc import Callable
from functools import partial
from math import cos, sin, tau

import numpy as np

from tilecade.models.core.colours import WHITE
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import UNLIT
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, blank, disc, fill_box, stroke
from tilecade.models.core.solids import cut_out
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.palettes import PIXEL
from tilecade.models.sandbox.shapes import canvas, orb

VARIANTS = 3
_SUN_RAYS = 12
_SOLID_SCALE = 1.15


def _cloud(variant: int) -> Pixels:
    pixels, random = blank(56, 20), np.random.default_rng(variant)
    puffs = [(x, random.uniform(4, 9) * (1.1 - abs(x - 28) / 40)) for x in range(10, 50, 7)]
    for lift, colour in ((0, p.SNOW.base), (2, WHITE)):
        for x, radius in puffs:
            disc(pixels, (x, 19 - radius - lift), radius, colour)
        stroke(pixels, (5, 17 - lift), (51, 17 - lift), 4 - lift, colour)
    return pixels


def _sun() -> Pixels:
    pixels = canvas(2, 2)
    for ray in range(_SUN_RAYS):
        angle, reach = tau * ray / _SUN_RAYS, 15 - 1.5 * (ray % 2)
        stroke(
            pixels, (16, 16), (16 + reach * cos(angle), 16 + reach * sin(angle)), 2, p.GOLD.light
        )
    for radius, colour in ((11, p.GOLD.base), (9.5, p.GOLD.light), (6, p.FIRE.light)):
        disc(pixels, (16, 16), radius, colour)
    return pixels


def _moon() -> Pixels:
    pixels = canvas(2, 2)
    orb(pixels, (16, 16), 12, p.SNOW)
    for x, y, radius in ((19, 12, 2.5), (13, 20, 3), (21, 19, 1.5)):
        disc(pixels, (x, y), radius, p.SNOW.dark)
    return pixels


def _star(variant: int) -> Pixels:
    """Each lies in another part of its tile, so that they do not stand in rows."""
    pixels, (x, y) = canvas(1, 1), ((8, 8), (2, 13), (13, 2))[variant]
    arm = int(variant == 0)
    fill_box(pixels, x, y - arm, 1, 1 + 2 * arm, WHITE)
    fill_box(pixels, x - arm, y, 1 + 2 * arm, 1, WHITE)
    return pixels


def _cut_out(draw: Callable[[], Pixels]) -> TileLook:
    def solid(joins: Joins, variant: int) -> Mesh:
        """Larger and brighter than the sprite, to make up for its distance and its slant."""
        return cut_out(draw(), PIXEL).scaled(_SOLID_SCALE).tinted(p.CUT_OUT_LIGHT)

    return TileLook(lambda *_: draw(), solid, material=UNLIT)


def sky_looks() -> dict[str, TileLook]:
    drawings: dict[str, Callable[[], Pixels]] = {"sun": _sun, "moon": _moon}
    for variant in range(VARIANTS):
        drawings[f"cloud/{variant}"] = partial(_cloud, variant)
        drawings[f"star/{variant}"] = partial(_star, variant)
    return {f"sky/{name}": _cut_out(draw) for name, draw in drawings.items()}
