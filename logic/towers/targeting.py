"""Towers choose their targets and fire."""

from bisect import bisect_left, bisect_right

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers.abilities import invisible
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.roads import ROAD_SPAN
from tilecade.logic.towers.state import Projectile, Targeting, Tower
from tilecade.logic.towers.towers import Stats
from tilecade.logic.towers.units import ROUND_TICKS, SUBTICKS, TILE


class TargetIndex:
    """The enemies that can be targeted, sorted by position for binary search."""

    def __init__(self, battle: Battle) -> None:
        self._battle, enemies = battle, battle.enemies
        targetable = enemies.hp > 0
        if EnemyKind.GHOST in battle.kinds:
            targetable &= ~invisible(battle.state)
        rows = enemies.position.argsort(kind="stable")
        self._rows = rows[targetable[rows]]
        self._positions: list[int] = enemies.position[self._rows].tolist()

    def targets(self, tower: Tower, stats: Stats) -> list[int]:
        """The rows of the enemies that a tower would shoot."""
        runs = self._runs(tower.col, tower.row, stats.attack_range, stats.type.hits_flyers)
        if not runs:
            return []
        chosen = self._target(tower, runs)
        if stats.type.shots == 1:
            return [chosen]
        others = [row for row in self._front_first(runs) if row != chosen]
        return [chosen, *others[: stats.type.shots - 1]]

    def on_foot_near(self, col: int, row: int, radius: int) -> list[int]:
        runs = self._runs(col, row, radius, flyers=False)
        return self._front_first(runs) if runs else []

    def _runs(self, col: int, row: int, radius: int, flyers: bool) -> list[range]:
        positions, roads, runs = self._positions, self._battle.roads, []
        for first, last in roads.within(col, row, radius):
            start = bisect_left(positions, first)
            if start == len(positions) or (first >= roads.air and not flyers):
                break
            if positions[start] <= last:
                runs.append(range(start, bisect_right(positions, last, start)))
        return runs

    def _front_first(self, runs: list[range]) -> list[int]:
        indices = sorted((index for run in runs for index in run), key=self._travelled)
        return [self._rows.item(index) for index in reversed(indices)]

    def _target(self, tower: Tower, runs: list[range]) -> int:
        if tower.targeting is Targeting.FIRST:
            return self._rows.item(max((run[-1] for run in runs), key=self._travelled))
        if tower.targeting is Targeting.LAST:
            return self._rows.item(min((run[0] for run in runs), key=self._travelled))
        return self._best(tower, runs)

    def _travelled(self, index: int) -> int:
        """A flight is shorter than its road, so the campaign counts back from the exit."""
        position = self._positions[index]
        if self._battle.state.campaign:
            return position - self._battle.roads.ends[position // ROAD_SPAN]
        return position % ROAD_SPAN

    def _best(self, tower: Tower, runs: list[range]) -> int:
        battle = self._battle
        # Reversed, so that a tie goes to the enemy in front.
        rows = np.concatenate([self._rows[run.start : run.stop] for run in runs])[::-1]
        if tower.targeting is Targeting.NEAREST:
            distances = battle.squared_distances(tower.col * TILE, tower.row * TILE)
            return rows.item(distances[rows].argmin())
        hp = battle.enemies.hp[rows]
        return rows.item(hp.argmax() if tower.targeting is Targeting.STRONGEST else hp.argmin())


def fire(battle: Battle, index: TargetIndex | None = None) -> list[Event]:
    state, now = battle.state, battle.tick * SUBTICKS
    ready = [
        each for each in state.towers if each.ready_at <= now and each.stunned_until < state.tick
    ]
    if not ready:
        return []
    index, events = index or TargetIndex(battle), []
    last_chance = now - SUBTICKS * (ROUND_TICKS if state.campaign else 1)
    for tower in ready:
        stats = state.stats(tower.name, tower.level)
        if stats.shot_step and (rows := index.targets(tower, stats)):
            # A cooldown carries its remainder, but time spent idle is not saved up.
            since = tower.ready_at if tower.ready_at > last_chance else now
            tower.ready_at = since + stats.cooldown
            events += [_launch(battle, tower, stats, row) for row in rows]
    return events


def _launch(battle: Battle, tower: Tower, stats: Stats, row: int) -> Event:
    state, target, to = battle.state, battle.enemies.id.item(row), battle.point(row)
    chance = 0 if state.classic else stats.type.critical
    critical = chance > 0 and state.random.chance(chance)
    x, y = tower.col * TILE, tower.row * TILE
    state.projectiles.append(
        Projectile(state.new_id(), tower.id, tower.name, tower.level, critical, x, y, target, *to)
    )
    return TowersEvent.FIRE(tower=tower.name, x=tower.col, y=tower.row, target=target)
