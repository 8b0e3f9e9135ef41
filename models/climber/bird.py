"""The bird: a scarlet hawk that hovers, folds its wings and drops."""

from tilecade.models.climber.capsules import STYLE, capsule_mesh
from tilecade.models.climber.palettes import GOLD, OUTLINE, RED, STEEL, TILE_PIXELS
from tilecade.models.core.baking import Capsule, bake
from tilecade.models.core.colours import Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.pixels import Point

_SIZE = 34
_EYE = Ramp(OUTLINE, OUTLINE, OUTLINE, OUTLINE)
_WHITE = Ramp(STEEL.dark, STEEL.base, STEEL.light, STEEL.light)

# The bend and the tip of the right wing.
_WINGS: dict[str, tuple[tuple[Point, Point], ...]] = {
    "hovering": (((6, 4), (11, 8)), ((7, 2), (13, 2)), ((6, 0), (11, -4)), ((7, 1), (13, 0))),
    "diving": (((4.5, 3), (6.5, 11)), ((5, 3), (8, 10))),
}


def _capsules(pose: str, frame: int) -> list[Capsule]:
    """Its head is always toward its prey."""
    (bend_x, bend_y), (tip_x, tip_y) = _WINGS[pose][frame]
    capsules = [
        Capsule((0, 3, 0), (0, -1, 0), 3.3, RED),
        Capsule((0, -3, 2), (0, -3, 2), 3.3, _WHITE),
        Capsule((0, -5.5, 4), (0, -8, 4), 1.2, GOLD),
    ]
    for side in (-1, 1):
        bend, eye = (side * bend_x, bend_y, 0), (side * 1.5, -3.5, 4.8)
        capsules += [
            Capsule((side * 2, 0, 0), bend, 2.4, RED),
            Capsule(bend, (side * tip_x, tip_y, -1), 1.7, RED),
            Capsule(bend, (side * (tip_x - 3), tip_y + 2, -2), 1.2, GOLD),
            Capsule((0, 5, -1), (side * 1.5, 8.5, -1), 1.2, _WHITE),
            Capsule(eye, eye, 0.8, _EYE),
        ]
    return capsules


BIRD = FigureLook(
    lambda pose, frame: bake(_capsules(pose, frame), STYLE, _SIZE),
    lambda pose, frame: capsule_mesh(_capsules(pose, frame)).scaled(1 / TILE_PIXELS),
    {pose: len(frames) for pose, frames in _WINGS.items()},
)
