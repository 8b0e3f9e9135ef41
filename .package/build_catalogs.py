"""The step of a wheel's build that compiles the translations. pyproject.toml names it."""

from pathlib import Path

import polib
from setuptools.command.build_py import build_py

CATALOGS = Path("scenes/i18n/catalogs")


class BuildWithCatalogs(build_py):
    def run(self) -> None:
        super().run()
        folder = Path(self.build_lib, "tilecade", CATALOGS)
        for source in CATALOGS.glob("*.po"):
            folder.mkdir(parents=True, exist_ok=True)
            catalog = polib.pofile(source.read_text("utf-8-sig"), encoding="utf-8")
            catalog.save_as_mofile(str(folder / f"{source.stem}.mo"))

    def get_source_files(self) -> list[str]:
        """What a source distribution holds, which must be enough to run this step."""
        catalogs = map(str, CATALOGS.glob("*.po"))
        return [*super().get_source_files(), ".package/build_catalogs.py", *catalogs]
