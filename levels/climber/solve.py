"""Prints a winning script for a stage: `python -m levels.climber.solve STAGE`."""

import click

from tilecade.levels.climber.shipped import load_stage
from tilecade.levels.scripts import format_script
from tilecade.logic.climber.solver import solve
from tilecade.logic.core.errors import BadInput


@click.command(help="Print a winning script for STAGE, which is 1 to 5 or a file.")
@click.argument("stage")
@click.option("--seed", default=0, help="The seed that the script must win at.")
def main(stage: str, seed: int) -> None:
    try:
        script = solve(load_stage(stage), seed)
    except BadInput as error:
        raise click.UsageError(str(error)) from error
    if script is None:
        raise click.ClickException("no way to the top was found")
    click.echo(format_script(script), nl=False)


if __name__ == "__main__":
    main()
