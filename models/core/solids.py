"""Shapes to build meshes from. Each is centred on the origin unless it is given places."""

from collections.abc import Sequence

import numpy as np

from models.core.colours import WHITE, Colour
from models.core.mesh import Mesh, Vector, joined, quads
from models.core.pixels import Pixels

# Each face of a unit cube: its outward direction, and its corners from the bottom left.
FACES = {
    "front": ((0, 0, 1), ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1))),
    "back": ((0, 0, -1), ((1, 0, 0), (0, 0, 0), (0, 1, 0), (1, 1, 0))),
    "left": ((-1, 0, 0), ((0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 1, 0))),
    "right": ((1, 0, 0), ((1, 0, 1), (1, 0, 0), (1, 1, 0), (1, 1, 1))),
    "top": ((0, 1, 0), ((0, 1, 1), (1, 1, 1), (1, 1, 0), (0, 1, 0))),
    "bottom": ((0, -1, 0), ((0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1))),
}
ALL_FACES = tuple(FACES)


def card(skin: Pixels, width: float = 1, height: float = 1) -> Mesh:
    return box(width, height, 0, skin=skin, faces=["front"])


def box(
    width: float,
    height: float,
    depth: float,
    colour: Colour = WHITE,
    skin: Pixels | None = None,
    faces: Sequence[str] = ALL_FACES,
) -> Mesh:
    corners = np.array([FACES[face][1] for face in faces]).reshape(-1, 4, 3) - 0.5
    return quads(corners * (width, height, depth), colour, skin)


def bevelled_block(
    skin: Pixels, depth: float, bevel: float, open_sides: Sequence[str], side_skin: Pixels
) -> Mesh:
    """A tile whose face is at z = 0, bevelled and walled only on the sides that are open."""
    inset = {side: bevel * (side in open_sides) for side in ("left", "right", "top", "bottom")}
    left, right = inset["left"] - 0.5, 0.5 - inset["right"]
    bottom, top = inset["bottom"] - 0.5, 0.5 - inset["top"]
    inner = np.array([(left, bottom, 0), (right, bottom, 0), (right, top, 0), (left, top, 0)])
    outer = np.array(
        [(x, y, -bevel) for x, y in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))]
    )
    front = [inner]
    for first, side in enumerate(("bottom", "right", "top", "left")):
        second = (first + 1) % 4
        if side in open_sides:
            front.append(np.array([outer[first], outer[second], inner[second], inner[first]]))
    corners = np.array(front)
    walls = box(1, 1, depth - bevel, skin=side_skin, faces=open_sides)
    face = quads(corners, skin=skin, uv=corners[..., :2] * (1, -1) + 0.5)
    return face + walls.moved(z=-(depth + bevel) / 2)


def lathe(profile: Sequence[tuple[float, float]], colour: Colour = WHITE, sides: int = 8) -> Mesh:
    """Spin a list of (radius, z), given from the bottom up, about z."""
    angles = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    rings = np.array(
        [[(radius * np.cos(a), radius * np.sin(a), z) for a in angles] for radius, z in profile]
    )
    corners = [rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]]
    return quads(np.stack(corners, axis=2), colour)


def ball(radius: float, colour: Colour = WHITE, sides: int = 8) -> Mesh:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe([(radius * np.sin(a), -radius * np.cos(a)) for a in angles], colour, sides)


def rod(start: Vector, end: Vector, radius: float, colour: Colour = WHITE, sides: int = 4) -> Mesh:
    axis = np.subtract(end, start, dtype=float)
    length = float(np.linalg.norm(axis))
    axis /= length
    across = np.cross(axis, (1, 0, 0) if abs(axis[2]) > 0.9 else (0, 0, 1))
    across /= np.linalg.norm(across)
    shape = lathe([(0, 0), (radius, 0), (radius, length), (0, length)], colour, sides)
    return shape.transformed(np.array([across, np.cross(axis, across), axis])).moved(*start)


def voxels(cells: Pixels, size: float, faces: Sequence[str] = ALL_FACES) -> Mesh:
    """The outer faces of coloured cubes, indexed by [x, y, z, RGBA]."""
    filled = cells[..., 3] > 0
    padded = np.pad(filled, 1)
    middle = np.array(filled.shape) / 2
    parts = []
    for direction, corners in (FACES[face] for face in faces):
        covered = np.roll(padded, np.negative(direction), axis=(0, 1, 2))[1:-1, 1:-1, 1:-1]
        showing = filled & ~covered
        places = np.argwhere(showing)[:, None] + np.array(corners) - middle
        parts.append(quads(places * size, cells[showing][:, None] / 255))
    return joined(parts)


def extruded(sprite: Pixels, pixel: float, depth: float) -> Mesh:
    """A sprite given thickness. Its two faces are textured, which saves most of the quads."""
    height, width = sprite.shape[:2]
    cells = sprite[::-1].transpose(1, 0, 2)[:, :, None]
    rims = voxels(cells, 1, ("left", "right", "top", "bottom")).scaled(pixel, pixel, depth)
    face = card(sprite, width * pixel, height * pixel).moved(z=depth / 2)
    return face + face.scaled(1, 1, -1) + rims
