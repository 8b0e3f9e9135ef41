"""What enemies can do in a siege: heal, split, hide, and all that the boss does."""

import numpy as np

from tilecade.logic.core.events import Event, event
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.bestiary import Kind
from tilecade.logic.towers.roads import SPAN
from tilecade.logic.towers.state import State
from tilecade.logic.towers.units import TENTH, TICK_RATE, UNITS, Integers, Mask
from tilecade.logic.towers.waves import enlist, recruit, wave_health

HEAL_EVERY = 2 * TICK_RATE
HEAL_REACH = 16 * TENTH
HEAL_PERCENT = 25  # of the wave's health

GHOST_CYCLE, GHOST_UNSEEN = 4 * TICK_RATE, 2 * TICK_RATE

GRUBS_A_SPLIT, GRUBS_A_SUMMONS = 3, 5
BROOD_SPACING = 3 * TENTH

STOMP_EVERY = 7 * TICK_RATE
STOMP_REACH = 17 * TENTH
STUN_TICKS = 2 * TICK_RATE
BOSS_SHIELD_PERCENT = 15  # of its own health
RAGE_PERCENT = 160  # of its speed


def unseen(state: State) -> Mask:
    """A ghost fades in and out, but frost on it gives it away."""
    enemies = state.enemies
    faded = _ticks_until(state, GHOST_CYCLE) < GHOST_UNSEEN
    return faded & (enemies.kind == Kind.GHOST.value) & (enemies.slow_until < state.tick)


def ticks_until_stomp(state: State) -> Integers:
    return _ticks_until(state, STOMP_EVERY)


def use_powers(battle: Battle) -> list[Event]:
    state, kinds, events = battle.state, battle.enemies.kind, []
    for row in ((kinds == Kind.HEALER.value) & (_ticks_until(state, HEAL_EVERY) == 0)).nonzero()[0]:
        events += _heal(battle, row)
    for row in (kinds == Kind.BOSS.value).nonzero()[0]:
        if ticks_until_stomp(state)[row] == 0:
            events.append(_stomp(battle, row))
    return events


def change_phases(state: State) -> list[Event]:
    """At two thirds of its health a boss raises a shield and summons grubs. At a third it runs."""
    enemies, events = state.enemies, []
    for row in (enemies.kind == Kind.BOSS.value).nonzero()[0].tolist():
        hp, full, phase = enemies.hp.item(row), enemies.full_hp.item(row), enemies.phase.item(row)
        if 3 * hp > (2 - phase) * full:
            continue
        enemies.phase[row] += 1
        events.append(event("boss-phase", phase=phase + 2, **Battle(state).where(row)))
        if phase == 0:
            enemies.shield[row] = full * BOSS_SHIELD_PERCENT // 100
            events += hatch(state, GRUBS_A_SUMMONS, enemies.wave.item(row), enemies.place.item(row))
        else:
            enemies.stride[row] = enemies.stride[row] * RAGE_PERCENT // 100
    return events


def hatch(state: State, count: int, wave: int, place: int) -> list[Event]:
    grub, road_start = recruit(state, Kind.GRUB, wave, state.random), place - place % SPAN
    places = (max(road_start, place - number * BROOD_SPACING) for number in range(count))
    return [enlist(state, grub, wave, each) for each in places]


def _ticks_until(state: State, period: int) -> Integers:
    """Each enemy has its own rhythm, set by its id."""
    return (state.enemies.id * 37 - state.tick) % period


def _heal(battle: Battle, healer: int) -> list[Event]:
    """The poisoned cannot be healed."""
    enemies = battle.enemies
    rows = battle.near(*battle.point(healer), HEAL_REACH, but=healer)
    hurt = enemies.hp[rows] < enemies.full_hp[rows]
    rows = rows[hurt & (enemies.poison_until[rows] < battle.tick)]
    mended = enemies.hp[rows] + wave_health(battle.state, enemies.wave.item(healer), HEAL_PERCENT)
    enemies.hp[rows] = np.minimum(mended, enemies.full_hp[rows])
    return [event("heal", healed=len(rows), **battle.where(healer))] if len(rows) else []


def _stomp(battle: Battle, boss: int) -> Event:
    x, y = battle.point(boss)
    for tower in battle.state.towers:
        if (tower.col * UNITS - x) ** 2 + (tower.row * UNITS - y) ** 2 <= STOMP_REACH**2:
            tower.stunned_until = battle.tick + STUN_TICKS
    return event("stomp", **battle.where(boss))
