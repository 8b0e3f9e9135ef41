"""A Linux download with the guide's Sokoban built in. Run by `.ci/package add-on`."""

import shutil
import subprocess
import sys

import pytest

from tests.packaging import program as checks
from tests.packaging.program import Program
from tilecade.game.packaging.targets import DIST, LINUX, ROOT


@pytest.fixture
def own_dist(tmp_path):
    """The real downloads are put aside, so that none is left with the add-on in it."""
    DIST.mkdir(exist_ok=True)
    shutil.move(DIST, tmp_path / "dist")
    yield
    shutil.rmtree(DIST, ignore_errors=True)
    shutil.move(tmp_path / "dist", DIST)


def test_the_download_plays_the_add_on(own_dist, desktop, tmp_path):
    project = shutil.copytree(ROOT / "docs/sokoban", tmp_path / "sokoban")
    build = ["-m", "game.packaging", "--platform", LINUX.tag, "--add-on", project]
    subprocess.run([sys.executable, *build], cwd=ROOT, check=True)
    shutil.rmtree(project)
    subprocess.run(["tar", "-xzf", LINUX.archive], cwd=tmp_path, check=True)
    frozen = Program([tmp_path / "Tilecade/tilecade"], {"HOME": str(tmp_path)}, tmp_path)
    checks.check_plays_sokoban(frozen, desktop)
    assert frozen("new", "mine").code == 0
