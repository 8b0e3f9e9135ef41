"""Walking, jumping, climbing and swimming; being hurt, and coming back."""

from tilecade.logic.core.directions import DOWN
from tilecade.logic.core.entities import TILE, toward
from tilecade.logic.sandbox.bodies import (
    PLAYER_HITBOX,
    TILE_PER_SECOND,
    blocked,
    fall,
    move,
    submerged,
)
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.parts import press_plate
from tilecade.logic.sandbox.state import FULL_HEALTH, TICK_RATE, Player
from tilecade.logic.sandbox.world_editor import WorldEditor

WALK_SPEED, SWIM_SPEED, CLIMB_SPEED, FLY_SPEED = (
    7 * TILE_PER_SECOND,
    4 * TILE_PER_SECOND,
    6 * TILE_PER_SECOND,
    11 * TILE_PER_SECOND,
)
ACCELERATION = 3 * TILE_PER_SECOND // 2  # gained or lost in a tick
JUMP_SPEED = 18 * TILE_PER_SECOND
# Letting go cuts a jump short.
SHORT_JUMP_SPEED = 7 * TILE_PER_SECOND
COYOTE_TICKS = 4
MAX_SAFE_FALL_SPEED = 23 * TILE_PER_SECOND  # a fall of six tiles
IMMUNE_TICKS = TICK_RATE
DEAD_TICKS = 2 * TICK_RATE
HEAL_TICKS = 6 * TICK_RATE
FOOTSTEP_TICKS = 9

# A held input. The down keys send it beside `down`.
ENTER_HOLE = "enter-hole"


def move_player(world: WorldEditor) -> None:
    state, player = world.state, world.state.player
    player.immune, player.swing_cooldown = (
        max(0, player.immune - 1),
        max(0, player.swing_cooldown - 1),
    )
    if blocked(world, PLAYER_HITBOX, player.x, player.y) and player.row > 1:
        player.y = (player.row - 1) * TILE
        return
    held = () if player.dead else player.held
    heading = ("right" in held) - ("left" in held) or _toward_hole(world, player, held)
    player.facing = heading or player.facing
    was_swimming, player.swimming = player.swimming, submerged(world, player)
    if player.swimming and not was_swimming:
        world.emit(SandboxEvent.SPLASH, player.cell)
    player.vx = toward(
        player.vx, heading * (SWIM_SPEED if player.swimming else WALK_SPEED), ACCELERATION
    )
    _rise_or_fall(world, player, held)

    falling, col = player.vy, player.col
    move(world, player, steps_up=player.grounded or player.swimming or player.climbing)
    player.coyote = COYOTE_TICKS if player.grounded else max(0, player.coyote - 1)
    if player.grounded and falling > SHORT_JUMP_SPEED:
        world.emit(SandboxEvent.LAND, player.cell)
        hurt(world, max(0, falling - MAX_SAFE_FALL_SPEED) * 2 // TILE_PER_SECOND, "fall")
    elif player.grounded and heading and player.vx and state.tick % FOOTSTEP_TICKS == 0:
        world.emit(SandboxEvent.STEP, player.cell)
    press_plate(world, player.cell)
    world.count("walked", abs(player.col - col))
    if state.tick % HEAL_TICKS == 0 and not player.dead:
        player.health = min(FULL_HEALTH, player.health + 1)


def _toward_hole(world: WorldEditor, player: Player, held: tuple[str, ...]) -> int:
    """The heading that steps off the lip of a hole, so that a shaft need be only one tile wide."""
    wanted = ENTER_HOLE in held and not any(
        each in held for each in ("left", "right", "up", "jump")
    )
    if not (wanted and player.grounded) or world.solid(DOWN.from_cell(player.cell)):
        return 0
    return -1 if player.x > player.col * TILE else 1


def _rise_or_fall(world: WorldEditor, player: Player, held: tuple[str, ...]) -> None:
    up, down, jump = "up" in held, "down" in held, "jump" in held
    climbable = world.registry.climbable
    on_ladder = climbable[world.block(player.cell)]
    over_ladder = climbable[world.block((player.col, player.y // TILE + 1))]
    holding_on = player.climbing or up or down or (player.vy >= 0 and not player.grounded)
    player.climbing = (on_ladder or over_ladder) and holding_on and not jump
    if up and world.state.creative:
        player.vy = toward(player.vy, -FLY_SPEED, 3 * TILE_PER_SECOND)
    elif player.climbing:
        player.vy, player.coyote = (down - (up and on_ladder)) * CLIMB_SPEED, COYOTE_TICKS
        if up and not on_ladder:
            player.vy = -min(CLIMB_SPEED, player.y % TILE)
    elif (jump or up) and player.swimming:
        player.vy = -SHORT_JUMP_SPEED
    elif (jump or up) and player.coyote:
        player.vy, player.coyote = -JUMP_SPEED, 0
        world.emit(SandboxEvent.JUMP_SPEED, player.cell)
    else:
        fall(world, player)
        if not (jump or up or player.immune):
            player.vy = max(player.vy, -SHORT_JUMP_SPEED)


def hurt(world: WorldEditor, damage: int, cause: str, push: int = 0) -> None:
    player = world.state.player
    if not damage or world.state.creative or player.immune or player.dead:
        return
    player.health, player.immune = max(0, player.health - damage), IMMUNE_TICKS
    if push:
        player.vx, player.vy = push * 12 * TILE_PER_SECOND, -9 * TILE_PER_SECOND
    world.emit(SandboxEvent.HURT, player.cell, cause, damage=damage)
    if not player.health:
        player.dead, player.digging, player.chest = DEAD_TICKS, None, None
        world.emit(SandboxEvent.DIE, player.cell, cause)


def await_respawn(world: WorldEditor) -> None:
    """The player wakes at home, with the whole bag."""
    player = world.state.player
    if player.dead == 1:
        player.x, player.y = player.home[0] * TILE, player.home[1] * TILE
        player.vx = player.vy = 0
        player.health, player.immune = FULL_HEALTH, 3 * IMMUNE_TICKS
        world.emit(SandboxEvent.RESPAWN, player.home)
    player.dead = max(0, player.dead - 1)
