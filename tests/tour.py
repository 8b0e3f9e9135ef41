"""Opens every screen of a game, by pressing each button and key on each screen that it finds."""

import re
from collections import Counter

from tilecade.game.catalog import GAMES
from tilecade.game.screens.play import Play
from tilecade.scenes.ui.widgets import Button

# Of buttons whose keys differ only by a number, such as a list's rows, this many are tried.
ALIKE = 2
# These would change what the tour is looking at, or the machine that it runs on.
LEFT_ALONE = re.compile("language|fullscreen|quality|larger?-text|delete")


def tour(driver, game, look):
    """Calls `look` after each step. With no game, it stays among the launcher's own screens."""
    driver.base.finalizeExit = lambda: None
    tried = Counter()

    def explore(path):
        kind, keys = type(driver.top), _keys(driver)
        for step in _steps(driver):
            alike = kind, step[0], re.sub(r"\d+", "", step[1])
            if tried[alike] >= ALIKE or tried[kind, step] or step[1] in GAMES:
                continue
            if type(driver.top) is not kind or step not in _steps(driver):
                _follow(driver, path)
            if type(driver.top) is not kind or step not in _steps(driver):
                continue
            tried.update([alike, (kind, step)])
            screen = driver.top
            _take(driver, step)
            look()
            if type(driver.top) is not kind or _keys(driver) != keys:
                explore([*path, step])
            while screen in driver.app.screens and driver.top is not screen:
                driver.app.screens.pop()

    start = [("choose", game)] if game else []
    _follow(driver, start)
    look()
    explore(start)


def _keys(driver):
    return {re.sub(r"\d+", "", each.key) for each in driver.widgets() if isinstance(each, Button)}


def _steps(driver):
    buttons = [each for each in driver.widgets() if isinstance(each, Button) and each.enabled]
    steps = [("choose", each.key) for each in buttons if not LEFT_ALONE.search(each.key)]
    if type(driver.top).__name__ == "Importer":
        return []  # its rows lead out into the machine's own files
    if isinstance(driver.top, Play):
        actions = driver.top.services.bindings.own
        steps += [("press", "escape")]
        steps += [("press", each.buttons[0]) for each in actions if each.buttons and not each.held]
    return steps


def _take(driver, step):
    how, name = step
    if how == "press":
        driver.press(name)
    else:
        buttons = {each.key: each for each in driver.widgets() if isinstance(each, Button)}
        if name not in buttons:
            return
        driver.top.focus = name
        driver.app.canvas._activate(buttons[name], 1)
    driver.wait(0.2, frame=0.2)


def _follow(driver, path):
    while len(driver.app.screens) > 1:
        driver.app.screens.pop()
    driver.wait()
    for step in path:
        _take(driver, step)
