"""No text is clipped or overlapping, on any screen and in any language."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.add_ons import DOCS
from tests.layout import problems
from tests.levels.sandbox.saving import install
from tests.tour import Tour
from tests.visits import VISITS, shared
from tilecade.game import app, memory
from tilecade.game.catalog import GAMES
from tilecade.game.screens import show_me
from tilecade.scenes.controller import SceneController
from tilecade.scenes.i18n.languages import available_languages, use_language
from tilecade.scenes.menus.backdrop import Backdrop
from tilecade.scenes.mixer import Mixer
from tilecade.scenes.ui.canvas import Canvas
from tilecade.scenes.ui.painter import Painter
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text
from tilecade.scenes.views.renderer import Renderer


@pytest.fixture
def only_widgets(monkeypatch):
    """Pictures and sound would be most of the cost. Labels in the world go with the pictures."""
    for owner, names in (
        (SceneController, "draw"),
        (Renderer, "draw"),
        (Backdrop, "update"),
        (Painter, "paint"),
        (Canvas, "_place_regions"),
        (Mixer, "preload play want_music"),
        (memory, "release_memory"),
    ):
        for name in names.split():
            monkeypatch.setattr(owner, name, lambda *args, **named: None)
    monkeypatch.setattr(app, "BotDemo", lambda *args: Mock())
    monkeypatch.setattr(show_me, "WORK_SECONDS_PER_FRAME", 0)


@pytest.fixture
def players_files(tmp_path, home, site, monkeypatch):
    """An add-on, a pack, and a folder for the importer in place of this machine's own."""
    site.install(DOCS / "sokoban")
    install(home, "[items.map]")
    folder = tmp_path / "player"
    folder.mkdir()
    (folder / "notes.txt").write_text("This is not a level.")
    monkeypatch.setattr(Path, "home", lambda: folder)


class Inspector:
    """Checks each frame whose words are new."""

    def __init__(self, canvas):
        self.found, self.screens, self._seen = set(), set(), set()
        self._canvas, self._show = canvas, canvas.show
        canvas.show = self._inspect

    def _inspect(self, screen, beneath, own, toasts):
        self._show(screen, beneath, own, toasts)
        if keyboard := self._canvas.text_input.keyboard:
            screen, own = keyboard, keyboard.widgets(self._canvas.area)
        self.screens.update(type(screen).__mro__)
        for widgets in (own, toasts):
            words = re.sub(r"\d", "0", "|".join(map(_words, widgets)))
            if words not in self._seen:
                self._seen.add(words)
                name = type(getattr(screen, "scene", screen)).__name__
                self.found |= {f"{name}: {each}" for each in problems(self._canvas, widgets)}


def _words(widget):
    if isinstance(widget, Button):
        return f"{widget.text}|{widget.value}|{widget.tooltip}"
    return getattr(widget, "text", "")


def screen_classes():
    for package in map(import_module, ("tilecade.scenes", "tilecade.game.screens")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for each in vars(import_module(module.name)).values():
                if isinstance(each, type) and issubclass(each, Screen):
                    yield each


def see_everything(driver):
    shared(driver)
    tour = Tour(driver)
    tour.explore(lambda: None)
    for game in GAMES:
        VISITS[game](driver)
        tour.explore(driver.app.game(game).show_title)
    tour.explore(driver.app.game("sokoban").show_title)


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.slow
def test_all_text_fits(
    only_widgets, players_files, driver, language, request, tmp_path, monkeypatch
):
    request.addfinalizer(lambda: use_language("en"))
    monkeypatch.setattr("secrets.randbelow", lambda limit: 0)  # each run's seed
    use_language(language)
    inspector = Inspector(driver.app.canvas)
    see_everything(driver)
    unseen = {f"never seen: {each.__name__}" for each in set(screen_classes()) - inspector.screens}
    # The length of a path depends on the machine.
    found = unseen | {each for each in inspector.found if tmp_path.name not in each}
    assert not found, "\n".join(sorted(found))


def test_the_check_finds_each_kind_of_problem(driver):
    crowded = [
        Text("Far too many words for this box", Rect(0, 0, 30, 10)),
        Text("One", Rect(100, 100, 50, 12)),
        Text("Two", Rect(105, 102, 50, 12)),
        Text("Gone", Rect(630, 200, 50, 12)),
    ]
    kinds = {each.partition(":")[0] for each in problems(driver.app.canvas, crowded)}
    assert kinds == {"cut short", "overlapping", "off the window"}
