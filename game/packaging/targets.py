"""What is built for each platform, and where it goes."""

from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Literal

from tilecade.game.version import VERSION

NAME = "Tilecade"
PYTHON = (3, 11)

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build"
DIST = ROOT / "dist"


@dataclass(frozen=True)
class Target:
    tag: str
    system: Literal["windows", "linux", "macos"]
    # What a player would call it.
    label: str

    @property
    def folder(self) -> Path:
        """Where build_apps leaves the program."""
        return BUILD / self.tag

    @property
    def archive(self) -> Path:
        suffix = ".tar.gz" if self.system == "linux" else ".zip"
        return DIST / f"{NAME}-{VERSION}-{self.label}{suffix}"

    @property
    def installer(self) -> Path:
        return DIST / f"{NAME}-{VERSION}-{self.label}-setup.exe"

    @property
    def downloads(self) -> list[Path]:
        return [self.installer, self.archive] if self.system == "windows" else [self.archive]


WINDOWS = Target("win_amd64", "windows", "windows")
LINUX = Target("manylinux2014_x86_64", "linux", "linux")
MACOS_INTEL = Target("macosx_10_9_x86_64", "macos", "macos-intel")
MACOS_ARM = Target("macosx_11_0_arm64", "macos", "macos-apple-silicon")
TARGETS = {target.tag: target for target in (WINDOWS, LINUX, MACOS_INTEL, MACOS_ARM)}


class _AtTemplate(Template):
    # NSIS and the shell both have their own use for a dollar sign.
    delimiter = "@"


def write_template(name: str, folder: Path, **values: object) -> Path:
    text = _AtTemplate((HERE / "templates" / name).read_text("utf-8"))
    (folder / name).write_bytes(text.substitute(values, version=VERSION).encode())
    return folder / name
