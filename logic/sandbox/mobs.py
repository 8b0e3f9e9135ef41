"""Creatures: where they appear, how each kind gets about, and which hunts which."""

from tilecade.logic.core.directions import DOWN, UP
from tilecade.logic.core.entities import HALF, TILE, Cell, sign, toward
from tilecade.logic.sandbox.bodies import (
    MOB_HITBOX,
    TILE_PER_SECOND,
    blocked,
    distance,
    fall,
    move,
    submerged,
)
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.parts import press_plate
from tilecade.logic.sandbox.player import hurt
from tilecade.logic.sandbox.registry import AIR, MobType
from tilecade.logic.sandbox.state import Body, Mob, Stack
from tilecade.logic.sandbox.terrain import ground_row
from tilecade.logic.sandbox.world_editor import WorldEditor

SPAWN_TICKS = 15
# Tiles from the player: mobs appear between the first two, and despawn past the third.
MIN_SPAWN_DISTANCE, MAX_SPAWN_DISTANCE, DESPAWN_DISTANCE = 21, 30, 44
SIGHT_RANGE = 13 * TILE
ATTACK_RANGE = TILE * 7 // 10
JUMP_SPEED = 15 * TILE_PER_SECOND
STUN_TICKS = 10
# Nothing appears this near a torch or a lit lamp.
SAFE_RADIUS = 8
_BRIGHT = 8


def move_mobs(world: WorldEditor) -> None:
    state = world.state
    if state.tick % SPAWN_TICKS == 0:
        _spawn(world)
    for mob in state.mobs:
        kind = world.registry.mobs[mob.kind]
        target = _find_target(world, mob, kind)
        if mob.stunned:
            mob.stunned -= 1
            _knock_back(world, mob, kind)
        else:
            _MOVES[kind.moves](world, mob, kind.speed * TILE_PER_SECOND // 10, target)
        if target and mob.health and distance(mob, target) < ATTACK_RANGE:
            _attack(world, mob, kind, target)
    state.mobs = [mob for mob in state.mobs if mob.health and _stays(world, mob)]


def damage_mob(world: WorldEditor, mob: Mob, damage: int) -> None:
    mob.health, mob.stunned = max(0, mob.health - damage), STUN_TICKS
    mob.vx, mob.vy = (
        (sign(mob.x - world.state.player.x) or 1) * 8 * TILE_PER_SECOND,
        -7 * TILE_PER_SECOND,
    )
    world.emit(
        SandboxEvent.HIT if mob.health else SandboxEvent.KILL, mob.cell, mob.kind, damage=damage
    )
    if not mob.health:
        world.state.mobs.remove(mob)
        if item := world.registry.mobs[mob.kind].drops:
            world.drop(Stack(item, 1), mob.cell)


def is_dark(world: WorldEditor, cell: Cell) -> bool:
    if not (world.state.night or cell[1] > ground_row(world.state.seed, cell[0]) + SAFE_RADIUS):
        return False
    side = 2 * SAFE_RADIUS + 1
    return int(world.glow(cell[0] - SAFE_RADIUS, cell[1] - SAFE_RADIUS, side, side).max()) < _BRIGHT


def _spawn(world: WorldEditor) -> None:
    state, stream = world.state, world.state.stream
    name, kind = stream.choice(list(world.registry.mobs.items()))
    col = state.player.col + stream.choice((-1, 1)) * stream.between(
        MIN_SPAWN_DISTANCE, MAX_SPAWN_DISTANCE
    )
    if sum(mob.kind == name for mob in state.mobs) >= kind.most:
        return
    ground = ground_row(state.seed, col)
    heights = {"surface": -1, "soil": 1, "sky": -7}
    row = ground + heights.get(kind.habitat, state.player.row - ground + stream.between(-8, 4))
    if kind.habitat == "dark":
        floors = (y for y in range(row, row + 10) if world.solid((col, y + 1)))
        row = next((y for y in floors if not world.solid((col, y))), row)
    cell = col, row
    if kind.habitat == "soil":
        fits = world.registry.soil[world.block(cell)]
    else:
        fits = world.registry.soft[world.block(cell)] and not world.water(cell)
    awake = is_dark(world, cell) if kind.habitat == "dark" else not state.night
    if fits and awake and (not kind.depth or row - ground >= kind.depth):
        mob = Mob(id=state.new_id(), kind=name, health=kind.health, x=col * TILE, y=row * TILE)
        mob.facing = sign(state.player.col - col)
        state.mobs.append(mob)


def _stays(world: WorldEditor, mob: Mob) -> bool:
    state = world.state
    if distance(mob, state.player) > DESPAWN_DISTANCE * TILE or not world.loaded(mob.cell):
        return False
    by_day = world.registry.mobs[mob.kind].habitat == "dark" and not state.night
    if by_day and mob.row < ground_row(state.seed, mob.col):
        world.emit(SandboxEvent.FADE, mob.cell, mob.kind)
        return False
    return True


def _find_target(world: WorldEditor, mob: Mob, kind: MobType) -> Body | None:
    state = world.state
    wanted: list[Body] = [
        each
        for each in state.mobs
        if each.kind in kind.hunts
        and each is not mob
        and each.health
        and not world.solid(each.cell)
    ]
    if kind.damage and not (state.player.dead or state.creative):
        wanted.append(state.player)
    nearest = min(wanted, key=lambda body: distance(mob, body), default=None)
    return nearest if nearest and distance(mob, nearest) < SIGHT_RANGE else None


def _attack(world: WorldEditor, mob: Mob, kind: MobType, target: Body) -> None:
    if isinstance(target, Mob):
        target.health, mob.heading_y = 0, -1
        world.emit(SandboxEvent.SNATCH, target.cell, target.kind, by=mob.kind)
    elif not mob.stunned:
        hurt(world, kind.damage, mob.kind, sign(target.x - mob.x) or mob.facing)


def _knock_back(world: WorldEditor, mob: Mob, kind: MobType) -> None:
    if not (kind.moves == "burrow" and world.solid(mob.cell)):
        fall(world, mob)
        move(world, mob)


def _walk(world: WorldEditor, mob: Mob, speed: int) -> bool:
    mob.vx = mob.facing * speed
    fall(world, mob)
    if submerged(world, mob):
        mob.vy = -2 * TILE_PER_SECOND
    press_plate(world, mob.cell)
    return move(world, mob, steps_up=mob.grounded)


def _crawl(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    wet_ahead = world.water((mob.col + mob.facing, mob.row + 1)) and mob.grounded
    if target:
        mob.facing = sign(target.x - mob.x) or mob.facing
    if _walk(world, mob, speed) or wet_ahead or world.state.stream.below(200) == 0:
        mob.facing = -mob.facing


def _stalk(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    if target is None:
        _crawl(world, mob, speed // 2, None)
        return
    if mob.grounded:
        mob.facing = sign(target.x - mob.x) or mob.facing
    pounces = distance(mob, target) < 3 * TILE and world.state.stream.chance(5)
    if (_walk(world, mob, speed) or pounces) and mob.grounded:
        mob.vy = -JUMP_SPEED


def _burrow(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    """It swims through soil, and now and then comes up where a bird can get it."""
    stream, soil = world.state.stream, world.registry.soil
    if stream.below(50) == 0:
        mob.facing, mob.heading_y = stream.choice((-1, 1)), stream.between(-1, 1)
    if soil[world.block(mob.cell)]:
        x, y = mob.x + mob.facing * speed, mob.y + mob.heading_y * speed
        ahead = (x + HALF) // TILE, (y + HALF) // TILE
        if soil[world.block(ahead)]:
            mob.x, mob.y = x, y
        elif ahead == UP.from_cell(mob.cell) and world.registry.soft[world.block(ahead)]:
            mob.x, mob.y = ahead[0] * TILE, ahead[1] * TILE
        else:
            mob.facing, mob.heading_y = -mob.facing, -mob.heading_y
    elif mob.heading_y > 0 and mob.grounded and soil[world.block(DOWN.from_cell(mob.cell))]:
        mob.y += TILE
    elif _walk(world, mob, speed):
        mob.facing = -mob.facing


def _fly(world: WorldEditor, mob: Mob, speed: int, target: Body | None) -> None:
    stream = world.state.stream
    if stream.below(40) == 0:
        mob.heading_y = stream.between(-1, 1)
        mob.facing *= -1 if stream.chance(15) else 1
    # After a catch, and now and then besides, it climbs away and leaves its target alone.
    if target and mob.heading_y >= 0:
        mob.facing, climb = sign(target.x - mob.x) or mob.facing, sign(target.y - mob.y)
    elif mob.row < ground_row(world.state.seed, mob.col) - 10:
        climb = 1
    else:
        low = world.block((mob.col, mob.row + 3)) != AIR or world.water((mob.col, mob.row + 2))
        climb = -1 if low else mob.heading_y
    mob.vx = toward(mob.vx, mob.facing * speed, TILE_PER_SECOND // 2)
    mob.vy = toward(mob.vy, climb * speed * 2 // 3, TILE_PER_SECOND // 2)
    if move(world, mob) and blocked(world, MOB_HITBOX, mob.x + mob.vx, mob.y - TILE):
        mob.facing, mob.vx, mob.heading_y = -mob.facing, 0, -1


_MOVES = {"crawl": _crawl, "stalk": _stalk, "burrow": _burrow, "fly": _fly}
