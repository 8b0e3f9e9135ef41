import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.logic.sandbox.scenario import Scenario, grand_showcase
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.levels.sandbox.shipped import plans
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.machines.status import Status, progress, status
from tilecade.logic.sandbox.player.blueprints import construct
from tilecade.logic.sandbox.state import TICK_RATE
from tilecade.logic.sandbox.world import bag

SMELT_TICKS = 90
COAL_TICKS = 60 * TICK_RATE


def adventure(*rows, **options):
    return Scenario(*rows, adventure=True, **options)


def status_at(scenario, x, y):
    return status(scenario.world, scenario.world.networks, scenario.cell(x, y))


def test_crafting_a_bar_loads_the_furnace_which_takes_its_time():
    scenario = adventure(".f.", "@..", "###", creative=False)
    scenario.give(copper_ore=3, coal=1)
    assert scenario.do("craft", "copper-bar") is None
    scenario.wait(SMELT_TICKS // 2 + 1)
    assert progress(scenario.world, scenario.state, scenario.cell(1, 0)) == 50
    assert scenario.at("take", 1, 1) == "There is nothing there to take"
    scenario.wait(SMELT_TICKS // 2)
    scenario.at("take", 1, 1)
    assert scenario.run.report()["bag"] == {"copper-ore": 1, "copper-bar": 2}


def test_taking_from_a_furnace_with_no_product_gives_back_only_what_it_cannot_use():
    scenario = adventure(".f.", "@..", "###", creative=False)
    scenario.fill(1, 0, iron_ore=2, sand=1)
    scenario.at("take", 1, 0)
    assert scenario.run.report()["bag"] == {"iron-ore": 2, "sand": 1}


def test_outside_an_adventure_a_generator_is_free_and_smelting_is_at_once():
    scenario = Scenario(".f.G.*", "@.....", "######", creative=False)
    scenario.give(copper_ore=2, coal=1)
    scenario.do("craft", "copper-bar")
    scenario.wait(2)
    assert (scenario.run.report()["bag"], scenario.live(5, 0)) == ({"copper-bar": 2}, True)


def test_a_generator_burns_a_coal_a_minute_and_none_with_nothing_wired_to_it():
    scenario = adventure("G.*.G.", "......")
    scenario.wait(5)
    assert (scenario.live(2, 0), status_at(scenario, 0, 0)) == (False, Status.NO_FUEL)
    scenario.fill(0, 0, coal=1)
    scenario.fill(4, 0, coal=1)
    scenario.wait(COAL_TICKS)
    assert scenario.live(2, 0)
    scenario.wait(2)
    assert (scenario.live(2, 0), scenario.held_in(0, 0)) == (False, {})
    assert (scenario.held_in(4, 0), status_at(scenario, 4, 0)) == ({"coal": 1}, Status.NO_LOAD)


@pytest.mark.parametrize(("motors", "runs"), [(3, True), (4, False)])
def test_a_generator_carries_three_motors_and_not_four(motors, runs):
    scenario = adventure("G.--------", "..." + "M." * motors)
    scenario.fill(0, 0, coal=1)
    scenario.wait(3)
    assert status_at(scenario, 3, 1) is (Status.WORKING if runs else Status.OVERLOADED)


def test_a_generator_s_power_is_shared_among_all_its_sides():
    scenario = adventure(".MM.", "MG.M", "....", G="generator coal*1")
    scenario.wait(3)
    assert not scenario.on(1, 0)
    scenario.world.clear(scenario.cell(3, 1))
    scenario.wait(3)
    assert scenario.on(1, 0) and scenario.on(0, 1)


def test_a_gate_s_signal_lights_a_lamp_and_runs_no_machine():
    scenario = adventure("N*M")
    scenario.wait(3)
    assert (scenario.live(1, 0), status_at(scenario, 2, 0)) == (True, Status.NO_POWER)


def test_a_motor_drives_no_dynamo():
    scenario = Scenario("G.My*", ".....")
    scenario.wait(6)
    assert (scenario.on(2, 0), scenario.live(4, 0)) == (True, False)


def test_an_assembler_makes_only_what_it_is_set_to_and_stops_without_power():
    scenario = Scenario("G.SY.", "..@..", "#####")
    scenario.fill(3, 0, iron_bar=3)
    scenario.flip(2, 0)
    scenario.wait(60)
    assert status_at(scenario, 3, 0) is Status.NO_RECIPE
    assert (
        scenario.do("set", *scenario.cell(3, 0), "copper-bar") == "The assembler cannot make that"
    )
    scenario.do("set", *scenario.cell(3, 0), "cog")
    scenario.wait(60)
    scenario.flip(2, 0)
    scenario.wait(100)
    assert scenario.held_in(3, 0) == {"iron-bar": 2, "cog": 2}


def test_a_signal_stops_an_unloader_and_a_filter_picks_one_item():
    scenario = Scenario(".NS.", "..-.", ".CuC", u="unloader choice=coal")
    scenario.fill(1, 2, stone=2, coal=9)
    scenario.wait(70)
    scenario.flip(2, 0)
    scenario.wait(100)
    assert scenario.held_in(3, 2) == {"coal": 8}


def test_an_idle_unloader_says_why():
    scenario = Scenario(".NS....", "..-....", ".CUC.U.")
    scenario.wait(5)
    assert status_at(scenario, 2, 2) is Status.WORKING
    assert status_at(scenario, 5, 2) is Status.NO_SOURCE
    scenario.flip(2, 0)
    scenario.wait(5)
    assert status_at(scenario, 2, 2) is Status.SIGNALLED


LINE = (
    "...G.-------....",
    ".....F....Y.....",
    ".CU....U....U...",
    "G.M>>>>>>>>>>v>.",
    "................",
    ".............C.C",
    "################",
)
# Each thing's worth in halves of an iron ore, and in quarters of a coal, by the recipes.
IRON = {"iron-ore": 2, "iron-bar": 2, "cog": 1}
COAL = {"coal": 4, "iron-bar": 2, "cog": 1}


def everything(scenario):
    stacks = [drop.stack for drop in scenario.state.drops] + scenario.state.player.bag
    for place, chunk in scenario.state.chunks.items():
        if place[1] < 2:
            stacks += [stack for slots in chunk.chests.values() for stack in slots]
    return bag.totals(stacks)


def worth(counts, values):
    return sum(values.get(item, 0) * count for item, count in counts.items())


def production_line(corner=(2, 8)):
    return Scenario(*LINE, corner=corner, Y="assembler choice=cog", v="sorter choice=cog")


def test_a_line_turns_ore_into_cogs_and_sorts_them_from_the_rest():
    scenario = production_line()
    scenario.fill(1, 2, coal=1, iron_ore=2, dirt=3)
    scenario.wait(600)
    assert (scenario.held_in(13, 5), scenario.held_in(15, 5)) == ({"cog": 4}, {"dirt": 3})


@settings(max_examples=8)
@given(
    st.tuples(st.integers(18, 31), st.integers(26, 31)),
    st.integers(1, 9),
    st.lists(st.tuples(st.integers(1, 90), st.sampled_from(["leave", "save", "dig"])), max_size=4),
)
def test_items_are_conserved_across_borders_unloading_saves_and_digging(corner, ore, steps):
    scenario = production_line(corner)
    scenario.fill(1, 2, coal=3, iron_ore=ore)
    for ticks, what in steps:
        scenario.wait(ticks)
        if what == "leave":
            scenario.leave_and_return()
        elif what == "save":
            scenario.run.reload(scenario.run.snapshot().state)
        else:
            scenario.world.clear(scenario.cell(*[(5, 1), (10, 1), (8, 3), (7, 2)][ticks % 4]))
        counts = everything(scenario)
        assert (worth(counts, IRON), worth(counts, COAL)) == (2 * ore, 12)


STEAM = (
    "#........|O.....#",
    "#.|||Q.-.|W.y...#",
    "#.B....-.|......#",
    "#......-.|......#",
    "#~~~~~~wP|~~~~~~#",
    "#################",
)


@settings(max_examples=8)
@given(
    st.tuples(st.integers(16, 31), st.integers(27, 31)),
    st.lists(st.tuples(st.integers(5, 70), st.booleans()), min_size=1, max_size=3),
)
def test_water_is_conserved_through_boiler_turbine_pump_and_wheel(corner, steps):
    scenario = adventure(*STEAM, corner=corner, w="air wire wet", B="boiler coal*2")
    scenario.world.add_water(scenario.cell(2, 2), 20)
    before = scenario.water_in(17, 6)
    for ticks, leaves in steps:
        scenario.wait(ticks)
        if leaves:
            scenario.leave_and_return()
        scenario.run.reload(scenario.run.snapshot().state)
        assert scenario.water_in(17, 6) == before
    scenario.wait(20)
    assert {event["name"] for event in scenario.seen("start")} == {
        *("turbine", "pump", "water-wheel", "dynamo")
    }


@pytest.mark.parametrize("lacking", ["", "power", "water", "drive", "parts"])
def test_the_great_engine_needs_its_parts_power_water_and_drive_together(lacking):
    generators = 3 if lacking == "power" else 4
    scenario = adventure(
        "#|V||E.....oM.#",
        "#|..........S.#",
        "#|..........-.#",
        "#|..........-.#",
        "#|.........--.#",
        "#P-----------.#",
        "#~~~~~~~~~~~-.#",
        "############w##",
        "----------------",
        "G..." * generators,
        "................",
        E="great-engine" + " cog*80 steel-bar*30 circuit*24 molten-core*1" * (lacking != "parts"),
        G="generator coal*2",
        P="pump up",
        V="valve" if lacking == "water" else "valve on",
        S="switch" if lacking == "drive" else "switch on",
        **{"-": "air wire"},
    )
    water = scenario.water_in(15, 8)
    scenario.wait(100 if lacking else 47 * TICK_RATE)
    assert bool(scenario.seen("raid-warning")) == bool(scenario.seen("victory")) == (not lacking)
    assert scenario.water_in(15, 8) == water
    assert (
        status_at(scenario, 5, 0)
        is {
            "": Status.WORKING,
            "power": Status.OVERLOADED,
            "water": Status.NO_WATER,
            "drive": Status.NO_DRIVE,
            "parts": Status.NO_INPUT,
        }[lacking]
    )


@pytest.mark.parametrize("name", plans())
def test_the_plan_shown_with_a_goal_works(name):
    [goal], plan = (
        [each for each in goal_chain(builtin_registry()) if each.icon == name]
        or [each for each in goal_chain(builtin_registry(False)) if each.icon == name],
        plans()[name],
    )
    width, height = plan.size
    scenario = adventure(*["#" + "." * width + "#"] * height, "#" * (width + 2))
    stocks = {
        "generator": "coal*1",
        "boiler": "coal*1",
        "turret": "arrow*9",
        "assembler": "choice=cog iron-bar*1",
        "chest": "iron-ore*1" * (name == "unloader"),
    }
    legend = {key: f"{words} {stocks.get(words, '')}" for key, words in plan.legend.items()}
    stocked = structs.replace(plan, corner=scenario.cell(1, 0), legend=legend)
    construct(scenario.world, scenario.run.store, stocked)
    scenario.wait(150)
    assert scenario.on(4, 0) if name == "turret" else scenario.state.statistics.get(goal.statistic)


def test_the_showcase_turns_ore_into_bars_and_bars_into_wire():
    scenario = grand_showcase()
    scenario.wait(500)
    made = {(event["name"], event["by"]) for event in scenario.seen("make")}
    assert made == {("copper-bar", "arc-furnace"), ("wire", "assembler")}
    assert any(scenario.held_in(x, 12).get("wire") for x in (46, 47))
