"""Water, sand and whatever has lost its footing. Only cells that were stirred are looked at."""

from itertools import islice

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.bodies import bodies_in
from tilecade.logic.sandbox.kinds import AIR
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.mechanisms import turn_wheel
from tilecade.logic.sandbox.state import DOWN, FULL, LEFT, MAX_WATER, RIGHT, UP, beside
from tilecade.logic.sandbox.trees import uproot

# A flood slows down, and the game does not.
MAX_CELLS_A_TICK = 48
FALL_TICKS = 2


def settle(land: Land) -> None:
    loose, kinds = land.state.loose, land.kinds
    for cell in list(islice(loose, MAX_CELLS_A_TICK)):
        del loose[cell]
        block = land.block(cell)
        if kinds.granular[block]:
            _fall(land, cell, block)
        elif kinds.rooted[block] and land.block(beside(cell, DOWN)) == AIR:
            uproot(land, cell)
        elif kinds.porous[block]:
            _flow(land, cell)


def _fall(land: Land, cell: Cell, block: int) -> None:
    below = beside(cell, DOWN)
    if not land.kinds.soft[land.block(below)]:
        return
    if land.state.tick % FALL_TICKS or bodies_in(land.state, [below]):
        land.state.loose[cell] = None
        return
    water = land.water(below)
    land.clear(cell)
    land.build(block, below)
    if water:
        land.pour(below, -water)
        land.pour(cell, water)
    if land.solid(beside(below, DOWN)):
        land.tell("thud", below, land.name(below))


def _flow(land: Land, cell: Cell) -> None:
    """Down if it can, then sideways, and up only if it has been squeezed."""
    water, below = land.water(cell), beside(cell, DOWN)
    if land.holds_water(below) and (falling := min(water, FULL - land.water(below))) > 0:
        _pass(land, cell, below, falling)
        turn_wheel(land, below)
        return
    for side in (LEFT, RIGHT) if land.state.tick % 2 else (RIGHT, LEFT):
        near = beside(cell, side)
        if land.holds_water(near) and (share := (water - land.water(near)) // 2) > 0:
            _pass(land, cell, near, share)
            water -= share
    above = beside(cell, UP)
    if water > FULL and land.holds_water(above):
        _pass(land, cell, above, min(water - FULL, MAX_WATER - land.water(above)))


def _pass(land: Land, source: Cell, target: Cell, amount: int) -> None:
    if amount:
        land.pour(source, -amount)
        land.pour(target, amount)
