"""What the readers of all formats share."""

from collections.abc import Callable, Sequence
from typing import ParamSpec

from tilecade.levels.tilemap import unknown_letter
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.level import Level

P = ParamSpec("P")

Reading = Level | BadInput
# Words the place of a cell, given its column and row, as the file's owner would look for it.
Locator = Callable[[int, int], str]

# Our letters in the order of the 1983 game's cell codes. Each format's alphabet follows it.
OURS = ".#@H-Te$EP"


def attempt(read: Callable[P, Level], *args: P.args, **kwargs: P.kwargs) -> Reading:
    """A bad level must not lose the rest of its pack."""
    try:
        return read(*args, **kwargs)
    except BadInput as refusal:
        return refusal


def translate(rows: Sequence[str], letters: str, name: str, locate: Locator) -> tuple[str, ...]:
    """Rows in another alphabet as ours. `name` says which level this is."""
    for row, line in enumerate(rows):
        for col, letter in enumerate(line):
            if letter not in letters:
                raise BadInput(f"{name}, {locate(col, row)}: {unknown_letter(letter, letters)}")
    table = str.maketrans(letters, OURS)
    return with_one_player([line.translate(table) for line in rows], name, locate)


def with_one_player(rows: Sequence[str], name: str, locate: Locator) -> tuple[str, ...]:
    players = find(rows, PLAYER_LETTER)
    if not players:
        raise BadInput(f"{name}: the level has no player")
    if len(players) > 1:
        raise BadInput(f"{name}, {locate(*players[1])}: a second player")
    return tuple(rows)


def cut_rows(cells: str, width: int) -> list[str]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def by_row(col: int, row: int) -> str:
    """Binary files have no lines to point at."""
    return f"row {row + 1}, column {col + 1}"
