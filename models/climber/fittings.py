"""The parts that stand on a floor or hang in the air: tools, switches, drums and the like."""

from collections.abc import Callable

import numpy as np

from tilecade.models.climber.palettes import (
    BLUE,
    FIRE,
    GOLD,
    GREEN,
    OUTLINE,
    PIXEL,
    RED,
    STEEL,
    WOOD,
)
from tilecade.models.climber.palettes import TILE_PIXELS as SIZE
from tilecade.models.core.colours import WHITE
from tilecade.models.core.looks import FigureLook, still
from tilecade.models.core.materials import GLOSSY, GLOWING, METAL, Material
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    from_text,
    outlined,
    paste,
    resized,
    stroke,
    to_pixel,
)
from tilecade.models.core.solids import box, extruded, lathe

FLAME_FRAMES, CLOTH_FRAMES = 4, 4

_LETTERS = {
    "k": STEEL.deep,
    "g": STEEL.dark,
    "s": STEEL.base,
    "w": STEEL.light,
    "Y": GOLD.dark,
    "y": GOLD.base,
    "l": GOLD.light,
    "R": RED.dark,
    "r": RED.base,
    "E": GREEN.dark,
    "e": GREEN.base,
    "b": WOOD.base,
}
_SPANNER = """
    .........www..
    ........wws...
    .......wws...w
    .......wss..ws
    .......wssswws
    ......wsssssg.
    .....wssgggg..
    ....rrsg......
    ...rrrR.......
    ..rrrR........
    .rrrR.........
    wsrR..........
    wsg...........
"""
_SAW = """
    ............rrrr.
    ......wwwwwrrrrrr
    wwwwwwssssgrR..rr
    wsssssssssgrR..rr
    ssssssssssgrrrrrR
    g.g.gsssssgRRRRR.
    ......g.g.g......
"""
_DRILL = """
    .eeeeeeeee.......
    eeeeeeeeeegss....
    ekekeeyyeegswwsww
    eeeeeeeeeEggg....
    .EEEEEEEE........
    ..keEr...........
    ..keE............
    ..keE............
    .kkkkkk..........
    .gggggg..........
"""
_KEY = """
    .llll..........
    llyyyy.........
    ly..yyllllllll.
    ly..yyyyyyyyyyY
    yyyyyY....yY.yY
    .YYYY.....yY.yY
"""
_HOOK = """
    ..yyyyy..
    .ylykyyY.
    .yykykyY.
    ..YYYYY..
    ...wsg...
    ...wsg...
    ....wsg..
    .....wsg.
    ws....wsg
    ws....wsg
    wsg..wssg
    .wssssgg.
    ..gggg...
"""
_HARD_HAT = """
    .....llyy.....
    ...lllyyyyY...
    ..llyyyyyyyY..
    ..lyyyyyyyyY..
    ..yyyyyyyyYY..
    llyyyyyyyyyyYY
"""
_DRAUGHT = "....ww.... ..ww..ww.. ww......ww"
_DIGITS = (".k. kk. .k. .k. kkk", "kkk ..k kkk k.. kkk", "kkk ..k .kk ..k kkk")


def _drawn(text: str, depth: float, material: Material) -> FigureLook:
    return still(
        lambda: outlined(from_text(text, _LETTERS), OUTLINE),
        lambda: extruded(from_text(text, _LETTERS), 1.15 * PIXEL, depth),
        material,
    )


def _switch(pose: str, frame: int) -> Pixels:
    """Its knob has the colour of the gates that are shut."""
    pixels, (tip, ramp) = blank(18, 18), (4, RED) if pose == "off" else (14, BLUE)
    stroke(pixels, (9, 15), (tip, 5), 2, STEEL.light)
    disc(pixels, (tip, 4), 3.4, ramp.base)
    disc(pixels, (tip - 1, 3), 1.2, ramp.light)
    disc(pixels, (9, 18), 6.5, GOLD.dark)
    disc(pixels, (8.5, 17.5), 5, GOLD.base)
    fill_box(pixels, 1, 16, 16, 2, STEEL.dark)
    return outlined(pixels, OUTLINE)


def _flag(pose: str, frame: int) -> Pixels:
    """Two tiles tall, and raised once it has been passed."""
    pixels, (top, ramp) = blank(30, 38), (3, GREEN) if pose == "up" else (22, STEEL)
    for x in range(13):
        wave = round(np.sin(x / 2.2 - frame * np.pi / 2) * x / 9)
        for y in range(9):
            colour = WHITE if (x // 3 + y // 3) % 2 else ramp.base if pose == "up" else ramp.dark
            pixels[top + y + wave, 16 + x] = to_pixel(colour)
    fill_box(pixels, 14, 2, 2, 36, STEEL.base)
    disc(pixels, (15, 2), 2, GOLD.base)
    fill_box(pixels, 11, 36, 8, 2, STEEL.dark)
    return outlined(pixels, OUTLINE)


def _windsock(pose: str, frame: int) -> Pixels:
    pixels = blank(50, 38)
    lift = {"limp": 0.15, "stirring": 0.8, "full": 1.5}[pose]
    for along in range(20, 0, -1):
        angle = lift + 0.1 * lift * np.sin(along / 3 - frame * np.pi / 2) * along / 20
        centre = 27 + along * np.sin(angle), 5 + along * np.cos(angle)
        disc(pixels, centre, 3.8 - along / 10, WHITE if along // 5 % 2 else RED.base)
    fill_box(pixels, 24, 1, 2, 37, STEEL.dark)
    return outlined(pixels, OUTLINE)


def _flame(pose: str, frame: int) -> Pixels:
    pixels = blank(16, 20)
    for colour, radius, height in zip(FIRE, (6.5, 5.4, 3.8, 2), (13, 11, 7, 3), strict=True):
        for rise in range(height):
            sway = np.sin(rise / 2.5 - frame * np.pi / 2) * rise / 5
            disc(pixels, (8 + sway, 13.5 - rise), radius * (1 - rise / height) + 0.3, colour)
    if pose == "alive":
        for x in (7, 11):
            fill_box(pixels, x, 11, 2, 3, OUTLINE)
    return pixels


def _drum_sprite() -> Pixels:
    pixels = blank(16, 18, BLUE.dark)
    pixels[:, 2:5], pixels[:, 13:] = to_pixel(BLUE.base), to_pixel(BLUE.deep)
    pixels[[0, 5, 12, 17]] = to_pixel(STEEL.base)
    disc(pixels, (8, 9.5), 2.2, GOLD.base)
    fill_box(pixels, 7, 6, 2, 2, GOLD.base)
    return outlined(pixels, OUTLINE)


def _drum_solid() -> Mesh:
    body = lathe([(0.38, -0.5), (0.38, 0.4), (0, 0.4)], BLUE.dark, 10)
    ribs = [lathe([(0.41, z - 0.03), (0.41, z + 0.03)], STEEL.base, 10) for z in (-0.2, 0.1, 0.39)]
    return joined([body, *ribs]).turned(x=-90)


def _chute(pose: str, frame: int) -> Pixels:
    """Its mouth is on the right. The lamp comes on before each barrel."""
    pixels = blank(24, 38)
    fill_box(pixels, 2, 8, 15, 30, STEEL.dark)
    fill_box(pixels, 0, 6, 19, 4, STEEL.base)
    fill_box(pixels, 3, 10, 2, 28, STEEL.base)
    fill_box(pixels, 2, 20, 22, 4, GOLD.base)
    pixels[20:24, 4:24:4] = pixels[20:24, 5:24:4] = to_pixel(STEEL.deep)
    fill_box(pixels, 9, 24, 13, 14, OUTLINE)
    disc(pixels, (10.5, 15), 3, FIRE.base if pose == "ready" else STEEL.deep)
    return outlined(pixels, OUTLINE)


def _bin() -> Pixels:
    pixels = blank(22, 16)
    for y in range(16):
        fill_box(pixels, y // 5, y, 22 - 2 * (y // 5), 1, GREEN.dark)
    pixels[3:, 6:18:5] = to_pixel(GREEN.deep)
    fill_box(pixels, 0, 0, 22, 2, GREEN.base)
    return outlined(pixels, OUTLINE)


def _load_face() -> Pixels:
    pixels = blank(40, 22, STEEL.dark)
    for y in (0, 8, 16):
        fill_box(pixels, 0, y, 40, 6, STEEL.base)
        fill_box(pixels, 0, y, 40, 1, STEEL.light)
    for x in (7, 30):
        fill_box(pixels, x, 0, 3, 22, GOLD.base)
    return pixels


def _pulley() -> Pixels:
    pixels = blank(10, 10)
    for radius, colour in ((5, STEEL.base), (3.6, STEEL.dark), (1.6, GOLD.base)):
        disc(pixels, (5, 5), radius, colour)
    return outlined(pixels, OUTLINE)


def _number_plate(pose: str, frame: int) -> Pixels:
    pixels = blank(10, 14, (GOLD.light, GREEN.light, BLUE.light)[frame])
    paste(pixels, resized(from_text(_DIGITS[frame], {"k": OUTLINE}), 6, 10), 2, 2)
    return outlined(pixels, OUTLINE)


def _thick(sprite: Callable[[str, int], Pixels], poses: dict[str, int], depth: float) -> FigureLook:
    return FigureLook(sprite, lambda *which: extruded(sprite(*which), PIXEL, depth), poses)


def fitting_looks() -> dict[str, FigureLook]:
    return {
        "spanner": _drawn(_SPANNER, 0.14, GLOSSY),
        "saw": _drawn(_SAW, 0.1, GLOSSY),
        "drill": _drawn(_DRILL, 0.22, GLOSSY),
        "key": _drawn(_KEY, 0.14, METAL),
        "hook": _drawn(_HOOK, 0.16, GLOSSY),
        "rope": still(lambda: blank(2, SIZE, WOOD.light), lambda: box(0.07, 1, 0.07, WOOD.light)),
        "switch": _thick(_switch, {"off": 1, "on": 1}, 0.3),
        "flag": _thick(_flag, {"down": 1, "up": CLOTH_FRAMES}, 0.08),
        "windsock": _thick(
            _windsock, dict.fromkeys(("limp", "stirring", "full"), CLOTH_FRAMES), 0.12
        ),
        "chute": _thick(_chute, {"": 1, "ready": 1}, 0.7),
        "bin": still(_bin, lambda: extruded(_bin(), PIXEL, 0.6)),
        "flame": FigureLook(
            lambda *which: outlined(_flame(*which), RED.deep),
            lambda *which: extruded(_flame(*which), PIXEL, 0.25),
            dict.fromkeys(("alive", "pilot"), FLAME_FRAMES),
            GLOWING._replace(glow=1.3),
        ),
        "drum": still(_drum_sprite, _drum_solid, GLOSSY),
        "load": still(
            lambda: outlined(_load_face(), OUTLINE),
            lambda: box(2, 1.1, 1.1, texture=_load_face()),
            GLOSSY,
        ),
        "pulley": still(_pulley, lambda: extruded(_pulley(), PIXEL, 0.3), GLOSSY),
        "number-plate": _thick(_number_plate, {"": 3}, 0.05),
        "hard-hat": _drawn(_HARD_HAT, 0.7, GLOSSY),
        "wire": still(lambda: blank(SIZE, 1, STEEL.dark), lambda: box(1, 0.04, 0.04, STEEL.dark)),
        "draught": still(lambda: from_text(_DRAUGHT, _LETTERS)),
        "streak": still(lambda: blank(14, 1, WHITE), lambda: box(0.7, 0.04, 0, faces=["front"])),
    }
