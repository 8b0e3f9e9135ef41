"""Walking and falling, for the hero and the barrels alike. Every move is swept, never skipped."""

from typing import Literal

from tilecade.logic.climber.state import Body, Motion
from tilecade.logic.climber.terrain import Size, Terrain, column_of
from tilecade.logic.climber.units import seconds, tiles, tiles_a_second
from tilecade.logic.core.entities import HALF, TILE, sign, toward

JUMP_HEIGHT = tiles(1.4)
JUMP_TICKS = seconds(0.5)
GRAVITY = 8 * JUMP_HEIGHT // (JUMP_TICKS * JUMP_TICKS)  # units a tick, each tick
JUMP_SPEED = GRAVITY * JUMP_TICKS // 2
FASTEST_FALL = tiles_a_second(14)
HIGHEST_STEP = tiles(0.4)


def slide(terrain: Terrain, body: Body, size: Size, distance: int, step: int = 0) -> bool:
    """Move sideways, and up any `step`. False if something stopped it."""
    goal, way = body.x + distance, sign(distance)
    while body.x != goal:
        x = toward(body.x, goal, HALF)
        if in_the_way := terrain.touching(x, body.y, size):
            y = min(span.top for span in in_the_way) - size.half_height
            if body.y - y > step or any(terrain.touching(at, y, size) for at in (body.x, x)):
                wall = column_of(x + way * (size.half_width - 1)) * TILE
                body.x = wall - way * (HALF + size.half_width)
                return False
            body.y = y
        body.x = x
    return True


def walk(terrain: Terrain, body: Body, size: Size, distance: int) -> bool:
    """Follow the ground up and down its steps, or off its edge. False at a wall."""
    free = slide(terrain, body, size, distance, HIGHEST_STEP)
    feet = body.y + size.half_height
    floor = terrain.floor(body.x, size.half_width, feet, feet + HIGHEST_STEP)
    if floor is None:
        body.motion, body.fall_speed = Motion.AIR, 0
    else:
        body.y = floor - size.half_height
    return free


def fall(terrain: Terrain, body: Body, size: Size) -> Literal["land", "bump"] | None:
    before = body.fall_speed
    body.fall_speed = min(before + GRAVITY, FASTEST_FALL)
    drop = (before + body.fall_speed) // 2
    head, feet = body.y - size.half_height, body.y + size.half_height
    if drop >= 0:
        floor = terrain.floor(body.x, size.half_width, feet, feet + drop)
        if floor is not None:
            body.y, body.motion, body.fall_speed = floor - size.half_height, Motion.GROUND, 0
            return "land"
    elif (ceiling := terrain.ceiling(body.x, size.half_width, head, head + drop)) is not None:
        body.y, body.fall_speed = ceiling + size.half_height, 0
        return "bump"
    body.y += drop
    return None
