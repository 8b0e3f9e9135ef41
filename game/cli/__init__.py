"""The `tilecade` command. Panda3D is imported only by the commands that draw."""

# ruff: noqa: E402

import gc
import io
import os
import sys
from importlib import import_module

# Before numpy loads. Between our small products its threads would spin, and starve the drawing.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Imports and frames make many objects and few cycles, so looking for cycles often is a waste.
gc.set_threshold(10_000)

import click

from tilecade.game import crash
from tilecade.game.cli import options
from tilecade.game.cli.values import Size
from tilecade.game.version import VERSION
from tilecade.logic.core.errors import BadInput

EXIT_BAD_INPUT = 2

_MODULES = dict.fromkeys(("play", "simulate", "screenshot", "replay"), "running")
_MODULES |= {"levels": "levels", "bench": "bench", "new": "new"}


class _LazyGroup(click.Group):
    """Imports a command when it is asked for, so that the launcher waits for none of them."""

    def list_commands(self, context: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        # For an unknown name they are all loaded, so that click can suggest the nearest.
        for each in [name] if name in _MODULES else _MODULES:
            self.add_command(getattr(import_module(f"tilecade.game.cli.{_MODULES[each]}"), each))
        return self.commands.get(name)


@click.group(
    cls=_LazyGroup,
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
        from tilecade.game import launch

        launch.open_app(view, windowed, options.chosen_quality()).run()


@crash.catching_crashes()
def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name or a level's title may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(tilecade.main(prog_name="tilecade", standalone_mode=False))
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()))
    except BadInput as error:
        _fail(" ".join(str(error).splitlines()))
    except click.Abort:
        sys.exit(130)


def _fail(message: str) -> None:
    crash.show_error(message)
    sys.exit(EXIT_BAD_INPUT)
