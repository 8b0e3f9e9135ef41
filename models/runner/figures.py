"""The runner, the guards, the gold and a brick that crumbles or grows back."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core import poses
from tilecade.models.core.colours import BLACK, WHITE, Ramp, blend, rgb, shaded
from tilecade.models.core.looks import FigureLook, Joins, still
from tilecade.models.core.materials import METAL
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, blank, fill_box, from_text, outlined, paste
from tilecade.models.core.puppet import Costume, heads, pose, puppet
from tilecade.models.core.solids import box, cut_out
from tilecade.models.runner.palettes import TILE_PIXELS, Palette
from tilecade.models.runner.tiles import BACK, FRONT, brick_sprite, side_texture

BRICK_STAGES = 8

_OUTLINE = rgb("#0A0812")

# Each line shows the head from the side, the front and the back.
_HERO_HEADS = """
    ..hhhh.. ..hhhh.. ..hhhh..
    .hhhhhl. .hhllhh. .hhhhhh.
    dhhhhhll dhhllhhd dhhhhhhd
    dddddddd dddddddd dddddddd
    .bbssks. .skssks. .bbbbbb.
    .bsssks. .skssks. .bbbbbb.
    ..sssss. .ssssss. .sbbbbs.
    .aaaaa.. ..aaaa.. ..aaaa..
"""
_GUARD_HEADS = """
    ..hhhh.. ..hhhh.. ..hhhh..
    .hllhhh. .hllhhh. .hllhhh.
    hhlhhhhh hhlhhhhh hhlhhhhh
    hhhkkkkk hkkkkkkh hhhhhhhh
    dhhkkeek hkekkekh dhhhhhhd
    ddhhkkkk dkkkkkkd dhhhhhhd
    .ddhhhh. .dhhhhd. .dddddd.
    ..dddd.. ..dddd.. ..dddd..
"""
_INGOT = """
    .lllllb.
    .lbbbbd.
    lbbbbbbd
    dddddddd
"""

_DIG = (
    pose("10,9 9,14 | 14,9.5 16,6.5 | 12.5,11.5 16,9 | 12.5,16 12.5,19 | 7.5,16.5 5.5,19"),
    pose("12,10 9,14 | 15.5,13 18.5,16 | 14,14.5 18,17.5 | 12.5,16 12.5,19 | 7,16.5 4.5,19"),
    pose("12,11 9,15 | 15.5,14.5 18,17.5 | 14,15.5 17,18.5 | 12.5,16.5 12,19 | 7,17.5 4,19"),
)
_SLUMP = pose(
    "10,11 10,16 | 5.5,14 5,17 | 14.5,14 15,17 | 6.5,17 5.5,19 | 13.5,17 14.5,19", "front"
)

_POSES = {
    "standing": poses.STAND,
    "running": poses.RUN,
    "climbing": poses.CLIMB,
    "hanging": poses.HANG,
    "falling": poses.FALL,
}
_HERO_POSES = _POSES | {
    "digging": _DIG,
    "hurt": poses.HURT,
    "dead": poses.COLLAPSE,
    "cheering": poses.CHEER,
}
_GUARD_POSES = _POSES | {"trapped": (_SLUMP,), "struggling": poses.FALL}


def _hero(palette: Palette) -> Costume:
    letters = {
        "h": palette.hero.base,
        "d": palette.hero.dark,
        # Nothing on the runner is gold, which would pass for a carrier's mark.
        "l": palette.accent,
        "s": palette.skin,
        "b": palette.hero.deep,
        "k": _OUTLINE,
        "a": palette.accent,
    }
    return Costume(
        heads=heads(_HERO_HEADS, letters),
        shirt=palette.hero,
        trousers=palette.hero_trousers,
        hands=palette.skin,
        boots=palette.leather,
        belt=palette.accent,
        outline=_OUTLINE,
    )


def _hero_look(palette: Palette) -> FigureLook:
    """Solid puppets are brightened, which would bleach all the shape out of white clothes."""
    look = puppet(_hero(palette), _HERO_POSES, TILE_PIXELS)
    solid = look.solid
    assert solid is not None
    return replace(look, solid=lambda *frame: solid(*frame).tinted(shaded(WHITE, 0.88)))


def _guard(palette: Palette) -> Costume:
    red = palette.guard
    letters = {"h": red.base, "d": red.dark, "l": red.light, "k": _OUTLINE, "e": WHITE}
    return Costume(
        heads=heads(_GUARD_HEADS, letters),
        shirt=red,
        trousers=palette.guard_trousers,
        hands=WHITE,
        boots=blend(WHITE, BLACK, 0.3),
        belt=_OUTLINE,
        outline=_OUTLINE,
        torso_width=5.4,
    )


def _ingot_sprite(gold: Ramp) -> Pixels:
    return from_text(_INGOT, {"l": gold.light, "b": gold.base, "d": gold.dark})


def _ingot_solid(gold: Ramp) -> Mesh:
    """Only the faces that the camera can see, since a level may have a hundred of these."""
    corners = np.array([(-1, 0, 1), (1, 0, 1), (1, 0, -1), (-1, 0, -1)])
    foot, top = corners * 0.2, corners * 0.14 + (0, 0.2, 0)
    sides = [(foot[left], foot[left + 1], top[left + 1], top[left]) for left in (-1, 0, 1)]
    shades = [gold.dark, gold.dark, gold.base, gold.base]
    return quads(sides, shades) + quads(top, blend(gold.base, gold.light, 0.6))


def _gold_pile_sprite(gold: Ramp) -> Pixels:
    pixels = blank(TILE_PIXELS - 2, TILE_PIXELS - 2)
    for x, y in ((1, 14), (9, 14), (5, 10)):
        paste(pixels, _ingot_sprite(gold), x, y)
    return outlined(pixels, gold.deep)


def _gold_pile_solid(gold: Ramp) -> Mesh:
    ingot = _ingot_solid(gold)
    places = ((-0.21, -0.5, 0.1), (0.21, -0.5, 0.1), (0, -0.5, -0.3), (0, -0.31, 0))
    return joined(ingot.turned(y=14 * n - 14).moved(*place) for n, place in enumerate(places))


def _glint_sprite(pose: str, frame: int) -> Pixels:
    reach = (1, 2, 3, 2)[frame]
    pixels = blank(7, 7)
    fill_box(pixels, 3 - reach, 3, 2 * reach + 1, 1, WHITE)
    fill_box(pixels, 3, 3 - reach, 1, 2 * reach + 1, WHITE)
    return pixels


def _glint_solid(pose: str, frame: int) -> Mesh:
    return cut_out(_glint_sprite(pose, frame), 1 / TILE_PIXELS)


def _heights(frame: int) -> NDArray[np.int64]:
    """How much of a brick stands in each of five columns. The middle goes first."""
    level = TILE_PIXELS * (frame + 1) / BRICK_STAGES
    return (level + np.array([3, -1, -3, -2, 2])).clip(0, TILE_PIXELS).astype(np.int64)


def _part_brick_sprite(ramp: Ramp, pose: str, frame: int) -> Pixels:
    pixels = brick_sprite(ramp, Joins(left=True, right=True), 0)
    for column, height in enumerate(_heights(frame)):
        top = TILE_PIXELS - height
        pixels[:top, 4 * column : 4 * column + 4] = 0
        fill_box(pixels, 4 * column, top, 4, 1, ramp.light)
    return pixels


def _part_brick_solid(ramp: Ramp, pose: str, frame: int) -> Mesh:
    face = _part_brick_sprite(ramp, pose, frame)
    sides = ("top", "left", "right")
    columns = [
        box(0.2, height, FRONT - BACK, texture=side_texture(ramp), faces=sides).moved(
            0.2 * column - 0.4, height / 2 - 0.5, (FRONT + BACK) / 2
        )
        for column, height in enumerate(_heights(frame) / TILE_PIXELS)
    ]
    return joined(columns) + box(1, 1, 2 * FRONT, texture=face, faces=["front"])


def figure_looks(palette: Palette) -> dict[str, FigureLook]:
    gold = palette.gold
    return {
        "hero": _hero_look(palette),
        "guard": puppet(_guard(palette), _GUARD_POSES, TILE_PIXELS),
        "gold": still(partial(_gold_pile_sprite, gold), partial(_gold_pile_solid, gold), METAL),
        "ingot": still(
            partial(_ingot_sprite, gold), lambda: _ingot_solid(gold).moved(y=-0.1), METAL
        ),
        "glint": FigureLook(_glint_sprite, _glint_solid, {"": 4}),
        "part-brick": FigureLook(
            partial(_part_brick_sprite, palette.brick),
            partial(_part_brick_solid, palette.brick),
            {"": BRICK_STAGES},
        ),
    }
