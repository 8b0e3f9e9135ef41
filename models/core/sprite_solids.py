"""Solids made from a sprite alone. Each rests on z = 0: the floor, or from the side the wall."""

from collections.abc import Sequence

from tilecade.models.core import materials
from tilecade.models.core.colours import WHITE, shaded
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, tinted, trimmed
from tilecade.models.core.solids import bevelled_block, cut_out, extruded

# Each shape's usual depth, in tiles.
DEPTHS = {"flat": 0.0, "slab": 0.25, "standing": 0.2, "block": 0.8}
MATERIALS = {
    "matte": materials.MATTE,
    "glossy": materials.GLOSSY,
    "metal": materials.METAL,
    "glowing": materials.GLOWING,
    "water": materials.WATER,
    "lava": materials.LAVA,
}
ALL_SIDES = ("top", "bottom", "left", "right")

# Short of upright, so that a camera above still sees its face.
_STANDING_DEGREES = 62
# Tiles from the middle of its cell toward the viewer.
_FEET = 0.22
_BEVEL = 0.06
_SIDE_SHADE = shaded(WHITE, 0.8)


def sprite_solid(
    sprite: Pixels, pixel: float, shape: str, depth: float, open_sides: Sequence[str] = ALL_SIDES
) -> Mesh:
    """`pixel` is the width of one, in tiles."""
    if shape == "flat" or not sprite[..., 3].any():
        return cut_out(sprite, pixel)
    if shape == "slab":
        return extruded(sprite, pixel, depth).moved(z=depth / 2)
    face = trimmed(sprite)
    height, width = (side * pixel for side in face.shape[:2])
    if shape == "standing":
        upright = extruded(face, pixel, depth).moved(y=height / 2).turned(x=_STANDING_DEGREES)
        return upright.moved(y=-_FEET)
    bevel = min(_BEVEL, depth / 2)
    block = bevelled_block(face, depth, bevel, open_sides, tinted(face, _SIDE_SHADE))
    return block.scaled(width, height, 1).moved(z=depth)
