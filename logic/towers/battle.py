"""Where the enemies are on this tick, and how they take damage, slow and poison."""

from functools import cached_property

import numpy as np

from tilecade.logic.towers.enemies import CAMPAIGN_ENEMIES, EnemyKind
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.units import Integers, in_tiles

POISON_INTERVAL = 15
BRITTLE_PERCENT = 135  # of all damage


class Battle:
    """Valid until an enemy moves, spawns or is removed. `rows` are rows of the enemies' table."""

    def __init__(self, state: State) -> None:
        self.state, self.enemies, self.tick = state, state.enemies, state.tick
        self.roads = roads_of(state.map)
        self.xs, self.ys = self.roads.points(self.enemies.position)
        self.kinds: list[EnemyKind] = self.enemies.kind.tolist()
        #: The rows that stand still until the next round.
        self.blocked: set[int] = set()

    def point(self, row: int) -> tuple[int, int]:
        return self.xs.item(row), self.ys.item(row)

    def tile_point(self, row: int) -> dict[str, float]:
        return in_tiles(*self.point(row))

    def squared_distances(self, x: int, y: int) -> Integers:
        across, down = self.xs - x, self.ys - y
        return across * across + down * down

    def near(
        self, x: int, y: int, radius: int, except_row: int | None = None, flyers: bool = True
    ) -> Integers:
        """The rows of the living enemies within a circle."""
        inside = self.squared_distances(x, y) <= radius**2
        if except_row is not None:
            inside[except_row] = False
        if not flyers:
            inside &= self.enemies.position < self.roads.air
        rows = inside.nonzero()[0]
        return rows[self.enemies.hp[rows] > 0]

    def deal_damage(
        self, rows: Integers, damage: int, against_shields: int = 100, magic: bool = False
    ) -> int:
        """Armour reduces a hit, but never below 1. A shield absorbs all of the hit that ends it."""
        if self.state.campaign:
            return sum(self.hurt(row, damage, against_shields, magic) for row in rows.tolist())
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

    def hurt(self, row: int, damage: int, against_shields: int = 100, magic: bool = False) -> int:
        """In the campaign, armour stops a percentage of blows, and resistance of magic."""
        enemies = self.enemies
        if enemies.brittle_until.item(row) >= self.tick:
            damage = damage * BRITTLE_PERCENT // 100
        if shield := enemies.shield.item(row):
            dealt = min(shield, max(1, damage * against_shields // 100))
            enemies.shield[row] = shield - dealt
            return dealt
        stopped: int = (enemies.resistance if magic else enemies.armour).item(row)
        if not magic and enemies.corroded_until.item(row) >= self.tick:
            stopped //= 2
        dealt, hp = max(1, damage * (100 - stopped) // 100), int(enemies.hp.item(row))
        enemies.hp[row] = hp - dealt
        return max(0, min(dealt, hp))

    def slow(self, rows: Integers, percent: int, ticks: int) -> None:
        """A slow replaces only a weaker one, or an equal one that would end sooner."""
        enemies, until = self.enemies, self.tick + ticks
        if self.state.campaign:
            for row in rows.tolist():
                self._slow_one(row, percent, until)
            return
        present, ends = enemies.slow[rows], enemies.slow_until[rows]
        replaceable = (ends <= self.tick) | (present < percent)
        rows = rows[replaceable | ((present == percent) & (ends < until))]
        enemies.slow[rows], enemies.slow_until[rows] = percent, until

    def _slow_one(self, row: int, percent: int, until: int) -> None:
        enemies = self.enemies
        percent = min(percent, CAMPAIGN_ENEMIES[self.kinds[row]].slow_limit)
        present = enemies.slow.item(row), enemies.slow_until.item(row)
        if percent and (present[1] <= self.tick or present < (percent, until)):
            enemies.slow[row], enemies.slow_until[row] = percent, until

    def poison(self, rows: Integers, damage: int, ticks: int, tower: int) -> None:
        """Renewing keeps the timer running, or rapid hits would delay the damage for ever."""
        enemies = self.enemies
        ends = enemies.poison_until[rows]
        fresh = ends < self.tick
        stronger = rows[fresh | (enemies.poison[rows] <= damage)]
        enemies.poison[stronger], enemies.poison_source[stronger] = damage, tower
        enemies.next_poison[rows[fresh]] = self.tick + POISON_INTERVAL
        enemies.poison_until[rows] = np.maximum(ends, self.tick + ticks)

    def tick_poison(self) -> None:
        """Deal the poison damage that is due on this tick. It ignores shields.

        In the campaign it ignores armour too.
        """
        enemies = self.enemies
        rows = (enemies.next_poison == self.tick).nonzero()[0]
        if not len(rows):
            return
        rows = rows[enemies.poison_until[rows] >= self.tick]
        dealt = enemies.poison[rows]
        if not self.state.campaign:
            dealt = np.maximum(1, dealt - enemies.armour[rows])
        enemies.hp[rows] -= dealt
        enemies.next_poison[rows] += POISON_INTERVAL
        for tower, damage in zip(enemies.poison_source[rows].tolist(), dealt.tolist(), strict=True):
            self.credit_damage(tower, damage)

    def credit_damage(self, tower: int, damage: int) -> None:
        """The tower may have been sold since it fired."""
        if owner := self.towers.get(tower):
            owner.damage_dealt += damage

    @cached_property
    def towers(self) -> dict[int, Tower]:
        return {tower.id: tower for tower in self.state.towers}
