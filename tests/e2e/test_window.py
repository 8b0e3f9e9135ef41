"""The window itself, and the keyboard's layout, on a real desktop."""

import subprocess
import sys

import pytest

from tests.e2e.desktop import SCREEN, wait_until

# Runs the game as on a Mac, as far as fullscreen goes.
FRAMELESS = """
from tilecade.game import cli, window
window._FRAMELESS_FULLSCREEN = True
cli.main()
"""
OPTIONS = """
from tilecade.game.launch import open_app
app = open_app(None, (640, 360))
app.game("climber").show_title()
app.game("climber").services.menus.show_options()
app.screens[-1].focus = "restart-sound"
app.run()
"""
LIT = """
from tilecade.game.launch import open_app
app = open_app("2.5d", (320, 180), "lit")
for _ in range(4):
    app.base.task_mgr.step()
    app.frame(0.1)
print(app.toasts.showing, sum(each.name == "lit" for each in app.base.graphics_engine.windows))
app.close()
"""
CHORDS = """
from tilecade.game.input.keyboard import Keyboard
from tilecade.game.window import open_window
keyboard = Keyboard(open_window((99, 99), False), print)
print(*(keyboard.chord("control", key) for key in "zyw"))
"""


def place(desktop):
    return desktop.xdotool("getwindowgeometry", "--shell", desktop.window).split()[1:5]


def test_a_window_comes_back_from_fullscreen_to_where_it_was(desktop):
    desktop.start("--windowed=400x300")
    centred = place(desktop)
    desktop.xdotool("windowmove", "--sync", desktop.window, 50, 70)
    desktop.settle()
    before = place(desktop)
    assert before != centred
    desktop.key("F11")
    wait_until(lambda: desktop.size() == SCREEN, "fullscreen")
    desktop.key("F11")
    wait_until(lambda: desktop.size() == (400, 300), "a window")
    desktop.settle()
    assert place(desktop) == before


def test_a_frameless_window_can_stand_in_for_fullscreen(desktop):
    desktop.start("-c", FRAMELESS, program=sys.executable)
    assert desktop.size() == SCREEN
    desktop.key("alt+Return")
    wait_until(lambda: desktop.size() == (1280, 720), "a window")


def test_the_lit_view_opens_its_three_buffers_beside_a_real_window(desktop):
    said = subprocess.check_output([sys.executable, "-c", LIT], env=desktop.environment, text=True)
    assert said.split() == ["[]", "3"]


@pytest.mark.parametrize(("layout", "letters"), [("de", "yzw"), ("fr", "wyz"), ("ru", "zyw")])
def test_control_goes_with_the_letter_on_the_key(desktop, layout, letters):
    def run(*command):
        return subprocess.check_output(command, env=desktop.environment, text=True)

    run("setxkbmap", layout)
    try:
        chords = run(sys.executable, "-c", CHORDS)
    finally:
        run("setxkbmap", "us")
    assert chords.split() == [f"control+{letter}" for letter in letters]


def test_restarting_the_sound_opens_the_device_again_and_the_music_goes_on(desktop):
    def loud():
        return len(heard := desktop.heard()) > 20_000 and abs(heard[-20_000:]).max() > 0.01

    desktop.start("-c", OPTIONS, program=sys.executable)
    wait_until(loud, "music")
    # The pretend device is a file, which only opening the device makes again.
    (desktop.folder / "heard.wav").unlink()
    desktop.key("Return")
    wait_until((desktop.folder / "heard.wav").exists, "the device")
    wait_until(loud, "music again")
