import gc

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget

from game.catalog import GAMES
from tests.monkey import run_monkey


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_raises_nothing(driver, game):
    seen = run_monkey(driver, GAMES[game].presentation().title, seed=1, steps=250)
    assert len(seen) >= 3


def census(base):
    gc.collect()
    return {
        "nodes": base.render2d.count_num_descendants(),
        "regions": base.win.get_num_display_regions(),
        "widgets": len(DirectGuiWidget.guiDict),
        "tasks": len(base.task_mgr.getAllTasks()),
        "hooks": len(base.messenger.get_events()),
    }


def test_changing_games_and_views_leaves_nothing_behind(driver):
    def tour():
        for game in GAMES:
            play = driver.play(game)
            driver.press("tab", "escape")
            play.leave()
        driver.wait(5, frame=0.5)
        return census(driver.base)

    assert tour() == tour()
