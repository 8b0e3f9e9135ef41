"""A crowded tick, beside a plain loop that tests each tower that is ready against each enemy.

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
from tilecade.logic.towers.maps import Ground, ground_of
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
    grass = [cell for cell, ground in ground_of(state.map).items() if ground is Ground.GRASS]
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


def plain_search(state, towers):
    """On floats made ready beforehand."""
    battle = Battle(state)
    columns = battle.xs / TILE, battle.ys / TILE, state.enemies.position / TILE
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


def our_search(state, towers):
    def search():
        index = TargetIndex(Battle(state))
        for each in towers:
            index.targets(each, stats(each.kind, each.level))

    return search


def search_seconds(run):
    """A tick's search for targets, plain and ours. Both skip the towers that are reloading."""
    state, seconds = run.state, []
    for _ in range(TICKS):
        ready = [each for each in state.towers if each.ready_at <= (state.tick + 1) * SUBTICKS]
        seconds.append([cpu_seconds(way(state, ready)) for way in (plain_search, our_search)])
        run.step()
    return np.mean(seconds, axis=0)


def seconds_per_tick(step):
    return cpu_seconds(lambda: [step() for _ in range(TICKS)]) / TICKS


def main():
    run, larger, targets = crowded(ENEMIES), crowded(10 * ENEMIES), Targets()
    plain, ours = search_seconds(run)
    targets.check("plain search ÷ ours", plain / ours, at_least=40)
    tick = seconds_per_tick(lambda: run.rules.step(run.state))
    targets.check("plain search ÷ a whole tick of the rules", plain / tick, at_least=40)
    tenfold = seconds_per_tick(lambda: larger.rules.step(larger.state))
    targets.check("ten times the enemies ÷ that tick", tenfold / tick, at_most=10)
    targets.exit()


if __name__ == "__main__":
    main()
