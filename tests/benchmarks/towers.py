"""A crowded search for targets, beside a loop that tests each ready tower against each enemy.

python -m tests.benchmarks.towers
"""

import numpy as np
from msgspec import structs

from tests.benchmarks.measure import Targets, cpu_seconds
from tilecade.game.catalog.towers import ENTRY
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers import waves
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.maps import Ground, cells_of
from tilecade.logic.towers.state import Enemies, QueuedEnemy
from tilecade.logic.towers.targeting import TargetIndex
from tilecade.logic.towers.towers import BUILDABLE, stats
from tilecade.logic.towers.units import SUBTICKS, TILE

TOWERS, ENEMIES = 200, 2000
TICKS = 60


def crowded(enemies):
    """Towers of every kind and level, firing on enemies who neither die nor get out."""
    run = ENTRY.start(Setup(options={"gold": "1000000"}), keep_history=False)
    state = run.state
    grass = cells_of(state.map, Ground.GRASS)
    for number, cell in enumerate(grass[:TOWERS]):
        run.apply(command("build", BUILDABLE[number % 5], *cell))
        for _ in range(number // 5 % 5):
            run.apply(command("upgrade", *cell))
    waves.add_enemy(state, QueuedEnemy(EnemyKind.NORMAL, 10**9, TILE // 300, 1), 1, 0)
    state.enemies = Enemies(*(each.repeat(enemies) for each in structs.astuple(state.enemies)))
    state.enemies.id += np.arange(enemies)
    state.enemies.position += np.random.default_rng(0).integers(0, 52 * TILE, enemies)
    state.last_id += enemies
    for _ in range(TICKS):
        run.step()
    assert (len(state.towers), len(state.enemies)) == (TOWERS, enemies)
    return run


def plain_search(battle, towers):
    """On floats made ready beforehand."""
    columns = battle.xs / TILE, battle.ys / TILE, battle.enemies.position / TILE
    enemies = list(zip(*(each.tolist() for each in columns), strict=True))
    circles = [
        (float(each.col), float(each.row), (stats(each.kind, each.level).attack_range / TILE) ** 2)
        for each in towers
    ]

    def search():
        for col, row, squared_reach in circles:
            first = -1.0
            for x, y, travelled in enemies:
                if (x - col) ** 2 + (y - row) ** 2 <= squared_reach and travelled > first:
                    first = travelled

    return search


def our_search(battle, towers):
    """It sorts the enemies anew, as it must on each tick."""

    def search():
        index = TargetIndex(battle)
        for each in towers:
            index.targets(each, stats(each.kind, each.level))

    return search


def search_seconds(run):
    """Plain and ours. Both are given the enemies' places, and skip towers that are reloading."""
    state, seconds = run.state, []
    for _ in range(TICKS):
        ready = [each for each in state.towers if each.ready_at <= (state.tick + 1) * SUBTICKS]
        battle = Battle(state)
        seconds.append([cpu_seconds(way(battle, ready)) for way in (plain_search, our_search)])
        run.step()
    return np.mean(seconds, axis=0)


def seconds_per_tick(step):
    return cpu_seconds(lambda: [step() for _ in range(TICKS)]) / TICKS


def main():
    run, larger, targets = crowded(ENEMIES), crowded(10 * ENEMIES), Targets()
    plain, ours = search_seconds(run)
    targets.check("plain search ÷ ours", plain / ours, at_least=40)
    tick = seconds_per_tick(lambda: run.rules.step(run.state))
    print(f"our search ÷ a whole tick, with its shots and movement: {ours / tick:.2f}")
    tenfold = seconds_per_tick(lambda: larger.rules.step(larger.state))
    targets.check("a tick with ten times the enemies ÷ that tick", tenfold / tick, at_most=10)
    targets.exit()


if __name__ == "__main__":
    main()
