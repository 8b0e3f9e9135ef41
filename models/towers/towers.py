"""Each tower is a pedestal, which stands still and shows the level, and a turret, which turns."""

from functools import cache, partial

import numpy as np

from tilecade.logic.towers.campaign_towers import CAMPAIGN_TOWERS, FORK_LEVEL, FORKS
from tilecade.logic.towers.towers import RECIPES, TOP_LEVEL
from tilecade.models.core.colours import Colour
from tilecade.models.core.looks import FigureLook, Joins, TileLook
from tilecade.models.core.materials import UNLIT
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, blank, from_text, outlined, paste, trimmed
from tilecade.models.core.solids import box, lathe
from tilecade.models.towers.palettes import (
    CAMERA_TILT,
    FROST,
    GOLD,
    INK,
    SPARK,
    STONE,
    TILE_PIXELS,
    TOWER_COLOURS,
    VENOM,
    WOOD,
)
from tilecade.models.towers.shapes import block, revolved, spike
from tilecade.models.towers.turrets import TURRETS
from tilecade.models.towers.views import solid_of, sprite_of

TURRET_ANGLES = 16
_PORTRAIT_ANGLE = TURRET_ANGLES - 2
# A turret's figure is placed this high, in tiles, which in 2D draws it over the enemies.
TURRET_HEIGHT = 0.5
# A solid has no outline and shrinks with distance, so it needs more size to match its sprite.
_SOLID_HEIGHT_SCALE, _SOLID_SCALE = 1.15, 1.15

_FIRST_LEVELS = dict.fromkeys(FORKS, 1) | dict.fromkeys(RECIPES.values(), TOP_LEVEL)
LEVELS = [
    (kind, level)
    for kind in CAMPAIGN_TOWERS
    for level in range(_FIRST_LEVELS.get(kind, FORK_LEVEL), TOP_LEVEL + 1)
]

# A pedestal's height in pixels, to which each level adds one.
_BASE_HEIGHT = 7


def _deck_height(level: int) -> int:
    return _BASE_HEIGHT + level


# The walls and the deck, and how many sides they have.
_PEDESTAL_STYLES = {
    "arrow": (WOOD.dark, WOOD.base, 4),
    "cannon": (STONE.dark, STONE.base, 8),
    "ice": (STONE.light, FROST.deep, 6),
    "lightning": (SPARK.deep, SPARK.dark, 4),
    "poison": (STONE.deep, VENOM.deep, 6),
    "barracks": (STONE.base, STONE.dark, 4),
}


@cache
def _pedestal(kind: str, level: int) -> Mesh:
    walls, deck, sides = _PEDESTAL_STYLES.get(kind, (TOWER_COLOURS[kind].dark, STONE.base, 8))
    top, radius = _deck_height(level), 10.5 if sides == 4 else 8.4
    parts = [
        block((19, 18, 2), STONE.dark),
        lathe([(radius, 2), (radius - 1.6, top - 2)], walls, sides),
        revolved([(radius, top - 2), (radius, top)], deck, sides),
    ]
    if level >= 2:
        # Only at the back, and in the tower's own colour, so that neighbours stay apart.
        spire = spike(2.6, 2 * level + 2, TOWER_COLOURS[kind].dark, 3).turned(z=90)
        parts += [spire.moved(x, 7.2, 2) for x in (-7.6, 7.6)]
    return joined(parts)


@cache
def _turret(kind: str, level: int) -> Mesh:
    return TURRETS[kind](level).moved(z=_deck_height(level)).merged()


def _aimed(kind: str, level: int, angle: int) -> Mesh:
    return _turret(kind, level).turned(z=angle * 360 / TURRET_ANGLES)


def _standing(pedestal: Mesh) -> Mesh:
    return solid_of(pedestal.scaled(1.08, 1.08, _SOLID_HEIGHT_SCALE))


def _turret_solid(kind: str, level: int, angle: int) -> Mesh:
    lift = _deck_height(level) * (_SOLID_HEIGHT_SCALE - _SOLID_SCALE) / TILE_PIXELS
    return solid_of(_aimed(kind, level, angle)).scaled(_SOLID_SCALE).moved(z=lift - TURRET_HEIGHT)


def _preview_solid(kind: str) -> Mesh:
    turret = _turret_solid(kind, 1, _PORTRAIT_ANGLE).moved(z=TURRET_HEIGHT)
    return _standing(_pedestal(kind, 1)) + turret


def _star_places(level: int) -> list[tuple[int, int]]:
    """Across and up, in pixels. Five in one row would run into the next tower's."""
    rows = (min(level, 3), max(0, level - 3)) if level != 4 else (2, 2)
    return [
        (6 * n - 3 * (count - 1), 5 * up) for up, count in enumerate(rows) for n in range(count)
    ]


@cache
def _stars(level: int) -> Pixels:
    star = from_text("..y.. ggygg .ggg. .g.g.", {"g": GOLD.base, "y": GOLD.light})
    pixels = blank(17, 9)
    for across, up in _star_places(level):
        paste(pixels, star, 6 + across, 5 - up)
    return outlined(pixels, INK)


def _pedestal_sprite(kind: str, level: int, joins: Joins, variant: int) -> Pixels:
    sprite = np.pad(sprite_of(_pedestal(kind, level)), ((2, 2), (0, 0), (0, 0)))
    (height, width), stars = sprite.shape[:2], _stars(level)
    paste(sprite, stars, (width - stars.shape[1]) // 2, height // 2 + 2)
    return sprite


def _star_solid(radius: float, colour: Colour) -> Mesh:
    """Three kites cover it. A texture would slow down the whole layer."""
    angles = np.pi / 2 + np.arange(10) * np.pi / 5
    radii = radius * np.tile((1, 0.42), 5)
    rim = np.column_stack([radii * np.cos(angles), radii * np.sin(angles), np.zeros(10)])
    return quads(rim[[(2, 5, 8, 9), (0, 4, 5, 9), (0, 1, 5, 6)], :], colour)


def _pedestal_solid(kind: str, level: int, joins: Joins, variant: int) -> Mesh:
    star = _star_solid(3.1, GOLD.base).moved(z=0.3) + box(6, 5.4, 0, INK, faces=["front"])
    badge = joined(star.moved(across, up) for across, up in _star_places(level)).made_of(UNLIT)
    badge = badge.turned(x=CAMERA_TILT).moved(0, -12.4, 3.4).scaled(1 / TILE_PIXELS)
    return _standing(_pedestal(kind, level)) + badge


def pedestal_looks() -> dict[str, TileLook]:
    return {
        f"{kind}-{level}": TileLook(
            partial(_pedestal_sprite, kind, level), partial(_pedestal_solid, kind, level)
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
    return _pedestal(kind, level) + _aimed(kind, level, _PORTRAIT_ANGLE)


def _preview_look(kind: str) -> FigureLook:
    return FigureLook(
        lambda pose, frame: sprite_of(_whole_tower(kind, 1)),
        lambda pose, frame: _preview_solid(kind),
    )


def tower_looks() -> dict[str, FigureLook]:
    turrets = {f"{kind}-turret": _turret_look(kind) for kind in TURRETS}
    return turrets | {f"{kind}-preview": _preview_look(kind) for kind in FORKS}


@cache
def tower_portrait(kind: str, level: int = 1) -> Pixels:
    return trimmed(sprite_of(_whole_tower(kind, level)))
