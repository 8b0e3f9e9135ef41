"""`python -m tilecade.game.translating`: see docs/translating.md."""

import sys
from pathlib import Path

import click
from babel import UnknownLocaleError
from babel.messages.pofile import PoFileError

from tilecade.game.translating.check import problems
from tilecade.game.translating.extract import extract, update

_FOLDER = click.Path(path_type=Path, file_okay=False)


@click.command(help="Bring the .po files up to date with the source, and list what needs work.")
@click.argument("new_languages", nargs=-1)
@click.option("--check", is_flag=True, help="Change nothing, and exit with 1 on any problem.")
@click.option("--project", type=_FOLDER, default=".", help="Where the source is.")
@click.option("--catalogs", type=_FOLDER, default="scenes/i18n/catalogs", help="Within that.")
def main(new_languages: tuple[str, ...], check: bool, project: Path, catalogs: Path) -> None:
    source, folder = extract(project), project / catalogs
    failed = False
    for path in sorted({*folder.glob("*.po"), *(folder / f"{each}.po" for each in new_languages)}):
        try:
            if not check:
                update(path, source)
            found = problems(path, source)
        except (OSError, ValueError, PoFileError, UnknownLocaleError) as error:
            raise click.UsageError(f"{path}: {error}") from error
        summary = f"{path}: {len(source)} texts, {len(found)} problems"
        click.echo("\n".join([*found, summary]) if check else summary)
        failed |= check and bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()
