"""Parts and furniture. Each is drawn facing right, given whether it is on, and a frame."""

from collections.abc import Callable
from functools import partial
from math import cos, sin, tau

import numpy as np

from models.core.colours import Ramp
from models.core.pixels import Pixels, disc, fill_box, paste, stroke
from models.sandbox import palettes as p
from models.sandbox.lines import LEVEL, UPRIGHT, gear, pipe, wire
from models.sandbox.shapes import canvas, inked, orb, plate, sketch

FRAMES = 4
Drawing = Callable[[bool, int], Pixels]

_FLAMES = (
    "..r.. ..rr. .rsr. rstsr rttsr .rsr.",
    ".r... .rr.. .rsr. rssrr rttsr .rsr.",
    "..... ..r.. .rsr. rstsr rstsr .rsr.",
    "...r. ..rr. .rssr rrtsr rsttr .rsr.",
)
_BOLT = "...ts ..ts. .tsss tsss. ..ts. .ts.. .s..."


def _torch(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 6, 8, 4, 8, p.WOOD)
    plate(pixels, 5, 7, 6, 3, p.IRON)
    paste(pixels, sketch(_FLAMES[frame]), 5 + frame % 2, 1)
    return pixels


def _ladder(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for y in (2, 10):
        plate(pixels, 3, y, 10, 4, p.WOOD)
    for x in (2, 12):
        fill_box(pixels, x, 0, 2, 16, p.WOOD.dark)
        fill_box(pixels, x, 0, 1, 16, p.WOOD.base)
    return pixels


def _post(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 5, -2, 6, 20, p.WOOD)
    plate(pixels, 4, 6, 8, 4, p.IRON)
    return pixels


def _glass(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.GLASS)
    stroke(pixels, (4, 9), (9, 4), 1.5, p.GLASS.light)
    stroke(pixels, (7, 12), (12, 7), 1, p.GLASS.light)
    return pixels


def _grate(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for x in (0, 6, 12):
        plate(pixels, x, 0, 4, 16, p.IRON)
    for y in (0, 12):
        plate(pixels, 0, y, 16, 4, p.IRON)
    return pixels


def _workbench(on: bool, frame: int) -> Pixels:
    pixels = canvas(2)
    for x in (3, 25):
        plate(pixels, x, 8, 4, 8, p.BARK)
    plate(pixels, 6, 11, 20, 3, p.BARK)
    plate(pixels, 0, 4, 32, 5, p.WOOD)
    plate(pixels, 3, 0, 8, 5, p.IRON)
    fill_box(pixels, 17, 2, 9, 2, p.WOOD.dark)
    plate(pixels, 24, 0, 4, 5, p.RED)
    return pixels


def _furnace(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    for row, (left, count) in enumerate(((12, 1), (8, 2), (4, 3), (0, 4), (0, 4))):
        for brick in range(count):
            plate(pixels, left + 8 * brick, 6 * row + 1, 8, 7, p.STONE)
    stroke(pixels, (16, 21), (16, 28), 15, p.INK)
    stroke(pixels, (16, 24), (16, 29), 11, p.RED.deep)
    for number, x in enumerate((10, 14, 18)):
        paste(pixels, sketch(_FLAMES[(frame + number) % 4]), x, 23 - 2 * (number == 1))
    plate(pixels, 6, 28, 20, 4, p.IRON)
    return pixels


def _chest(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 8, 16, 8, p.WOOD)
    plate(pixels, 0, 2, 16, 7, p.WOOD)
    for x in (2, 12):
        fill_box(pixels, x, 3, 2, 12, p.IRON.dark)
    plate(pixels, 6, 6, 5, 6, p.GOLD)
    return pixels


def _bed(on: bool, frame: int) -> Pixels:
    pixels = canvas(2)
    plate(pixels, 2, 10, 28, 4, p.WOOD)
    plate(pixels, 3, 5, 9, 6, p.SNOW)
    plate(pixels, 10, 6, 20, 6, p.RED)
    plate(pixels, 0, 2, 4, 14, p.WOOD)
    plate(pixels, 28, 6, 4, 10, p.WOOD)
    return pixels


def _door(on: bool, frame: int) -> Pixels:
    pixels = canvas(1, 2)
    if on:
        plate(pixels, 0, 0, 16, 4, p.BARK)
        plate(pixels, 0, 0, 4, 32, p.WOOD)
        return pixels
    plate(pixels, 2, 0, 12, 32, p.WOOD)
    plate(pixels, 4, 4, 8, 8, p.GLASS)
    plate(pixels, 4, 20, 8, 9, p.BARK)
    orb(pixels, (11, 16), 2.2, p.GOLD)
    return pixels


def _crossing(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 4, 0, 8, 16, p.SLATE)
    plate(pixels, 0, 4, 16, 8, p.IRON)
    fill_box(pixels, 2, 7, 12, 2, p.IRON.deep)
    return pixels


def _generator(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    plate(pixels, 4, 0, 8, 8, p.IRON)
    plate(pixels, 20, 0, 8, 8, p.COPPER)
    plate(pixels, 0, 4, 32, 25, p.RED)
    plate(pixels, 0, 27, 32, 5, p.IRON)
    disc(pixels, (11, 16), 8.5, p.INK)
    paste(pixels, gear(frame, material=p.COPPER), 3, 8)
    fill_box(pixels, 21, 8, 9, 11, p.INK)
    paste(pixels, sketch(_BOLT), 23, 10)
    for y in (21, 24):
        fill_box(pixels, 21, y, 8, 1, p.RED.deep)
    return pixels


def _switch(on: bool, frame: int) -> Pixels:
    pixels = wire(LEVEL, on)
    plate(pixels, 2, 6, 12, 10, p.IRON)
    tip = (12.5 if on else 3.5), 3
    stroke(pixels, (8, 11), tip, 2.4, p.INK)
    orb(pixels, tip, 3, p.GRASS if on else p.RED)
    orb(pixels, (8, 11), 2.4, p.GOLD)
    return pixels


def _pressure_plate(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 2, 12 if on else 10, 12, 5, p.FIRE if on else p.RED)
    plate(pixels, 0, 13, 16, 3, p.IRON)
    return pixels


def _gate(material: Ramp, symbol: str, inputs: int, on: bool, frame: int) -> Pixels:
    pixels = wire(inputs, False)
    plate(pixels, 1, 2, 11, 12, material)
    paste(pixels, sketch(symbol), 4, 4)
    for step in range(4):
        fill_box(pixels, 12 + step, 4 + step, 1, 8 - 2 * step, p.FIRE.base if on else p.RED.deep)
    return pixels


def _timer(on: bool, frame: int) -> Pixels:
    pixels = _gate(p.WOOD, ".", 0b0100, on, frame)
    orb(pixels, (6.5, 8), 5.4, p.SNOW)
    stroke(pixels, (6.5, 8), (6.5, 5), 1, p.INK)
    stroke(pixels, (6.5, 8), (9.5, 8.5) if on else (4.5, 10.5), 1.2, p.RED.base)
    return pixels


def _lamp(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.IRON)
    orb(pixels, (8, 8), 6.6, Ramp(*p.GOLD[1:], p.SNOW.light) if on else p.SLATE)
    for x in (1, 14):
        fill_box(pixels, x, 14, 1, 1, p.INK)
    return pixels


def _pump(on: bool, frame: int) -> Pixels:
    pixels = pipe(LEVEL, on)
    plate(pixels, 0, 1, 13, 15, p.TEAL)
    disc(pixels, (6.5, 8.5), 5, p.INK)
    for blade in range(3):
        angle = tau * (blade + frame / FRAMES) / 3
        stroke(
            pixels, (6.5, 8.5), (6.5 + 3.4 * cos(angle), 8.5 + 3.4 * sin(angle)), 2, p.WATER.light
        )
    paste(pixels, sketch("s.. ss. sss sss ss. s.."), 13, 5)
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
    return inked(pixels)


def _conveyor(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    fill_box(pixels, 0, 0, 16, 13, p.COAL.base)
    plate(pixels, 0, 3, 16, 8, p.IRON)
    paste(pixels, sketch("ss.. .ss. ..ss .ss. ss.."), 6, 4)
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


# These move whether or not they are on.
EVER_MOVING = ("torch", "furnace")

MACHINES: dict[str, Drawing] = {
    "torch": _torch,
    "furnace": _furnace,
    "workbench": _workbench,
    "chest": _chest,
    "bed": _bed,
    "door": _door,
    "crossing": _crossing,
    "generator": _generator,
    "switch": _switch,
    "pressure-plate": _pressure_plate,
    "and-gate": partial(_gate, p.WATER, ".HH.. H..H. H.H.. .H... H.H.H H..H. .HH.H", UPRIGHT),
    "or-gate": partial(_gate, p.GRASS, "..... H...H H...H .H.H. .H.H. ..H.. ..H..", UPRIGHT),
    "not-gate": partial(_gate, p.CRYSTAL, ".##.. .##.. .##.. .##.. ..... .##.. .##..", 0b0100),
    "timer": _timer,
    "lamp": _lamp,
    "pump": _pump,
    "valve": _valve,
    "tank": _tank,
    "outlet": _outlet,
    "motor": _motor,
    "water-wheel": _water_wheel,
    "conveyor": _conveyor,
    "piston": _piston,
    "ram": _ram,
    "drill": _drill,
}

# These never change, and so are drawn as tiles.
FITTINGS: dict[str, Drawing] = {"ladder": _ladder, "post": _post, "glass": _glass, "grate": _grate}
