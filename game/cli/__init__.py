"""The `tilecade` command. Panda3D is imported only by the commands that draw."""

import sys

import click

from game import crash
from game.cli import bench, levels, options, running
from game.cli.options import Size
from game.version import VERSION
from logic.core.errors import BadInput

EXIT_BAD_INPUT = 2


@click.group(
    invoke_without_command=True,
    help="Five tile games on one engine. With no command, opens the launcher.",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION)
@options.window
@click.pass_context
def tilecade(context: click.Context, view: str | None, windowed: Size | None) -> None:
    context.obj = view, windowed
    if context.invoked_subcommand is None:
        from game import launch

        launch.open_app(view, windowed).run()


for command in (
    running.play,
    running.simulate,
    running.screenshot,
    running.replay,
    levels.levels,
    bench.bench,
):
    tilecade.add_command(command)


@crash.reported()
def main() -> None:
    try:
        sys.exit(tilecade.main(prog_name="tilecade", standalone_mode=False))
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()))
    except BadInput as error:
        _fail(str(error))
    except click.Abort:
        sys.exit(130)


def _fail(message: str) -> None:
    crash.tell(message)
    sys.exit(EXIT_BAD_INPUT)
