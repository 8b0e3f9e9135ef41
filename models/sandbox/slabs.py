"""Sprites given thickness. A world shows very many, so each has few quads."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core.mesh import Mesh, quads
from tilecade.models.core.pixels import Pixels, framed, visible_part
from tilecade.models.core.solids import FACES
from tilecade.models.sandbox.palettes import TILE_PIXELS

# Left, top, right and bottom.
Span = tuple[int, int, int, int]

# In pixels. A rim takes its colours from just inside the sprite's dark outline.
_INWARD = {"front": (0, 0), "top": (0, 1.5), "left": (1.5, 0), "right": (-1.5, 0)}


def slab(sprite: Pixels, depth: float, coarse: int = 2) -> Mesh:
    """Its rim follows squares of `coarse` pixels that are mostly full."""
    height, width = sprite.shape[:2]
    seen = np.pad(sprite[..., 3] > 0, ((0, -height % coarse), (0, -width % coarse)))
    full = seen.reshape(-1, coarse, seen.shape[1] // coarse, coarse).mean(axis=(1, 3)) > 0.5
    rows, cols = visible_part(sprite)
    faces = [("front", (cols.start, rows.start, cols.stop, rows.stop)), *_rim(full, coarse)]
    # Each is a face of the unit cube, stretched over its span of pixels.
    unit = np.array([FACES[face][1] for face, _ in faces], float)
    left, top, right, bottom = np.array([span for _, span in faces], float).T[..., None]
    x, y = left + unit[..., 0] * (right - left), bottom + unit[..., 1] * (top - bottom)
    corners = (
        (x - width / 2) / TILE_PIXELS,
        (height / 2 - y) / TILE_PIXELS,
        (unit[..., 2] - 0.5) * depth,
    )
    inward = np.array([_INWARD[face] for face, _ in faces])
    uv = ((np.stack([x, y], axis=-1) + inward[:, None]) / (width, height)).clip(0, 1)
    return quads(np.stack(corners, axis=-1), texture=sprite, uv=uv)


def _rim(full: NDArray[np.bool_], size: int) -> Iterator[tuple[str, Span]]:
    """A face for each straight run of open edges. The camera never sees those underneath."""
    around = framed(full)
    for row, start, end in _runs(full & ~around[:-2, 1:-1]):
        yield "top", (start * size, row * size, end * size, (row + 1) * size)
    for face, beside in (("left", around[1:-1, :-2]), ("right", around[1:-1, 2:])):
        for col, start, end in _runs((full & ~beside).T):
            yield face, (col * size, start * size, (col + 1) * size, end * size)


def _runs(lines: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    """The line, start and end of each unbroken run."""
    for number, line in enumerate(lines.tolist()):
        for is_set, run in groupby(range(len(line)), line.__getitem__):
            if is_set:
                places = list(run)
                yield number, places[0], places[-1] + 1
