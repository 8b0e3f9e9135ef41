"""The exact rules at a keyboard, and how they are drawn."""

from itertools import pairwise

import pytest

from tilecade.logic.runner.blocks import HOLE

HALL = ("." * 27 + "H", "$.........P" + "." * 16 + "H", "#" * 28, "@" * 28)


@pytest.fixture
def start(driver, tmp_path):
    def start(rows=HALL, **choices):
        for key, value in choices.items():
            driver.app.game("runner").services.choices.set(key, value)
        (tmp_path / "hall.txt").write_text("\n".join(rows))
        return driver.play("runner", str(tmp_path / "hall.txt"), profile="exact").run

    return start


def x_of(run):
    return run.report()["player"]["x"]


@pytest.mark.parametrize(("keys", "seconds"), [("held", 0.5), ("latched", 1)])
def test_letting_go_stops_the_runner_unless_keys_are_latched(driver, start, keys, seconds):
    run = start(keys=keys)
    driver.hold("l", 0.5)
    driver.wait(0.5)
    assert x_of(run) == pytest.approx(10 + seconds * 23 / 5, abs=0.25)


def test_the_newest_key_rules_and_letting_go_of_an_older_one_changes_nothing(driver, start):
    run = start()
    driver.down("l")
    driver.wait(0.2)
    driver.down("j")
    driver.up("l")
    driver.wait(0.6)
    assert x_of(run) == pytest.approx(10 - 0.4 * 23 / 5, abs=0.45)


def test_letting_go_does_not_cancel_a_dig_that_waits_through_a_fall(driver, start):
    run = start(("P...H", "....H", "$...H", "#####", "@@@@@"))
    driver.down("j")
    driver.press("o")
    driver.up("j")
    driver.wait(1.2)
    assert run.state.board.grid.at(1, 3) == HOLE


def test_rewinding_into_a_run_does_not_leave_the_runner_running(driver, start):
    run = start()
    driver.hold("l", 1)
    driver.hold("backspace", 0.2)
    x = x_of(run)
    driver.wait(0.5)
    assert x_of(run) == x


@pytest.mark.parametrize(("speed", "assisted"), [(14, True), (23, False), (35, False)])
def test_the_speed_is_in_ticks_a_second_and_a_slow_one_is_assistance(
    driver, start, speed, assisted
):
    run = start(speed=speed)
    driver.press("enter")
    driver.wait(1)
    assert run.state.board.tick == pytest.approx(speed, abs=1)
    assert driver.top.session.summary.assisted == assisted


def test_a_level_made_for_an_added_exit_says_so(driver, start):
    start(("...", "...", "P$.", "###"))
    assert "The exact rules add none" in driver.texts()


def test_a_brick_is_seen_to_crumble_while_the_runner_digs(driver, start):
    run, stages = start(), []
    driver.press("o")
    for _ in range(9):
        driver.wait(1 / 23, 1 / 23)
        figures = {each.name: each for each in driver.top.scene.picture(run.state).figures}
        assert figures["hero"].pose == "digging"
        stages.append(figures["part-brick"].frame)
    assert stages == sorted(stages, reverse=True)
    assert len(set(stages)) > 5


def test_a_guard_that_steps_on_every_other_tick_is_drawn_moving_on_each(driver, start):
    run, places = start((HALL[0], HALL[1].replace("..H", "E.H"), *HALL[2:])), []
    driver.press("enter")
    for _ in range(20):
        driver.wait(1 / 23, 1 / 23)
        [guard] = [f for f in driver.top.scene.picture(run.state).figures if f.name == "guard"]
        assert abs(guard.x - run.report()["guards"][0]["x"]) <= 0.151
        places.append(guard.x)
    assert all(0.07 < before - after < 0.13 for before, after in pairwise(places[3:]))
