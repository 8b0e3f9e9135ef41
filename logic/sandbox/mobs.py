"""Creatures: where they appear, how each kind gets about, and who eats whom."""

from tilecade.logic.core.entities import HALF, TILE, Cell, sign, toward
from tilecade.logic.sandbox.bodies import CRITTER, PACE, blocked, distance, fall, move, submerged
from tilecade.logic.sandbox.kinds import AIR, MobType
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.parts import press_plate
from tilecade.logic.sandbox.player import hurt
from tilecade.logic.sandbox.state import DOWN, UP, Body, Mob, Stack, beside
from tilecade.logic.sandbox.terrain import ground_row

SPAWN_TICKS = 15
# Tiles from the player: mobs appear between the first two, and are forgotten past the third.
NEAREST, FURTHEST, FORGOTTEN = 21, 30, 44
SIGHT = 13 * TILE
TOUCH = TILE * 7 // 10
LEAP = 15 * PACE
STUN_TICKS = 10
# Nothing appears this near a torch or a lit lamp.
SAFE_RADIUS = 8
_BRIGHT = 8


def move_mobs(land: Land) -> None:
    state = land.state
    if state.tick % SPAWN_TICKS == 0:
        _spawn(land)
    for mob in state.mobs:
        kind = land.kinds.mobs[mob.kind]
        quarry = _quarry(land, mob, kind)
        if mob.stunned:
            mob.stunned -= 1
            _drift(land, mob, kind)
        else:
            _MOVES[kind.moves](land, mob, kind.speed * PACE // 10, quarry)
        if quarry and mob.health and distance(mob, quarry) < TOUCH:
            _bite(land, mob, kind, quarry)
    state.mobs = [mob for mob in state.mobs if mob.health and _stays(land, mob)]


def wound(land: Land, mob: Mob, damage: int) -> None:
    mob.health, mob.stunned = max(0, mob.health - damage), STUN_TICKS
    mob.vx, mob.vy = (sign(mob.x - land.state.player.x) or 1) * 8 * PACE, -7 * PACE
    land.tell("hit" if mob.health else "kill", mob.cell, mob.kind, damage=damage)
    if not mob.health:
        land.state.mobs.remove(mob)
        if item := land.kinds.mobs[mob.kind].drops:
            land.drop(Stack(item, 1), mob.cell)


def is_dark(land: Land, cell: Cell) -> bool:
    if not (land.state.night or cell[1] > ground_row(land.state.seed, cell[0]) + SAFE_RADIUS):
        return False
    side = 2 * SAFE_RADIUS + 1
    return int(land.glow(cell[0] - SAFE_RADIUS, cell[1] - SAFE_RADIUS, side, side).max()) < _BRIGHT


def _spawn(land: Land) -> None:
    state, stream = land.state, land.state.stream
    name, kind = stream.choice(list(land.kinds.mobs.items()))
    col = state.player.col + stream.choice((-1, 1)) * stream.between(NEAREST, FURTHEST)
    if sum(mob.kind == name for mob in state.mobs) >= kind.most:
        return
    ground = ground_row(state.seed, col)
    heights = {"surface": -1, "soil": 1, "sky": -7}
    row = ground + heights.get(kind.habitat, state.player.row - ground + stream.between(-8, 4))
    if kind.habitat == "dark":
        floors = (y for y in range(row, row + 10) if land.solid((col, y + 1)))
        row = next((y for y in floors if not land.solid((col, y))), row)
    cell = col, row
    if kind.habitat == "soil":
        fits = land.kinds.soil[land.block(cell)]
    else:
        fits = land.kinds.soft[land.block(cell)] and not land.water(cell)
    awake = is_dark(land, cell) if kind.habitat == "dark" else not state.night
    if fits and awake and (not kind.depth or row - ground >= kind.depth):
        mob = Mob(id=state.new_id(), kind=name, health=kind.health, x=col * TILE, y=row * TILE)
        mob.facing = sign(state.player.col - col)
        state.mobs.append(mob)


def _stays(land: Land, mob: Mob) -> bool:
    state = land.state
    if distance(mob, state.player) > FORGOTTEN * TILE or not land.loaded(mob.cell):
        return False
    by_day = land.kinds.mobs[mob.kind].habitat == "dark" and not state.night
    if by_day and mob.row < ground_row(state.seed, mob.col):
        land.tell("fade", mob.cell, mob.kind)
        return False
    return True


def _quarry(land: Land, mob: Mob, kind: MobType) -> Body | None:
    state = land.state
    wanted: list[Body] = [
        each
        for each in state.mobs
        if each.kind in kind.hunts and each is not mob and each.health and not land.solid(each.cell)
    ]
    if kind.damage and not (state.player.dead or state.creative):
        wanted.append(state.player)
    nearest = min(wanted, key=lambda body: distance(mob, body), default=None)
    return nearest if nearest and distance(mob, nearest) < SIGHT else None


def _bite(land: Land, mob: Mob, kind: MobType, quarry: Body) -> None:
    if isinstance(quarry, Mob):
        quarry.health, mob.rising = 0, -1
        land.tell("snatch", quarry.cell, quarry.kind, by=mob.kind)
    elif not mob.stunned:
        hurt(land, kind.damage, mob.kind, sign(quarry.x - mob.x) or mob.facing)


def _drift(land: Land, mob: Mob, kind: MobType) -> None:
    if not (kind.moves == "burrow" and land.solid(mob.cell)):
        fall(land, mob)
        move(land, mob)


def _walk(land: Land, mob: Mob, speed: int) -> bool:
    mob.vx = mob.facing * speed
    fall(land, mob)
    if submerged(land, mob):
        mob.vy = -2 * PACE
    press_plate(land, mob.cell)
    return move(land, mob, steps_up=mob.grounded)


def _crawl(land: Land, mob: Mob, speed: int, quarry: Body | None) -> None:
    wet_ahead = land.water((mob.col + mob.facing, mob.row + 1)) and mob.grounded
    if quarry:
        mob.facing = sign(quarry.x - mob.x) or mob.facing
    if _walk(land, mob, speed) or wet_ahead or land.state.stream.below(200) == 0:
        mob.facing = -mob.facing


def _stalk(land: Land, mob: Mob, speed: int, quarry: Body | None) -> None:
    if quarry is None:
        _crawl(land, mob, speed // 2, None)
        return
    if mob.grounded:
        mob.facing = sign(quarry.x - mob.x) or mob.facing
    pounces = distance(mob, quarry) < 3 * TILE and land.state.stream.chance(5)
    if (_walk(land, mob, speed) or pounces) and mob.grounded:
        mob.vy = -LEAP


def _burrow(land: Land, mob: Mob, speed: int, quarry: Body | None) -> None:
    """It swims through soil, and now and then comes up where a bird can get it."""
    stream, soil = land.state.stream, land.kinds.soil
    if stream.below(50) == 0:
        mob.facing, mob.rising = stream.choice((-1, 1)), stream.between(-1, 1)
    if soil[land.block(mob.cell)]:
        x, y = mob.x + mob.facing * speed, mob.y + mob.rising * speed
        ahead = (x + HALF) // TILE, (y + HALF) // TILE
        if soil[land.block(ahead)]:
            mob.x, mob.y = x, y
        elif ahead == beside(mob.cell, UP) and land.kinds.soft[land.block(ahead)]:
            mob.x, mob.y = ahead[0] * TILE, ahead[1] * TILE
        else:
            mob.facing, mob.rising = -mob.facing, -mob.rising
    elif mob.rising > 0 and mob.grounded and soil[land.block(beside(mob.cell, DOWN))]:
        mob.y += TILE
    elif _walk(land, mob, speed):
        mob.facing = -mob.facing


def _fly(land: Land, mob: Mob, speed: int, quarry: Body | None) -> None:
    stream = land.state.stream
    if stream.below(40) == 0:
        mob.rising = stream.between(-1, 1)
        mob.facing *= -1 if stream.chance(15) else 1
    # After a catch, and now and then besides, it climbs away and lets its quarry be.
    if quarry and mob.rising >= 0:
        mob.facing, climb = sign(quarry.x - mob.x) or mob.facing, sign(quarry.y - mob.y)
    elif mob.row < ground_row(land.state.seed, mob.col) - 10:
        climb = 1
    else:
        low = land.block((mob.col, mob.row + 3)) != AIR or land.water((mob.col, mob.row + 2))
        climb = -1 if low else mob.rising
    mob.vx = toward(mob.vx, mob.facing * speed, PACE // 2)
    mob.vy = toward(mob.vy, climb * speed * 2 // 3, PACE // 2)
    if move(land, mob) and blocked(land, CRITTER, mob.x + mob.vx, mob.y - TILE):
        mob.facing, mob.vx, mob.rising = -mob.facing, 0, -1


_MOVES = {"crawl": _crawl, "stalk": _stalk, "burrow": _burrow, "fly": _fly}
