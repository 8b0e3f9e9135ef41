"""Figures and swarms as vertices."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from struct import pack

import numpy as np

from tilecade.models.core.mesh import (
    COLOUR,
    NORMAL,
    POSITION,
    UV,
    VERTEX_FLOATS,
    Floats,
    rotation_numbers,
)
from tilecade.scenes.batching.batch import NO_VERTICES
from tilecade.scenes.core.picture import Figure, Swarm
from tilecade.scenes.views.mesh_cache import MeshCache

Origin = tuple[int, int]
_Place = tuple[float, float]
# A shape, with the indices of the figures that have it.
_LookGroup = tuple[Floats, list[int]]

# From this many figures on, it is quicker to transform all those of one look together.
CROWD = 400

# One figure's numbers, as a row: matrices for positions and normals, a tint, a position, and 1.
_SHAPING, _TURNING, _TINT, _PLACE, _ONE = slice(9), slice(9, 18), slice(18, 22), slice(22, 25), 25
_NUMBERS = 26
_NO_ROTATION: Floats = np.eye(3, dtype=np.float32).reshape(9, 1)


def _matrix_parts() -> Floats:
    """What each number adds to the matrix that multiplies a vertex with a 1 after it."""
    parts = np.zeros((_NUMBERS, VERTEX_FLOATS + 1, VERTEX_FLOATS), np.float32)
    for numbers, columns in ((_SHAPING, POSITION), (_TURNING, NORMAL)):
        parts[numbers, columns, columns] = np.eye(9).reshape(9, 3, 3)
    parts[_TINT, COLOUR, COLOUR] = np.eye(4)[:, None] * np.eye(4)
    parts[_ONE, UV, UV] = np.eye(2)
    parts[_PLACE, VERTEX_FLOATS, POSITION] = np.eye(3)
    return parts


_MATRIX_PARTS = _matrix_parts()


def figure_vertices(
    groups: Sequence[Sequence[Figure]], meshes: MeshCache, origin: _Place, solid: bool
) -> list[Floats]:
    """The vertices of each group. Most of the cost is per call, so pass a frame's groups together.

    Figures keep their order, except that a crowd of solids comes look by look.
    """
    figures = [*chain.from_iterable(groups)]
    if not figures:
        return [NO_VERTICES for _ in groups]
    rows, build = _rows(figures, origin, solid), _solids if solid else _cards
    spans = pairwise(accumulate(map(len, groups), initial=0))
    return [
        build(group, rows[start:end], meshes) if group else NO_VERTICES
        for group, (start, end) in zip(groups, spans, strict=True)
    ]


def swarm_vertices(swarm: Swarm, meshes: MeshCache, origin: Origin, solid: bool) -> Floats:
    shape = meshes.figure(swarm.name, swarm.pose, swarm.frame, False, solid)
    instances = np.empty((len(swarm.places), 9), np.float32)
    instances[:, :3] = swarm.places if origin == (0, 0) else swarm.places - (*origin, 0)
    instances[:, 3], instances[:, 4:8], instances[:, 8] = swarm.scales, swarm.tints, 1
    if not solid:
        # Lower cards lie over higher ones, and a software renderer is quickest working downward.
        instances = instances.take(instances[:, 1].argsort(), axis=0)
    vertices: Floats = instances.dot(_swarm_weights(shape.tobytes()))
    return vertices.reshape(-1, VERTEX_FLOATS)


@lru_cache(maxsize=64)
def _swarm_weights(shape_bytes: bytes) -> Floats:
    """The matrix that turns an instance's place, scale, tint and 1 into all its vertices."""
    shape = np.frombuffer(shape_bytes, np.float32).reshape(-1, VERTEX_FLOATS)
    weights = np.zeros((9, *shape.shape), np.float32)
    weights[0, :, 0], weights[1, :, 1], weights[2, :, 2] = 1, -1, 1
    weights[3, :, POSITION] = shape[:, POSITION]
    for channel in range(4):
        weights[4 + channel, :, COLOUR.start + channel] = shape[:, COLOUR.start + channel]
    weights[8] = shape
    weights[8, :, POSITION] = weights[8, :, COLOUR] = 0
    return weights.reshape(9, -1)


def _cards(figures: Sequence[Figure], rows: Floats, meshes: MeshCache) -> Floats:
    if len(figures) < CROWD:
        shapes = np.concatenate(meshes.shapes(figures, solid=False)).reshape(len(figures), 4, -1)
        return (shapes @ _matrices(rows)).reshape(-1, VERTEX_FLOATS)
    cards = np.empty((len(figures), 4 * VERTEX_FLOATS), np.float32)
    # Giving them all the commonest look first spares picking out its members and putting them back.
    (commonest, _), *others = _by_look(figures, meshes, solid=False)
    _transform_all(commonest, rows, cards)
    for shape, indices in others:
        members = np.array(indices)
        alike = np.empty((len(members), 4 * VERTEX_FLOATS), np.float32)
        _transform_all(shape, rows[members], alike)
        cards[members] = alike
    return cards.reshape(-1, VERTEX_FLOATS)


def _solids(figures: Sequence[Figure], rows: Floats, meshes: MeshCache) -> Floats:
    if len(figures) >= CROWD:
        return _crowd_of_solids(rows, _by_look(figures, meshes, solid=True))
    shapes = meshes.shapes(figures, solid=True)
    ends = [*accumulate(map(len, shapes), initial=0)]
    vertices = np.empty((ends[-1], VERTEX_FLOATS), np.float32)
    for shape, matrix, (start, end) in zip(shapes, _matrices(rows), pairwise(ends), strict=True):
        shape.dot(matrix, vertices[start:end])
    return vertices


def _crowd_of_solids(rows: Floats, looks: list[_LookGroup]) -> Floats:
    ends = [*accumulate((len(shape) * len(members) for shape, members in looks), initial=0)]
    vertices = np.empty((ends[-1], VERTEX_FLOATS), np.float32)
    for (shape, members), (start, end) in zip(looks, pairwise(ends), strict=True):
        _transform_all(shape, rows[members], vertices[start:end])
    return vertices


def _by_look(figures: Sequence[Figure], meshes: MeshCache, solid: bool) -> list[_LookGroup]:
    """The commonest comes first."""
    members = defaultdict(list)
    for index, f in enumerate(figures):
        members[f.name, f.pose, f.frame, f.flip].append(index)
    groups = sorted(members.values(), key=len, reverse=True)
    shapes = meshes.shapes([figures[indices[0]] for indices in groups], solid)
    return [*zip(shapes, groups, strict=True)]


def _transform_all(shape: Floats, rows: Floats, out: Floats) -> None:
    """Write a copy of the shape for each row."""
    if len(rows) > _NUMBERS:
        weights = (shape @ _MATRIX_PARTS).reshape(_NUMBERS, -1)
        np.matmul(rows, weights, out=out.reshape(len(rows), weights.shape[1]))
    else:
        # Too few to repay working out the weights.
        np.matmul(shape, _matrices(rows), out=out.reshape(len(rows), len(shape), VERTEX_FLOATS))


def _matrices(rows: Floats) -> Floats:
    return (rows @ _MATRIX_PARTS.reshape(_NUMBERS, -1)).reshape(-1, *_MATRIX_PARTS.shape[1:])


def _rows(figures: Sequence[Figure], origin: _Place, solid: bool) -> Floats:
    # Filled a number at a time, so it is laid out that way.
    columns = np.empty((_NUMBERS, len(figures)), np.float32)
    left, top = map(float, origin)  # Python subtracts two floats quickest
    places = [f.x - left for f in figures] + [top - f.y for f in figures] + [f.z for f in figures]
    columns[_PLACE] = _floats(places).reshape(3, -1)
    columns[_TINT], columns[_ONE] = _tuples([f.tint for f in figures]), 1
    columns[_TURNING] = _NO_ROTATION
    if turned := [n for n, f in enumerate(figures) if f.turn or (solid and f.tumble != (0, 0, 0))]:
        columns[_TURNING, turned] = _tuples([_rotation(figures[n], solid) for n in turned])
    np.multiply(columns[_TURNING], _floats([f.scale for f in figures]), columns[_SHAPING])
    stretch = _tuples([f.stretch for f in figures])
    columns[0:3] *= stretch[0]
    columns[3:6] *= stretch[1]
    return columns.T


def _rotation(figure: Figure, solid: bool) -> tuple[float, ...]:
    x, y, z = figure.tumble if solid else (0, 0, 0)
    return rotation_numbers(x, y, z + figure.turn)


def _floats(values: list[float]) -> Floats:
    """Several times quicker than `np.array`."""
    return np.frombuffer(pack(f"{len(values)}f", *values), np.float32)


def _tuples(values: Sequence[tuple[float, ...]]) -> Floats:
    """One column for each, or a single column if they are all alike, as they mostly are."""
    if values.count(values[0]) == len(values):
        values = values[:1]
    return _floats([*chain.from_iterable(values)]).reshape(len(values), -1).T
