import pytest
from panda3d.core import InputDevice, WindowProperties

from tilecade.game.screens.play import Play
from tilecade.scenes.menus.pause import Pause, PauseBar

AXIS = InputDevice.Axis
DUALSENSE = {"vendor": 0x054C, "product": 0x0CE6}
# As Panda3D reports a Sony pad that nobody touches.
SONY_AT_REST = {AXIS.left_trigger: 0.5, AXIS.right_trigger: 0.5, AXIS.right_x: -1, AXIS.right_y: 1}


@pytest.fixture
def pad(driver):
    return driver.plug_in_pad()


def test_a_pad_alone_gets_from_the_launcher_into_a_level_and_plays_it(driver, pad):
    pad.press("face_a", "face_a")
    play = driver.top
    assert isinstance(play, Play)
    assert "Pad X and Pad B dig" in driver.texts()
    start = play.run.report()["player"]["x"]
    pad.axes[InputDevice.Axis.left_x] = 0.9
    driver.wait(1 / 3)
    pad.axes[InputDevice.Axis.left_x] = 0.1
    driver.wait(0.2)
    assert play.run.report()["player"]["x"] == pytest.approx(start + 1.4)
    pad.press("face_x")
    assert len(play.run.state.board.holes.pending) == 1
    pad.press("start", "dpad_down")
    assert (type(driver.top), driver.top.focus) == (PauseBar, "retry")


def test_unplugging_a_pad_pauses(driver, pad):
    driver.play("runner")
    pad.unplug()
    assert isinstance(driver.top, Pause)
    assert "disconnected" in driver.texts()


@pytest.fixture
def heard(driver):
    """The buttons that the top screen is given."""
    presses = []
    driver.top.press = lambda button, repeat: presses.append(button) or True
    return presses


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_a_sony_pad_has_its_right_stick_and_triggers_the_right_way_round(driver, heard, system):
    pad = driver.plug_in_pad(**DUALSENSE, system=system)
    for moved in (
        {},
        {AXIS.left_trigger: 1},
        {AXIS.left_trigger: 0},
        {AXIS.right_trigger: 0},
        {AXIS.right_x: 1},
        {AXIS.right_y: -1},
    ):
        pad.axes = SONY_AT_REST | moved
        driver.wait()
    assert heard == ["aim_right", "aim_left", "aim_up", "ltrigger", "rtrigger"]


@pytest.mark.parametrize(
    ("system", "after_the_shoulders"),
    [("win32", "back start lstick rstick"), ("darwin", "lstick rstick start back guide dpad_up")],
)
def test_a_sony_pads_buttons_go_by_their_place(driver, heard, system, after_the_shoulders):
    pad = driver.plug_in_pad(**DUALSENSE, system=system, axes=SONY_AT_REST)
    pad.press("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder")
    pad.press(*after_the_shoulders.split(), *pad.mapped.values())
    assert heard[:6] == ["face_x", "face_a", "face_b", "face_y", "lshoulder", "rshoulder"]
    assert heard[6:] == ["back", "start", "lstick", "rstick"]


def test_an_axis_counts_only_once_it_has_been_at_rest(driver, heard):
    pad = driver.plug_in_pad(axes=SONY_AT_REST)
    pad.axes[AXIS.left_trigger] = 0.7
    driver.wait()
    assert heard == []
    for value in (0, 1):
        pad.axes[AXIS.right_x] = value
        driver.wait()
    assert heard == ["aim_right"]


def test_the_cross_may_be_a_hat(pad, heard):
    pad.press("hat_left", "dpad_left")
    assert heard == ["pad_left", "pad_left"]


def test_a_pad_does_nothing_while_the_window_is_behind_another(driver, pad, heard):
    class Window:
        def __init__(self, **properties):
            self.get_properties = lambda: WindowProperties(**properties)

    driver.app._window_changed(Window(foreground=True, minimized=False))
    driver.app._window_changed(Window(foreground=False, minimized=False))
    pad.press("face_a")
    driver.app._window_changed(Window(foreground=True, minimized=False))
    pad.press("face_b")
    assert heard == ["face_b"]
