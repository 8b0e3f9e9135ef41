import gc

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget
from panda3d.core import GeomCacheManager, GeomVertexArrayData

from tests.monkey import Monkey
from tilecade.game.catalog import GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_monkey_raises_nothing(driver, game):
    monkey = Monkey(driver)
    monkey.run(game, seed=1, steps=250)
    assert len(monkey.seen) >= 3


def census(base):
    gc.collect()
    GeomCacheManager.get_global_ptr().flush()
    for _ in range(2):
        base.task_mgr.step()  # Panda3D frees what is unused between frames
    return {
        "nodes": base.render2d.count_num_descendants(),
        "vertex bytes": GeomVertexArrayData.get_independent_lru().get_total_size(),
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
            driver.picture()
            play.leave()
        driver.wait(5, frame=0.5)
        return census(driver.base)

    first, second = tour(), tour()
    assert {key: second[key] for key in first if second[key] > first[key]} == {}
