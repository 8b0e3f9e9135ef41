"""Barrels, the hammer, the cage and the symbols that float over them."""

from functools import partial

import numpy as np

from tilecade.models.climber.palettes import GOLD, OUTLINE, PIXEL, RED, STEEL, WOOD
from tilecade.models.core.colours import WHITE, Ramp, blend, rgb
from tilecade.models.core.looks import FigureLook, still
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    from_text,
    outlined,
    paste,
    stroke,
    to_pixel,
    to_pixels,
)
from tilecade.models.core.solids import box, card, cut_out, extruded, lathe, rod

ROLL_FRAMES = 16  # to a whole turn
SMALL_RADIUS, BIG_RADIUS = 6, 16  # pixels
CAGE_WIDTH, CAGE_HEIGHT = 32, 32

_BARREL_SIDE = """
    ..bsbbbbbbsb..
    .llwllllllwll.
    dllwllllllwlld
    dddgddddddgddd
    dbbsbbbbbbsbbd
    dbbsbbbbbbsbbd
    dddgddddddgddd
    dbbsbbbbbbsbbd
    dddgddddddgddd
    .ddgddddddgdd.
    ..kgkkkkkkgk..
"""
_HAMMER = """
    .wwwwwwwwwwww.
    wssyYssssyYssg
    wssyYssssyYssg
    wssyYssssyYssg
    sssyYssssyYssg
    sggYYggggYYggg
    .gggggggggggg.
    ......lb......
    ......lb......
    ......lb......
    ......lb......
    ......lb......
    ......rr......
    ......rr......
    ......rr......
    ......lb......
"""
_HEART = ".rr.rr. rwrrrrr rrrrrrr .rrrrr. ..rrr.. ...r..."
_BROKEN_HEART = ".rr...rr. rwrr..rrr rrr..rrrr .rrr..rr. ..r..rr.. ...r.r..."
_CRY = "rr..rr..rr rr..rr..rr rr..rr..rr .......... rr..rr..rr"
_ALARM = "yyyyyyyyy yyyykyyyy .yyykyyy. .yyykyyy. ..yyyyy.. ..yykyy.. ...yyy... ....y...."
_STAR = "..y.. .yyy. yywyy .yyy. ..y.."
_LETTERS = {
    "k": WOOD.deep,
    "d": WOOD.dark,
    "b": WOOD.base,
    "l": WOOD.light,
    "g": STEEL.dark,
    "s": STEEL.base,
    "w": STEEL.light,
    "y": GOLD.base,
    "Y": GOLD.dark,
    "r": rgb("#F8486C"),
}

# The hammer's trail: its ends in degrees from straight up, and its radius in pixels.
_TRAIL_START, _TRAIL_END, _TRAIL_RADIUS = 5, 80, 23
_DEGREES_PER_CAGE_BAR = 30
_BIG_BARREL_STRIPES = 4


def _outlined_sprite(text: str) -> Pixels:
    return outlined(from_text(text, _LETTERS), OUTLINE)


def _lid(big: bool, frame: int) -> Pixels:
    """The markings turn, and the light stays where it is."""
    radius, ramp = (BIG_RADIUS, RED) if big else (SMALL_RADIUS, WOOD)
    down, across = np.indices((2 * radius, 2 * radius)) + 0.5 - radius
    distance, lit = np.hypot(across, down), (-across - down) / radius
    angle = np.arctan2(down, across) - frame * 2 * np.pi / ROLL_FRAMES
    pixels = blank(2 * radius, 2 * radius)

    def paint(where: np.ndarray, colours: Ramp) -> None:
        shade = 1 + np.digitize(lit, (-0.55, 0.6))
        pixels[where] = to_pixels(colours)[shade[where]]

    paint(distance <= radius, ramp)
    if big:
        stripes = (distance < radius - 3) & (distance > 6.5)
        paint(stripes, GOLD)
        pixels[stripes & (np.sin(_BIG_BARREL_STRIPES * angle + distance / 3) > 0)] = to_pixel(
            OUTLINE
        )
        pixels[(abs(distance - radius + 3) < 0.6) | (abs(distance - 6.5) < 0.6)] = to_pixel(
            ramp.deep
        )
        paint(distance < 3, STEEL)
    else:
        lid, along, over = (
            distance < radius - 1.9,
            distance * np.cos(angle),
            distance * np.sin(angle),
        )
        pixels[(distance < radius - 1.1) & ~lid] = to_pixel(ramp.dark)
        pixels[lid] = to_pixel(blend(ramp.base, ramp.light, 0.55))
        pixels[lid & (abs(abs(over) - 1.5) < 0.5)] = to_pixel(ramp.base)
        pixels[np.hypot(along - 2.2, over) < 1] = to_pixel(ramp.deep)
    return pixels


def _barrel_mesh(big: bool) -> Mesh:
    """Lying along z, in pixels."""
    radius, half, ramp, sides = (BIG_RADIUS, 10, RED, 14) if big else (SMALL_RADIUS, 7, WOOD, 10)
    end, hoop, belly = radius * (1 if big else 0.95), radius * 1.07, radius * 1.1
    hoop_colour = STEEL.base if big else STEEL.dark
    staves = lathe([(end, -half), (belly, 0), (end, half)], ramp.base, sides)
    hoops = [
        lathe([(hoop + 0.2, z - 0.9), (hoop + 0.2, z + 0.9)], hoop_colour, sides)
        for z in (-half * 0.58, half * 0.58)
    ]
    lid = card(_lid(big, 0), 2 * end, 2 * end).moved(z=half)
    return joined([staves, *hoops, lid, lid.turned(y=180)]).tinted((1.15, 1.15, 1.15, 1))


def _barrel_sprite(big: bool, pose: str, frame: int) -> Pixels:
    if pose == "rolling":
        return outlined(_lid(big, frame), OUTLINE)
    side = _outlined_sprite(_BARREL_SIDE)
    return np.rot90(side)[::-1] if pose == "upright" else side[:: 1 - 2 * frame]


def _barrel_solid(big: bool, pose: str, frame: int) -> Mesh:
    barrel = _barrel_mesh(big).scaled(PIXEL)
    if pose == "rolling":
        return barrel.turned(z=-360 * frame / ROLL_FRAMES)
    return barrel.turned(x=-90) if pose == "upright" else barrel.turned(z=18 * frame).turned(y=90)


def _hammer_solid() -> Mesh:
    parts = [
        rod((-7, 4.5, 0), (7, 4.5, 0), 3.9, STEEL.light, sides=6),
        *(rod((x - 1, 4.5, 0), (x + 1, 4.5, 0), 4.3, GOLD.base, sides=6) for x in (-3, 3)),
        rod((0, -8, 0), (0, 2, 0), 1.3, WOOD.light),
        rod((0, -7, 0), (0, -4, 0), 1.6, RED.base),
    ]
    # Brighter than life, since it must catch the eye from across the stage.
    return joined(parts).scaled(PIXEL).tinted((1.1, 1.1, 1.1, 1))


def _swing_trail() -> Pixels:
    """The arc that the head has just swept, about the hero's centre."""
    down, across = np.indices((56, 56)) + 0.5 - 28
    distance, angle = np.hypot(across, down), np.degrees(np.arctan2(across, -down))
    pixels = blank(56, 56)
    swept = (angle > _TRAIL_START) & (angle < _TRAIL_END)
    pixels[swept & (distance < _TRAIL_RADIUS) & (distance > _TRAIL_RADIUS - angle / 9)] = to_pixel(
        WHITE
    )
    return pixels


def _cage_sprite() -> Pixels:
    pixels = blank(CAGE_WIDTH, CAGE_HEIGHT)
    for x in (0, 6, 12, 19, 25, 31):
        fill_box(pixels, x, 6, 1, CAGE_HEIGHT, GOLD.base if x < 16 else GOLD.dark)
    for y, inset, colour in ((1, 12, GOLD.light), (2, 6, GOLD.light), (3, 2, GOLD.base)):
        fill_box(pixels, inset, y, CAGE_WIDTH - 2 * inset, 2, colour)
    for y in (5, CAGE_HEIGHT - 2):
        fill_box(pixels, 0, y, CAGE_WIDTH, 2, GOLD.dark)
        fill_box(pixels, 0, y, CAGE_WIDTH, 1, GOLD.light)
    disc(pixels, (25.5, 20), 2.6, STEEL.base)
    fill_box(pixels, 25, 19, 1, 3, OUTLINE)
    return pixels


def _cage_solid() -> Mesh:
    radius, half = CAGE_WIDTH / 2, CAGE_HEIGHT / 2
    roof = lathe(
        [(radius + 1, half - 7), (radius + 1, half - 5), (7, half - 1), (0, half)], GOLD.base
    )
    foot = lathe([(radius + 1, -half), (radius + 1, 1.5 - half), (0, 1.5 - half)], GOLD.dark)
    bars = [
        box(1.1, 1.1, CAGE_HEIGHT - 6, GOLD.base).moved(radius - 1, 0, -3).turned(z=angle + 15)
        for angle in range(0, 360, _DEGREES_PER_CAGE_BAR)
    ]
    cage = joined([roof, foot, *bars]).turned(x=-90)
    return cage.scaled(1, 1, 0.6).scaled(PIXEL)


def _speech_bubble(pose: str, frame: int) -> Pixels:
    """A speech bubble. Its pose is the side of the speaker that it is on."""
    cry = from_text(_CRY, {"r": RED.dark})
    pixels = blank(cry.shape[1] + 9, cry.shape[0] + 6)
    fill_box(pixels, 4, 0, cry.shape[1] + 4, len(pixels), WHITE)
    fill_box(pixels, 3, 1, cry.shape[1] + 6, len(pixels) - 2, WHITE)
    stroke(pixels, (0.5, 7.5), (4, 6), 2, WHITE)
    if pose == "left":
        pixels = pixels[:, ::-1]
    paste(pixels, cry, 3 if pose == "left" else 6, 3)
    return outlined(pixels, OUTLINE)


def _symbol(text: str) -> FigureLook:
    """The solid needs no outline, because its rim is shaded."""
    return still(
        partial(_outlined_sprite, text), lambda: extruded(from_text(text, _LETTERS), PIXEL, 0.12)
    )


def prop_looks() -> dict[str, FigureLook]:
    small_poses = {"rolling": ROLL_FRAMES, "tumbling": 2, "upright": 1}
    raindrop = blank(1, 9, WHITE)
    return {
        "barrel": FigureLook(
            partial(_barrel_sprite, False), partial(_barrel_solid, False), small_poses
        ),
        "big-barrel": FigureLook(
            partial(_barrel_sprite, True), partial(_barrel_solid, True), {"rolling": ROLL_FRAMES}
        ),
        "hammer": still(partial(_outlined_sprite, _HAMMER), _hammer_solid),
        "swing-trail": still(_swing_trail, lambda: cut_out(_swing_trail(), PIXEL)),
        "cage": still(_cage_sprite, _cage_solid),
        "raindrop": still(lambda: raindrop, lambda: cut_out(raindrop, PIXEL)),
        "heart": _symbol(_HEART),
        "broken-heart": _symbol(_BROKEN_HEART),
        "speech-bubble": FigureLook(
            _speech_bubble,
            lambda *which: cut_out(_speech_bubble(*which), PIXEL),
            {"left": 1, "right": 1},
        ),
        "alarm": still(partial(_outlined_sprite, _ALARM)),
        "star": _symbol(_STAR),
    }
