"""What pip installs, from a wheel and from git, plays. Run by `.ci/package installs`."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.packaging import program as checks
from tests.packaging.program import Program
from tilecade.game.catalog import GAMES
from tilecade.game.packaging.targets import ROOT

CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command):
    subprocess.run(command, env=CLEAN, check=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it would be committed, apart from the clone and what it ignores."""
    folder = tmp_path_factory.mktemp("repository")
    git = ("git", f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}", "-C", ROOT)
    run("git", "init", "-q", folder)
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=check", "-c", "user.email=check@example.org", "commit", "-qm", "All")
    run("git", "-C", folder, "checkout", "-q", ".")
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, repository)
        (package,) = folder.glob("*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    run(*pip, "--python", folder / "venv/bin/python", "install", "--no-compile", package)
    return Program([folder / "venv/bin/tilecade"], CLEAN | {"TILECADE_HOME": str(folder)}, folder)


def test_it_has_every_level(installed):
    (packages,) = installed.folder.glob("venv/lib/*/site-packages")
    checks.check_data_files(packages)


def test_it_installs_one_name_and_a_shim(installed):
    (record,) = installed.folder.glob("venv/lib/*/site-packages/tilecade-*.dist-info/RECORD")
    files = {line.split(",")[0] for line in record.read_text().splitlines()}
    assert "tilecade/py.typed" in files
    assert {each for each in files if not each.startswith(("tilecade", ".."))} == {"game/api.py"}


@pytest.mark.parametrize(
    ("module", "users_own"),
    [("tilecade.game.api", ["game", "logic", "levels", "models", "scenes"]), ("game.api", [])],
)
def test_the_api_plays_beside_a_users_own_modules(installed, tmp_path, module, users_own):
    for name in users_own:
        (tmp_path / f"{name}.py").write_text("MINE = True")
    (tmp_path / "bot.py").write_text(
        f"from {module} import Game, games\n"
        f"assert all(__import__(name).MINE for name in {users_own})\n"
        "for name in games(): Game(name).step(30)\n"
    )
    run(installed.folder / "venv/bin/python", tmp_path / "bot.py")


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_as_the_source_does(installed, game):
    checks.check_plays_alike(installed, game)


def test_it_plays_in_a_window_with_sound(installed, desktop):
    desktop.environment.pop("PYTHONPATH", None)
    checks.check_plays_in_a_window(desktop, installed.command, next(iter(GAMES)))


def test_add_ons_install_beside_it_and_play(installed, desktop, tmp_path):
    python = installed.folder / "venv/bin/python"
    assert installed("new", tmp_path / "my-game").code == 0
    for example in ("sokoban", "burrow"):
        shutil.copytree(ROOT / "docs" / example, tmp_path / example)
    projects = [tmp_path / name for name in ("my-game", "sokoban", "burrow")]
    run(sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "pytest", *projects)
    run(python, "-m", "pytest", "-q", projects[0])
    for project in projects:
        shutil.rmtree(project)
    assert installed("simulate", "my-game", "--bot").report["state"]["won"]
    assert installed("simulate", "burrow", "--bot", "--ticks", 50).report["state"]["amber"]
    desktop.environment.pop("PYTHONPATH", None)
    checks.check_plays_sokoban(installed, desktop)
