"""Water wheels, pistons and drills."""

from tilecade.logic.core.directions import RIGHT, Direction
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import Body, Stack
from tilecade.logic.sandbox.world.bodies import bodies_in, cells_of, hitbox_of, movable
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView

MAX_PUSHED_BLOCKS = 8
PISTON_RETRY_TICKS = 15
DRILL_REACH = 12  # tiles
DRILL_TICKS = 50


def wheel(world: WorldEditor, part: Cell, due: bool) -> None:
    if due:
        world.switch(part, False)


def piston(world: WorldEditor, part: Cell, due: bool) -> None:
    powered, facing = world.networks.powered(part), world.facing(part)
    if powered == world.is_on(part):
        return
    if not powered:
        retract_ram(world, part)
    elif not _push(world, facing.from_cell(part), facing):
        world.schedule(part, PISTON_RETRY_TICKS)
        return
    world.switch(part, powered)
    world.emit(SandboxEvent.PISTON, part, on=powered)


def retract_ram(world: WorldEditor, part: Cell) -> None:
    ahead = world.facing(part).from_cell(part)
    if world.is_on(part) and world.registry.behaviour[world.block(ahead)] == "ram":
        world.clear(ahead)


def _push(world: WorldEditor, first: Cell, facing: Direction) -> bool:
    row = [first]
    while not world.registry.soft[world.block(row[-1])]:
        if len(row) > MAX_PUSHED_BLOCKS or not movable(world, row[-1]):
            return False
        row.append(facing.from_cell(row[-1]))
    blocks = [world.registry.blocks.number("ram"), *map(world.block, row[:-1])]
    solid = {cell: world.registry.solid[block] for cell, block in zip(row, blocks, strict=True)}
    shoved = bodies_in(world.state, [cell for cell in row if solid[cell] or cell == row[-1]])
    plan = world.drain_plan(row)
    if plan is None or not all(_has_room(world, body, facing, solid) for body in shoved):
        return False
    for cell, amount in plan.items():
        world.add_water(cell, amount)
    for body in shoved:
        body.x += facing.step[0] * TILE
        body.y += facing.step[1] * TILE
    for index, (cell, block) in enumerate(zip(row, blocks, strict=True)):
        world.build(block, cell, facing if index == 0 else RIGHT)
    return True


def _has_room(world: WorldView, body: Body, facing: Direction, solid: dict[Cell, bool]) -> bool:
    """Whether all of a body fits a tile further on, given what the push will make solid."""
    x, y = body.x + facing.step[0] * TILE, body.y + facing.step[1] * TILE
    return not any(solid.get(cell, world.solid(cell)) for cell in cells_of(hitbox_of(body), x, y))


def drill_target(world: WorldView, part: Cell) -> Cell | None:
    """The first block in front of a drill, if it is one that a drill can work."""
    for distance in range(1, DRILL_REACH + 1):
        cell = world.facing(part).from_cell(part, distance)
        block = world.block(cell)
        if not world.registry.soft[block]:
            return cell if movable(world, cell) or world.registry.endless[block] else None
    return None


def drill(world: WorldEditor, part: Cell, due: bool) -> None:
    """What it digs comes out at its back."""
    if not world.networks.powered(part):
        world.state.scheduled.pop(part, None)
        world.switch(part, False)
    elif part not in world.state.scheduled:
        target = drill_target(world, part)
        if target and due:
            _bore(world, part, target)
        world.switch(part, target is not None)
        world.schedule(part, DRILL_TICKS)


def _bore(world: WorldEditor, part: Cell, target: Cell) -> None:
    block, chute = world.block(target), world.facing(part).opposite.from_cell(part)
    world.emit(SandboxEvent.DRILL, target, world.name(target))
    if not world.registry.endless[block]:
        world.clear(target)
    if item := world.registry.item_dropped(block):
        drop = world.drop(Stack(item, 1), chute if world.loaded(chute) else part)
        drop.from_drill, drop.cargo = True, world.state.adventure
