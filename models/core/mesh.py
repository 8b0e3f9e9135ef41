"""Solids made of quads, in tiles: x is right, y is up the screen and z is toward the viewer.

A game seen from the side stands along y. One seen from above lies on z = 0 and rises along z.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import cos, radians, sin
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.materials import MATTE, Material
from tilecade.models.core.pixels import Pixels

Floats = NDArray[np.floating[Any]]
Vector = tuple[float, float, float]

# A vertex is one row of twelve float32s. Four rows, anticlockwise, make a quad.
POSITION, NORMAL, COLOUR, UV = slice(0, 3), slice(3, 6), slice(6, 10), slice(10, 12)
RGB = slice(6, 9)
VERTEX_FLOATS = 12

# From the bottom left corner. v runs down the picture.
FULL_UV = ((0, 1), (1, 1), (1, 0), (0, 0))

_NEXT, _PREVIOUS = np.array([1, 2, 0]), np.array([2, 0, 1])


class Part(NamedTuple):
    vertices: Floats
    texture: Pixels | None = None
    material: Material = MATTE


@dataclass(frozen=True, eq=False)
class Mesh:
    parts: tuple[Part, ...] = ()

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.parts + other.parts)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        offset = np.array((x, y, z), np.float32)
        return self._changed(POSITION, lambda vertices: vertices[:, POSITION] + offset)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """Degrees anticlockwise about x, then y, then z."""
        return self.rotated(rotation(x, y, z))

    def rotated(self, matrix: Floats) -> "Mesh":
        """Apply a 3×3 matrix that multiplies row vectors, and neither scales nor mirrors."""
        whole = np.eye(VERTEX_FLOATS, dtype=np.float32)
        whole[POSITION, POSITION] = whole[NORMAL, NORMAL] = matrix
        return Mesh(tuple(Part(part.vertices @ whole, *part[1:]) for part in self.parts))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        if y is None and z is None and x > 0:
            return self._changed(POSITION, lambda vertices: vertices[:, POSITION] * x)
        return self.transformed(np.diag([x, x if y is None else y, x if z is None else z]))

    def transformed(self, matrix: Floats) -> "Mesh":
        """Apply a 3×3 matrix that multiplies row vectors."""
        normal_matrix = np.linalg.inv(matrix).T
        mesh = self._changed(POSITION, lambda vertices: vertices[:, POSITION] @ matrix)
        mesh = mesh._changed(
            NORMAL, lambda vertices: _normalised(vertices[:, NORMAL] @ normal_matrix)
        )
        if np.linalg.det(matrix) > 0:
            return mesh
        # A mirror turns every quad inside out.
        return Mesh(tuple(Part(part.vertices[::-1], *part[1:]) for part in mesh.parts))

    def tinted(self, colour: Colour) -> "Mesh":
        return self._changed(COLOUR, lambda vertices: vertices[:, COLOUR] * colour)

    def made_of(self, material: Material) -> "Mesh":
        """Give a material to every part that is still matte."""
        return Mesh(
            tuple(
                part._replace(material=material) if part.material == MATTE else part
                for part in self.parts
            )
        )

    def shaded(self, light_at: Callable[[Floats, Floats, Floats], Floats]) -> "Mesh":
        """Bake shading into the vertices, from a function of their x, y and z."""
        return self._changed(
            RGB, lambda vertices: vertices[:, RGB] * light_at(*vertices[:, POSITION].T)[:, None]
        )

    def merged(self) -> "Mesh":
        """A copy with each material's untextured parts merged, which is quicker to transform."""
        plain: dict[Material, list[Floats]] = {}
        for vertices, texture, material in self.parts:
            if texture is None:
                plain.setdefault(material, []).append(vertices)
        textured = [part for part in self.parts if part.texture is not None]
        if len(plain) + len(textured) == len(self.parts):
            return self
        merged = (Part(np.concatenate(each), None, material) for material, each in plain.items())
        return Mesh((*merged, *textured))

    def _changed(self, columns: slice, change: Callable[[Floats], Floats]) -> "Mesh":
        parts = []
        for vertices, texture, material in self.parts:
            copy = vertices.copy()
            copy[:, columns] = change(vertices)
            parts.append(Part(copy, texture, material))
        return Mesh(tuple(parts))


def joined(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(tuple(part for mesh in meshes for part in mesh.parts)).merged()


def quads(
    corners: ArrayLike,
    colour: ArrayLike = WHITE,
    texture: Pixels | None = None,
    uv: ArrayLike = FULL_UV,
) -> Mesh:
    """Flat faces from corners shaped [quad, 4, 3]. Repeat a corner to make a triangle."""
    points = np.asarray(corners, np.float32).reshape(-1, 4, 3)
    vertices = np.empty((len(points), 4, VERTEX_FLOATS), np.float32)
    vertices[..., POSITION] = points
    facing = cross(points[:, 2] - points[:, 0], points[:, 3] - points[:, 1])
    vertices[..., NORMAL] = _normalised(facing)[:, None]
    vertices[..., COLOUR] = colour
    vertices[..., UV] = uv
    return Mesh((Part(vertices.reshape(-1, VERTEX_FLOATS), texture),))


@lru_cache(maxsize=256)
def rotation_numbers(x: float, y: float, z: float) -> tuple[float, ...]:
    """The matrix, row by row, for degrees about x, then y, then z."""
    x, y, z = radians(x), radians(y), radians(z)
    sx, sy, sz, cx, cy, cz = sin(x), sin(y), sin(z), cos(x), cos(y), cos(z)
    return (
        *(cy * cz, cy * sz, -sy),
        *(sx * sy * cz - cx * sz, sx * sy * sz + cx * cz, sx * cy),
        *(cx * sy * cz + sx * sz, cx * sy * sz - sx * cz, cx * cy),
    )


@lru_cache(maxsize=256)
def rotation(x: float, y: float, z: float) -> Floats:
    return np.array(rotation_numbers(x, y, z), np.float32).reshape(3, 3)


def cross(a: Floats, b: Floats) -> Floats:
    """Like np.cross, which for a few vectors is ten times as slow."""
    return a.take(_NEXT, -1) * b.take(_PREVIOUS, -1) - a.take(_PREVIOUS, -1) * b.take(_NEXT, -1)


def _normalised(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.maximum((vectors * vectors).sum(axis=-1, keepdims=True), 1e-18))
