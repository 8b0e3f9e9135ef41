"""Figures and swarms as vertices."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from tilecade.models.core.mesh import COLOUR, NORMAL, POSITION, VERTEX_FLOATS, Floats, rotations
from tilecade.scenes.batching.batch import NO_VERTICES
from tilecade.scenes.core.picture import Figure, Swarm
from tilecade.scenes.views.mesh_cache import MeshCache

Origin = tuple[int, int]

# One figure's numbers, as a row: a factor for each float of a vertex, a position and angles.
_FACTORS, _POSITION, _ANGLES = slice(0, 12), slice(12, 15), slice(15, 18)
_IDENTITY = np.eye(VERTEX_FLOATS, dtype=np.float32)


def card_vertices(figures: Sequence[Figure], meshes: MeshCache, origin: Origin) -> Floats:
    """In the order given, since later cards lie over earlier ones."""
    if not figures:
        return NO_VERTICES
    shapes = np.array([meshes.figure(f.name, f.pose, f.frame, f.flip, False) for f in figures])
    matrices, offsets = _transforms(figures, origin, solid=False)
    return (shapes @ matrices + offsets[:, None]).reshape(-1, VERTEX_FLOATS)


def solid_vertices(figures: Sequence[Figure], meshes: MeshCache, origin: Origin) -> Floats:
    if not figures:
        return NO_VERTICES
    shapes = [meshes.figure(f.name, f.pose, f.frame, f.flip, True) for f in figures]
    matrices, offsets = _transforms(figures, origin, solid=True)
    lengths = [len(shape) for shape in shapes]
    vertices = np.empty((sum(lengths), VERTEX_FLOATS), np.float32)
    for shape, matrix, end in zip(shapes, matrices, accumulate(lengths), strict=True):
        np.matmul(shape, matrix, out=vertices[end - len(shape) : end])
    vertices += np.repeat(offsets, lengths, axis=0)
    return vertices


def swarm_vertices(swarm: Swarm, meshes: MeshCache, origin: Origin, solid: bool) -> Floats:
    shape = meshes.figure(swarm.name, swarm.pose, swarm.frame, False, solid)
    # Each vertex is a sum of the instance's numbers times constants, so one product does it all.
    weights = np.zeros((9, *shape.shape), np.float32)
    weights[0, :, 0], weights[1, :, 1], weights[2, :, 2] = 1, -1, 1
    weights[3, :, POSITION] = shape[:, POSITION]
    for channel in range(4):
        weights[4 + channel, :, COLOUR.start + channel] = shape[:, COLOUR.start + channel]
    weights[8] = shape
    weights[8, :, POSITION] = weights[8, :, COLOUR] = 0
    instances = np.ones((len(swarm.places), 9), np.float32)
    instances[:, :3] = swarm.places - (*origin, 0)
    instances[:, 3], instances[:, 4:8] = swarm.scales, swarm.tints
    if not solid:
        # Lower cards lie over higher ones, and a software renderer is quickest working downward.
        instances = instances.take(instances[:, 1].argsort(), axis=0)
    return (instances @ weights.reshape(9, -1)).reshape(-1, VERTEX_FLOATS)


def _transforms(figures: Sequence[Figure], origin: Origin, solid: bool) -> tuple[Floats, Floats]:
    """For each figure, a matrix that scales, rotates and tints whole vertices, and an offset."""
    rows = np.array(
        [
            (
                *(f.scale * f.stretch[0], f.scale * f.stretch[1], f.scale, 1, 1, 1, *f.tint, 1, 1),
                *(f.x - origin[0], origin[1] - f.y, f.z),
                *((f.tumble[0], f.tumble[1], f.tumble[2] + f.turn) if solid else (0, 0, f.turn)),
            )
            for f in figures
        ],
        np.float32,
    )
    matrices = rows[:, _FACTORS, None] * _IDENTITY
    if rows[:, _ANGLES].any():
        rotation = rotations(rows[:, _ANGLES])
        matrices[:, POSITION, POSITION] = rows[:, POSITION, None] * rotation
        matrices[:, NORMAL, NORMAL] = rotation
    return matrices, rows[:, _POSITION] @ _IDENTITY[POSITION]
