from pathlib import Path

import pytest

from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.game.headless import RunPlan, run_plan
from tilecade.levels.scripts import read_script
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.machines.mechanisms import DRILL_TICKS
from tilecade.logic.sandbox.mobs.combat import DEAD_TICKS, hurt
from tilecade.logic.sandbox.mobs.spawning import is_dark
from tilecade.logic.sandbox.nature.trees import GROWING_TICKS
from tilecade.logic.sandbox.state import DAY_TICKS, FULL_HEALTH, NIGHTFALL, Mob, Stack
from tilecade.logic.sandbox.world import bag

SCRIPT = Path(__file__).parents[2] / "fixtures" / "sandbox" / "twelve-goals.script"


def survival(*rows):
    return Scenario(*rows, creative=False)


def add_mob(scenario, kind, x, y):
    col, row = scenario.cell(x, y)
    health = scenario.world.registry.mobs[kind].health
    mob = Mob(id=scenario.state.new_id(), kind=kind, health=health, x=col * TILE, y=row * TILE)
    scenario.state.mobs.append(mob)
    return mob


def test_a_script_plays_from_a_new_world_through_every_goal_in_survival():
    run = ENTRY.start(Setup(), keep_history=False)
    script = read_script(SCRIPT, run.rules.grammar)
    plan = RunPlan(script, ticks=script.last_tick + GOAL_CHAIN[-1].times * DRILL_TICKS + 100)
    events = [event for tick in run_plan(run, plan) for _, event in tick]
    assert [event for event in events if event.kind == "refused"] == []
    assert not run.state.creative
    done = [event["text"] for event in events if event.kind == "goal"]
    assert done == [step.text for step in GOAL_CHAIN]


def test_a_working_water_mine_meets_the_last_three_goals():
    scenario = Scenario(run=ENTRY.start(Setup("showcase"), keep_history=False))
    scenario.state.creative, scenario.state.goal = False, len(GOAL_CHAIN) - 3
    scenario.wait(400)
    assert [event["text"] for event in scenario.seen("goal")] == [
        step.text for step in GOAL_CHAIN[-3:]
    ]


def test_stone_needs_a_pick_and_takes_its_hardness_over_the_pick_s_speed():
    scenario = survival("@s", "##")
    assert scenario.at("dig", 1, 0) == "Stone needs the wooden pick"
    scenario.give(wooden_pick=1)
    scenario.at("dig", 1, 0)
    scenario.wait(56 // 4 - 1)
    assert scenario.name(1, 0) == "stone"
    scenario.wait(8)
    assert scenario.run.report()["bag"] == {"wooden-pick": 1, "stone": 1}


def test_a_felled_tree_gives_a_log_for_each_tile_of_trunk():
    scenario = Scenario(creative=False, corner=(0, 0))
    col = next(col for col in (3, 4) if scenario.name(col, 76) == "trunk")
    height = sum(scenario.name(col, row) == "trunk" for row in range(60, 77))
    scenario.at("dig", col, 76)
    scenario.wait(90)
    assert scenario.run.report()["bag"] == {"log": height, "apple": 1, "sapling": 1}
    assert {scenario.name(col, row) for row in range(60, 77)} == {"air"}


def test_a_sapling_on_soil_grows_into_a_tree():
    scenario = Scenario("@..", "##d", corner=(2, 20))
    scenario.do("place", "sapling", *scenario.cell(2, 0))
    scenario.wait(1)
    assert scenario.state.scheduled[scenario.cell(2, 0)] == scenario.state.tick + GROWING_TICKS
    scenario.world.schedule(scenario.cell(2, 0), 1)
    scenario.wait(1)
    assert [scenario.name(2, -up) for up in (0, 2, 6)] == ["trunk", "trunk", "leaves"]


def test_a_flower_that_is_built_over_is_not_lost():
    scenario = survival("@..", "###")
    scenario.give(flower=1, dirt=1)
    for item in ("flower", "dirt"):
        scenario.do("place", item, *scenario.cell(2, 0))
    scenario.wait(10)
    assert scenario.run.report()["bag"] == {"flower": 1}


def test_a_large_block_needs_all_its_room_and_goes_as_one():
    scenario = survival("....#", "@....", "#####")
    scenario.give(furnace=1)
    assert "no room" in scenario.do("place", "furnace", *scenario.cell(3, 1))
    scenario.do("place", "furnace", *scenario.cell(2, 1))
    assert {scenario.name(x, y) for x in (2, 3) for y in (0, 1)} == {"furnace"}
    scenario.at("dig", 3, 0)
    scenario.wait(40)
    assert {scenario.name(x, y) for x in (2, 3) for y in (0, 1)} == {"air"}
    assert scenario.run.report()["bag"] == {"furnace": 1}


def test_crafting_says_what_is_missing():
    scenario = survival("@..", "###")
    scenario.give(planks=3)
    assert scenario.do("craft", "wooden-pick") == "It needs 2 more planks"
    scenario.give(planks=2)
    assert scenario.do("craft", "wooden-pick") == "Stand near a workbench"


def test_crafting_into_a_full_bag_loses_nothing():
    scenario = survival("@", "#")
    scenario.give(log=2, dirt=29 * 99)
    assert scenario.do("craft", "planks") == "Your bag is full"
    assert bag.count_of(scenario.state.player.bag, "log") == 2


def test_stacks_split_merge_and_swap():
    scenario = survival("@", "#")
    scenario.give(coal=5, log=1)
    scenario.do("split", 0)
    assert scenario.state.player.bag[:3] == [Stack("coal", 3), Stack("log", 1), Stack("coal", 2)]
    scenario.do("move", 1, 0)
    scenario.do("move", 2, 1)
    assert scenario.state.player.bag[:3] == [Stack("log", 1), Stack("coal", 5), None]


def test_the_player_walks_up_one_tile_jumps_two_and_is_stopped_by_four():
    scenario = survival(
        "........#", "........#", "........#", ".....####", ".....####", "@.#######", "#########"
    )
    scenario.do("hold", "right")
    scenario.wait(30)
    assert scenario.state.player.cell == scenario.cell(4, 4)
    scenario.do("hold", "right", "jump")
    scenario.wait(15)
    scenario.do("hold", "right")
    scenario.wait(30)
    assert scenario.state.player.cell == scenario.cell(7, 2)


def test_a_ladder_is_climbed_to_its_top_and_stood_on():
    scenario = survival("..", "..", ".H", ".H", "@H", "##")
    scenario.go_to(*scenario.cell(1, 4))
    scenario.do("hold", "up")
    scenario.wait(30)
    scenario.do("hold")
    scenario.wait(10)
    assert scenario.state.player.y == scenario.cell(1, 1)[1] * TILE


def test_a_long_fall_hurts_and_a_short_one_does_not():
    for height, hurts in ((4, False), (12, True)):
        scenario = survival("@", *"." * height, "#")
        scenario.wait(40)
        assert (scenario.state.player.health < FULL_HEALTH) == hurts


def test_the_player_wakes_at_home_with_the_whole_bag():
    scenario = survival("@", "#")
    scenario.give(gold_bar=7)
    hurt(scenario.world, FULL_HEALTH, "fall")
    scenario.wait(DEAD_TICKS)
    report = scenario.run.report()
    assert (report["player"], report["health"]) == ({"x": 0, "y": 76}, FULL_HEALTH)
    assert report["bag"] == {"gold-bar": 7}


def test_a_bed_moves_home_and_passes_the_night():
    scenario = survival("@..", "###")
    scenario.give(bed=1)
    scenario.do("place", "bed", *scenario.cell(1, 0))
    scenario.state.clock = NIGHTFALL
    scenario.at("use", 1, 0)
    assert (scenario.state.clock, scenario.state.player.home) == (DAY_TICKS, scenario.cell(1, 0))


def test_a_gloom_hunts_the_player_and_a_sword_ends_it():
    scenario = survival("#......#", "#@.....#", "########")
    scenario.state.clock = NIGHTFALL
    gloom = add_mob(scenario, "gloom", 5, 1)
    scenario.wait(60)
    assert scenario.seen("hurt")[0]["damage"] == 3
    scenario.give(golden_sword=1)
    scenario.do("strike", *gloom.cell)
    scenario.wait(20)
    assert "ember" in scenario.run.report()["bag"]


def test_it_is_dark_at_night_except_near_a_torch():
    scenario = survival("t@", "##")
    assert not is_dark(scenario.world, scenario.cell(20, 0))
    scenario.state.clock = NIGHTFALL
    assert is_dark(scenario.world, scenario.cell(20, 0))
    assert not is_dark(scenario.world, scenario.cell(5, 0))


def test_ants_worms_and_birds_come_by_day_and_birds_hunt_the_others():
    scenario, registry, buried = Scenario(), set(), False
    for _ in range(120):
        scenario.wait(30)
        registry |= {mob.kind for mob in scenario.state.mobs}
        buried |= any(
            mob.kind == "worm" and scenario.world.solid(mob.cell) for mob in scenario.state.mobs
        )
    assert registry >= {"ant", "worm", "bird"}
    assert buried
    assert {event["name"] for event in scenario.seen("snatch")} == {"ant", "worm"}


@pytest.mark.parametrize("aside", [-0.4, 0.4])
@pytest.mark.parametrize(
    ("held", "falls"), [(["down"], False), (["down", "enter-hole"], True)], ids=str
)
def test_only_enter_hole_steps_off_the_lip_of_a_hole(aside, held, falls):
    scenario = survival(".@.", "#.#", "#.#", "###")
    scenario.state.player.x += round(aside * TILE)
    scenario.state.player.y, scenario.state.player.vy = scenario.cell(1, 0)[1] * TILE, 0
    scenario.do("hold", *held)
    scenario.wait(30)
    assert scenario.state.player.cell == scenario.cell(1, 2 if falls else 0)
