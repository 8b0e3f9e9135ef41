"""Water at rest, by how full its cell is, and water that is falling."""

import numpy as np

from tilecade.models.core.colours import faded
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import WATER
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, fill_box
from tilecade.models.core.solids import box, cut_out
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.ground import BACK, FRONT
from tilecade.models.sandbox.palettes import TILE_PIXELS as SIZE
from tilecade.models.sandbox.shapes import canvas

WATER_LEVELS = 8

_FILM_DEPTH = 1.2
_BODY_OPACITY, _FOAM_OPACITY, _TOP_OPACITY, _FALL_OPACITY = 0.62, 0.85, 0.8, 0.8


def _water(level: int, surface: bool) -> TileLook:
    height = level * SIZE // WATER_LEVELS
    body, foam = faded(p.WATER.base, _BODY_OPACITY), faded(p.WATER.light, _FOAM_OPACITY)

    def sprite(joins: Joins, variant: int) -> Pixels:
        pixels = canvas()
        fill_box(pixels, 0, SIZE - height, SIZE, height, body)
        fill_box(pixels, 0, SIZE - height, SIZE, int(surface), foam)
        if height > 8:
            fill_box(pixels, 3 + 4 * variant, 9 + 2 * variant, 4, 1, faded(p.WATER.light, 0.6))
        return pixels

    def solid(joins: Joins, variant: int) -> Mesh:
        front = cut_out(sprite(joins, variant), p.PIXEL).moved(z=FRONT - 0.1)
        # A mere film may lie on a machine, which is not as deep as the ground.
        depth = _FILM_DEPTH if level == 1 else FRONT - 0.1 - BACK
        top = box(1, 0, depth, faded(p.WATER.base, _TOP_OPACITY), faces=["top"] * surface)
        return front + top.moved(y=height / SIZE - 0.5, z=FRONT - 0.1 - depth / 2)

    return TileLook(sprite, solid, variants=3, material=WATER)


def fall_sprite(frame: int) -> Pixels:
    """Water on its way down."""
    pixels = canvas()
    fill_box(pixels, 4, 0, 8, SIZE, faded(p.WATER.base, _FALL_OPACITY))
    for x, y in ((4, 0), (7, 9), (10, 4)):
        fill_box(pixels, x, y, 2, 5, faded(p.WATER.light, 0.9))
    return np.roll(pixels, 4 * frame, axis=0)


def water_looks() -> dict[str, TileLook]:
    surfaces = {f"water/{level}": _water(level, True) for level in range(1, WATER_LEVELS + 1)}
    return surfaces | {"water/deep": _water(WATER_LEVELS, False)}
