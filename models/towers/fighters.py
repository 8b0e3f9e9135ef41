"""The hero and the soldiers. They face left or right, and walk or swing their weapons."""

from collections.abc import Callable
from functools import cache

from tilecade.logic.core.directions import LEFT, RIGHT
from tilecade.models.core.colours import WHITE, Colour, rgb
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, trimmed
from tilecade.models.towers.body_parts import feet, patch, walking
from tilecade.models.towers.enemies import STEPS, standing_solid
from tilecade.models.towers.palettes import BONE, FIRE, FROST, GOLD, INK, IRON, RED, STONE, WOOD
from tilecade.models.towers.shapes import block, dome, metal, mirrored, spike
from tilecade.models.towers.views import sprite_of

# Degrees forward that a weapon points in each frame of a blow.
SWING = (-40, 50, 100, 60)
_SKIN = rgb("#FFC99A")
# Degrees. They turn well toward the player, to show their faces.
_HEADING = -66
_LEAN_BACK = 8.0  # degrees
_SHADOW_RADIUS = 6  # pixels, at size 1
_SIZE_ON_THE_MAP = 0.62


def _sword(length: float, blade: Colour) -> Mesh:
    return metal(block((2, 1.6, length), blade, z=2)) + block((5, 2, 1.6), GOLD.dark, z=1)


def _axe() -> Mesh:
    return block((1.6, 1.6, 12), WOOD.base) + metal(block((8, 1.6, 5), STONE.light, z=8))


def _person(cloth: Colour, helmet: Colour) -> Mesh:
    """An open face, which no enemy has."""
    return joined(
        [
            block((6, 9, 6), cloth),
            block((7.5, 8.5, 6.5), _SKIN, 0, 0, 6),
            mirrored(patch(1.6, 2.6, INK, 3.9, 1.9, 9.4)),
            metal(dome(5.2, 4, helmet, 6).moved(-0.8, 0, 12)),
        ]
    )


def _shield(field: Colour, boss: Colour) -> Mesh:
    return block((1.5, 5.5, 6.5), field, 3.5, 5, -1.5) + patch(2.2, 3, boss, 4.4, 5, 2)


def _hero() -> tuple[Mesh, Mesh]:
    cape = block((1.6, 11, 9), FROST.dark, -4, 0, -2)
    plume = block((7, 2.4, 3.5), RED.base, -2, 0, 15.5)
    body = _person(FROST.base, GOLD.base) + cape + plume + _shield(FROST.dark, GOLD.base)
    return body, _sword(13, FROST.light)


def _footman() -> tuple[Mesh, Mesh]:
    body = _person(FROST.dark, STONE.light) + _shield(FROST.base, WHITE)
    return body, _sword(8, STONE.light)


def _paladin() -> tuple[Mesh, Mesh]:
    shield = block((2, 8, 10), BONE.light, 4.4, 3, -2) + patch(2.4, 7, GOLD.base, 5.5, 3, 3)
    return _person(GOLD.dark, BONE.light) + shield, _sword(9, GOLD.light)


def _berserker() -> tuple[Mesh, Mesh]:
    horns = mirrored(spike(1.6, 6, BONE.light).turned(x=-50).moved(0, 3.5, 13))
    return _person(WOOD.dark, IRON.light) + horns + patch(6, 3, FIRE.dark, 3.7, 0, 5.6), _axe()


# By the name of the tower that sends them: a body and its weapon, and their size.
FIGHTERS: dict[str, tuple[Callable[[], tuple[Mesh, Mesh]], float]] = {
    "hero": (_hero, 1.12),
    "barracks": (_footman, 0.76),
    "paladins": (_paladin, 0.84),
    "berserkers": (_berserker, 0.84),
}


@cache
def _posed(name: str, pose: str, frame: int) -> Mesh:
    (build, size), (action, _, facing) = FIGHTERS[name], pose.partition("-")
    body, weapon = build()
    if action == "walk":
        step, lean, weapon = STEPS[frame], -_LEAN_BACK, weapon.moved(2, -7, 2)
    else:
        # The blow crosses his body, so that it points the way that he faces on the screen.
        step, lean = 0, SWING[frame] / 7 - _LEAN_BACK
        weapon = weapon.turned(y=SWING[frame]).turned(z=-_HEADING).moved(6, 0, 3)
    model = walking((body + weapon).turned(y=lean), feet(step, 2.6, IRON.dark, 3.4), step)
    model = model.scaled(size).turned(z=_HEADING)
    return model if facing == RIGHT else model.scaled(-1, 1, 1)


def _look(name: str) -> FigureLook:
    return FigureLook(
        lambda pose, frame: sprite_of(
            _posed(name, pose, frame), _SHADOW_RADIUS * FIGHTERS[name][1]
        ),
        lambda pose, frame: standing_solid(_posed(name, pose, frame)),
        {
            f"{action}-{facing}": len(STEPS)
            for action in ("walk", "swing")
            for facing in (RIGHT, LEFT)
        },
    )


def fighter_looks() -> dict[str, FigureLook]:
    return {f"{name}-fighter": _look(name) for name in FIGHTERS}


@cache
def hero_portrait(frame: int = 1, size: float = 1) -> Pixels:
    return trimmed(sprite_of(_posed("hero", "walk-right", frame).scaled(size)))


def hero_on_the_map() -> list[Pixels]:
    return [
        hero_portrait((frame + 1) % len(STEPS), _SIZE_ON_THE_MAP) for frame in range(len(STEPS))
    ]
