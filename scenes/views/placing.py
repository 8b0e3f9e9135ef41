"""Figures and swarms as vertices."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from models.core.mesh import COLOUR, NORMAL, PLACE, VERTEX_FLOATS, Floats, rotations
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
    return _placed(shapes, _rows(figures, origin, solid=False))


def solid_vertices(figures: Sequence[Figure], wardrobe: Wardrobe, origin: Origin) -> Floats:
    if not figures:
        return NO_VERTICES
    rows = _rows(figures, origin, solid=True)
    shapes = [wardrobe.figure(f.name, f.pose, f.frame, f.flip, True) for f in figures]
    alike: defaultdict[int, list[int]] = defaultdict(list)
    for index, shape in enumerate(shapes):
        alike[len(shape)].append(index)
    return np.concatenate(
        [_placed(np.array([shapes[n] for n in group]), rows[group]) for group in alike.values()]
    )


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


def _rows(figures: Sequence[Figure], origin: Origin, solid: bool) -> Floats:
    return np.array(
        [
            (
                *(f.x - origin[0], origin[1] - f.y, f.z),
                *(f.scale * f.stretch[0], f.scale * f.stretch[1], f.scale),
                *((*f.tumble[:2], f.tumble[2] + f.turn) if solid else (0, 0, f.turn)),
                *f.tint,
            )
            for f in figures
        ],
        np.float32,
    )


def _placed(vertices: Floats, rows: Floats) -> Floats:
    """Move each of a stack of shapes by its row, in place."""
    if rows[:, _ANGLES].any():
        turns = rotations(rows[:, _ANGLES])
        vertices[..., PLACE] = vertices[..., PLACE] @ (rows[:, _SIZE, None] * turns)
        vertices[..., NORMAL] = vertices[..., NORMAL] @ turns
    elif (rows[:, _SIZE] != 1).any():
        vertices[..., PLACE] *= rows[:, None, _SIZE]
    vertices[..., PLACE] += rows[:, None, _AT]
    if (rows[:, _TINT] != 1).any():
        vertices[..., COLOUR] *= rows[:, None, _TINT]
    return vertices.reshape(-1, VERTEX_FLOATS)
