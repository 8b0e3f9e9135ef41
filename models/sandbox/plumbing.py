"""The parts that move and hold water."""

from math import cos, sin, tau

from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.lines import HORIZONTAL, pipe
from tilecade.models.sandbox.shapes import FRAMES, Drawing, canvas, orb, plate, text_sprite


def _pump(on: bool, frame: int) -> Pixels:
    pixels = pipe(HORIZONTAL, on)
    plate(pixels, 0, 1, 13, 15, p.TEAL)
    disc(pixels, (6.5, 8.5), 5, p.INK)
    for blade in range(3):
        angle = tau * (blade + frame / FRAMES) / 3
        stroke(
            pixels, (6.5, 8.5), (6.5 + 3.4 * cos(angle), 8.5 + 3.4 * sin(angle)), 2, p.WATER.light
        )
    paste(pixels, text_sprite("s.. ss. sss sss ss. s.."), 13, 5)
    return pixels


def _valve(on: bool, frame: int) -> Pixels:
    pixels = pipe(0b1111, on)
    orb(pixels, (8, 8), 6, p.GRASS if on else p.RED)
    if on:
        orb(pixels, (8, 8), 3, p.WATER)
    else:
        fill_box(pixels, 4, 7, 8, 2, p.SNOW.light)
    return pixels


def _tank(on: bool, frame: int) -> Pixels:
    """Its frames are how full it is."""
    pixels = canvas(1, 2)
    plate(pixels, 0, 2, 16, 28, p.GLASS._replace(base=p.GLASS.deep))
    depth = frame * 22 // (FRAMES - 1)
    fill_box(pixels, 2, 28 - depth, 12, depth, p.WATER.base)
    fill_box(pixels, 3, 6, 1, 18, p.GLASS.base)
    for y in (0, 27):
        plate(pixels, 0, y, 16, 5, p.COPPER)
    return pixels


def _outlet(on: bool, frame: int) -> Pixels:
    pixels = pipe(0b1101, False)
    plate(pixels, 3, 2, 10, 10, p.TEAL)
    plate(pixels, 1, 10, 14, 5, p.COPPER)
    for x in (4, 7, 10):
        fill_box(pixels, x, 13, 2, 2, p.INK)
    return pixels


PLUMBING: dict[str, Drawing] = {
    "pump": _pump,
    "valve": _valve,
    "tank": _tank,
    "outlet": _outlet,
}
