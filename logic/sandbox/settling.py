"""Water, sand and plants that have lost their ground. Only dirty cells are updated."""

from itertools import islice

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.bodies import bodies_in
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.mechanisms import turn_wheel
from tilecade.logic.sandbox.registry import AIR
from tilecade.logic.sandbox.state import FULL_WATER, MAX_WATER
from tilecade.logic.sandbox.trees import uproot
from tilecade.logic.sandbox.world_editor import WorldEditor

# A flood slows down, and the game does not.
MAX_CELLS_PER_TICK = 48
FALL_TICKS = 2


def settle(world: WorldEditor) -> None:
    dirty_cells, registry = world.state.dirty_cells, world.registry
    for cell in list(islice(dirty_cells, MAX_CELLS_PER_TICK)):
        del dirty_cells[cell]
        block = world.block(cell)
        if registry.granular[block]:
            _fall(world, cell, block)
        elif registry.rooted[block] and world.block(DOWN.from_cell(cell)) == AIR:
            uproot(world, cell)
        elif registry.porous[block]:
            _flow(world, cell)


def _fall(world: WorldEditor, cell: Cell, block: int) -> None:
    below = DOWN.from_cell(cell)
    if not world.registry.soft[world.block(below)]:
        return
    if world.state.tick % FALL_TICKS or bodies_in(world.state, [below]):
        world.state.dirty_cells[cell] = None
        return
    water = world.water(below)
    world.clear(cell)
    world.build(block, below)
    if water:
        world.add_water(below, -water)
        world.add_water(cell, water)
    if world.solid(DOWN.from_cell(below)):
        world.emit(SandboxEvent.THUD, below, world.name(below))


def _flow(world: WorldEditor, cell: Cell) -> None:
    """Down if it can, then sideways, and up only if it has been squeezed."""
    water, below = world.water(cell), DOWN.from_cell(cell)
    if world.holds_water(below) and (falling := min(water, FULL_WATER - world.water(below))) > 0:
        _transfer(world, cell, below, falling)
        turn_wheel(world, below)
        return
    for side in (LEFT, RIGHT) if world.state.tick % 2 else (RIGHT, LEFT):
        near = side.from_cell(cell)
        if world.holds_water(near) and (amount := (water - world.water(near)) // 2) > 0:
            _transfer(world, cell, near, amount)
            water -= amount
    above = UP.from_cell(cell)
    if water > FULL_WATER and world.holds_water(above):
        _transfer(world, cell, above, min(water - FULL_WATER, MAX_WATER - world.water(above)))


def _transfer(world: WorldEditor, source: Cell, target: Cell, amount: int) -> None:
    if amount:
        world.add_water(source, -amount)
        world.add_water(target, amount)
