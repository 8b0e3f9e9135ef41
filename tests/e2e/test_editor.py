"""The editor in a real window, from the first stroke to a win on the saved level."""

import json

from tests.e2e.desktop import wait_until
from tilecade.game.catalog import GAMES
from tilecade.levels.runner.packs import Packs


def pixel_of(col, row):
    """At 640×360 a cell is 20 pixels, counted from the brushes and the top bar."""
    return 40 + 20 * col + 10, 24 + 20 * row + 10


def open_editor(desktop):
    desktop.start("play", "runner", "--set", "profile=modern", "--windowed", "640x360")
    desktop.key("e")


def test_a_level_is_drawn_survives_a_kill_and_is_saved_and_won(desktop):
    def draft():
        return json.loads((desktop.home / "runner" / "draft.json").read_text())["level"].split()

    open_editor(desktop)
    desktop.key("ctrl+n", "3")
    desktop.click(*pixel_of(15, 14))
    desktop.xdotool("mousedown", 1)
    desktop.settle()
    desktop.xdotool("mousemove", "--window", desktop.window, *pixel_of(15, 0))
    desktop.settle()
    desktop.xdotool("mouseup", 1)
    desktop.key("7")
    desktop.click(*pixel_of(14, 14))
    desktop.key("Up", "space", "ctrl+z")
    wait_until(lambda: "$" not in draft()[13], "the undo")
    desktop.close()

    open_editor(desktop)
    desktop.key("Escape", "ctrl+s", "Return")
    desktop.xdotool("type", "My tower")
    desktop.key("Return", "Return")
    desktop.quit()
    [level] = Packs(desktop.home / "runner").open("packs/my-levels").levels
    assert level.title == "My tower"
    assert [row[13:17] for row in level.rows] == ["..H."] * 14 + ["P$H.", "@@@@"]

    desktop.start("play", "runner", "--level", "packs/my-levels", "--windowed", "640x360")
    desktop.xdotool("keydown", "l", "keydown", "i")
    wait_until((desktop.home / "runner" / "records.json").exists, "the level's time")
    desktop.xdotool("keyup", "l", "keyup", "i")
    desktop.quit()
    run, _ = desktop.last_run(GAMES["runner"])
    assert run.state.score == 250 + 1500
