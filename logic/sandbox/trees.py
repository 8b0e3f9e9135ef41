"""Trees fall, and grow again."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import DOWN, TICK_RATE, Stack, beside
from tilecade.logic.sandbox.terrain import biome_at, tree

GROWING_TICKS = 120 * TICK_RATE


def uproot(land: Land, cell: Cell) -> None:
    """A plant falls, and a trunk takes its crown with it."""
    block = land.block(cell)
    land.tell("topple", cell, land.name(cell))
    land.clear(cell)
    if item := land.kinds.spoil(block):
        land.drop(Stack(item, 1), cell)
    shed_crown(land, cell)


def shed_crown(land: Land, trunk: Cell) -> None:
    col, row = trunk
    if not land.kinds.amount(land.block((col, row - 1)), "foliage"):
        return
    for cell in ((col + x, row - y) for y in range(1, 7) for x in range(-2, 3)):
        if land.kinds.amount(land.block(cell), "foliage"):
            land.tell("topple", cell, land.name(cell))
            land.clear(cell)
    for item in ("apple", "sapling"):
        land.drop(Stack(item, 1), trunk)


def sapling(land: Land, cell: Cell, rang: bool) -> None:
    """It becomes the tree of its biome, once it has soil and room."""
    state, (col, row) = land.state, cell
    if rang and land.kinds.soil[land.block(beside(cell, DOWN))]:
        shape = tree(biome_at(state.seed, col), state.stream.below(3))
        plan = {(col + across, row + 1 - up): name for across, up, name in shape}
        if all(each == cell or land.kinds.soft[land.block(each)] for each in plan):
            for each, name in plan.items():
                land.build(land.kinds.blocks.number(name), each)
            return
    if cell not in state.alarms:
        land.set_alarm(cell, GROWING_TICKS)
