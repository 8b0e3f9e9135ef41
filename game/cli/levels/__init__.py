"""`tilecade levels`: checking, converting, importing and solving level files."""

import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from tqdm import tqdm

from tilecade.game.cli import values
from tilecade.game.cli.levels.climber import ClimberInspector
from tilecade.game.cli.levels.inspector import Inspector, counted
from tilecade.game.cli.levels.runner import RunnerInspector
from tilecade.game.cli.levels.towers import TowersInspector
from tilecade.game.cli.running import writing
from tilecade.game.storage.home import game_folder
from tilecade.levels.editing.importing import import_files
from tilecade.levels.editing.level_file import L, LevelFile
from tilecade.levels.editing.packs import Packs
from tilecade.levels.editing.recognising import kind_of
from tilecade.levels.files import natural_order
from tilecade.levels.scripts import format_script
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.script import Script
from tilecade.logic.runner.state import Profile

T = TypeVar("T")

EXIT_UNSOLVED = 1
EXIT_SOME_REFUSED = 2

_files = click.argument("files", nargs=-1, required=True, type=values.FILE, metavar="FILE...")
_profile = click.option(
    "--profile",
    type=click.Choice(get_args(Profile)),
    default="strict",
    help="Vault Runner's rules.",
)
_game = click.option(
    "--game",
    type=click.Choice(["runner", "towers", "climber"]),
    help="Whose levels they are. Default: told from each file.",
)


@click.group(help="Work with levels of Vault Runner, Tower Defense and Barrel Climb.")
def levels() -> None:
    pass


@levels.command(help="Print the size, contents and problems of each level.")
@_files
@_profile
@_game
def check(files: Sequence[Path], profile: Profile, game: str | None) -> int:
    errors = []
    for path in _progress(files, "file"):
        inspector = _inspector(path, game, profile)
        try:
            file = inspector.kind.read_file(path)
        except BadInput as error:
            errors.append(error)
            continue
        errors += file.errors
        _tell([file.notice])
        for number, level in _progress(_numbered(file), "level"):
            tqdm.write(f"{_name(file, number)}: {inspector.summary(level)}")
    return _report(errors)


@levels.command(help="Write each level in our format, as DIR/001.txt, 002.txt, ...")
@click.argument("path", type=values.FILE, metavar="FILE")
@click.option("--out", type=values.FOLDER, required=True)
@_game
def convert(path: Path, out: Path, game: str | None) -> int:
    kind = _inspector(path, game).kind
    file = kind.read_file(path)
    for number, level in _progress(_numbered(file), "level"):
        _write(out / f"{number:03}.txt", kind.format(level))
    if file.levels:
        click.echo(f"{counted(len(file.levels), 'level')} from {path} ({file.format}) in {out}")
    _tell([file.notice])
    return _report(file.errors)


@levels.command("import", help="Add levels as a pack that the menu offers.")
@_files
@click.option("--name", default="", help="Put all the levels in one pack with this title.")
@_game
def import_(files: Sequence[Path], name: str, game: str | None) -> int:
    by_game: dict[str, list[Path]] = {}
    for path in sorted(files, key=natural_order):
        by_game.setdefault(_inspector(path, game).kind.id, []).append(path)
    errors = []
    for each, paths in by_game.items():
        packs = Packs(_inspector(paths[0], each).kind, game_folder(each))
        imported = import_files(_progress(paths, "file"), packs, name)
        for pack in imported.packs:
            size = counted(len(pack.levels), "level")
            how = f"play it from the menu of {pack.kind.game} or with --level {pack.name}"
            click.echo(f"{pack.title!r}: {size}; {how}")
        _tell(imported.notices)
        errors += imported.errors
    return _report(errors)


@levels.command(help="Find a script that wins a level at seed 0. Exits with 1 if none is found.")
@click.argument("path", type=values.FILE, metavar="FILE")
@click.option(
    "--seconds",
    type=values.Number(0, 86_400, float),
    default=30,
    help="How long to look. Default: 30.",
)
@click.option("--out", type=values.FILE, metavar="SCRIPT", help="Default: standard output.")
@click.option(
    "--number", type=values.Number(1, 10**9), help="Which level of a pack. Default: the first."
)
@click.option(
    "--via",
    metavar="COL:ROW,...",
    default="",
    help="Waypoints, from 0:0: cells to enter, or bricks to dig, in order.",
)
@_profile
@_game
def solve(
    path: Path,
    seconds: float,
    out: Path | None,
    number: int | None,
    via: str,
    profile: Profile,
    game: str | None,
) -> int:
    inspector = _inspector(path, game, profile)
    file = inspector.kind.read_file(path)
    level = file.playable()[0] if number is None else _level_at(file, number)
    inspector.follow(via, level)
    if reasons := inspector.why_unwinnable(level):
        proof = f"it cannot be won: {'; '.join(reasons)}"
        click.echo(f"tilecade: {path}: no solution found in 0 s; {proof}", err=True)
        return EXIT_UNSOLVED
    began = time.monotonic()
    script = _search(inspector, level, began + seconds)
    spent = time.monotonic() - began
    if script is None:
        took = min(seconds, round(spent, 1))
        click.echo(f"tilecade: {path}: no solution found in {took:g} s", err=True)
        return EXIT_UNSOLVED
    if out:
        _write(out, format_script(script))
        click.echo(f"solved {path} in {spent:.1f} s; the script is {out}")
    else:
        click.echo(format_script(script), nl=False)
    return 0


def _inspector(path: Path, game: str | None, profile: Profile = "strict") -> Inspector[Any]:
    inspectors: list[Inspector[Any]] = [
        RunnerInspector(profile),
        TowersInspector(),
        ClimberInspector(),
    ]
    game = game or kind_of(path, [each.kind for each in inspectors]).id
    return next(each for each in inspectors if each.kind.id == game)


def _search(inspector: Inspector[L], level: L, deadline: float) -> Script | None:
    seconds = deadline - time.monotonic()
    shape = "searching {bar} {n:.0f} of {total:.0f} s"
    with tqdm(total=max(seconds, 1), bar_format=shape, delay=1, leave=False, disable=None) as bar:

        def keep_going() -> bool:
            left = deadline - time.monotonic()
            if left > 0 and not bar.disable:
                bar.update(seconds - left - bar.n)
            return left > 0

        return inspector.search(level, keep_going)


def _level_at(file: LevelFile[L], number: int) -> L:
    if number > len(file.results):
        raise BadInput(f"{file.path}: there is no level {number}; the last is {len(file.results)}")
    result = file.results[number - 1]
    if isinstance(result, BadInput):
        raise result
    return result


def _numbered(file: LevelFile[L]) -> list[tuple[int, L]]:
    """An invalid level leaves a gap, so that the others keep their numbers."""
    return [(n, each) for n, each in enumerate(file.results, 1) if not isinstance(each, BadInput)]


def _name(file: LevelFile[L], number: int) -> str:
    return f"{file.path}, level {number}" if len(file.results) > 1 else str(file.path)


def _progress(items: Iterable[T], unit: str) -> Iterator[T]:
    return iter(tqdm(items, unit=unit, delay=0.3, leave=False, disable=None))


def _write(path: Path, text: str) -> None:
    with writing(path):
        write_atomically(path, text.encode())


def _tell(notices: Iterable[str]) -> None:
    for notice in filter(None, notices):
        click.echo(f"tilecade: {notice}", err=True)


def _report(errors: Sequence[BadInput]) -> int:
    for error in errors:
        click.echo(f"tilecade: {error}", err=True)
    return EXIT_SOME_REFUSED if errors else 0
