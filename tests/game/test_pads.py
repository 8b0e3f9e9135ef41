"""Buttons go in as a node of Panda3D's data graph, where a real pad's node would be."""

from types import SimpleNamespace

import pytest
from panda3d.core import GamepadButton, InputDevice, VirtualMouse

from tilecade.game.screens.play import Play
from tilecade.scenes.menus.pause import Pause


class Pad:
    def __init__(self, driver):
        self._driver, self.axes = driver, {}
        self._node = VirtualMouse("pad")
        driver.app.pads.attach(self, self._node)

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0))

    def press(self, *names):
        for name in names:
            button = getattr(GamepadButton, name)()
            for change in (self._node.press_button, self._node.release_button):
                change(button)
                self._driver.base.task_mgr.step()
            self._driver.wait()


@pytest.fixture
def pad(driver):
    return Pad(driver)


def test_a_pad_alone_gets_from_the_launcher_into_a_level_and_plays_it(driver, pad):
    pad.press("face_a", "face_a")
    play = driver.top
    assert isinstance(play, Play)
    assert "Pad X and Pad B to dig" in driver.texts()
    start = play.run.report()["player"]["x"]
    pad.axes[InputDevice.Axis.left_x] = 0.9
    driver.wait(1 / 3)
    pad.axes[InputDevice.Axis.left_x] = 0.1
    driver.wait(0.2)
    assert play.run.report()["player"]["x"] == pytest.approx(start + 1.4)
    pad.press("face_x")
    assert len(play.run.state.board.holes.pending) == 1
    pad.press("start", "dpad_down")
    assert (type(driver.top), driver.top.focus) == (Pause, "restart")


def test_unplugging_a_pad_pauses(driver, pad):
    driver.play("runner")
    driver.base.messenger.send("disconnect-device", [pad])
    driver.wait()
    assert isinstance(driver.top, Pause)
    assert "disconnected" in driver.texts()
