"""Missiles home in, and what they do where they land."""

from math import isqrt

import numpy as np

from tilecade.logic.core.events import Event, event
from tilecade.logic.towers.arsenal import DESIGNS, stats
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.bestiary import BREEDS, Kind
from tilecade.logic.towers.state import Missile
from tilecade.logic.towers.units import TENTH, UNITS, Integers, in_tiles

SLOW_TICKS, SPLASH_SLOW_TICKS = 60, 45
POISON_TICKS, SPLASH_POISON_TICKS = 120, 72
CRITICAL_FACTOR = 2
JUMP_REACH = 18 * TENTH
JUMP_PERCENT = 75

_SIZES = np.array([BREEDS[kind].size * UNITS // 100 for kind in Kind], np.int64)


def fly(battle: Battle) -> list[Event]:
    state, events = battle.state, []
    if not state.missiles:
        return []
    flying = []
    for missile, sighting in zip(state.missiles, _sightings(battle), strict=True):
        row, size = None, 0
        if sighting:
            row, missile.to_x, missile.to_y, size = sighting
        across, down = missile.to_x - missile.x, missile.to_y - missile.y
        distance = isqrt(across * across + down * down)
        step = stats(missile.kind, missile.level).shot_step
        if distance < step + size:
            events += _land(battle, missile, row)
        else:
            missile.x += across * step // distance
            missile.y += down * step // distance
            flying.append(missile)
    state.missiles = flying
    return events


def _sightings(battle: Battle) -> list[list[int] | None]:
    """For each missile, its target's row, place and size, unless it has gone."""
    enemies, targets = battle.enemies, [each.target for each in battle.state.missiles]
    if not enemies:
        return [None] * len(targets)
    wanted = np.array(targets, np.int64)
    rows = enemies.id[:-1].searchsorted(wanted)
    facts = np.array([rows, battle.xs[rows], battle.ys[rows], _SIZES[enemies.kind[rows]]])
    present = (enemies.id[rows] == wanted).tolist()
    return [each if there else None for each, there in zip(facts.T.tolist(), present, strict=True)]


def _land(battle: Battle, missile: Missile, row: int | None) -> list[Event]:
    design, damage = DESIGNS[missile.kind], stats(missile.kind, missile.level).damage
    damage *= CRITICAL_FACTOR if missile.critical else 1
    where = in_tiles(missile.to_x, missile.to_y)
    events = [event("hit", tower=missile.kind, target=missile.target, **where)]
    if row is not None and battle.enemies.hp[row] > 0:
        _strike(battle, missile, np.array([row]), damage)
        if missile.critical:
            events.append(event("critical", damage=damage, **where))
        if design.jumps and battle.state.siege:
            events += _chain(battle, missile, row, damage)
    if design.splash:
        around = battle.near(missile.to_x, missile.to_y, design.splash * TENTH, but=row)
        if len(around):
            _strike(battle, missile, around, damage // 2, splashed=True)
    return events


def _strike(
    battle: Battle, missile: Missile, rows: Integers, damage: int, splashed: bool = False
) -> None:
    design = DESIGNS[missile.kind]
    battle.credit(missile.tower, battle.wound(rows, damage, design.against_shields))
    if design.slow:
        slow = (design.slow // 2, SPLASH_SLOW_TICKS) if splashed else (design.slow, SLOW_TICKS)
        battle.slow(rows, *slow)
    if design.poison:
        ticks = SPLASH_POISON_TICKS if splashed else POISON_TICKS
        battle.poison(rows, stats(missile.kind, missile.level).poison, ticks, missile.tower)


def _chain(battle: Battle, missile: Missile, row: int, damage: int) -> list[Event]:
    """Each jump is to the nearest enemy not yet struck, and weaker than the last."""
    struck, unstruck = [row], battle.enemies.hp > 0
    for jump in range(1, DESIGNS[missile.kind].jumps + 1):
        unstruck[row] = False
        distances = battle.squared_distances(*battle.point(row))
        rows = (unstruck & (distances <= JUMP_REACH**2)).nonzero()[0]
        if not len(rows):
            break
        row = rows.item(distances[rows].argmin())
        _strike(battle, missile, np.array([row]), damage * JUMP_PERCENT**jump // 100**jump)
        struck.append(row)
    path = [list(battle.where(each).values()) for each in struck]
    return [event("chain", tower=missile.kind, path=path)] if len(path) > 1 else []
