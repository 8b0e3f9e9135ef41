"""How each kind of mob gets about."""

from tilecade.logic.core.directions import DOWN, UP
from tilecade.logic.core.entities import HALF, TILE, Cell, sign, toward
from tilecade.logic.sandbox.content.catalogue import MobType
from tilecade.logic.sandbox.content.registry import AIR, OPEN, SOLID
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.mobs.combat import damage_mob
from tilecade.logic.sandbox.state import Body, Mob, Stack
from tilecade.logic.sandbox.world.bodies import (
    MOB_HITBOX,
    TILE_PER_SECOND,
    belt_at,
    blocked,
    distance,
    fall,
    movable,
    move,
    press_plate,
    submerged,
)
from tilecade.logic.sandbox.world.editor import WorldEditor

JUMP_SPEED = 15 * TILE_PER_SECOND
BOUND_SPEED = 17 * TILE_PER_SECOND
FLOAT_SPEED = 2 * TILE_PER_SECOND
FLY_ACCELERATION = TILE_PER_SECOND // 2
# One that drifts makes for each of these in turn, in tiles from its target. The last is its dive.
DRIFT_ROUTE = ((-5, -3), (5, -3), (0, 0))
DRIFT_CYCLE_TICKS = 210
CLIMB_SPEED = 5 * TILE_PER_SECOND
# A raider goes down a shaft only for a target that is below, and within this many columns.
SHAFT_COLS = 6
# Each happens on one tick in so many.
CRAWLER_TURN_ODDS, BURROWER_TURN_ODDS, FLIER_TURN_ODDS = 200, 50, 40
CHASE_LEAP_ODDS, IDLE_LEAP_ODDS = 25, 90
BLOW_TICKS = 15
DROWN_TICKS, DROWN_DAMAGE = 10, 3


def knock_back(world: WorldEditor, mob: Mob, kind: MobType) -> None:
    if kind.moves == "drift":
        mob.x += mob.vx
    elif not (kind.moves == "burrow" and world.solid(mob.cell)):
        fall(world, mob)
        move(world, mob)


def _walk(world: WorldEditor, mob: Mob, cell: Cell, speed: int) -> bool:
    """Returns whether a wall stopped it."""
    mob.vx, floats = mob.facing * speed, submerged(world, cell)
    if not floats and _has_level_ground(world, mob, speed):
        mob.x += mob.vx
        return False
    fall(world, mob)
    if floats:
        mob.vy = -FLOAT_SPEED
    press_plate(world, cell)
    return move(world, mob, mob.grounded)


def _has_level_ground(world: WorldEditor, mob: Mob, speed: int) -> bool:
    """Whether it stands on plain ground with a clear step each way, as on nearly every tick."""
    if mob.vy or mob.y % TILE or not mob.grounded or mob.size > 1:
        return False
    middle, reach, row = mob.x + HALF, MOB_HITBOX.half_width + speed, mob.y // TILE
    left, right = (middle - reach) // TILE, (middle + reach) // TILE
    floor = world.traits(left, row + 1, right, row + 1)
    return floor == SOLID and world.traits(left, row, right, row) == OPEN


def _crawl(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    col, row = cell = mob.cell
    wet_ahead = mob.grounded and world.water((col + mob.facing, row + 1))
    if target:
        mob.facing = sign(target.x - mob.x) or mob.facing
    turns = _walk(world, mob, cell, speed) or wet_ahead
    if turns or world.state.stream.below(CRAWLER_TURN_ODDS) == 0:
        mob.facing = -mob.facing


def _stalk(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    if target is None:
        _crawl(world, mob, speed // 2, None)
        return
    if mob.grounded:
        mob.facing = sign(target.x - mob.x) or mob.facing
    pounces = distance(mob, target) < 3 * TILE and world.state.stream.chance(5)
    if (_walk(world, mob, mob.cell, speed) or pounces) and mob.grounded:
        mob.vy = -JUMP_SPEED


def _burrow(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    """It swims through soil, and now and then comes up where a bird can get it."""
    stream, soil, cell = world.state.stream, world.registry.soil, mob.cell
    if stream.below(BURROWER_TURN_ODDS) == 0:
        mob.facing, mob.heading_y = stream.choice((-1, 1)), stream.between(-1, 1)
    if soil[world.block(cell)]:
        x, y = mob.x + mob.facing * speed, mob.y + mob.heading_y * speed
        ahead = (x + HALF) // TILE, (y + HALF) // TILE
        if ahead == cell or soil[world.block(ahead)]:
            mob.x, mob.y = x, y
        elif ahead == UP.from_cell(cell) and world.registry.soft[world.block(ahead)]:
            mob.x, mob.y = ahead[0] * TILE, ahead[1] * TILE
        else:
            mob.facing, mob.heading_y = -mob.facing, -mob.heading_y
    elif mob.heading_y > 0 and mob.grounded and soil[world.block(DOWN.from_cell(cell))]:
        mob.y += TILE
    elif _walk(world, mob, cell, speed):
        mob.facing = -mob.facing


def _fly(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    stream, (col, row) = world.state.stream, mob.cell
    if stream.below(FLIER_TURN_ODDS) == 0:
        mob.heading_y = stream.between(-1, 1)
        mob.facing *= -1 if stream.chance(15) else 1
    # After a catch, and now and then besides, it climbs away and leaves its target alone.
    if target and mob.heading_y >= 0:
        mob.facing, climb = sign(target.x - mob.x) or mob.facing, sign(target.y - mob.y)
    elif row < ground_row(world.state.seed, col) - 10:
        climb = 1
    else:
        low = world.block((col, row + 3)) != AIR or world.water((col, row + 2))
        climb = -1 if low else mob.heading_y
    mob.vx = toward(mob.vx, mob.facing * speed, FLY_ACCELERATION)
    mob.vy = toward(mob.vy, climb * speed * 2 // 3, FLY_ACCELERATION)
    if move(world, mob) and blocked(world, MOB_HITBOX, mob.x + mob.vx, mob.y - TILE):
        mob.facing, mob.vx, mob.heading_y = -mob.facing, 0, -1


def _bound(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    """It gathers itself, and leaps where it was facing."""
    if mob.grounded:
        mob.vx = 0
        if target:
            mob.facing = sign(target.x - mob.x) or mob.facing
        odds = CHASE_LEAP_ODDS if target else IDLE_LEAP_ODDS
        if not mob.windup and world.state.stream.below(odds) == 0:
            mob.vy = -BOUND_SPEED
    if mob.vy < 0 or not mob.grounded:
        mob.vx = mob.facing * speed
    fall(world, mob)
    press_plate(world, mob.cell)
    if move(world, mob) and not target:
        mob.facing = -mob.facing


def _drift(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    """Rock does not stop it. It sways over its target, and then dives."""
    # By its id, so that two do not move as one.
    time = (world.state.tick + 40 * mob.id) % DRIFT_CYCLE_TICKS
    across, down = DRIFT_ROUTE[time * len(DRIFT_ROUTE) // DRIFT_CYCLE_TICKS]
    x, y = mob.x + mob.facing * TILE, mob.y
    if target:
        x, y = target.x + across * TILE, target.y + down * TILE
        mob.facing = sign(target.x - mob.x) or mob.facing
    if mob.windup:
        speed = 0
    mob.vx = toward(mob.vx, max(-speed, min(speed, (x - mob.x) // 8)), TILE_PER_SECOND // 3)
    mob.vy = toward(mob.vy, max(-speed, min(speed, (y - mob.y) // 8)), TILE_PER_SECOND // 3)
    mob.x, mob.y = mob.x + mob.vx, mob.y + mob.vy


def _march(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    """A raider heads straight for the player, up ladders too. It is too heavy to swim."""
    col, row = cell = mob.cell
    climbs = bool(target and target.y < mob.y and world.registry.climbable[world.block(cell)])
    if target and (mob.grounded or climbs):
        mob.facing = sign(target.x - mob.x) or mob.facing
    press_plate(world, cell)
    wading, ahead = submerged(world, cell), (col + mob.facing, row)
    if mob.grounded and not (wading or climbs) and world.solid((col, row + 1)):
        if world.solid(ahead):
            if world.solid(UP.from_cell(ahead)) and _halt(world, mob, ahead):
                return
        elif not world.solid((ahead[0], row + 1)):
            mob.vy = -JUMP_SPEED * _leaps(world, mob, target)
        elif not belt_at(world, (col, row + 1)):
            # A raid is large, so each raider looks at the ground only once a tile.
            world.coast(mob, mob.facing * speed, abs(ahead[0] * TILE - mob.x) // speed)
            return
    mob.vx = mob.facing * (speed // 3 if wading else speed)
    fall(world, mob)
    if climbs:
        mob.vy = -CLIMB_SPEED
    if move(world, mob, steps_up=mob.grounded or climbs) and mob.grounded and not wading:
        mob.vy = -BOUND_SPEED
    if wading and world.state.tick % DROWN_TICKS == 0:
        damage_mob(world, mob, DROWN_DAMAGE, "water")


def _leaps(world: WorldEditor, mob: Mob, target: Body | None) -> bool:
    """From the lip of a shaft that does not lead to its target. A wider hole is a trap."""
    col, row = mob.cell
    if target and target.row > row + 1 and abs(target.col - col) <= SHAFT_COLS:
        return False
    at_the_lip, beyond = (mob.x - col * TILE) * mob.facing > TILE // 4, col + 2 * mob.facing
    return at_the_lip and world.solid((beyond, row + 1)) and not world.solid((beyond, row - 1))


def _halt(world: WorldEditor, mob: Mob, wall: Cell) -> bool:
    """At a wall too high to jump, it waits or breaks in. Returns whether it is at such a wall."""
    if not world.solid(UP.from_cell(wall, 2)):
        return False
    world.coast(mob, 0, BLOW_TICKS)
    breaks, block = world.registry.mobs[mob.kind].breaks, world.block(wall)
    if breaks and (world.behaviour(wall) == "door" or movable(world, wall)):
        mob.blows += 1
        broken = mob.blows >= breaks * (1 + world.registry.hardness[block] // 40)
        world.emit(SandboxEvent.SMASH if broken else SandboxEvent.BASH, wall, world.name(wall))
        if broken:
            mob.blows = 0
            world.clear(wall)
            if item := world.registry.item_dropped(block):
                world.drop(Stack(item, 1), wall)
    return True


MOVES = {
    "crawl": _crawl,
    "stalk": _stalk,
    "burrow": _burrow,
    "fly": _fly,
    "bound": _bound,
    "drift": _drift,
    "march": _march,
}
