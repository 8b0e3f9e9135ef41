"""Chooses the tile for each cell in view: the ground, the circuits, the wall and the water."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.sandbox.content.registry import AIR, MEDIA, Registry
from tilecade.logic.sandbox.generation.noise import white_noise
from tilecade.logic.sandbox.state import FACING, FULL_WATER, LIVE, SEA_LEVEL
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.caves import DRIPSTONES
from tilecade.models.sandbox.ground import ROCKS, SEAMS, STRATA, UNLIT
from tilecade.models.sandbox.lines import LINE_SHAPES, LINES, line_name
from tilecade.models.sandbox.murals import MURAL_COLS, MURAL_ROWS, MURALS, mural_names
from tilecade.models.sandbox.water import WATER_LEVELS
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells

# Each number picks one of a list of names.
Codes = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

_PLAIN_WALLS = ("wall/dirt", "wall/stone", "wall/slate", "wall/basalt", "wall/lake")
WATERS = ("", *(f"water/{level}" for level in range(1, WATER_LEVELS + 1)), "water/deep")

_SOIL_DEPTH = 9
# Dripstones need a cave this many tiles high, which keeps them out of a miner's tunnels.
_HEADROOM = 4
_DRIPSTONE_PERCENT = 30


class GroundTiles:
    """A block's tile depends on the rock that it lies in."""

    def __init__(self, registry: Registry, art: Art) -> None:
        self.names = (
            *registry.blocks.names,
            *(seam + rock for seam in SEAMS for rock in STRATA[1:]),
            *(dripstone + rock for dripstone in DRIPSTONES for rock in STRATA),
            UNLIT,
        )

        def code(name: str, rock: str) -> int:
            return self.names.index(name + rock * (name in SEAMS)) if name in art.tiles else AIR

        self._is_rock = np.isin(registry.blocks.names, list(ROCKS))
        # Indexed by [stratum, block].
        self._codes = np.array(
            [[code(name, rock) for name in registry.blocks.names] for rock in STRATA]
        )

    def codes(self, visible: VisibleCells) -> Codes:
        codes: Codes = self._codes.take(visible.strata * self._codes.shape[1] + visible.blocks)
        rock = self._is_rock.take(visible.blocks)
        for dripstone, sign in zip(DRIPSTONES, (1, -1), strict=True):
            first = self.names.index(dripstone)
            np.copyto(codes, first + visible.strata, where=_dripstone_mask(visible, rock, sign))
        codes[visible.pitch_dark] = self.names.index(UNLIT)
        return codes


class LineTiles:
    """Wires, pipes and shafts, whether in the circuit layer or in a cell of their own."""

    names = "", *(line_name(line, *shape) for line in LINES for shape in LINE_SHAPES)

    def __init__(self, registry: Registry) -> None:
        self._blocks = [registry.blocks.number(line) for line in LINES]
        # Indexed by [medium, block, turn, side].
        self._joins = np.array([list(map(_joining_sides, registry.ports[each])) for each in MEDIA])

    def codes(self, visible: VisibleCells) -> Codes:
        codes = np.zeros(visible.blocks.shape, np.int16)
        for medium, line in enumerate(self._blocks):
            # The outermost cells are not drawn, and leaving them out gives each one neighbours.
            rows, cols = np.nonzero(visible.circuit[1:-1, 1:-1] == line)
            if len(rows):
                here = rows + 1, cols + 1
                live, sides = visible.flags[here] & LIVE > 0, self._joined(visible, medium, *here)
                shape = 4 * sides + 2 * live + visible.solid[here]
                codes[here] = 1 + medium * len(LINE_SHAPES) + shape
        return codes

    def _joined(self, visible: VisibleCells, medium: int, rows: Codes, cols: Codes) -> Codes:
        """For each of these cells, a bit for each side on which the neighbour would join a line."""
        sides = np.arange(4)[:, None]
        across, down = np.array([side.step for side in CLOCKWISE]).T[..., None]
        beside = rows + down, cols + across
        joins = self._joins[
            medium, visible.circuit[beside], visible.flags[beside] & FACING, sides - 2
        ]
        bits: Codes = (joins << sides).sum(axis=0)
        return bits


class WallTiles:
    """The wall that was built, or else the rock's own."""

    def __init__(self, registry: Registry) -> None:
        murals = (name for rock in MURALS for name in mural_names(rock))
        built = (
            name if wall else ""
            for name, wall in zip(registry.blocks.names, registry.is_wall, strict=True)
        )
        self.names = *built, *_PLAIN_WALLS, *murals
        firsts = (mural_names(rock)[0] if rock in MURALS else f"wall/{rock}" for rock in ROCKS)
        self._firsts = np.array([self.names.index(name) for name in firsts])
        self._has_mural = np.array([rock in MURALS for rock in ROCKS])

    def codes(self, visible: VisibleCells) -> Codes:
        rows, strata = visible.area.rows(), visible.strata
        piece = rows % MURAL_ROWS * MURAL_COLS + visible.area.cols() % MURAL_COLS
        rock = self._firsts[strata] + piece * self._has_mural[strata]
        walls = np.where(visible.depth > _SOIL_DEPTH, rock, self.names.index("wall/dirt"))
        lakes = self.names.index("wall/lake") * (rows >= SEA_LEVEL)
        natural = np.where(visible.depth < 0, lakes, walls)
        return np.where(visible.walls, visible.walls, natural) * ~visible.opaque


def water_codes(visible: VisibleCells) -> tuple[Codes, Mask]:
    """The water that is at rest, and the cells through which more is falling."""
    porous = visible.porous
    water = visible.world.window("water", *visible.area).astype(np.int16) * porous
    falling = np.zeros_like(porous)
    falling[:-1] = (water[:-1] > 0) & porous[1:] & (water[1:] < FULL_WATER * 3 // 4)
    levels = np.minimum(-(-water * WATER_LEVELS // FULL_WATER), WATER_LEVELS) * ~falling
    levels[1:][(levels[1:] > 0) & (levels[:-1] > 0)] = WATERS.index("water/deep")
    # Water falls in gulps, and drawing their trails joins them into a stream.
    for _ in range(2):
        falling[1:] |= falling[:-1] & porous[1:] & (levels[1:] < WATER_LEVELS)
    return levels, falling


def _joining_sides(ports: str) -> list[list[bool]]:
    """For each turn of a block, whether each side has a port."""
    return [[bool(ports) and ports[side - turn] != "." for side in range(4)] for turn in range(4)]


def _dripstone_mask(visible: VisibleCells, rock: Mask, sign: int) -> Mask:
    """Where a dripstone grows from the rock: down for a `sign` of 1, and up for −1."""
    air, rock = ((visible.blocks == AIR) & (visible.walls == AIR))[::sign], rock[::sign]
    rooted = np.zeros_like(air)
    rooted[1:-_HEADROOM] = rock[: -_HEADROOM - 1]
    for step in range(_HEADROOM):
        rooted[:-_HEADROOM] &= air[step : step - _HEADROOM]
    found: Mask = (
        rooted[::sign] & _dripstone_sites(visible.area, sign) & (visible.depth > _SOIL_DEPTH)
    )
    return found


@lru_cache(maxsize=len(DRIPSTONES))
def _dripstone_sites(area: Area, sign: int) -> Mask:
    return white_noise(sign + 1, area.cols(), area.rows()) % 100 < _DRIPSTONE_PERCENT
