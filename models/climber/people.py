"""The hero, a rigger in a hard hat, and the captive, an architect."""

from tilecade.models.climber.palettes import GOLD, OUTLINE, SKIN, TILE_PIXELS
from tilecade.models.core import poses
from tilecade.models.core.colours import WHITE, ramp, rgb
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.puppet import Costume, Limb, Pose, heads, pose, puppet

# Each line shows the head from the side, the front and the back.
_HERO_HEADS = """
    ..hlhh.. ..hllh.. ..hllh..
    .hhlhhw. .hhwwhh. .hhllhh.
    .hhhhhw. .hhwwhh. .hhhhhh.
    dddddddd dddddddd dddddddd
    rrrssks. rskssksr rrrrrrrr
    rrsssks. rskssksr rrrrrrrr
    r.sssss. .ssssss. .srrrrs.
    ...sss.. ..ssss.. ...rr...
"""
_CAPTIVE_HEADS = """
    .rr..... ...rr... ...rr...
    .rrrrrr. .rrrrrr. .rrrrrr.
    rrrrrrrr rrrrrrrr rrrrrrrr
    rrrrsss. rrssssrr rrrrrrrr
    rrwwwkw. rwkwwkwr rrrrrrrr
    rrsssks. rskssksr rrrrrrrr
    .rsssss. .ssssss. .rrrrrr.
    ...sss.. ..ssss.. ..ssss..
"""

_PULL_UP = (
    pose("11,9 10,14 | 14,6 15.5,2 | 13,7 15.5,2.5 | 11,17 10,19.5 | 9.5,17 7.5,19.5"),
    pose("12,8 10,13 | 14.5,10.5 17,7.5 | 13,11.5 16.5,8 | 13,14.5 13,18 | 9,16 8,19"),
    pose("13,8 10,12.5 | 14,11 16,14 | 12,11.5 15.5,14.5 | 14.5,13 15.5,16 | 9,16 8,19"),
    pose("13,10 10,14 | 15,13 17,16 | 13,14 15,17 | 14,15 14.5,19 | 10,17 7,19"),
)
_DESCEND = (pose("10,8 10,13.5 | 14,9 16.5,7 | 6,9 3.5,7 | 8.5,16 6,18 | 13,15.5 13,19"),)
_WAVE = (
    pose("10,8 10,13.5 | 6,12 6,14.5 | 15.5,7.5 17,3.5 | 8.5,16 8.5,19 | 11.5,16 11.5,19", "front"),
    pose("10,8 10,13.5 | 6,12 6,14.5 | 16,8.5 19.5,6 | 8.5,16 8.5,19 | 11.5,16 11.5,19", "front"),
)
_HAMMER_ARMS = {
    "overhead": (Limb((13, 6), (11, 1.5)), Limb((7, 6), (9.5, 1.5))),
    "forward": (Limb((13.5, 11), (17, 12)), Limb((12.5, 12.5), (16, 12.5))),
}

_ON_FOOT = {
    "standing": poses.STAND,
    "running": poses.RUN,
    "jumping": poses.JUMP,
    "descending": _DESCEND,
}
_HERO_POSES: dict[str, tuple[Pose, ...]] = {
    **_ON_FOOT,
    **{
        f"{name} {swing}": tuple(frame._replace(arms=arms) for frame in frames)
        for name, frames in _ON_FOOT.items()
        for swing, arms in _HAMMER_ARMS.items()
    },
    "climbing": poses.CLIMB,
    "pulling-up": _PULL_UP,
    "falling": poses.FALL,
    "hurt": poses.HURT,
    "dead": poses.COLLAPSE,
    "cheering": poses.CHEER,
}
_CAPTIVE_POSES = {
    "waving": _WAVE,
    "struggling": poses.FALL,
    "running": poses.RUN,
    "cheering": poses.CHEER,
}


def hero_look() -> FigureLook:
    hat = {"h": GOLD.base, "l": GOLD.light, "d": GOLD.dark, "w": WHITE}
    costume = Costume(
        heads=heads(_HERO_HEADS, hat | {"s": SKIN, "k": OUTLINE, "r": rgb("#8C3020")}),
        shirt=ramp("#4A5478 #A8B4D0 #F0F4FF #FFFFFF"),
        trousers=ramp("#7A2808 #C85010 #FF7C1C #FFB060"),
        hands=SKIN,
        boots=rgb("#6A4030"),
        belt=rgb("#50301C"),
        outline=OUTLINE,
    )
    return puppet(costume, _HERO_POSES, TILE_PIXELS)


def captive_look() -> FigureLook:
    skin = rgb("#C8845C")
    costume = Costume(
        heads=heads(
            _CAPTIVE_HEADS, {"s": skin, "k": OUTLINE, "r": rgb("#E8E0F4"), "w": GOLD.light}
        ),
        shirt=ramp("#145030 #28985C #58E08C #B4FFCC"),
        trousers=ramp("#3A2860 #6048A0 #8C70D8 #BCA8F4"),
        hands=skin,
        boots=WHITE,
        belt=GOLD.base,
        outline=OUTLINE,
    )
    return puppet(costume, _CAPTIVE_POSES, TILE_PIXELS)
