"""Lines, rings and patches as flat, untextured quads."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import cos, hypot, sin, tau
from typing import cast

import numpy as np
from msgspec.structs import astuple

from tilecade.models.core.mesh import COLOUR, VERTEX_FLOATS, Floats
from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.picture import Line, Mark, Patch, Ring
from tilecade.scenes.views.figures import Origin

# Marks on the ground are lifted this far, or they would flicker in it.
GROUND_OFFSET = 0.03

_RING_STEPS = 40
_CIRCLE = np.array(
    [(cos(tau * n / _RING_STEPS), sin(tau * n / _RING_STEPS)) for n in range(_RING_STEPS + 1)]
)

_Quad = list[tuple[float, float]]


def _band_weights() -> Floats:
    """The matrix that turns a band's x, y, z, colour and two radii into all its vertices."""
    weights = np.zeros((9, _RING_STEPS, 4, VERTEX_FLOATS), np.float32)
    for number, column in enumerate((0, 1, 2, *range(COLOUR.start, COLOUR.stop))):
        weights[number, ..., column] = 1
    inner, outer, directions = weights[7], weights[8], _CIRCLE * (1, -1)
    inner[:, 0, :2] = outer[:, 1, :2] = directions[:-1]
    inner[:, 3, :2] = outer[:, 2, :2] = directions[1:]
    return weights.reshape(9, -1)


_BAND_WEIGHTS = _band_weights()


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
            runs = groupby(marks, lambda mark: isinstance(mark, Ring))
            self._batch.fill(*[(_rings if rings else _quads)(run, origin) for rings, run in runs])


def _rings(marks: Iterable[Mark], origin: Origin) -> Floats:
    bands: list[tuple[float, ...]] = []
    for ring in cast(Iterable[Ring], marks):
        centre = ring.x - origin[0], origin[1] - ring.y, ring.z + GROUND_OFFSET
        inner = max(0, ring.radius - ring.width)
        if ring.fill:
            bands.append((*centre, *ring.fill, 0, inner))
        bands.append((*centre, *ring.colour, inner, ring.radius))
    return (np.array(bands, np.float32) @ _BAND_WEIGHTS).reshape(-1, VERTEX_FLOATS)


def _quads(marks: Iterable[Mark], origin: Origin) -> Floats:
    numbers: list[float] = []
    for mark in cast(Iterable[Line | Patch], marks):
        # The rest of each vertex: its depth, no normal, its colour and no UV.
        rest = mark.z + GROUND_OFFSET, 0, 0, 0, *mark.colour, 0, 0
        for quad in _segments(mark) if isinstance(mark, Line) else [_patch(mark)]:
            for x, y in quad:
                numbers += x - origin[0], origin[1] - y, *rest
    return np.array(numbers, np.float32).reshape(-1, VERTEX_FLOATS)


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
