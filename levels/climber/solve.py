"""Prints a winning script for a stage: `python -m levels.climber.solve STAGE`."""

import click

from tilecade.levels.climber.routes import route_of
from tilecade.levels.climber.shipped import load_stage
from tilecade.levels.scripts import format_script
from tilecade.logic.climber.route_bot.planner import RouteFailed, follow_route
from tilecade.logic.climber.solver import solve
from tilecade.logic.core.errors import BadInput


@click.command(help="Print a winning script for STAGE: 1 to 5, loop/N, skyline/N or a file.")
@click.argument("name", metavar="STAGE")
@click.option("--seed", default=0, help="The seed that the script must win at.")
def main(name: str, seed: int) -> None:
    try:
        stage = load_stage(name)
        has_route = stage.series == "skyline"
        script = (
            follow_route(stage, route_of(stage.number), seed) if has_route else solve(stage, seed)
        )
    except BadInput as error:
        raise click.UsageError(str(error)) from error
    except RouteFailed as error:
        raise click.ClickException(f"the route could not be followed to {error}") from error
    if script is None:
        raise click.ClickException("no way to the top was found")
    click.echo(format_script(script), nl=False)


if __name__ == "__main__":
    main()
