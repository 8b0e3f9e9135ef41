"""No text is clipped or overlapping, on any screen and in any language."""

import pytest

from tests.layout import problems
from tests.tour import tour
from tilecade.game.catalog import GAMES
from tilecade.scenes.i18n import ENGLISH, use_catalog
from tilecade.scenes.i18n.languages import available_languages, catalog_of
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Rect, Text

WINDOWS = (((640, 360), True), ((1920, 1080), False))


@pytest.mark.parametrize("game", ["", *GAMES])
def test_all_text_fits(driver, game):
    found, catalogs = set(), {each: catalog_of(each) for each in available_languages()}

    def look():
        for language, catalog in catalogs.items():
            use_catalog(catalog, language)
            for size, large_text in WINDOWS:
                place = f"{type(driver.top).__name__}, {language}, {size[1]}p"
                found.update(f"{place}: {each}" for each in problems(driver, size, large_text))
        use_catalog(catalogs[ENGLISH])

    tour(driver, game, look)
    assert not found, "\n".join(sorted(found))


def test_the_check_finds_each_kind_of_problem(driver):
    class Crowded(Screen):
        def widgets(self, area):
            return [
                Text("Far too many words for this box", Rect(0, 0, 30, 10)),
                Text("One", Rect(100, 100, 50, 12)),
                Text("Two", Rect(105, 102, 50, 12)),
                Text("Gone", Rect(630, 200, 50, 12)),
            ]

    driver.app.screens.push(Crowded())
    kinds = {each.partition(":")[0] for each in problems(driver, (640, 360), False)}
    assert kinds == {"cut short", "overlapping", "off the window"}
