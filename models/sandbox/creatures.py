"""The miner and the mobs. All face right."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core import poses
from tilecade.models.core.colours import Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.core.puppet import Costume, pose, puppet
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.shapes import (
    FRAMES,
    Drawing,
    canvas,
    orb,
    oscillation,
    text_sprite,
    with_outline,
)
from tilecade.models.sandbox.slabs import slab

_SWING = (
    pose("9.5,8 10,13.5 | 12,7 12,3.5 | 11,6.5 11,3 | 12,16 12.5,19 | 8.5,16 7.5,19"),
    pose("10.5,8 10,13.5 | 14,9 17,7.5 | 13,9.5 16.5,8 | 12,16 12.5,19 | 8.5,16 7.5,19"),
    pose("11.5,9 9.5,14 | 14,12 16.5,13.5 | 13,12.5 16,14 | 12.5,16 12.5,19 | 8,16.5 7,19"),
)
# Where the hands are in each frame of the swing, in tiles from the figure's middle.
HANDS = ((0.1, -0.6), (0.6, -0.2), (0.6, 0.3))


def miner(shirt: Ramp = p.RED, trousers: Ramp = p.WATER) -> FigureLook:
    costume = Costume(
        {
            "side": text_sprite("..ssss.. .stsssHH .sssssHH rrrrrrrr .fyyy#y. .fzyyyyy ..zyyy.."),
            "front": text_sprite("..sHHs.. .ssHHss. .ssssss. rrrrrrrr .y#yy#y. .yyyyyy. ..yzzy.."),
            "back": text_sprite("..ssss.. .stssss. .ssssss. rrrrrrrr .ffffff. .ffffff. ..zzzz.."),
        },
        shirt=shirt,
        trousers=trousers,
        hands=p.LETTERS["y"],
        boots=p.BARK.dark,
        belt=p.BARK.deep,
        outline=p.INK,
    )
    moves = {
        "standing": poses.STAND,
        "running": poses.RUN,
        "jumping": poses.JUMP,
        "falling": poses.FALL,
        "climbing": poses.CLIMB,
        "swinging": _SWING,
        "hurt": poses.HURT,
        "dead": poses.COLLAPSE,
    }
    return puppet(costume, moves, p.TILE_PIXELS)


def _ant(frame: int) -> Pixels:
    pixels = canvas()
    for x, radius in ((4, 2.8), (8, 1.8), (11.5, 2.3)):
        disc(pixels, (x, 11), radius, p.RED.dark)
        disc(pixels, (x - 0.4, 10.4), radius - 1, p.RED.base)
    pixels = with_outline(pixels)
    for leg, x in enumerate((5, 8, 11)):
        stroke(
            pixels, (6.5 + leg * 1.5, 13), (x + 1.5 * oscillation(frame, leg / 2), 15.5), 1, p.INK
        )
    stroke(pixels, (12.5, 8), (14.5, 5.5 + oscillation(frame)), 1, p.INK)
    fill_box(pixels, 12, 10, 1, 1, p.SNOW.light)
    return pixels


def _worm(frame: int) -> Pixels:
    pixels = canvas()
    for ring in range(6):
        centre = 3 + 2 * ring, 12.2 + 1.3 * oscillation(frame, ring / 5)
        disc(pixels, centre, 1.9, p.RED.light if ring % 2 else p.BRICK.light)
    fill_box(pixels, 13, round(11.4 + 1.3 * oscillation(frame)), 1, 1, p.INK)
    return with_outline(pixels)


def _bird(frame: int) -> Pixels:
    pixels = canvas()
    stroke(pixels, (6, 9), (2, 7), 2.2, p.WATER.dark)
    stroke(pixels, (7, 9.5), (9, 9.5), 5.4, p.WATER.base)
    stroke(pixels, (8, 11), (10, 10.5), 2.4, p.FIRE.dark)
    disc(pixels, (11, 7), 2.5, p.WATER.base)
    stroke(pixels, (7.5, 8.5), (5.5, 8 + 5 * oscillation(frame, 0.1)), 3, p.WATER.light)
    paste(pixels, text_sprite("#... ..ss"), 11, 6)
    return with_outline(pixels)


def _bat(frame: int) -> Pixels:
    pixels = canvas()
    for side in (-1, 1):
        elbow = 8 + 3.5 * side, 8 + 3 * oscillation(frame, 0.1)
        stroke(pixels, (8, 9), elbow, 3.4, p.PURPLE.light)
        stroke(pixels, elbow, (8 + 6 * side, 10 + 3 * oscillation(frame)), 2, p.PURPLE.base)
    orb(pixels, (8, 9), 3.4, p.PURPLE)
    paste(pixels, text_sprite("C..C C..C .... s..s .... .HH."), 6, 5)
    return with_outline(pixels)


def _monster(material: Ramp, frame: int) -> Pixels:
    pixels, bob = canvas(), round(oscillation(frame))
    for leg, x in enumerate((4, 8, 12)):
        stroke(pixels, (x, 10), (x + 1.5 * oscillation(frame, leg / 2), 14.2), 2.4, material.dark)
    for x in (4, 12):
        stroke(pixels, (x, 6 + bob), (x + (x - 8) / 4, 2.6 + bob), 2, material.light)
    orb(pixels, (8, 8 + bob), 5.8, material)
    paste(pixels, text_sprite("s....s ts..ts ...... H#H#H# .####."), 6, 6 + bob)
    return with_outline(pixels)


MOBS: dict[str, Callable[[int], Pixels]] = {
    "ant": _ant,
    "worm": _worm,
    "bird": _bird,
    "bat": _bat,
    "gloom": partial(_monster, p.PURPLE),
    "cinder": partial(_monster, p.RED),
}


def mob_look(draw: Callable[[int], Pixels]) -> FigureLook:
    return FigureLook(
        lambda pose, frame: draw(frame),
        lambda pose, frame: slab(draw(frame), 0.35),
        {"": FRAMES},
        p.LUMINOUS,
    )


def boss_look(draw: Drawing) -> FigureLook:
    return FigureLook(
        lambda pose, frame: draw(pose == "windup", frame),
        lambda pose, frame: slab(draw(pose == "windup", frame), 1).moved(z=-0.25),
        {"": FRAMES, "windup": FRAMES},
        p.LUMINOUS,
    )
