import numpy as np

from tests.e2e.desktop import wait_until
from tilecade.game.catalog import GAMES

CLIMBER = GAMES["climber"]
TROUSERS = (255, 124, 28)
# At 640×360 a tile is 20 pixels, under a strip of 20.
TILE = 20


def hero_cell(desktop):
    """Found by the trousers, since nothing else is quite their colour."""
    rows, cols = np.nonzero((desktop.picture() == TROUSERS).all(axis=-1))
    return (cols.mean() / TILE - 0.5, rows.mean() / TILE - 1.8) if len(rows) else (-1, 99)


def test_skip_the_intro_walk_jump_climb_pause_and_restart(desktop):
    desktop.start("play", "climber", "--seed", "0", "--view", "2d", "--windowed", "640x360")
    assert hero_cell(desktop) == (-1, 99), "the hero is not in the intro's first part"
    desktop.key("Return")
    start_x, start_y = wait_until(lambda: (cell := hero_cell(desktop))[0] > 0 and cell, "play")
    desktop.key("space")

    # With up held, the first ladder on the way is caught.
    # Shift is down too, since a hammer is taken out on the run and must not stop it.
    desktop.xdotool("keydown", "Shift_L", "keydown", "Right", "keydown", "w")
    wait_until(lambda: hero_cell(desktop)[0] > start_x + 2, "a walk")
    wait_until(lambda: hero_cell(desktop)[1] < start_y - 1.8, "a climb")
    desktop.xdotool("keyup", "Right", "keyup", "w", "keyup", "Shift_L")

    desktop.key("p")
    assert hero_cell(desktop) == (-1, 99), "the pause menu dims the stage"
    desktop.key("p", "r")
    wait_until(lambda: abs(hero_cell(desktop)[0] - start_x) < 0.2, "the stage to start again")
    desktop.quit()

    run, events = desktop.last_run(CLIMBER)
    kinds = [event.kind for event in events]
    in_order = [kinds.index(kind) for kind in ("jump", "step", "climb", "die")]
    assert in_order == sorted(in_order)
    assert "no hammer" in events[kinds.index("refused")]["reason"]
    assert "restart" in [event["cause"] for event in events if event.kind == "die"]
    assert kinds.count("start") - 1 == 3 - run.state.lives > 0
    assert np.abs(desktop.heard()).max() > 0.05


def test_skyline_waits_for_a_key_and_a_belt_and_a_retry_work(desktop):
    desktop.start(
        "play", "climber", "--level", "skyline/2", "--view", "2d", "--windowed", "640x360"
    )
    start_x, _ = wait_until(lambda: (cell := hero_cell(desktop))[0] > 0 and cell, "play")
    desktop.xdotool("keydown", "Right")
    wait_until(lambda: hero_cell(desktop)[0] > start_x + 3, "a walk on to the belt")
    desktop.xdotool("keyup", "Right")
    wait_until(lambda: hero_cell(desktop)[0] > 11, "the belt to carry the hero to its end")
    desktop.key("r")
    wait_until(lambda: abs(hero_cell(desktop)[0] - start_x) < 0.2, "the stage to start again")
    desktop.quit()
