"""How the player, mobs and dropped items fall and bump into things."""

from typing import NamedTuple

from tilecade.logic.core.directions import RIGHT
from tilecade.logic.core.entities import HALF, TILE, Cell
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


def blocked(world: WorldView, hitbox: Hitbox, x: int, y: int) -> bool:
    half_width, height = hitbox
    return world.any_solid(
        (x + HALF - half_width) // TILE,
        (y + TILE - height) // TILE,
        (x + HALF + half_width - 1) // TILE,
        (y + TILE - 1) // TILE,
    )


def bodies_in(state: State, cells: list[Cell]) -> list[Body]:
    """The player and the mobs that overlap any of these cells."""
    bodies: list[Body] = [state.player, *state.mobs]
    wanted = set(cells)
    return [
        body for body in bodies if not wanted.isdisjoint(cells_of(hitbox_of(body), body.x, body.y))
    ]


def submerged(world: WorldView, body: Body) -> bool:
    cell = body.cell
    return world.water(cell) > FULL_WATER // 2 and world.holds_water(cell)


def belt_under(world: WorldView, body: Body) -> int:
    """The direction in which a conveyor carries a body: −1, 0 or 1."""
    middle, half_width, row = body.x + HALF, hitbox_of(body).half_width, body.row + 1
    col, left, right = middle // TILE, (middle - half_width) // TILE, (middle + half_width) // TILE
    return (
        belt_at(world, (col, row))
        or (left != col and belt_at(world, (left, row)))
        or (right != col and belt_at(world, (right, row)))
        or 0
    )


def belt_at(world: WorldView, cell: Cell) -> int:
    if world.registry.is_belt[world.block(cell)] and world.is_live(cell):
        return 1 if world.facing(cell) is RIGHT else -1
    return 0


def fall(world: WorldView, body: Body) -> None:
    body.vy += GRAVITY
    if body.vy > MAX_SINK_SPEED:
        body.vy = MAX_SINK_SPEED if submerged(world, body) else min(body.vy, MAX_FALL_SPEED)


def move(world: WorldView, body: Body, steps_up: bool = False, drops_through: bool = False) -> bool:
    """Move by one tick, less than a tile on each axis. Returns whether a wall stopped it."""
    hitbox = hitbox_of(body)
    across = body.vx + (belt_under(world, body) * BELT_SPEED if body.grounded else 0)
    stopped = bool(across) and blocked(world, hitbox, body.x + across, body.y)
    step = (body.y - 1) // TILE * TILE
    if stopped and steps_up and not blocked(world, hitbox, body.x + across, step):
        body.y, body.vy, stopped = step, 0, False
    if stopped:
        edge = HALF - hitbox.half_width % TILE
        body.x = body.col * TILE + (edge if across > 0 else -edge)
    else:
        body.x += across
    body.grounded = False
    lands = blocked(world, hitbox, body.x, body.y + body.vy)
    if not (lands or (not drops_through and _reaches_platform(world, hitbox, body))):
        body.y += body.vy
    elif body.vy > 0:
        body.y, body.vy, body.grounded = -(-body.y // TILE) * TILE, 0, True
    else:
        body.vy = 0
    return stopped


def _reaches_platform(world: WorldView, hitbox: Hitbox, body: Body) -> bool:
    """Whether its feet are about to pass down through the top of one."""
    row = -(-body.y // TILE)
    if body.y + body.vy <= row * TILE:
        return False
    left, right = body.x + HALF - hitbox.half_width, body.x + HALF + hitbox.half_width - 1
    platform = world.registry.platform
    return (
        platform[world.block((left // TILE, row + 1))]
        or (platform[world.block((right // TILE, row + 1))])
    )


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
    plain = not (
        registry.is_part[block] or registry.behaviour[block] or registry.amount(block, "fixed")
    )
    return plain and registry.blocks[block].size == (1, 1)


def press_plate(world: WorldEditor, cell: Cell) -> None:
    if world.behaviour(cell) == "plate":
        world.schedule(cell, PLATE_TICKS)
        if world.switch(cell, True):
            world.emit(SandboxEvent.TOGGLE, cell, world.name(cell), on=True)
