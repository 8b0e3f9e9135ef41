import numpy as np
import pytest

from tests.levels.sandbox.saving import install
from tests.logic.sandbox.scenario import Scenario
from tests.scenes.sandbox.test_scene import begin, pause
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.logic.sandbox.machines.signals import setting_of
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.state import NIGHTFALL, Raid, Stack
from tilecade.logic.sandbox.world import bag
from tilecade.models.core.pixels import to_pixel
from tilecade.models.sandbox.palettes import GOLD
from tilecade.scenes.core.picture import Shot
from tilecade.scenes.sandbox.alerts import Alerts
from tilecade.scenes.sandbox.journal import ending
from tilecade.scenes.sandbox.journal.map_painter import MapPainter
from tilecade.scenes.sandbox.looks import art_for
from tilecade.scenes.sandbox.panels.item_grid import category_of
from tilecade.scenes.sandbox.world.visible_cells import Area

# Open ground, left of where the miner starts.
SPOT = (-3, 76)


def adventure_with(driver, block, **items):
    """With the block placed at SPOT, and the pointer on it."""
    scenario = begin(driver, mode="adventure")
    scenario.give(**{block: 1})
    assert scenario.do("place", block, *SPOT) is None
    scenario.give(**items)
    driver.point_at(*SPOT)
    return scenario


def held(scenario, item):
    return bag.count_of(scenario.state.player.bag, item)


def test_the_first_choice_on_the_title_makes_an_adventure_with_the_chosen_packs(driver, home):
    install(home, "[blocks.marble]").with_name("other.toml").write_text("[blocks.jade]")
    driver.choose("Deepworks")
    driver.press("enter")
    for key in ("packs", "pack other", "back", "begin"):
        driver.choose(key)
    scenario = Scenario(run=driver.top.run)
    assert scenario.state.adventure
    assert {"jade", "marble"} & set(scenario.world.registry.items) == {"jade"}


def test_a_furnace_says_what_it_lacks_and_works_while_it_is_watched(driver):
    scenario = adventure_with(driver, "furnace", copper_ore=4, coal=2)
    driver.press("mouse_right")
    assert "It needs ingredients." in driver.texts()
    driver.top.focus = "craft copper-bar"
    driver.press("delete")
    assert driver.app.toasts.showing == []
    pause(driver, 0.5)
    assert "It is working." in driver.texts()
    scenario.wait(200)
    driver.choose("take")
    recipe = scenario.world.registry.recipes["copper-bar"]
    assert held(scenario, "copper-bar") == 4 // recipe.needs["copper-ore"] * recipe.makes


def test_an_assembler_is_set_from_its_panel_and_shows_what_it_makes(driver):
    scenario = adventure_with(driver, "assembler")
    driver.press("mouse_right")
    driver.choose("choose cog")
    assert "It needs power" in driver.texts()
    driver.press("escape")
    assert "icon/cog" in {each.name for each in driver.top.scene.picture(scenario.state).figures}


def test_a_counter_a_sorter_and_a_sign_are_set_by_the_keys(driver):
    scenario = adventure_with(driver, "counter", sorter=1, sign=1, coal=1)
    driver.press("mouse_right", "arrow_right", "arrow_right", "escape")
    assert setting_of(scenario.world, SPOT) == 6
    for block, row in (("sorter", 75), ("sign", 74)):
        scenario.do("place", block, -3, row)
    driver.point_at(-3, 75)
    driver.press("e")
    driver.choose("filter coal")
    driver.press("escape")
    assert scenario.world.machine((-3, 75)).choice == "coal"
    driver.point_at(-3, 74)
    driver.press("e")
    driver.control("words").on_change("Mind the {gap}")
    driver.press("escape")
    driver.wait()
    assert "Mind the {gap}" in driver.texts()


@pytest.mark.parametrize("mode", ["adventure", "survival"])
def test_a_wire_is_laid_over_a_ladder_and_stripped_from_it_by_clicks(driver, mode):
    scenario = begin(driver, mode=mode)
    scenario.give(wire=1, ladder=1)
    scenario.do("place", "ladder", *SPOT)
    driver.point_at(*SPOT)
    driver.press("mouse_left")
    assert (scenario.name(*SPOT), held(scenario, "wire")) == ("ladder", 0)
    scenario.give(wire=1)
    driver.press("mouse_left")
    assert (scenario.name(*SPOT), scenario.world.line(SPOT)) == ("ladder", 0)


def test_a_back_wall_survives_a_stray_click_and_comes_off_when_it_is_held(driver):
    scenario = adventure_with(driver, "plank-wall")
    driver.press("mouse_left")
    assert scenario.world.wall(SPOT)
    driver.down("mouse_left")
    pause(driver, 0.8)
    assert not scenario.world.wall(SPOT)


def test_by_keys_the_bow_finds_the_enemy_behind_the_miner(driver):
    scenario = begin(driver, mode="adventure")
    scenario.give(bow=1, arrow=5)
    scenario.state.clock = NIGHTFALL
    gloom = add_mob(scenario.world, "gloom", (-7, 76))
    driver.press("g")
    pause(driver, 0.6)
    assert gloom.health == scenario.world.registry.mobs["gloom"].health - 5


def test_a_raid_and_a_boss_each_have_a_bar_and_a_song(driver):
    scenario = begin(driver, mode="adventure")
    scenario.give(war_horn=1)
    driver.press("g")
    side = "left" if scenario.state.raid.side < 0 else "right"
    assert f"A raid comes from the {side} in 0:10" in driver.texts()
    scenario.state.raid.starts_in = 0
    assert "raiders are left" in driver.texts()
    assert driver.top.scene.music(scenario.state).song == "raid"
    add_mob(scenario.world, "spore-queen", (0, 60))
    assert "Spore queen" in driver.texts()
    assert driver.top.scene.music(scenario.state).song == "boss"


def test_the_sunstone_holds_the_clock_and_then_the_player_may_play_on(driver):
    scenario = begin(driver, mode="adventure")
    made = {"x": 0, "y": 70, "name": "sunstone", "count": 1, "by": "great-engine"}
    driver.top.scene.react(Event("make", made), scenario.state)
    tick = scenario.state.tick
    pause(driver, ending.SECONDS + 0.3)
    assert "The sunstone" in driver.texts()
    assert scenario.state.tick == tick
    driver.press("enter")
    pause(driver, 0.2)
    assert scenario.state.tick > tick


def test_a_drag_copies_and_a_click_pastes_far_away_and_undo_takes_it_back(driver):
    scenario = begin(driver, mode="creative")
    scenario.do("place", "lamp", -4, 73)
    driver.press("c")
    driver.point_at(-4, 73)
    driver.down("mouse_left")
    driver.point_at(-3, 74)
    driver.up("mouse_left")
    driver.wait()
    driver.point_at(-14, 66)
    driver.press("mouse_left")
    assert scenario.name(-14, 65) == "lamp"
    driver.press("u", "escape")
    assert scenario.name(-14, 65) == "air"
    assert "Resume" not in driver.texts()


def test_a_blueprint_saved_in_one_world_is_pasted_in_another(driver):
    scenario = begin(driver, mode="creative")
    scenario.do("place", "lamp", -4, 73)
    driver.top.scene.context.send(command("copy", -4, 73, -4, 73))
    driver.press("y")
    driver.control("name").on_change("My/lamp")
    driver.choose("save")
    driver.top.leave()
    other = begin(driver, "Other", mode="creative")
    driver.press("y")
    driver.choose("My/lamp")
    driver.point_at(-5, 70)
    driver.press("mouse_left")
    assert other.name(-5, 70) == "lamp"


def test_the_ready_tab_lists_only_what_can_be_made_now(driver):
    scenario = begin(driver, mode="adventure")
    scenario.state.player.bag[0] = Stack("log", 1)
    driver.press("b")
    driver.choose("tab ready")
    keys = {getattr(each, "key", "") for each in driver.widgets()}
    assert {key for key in keys if key.startswith("craft ")} == {"craft planks", "craft rope"}


def test_recipes_are_sorted_by_what_they_do():
    wanted = {
        "glider": "gear",
        "door": "building",
        "furnace": "machines",
        "latch": "circuits",
        "cog": "materials",
    }
    assert {item: category_of(builtin_registry(), item) for item in wanted} == wanted


def test_the_map_shows_ore_only_once_it_is_bared(home):
    scenario = Scenario("sssss", "sssss", "sssss", "sssss", "sssss", corner=(2, 66))
    world, store = scenario.world, scenario.run.store
    world.build(world.types.number("gold-seam"), (4, 68))
    scenario.wait(10)
    painter = MapPainter(world.registry, art_for(world.registry, store, home), store)

    def shows_gold():
        return np.array_equal(
            painter.draw(scenario.state, Area(4, 68, 1, 1))[0, 0], to_pixel(GOLD.base)
        )

    assert not shows_gold()
    world.clear((4, 67))
    assert shows_gold()


def test_each_region_has_a_colour_and_a_song_of_its_own(driver):
    scenario = begin(driver, mode="adventure")
    colours, songs = [], set()
    for region in scenario.world.registry.regions.values():
        row = max(region.top, 80) + 30
        scenario.state.player.y, scenario.state.player.immune = row * TILE, 999
        scenario.wait(20)
        for cell in Area.around((0, row), 24, 12).cells_where(np.ones((12, 24), bool)):
            scenario.world.clear(cell)
        pause(driver, 0.1)
        colour = driver.picture()[130:230, 220:420].mean(axis=(0, 1))
        colours.append(colour / colour.sum())
        songs.add(driver.top.scene.music(scenario.state).song)
    assert len(songs) == len(colours) == 4
    assert min(np.abs(a - b).sum() for n, a in enumerate(colours) for b in colours[:n]) > 0.06


def test_a_new_workbench_and_a_numbered_stack_find_room_in_a_full_hotbar(driver):
    slots = begin(driver, mode="adventure").state.player
    slots.bag[:11] = [Stack("coal", 1), *[Stack("planks", 99)] * 9, Stack("torch", 1)]
    driver.press("b")
    driver.choose("craft workbench")
    driver.top.focus = "slot 10"
    driver.wait()
    driver.press("3")
    assert (slots.bag[0].item, slots.bag[2].item) == ("workbench", "torch")


@pytest.mark.parametrize(("pick", "warns"), [("stone_pick", True), ("iron_pick", False)])
def test_a_region_too_hard_for_the_pick_tells_of_the_way_back(pick, warns):
    scenario = Scenario(adventure=True, creative=False)
    scenario.give(**{pick: 1})
    alerts = Alerts(scenario.world.registry, scenario.state)
    alerts.notice(Event("region", {"name": "hollows"}))
    assert any("rescue" in line for line in alerts.banner().lines) == warns


def test_an_arrow_points_down_at_raiders_who_have_fallen_out_of_sight():
    scenario = Scenario(adventure=True, creative=False, corner=(0, 0))
    scenario.state.raid = Raid(1, -1, [], 0, 100)
    scenario.add_mob("raider", -4, 90)
    alerts = Alerts(scenario.world.registry, scenario.state)
    [arrow] = alerts.arrows(Shot(0, 72, 40, 22), swing=0)
    assert (arrow.x, arrow.turn) == (-4, -90)
