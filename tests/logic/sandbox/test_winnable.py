"""Every adventure can be won: it holds what the ending needs, and nothing is lost for good."""

from collections import Counter
from itertools import product

import pytest

from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.logic.core.chunks import CHUNK, chunk_of
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.generation.terrain import HOME
from tilecade.logic.sandbox.mobs.combat import DEAD_TICKS
from tilecade.logic.sandbox.player.gear import DRAW_TICKS
from tilecade.logic.sandbox.state import FULL_WATER
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.streaming import generate

REGISTRY = builtin_registry()
# By region, what must be found there before the pick for the next can be made: about twice what
# the goals use up. Two trees give saplings, and the lodes all the later iron, copper and coal.
NEEDED = {
    "workings": {"trunk": 6, "coal-seam": 60, "copper-seam": 50, "iron-seam": 60},
    "hollows": {"gold-seam": 30},
    "galleries": {"cobalt-seam": 30},
    "forge": {"brimstone-seam": 8},
}
FIXTURES = {
    "workings": ("iron-lode", "coal-lode", "lode"),
    "hollows": ("queen-nest",),
    "galleries": ("chest",),
    "forge": ("warden-anvil", "great-engine"),
}


@pytest.mark.parametrize("seed", [1, 2, 29, -5, 2**62])
def test_all_that_the_ending_needs_lies_within_64_columns_of_home(seed):
    found = {region: Counter() for region in REGISTRY.regions}
    chunks = {place: generate(REGISTRY, seed, place) for place in product(range(-2, 2), range(12))}
    for (_, y), chunk in chunks.items():
        found[REGISTRY.region_at(y * CHUNK)].update(REGISTRY.name_table[list(chunk.blocks)])
    for name, region in REGISTRY.regions.items():
        assert found[name][region.rock] > 1000
        assert all(found[name][block] for block in FIXTURES[name])
        assert not Counter(NEEDED[name]) - found[name]
    # The engine's boiler and its pump draw on the hall's cistern.
    assert sum(chunks[chunk_of(REGISTRY.ruins["engine-hall"].at)].water) >= 26 * FULL_WATER


@pytest.mark.parametrize(
    ("region", "pick"),
    [
        ("workings", "stone-pick"),
        ("hollows", "iron-pick"),
        ("galleries", "steel-pick"),
        ("forge", "cobalt-pick"),
    ],
)
def test_the_pick_that_opens_a_region_digs_what_is_needed_there(region, pick):
    for name in (REGISTRY.regions[region].rock, *NEEDED[region]):
        assert REGISTRY.tier[REGISTRY.blocks.number(name)] <= REGISTRY.items[pick].tier


def test_rescue_frees_a_player_with_no_pick_whose_bed_is_in_the_same_pit():
    rows = "rrrrrr", "r....r", "r@b..r", "rrrrrr"
    scenario = Scenario(*rows, adventure=True, creative=False, r="scorchrock", b="bed")
    scenario.give(cog=8)
    assert scenario.at("use", 2, 2) is None
    assert "cobalt pick" in scenario.at("dig", 0, 2)
    assert scenario.do("rescue") is None
    scenario.wait(DEAD_TICKS + 1)
    assert (scenario.state.player.cell, scenario.state.player.dead) == (HOME, 0)
    assert bag.totals(scenario.state.player.bag) == {"cog": 6}


def test_there_is_no_rescue_outside_an_adventure():
    assert Scenario(creative=False).do("rescue") == "That works only in an adventure"


@pytest.mark.parametrize(
    ("lair", "prize"), [((-17, 181), "chitin"), ((47, 336), "molten-core")], ids=str
)
def test_a_boss_whose_prize_was_lost_can_be_beaten_again_even_with_bare_hands(lair, prize):
    scenario = Scenario(adventure=True, creative=False)
    player = scenario.state.player
    for _ in range(2):
        scenario.go_to(lair[0] - 2, lair[1])
        player.bag[:] = [None] * len(player.bag)
        scenario.wait(1)
        assert scenario.do("use", *lair) is None
        boss = scenario.state.mobs[-1]
        boss.health, player.swing_cooldown = 1, 0
        scenario.go_to(*boss.cell)
        assert scenario.do("strike", *boss.cell) is None
        scenario.wait(3)
        assert bag.count_of(player.bag, prize)


def duel(kind, distance, adventure=True):
    rows = (*["." * 12] * 4, "@" + "." * 11, "#" * 12)
    scenario = Scenario(*rows, adventure=adventure, creative=False)
    scenario.give(iron_sword=1, bow=1, arrow=9)
    return scenario, scenario.add_mob(kind, distance, 4)


@pytest.mark.parametrize(
    ("adventure", "distance", "reason"),
    [(True, 2, None), (True, 3, "That is out of reach"), (False, 5, None)],
)
def test_a_sword_reaches_two_tiles_in_an_adventure_and_five_elsewhere(adventure, distance, reason):
    scenario, gloom = duel("gloom", distance, adventure)
    assert scenario.do("strike", *gloom.cell) == reason


def harm_done(scenario):
    return [event["damage"] for event in scenario.seen("hit")]


def test_a_sword_glances_off_the_queen_even_just_after_an_arrow():
    scenario, queen = duel("spore-queen", 3)
    queen.stunned = 2 * DRAW_TICKS
    scenario.do("shoot", *queen.cell)
    scenario.wait(DRAW_TICKS)
    scenario.do("strike", *queen.cell)
    assert harm_done(scenario) == [REGISTRY.items["bow"].shoots, 1]
    assert len(scenario.seen("glance")) == 1


def test_a_sword_bites_the_warden_only_while_a_machine_has_cracked_its_shell():
    scenario, warden = duel("forge-warden", 3)
    warden.stunned, spikes = 999, scenario.cell(3, 4)
    scenario.do("strike", *warden.cell)
    scenario.world.build(REGISTRY.blocks.number("spikes"), spikes)
    scenario.wait(1)
    scenario.world.clear(spikes)
    for ticks in (10, REGISTRY.mobs["forge-warden"].crack_ticks):
        scenario.wait(ticks)
        scenario.do("strike", *warden.cell)
    assert harm_done(scenario) == [1, 2, REGISTRY.items["iron-sword"].damage, 1]


@pytest.mark.parametrize("cell", [(16, 144), (-20, 138)])
def test_mobs_find_a_player_who_lingers_in_the_hollows(cell):
    run = ENTRY.start(Setup(options={"mode": "adventure"}), seed=5, keep_history=False)
    scenario = Scenario(run=run)
    scenario.go_to(*cell)
    while not scenario.seen("hurt") and run.tick < 120 * run.tick_rate:
        scenario.wait(30)
    assert scenario.seen("hurt")
