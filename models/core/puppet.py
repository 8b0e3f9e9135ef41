"""A jointed human figure. One pose gives both the sprite and the solid, so the views agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from tilecade.models.core.colours import Colour, Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.mesh import Mesh, Vector, joined
from tilecade.models.core.pixels import Pixels, Point, blank, outlined, paste, side_by_side, stroke
from tilecade.models.core.solids import ALL_FACES, box, rod, voxels

# Poses are drawn in a square of this many pixels, with the feet at the bottom.
SIZE = 20
MARGIN = 3  # pixels around the square, for hats and raised hands

Seen = Literal["side", "front", "back"]

# Degrees about y. From the side the solid turns a little toward the viewer, to show its face.
_HEAD_TURNS: dict[Seen, float] = {"side": 0, "front": -90, "back": 90}
_SIDE_VIEW_TURN = -28
# Thin limbs catch little of the sun, and a figure must stand out from the scenery.
_BRIGHTER = (1.3, 1.3, 1.3, 1)


class Limb(NamedTuple):
    joint: Point
    end: Point


class Pose(NamedTuple):
    """Faces right when seen from the side. Of each pair of limbs the far one is first."""

    neck: Point
    hip: Point
    arms: tuple[Limb, Limb]
    legs: tuple[Limb, Limb]
    seen: Seen = "side"


def pose(text: str, seen: Seen = "side") -> Pose:
    """Ten points as `x,y`: neck, hip, elbow and hand twice, then knee and foot twice."""
    words = (word.split(",") for word in text.replace("|", " ").split())
    neck, hip, *points = [(float(x), float(y)) for x, y in words]
    limbs = [Limb(*points[index : index + 2]) for index in range(0, 8, 2)]
    return Pose(neck, hip, (limbs[0], limbs[1]), (limbs[2], limbs[3]), seen)


def heads(text: str, palette: Mapping[str, Colour]) -> dict[Seen, Pixels]:
    """Each line shows the head from the side, the front and the back."""
    side, front, back = side_by_side(text, palette, 3)
    return {"side": side, "front": front, "back": back}


@dataclass(frozen=True, eq=False)
class Costume:
    # Three pictures of one size, from which the solid head is carved.
    heads: Mapping[Seen, Pixels]
    shirt: Ramp
    trousers: Ramp
    hands: Colour
    boots: Colour
    belt: Colour
    outline: Colour
    torso_width: float = 4.6  # pixels

    @cached_property
    def solid_head(self) -> Mesh:
        side, front, back = (self.heads[seen][::-1].transpose(1, 0, 2) for seen in _HEAD_TURNS)
        # Indexed by [x, y, z] with the face toward +x.
        face, back_of_head = front.transpose(1, 0, 2)[None, :, ::-1], back.transpose(1, 0, 2)[None]
        filled = (side[:, :, None, 3] > 0) & (face[..., 3] > 0)
        cells = np.where(filled[..., None], side[:, :, None], 0).astype(np.uint8)
        padded = np.pad(filled, ((1, 1), (0, 0), (0, 0)))
        for picture, covered in ((back_of_head, padded[:-2]), (face, padded[2:])):
            cells = np.where((filled & ~covered)[..., None], picture, cells)
        return voxels(cells, 1, faces=[face for face in ALL_FACES if face != "bottom"])


def puppet(costume: Costume, poses: Mapping[str, Sequence[Pose]], tile_pixels: int) -> FigureLook:
    return FigureLook(
        lambda name, frame: draw_puppet(costume, poses[name][frame]),
        lambda name, frame: build_puppet(costume, poses[name][frame]).scaled(1 / tile_pixels),
        {name: len(frames) for name, frames in poses.items()},
    )


def draw_puppet(costume: Costume, pose: Pose) -> Pixels:
    pixels = blank(SIZE + 2 * MARGIN, SIZE + 2 * MARGIN)

    def line(start: Point, end: Point, width: float, colour: Colour) -> None:
        shifted = [(x + MARGIN, y + MARGIN) for x, y in (start, end)]
        stroke(pixels, shifted[0], shifted[1], width, colour)

    def leg(index: int, colour: Colour) -> None:
        knee, foot = pose.legs[index]
        line(_limb_root(pose, pose.hip, index, 1.3), knee, 2.8, colour)
        line(knee, foot, 2.2, colour)
        line(foot, (foot[0] + (1.2 if pose.seen == "side" else 0), foot[1]), 2.2, costume.boots)

    def arm(index: int, colour: Colour) -> None:
        elbow, hand = pose.arms[index]
        line(_shoulder(pose, index), elbow, 2.2, colour)
        line(elbow, hand, 2, colour)
        line(hand, hand, 2.4, costume.hands)

    side_on = pose.seen == "side"
    torso_width = costume.torso_width + (0 if side_on else 1.2)
    arm(0, costume.shirt.dark if side_on else costume.shirt.base)
    leg(0, costume.trousers.dark if side_on else costume.trousers.base)
    leg(1, costume.trousers.base)
    chest, waist = (pose.neck[0], pose.neck[1] + 1.5), (pose.hip[0], pose.hip[1] - 1)
    line(chest, waist, torso_width, costume.shirt.dark)
    line(
        (chest[0] + 0.5, chest[1]),
        (waist[0] + 0.5, waist[1] - 0.5),
        torso_width - 1,
        costume.shirt.base,
    )
    reach = torso_width / 2 - 0.6
    line((waist[0] - reach, waist[1] + 0.6), (waist[0] + reach, waist[1] + 0.6), 1, costume.belt)
    head = costume.heads[pose.seen]
    corner = pose.neck[0] - head.shape[1] / 2, pose.neck[1] - head.shape[0]
    arm(1, costume.shirt.light if side_on else costume.shirt.base)
    paste(pixels, head, int(corner[0] + MARGIN + 0.5), int(corner[1] + MARGIN + 0.5))
    return outlined(pixels, costume.outline)


def build_puppet(costume: Costume, pose: Pose) -> Mesh:
    """The solid, measured in pixels."""
    side_on = pose.seen == "side"

    def at(point: Point, z: float = 0) -> Vector:
        return point[0] - SIZE / 2, SIZE / 2 - point[1], z

    neck, hip = at(pose.neck), at(pose.hip)
    head = costume.solid_head.turned(y=_HEAD_TURNS[pose.seen])
    parts = [
        head.moved(neck[0], neck[1] + len(costume.heads["side"]) / 2),
        rod(neck, hip, costume.torso_width * 0.72, costume.shirt.base),
        box(costume.torso_width + 0.7, 1.2, costume.torso_width + 0.7, costume.belt).moved(*hip),
    ]
    for index, toward_viewer in enumerate((-1, 1) if side_on else (0, 0)):
        (elbow, hand), z = pose.arms[index], toward_viewer * (costume.torso_width / 2 + 0.9)
        parts += [
            rod(at(_shoulder(pose, index), z), at(elbow, z), 1.5, costume.shirt.light),
            rod(at(elbow, z), at(hand, z), 1.3, costume.shirt.light),
            box(2.3, 2.3, 2.3, costume.hands).moved(*at(hand, z)),
        ]
        (knee, foot), z = pose.legs[index], toward_viewer * 1.3
        parts += [
            rod(
                at(_limb_root(pose, pose.hip, index, 1.3), z),
                at(knee, z),
                1.8,
                costume.trousers.base,
            ),
            rod(at(knee, z), at(foot, z), 1.5, costume.trousers.base),
            box(3.4 if side_on else 2.5, 2, 2.8, costume.boots)
            .moved(*at(foot, z))
            .moved(side_on / 2),
        ]
    return joined(parts).turned(y=_SIDE_VIEW_TURN if side_on else 0).tinted(_BRIGHTER)


def _shoulder(pose: Pose, index: int) -> Point:
    return _limb_root(pose, (pose.neck[0], pose.neck[1] + 1.2), index, 2.4)


def _limb_root(pose: Pose, middle: Point, index: int, apart: float) -> Point:
    """Where a limb starts: the two are side by side unless seen from the side."""
    return middle if pose.seen == "side" else (middle[0] + apart * (2 * index - 1), middle[1])
