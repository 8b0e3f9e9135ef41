"""The enemies that only the campaign has. Each takes a `step`, which swings from −1 to 1."""

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.towers.body_parts import eyes, feet, patch, walking
from tilecade.models.towers.palettes import (
    BONE,
    FIRE,
    FROST,
    GOLD,
    INK,
    IRON,
    PINK,
    SPARK,
    STONE,
    TEAL,
    VENOM,
    WOOD,
)
from tilecade.models.towers.shapes import (
    block,
    dome,
    gem,
    glowing,
    metal,
    mirrored,
    revolved,
    spike,
    stick,
)


def _wings(span: float, colour: Colour, bone: Colour, step: int) -> Mesh:
    """They are swept back and tipped, so that they show from every side."""
    root, wrist, tip = (1, 0, 0), (3, span * 0.5, 2), (-1, span, 0)
    skin = [root, wrist, (-span * 0.45, span * 0.45, -1), (-span * 0.3, 0, -1)]
    outer = [wrist, tip, (-span * 0.5, span * 0.8, -1), (-span * 0.45, span * 0.45, -1)]
    wing = quads([skin, outer, skin[::-1], outer[::-1]], colour)
    wing += stick(root, wrist, bone, 0.9) + stick(wrist, tip, bone, 0.9)
    return mirrored(wing.turned(x=14 + 26 * step).moved(0, 2))


def bat(step: int) -> Mesh:
    ears = mirrored(spike(1.9, 5, SPARK.dark).moved(0, 2.2, 6.5))
    body = dome(4.2, 8, SPARK.dark, 6) + ears + eyes(4, 1.7, 4.2, 2.4, GOLD.base)
    return (body + _wings(10, PINK.dark, SPARK.base, step).moved(z=4)).moved(z=-step)


def gargoyle(step: int) -> Mesh:
    horns = mirrored(spike(1.8, 5, IRON.dark).turned(x=-25).moved(1, 3, 12))
    body = joined(
        [
            block((7, 8, 6), STONE.dark),
            block((8, 8, 6.5), STONE.base, 1, 0, 6),
            glowing(mirrored(patch(2, 2, FIRE.base, 5.1, 2, 10))),
            patch(5, 1.4, INK, 5.1, 0, 7.4),
            horns,
        ]
    )
    return (body + _wings(12, STONE.dark, STONE.light, step).moved(-2, 0, 7)).moved(z=-step)


def wisp(step: int) -> Mesh:
    flame = revolved([(2, 0), (5.4, 2.5), (5.2, 7), (0, 15 + step)], TEAL.base, 8)
    motes = (
        gem(1.7, 4, GOLD.light).moved(8.5, 0, 6).turned(z=120 * n + 15 * step + 60)
        for n in range(3)
    )
    face = eyes(5.2, 2, 4.6, 2.8)
    return glowing(joined([flame, *motes]).tinted((1.2, 1.2, 1.2, 1))) + face


def warlock(step: int) -> Mesh:
    staff = block((1.4, 1.4, 14), WOOD.base) + glowing(gem(2.8, 6, PINK.base)).moved(z=13)
    body = joined(
        [
            revolved([(6, 0), (4.2, 6), (4.4, 10)], FROST.deep),
            revolved([(7.4, 10), (4, 11.5), (0, 19)], FROST.dark),
            patch(6, 3.6, INK, 4.5, 0, 7.4),
            glowing(mirrored(patch(1.8, 1.8, PINK.light, 4.7, 1.6, 7))),
            patch(2.4, 4, PINK.base, 5.6, 0, 2.4),
            staff.moved(3 + step, 7),
        ]
    )
    return walking(body, feet(step, 2.5, IRON.deep, 3), step)


def wyrm(step: int) -> Mesh:
    tail = (
        dome(6 - n, 9 - n, FROST.dark, 6).moved(-7 - 5 * n, step * n, 2)
        + spike(2, 5, WHITE).moved(-7 - 5 * n, step * n, 10 - n)
        for n in range(4)
    )
    head = joined(
        [
            block((9, 10, 8), FROST.base),
            block((7, 7, 4), FROST.light, 7),
            glowing(mirrored(patch(2.6, 2.4, GOLD.base, 4.6, 2.8, 6))),
            mirrored(spike(2.2, 9, WHITE).turned(x=-20, y=-35).moved(-2, 3.5, 7)),
        ]
    )
    body = joined([dome(8, 13, FROST.dark), head.moved(9, 0, 9), *tail])
    return (body + _wings(23, FROST.deep, FROST.light, step).moved(z=9)).moved(z=-step)


def lich(step: int) -> Mesh:
    points = (spike(1.8, 6, GOLD.base).moved(4.4, 0, 26).turned(z=72 * n) for n in range(5))
    staff = block((2, 2, 26), IRON.light) + glowing(gem(4, 9, VENOM.base)).moved(z=25)
    body = joined(
        [
            revolved([(11, 0), (7, 10), (9, 17)], SPARK.deep),
            patch(4, 14, VENOM.dark, 9.4, 0, 8),
            mirrored(
                dome(4.6, 6, BONE.dark, 6).moved(0, 9, 14)
                + spike(2, 7, BONE.light).moved(0, 10, 19)
            ),
            block((10, 10, 9), BONE.base, 1, 0, 17),
            mirrored(
                patch(3.2, 3.4, INK, 6.1, 2.3, 22.4)
                + glowing(patch(1.6, 1.8, VENOM.light, 6.3, 2.3, 22.4))
            ),
            patch(6, 1.2, INK, 6.1, 0, 18.6),
            metal(joined(points)),
            staff.moved(6 + step, 13),
        ]
    )
    return body.moved(z=2 + step)
