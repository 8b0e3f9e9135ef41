"""Creatures modelled from rounded lumps. One model gives both the sprite and the solid.

Places are in pixels from the figure's centre: x is right, y is up and z is toward the viewer.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.core.colours import Ramp, blend
from models.core.mesh import Mesh, Vector, joined
from models.core.pixels import Pixels, blank, ink
from models.core.solids import lathe

_LIGHT = np.array((-0.4, 0.68, 0.61))
# How squarely a surface must face the light to be dark, base and light.
_SHADES = (-0.1, 0.42, 0.86)
# A lump that stands this far in front of another is lined, as a pixel artist would.
_CREASE = 4


class Lump(NamedTuple):
    """A ball drawn along from one place to another."""

    start: Vector
    end: Vector
    radius: float
    ramp: Ramp


def draw_lumps(lumps: Sequence[Lump], size: int) -> Pixels:
    rows, cols = np.indices((size, size)) + 0.5 - size / 2
    places = np.stack([cols, -rows], axis=-1)
    pixels, lines = blank(size, size), blank(size, size)
    depth = np.full((size, size), -99.0)
    for start, end, radius, ramp in lumps:
        axis, from_start = np.subtract(end, start), places - start[:2]
        along = (from_start @ axis[:2] / (axis[:2] @ axis[:2] or 1)).clip(0, 1)
        away = (from_start - along[..., None] * axis[:2]) / radius
        bulge = np.sqrt((1 - (away**2).sum(axis=-1)).clip(0))
        z = start[2] + along * axis[2] + bulge * radius
        seen = (bulge > 0) & (z > depth)
        shade = np.digitize(away @ _LIGHT[:2] + bulge * _LIGHT[2], _SHADES)
        pixels[seen] = np.array([ink(colour) for colour in ramp])[shade[seen]]
        lines[seen], depth[seen] = ink(ramp.deep), z[seen]
    around = np.pad(depth, 1, constant_values=-99)
    nearest = np.max([around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]], 0)
    return np.where((nearest - depth > _CREASE)[..., None], lines, pixels)


def build_lumps(lumps: Sequence[Lump]) -> Mesh:
    return joined(map(_solid, lumps))


def _solid(lump: Lump) -> Mesh:
    axis = np.subtract(lump.end, lump.start, dtype=float)
    length, radius = float(np.linalg.norm(axis)), lump.radius * 1.06
    axis = axis / length if length else np.array((0.0, 1.0, 0.0))
    across = np.cross(axis, (1, 0, 0) if abs(axis[2]) > 0.9 else (0, 0, 1))
    across /= np.linalg.norm(across)
    cap = [(0, radius), (0.68 * radius, 0.76 * radius), (radius, 0.2 * radius)]
    profile = [(r, -z) for r, z in cap] + [(r, length + z) for r, z in reversed(cap)]
    colour = blend(lump.ramp.base, lump.ramp.light, 0.3)
    shape = lathe(profile, colour, sides=8 if radius > 8 else 5 if radius > 3 else 4)
    return shape.transformed(np.array([across, np.cross(axis, across), axis])).moved(*lump.start)
