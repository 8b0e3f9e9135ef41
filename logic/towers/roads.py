"""All of a map's roads on one number line.

An enemy's place is then a single number, and what a tower can reach is a few stretches of that
line: finding a target is a binary search, not a distance to every enemy.
"""

from functools import lru_cache
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

import numpy as np

from tilecade.logic.core.entities import sign
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import UNITS, Integers

# Road n starts at n × SPAN, so a place modulo SPAN is the distance travelled.
SPAN = 10_000 * UNITS

# The first and last place, both included.
Stretch = tuple[int, int]


class Leg(NamedTuple):
    start: int
    length: int
    x: int
    y: int
    across: int
    down: int


class Roads:
    def __init__(self, field: Map) -> None:
        self._legs: list[Leg] = []
        ends = []
        for number, waypoints in enumerate(field.roads):
            start = number * SPAN
            for (col, row), (to_col, to_row) in pairwise(waypoints):
                length = (abs(to_col - col) + abs(to_row - row)) * UNITS
                heading = sign(to_col - col), sign(to_row - row)
                self._legs.append(Leg(start, length, col * UNITS, row * UNITS, *heading))
                start += length
            ends.append(start)
        self._ends = np.array(ends, np.int64)
        self._starts, _, xs, ys, self._across, self._down = np.array(self._legs, np.int64).T.copy()
        # Where each leg's line would be at place 0, which saves a subtraction for every enemy.
        self._xs, self._ys = xs - self._starts * self._across, ys - self._starts * self._down
        self._stretches: dict[tuple[int, int, int], list[Stretch]] = {}

    def points(self, places: Integers) -> tuple[Integers, Integers]:
        legs = self._legs_at(places)
        across, down = self._across[legs], self._down[legs]
        return self._xs[legs] + places * across, self._ys[legs] + places * down

    def headings(self, places: Integers) -> tuple[Integers, Integers]:
        legs = self._legs_at(places)
        return self._across[legs], self._down[legs]

    def left_to_go(self, places: Integers) -> Integers:
        return self._ends[places // SPAN] - places

    def within(self, col: int, row: int, reach: int) -> list[Stretch]:
        """The stretches that are no further than `reach` from a cell's middle, in order."""
        key = col, row, reach
        if key not in self._stretches:
            self._stretches[key] = self._cut(col * UNITS, row * UNITS, reach)
        return self._stretches[key]

    def _legs_at(self, places: Integers) -> Integers:
        return self._starts[1:].searchsorted(places, "right")

    def _cut(self, x: int, y: int, reach: int) -> list[Stretch]:
        stretches: list[Stretch] = []
        for leg in self._legs:
            along = (x - leg.x) * leg.across + (y - leg.y) * leg.down
            aside = (x - leg.x) * leg.down - (y - leg.y) * leg.across
            if abs(aside) > reach:
                continue
            half_chord = isqrt(reach**2 - aside**2)
            first = leg.start + max(0, along - half_chord)
            last = leg.start + min(leg.length, along + half_chord)
            if first > last:
                continue
            if stretches and stretches[-1][1] == first:
                first = stretches.pop()[0]
            stretches.append((first, last))
        return stretches


@lru_cache(maxsize=16)
def roads_of(field: Map) -> Roads:
    return Roads(field)
