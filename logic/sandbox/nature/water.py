"""How water falls and finds its level. Every step moves whole units, so none is made or lost."""

from tilecade.logic.core.directions import UP
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import FULL_WATER, MAX_WATER
from tilecade.logic.sandbox.world.editor import WorldEditor

# A row of water is levelled at once for this many tiles to each side.
LEVELLING_REACH = 48
# What a fall costs of the tick's budget, where each tile of a levelled row costs 1.
_FALL_COST = 3
_FILM = 2  # units
WHEEL_COAST_TICKS = 45


def flow(world: WorldEditor, cell: Cell) -> int:
    """Down if it can, then along its row, and up only if it is squeezed. Returns the work done."""
    col, y = cell
    if not (water := world.water(cell)):
        return 1
    if falling := min(water, _room_below(world, cell)):
        _transfer(world, _surface_over(world, cell, falling), (col, y + 1), falling)
        _turn_wheel(world, (col, y + 1))
        return _FALL_COST
    beside = (col - 1, y), (col + 1, y)
    if water == FULL_WATER and all(
        world.water(each) == water or not world.holds_water(each) for each in beside
    ):
        return 1
    row = [*reversed(_stretch(world, cell, -1)), cell, *_stretch(world, cell, 1)]
    _level(world, row, cell)
    for each in row:
        above = UP.from_cell(each)
        if world.water(each) > FULL_WATER and world.holds_water(above):
            room = MAX_WATER - world.water(above)
            _transfer(world, each, above, min(world.water(each) - FULL_WATER, room))
    return len(row)


def _room_below(world: WorldEditor, cell: Cell) -> int:
    below = cell[0], cell[1] + 1
    return max(0, FULL_WATER - world.water(below)) if world.holds_water(below) else 0


def _surface_over(world: WorldEditor, cell: Cell, amount: int) -> Cell:
    """Water that leaves the foot of a column is taken from its top, so the rest need not move."""
    col, row = cell
    while world.water((col, row)) == FULL_WATER and world.water((col, row - 1)) >= amount:
        if not world.holds_water((col, row - 1)) or world.behaviour((col, row)):
            break
        row -= 1
    return col, row


def _stretch(world: WorldEditor, start: Cell, step: int) -> list[Cell]:
    """The cells to one side that share this water: as far as a drop, or else the first dry one.

    Only a film looks past dry cells for a drop, so that it drains away and does not just spread.
    """
    cells: list[Cell] = []
    wet, is_film = 0, world.water(start) <= _FILM
    for distance in range(1, LEVELLING_REACH + 1):
        cell = start[0] + step * distance, start[1]
        if not world.holds_water(cell):
            break
        cells.append(cell)
        if _room_below(world, cell):
            return cells
        if world.water(cell) and wet == distance - 1:
            wet = distance
        elif not is_film:
            break
    return cells[: wet + 1]


def _level(world: WorldEditor, row: list[Cell], start: Cell) -> None:
    """A drop at either end takes its fill first, so that a pool runs right out."""
    before = dict(zip(row, map(world.water, row), strict=True))
    drops = [end for end in dict.fromkeys((row[0], row[-1])) if _room_below(world, end)]
    shared, after = [cell for cell in row if cell not in drops], dict(before)
    total = sum(before[cell] for cell in shared)
    for drop in drops:
        given = max(0, min(total, FULL_WATER - before[drop]))
        after[drop] += given
        total -= given
    levels = [before[cell] for cell in shared]
    if total != sum(levels) or max(levels) - min(levels) > 1:
        # What does not divide evenly stays nearest the drop, so that the rest can follow it.
        level, extra = divmod(total, len(shared))
        nearest = drops[0][0] if drops else start[0]
        for rank, cell in enumerate(sorted(shared, key=lambda each: abs(each[0] - nearest))):
            after[cell] = level + (rank < extra)
    for cell in shared:
        if not world.registry.can_fall[world.block(cell)]:
            world.state.dirty_cells.pop(cell, None)
    for cell in row:
        if after[cell] != before[cell]:
            world.add_water(cell, after[cell] - before[cell])


def _transfer(world: WorldEditor, source: Cell, target: Cell, amount: int) -> None:
    if amount:
        world.add_water(source, -amount)
        world.add_water(target, amount)


def _turn_wheel(world: WorldEditor, cell: Cell) -> None:
    """Water has fallen into this cell."""
    if world.registry.behaviour[world.block(cell)] == "wheel":
        part = world.corner(cell)
        world.schedule(part, WHEEL_COAST_TICKS)
        if world.switch(part, True):
            world.emit(SandboxEvent.START, part, world.name(part))
