"""The parts that are stood on or walked into. Each is drawn about the centre of its own tile."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from tilecade.models.climber.girders import BACK, FRONT
from tilecade.models.climber.palettes import (
    BLUE,
    GOLD,
    GREEN,
    OUTLINE,
    PIXEL,
    RED,
    RUST,
    STEEL,
    WOOD,
)
from tilecade.models.climber.palettes import TILE_PIXELS as SIZE
from tilecade.models.core.colours import WHITE, Ramp, blend
from tilecade.models.core.looks import FigureLook, TileLook, flat_tile
from tilecade.models.core.materials import GLOSSY, METAL
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    from_text,
    paste,
    stroke,
    to_pixel,
)
from tilecade.models.core.solids import box, card, rod

BELT_FRAMES, FAN_FRAMES = 10, 3
# How far a spring's plate stands over its girder in each frame, in pixels.
SPRING_RISES = (3, 13, 8)

_THICKNESS = 8  # pixels
_DEPTH, _MIDDLE = FRONT - BACK, (FRONT + BACK) / 2 - 0.05
_RUSTY = """
    llbl.lllbllll.llbll.
    bbbd.bbdbbbbd.bbbbd.
    dkkb.dkkkbdkk.dkkbd.
    kkbd..dkbd.kk..kbdk.
    kbd.k.kbdk..d.kbd.k.
    bd.kk.bdkk.kb.bdkkk.
    bbbd..bbbdbbd..bbdb.
    .dd....dd.dd....d...
"""

_RUST_SPECK_CHANCE = 0.16


def _in_tile(strip: Pixels) -> Pixels:
    """A floor fills the top of its tile."""
    pixels = blank(strip.shape[1], SIZE)
    paste(pixels, strip, 0, 0)
    return pixels


def _slab(front: Pixels, top: Pixels, side: Ramp) -> Mesh:
    width, height = front.shape[1] * PIXEL, len(front) * PIXEL
    slab = joined(
        [
            box(width, height, _DEPTH, texture=front, faces=["front"]),
            box(width, height, _DEPTH, texture=top, faces=["top"]),
            box(width, height, _DEPTH, side.dark, faces=["left", "right"]),
        ]
    )
    return slab.moved(0, 0.5 - height / 2, _MIDDLE)


def _floor_look(
    front: Callable[[str, int], Pixels],
    top: Callable[[str, int], Pixels],
    side: Ramp,
    poses: dict[str, int],
) -> FigureLook:
    return FigureLook(
        lambda pose, frame: _in_tile(front(pose, frame)),
        lambda pose, frame: _slab(front(pose, frame), top(pose, frame), side),
        poses,
        GLOSSY,
    )


def _chevrons(height: int, pose: str, frame: int) -> Pixels:
    """They point the way that the belt runs, and move with it."""
    rows, cols = np.indices((height, SIZE))
    lean = abs(rows - (height - 1) / 2) * min(1, 8 / height)
    pixels = blank(SIZE, height, STEEL.deep)
    pixels[(cols - frame + lean.astype(int)) % BELT_FRAMES < 3] = to_pixel(GOLD.base)
    return pixels if pose == "right" else pixels[:, ::-1]


def _belt_front(pose: str, frame: int) -> Pixels:
    pixels = blank(SIZE, _THICKNESS + 1, OUTLINE)
    pixels[0], pixels[1], pixels[7] = map(to_pixel, (STEEL.light, STEEL.dark, STEEL.dark))
    pixels[2:7] = _chevrons(5, pose, frame)
    return pixels


def _rusty_front(pose: str, frame: int) -> Pixels:
    return from_text(_RUSTY, {"l": RUST.light, "b": RUST.base, "d": RUST.dark, "k": RUST.deep})


def _rusty_top(pose: str, frame: int) -> Pixels:
    pixels = blank(SIZE, SIZE, RUST.base)
    pixels[np.random.default_rng(0).random((SIZE, SIZE)) < _RUST_SPECK_CHANCE] = to_pixel(RUST.dark)
    for x in (4, 13, 19):
        stroke(pixels, (x + 0.5, SIZE), (x - 1.5, 0), 1.2, RUST.deep)
    return pixels


def _hazard_stripes(width: int, height: int) -> Pixels:
    rows, cols = np.indices((height, width))
    pixels = blank(width, height, GOLD.base)
    pixels[(rows + cols) % 10 < 5] = to_pixel(STEEL.deep)
    return pixels


def _lift_front(pose: str, frame: int) -> Pixels:
    pixels = blank(3 * SIZE, _THICKNESS + 1, OUTLINE)
    pixels[:2], pixels[7] = to_pixel(STEEL.light), to_pixel(STEEL.dark)
    pixels[2:7] = _hazard_stripes(3 * SIZE, 5)
    for x in (0, 3 * SIZE - 3):
        fill_box(pixels, x, 1, 3, 7, STEEL.base)
    disc(pixels, (1.5 * SIZE, 4.5), 4.4, STEEL.base)
    disc(pixels, (1.5 * SIZE, 4.5), 2, STEEL.deep)
    return pixels


def _tread_plate(width: int) -> Pixels:
    pixels = blank(width, SIZE, STEEL.base)
    pixels[2::4, 1::4] = pixels[0::4, 3::4] = to_pixel(STEEL.dark)
    return pixels


def _housing(ramp: Ramp) -> Pixels:
    pixels = blank(SIZE, _THICKNESS + 1, OUTLINE)
    fill_box(pixels, 0, 0, SIZE, _THICKNESS, ramp.dark)
    fill_box(pixels, 0, 0, SIZE, 1, ramp.light)
    fill_box(pixels, 1, 1, SIZE - 2, _THICKNESS - 2, ramp.base)
    return pixels


def _fan_front(pose: str, frame: int) -> Pixels:
    pixels = _housing(STEEL)
    fill_box(pixels, 2, 2, SIZE - 4, 4, STEEL.deep)
    reach = (7, 4, 1.5)[frame]
    stroke(pixels, (10 - reach, 4), (10 + reach, 4), 2, BLUE.light)
    return pixels


def _fan_top(pose: str, frame: int) -> Pixels:
    pixels = blank(SIZE, SIZE, STEEL.base)
    disc(pixels, (10, 10), 9, STEEL.deep)
    for angle in np.radians((frame * 30, frame * 30 + 90)):
        across, down = 7 * np.cos(angle), 7 * np.sin(angle)
        stroke(pixels, (10 - across, 10 - down), (10 + across, 10 + down), 3, BLUE.light)
    return pixels


def _spring_sprite(pose: str, frame: int) -> Pixels:
    """Three tiles tall, to leave room for the plate's flight."""
    pixels, plate = blank(SIZE, 3 * SIZE), SIZE - SPRING_RISES[frame]
    paste(pixels, _housing(GREEN), 0, SIZE)
    fill_box(pixels, 3, SIZE, SIZE - 6, 6, STEEL.deep)
    turns = np.linspace(plate + 3, SIZE + 5, 5)
    for number, (high, low) in enumerate(pairwise(turns)):
        left, right = (5, 15)[:: 1 if number % 2 else -1]
        stroke(pixels, (left, high), (right, low), 1.3, STEEL.light if number % 2 else STEEL.base)
    fill_box(pixels, 0, plate - 1, SIZE, 5, OUTLINE)
    fill_box(pixels, 1, plate, SIZE - 2, 3, RED.base)
    fill_box(pixels, 1, plate, SIZE - 2, 1, RED.light)
    return pixels


def _spring_solid(pose: str, frame: int) -> Mesh:
    plate = 0.55 + SPRING_RISES[frame] * PIXEL
    turns = np.linspace(0.5, plate, 5).tolist()
    coil = [
        rod(
            (0.3 * (-1) ** n, turns[n], 0.1),
            (-0.3 * (-1) ** n, turns[n + 1], 0.1),
            0.05,
            STEEL.light,
        )
        for n in range(4)
    ]
    base = _slab(_housing(GREEN), blank(2, 2, GREEN.dark), GREEN)
    return joined([base, *coil, box(0.92, 0.12, 0.9, RED.base).moved(0, plate, -0.15)])


def _rivet_sprite(pose: str, frame: int) -> Pixels:
    pixels = blank(SIZE, 2 * SIZE)
    paste(pixels, _housing(STEEL), 0, SIZE // 2)
    fill_box(pixels, 6, 10, 8, 7, STEEL.deep)
    if pose == "in":
        fill_box(pixels, 3, 5, 14, 6, OUTLINE)
        fill_box(pixels, 4, 6, 12, 4, GOLD.base)
        fill_box(pixels, 4, 6, 12, 1, GOLD.light)
        fill_box(pixels, 7, 10, 6, 11, GOLD.base)
        pixels[11:21:2, 7:13] = to_pixel(GOLD.dark)
    return pixels


def _rivet_solid(pose: str, frame: int) -> Mesh:
    face = _rivet_sprite(pose, frame)[SIZE // 2 :][: _THICKNESS + 1]
    plate = _slab(face, _tread_plate(SIZE), STEEL)
    head = rod((0, 0.5, 0), (0, 0.72, 0), 0.36, GOLD.base, sides=6)
    cap = box(0.5, 0.06, 0.5, GOLD.light).moved(y=0.73)
    return plate + (head + cap).made_of(METAL) if pose == "in" else plate


def _gate_sprite(ramp: Ramp, barred: bool, pose: str, frame: int) -> Pixels:
    """The two kinds differ in pattern as well as in colour."""
    if pose == "open":
        # Pale, since the Foundry's sky is as red as a gate.
        pixels, dash = blank(SIZE, SIZE), blend(ramp.light, WHITE, 0.35)
        for start in (1, 8, 15):
            for edge in (1, SIZE - 2):
                fill_box(pixels, start, edge, 4, 1, dash)
                fill_box(pixels, edge, start, 1, 4, dash)
        return pixels
    pixels = blank(SIZE, SIZE, OUTLINE)
    fill_box(pixels, 0, 0, SIZE - 1, SIZE - 1, ramp.light)
    fill_box(pixels, 1, 1, SIZE - 2, SIZE - 2, ramp.base)
    fill_box(pixels, 3, 3, SIZE - 6, SIZE - 6, ramp.deep)
    if barred:
        pixels[3:17, 5:16:4], pixels[3:17, 6:16:4] = to_pixel(ramp.light), to_pixel(ramp.base)
    else:
        disc(pixels, (10, 10), 5.5, ramp.light)
        disc(pixels, (10, 10), 3.5, ramp.dark)
    return pixels


def _block(face: Pixels, ramp: Ramp) -> Mesh:
    top = blank(2, 2, blend(ramp.base, ramp.light, 0.4))
    return _slab(face, top, ramp)


def _gate_look(ramp: Ramp, barred: bool) -> FigureLook:
    sprite = partial(_gate_sprite, ramp, barred)

    def solid(pose: str, frame: int) -> Mesh:
        face = sprite(pose, frame)
        return card(face).moved(z=0.1) if pose == "open" else _block(face, ramp)

    return FigureLook(sprite, solid, {"shut": 1, "open": 1}, GLOSSY)


def _door_sprite(pose: str, frame: int) -> Pixels:
    pixels = blank(SIZE, SIZE, OUTLINE)
    fill_box(pixels, 1, 0, SIZE - 2, SIZE, WOOD.dark)
    pixels[:, 2:18:4], pixels[:, 5:18:4] = to_pixel(WOOD.base), to_pixel(WOOD.deep)
    fill_box(pixels, 1, 1, SIZE - 2, 2, STEEL.dark)
    if pose == "lock":
        disc(pixels, (10, 11), 7, OUTLINE)
        disc(pixels, (10, 11), 6, GOLD.base)
        disc(pixels, (10, 9.5), 2.2, OUTLINE)
        fill_box(pixels, 9, 10, 2, 5, OUTLINE)
    return pixels


def _track(upright: bool) -> Pixels:
    """Thin and dull, so that nobody takes it for a ladder."""
    pixels = blank(SIZE, SIZE)
    fill_box(pixels, 8, 0, 4, SIZE, STEEL.deep)
    pixels[:, 8] = pixels[:, 11] = to_pixel(STEEL.dark)
    pixels[1::4, 9:11] = to_pixel(STEEL.base)
    return pixels if upright else np.roll(pixels.transpose(1, 0, 2), -6, axis=0)


def floor_part_looks() -> dict[str, FigureLook]:
    belt_poses = dict.fromkeys(("left", "right"), BELT_FRAMES)
    return {
        "belt": _floor_look(_belt_front, partial(_chevrons, SIZE), STEEL, belt_poses),
        "rusty-girder": _floor_look(_rusty_front, _rusty_top, RUST, {"": 1}),
        "lift-deck": _floor_look(_lift_front, lambda *_: _tread_plate(3 * SIZE), STEEL, {"": 1}),
        "fan": _floor_look(_fan_front, _fan_top, STEEL, {"": FAN_FRAMES}),
        "spring": FigureLook(_spring_sprite, _spring_solid, {"": len(SPRING_RISES)}, GLOSSY),
        "rivet": FigureLook(_rivet_sprite, _rivet_solid, {"in": 1, "out": 1}),
        "red-gate": _gate_look(RED, barred=True),
        "blue-gate": _gate_look(BLUE, barred=False),
        "door": FigureLook(
            _door_sprite, lambda *which: _block(_door_sprite(*which), WOOD), {"lock": 1, "": 1}
        ),
    }


def track_looks() -> dict[str, TileLook]:
    return {
        "upright-track": flat_tile(lambda variant: _track(upright=True), PIXEL),
        "level-track": flat_tile(lambda variant: _track(upright=False), PIXEL),
    }
