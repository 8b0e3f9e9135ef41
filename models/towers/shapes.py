"""Shapes to build models from. They are measured in pixels, stand on z = 0 and face along x."""

from collections.abc import Sequence

import numpy as np

from tilecade.models.core.colours import Colour
from tilecade.models.core.materials import GLOWING, METAL
from tilecade.models.core.mesh import Mesh, Vector, quads
from tilecade.models.core.solids import box, lathe, rod

# A tint for eyes, flames and windows.
BRIGHT = (1.5, 1.5, 1.5, 1)
_GLOWING, _METAL = GLOWING._replace(glow=1.3), METAL._replace(metal=0.5)


def block(size: Vector, colour: Colour, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
    """`z` is its underside."""
    return box(*size, colour).moved(x, y, z + size[2] / 2)


def revolved(profile: Sequence[tuple[float, float]], colour: Colour, sides: int = 8) -> Mesh:
    """A solid of revolution, from (radius, z) points going upward, with a flat top."""
    radius, top = profile[-1]
    if not radius:
        return lathe(profile, colour, sides)
    # A fan of quads takes half as many faces as the lathe's triangles would.
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    rim = np.column_stack([radius * np.cos(angles), radius * np.sin(angles), np.full(sides, top)])
    lid = [rim[[0, n, n + 1, min(n + 2, sides - 1)]] for n in range(1, sides - 1, 2)]
    return lathe(profile, colour, sides) + quads(lid, colour)


def dome(radius: float, height: float, colour: Colour, sides: int = 8) -> Mesh:
    shape = ((0.75, 0), (1, 0.35), (0.78, 0.78), (0, 1))
    return lathe([(across * radius, up * height) for across, up in shape], colour, sides)


def gem(radius: float, height: float, colour: Colour, sides: int = 4) -> Mesh:
    return lathe([(0, 0), (radius, height * 0.4), (0, height)], colour, sides)


def spike(radius: float, height: float, colour: Colour, sides: int = 4) -> Mesh:
    return lathe([(radius, 0), (0, height)], colour, sides)


def roof(size: Vector, colour: Colour) -> Mesh:
    """Its ridge runs along x."""
    x, y, z = size[0] / 2, size[1] / 2, size[2]
    slope = [(-x, -y, 0), (x, -y, 0), (x, 0, z), (-x, 0, z)]
    gable = [(x, -y, 0), (x, y, 0), (x, 0, z), (x, 0, z)]
    half = quads([slope, gable], colour)
    return half + half.turned(z=180)


def along_x(upright: Mesh) -> Mesh:
    """Tip over what was made along z, so that it points along x."""
    return upright.turned(y=90)


def stick(start: Vector, end: Vector, colour: Colour, radius: float = 1) -> Mesh:
    return rod(start, end, radius, colour)


def mirrored(left: Mesh) -> Mesh:
    return left + left.scaled(1, -1, 1)


def glowing(model: Mesh) -> Mesh:
    return model.made_of(_GLOWING)


def metal(model: Mesh) -> Mesh:
    return model.made_of(_METAL)
