"""The pinned wheels that go into a build, and their licences."""

import hashlib
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from tilecade.game.packaging.targets import BUILD, HERE, Target, write_template

PINS = HERE / "requirements.txt"
_LICENCE = re.compile(r"LICEN[CS]E[^/]*$")


def pinned() -> list[str]:
    return re.findall(r"^([\w.-]+)==", PINS.read_text("utf-8"), re.MULTILINE)


def fetch(target: Target) -> None:
    options = ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
    places = [f"--platform={target.tag}", f"--requirement={PINS}", f"--dest={_folder(target)}"]
    subprocess.run([sys.executable, "-m", "pip", "download", *options, *places], check=True)


def fetched(target: Target) -> list[Path]:
    return sorted(_folder(target).glob("*.whl"))


def write_licences(target: Target, folder: Path) -> None:
    folder.mkdir()
    for wheel in fetched(target):
        with zipfile.ZipFile(wheel) as files:
            texts = {files.read(name): name for name in files.namelist() if _LICENCE.search(name)}
        name, version = wheel.name.split("-")[:2]
        (folder / f"{name}-{version}.txt").write_bytes(
            b"\n\n".join(f"==> {source} <==\n\n".encode() + text for text, source in texts.items())
        )
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    (folder / "python.txt").write_bytes(Path(home, "LICENSE.txt").read_bytes())
    # Panda3D's wheel has no texts for the libraries inside it.
    shutil.copytree(HERE / "licences", folder / "libraries")
    write_template("other-libraries.txt", folder)


def _folder(target: Target) -> Path:
    """Named after the pins, so that a wheel fetched for older ones is never bundled."""
    return BUILD / "wheels" / hashlib.sha256(PINS.read_bytes()).hexdigest()[:8] / target.tag
