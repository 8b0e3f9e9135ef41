"""What is measured of a shipped level."""

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.grid import find
from tilecade.logic.core.script import Script
from tilecade.logic.runner.blocks import (
    GOLD_LETTER,
    GUARD_LETTER,
    LEVEL_LETTERS,
    PLAYER_LETTER,
    STOPS_FALL,
    STOPS_WALK,
)
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.rules import RunnerRules

POINTS_PER_DIG = 2
POINTS_PER_GUARD = 20
# Two levels that are more alike than this are near copies.
MAX_SIMILARITY = 0.7


def difficulty(rows: Rows, solution: Script) -> int:
    """A point for each second of the solution, and more for its digs and for the guards."""
    digs = sum(command.name.startswith("dig") for _, command in solution.lines)
    seconds = solution.last_tick // RunnerRules.tick_rate
    return seconds + POINTS_PER_DIG * digs + POINTS_PER_GUARD * len(find(rows, GUARD_LETTER))


def has_sealed_gold(rows: Rows) -> bool:
    """Whether blocks wall some gold off from everyone, which proves that the player must dig."""
    pending = find(rows, PLAYER_LETTER) + find(rows, GUARD_LETTER)
    unreached = {
        (col, row)
        for row, line in enumerate(rows)
        for col, letter in enumerate(line)
        if not STOPS_FALL[LEVEL_LETTERS[letter]]
    }
    while pending:
        cell = pending.pop()
        if cell in unreached:
            unreached.remove(cell)
            pending += [direction.from_cell(cell) for direction in Direction]
    return not unreached.isdisjoint(find(rows, GOLD_LETTER))


class Outline:
    """Where a level's walls, ladders and bars are, above the ground that every level has."""

    def __init__(self, rows: Rows) -> None:
        self._cells = _structure(rows[:-1])
        self._mirrored = _structure(tuple(row[::-1] for row in rows[:-1]))

    def similarity(self, other: "Outline") -> float:
        """The fraction of their built cells that both have, mirrored if that is more."""
        return max(
            (cells & other._cells).bit_count() / (cells | other._cells).bit_count()
            for cells in (self._cells, self._mirrored)
        )


def _structure(rows: Rows) -> int:
    """Three bits a cell: wall, ladder and bar."""
    kinds = (
        "100" if STOPS_WALK[LEVEL_LETTERS[letter]] else {"H": "010", "-": "001"}.get(letter, "000")
        for letter in "".join(rows)
    )
    return int("".join(kinds), 2)
