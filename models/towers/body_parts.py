"""Eyes, feet and a stride, for enemies and fighters. A `step` swings from −1 to 1."""

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.solids import box
from tilecade.models.towers.palettes import GOLD, INK
from tilecade.models.towers.shapes import BRIGHT, block, mirrored

# How far a foot swings, in pixels, and the body rolls, in degrees.
_STRIDE, _ROLL = 2.4, 4


def patch(width: float, height: float, colour: Colour, x: float, y: float, z: float) -> Mesh:
    """A flat patch on the front of a model, placed by its centre."""
    return box(0, width, height, colour, faces=["right"]).moved(x, y, z)


def eyes(x: float, apart: float, z: float, size: float = 3.4, white: Colour = WHITE) -> Mesh:
    eye = patch(size, size + 0.6, white, x, apart, z).tinted(BRIGHT)
    return mirrored(
        eye + patch(size * 0.55, size * 0.7, INK, x + 0.15, apart - size * 0.15, z - 0.3)
    )


def feet(step: int, apart: float, colour: Colour, size: float = 4) -> Mesh:
    return joined(
        block(
            (size, size * 0.75, 2.5),
            colour,
            side * step * _STRIDE + 0.5,
            side * apart,
            side == step,
        )
        for side in (-1, 1)
    )


def walking(body: Mesh, feet: Mesh, step: int) -> Mesh:
    return feet + body.turned(x=step * _ROLL).moved(z=3 - abs(step))


def soldier(cloth: Colour, steel: Colour) -> Mesh:
    return joined(
        [
            block((7, 10, 6), cloth),
            block((8, 8.5, 7), steel, 0, 0, 6),
            patch(7, 2.4, INK, 4.1, 0, 9.5),
            mirrored(patch(1.6, 1.6, GOLD.base, 4.2, 1.8, 9.5)).tinted(BRIGHT),
            mirrored(block((5, 3, 3), steel, 0, 6, 3.5)),
        ]
    )
