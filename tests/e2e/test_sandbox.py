import numpy as np

from tilecade.game.catalog.sandbox import ENTRY

# In a window of this size a tile is 16 pixels, and the miner starts in cell (0, 76).
SIZE = "640x360"


def pixel_of(col, row):
    return 320 + 16 * col, 180 + 16 * (row - 71.5)


def test_mouse_and_keys_build_in_a_world_that_is_there_the_next_time(desktop):
    arguments = "play", "sandbox", "--level", "Showcase", "--view", "2d", "--windowed", SIZE
    desktop.start(*arguments)
    desktop.click(*pixel_of(-2, 75), button=3)
    desktop.key("4")
    desktop.click(*pixel_of(1, 74))
    desktop.key("o", "Tab", "b", "Right", "Delete", "Escape")
    desktop.quit()
    run, events = desktop.last_run(ENTRY)
    done = [(event.kind, event["name"]) for event in events if event.kind in ("toggle", "place")]
    assert done == [("toggle", "switch"), ("place", "lamp")]
    assert run.rules.world(run.state).is_live((1, 74))
    assert run.state.player.bag[1].count == 50
    assert np.abs(desktop.heard()).max() > 0.02

    desktop.start(*arguments)
    desktop.quit()
    later, _ = desktop.last_run(ENTRY)
    assert later.state.tick > run.state.tick
    assert later.rules.world(later.state).name((1, 74)) == "lamp"
