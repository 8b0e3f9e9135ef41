"""Wires, pipes and shafts. A look's name gives the sides that it joins and whether it is live."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import cos, sin, tau

from tilecade.models.core.colours import Ramp
from tilecade.models.core.looks import TileLook
from tilecade.models.core.materials import GLOSSY, Material
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, disc, fill_box, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.ground import FRONT
from tilecade.models.sandbox.shapes import canvas, orb, plate
from tilecade.models.sandbox.slabs import slab

BEHIND = -0.42  # the player walks in front of circuits

# A bit for each side, clockwise from the right.
HORIZONTAL, VERTICAL = 0b0101, 0b1010


def _draw_arms(pixels: Pixels, sides: int, thickness: int, material: Ramp) -> None:
    """Arms from the middle to each side, shaded as if round."""
    near = 8 - thickness // 2
    bands = (
        (0, thickness, material.deep),
        (1, thickness - 2, material.base),
        (1, 1, material.light),
    )
    for inset, width, colour in bands:
        start, length = near + inset, 16 - near - inset
        end = start + width
        arms = (
            (start, start, length, width),
            (start, start, width, length),
            (0, start, end, width),
            (start, 0, width, end),
        )
        for side, arm in enumerate(arms):
            if sides >> side & 1:
                fill_box(pixels, *arm, colour)


def wire(sides: int, live: bool) -> Pixels:
    pixels = canvas()
    _draw_arms(
        pixels,
        sides or HORIZONTAL,
        4,
        p.FIRE if live else p.RED._replace(light=p.RED.dark, base=p.RED.dark),
    )
    if sides not in (HORIZONTAL, VERTICAL):
        orb(pixels, (8, 8), 3, p.FIRE if live else p.IRON)
    return pixels


def pipe(sides: int, live: bool) -> Pixels:
    pixels = canvas()
    _draw_arms(pixels, sides or HORIZONTAL, 6, p.TEAL)
    plate(pixels, 4, 4, 8, 8, p.COPPER)
    fill_box(pixels, 6, 6, 4, 4, p.WATER.light if live else p.INK)
    fill_box(pixels, 6, 8, 4, 2, p.WATER.base if live else p.INK)
    return pixels


def shaft(sides: int, live: bool) -> Pixels:
    pixels = canvas()
    _draw_arms(pixels, sides or HORIZONTAL, 4, p.IRON)
    return pixels


def gear(frame: int, radius: float = 5.2, material: Ramp = p.GOLD) -> Pixels:
    pixels = canvas()
    for tooth in range(6):
        angle = tau * (tooth + frame / 4) / 6
        tip = 8 + cos(angle) * (radius + 1), 8 + sin(angle) * (radius + 1)
        stroke(pixels, tip, tip, 3.4, material.deep)
        stroke(pixels, (8, 8), tip, 2, material.base)
    orb(pixels, (8, 8), radius - 0.6, material)
    disc(pixels, (8, 8), 1.5, p.INK)
    return pixels


def collar(frame: int) -> Pixels:
    """A band on a straight shaft, whose stripes show it turning."""
    pixels = canvas()
    plate(pixels, 5, 4, 6, 8, p.GOLD)
    fill_box(pixels, 6, 5 + frame * 3 // 2, 4, 2, p.GOLD.deep)
    return pixels


LINES: dict[str, Callable[[int, bool], Pixels]] = {"wire": wire, "pipe": pipe, "shaft": shaft}


def line_name(name: str, sides: int, live: bool, in_a_block: bool = False) -> str:
    return f"{name}/{sides}/{int(live)}" + "/face" * in_a_block


def _look(draw: Callable[[], Pixels], material: Material, in_a_block: bool) -> TileLook:
    def solid() -> Mesh:
        return slab(draw(), 0.25).moved(z=FRONT if in_a_block else BEHIND)

    return TileLook(lambda *_: draw(), lambda *_: solid(), material=material)


# The sides that a line joins, whether it is live, and whether it runs over a solid block.
LINE_SHAPES = list(product(range(16), (False, True), (False, True)))


def line_looks() -> dict[str, TileLook]:
    return {
        line_name(name, sides, live, in_a_block): _look(
            partial(draw, sides, live), p.FLAMES if draw is wire else GLOSSY, in_a_block
        )
        for name, draw in LINES.items()
        for sides, live, in_a_block in LINE_SHAPES
    }
