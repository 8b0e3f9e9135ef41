import json

import numpy as np

from tests.e2e.desktop import SCREEN, share_of, wait_until
from tilecade.game.catalog import GAMES
from tilecade.game.storage.replays import read_replay

RUNNER = GAMES["runner"]
BRICK_PURPLE, GOLD_YELLOW, BLACK = (170, 0, 255), (255, 255, 0), (0, 0, 0)
BRICK_RED = 184, 90, 58
WHEEL_DOWN = 5


def test_from_the_launcher_to_gold_in_both_views_with_sound(desktop):
    desktop.start()
    assert desktop.size() == SCREEN
    desktop.key("Return", "Down", "Down", "Down", "Return")
    flat = desktop.picture()
    assert share_of(flat, BRICK_PURPLE) > 0.02
    assert share_of(flat, BLACK, 0) > 0.5

    # This arcade run has no music, so once the menu's has faded all that is heard is the game.
    wait_until(lambda: np.abs(desktop.heard()[-20_000:]).max() < 0.001, "silence")
    quiet_until = len(desktop.heard())
    desktop.key("u")
    desktop.xdotool("keydown", "l")
    floor = np.s_[SCREEN[1] * 3 // 4 : SCREEN[1] * 7 // 8, SCREEN[0] * 3 // 4 : SCREEN[0] * 7 // 8]
    assert share_of(flat[floor], GOLD_YELLOW) > 0
    wait_until(lambda: share_of(desktop.picture()[floor], GOLD_YELLOW) == 0, "the gold to go")
    desktop.xdotool("keyup", "l")
    wait_until(lambda: np.abs(desktop.heard()[quiet_until:]).max() > 0.05, "the game's sounds")

    desktop.key("Tab")
    wait_until(lambda: share_of(desktop.picture(), BLACK, 0) < 0.1, "the 2.5D view")
    desktop.xdotool("key", "F11")
    wait_until(lambda: desktop.size() == (1280, 720), "a window")
    desktop.resize(800, 500)
    desktop.xdotool("key", "alt+Return")
    wait_until(lambda: desktop.size() == SCREEN, "fullscreen")
    desktop.quit()

    run, events = desktop.last_run(RUNNER)
    assert {"start", "dig", "step", "gold"} <= {event.kind for event in events}
    assert run.report()["score"] == 250
    assert np.abs(desktop.heard()).max() < 0.99
    settings = json.loads((desktop.home / "settings.json").read_text())["data"]
    assert (settings["view"], settings["window_size"]) == ("2.5d", [800, 500])


def test_play_rewind_quit_and_continue_with_no_sound_device(desktop):
    del desktop.environment["ALSOFT_CONF"]
    save = desktop.home / "runner" / "continue.save"
    desktop.start("play", "runner", "--windowed", "640x360")
    desktop.hold("Left", 0.8)
    desktop.key("BackSpace")
    desktop.hold("Left", 0.2)
    desktop.quit()
    left = read_replay(save)
    assert left.summary.assisted
    assert left.recording.end > 0

    desktop.start("--windowed", "640x360")
    desktop.key("Return", "Return")
    desktop.quit()
    assert read_replay(save).recording.segments[-1] == left.recording.segments[-1]
    assert (desktop.home / "runner" / "continue.save.bak").exists()

    desktop.start("--windowed", "640x360")
    desktop.key("Return", "Return", "Return")
    desktop.hold("Right", 0.3)
    desktop.quit()
    assert desktop.last_run(RUNNER)[0].tick > left.recording.end


def test_a_level_is_chosen_by_wheel_and_click_then_shown_and_played(desktop):
    desktop.start("--windowed", "640x360")
    desktop.key("Return", "Down", "Down", "Return")
    # A page has fifteen levels, and this is the second thumbnail's place.
    desktop.click(195, 70, WHEEL_DOWN)
    desktop.click(195, 70)
    desktop.key("Down", "Return")
    wait_until(lambda: share_of(desktop.picture(), BRICK_RED) > 0.02, "the level")
    before = desktop.picture()
    wait_until(lambda: (desktop.picture()[100:330] != before[100:330]).any(), "the solution")
    desktop.key("Escape", "Up", "Return")
    desktop.hold("Left", 0.3)
    desktop.quit()
    assert desktop.last_run(RUNNER)[0].state.level == "classic/17"
    assert len(list((desktop.home / "runner" / "replays").iterdir())) == 1


def test_the_exact_rules_are_chosen_and_played_with_real_keys(desktop):
    desktop.start("--windowed", "640x360")
    desktop.key("Return", "v", "v", "Return")
    desktop.hold("Right", 0.3)
    desktop.key("r", "o")
    desktop.hold("Left", 1.5)
    desktop.quit()
    run, events = desktop.last_run(RUNNER)
    assert (run.state.profile, run.state.single) == ("exact", True)
    assert [event.kind for event in events][:3] == ["start", "dig", "step"]
    assert len(list((desktop.home / "runner" / "replays").iterdir())) == 1
