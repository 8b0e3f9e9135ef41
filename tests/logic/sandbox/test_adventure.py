import numpy as np
import pytest

from tests.logic.sandbox.scenario import Scenario, grand_showcase
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.logic.core import codec
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.mobs import raids
from tilecade.logic.sandbox.mobs.combat import DEAD_TICKS, hurt
from tilecade.logic.sandbox.state import DAY_TICKS, FULL_HEALTH, NIGHTFALL, TICK_RATE
from tilecade.logic.sandbox.world.sight import seen_cells
from tilecade.logic.sandbox.world.streaming import generate


def adventure(*rows, **legend):
    return Scenario(*rows, adventure=True, creative=False, **legend)


def skip(scenario, ticks):
    """As `wait`, but without recording, for speed."""
    for _ in range(ticks):
        scenario.events += scenario.run.rules.step(scenario.state)


def found_in(registry, cols, rows, seed=0):
    """The names of the blocks in some chunks, and of what their chests hold."""
    chunks = [generate(registry, seed, (col, row)) for col in cols for row in rows]
    blocks = {registry.blocks.names[each] for chunk in chunks for each in set(chunk.blocks)}
    slots = (slots for chunk in chunks for slots in chunk.chests.values())
    return blocks, {stack.item for each in slots for stack in each if stack}


@pytest.mark.parametrize("is_adventure", [True, False])
def test_every_recipe_s_inputs_can_be_had_with_the_tools_that_come_before(is_adventure):
    registry = builtin_registry(is_adventure)
    wild, _ = found_in(registry, range(-5, 6), range(2, 12) if is_adventure else range(1, 15))
    # Felling a tree gives an apple and a sapling, and only the engine is a station that is found.
    had = {"", "apple", "sapling", "great-engine"} | {mob.drops for mob in registry.mobs.values()}
    for _ in range(12):
        tier = max(registry.items[item].tier for item in had if item in registry.items)
        numbers = map(registry.blocks.number, wild)
        had |= {registry.item_dropped(n) for n in numbers if registry.tier[n] <= tier}
        had |= {
            each.item for each in registry.all_recipes.values() if {*each.needs, each.at} <= had
        }
    assert {
        need for each in registry.all_recipes.values() for need in (*each.needs, each.at)
    } <= had
    assert {goal.icon for goal in goal_chain(registry)} <= had


def test_each_region_has_its_own_rock_plants_ore_ruins_and_mobs():
    registry = builtin_registry()
    own = {
        (4, 5, 6): {"mossrock", "cap-stalk", "vine", "gold-seam", "moss-bricks"},
        (7, 8): {"frostrock", "crystal-cluster", "icicle", "cobalt-seam", "carved-stone"},
        (9, 10, 11): {"scorchrock", "fire-lily", "lava", "brimstone-seam", "forge-bricks"},
    }
    for (rows, names), region in zip(own.items(), ("hollows", "galleries", "forge"), strict=True):
        blocks, loot = found_in(registry, range(3, 9), rows)
        assert names <= blocks
        assert loot and loot <= registry.regions[region].loot.keys()
        assert sum(mob.regions == (region,) for mob in registry.mobs.values()) >= 2
    assert found_in(registry, [0], [12])[0] == {"bedrock"}


@pytest.mark.parametrize("seed", [1])
def test_the_deep_is_the_same_whenever_it_is_made_and_its_liquids_are_at_rest(seed):
    scenario = Scenario(run=ENTRY.start(Setup(options={"mode": "adventure"}), seed, False))
    scenario.state.creative = True
    for row in (170, 350):
        scenario.go_to(16, row)
        scenario.wait(1)
        world, chunks = scenario.world, scenario.state.chunks
        for (col, top), chunk in chunks.items():
            molten = np.array(world.registry.molten)[np.frombuffer(chunk.blocks, np.uint8)]
            for index in np.flatnonzero(np.frombuffer(chunk.water, np.uint8) | molten).tolist():
                scenario.state.dirty_cells[col * 32 + index % 32, top * 32 + index // 32] = None
        skip(scenario, 30)
        for place, chunk in chunks.items():
            assert codec.encode(chunk) == codec.encode(generate(world.registry, seed, place))


def test_ore_behind_rock_can_be_neither_dug_nor_seen_on_the_map():
    scenario = adventure("######", "#.#s##", "#@s#s#", "######")
    scenario.give(stone_pick=1)
    assert scenario.at("dig", 4, 2) == "You cannot get at that from here"
    assert scenario.at("dig", 2, 2) is None
    cell = ["#" * 9] * 3 + ["###.#####", "###@#####"] + ["#" * 9] * 3
    scenario = adventure(*cell, corner=(66, 136), **{"@": "air"})
    scenario.state.sighted.clear()
    scenario.wait(8)
    scenario.leave_and_return()
    seen = seen_cells(scenario.state, scenario.run.store, (2, 4))
    assert np.argwhere(seen).tolist() == [[y, x] for y in range(10, 14) for x in range(4, 7)]


@pytest.mark.parametrize("seed", [3])
def test_an_idle_first_night_costs_at_most_two_knock_outs(seed):
    scenario = Scenario(run=ENTRY.start(Setup(options={"mode": "adventure"}), seed, False))
    scenario.state.clock = NIGHTFALL
    skip(scenario, DAY_TICKS - NIGHTFALL)
    assert scenario.seen("hurt") and len(scenario.seen("die")) <= 2


def test_monsters_far_below_do_not_keep_the_night_s_away():
    scenario = Scenario(run=ENTRY.start(Setup(options={"mode": "adventure"}), 0, False))
    scenario.state.clock = NIGHTFALL
    scenario.corner = (0, 0)
    below = [scenario.add_mob("gloom", 12, 113) for _ in range(3)]
    skip(scenario, 20 * TICK_RATE)
    assert any(mob.kind == "gloom" and mob not in below for mob in scenario.state.mobs)


def test_a_knock_out_spills_a_quarter_of_the_materials_which_can_be_fetched():
    scenario = adventure("@", "#")
    full = {"iron-bar": 10, "coal": 3, "planks": 8, "stew": 4, "bow": 1}
    scenario.give(**full)
    hurt(scenario.world, 99, "fall")
    scenario.wait(DEAD_TICKS + 60)
    assert scenario.run.report()["bag"] == full | {"iron-bar": 8}
    scenario.go_to(*scenario.state.player.lost_at)
    scenario.wait(10)
    assert (scenario.run.report()["bag"], scenario.state.player.lost_at) == (full, None)


def test_armour_stops_its_share_of_a_blow():
    scenario = adventure("@", "#")
    scenario.give(copper_armour=1, chitin_armour=1)
    hurt(scenario.world, 8, "gloom")
    assert scenario.state.player.health == FULL_HEALTH - 4


def test_an_arrow_flies_to_a_mob_and_not_through_a_wall():
    scenario = adventure("....#...........", "..!.#.@.......#.", "################")
    scenario.give(bow=1, arrow=2)
    hidden, exposed = scenario.add_mob("spitter", 2, 1), scenario.add_mob("spitter", 13, 1)
    for x in (2, 13):
        scenario.at("shoot", x, 1)
        scenario.wait(15)
    assert (hidden.health, exposed.health) == (18, 13)
    assert scenario.at("shoot", 13, 1) == "You have no arrow"


def test_a_hook_pulls_the_player_up_to_hang_until_a_jump():
    scenario = adventure("###", *["..."] * 8, ".@.", "###")
    assert scenario.at("hook", 1, 5) == "You have no hook"
    scenario.give(hook=1)
    scenario.at("hook", 1, 5)
    scenario.wait(40)
    assert scenario.state.player.row <= scenario.cell(1, 2)[1]
    scenario.do("hold", "jump")
    scenario.wait(40)
    assert scenario.state.player.row > scenario.cell(1, 5)[1]


def test_spring_boots_give_one_more_jump_and_a_glider_a_safe_landing():
    scenario = adventure("@", *["."] * 14, "#")
    scenario.give(spring_boots=1, glider=1)
    for held in ([], ["jump"], [], ["jump"]):
        scenario.do("hold", *held)
        scenario.wait(6)
    scenario.wait(200)
    assert (len(scenario.seen("air-jump")), scenario.state.player.health) == (1, FULL_HEALTH)
    assert scenario.seen("jump")


def test_a_raid_is_announced_a_minute_before_dusk_from_the_third_day_and_grows():
    scenario, sizes = adventure(), []
    for day, goal in ((2, 12), (3, 9), (3, 10), (4, 12), (5, 20)):
        state = scenario.state
        state.raid, state.goal = None, goal
        state.clock = (day - 1) * DAY_TICKS + NIGHTFALL - 60 * TICK_RATE - 1
        scenario.wait(1)
        kinds = scenario.world.registry.mobs
        sizes.append(sum(kinds[each].threat for each in state.raid.waiting) if state.raid else 0)
    assert sizes[:4] == [0, 0, 6, 0] and sizes[4] >= 16
    assert [event["seconds"] for event in scenario.seen("raid-warning")] == [60, 60]


def besieged(row, kind="raider", roof="", **legend):
    """One raider, to the right of a player who is behind a door."""
    width = len(row)
    rows = ["..#" + roof, "..#", "..D", ".@." + row[3:], "#" * width]
    scenario = adventure(*(each.ljust(width, ".") for each in rows), **legend)
    raids.announce(scenario.world, 0)
    scenario.state.raid.waiting = []
    scenario.add_mob(kind, width - 1, 3)
    return scenario


@pytest.mark.parametrize(
    ("row", "roof"), [("...^^^^^^^^..", ""), ("." * 11, "1G")], ids=["spikes", "turret"]
)
def test_a_defence_beats_a_raider_while_the_player_waits(row, roof):
    scenario = besieged(row, roof=roof, G="generator coal*1", **{"1": "turret arrow*5"})
    scenario.wait(150)
    assert (scenario.state.raids_won, scenario.state.player.health) == (1, FULL_HEALTH)


def test_a_raider_in_a_far_pit_comes_again_from_nearer():
    scenario = adventure("@" + "." * 13, *["#" * 11 + ".##"] * 5, "#" * 14)
    raids.announce(scenario.world, 0)
    scenario.state.raid.waiting = []
    scenario.add_mob("raider", 11, 5)
    skip(scenario, 10 * TICK_RATE)
    assert [event["name"] for event in scenario.seen("fade")] == ["raider"]
    assert raids.raiders_left(scenario.world.registry, scenario.state) == 1


@pytest.mark.parametrize(("lid", "fades"), [("#", True), (".", False)], ids=["tunnel", "moat"])
def test_at_the_gate_a_raider_comes_again_from_a_tunnel_and_not_from_a_moat(lid, fades):
    scenario = adventure("@...", f"##{lid}#", "##.#", "##.#", "####", corner=(0, 76))
    raids.announce(scenario.world, 0)
    scenario.state.raid.waiting = []
    scenario.add_mob("raider", 2, 3)
    skip(scenario, 12 * TICK_RATE)
    assert bool(scenario.seen("fade")) == fades


def raider_passes(shaft, start):
    """Whether a raider from the right, or from the bottom of a shaft, gets to the player."""
    floor = "#" * 4 + shaft + "#" * 5
    air = "." * len(floor)
    scenario = adventure(air, air, "@" + air[1:], *[floor] * 5, "#" * len(floor), H="ladder")
    raids.announce(scenario.world, 999)
    scenario.add_mob("raider", *start)
    scenario.wait(120)
    return scenario.state.player.health < FULL_HEALTH


@pytest.mark.parametrize(
    ("shaft", "start", "passes"),
    [(".", (8, 2), True), ("H", (8, 2), True), ("H", (4, 7), True), ("...", (10, 2), False)],
    ids=["leaps a shaft", "leaps a ladder's", "climbs out", "falls into a pit"],
)
def test_only_a_wide_pit_traps_a_raider(shaft, start, passes):
    assert raider_passes(shaft, start) == passes


@pytest.mark.parametrize("gives_ground", [False, True])
def test_a_sword_beats_the_first_raid_only_by_giving_ground(gives_ground):
    scenario = adventure()
    scenario.give(iron_sword=1, iron_armour=1)
    state, player = scenario.state, scenario.state.player
    raids.announce(scenario.world, 1)
    away = "right" if state.raid.side < 0 else "left"
    while state.raid:
        raiders = [mob for mob in state.mobs if mob.kind == "raider"]
        nearest = min(raiders, key=lambda mob: abs(mob.x - player.x), default=None)
        if nearest:
            scenario.do("strike", *nearest.cell)
        pressed = gives_ground and nearest and abs(nearest.x - player.x) < 1.6 * TILE
        scenario.do("hold", *[away] * bool(pressed))
        skip(scenario, 1)
    assert (state.raids_won, bool(scenario.seen("die"))) == (gives_ground, not gives_ground)


def test_a_flood_drowns_a_raider():
    scenario = adventure("..#....", "..#....", ".@#....", "###~~#.", "###~~##", "#######")
    raider = scenario.add_mob("raider", 5, 2)
    raids.announce(scenario.world, 999)
    scenario.wait(120)
    assert not raider.health


@pytest.mark.parametrize(("kind", "stands"), [("raider", "door"), ("brute", "air")])
def test_a_door_holds_a_raider_and_not_a_brute(kind, stands):
    scenario = besieged("." * 6, kind)
    scenario.wait(240)
    assert scenario.name(2, 2) == stands


def test_the_showcase_s_gate_beats_a_raid_by_itself():
    scenario = grand_showcase()
    scenario.go_to(*scenario.cell(12, 12))
    scenario.wait(1)
    assert scenario.do("activate", "war-horn") is None
    skip(scenario, 25 * TICK_RATE)
    assert scenario.seen("raid-won") and scenario.seen("shoot") and scenario.seen("kill")


@pytest.mark.parametrize(
    ("lair", "boss"), [((-17, 181), "spore-queen"), ((47, 336), "forge-warden")]
)
def test_a_boss_wakes_once_warns_before_it_shoots_and_leaves_when_it_has_won(lair, boss):
    scenario = adventure()
    scenario.go_to(lair[0] - 4, lair[1])
    scenario.wait(1)
    assert scenario.do("use", *lair) is None
    assert scenario.do("use", *lair) == "It is awake already"
    while not scenario.seen("respawn") and scenario.state.tick < 60 * TICK_RATE:
        skip(scenario, 30)
    own = [event.kind for event in scenario.events if event.data.get("name") == boss]
    assert own.index("windup") < own.index("shoot")
    assert scenario.seen("die") and not any(mob.kind == boss for mob in scenario.state.mobs)
