"""Lines, rings and patches as flat, untextured quads."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau

import numpy as np
from msgspec.structs import astuple

from tilecade.models.core.colours import Colour
from tilecade.models.core.mesh import COLOUR, VERTEX_FLOATS, Floats
from tilecade.scenes.batching.batch import NO_VERTICES, Batch
from tilecade.scenes.core.picture import Line, Mark, Patch, Ring
from tilecade.scenes.views.figures import Origin

# Marks on the ground are lifted this far, or they would flicker in it.
GROUND_OFFSET = 0.03

_RING_STEPS = 40
_CIRCLE = np.array(
    [(cos(tau * n / _RING_STEPS), sin(tau * n / _RING_STEPS)) for n in range(_RING_STEPS + 1)]
)
# The directions of each quad's corners, round a ring.
_ARCS = np.stack([_CIRCLE[:-1], _CIRCLE[:-1], _CIRCLE[1:], _CIRCLE[1:]], axis=1)

_Quad = list[tuple[float, float]]


class MarkBatch:
    """Refilled only when its marks change."""

    def __init__(self, batch: Batch) -> None:
        self._batch, self.path = batch, batch.path
        self._drawn: object = None

    def draw(self, marks: Sequence[Mark], origin: Origin) -> None:
        # Copies, since a scene may keep a mark, or a line's list of points, and change it.
        points = [list(mark.points) for mark in marks if isinstance(mark, Line)]
        if self._drawn != (drawn := ([astuple(mark) for mark in marks], points, origin)):
            self._drawn = drawn
            self._batch.fill(_vertices(marks, origin))


def _vertices(marks: Sequence[Mark], origin: Origin) -> Floats:
    pieces = [
        (quads, (mark.z + GROUND_OFFSET, *colour))
        for mark in marks
        for quads, colour in _parts(mark)
    ]
    pieces = [(quads, look) for quads, look in pieces if len(quads)]
    if not pieces:
        return NO_VERTICES
    corners = np.concatenate([quads for quads, _ in pieces])
    looks = np.repeat([look for _, look in pieces], [len(quads) for quads, _ in pieces], axis=0)
    vertices = np.zeros((len(corners), 4, VERTEX_FLOATS), np.float32)
    vertices[..., :2] = (corners - origin) * (1, -1)
    vertices[..., 2], vertices[..., COLOUR] = looks[:, None, 0], looks[:, None, 1:]
    return vertices.reshape(-1, VERTEX_FLOATS)


def _parts(mark: Mark) -> list[tuple[Floats | list[_Quad], Colour]]:
    if not isinstance(mark, Ring):
        return [(_segments(mark) if isinstance(mark, Line) else [_patch(mark)], mark.colour)]
    inner = max(0, mark.radius - mark.width)
    bands = [(0, inner, mark.fill), (inner, mark.radius, mark.colour)]
    return [
        (_ARCS * [[near], [far], [far], [near]] + (mark.x, mark.y), colour)
        for near, far, colour in bands
        if colour
    ]


def _patch(patch: Patch) -> _Quad:
    left, top = patch.x - patch.width / 2, patch.y - patch.height / 2
    right, bottom = left + patch.width, top + patch.height
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _segments(line: Line) -> list[_Quad]:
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
