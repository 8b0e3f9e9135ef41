"""The parts that give and use drive."""

from math import cos, sin, tau

import numpy as np

from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.lines import gear
from tilecade.models.sandbox.shapes import (
    FRAMES,
    Drawing,
    canvas,
    orb,
    plate,
    text_sprite,
    with_outline,
)


def _motor(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.WATER)
    paste(pixels, gear(frame, 4.4), 0, 0)
    return pixels


def _water_wheel(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    disc(pixels, (16, 16), 12, p.WOOD.base)
    pixels[np.hypot(*(np.indices((32, 32)) - 15.5)) < 9.5] = 0
    for spoke in range(8):
        angle = -tau * (spoke + frame / FRAMES) / 8
        root, tip = ((16 + reach * cos(angle), 16 + reach * sin(angle)) for reach in (11, 13.4))
        stroke(pixels, (16, 16), tip, 2, p.WOOD.dark)
        stroke(pixels, root, tip, 3.4, p.WOOD.light)
    orb(pixels, (16, 16), 4.5, p.IRON)
    return with_outline(pixels)


def conveyor(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    fill_box(pixels, 0, 0, 16, 13, p.COAL.base)
    plate(pixels, 0, 3, 16, 8, p.IRON)
    paste(pixels, text_sprite("ss.. .ss. ..ss .ss. ss.."), 6, 4)
    for x in range(-8, 24, 8):
        fill_box(pixels, x + 2 * frame, 0, 3, 2, p.GOLD.dark)
        fill_box(pixels, x - 2 * frame, 11, 3, 2, p.GOLD.deep)
    return pixels


def _ram(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, -2, 5, 14, 6, p.IRON)
    plate(pixels, 11, 0, 5, 16, p.WOOD)
    return pixels


def _piston(on: bool, frame: int) -> Pixels:
    pixels = _ram(on, frame)
    if on:
        pixels[:, 11:] = pixels[:, 5:10]
    plate(pixels, 0, 0, 10, 16, p.STONE)
    plate(pixels, 2, 4, 6, 8, p.COPPER)
    return pixels


def _drill(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for x in range(8):
        colour = p.IRON.light if (x + frame) % 4 < 2 else p.IRON.dark
        fill_box(pixels, 8 + x, 2 + x * 3 // 4, 1, 12 - 2 * (x * 3 // 4), colour)
    plate(pixels, 0, 0, 9, 16, p.GOLD)
    for y in (4, 8, 12):
        stroke(pixels, (2, y + 1), (6, y - 1), 1.4, p.INK)
    return pixels


MECHANISMS: dict[str, Drawing] = {
    "motor": _motor,
    "water-wheel": _water_wheel,
    "conveyor": conveyor,
    "piston": _piston,
    "ram": _ram,
    "drill": _drill,
}
