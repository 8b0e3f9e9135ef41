"""The ape: a snow-white giant with a violet face and a foreman's gold cuffs."""

from typing import NamedTuple

from tilecade.models.climber.capsules import STYLE, capsule_mesh
from tilecade.models.climber.palettes import APE_SKIN, FUR, GOLD, OUTLINE, RED, TILE_PIXELS
from tilecade.models.core.baking import Capsule, bake
from tilecade.models.core.colours import WHITE, Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.mesh import Mesh, Vector
from tilecade.models.core.pixels import Pixels, Point, from_text, paste
from tilecade.models.core.solids import extruded

_SIZE = 78
_FACE_LETTERS = {
    "k": OUTLINE,
    "d": APE_SKIN.dark,
    "b": APE_SKIN.base,
    "l": APE_SKIN.light,
    "y": GOLD.base,
    "w": WHITE,
    "r": RED.dark,
}
_FACES = {
    "scowl": """
        .dddd....dddd.
        dkkbbd..dbbkkd
        dbkkkbddbkkkbd
        dbyykkbbkkyybd
        .byykbbbbkyyb.
        .dbbbllllbbbd.
        .dbllkllkllbd.
        dbllllllllllbd
        dblwllllllwlbd
        dbkwkkkkkkwkbd
        dkbbbbbbbbbbkd
        .ddbbbbbbbbdd.
        ...dddddddd...
    """,
    "roar": """
        .dddd....dddd.
        dkkbbd..dbbkkd
        dbkkkbddbkkkbd
        dbyykkbbkkyybd
        .bbbbllllbbbb.
        .dbllkllkllbd.
        dbllllllllllbd
        dbkwwwwwwwwkbd
        dbkwkkkkkkwkbd
        dbkkkrrrrkkkbd
        dbkwrrrrrrwkbd
        .dbwwwwwwwwbd.
        ..dbbbbbbbbd..
    """,
    "dazed": """
        .dddd....dddd.
        dbwwwd..dwwwbd
        dwkwwwddwwwwwd
        dwwwwwbbwwwkwd
        .bwwwbbbbwwwb.
        .dbbbllllbbbd.
        .dbllkllkllbd.
        dbllllllllllbd
        dbllkkkkkkllbd
        dbbkkkrrrkkbbd
        dbbbbbrrrbbbbd
        .ddbbbrrrbbdd.
        ...dddddddd...
    """,
}


class Arm(NamedTuple):
    """As the right one would be: the left is mirrored."""

    elbow: Point
    hand: Point
    # How far in front of the body the hand is.
    forward: float = 6


class Keyframe(NamedTuple):
    left: Arm
    right: Arm
    # With none, it is seen from behind.
    face: str = "scowl"
    lean: float = 0
    rise: float = 0
    # How high each foot is lifted.
    feet: tuple[float, float] = (0, 0)


_KNUCKLES = Arm((20, -4), (19, -15.5))
_THUMP = Arm((19, -2), (6, 1), 13)
_FLEX = Arm((22, 4), (19, 15), 8)
_CARRY = Arm((19, -4), (10, -7), 13)
_UP = Arm((17, 16), (12, 27), 2)
_FLUNG = Arm((23, 9), (30, 16), 2)
_HIGH_RUNG, _LOW_RUNG = Arm((15, 15), (8, 25), -6), Arm((20, 2), (12, 9), -6)

_KEYFRAMES = {
    "idle": (Keyframe(_KNUCKLES, _KNUCKLES), Keyframe(_KNUCKLES, _KNUCKLES, rise=-1)),
    "beating": (
        Keyframe(_THUMP, _FLEX, "roar", -1, 1, (0, 2)),
        Keyframe(_FLEX, _THUMP, "roar", 1, 1, (2, 0)),
    ),
    "throwing": (
        Keyframe(_CARRY, _CARRY, rise=-2),
        Keyframe(Arm((22, 0), (21, -3), 12), Arm((9, -3), (-3, -4), 14), lean=-4, rise=1),
        Keyframe(Arm((4, -5), (-13, -10), 14), Arm((19, -2), (24, -10), 8), "roar", 5, -2),
        Keyframe(Arm((17, -2), (8, -8), 12), Arm((23, 3), (31, 4), 6), "roar", 5, -1, (3, 0)),
    ),
    "climbing": (
        Keyframe(_HIGH_RUNG, _LOW_RUNG, "", -1, feet=(0, 6)),
        Keyframe(_LOW_RUNG, _HIGH_RUNG, "", 1, feet=(6, 0)),
    ),
    "leaping": (Keyframe(_UP, _UP, "roar", feet=(4, 4)),),
    "stomping": (
        Keyframe(Arm((23, -5), (25, -15.5)), Arm((23, -5), (25, -15.5)), "roar", rise=-4),
    ),
    "dazed": (
        Keyframe(_FLUNG, _UP, "dazed", -1, feet=(5, 0)),
        Keyframe(_UP, _FLUNG, "dazed", 1, 0, (0, 5)),
    ),
}


def _capsules(keyframe: Keyframe) -> list[Capsule]:
    def at(x: float, y: float, z: float = 0) -> Vector:
        """The higher a part of the trunk is, the further it leans."""
        return x + keyframe.lean * (y + 14) / 28, y + keyframe.rise, z

    def pair(x: float, y: float, z: float, radius: float, ramp: Ramp) -> Capsule:
        return Capsule(at(-x, y, z), at(x, y, z), radius, ramp)

    head_z = 6 if keyframe.face else -3
    capsules = [
        Capsule(at(0, -7), at(0, 1), 10.5, FUR),
        pair(7, 4, -1, 8.5, FUR),
        pair(1, 12, head_z, 8.6, FUR),
        Capsule(at(0, 17, head_z - 1), at(1, 21, head_z - 2), 4, FUR),
        pair(8.5, 13, head_z, 2.2, APE_SKIN),
    ]
    if keyframe.face:
        capsules += [pair(1, -8, 6, 6, APE_SKIN), pair(3.5, -1, 7.5, 4.6, APE_SKIN)]
    else:
        # Shoulder blades and a bare rump, without which its back would be one white blot.
        capsules += [Capsule(at(x, 4, 6), at(x * 0.7, -1, 7.5), 4.6, FUR) for x in (-6, 6)]
        capsules += [Capsule(at(x, -11, 8), at(x, -11, 8), 4, APE_SKIN) for x in (-3.5, 3.5)]
    for side, arm, lift in zip(
        (-1, 1), (keyframe.left, keyframe.right), keyframe.feet, strict=True
    ):
        elbow = side * arm.elbow[0], arm.elbow[1], arm.forward / 2
        hand = side * arm.hand[0], arm.hand[1], arm.forward
        ankle = side * 9, lift - 16, 2
        capsules += [
            Capsule(at(side * 13, 5), elbow, 5.6, FUR),
            Capsule(elbow, _between(elbow, hand, 0.35), 5, FUR),
            Capsule(_between(elbow, hand, 0.6), _between(elbow, hand, 0.65), 4.7, GOLD),
            Capsule(hand, hand, 4.4, APE_SKIN),
            Capsule(at(side * 6, -11), ankle, 4.4, FUR),
            Capsule((side * 7, lift - 17.6, 6), (side * 12, lift - 17.6, 5), 2.6, APE_SKIN),
        ]
    return capsules


def _between(start: Vector, end: Vector, fraction: float) -> Vector:
    x, y, z = (a + (b - a) * fraction for a, b in zip(start, end, strict=True))
    return x, y, z


def _face_centre(keyframe: Keyframe) -> Point:
    return round(keyframe.lean * 1.3), 10.5 + keyframe.rise


def _sprite(pose: str, frame: int) -> Pixels:
    keyframe = _KEYFRAMES[pose][frame]
    pixels = bake(_capsules(keyframe), STYLE, _SIZE)
    if keyframe.face:
        face, (x, y) = from_text(_FACES[keyframe.face], _FACE_LETTERS), _face_centre(keyframe)
        height, width = face.shape[:2]
        paste(pixels, face, round((_SIZE - width) / 2 + x), round((_SIZE - height) / 2 - y))
    return pixels


def _solid(pose: str, frame: int) -> Mesh:
    keyframe = _KEYFRAMES[pose][frame]
    body = capsule_mesh(_capsules(keyframe))
    if keyframe.face:
        face = extruded(from_text(_FACES[keyframe.face], _FACE_LETTERS), 1, 5)
        body += face.tinted((1.2, 1.2, 1.2, 1)).moved(*_face_centre(keyframe), 13)
    return body.scaled(1 / TILE_PIXELS)


APE = FigureLook(_sprite, _solid, {pose: len(frames) for pose, frames in _KEYFRAMES.items()})
