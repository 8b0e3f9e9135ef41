"""All of a map's roads on one number line.

An enemy's position is then a single number, and a tower's range is a few intervals of that line.
Finding a target is a binary search, with no need for the distance to every enemy.
"""

from functools import lru_cache
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

import numpy as np

from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import TILE, Integers

# Road n starts at n × ROAD_SPAN, so a position modulo ROAD_SPAN is the distance travelled.
ROAD_SPAN = 10_000 * TILE

# A segment's direction is a vector of this length, so that a flight can go at any angle.
UNIT = 10_000

# The first and last position, both included.
Interval = tuple[int, int]


class RoadSegment(NamedTuple):
    start: int
    length: int
    x: int
    y: int
    across: int
    down: int


class Roads:
    def __init__(self, game_map: Map) -> None:
        self._segments: list[RoadSegment] = []
        #: The flights follow the roads on the line, so a position from here on is in the air.
        self.air = len(game_map.roads) * ROAD_SPAN
        self.ends: list[int] = []
        for number, waypoints in enumerate(game_map.roads + game_map.flights):
            start = number * ROAD_SPAN
            for (col, row), (to_col, to_row) in pairwise(waypoints):
                across, down = (to_col - col) * TILE, (to_row - row) * TILE
                length = isqrt(across**2 + down**2)
                heading = across * UNIT // length, down * UNIT // length
                self._segments.append(RoadSegment(start, length, col * TILE, row * TILE, *heading))
                start += length
            self.ends.append(start)
        self._ends = np.array(self.ends, np.int64)
        self._starts, _, xs, ys, self._across, self._down = np.array(
            self._segments, np.int64
        ).T.copy()
        # Where each segment's line would be at position 0. It saves a subtraction per enemy.
        self._xs = xs * UNIT - self._starts * self._across
        self._ys = ys * UNIT - self._starts * self._down
        level = abs(self._across) >= abs(self._down)
        self._step_across: Integers = np.sign(self._across) * level
        self._step_down: Integers = np.sign(self._down) * ~level
        self._intervals: dict[tuple[int, int, int], list[Interval]] = {}

    def corners(self) -> Integers:
        """The positions at which a road begins, turns or ends, in order."""
        return np.union1d(self._starts, self._ends)

    def points(self, positions: Integers) -> tuple[Integers, Integers]:
        segments = self._segments_at(positions)
        xs = self._xs[segments] + positions * self._across[segments]
        ys = self._ys[segments] + positions * self._down[segments]
        return xs // UNIT, ys // UNIT

    def headings(self, positions: Integers) -> tuple[Integers, Integers]:
        """The nearest of the four directions, as a step across and down."""
        segments = self._segments_at(positions)
        return self._step_across[segments], self._step_down[segments]

    def distance_to_exit(self, positions: Integers) -> Integers:
        return self._ends[positions // ROAD_SPAN] - positions

    def within(self, col: int, row: int, radius: int) -> list[Interval]:
        """The intervals that are no further than `radius` from a cell's middle, in order."""
        key = col, row, radius
        if key not in self._intervals:
            self._intervals[key] = self._intersect(col * TILE, row * TILE, radius)
        return self._intervals[key]

    def _segments_at(self, positions: Integers) -> Integers:
        return self._starts[1:].searchsorted(positions, "right")

    def _intersect(self, x: int, y: int, radius: int) -> list[Interval]:
        intervals: list[Interval] = []
        for segment in self._segments:
            along = ((x - segment.x) * segment.across + (y - segment.y) * segment.down) // UNIT
            aside = ((x - segment.x) * segment.down - (y - segment.y) * segment.across) // UNIT
            if abs(aside) > radius:
                continue
            half_chord = isqrt(radius**2 - aside**2)
            first = segment.start + max(0, along - half_chord)
            last = segment.start + min(segment.length, along + half_chord)
            if first > last:
                continue
            if intervals and intervals[-1][1] == first:
                first = intervals.pop()[0]
            intervals.append((first, last))
        return intervals


@lru_cache(maxsize=16)
def roads_of(game_map: Map) -> Roads:
    return Roads(game_map)
