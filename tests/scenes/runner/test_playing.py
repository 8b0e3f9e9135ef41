import numpy as np
import pytest

from tilecade.levels.runner.packs import Packs
from tilecade.logic.runner.level import Level
from tilecade.scenes.runner.ending import Ending
from tilecade.scenes.runner.hud import PAGE_SECONDS
from tilecade.scenes.ui.widgets import Rect

ROOM = ("..H", "P$H", "###")


def wait_until(driver, condition):
    for _ in range(600):
        if condition():
            return
        driver.wait(1 / 30, 1 / 30)
    pytest.fail("it never happened")


def climb_out(driver):
    """Leaves the level on the tick that it is won."""
    state = driver.top.run.state
    driver.down("l")
    driver.wait(0.2)
    driver.down("i")
    wait_until(driver, lambda: state.phase == "level-complete")
    driver.up("l")
    driver.up("i")


@pytest.fixture
def two_rooms(driver, home):
    Packs(home / "runner").add("Two", [Level(ROOM, "First", "A hint"), Level(ROOM, "Second")])
    driver.play("runner", "packs/two", profile="modern")
    return driver


def test_the_next_level_stands_still_until_the_first_move(two_rooms):
    state = two_rooms.top.run.state
    climb_out(two_rooms)
    two_rooms.wait(3)
    assert (state.level, state.board.tick) == ("packs/two/2", 0)
    assert "O dig" in two_rooms.texts()
    two_rooms.hold("j", 0.2)
    assert state.board.tick > 0


@pytest.mark.parametrize("keys", ["r", "jr"], ids=["at once", "after moving"])
def test_a_new_life_stands_still_too(two_rooms, keys):
    state = two_rooms.top.run.state
    for key in keys:
        two_rooms.hold(key, 0.1)
    two_rooms.wait(2)
    assert (state.lives, state.board.tick) == (4, 0)
    assert "Move when ready" in two_rooms.texts()


@pytest.mark.parametrize("keys", [(), ("escape",)], ids=["waiting", "paused"])
def test_nothing_covers_the_board_while_the_player_plans(driver, keys):
    play = driver.play("runner", "classic/40", mode="level")
    driver.press(*keys)
    (left, top), (right, bottom) = (
        play.controller.renderer.camera.to_screen(*corner)
        for corner in ((-0.5, -0.5), (27.5, 15.5))
    )
    board = Rect(left, top, right - left, bottom - top)
    assert board.height == pytest.approx(320)
    assert max(each.rect.overlap(board) for each in driver.widgets()) < 1


def test_a_long_hint_comes_a_page_at_a_time(driver, home):
    words = [f"word{number}" for number in range(60)]
    pack = Packs(home / "runner").add("Long", [Level(ROOM, "First", " ".join(words))])
    driver.play("runner", pack.name)
    pages = []
    for _ in range(6):
        pages.append(set(driver.texts().split()))
        driver.wait(PAGE_SECONDS, PAGE_SECONDS)
    assert not pages[0] >= set(words) and set.union(*pages) >= set(words)


def test_the_iris_shuts_between_levels_and_rewinding_opens_it(two_rooms):
    def black_fraction():
        return np.mean(two_rooms.picture().max(axis=2) == 0)

    state = two_rooms.top.run.state
    climb_out(two_rooms)
    assert black_fraction() < 0.05
    wait_until(two_rooms, lambda: state.board.tick >= state.phase_ends - 1)
    assert black_fraction() > 0.7
    two_rooms.down("backspace")
    two_rooms.wait(0.5)
    assert black_fraction() < 0.05


@pytest.mark.parametrize("skipped", [False, True])
def test_the_results_wait_for_the_ending_unless_it_is_skipped(two_rooms, skipped):
    run = two_rooms.top.run
    climb_out(two_rooms)
    two_rooms.wait(2.2)
    climb_out(two_rooms)
    wait_until(two_rooms, lambda: run.over)
    two_rooms.press("u")
    two_rooms.wait(1.5, 0.1)
    assert "A clean getaway" in two_rooms.texts()
    if skipped:
        two_rooms.press("enter")
    else:
        two_rooms.wait(Ending.seconds, 0.5)
    assert "All vaults clear" in two_rooms.texts()


def test_the_clock_stops_when_the_level_is_won(two_rooms):
    climb_out(two_rooms)
    two_rooms.wait(1.5)
    # Three cells at 0.14 a tick take under a second, and times are rounded up.
    assert "0:01" in two_rooms.texts().splitlines()
    assert "Time 0:01" in two_rooms.texts()


def test_a_refusal_shows_in_the_status_bar_for_a_while(two_rooms):
    two_rooms.press("o")
    assert "You cannot dig under gold" in two_rooms.texts()
    assert not two_rooms.app.toasts.showing
    two_rooms.wait(3, 0.1)
    assert "cannot dig" not in two_rooms.texts()


@pytest.mark.parametrize("width", [64, 65])
def test_the_camera_follows_the_player_only_on_a_level_too_large_to_see(driver, tmp_path, width):
    rows = ["$" * width, "P".center(width, "."), "#" * width]
    (tmp_path / "long.txt").write_text("\n".join(rows))
    play = driver.play("runner", str(tmp_path / "long.txt"))
    before = play.scene.picture(play.run.state).shot
    driver.hold("l", 1)
    moved = play.scene.picture(play.run.state).shot.x - before.x
    # A second's run is 30 ticks of 0.14 tiles.
    assert moved == pytest.approx(4.2 if width > 64 else 0, abs=0.15)
    assert (before.width >= width) == (width <= 64)
