"""Creatures modelled from capsules. One model gives both the sprite and the solid.

Positions are in pixels from the figure's centre: x is right, y is up and z is toward the viewer.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tilecade.models.climber.palettes import OUTLINE
from tilecade.models.core.baking import SIDE_VIEW, BakeStyle, Capsule
from tilecade.models.core.colours import blend
from tilecade.models.core.mesh import POSITION, Floats, Mesh, quads, rotation
from tilecade.models.core.solids import lathe

STYLE = BakeStyle(
    projection=SIDE_VIEW,
    light=(-0.4, 0.68, 0.61),
    thresholds=(-0.1, 0.42, 0.86),
    outline=OUTLINE,
    crease_depth=4,
)


def capsule_mesh(capsules: Sequence[Capsule]) -> Mesh:
    """As one array, because a mesh for each capsule would make a new pose miss its frame."""
    corners = [_corners(capsule) for capsule in capsules]
    colours = [blend(capsule.ramp.base, capsule.ramp.light, 0.3) for capsule in capsules]
    by_quad = np.repeat(colours, [len(each) for each in corners], axis=0)
    return quads(np.concatenate(corners), by_quad[:, None])


def _corners(capsule: Capsule) -> Floats:
    ball, far_half = _ball(8 if capsule.radius > 8 else 5 if capsule.radius > 3 else 4)
    x, y, z = axis = np.subtract(capsule.end, capsule.start)
    pitch, yaw = np.degrees([np.arctan2(-y, np.hypot(x, z)), np.arctan2(x, z)])
    along_axis = rotation(pitch, yaw, 0)
    corners: Floats = ball @ along_axis * capsule.radius * 1.06 + far_half * axis + capsule.start
    return corners


@cache
def _ball(sides: int) -> tuple[Floats, NDArray[np.bool_]]:
    """Its corners as [quad, 4, 3], and which are in the half that is drawn out along z."""
    cap = [(0, 1), (0.68, 0.76), (1, 0.2)]
    profile = [(radius, -z) for radius, z in cap] + cap[::-1]
    corners = lathe(profile, sides=sides).parts[0].vertices[:, POSITION].reshape(-1, 4, 3)
    return corners, corners[..., 2:] > 0
