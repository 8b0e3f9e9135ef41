"""`python -m game.packaging`: builds the downloads in dist/."""

import hashlib
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from tilecade.game.packaging import add_ons, icons, wheels
from tilecade.game.packaging.targets import BUILD, DIST, PYTHON, ROOT, TARGETS, WINDOWS, Target
from tilecade.logic.core.errors import BadInput

_LOG_LINES_SHOWN = 20
_GET_MAKENSIS = (
    "the Windows installer needs makensis on the PATH. Get it with `apt install nsis` (Debian, "
    "Ubuntu), `brew install makensis` (macOS) or `winget install NSIS.NSIS` (Windows), or choose "
    "other platforms with --platform"
)


class CannotBuild(click.ClickException):
    exit_code = 2


@click.command(help="Build Tilecade's installers and archives in dist/.")
@click.option(
    "--platform",
    "tags",
    type=click.Choice(list(TARGETS)),
    multiple=True,
    help="Repeatable. All four if none is given.",
)
@click.option(
    "--add-on",
    "projects",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="The folder or the wheel of a game to include. Repeatable.",
)
def main(tags: tuple[str, ...], projects: tuple[Path, ...]) -> None:
    targets = [target for tag, target in TARGETS.items() if tag in tags or not tags]
    _check_tools(targets)
    try:
        add_ons.prepare(projects)
    except BadInput as error:
        raise CannotBuild(str(error)) from error
    icons.write_icons()
    for number, target in enumerate(targets, 1):
        _build(target, f"[{number}/{len(targets)}] {target.label}")
    built = [file for target in TARGETS.values() for file in target.downloads if file.exists()]
    (DIST / "SHA256SUMS").write_bytes(checksums(built).encode())
    for file in (file for target in targets for file in target.downloads):
        click.echo(f"{file.stat().st_size / 1e6:5.1f} MB  {file.relative_to(ROOT)}")


def checksums(files: list[Path]) -> str:
    """As `sha256sum --check` reads them."""
    return "".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files
    )


def _check_tools(targets: list[Target]) -> None:
    if WINDOWS in targets and not shutil.which("makensis"):
        raise CannotBuild(_GET_MAKENSIS)
    if sys.version_info[:2] != PYTHON:
        needed = "{}.{}".format(*PYTHON)
        raise CannotBuild(f"the builds carry Python {needed}, so run this with Python {needed}")
    if not (ROOT / "pyproject.toml").exists() or not all(map(find_spec, ("lief", "setuptools"))):
        raise CannotBuild('run this in a clone of the project, after `pip install -e ".[dev]"`')


def _build(target: Target, heading: str) -> None:
    for stale in target.downloads:
        stale.unlink(missing_ok=True)
    click.secho(f"{heading}: fetching wheels", bold=True)
    try:
        wheels.fetch(target)
    except subprocess.CalledProcessError as error:
        raise click.ClickException(f"pip could not fetch the wheels for {target.tag}") from error

    log = BUILD / f"{target.tag}.log"
    click.secho(f"{heading}: freezing and packing (see {log.relative_to(ROOT)})", bold=True)
    with log.open("wb") as output:
        command = [sys.executable, "-u", "-m", "tilecade.game.packaging.freeze", target.tag]
        ended = subprocess.run(command, cwd=ROOT, stdout=output, stderr=output, check=False)
    if ended.returncode:
        last = log.read_text(errors="replace").splitlines()[-_LOG_LINES_SHOWN:]
        raise click.ClickException("\n".join([f"the build for {target.tag} failed:", *last]))


if __name__ == "__main__":
    main()
