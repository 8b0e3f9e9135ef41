"""The part of each tower that turns. Each is modelled facing along x, for a given level."""

from collections.abc import Callable

from tilecade.models.core.colours import Colour
from tilecade.models.core.mesh import Mesh, joined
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
    VENOM,
    WOOD,
)
from tilecade.models.towers.shapes import (
    along_x,
    block,
    dome,
    gem,
    glowing,
    metal,
    mirrored,
    revolved,
    roof,
    spike,
    stick,
)

# Degrees. A barracks does not turn, so it is built to face the player from where a turret rests.
_FACING_THE_PLAYER = 45


def _trim_colour(level: int) -> Colour:
    return (WOOD.dark, IRON.base, STONE.light, GOLD.dark, GOLD.base)[level - 1]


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
    return (metal(tube + mouth) + bore).turned(y=80)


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
    return joined([glowing(gem(4 + level * 0.3, 13 + level, FROST.base, 6)), pointer, *shards])


def _coil(level: int, glow: Colour = SPARK.light) -> Mesh:
    rings, wire = 1 + (level + 1) // 2, FIRE.dark if level < 4 else GOLD.dark
    top = 2.6 * rings
    return joined(
        [
            block((2.5, 2.5, top), IRON.dark),
            *(
                revolved([(5 - n * 0.7, 2.6 * n), (5 - n * 0.7, 2.6 * n + 1.2)], wire, 6)
                for n in range(rings)
            ),
            glowing(dome(3 + level * 0.2, 6 + level * 0.3, glow, 6)).moved(z=top),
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
            glowing(revolved([(radius - 1.4, 6), (radius - 2, 7)], VENOM.base)),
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


def _hall(level: int) -> Mesh:
    flag = block((1.2, 1.2, 9), WOOD.deep, -5, 0, 8) + block((5, 1, 4), FROST.base, -2, 0, 13)
    height = 4 + level / 2
    parts = [
        block((13, 10, height), BONE.base),
        roof((16, 13, 6), FROST.dark).moved(z=height),
        glowing(block((4, 1, 4), GOLD.base, 0, -5.2)),
        flag.moved(z=level / 2),
    ]
    return joined(parts).turned(z=_FACING_THE_PLAYER)


def _chapel(level: int) -> Mesh:
    cross = block((2, 2, 8), GOLD.base, z=13) + block((6, 2, 2), GOLD.base, z=17)
    window = glowing(block((4, 1, 5), FROST.base, 0, -6.2))
    walls = revolved([(6.5, 0), (6.5, 7)], BONE.light) + window
    return (walls + metal(dome(6.5, 7, GOLD.base).moved(z=7) + cross)).turned(z=_FACING_THE_PLAYER)


def _longhouse(level: int) -> Mesh:
    horns = mirrored(spike(2, 10, BONE.light).turned(x=-40).moved(0, 4, 7)).turned(z=90)
    door = glowing(block((4, 1, 5), FIRE.base, 0, -7))
    return (spike(10, 15, RED.dark, 6) + horns + door).turned(z=_FACING_THE_PLAYER)


def _marksman(level: int) -> Mesh:
    return joined(
        [
            revolved([(5, 0), (3, 6)], VENOM.deep, 6),
            block((25, 2.6, 2.6), WOOD.base, 4, 0, 6),
            mirrored(stick((11, 0, 7), (8, 6, 7), VENOM.base, 1.3)),
            metal(along_x(revolved([(1.8, 0), (2.6, 9)], GOLD.base, 6)).moved(-4, 0, 11)),
            along_x(spike(2.2, 5, BONE.light)).moved(16, 0, 7.3),
        ]
    )


def _volley(level: int) -> Mesh:
    bolt = block((13, 2, 2), BONE.light, 3) + along_x(spike(2.4, 5, RED.light)).moved(9, 0, 1)
    fan = (bolt.turned(y=-14, z=26 * n).moved(-2, 2 * n, 6) for n in (-1, 0, 1))
    return joined([block((9, 13, 6), RED.dark, -2), block((2, 14, 9), RED.base, -6), *fan])


def _mortar(level: int) -> Mesh:
    tube = revolved([(4, -3), (6, 0), (5.4, 11)], IRON.base)
    tube += revolved([(6.6, 10), (6.6, 13)], FIRE.base)
    tube = metal(tube) + revolved([(4.4, 13.2)], INK)
    return tube.turned(y=32).moved(-2, 0, 3) + mirrored(block((9, 2, 6), IRON.dark, -1, 6))


def _quake(level: int) -> Mesh:
    head = metal(block((9, 11, 8), STONE.light, 5, 0, 8))
    head += block((9.4, 3, 8.4), FIRE.dark, 5, 0, 7.8)
    shaft = stick((-7, 0, 2), (4, 0, 12), WOOD.light, 1.8)
    return revolved([(7, 0), (6, 3)], WOOD.dark, 6) + shaft + head


def _blizzard(level: int) -> Mesh:
    puffs = (dome(4.6, 6, BONE.light, 6).moved(4.4, 0, 9).turned(z=120 * n) for n in range(3))
    funnel = glowing(revolved([(1.5, 0), (3, 5), (6, 10)], FROST.base, 6))
    return joined([funnel, *puffs, dome(5, 7, FROST.light, 6).moved(z=12)])


def _icicle(level: int) -> Mesh:
    fins = mirrored(gem(2.4, 11, TEAL.base).turned(x=-35, y=-20).moved(-3, 2, 1))
    point = glowing(gem(4, 24, TEAL.light).turned(y=72).moved(-8, 0, 4))
    return revolved([(6, 0), (4, 4)], TEAL.deep, 6) + fins + point


def _tempest(level: int) -> Mesh:
    prong = stick((2, 0, 0), (6.5, 0, 10), SPARK.base, 1.3)
    prong += glowing(dome(2.6, 5, SPARK.light, 5).moved(6.5, 0, 9))
    heart = block((3, 3, 13), IRON.dark) + glowing(dome(3.6, 7, SPARK.base, 6).moved(z=13))
    return joined([heart, *(prong.turned(z=120 * n) for n in range(3))])


def _lance(level: int) -> Mesh:
    dish = metal(along_x(revolved([(2, -3), (8, 2)], GOLD.dark)).turned(y=-25))
    point = glowing(along_x(spike(3, 14, GOLD.light)).turned(y=-25))
    return revolved([(5, 0), (2.5, 7)], SPARK.dark, 6) + (dish + point).moved(0, 0, 8)


def _miasma(level: int) -> Mesh:
    spots = (
        glowing(dome(1.9, 3, VENOM.light, 4)).moved(5.4, 0, 12).turned(z=72 * n) for n in range(5)
    )
    cap = dome(9.5, 8, PINK.dark).moved(z=7)
    return joined([revolved([(4, 0), (3, 8)], BONE.base, 6), cap, *spots])


def _acid(level: int) -> Mesh:
    flask = glowing(revolved([(4, 0), (6.5, 4), (2.4, 11)], VENOM.base, 6))
    neck = revolved([(2.6, 11), (2.6, 15)], STONE.light, 6)
    return flask + metal(neck + stick((0, 0, 14), (11, 0, 8), STONE.light, 1.5))


TURRETS: dict[str, Callable[[int], Mesh]] = {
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
    "barracks": _hall,
    "marksman": _marksman,
    "volley": _volley,
    "mortar": _mortar,
    "quake": _quake,
    "blizzard": _blizzard,
    "icicle": _icicle,
    "tempest": _tempest,
    "lance": _lance,
    "miasma": _miasma,
    "acid": _acid,
    "paladins": _chapel,
    "berserkers": _longhouse,
}
