"""What the old makers left in the deep, and the lairs of what lives there now."""

from math import cos, sin, tau

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import Pixels, Point, disc, fill_box, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.factory import gauge
from tilecade.models.sandbox.shapes import (
    FRAMES,
    Drawing,
    canvas,
    firebox,
    orb,
    pilot_light,
    plate,
    rivets,
    with_outline,
)


def _old_lamp(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 6, 9, 4, 7, p.BRASS)
    plate(pixels, 3, 13, 10, 3, p.BRASS)
    orb(pixels, (8, 6), 5, p.COLD_LIGHT)
    for y in (0, 9):
        plate(pixels, 4, y, 8, 3, p.BRASS)
    return pixels


def _queen_nest(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    for x in range(2, 32, 4):
        stroke(pixels, (16, 22), (x, 30), 3, p.MOSS.dark)
    orb(pixels, (16, 15), 12, p.CAP)
    for x in (9, 16, 23):
        stroke(pixels, (16, 4), (x, 14), 1, p.CAP.deep)
        stroke(pixels, (x, 14), (16, 26), 1, p.CAP.deep)
    orb(pixels, (16, 15), 4 + (0, 0.6, 1.2, 0.6)[frame], p.SPORE)
    for x, y, radius in ((6, 25, 4.5), (26, 24, 5), (16, 27, 3.5)):
        orb(pixels, (x, y), radius, p.SPORE)
    return with_outline(pixels)


def _warden_anvil(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    stroke(pixels, (2, 12), (9, 14), 4, p.STEEL.dark)
    plate(pixels, 12, 16, 10, 10, p.STEEL)
    plate(pixels, 6, 10, 25, 8, p.STEEL)
    plate(pixels, 4, 24, 26, 8, p.SCORCH)
    for x in (9, 16, 23):
        fill_box(pixels, x, 27, 3, 2, p.FIRE.dark)
    orb(pixels, (18, 5 - frame % 2), 4, p.FIRE)
    return with_outline(pixels)


def _wheel(pixels: Pixels, centre: Point, radius: float, turn: float, material: Ramp) -> None:
    """`turn` is in teeth."""
    x, y = centre

    def point(reach: float, angle: float) -> Point:
        return x + reach * cos(angle), y + reach * sin(angle)

    angles = [tau * (tooth + turn) / 10 for tooth in range(10)]
    for angle in angles:
        stroke(pixels, centre, point(radius, angle), 4.4, material.deep)
        stroke(pixels, centre, point(radius, angle), 2.4, material.base)
    orb(pixels, centre, radius - 1, material)
    disc(pixels, centre, radius - 4.5, p.INK)
    for angle in angles:
        stroke(pixels, centre, point(radius - 4, angle), 1.4, material.dark)
    orb(pixels, centre, 4, p.IRON)


def _great_engine(on: bool, frame: int) -> Pixels:
    pixels, turn = canvas(6, 5), frame / FRAMES
    for number, x in enumerate((5, 79)):
        rise = round(4 + 4 * sin(tau * (turn + number / 2))) if on else 8
        plate(pixels, x + 4, rise + 2, 4, 20, p.IRON)
        plate(pixels, x, rise, 12, 5, p.COPPER)
        plate(pixels, x - 1, 16, 14, 40, p.TEAL)
        for y in (16, 28):
            plate(pixels, x - 3, y, 18, 4, p.BRASS)
    for x in (29, 57):
        plate(pixels, x + 1, 2, 8, 20, p.STEEL)
        plate(pixels, x - 1, 0, 12, 4, p.BRASS)
    plate(pixels, 20, 20, 56, 46, p.STEEL)
    _wheel(pixels, (16, 49), 14, turn, p.COPPER)
    _wheel(pixels, (80, 49), 14, -turn, p.COPPER)
    orb(pixels, (48, 32), 22, p.BRASS)
    disc(pixels, (48, 32), 16.5, p.INK)
    for ray in range(12):
        angle = tau * (ray + turn) / 12
        ends = [(48 + reach * cos(angle), 32 + reach * sin(angle)) for reach in (11, 14.5, 19)]
        stroke(pixels, ends[0], ends[1], 2, p.FIRE.dark if on else p.COAL.base)
    for bolt in range(8):
        orb(pixels, (48 + 19 * cos(tau * bolt / 8), 32 + 19 * sin(tau * bolt / 8)), 2, p.IRON)
    orb(pixels, (48, 32), 9.5, Ramp(*p.FIRE[1:], p.FIRE.light) if on else p.COAL)
    plate(pixels, 0, 63, 96, 17, p.STEEL)
    plate(pixels, 31, 55, 34, 25, p.BRASS)
    for x in (38, 48, 58):
        gauge(pixels, x, 61, on, frame + x // 10)
    firebox(pixels, 37, 69, 22, on, frame)
    rivets(pixels, (3, 14, 26, 69, 81, 92), (66, 76), p.STEEL)
    for number, x in enumerate((7, 13, 19, 73, 79, 85)):
        pilot_light(pixels, x, 70, on and (number + frame) % 2 == 0)
    return pixels


RELICS: dict[str, Drawing] = {
    "old-lamp": _old_lamp,
    "queen-nest": _queen_nest,
    "warden-anvil": _warden_anvil,
    "great-engine": _great_engine,
}
