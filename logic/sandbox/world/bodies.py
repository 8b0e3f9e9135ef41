"""How the player, mobs and dropped items fall and bump into things."""

from typing import NamedTuple

from tilecade.logic.core.directions import RIGHT
from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.logic.sandbox.content.registry import BELT, DOOR, PLATFORM, SOLID
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import FULL_WATER, TICK_RATE, Body, Mob, Player, State
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView

# One tile a second, in units a tick.
TILE_PER_SECOND = TILE // TICK_RATE
GRAVITY = 460
MAX_FALL_SPEED = 26 * TILE_PER_SECOND
MAX_SINK_SPEED = 4 * TILE_PER_SECOND
BELT_SPEED = 3 * TILE_PER_SECOND
PLATE_TICKS = 20
_WADING_DEPTH = FULL_WATER // 2


class Hitbox(NamedTuple):
    half_width: int
    height: int


PLAYER_HITBOX = Hitbox(TILE * 3 // 10, TILE * 14 // 10)
MOB_HITBOX = Hitbox(TILE * 3 // 10, TILE * 8 // 10)
BOSS_HITBOX = Hitbox(TILE * 13 // 10, TILE * 26 // 10)
DROP_HITBOX = Hitbox(TILE * 2 // 10, TILE * 4 // 10)


def hitbox_of(body: Body) -> Hitbox:
    if isinstance(body, Mob):
        return MOB_HITBOX if body.size == 1 else BOSS_HITBOX
    return PLAYER_HITBOX if isinstance(body, Player) else DROP_HITBOX


def cells_of(hitbox: Hitbox, x: int, y: int) -> list[Cell]:
    left, right = (x + HALF - hitbox.half_width) // TILE, (x + HALF + hitbox.half_width - 1) // TILE
    top, bottom = (y + TILE - hitbox.height) // TILE, (y + TILE - 1) // TILE
    return [(col, row) for row in range(top, bottom + 1) for col in range(left, right + 1)]


def _traits_at(world: WorldEditor, hitbox: Hitbox, x: int, y: int) -> int:
    """Those of the blocks that a body would overlap, with `SOLID` for a shut door too."""
    half_width, height = hitbox
    x, y = x + HALF, y + TILE
    traits = world.traits(
        (x - half_width) // TILE,
        (y - height) // TILE,
        (x + half_width - 1) // TILE,
        (y - 1) // TILE,
    )
    if traits & DOOR and any(map(world.solid, cells_of(hitbox, x - HALF, y - TILE))):
        return traits | SOLID
    return traits


def blocked(world: WorldEditor, hitbox: Hitbox, x: int, y: int) -> bool:
    return _traits_at(world, hitbox, x, y) & SOLID > 0


def bodies_in(state: State, cells: list[Cell]) -> list[Body]:
    """The player and the mobs that overlap any of these cells."""
    bodies: list[Body] = [state.player, *state.mobs]
    wanted = set(cells)
    return [
        body for body in bodies if not wanted.isdisjoint(cells_of(hitbox_of(body), body.x, body.y))
    ]


def submerged(world: WorldView, cell: Cell) -> bool:
    return world.water(cell) > _WADING_DEPTH and world.holds_water(cell)


def belt_under(world: WorldEditor, body: Body, hitbox: Hitbox) -> int:
    """The direction in which a conveyor carries a body: −1, 0 or 1."""
    middle, half_width, row = body.x + HALF, hitbox[0], (body.y + HALF) // TILE + 1
    left, right = (middle - half_width) // TILE, (middle + half_width) // TILE
    if not world.traits(left, row, right, row) & BELT:
        return 0
    return (
        belt_at(world, (middle // TILE, row))
        or belt_at(world, (left, row))
        or belt_at(world, (right, row))
    )


def belt_at(world: WorldView, cell: Cell) -> int:
    if world.registry.is_belt[world.block(cell)] and world.is_live(cell):
        return 1 if world.facing(cell) is RIGHT else -1
    return 0


def fall(world: WorldView, body: Body) -> None:
    speed = body.vy + GRAVITY
    if speed > MAX_SINK_SPEED:
        speed = MAX_SINK_SPEED if submerged(world, body.cell) else min(speed, MAX_FALL_SPEED)
    body.vy = speed


def move(
    world: WorldEditor, body: Body, steps_up: bool = False, drops_through: bool = False
) -> bool:
    """Move by one tick, less than a tile on each axis. Returns whether a wall stopped it."""
    hitbox, across, stopped = hitbox_of(body), body.vx, False
    if body.grounded and (belt := belt_under(world, body, hitbox)):
        across += belt * BELT_SPEED
    if across and _traits_at(world, hitbox, body.x + across, body.y) & SOLID:
        stopped = not (steps_up and _step_up(world, hitbox, body, across))
    if stopped:
        edge = HALF - hitbox.half_width % TILE
        body.x = body.col * TILE + (edge if across > 0 else -edge)
    else:
        body.x += across
    ahead = _traits_at(world, hitbox, body.x, body.y + body.vy)
    if not (
        ahead & SOLID
        or (ahead & PLATFORM and not drops_through and _reaches_platform(world, hitbox, body))
    ):
        body.y, body.grounded = body.y + body.vy, False
    elif body.vy > 0:
        body.y, body.vy, body.grounded = -(-body.y // TILE) * TILE, 0, True
    else:
        body.vy, body.grounded = 0, False
    return stopped


def _step_up(world: WorldEditor, hitbox: Hitbox, body: Body, across: int) -> bool:
    step = (body.y - 1) // TILE * TILE
    if blocked(world, hitbox, body.x + across, step):
        return False
    body.y, body.vy = step, 0
    return True


def _reaches_platform(world: WorldView, hitbox: Hitbox, body: Body) -> bool:
    """Whether its feet are about to pass down through the top of one."""
    row = -(-body.y // TILE)
    if body.y + body.vy <= row * TILE:
        return False
    left, right = body.x + HALF - hitbox.half_width, body.x + HALF + hitbox.half_width - 1
    platform = world.registry.platform
    return any(platform[world.block((x // TILE, row + 1))] for x in (left, right))


def overlap(body: Body, x: int, y: int, margin: int = 0) -> bool:
    """Whether a point is within a margin of a body."""
    hitbox = hitbox_of(body)
    feet = body.y + HALF
    return (
        abs(x - body.x) <= hitbox.half_width + margin
        and feet - hitbox.height - margin <= y <= feet + margin
    )


def distance(first: Body, second: Body) -> int:
    """In units, along the longer axis."""
    across, down = abs(first.x - second.x), abs(first.y - second.y)
    return across if across > down else down


def movable(world: WorldView, cell: Cell) -> bool:
    """Plain blocks only, so that a machine never takes itself or a chest apart."""
    registry, block = world.registry, world.block(cell)
    plain = not (registry.is_part[block] or registry.behaviour[block] or registry.fixed[block])
    return plain and registry.blocks[block].size == (1, 1)


def press_plate(world: WorldEditor, cell: Cell) -> None:
    if world.behaviour(cell) == "plate":
        world.schedule(cell, PLATE_TICKS)
        if world.switch(cell, True):
            world.emit(SandboxEvent.TOGGLE, cell, world.name(cell), on=True)
