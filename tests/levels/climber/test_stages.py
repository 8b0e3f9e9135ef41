"""The shipped stages, held to the table in the manual."""

from functools import cache

import pytest

from tests.logic.climber.harness import Harness
from tilecade.game.catalog import GAMES
from tilecade.game.headless import RunPlan, run_plan
from tilecade.levels.climber.shipped import STAGE_NUMBERS, intro_maps, shipped_stage, solution
from tilecade.logic.climber.barrels import move_barrels, throw_barrel
from tilecade.logic.climber.birds import move_birds
from tilecade.logic.climber.stage import set_up_board
from tilecade.logic.climber.state import Motion
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script

CLIMBER = GAMES["climber"]
every_stage = pytest.mark.parametrize("number", STAGE_NUMBERS)


def test_each_stage_brings_something_new():
    stages = [shipped_stage(number) for number in STAGE_NUMBERS]
    assert [stage.barrel_ticks / 60 for stage in stages] == [2.5, 2, 1.8, 1.6, 1.4]
    assert [stage.throws == "both" for stage in stages] == [False, True, True, True, True]
    assert [stage.bird_ticks > 0 for stage in stages] == [False, False, True, False, True]
    assert [stage.big_percent for stage in stages] == [0, 0, 0, 25, 25]
    assert len({stage.rows for stage in stages}) == len({stage.sky for stage in stages}) == 5


@every_stage
def test_the_stored_script_takes_every_hammer_and_wins_with_the_hazards_on(number):
    run = CLIMBER.start(Setup(str(number)))
    hammers = len(run.state.board.hammers)
    plan = RunPlan(solution(run.state.stage), ticks=6000, until="stage-clear")
    kinds = [event.kind for events in run_plan(run, plan) for _, event in events]
    assert kinds[-1] == "stage-clear"
    assert "die" not in kinds
    assert kinds.count("throw") >= 5
    assert kinds.count("pickup") == hammers > 0


def test_the_bot_plays_from_stage_one_to_the_end():
    run = CLIMBER.start(Setup())
    plan = RunPlan(Script(), CLIMBER.new_bot())
    events = [event for events in run_plan(run, plan) for _, event in events]
    assert [event["stage"] for event in events if event.kind == "stage-clear"] == [1, 2, 3, 4, 5]
    assert (events[-1].kind, run.state.lives) == ("victory", 3)
    assert CLIMBER.scoring.board_score(run.state).board == ("arcade", "1")


@every_stage
def test_there_is_time_to_look_round_at_the_start(number):
    for seed in range(6):
        run = Harness(shipped_stage(number), seed)
        run.wait(120)
        assert run.state.lives == 3


@cache
def ten_idle_minutes(number):
    """The hazards alone, since a hero who died would clear them."""
    stage = shipped_stage(number)
    terrain, board = terrain_of(stage.rows), set_up_board(stage, 0)
    most, crumbled, big_places = 0, 0, set()
    for board.tick in range(10 * 60 * 60):
        crumbled += sum(event.kind == "crumble" for event in move_barrels(terrain, board))
        throw_barrel(terrain, board, stage)
        move_birds(terrain, board, stage)
        most = max(most, len(board.barrels) + len(board.birds))
        if board.tick % 50 == 0:
            rolling = (b for b in board.barrels if b.big and b.motion is Motion.GROUND)
            big_places |= {(barrel.x / TILE, barrel.y / TILE + 0.85) for barrel in rolling}
    return most, crumbled, big_places


@every_stage
@pytest.mark.slow
def test_hazards_do_not_pile_up_over_ten_idle_minutes(number):
    most, crumbled, _ = ten_idle_minutes(number)
    assert 5 < most < 25
    assert crumbled == 0, "every barrel finds its own way off the map"


@pytest.mark.parametrize("number", [4, 5])
def test_wherever_a_big_barrel_rolls_there_is_a_ladder_within_two_seconds(number):
    ladders = terrain_of(shipped_stage(number).rows).ladders

    def shelters(ladder, floor):
        down = abs(ladder.top / TILE - floor) < 0.7 and ladder.through_girder
        up = ladder.highest / TILE < floor - 1.7 and abs(ladder.bottom / TILE - floor) < 2.1
        return down or up

    for x, floor in ten_idle_minutes(number)[2]:
        assert min(abs(each.x / TILE - x) for each in ladders if shelters(each, floor)) <= 8


def test_the_intro_tilts_one_level_floor_with_each_stomp():
    def level_floors(rows):
        return sum(any(digit * 28 in row for digit in "0123456789") for row in rows)

    assert [level_floors(rows) for rows in intro_maps()] == [5, 4, 3, 2, 1, 0]
