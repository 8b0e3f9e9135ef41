"""The woods round a map, and the gates at the ends of its roads."""

from models.core.colours import Ramp, shaded
from models.core.looks import FigureLook, TileLook
from models.core.mesh import Mesh, joined
from models.towers.baking import DEPTH_RISE, solid_of, sprite_of
from models.towers.carving import block, dome, pair, spike, stick, turned
from models.towers.palettes import FROST, INK, IRON, RED, STONE, WOOD, Theme

TREE_VARIANTS = 5
# Pixels. In 2D a tree keeps to its own tile, and off the edge of the map.
_SINK = 8
FLUTTERS = (0, 1, 0, -1)


def _tree(theme: Theme, variant: int) -> Mesh:
    leaves = theme.leaves
    green = shaded(leaves.light if variant == 2 and theme.tree == "round" else leaves.base, 0.95)
    trunk = block((4, 4, 7), WOOD.dark)
    if theme.tree == "round":
        model = trunk + dome(10.5, 17, green, 7).moved(z=6)
    elif theme.tree == "pine":
        tiers = spike(10, 13, leaves.dark, 6).moved(z=4) + spike(7.5, 12, green, 6).moved(z=11)
        model = trunk + tiers + spike(4.2, 8, leaves.light, 6).moved(z=18)
    elif theme.tree == "cactus" and variant % 2:
        arms = block((14, 3, 3), green, 0, 0, 7) + block((3, 3, 7), leaves.light, 6, 0, 9)
        model = (
            turned([(3, 0), (3, 18), (0, 20)], green, 6) + arms + block((3, 3, 5), green, -6, 0, 9)
        )
    else:
        rock = theme.road if theme.tree == "cactus" else leaves
        model = turned([(9, 0), (7, 9), (3, 13 + 2 * variant)], rock.base, 5)
        model += spike(5, 9, rock.light, 5).moved(6, -5)
    size = 0.85 + 0.07 * variant
    return model.turned(z=variant * 17).scaled(size).moved(variant * 3 % 5 - 2, variant * 2 % 5 - 2)


def _gatehouse(stone: Ramp, cloth: Ramp, flutter: int) -> Mesh:
    merlons = pair(block((3, 3, 3), stone.light, 4, 3, 12))
    return joined(
        [
            block((9, 7, 10), stone.base),
            block((11, 9, 2), stone.dark, z=10),
            block((3, 1, 5), INK, 0, -3.2, 2),
            merlons + merlons.moved(-8),
            stick((0, 0, 12), (0, 0, 24), WOOD.deep, 0.8),
            block((4, 1, 5), cloth.base, 2.5, 0, 19),
            block((3.5, 1, 3), cloth.light, 6, 0, 20 + flutter),
        ]
    )


def _gate_look(stone: Ramp, cloth: Ramp) -> FigureLook:
    """It stands behind a road that runs `across`, and left of one that runs `down`."""

    def beside(road: str, frame: int, behind: float) -> Mesh:
        house = _gatehouse(stone, cloth, FLUTTERS[frame])
        return house.moved(0, behind) if road == "across" else house.moved(-18, -10)

    return FigureLook(
        # Sprites are foreshortened and the road is not.
        lambda road, frame: sprite_of(beside(road, frame, 17 / DEPTH_RISE)),
        lambda road, frame: solid_of(beside(road, frame, 16)),
        dict.fromkeys(("across", "down"), len(FLUTTERS)),
    )


def tree_look(theme: Theme) -> TileLook:
    return TileLook(
        lambda joins, variant: sprite_of(_tree(theme, variant).scaled(0.92).moved(z=-_SINK)),
        lambda joins, variant: solid_of(_tree(theme, variant).scaled(1.1, 1.1, 1.3)),
        variants=TREE_VARIANTS,
    )


def gate_looks() -> dict[str, FigureLook]:
    return {"entrance": _gate_look(IRON, RED), "exit": _gate_look(STONE, FROST)}
