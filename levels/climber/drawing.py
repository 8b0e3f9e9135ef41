"""A stage's rows in the editor: sloping girders, parts with tracks, and things that stand."""

from collections.abc import Sequence

from tilecade.levels.editing.drawing import Alphabet, Rows, box_cells
from tilecade.logic.climber import blocks
from tilecade.logic.climber.blocks import BLOCKS, SOLID, STEPS
from tilecade.logic.core.entities import Cell, sign

GIRDER, LADDER = "0", "H"
ALPHABET = Alphabet(
    required=blocks.START_LETTER + blocks.GOAL_LETTER,
    optional=blocks.APE_LETTER,
    opposites=(
        blocks.BELT_LEFT + blocks.BELT_RIGHT,
        blocks.CHUTE_LEFT + blocks.CHUTE_RIGHT,
        blocks.WIND_LEFT + blocks.WIND_RIGHT,
    ),
)
# These are put on the floor below the cursor.
STANDING = "".join(
    (
        *(ALPHABET.required, ALPHABET.optional, blocks.PERCH, blocks.SWITCH, blocks.CHECKPOINT),
        *(blocks.DRUM, blocks.BIN, *ALPHABET.opposites[1:]),
    )
)
# The cells of rope or track that a plain click gives.
TRACK_LENGTH = 3

_FLOORS = {letter for letter, number in BLOCKS.by_letter.items() if SOLID[number]}


def girder(rows: Rows, start: Cell, end: Cell) -> Rows:
    """A straight one, which goes on from a girder that it starts on or beside.

    It slopes toward another row by a tenth of a tile a column at most, as the shipped ones do.
    """
    (col, row), way = start, sign(end[0] - start[0]) or 1
    near = (rows[row][each] for each in (col, col - 1, col + 1) if 0 <= each < len(rows[0]))
    top = row * STEPS + int(next((letter for letter in near if letter.isdigit()), 0))
    length, fall = abs(end[0] - col), (end[1] - row) * STEPS
    fall = max(-length, min(fall, length))
    letters = {}
    for along in range(length + 1):
        tile, drop = divmod(top + round(fall * along / max(length, 1)), STEPS)
        letters[col + way * along, tile] = str(drop)
    return ALPHABET.put(rows, letters)


def ladder(rows: Rows, cells: Sequence[Cell]) -> Rows:
    """A drag leaves the floors that it crosses, for the ladder to lead through them."""
    if len(set(cells)) > 1:
        cells = [(col, row) for col, row in cells if rows[row][col] not in _FLOORS]
    return ALPHABET.painted(rows, cells, LADDER)


def tracked(rows: Rows, start: Cell, end: Cell, letter: str) -> Rows:
    """A lift or a hook at `start`, with its track or rope as far as `end`."""
    col, row = start
    if letter == blocks.LIFT and abs(end[0] - col) > abs(end[1] - row):
        track = dict.fromkeys(box_cells(start, (end[0], row)), blocks.RAIL)
    elif letter == blocks.HOOK and end[1] > row:
        return tracked(rows, (col, end[1]), start, letter)
    else:
        far = row - TRACK_LENGTH if end[1] == row else end[1]
        track = dict.fromkeys(box_cells(start, (col, far)), blocks.SHAFT)
    return ALPHABET.put(rows, track | {start: letter})


def resting_place(rows: Rows, cell: Cell) -> Cell:
    """On top of the floor at `cell`, or of the first one below. With none, `cell` itself."""
    col, row = cell
    while row > 0 and rows[row][col] in _FLOORS:
        row -= 1
    floors = (below for below in range(row + 1, len(rows)) if rows[below][col] in _FLOORS)
    return col, next(floors, row + 1) - 1
