"""Chooses the tile for each cell in view: the ground, the wall behind it, and the water."""

from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.sandbox.noise import white_noise
from tilecade.logic.sandbox.registry import AIR, MEDIA, Registry
from tilecade.logic.sandbox.state import FACING, FULL_WATER, LIVE, SEA_LEVEL
from tilecade.logic.sandbox.terrain import BASALT_ROW, SLATE_ROW
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.caves import DRIPSTONES
from tilecade.models.sandbox.ground import SEAMS, STRATA, UNLIT
from tilecade.models.sandbox.lines import LINES, line_name
from tilecade.models.sandbox.water import WATER_LEVELS
from tilecade.scenes.sandbox.visible_cells import Area, VisibleCells

# Each number picks one of a list of names.
Codes = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

WALLS = ("", "wall/dirt", "wall/stone", "wall/slate", "wall/basalt", "wall/lake")
WATERS = ("", *(f"water/{level}" for level in range(1, WATER_LEVELS + 1)), "water/deep")

_SOIL_DEPTH = 9
# Strata are ragged, and begin this many rows early on average.
_STRATUM_RISE = 5
# Dripstones need a cave this many tiles high, which keeps them out of a miner's tunnels.
_HEADROOM = 4
_DRIPSTONE_PERCENT = 30
_LINE_SHAPES = list(product(range(16), (False, True)))


class GroundTiles:
    """A block's tile depends on the rock that it lies in, or on what it is joined to."""

    def __init__(self, registry: Registry, art: Art) -> None:
        self._blocks = registry.blocks
        self.names = (
            *registry.blocks.names,
            *(line_name(line, *shape) for line in LINES for shape in _LINE_SHAPES),
            *(seam + rock for seam in SEAMS for rock in STRATA[1:]),
            *(dripstone + rock for dripstone in DRIPSTONES for rock in STRATA),
            UNLIT,
        )

        def code(name: str, rock: str) -> int:
            return self.names.index(name + rock * (name in SEAMS)) if name in art.tiles else AIR

        # Indexed by [stratum, block].
        self._codes = np.array(
            [[code(name, rock) for name in registry.blocks.names] for rock in STRATA]
        )
        # Indexed by [medium, block, turn, side].
        self._joins = np.array([list(map(_joining_sides, registry.ports[each])) for each in MEDIA])

    def codes(self, visible: VisibleCells) -> Codes:
        strata = _strata(visible.area)
        codes: Codes = self._codes.take(strata * self._codes.shape[1] + visible.blocks)
        for medium, line in enumerate(LINES):
            # The outermost cells are not drawn, and leaving them out gives each one neighbours.
            rows, cols = np.nonzero(visible.blocks[1:-1, 1:-1] == self._blocks.number(line))
            if len(rows):
                here = rows + 1, cols + 1
                first = self.names.index(line_name(line, *_LINE_SHAPES[0]))
                live = visible.flags[here] & LIVE > 0
                codes[here] = first + 2 * self._joined_sides(visible, medium, *here) + live
        for dripstone, sign in zip(DRIPSTONES, (1, -1), strict=True):
            np.copyto(
                codes, self.names.index(dripstone) + strata, where=_dripstone_mask(visible, sign)
            )
        codes[visible.pitch_dark] = self.names.index(UNLIT)
        return codes

    def _joined_sides(self, visible: VisibleCells, medium: int, rows: Codes, cols: Codes) -> Codes:
        """For each of these cells, a bit for each side on which the neighbour would join a line."""
        sides = np.arange(4)[:, None]
        across, down = np.array([side.step for side in CLOCKWISE]).T[..., None]
        beside = rows + down, cols + across
        joins = self._joins[
            medium, visible.blocks[beside], visible.flags[beside] & FACING, sides - 2
        ]
        bits: Codes = (joins << sides).sum(axis=0)
        return bits


def wall_codes(visible: VisibleCells) -> Codes:
    walls = WALLS.index("wall/dirt") + (visible.depth > _SOIL_DEPTH) + _strata(visible.area)
    lakes = WALLS.index("wall/lake") * (visible.area.rows() >= SEA_LEVEL)
    return np.where(visible.depth < 0, lakes, walls) * ~visible.opaque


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


@lru_cache(maxsize=1)
def _strata(area: Area) -> Codes:
    """For each row, how many changes of rock lie above it."""
    changes = SLATE_ROW - _STRATUM_RISE, BASALT_ROW - _STRATUM_RISE
    return np.searchsorted(changes, area.rows())


def _dripstone_mask(visible: VisibleCells, sign: int) -> Mask:
    """Where a dripstone grows from the rock: down for a `sign` of 1, and up for −1."""
    air, rock = (visible.blocks == AIR)[::sign], visible.opaque[::sign]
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
