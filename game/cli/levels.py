"""`tilecade levels`: checking, converting, importing and solving Vault Runner's level files."""

import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar, get_args

import click
from tqdm import tqdm

from tilecade.game.cli import values
from tilecade.game.cli.running import writing
from tilecade.game.storage.home import game_folder
from tilecade.levels.editing.importing import import_files, natural_order
from tilecade.levels.editing.level_file import LevelFile
from tilecade.levels.runner.formats import read_level_file
from tilecade.levels.runner.native import format_level
from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.wins import still_wins
from tilecade.levels.scripts import format_script
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.script import Script
from tilecade.logic.runner.blocks import BLOCKS, GUARD_LETTER, SOLID
from tilecade.logic.runner.exact.luck import parse_cells
from tilecade.logic.runner.level import Level, set_up_board
from tilecade.logic.runner.state import Profile
from tilecade.logic.runner.stuck import find_unreachable

T = TypeVar("T")

EXIT_UNSOLVED = 1
EXIT_SOME_REFUSED = 2
MAX_CELLS_NAMED = 3

_files = click.argument("files", nargs=-1, required=True, type=values.FILE, metavar="FILE...")
_profile = click.option(
    "--profile", type=click.Choice(get_args(Profile)), default="strict", help="Whose rules."
)


@click.group(help="Work with Vault Runner's level files, in any known format.")
def levels() -> None:
    pass


@levels.command(help="Print the size, gold, guards and problems of each level.")
@_files
@_profile
def check(files: Sequence[Path], profile: Profile) -> int:
    errors = []
    for path in _progress(files, "file"):
        try:
            file = read_level_file(path)
        except BadInput as error:
            errors.append(error)
            continue
        errors += file.errors
        _tell([file.notice])
        for number, level in _progress(_numbered(file), "level"):
            tqdm.write(f"{_name(file, number)}: {_summary(level, profile)}")
    return _report(errors)


@levels.command(help="Write each level in our format, as DIR/001.txt, 002.txt, ...")
@click.argument("path", type=values.FILE, metavar="FILE")
@click.option("--out", type=values.FOLDER, required=True)
def convert(path: Path, out: Path) -> int:
    file = read_level_file(path)
    for number, level in _progress(_numbered(file), "level"):
        _write(out / f"{number:03}.txt", format_level(level))
    if file.levels:
        click.echo(f"{_counted(len(file.levels), 'level')} from {path} ({file.format}) in {out}")
    _tell([file.notice])
    return _report(file.errors)


@levels.command("import", help="Add levels as a pack that the menu offers.")
@_files
@click.option("--name", default="", help="Put all the levels in one pack with this title.")
def import_(files: Sequence[Path], name: str) -> int:
    ordered = _progress(sorted(files, key=natural_order), "file")
    imported = import_files(ordered, Packs(game_folder("runner")), name)
    for pack in imported.packs:
        size = _counted(len(pack.levels), "level")
        click.echo(f"{pack.title!r}: {size}; play it from the menu or with --level {pack.name}")
    _tell(imported.notices)
    return _report(imported.errors)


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
def solve(
    path: Path, seconds: float, out: Path | None, number: int | None, via: str, profile: Profile
) -> int:
    file = read_level_file(path)
    level = file.playable()[0] if number is None else _level_at(file, number)
    waypoints = _waypoints(via, level)
    if reasons := _why_unwinnable(level, profile):
        proof = f"it cannot be won: {'; '.join(reasons)}"
        click.echo(f"tilecade: {path}: no solution found in 0 s; {proof}", err=True)
        return EXIT_UNSOLVED
    began = time.monotonic()
    script = _search(level, profile, waypoints, began + seconds)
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


def _waypoints(text: str, level: Level) -> list[Cell]:
    cells = parse_cells(text, "--via")
    for col, row in cells:
        if row >= len(level.rows) or col >= len(level.rows[0]):
            raise BadInput(f"--via: column {col}, row {row} is outside the level")
        if level.rows[row][col] == BLOCKS[SOLID].letter:
            raise BadInput(f"--via: column {col}, row {row} is bedrock")
    return cells


def _search(
    level: Level, profile: Profile, waypoints: list[Cell], deadline: float
) -> Script | None:
    from tilecade.logic.runner.solver import solve

    seconds = deadline - time.monotonic()
    shape = "searching {bar} {n:.0f} of {total:.0f} s"
    with tqdm(total=max(seconds, 1), bar_format=shape, delay=1, leave=False, disable=None) as bar:

        def keep_going() -> bool:
            left = deadline - time.monotonic()
            if left > 0 and not bar.disable:
                bar.update(seconds - left - bar.n)
            return left > 0

        return solve(level.rows, profile, keep_going, waypoints)


def _level_at(file: LevelFile[Level], number: int) -> Level:
    if number > len(file.results):
        raise BadInput(f"{file.path}: there is no level {number}; the last is {len(file.results)}")
    result = file.results[number - 1]
    if isinstance(result, BadInput):
        raise result
    return result


def _summary(level: Level, profile: Profile) -> str:
    board, guards = set_up_board(level.rows, profile, 0), len(find(level.rows, GUARD_LETTER))
    problems = [f"cannot be won: {reason}" for reason in _why_unwinnable(level, profile)]
    if len(board.guards) < guards:
        problems.append(f"{profile} play keeps only the last {len(board.guards)} guards")
    if level.win and still_wins(level):
        problems.append(f"proved by a recorded win, by the {level.win.profile} rules")
    elif level.win:
        problems.append("its recorded win does not fit it any more")
    if not board.gold_left:
        problems.append("the exit is open from the start")
    facts = [
        *([repr(level.title)] if level.title else []),
        f"{board.grid.width}x{board.grid.height}",
        f"{board.gold_left} gold",
        _counted(guards, "guard"),
    ]
    return "; ".join([", ".join(facts), *problems])


def _why_unwinnable(level: Level, profile: Profile) -> list[str]:
    gold, top_row = find_unreachable(level.rows, profile, level.dig_while_falling)
    reasons = []
    if gold:
        named = "; ".join(f"row {row + 1}, column {col + 1}" for col, row in gold[:MAX_CELLS_NAMED])
        more = f", and {len(gold) - MAX_CELLS_NAMED} more" if gold[MAX_CELLS_NAMED:] else ""
        reasons.append(f"gold is out of reach at {named}{more}")
    if top_row:
        reasons.append("the top row is out of reach")
    return reasons


def _numbered(file: LevelFile[Level]) -> list[tuple[int, Level]]:
    """An invalid level leaves a gap, so that the others keep their numbers."""
    return [(n, each) for n, each in enumerate(file.results, 1) if isinstance(each, Level)]


def _name(file: LevelFile[Level], number: int) -> str:
    return f"{file.path}, level {number}" if len(file.results) > 1 else str(file.path)


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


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
