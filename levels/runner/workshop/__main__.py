from itertools import product
from pathlib import Path
from statistics import mean

import click
from tqdm import tqdm

from tilecade.levels.runner import shipped
from tilecade.levels.runner.native import format_level
from tilecade.levels.runner.workshop.contact_sheet import contact_sheet
from tilecade.levels.runner.workshop.generator import GRADES, plans
from tilecade.levels.runner.workshop.metrics import difficulty
from tilecade.levels.runner.workshop.verification import best_solution, fair_candidate, wins
from tilecade.levels.scripts import format_script
from tilecade.logic.runner.level import Level, Rows, default_profile, split_name

SECONDS = click.FloatRange(0, min_open=True)


@click.group()
def workshop() -> None:
    """Make, prove and look over Vault Runner's shipped levels."""


@workshop.command()
@click.argument("names", nargs=-1, type=click.Choice(list(plans())), metavar="[PLAN]...")
@click.option("--grade", default=3, type=click.IntRange(GRADES[0], GRADES[-1]), show_default=True)
@click.option("--seeds", default=3, type=click.IntRange(1), help="Candidates of each plan.")
@click.option("--seconds", default=2.0, type=SECONDS, help="For the solver, on each candidate.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
def generate(names: tuple[str, ...], grade: int, seeds: int, seconds: float, out: Path) -> None:
    """Write the candidates that the solver wins, with their solutions and a contact sheet."""
    out.mkdir(parents=True, exist_ok=True)
    candidates, proven = list(product(names or plans(), range(seeds))), {}
    for plan, seed in tqdm(candidates, unit="candidate", leave=False, disable=None):
        rows = fair_candidate(plan, grade, seed)
        if rows and (script := best_solution(rows, seconds, seconds / 2)):
            name = f"{plan} {grade}-{seed}"
            (out / f"{name}.txt").write_text(format_level(Level(rows, name)))
            (out / f"{name}.script").write_text(format_script(script))
            proven[f"{name} ({difficulty(rows, script)})"] = rows
    (out / "sheet.svg").write_text(contact_sheet(proven))
    click.echo(f"{len(proven)} of {len(candidates)} candidates were won: see {out / 'sheet.svg'}")


@workshop.command()
@click.option("--seconds", default=30.0, type=SECONDS, help="For the solver, on each level.")
@click.option("--sheet", default="sheet.svg", type=click.Path(dir_okay=False, path_type=Path))
def review(seconds: float, sheet: Path) -> None:
    """Solve again each shipped level whose script no longer wins, and draw them all."""
    captions: dict[str, Rows] = {}
    for set_name in shipped.SETS:
        names = [f"{set_name}/{number + 1}" for number in range(shipped.set_size(set_name))]
        scores = []
        for name in tqdm(names, set_name, unit="level", leave=False, disable=None):
            level = shipped.shipped_level(name)
            scores.append(_proven_difficulty(name, level.rows, seconds))
            captions[f"{split_name(name)[1]} {level.title}"] = level.rows
        tens = [round(mean(scores[start : start + 10])) for start in range(0, len(scores), 10)]
        click.echo(f"{set_name}: mean difficulty of each ten: {', '.join(map(str, tens))}")
    sheet.write_text(contact_sheet(captions), "utf-8")


def _proven_difficulty(name: str, rows: Rows, seconds: float) -> int:
    profile = default_profile(name)
    if shipped.has_solution(name) and wins(rows, shipped.solution(name), profile):
        return difficulty(rows, shipped.solution(name))
    script = best_solution(rows, seconds, seconds / 5, profile)
    if script is None:
        raise click.ClickException(f"{name}: no solution found in {seconds:g} s")
    shipped.solution_path(name).write_text(format_script(script))
    tqdm.write(f"{name}: solved again")
    return difficulty(rows, script)


if __name__ == "__main__":
    workshop()
