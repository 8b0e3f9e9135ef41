"""Things that stand on the floor of a room seen from above."""

import numpy as np

from tilecade.models.core.mesh import NORMAL, Mesh
from tilecade.models.core.pixels import Pixels
from tilecade.models.dice.palettes import FLOOR, TILE_PIXELS

# Degrees up from the floor. Bolt upright, the camera would see mostly the tops of heads.
TILT_DEGREES = 62
# Tiles. Without it the table, being taller than its card, would hide those behind it.
SET_BACK = 0.45
# The floor is further from the camera than the table, and would dwarf what stands on it.
STANDING_SCALE = 1.16


def standing_sprite(pixels: Pixels) -> Pixels:
    """With its foot in the middle, where a figure's place is."""
    return np.pad(pixels, ((0, len(pixels) - 2), (0, 0), (0, 0)))


def standing_solid(lying: Mesh) -> Mesh:
    """Takes a mesh measured in pixels, with its foot at y = 0."""
    stood = (
        lying.scaled(STANDING_SCALE / TILE_PIXELS)
        .turned(x=TILT_DEGREES)
        .moved(y=SET_BACK, z=FLOOR + 0.08)
    )
    # Lit as though it still lay face up, it is as bright as its sprite.
    for before, after in zip(lying.parts, stood.parts, strict=True):
        after.vertices[:, NORMAL] = before.vertices[:, NORMAL]
    return stood
