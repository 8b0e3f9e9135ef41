"""The enemies' models. Each takes a `step`, which swings from −1 to 1 as it walks."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.models.core.colours import Colour
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, paste, trimmed
from tilecade.models.towers import campaign_enemies
from tilecade.models.towers.body_parts import eyes, feet, patch, soldier, walking
from tilecade.models.towers.palettes import (
    BONE,
    FIRE,
    FROST,
    GOLD,
    INK,
    IRON,
    PINK,
    RED,
    SPARK,
    STONE,
    TEAL,
    TILE_PIXELS,
    VENOM,
    WOOD,
)
from tilecade.models.towers.shapes import (
    BRIGHT,
    along_x,
    block,
    dome,
    mirrored,
    revolved,
    spike,
    stick,
)
from tilecade.models.towers.views import solid_of, sprite_of

# Degrees. Those walking across turn a little toward the player, to show their faces.
HEADINGS: dict[str, int] = {RIGHT: -52, LEFT: -128, DOWN: -90, UP: 90}
STEPS = (1, 0, -1, 0)

# A solid is drawn larger, since it has no outline to make it stand out.
_SOLID_SCALE = 1.25
# Degrees. The camera looks down steeply, and would otherwise see only the tops of heads.
_LEAN_BACK = 8
_PORTRAIT_SCALES = {"boss": 0.62, "wyrm": 0.62, "lich": 0.6, "gargoyle": 0.8, "bat": 0.9}


def _imp(step: int) -> Mesh:
    body = revolved([(4.5, 0), (6.2, 2), (6.2, 8.5), (4, 11.5)], RED.base)
    horns = mirrored(spike(2, 5, BONE.base).turned(x=-30).moved(0, 3.5, 10))
    face = eyes(6, 2.3, 6.4) + patch(4, 1.2, RED.deep, 6, 0, 2.8)
    return walking(body + horns + face, feet(step, 3, RED.deep), step)


def _fox(step: int) -> Mesh:
    legs = joined(
        block((2, 2, 3), WOOD.deep, x + side * step * 1.8, side * 1.8)
        for x in (-3, 2.5)
        for side in (-1, 1)
    )
    body = joined(
        [
            block((9, 5, 4), FIRE.base),
            block((5, 7, 5.5), FIRE.base, 4.5, 0, 2.5),
            along_x(spike(2.2, 4, BONE.light)).moved(7, 0, 3.6),
            mirrored(spike(2, 4.5, FIRE.deep).moved(4, 2.2, 8)),
            mirrored(patch(1.6, 2, INK, 7.1, 2, 6.2)),
            stick((-4, 0, 2), (-8, step, 5), FIRE.dark, 2.2),
            block((2.6, 2.6, 2.6), BONE.light, -9, step, 4.5),
        ]
    )
    return legs + body.moved(z=2.5 + abs(step))


def _tortoise(step: int) -> Mesh:
    studs = [spike(2, 4.5, STONE.light).moved(4.4, 0, 8).turned(z=45 + 90 * n) for n in range(4)]
    body = joined(
        [
            revolved([(9.4, 0), (9.4, 2)], IRON.base),
            dome(8.4, 10, SPARK.dark).moved(z=1),
            block((6, 7.5, 6), VENOM.dark, 9),
            eyes(12.1, 2, 3.6, 2.8),
            *studs,
        ]
    )
    legs = feet(step, 6, VENOM.deep).moved(4) + feet(-step, 6, VENOM.deep).moved(-5)
    return walking(body, legs, step)


def _escort(step: int) -> Mesh:
    spear = block((1.4, 1.4, 15), WOOD.base) + spike(2.2, 5, STONE.light).moved(z=15)
    body = soldier(RED.dark, IRON.base) + block((8, 2, 3.5), RED.base, -0.5, 0, 13)
    return walking(body + spear.moved(3 + step, 7.5), feet(step, 3, IRON.deep), step)


def _shieldbearer(step: int) -> Mesh:
    shield = block((1.5, 11, 8.5), FROST.dark, 5.5, 0, -1) + patch(3, 5, GOLD.base, 6.4, 0, 3.4)
    body = soldier(FROST.deep, STONE.light) + spike(2, 4, GOLD.base).moved(z=13)
    return walking(body + shield, feet(step, 3, IRON.dark), step)


def _healer(step: int) -> Mesh:
    cross = block((2, 7, 2), VENOM.base, 0, 0, 16) + block((2, 2, 7), VENOM.base, 0, 0, 13.5)
    body = joined(
        [
            revolved([(6.4, 0), (4.4, 6), (5, 10), (0, 15)], BONE.base),
            revolved([(6.7, -0.5), (6.2, 1.6)], VENOM.dark),
            patch(6, 4, INK, 4.8, 0, 8),
            mirrored(patch(1.6, 1.8, VENOM.light, 5, 1.6, 8)).tinted(BRIGHT),
            cross,
        ]
    )
    return walking(body, feet(step, 2.5, WOOD.deep, 3), step)


def _slime(step: int) -> Mesh:
    buds = [dome(3.2, 5.5, PINK.light, 6).moved(4.6, 0, 8).turned(z=60 + 120 * n) for n in range(3)]
    body = joined([dome(8.6, 12, PINK.base), eyes(8.1, 2.7, 5.5), *buds])
    return body.scaled(1 + step * 0.07, 1 + step * 0.07, 1 - step * 0.12)


def _grub(step: int) -> Mesh:
    head = block((5, 6, 5.5), PINK.base, 3) + eyes(5.6, 1.6, 3.2, 2.2)
    middle = block((3.5, 5, 4), PINK.light, -1, 0, 1 + step)
    return head + middle + block((3, 4, 3.4), PINK.base, -4 + step * 0.6)


def _ghost(step: int) -> Mesh:
    sheet = revolved([(6.6, 0), (5.4, 4), (5.4, 9), (3.4, 12.5)], TEAL.light)
    face = mirrored(patch(2.2, 3.6, INK, 5.2, 2, 7.6)) + patch(2, 2, INK, 5.6, 0, 3.6)
    arms = mirrored(block((5, 2, 2), TEAL.base, 4, 6, 4.5))
    tail = spike(3.4, 7, TEAL.base).turned(y=-100).moved(-3, step, 2)
    return (sheet + face + arms + tail).moved(z=3.5 + step)


def _boss(step: int) -> Mesh:
    horn = stick((0, 8, 17), (0, 14, 20), BONE.dark, 2.6)
    horn += spike(2.8, 9, BONE.base).moved(0, 14, 19)
    points = [spike(2, 5, GOLD.base).moved(4.6, 0, 24).turned(z=72 * n) for n in range(5)]
    teeth = [
        spike(1.6, 3.4, BONE.light).turned(x=180 * (n % 2)).moved(10.3, 2.2 * n, 4 + 4.6 * (n % 2))
        for n in range(-2, 3)
    ]
    eye = patch(5, 4.4, FIRE.dark, 10.3, 4, 13.5).tinted((2, 1.2, 1, 1))
    eye += patch(1.2, 4.4, INK, 10.4, 4, 13.5) + patch(6.4, 1.6, INK, 10.4, 3.8, 16.2)
    body = joined(
        [
            revolved([(8, 0), (11, 3), (11, 16.5), (7, 21)], RED.dark),
            revolved([(5.6, 21), (6.2, 24)], GOLD.base, 6),
            patch(11, 4.6, INK, 10.25, 0, 6.3),
            mirrored(horn + eye),
            *(block((6, 5, 8), RED.base, 2 - side * step * 3, side * 12.5, 3) for side in (-1, 1)),
            *points,
            *teeth,
        ]
    )
    return walking(body, feet(step, 5.5, RED.deep, 7), step)


class Enemy(NamedTuple):
    model: Callable[[int], Mesh]
    # 0 for a flyer, whose shadow lies apart from it.
    shadow_radius: float
    # What it bursts into.
    colours: tuple[Colour, ...]


ENEMIES = {
    "normal": Enemy(_imp, 7, RED[1:]),
    "fast": Enemy(_fox, 7, FIRE[1:]),
    "tank": Enemy(_tortoise, 10, SPARK[:3]),
    "boss": Enemy(_boss, 13, (*RED[1:], GOLD.base)),
    "escort": Enemy(_escort, 8, (*IRON[2:], RED.base)),
    "healer": Enemy(_healer, 7, (*BONE[2:], VENOM.base)),
    "splitter": Enemy(_slime, 10, PINK[1:]),
    "grub": Enemy(_grub, 6, PINK[2:]),
    "ghost": Enemy(_ghost, 6, TEAL[2:]),
    "shielded": Enemy(_shieldbearer, 8, (*FROST[:2], STONE.light)),
    "bat": Enemy(campaign_enemies.bat, 0, SPARK[:3]),
    "warlock": Enemy(campaign_enemies.warlock, 7, (*FROST[:2], PINK.base)),
    "gargoyle": Enemy(campaign_enemies.gargoyle, 0, STONE[1:]),
    "wisp": Enemy(campaign_enemies.wisp, 0, (*TEAL[2:], GOLD.light)),
    "wyrm": Enemy(campaign_enemies.wyrm, 0, FROST[1:]),
    "lich": Enemy(campaign_enemies.lich, 13, (*BONE[2:], VENOM.base)),
}


@cache
def _model(kind: str, step: int) -> Mesh:
    return ENEMIES[kind].model(step).merged()


def _posed(kind: str, heading: str, frame: int) -> Mesh:
    return _model(kind, STEPS[frame]).turned(z=HEADINGS[heading])


def standing_solid(model: Mesh) -> Mesh:
    return solid_of(model.turned(x=-_LEAN_BACK)).scaled(_SOLID_SCALE)


def _look(kind: str) -> FigureLook:
    return FigureLook(
        lambda heading, frame: sprite_of(_posed(kind, heading, frame), ENEMIES[kind].shadow_radius),
        lambda heading, frame: standing_solid(_posed(kind, heading, frame)),
        dict.fromkeys(HEADINGS, len(STEPS)),
    )


def enemy_looks() -> dict[str, FigureLook]:
    return {kind: _look(kind) for kind in ENEMIES}


@cache
def enemy_portrait(kind: str) -> Pixels:
    """All are of one size, so that a row of them keeps their proportions."""
    heading = RIGHT if kind in ("fast", "tank", "grub", "wyrm") else DOWN
    model = _posed(kind, heading, 1).scaled(_PORTRAIT_SCALES.get(kind, 1))
    sprite, pixels = trimmed(sprite_of(model)), blank(TILE_PIXELS, TILE_PIXELS)
    height, width = sprite.shape[:2]
    paste(pixels, sprite, (TILE_PIXELS - width) // 2, max(0, TILE_PIXELS - height - 1))
    return pixels
