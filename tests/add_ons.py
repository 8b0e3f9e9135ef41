"""Installs add-ons for one test, as pip would: a folder on the path, and an entry point."""

import sys
import tomllib
from pathlib import Path

from tilecade.game.catalog.installed import GROUP, add_ons

DOCS = Path(__file__).parents[1] / "docs"


class Site:
    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch, self._points = folder, monkeypatch, []
        (folder / "test-1.dist-info").mkdir(parents=True)
        (folder / "test-1.dist-info/METADATA").write_text("Name: test\nVersion: 1\n")
        monkeypatch.syspath_prepend(folder)

    def install(self, project):
        settings = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))
        self._monkeypatch.syspath_prepend(project)
        for name, target in settings["project"]["entry-points"][GROUP].items():
            self.register(name, target)

    def write(self, name, code):
        """An add-on of one module, which defines GAME."""
        module = f"add_on_{len(self._points)}"
        (self.folder / f"{module}.py").write_text(code, "utf-8")
        self._monkeypatch.syspath_prepend(self.folder)
        self.register(name, f"{module}:GAME")

    def register(self, name, target):
        self._points.append(f"{name} = {target}")
        text = "\n".join([f"[{GROUP}]", *self._points])
        (self.folder / "test-1.dist-info/entry_points.txt").write_text(text, "utf-8")
        add_ons.cache_clear()

    def close(self):
        add_ons.cache_clear()
        for name in [each for each in sys.modules if each.startswith(("add_on_", "tilecade_"))]:
            del sys.modules[name]


def variant_of_sokoban(changes):
    """The code of an add-on that is the guide's, but for these arguments."""
    return (
        "from dataclasses import replace\n"
        "from tilecade_sokoban import *\n"
        f"GAME = replace(GAME, {changes})\n"
    )
