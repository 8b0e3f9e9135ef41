"""What the readers of all formats share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tilecade.levels.editing.level_file import level_error
from tilecade.levels.tilemap import unknown_letter
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.level import TOO_MANY_GUARDS, Level, has_too_many_guards

LevelResult = Level | BadInput
# Describes where a cell is in its file, given its column and row in the level.
Locator = Callable[[int, int], str]

# Our letters in the order of the 1983 game's cell codes. Each format's alphabet follows it.
NATIVE_LETTERS = ".#@H-Te$EP"


class Contents(NamedTuple):
    """What a reader finds in a file."""

    results: Iterable[LevelResult]
    title: str = ""
    # Worth telling, but no error.
    notice: str = ""


def convert_letters(
    rows: Sequence[str], letters: str, name: str, locate: Locator
) -> tuple[str, ...]:
    """Converts rows from another alphabet to ours. `name` says which level this is."""
    for row, line in enumerate(rows):
        for col, letter in enumerate(line):
            if letter not in letters:
                raise level_error(name, unknown_letter(letter, letters), locate(col, row))
    table = str.maketrans(letters, NATIVE_LETTERS)
    return with_one_player([line.translate(table) for line in rows], name, locate)


def with_one_player(rows: Sequence[str], name: str, locate: Locator) -> tuple[str, ...]:
    players = find(rows, PLAYER_LETTER)
    if not players:
        raise level_error(name, N_("the level has no player"))
    if len(players) > 1:
        raise level_error(name, N_("a second player"), locate(*players[1]))
    if has_too_many_guards(rows):
        raise level_error(name, TOO_MANY_GUARDS)
    return tuple(rows)


def split_rows(cells: str, width: int) -> list[str]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def text_position(line: int, column: int) -> str:
    return N_("line {line}, column {column}", line=line, column=column)
