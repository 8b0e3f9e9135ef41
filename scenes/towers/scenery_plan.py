"""Decides, from a map, where each piece of scenery goes.

Whatever stands up is outside the map or at the edge of a road's own tile, so all that looks like
open ground can be built on.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.maps import DIRECTION_BY_STEP, Ground, Map, cells_along, ground_of
from tilecade.logic.towers.units import Mask
from tilecade.models.core.mesh import Floats
from tilecade.models.towers.ground import CHEVRON_DIRECTIONS

# Cells of scenery on each side of the map: enough to fill a 21:9 or an upright window.
BORDER_CELLS = 13
RAMPART_CELLS, YARD_CELLS = 3, 3
CHEVRON_EVERY = 4
MAX_RUINS = 2
RIVER_WIDTH = 3

_EDGES = {RIGHT: "right", UP: "top", LEFT: "left", DOWN: "bottom"}


class Gate(NamedTuple):
    # The `camp` that enemies come from, or the `town` that they walk to.
    side: str
    end: Cell
    # Along the road, away from the map.
    outward: Direction


def gates_of(game_map: Map) -> list[Gate]:
    gates = [
        Gate(side, end, DIRECTION_BY_STEP[end[0] - inner[0], end[1] - inner[1]])
        for cells in map(cells_along, game_map.roads)
        for side, end, inner in (("camp", cells[0], cells[1]), ("town", cells[-1], cells[-2]))
    ]
    return list(dict.fromkeys(gates))


class SceneryPlan:
    """Masks over the map and the land round it, which say where each look goes."""

    def __init__(self, game_map: Map) -> None:
        self._map, self._random = game_map, np.random.default_rng(len(game_map.roads[0]))
        ground = np.full(
            (game_map.height + 2 * BORDER_CELLS, game_map.width + 2 * BORDER_CELLS), -1
        )
        for (col, row), kind in ground_of(game_map).items():
            ground[row + BORDER_CELLS, col + BORDER_CELLS] = kind
        self.rows, self.cols = np.indices(ground.shape) - BORDER_CELLS
        past_the_end = self.rows - game_map.height + 1, self.cols - game_map.width + 1
        #: How many cells outside the map each is.
        self.distance = np.max([-self.rows, -self.cols, *past_the_end], axis=0).clip(0)
        self._gates = [gate for gate in gates_of(game_map) if not game_map.contains(*gate.end)]
        self.grass, self.pond = ground == Ground.GRASS, ground == Ground.POND
        self.road = (ground > Ground.GRASS) & ~self.pond
        for gate in self._gates:
            self.road |= self._outside_gate(gate, range(BORDER_CELLS), range(1))
        # Trees on the near side would hide the last row, so a river bounds it instead.
        river = np.isin(self.rows - game_map.height, range(RIVER_WIDTH)) & ~self.road
        for gate in self._gates:
            if gate.outward is DOWN:
                river &= ~self._wall(gate) & ~self._yard(gate)
        self.pond |= river
        self._damp = self.smooth_noise()

    def patches(self) -> dict[str, Mask]:
        """Dark ground gathers where it is damp and light ground where it is dry."""
        # A patch is two tiles wide and costs by its area, so few of them overlap.
        spaced = self.grass & ((self.cols + self.rows) % 2 == 0) & (self.white_noise() < 0.8)
        return {
            "dark-patch": spaced & (self._damp > 0.82),
            "light-patch": spaced & (self._damp < 0.12),
            "ruin": self._ruins(),
        }

    def ground_cover(self) -> dict[str, Mask]:
        land, chance = ~self.road & ~self.pond, self.white_noise()
        return {
            "litter": land & (chance < 0.16),
            "bed": self.grass & (self.smooth_noise() > 0.8) & (chance > 0.25),
        }

    def tufts(self) -> Mask:
        return self.grass & (self.white_noise() < 0.12 + 0.5 * self._damp)

    def floating(self) -> Mask:
        return self.pond & (self.white_noise() < 0.3)

    def chevrons(self) -> dict[str, Mask]:
        masks = {f"to-{direction}": np.zeros_like(self.road) for direction in CHEVRON_DIRECTIONS}
        for cells in map(cells_along, self._map.roads):
            for (col, row), (to_col, to_row) in pairwise(cells):
                if (col + row) % CHEVRON_EVERY == 0:
                    masks[f"to-{DIRECTION_BY_STEP[to_col - col, to_row - row]}"] |= self._at(
                        col, row
                    )
        return masks

    def roadside(self) -> dict[str, Mask]:
        """A lantern on the outside of each bend, and runs of fence along the straights."""
        road, inside = self.road, self.road & (self.distance == 0)
        verge = {
            edge: ~np.roll(road, direction.opposite.step, (1, 0))
            for direction, edge in _EDGES.items()
        }
        straight = inside & verge["top"] & ~verge["left"] & ~verge["right"]
        away_from_gates = (self.cols > 0) & (self.cols < self._map.width - 1)
        return {"fence": straight & away_from_gates & (self.smooth_noise() > 0.6)} | {
            f"lantern-{upright}-{level}": inside & verge[upright] & verge[level]
            for upright in ("top", "bottom")
            for level in ("left", "right")
        }

    def surroundings(self) -> dict[str, Mask]:
        """Woods, unbroken round the map and thinning beyond, and a settlement behind each gate."""
        free = (self.distance > 0) & ~self.road & ~self.pond
        masks = {"tree": free & (self.smooth_noise() * self.distance <= 1)}
        for gate in self._gates:
            wall = self._wall(gate)
            yard = self._yard(gate)
            masks["tree"] &= ~wall & ~yard
            edge = _EDGES[gate.outward]
            homes = yard & ((self.rows + self.cols) % 2 == 0) & (self.white_noise() < 0.8)
            for name, cells in ((f"{gate.side}-{edge}", wall), (f"{gate.side}-home", homes)):
                masks[name] = masks.get(name, False) | (cells & free)
        return masks

    def settlements(self) -> Mask:
        """The walls and yards behind the gates, and the road between them."""
        settlements = np.zeros_like(self.road)
        for gate in self._gates:
            street = self._outside_gate(gate, range(YARD_CELLS + 1), range(1))
            settlements |= self._wall(gate) | self._yard(gate) | street
        return settlements

    def _ruins(self) -> Mask:
        """In the middle of the widest areas of grass, well apart."""
        room, core = np.zeros(self.grass.shape), self.grass
        while core.any():
            room += core
            core = np.all(
                [np.roll(core, step, (0, 1)) for step in (*DIRECTION_BY_STEP, (0, 0))], axis=0
            )
        room, ruins = room + self.white_noise(), np.zeros_like(self.grass)
        for _ in range(MAX_RUINS):
            if room.max() >= 3:
                best = room == room.max()
                ruins |= best
                room[np.hypot(self.rows - self.rows[best], self.cols - self.cols[best]) < 9] = 0
        return ruins

    def _wall(self, gate: Gate) -> Mask:
        wall: Mask = self._outside_gate(gate, range(1), range(1, RAMPART_CELLS + 1)) & (
            self.distance == 1
        )
        return wall

    def _yard(self, gate: Gate) -> Mask:
        yard = self._outside_gate(gate, range(1, YARD_CELLS + 1), range(1, RAMPART_CELLS + 1))
        return yard & (self.distance > 1)

    def _outside_gate(self, gate: Gate, along: range, aside: range) -> Mask:
        """The cells that are `along` out from a gate, and `aside` to either side of its road."""
        across, down = self.cols - gate.end[0], self.rows - gate.end[1]
        x, y = gate.outward.step
        return np.isin(across * x + down * y, along) & np.isin(abs(across * y - down * x), aside)

    def _at(self, col: int, row: int) -> Mask:
        here: Mask = (self.cols == col) & (self.rows == row)
        return here

    def white_noise(self) -> Floats:
        """A random number in [0, 1) for each cell. A map always gives the same sequence."""
        return self._random.random(self.distance.shape)

    def smooth_noise(self) -> Floats:
        """Smooth noise: neighbours are alike, and the values on the map are uniform in [0, 1)."""
        smooth = self.white_noise()
        for axis in (0, 1, 0, 1):
            smooth = smooth + np.roll(smooth, 1, axis) + np.roll(smooth, -1, axis)
        on_the_map = np.sort(smooth[self.distance == 0])
        ranks: Floats = on_the_map.searchsorted(smooth) / len(on_the_map)
        return ranks
