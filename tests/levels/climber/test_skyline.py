"""Skyline and the second loop."""

from functools import cache

import pytest

from tests.logic.climber.harness import Harness
from tilecade.game.catalog import GAMES
from tilecade.levels.climber.routes import route_of
from tilecade.levels.climber.shipped import NUMBERS, PAR_TICKS, shipped_stage, solution
from tilecade.logic.climber.blocks import PART_LETTERS
from tilecade.logic.climber.route_bot.planner import follow_route
from tilecade.logic.climber.state import Phase
from tilecade.logic.core.rules import Setup

CLIMBER = GAMES["climber"]
SKYLINE = NUMBERS["skyline"]
every_stage = pytest.mark.parametrize("number", SKYLINE)


def follow(stage, script, until=lambda run: False):
    run = Harness(stage)
    while run.state.phase is Phase.PLAYING and run.board.tick < 10_000 and not until(run):
        for each in script.at(run.board.tick):
            run.press(each.name, *each.args)
        run.wait(1)
    return run


@cache
def stored_win(number, series="skyline"):
    """The run, and the state at each checkpoint on the way."""
    stage, checkpoints = shipped_stage(number, series), []

    def note(run):
        if run.state.checkpoint and not any(run.state.checkpoint is each for each in checkpoints):
            checkpoints.append(run.state.checkpoint)

    return follow(stage, solution(stage), note), checkpoints


@every_stage
@pytest.mark.slow
def test_the_stored_win_collects_everything(number):
    run, _ = stored_win(number)
    [cleared] = run.all("stage-clear")
    result = CLIMBER.result_of(cleared, run.state)
    assert (result.key, result.collected) == (f"skyline/{number}", ("spanner", "saw", "drill"))
    assert run.board.hammers == []
    assert result.ticks < PAR_TICKS[result.key] * 1.5


@pytest.mark.slow
def test_the_twenty_last_ten_minutes_or_more():
    assert sum(stored_win(number)[0].board.tick for number in SKYLINE) >= 10 * 60 * 60


@pytest.mark.slow
@pytest.mark.parametrize("number", NUMBERS["loop"])
def test_the_second_loop_is_busier_and_can_be_won(number):
    first, second = shipped_stage(number), shipped_stage(number, "loop")
    assert second.barrel_ticks < first.barrel_ticks
    assert second.bird_ticks > 0
    run, _ = stored_win(number, "loop")
    assert (run.count("stage-clear"), run.board.hammers) == (1, [])
    assert run.count("ignite") > 0


@every_stage
def test_no_start_kills_an_idle_hero_within_three_seconds(number):
    stage = shipped_stage(number, "skyline")
    for seed in range(2):
        run = Harness(stage, seed)
        run.wait(180)
        assert run.count("die") == 0


@every_stage
@pytest.mark.slow
def test_no_checkpoint_kills_an_idle_hero_within_three_seconds(number):
    for checkpoint in stored_win(number)[1]:
        run = Harness(shipped_stage(number, "skyline"))
        run.state.checkpoint, run.state.phase = checkpoint, Phase.DYING
        run.wait(55 + 180)
        assert (run.state.phase, run.count("die")) == (Phase.PLAYING, 0)


def test_each_district_has_its_sky_and_ends_in_a_fight_of_its_own():
    stages = [shipped_stage(number, "skyline") for number in SKYLINE]
    assert [len({each.sky for each in stages[first : first + 5]}) for first in (0, 5, 10, 15)] == [
        1
    ] * 4
    assert len({each.sky for each in stages}) == 4
    fights = {each.number: each.fight for each in stages if each.fight != "none"}
    assert fights == {5: "hammer", 10: "loads", 15: "stomp", 20: "rivets"}
    assert set(PART_LETTERS) <= {letter for each in stages for row in each.rows for letter in row}
    assert all("C" in "".join(each.rows) for each in stages if len(each.rows) > 24)


def test_the_route_bot_wins_with_luck_that_it_was_not_written_for():
    stage = shipped_stage(15, "skyline")
    script, run = follow_route(stage, route_of(15, detours=False), seed=7), Harness(stage, 7)
    for tick in range(script.last_tick + 60):
        for each in script.at(tick):
            run.press(each.name, *each.args)
        run.wait(1)
    assert (run.count("stage-clear"), run.count("die")) == (1, 0)


def test_each_mode_has_its_own_slot():
    levels = ("", "3", "skyline/1", "skyline/9", "loop/1", "skyline/99", "mine.txt")
    slots = ["arcade", "later-stage", "skyline", "skyline", "loop", "skyline", "file"]
    assert [CLIMBER.slot(Setup(level)).id for level in levels] == slots
