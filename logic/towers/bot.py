"""The bot. It saves for the purchase that adds the most damage along the road for its price."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers import building, spells
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.maps import Ground, Map, cells_of
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import State
from tilecade.logic.towers.towers import FUSION_PRICE, TOP_LEVEL, TOWER_TYPES, stats, upgrade_price
from tilecade.logic.towers.units import TILE

# What slow, splash and poison make each kind worth beyond its plain damage, in percent.
TOWER_VALUES = {"arrow": 100, "cannon": 160, "ice": 400, "lightning": 170, "poison": 620}
# If it filled the map, it would take hours to lose.
MAX_TOWERS = 24
THINK_EVERY = 10  # ticks
MIN_SPELL_TARGETS = 5  # enemies that are worth a spell
NEAR_THE_EXIT = 6 * TILE


class Purchase(NamedTuple):
    gain: float
    price: int
    command: Command


class TowersBot:
    def __init__(
        self, values: Mapping[str, int] = TOWER_VALUES, max_towers: int = MAX_TOWERS
    ) -> None:
        self._values, self._max_towers = values, max_towers
        self._planned_for: object = None
        self._plan: Purchase | None = None

    def __call__(self, state: State) -> Sequence[Command]:
        if state.tick % THINK_EVERY and not state.before_first_wave:
            return []
        plan = self._next_purchase(state)
        if plan and plan.price <= state.gold:
            return [plan.command]
        return cast_spells(state) if state.fighting else [command("next-wave")]

    def _next_purchase(self, state: State) -> Purchase | None:
        towers = [(each.kind, each.col, each.row, each.level) for each in state.towers]
        if towers != self._planned_for:
            self._planned_for = towers
            purchases = self._purchases(state)
            self._plan = max(purchases, key=lambda each: each.gain / each.price, default=None)
        return self._plan

    def _purchases(self, state: State) -> Iterator[Purchase]:
        game_map, taken = state.map, {tower.cell for tower in state.towers}
        counts = Counter(tower.kind for tower in state.towers)
        for kind, value in self._values.items():
            cell = next((each for each in _build_sites(game_map, kind) if each not in taken), None)
            if cell and len(taken) < self._max_towers:
                # Each of a kind is worth less than the last, so the defence ends up mixed.
                variety = value * 8 / (8 + counts[kind])
                # The first tower must be able to kill, which a slowing one cannot.
                if taken or not TOWER_TYPES[kind].slow or len(self._values) == 1:
                    gain = variety * _damage_potential(game_map, kind, 1, cell)
                    yield Purchase(gain, TOWER_TYPES[kind].price, command("build", kind, *cell))
        for tower in state.towers:
            kind, level, cell = tower.kind, tower.level, tower.cell
            potential = _damage_potential(game_map, kind, level, cell)
            if level < TOP_LEVEL:
                more = _damage_potential(game_map, kind, level + 1, cell) - potential
                gain = self._values.get(kind, 100) * more * 0.6
                yield Purchase(gain, upgrade_price(kind, level), command("upgrade", *cell))
            elif partners := building.fusion_partners(state, tower):
                fusion = command("fuse", *cell, *partners[0].cell)
                yield Purchase(100 * potential, FUSION_PRICE, fusion)


def _damage_potential(game_map: Map, kind: str, level: int, cell: Cell) -> float:
    """Damage per second, times the tiles of road in range."""
    tower = stats(kind, level)
    road = sum(last - first for first, last in roads_of(game_map).within(*cell, tower.attack_range))
    return tower.damage / tower.seconds_per_shot * road / TILE


@lru_cache(maxsize=32)
def _build_sites(game_map: Map, kind: str) -> list[Cell]:
    """The cells where this kind can be built, best first."""
    grass = cells_of(game_map, Ground.GRASS)
    return sorted(grass, key=lambda cell: -_damage_potential(game_map, kind, 2, cell))


def cast_spells(state: State) -> list[Command]:
    """Cast at the leading enemy, once it is in a crowd or near the exit."""
    ready = [spell for spell in spells.SPELLS if not spells.why_not_cast(state, spell)]
    if not ready or not state.enemies:
        return []
    battle = Battle(state)
    left = battle.roads.distance_to_exit(state.enemies.position)
    x, y = battle.point(int(left.argmin()))
    cell = round(x / TILE), round(y / TILE)
    crowded = len(battle.near(x, y, spells.SPELLS[ready[0]].radius)) >= MIN_SPELL_TARGETS
    worth_it = state.map.contains(*cell) and (crowded or left.min() < NEAR_THE_EXIT)
    return [command("cast", ready[0], *cell)] if worth_it else []
