"""Figures and swarms as vertices."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from models.core.mesh import COLOUR, NORMAL, PLACE, UV, VERTEX_FLOATS, Floats, rotations
from scenes.core.picture import Figure, Swarm
from scenes.views.wardrobe import NO_VERTICES, Wardrobe

Origin = tuple[int, int]

# One figure's numbers, as a row.
_AT, _SIZE, _ANGLES, _TINT = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 13)


def card_vertices(figures: Sequence[Figure], wardrobe: Wardrobe, origin: Origin) -> Floats:
    """In the order given, since later cards lie over earlier ones."""
    if not figures:
        return NO_VERTICES
    shapes = np.array([wardrobe.figure(f.name, f.pose, f.frame, f.flip, False) for f in figures])
    matrices, offsets = _transforms(figures, origin, solid=False)
    return (shapes @ matrices + offsets[:, None]).reshape(-1, VERTEX_FLOATS)


def solid_vertices(figures: Sequence[Figure], wardrobe: Wardrobe, origin: Origin) -> Floats:
    if not figures:
        return NO_VERTICES
    shapes = [wardrobe.figure(f.name, f.pose, f.frame, f.flip, True) for f in figures]
    matrices, offsets = _transforms(figures, origin, solid=True)
    lengths = [len(shape) for shape in shapes]
    vertices = np.empty((sum(lengths), VERTEX_FLOATS), np.float32)
    for shape, matrix, end in zip(shapes, matrices, accumulate(lengths), strict=True):
        np.matmul(shape, matrix, out=vertices[end - len(shape) : end])
    vertices += np.repeat(offsets, lengths, axis=0)
    return vertices


def swarm_vertices(swarm: Swarm, wardrobe: Wardrobe, origin: Origin, solid: bool) -> Floats:
    shape = wardrobe.figure(swarm.name, swarm.pose, swarm.frame, False, solid)
    # Each vertex is a sum of the member's numbers times constants, so one product does it all.
    weights = np.zeros((9, *shape.shape), np.float32)
    weights[0, :, 0], weights[1, :, 1], weights[2, :, 2] = 1, -1, 1
    weights[3, :, PLACE] = shape[:, PLACE]
    for channel in range(4):
        weights[4 + channel, :, COLOUR.start + channel] = shape[:, COLOUR.start + channel]
    weights[8] = shape
    weights[8, :, PLACE] = weights[8, :, COLOUR] = 0
    members = np.ones((len(swarm.places), 9), np.float32)
    members[:, :3] = swarm.places - (*origin, 0)
    members[:, 3], members[:, 4:8] = swarm.scales, swarm.tints
    return (members @ weights.reshape(9, -1)).reshape(-1, VERTEX_FLOATS)


def _transforms(figures: Sequence[Figure], origin: Origin, solid: bool) -> tuple[Floats, Floats]:
    """For each figure, a matrix that scales, turns and tints whole vertices, and what to add."""
    rows = np.array(
        [
            (
                f.x - origin[0],
                origin[1] - f.y,
                f.z,
                f.scale * f.stretch[0],
                f.scale * f.stretch[1],
                f.scale,
                *((f.tumble[0], f.tumble[1], f.tumble[2] + f.turn) if solid else (0, 0, f.turn)),
                *f.tint,
            )
            for f in figures
        ],
        np.float32,
    )
    turns = rotations(rows[:, _ANGLES]) if rows[:, _ANGLES].any() else np.eye(3)
    matrices = np.zeros((len(rows), VERTEX_FLOATS, VERTEX_FLOATS), np.float32)
    matrices[:, PLACE, PLACE] = rows[:, _SIZE, None] * turns
    matrices[:, NORMAL, NORMAL] = turns
    matrices[:, COLOUR, COLOUR] = rows[:, _TINT, None] * np.eye(4)
    matrices[:, UV, UV] = np.eye(2)
    offsets = np.zeros((len(rows), VERTEX_FLOATS), np.float32)
    offsets[:, PLACE] = rows[:, _AT]
    return matrices, offsets
