from pathlib import Path

import pytest
from msgspec import structs

from tests.logic.sandbox.plot import Plot
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.game.headless import RunPlan, run_plan
from tilecade.levels.sandbox.packs import builtin_kinds
from tilecade.levels.sandbox.shipped import plans
from tilecade.levels.scripts import read_script
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox import bag
from tilecade.logic.sandbox.achievements import CHAIN
from tilecade.logic.sandbox.blueprints import construct
from tilecade.logic.sandbox.mechanisms import DRILL_TICKS
from tilecade.logic.sandbox.mobs import is_dark
from tilecade.logic.sandbox.player import DEAD_TICKS, hurt
from tilecade.logic.sandbox.state import DAY_TICKS, FULL_HEALTH, NIGHTFALL, Mob, Stack
from tilecade.logic.sandbox.trees import GROWING_TICKS

SCRIPT = Path(__file__).parents[2] / "fixtures" / "sandbox" / "twelve-goals.script"


def survival(*rows):
    return Plot(*rows, creative=False)


def add_mob(plot, kind, x, y):
    col, row = plot.cell(x, y)
    health = plot.land.kinds.mobs[kind].health
    mob = Mob(id=plot.state.new_id(), kind=kind, health=health, x=col * TILE, y=row * TILE)
    plot.state.mobs.append(mob)
    return mob


def test_a_script_plays_from_a_new_world_through_every_goal_in_survival():
    run = ENTRY.start(Setup(), keep_history=False)
    script = read_script(SCRIPT, run.rules.grammar)
    plan = RunPlan(script, ticks=script.last_tick + CHAIN[-1].times * DRILL_TICKS + 100)
    events = [event for tick in run_plan(run, plan) for _, event in tick]
    assert [event for event in events if event.kind == "refused"] == []
    assert not run.state.creative
    done = [event["text"] for event in events if event.kind == "goal"]
    assert done == [step.text for step in CHAIN]


@pytest.mark.parametrize("name", plans())
def test_the_plan_shown_with_a_goal_works(name):
    [step], plan = [step for step in CHAIN if step.icon == name], plans()[name]
    plot = Plot(*["#" + "." * 6 + "#"] * len(plan.rows), "#" * 8)
    construct(plot.land, plot.run.store, structs.replace(plan, corner=plot.cell(1, 0)))
    plot.wait(3 * DRILL_TICKS)
    assert plot.state.tally.get(step.tally, 0) > 0


def test_a_working_water_mine_meets_the_last_three_goals():
    plot = Plot(run=ENTRY.start(Setup("showcase"), keep_history=False))
    plot.state.creative, plot.state.goal = False, len(CHAIN) - 3
    plot.wait(400)
    assert [event["text"] for event in plot.seen("goal")] == [step.text for step in CHAIN[-3:]]


def test_all_that_the_goals_ask_for_can_be_made_from_what_the_world_gives():
    kinds = builtin_kinds()
    wild = ("trunk", "stone", "sand", "coal-seam", "copper-seam", "iron-seam")
    had = {kinds.spoil(kinds.blocks.number(name)) for name in wild} | {""}
    for _ in kinds.recipes:
        had |= {item for item, recipe in kinds.recipes.items() if {*recipe.needs, recipe.at} <= had}
    parts = {name for name, part in zip(kinds.blocks.names, kinds.is_part, strict=True) if part}
    assert {step.icon for step in CHAIN} | parts <= had


def test_stone_needs_a_pick_and_takes_its_hardness_over_the_pick_s_speed():
    plot = survival("@s", "##")
    assert plot.at("dig", 1, 0) == "Stone needs the wooden pick"
    plot.give(wooden_pick=1)
    plot.at("dig", 1, 0)
    plot.wait(56 // 4 - 1)
    assert plot.name(1, 0) == "stone"
    plot.wait(8)
    assert plot.run.report()["bag"] == {"wooden-pick": 1, "stone": 1}


def test_a_felled_tree_gives_a_log_for_each_tile_of_trunk():
    plot = Plot(creative=False, corner=(0, 0))
    col = next(col for col in (3, 4) if plot.name(col, 76) == "trunk")
    height = sum(plot.name(col, row) == "trunk" for row in range(60, 77))
    plot.at("dig", col, 76)
    plot.wait(90)
    assert plot.run.report()["bag"] == {"log": height, "apple": 1, "sapling": 1}
    assert {plot.name(col, row) for row in range(60, 77)} == {"air"}


def test_a_sapling_on_soil_grows_into_a_tree():
    plot = Plot("@..", "##d", corner=(2, 20))
    plot.do("place", "sapling", *plot.cell(2, 0))
    plot.wait(1)
    assert plot.state.alarms[plot.cell(2, 0)] == plot.state.tick + GROWING_TICKS
    plot.land.set_alarm(plot.cell(2, 0), 1)
    plot.wait(1)
    assert [plot.name(2, -up) for up in (0, 2, 6)] == ["trunk", "trunk", "leaves"]


def test_a_flower_that_is_built_over_is_not_lost():
    plot = survival("@..", "###")
    plot.give(flower=1, dirt=1)
    for item in ("flower", "dirt"):
        plot.do("place", item, *plot.cell(2, 0))
    plot.wait(10)
    assert plot.run.report()["bag"] == {"flower": 1}


def test_a_large_block_needs_all_its_room_and_goes_as_one():
    plot = survival("....#", "@....", "#####")
    plot.give(furnace=1)
    assert "no room" in plot.do("place", "furnace", *plot.cell(3, 1))
    plot.do("place", "furnace", *plot.cell(2, 1))
    assert {plot.name(x, y) for x in (2, 3) for y in (0, 1)} == {"furnace"}
    plot.at("dig", 3, 0)
    plot.wait(40)
    assert {plot.name(x, y) for x in (2, 3) for y in (0, 1)} == {"air"}
    assert plot.run.report()["bag"] == {"furnace": 1}


def test_crafting_says_what_is_missing():
    plot = survival("@..", "###")
    plot.give(planks=3)
    assert plot.do("craft", "wooden-pick") == "It needs 2 more planks"
    plot.give(planks=2)
    assert plot.do("craft", "wooden-pick") == "Stand near a workbench"


def test_crafting_into_a_full_bag_loses_nothing():
    plot = survival("@", "#")
    plot.give(log=2, dirt=29 * 99)
    assert plot.do("craft", "planks") == "Your bag is full"
    assert bag.count_of(plot.state.player.bag, "log") == 2


def test_stacks_split_merge_and_swap():
    plot = survival("@", "#")
    plot.give(coal=5, log=1)
    plot.do("split", 0)
    assert plot.state.player.bag[:3] == [Stack("coal", 3), Stack("log", 1), Stack("coal", 2)]
    plot.do("move", 1, 0)
    plot.do("move", 2, 1)
    assert plot.state.player.bag[:3] == [Stack("log", 1), Stack("coal", 5), None]


def test_the_player_walks_up_one_tile_jumps_two_and_is_stopped_by_four():
    plot = survival(
        "........#", "........#", "........#", ".....####", ".....####", "@.#######", "#########"
    )
    plot.do("hold", "right")
    plot.wait(30)
    assert plot.state.player.cell == plot.cell(4, 4)
    plot.do("hold", "right", "jump")
    plot.wait(15)
    plot.do("hold", "right")
    plot.wait(30)
    assert plot.state.player.cell == plot.cell(7, 2)


def test_a_ladder_is_climbed_to_its_top_and_stood_on():
    plot = survival("..", "..", ".H", ".H", "@H", "##")
    plot.go_to(*plot.cell(1, 4))
    plot.do("hold", "up")
    plot.wait(30)
    plot.do("hold")
    plot.wait(10)
    assert plot.state.player.y == plot.cell(1, 1)[1] * TILE


def test_a_long_fall_hurts_and_a_short_one_does_not():
    for height, hurts in ((4, False), (12, True)):
        plot = survival("@", *"." * height, "#")
        plot.wait(40)
        assert (plot.state.player.health < FULL_HEALTH) == hurts


def test_the_player_wakes_at_home_with_the_whole_bag():
    plot = survival("@", "#")
    plot.give(gold_bar=7)
    hurt(plot.land, FULL_HEALTH, "fall")
    plot.wait(DEAD_TICKS)
    report = plot.run.report()
    assert (report["player"], report["health"]) == ({"x": 0, "y": 76}, FULL_HEALTH)
    assert report["bag"] == {"gold-bar": 7}


def test_a_bed_moves_home_and_passes_the_night():
    plot = survival("@..", "###")
    plot.give(bed=1)
    plot.do("place", "bed", *plot.cell(1, 0))
    plot.state.clock = NIGHTFALL
    plot.at("use", 1, 0)
    assert (plot.state.clock, plot.state.player.home) == (DAY_TICKS, plot.cell(1, 0))


def test_a_gloom_hunts_the_player_and_a_sword_ends_it():
    plot = survival("#......#", "#@.....#", "########")
    plot.state.clock = NIGHTFALL
    gloom = add_mob(plot, "gloom", 5, 1)
    plot.wait(60)
    assert plot.seen("hurt")[0]["damage"] == 3
    plot.give(golden_sword=1)
    plot.do("strike", *gloom.cell)
    plot.wait(20)
    assert "ember" in plot.run.report()["bag"]


def test_it_is_dark_at_night_except_near_a_torch():
    plot = survival("t@", "##")
    assert not is_dark(plot.land, plot.cell(20, 0))
    plot.state.clock = NIGHTFALL
    assert is_dark(plot.land, plot.cell(20, 0))
    assert not is_dark(plot.land, plot.cell(5, 0))


def test_ants_worms_and_birds_come_by_day_and_birds_hunt_the_others():
    plot, kinds, buried = Plot(), set(), False
    for _ in range(120):
        plot.wait(30)
        kinds |= {mob.kind for mob in plot.state.mobs}
        buried |= any(mob.kind == "worm" and plot.land.solid(mob.cell) for mob in plot.state.mobs)
    assert kinds >= {"ant", "worm", "bird"}
    assert buried
    assert {event["name"] for event in plot.seen("snatch")} == {"ant", "worm"}
