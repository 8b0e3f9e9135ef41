"""A level's rows in the editor. They keep exactly one player, so a draft can always be played."""

from tilecade.levels.editing.drawing import EMPTY, Alphabet
from tilecade.logic.runner.blocks import BLOCKS, PLAYER_LETTER, SOLID
from tilecade.logic.runner.level import CLASSIC_SIZE, Rows

ALPHABET = Alphabet(required=PLAYER_LETTER)


def blank_rows() -> Rows:
    width, height = CLASSIC_SIZE
    sky = [EMPTY * width] * (height - 2)
    return (*sky, PLAYER_LETTER.center(width, EMPTY), BLOCKS[SOLID].letter * width)
