import os
import sys
from functools import cache

import pytest

from tilecade.game.packaging.targets import ROOT

pytest.register_assert_rewrite("tests.packaging.program")


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """The clone itself, as a program."""
    from tests.packaging.program import Program

    folder = tmp_path_factory.mktemp("source")
    environment = os.environ | {"TILECADE_HOME": str(folder), "PYTHONPATH": str(ROOT)}
    return Program([sys.executable, "-m", "game"], environment, folder)


@pytest.fixture(scope="session")
def source_picture(source):
    return cache(source.picture)
