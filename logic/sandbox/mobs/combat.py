"""Harm to mobs and to the player, and the shots that deal some of it."""

from math import isqrt

from tilecade.logic.core.entities import TILE, Entity, sign
from tilecade.logic.sandbox.content.catalogue import Harm
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import DAY_TICKS, TICK_RATE, Mob, Projectile, Stack
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.bodies import TILE_PER_SECOND, overlap
from tilecade.logic.sandbox.world.editor import WorldEditor

STUN_TICKS = 10
GLANCING_DAMAGE = 1
IMMUNE_TICKS = TICK_RATE
DEAD_TICKS = 2 * TICK_RATE
ARROW_SPEED, HOSTILE_SHOT_SPEED = 26 * TILE_PER_SECOND, 9 * TILE_PER_SECOND
SHOT_RANGE = 22 * TILE
# In an adventure, a knock-out spills one part in this many of each material.
SPILLED_SHARE = 4
# After it nothing hostile appears for a while or, on the first nights, until dawn.
TRUCE_TICKS = 90 * TICK_RATE
GENTLE_DAYS = 2
SPIKE_DAMAGE, RAISED_SPIKE_DAMAGE = 2, 6
SPIKE_TICKS = 15


def damage_mob(world: WorldEditor, mob: Mob, damage: int, harm: Harm) -> None:
    kind, tick = world.registry.mobs[mob.kind], world.state.tick
    if harm in kind.weak_to:
        mob.cracked_until = tick + kind.crack_ticks
    elif kind.weak_to and tick >= mob.cracked_until:
        damage = GLANCING_DAMAGE
        world.emit(SandboxEvent.GLANCE, mob.cell, mob.kind)
    mob.health = max(0, mob.health - damage)
    if harm in ("blow", "arrow") and not (kind.boss or kind.steady):
        away = sign(mob.x - world.state.player.x) or 1
        mob.stunned, mob.coasting = STUN_TICKS, 0
        mob.vx, mob.vy = away * 8 * TILE_PER_SECOND, -7 * TILE_PER_SECOND
    world.emit(
        SandboxEvent.HIT if mob.health else SandboxEvent.KILL, mob.cell, mob.kind, damage=damage
    )
    if mob.health:
        return
    # A new list, since the old one may be being walked.
    world.state.mobs = [each for each in world.state.mobs if each is not mob]
    if kind.drops:
        # A boss may die inside rock, and what it leaves must not be missed.
        place = world.state.player if kind.boss else mob
        world.drop(Stack(kind.drops, kind.loot), place.cell)
    if kind.boss:
        world.emit(SandboxEvent.BOSS_BEATEN, mob.cell, mob.kind)


def hurt(world: WorldEditor, damage: int, cause: str, push: int = 0) -> None:
    player = world.state.player
    if not damage or world.state.creative or player.immune or player.dead:
        return
    if cause != "fall":
        damage -= damage * bag.best_item(world.registry, player, "armour")[0] // 100
    player.health, player.immune = max(0, player.health - damage), IMMUNE_TICKS
    if push:
        player.vx, player.vy = push * 12 * TILE_PER_SECOND, -9 * TILE_PER_SECOND
    world.emit(SandboxEvent.HURT, player.cell, cause, damage=damage)
    if not player.health:
        knock_out(world, cause)


def knock_out(world: WorldEditor, cause: str) -> None:
    player = world.state.player
    player.health, player.dead = 0, DEAD_TICKS
    player.digging = player.chest = player.hook = None
    world.emit(SandboxEvent.DIE, player.cell, cause)
    if world.state.adventure:
        _spill(world)
        _call_truce(world)


def _spill(world: WorldEditor) -> None:
    """Only materials: never gear, food or blocks. They lie there until they are fetched."""
    registry, player, lost = world.registry, world.state.player, 0
    for item, held in bag.totals(player.bag).items():
        count = held // SPILLED_SHARE
        if count and item not in registry.placeable and not registry.items[item].heals:
            bag.remove(player.bag, item, count)
            world.drop(Stack(item, count), player.cell)
            lost += count
    if lost:
        player.lost_at = player.cell
        world.emit(SandboxEvent.LOSE, player.cell, count=lost)


def _call_truce(world: WorldEditor) -> None:
    state = world.state
    gentle = state.night and state.day <= GENTLE_DAYS
    state.truce_until = state.day * DAY_TICKS if gentle else state.clock + TRUCE_TICKS
    if state.raid:
        state.raid.starts_in = state.raid.ends_in = 0
    state.shots = []


def launch(
    world: WorldEditor, source: Entity, aim: tuple[int, int], kind: str, damage: int
) -> None:
    """Send a shot from the player or a mob, along a line of any length."""
    state, hostile = world.state, isinstance(source, Mob)
    speed = HOSTILE_SHOT_SPEED if hostile else ARROW_SPEED
    across, down = aim if any(aim) else (1, 0)
    length = isqrt(across * across + down * down)
    shot = Projectile(
        id=state.new_id(),
        kind=kind,
        x=source.x,
        y=source.y - TILE * (source.size // 2) if isinstance(source, Mob) else source.y,
        vx=across * speed // length,
        vy=down * speed // length,
        damage=damage,
        hostile=hostile,
        ticks_left=SHOT_RANGE // speed,
    )
    state.shots.append(shot)


def move_shots(world: WorldEditor) -> None:
    state = world.state
    for shot in state.shots:
        shot.x, shot.y, shot.ticks_left = shot.x + shot.vx, shot.y + shot.vy, shot.ticks_left - 1
        if _strikes(world, shot) or world.solid(shot.cell):
            shot.ticks_left = 0
            world.emit(SandboxEvent.IMPACT, shot.cell, shot.kind)
    if state.shots:
        state.shots = [shot for shot in state.shots if shot.ticks_left]


def _strikes(world: WorldEditor, shot: Projectile) -> bool:
    state = world.state
    if shot.hostile:
        if touches := overlap(state.player, shot.x, shot.y) and not state.player.dead:
            hurt(world, shot.damage, shot.kind, sign(shot.vx))
        return touches
    mob = next((mob for mob in state.mobs if overlap(mob, shot.x, shot.y, TILE // 3)), None)
    if mob:
        damage_mob(world, mob, shot.damage, "arrow")
    return mob is not None


def tread_on_spikes(world: WorldEditor, mob: Mob) -> None:
    """They harm only what is hostile, and need a moment between stabs."""
    cell = mob.cell
    if world.behaviour(cell) == "spikes" and cell not in world.state.scheduled:
        world.schedule(cell, SPIKE_TICKS)
        world.emit(SandboxEvent.SPIKE, cell)
        damage = RAISED_SPIKE_DAMAGE if world.is_on(cell) else SPIKE_DAMAGE
        damage_mob(world, mob, damage, "machine")
