"""Add-ons to build into the downloads. Each is made into a wheel, and unpacked beside our code."""

import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from importlib.metadata import PathDistribution
from pathlib import Path

from tilecade.game.catalog.installed import GROUP
from tilecade.game.packaging import wheels
from tilecade.game.packaging.targets import BUILD
from tilecade.logic.core.errors import BadInput

UNPACKED = BUILD / "add-ons"


def prepare(projects: Sequence[Path]) -> None:
    """Leaves these add-ons in UNPACKED, and none from an earlier build. Raises BadInput."""
    shutil.rmtree(UNPACKED, ignore_errors=True)
    UNPACKED.mkdir(parents=True)
    for project in projects:
        pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--disable-pip-version-check"]
        if subprocess.run([*pip, "-q", "-w", UNPACKED, project.resolve()], check=False).returncode:
            raise BadInput(f"{project}: pip could not make a wheel of it")
        [wheel] = UNPACKED.glob("*.whl")
        check_wheel(wheel, project)
        shutil.unpack_archive(wheel, UNPACKED, "zip")
        wheel.unlink()


def check_wheel(wheel: Path, project: Path) -> None:
    if not wheel.name.endswith("-none-any.whl"):
        raise BadInput(f"{project}: it has compiled code, and only pure Python can be included")
    with zipfile.ZipFile(wheel) as files:
        [about] = (each for each in zipfile.Path(files).iterdir() if each.suffix == ".dist-info")
        distribution = PathDistribution(about)
        points, needs = distribution.entry_points, distribution.requires or []
    if GROUP not in points.groups:
        raise BadInput(f"{project}: it has no entry point in the group {GROUP}")
    needed = {_project_name(need) for need in needs if "extra ==" not in need}
    if missing := sorted(needed - {"tilecade", *map(_project_name, wheels.pinned())}):
        raise BadInput(f"{project}: it needs {missing[0]}; add a pin for that to {wheels.PINS}")


def _project_name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def modules() -> list[str]:
    names = (".".join(file.with_suffix("").parts) for file in _files() if file.suffix == ".py")
    return [name.removesuffix(".__init__") for name in names]


def data_patterns() -> list[str]:
    """With each `.dist-info`, which is where the program finds the entry points."""
    return [f"{each.name}/**" for each in sorted(UNPACKED.glob("*")) if each.is_dir()]


def _files() -> Iterator[Path]:
    return (file.relative_to(UNPACKED) for file in sorted(UNPACKED.rglob("*")) if file.is_file())
