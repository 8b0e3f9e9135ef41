"""Walking and falling, for the hero and the barrels alike. Every move is swept, never skipped."""

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.state import Body, Motion
from tilecade.logic.climber.terrain import Size, Terrain, column_of
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.entities import HALF, TILE, sign, toward

JUMP_HEIGHT = tiles(1.4)
JUMP_TICKS = seconds(0.5)
GRAVITY = 8 * JUMP_HEIGHT // (JUMP_TICKS * JUMP_TICKS)  # units per tick squared
JUMP_SPEED = GRAVITY * JUMP_TICKS // 2
MAX_FALL_SPEED = tiles_per_second(14)
MAX_STEP_HEIGHT = tiles(0.4)


def slide(terrain: Terrain, body: Body, size: Size, distance: int, step: int = 0) -> bool:
    """Move sideways, and up any `step`. False if something stopped it."""
    target_x, direction = body.x + distance, sign(distance)
    while body.x != target_x:
        x = toward(body.x, target_x, HALF)
        if obstacles := terrain.touching(x, body.y, size):
            y = min(span.top for span in obstacles) - size.half_height
            if body.y - y > step or any(terrain.touching(at, y, size) for at in (body.x, x)):
                wall = column_of(x + direction * (size.half_width - 1)) * TILE
                body.x = wall - direction * (HALF + size.half_width)
                return False
            body.y = y
        body.x = x
    return True


def walk(terrain: Terrain, body: Body, size: Size, distance: int) -> bool:
    """Follow the ground up and down its steps, or off its edge. False at a wall."""
    moved = slide(terrain, body, size, distance, MAX_STEP_HEIGHT)
    feet = body.y + size.half_height
    floor = terrain.floor(body.x, size.half_width, feet, feet + MAX_STEP_HEIGHT)
    if floor is None:
        body.motion, body.fall_speed = Motion.AIR, 0
    else:
        body.y = floor - size.half_height
    return moved


def shove(terrain: Terrain, body: Body, size: Size, distance: int) -> None:
    """Move a body sideways as it would move itself, so never into anything solid."""
    if body.motion is Motion.GROUND:
        walk(terrain, body, size, distance)
    elif body.motion is Motion.AIR:
        slide(terrain, body, size, distance)


def fall(terrain: Terrain, body: Body, size: Size) -> ClimberEvent | None:
    """One tick in the air. Returns LAND or BUMP if the body hits a floor or a ceiling."""
    before = body.fall_speed
    body.fall_speed = min(before + GRAVITY, MAX_FALL_SPEED)
    drop = (before + body.fall_speed) // 2
    head, feet = body.y - size.half_height, body.y + size.half_height
    if drop >= 0:
        floor = terrain.floor(body.x, size.half_width, feet, feet + drop)
        if floor is not None:
            body.y, body.motion, body.fall_speed = floor - size.half_height, Motion.GROUND, 0
            return ClimberEvent.LAND
    elif (ceiling := terrain.ceiling(body.x, size.half_width, head, head + drop)) is not None:
        body.y, body.fall_speed = ceiling + size.half_height, 0
        return ClimberEvent.BUMP
    body.y += drop
    return None
