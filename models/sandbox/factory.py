"""The machines that make power and things, and those that move things about."""

from math import cos, sin, tau

from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.lines import gear
from tilecade.models.sandbox.mechanisms import conveyor
from tilecade.models.sandbox.shapes import (
    FRAMES,
    Drawing,
    canvas,
    firebox,
    orb,
    pilot_light,
    plate,
    rivets,
    text_sprite,
)

_ARCS = (
    ((0, 0), (3, 3), (5, -2), (9, 2), (12, 0)),
    ((0, 0), (2, -2), (6, 3), (8, -1), (12, 0)),
    ((0, 0), (4, -3), (6, 1), (10, 3), (12, 0)),
    ((0, 0), (3, 1), (5, 4), (9, -3), (12, 0)),
)


def gauge(pixels: Pixels, x: float, y: float, on: bool, frame: int) -> None:
    """Its needle trembles while there is pressure."""
    orb(pixels, (x, y), 4.4, p.GOLD)
    disc(pixels, (x, y), 3, p.SNOW.light)
    angle = -0.7 + 0.25 * (frame % 2) if on else -3.6
    stroke(pixels, (x, y), (x + 2.6 * cos(angle), y + 2.6 * sin(angle)), 1.1, p.RED.base)


def _boiler(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    for x in (5, 21):
        plate(pixels, x, 0, 6, 6, p.TEAL)
    for width, rise, colour in zip((17, 15, 11, 2), (0, 0, 1, 4), p.COPPER, strict=True):
        stroke(pixels, (8.5, 12 - rise), (23.5, 12 - rise), width, colour)
    for x in (6, 24):
        plate(pixels, x, 4, 3, 16, p.IRON)
    gauge(pixels, 16, 11, on, frame)
    plate(pixels, 1, 19, 30, 13, p.BRICK)
    firebox(pixels, 9, 22, 14, on, frame)
    rivets(pixels, (4, 27), (22, 28), p.BRICK)
    return pixels


def _turbine(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    plate(pixels, 0, 5, 32, 6, p.TEAL)
    plate(pixels, 3, 18, 26, 10, p.TEAL)
    orb(pixels, (16, 15), 14.5, p.TEAL)
    orb(pixels, (16, 15), 11.6, p.GOLD)
    disc(pixels, (16, 15), 9.8, p.INK)
    for blade in range(7):
        angle = tau * (blade + frame / FRAMES) / 7
        root, tip = ((16 + r * cos(angle + r / 14), 15 + r * sin(angle + r / 14)) for r in (3, 8))
        stroke(pixels, root, tip, 3, p.IRON.dark)
        stroke(pixels, root, tip, 1.5, p.IRON.light if on else p.IRON.base)
    orb(pixels, (16, 15), 3.8, p.GOLD)
    plate(pixels, 0, 27, 32, 5, p.IRON)
    pilot_light(pixels, 26, 28, on)
    return pixels


def _dynamo(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.RED)
    plate(pixels, 3, 3, 10, 10, p.COPPER)
    for y in range(4 + frame % 2, 12, 2):
        fill_box(pixels, 4, y, 8, 1, p.FIRE.base if on else p.COPPER.deep)
    for x in (0, 12):
        plate(pixels, x, 5, 4, 6, p.IRON)
    return pixels


def _arc_furnace(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    for x in (7, 20):
        plate(pixels, x + 1, 0, 3, 9, p.COPPER)
        for y in (1, 4):
            plate(pixels, x - 1, y, 7, 3, p.SNOW)
    plate(pixels, 0, 7, 32, 25, p.STEEL)
    fill_box(pixels, 5, 11, 22, 14, p.INK)
    for x in (7, 22):
        fill_box(pixels, x, 11, 3, 6, p.COPPER.base)
    fill_box(pixels, 6, 21, 20, 3, p.FIRE.dark if on else p.COAL.base)
    if on:
        fill_box(pixels, 7 + 3 * frame, 21, 8, 1, p.FIRE.light)
        for (x, y), (to_x, to_y) in zip(_ARCS[frame], _ARCS[frame][1:], strict=False):
            stroke(pixels, (10 + x, 16 + y), (10 + to_x, 16 + to_y), 1.3, p.FIRE.light)
    for x in range(2, 30, 4):
        stroke(pixels, (x, 29.5), (x + 2, 27.5), 1.6, p.GOLD.base)
    rivets(pixels, (2, 28), (10, 22), p.STEEL)
    return pixels


def _assembler(on: bool, frame: int) -> Pixels:
    """What it makes is drawn in its window, apart from it."""
    pixels, drop = canvas(2, 2), (0, 2, 5, 2)[frame] * on
    plate(pixels, 8, 0, 16, 5, p.IRON)
    plate(pixels, 0, 3, 32, 29, p.GOLD)
    fill_box(pixels, 4, 7, 24, 19, p.INK)
    paste(pixels, gear(frame, 3, p.STEEL), 0, 3)
    paste(pixels, gear(FRAMES - 1 - frame, 3, p.STEEL), 16, 3)
    fill_box(pixels, 15, 7, 2, 3 + drop, p.IRON.light)
    plate(pixels, 12, 8 + drop, 8, 4, p.RED)
    plate(pixels, 0, 25, 32, 7, p.IRON)
    for number, x in enumerate((4, 9, 14)):
        pilot_light(pixels, x, 27, on and number == frame % 3)
    return pixels


def _unloader(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 8, 3, 8, 10, p.IRON)
    plate(pixels, 2, 1, 10, 14, p.GRASS)
    plate(pixels, 0, 0, 4, 16, p.IRON)
    fill_box(pixels, 14, 5, 2, 6, p.INK)
    paste(pixels, text_sprite("HH.. .HH. ..HH ..HH .HH. HH.."), 5 + frame % 3 * on, 5)
    return pixels


def _sorter(on: bool, frame: int) -> Pixels:
    pixels = conveyor(on, frame)
    plate(pixels, 1, 2, 14, 12, p.CRYSTAL)
    fill_box(pixels, 3, 4, 10, 8, p.INK)
    plate(pixels, 4, 13, 8, 3, p.IRON)
    return pixels


def _turret(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for foot in (2.5, 12.5):
        stroke(pixels, (7.5, 9), (foot, 15), 2.4, p.IRON.deep)
    plate(pixels, 1, 13, 13, 3, p.IRON)
    plate(pixels, 8, 4, 8, 4, p.IRON)
    plate(pixels, 13, 3, 3, 6, p.COPPER)
    orb(pixels, (6.5, 6.5), 5.8, p.STEEL)
    fill_box(pixels, 5, 5, 5, 3, p.INK)
    fill_box(pixels, 6 + (0, 1, 2, 1)[frame], 6, 2, 1, p.FIRE.base if on else p.RED.deep)
    return pixels


def _spikes(on: bool, frame: int) -> Pixels:
    pixels, height = canvas(), 13 if on else 6
    for x in (3, 8, 13):
        for y in range(height):
            half = 1 + 2 * y // height
            fill_box(pixels, x - half, 13 - height + y, 2 * half, 1, p.IRON.dark)
            fill_box(pixels, x - half, 13 - height + y, half, 1, p.IRON.light)
    plate(pixels, 0, 13, 16, 3, p.RED)
    return pixels


FACTORY: dict[str, Drawing] = {
    "boiler": _boiler,
    "turbine": _turbine,
    "dynamo": _dynamo,
    "arc-furnace": _arc_furnace,
    "assembler": _assembler,
    "unloader": _unloader,
    "sorter": _sorter,
    "turret": _turret,
    "spikes": _spikes,
}
