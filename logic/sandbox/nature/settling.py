"""Water, sand, lava and plants that have lost their ground. Only dirty cells are updated."""

from itertools import islice

from tilecade.logic.core.directions import CLOCKWISE, DOWN, LEFT, RIGHT
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import AIR
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.nature.trees import uproot
from tilecade.logic.sandbox.nature.water import flow
from tilecade.logic.sandbox.world.bodies import bodies_in
from tilecade.logic.sandbox.world.editor import WorldEditor

# A flood slows down, and the game does not.
MAX_CELLS_PER_TICK = 48
MAX_WATER_CELLS_PER_TICK = 240
FALL_TICKS = 2
LAVA_TICKS = 8


def settle(world: WorldEditor) -> None:
    dirty_cells, registry = world.state.dirty_cells, world.registry
    if not dirty_cells:
        return
    budget, water_budget = MAX_CELLS_PER_TICK, MAX_WATER_CELLS_PER_TICK
    for cell in list(islice(dirty_cells, MAX_WATER_CELLS_PER_TICK)):
        if not budget or water_budget <= 0:
            return
        if cell not in dirty_cells:
            continue
        del dirty_cells[cell]
        budget -= not world.water(cell)
        block = world.block(cell)
        if registry.granular[block]:
            _fall(world, cell, block)
        elif registry.rooted[block] and world.block(DOWN.from_cell(cell)) == AIR:
            uproot(world, cell)
        elif registry.molten[block]:
            _ooze(world, cell, block)
        elif registry.porous[block]:
            water_budget -= flow(world, cell)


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


def _ooze(world: WorldEditor, cell: Cell, block: int) -> None:
    """Lava slides down, a whole tile at a time. Water beside it sets it, and is not used up."""
    wet = any(
        world.water(near) and world.holds_water(near)
        for near in (side.from_cell(cell) for side in CLOCKWISE)
    )
    ways = [cell] + [side.from_cell(cell) for side in (LEFT, RIGHT)]
    onward = [
        below
        for way in ways
        if (way == cell or world.block(way) == AIR)
        and world.block(below := DOWN.from_cell(way)) == AIR
        and not world.water(below)
    ]
    cooled = world.registry.blocks[block].properties.get("cools-to")
    if wet and cooled and not bodies_in(world.state, [cell]):
        world.put(world.types.number(str(cooled)), cell)
        world.emit(SandboxEvent.QUENCH, cell)
    elif onward and world.state.tick % LAVA_TICKS:
        world.state.dirty_cells[cell] = None
    elif onward:
        world.remove(cell)
        world.put(block, onward[0])
