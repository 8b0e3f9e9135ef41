"""The eight characters. One list of blocks gives both the sprite and the solid.

A figure's place is under its feet. A pose is a coat and a mood, such as `red cheering`.
"""

from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from tilecade.logic.dice.players import CHARACTERS
from tilecade.models.core.colours import WHITE, Ramp, ramp, rgb
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, fill_box, from_text, outlined, paste
from tilecade.models.dice.glyphs import sheet
from tilecade.models.dice.palettes import BRASS, COATS, CREAM, INK, PINK, STONE, UNDEAD_GREEN
from tilecade.models.dice.relief import VISIBLE_FACES, Block, block_faces, relief
from tilecade.models.dice.standing import standing_solid, standing_sprite

WIDTH, HEIGHT = 24, 26
HEAD_LEFT, HEAD_DEPTH = 4, 8
EAR_ROWS, MUZZLE_ROWS = 5, 4

# The left half of each head.
_HEADS = """
    Fox      Owl      Cat      Frog     Bear     Hare     Pig      Mouse
    ........ ........ ........ ........ ........ ...ff... ........ ........
    .d...... ........ ........ ........ ........ ..fpff.. ........ .fff....
    .dd..... .d...... .ff..... ........ ..ff.... ..fpff.. ........ fpppf...
    .dlf.... .dd..... .fpf.... ........ .fddf... ..fpff.. .dd..... fpppf...
    .dllf... .ddd.... .fppf... ..ffff.. .fddf... ...fff.. dddd.... fpppf...
    .fffffff .fdfffff .ffffdfd .fwwwwf. ..ffffff ...fffff dddfffff .fppffff
    .fffffff fflllfff .ffffdfd .fwwwwff .fffffff ..ffffff .dffffff ..ffffff
    .fffffff flwwwwlf ffffffff .fwwwwff .fffffff .fffffff .fffffff ..ffffff
    ffffffff flwwwwlf ffffffff ffwwwwff ffffffff .fffffff ffffffff .fffffff
    ffffffff flwwwwlf dfffffff ffffffff ffffffll .fffffff ffffffff .fffffff
    llffffll flwwwwlo fffffflp fpfffffd ffffflkk fppffflp fffffppp .fffffff
    llllllkk fflllloo dfffflll fkffffff ffffflll ffffflll fffffpkp dfpffflp
    .llllllk .ffffffo .fffflkl .lkkkkkk .ffffllk .ffffllw .ffffppp ..ffflll
    ...lllll ..dfdfdf ..ffflll ..llllll ..ffffll ..fffflw ..ffffff ....fflw
"""
_FURS = {
    "Fox": "#5A2414 #7A3018 #F58A2C #FFF0D8",
    "Owl": "#3A2418 #6A4428 #A8743E #F0D8A8",
    "Cat": "#24243A #4A4C6A #8488A8 #E8EAF6",
    "Frog": "#1C4A20 #2E7A2E #62C440 #E0F4A0",
    "Bear": "#2E1810 #52301C #8E5632 #E4BC88",
    "Hare": "#8A8098 #C4B8C8 #F2ECF0 #FFFFFF",
    "Pig": "#A04462 #DE7890 #FFBCC0 #FFE0E0",
    "Mouse": "#5A4A3A #94805E #D8C090 #FFF0D8",
}
# The left eye.
_EYES = """
    open shut glad wide crossed glowing
    ...  ...  ...  www  k.k     ...
    .kw  ...  .k.  wkw  .k.     kkk
    .kk  kkk  k.k  www  k.k     kgg
"""
_GLOW = rgb("#F06CFF")


class Keyframe(NamedTuple):
    eyes: str
    # Pixels that the body sinks, and that each hand is raised.
    sink: int = 0
    hands: tuple[int, int] = (0, 0)


MOODS = {
    "idle": (Keyframe("open"), Keyframe("open", 1), Keyframe("shut", 1)),
    "shaking": (Keyframe("open", 0, (0, 6)), Keyframe("open", 1, (0, 3))),
    "nervous": (Keyframe("wide", 1, (3, 3)), Keyframe("wide", 0, (3, 3))),
    "cheering": (Keyframe("glad", 0, (7, 7)), Keyframe("glad", 1, (5, 5))),
    "undead": (Keyframe("glowing", 0, (4, 2)), Keyframe("glowing", 1, (2, 4))),
    "dead": (Keyframe("crossed"),),
}


def _fur(character: str, mood: str) -> Ramp:
    return {"dead": STONE, "undead": UNDEAD_GREEN}.get(mood) or ramp(_FURS[character])


def head(character: str, mood: str, frame: int = 0) -> Pixels:
    fur, alive = _fur(character, mood), mood not in ("dead", "undead")
    letters = {"f": fur.base, "d": fur.dark, "l": fur.light, "k": INK, "g": _GLOW}
    letters |= (
        {"p": PINK, "o": BRASS.dark, "w": WHITE}
        if alive
        else {"p": fur.dark, "o": fur.deep, "w": fur.light}
    )
    half = from_text(sheet(_HEADS)[character], letters)
    eye = from_text(sheet(_EYES)[MOODS[mood][frame].eyes], letters)
    paste(
        half,
        eye,
        3 if mood in ("nervous", "dead", "cheering") else 2,
        5 if character == "Frog" else 7,
    )
    return np.hstack([half, half[:, ::-1]])


def _grave(coat: Ramp) -> list[Block]:
    return [
        Block(4, 23, 16, 3, 11, STONE.dark),
        Block(6, 19, 12, 4, 9, STONE.deep),
        Block(6, 20, 12, 2, 10, coat.base),
    ]


def _body(coat_name: str, fur: Ramp, step: Keyframe) -> list[Block]:
    coat, top = COATS[coat_name], 15 + step.sink
    blocks = [
        *(Block(x, 24, 4, 2, 6, fur.dark) for x in (7, 13)),
        Block(7, top, 10, 24 - top, 6, coat.base),
        Block(7, 22, 10, 2, 7, coat.dark),
    ]
    # Red wears a bow tie and Blue a row of buttons, so that colour is not the only sign.
    if coat_name == "red":
        blocks += [Block(x, top + 1, 2, 3, 8, CREAM) for x in (9, 13)]
        blocks.append(Block(11, top + 2, 2, 1, 8, CREAM))
    else:
        blocks += [Block(11, top + y, 2, 1, 7, CREAM) for y in (1, 3, 5)]
    for raised, sleeve, outward in zip(step.hands, (4, 17), (-3, 3), strict=True):
        blocks.append(
            Block(sleeve, top + (0 if raised else 1), 3, 3 if raised else 4, 4, coat.dark)
        )
        blocks.append(Block(sleeve + outward * bool(raised), top + 5 - raised, 3, 3, 5, fur.base))
    return blocks


def _parts(character: str, pose: str, frame: int) -> tuple[list[Block], Pixels, int]:
    """The body, the head, and how far down the head is."""
    coat, mood = pose.split()
    face, step = head(character, mood, frame), MOODS[mood][frame]
    if mood == "dead":
        return _grave(COATS[coat]), face, 5
    return _body(coat, _fur(character, mood), step), face, 1 + step.sink


def portrait(character: str, pose: str, frame: int = 0) -> Pixels:
    blocks, face, drop = _parts(character, pose, frame)
    pixels = blank(WIDTH, HEIGHT)
    for block in blocks:
        fill_box(pixels, *block[:4], block.colour)
    paste(pixels, face, HEAD_LEFT, drop)
    return outlined(pixels, INK)


def _sprite(character: str, pose: str, frame: int) -> Pixels:
    return standing_sprite(portrait(character, pose, frame))


def _solid(character: str, pose: str, frame: int) -> Mesh:
    blocks, face, drop = _parts(character, pose, frame)
    muzzle_row = len(face) - MUZZLE_ROWS
    parts = (
        block_faces(product(blocks, VISIBLE_FACES)),
        relief(face[:EAR_ROWS], HEAD_LEFT, drop, 3).moved(z=1.5),
        relief(face[EAR_ROWS:], HEAD_LEFT, drop + EAR_ROWS, HEAD_DEPTH),
        relief(face[muzzle_row:, 5:11], HEAD_LEFT + 5, drop + muzzle_row, HEAD_DEPTH + 2),
    )
    return standing_solid(joined(parts).moved(-WIDTH / 2, HEIGHT))


def character_looks() -> dict[str, FigureLook]:
    poses = {f"{coat} {mood}": len(frames) for coat in COATS for mood, frames in MOODS.items()}
    return {
        name: FigureLook(partial(_sprite, name), partial(_solid, name), poses)
        for name in CHARACTERS
    }
