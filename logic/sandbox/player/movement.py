"""Walking, jumping, climbing and swimming, with or without gear; and waking at home."""

from math import isqrt

from tilecade.logic.core.directions import DOWN
from tilecade.logic.core.entities import TILE, Cell, toward
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import HOME
from tilecade.logic.sandbox.mobs.combat import IMMUNE_TICKS, hurt, knock_out
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import FULL_HEALTH, TICK_RATE, Player
from tilecade.logic.sandbox.world.bag import best_item
from tilecade.logic.sandbox.world.bodies import (
    PLAYER_HITBOX,
    TILE_PER_SECOND,
    blocked,
    fall,
    move,
    press_plate,
    submerged,
)
from tilecade.logic.sandbox.world.editor import WorldEditor

WALK_SPEED = 7 * TILE_PER_SECOND
SWIM_SPEED = 4 * TILE_PER_SECOND
CLIMB_SPEED = 6 * TILE_PER_SECOND
FLY_SPEED = 11 * TILE_PER_SECOND
ACCELERATION = 3 * TILE_PER_SECOND // 2  # gained or lost in a tick
JUMP_SPEED = 18 * TILE_PER_SECOND
# Letting go cuts a jump short.
SHORT_JUMP_SPEED = 7 * TILE_PER_SECOND
COYOTE_TICKS = 4
MAX_SAFE_FALL_SPEED = 23 * TILE_PER_SECOND  # a fall of six tiles
HOOK_SPEED = 20 * TILE_PER_SECOND
GLIDE_SPEED = 3 * TILE_PER_SECOND  # downward
HEAL_TICKS = 6 * TICK_RATE
FOOTSTEP_TICKS = 9

# A held input. The down keys send it beside `down`.
ENTER_HOLE = "enter-hole"


def move_player(world: WorldEditor) -> None:
    state, player = world.state, world.state.player
    if player.immune:
        player.immune -= 1
    if player.swing_cooldown:
        player.swing_cooldown -= 1
    if blocked(world, PLAYER_HITBOX, player.x, player.y) and player.row > 1:
        player.y = (player.row - 1) * TILE
        return
    held = () if player.dead else player.held
    heading = ("right" in held) - ("left" in held)
    if ENTER_HOLE in held and {"left", "right", "up", "jump"}.isdisjoint(held):
        heading = _toward_hole(world, player)
    player.facing = heading or player.facing
    was_swimming, player.swimming = player.swimming, submerged(world, player.cell)
    if player.swimming and not was_swimming:
        world.emit(SandboxEvent.SPLASH, player.cell)
    player.vx = toward(
        player.vx, heading * (SWIM_SPEED if player.swimming else WALK_SPEED), ACCELERATION
    )
    if not (player.hook and _reel_in(world, player, player.hook, held)):
        _rise_or_fall(world, player, held)
    player.jump_held = "jump" in held or "up" in held

    falling, last_col = player.vy, player.col
    steps_up = player.grounded or player.swimming or player.climbing
    move(world, player, steps_up, "down" in held)
    cell = player.cell
    if player.grounded or player.swimming or player.climbing:
        player.air_jumps = 0
    player.coyote = COYOTE_TICKS if player.grounded else max(0, player.coyote - 1)
    if player.grounded and falling > SHORT_JUMP_SPEED:
        world.emit(SandboxEvent.LAND, cell)
        hurt(world, max(0, falling - MAX_SAFE_FALL_SPEED) * 2 // TILE_PER_SECOND, "fall")
    elif player.grounded and heading and player.vx and state.tick % FOOTSTEP_TICKS == 0:
        world.emit(SandboxEvent.STEP, cell)
    press_plate(world, cell)
    if harm := world.registry.hurts[world.block(cell)]:
        hurt(world, harm, world.name(cell))
    world.count("walked", abs(cell[0] - last_col))
    if state.tick % HEAL_TICKS == 0 and not player.dead:
        player.health = min(FULL_HEALTH, player.health + 1)


def _toward_hole(world: WorldEditor, player: Player) -> int:
    """The heading that steps off the lip of a hole, so that a shaft need be only one tile wide."""
    if not player.grounded or world.solid(DOWN.from_cell(player.cell)):
        return 0
    return -1 if player.x > player.col * TILE else 1


def _reel_in(world: WorldEditor, player: Player, hook: Cell, held: tuple[str, ...]) -> bool:
    """Pull the player to the hook, to hang there. Returns whether it still holds."""
    jumps = "jump" in held and not player.jump_held
    if jumps or "down" in held or not world.solid(hook):
        player.hook, player.coyote, player.vy = None, COYOTE_TICKS * jumps, min(0, player.vy)
        return False
    across, down = hook[0] * TILE - player.x, hook[1] * TILE - player.y
    length = max(TILE, isqrt(across * across + down * down))
    speed = min(HOOK_SPEED, length - TILE)
    player.vx, player.vy = across * speed // length, down * speed // length
    player.climbing = player.gliding = False
    player.air_jumps = 0
    return True


def _rise_or_fall(world: WorldEditor, player: Player, held: tuple[str, ...]) -> None:
    up, down, jump = "up" in held, "down" in held, "jump" in held
    holding_on = player.climbing or up or down or (player.vy >= 0 and not player.grounded)
    player.climbing = holding_on and not jump and _at_ladder(world, player)
    player.gliding = False
    if player.hovering:
        player.vy = toward(player.vy, (down - (up or jump)) * FLY_SPEED, 3 * TILE_PER_SECOND)
    elif up and world.state.creative:
        player.vy = toward(player.vy, -FLY_SPEED, 3 * TILE_PER_SECOND)
    elif player.climbing:
        on_ladder = world.registry.climbable[world.block(player.cell)]
        player.vy, player.coyote = (down - (up and on_ladder)) * CLIMB_SPEED, COYOTE_TICKS
        if up and not on_ladder:
            player.vy = -min(CLIMB_SPEED, player.y % TILE)
    elif (jump or up) and player.swimming:
        player.vy = -SHORT_JUMP_SPEED
    elif (jump or up) and player.coyote:
        player.vy, player.coyote = -JUMP_SPEED, 0
        world.emit(SandboxEvent.JUMP, player.cell)
    elif (jump or up) and not player.jump_held and _has_air_jump(world, player):
        player.vy, player.air_jumps = -JUMP_SPEED, player.air_jumps + 1
        world.emit(SandboxEvent.AIR_JUMP, player.cell)
    else:
        fall(world, player)
        if (
            (jump or up)
            and player.vy > GLIDE_SPEED
            and best_item(world.registry, player, "glides")[0]
        ):
            player.vy, player.gliding = GLIDE_SPEED, True
        if player.vy < -SHORT_JUMP_SPEED and not (jump or up or player.immune):
            player.vy = -SHORT_JUMP_SPEED


def _at_ladder(world: WorldEditor, player: Player) -> bool:
    """On one, or on its top."""
    climbable, (col, row) = world.registry.climbable, player.cell
    return climbable[world.block((col, row))] or climbable[world.block((col, player.y // TILE + 1))]


def _has_air_jump(world: WorldEditor, player: Player) -> bool:
    return player.air_jumps < best_item(world.registry, player, "jumps")[0]


def go_home(player: Player) -> None:
    player.x, player.y = player.home[0] * TILE, player.home[1] * TILE
    player.vx, player.vy, player.hook = 0, 0, None


def rescue(world: WorldEditor) -> None:
    """The way out of any pit. It leads to the first camp, since a bed may be in a pit too."""
    if not world.state.adventure:
        raise Refused(Refusal.ADVENTURE_ONLY)
    world.state.player.home = HOME
    knock_out(world, "rescue")


def await_respawn(world: WorldEditor) -> None:
    """A tick of being knocked out. On the last, the player wakes at home."""
    player = world.state.player
    if player.dead == 1:
        go_home(player)
        player.health, player.immune = FULL_HEALTH, 3 * IMMUNE_TICKS
        world.emit(SandboxEvent.RESPAWN, player.home)
    player.dead -= 1
