"""Towers choose their targets and fire."""

from bisect import bisect_left, bisect_right

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers.abilities import invisible
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.roads import ROAD_SPAN
from tilecade.logic.towers.state import Projectile, State, Targeting, Tower
from tilecade.logic.towers.towers import TOWER_TYPES, stats
from tilecade.logic.towers.units import SUBTICKS, TILE


class TargetIndex:
    """The enemies that can be targeted, sorted by position for binary search."""

    def __init__(self, battle: Battle) -> None:
        self._battle, enemies = battle, battle.enemies
        targetable = enemies.hp > 0
        if battle.state.siege:
            targetable &= ~invisible(battle.state)
        rows = enemies.position.argsort(kind="stable")
        self._rows = rows[targetable[rows]]
        self._positions: list[int] = enemies.position[self._rows].tolist()

    def target(self, tower: Tower) -> int | None:
        """The row of the enemy that a tower would shoot."""
        positions, attack_range = self._positions, stats(tower.kind, tower.level).attack_range
        runs = []
        for first, last in self._battle.roads.within(tower.col, tower.row, attack_range):
            start = bisect_left(positions, first)
            if start < len(positions) and positions[start] <= last:
                runs.append(range(start, bisect_right(positions, last, start)))
        if not runs:
            return None
        if tower.targeting is Targeting.FIRST:
            return self._rows.item(max((run[-1] for run in runs), key=self._travelled))
        if tower.targeting is Targeting.LAST:
            return self._rows.item(min((run[0] for run in runs), key=self._travelled))
        return self._best(tower, runs)

    def _travelled(self, index: int) -> int:
        return self._positions[index] % ROAD_SPAN

    def _best(self, tower: Tower, runs: list[range]) -> int:
        battle = self._battle
        # Reversed, so that a tie goes to the enemy in front.
        rows = np.concatenate([self._rows[run.start : run.stop] for run in runs])[::-1]
        if tower.targeting is Targeting.NEAREST:
            distances = battle.squared_distances(tower.col * TILE, tower.row * TILE)
            return rows.item(distances[rows].argmin())
        hp = battle.enemies.hp[rows]
        return rows.item(hp.argmax() if tower.targeting is Targeting.STRONGEST else hp.argmin())


def fire(battle: Battle) -> list[Event]:
    state, now = battle.state, battle.tick * SUBTICKS
    ready = [
        each for each in state.towers if each.ready_at <= now and each.stunned_until < state.tick
    ]
    if not ready:
        return []
    index, events = TargetIndex(battle), []
    for tower in ready:
        if (row := index.target(tower)) is not None:
            # A cooldown carries its remainder, but time spent idle is not saved up.
            since = tower.ready_at if tower.ready_at > now - SUBTICKS else now
            tower.ready_at = since + stats(tower.kind, tower.level).cooldown
            events.append(_launch(state, tower, battle.enemies.id.item(row), battle.point(row)))
    return events


def _launch(state: State, tower: Tower, target: int, to: tuple[int, int]) -> Event:
    chance = TOWER_TYPES[tower.kind].critical if state.siege else 0
    critical = chance > 0 and state.random.chance(chance)
    x, y = tower.col * TILE, tower.row * TILE
    state.projectiles.append(
        Projectile(state.new_id(), tower.id, tower.kind, tower.level, critical, x, y, target, *to)
    )
    return TowersEvent.FIRE(tower=tower.kind, x=tower.col, y=tower.row, target=target)
