"""Writes the folder of a new add-on, from `template/`."""

import shutil
from pathlib import Path
from string import Template

from tilecade.game.catalog import GAMES
from tilecade.game.catalog.installed import check_id
from tilecade.logic.core.errors import BadInput

TEMPLATE = Path(__file__).parent / "template"
# A file with this suffix has `$names` to fill in. The suffix also hides it from our own tools.
_TEXT = ".txt"


def write_game(folder: Path) -> None:
    """The folder's name is the game's id. Raises BadInput or OSError."""
    try:
        check_id(folder.name, list(GAMES))
    except BadInput as error:
        raise BadInput(f"{folder}: {error}") from error
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise BadInput(f"{folder}: it already exists; choose another name")
    words = folder.name.replace("-", " ").replace("_", " ").split()
    # The prefix keeps a game called `random` or `test` from hiding another module.
    package = "_".join(("tilecade", *words)).lower()
    names = {
        "name": folder.name,
        "title": " ".join(word[0].upper() + word[1:] for word in words),
        "package": package,
        "distribution": package.replace("_", "-"),
    }
    for source in sorted(path for path in TEMPLATE.rglob("*") if path.is_file()):
        renamed = {"package": package, "gitignore.txt": ".gitignore"}
        parts = (renamed.get(part, part) for part in source.relative_to(TEMPLATE).parts)
        target = folder.joinpath(*(part.removesuffix(_TEXT) for part in parts))
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == _TEXT:
            target.write_text(Template(source.read_text("utf-8")).substitute(names), "utf-8")
        else:
            shutil.copyfile(source, target)
