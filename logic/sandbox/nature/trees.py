"""Trees fall, and grow again."""

from tilecade.logic.core.directions import DOWN
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import biome_at, tree
from tilecade.logic.sandbox.state import TICK_RATE, Stack
from tilecade.logic.sandbox.world.editor import WorldEditor

GROWING_TICKS = 120 * TICK_RATE


def uproot(world: WorldEditor, cell: Cell) -> None:
    """A plant falls, and a trunk takes its crown with it."""
    block = world.block(cell)
    world.emit(SandboxEvent.TOPPLE, cell, world.name(cell))
    world.clear(cell)
    if item := world.registry.item_dropped(block):
        world.drop(Stack(item, 1), cell)
    remove_crown(world, cell)


def remove_crown(world: WorldEditor, trunk: Cell) -> None:
    col, row = trunk
    if not world.registry.amount(world.block((col, row - 1)), "foliage"):
        return
    is_mushroom = world.name((col, row - 1)) == "cap-crown"
    for cell in ((col + x, row - y) for y in range(1, 7) for x in range(-2, 3)):
        if world.registry.amount(world.block(cell), "foliage"):
            world.emit(SandboxEvent.TOPPLE, cell, world.name(cell))
            world.clear(cell)
    for item in ("toadstool",) if is_mushroom else ("apple", "sapling"):
        world.drop(Stack(item, 1), trunk)


def sapling(world: WorldEditor, cell: Cell, due: bool) -> None:
    """It becomes the tree of its biome, once it has soil and room."""
    state, (col, row) = world.state, cell
    if due and world.registry.soil[world.block(DOWN.from_cell(cell))]:
        shape = tree(biome_at(state.seed, col), state.stream.below(3))
        plan = {(col + across, row + 1 - up): name for across, up, name in shape}
        if all(each == cell or world.registry.soft[world.block(each)] for each in plan):
            for each, name in plan.items():
                world.build(world.registry.blocks.number(name), each)
            return
    if cell not in state.scheduled:
        world.schedule(cell, GROWING_TICKS)
