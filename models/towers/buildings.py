"""The enemy camp at a road's start, the town at its end, and the lanterns and fences between."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core.colours import shaded
from tilecade.models.core.looks import FigureLook, TileLook, still
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.solids import lathe
from tilecade.models.towers.palettes import (
    BONE,
    FIRE,
    FROST,
    GOLD,
    INK,
    IRON,
    RED,
    STONE,
    TILE_PIXELS,
    WOOD,
)
from tilecade.models.towers.shapes import (
    BRIGHT,
    block,
    gem,
    glowing,
    mirrored,
    revolved,
    roof,
    spike,
    stick,
)
from tilecade.models.towers.views import DEPTH_RISE, solid_of, sprite_of

FLAG_OFFSETS = (0, 1, 0, -1)
# A gate's figure is placed this high, in tiles, which in 2D draws it over those who pass under it.
GATE_HEIGHT = 0.3
# Degrees to turn what was built for the bottom edge of the map.
EDGES = {"bottom": 0, "right": 90, "top": 180, "left": 270}
# Where in a road's tile a lantern stands, in pixels.
CORNERS = {
    "top-left": (-10, 10),
    "top-right": (10, 10),
    "bottom-left": (-10, -10),
    "bottom-right": (10, -10),
}

# Takes how much to stretch distances up the screen, since sprites are foreshortened and tiles not.
Model = Callable[[float], Mesh]


def _town_post(flag_offset: int) -> Mesh:
    return joined(
        [
            revolved([(6.6, 0), (5.6, 12)], STONE.base),
            block((2, 1, 4), INK, 0, -5.6, 5),
            revolved([(7, 12), (7, 14)], STONE.light),
            spike(7.4, 10, FROST.dark, 8).moved(z=14),
            block((1, 1, 7), WOOD.deep, z=23),
            block((3, 1, 3.5), GOLD.base, 2, 0, 26.5),
            block((2.5, 1, 2.2), GOLD.light, 4.7, 0, 27 + flag_offset * 0.8),
        ]
    )


def _flame(flag_offset: int) -> Mesh:
    heart = gem(2.2, 6 - flag_offset, FIRE.light).moved(0, -2.2, 1)
    flame = gem(3.6, 10 + flag_offset, FIRE.dark).moved(flag_offset * 0.6)
    return glowing(flame + heart).tinted(BRIGHT)


def _camp_post(flag_offset: int) -> Mesh:
    tusks = mirrored(spike(2, 9, BONE.base).turned(x=-42).moved(0, 3.5, 10)).turned(z=90)
    return joined(
        [
            revolved([(7.4, 0), (4.6, 13)], IRON.base, 6),
            revolved([(4.6, 13), (6, 16)], RED.dark, 6),
            tusks,
            _flame(flag_offset).moved(z=15),
        ]
    )


def _gate(side: str, road: str, frame: int, depth: float) -> Mesh:
    """Two posts and a lintel, astride a road that runs `across` or `down`."""
    town = side == "town"
    post = (_town_post if town else _camp_post)(FLAG_OFFSETS[frame])
    x, y = (0, 17 * depth) if road == "across" else (16, 0)
    span = (7, 2 * y, 4) if road == "across" else (2 * x, 6, 4)
    lintel = block(span, STONE.base if town else RED.deep, z=10)
    return joined([post.moved(x, y), post.moved(-x, -y), lintel])


def _wall(length: float) -> Mesh:
    """Its battlements face the map."""
    merlons = (block((length / 4, 5, 4), STONE.light, length * n / 4, 4, 9) for n in (-1, 1))
    return joined([block((length, 13, 9), STONE.dark), *merlons])


def _palisade(length: float) -> Mesh:
    stake = lathe([(4.4, 0), (4.4, 10)], WOOD.dark, 4) + spike(4.4, 6, WOOD.base).moved(z=10)
    stakes = (stake.moved(length * (n - 1) / 3, n % 2 * 3 - 1.5, -2 * (n % 2)) for n in range(3))
    return joined(stakes)


def _rampart(build: Callable[[float], Mesh], edge: str, depth: float) -> Mesh:
    """A length of wall just outside that edge of the map."""
    level = edge in ("top", "bottom")
    stretch = build(TILE_PIXELS * (1 if level else depth)).moved(y=5 * (depth if level else 1))
    return stretch.turned(z=EDGES[edge])


def _cottage(variant: int) -> Mesh:
    tiles, storeys = (FROST.deep, FIRE.deep, WOOD.base)[variant % 3], 1 + variant % 2
    height = 5 + 7 * storeys
    windows = (block((3, 1, 3), GOLD.base, 4, -6.3, 4 + 8 * n) for n in range(storeys))
    house = joined(
        [
            block((17, 13, height), BONE.base),
            block((17.6, 13.6, 1.4), WOOD.dark, z=height - 3),
            roof((20, 15, 8), tiles).moved(z=height),
            block((21, 2, 1.4), shaded(tiles, 1.4), z=height + 7.2),
            block((3, 3, 8), STONE.base, 5, 2, height + 3),
            block((4, 1, 7), WOOD.deep, -3, -6.3),
            glowing(joined(windows)).tinted(BRIGHT),
        ]
    )
    return house.turned(z=(-22, 14, -8, 30)[variant % 4])


def _tent(variant: int) -> Mesh:
    if variant == 0:
        return revolved([(7, 0), (5.5, 3)], IRON.base, 6) + _flame(0).scaled(1.3).moved(z=2)
    hide = (RED.dark, WOOD.dark, RED.deep)[variant % 3]
    tent = spike(12, 20, hide, 6) + spike(4.4, 11, INK).moved(0, -7.4)
    tent += lathe([(8.4, 6.4), (7, 8.8)], BONE.dark, 6) + spike(1.8, 9, BONE.base).moved(z=17)
    return tent.turned(z=13 * variant - 40).scaled(0.82 + 0.05 * variant)


def _lantern(x: float, y: float, depth: float) -> Mesh:
    lamp = glowing(gem(3.4, 7, GOLD.base)).moved(z=7).tinted(BRIGHT)
    post = spike(3.2, 13, STONE.base) + lamp
    return post.moved(x, y * depth)


def _fence(depth: float) -> Mesh:
    """Along the far side of a road's tile."""
    posts = block((2.6, 2.6, 8), WOOD.base, -6) + block((2.6, 2.6, 8), WOOD.base, 6)
    return (posts + block((24, 1.6, 2), WOOD.light, z=3.5)).moved(0, 11.5 * depth)


def _barricade() -> Mesh:
    cross = joined(stick((side * 9, 0, 0), (-side * 9, 0, 15), WOOD.light, 1.8) for side in (-1, 1))
    rubble = revolved([(11, 0), (7, 5)], STONE.dark, 5)
    return rubble + cross.moved(y=-4) + block((22, 2, 3.4), RED.base, 0, -6, 6)


def _tile(model: Model) -> TileLook:
    return TileLook(
        lambda joins, variant: sprite_of(model(1 / DEPTH_RISE)),
        lambda joins, variant: solid_of(model(1)),
    )


def _home(model: Callable[[int], Mesh]) -> TileLook:
    return TileLook(
        lambda joins, variant: sprite_of(model(variant)),
        lambda joins, variant: solid_of(model(variant).scaled(1.1, 1.1, 1.25)),
        variants=6,
    )


def building_looks() -> dict[str, TileLook]:
    models: dict[str, Model] = {"fence": _fence}
    for corner, (x, y) in CORNERS.items():
        models[f"lantern-{corner}"] = partial(_lantern, x, y)
    for side, build in (("town", _wall), ("camp", _palisade)):
        models |= {f"{side}-{edge}": partial(_rampart, build, edge) for edge in EDGES}
    homes = {"town-home": _home(_cottage), "camp-home": _home(_tent)}
    return homes | {name: _tile(model) for name, model in models.items()}


def _gate_look(side: str) -> FigureLook:
    return FigureLook(
        lambda road, frame: sprite_of(_gate(side, road, frame, 1 / DEPTH_RISE).moved(z=-4)),
        lambda road, frame: solid_of(_gate(side, road, frame, 1).scaled(1, 1, 1.4)).moved(
            z=-GATE_HEIGHT
        ),
        dict.fromkeys(("across", "down"), len(FLAG_OFFSETS)),
    )


def gate_looks() -> dict[str, FigureLook]:
    barricade = still(lambda: sprite_of(_barricade()), lambda: solid_of(_barricade().scaled(1.15)))
    return {"barricade": barricade} | {
        f"{side}-gate": _gate_look(side) for side in ("camp", "town")
    }
