"""Creatures modelled from rounded lumps. One model gives both the sprite and the solid.

Places are in pixels from the figure's centre: x is right, y is up and z is toward the viewer.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core.colours import Ramp, blend
from tilecade.models.core.mesh import PLACE, Floats, Mesh, Vector, quads, rotations
from tilecade.models.core.pixels import Pixels, blank, to_pixel
from tilecade.models.core.solids import lathe

_LIGHT = np.array((-0.4, 0.68, 0.61))
# How squarely a surface must face the light to be dark, base and light.
_SHADES = (-0.1, 0.42, 0.86)
# A lump that stands this far in front of another is lined, as a pixel artist would.
_CREASE = 4
# The depth of a pixel that no lump covers.
_NOTHING = -99.0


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
    depth = np.full((size, size), _NOTHING)
    for lump in lumps:
        near = _bounds(lump, size)
        z, shade = _surface(lump, places[near])
        seen, inks = z > depth[near], np.array([to_pixel(colour) for colour in lump.ramp])
        pixels[near][seen], lines[near][seen], depth[near][seen] = (
            inks[shade[seen]],
            inks[0],
            z[seen],
        )
    around = np.pad(depth, 1, constant_values=_NOTHING)
    nearest = np.max([around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]], 0)
    return np.where((nearest - depth > _CREASE)[..., None], lines, pixels)


def _bounds(lump: Lump, size: int) -> tuple[slice, slice]:
    """The rows and columns that it can cover."""
    (x, y, _), (end_x, end_y, _), reach = lump.start, lump.end, lump.radius + 1
    rows, cols = (
        slice(max(0, int(size / 2 + min(ends) - reach)), int(size / 2 + max(ends) + reach))
        for ends in ((-y, -end_y), (x, end_x))
    )
    return rows, cols


def _surface(lump: Lump, places: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """How near the viewer it is at each place, and which shade of its ramp shows there."""
    start, end, radius, _ = lump
    axis, from_start = np.subtract(end, start), places - start[:2]
    along = (from_start @ axis[:2] / (axis[:2] @ axis[:2] or 1)).clip(0, 1)
    away = (from_start - along[..., None] * axis[:2]) / radius
    bulge = np.sqrt((1 - (away**2).sum(axis=-1)).clip(0))
    z = np.where(bulge > 0, start[2] + along * axis[2] + bulge * radius, _NOTHING)
    return z, np.digitize(away @ _LIGHT[:2] + bulge * _LIGHT[2], _SHADES)


def build_lumps(lumps: Sequence[Lump]) -> Mesh:
    """As one array, because a mesh for each lump would make a new pose miss its frame."""
    corners = [_corners(lump) for lump in lumps]
    colours = [blend(lump.ramp.base, lump.ramp.light, 0.3) for lump in lumps]
    by_quad = np.repeat(colours, [len(each) for each in corners], axis=0)
    return quads(np.concatenate(corners), by_quad[:, None])


def _corners(lump: Lump) -> Floats:
    ball, far_half = _ball(8 if lump.radius > 8 else 5 if lump.radius > 3 else 4)
    x, y, z = axis = np.subtract(lump.end, lump.start)
    pitch, yaw = np.degrees([np.arctan2(-y, np.hypot(x, z)), np.arctan2(x, z)])
    along_axis = rotations(np.array([[pitch, yaw, 0]]))[0]
    corners: Floats = ball @ along_axis * lump.radius * 1.06 + far_half * axis + lump.start
    return corners


@cache
def _ball(sides: int) -> tuple[Floats, NDArray[np.bool_]]:
    """Its corners as [quad, 4, 3], and which are in the half that is drawn out along z."""
    cap = [(0, 1), (0.68, 0.76), (1, 0.2)]
    profile = [(radius, -z) for radius, z in cap] + cap[::-1]
    corners = lathe(profile, sides=sides).parts[0].vertices[:, PLACE].reshape(-1, 4, 3)
    return corners, corners[..., 2:] > 0
