"""Fixtures that every test may use."""

import os
from gettext import NullTranslations
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """All that opens a real window, or plays through a game to read its text, is slow."""
    for item in items:
        if item.path.parent.name == "e2e" or item.path.name == "test_marked_text.py":
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the system's language."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TILECADE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Where a test installs add-ons."""
    from tests.add_ons import Site

    site = Site(tmp_path / "site", monkeypatch)
    yield site
    site.close()


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("other people's data is not part of the project, and is not beside it")
    return SHARED_DATA


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """The one offscreen window that all drawing tests share."""
    from tilecade.game.window import open_offscreen

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TILECADE_HOME", str(tmp_path_factory.mktemp("log")))
        return open_offscreen((640, 360))


@pytest.fixture
def driver(base, home):
    """The whole application, offscreen, at the launcher."""
    from tests.driver import Driver

    driver = Driver(base)
    yield driver
    driver.close()


@pytest.fixture
def pseudo_language():
    from tests.pseudo import Pseudo
    from tilecade.scenes.i18n import use_catalog

    use_catalog(Pseudo(), "xx")
    yield
    use_catalog(NullTranslations())


@pytest.fixture(scope="session")
def display():
    """An X server with a window manager."""
    from tests.e2e.desktop import Display, missing_tools

    if missing := missing_tools():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"a real window needs {missing}")
    display = Display()
    yield display
    display.close()


@pytest.fixture
def desktop(display, tmp_path):
    """Starts the installed `tilecade` in a real window, and works it with real events."""
    from tests.e2e.desktop import Desktop

    desktop = Desktop(display, tmp_path)
    yield desktop
    desktop.close()
