"""Runs Panda3D's build_apps and bdist_apps for one platform.

This is a process of its own, because the freezer also takes modules from the folder of every
package that happens to be imported.
"""

import shutil
import site
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from direct.dist.commands import bdist_apps, build_apps
from setuptools import Distribution

from tilecade.game.packaging import add_ons, linux, macos, wheels, windows
from tilecade.game.packaging.contents import PACKAGES, build_options
from tilecade.game.packaging.targets import DIST, NAME, ROOT, TARGETS, WINDOWS, Target
from tilecade.game.version import VERSION
from tilecade.scenes.i18n.languages import CATALOGS, compiled

_FINISHERS = {"windows": windows.finish, "linux": linux.finish, "macos": macos.finish}
_FORMATS = {"windows": ["zip", "nsis"], "linux": ["gztar"], "macos": ["zip"]}


class Build(build_apps):
    def download_wheels(self, platform: str) -> list[str]:
        return [str(wheel) for wheel in wheels.fetched(TARGETS[platform])]

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        super().build_runtimes(platform, use_wheels)
        target = TARGETS[platform]
        _FINISHERS[target.system](target)


class Pack(bdist_apps):
    def create_nsis(self, basename: object, build_dir: str, is_64bit: bool) -> None:
        windows.make_installer(WINDOWS)


def _copy_source(folder: Path) -> None:
    """The freezer needs a real `tilecade` package, where an editable install only maps the name."""
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / "tilecade" / package)
    (folder / "tilecade" / "__init__.py").touch()
    shutil.copytree(add_ons.UNPACKED, folder, dirs_exist_ok=True)
    for catalog in (folder / "tilecade" / CATALOGS.relative_to(ROOT)).glob("*.po"):
        catalog.with_suffix(".mo").write_bytes(compiled(catalog))


def freeze(target: Target) -> None:
    pack_options = {"dist_dir": str(DIST), "installers": {target.tag: _FORMATS[target.system]}}
    distribution = Distribution(
        {
            "name": NAME,
            "version": VERSION,
            "cmdclass": {"build_apps": Build, "bdist_apps": Pack},
            "options": {"build_apps": build_options(target), "bdist_apps": pack_options},
        }
    )
    # Whatever else is installed here must not stand in for a module that the wheels lack.
    installed = {*site.getsitepackages(), site.getusersitepackages()}
    standard = [path for path in sys.path if path.startswith(sys.base_prefix)]
    # build_apps copies data files by their path from the current folder.
    with TemporaryDirectory() as temporary, chdir(temporary):
        source = Path(temporary, "data")
        _copy_source(source)
        sys.path[:] = [str(source), *(path for path in standard if path not in installed)]
        distribution.run_command("bdist_apps")
    suffix = ".tar.gz" if target.system == "linux" else ".zip"
    Path(DIST, f"{distribution.get_fullname()}_{target.tag}{suffix}").replace(target.archive)


if __name__ == "__main__":
    freeze(TARGETS[sys.argv[1]])
