"""Items lying in the world. They fall, ride belts into chests, and fly to the player."""

from tilecade.logic.core.directions import DOWN
from tilecade.logic.core.entities import HALF, TILE, Cell, toward
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines import factory
from tilecade.logic.sandbox.state import Drop, Stack
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.bodies import (
    BELT_SPEED,
    DROP_HITBOX,
    TILE_PER_SECOND,
    belt_at,
    belt_under,
    distance,
    fall,
    move,
    press_plate,
)
from tilecade.logic.sandbox.world.editor import WorldEditor

MAGNET_RANGE = 5 * TILE
MAGNET_SPEED = 14 * TILE_PER_SECOND
# Speed lost in a tick.
GROUND_FRICTION, AIR_FRICTION = TILE_PER_SECOND, TILE_PER_SECOND // 8
MERGE_TICKS = 30
# Cargo that lies still is looked at this often.
RESTING_TICKS = 15
LONGEST_RUN = 16  # tiles


def move_drops(world: WorldEditor) -> None:
    state, player = world.state, world.state.player
    emptied = state.tick % MERGE_TICKS == 0
    for drop in state.drops:
        if drop.coasting:
            drop.coasting -= 1
            drop.x += drop.vx
            continue
        if drop.pickup_delay:
            drop.pickup_delay -= 1
        reach = HALF if drop.cargo or drop.from_drill else MAGNET_RANGE
        near = abs(drop.x - player.x) <= reach and abs(drop.y - player.y) <= reach
        if not (near and _pull_to_player(world, drop)):
            _move_drop(world, drop)
        if not drop.stack.count:
            emptied = True
    if state.tick % MERGE_TICKS == 0:
        _merge_drops(state.drops)
    if emptied:
        state.drops = [drop for drop in state.drops if drop.stack.count]


def _pull_to_player(world: WorldEditor, drop: Drop) -> bool:
    player, stack = world.state.player, drop.stack
    if drop.pickup_delay or player.dead:
        return False
    away = distance(player, drop)
    if not bag.room_for(world.registry, player.bag, stack.item):
        return False
    drop.x, drop.y = toward(drop.x, player.x, MAGNET_SPEED), toward(drop.y, player.y, MAGNET_SPEED)
    if away <= HALF:
        drop.stack = Stack(stack.item, bag.add(world.registry, player.bag, stack))
        world.emit(
            SandboxEvent.COLLECT, player.cell, stack.item, count=stack.count - drop.stack.count
        )
    return True


def _move_drop(world: WorldEditor, drop: Drop) -> None:
    col, row = cell = drop.cell
    registry, block, below = world.registry, world.block(cell), (col, row + 1)
    if registry.slots[block]:
        _deliver(world, drop, block, world.corner(cell))
        if drop.cargo and not drop.stack.count:
            return
    if registry.may_block[block] and world.solid(cell):
        # Buried things work their way up.
        if world.loaded((col, row - 1)):
            drop.y = (row - 1) * TILE
        return
    if registry.behaviour[block] == "plate":
        press_plate(world, cell)
    if drop.grounded:
        if world.behaviour(below) == "sorter" and _sort(world, drop, below):
            return
        if drop.cargo and _coast(world, drop, cell):
            return
        if not drop.vx and world.solid(below) and not belt_under(world, drop, DROP_HITBOX):
            return
    fall(world, drop)
    move(world, drop)
    drop.vx = toward(drop.vx, 0, GROUND_FRICTION if drop.grounded else AIR_FRICTION)


def _coast(world: WorldEditor, drop: Drop, cell: Cell) -> bool:
    """Send cargo on to where something may happen to it, or let it lie. Says whether it could."""
    if cell not in world.belt_runs:
        world.belt_runs[cell] = _belt_run(world, cell)
    (heading, end), drop.vx = world.belt_runs[cell], 0
    if end != cell[0]:
        drop.x += heading * BELT_SPEED
        world.coast(drop, heading * BELT_SPEED, abs(end * TILE - drop.x) // BELT_SPEED)
    elif world.solid(DOWN.from_cell(cell)):
        world.coast(drop, 0, RESTING_TICKS)
    return bool(drop.coasting)


def _belt_run(world: WorldEditor, start: Cell) -> tuple[int, int]:
    """Which way the belt under a cell runs, and to which column it is plain and clear."""
    col, row = start
    heading, own = belt_at(world, (col, row + 1)), world.corner(start)
    while heading and abs(col - start[0]) < LONGEST_RUN and not world.solid((col + heading, row)):
        col += heading
        plain = (
            world.behaviour((col, row + 1)) == "conveyor"
            and belt_at(world, (col, row + 1)) == heading
        )
        takes = world.registry.slots[world.block((col, row))] and world.corner((col, row)) != own
        if takes or not plain or world.behaviour((col, row)) == "plate":
            break
    return heading, col


def _sort(world: WorldEditor, drop: Drop, sorter: Cell) -> bool:
    """A running sorter lets its item through. Returns whether it has."""
    col, row = sorter
    if world.machine(sorter).choice != drop.stack.item:
        return False
    if not world.is_live(sorter) or world.solid((col, row + 1)):
        return False
    drop.x, drop.y, drop.vx, drop.grounded = col * TILE, (row + 1) * TILE, 0, False
    world.emit(SandboxEvent.SORT, sorter, drop.stack.item)
    return True


def _deliver(world: WorldEditor, drop: Drop, block: int, part: Cell) -> None:
    """A chest takes all that it can. A machine takes what it needs, and the rest rides on."""
    stack, is_chest = drop.stack, world.registry.behaviour[block] == "chest"
    count = min(stack.count, factory.room_in(world, part, stack.item))
    if count or is_chest:
        factory.put_in(world, part, Stack(stack.item, count))
    if count:
        drop.stack = Stack(stack.item, stack.count - count)
        world.emit(SandboxEvent.DELIVER, part, stack.item, count=count)
        world.count("mined", count if drop.from_drill else 0)
        if drop.cargo and not is_chest:
            world.count("belted", count)


def _merge_drops(drops: list[Drop]) -> None:
    """Merge drops of one item in one cell, so that an untended mine does not slow the game."""
    heaps: dict[tuple[int, int, str], Drop] = {}
    for drop in drops:
        if drop.coasting and drop.vx:
            continue
        heap = heaps.setdefault((*drop.cell, drop.stack.item), drop)
        if heap is not drop:
            heap.stack = Stack(drop.stack.item, heap.stack.count + drop.stack.count)
            drop.stack = Stack(drop.stack.item, 0)
