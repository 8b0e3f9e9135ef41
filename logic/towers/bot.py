"""A sensible builder: it saves for whatever adds the most harm along the road for its price."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers import arsenal, building, spells
from tilecade.logic.towers.arsenal import DESIGNS, TOP_LEVEL, stats
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.maps import Ground, Map, carve
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import State
from tilecade.logic.towers.units import UNITS

# What slow, splash and poison make each kind worth beyond its plain damage, in percent.
WORTH = {"arrow": 100, "cannon": 160, "ice": 400, "lightning": 170, "poison": 620}
# Left to fill the map, it would take hours to lose.
MAX_TOWERS = 24
THINK_EVERY = 10  # ticks
CROWD = 5  # enemies that are worth a spell


class Purchase(NamedTuple):
    gain: float
    price: int
    command: Command


class Builder:
    def __init__(self, worth: Mapping[str, int] = WORTH, max_towers: int = MAX_TOWERS) -> None:
        self._worth, self._most_towers = worth, max_towers
        self._planned_for: object = None
        self._plan: Purchase | None = None

    def __call__(self, state: State) -> Sequence[Command]:
        waiting = not state.fighting and state.next_wave is None
        if state.tick % THINK_EVERY and not waiting:
            return []
        plan = self._next_purchase(state)
        if plan and plan.price <= state.gold:
            return [plan.command]
        return _spells(state) if state.fighting else [command("next-wave")]

    def _next_purchase(self, state: State) -> Purchase | None:
        towers = [(each.kind, each.col, each.row, each.level) for each in state.towers]
        if towers != self._planned_for:
            self._planned_for = towers
            purchases = self._purchases(state)
            self._plan = max(purchases, key=lambda each: each.gain / each.price, default=None)
        return self._plan

    def _purchases(self, state: State) -> Iterator[Purchase]:
        field, taken = state.map, {tower.cell for tower in state.towers}
        counts = Counter(tower.kind for tower in state.towers)
        for kind, worth in self._worth.items():
            cell = next((each for each in _sites(field, kind) if each not in taken), None)
            if cell and len(taken) < self._most_towers:
                # Each of a kind is worth less than the last, so the defence ends up mixed.
                variety = worth * 8 / (8 + counts[kind])
                # The opening must kill, which a slow cannot.
                if taken or not DESIGNS[kind].slow or len(self._worth) == 1:
                    gain = variety * _harm(field, kind, 1, cell)
                    yield Purchase(gain, DESIGNS[kind].price, command("build", kind, *cell))
        for tower in state.towers:
            kind, level, cell = tower.kind, tower.level, tower.cell
            if level < TOP_LEVEL:
                more = _harm(field, kind, level + 1, cell) - _harm(field, kind, level, cell)
                gain = self._worth.get(kind, 100) * more * 0.6
                yield Purchase(gain, arsenal.upgrade_price(kind, level), command("upgrade", *cell))
            elif partners := building.partners(state, tower):
                fusion = command("fuse", *cell, *partners[0].cell)
                yield Purchase(100 * _harm(field, kind, level, cell), arsenal.FUSION_PRICE, fusion)


def _harm(field: Map, kind: str, level: int, cell: Cell) -> float:
    """Damage a second, times the tiles of road in reach."""
    tower = stats(kind, level)
    road = sum(last - first for first, last in roads_of(field).within(*cell, tower.reach))
    return tower.damage / tower.seconds_a_shot * road / UNITS


@lru_cache(maxsize=32)
def _sites(field: Map, kind: str) -> list[Cell]:
    """The best first."""
    grass = [cell for cell, ground in carve(field).items() if ground is Ground.GRASS]
    return sorted(grass, key=lambda cell: -_harm(field, kind, 2, cell))


def _spells(state: State) -> list[Command]:
    """On the leading enemy, once it is in a crowd or near the exit."""
    ready = [spell for spell in spells.SPELLS if not spells.why_not_cast(state, spell)]
    if not ready or not state.enemies:
        return []
    battle = Battle(state)
    left = battle.roads.left_to_go(state.enemies.place)
    x, y = battle.point(int(left.argmin()))
    cell = round(x / UNITS), round(y / UNITS)
    crowded = len(battle.near(x, y, spells.SPELLS[ready[0]].radius)) >= CROWD
    worth_it = state.map.contains(*cell) and (crowded or left.min() < 6 * UNITS)
    return [command("cast", ready[0], *cell)] if worth_it else []
