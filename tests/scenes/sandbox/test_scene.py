import numpy as np
import pytest

from tests.levels.sandbox.saving import MARBLE, install
from tests.logic.sandbox.scenario import Scenario
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.levels.sandbox.worlds import name_of, world_paths
from tilecade.logic.core.directions import DOWN, RIGHT
from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.mobs.combat import hurt
from tilecade.logic.sandbox.state import FULL_HEALTH, NIGHTFALL, TICK_RATE, Mob, Stack
from tilecade.models.sandbox.art import picture_of
from tilecade.models.sandbox.items import unknown
from tilecade.scenes.core.picture import View
from tilecade.scenes.sandbox.alerts import FINALE_TICKS
from tilecade.scenes.sandbox.journal.map_painter import UNEXPLORED, MapPainter
from tilecade.scenes.sandbox.looks import art_for
from tilecade.scenes.sandbox.world.circuit_overlay import flows
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells


def begin(driver, level="Test", **options):
    play = driver.play("sandbox", level, **options)
    return Scenario(run=play.run, corner=(0, 0))


def pause(driver, seconds):
    driver.wait(seconds, frame=0.1)


def visible_cells(scenario):
    visible = VisibleCells(scenario.world)
    visible.update(scenario.state, Area(*scenario.corner, 40, 12).grown(14))
    return visible


def test_every_type_has_a_picture_of_its_own():
    registry = builtin_registry()
    names = {*registry.blocks.names, *registry.items, *registry.mobs} - {"air"}
    assert [name for name in names if np.array_equal(picture_of(name), unknown())] == []


def test_the_keys_alone_fell_a_tree_craft_and_build(driver):
    scenario = begin(driver)
    driver.hold("d", 0.3)
    driver.down("f")
    pause(driver, 1)
    driver.up("f")
    pause(driver, 2)
    assert GOAL_CHAIN[1].text in driver.texts()
    driver.press("b")
    for name in ("craft planks", "craft planks", "craft workbench"):
        driver.choose(name)
    driver.press("escape")
    slot = scenario.state.player.bag.index(Stack("workbench", 1))
    driver.press(str(slot + 1), "g")
    pause(driver, 0.2)
    assert GOAL_CHAIN[2].text in driver.texts()


@pytest.mark.parametrize("view", View)
def test_the_mouse_alone_walks_digs_builds_and_works_a_switch(driver, view):
    driver.app.settings.view = view
    scenario = begin(driver, "showcase")
    driver.point_at(-2, 75)
    driver.press("mouse_right")
    assert not scenario.on(-2, 75)
    driver.click("hotbar 8")
    driver.click("Turn")
    driver.point_at(1, 74)
    driver.press("mouse_left")
    assert (scenario.name(1, 74), scenario.world.flags((1, 74)) & 3) == ("conveyor", 2)
    driver.press("mouse_left")
    assert scenario.name(1, 74) == "air"
    driver.point_at(6, 76)
    driver.hold("mouse_right", 0.4)
    pause(driver, 0.3)
    assert scenario.state.player.x > 2 * TILE
    assert scenario.state.player.vx == 0


def test_the_aim_keys_move_the_cursor(driver):
    scenario = begin(driver, mode="creative")
    scenario.give(torch=1)
    pause(driver, 0.1)
    driver.press("i", "i", "j", "j", "j", "g")
    assert scenario.name(-2, 74) == "torch"


def test_the_bag_moves_splits_and_stows_and_holds_the_clock(driver):
    scenario = begin(driver, "showcase")
    driver.press("b")
    tick, bag = scenario.run.tick, scenario.state.player.bag
    driver.choose("slot 0")
    driver.choose("slot 15")
    driver.press("delete")
    driver.control("slot 0").on_drop("slot 20")
    assert (bag[0], bag[15], bag[20]) == (None, Stack("wire", 50), Stack("wire", 49))
    pause(driver, 0.3)
    assert scenario.run.tick == tick
    driver.press("b")
    scenario.go_to(10, 76)
    driver.press("e")
    driver.choose("slot 20")
    assert scenario.held_in(11, 76)["wire"] == 49


def test_the_bag_tells_what_a_recipe_still_lacks(driver):
    scenario = begin(driver)
    scenario.give(stone=4, planks=2)
    driver.press("b")
    driver.choose("craft stone-pick")
    for words in ("Digs iron and slate.", "6, and you have 4", "Stand near one", "2 more stone"):
        assert words in driver.texts()


def test_the_last_goal_and_a_knock_out_each_raise_a_banner_that_goes_again(driver):
    scenario = begin(driver)
    scenario.state.goal, scenario.state.statistics["mined"] = (
        len(GOAL_CHAIN) - 1,
        GOAL_CHAIN[-1].times,
    )
    pause(driver, 0.2)
    assert "The mine runs!" in driver.texts()
    hurt(scenario.world, FULL_HEALTH, "fall")
    assert "Knocked out" in driver.texts()
    pause(driver, FINALE_TICKS / TICK_RATE + 0.5)
    assert "Knocked out" not in driver.texts()
    assert "The mine runs!" not in driver.texts()


def test_a_named_world_is_made_saved_listed_and_opened_again(driver, home):
    driver.choose("Deepworks")
    driver.choose("New world")
    driver.control("name").on_change("Under/ground {x}")
    driver.choose("Start")
    driver.hold("a", 0.3)
    driver.press("escape")
    left_at = driver.app.screens[-2].run.state.player.x
    driver.choose("Save and quit")
    assert [name_of(path) for path in world_paths(home / "sandbox")] == ["Under/ground {x}"]
    driver.choose("Worlds")
    driver.choose("open Under/ground {x}")
    assert left_at < 0
    assert abs(driver.top.run.state.player.x - left_at) < TILE / 2


def test_a_broken_pack_is_named_on_screen(driver, home):
    install(home, "[blocks.marble]\nsolid = 3")
    driver.choose("Deepworks")
    for key in ("new-world", "packs", "pack mine", "back", "begin"):
        driver.choose(key)
    assert "mine.toml: blocks.marble.solid" in driver.texts()


@pytest.mark.parametrize("view", View)
def test_a_pack_s_picture_is_scaled_to_its_block(driver, home, view):
    pack = "[blocks.slab]\nsize = [4, 3]\n[looks.slab]\npixels = 'm'\npalette = { m = '#FF00FF' }\n"
    install(home, pack + MARBLE)
    driver.app.settings.view = view
    scenario = begin(driver, mode="creative")
    scenario.do("place", "slab", -5, 74)
    scenario.do("place", "marble", 1, 75)
    pause(driver, 0.2)
    red, green, blue = driver.picture().astype(int).transpose(2, 0, 1)
    rows, cols = np.nonzero((red > 150) & (blue > 150) & (green < 30))
    on_stage = (cols < 400) & (rows < 320)
    tile = driver.top.controller.renderer.camera.zoom
    assert np.ptp(cols[on_stage]) / tile == pytest.approx(4, abs=0.4)
    assert np.ptp(rows[on_stage]) / tile == pytest.approx(3, abs=0.4)


def test_a_pack_s_mobs_and_blocks_are_drawn_whatever_they_are_called(driver, home):
    mob = "[mobs.miner]\nmoves = 'crawl'\nhabitat = 'surface'\n[looks.miner]\nlike = 'ant'\n"
    install(home, mob + "[blocks.glow]")
    scenario = begin(driver, mode="creative")
    scenario.do("place", "glow", 2, 74)
    scenario.state.mobs.append(Mob(id=99, kind="miner", health=1, x=0, y=76 * TILE))
    pause(driver, 0.2)
    names = {figure.name for figure in driver.top.scene.picture(scenario.state).figures}
    assert names >= {"miner", "pack/miner", "pack/glow"}


def test_at_night_light_comes_from_torches_and_fades_in_rock():
    walls = "." * 20 + "#" * 14
    scenario = Scenario(*[walls] * 5, "@" + walls[1:18] + "t" + walls[19:], *[walls] * 5, "#" * 34)
    scenario.state.clock = NIGHTFALL + 2000
    brightness = [visible_cells(scenario).tint(scenario.cell(x, 5))[0] for x in (18, 20, 23)]
    assert brightness[0] == 1
    scenario.world.clear(scenario.cell(18, 5))
    assert visible_cells(scenario).tint(scenario.cell(18, 5))[0] < 0.5
    assert brightness[1] > brightness[2]


def test_the_overlay_points_away_from_the_source_and_leaves_out_dead_wire():
    scenario = Scenario("G.--.-", "...-..", "...-..")
    scenario.wait(2)
    arrows = {
        (cell[0] - 2, cell[1] - 8): direction for cell, direction in flows(visible_cells(scenario))
    }
    assert arrows == {(2, 0): RIGHT, (3, 0): RIGHT, (3, 1): DOWN, (3, 2): DOWN}


def test_the_map_remembers_what_was_explored_and_shows_nothing_else(home):
    scenario = Scenario(corner=(0, 0))
    scenario.go_to(600, 50)
    scenario.wait(8)
    registry, store = scenario.world.registry, scenario.run.store
    pixels = MapPainter(registry, art_for(registry, store, home), store).draw(
        scenario.state, Area(0, 60, 200, 40)
    )
    unexplored = np.round(np.array(UNEXPLORED) * 255)
    # Odd rows and columns lie between the grid lines.
    assert (pixels[17, 9] != unexplored).any()
    assert (pixels[1::2, 101::2] == unexplored).all()


def test_a_new_world_says_how_to_move_and_numbers_its_slots(driver):
    begin(driver)
    driver.wait()
    assert "Space to jump" in driver.texts()
    assert set("1234567890") <= set(driver.texts().split())
    pause(driver, 7)
    assert "to jump" not in driver.texts()


def test_the_focus_follows_the_key_that_turns_the_journal_s_page(driver):
    begin(driver)
    for key, tab in (("t", "Statistics"), ("n", "Map"), ("t", "Statistics")):
        driver.press(key)
        driver.wait()
        assert driver.control(driver.top.focus).text == tab
        driver.press("arrow_left")


@pytest.mark.parametrize("aside", [-0.4, 0.4])
def test_digging_down_from_between_two_blocks_makes_a_shaft_one_wide(driver, aside):
    scenario = begin(driver)
    player = scenario.state.player
    player.x, (col, row) = player.x + round(aside * TILE), player.cell
    driver.down("s")
    driver.down("f")
    pause(driver, 3)
    assert player.row >= row + 2
    assert [scenario.world.solid((col + x, row + 1)) for x in (-1, 0, 1)] == [True, False, True]
    driver.up("s")
    driver.wait(0.1)
    assert player.held == ()
