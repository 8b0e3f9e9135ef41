"""Enemies' abilities: healing, splitting, invisibility, and the moves of a siege's boss."""

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.roads import ROAD_SPAN
from tilecade.logic.towers.state import State
from tilecade.logic.towers.units import ROUND_TICKS, TENTH_TILE, TICK_RATE, Integers, Mask
from tilecade.logic.towers.waves import add_enemy, new_enemy, wave_health

HEAL_EVERY = 2 * TICK_RATE
HEAL_RANGE = 16 * TENTH_TILE
HEAL_PERCENT = 25  # of the wave's health

GHOST_CYCLE_TICKS, GHOST_INVISIBLE_TICKS = 4 * TICK_RATE, 2 * TICK_RATE

GRUBS_PER_SPLIT, GRUBS_PER_SUMMON = 3, 5
GRUB_SPACING = 3 * TENTH_TILE

STOMP_EVERY = 7 * TICK_RATE
STOMP_RANGE = 17 * TENTH_TILE
STUN_TICKS = 2 * TICK_RATE
BOSS_SHIELD_PERCENT = 15  # of its own health
RAGE_PERCENT = 160  # of its speed


def invisible(state: State) -> Mask:
    """A ghost fades in and out, but stays visible while it is slowed."""
    enemies = state.enemies
    faded = _ticks_until(state, GHOST_CYCLE_TICKS) < GHOST_INVISIBLE_TICKS
    return faded & (enemies.kind == EnemyKind.GHOST.value) & (enemies.slow_until < state.tick)


def ticks_until_stomp(state: State) -> Integers:
    return _ticks_until(state, STOMP_EVERY)


def heal(battle: Battle) -> list[Event]:
    if EnemyKind.HEALER not in battle.kinds:
        return []
    due = _ticks_until(battle.state, HEAL_EVERY) < (ROUND_TICKS if battle.state.campaign else 1)
    healers = (due & (battle.enemies.kind == EnemyKind.HEALER.value)).nonzero()[0]
    return [event for row in healers for event in _heal(battle, row)]


def stomp(battle: Battle) -> list[Event]:
    if EnemyKind.BOSS not in battle.kinds:
        return []
    due = (battle.enemies.kind == EnemyKind.BOSS.value) & (ticks_until_stomp(battle.state) == 0)
    return [_stomp(battle, row) for row in due.nonzero()[0]]


def change_phases(state: State) -> list[Event]:
    """At two thirds of its health a boss raises a shield and summons grubs. At a third it runs."""
    enemies, events = state.enemies, []
    for row in (enemies.kind == EnemyKind.BOSS.value).nonzero()[0].tolist():
        hp, full, phase = enemies.hp.item(row), enemies.full_hp.item(row), enemies.phase.item(row)
        if 3 * hp > (2 - phase) * full:
            continue
        enemies.phase[row] += 1
        events.append(TowersEvent.BOSS_PHASE(phase=phase + 2, **Battle(state).tile_point(row)))
        if phase == 0:
            enemies.shield[row] = full * BOSS_SHIELD_PERCENT // 100
            events += spawn_grubs(
                state, GRUBS_PER_SUMMON, enemies.wave.item(row), enemies.position.item(row)
            )
        else:
            enemies.speed[row] = enemies.speed[row] * RAGE_PERCENT // 100
    return events


def spawn_grubs(state: State, count: int, wave: int, position: int) -> list[Event]:
    grub = new_enemy(state, EnemyKind.GRUB, wave, state.random)
    road_start = position - position % ROAD_SPAN
    positions = (max(road_start, position - number * GRUB_SPACING) for number in range(count))
    return [add_enemy(state, grub, wave, each) for each in positions]


def _ticks_until(state: State, period: int) -> Integers:
    """Each enemy's timer is offset by its id, so that they do not all act at once."""
    return (state.enemies.id * 37 - state.tick) % period


def _heal(battle: Battle, healer: int) -> list[Event]:
    """Poisoned enemies cannot be healed."""
    enemies = battle.enemies
    rows = battle.near(*battle.point(healer), HEAL_RANGE, except_row=healer)
    hurt = enemies.hp[rows] < enemies.full_hp[rows]
    rows = rows[hurt & (enemies.poison_until[rows] < battle.tick)]
    healed = enemies.hp[rows] + wave_health(battle.state, enemies.wave.item(healer), HEAL_PERCENT)
    enemies.hp[rows] = np.minimum(healed, enemies.full_hp[rows])
    return [TowersEvent.HEAL(healed=len(rows), **battle.tile_point(healer))] if len(rows) else []


def _stomp(battle: Battle, boss: int) -> Event:
    x, y = battle.point(boss)
    for tower in battle.state.towers:
        if tower.is_within(x, y, STOMP_RANGE):
            tower.stunned_until = battle.tick + STUN_TICKS
    return TowersEvent.STOMP(**battle.tile_point(boss))
