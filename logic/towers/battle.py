"""One tick's view of the enemies, and all the ways to harm them."""

from functools import cached_property

import numpy as np

from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.units import Integers, in_tiles

BITE_TICKS = 15


class Battle:
    """It holds while no enemy moves, comes or goes. `rows` are rows of the enemies' table."""

    def __init__(self, state: State) -> None:
        self.state, self.enemies, self.tick = state, state.enemies, state.tick
        self.roads = roads_of(state.map)
        self.xs, self.ys = self.roads.points(self.enemies.place)

    def point(self, row: int) -> tuple[int, int]:
        return self.xs.item(row), self.ys.item(row)

    def where(self, row: int) -> dict[str, float]:
        return in_tiles(*self.point(row))

    def squared_distances(self, x: int, y: int) -> Integers:
        across, down = self.xs - x, self.ys - y
        return across * across + down * down

    def near(self, x: int, y: int, radius: int, but: int | None = None) -> Integers:
        """The living within a circle."""
        inside = self.squared_distances(x, y) <= radius**2
        if but is not None:
            inside[but] = False
        rows = inside.nonzero()[0]
        return rows[self.enemies.hp[rows] > 0]

    def wound(self, rows: Integers, damage: int, against_shields: int = 100) -> int:
        """Armour takes its share but never all. A shield takes the whole blow that breaks it."""
        enemies = self.enemies
        dealt = np.maximum(1, damage - enemies.armour[rows])
        if self.state.siege and (shielded := enemies.shield[rows] > 0).any():
            shields = enemies.shield[rows]
            dealt[shielded] = np.maximum(1, dealt[shielded] * against_shields // 100)
            enemies.shield[rows] = np.maximum(0, shields - dealt)
            enemies.hp[rows] -= dealt * ~shielded
        else:
            enemies.hp[rows] -= dealt
        return int(dealt.sum())

    def slow(self, rows: Integers, percent: int, ticks: int) -> None:
        """A weaker slow never replaces a stronger one, nor a shorter its equal."""
        enemies, until = self.enemies, self.tick + ticks
        present, ends = enemies.slow[rows], enemies.slow_until[rows]
        gives_way = (ends <= self.tick) | (present < percent)
        rows = rows[gives_way | ((present == percent) & (ends < until))]
        enemies.slow[rows], enemies.slow_until[rows] = percent, until

    def poison(self, rows: Integers, dose: int, ticks: int, tower: int) -> None:
        """Renewing keeps the beat of the bites, or quick hits would put them off for ever."""
        enemies = self.enemies
        ends = enemies.poison_until[rows]
        fresh = ends < self.tick
        stronger = rows[fresh | (enemies.poison[rows] <= dose)]
        enemies.poison[stronger], enemies.poisoner[stronger] = dose, tower
        enemies.next_bite[rows[fresh]] = self.tick + BITE_TICKS
        enemies.poison_until[rows] = np.maximum(ends, self.tick + ticks)

    def bite(self) -> None:
        """Poison goes under a shield."""
        enemies = self.enemies
        rows = (enemies.next_bite == self.tick).nonzero()[0]
        if not len(rows):
            return
        rows = rows[enemies.poison_until[rows] >= self.tick]
        dealt = np.maximum(1, enemies.poison[rows] - enemies.armour[rows])
        enemies.hp[rows] -= dealt
        enemies.next_bite[rows] += BITE_TICKS
        for tower, damage in zip(enemies.poisoner[rows].tolist(), dealt.tolist(), strict=True):
            self.credit(tower, damage)

    def credit(self, tower: int, damage: int) -> None:
        """The tower may have been sold since it fired."""
        if owner := self._towers.get(tower):
            owner.damage_dealt += damage

    @cached_property
    def _towers(self) -> dict[int, Tower]:
        return {tower.id: tower for tower in self.state.towers}
