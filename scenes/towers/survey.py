"""Decides, from a map, where each piece of scenery goes.

Whatever stands up is outside the map or at the edge of a road's own tile, so all that looks like
open ground can be built on.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.maps import Ground, Map, carve, cells_along
from tilecade.logic.towers.units import Mask
from tilecade.models.core.mesh import Floats
from tilecade.models.towers.ground import WAYS

# The country reaches far enough round the map to fill a 21:9 or an upright window.
BEYOND = 13
RAMPART_CELLS, YARD_CELLS = 3, 3
CHEVRON_EVERY = 4
MAX_RUINS = 2
RIVER_WIDTH = 3

_EDGES = {(1, 0): "right", (0, -1): "top", (-1, 0): "left", (0, 1): "bottom"}
_WAYS = dict(zip(_EDGES, WAYS, strict=True))


class Gate(NamedTuple):
    # The `camp` that the horde comes from, or the `town` that it makes for.
    side: str
    end: Cell
    # One step along the road, away from the map.
    outward: Cell


def gates_of(field: Map) -> list[Gate]:
    gates = [
        Gate(side, end, (end[0] - inner[0], end[1] - inner[1]))
        for cells in map(cells_along, field.roads)
        for side, end, inner in (("camp", cells[0], cells[1]), ("town", cells[-1], cells[-2]))
    ]
    return list(dict.fromkeys(gates))


class Survey:
    """Its arrays cover the map and the country round it. Its plans say where each look goes."""

    def __init__(self, field: Map) -> None:
        self._field, self._random = field, np.random.default_rng(len(field.roads[0]))
        ground = np.full((field.height + 2 * BEYOND, field.width + 2 * BEYOND), -1)
        for (col, row), kind in carve(field).items():
            ground[row + BEYOND, col + BEYOND] = kind
        self.rows, self.cols = np.indices(ground.shape) - BEYOND
        past_the_end = self.rows - field.height + 1, self.cols - field.width + 1
        #: How many cells outside the map each is.
        self.ring = np.max([-self.rows, -self.cols, *past_the_end], axis=0).clip(0)
        self._gates = [gate for gate in gates_of(field) if not field.contains(*gate.end)]
        self.grass, self.pond = ground == Ground.GRASS, ground == Ground.POND
        self.road = (ground > Ground.GRASS) & ~self.pond
        for gate in self._gates:
            self.road |= self._beyond(gate, range(BEYOND), range(1))
        # Trees on the near side would hide the last row, so a river bounds it instead.
        river = np.isin(self.rows - field.height, range(RIVER_WIDTH)) & ~self.road
        for gate in self._gates:
            if _EDGES[gate.outward] == "bottom":
                river &= ~self._wall(gate) & ~self._yard(gate)
        self.pond |= river
        self._damp = self.noise()

    def drifts(self) -> dict[str, Mask]:
        """Dark ground gathers where it is damp and light ground where it is dry."""
        # A drift is two tiles wide and costs by its area, so few of them overlap.
        spaced = self.grass & ((self.cols + self.rows) % 2 == 0) & (self.luck() < 0.8)
        return {
            "hollow": spaced & (self._damp > 0.82),
            "knoll": spaced & (self._damp < 0.12),
            "ruin": self._ruins(),
        }

    def undergrowth(self) -> dict[str, Mask]:
        land, luck = ~self.road & ~self.pond, self.luck()
        return {
            "litter": land & (luck < 0.16),
            "bed": self.grass & (self.noise() > 0.8) & (luck > 0.25),
        }

    def tufts(self) -> Mask:
        return self.grass & (self.luck() < 0.12 + 0.5 * self._damp)

    def afloat(self) -> Mask:
        return self.pond & (self.luck() < 0.3)

    def chevrons(self) -> dict[str, Mask]:
        plan = {f"to-{way}": np.zeros_like(self.road) for way in WAYS}
        for cells in map(cells_along, self._field.roads):
            for (col, row), (to_col, to_row) in pairwise(cells):
                if (col + row) % CHEVRON_EVERY == 0:
                    plan[f"to-{_WAYS[to_col - col, to_row - row]}"] |= self._at(col, row)
        return plan

    def wayside(self) -> dict[str, Mask]:
        """A lantern on the outside of each bend, and runs of fence along the straights."""
        road, inside = self.road, self.road & (self.ring == 0)
        verge = {edge: ~np.roll(road, (-y, -x), (0, 1)) for (x, y), edge in _EDGES.items()}
        straight = inside & verge["top"] & ~verge["left"] & ~verge["right"]
        away_from_gates = (self.cols > 0) & (self.cols < self._field.width - 1)
        return {"fence": straight & away_from_gates & (self.noise() > 0.6)} | {
            f"lantern-{upright}-{level}": inside & verge[upright] & verge[level]
            for upright in ("top", "bottom")
            for level in ("left", "right")
        }

    def outskirts(self) -> dict[str, Mask]:
        """Woods, unbroken round the map and thinning beyond, and a settlement behind each gate."""
        free = (self.ring > 0) & ~self.road & ~self.pond
        plan = {"tree": free & (self.noise() * self.ring <= 1)}
        for gate in self._gates:
            wall = self._wall(gate)
            yard = self._yard(gate)
            plan["tree"] &= ~wall & ~yard
            edge = _EDGES[gate.outward]
            homes = yard & ((self.rows + self.cols) % 2 == 0) & (self.luck() < 0.8)
            for name, cells in ((f"{gate.side}-{edge}", wall), (f"{gate.side}-home", homes)):
                plan[name] = plan.get(name, False) | (cells & free)
        return plan

    def settled(self) -> Mask:
        """The walls and yards behind the gates, and the road between them."""
        settled = np.zeros_like(self.road)
        for gate in self._gates:
            street = self._beyond(gate, range(YARD_CELLS + 1), range(1))
            settled |= self._wall(gate) | self._yard(gate) | street
        return settled

    def _ruins(self) -> Mask:
        """In the middle of the widest lawns, well apart."""
        room, core = np.zeros(self.grass.shape), self.grass
        while core.any():
            room += core
            core = np.all([np.roll(core, step, (0, 1)) for step in (*_WAYS, (0, 0))], axis=0)
        room, ruins = room + self.luck(), np.zeros_like(self.grass)
        for _ in range(MAX_RUINS):
            if room.max() >= 3:
                best = room == room.max()
                ruins |= best
                room[np.hypot(self.rows - self.rows[best], self.cols - self.cols[best]) < 9] = 0
        return ruins

    def _wall(self, gate: Gate) -> Mask:
        wall: Mask = self._beyond(gate, range(1), range(1, RAMPART_CELLS + 1)) & (self.ring == 1)
        return wall

    def _yard(self, gate: Gate) -> Mask:
        yard = self._beyond(gate, range(1, YARD_CELLS + 1), range(1, RAMPART_CELLS + 1))
        return yard & (self.ring > 1)

    def _beyond(self, gate: Gate, along: range, aside: range) -> Mask:
        """Cells so far out from a gate, and so far to either side of its road."""
        across, down = self.cols - gate.end[0], self.rows - gate.end[1]
        x, y = gate.outward
        return np.isin(across * x + down * y, along) & np.isin(abs(across * y - down * x), aside)

    def _at(self, col: int, row: int) -> Mask:
        here: Mask = (self.cols == col) & (self.rows == row)
        return here

    def luck(self) -> Floats:
        return self._random.random(self.ring.shape)

    def noise(self) -> Floats:
        """Like luck, evenly from 0 to 1 over the map, but neighbours are alike."""
        smooth = self.luck()
        for axis in (0, 1, 0, 1):
            smooth = smooth + np.roll(smooth, 1, axis) + np.roll(smooth, -1, axis)
        on_the_map = np.sort(smooth[self.ring == 0])
        ranks: Floats = on_the_map.searchsorted(smooth) / len(on_the_map)
        return ranks
