"""The parts that give, switch and use power."""

from functools import partial

import numpy as np

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.lines import HORIZONTAL, VERTICAL, gear, wire
from tilecade.models.sandbox.shapes import Drawing, canvas, orb, plate, text_sprite

NOTE = "..HHHHH ..HHHHH ..H...H ..H...H ..H...H HHH.HHH HHH.HHH"

_BOLT = "...ts ..ts. .tsss tsss. ..ts. .ts.. .s..."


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
    paste(pixels, text_sprite(_BOLT), 23, 10)
    if not on:
        pixels[9:18, 22:29] //= np.array((3, 3, 3, 1), np.uint8)
    for y in (21, 24):
        fill_box(pixels, 21, y, 8, 2, p.FIRE[1 + (frame + y) % 2] if on else p.RED.deep)
    return pixels


def _switch(on: bool, frame: int) -> Pixels:
    pixels = wire(HORIZONTAL, on)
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
    paste(pixels, text_sprite(symbol), 4, 4)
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


def _relay(on: bool, frame: int) -> Pixels:
    pixels = wire(VERTICAL, False)
    paste(pixels, wire(HORIZONTAL, on), 0, 0)
    plate(pixels, 2, 2, 12, 12, p.STEEL)
    stroke(pixels, (5, 9), (11, 9 if on else 5), 1.6, p.FIRE.base if on else p.IRON.light)
    for x in (4, 10):
        fill_box(pixels, x, 8, 2, 3, p.COPPER.base)
    return pixels


def _latch(on: bool, frame: int) -> Pixels:
    """Green marks the side that sets it, and red the side that resets it."""
    pixels = _gate(p.STEEL, ".", VERTICAL, on, frame)
    fill_box(pixels, 3, 2, 7, 2, p.GRASS.light)
    fill_box(pixels, 3, 12, 7, 2, p.RED.base)
    fill_box(pixels, 5, 5, 3, 6, p.INK)
    plate(pixels, 3, 4 if on else 8, 7, 4, p.FIRE if on else p.IRON)
    return pixels


def _light_sensor(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.IRON)
    plate(pixels, 2, 2, 12, 12, p.COBALT)
    for start, end in (((8, 3), (8, 13)), ((3, 8), (13, 8))):
        stroke(pixels, start, end, 2, p.FIRE.dark if on else p.COBALT.deep)
    orb(pixels, (8, 8), 3.8, p.FIRE if on else p.SLATE)
    return pixels


def _body_sensor(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.STEEL)
    stroke(pixels, (6, 8), (10, 8), 8, p.SNOW.base if on else p.SNOW.deep)
    orb(pixels, (8, 8), 3.6, p.FIRE if on else p.RED)
    disc(pixels, (8, 8), 1.4, p.INK)
    return pixels


def _note_block(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.WOOD)
    fill_box(pixels, 3, 3, 10, 10, p.BARK.deep)
    paste(pixels, text_sprite(NOTE.replace("H", "s" if on else "h")), 4, 4)
    return pixels


ELECTRICS: dict[str, Drawing] = {
    "crossing": _crossing,
    "generator": _generator,
    "switch": _switch,
    "pressure-plate": _pressure_plate,
    "and-gate": partial(_gate, p.WATER, ".HH.. H..H. H.H.. .H... H.H.H H..H. .HH.H", VERTICAL),
    "or-gate": partial(_gate, p.GRASS, "..... H...H H...H .H.H. .H.H. ..H.. ..H..", VERTICAL),
    "not-gate": partial(_gate, p.CRYSTAL, ".##.. .##.. .##.. .##.. ..... .##.. .##..", 0b0100),
    "timer": _timer,
    "lamp": _lamp,
    "relay": _relay,
    "latch": _latch,
    "delay": partial(_gate, p.TEAL, "HHHHH .H.H. .HsH. ..H.. .H.H. .HsH. HHHHH", 0b0100),
    "counter": partial(_gate, p.CAP, "..... .H.H. HHHHH .H.H. HHHHH .H.H. .....", 0b1110),
    "light-sensor": _light_sensor,
    "body-sensor": _body_sensor,
    "note-block": _note_block,
}
