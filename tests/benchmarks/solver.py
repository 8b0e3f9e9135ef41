"""How many levels in a folder the solver wins: `python -m tests.benchmarks.solver FOLDER`."""

from math import ceil
from pathlib import Path
from statistics import median
from time import process_time
from typing import get_args

import click

from tilecade.levels.runner.formats import read_level_file
from tilecade.levels.runner.workshop.verification import wins
from tilecade.logic.runner.solver import solve
from tilecade.logic.runner.state import Profile

TARGET_SHARE = 45 / 75


def seconds_to_win(path, profile, seconds):
    rows = read_level_file(path).playable()[0].rows
    start = process_time()
    script = solve(rows, profile, lambda: process_time() - start < seconds)
    taken = process_time() - start
    if script is not None and not wins(rows, script, profile):
        raise click.ClickException(f"{path.name}: the solver's script does not win")
    return None if script is None else taken


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seconds", default=30.0, help="Processor time for each level.")
@click.option("--profile", default="exact", type=click.Choice(get_args(Profile)))
def main(folder, seconds, profile):
    paths, times = sorted(folder.glob("[0-9]*.txt")), []
    if not paths:
        raise click.ClickException(f"{folder} has no levels named like 001.txt")
    for path in paths:
        taken = seconds_to_win(path, profile, seconds)
        if taken is None:
            click.echo(f"{path.name}: no solution found in {seconds:g} s")
        else:
            times.append(taken)
            click.echo(f"{path.name}: won in {taken:.1f} s")
    target = ceil(TARGET_SHARE * len(paths))
    click.echo(f"won {len(times)} of {len(paths)}; the target is {target}")
    if times:
        click.echo(f"the median win took {median(times) / seconds:.1%} of the time allowed")
    raise SystemExit(len(times) < target)


if __name__ == "__main__":
    main()
