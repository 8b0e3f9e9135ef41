"""Bakes a sprite from solids, so that one model serves both views.

The solids are a mesh of quads or a list of capsules, measured in pixels. Each pixel shows the
nearest solid, in one of a few flat shades. Creases and an outline are then drawn on top.

A game declares one `BakeStyle` and calls `bake(solids, STYLE)`. Seen from above, for instance:

    STYLE = BakeStyle(
        projection=((1, 0, 0), (0, -0.6, -0.8), (0, -0.8, 0.6)),
        light=(-0.45, -0.45, 0.77),
        thresholds=(0.05, 0.42, 0.74),
        outline=BLACK,
        drop=4,
    )
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from tilecade.models.core.colours import Colour, Ramp
from tilecade.models.core.mesh import NORMAL, POSITION, RGB, VERTEX_FLOATS, Floats, Mesh, Vector
from tilecade.models.core.pixels import Pixels, outlined

SIDE_VIEW = ((1, 0, 0), (0, -1, 0), (0, 0, 1))
# Shadows lean to blue and highlights to yellow, as in a painted ramp.
_SHADES = ((0.56, 0.54, 0.72), (0.78, 0.77, 0.87), (0.98, 0.98, 0.98), (1.14, 1.13, 1.04))
# The depth of a pixel that a solid does not cover. Greater depths are nearer the viewer.
_UNCOVERED = -1e6


class BakeStyle(NamedTuple):
    # Unit vectors in the model's space: the sprite's right, its down, and toward the viewer.
    projection: tuple[Vector, Vector, Vector]
    # A unit vector toward the light, in the model's space.
    light: Vector
    # How squarely a surface must face the light (a cosine) for its second, third and fourth shade.
    thresholds: tuple[float, float, float]
    outline: Colour
    # What a quad's colour is multiplied by, from the darkest shade. A capsule has its own ramp.
    shades: tuple[Vector, Vector, Vector, Vector] = _SHADES
    # A pixel that lies this far behind a neighbour takes its darkest shade.
    crease_depth: float = inf
    # Pixels from the sprite's centre down to the model's origin.
    drop: float = 0


class Capsule(NamedTuple):
    """A sphere swept from one point to another."""

    start: Vector
    end: Vector
    radius: float
    ramp: Ramp


class _Raster(NamedTuple):
    # Both are [solid, row, column]. Lighting is the cosine between the normal and the light.
    depths: Floats
    lighting: Floats
    # [solid, shade, RGB]
    colours: Pixels


def bake(solids: Mesh | Sequence[Capsule], style: BakeStyle, size: int | None = None) -> Pixels:
    """A sprite centred on the origin: `size` pixels square, or else large enough for the model."""
    if isinstance(solids, Mesh):
        raster = _rasterise_quads(solids, style, size)
    else:
        raster = _rasterise_capsules(solids, style, size)
    nearest = raster.depths.argmax(axis=0)
    rows, cols = np.indices(nearest.shape, sparse=True)
    depth = raster.depths[nearest, rows, cols]
    shade = np.digitize(raster.lighting[nearest, rows, cols], style.thresholds)
    if style.crease_depth < inf:
        shade[_nearest_neighbour(depth) - depth > style.crease_depth] = 0
    pixels = np.full((*depth.shape, 4), 255, np.uint8)
    pixels[..., :3] = raster.colours[nearest, shade]
    pixels[depth == _UNCOVERED] = 0
    return outlined(pixels, style.outline)


def quads_of(mesh: Mesh) -> Floats:
    """A copy of its vertices, as [quad, corner, vertex]."""
    return np.concatenate([part.vertices for part in mesh.parts]).reshape(-1, 4, VERTEX_FLOATS)


def _nearest_neighbour(depth: Floats) -> Floats:
    around = np.pad(depth, 1, constant_values=_UNCOVERED)
    sides = around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]
    nearest: Floats = np.max(sides, axis=0)
    return nearest


def _projected(points: Floats, style: BakeStyle) -> Floats:
    projected: Floats = points @ np.transpose(style.projection) + (0, style.drop, 0)
    return projected


def _pixel_centres(reach: Floats, size: int | None) -> tuple[Floats, Floats]:
    """The x of each column and the y of each row, less the border that the outline adds."""
    width, height = (size - 2, size - 2) if size else 2 * np.ceil(reach).astype(int) + 4
    return np.arange(width) + 0.5 - width / 2, np.arange(height) + 0.5 - height / 2


def _rasterise_quads(mesh: Mesh, style: BakeStyle, size: int | None) -> _Raster:
    quads = quads_of(mesh)
    quads = quads[quads[:, 0, NORMAL] @ style.projection[2] > 0.01]
    corners = _projected(quads[..., POSITION], style)
    normals = quads[:, 0, NORMAL] @ np.transpose(style.projection)
    xs, ys = _pixel_centres(np.abs(corners[..., :2]).max(axis=(0, 1)), size)
    points = np.ones((3, len(ys), len(xs)), np.float32)
    # Slightly off centre, so that no pixel lies exactly on an edge.
    points[0], points[1] = xs - 0.01, ys[:, None] - 0.01
    depths = _quad_depths(corners, normals, points.reshape(3, -1)).reshape(-1, len(ys), len(xs))
    lighting = np.broadcast_to((quads[:, 0, NORMAL] @ style.light)[:, None, None], depths.shape)
    colours = (quads[:, :1, RGB] * style.shades).clip(0, 1) * 255
    return _Raster(depths, lighting, colours.astype(np.uint8))


def _quad_depths(corners: Floats, normals: Floats, points: Floats) -> Floats:
    """Each quad's depth at each point. A point is a column of x, y and 1."""
    x, y = corners[..., 0], corners[..., 1]
    run, rise = np.roll(x, -1, axis=1) - x, np.roll(y, -1, axis=1) - y
    edges = np.stack([rise, -run, run * y - rise * x], axis=-1).astype(np.float32)
    covered = (edges @ points).min(axis=1) >= -1e-3
    offsets = (normals * corners[:, 0]).sum(axis=1)
    planes = np.stack([-normals[:, 0], -normals[:, 1], offsets], axis=1) / normals[:, 2:]
    return np.where(covered, planes.astype(np.float32) @ points, np.float32(_UNCOVERED))


def _rasterise_capsules(capsules: Sequence[Capsule], style: BakeStyle, size: int | None) -> _Raster:
    ends = _projected(np.array([(each.start, each.end) for each in capsules]), style)
    radii = np.array([each.radius for each in capsules])
    lows, highs = ends.min(axis=1) - radii[:, None], ends.max(axis=1) + radii[:, None]
    xs, ys = _pixel_centres(np.maximum(-lows, highs).max(axis=0)[:2], size)
    depths = np.full((len(capsules), len(ys), len(xs)), _UNCOVERED)
    lighting, light = np.zeros(depths.shape), np.dot(style.projection, style.light)
    for index, (low, high) in enumerate(zip(lows, highs, strict=True)):
        # Only its bounding box is worked out.
        cols = slice(*xs.searchsorted((low[0], high[0])))
        rows = slice(*ys.searchsorted((low[1], high[1])))
        depths[index, rows, cols], lighting[index, rows, cols] = _capsule_surface(
            ends[index], radii[index], light, xs[cols], ys[rows, None]
        )
    colours = np.array([each.ramp for each in capsules])[..., :3] * 255
    return _Raster(depths, lighting, colours.round().astype(np.uint8))


def _capsule_surface(
    ends: Floats, radius: float, light: Floats, xs: Floats, ys: Floats
) -> tuple[Floats, Floats]:
    """Its depth and lighting at each point, from the sphere whose centre looks closest."""
    start, (run, rise, approach) = ends[0], ends[1] - ends[0]
    xs, ys = xs - start[0], ys - start[1]
    along = ((xs * run + ys * rise) / (run**2 + rise**2 or 1)).clip(0, 1)
    normal_x, normal_y = (xs - along * run) / radius, (ys - along * rise) / radius
    normal_z = np.sqrt((1 - (normal_x**2 + normal_y**2)).clip(0))
    depth = np.where(normal_z > 0, start[2] + along * approach + normal_z * radius, _UNCOVERED)
    return depth, normal_x * light[0] + normal_y * light[1] + normal_z * light[2]
