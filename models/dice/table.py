"""The gaming table."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core.colours import Colour
from tilecade.models.core.materials import GLOSSY, METAL
from tilecade.models.core.mesh import Floats, Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, blank, outlined, to_pixel
from tilecade.models.core.solids import card, lathe
from tilecade.models.dice.palettes import BRASS, FELT, FLOOR, INK, TILE_PIXELS, WALNUT

# Half the table's width and depth, in tiles. Its outline is between an ellipse and a rectangle.
TABLE = (4.5, 2.05)
SQUARENESS = 2.7
RAIL = 0.42
APRON_PIXELS = 5
_EDGE_STEPS = 44
_UNDERSIDE = -0.26
# Degrees round the table. The far legs would never be seen.
_LEGS = (205, 250, 290, 335)


def outline(angles: Floats | float, inset: float = 0) -> tuple[Floats, Floats]:
    """Points round the table, `inset` tiles in from its edge."""
    across, down = np.cos(angles), np.sin(angles)
    reach = (abs(across) ** SQUARENESS + abs(down) ** SQUARENESS) ** (-1 / SQUARENESS)
    return across * reach * (TABLE[0] - inset), down * reach * (TABLE[1] - inset)


def covers(x: Floats, y: Floats, inset: float = 0) -> NDArray[np.bool_]:
    """Which places are within the table's outline."""
    across, down = abs(x) / (TABLE[0] - inset), abs(y) / (TABLE[1] - inset)
    return across**SQUARENESS + down**SQUARENESS <= 1


def _table_top(margin: float = 0) -> Pixels:
    """Its outermost `margin` tiles are left clear."""
    width, height = (round(2 * half * TILE_PIXELS) for half in TABLE)
    rows, cols = np.indices((height, width), sparse=True)
    x, y = (cols + 0.5 - width / 2) / TILE_PIXELS, (rows + 0.5 - height / 2) / TILE_PIXELS
    pixels, pixel = blank(width, height), 1 / TILE_PIXELS

    def lay(inset: float, colour: Colour, drop: float = 0, dithered: bool = False) -> None:
        inside = covers(x, y - drop, max(inset, margin))
        pixels[inside & ((rows + cols) % 2 == 0) if dithered else inside] = to_pixel(colour)

    lay(0, WALNUT.light)
    lay(pixel, WALNUT.base)
    lay(RAIL - 2 * pixel, WALNUT.dark, pixel)
    lay(RAIL - pixel, BRASS.dark)
    lay(RAIL, FELT.deep)
    lay(RAIL + 1.5 * pixel, FELT.dark, pixel)
    lay(RAIL + 0.3, FELT.base, dithered=True)
    lay(RAIL + 0.45, FELT.base)
    lay(RAIL + 0.62, FELT.light)
    lay(RAIL + 0.62 + pixel, FELT.base)
    return pixels


def table_sprite() -> Pixels:
    top = _table_top()
    pixels = np.pad(top, ((APRON_PIXELS, APRON_PIXELS), (0, 0), (0, 0)))
    for drop in range(1, APRON_PIXELS + 1):
        band = pixels[APRON_PIXELS + drop :][: len(top)]
        colour = {3: BRASS.deep, APRON_PIXELS: WALNUT.deep}.get(drop, WALNUT.dark)
        band[(top[..., 3] > 0) & (band[..., 3] == 0)] = to_pixel(colour)
    return outlined(pixels, INK)


def _felt() -> Mesh:
    """One card that ends under the rail. A fan of slivers would cost more to fill."""
    trim = int(RAIL * TILE_PIXELS) - 1
    felt = _table_top(margin=RAIL / 2)[trim:-trim, trim:-trim]
    return card(felt, felt.shape[1] / TILE_PIXELS, len(felt) / TILE_PIXELS)


def table_solid() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, _EDGE_STEPS + 1)

    def ring(inset: float, z: float) -> Floats:
        return np.stack([*outline(angles, inset), np.full_like(angles, z)], axis=1)

    def band(lower: Floats, upper: Floats) -> Floats:
        return np.stack([lower[:-1], lower[1:], upper[1:], upper[:-1]], axis=1)

    profile = [
        (0.04, _UNDERSIDE, BRASS.base),
        (0.0, -0.2, WALNUT.base),
        (0.0, 0.06, WALNUT.light),
        (0.08, 0.14, WALNUT.base),
        (RAIL - 0.08, 0.14, BRASS.base),
        (RAIL, 0.08, FELT.deep),
        (RAIL, 0.0, FELT.deep),
    ]
    walls = [
        quads(band(ring(*lower[:2]), ring(*upper[:2])), lower[2]).made_of(
            METAL if lower[2] == BRASS.base else GLOSSY
        )
        for lower, upper in pairwise(profile)
    ]
    turned = [(0.2, FLOOR), (0.12, FLOOR + 0.12), (0.27, _UNDERSIDE - 0.16), (0.2, _UNDERSIDE)]
    leg = lathe(turned, WALNUT.base, 6)
    legs = [leg.moved(x, y) for x, y in zip(*outline(np.radians(_LEGS), 0.28), strict=True)]
    return joined(walls + legs) + _felt()
