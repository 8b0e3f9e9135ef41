"""The commands that run a game: play, simulate, screenshot and replay."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from tilecade.game import start
from tilecade.game.catalog.installed import entry_of
from tilecade.game.cli import options, values
from tilecade.game.cli.values import Size
from tilecade.game.headless import report, run_plan
from tilecade.game.session import new_summary, replay_of
from tilecade.game.storage.replays import encode_replay, read_replay
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.playback import ReplayMismatch, verify

EXIT_DIFFERS = 1


@click.command(help="Go straight into a game.")
@click.argument("game", type=options.GameChoice())
@options.run
@options.window
@click.pass_obj
def play(
    outer: tuple[str | None, Size | None],
    /,
    game: str,
    view: str | None,
    windowed: Size | None,
    **chosen: Any,
) -> None:
    setup = options.setup_from(chosen)
    entry_of(game).start(setup)  # so that a bad level is refused before a window opens
    entry_of(game).frontend()  # and likewise an add-on's bad picture
    options.warn(*entry_of(game).warnings())
    from tilecade.game import launch

    launch.play(
        launch.open_app(view or outer[0], windowed or outer[1], options.chosen_quality()),
        game,
        setup,
        chosen["seed"],
    )


@click.command(help="Run a game with no window, and print its report as JSON.")
@click.argument("game", type=options.GameChoice())
@options.run
@options.inputs
@click.option("--record", type=values.FILE, help="Write the run to this replay file.")
def simulate(game: str, record: Path | None, **chosen: Any) -> None:
    run, plan = options.run_and_plan(entry_of(game), chosen, keep_history=record is not None)
    ticks = tqdm(
        run_plan(run, plan), total=plan.ticks, unit="tick", delay=2, leave=False, disable=None
    )
    events = [event for tick in ticks for event in tick]
    if record:
        with writing(record):
            write_atomically(
                record, encode_replay(replay_of(entry_of(game), run, new_summary(game)))
            )
    click.echo(json.dumps(report(game, run, events)))


@click.command(help="Draw a game, or the launcher, to a PNG file. Needs no display.")
@click.argument("game", type=options.GameChoice("menu"))
@options.run
@options.inputs
@options.view
@options.language
@options.quality
@click.option(
    "--size", type=values.parse_size, default="1280x720", metavar="WxH", help="In pixels."
)
@click.option("--out", type=values.FILE, required=True, help="The picture to write.")
def screenshot(game: str, view: str | None, size: Size, out: Path, **chosen: Any) -> None:
    from tilecade.game import launch

    if game == "menu":
        app = launch.with_launcher(launch.open_offscreen_app(view, size, options.chosen_quality()))
    else:
        run, plan = options.run_and_plan(entry_of(game), chosen)
        if not (plan.ticks or plan.bot or plan.until or chosen["script"]):
            plan = replace(plan, ticks=0)
        app = launch.open_offscreen_app(view, size, options.chosen_quality())
        launch.show_run(app, game, run, plan)
    with writing(out):
        launch.save_screenshot(app, out)


@click.command(help="Watch a replay, or check it.")
@click.argument("file", type=values.FILE)
@click.option("--verify", "check", is_flag=True, help="Run it again and print the report.")
@options.window
@click.pass_obj
def replay(
    outer: tuple[str | None, Size | None],
    file: Path,
    check: bool,
    view: str | None,
    windowed: Size | None,
) -> int:
    opened = read_replay(file)
    try:
        entry = start.entry_for(opened)
        if check:
            run, events = verify(entry.rules_factory, opened.recording)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    except ReplayMismatch as error:
        click.echo(f"tilecade: {file}: {error}", err=True)
        return EXIT_DIFFERS
    if check:
        click.echo(json.dumps(report(entry.id, run, events)))
    else:
        from tilecade.game import launch

        launch.watch(
            launch.open_app(view or outer[0], windowed or outer[1], options.chosen_quality()),
            entry,
            opened,
        )
    return 0


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
