"""Solids with few quads, for things that are never seen from behind or below. All is in pixels."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tilecade.models.core.colours import Colour
from tilecade.models.core.mesh import Mesh, quads
from tilecade.models.core.pixels import Pixels
from tilecade.models.core.solids import FACES, extruded

VISIBLE_FACES = ("front", "left", "right", "top")


class Block(NamedTuple):
    """Placed as in a sprite, by its top left corner."""

    x: int
    y: int
    width: int
    height: int
    depth: int
    colour: Colour


def block_faces(faces: Iterable[tuple[Block, str]]) -> Mesh:
    """With the sprite's top left corner at the origin, and its plane through their middles."""
    pairs = list(faces)
    units = np.array([FACES[face][1] for _, face in pairs]) - (0, 1, 0.5)
    sizes = [[(block.width, block.height, block.depth)] for block, _ in pairs]
    corners = [[(block.x, -block.y, 0)] for block, _ in pairs]
    return quads(units * sizes + corners, [[block.colour] for block, _ in pairs])


def relief(sprite: Pixels, x: int, y: int, depth: int) -> Mesh:
    """A sprite given thickness, placed as a block is."""
    height, width = sprite.shape[:2]
    return extruded(sprite, 1, depth, VISIBLE_FACES).moved(x + width / 2, -y - height / 2)
