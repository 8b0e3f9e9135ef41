"""Solids with few quads, for things that are never seen from behind or below. All is in pixels."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from models.core.colours import Colour
from models.core.mesh import Floats, Mesh, quads
from models.core.pixels import Pixels
from models.core.solids import FACES, card

SEEN_FACES = ("front", "left", "right", "top")
# The step, down and across, to the pixel that would hide each face.
_NEIGHBOURS = {"top": (-1, 0), "left": (0, -1), "right": (0, 1)}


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
    listed = list(faces)
    units = np.array([FACES[face][1] for _, face in listed]) - (0, 1, 0.5)
    sizes = [[(block.width, block.height, block.depth)] for block, _ in listed]
    corners = [[(block.x, -block.y, 0)] for block, _ in listed]
    return quads(units * sizes + corners, [[block.colour] for block, _ in listed])


def relief(sprite: Pixels, x: int, y: int, depth: int) -> Mesh:
    """A sprite given thickness, placed as a block is. A stretch of rim in one colour is a quad."""
    height, width = sprite.shape[:2]
    filled, rims = np.pad(sprite[..., 3] > 0, 1), []
    for face, (down, across) in _NEIGHBOURS.items():
        hidden = filled[1 + down :, 1 + across :][:height, :width]
        rim = sprite * ~hidden[..., None] / 255
        for line, start, length, colour in _stretches(rim if down else rim.swapaxes(0, 1)):
            if down:
                rims.append((Block(x + start, y + line, length, 1, depth, colour), face))
            else:
                rims.append((Block(x + line, y + start, 1, length, depth, colour), face))
    front = card(sprite, width, height).moved(x + width / 2, -y - height / 2, depth / 2)
    return front + block_faces(rims)


def _stretches(lines: Floats) -> Iterator[tuple[int, int, int, Colour]]:
    """The line, start, length and colour of each run of like pixels that are not clear."""
    for line, pixels in enumerate(lines.tolist()):
        start = 0
        for colour, alike in groupby(map(tuple, pixels)):
            length = len(list(alike))
            if colour[3]:
                yield line, start, length, colour
            start += length
