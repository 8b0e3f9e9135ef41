"""A draft as a picture, which needs no state, so that it shows a stage with faults too."""

from functools import lru_cache

import numpy as np

from tilecade.levels.climber.drawing import STANDING, resting_place
from tilecade.levels.editing.drawing import EMPTY, Rows
from tilecade.logic.climber import blocks
from tilecade.logic.climber.state import Stage
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.grid import find
from tilecade.models.climber.palettes import SKIES
from tilecade.models.core.colours import WHITE, Colour, blend
from tilecade.models.core.pixels import Pixels, enlarged, from_text
from tilecade.scenes.climber.editor.brushes import LOOKS
from tilecade.scenes.climber.scenery import stage_picture
from tilecade.scenes.core.picture import Figure, Layer, Margins, Picture
from tilecade.scenes.editor.adapter import Brush
from tilecade.scenes.editor.marks import TRANSLUCENT, grid_marks
from tilecade.scenes.ui import theme

MARGINS = Margins(left=94, top=24, right=40, bottom=28)

# The scenery draws these.
_STRUCTURE = "0H#"
_TRACKS = blocks.SHAFT + blocks.RAIL
_THUMBNAIL_CELL = 6


def draft_picture(
    stage: Stage, cursor: Cell, brush: Brush | None, time: float, middle: float | None
) -> Picture:
    """`middle` is the row at the middle of the view, for a stage too tall to show whole."""
    rows = stage.rows
    picture = stage_picture(rows, stage.sky, cursor, time, middle)
    picture.shot.margins = picture.shot.covered = MARGINS
    # A camera that leant toward the cursor would move the cell from under the pointer.
    picture.shot.lean = 0, 0
    figures, tracks = _parts(rows)
    picture.figures += figures
    picture.layers.append(tracks)
    picture.marks += grid_marks(len(rows[0]), len(rows))
    if brush and brush.letter in LOOKS and brush.letter not in _STRUCTURE + _TRACKS:
        col, row = resting_place(rows, cursor) if brush.letter in STANDING else cursor
        if rows[row][col] == EMPTY:
            picture.figures.append(_figure(rows, brush.letter, (col, row), TRANSLUCENT))
    return picture


@lru_cache(maxsize=8)
def thumbnail(stage: Stage) -> Pixels:
    sky, rows = SKIES[stage.sky], stage.rows
    inks = {"s": blend(sky.high, theme.BACKGROUND, 0.4), "g": sky.girder.base, "H": sky.ladder.base}
    inks |= {"P": WHITE, "G": theme.GOOD, "A": theme.BAD, "p": theme.GOLD}
    kinds = {EMPTY: "s", **dict.fromkeys("0123456789#", "g"), **{each: each for each in "HPGA"}}
    text = " ".join("".join(kinds.get(letter, "p") for letter in row) for row in rows)
    size = max(1, min(_THUMBNAIL_CELL, 180 // len(rows)))
    return enlarged(from_text(text, inks), size)


@lru_cache(maxsize=2)
def _parts(rows: Rows) -> tuple[list[Figure], Layer]:
    tiles = np.zeros((len(rows), len(rows[0])), np.uint8)
    for number, letter in enumerate(_TRACKS, 1):
        for col, row in find(rows, letter):
            tiles[row, col] = number
    figures = [
        _figure(rows, letter, cell, TRANSLUCENT if letter == blocks.PERCH else WHITE)
        for letter in LOOKS
        if letter not in _STRUCTURE + _TRACKS
        for cell in find(rows, letter)
    ]
    return figures, Layer("tracks", tiles, ("", *(LOOKS[each].name for each in _TRACKS)), z=-0.3)


def _figure(rows: Rows, letter: str, cell: Cell, tint: Colour) -> Figure:
    look = LOOKS[letter]
    y = terrain_of(rows).standing_position(cell)[1] / TILE if letter in STANDING else cell[1]
    return Figure(look.name, cell[0], y - look.rise, pose=look.pose, flip=look.flip, tint=tint)
