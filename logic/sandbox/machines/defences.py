"""Turrets and spikes."""

from tilecade.logic.core.directions import CLOCKWISE, LEFT, RIGHT
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines.factory import AMMUNITION
from tilecade.logic.sandbox.mobs.combat import damage_mob
from tilecade.logic.sandbox.state import FACING, Mob
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import clear_line

TURRET_RANGE = 12 * TILE
TURRET_TICKS = 18
TURRET_DAMAGE = 5
# It tries only this many of the nearest mobs for a clear line.
TURRET_TRIES = 4


def turret(world: WorldEditor, part: Cell, due: bool) -> None:
    armed = bool(bag.count_of(world.contents(part), AMMUNITION)) and world.networks.powered(part)
    world.switch(part, armed)
    if not armed or part in world.state.scheduled:
        return
    world.schedule(part, TURRET_TICKS)
    if target := _target(world, part):
        bag.remove(world.chest(part), AMMUNITION, 1)
        world.set_flags(part, FACING, CLOCKWISE.index(LEFT if target.col < part[0] else RIGHT))
        world.emit(SandboxEvent.SHOOT, part, world.name(part), to_x=target.col, to_y=target.row)
        damage_mob(world, target, TURRET_DAMAGE, "machine")


def _target(world: WorldEditor, part: Cell) -> Mob | None:
    x, y, kinds = part[0] * TILE, part[1] * TILE, world.registry.mobs
    near = [
        mob
        for mob in world.state.mobs
        if abs(mob.x - x) <= TURRET_RANGE
        and abs(mob.y - y) <= TURRET_RANGE
        and kinds[mob.kind].damage
    ]
    near.sort(key=lambda mob: abs(mob.x - x) + abs(mob.y - y))
    return next((mob for mob in near[:TURRET_TRIES] if clear_line(world, part, mob.cell)), None)


def spikes(world: WorldEditor, part: Cell, due: bool) -> None:
    world.switch(part, world.networks.powered(part))
