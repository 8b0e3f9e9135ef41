"""Projectiles: how they follow their targets, and what they do when they hit."""

from math import isqrt

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import ENEMY_TYPES, EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.state import Projectile, State
from tilecade.logic.towers.towers import Stats
from tilecade.logic.towers.units import TENTH_TILE, TICK_RATE, TILE, Integers, in_tiles

SLOW_TICKS, SPLASH_SLOW_TICKS = 60, 45
POISON_TICKS, SPLASH_POISON_TICKS = 120, 72
WEAKEN_TICKS = 4 * TICK_RATE
CRITICAL_FACTOR = 2
JUMP_RANGE = 18 * TENTH_TILE
JUMP_PERCENT = 75

_SIZES = [
    ENEMY_TYPES.get(kind, ENEMY_TYPES[EnemyKind.NORMAL]).size * TILE // 100 for kind in EnemyKind
]


def move_projectiles(battle: Battle) -> list[Event]:
    state, events = battle.state, []
    if not state.projectiles:
        return []
    flying, rows = [], {enemy: row for row, enemy in enumerate(battle.enemies.id.tolist())}
    for projectile in state.projectiles:
        row, size = rows.get(projectile.target), 0
        if row is not None:
            (projectile.to_x, projectile.to_y), size = battle.point(row), _SIZES[battle.kinds[row]]
        stats = state.stats(projectile.kind, projectile.level)
        if _fly(projectile, stats.shot_step, size):
            flying.append(projectile)
        else:
            events += _hit(battle, projectile, stats, row)
    state.projectiles = flying
    return events


def coast(state: State) -> None:
    """Between the campaign's rounds, shots fly on toward where their targets were."""
    for projectile in state.projectiles:
        _fly(projectile, state.stats(projectile.kind, projectile.level).shot_step, 0)


def _fly(projectile: Projectile, step: int, target_size: int) -> bool:
    """Take a step, unless that would reach the target."""
    across, down = projectile.to_x - projectile.x, projectile.to_y - projectile.y
    distance = isqrt(across * across + down * down)
    if distance < step + target_size:
        return False
    projectile.x += across * step // distance
    projectile.y += down * step // distance
    return True


def _hit(battle: Battle, projectile: Projectile, stats: Stats, row: int | None) -> list[Event]:
    tower_type, x, y = stats.type, projectile.to_x, projectile.to_y
    damage = stats.damage * (CRITICAL_FACTOR if projectile.critical else 1)
    point = in_tiles(x, y)
    events = [TowersEvent.HIT(tower=projectile.kind, target=projectile.target, **point)]
    if row is not None and battle.enemies.hp[row] > 0:
        _apply_hit(battle, projectile, stats, np.array([row]), damage)
        if projectile.critical:
            events.append(TowersEvent.CRITICAL(damage=damage, **point))
        if tower_type.jumps and not battle.state.classic:
            events += _chain(battle, projectile, stats, row, damage)
    if tower_type.splash:
        around = battle.near(x, y, tower_type.splash * TENTH_TILE, row, tower_type.hits_flyers)
        if len(around):
            _apply_hit(battle, projectile, stats, around, damage // 2, splashed=True)
    return events


def _apply_hit(
    battle: Battle,
    projectile: Projectile,
    stats: Stats,
    rows: Integers,
    damage: int,
    splashed: bool = False,
) -> None:
    tower_type = stats.type
    dealt = battle.deal_damage(rows, damage, tower_type.against_shields, tower_type.magic)
    battle.credit_damage(projectile.tower, dealt)
    if tower_type.slow:
        percent = tower_type.slow // 2 if splashed else tower_type.slow
        battle.slow(rows, percent, SPLASH_SLOW_TICKS if splashed else SLOW_TICKS)
    if tower_type.stun:
        battle.slow(rows, 100, tower_type.stun * TICK_RATE // 10)
    if tower_type.poison:
        ticks = SPLASH_POISON_TICKS if splashed else POISON_TICKS
        battle.poison(rows, stats.poison, ticks, projectile.tower)
    if tower_type.brittle:
        battle.enemies.brittle_until[rows] = battle.tick + WEAKEN_TICKS
    if tower_type.corrodes:
        battle.enemies.corroded_until[rows] = battle.tick + WEAKEN_TICKS


def _chain(
    battle: Battle, projectile: Projectile, stats: Stats, row: int, damage: int
) -> list[Event]:
    """Each jump is to the nearest enemy not yet struck, and weaker than the last."""
    chained, available = [row], battle.enemies.hp > 0
    for jump in range(1, stats.type.jumps + 1):
        available[row] = False
        distances = battle.squared_distances(*battle.point(row))
        rows = (available & (distances <= JUMP_RANGE**2)).nonzero()[0]
        if not len(rows):
            break
        row = rows.item(distances[rows].argmin())
        _apply_hit(
            battle, projectile, stats, np.array([row]), damage * JUMP_PERCENT**jump // 100**jump
        )
        chained.append(row)
    path = [list(battle.tile_point(each).values()) for each in chained]
    return [TowersEvent.CHAIN(tower=projectile.kind, path=path)] if len(path) > 1 else []
