"""What differs from one player's machine to the next."""

import pytest

from tilecade.game.frame_limit import FrameLimit
from tilecade.game.input.buttons import Buttons


def buttons_on(system):
    pressed = []
    return Buttons(lambda button, *_: pressed.append(button), lambda *_: None, system), pressed


@pytest.mark.parametrize(("system", "modifier"), [("darwin", "control"), ("win32", None)])
def test_command_is_control_on_a_mac(system, modifier):
    buttons, _ = buttons_on(system)
    buttons.change("lmeta", True)
    assert buttons.modifier == modifier


@pytest.mark.parametrize(("system", "clicks"), [("darwin", 8), ("linux", 60)])
def test_a_second_on_a_macs_trackpad_is_a_few_clicks_of_the_wheel(system, clicks):
    buttons, pressed = buttons_on(system)
    for _ in range(60):
        buttons.tap("mouse_wheel_up")
        buttons.update(1 / 60)
    assert len(pressed) == clicks


def test_a_quick_frame_waits_out_its_time_and_a_slow_one_does_not_wait():
    times = [0]
    limit = FrameLimit(lambda: sum(times), times.append)
    for work in (0.002, 0.05, 0.009):
        times.append(work)
        limit.wait(100)
    assert times == pytest.approx([0, 0.002, 0.008, 0.05, 0.009, 0.001])


def test_a_chord_that_is_bound_to_a_shortcut_works_as_a_macs_do(driver):
    driver.app.bindings.rebind("mute", "control+p", pad=False)
    driver.play("climber")
    play = driver.top
    driver.down("lcontrol")
    driver.press("p")
    assert driver.app.settings.muted
    assert driver.top is play
    assert driver.app.bindings.label("mute") == "Ctrl+P"
