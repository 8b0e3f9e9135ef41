"""Projectiles: how they follow their targets, and what they do when they hit."""

from math import isqrt

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import ENEMY_TYPES, EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.state import Projectile
from tilecade.logic.towers.towers import TOWER_TYPES, stats
from tilecade.logic.towers.units import TENTH_TILE, TILE, Integers, in_tiles

SLOW_TICKS, SPLASH_SLOW_TICKS = 60, 45
POISON_TICKS, SPLASH_POISON_TICKS = 120, 72
CRITICAL_FACTOR = 2
JUMP_RANGE = 18 * TENTH_TILE
JUMP_PERCENT = 75

_SIZES = np.array([ENEMY_TYPES[kind].size * TILE // 100 for kind in EnemyKind], np.int64)


def move_projectiles(battle: Battle) -> list[Event]:
    state, events = battle.state, []
    if not state.projectiles:
        return []
    flying = []
    for projectile, target in zip(state.projectiles, _targets(battle), strict=True):
        row, size = None, 0
        if target:
            row, projectile.to_x, projectile.to_y, size = target
        across, down = projectile.to_x - projectile.x, projectile.to_y - projectile.y
        distance = isqrt(across * across + down * down)
        step = stats(projectile.kind, projectile.level).shot_step
        if distance < step + size:
            events += _hit(battle, projectile, row)
        else:
            projectile.x += across * step // distance
            projectile.y += down * step // distance
            flying.append(projectile)
    state.projectiles = flying
    return events


def _targets(battle: Battle) -> list[list[int] | None]:
    """For each projectile, its target's row, x, y and size, or None if the target has gone."""
    enemies, targets = battle.enemies, [each.target for each in battle.state.projectiles]
    if not enemies:
        return [None] * len(targets)
    wanted = np.array(targets, np.int64)
    rows = enemies.id[:-1].searchsorted(wanted)
    details = np.array([rows, battle.xs[rows], battle.ys[rows], _SIZES[enemies.kind[rows]]])
    present = (enemies.id[rows] == wanted).tolist()
    return [
        each if there else None for each, there in zip(details.T.tolist(), present, strict=True)
    ]


def _hit(battle: Battle, projectile: Projectile, row: int | None) -> list[Event]:
    tower_type = TOWER_TYPES[projectile.kind]
    damage = stats(projectile.kind, projectile.level).damage
    damage *= CRITICAL_FACTOR if projectile.critical else 1
    point = in_tiles(projectile.to_x, projectile.to_y)
    events = [TowersEvent.HIT(tower=projectile.kind, target=projectile.target, **point)]
    if row is not None and battle.enemies.hp[row] > 0:
        _apply_hit(battle, projectile, np.array([row]), damage)
        if projectile.critical:
            events.append(TowersEvent.CRITICAL(damage=damage, **point))
        if tower_type.jumps and battle.state.siege:
            events += _chain(battle, projectile, row, damage)
    if tower_type.splash:
        radius = tower_type.splash * TENTH_TILE
        around = battle.near(projectile.to_x, projectile.to_y, radius, except_row=row)
        if len(around):
            _apply_hit(battle, projectile, around, damage // 2, splashed=True)
    return events


def _apply_hit(
    battle: Battle, projectile: Projectile, rows: Integers, damage: int, splashed: bool = False
) -> None:
    tower_type = TOWER_TYPES[projectile.kind]
    dealt = battle.deal_damage(rows, damage, tower_type.against_shields)
    battle.credit_damage(projectile.tower, dealt)
    if tower_type.slow:
        percent = tower_type.slow // 2 if splashed else tower_type.slow
        battle.slow(rows, percent, SPLASH_SLOW_TICKS if splashed else SLOW_TICKS)
    if tower_type.poison:
        ticks = SPLASH_POISON_TICKS if splashed else POISON_TICKS
        poison = stats(projectile.kind, projectile.level).poison
        battle.poison(rows, poison, ticks, projectile.tower)


def _chain(battle: Battle, projectile: Projectile, row: int, damage: int) -> list[Event]:
    """Each jump is to the nearest enemy not yet struck, and weaker than the last."""
    chained, available = [row], battle.enemies.hp > 0
    for jump in range(1, TOWER_TYPES[projectile.kind].jumps + 1):
        available[row] = False
        distances = battle.squared_distances(*battle.point(row))
        rows = (available & (distances <= JUMP_RANGE**2)).nonzero()[0]
        if not len(rows):
            break
        row = rows.item(distances[rows].argmin())
        _apply_hit(battle, projectile, np.array([row]), damage * JUMP_PERCENT**jump // 100**jump)
        chained.append(row)
    path = [list(battle.tile_point(each).values()) for each in chained]
    return [TowersEvent.CHAIN(tower=projectile.kind, path=path)] if len(path) > 1 else []
