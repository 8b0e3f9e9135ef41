"""A map and a stage, each made, saved and played by real clicks alone."""

import pytest

from tests.e2e.desktop import Desktop, wait_until
from tilecade.game.catalog import GAMES
from tilecade.levels.climber.kind import KIND as STAGES
from tilecade.levels.editing.packs import Packs
from tilecade.levels.towers.kind import KIND as MAPS


class Mouse:
    """Works a real window, and learns where things are from a hidden one that it keeps in step."""

    def __init__(self, desktop, driver):
        self.desktop, self._driver = desktop, driver

    def click(self, *names):
        for name in names:
            rect, scale = self._driver.control(name).rect, self._driver.app.canvas.scale
            self.desktop.click((rect.x + 0.8 * rect.width) * scale, rect.centre[1] * scale)
            self._driver.click(name, 0.8)
            self._driver.wait(0.2, 0.1)

    def drag(self, start, end=None):
        camera = self._driver.top.viewport._renderer.camera
        for cell, action in ((start, "mousedown"), (end or start, "mouseup")):
            x, y = map(round, camera.to_screen(*cell))
            self.desktop.xdotool("mousemove", "--window", self.desktop.window, x, y)
            self.desktop.settle()
            self.desktop.xdotool(action, 1)
            self.desktop.settle()
        # The hidden draft needs no strokes, since no button moves with them.

    def save_and_play(self):
        self.click("save", "create-pack", "leave", "your-levels", "play")


@pytest.fixture
def mouse(display, driver, tmp_path):
    (tmp_path / "real").mkdir()
    desktop = Desktop(display, tmp_path / "real")
    window = driver.base.win
    desktop.start("--windowed", f"{window.get_x_size()}x{window.get_y_size()}", "--view", "2d")
    yield Mouse(desktop, driver)
    desktop.close()


def test_a_map_and_its_waves_are_made_saved_and_played(mouse):
    desktop = mouse.desktop
    mouse.click("towers", "editor")
    mouse.drag((8, 9))
    mouse.drag((19, 5))
    mouse.click("brush 3", "box")
    mouse.drag((12, 1), (14, 2))
    mouse.click("waves", "enemy 0", "add-wave", "done")
    mouse.save_and_play()
    mouse.click("normal")
    desktop.key("space")
    desktop.hold("Left", 1)
    desktop.quit()

    [stage] = Packs(MAPS, desktop.home / "towers").open("packs/my-levels").levels
    assert stage.map.roads == (((-1, 3), (8, 3), (8, 9), (19, 9), (19, 5), (20, 5)),)
    assert (stage.map.ponds, len(stage.waves)) == ((((12, 1), (14, 2)),), 6)
    run, events = desktop.last_run(GAMES["towers"])
    assert run.state.campaign.stage == stage
    assert {event["enemy"] for event in events if event.kind == "spawn"} == {"fast"}


def test_a_stage_is_made_saved_and_won(mouse):
    desktop = mouse.desktop
    mouse.click("climber", "editor")
    mouse.drag((8, 13), (14, 13))
    mouse.click("brush 2")
    mouse.drag((9, 16), (9, 13))
    mouse.click("brush 5")
    mouse.drag((10, 10))
    mouse.click("brush 4")
    mouse.drag((8, 15))
    mouse.save_and_play()
    desktop.xdotool("keydown", "Up", "keydown", "Right")
    replays = desktop.home / "climber" / "replays"
    wait_until(lambda: any(replays.glob("[!.]*")), "the end of the run")
    desktop.xdotool("keyup", "Up", "keyup", "Right")
    desktop.quit()

    [stage] = Packs(STAGES, desktop.home / "climber").open("packs/my-levels").levels
    assert [row[8:12] for row in stage.rows[12:]] == ["..G.", "0000", ".H..", "PH..", "0000"]
    _, events = desktop.last_run(GAMES["climber"])
    assert "stage-clear" in [event.kind for event in events]
