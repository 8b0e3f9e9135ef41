"""A crowded tick, beside a plain loop that tests each tower against each enemy.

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
from tilecade.logic.towers.towers import BUILDABLE, stats
from tilecade.logic.towers.units import TILE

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


def plain_loop(state):
    """Only the search for targets, on floats made ready beforehand."""
    battle = Battle(state)
    columns = battle.xs / TILE, battle.ys / TILE, state.enemies.position / TILE
    enemies = list(zip(*(each.tolist() for each in columns), strict=True))
    towers = [
        (float(each.col), float(each.row), (stats(each.kind, each.level).attack_range / TILE) ** 2)
        for each in state.towers
    ]

    def search():
        for col, row, squared_reach in towers:
            first = -1.0
            for x, y, travelled in enemies:
                if (x - col) ** 2 + (y - row) ** 2 <= squared_reach and travelled > first:
                    first = travelled

    return search


def seconds_per_tick(step):
    return cpu_seconds(lambda: [step() for _ in range(TICKS)]) / TICKS


def main():
    run, larger, targets = crowded(ENEMIES), crowded(10 * ENEMIES), Targets()
    plain = cpu_seconds(plain_loop(run.state))
    tick = seconds_per_tick(lambda: run.rules.step(run.state))
    targets.check("plain loop ÷ whole tick of the rules", plain / tick, at_least=40)
    print(f"plain loop ÷ the same, recorded for rewind: {plain / seconds_per_tick(run.step):.2f}")
    tenfold = seconds_per_tick(lambda: larger.rules.step(larger.state))
    targets.check("ten times the enemies ÷ that tick", tenfold / tick, at_most=10)
    targets.exit()


if __name__ == "__main__":
    main()
