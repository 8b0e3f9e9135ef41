"""Items lying in the world. They fall, ride belts into chests, and fly to the player."""

from tilecade.logic.core.directions import DOWN, UP
from tilecade.logic.core.entities import HALF, TILE, sign, toward
from tilecade.logic.sandbox import bag
from tilecade.logic.sandbox.bodies import TILE_PER_SECOND, belt_under, distance, fall, move
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.parts import press_plate
from tilecade.logic.sandbox.state import Drop, Stack
from tilecade.logic.sandbox.world_editor import WorldEditor

MAGNET_RANGE = 5 * TILE
MAGNET_SPEED = 14 * TILE_PER_SECOND
MERGE_TICKS = 30


def move_drops(world: WorldEditor) -> None:
    state = world.state
    for drop in state.drops:
        drop.pickup_delay = max(0, drop.pickup_delay - 1)
        if not _pull_to_player(world, drop):
            _move_drop(world, drop)
    if state.tick % MERGE_TICKS == 0:
        _merge_drops(state.drops)
    state.drops = [drop for drop in state.drops if drop.stack.count]


def _pull_to_player(world: WorldEditor, drop: Drop) -> bool:
    player, stack = world.state.player, drop.stack
    away = distance(player, drop)
    if drop.pickup_delay or player.dead or away > (HALF if drop.from_drill else MAGNET_RANGE):
        return False
    if bag.add(world.registry, player.bag.copy(), stack) == stack.count:
        return False
    drop.x, drop.y = toward(drop.x, player.x, MAGNET_SPEED), toward(drop.y, player.y, MAGNET_SPEED)
    if away <= HALF:
        drop.stack = Stack(stack.item, bag.add(world.registry, player.bag, stack))
        world.emit(
            SandboxEvent.COLLECT, player.cell, stack.item, count=stack.count - drop.stack.count
        )
    return True


def _move_drop(world: WorldEditor, drop: Drop) -> None:
    cell = drop.cell
    if world.registry.behaviour[world.block(cell)] == "chest":
        _deliver(world, drop)
    if world.solid(cell):
        # Buried things work their way up.
        if world.loaded(UP.from_cell(cell)):
            drop.y = (drop.row - 1) * TILE
        return
    press_plate(world, cell)
    resting = drop.grounded and not drop.vx and world.solid(DOWN.from_cell(cell))
    if not resting or belt_under(world, drop):
        fall(world, drop)
        move(world, drop)
        drop.vx -= sign(drop.vx) * min(
            abs(drop.vx), TILE_PER_SECOND if drop.grounded else TILE_PER_SECOND // 8
        )


def _deliver(world: WorldEditor, drop: Drop) -> None:
    chest, stack = world.corner(drop.cell), drop.stack
    drop.stack = Stack(stack.item, bag.add(world.registry, world.chest(chest), stack))
    if drop.stack != stack:
        world.emit(SandboxEvent.DELIVER, chest, stack.item, count=stack.count - drop.stack.count)
        world.count("mined", (stack.count - drop.stack.count) * drop.from_drill)


def _merge_drops(drops: list[Drop]) -> None:
    """Merge drops of one item in one cell, so that an untended mine does not slow the game."""
    heaps: dict[tuple[int, int, str], Drop] = {}
    for drop in drops:
        heap = heaps.setdefault((*drop.cell, drop.stack.item), drop)
        if heap is not drop:
            heap.stack = Stack(drop.stack.item, heap.stack.count + drop.stack.count)
            drop.stack = Stack(drop.stack.item, 0)
