import pytest

from tilecade.game.catalog import GAMES
from tilecade.game.headless import RunPlan, run_plan
from tilecade.game.loop import FixedStep
from tilecade.game.screens.play import Play
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.screens.results import Results
from tilecade.game.session import replay_of
from tilecade.levels.runner.shipped import solution
from tilecade.logic.core.rules import Setup
from tilecade.scenes.menus.pause import Pause
from tilecade.scenes.ui.widgets import Button


@pytest.fixture
def corridor(tmp_path):
    path = tmp_path / "corridor.txt"
    path.write_text(
        "$@" + "." * 38 + "\n@@" + "." * 38 + "\nP$" + "." * 38 + "\n" + "#" * 40 + "\n"
    )
    return str(path)


def x_of(play):
    return play.run.report()["player"]["x"]


@pytest.mark.parametrize(
    ("rate", "view", "switching"), [(20, "2d", False), (60, "2.5d", True), (144, "2d", True)]
)
def test_one_script_gives_one_hash_in_any_view_at_any_frame_rate(driver, rate, view, switching):
    script, ticks, hashes = solution("classic/4"), 150, {}
    headless = GAMES["runner"].start(Setup("classic/4"))
    list(run_plan(headless, RunPlan(script, ticks=ticks)))

    def scripted(state):
        hashes[play.run.tick] = play.run.hash()
        return script.at(play.run.tick)

    if view != driver.app.settings.view:
        driver.press("tab")
    play = driver.play("runner", "classic/4", bot=scripted)
    while ticks not in hashes:
        driver.wait(0.5, frame=1 / rate)
        driver.picture()
        if switching:
            driver.press("tab")
    assert hashes[ticks] == headless.hash()


def test_the_loop_keeps_time_and_does_not_leap_after_a_stall():
    clock = FixedStep()
    assert sum(clock.ticks_due(1 / 144, 30) for _ in range(1440)) == 300
    assert clock.ticks_due(60, 30) <= 10


def test_drawing_moves_smoothly_between_ticks(driver, corridor):
    play = driver.play("runner", corridor)
    driver.down("l")
    driver.wait(0.2)
    drawn = []
    for _ in range(8):
        driver.wait(1 / 120, frame=1 / 120)
        drawn += [
            each.x for each in play.controller.renderer._picture.figures if each.name == "hero"
        ]
    assert [b - a for a, b in zip(drawn, drawn[1:], strict=False)] == [pytest.approx(0.14 / 4)] * 7  # noqa: RUF007


def test_a_tap_shorter_than_a_tick_still_moves(driver, corridor):
    play = driver.play("runner", corridor)
    driver.press("arrow_right")
    driver.wait(0.2)
    assert x_of(play) == 0.14


def test_the_later_of_two_opposite_keys_wins(driver, corridor):
    play = driver.play("runner", corridor)
    driver.down("j")
    driver.hold("l", 1 / 3)
    assert x_of(play) == 1.4


def test_losing_the_focus_pauses_and_lets_go_of_every_key(driver, corridor):
    play = driver.play("runner", corridor)
    driver.down("l")
    driver.wait(0.1)
    driver.app.lose_focus()
    stopped = play.run.tick, x_of(play)
    driver.wait(0.2)
    assert isinstance(driver.top, Pause)
    assert play.run.tick == stopped[0]
    driver.press("enter")
    driver.wait(0.2)
    assert play.run.tick > stopped[0]
    assert x_of(play) == stopped[1]


def test_a_refused_action_says_why(driver, corridor):
    driver.play("runner", corridor)
    driver.press("o")
    assert "cannot dig under gold" in driver.texts()


def test_rewinding_goes_back_a_minute_and_through_a_death(driver, corridor):
    play = driver.play("runner", corridor)
    driver.press("enter")
    start = play.run.tick
    while play.run.tick < start + 61 * 30:
        driver.wait(0.2, frame=0.2)
        if play.run.report()["lives"] == 5 and play.run.tick > 30:
            driver.press("r")
        elif not play.scene.time_scale(play.run.state):
            driver.press("enter")  # each life waits to be begun
    assert play.run.report()["lives"] < 5
    assert not play.session.summary.assisted
    driver.down("backspace")
    driver.wait(31, frame=0.2)
    assert (play.run.tick, play.run.report()["lives"]) == (0, 5)
    assert play.session.summary.assisted


def test_slow_play_runs_fewer_ticks_and_is_assisted(driver, corridor):
    driver.app.settings.speed_percent = 50
    play = driver.play("runner", corridor)
    driver.hold("l", 1)
    assert (play.run.tick, play.session.summary.assisted) == (15, True)


@pytest.mark.parametrize("game", GAMES)
def test_continue_returns_to_the_same_tick_paused(driver, game):
    entry = GAMES[game]
    play = driver.play(game, bot=entry.new_bot())
    driver.wait(1, frame=0.1)
    left = play.run.tick, play.run.hash()
    driver.reopen()
    driver.choose(entry.frontend().info.title)
    driver.choose("Continue")
    run = driver.app.screens[-2].run
    assert isinstance(driver.top, Pause)
    assert (run.tick, run.hash()) == left


def test_autosave_covers_a_crash(driver, corridor):
    driver.play("runner", corridor)
    driver.press("enter")
    driver.wait(10.4, frame=0.2)
    assert driver.app.game("runner").saves.load_save().recording.end >= 290


def lose(driver, level):
    play = driver.play("runner", level)
    driver.hold("l", 0.3)
    while isinstance(driver.top, Play):
        driver.press("r")
        driver.wait(0.4, frame=0.2)
    driver.wait(1, frame=0.2)
    return play


def test_a_finished_run_leaves_a_named_score_with_its_replay_and_nothing_to_continue(
    driver, corridor
):
    play = lose(driver, corridor)
    assert isinstance(driver.top, Results)
    driver.control("name").on_change("../Ann")
    driver.reopen()
    assert "Best 250" in driver.texts()
    driver.choose("Vault Runner")
    assert "Continue" not in driver.texts()
    driver.choose("Scores")
    assert "1.  ../Ann" in driver.texts()
    driver.choose(play.session.summary.run)
    assert isinstance(driver.top, ReplayPlayer)


def test_the_replay_player_pauses_steps_speeds_up_scrubs_and_hands_over(driver, corridor):
    length = lose(driver, corridor).run.tick
    driver.choose("Watch the replay")
    player = driver.top
    driver.choose("play")
    paused = player.run.tick
    driver.wait(0.2)
    driver.choose("Step")
    driver.choose("Step")
    driver.choose("Step back")
    assert player.run.tick == paused + 1
    for _ in range(3):
        driver.choose("speed")
    driver.choose("play")
    before = player.run.tick
    driver.wait(0.25, frame=0.05)
    assert player.run.tick - before == 8 * 30 / 4
    driver.choose("play")
    driver.click("timeline", across=0.5)
    assert player.run.tick == pytest.approx(length / 2, abs=1)
    shown = player.run.hash()
    driver.choose("Take over")
    taken = driver.app.screens[-2]
    assert (taken.run.hash(), taken.session.summary.assisted) == (shown, True)


def test_a_goal_is_announced_once_and_kept(driver, corridor):
    play = driver.play("runner", corridor)
    play.run.state.score = 49_900
    driver.hold("l", 0.3)
    assert "Goal reached: Score 50,000" in driver.texts()
    driver.reopen()
    assert [reached for _, reached in driver.app.game("runner").services.progress.goals()] == [
        False,
        False,
        True,
    ]


def test_the_mouse_alone_can_pause(driver, corridor):
    driver.play("runner", corridor)
    assert "II" not in driver.texts()
    for x in (3, 4):
        driver.point_at(x, 1)
    driver.click("pause")
    assert isinstance(driver.top, Pause)


def test_looking_at_a_new_game_does_not_cost_the_waiting_one(driver, corridor):
    first = driver.play("runner", corridor)
    driver.hold("l", 0.5)
    first.leave()
    driver.play("runner")
    driver.press("escape")
    driver.choose("Save and quit")
    assert driver.app.game("runner").saves.load_save().recording.end == first.run.tick


def test_a_new_run_asks_before_it_replaces_the_one_that_is_waiting(driver):
    driver.choose("Tower Defense")
    driver.choose("mode")  # from the campaign to classic
    driver.choose("Play")
    driver.wait(1, frame=0.2)
    waiting = driver.top.run.tick
    driver.press("escape")
    driver.choose("Save and quit")
    driver.choose("Play")
    driver.choose("Cancel")
    driver.choose("Continue")
    assert driver.app.screens[-2].run.tick == waiting > 0
    driver.choose("Save and quit")
    driver.choose("Play")
    driver.choose("New run")
    assert driver.top.run.tick < waiting


def test_a_replay_shows_the_games_own_buttons_but_they_take_no_input(driver):
    play = driver.play("dice", mode="league")
    assert "Fight! [G]" in driver.texts()
    replay = replay_of(play.game.entry, play.run, play.session.summary)
    driver.app.screens.push(ReplayPlayer(play.game, replay))
    driver.wait(0)
    assert "Fight! [G]" in driver.texts()
    assert "Fight! [G]" not in [each.text for each in driver.widgets() if isinstance(each, Button)]
