"""Icons for what a miner carries to fight and to get about, and for what a factory makes."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.lines import gear
from tilecade.models.sandbox.monsters import arrow
from tilecade.models.sandbox.shapes import canvas, orb, plate, shard, text_sprite, with_outline

ARMOURS = {
    "copper-armour": p.COPPER,
    "iron-armour": p.IRON,
    "chitin-armour": p.CAP,
    "cobalt-armour": p.COBALT,
}


def _armour(material: Ramp) -> Pixels:
    pixels = canvas()
    plate(pixels, 4, 3, 8, 12, material)
    for x in (3.5, 12.5):
        orb(pixels, (x, 5), 3, material)
    pixels[2:4, 6:10] = 0
    for y in (8, 11):
        fill_box(pixels, 5, y, 6, 1, material.dark)
    return with_outline(pixels)


def _bow(material: Ramp) -> Pixels:
    pixels, limb = canvas(), ((6, 1.5), (10, 4), (11.5, 8), (10, 12), (6, 14.5))
    for start, end in pairwise(limb):
        stroke(pixels, start, end, 2.2, material.base)
    fill_box(pixels, 10, 6, 3, 4, material.light)
    pixels = with_outline(pixels)
    fill_box(pixels, 5, 2, 1, 12, p.SNOW.base)
    return pixels


def _hook() -> Pixels:
    pixels = canvas()
    stroke(pixels, (2, 14), (5, 11), 1.6, p.SAND.base)
    stroke(pixels, (5, 11), (12, 4), 2, p.IRON.base)
    for claw in (((12, 4), (7, 2), (4, 4.5)), ((12, 4), (14, 9), (11.5, 12))):
        for start, end in pairwise(claw):
            stroke(pixels, start, end, 1.7, p.IRON.light)
    return with_outline(pixels)


def _circuit() -> Pixels:
    pixels = canvas()
    plate(pixels, 1, 2, 14, 12, p.GRASS)
    for y in (5, 8, 11):
        fill_box(pixels, 2, y, 11, 1, p.GOLD.base)
    plate(pixels, 5, 4, 6, 8, p.COAL)
    return pixels


def _scrap() -> Pixels:
    pixels = canvas()
    paste(pixels, gear(0, 3, p.COPPER), 2, -2)
    stroke(pixels, (2.5, 5), (8, 12), 2, p.IRON.light)
    plate(pixels, 3, 9, 10, 5, p.IRON)
    return with_outline(pixels)


def _chitin() -> Pixels:
    pixels = canvas()
    for centre, radius in (((11, 5), 3.8), ((8.5, 7.5), 4.6), ((6, 10), 4.8)):
        orb(pixels, centre, radius, p.CAP)
    return with_outline(pixels)


def _molten_core() -> Pixels:
    pixels = canvas()
    orb(pixels, (8, 8), 6.6, p.FIRE)
    for start, end in (((2, 8), (14, 8)), ((8, 2), (8, 14))):
        stroke(pixels, start, end, 2, p.STEEL.dark)
    orb(pixels, (8, 8), 3, p.FIRE)
    return with_outline(pixels)


def _sunstone() -> Pixels:
    pixels = canvas()
    for tip in ((8, 0), (16, 8), (8, 16), (0, 8), (2, 2), (14, 2), (14, 14), (2, 14)):
        shard(pixels, (8, 8), tip, 5, p.FIRE)
    orb(pixels, (8, 8), 4.6, Ramp(*p.FIRE[1:], p.SNOW.light))
    return pixels


def _boots() -> Pixels:
    pixels = canvas()
    plate(pixels, 3, 1, 7, 8, p.RED)
    plate(pixels, 3, 6, 11, 4, p.RED)
    for y in (10, 12, 14):
        stroke(pixels, (5, y + 0.6), (11, y), 1.1, p.IRON.light)
    return with_outline(pixels)


def _glider() -> Pixels:
    pixels = canvas()
    disc(pixels, (8, 9), 7.2, p.RED.base)
    pixels[:, 6:10][pixels[:, 6:10, 3] > 0] = 255
    pixels[8:] = 0
    pixels = with_outline(pixels)
    for x in (2, 14):
        stroke(pixels, (x, 9), (8, 15), 1, p.SAND.base)
    return pixels


def _horn() -> Pixels:
    pixels = canvas()
    for number, (start, end) in enumerate(pairwise(((2, 5), (3, 9.5), (7, 11), (11, 8)))):
        stroke(pixels, start, end, 2 + 1.6 * number, p.SAND[1 + number])
    stroke(pixels, (9.5, 4), (13.5, 9), 3, p.GOLD.dark)
    return with_outline(pixels)


def _home_stone() -> Pixels:
    pixels = canvas()
    orb(pixels, (8, 8), 6.8, p.SLATE)
    paste(pixels, text_sprite("...xx... ..xxxx.. .xxxxxx. xxxxxxxx .xx..xx. .xx..xx."), 4, 4)
    return with_outline(pixels)


def _tonic() -> Pixels:
    pixels = canvas()
    plate(pixels, 6, 2, 4, 6, p.GLASS)
    orb(pixels, (8, 10), 4.8, p.RED)
    fill_box(pixels, 6, 1, 4, 2, p.WOOD.base)
    return with_outline(pixels)


def _arrows() -> Pixels:
    pixels = np.roll(arrow(), -3, axis=0)
    paste(pixels, arrow(), 0, 3)
    return pixels


GEAR: dict[str, Callable[[], Pixels]] = {
    **{name: partial(_armour, material) for name, material in ARMOURS.items()},
    "cog": partial(gear, 0, 5.2, p.IRON),
    "circuit": _circuit,
    "scrap": _scrap,
    "chitin": _chitin,
    "molten-core": _molten_core,
    "sunstone": _sunstone,
    "arrow": _arrows,
    "bow": partial(_bow, p.WOOD),
    "crystal-bow": partial(_bow, p.CRYSTAL),
    "hook": _hook,
    "spring-boots": _boots,
    "glider": _glider,
    "war-horn": _horn,
    "home-stone": _home_stone,
    "tonic": _tonic,
}
