"""Towers choose their targets and fire."""

from bisect import bisect_left, bisect_right

import numpy as np

from tilecade.logic.core.events import Event, event
from tilecade.logic.towers.arsenal import DESIGNS, stats
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.powers import unseen
from tilecade.logic.towers.roads import SPAN
from tilecade.logic.towers.state import Missile, State, Targeting, Tower
from tilecade.logic.towers.units import BEATS, UNITS


class Procession:
    """The enemies that can be aimed at, in order along the roads."""

    def __init__(self, battle: Battle) -> None:
        self._battle, enemies = battle, battle.enemies
        aimable = enemies.hp > 0
        if battle.state.siege:
            aimable &= ~unseen(battle.state)
        rows = enemies.place.argsort(kind="stable")
        self._rows = rows[aimable[rows]]
        self._places: list[int] = enemies.place[self._rows].tolist()

    def target(self, tower: Tower) -> int | None:
        """The row of the enemy that a tower would shoot."""
        places, reach = self._places, stats(tower.kind, tower.level).reach
        runs = []
        for first, last in self._battle.roads.within(tower.col, tower.row, reach):
            start = bisect_left(places, first)
            if start < len(places) and places[start] <= last:
                runs.append(range(start, bisect_right(places, last, start)))
        if not runs:
            return None
        if tower.targeting is Targeting.FIRST:
            return self._rows.item(max((run[-1] for run in runs), key=self._travelled))
        if tower.targeting is Targeting.LAST:
            return self._rows.item(min((run[0] for run in runs), key=self._travelled))
        return self._best(tower, runs)

    def _travelled(self, index: int) -> int:
        return self._places[index] % SPAN

    def _best(self, tower: Tower, runs: list[range]) -> int:
        battle = self._battle
        # Reversed, so that a tie goes to the enemy in front.
        rows = np.concatenate([self._rows[run.start : run.stop] for run in runs])[::-1]
        if tower.targeting is Targeting.NEAREST:
            distances = battle.squared_distances(tower.col * UNITS, tower.row * UNITS)
            return rows.item(distances[rows].argmin())
        hp = battle.enemies.hp[rows]
        return rows.item(hp.argmax() if tower.targeting is Targeting.STRONGEST else hp.argmin())


def fire(battle: Battle) -> list[Event]:
    state, now = battle.state, battle.tick * BEATS
    ready = [each for each in state.towers if each.ready <= now and each.stunned_until < state.tick]
    if not ready:
        return []
    procession, events = Procession(battle), []
    for tower in ready:
        if (row := procession.target(tower)) is not None:
            # A cooldown carries its remainder, but time spent idle is not saved up.
            since = tower.ready if tower.ready > now - BEATS else now
            tower.ready = since + stats(tower.kind, tower.level).cooldown
            events.append(_launch(state, tower, battle.enemies.id.item(row), battle.point(row)))
    return events


def _launch(state: State, tower: Tower, target: int, to: tuple[int, int]) -> Event:
    chance = DESIGNS[tower.kind].critical if state.siege else 0
    critical = chance > 0 and state.random.chance(chance)
    x, y = tower.col * UNITS, tower.row * UNITS
    state.missiles.append(
        Missile(state.new_id(), tower.id, tower.kind, tower.level, critical, x, y, target, *to)
    )
    return event("fire", tower=tower.kind, x=tower.col, y=tower.row, target=target)
