"""Lines, rings and patches as flat, untextured quads."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau

import numpy as np

from models.core.colours import Colour
from models.core.mesh import COLOUR, PLACE, VERTEX_FLOATS, Floats
from scenes.core.picture import Line, Mark, Patch, Ring
from scenes.views.placing import Origin
from scenes.views.wardrobe import NO_VERTICES

# Marks on the ground are lifted this far, or they would flicker in it.
LIFT = 0.03

_RING_STEPS = 40
_CIRCLE = np.array(
    [(cos(tau * n / _RING_STEPS), sin(tau * n / _RING_STEPS)) for n in range(_RING_STEPS + 1)]
)

_Quad = list[tuple[float, float]]


def mark_vertices(marks: Sequence[Mark], origin: Origin) -> Floats:
    corners: list[_Quad] = []
    looks: list[tuple[float, ...]] = []

    def add(quads: list[_Quad], colour: Colour, z: float) -> None:
        corners.extend(quads)
        looks.extend([(z + LIFT, *colour)] * len(quads))

    for mark in marks:
        if isinstance(mark, Ring):
            inner = max(0, mark.radius - mark.width)
            if mark.fill:
                add(_band(mark, 0, inner), mark.fill, mark.z)
            add(_band(mark, inner, mark.radius), mark.colour, mark.z)
        else:
            add(_strokes(mark) if isinstance(mark, Line) else [_patch(mark)], mark.colour, mark.z)
    if not corners:
        return NO_VERTICES
    vertices = np.zeros((len(corners), 4, VERTEX_FLOATS), np.float32)
    heights_and_colours = np.array(looks)[:, None]
    vertices[..., PLACE][..., :2] = (np.array(corners) - origin) * (1, -1)
    vertices[..., PLACE][..., 2] = heights_and_colours[..., 0]
    vertices[..., COLOUR] = heights_and_colours[..., 1:]
    return vertices.reshape(-1, VERTEX_FLOATS)


def _band(ring: Ring, inner: float, outer: float) -> list[_Quad]:
    near, far = (_CIRCLE * radius + (ring.x, ring.y) for radius in (inner, outer))
    quads: list[_Quad] = np.stack([near[:-1], far[:-1], far[1:], near[1:]], axis=1).tolist()
    return quads


def _patch(patch: Patch) -> _Quad:
    left, top = patch.x - patch.width / 2, patch.y - patch.height / 2
    right, bottom = left + patch.width, top + patch.height
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _strokes(line: Line) -> list[_Quad]:
    quads = []
    for (x0, y0), (x1, y1) in pairwise(line.points):
        half = line.width / 2 / (hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (x1 - x0) * half, (y1 - y0) * half
        # Each stroke overshoots by half its width, which fills the corners.
        x0, y0, x1, y1 = x0 - dx, y0 - dy, x1 + dx, y1 + dy
        quads.append(
            [(x0 - dy, y0 + dx), (x1 - dy, y1 + dx), (x1 + dy, y1 - dx), (x0 + dy, y0 - dx)]
        )
    return quads
