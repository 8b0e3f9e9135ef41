"""What is far behind: hills, clouds, the sun, the moon and stars. Scenes tint them by the hour."""

from collections.abc import Callable
from functools import partial

import numpy as np

from models.core.colours import WHITE, rgb
from models.core.looks import TileLook
from models.core.pixels import Pixels, blank, disc, fill_box, stroke
from models.core.solids import card
from models.sandbox import palettes as p
from models.sandbox.shapes import canvas, orb

# A hill's outline rises or falls by quarters of a tile.
QUARTERS = 4
# A slope may pass above or below a tile at one side of it.
FILLS = range(-QUARTERS, 2 * QUARTERS + 1)

_COPSES = ((), (), (), ((5, 3),), ((4, 7), (9, 4)), ((3, 5), (8, 8), (12, 3)))


def hill_name(left: int, right: int) -> str:
    """By how many quarters of the tile are filled at each side."""
    return f"hill/{left}/{right}"


def _hill(left: int, right: int) -> Pixels:
    pixels, size = canvas(), p.TILE_PIXELS
    for x in range(size):
        top = size - round((left + (right - left) * (x + 0.5) / size) * size / QUARTERS)
        fill_box(pixels, x, top, 1, 2 * size, rgb("#E4E4E4"))
        fill_box(pixels, x, top, 1, 2, WHITE)
    return pixels


def _hillside(variant: int) -> Pixels:
    """A tile well below the skyline. Some have a far-off copse."""
    pixels = _hill(FILLS[-1], FILLS[-1])
    for x, y in _COPSES[variant]:
        for row in range(6):
            fill_box(pixels, x - row // 2, y + row, 1 + row // 2 * 2, 1, rgb("#D3D3D8"))
    return pixels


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
    disc(pixels, (16, 16), 15, p.GOLD.base)
    disc(pixels, (16, 16), 13, p.GOLD.light)
    return pixels


def _moon() -> Pixels:
    pixels = canvas(2, 2)
    orb(pixels, (16, 16), 12, p.SNOW)
    for x, y, radius in ((19, 12, 2.5), (13, 20, 3), (21, 19, 1.5)):
        disc(pixels, (x, y), radius, p.SNOW.dark)
    return pixels


def _star(variant: int) -> Pixels:
    pixels = blank(3, 3)
    fill_box(pixels, 1, 1 - (variant == 0), 1, 1 + 2 * (variant == 0), WHITE)
    fill_box(pixels, 0, 1, 3 * (variant == 0), 1, WHITE)
    return pixels


def _flat(draw: Callable[[], Pixels]) -> TileLook:
    def size(side: int) -> float:
        return draw().shape[side] / p.TILE_PIXELS

    return TileLook(lambda *_: draw(), lambda *_: card(draw(), size(1), size(0)))


def sky_looks() -> dict[str, TileLook]:
    drawings: dict[str, Callable[[], Pixels]] = {"sun": _sun, "moon": _moon}
    for variant in range(3):
        drawings[f"cloud/{variant}"] = partial(_cloud, variant)
        drawings[f"star/{variant}"] = partial(_star, variant)
    for left in FILLS:
        for right in FILLS:
            drawings[hill_name(left, right)] = partial(_hill, left, right)
    looks = {f"sky/{name}": _flat(draw) for name, draw in drawings.items()}
    wooded = TileLook(
        lambda _, variant: _hillside(variant),
        lambda _, variant: card(_hillside(variant)),
        variants=len(_COPSES),
    )
    return looks | {"sky/hillside": wooded}
