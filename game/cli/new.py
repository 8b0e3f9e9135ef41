"""The `new` command."""

import shlex
from pathlib import Path

import click

from tilecade.game.cli.running import writing
from tilecade.game.new_game import write_game


@click.command(help="Write the folder NAME: a small working game, to change into your own.")
@click.argument("name", type=click.Path(path_type=Path))
def new(name: Path) -> None:
    with writing(name):
        write_game(name)
    # Without the ./ pip would look for a package of that name.
    place = shlex.quote(name.as_posix() if name.is_absolute() else f"./{name.as_posix()}")
    click.echo(f"Wrote {name}. To play it:\n  pip install -e {place}\n  tilecade play {name.name}")
