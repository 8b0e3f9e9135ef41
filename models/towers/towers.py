"""Each tower is a pedestal, which stands still and shows the level, and a turret, which turns."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from tilecade.logic.towers.towers import BUILDABLE, TOP_LEVEL, TOWER_TYPES
from tilecade.models.core.colours import Colour
from tilecade.models.core.looks import FigureLook, Joins, TileLook
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, from_text, outlined, paste, trimmed
from tilecade.models.core.solids import box, lathe
from tilecade.models.towers.island import TURF_BELOW_TOWERS, cast_shadow
from tilecade.models.towers.palettes import (
    BONE,
    CAMERA_TILT,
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
    TOWER_COLOURS,
    VENOM,
    WOOD,
    Theme,
)
from tilecade.models.towers.shapes import (
    along_x,
    block,
    dome,
    gem,
    mirrored,
    revolved,
    spike,
    stick,
)
from tilecade.models.towers.views import solid_of, sprite_of

TURRET_ANGLES = 16
# A turret's figure is placed this high, in tiles, which in 2D draws it over the enemies.
TURRET_HEIGHT = 0.5
# A solid has no outline and shrinks with distance, so it needs more size to match its sprite.
_SOLID_HEIGHT_SCALE, _SOLID_SCALE = 1.15, 1.15

LEVELS = [
    (kind, level)
    for kind in TOWER_TYPES
    for level in range(1 if kind in BUILDABLE else TOP_LEVEL, TOP_LEVEL + 1)
]


def _trim_colour(level: int) -> Colour:
    return (WOOD.dark, IRON.base, STONE.light, GOLD.dark, GOLD.base)[level - 1]


def _deck_height(level: int) -> int:
    return 7 + level


def _crossbow(level: int) -> Mesh:
    span, limb = 6.5 + level * 0.6, WOOD.light if level < 3 else _trim_colour(level)
    bow = mirrored(stick((5, 0, 3), (3.5, span * 0.6, 3), limb, 1.2))
    bow += mirrored(stick((3.5, span * 0.6, 3), (0, span, 3), limb, 1.1))
    parts = [
        block((14, 3, 3), WOOD.deep, 0, 0, 0.5),
        bow,
        mirrored(stick((0, span, 3), (-4, 0, 3.5), BONE.base, 0.6)),
        block((11, 1.4, 1.2), BONE.light, 2, 0, 3.5),
        along_x(spike(2.2, 4.5, STONE.light)).moved(7, 0, 4),
        block((3, 3.4, 2), RED.base, -5.5, 0, 3.5),
    ]
    return joined(parts + [bow.moved(-3.5, 0, 2)] * (level >= 4))


def _barrel(length: float, radius: float, colour: Colour, band: Colour) -> Mesh:
    tube = revolved([(0, -6), (radius, -4.5), (radius * 0.8, length - 2)], colour, 6)
    mouth = revolved([(radius + 0.3, length - 2.5), (radius + 0.3, length)], band, 6)
    bore = revolved([(radius * 0.6, length + 0.2)], INK, 6)
    return (tube + mouth + bore).turned(y=80)


def _cannon(level: int) -> Mesh:
    carriage = mirrored(block((7, 2, 5), RED.dark, -1, 4.5 + (level >= 4) * 2))
    if level >= 4:
        return carriage + mirrored(
            _barrel(7 + level, 3.1, IRON.base, _trim_colour(level)).moved(0, 3, 4)
        )
    return carriage + _barrel(8 + level, 3.4 + level * 0.3, IRON.base, FIRE.dark).moved(z=4)


def _crystal(level: int) -> Mesh:
    shards = [
        gem(2, 7, FROST.light).turned(y=30).moved(3.5).turned(z=60 + 240 * (n + 0.5) / level)
        for n in range(level)
    ]
    pointer = gem(2.2, 9, FROST.light).turned(y=75).moved(2, 0, 3)
    return joined([gem(4 + level * 0.3, 13 + level, FROST.base, 6), pointer, *shards])


def _coil(level: int, glow: Colour = SPARK.light) -> Mesh:
    rings, metal = 1 + (level + 1) // 2, FIRE.dark if level < 4 else GOLD.dark
    top = 2.6 * rings
    return joined(
        [
            block((2.5, 2.5, top), IRON.dark),
            *(
                revolved([(5 - n * 0.7, 2.6 * n), (5 - n * 0.7, 2.6 * n + 1.2)], metal, 6)
                for n in range(rings)
            ),
            dome(3 + level * 0.2, 6 + level * 0.3, glow, 6).moved(z=top),
            mirrored(stick((1, 2, top), (7 + level / 2, 2.5, top + 2), STONE.light, 0.9)),
        ]
    )


def _cauldron(level: int) -> Mesh:
    radius = 5 + level * 0.3
    vials = [
        block((2.6, 2.6, 5), VENOM.light, radius + 0.8, 0, 1).turned(z=110 + 140 * (n + 1) / level)
        for n in range(level - 1)
    ]
    return joined(
        [
            revolved([(radius - 2, 0), (radius, 2.5), (radius - 0.6, 6)], PINK.deep),
            revolved([(radius - 1.4, 6), (radius - 2, 7)], VENOM.base),
            dome(1.8, 3, VENOM.light, 4).moved(-1, 1, 7),
            stick((3, 0, 3), (radius + 4.5, 0, 6), _trim_colour(max(2, level)), 1.9),
            block((2, 2, 2), VENOM.base, radius + 5, 0, 5.2),
            *vials,
        ]
    )


def _railgun(level: int) -> Mesh:
    rails = mirrored(block((18, 1.8, 3), STONE.light, 6, 2.2, 2.5))
    fins = mirrored(block((5, 2, 8), GOLD.base, -4, 4.5))
    return (
        block((10, 7, 6), SPARK.dark, -3) + rails + fins + block((15, 2, 2), SPARK.light, 4, 0, 3)
    )


def _glacier(level: int) -> Mesh:
    spikes = mirrored(gem(2.6, 12, FROST.light).turned(x=-25, y=-20).moved(-3, 3, 2))
    return _barrel(12, 5, FROST.dark, FROST.light).moved(z=4.5) + spikes


def _plague(level: int) -> Mesh:
    mortar = revolved([(4, -2), (6.5, 2), (5, 8), (6.5, 11)], VENOM.deep)
    mortar += revolved([(5, 11.2), (3, 12.5)], VENOM.base)
    tusks = mirrored(spike(2, 9, BONE.base).turned(x=-35).moved(-1, 5, 2))
    return mortar.turned(y=35).moved(-2, 0, 2) + tusks


def _storm(level: int) -> Mesh:
    shards = [gem(2, 9, TEAL.base).moved(7, 0, 3).turned(z=60 + 120 * n) for n in range(3)]
    return joined([_coil(level, TEAL.light), *shards])


def _viper(level: int) -> Mesh:
    return joined(
        [
            dome(6.5, 4, VENOM.dark, 6),
            stick((-1, 0, 2), (-3, 0, 10), VENOM.base, 2.8),
            block((2.5, 11, 7), PINK.dark, -3.5, 0, 6),
            block((10, 5.5, 3.5), VENOM.base, 2, 0, 10),
            mirrored(block((2, 2, 1.5), RED.base, 3, 2, 13)),
            mirrored(block((1.4, 1.4, 3), BONE.light, 6, 1.7, 7)),
        ]
    )


_TURRETS: dict[str, Callable[[int], Mesh]] = {
    "arrow": _crossbow,
    "cannon": _cannon,
    "ice": _crystal,
    "lightning": _coil,
    "poison": _cauldron,
    "railgun": _railgun,
    "glacier": _glacier,
    "plague": _plague,
    "storm": _storm,
    "viper": _viper,
}
# The walls and the deck, and how many sides they have.
_PEDESTAL_STYLES = {
    "arrow": (WOOD.dark, WOOD.base, 4),
    "cannon": (STONE.dark, STONE.base, 8),
    "ice": (STONE.light, FROST.deep, 6),
    "lightning": (SPARK.deep, SPARK.dark, 4),
    "poison": (STONE.deep, VENOM.deep, 6),
}


@cache
def _pedestal(kind: str, level: int) -> Mesh:
    walls, deck, sides = _PEDESTAL_STYLES.get(kind, (IRON.dark, TOWER_COLOURS[kind].deep, 8))
    top, radius = _deck_height(level), 10.5 if sides == 4 else 8.4
    parts = [
        block((20, 19, 2), STONE.base),
        lathe([(radius, 2), (radius - 1.6, top - 2)], walls, sides),
        revolved([(radius, top - 2), (radius, top)], deck, sides),
    ]
    if level >= 2:
        # With its third face to the back, a spire has only two to draw.
        spire = spike(2.8, 2 * level + 2, _trim_colour(level), 3).turned(z=90)
        parts += [spire.moved(x, y, 2) for x in (-8.2, 8.2) for y in (-7.7, 7.7)]
    return joined(parts)


@cache
def _turret(kind: str, level: int) -> Mesh:
    return _TURRETS[kind](level).moved(z=_deck_height(level)).merged()


def _aimed(kind: str, level: int, angle: int) -> Mesh:
    return _turret(kind, level).turned(z=angle * 360 / TURRET_ANGLES)


def _standing(pedestal: Mesh) -> Mesh:
    return solid_of(pedestal.scaled(1.08, 1.08, _SOLID_HEIGHT_SCALE))


def _turret_solid(kind: str, level: int, angle: int) -> Mesh:
    lift = _deck_height(level) * (_SOLID_HEIGHT_SCALE - _SOLID_SCALE) / TILE_PIXELS
    return solid_of(_aimed(kind, level, angle)).scaled(_SOLID_SCALE).moved(z=lift - TURRET_HEIGHT)


def _preview_solid(kind: str) -> Mesh:
    turret = _turret_solid(kind, 1, TURRET_ANGLES - 2).moved(z=TURRET_HEIGHT)
    return _standing(_pedestal(kind, 1)) + turret


def _stars(level: int) -> Pixels:
    star = from_text(".g.. gyg. .g..", {"g": GOLD.base, "y": GOLD.light})
    return outlined(np.tile(star, (1, level, 1))[:, :-1], INK)


def _pedestal_sprite(kind: str, level: int, joins: Joins, variant: int) -> Pixels:
    sprite, stars = sprite_of(_pedestal(kind, level)), _stars(level)
    height, width = sprite.shape[:2]
    paste(sprite, stars, (width - stars.shape[1]) // 2, height // 2 + 7)
    return sprite


def _pedestal_solid(theme: Theme, kind: str, level: int, joins: Joins, variant: int) -> Mesh:
    """Its stars are untextured diamonds, since one texture would slow down the whole layer."""
    star = quads([(0, -2, 0), (1.8, 0, 0), (0, 2, 0), (-1.8, 0, 0)], GOLD.base)
    stars = joined(star.moved(4 * n - 2 * (level - 1), 0, 0.3) for n in range(level))
    badge = box(4 * level + 1, 4.4, 0, INK, faces=["front"]) + stars
    badge = badge.turned(x=CAMERA_TILT).moved(0, -11.6, 4).scaled(1 / TILE_PIXELS)
    return (
        _standing(_pedestal(kind, level))
        + badge
        + cast_shadow(theme.grass.base, 0.48, 0.4, TURF_BELOW_TOWERS)
    )


def pedestal_looks(theme: Theme) -> dict[str, TileLook]:
    return {
        f"{kind}-{level}": TileLook(
            partial(_pedestal_sprite, kind, level), partial(_pedestal_solid, theme, kind, level)
        )
        for kind, level in LEVELS
    }


def _turret_look(kind: str) -> FigureLook:
    """The pose is the level, and the frame is the angle, anticlockwise from the right."""
    return FigureLook(
        lambda level, angle: sprite_of(_aimed(kind, int(level), angle)),
        lambda level, angle: _turret_solid(kind, int(level), angle),
        {str(level): TURRET_ANGLES for level in range(1, TOP_LEVEL + 1)},
    )


def _whole_tower(kind: str, level: int) -> Mesh:
    return _pedestal(kind, level) + _aimed(kind, level, TURRET_ANGLES - 2)


def _preview_look(kind: str) -> FigureLook:
    return FigureLook(
        lambda pose, frame: sprite_of(_whole_tower(kind, 1)),
        lambda pose, frame: _preview_solid(kind),
    )


def tower_looks() -> dict[str, FigureLook]:
    turrets = {f"{kind}-turret": _turret_look(kind) for kind in TOWER_TYPES}
    return turrets | {f"{kind}-preview": _preview_look(kind) for kind in BUILDABLE}


@cache
def tower_portrait(kind: str, level: int = 1) -> Pixels:
    return trimmed(sprite_of(_whole_tower(kind, level)))
