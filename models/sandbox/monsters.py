"""Raiders, the creatures of the deep, the two bosses, and what they throw. All face right."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import Pixels, Point, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.shapes import (
    Drawing,
    canvas,
    orb,
    oscillation,
    plate,
    shard,
    text_sprite,
    with_outline,
)


def _legs(pixels: Pixels, xs: tuple[float, ...], frame: int, width: float, skin: Ramp) -> None:
    for leg, x in enumerate(xs):
        stroke(pixels, (x, 11), (x + 1.8 * oscillation(frame, leg / 2), 14.2), width, skin.dark)


def _wing(pixels: Pixels, root: Point, frame: int, material: Ramp) -> None:
    (x, y), flap = root, 4 * oscillation(frame, 0.1)
    stroke(pixels, root, (x - 3, y - 1 + flap), 4, material.dark)
    stroke(pixels, (x - 1, y), (x - 5, y - 1 + 1.3 * flap), 2, material.light)


def _raider(frame: int) -> Pixels:
    pixels, bob = canvas(), frame % 2
    _legs(pixels, (5.5, 8.5), frame, 2, p.GOBLIN)
    plate(pixels, 4, 7 + bob, 7, 5, p.RED)
    stroke(pixels, (5, 5 + bob), (1.5, 3 + bob), 1.8, p.GOBLIN.base)
    orb(pixels, (7.5, 4.8 + bob), 4, p.GOBLIN)
    fill_box(pixels, 4, 1 + bob, 7, 2, p.RED.base)
    paste(pixels, text_sprite("s#.s .... .H#H"), 7, 4 + bob)
    stroke(pixels, (9, 10), (12, 10), 1.8, p.GOBLIN.base)
    stroke(pixels, (12.5, 10), (14, 4.5 + bob), 1.6, p.IRON.light)
    return with_outline(pixels)


def _brute(frame: int) -> Pixels:
    pixels, bob = canvas(), frame % 2
    _legs(pixels, (4.5, 9), frame, 3.2, p.GOBLIN)
    orb(pixels, (6.5, 8 + bob), 5.6, p.GOBLIN)
    fill_box(pixels, 2, 10 + bob, 9, 2, p.BARK.dark)
    plate(pixels, 5, 1 + bob, 7, 4, p.IRON)
    paste(pixels, text_sprite(".s#s .... H##H"), 7, 4 + bob)
    orb(pixels, (3.5, 5.5 + bob), 2.8, p.IRON)
    stroke(pixels, (7, 10), (13, 10.5), 2.2, p.GOBLIN.light)
    stroke(pixels, (13, 12), (13, 6), 1.6, p.WOOD.base)
    plate(pixels, 11, 3 + 2 * bob, 4, 5, p.STONE)
    return with_outline(pixels)


def _harrier(frame: int) -> Pixels:
    pixels = canvas()
    stroke(pixels, (7, 9), (2, 11.5), 2.4, p.RED.dark)
    stroke(pixels, (8.5, 11), (9.5, 14), 1.4, p.GOLD.base)
    orb(pixels, (8, 9), 3.8, p.GOBLIN)
    orb(pixels, (11, 6), 3, p.RED)
    paste(pixels, text_sprite("s... ..NN ...N"), 11, 5)
    _wing(pixels, (7.5, 7.5), frame, p.GOBLIN)
    return with_outline(pixels)


def _cap(pixels: Pixels, centre: Point, radius: float, spots: Ramp) -> None:
    """The top half of a ball, with spots."""
    (x, y), dome = centre, pixels * 0
    orb(dome, centre, radius, p.CAP)
    for across, up, size in ((-0.55, 0.3, 0.14), (0.05, 0.62, 0.17), (0.6, 0.28, 0.13)):
        disc(dome, (x + across * radius, y - up * radius), max(1, size * radius), spots.light)
    dome[round(y) :] = 0
    stroke(dome, (x - radius + 1, y), (x + radius - 1, y), max(2, radius / 5), p.CAP.dark)
    paste(pixels, dome, 0, 0)


def _sporeling(frame: int) -> Pixels:
    pixels, bob = canvas(), frame % 2
    _legs(pixels, (6, 10), frame, 2.2, p.STALK)
    orb(pixels, (8, 10), 4, p.STALK)
    paste(pixels, text_sprite("#.# #.#"), 8, 9 + bob)
    _cap(pixels, (8, 7 + bob), 6.6, p.SPORE)
    return with_outline(pixels)


def _spitter(frame: int) -> Pixels:
    pixels, sway = canvas(), oscillation(frame)
    _legs(pixels, (3, 7, 11), frame, 1.8, p.GRASS)
    stroke(pixels, (3, 11), (10, 11), 3, p.GRASS.base)
    stroke(pixels, (6, 11), (6 + sway, 6), 2.2, p.GRASS.base)
    orb(pixels, (7 + sway, 5.5), 4.6, p.SPORE)
    stroke(pixels, (11 + sway, 3.8), (11.5 + sway, 7), 3.4, p.CAP.base)
    stroke(pixels, (12 + sway, 4.6), (12.3 + sway, 6.4), 1.6, p.INK)
    fill_box(pixels, round(7 + sway), 3, 1, 2, p.INK)
    return with_outline(pixels)


def _shardback(frame: int) -> Pixels:
    pixels = canvas()
    _legs(pixels, (3, 6.5, 10), frame, 1.6, p.PURPLE)
    for x, lean, height in ((4, -2, 7), (9, 1.5, 7), (6.5, 0, 9)):
        shard(pixels, (x, 10), (x + lean, 10 - height), 4, p.CRYSTAL)
    stroke(pixels, (4, 10.5), (9, 10.5), 5, p.COBALT.dark)
    stroke(pixels, (4, 9.5), (9, 9.5), 2, p.COBALT.base)
    orb(pixels, (12, 11), 2.8, p.PURPLE)
    paste(pixels, text_sprite("s.. ..H .HH"), 12, 10)
    return with_outline(pixels)


def _wisp(frame: int) -> Pixels:
    pixels = canvas()
    for number in range(4):
        centre = 2 + 2 * number, 9 + 1.6 * oscillation(frame, number / 4)
        disc(pixels, centre, 1 + 0.7 * number, p.COLD_LIGHT.dark)
    orb(pixels, (10, 7.5), 5, p.COLD_LIGHT)
    paste(pixels, text_sprite("#..# #..# .... .##."), 9, 5)
    return pixels


def _imp(frame: int) -> Pixels:
    pixels = canvas()
    _wing(pixels, (7, 7.5), frame, p.PURPLE)
    stroke(pixels, (7, 11), (3, 14), 1.2, p.RED.base)
    stroke(pixels, (8, 8), (8.5, 12), 4, p.RED.base)
    orb(pixels, (9, 5.5), 3.6, p.RED)
    paste(pixels, text_sprite("P....P P....P ...... ..t.t. ...... ..###."), 6, 1)
    orb(pixels, (13, 10.5), 1.8 + frame % 2 / 2, p.FIRE)
    return with_outline(pixels)


def _spore_queen(angry: bool, frame: int) -> Pixels:
    pixels, bob = canvas(3, 3), oscillation(frame)
    for number, x in enumerate(range(12, 38, 5)):
        spread = (x - 24) * (0.7 if angry else 0.1)
        points = [
            (x + spread * n / 3 + 1.6 * oscillation(frame, (n + number) / 4), 30 + 4.8 * n)
            for n in range(4)
        ]
        for n in range(3):
            stroke(pixels, points[n], points[n + 1], 4 - n, p.STALK[1 + number % 2])
        orb(pixels, points[-1], 2.2, p.SPORE)
    orb(pixels, (24, 27 + bob), 11.5, p.STALK)
    for x in (21, 30):
        stroke(pixels, (x - 1.5, 26 + bob + (x > 24)), (x + 1.5, 26 + bob + (x < 24)), 4, p.INK)
        disc(pixels, (x + 0.5, 26.5 + bob), 1.3, p.FIRE.base if angry else p.SPORE.light)
    stroke(pixels, (24, 33 + bob), (28, 33 + bob), 6 if angry else 1.5, p.INK)
    for x in (16, 24, 32):
        shard(pixels, (x, 9 + bob), (x + (x - 24) / 4, 1 + abs(x - 24) / 5), 5, p.GOLD)
    dome = canvas(3, 3)
    _cap(dome, (24, 30), 22.5, p.FIRE if angry else p.SPORE)
    paste(pixels, dome[8:][[0, 1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 18, 20, 22, 23]], 0, 6)
    return with_outline(pixels)


def _forge_warden(angry: bool, frame: int) -> Pixels:
    pixels, bob = canvas(3, 3), 4 if angry else frame % 2
    for leg, x in enumerate((13, 26)):
        step = 0 if angry else round(2 * oscillation(frame, leg / 2))
        plate(pixels, x + step, 33, 9, 12, p.STEEL)
        plate(pixels, x - 1 + step, 42, 12, 5, p.BRASS)
    plate(pixels, 10, 12 + bob, 28, 23, p.STEEL)
    plate(pixels, 15, 17 + bob, 18, 14, p.BRASS)
    fill_box(pixels, 17, 19 + bob, 14, 10, p.FIRE.dark)
    orb(pixels, (24, 24 + bob), 5 if angry else 3.4 + frame % 2, p.FIRE)
    for x in (20, 27):
        fill_box(pixels, x, 19 + bob, 1, 10, p.INK)
    for x in (17, 32):
        shard(pixels, (x, 8 + bob), (x + (x - 24) / 2, 1 + bob), 4, p.BRASS)
    plate(pixels, 17, 3 + bob, 15, 11, p.STEEL)
    fill_box(pixels, 20, 7 + bob, 11, 3, p.INK)
    for x in (22, 27):
        fill_box(pixels, x, 7 + bob, 3, 2, p.FIRE.light if angry else p.FIRE.dark)
    for arm, x in enumerate((7, 41)):
        fist = 7 if angry else 31 + 2 * oscillation(frame, arm / 2)
        stroke(pixels, (x, 17), (x, fist), 6, p.STEEL.dark)
        orb(pixels, (x + (24 - x) / 12, 17 + bob), 6.4, p.BRASS)
        orb(pixels, (x, fist), 6, p.FIRE if angry else p.STEEL)
    return with_outline(pixels)


def arrow(frame: int = 0) -> Pixels:
    pixels = canvas()
    stroke(pixels, (2, 8.5), (12, 8.5), 1, p.WOOD.light)
    paste(
        pixels,
        text_sprite("oo.......k.. .oo......ll. .........lll .oo......kk. oo.......j.."),
        2,
        6,
    )
    return with_outline(pixels)


def _ball(material: Ramp, frame: int) -> Pixels:
    pixels = canvas()
    for number in (1, 2):
        centre = 9 - 3 * number, 8 + number * 0.6 * oscillation(frame, number / 2)
        disc(pixels, centre, 3.2 - number, material.dark)
    orb(pixels, (9, 8), 4, material)
    return pixels


MONSTERS: dict[str, Callable[[int], Pixels]] = {
    "raider": _raider,
    "brute": _brute,
    "harrier": _harrier,
    "sporeling": _sporeling,
    "spitter": _spitter,
    "shardback": _shardback,
    "wisp": _wisp,
    "imp": _imp,
}
# A boss is drawn as "on" while it winds up an attack.
BOSSES: dict[str, Drawing] = {"spore-queen": _spore_queen, "forge-warden": _forge_warden}
SHOTS: dict[str, Callable[[int], Pixels]] = {
    "arrow": arrow,
    "spore": partial(_ball, p.SPORE),
    "fire": partial(_ball, p.FIRE),
}
