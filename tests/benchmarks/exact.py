"""The exact rules on recorded wins: `python -m tests.benchmarks.exact CASES.jsonl`."""

from pathlib import Path

import click

from tests.benchmarks.measure import Targets, cpu_seconds
from tests.logic.runner.test_exact_cases import check_case, read_cases, script_of, setup_of
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.run import Run
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules, tick_rate_of


def play_as_a_run(case):
    """As `simulate` plays it, with a snapshot and a checksum on every tick."""
    run = Run(RunnerRules, setup_of(case), 0, single_level(Level(tuple(case["rows"]))))
    script = script_of(case)
    for tick in range(case["wins_at"]):
        run.advance(script.at(tick))


def times_real_time(play, cases):
    seconds = sum(case["wins_at"] for case in cases) / tick_rate_of("exact")
    return seconds / cpu_seconds(lambda: [play(case) for case in cases], repeats=1)


@click.command()
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(path):
    cases, targets = read_cases(path), Targets()
    targets.check("the rules, x real time", times_real_time(check_case, cases), at_least=300)
    print(f"all {len(cases)} cases match")
    crowded = [case for case in cases if "".join(case["rows"]).count("E") >= 5]
    speed = times_real_time(play_as_a_run, crowded)
    targets.check("a whole run with five guards, x real time", speed, at_least=300)
    targets.exit()


if __name__ == "__main__":
    main()
