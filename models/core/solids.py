"""Shapes to build meshes from. Each is centred on the origin unless it is given positions."""

from collections.abc import Sequence
from functools import cache
from math import cos, hypot, sin

import numpy as np

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.mesh import Floats, Mesh, Part, Vector, cross, quads
from tilecade.models.core.pixels import Pixels, framed, visible_part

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


def card(texture: Pixels, width: float = 1, height: float = 1) -> Mesh:
    return box(width, height, 0, texture=texture, faces=["front"])


def box(
    width: float,
    height: float,
    depth: float,
    colour: Colour = WHITE,
    texture: Pixels | None = None,
    faces: Sequence[str] = ALL_FACES,
) -> Mesh:
    vertices = _cube(tuple(faces)) * np.array((width, height, depth, 1, 1, 1, *colour, 1, 1), "f")
    return Mesh((Part(vertices, texture),))


@cache
def _cube(faces: tuple[str, ...]) -> Floats:
    return quads(np.array([FACES[face][1] for face in faces]) - 0.5).parts[0].vertices


def cut_out(sprite: Pixels, pixel: float) -> Mesh:
    """A card cropped to the visible pixels, since clear ones cost as much to draw as any."""
    (height, width, _), (rows, cols) = sprite.shape, visible_part(sprite)
    texture = sprite[rows, cols]
    x, y = (cols.start + cols.stop - width) / 2, (height - rows.start - rows.stop) / 2
    return card(texture, texture.shape[1] * pixel, texture.shape[0] * pixel).moved(
        x * pixel, y * pixel
    )


def bevelled_block(
    texture: Pixels, depth: float, bevel: float, open_sides: Sequence[str], side_texture: Pixels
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
    walls = box(1, 1, depth - bevel, texture=side_texture, faces=open_sides)
    face = quads(corners, texture=texture, uv=corners[..., :2] * (1, -1) + 0.5)
    return face + walls.moved(z=-(depth + bevel) / 2)


def lathe(profile: Sequence[tuple[float, float]], colour: Colour = WHITE, sides: int = 8) -> Mesh:
    """Spin a list of (radius, z), given from the bottom up, about z."""
    angles = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    circle = [(cos(angle), sin(angle)) for angle in angles.tolist()]
    rings = np.array([[(radius * x, radius * y, z) for x, y in circle] for radius, z in profile])
    corners = [rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]]
    return quads(np.stack(corners, axis=2), colour)


def ball(radius: float, colour: Colour = WHITE, sides: int = 8) -> Mesh:
    return _unit_ball(sides).scaled(radius).tinted(colour)


@cache
def _unit_ball(sides: int) -> Mesh:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe([(sin(angle), -cos(angle)) for angle in angles], WHITE, sides)


def rod(start: Vector, end: Vector, radius: float, colour: Colour = WHITE, sides: int = 4) -> Mesh:
    axis = np.subtract(end, start, dtype=float)
    length = hypot(*axis)
    axis /= length
    across = cross(axis, np.array((1, 0, 0) if abs(axis[2]) > 0.9 else (0, 0, 1)))
    across /= hypot(*across)
    vertices = _unit_rod(sides) * np.array((radius, radius, length, 1, 1, 1, *colour, 1, 1), "f")
    return (
        Mesh((Part(vertices),)).rotated(np.array([across, cross(axis, across), axis])).moved(*start)
    )


@cache
def _unit_rod(sides: int) -> Floats:
    return lathe([(0, 0), (1, 0), (1, 1), (0, 1)], WHITE, sides).parts[0].vertices


def voxels(cells: Pixels, size: float, faces: Sequence[str] = ALL_FACES) -> Mesh:
    """The outer faces of coloured cubes, indexed by [x, y, z, RGBA]."""
    filled = cells[..., 3] > 0
    padded = np.zeros(np.add(filled.shape, 2), bool)
    padded[1:-1, 1:-1, 1:-1] = filled
    middle = np.array(filled.shape) / 2
    positions, colours = [], []
    for (x, y, z), corners in (FACES[face] for face in faces):
        width, height, depth = filled.shape
        showing = filled & ~padded[1 + x :, 1 + y :, 1 + z :][:width, :height, :depth]
        positions.append(np.argwhere(showing)[:, None] + np.array(corners))
        colours.append(cells[showing])
    return quads(
        (np.concatenate(positions) - middle) * size, np.concatenate(colours)[:, None] / 255
    )


def extruded(sprite: Pixels, pixel: float, depth: float, faces: Sequence[str] = ALL_FACES) -> Mesh:
    """A sprite given thickness. Its two faces are textured, which saves most of the quads."""
    front = cut_out(sprite, pixel).moved(z=depth / 2)
    rims = [_rim(sprite, face) for face in faces if face not in ("front", "back")]
    corners, colours = (np.concatenate(each) for each in zip(*rims, strict=True))
    middle = sprite.shape[1] / 2, len(sprite) / 2, 0.5
    solid = front + quads((corners - middle) * (pixel, pixel, depth), colours[:, None] / 255)
    return solid + front.scaled(1, 1, -1) if "back" in faces else solid


def _rim(sprite: Pixels, face: str) -> tuple[Floats, Pixels]:
    """The corners (in pixels from the bottom left) and colour of each run of equal pixels."""
    (across, up, _), corners = FACES[face]
    cells, (height, width) = sprite[::-1], sprite.shape[:2]
    filled = cells[..., 3] > 0
    showing = filled & ~framed(filled)[1 + up :, 1 + across :][:height, :width]
    # A run lies along the second axis: a row for the top and the bottom, else a column.
    lines = cells * showing[..., None] if up else (cells * showing[..., None]).swapaxes(0, 1)
    around = framed(lines)[1:-1]
    starts, ends = (
        np.argwhere((lines[..., 3] > 0) & (lines != beside).any(axis=2))
        for beside in (around[:, :-2], around[:, 2:])
    )
    low, high = (starts[:, ::-1], ends[:, ::-1]) if up else (starts, ends)
    positions = np.tile(np.array(corners, float), (len(low), 1, 1))
    positions[..., :2] = low[:, None] + positions[..., :2] * (high + 1 - low)[:, None]
    return positions, lines[starts[:, 0], starts[:, 1]]
