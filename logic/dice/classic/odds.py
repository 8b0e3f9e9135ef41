"""The roller's chance of going out, found by playing every possible roll on a copy."""

from collections import Counter

from tilecade.logic.core.codec import clone
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.classic.turn import end_turn, throw


def risk(table: Table, special: bool) -> int:
    """In thirty-sixths. Where there is a choice to make, it takes the safest."""
    die = table.roller.die
    faces = Counter(die.faces if special or die.forced else [None] * 6)
    return sum(
        times
        for face, times in faces.items()
        for roll in NORMAL_FACES
        if _goes_out(clone(table), roll, face)
    )


def _goes_out(table: Table, roll: int, face: str | None) -> bool:
    die = table.roller.die
    throw(table, roll, face)
    if face is not None and die.choices:
        die.choose(table, min(die.choices))
    end_turn(table, RandomStream(0))
    return not table.roller.alive
