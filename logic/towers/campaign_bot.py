"""The campaign's bot. It buys what most helps against the enemies that it is least ready for."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.rules import Bot
from tilecade.logic.core.script import Script
from tilecade.logic.towers import building, spells, waves
from tilecade.logic.towers.bot import THINK_EVERY, Purchase, TowersBot, cast_spells
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.enemies import BOSS_KINDS, CAMPAIGN_ENEMIES, EnemyKind
from tilecade.logic.towers.maps import Ground, Map, cells_of
from tilecade.logic.towers.roads import ROAD_SPAN, roads_of
from tilecade.logic.towers.state import State
from tilecade.logic.towers.towers import TOP_LEVEL, Stats
from tilecade.logic.towers.units import TILE

Floats = NDArray[np.float64]

# What the next wave and those after it count for.
FORESIGHT = (1, 0.6, 0.3)
# The damage that an enemy takes on its way with no towers at all, from the hero and the spells.
BASE_DAMAGE = 60


class Style(NamedTuple):
    """How a bot plays. The stored wins come from trying many."""

    # The kinds that it builds, and how much it likes each.
    tastes: Mapping[str, float] = dict.fromkeys(FORKS, 1.0)
    # The kinds for which it takes the second fork.
    second_forks: tuple[str, ...] = ()
    max_towers: int = 10


class CampaignBot:
    def __init__(self, style: Style | None = None) -> None:
        self._style = style or Style()
        self._planned_for: object = None
        self._plan: Purchase | None = None

    def __call__(self, state: State) -> Sequence[Command]:
        if state.tick % THINK_EVERY and not state.before_first_wave:
            return []
        situation = state.cleared, [(each.cell, each.level) for each in state.towers]
        if situation != self._planned_for:
            self._planned_for = situation
            purchases = self._purchases(state)
            self._plan = max(purchases, key=lambda each: each.gain / each.price, default=None)
            if order := _hero_order(state):
                return [order]
        if self._plan and self._plan.price <= state.gold:
            return [self._plan.command]
        if state.before_first_wave:
            return [command("next-wave")]
        return _interruptions(state) or cast_spells(state)

    def _purchases(self, state: State) -> Iterator[Purchase]:
        style, threats, sites = self._style, Threats(state), cells_of(state.map, Ground.GRASS)
        rows = {cell: row for row, cell in enumerate(sites)}
        each_does = [
            threats.damage(state.stats(tower.name, tower.level))[rows[tower.cell]]
            for tower in state.towers
        ]
        now = sum(each_does, np.full(len(threats.weights), float(BASE_DAMAGE)))
        counts = Counter(tower.kind for tower in state.towers)
        # Slows and poisons do not stack, and a mixed defence has fewer holes.
        tastes = {kind: taste * 6 / (6 + counts[kind]) for kind, taste in style.tastes.items()}
        for kind in tastes if len(state.towers) < min(style.max_towers, len(sites)) else ():
            stats = state.stats(kind, 1)
            gains = threats.danger(now) - threats.danger(now + threats.damage(stats))
            gains[[rows[tower.cell] for tower in state.towers]] = -1
            build = command("build", kind, *sites[gains.argmax()])
            yield Purchase(tastes[kind] * gains.max(), stats.type.price, build)
        for tower, does in zip(state.towers, each_does, strict=True):
            if tower.level == TOP_LEVEL:
                continue
            forks = building.forks_of(state, tower)
            second = bool(forks) and tower.kind in style.second_forks
            stats = state.stats(forks[second] if forks else tower.name, tower.level + 1)
            after = now - does + threats.damage(stats)[rows[tower.cell]]
            yield Purchase(
                tastes.get(tower.kind, 1) * float(threats.danger(now) - threats.danger(after)),
                state.upgrade_price(tower.kind, tower.level),
                command("upgrade", *tower.cell, *["2"] * second),
            )


def any_mode_bot(stored_win: Callable[[int, str], Script]) -> Bot[State]:
    """It plays a stage's stored win where that holds, and otherwise thinks for itself."""
    endless, planner = TowersBot(), CampaignBot()

    def play(state: State) -> Sequence[Command]:
        if (campaign := state.campaign) is None:
            return endless(state)
        if campaign.stage.number and state.ranked and not any(campaign.bonuses):
            return stored_win(campaign.stage.number, campaign.difficulty).at(state.tick)
        return planner(state)

    return play


class Threats:
    """The coming enemies, in a column for each kind on each road or flight."""

    def __init__(self, state: State) -> None:
        assert state.campaign
        self._map, health = state.map, dict[tuple[EnemyKind, int], float]()
        coming = state.campaign.stage.waves[state.cleared :]
        for ahead, (wave, share) in enumerate(zip(coming, FORESIGHT, strict=False), 1):
            for group in wave:
                enemy = CAMPAIGN_ENEMIES[group.kind]
                hp = waves.wave_health(state, state.cleared + ahead, enemy.health + enemy.shield)
                # A boss cannot be allowed through, whatever else is.
                total = hp * group.count * (3 if group.kind in BOSS_KINDS else 1)
                for road in group.roads:
                    key = group.kind, road + enemy.flies * len(state.map.roads)
                    health[key] = health.get(key, 0) + share * total / len(group.roads)
        self._enemies = [CAMPAIGN_ENEMIES[kind] for kind, _ in health]
        self._routes = [route for _, route in health]
        self.weights = np.array(list(health.values()))

    def danger(self, damage: Floats) -> Floats:
        danger: Floats = (self.weights / damage).sum(axis=-1)
        return danger

    def damage(self, stats: Stats) -> Floats:
        """A row for each site: the damage that such a tower there would do to one passing enemy."""
        tower, per_tile = stats.type, []
        crowd = tower.shots + tower.splash / 14 + min(tower.jumps, 4) * 0.35
        # Slowing and blocking lend time to the other towers.
        support = 1 + tower.slow / 50 + tower.stun / 14 + 2 * bool(tower.soldier_health)
        for enemy in self._enemies:
            stopped = enemy.resistance if tower.magic else enemy.armour
            per_second = stats.damage / stats.seconds_per_shot + stats.soldier_health / 20
            hits = per_second * (100 - stopped) / 100 * support
            reaches = tower.hits_flyers or not enemy.flies
            per_tile.append(reaches * crowd * (hits + 2.4 * stats.poison) * 100 / enemy.speed)
        reach = 2 * TILE if tower.soldier_health else stats.attack_range
        damage: Floats = _road_in_range(self._map, reach)[:, self._routes] * per_tile
        return damage


@lru_cache(maxsize=64)
def _road_in_range(game_map: Map, radius: int) -> Floats:
    """In tiles, with a row for each site and a column for each road or flight."""
    roads, sites = roads_of(game_map), cells_of(game_map, Ground.GRASS)
    tiles = np.zeros((len(sites), len(roads.ends)))
    for row, cell in enumerate(sites):
        for first, last in roads.within(*cell, radius):
            tiles[row, first // ROAD_SPAN] += (last - first) / TILE
    return tiles


def _hero_order(state: State) -> Command | None:
    """He holds enemies on the piece of road that the most gold can shoot at."""
    assert state.campaign
    ranges = [(each, state.stats(each.name, each.level).attack_range) for each in state.towers]

    def covering(cell: Cell) -> int:
        x, y = cell[0] * TILE, cell[1] * TILE
        return sum(tower.invested for tower, reach in ranges if tower.is_within(x, y, reach))

    post = state.campaign.hero.post
    best = max(cells_of(state.map, Ground.ROAD), key=covering, default=post)
    return command("hero", *best) if covering(best) > covering(post) else None


def _interruptions(state: State) -> list[Command]:
    if not (state.campaign and state.campaign.strikes) or spells.why_not_cast(state, "freeze"):
        return []
    bosses = state.enemies.position[state.enemies.id == state.campaign.strikes[0].boss]
    xs, ys = roads_of(state.map).points(bosses)
    cells = [(round(x / TILE), round(y / TILE)) for x, y in zip(xs, ys, strict=True)]
    return [command("cast", "freeze", *cell) for cell in cells if state.map.contains(*cell)]
