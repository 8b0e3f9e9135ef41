"""The roller's chance of going out, found by playing every possible roll on a copy."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from tilecade.logic.core.codec import clone
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.red import Assassin, Bomb
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.classic.turn import end_turn, new_round, start_turn, throw
from tilecade.logic.dice.players import CHANCE_SCALE

Rolls = tuple[int, ...]


class Risk(NamedTuple):
    out: Fraction
    # The chance of losing a shield and staying in.
    shield: Fraction


def risk(table: Table, special: bool, dice: int = 1) -> int:
    """The chance of going out on the throw itself, in thirty-sixths. Luck is counted from it."""
    seat = table.turn
    chance = sum(p for p, after in _outcomes(table, special, dice) if not after.seats[seat].alive)
    return round(chance * CHANCE_SCALE)


def full_risk(table: Table, special: bool, dice: int = 1) -> Risk:
    """Every way that a throw can hurt its roller before they roll again, as players are shown."""
    seat, out, shield = table.turn, Fraction(), Fraction()
    for chance, after in _outcomes(table, special, dice):
        ends = list(_backfires(after))
        for end in ends:
            if not end.seats[seat].alive:
                out += chance / len(ends)
            elif table.has_shield(seat) and not end.has_shield(seat):
                shield += chance / len(ends)
    return Risk(out, shield)


def distinct_throws(table: Table, dice: int) -> list[tuple[Rolls, int]]:
    """One of each kind of throw that this table treats alike, and how many ways it can fall."""
    bombs = [die for die in table.dice if isinstance(die, Bomb) and die.planted_by is not None]
    live = tuple(n for n in NORMAL_FACES if any(bomb.is_set_off(table, n) for bomb in bombs))
    return _distinct_throws(dice, live, _is_aimed(table))


@cache
def _distinct_throws(dice: int, bombs: Rolls, first_matters: bool) -> list[tuple[Rolls, int]]:
    kinds: dict[tuple[int, ...], list[Rolls]] = {}
    for rolls in product(NORMAL_FACES, repeat=dice):
        bombed = any(roll in bombs for roll in rolls)
        kind = sum(rolls), rolls.count(1) > 1, bombed, rolls[0] * first_matters
        kinds.setdefault(kind, []).append(rolls)
    return [(alike[0], len(alike)) for alike in kinds.values()]


def _outcomes(table: Table, special: bool, dice: int) -> Iterator[tuple[Fraction, Table]]:
    """Where there is a choice to make, it takes the safest."""
    held = table.roller.die
    faces = Counter(held.faces if special or held.forced else [None] * 6)
    for (face, times), (rolls, ways) in product(faces.items(), distinct_throws(table, dice)):
        after = clone(table)
        die = after.roller.die
        throw(after, rolls, face)
        if face is not None and die.choices:
            die.choose(after, min(die.choices))
        end_turn(after, RandomStream(0))
        yield Fraction(times * ways, 6 ** (dice + 1)), after


def _is_aimed(table: Table) -> bool:
    return any(isinstance(die, Assassin) and die.aimed_by is not None for die in table.dice)


def _backfires(table: Table) -> Iterator[Table]:
    """The table after each roll that could answer an Assassin, or as it is if none is aimed."""
    if not _is_aimed(table) or not table.roller.alive or len(table.living_sides) < 2:
        yield table
        return
    if table.round_over:
        new_round(table)
    start_turn(table)
    for roll in NORMAL_FACES:
        answered = clone(table)
        throw(answered, (roll,), None)
        yield answered
