"""Whether any one kind of tower is the best on every siege map, and how far the bot gets.

python -m tests.benchmarks.towers_balance
"""

from tests.benchmarks.measure import Targets
from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.shipped import MAPS
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.bot import TowersBot
from tilecade.logic.towers.towers import BUILDABLE

BUDGET, FIRST_WAVE, LAST_WAVE = 2000, 13, 16
SEEDS = 10


def leaks_of_one_kind(name, kind):
    """Lives lost over four waves by a fixed budget, all spent on one kind. No spells are cast."""
    options = {"mode": "siege", "gold": BUDGET, "wave": FIRST_WAVE, "lives": 1000}
    run = ENTRY.start(Setup(name, {key: str(value) for key, value in options.items()}))
    bot, rules, state = TowersBot({kind: 100}, max_towers=100), run.rules, run.state
    while not state.fighting:
        rules.apply(state, *bot(state))
    while state.cleared < LAST_WAVE:
        rules.step(state)
        if not state.fighting:
            rules.apply(state, command("next-wave"))
    return 1000 - state.lives


def waves_cleared(mode, seed, enough=None):
    run, bot = ENTRY.start(Setup(options={"mode": mode}), seed), ENTRY.new_bot()
    while not run.over and run.state.cleared != enough:
        for each in bot(run.state):
            run.rules.apply(run.state, each)
        run.rules.step(run.state)
    return run.state.cleared


def main():
    targets = Targets()
    passed = sum(waves_cleared("classic", seed, enough=10) == 10 for seed in range(SEEDS))
    targets.check(f"seeds of {SEEDS} on which the bot passes wave 10", passed, at_least=6)
    for mode in ("classic", "siege"):
        print(f"{mode}, seed 0: it loses after clearing wave {waves_cleared(mode, 0)}", flush=True)
    print(f"{'lives lost':12}" + "".join(f"{kind:>10}" for kind in BUILDABLE))
    best_everywhere = set(BUILDABLE)
    for name in MAPS:
        leaks = {kind: leaks_of_one_kind(name, kind) for kind in BUILDABLE}
        best_everywhere &= {kind for kind in leaks if leaks[kind] == min(leaks.values())}
        print(f"{name:12}" + "".join(f"{lost:10}" for lost in leaks.values()), flush=True)
    targets.check("kinds that are best on every map", len(best_everywhere), at_most=0)
    targets.exit()


if __name__ == "__main__":
    main()
