"""What the Linux build needs beyond build_apps."""

import shutil
from pathlib import Path

import lief

from tilecade.game.packaging import icons, wheels
from tilecade.game.packaging.targets import Target, write_template


def finish(target: Target) -> None:
    for module in target.folder.glob("_sqlite3*.so"):
        _use_installed_sqlite(module)
    shutil.copyfile(icons.PNGS[256], target.folder / "tilecade.png")
    write_template("tilecade.desktop", target.folder)
    write_template("add-to-menu.sh", target.folder)
    wheels.write_licences(target, target.folder / "licences")


def _use_installed_sqlite(module: Path) -> None:
    """Panda3D's wheel asks for SQLite by a name that only a development package provides."""
    binary = lief.ELF.parse(module)
    if binary and (needed := binary.get_library("libsqlite3.so")):
        needed.name = "libsqlite3.so.0"
        binary.write(str(module))
