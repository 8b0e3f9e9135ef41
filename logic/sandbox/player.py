"""Walking, jumping, climbing and swimming; being hurt, and coming back."""

from tilecade.logic.core.entities import TILE, toward
from tilecade.logic.sandbox.bodies import PACE, PERSON, blocked, fall, move, submerged
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.parts import press_plate
from tilecade.logic.sandbox.state import DOWN, FULL_HEALTH, TICK_RATE, Player, beside

WALK, SWIM, CLIMB, FLY = 7 * PACE, 4 * PACE, 6 * PACE, 11 * PACE
GRIP = 3 * PACE // 2  # gained or lost in a tick
JUMP = 18 * PACE
# Letting go cuts a jump short.
HOP = 7 * PACE
COYOTE_TICKS = 4
SAFE_LANDING = 23 * PACE  # a fall of six tiles
IMMUNE_TICKS = TICK_RATE
DEAD_TICKS = 2 * TICK_RATE
MEND_TICKS = 6 * TICK_RATE
STRIDE_TICKS = 9


def move_player(land: Land) -> None:
    state, player = land.state, land.state.player
    player.immune, player.recovering = max(0, player.immune - 1), max(0, player.recovering - 1)
    if blocked(land, PERSON, player.x, player.y) and player.row > 1:
        player.y = (player.row - 1) * TILE
        return
    held = () if player.dead else player.held
    heading = ("right" in held) - ("left" in held)
    player.facing = heading or player.facing
    was_swimming, player.swimming = player.swimming, submerged(land, player)
    if player.swimming and not was_swimming:
        land.tell("splash", player.cell)
    player.vx = toward(player.vx, heading * (SWIM if player.swimming else WALK), GRIP)
    _rise_or_fall(land, player, held)

    falling, col = player.vy, player.col
    move(land, player, steps_up=player.grounded or player.swimming or player.climbing)
    player.coyote = COYOTE_TICKS if player.grounded else max(0, player.coyote - 1)
    if player.grounded and falling > HOP:
        land.tell("land", player.cell)
        hurt(land, max(0, falling - SAFE_LANDING) * 2 // PACE, "fall")
    elif player.grounded and heading and player.vx and state.tick % STRIDE_TICKS == 0:
        land.tell("step", player.cell)
    press_plate(land, player.cell)
    land.count("walked", abs(player.col - col))
    if state.tick % MEND_TICKS == 0 and not player.dead:
        player.health = min(FULL_HEALTH, player.health + 1)


def _rise_or_fall(land: Land, player: Player, held: tuple[str, ...]) -> None:
    up, down, jump = "up" in held, "down" in held, "jump" in held
    climbable = land.kinds.climbable
    on_ladder = climbable[land.block(player.cell)]
    over_ladder = climbable[land.block(beside((player.col, player.y // TILE), DOWN))]
    holding_on = player.climbing or up or down or (player.vy >= 0 and not player.grounded)
    player.climbing = (on_ladder or over_ladder) and holding_on and not jump
    if up and land.state.creative:
        player.vy = toward(player.vy, -FLY, 3 * PACE)
    elif player.climbing:
        player.vy, player.coyote = (down - (up and on_ladder)) * CLIMB, COYOTE_TICKS
        if up and not on_ladder:
            player.vy = -min(CLIMB, player.y % TILE)
    elif (jump or up) and player.swimming:
        player.vy = -HOP
    elif (jump or up) and player.coyote:
        player.vy, player.coyote = -JUMP, 0
        land.tell("jump", player.cell)
    else:
        fall(land, player)
        if not (jump or up or player.immune):
            player.vy = max(player.vy, -HOP)


def hurt(land: Land, damage: int, cause: str, push: int = 0) -> None:
    player = land.state.player
    if not damage or land.state.creative or player.immune or player.dead:
        return
    player.health, player.immune = max(0, player.health - damage), IMMUNE_TICKS
    if push:
        player.vx, player.vy = push * 12 * PACE, -9 * PACE
    land.tell("hurt", player.cell, cause, damage=damage)
    if not player.health:
        player.dead, player.digging, player.chest = DEAD_TICKS, None, None
        land.tell("die", player.cell, cause)


def await_respawn(land: Land) -> None:
    """The player wakes at home, with the whole bag."""
    player = land.state.player
    if player.dead == 1:
        player.x, player.y = player.home[0] * TILE, player.home[1] * TILE
        player.vx = player.vy = 0
        player.health, player.immune = FULL_HEALTH, 3 * IMMUNE_TICKS
        land.tell("respawn", player.home)
    player.dead = max(0, player.dead - 1)
