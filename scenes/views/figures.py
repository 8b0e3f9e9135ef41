"""Figures and swarms as vertices."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from struct import pack

import numpy as np

from tilecade.models.core.mesh import (
    COLOUR,
    NORMAL,
    POSITION,
    UV,
    VERTEX_FLOATS,
    Floats,
    rotations,
)
from tilecade.scenes.batching.batch import NO_VERTICES
from tilecade.scenes.core.picture import Figure, Swarm
from tilecade.scenes.views.mesh_cache import MeshCache
from tilecade.scenes.views.tiles import Integers

Origin = tuple[int, int]
_Place = tuple[float, float]

# From this many figures on, it is quicker to transform all those of one look together.
CROWD = 400

# One figure's numbers, as a row: matrices for positions and normals, a tint, a position, and 1.
_SHAPING, _TURNING, _TINT, _PLACE, _ONE = slice(9), slice(9, 18), slice(18, 22), slice(22, 25), 25
_NUMBERS = 26
_NO_ROTATION: Floats = np.eye(3, dtype=np.float32).reshape(9, 1)


def _bases() -> tuple[Floats, Floats]:
    """What each number adds to the matrix that multiplies a vertex, and to the offset after it."""
    matrices = np.zeros((_NUMBERS, VERTEX_FLOATS, VERTEX_FLOATS), np.float32)
    for numbers, part in ((_SHAPING, POSITION), (_TURNING, NORMAL)):
        matrices[numbers, part, part] = np.eye(9).reshape(9, 3, 3)
    matrices[_TINT, COLOUR, COLOUR] = np.eye(4)[:, None] * np.eye(4)
    matrices[_ONE, UV, UV] = np.eye(2)
    offsets = np.zeros((_NUMBERS, VERTEX_FLOATS), np.float32)
    offsets[_PLACE, POSITION] = np.eye(3)
    return matrices, offsets


_MATRICES, _OFFSETS = _bases()


def card_vertices(figures: Sequence[Figure], meshes: MeshCache, origin: _Place) -> Floats:
    """In the order given, since later cards lie over earlier ones."""
    if not figures:
        return NO_VERTICES
    rows = _rows(figures, origin, solid=False)
    if len(figures) < CROWD:
        shapes = np.array([meshes.figure(f.name, f.pose, f.frame, f.flip, False) for f in figures])
        return (shapes @ _matrices(rows) + (rows @ _OFFSETS)[:, None]).reshape(-1, VERTEX_FLOATS)
    cards = np.empty((len(figures), 4 * VERTEX_FLOATS), np.float32)
    for shape, members in _by_look(figures, meshes, solid=False):
        cards[members] = rows[members] @ _weights(shape)
    return cards.reshape(-1, VERTEX_FLOATS)


def solid_vertices(figures: Sequence[Figure], meshes: MeshCache, origin: _Place) -> Floats:
    """In the order given, except that a crowd comes look by look."""
    if not figures:
        return NO_VERTICES
    rows = _rows(figures, origin, solid=True)
    if len(figures) >= CROWD:
        return _crowd_of_solids(rows, list(_by_look(figures, meshes, solid=True)))
    shapes = [meshes.figure(f.name, f.pose, f.frame, f.flip, True) for f in figures]
    lengths = [len(shape) for shape in shapes]
    vertices = np.empty((sum(lengths), VERTEX_FLOATS), np.float32)
    for shape, matrix, end in zip(shapes, _matrices(rows), accumulate(lengths), strict=True):
        np.matmul(shape, matrix, out=vertices[end - len(shape) : end])
    vertices += np.repeat(rows @ _OFFSETS, lengths, axis=0)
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


def _crowd_of_solids(rows: Floats, looks: list[tuple[Floats, Integers]]) -> Floats:
    sizes = [shape.size * len(members) for shape, members in looks]
    floats = np.empty(sum(sizes), np.float32)
    for (shape, members), size, end in zip(looks, sizes, accumulate(sizes), strict=True):
        out = floats[end - size : end].reshape(len(members), shape.size)
        if len(members) > _NUMBERS:
            np.matmul(rows[members], _weights(shape), out=out)
        else:
            # Too few to repay working out the weights.
            few = shape @ _matrices(rows[members]) + (rows[members] @ _OFFSETS)[:, None]
            out[:] = few.reshape(out.shape)
    return floats.reshape(-1, VERTEX_FLOATS)


def _by_look(
    figures: Sequence[Figure], meshes: MeshCache, solid: bool
) -> Iterator[tuple[Floats, Integers]]:
    """Each shape, with the indices of the figures that have it."""
    members = defaultdict(list)
    for index, f in enumerate(figures):
        members[f.name, f.pose, f.frame, f.flip].append(index)
    for look, indices in members.items():
        yield meshes.figure(*look, solid), np.array(indices)


def _matrices(rows: Floats) -> Floats:
    return (rows @ _MATRICES.reshape(_NUMBERS, -1)).reshape(-1, VERTEX_FLOATS, VERTEX_FLOATS)


def _weights(shape: Floats) -> Floats:
    """The matrix that turns a figure's row straight into all its vertices."""
    return (shape @ _MATRICES + _OFFSETS[:, None]).reshape(_NUMBERS, -1)


def _rows(figures: Sequence[Figure], origin: _Place, solid: bool) -> Floats:
    # Filled a number at a time, so it is laid out that way.
    columns = np.empty((_NUMBERS, len(figures)), np.float32)
    columns[_PLACE] = (
        _floats([f.x for f in figures]) - origin[0],
        origin[1] - _floats([f.y for f in figures]),
        _floats([f.z for f in figures]),
    )
    columns[_TINT], columns[_ONE] = _tuples([f.tint for f in figures]), 1
    turns = [f.turn for f in figures]
    tumbles = _tuples([f.tumble for f in figures]) if solid else np.zeros((3, 1))
    rotation = _NO_ROTATION
    if any(turns) or tumbles.any():
        angles = np.empty((3, len(figures)), np.float32)
        angles[:] = tumbles
        angles[2] += _floats(turns)
        rotation = rotations(angles.T).reshape(-1, 9).T
    columns[_TURNING] = rotation
    columns[_SHAPING] = rotation * _floats([f.scale for f in figures]).astype(np.float32)
    stretch = _tuples([f.stretch for f in figures])
    columns[0:3] *= stretch[0]
    columns[3:6] *= stretch[1]
    return columns.T


def _floats(values: list[float]) -> Floats:
    """Several times quicker than `np.array`."""
    return np.frombuffer(pack(f"{len(values)}d", *values))


def _tuples(values: Sequence[tuple[float, ...]]) -> Floats:
    """One column for each, or a single column if they are all alike, as they mostly are."""
    if values.count(values[0]) == len(values):
        values = values[:1]
    return _floats([*chain.from_iterable(values)]).astype(np.float32).reshape(len(values), -1).T
