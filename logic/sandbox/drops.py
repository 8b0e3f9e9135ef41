"""Items lying in the world. They fall, ride belts into chests, and fly to the player."""

from tilecade.logic.core.entities import HALF, TILE, sign, toward
from tilecade.logic.sandbox import bag
from tilecade.logic.sandbox.bodies import PACE, belt_under, distance, fall, move
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.parts import press_plate
from tilecade.logic.sandbox.state import DOWN, UP, Drop, Stack, beside

MAGNET = 5 * TILE
MAGNET_SPEED = 14 * PACE
HEAP_TICKS = 30


def move_drops(land: Land) -> None:
    state = land.state
    for drop in state.drops:
        drop.shy = max(0, drop.shy - 1)
        if not _drawn_to_player(land, drop):
            _tumble(land, drop)
    if state.tick % HEAP_TICKS == 0:
        _heap_up(state.drops)
    state.drops = [drop for drop in state.drops if drop.stack.count]


def _drawn_to_player(land: Land, drop: Drop) -> bool:
    player, stack = land.state.player, drop.stack
    away = distance(player, drop)
    if drop.shy or player.dead or away > (HALF if drop.freight else MAGNET):
        return False
    if bag.add(land.kinds, player.bag.copy(), stack) == stack.count:
        return False
    drop.x, drop.y = toward(drop.x, player.x, MAGNET_SPEED), toward(drop.y, player.y, MAGNET_SPEED)
    if away <= HALF:
        drop.stack = Stack(stack.item, bag.add(land.kinds, player.bag, stack))
        land.tell("collect", player.cell, stack.item, count=stack.count - drop.stack.count)
    return True


def _tumble(land: Land, drop: Drop) -> None:
    cell = drop.cell
    if land.kinds.behaviour[land.block(cell)] == "chest":
        _deliver(land, drop)
    if land.solid(cell):
        # Buried things work their way up.
        if land.loaded(beside(cell, UP)):
            drop.y = (drop.row - 1) * TILE
        return
    press_plate(land, cell)
    resting = drop.grounded and not drop.vx and land.solid(beside(cell, DOWN))
    if not resting or belt_under(land, drop):
        fall(land, drop)
        move(land, drop)
        drop.vx -= sign(drop.vx) * min(abs(drop.vx), PACE if drop.grounded else PACE // 8)


def _deliver(land: Land, drop: Drop) -> None:
    chest, stack = land.corner(drop.cell), drop.stack
    drop.stack = Stack(stack.item, bag.add(land.kinds, land.chest(chest), stack))
    if drop.stack != stack:
        land.tell("deliver", chest, stack.item, count=stack.count - drop.stack.count)
        land.count("mined", (stack.count - drop.stack.count) * drop.freight)


def _heap_up(drops: list[Drop]) -> None:
    """Like things in one cell become one heap, so an untended mine costs no more as it runs."""
    heaps: dict[tuple[int, int, str], Drop] = {}
    for drop in drops:
        heap = heaps.setdefault((*drop.cell, drop.stack.item), drop)
        if heap is not drop:
            heap.stack = Stack(drop.stack.item, heap.stack.count + drop.stack.count)
            drop.stack = Stack(drop.stack.item, 0)
