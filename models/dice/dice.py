"""Dice. A pose names the face that is up, so a solid lands on it when its tumble reaches zero."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.deluxe.dice import KINDS, MAX_STARS, OwnedDie
from tilecade.models.core.colours import Colour, Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.materials import Material
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, blank, fill_box, outlined, paste, to_pixel
from tilecade.models.core.solids import card
from tilecade.models.dice.glyphs import glyph
from tilecade.models.dice.palettes import BRASS, CREAM, DIE_COLOURS, INK

FACE_PIXELS = 14
SIDE = 0.95  # tiles
BEVEL = 0.07
EMBLEM = ""

_CORNERS, _MIDDLE = [(2, 2), (10, 10), (10, 2), (2, 10)], [(6, 6)]
_PIPS = {
    "1": _MIDDLE,
    "2": _CORNERS[:2],
    "3": _CORNERS[:2] + _MIDDLE,
    "4": _CORNERS,
    "5": _CORNERS + _MIDDLE,
    "6": [*_CORNERS, (2, 6), (10, 6)],
}
# Degrees about x and y that carry the top to each face. Opposite faces are at opposite ends.
_TURNS = ((0, 0), (90, 0), (0, 90), (0, -90), (-90, 0), (180, 0))
_MATERIAL = Material(gloss=0.3)


@cache  # each of a die's seven solids has the same six faces
def face_picture(label: str, ramp: Ramp, pips: bool) -> Pixels:
    size = FACE_PIXELS + 1 if pips else FACE_PIXELS
    pixels = blank(size, size, ramp.base)
    if pips and label in _PIPS:
        for x, y in _PIPS[label]:
            colour = DIE_COLOURS["red"].base if label == "1" else INK
            fill_box(pixels, x, y, 3, 3, colour)
        return pixels
    light_die = ramp in (DIE_COLOURS["white"], DIE_COLOURS["green"])
    mark = glyph(label, INK, ramp.deep) if light_die else glyph(label, CREAM, BRASS.base)
    paste(pixels, mark, (size - mark.shape[1]) // 2, (size - mark.shape[0] + 1) // 2)
    return pixels


def _sprite(face: Pixels, ramp: Ramp, stars: int = 1) -> Pixels:
    """Seen from above and a little in front."""
    size = len(face)
    pixels = blank(size + 2, size + 5, ramp.base)
    fill_box(pixels, 0, 0, size + 2, 1, ramp.light)
    fill_box(pixels, 0, 0, 1, size + 2, ramp.light)
    fill_box(pixels, 0, size + 2, size + 2, 3, ramp.dark)
    fill_box(pixels, 0, size + 4, size + 2, 1, ramp.deep)
    paste(pixels, face, 1, 1)
    pixels[np.ix_([0, -1], [0, -1])] = 0
    return outlined(_starred(pixels, stars, size + 2), INK)


def _starred(pixels: Pixels, stars: int, row: int) -> Pixels:
    """A die that has been merged has a stud for each star."""
    for star in range(stars if stars > 1 else 0):
        fill_box(pixels, pixels.shape[1] // 2 + 1 - 2 * stars + 4 * star, row, 2, 2, BRASS.light)
    return pixels


def _faded(face: Pixels, ramp: Ramp) -> Pixels:
    """Printed as boldly as the top, a number on the side would be read in its place."""
    return (0.4 * face + 0.6 * to_pixel(ramp.base)).round().astype(np.uint8)


def _solid(faces: Sequence[Pixels], edge: Colour) -> Mesh:
    """Centred on the origin, with the first face up."""
    half, flat = SIDE / 2, SIDE / 2 - BEVEL
    inner = np.array(
        [(-flat, -flat, half), (flat, -flat, half), (flat, flat, half), (-flat, flat, half)]
    )
    outer = np.sign(inner) * (half - BEVEL / 2)
    rim = quads([[outer[n - 1], outer[n], inner[n], inner[n - 1]] for n in range(4)], edge)
    sides = (card(face, 2 * flat, 2 * flat).moved(z=half) + rim for face in faces)
    die = joined(side.turned(*turn) for side, turn in zip(sides, _TURNS, strict=True))
    # Little sun falls on the sides, which would leave a white die grey.
    return die.shaded(lambda x, y, z: 1.1 - 0.1 * z / half)


def _six_with_first(top: str, labels: Sequence[str]) -> list[str]:
    up = labels.index(top) if top in labels else 0
    near = [n for n in range(3) if n not in (up, 5 - up)]
    return [top, *(labels[n] for n in (*near, 5 - near[1], 5 - near[0], 5 - up))]


def _look(name: str, colour: str, labels: Sequence[str], stars: int = 1) -> FigureLook:
    ramp, pips = DIE_COLOURS[colour], name == "normal"
    picture = partial(face_picture, ramp=ramp, pips=pips)
    emblem = "5" if pips else name

    def sprite(pose: str, frame: int) -> Pixels:
        return _sprite(picture(pose or emblem), ramp, stars)

    def solid(pose: str, frame: int) -> Mesh:
        top, *sides = map(picture, _six_with_first(pose or emblem, labels))
        faces = [top, *(sides if pips else (_faded(side, ramp) for side in sides))]
        studded = [_starred(face.copy(), stars, len(face) - 2) for face in faces]
        return _solid(studded, BRASS.base if stars > 1 else ramp.light)

    return FigureLook(sprite, solid, dict.fromkeys((EMBLEM, *labels), 1), _MATERIAL)


def deluxe_name(die: OwnedDie) -> str:
    return f"{die.name}-{die.stars}"


def die_looks() -> dict[str, FigureLook]:
    owned = [OwnedDie(name, stars + 1) for name in KINDS for stars in range(MAX_STARS)]
    return {
        "normal": _look("normal", "white", tuple(_PIPS)),
        **{name: _look(name, die.colour, die.faces) for name, die in DICE.items()},
        **{
            deluxe_name(die): _look(die.name, die.kind.colour, [*map(str, die.faces)], die.stars)
            for die in owned
        },
    }
