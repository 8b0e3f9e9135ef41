import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scenes.sandbox.test_scene import begin, pause
from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.state import Mob, Stack
from tilecade.scenes.sandbox import hud
from tilecade.scenes.sandbox.controls.cursor import path_between

cells = st.tuples(st.integers(-9, 9), st.integers(-9, 9))


def builder(driver, item):
    scenario = begin(driver, mode="creative")
    scenario.state.player.bag[0] = Stack(item, 99)
    return scenario


def test_an_ant_does_not_swallow_a_building_click(driver):
    scenario = builder(driver, "torch")
    driver.point_at(-3, 74)
    scenario.state.mobs.append(Mob(id=99, kind="ant", health=2, x=-3 * TILE, y=75 * TILE))
    driver.press("mouse_left")
    assert scenario.name(-3, 74) == "torch"


def test_with_a_block_in_hand_a_furnace_is_taken_up_only_by_holding(driver):
    scenario = builder(driver, "planks")
    scenario.do("place", "furnace", -3, 74)
    driver.point_at(-3, 74)
    driver.press("mouse_left")
    assert scenario.name(-3, 74) == "furnace"
    driver.down("mouse_left")
    pause(driver, 0.8)
    assert scenario.name(-3, 74) == "air"


def test_a_drag_across_many_cells_in_one_frame_leaves_no_gap(driver):
    scenario = builder(driver, "planks")
    driver.point_at(-4, 72)
    driver.down("mouse_left")
    driver.point_at(0, 72)
    driver.wait()
    assert {scenario.name(col, 72) for col in range(-4, 1)} == {"planks"}


@given(cells, cells)
def test_a_dragged_path_is_the_shortest_that_a_wire_can_follow(start, end):
    path = path_between(start, end)
    assert path[-1] == end
    assert len(path) == max(1, abs(end[0] - start[0]) + abs(end[1] - start[1]))


def test_an_old_aim_does_not_stop_the_miner_digging_down(driver):
    scenario = begin(driver)
    row = scenario.state.player.row
    driver.press("i", "i")
    driver.down("s")
    driver.down("f")
    pause(driver, 2)
    assert scenario.state.player.row > row


@pytest.mark.parametrize("button", ["mouse_left", "mouse_right"])
def test_the_mouse_alone_takes_the_miner_down_a_hole_one_tile_wide(driver, button):
    scenario = begin(driver)
    player, row = scenario.state.player, scenario.state.player.row
    player.x += TILE * 3 // 10
    scenario.world.clear((0, row + 1))
    driver.wait()
    driver.point_at(0.2, row + 2)
    driver.down(button)
    pause(driver, 0.5)
    assert player.row > row


def test_a_key_is_still_held_after_a_walk_by_mouse_ends(driver):
    scenario = begin(driver)
    driver.down("d")
    driver.point_at(5, 76)
    driver.hold("mouse_right", 0.1)
    driver.wait(0.1)
    assert scenario.state.player.held == ("right",)


@pytest.mark.parametrize(
    "words", ["Done", "A message that is long enough to span the window. " * 2]
)
def test_a_toast_keeps_clear_of_the_goal(driver, words):
    begin(driver)
    driver.app.toasts.show(words)
    toasts = driver.app.toasts.widgets(driver.top.toast_area(driver.app.canvas.area), 0)
    assert min(each.rect.x for each in toasts) >= hud.EDGE + hud.GOAL_WIDTH


def test_holding_up_and_place_builds_a_ladder_and_climbs_it(driver):
    scenario = begin(driver)
    scenario.give(ladder=4)
    col, row = scenario.state.player.cell
    driver.down("w")
    driver.down("g")
    pause(driver, 2)
    assert {scenario.name(col, row - up) for up in range(4)} == {"ladder"}
    assert scenario.state.player.row <= row - 3


def test_the_pad_alone_copies_pastes_and_puts_the_tool_down(driver):
    scenario, pad = builder(driver, "planks"), driver.plug_in_pad()
    scenario.do("place", "bricks", 1, 76)
    pad.press("face_y")
    assert driver.control("Tools").value == ""
    pad.press("dpad_up", *["dpad_right"] * 3, "face_a")
    pad.press("dpad_down", "dpad_left", "dpad_left", "face_a", "face_x", "face_x")
    driver.press("aim_up", "aim_up")
    pad.press("face_x", "face_b")
    assert scenario.name(1, 74) == "bricks"
    assert "puts the tool down" not in driver.texts()


def test_by_pad_iron_put_in_a_new_assembler_sets_it_to_cut_cogs(driver):
    scenario, pad = builder(driver, "iron-bar"), driver.plug_in_pad()
    scenario.do("place", "assembler", 1, 76)
    pad.press("face_b", "face_a")
    assert scenario.world.machine((1, 75)).choice == "cog"
    assert "iron-bar" in scenario.held_in(1, 75)


@pytest.mark.parametrize(("verb", "item"), [("place", "chest"), ("lay", "pipe")])
def test_holding_the_sword_key_spares_what_is_built_and_a_press_takes_it_up(driver, verb, item):
    scenario = builder(driver, "planks")
    for col in range(3):
        scenario.world.clear((col, 76))
    driver.down("f")
    driver.wait()
    scenario.do(verb, item, 1, 76)
    pause(driver, 0.5)
    assert scenario.world.circuit((1, 76)) == scenario.world.types.number(item)
    driver.up("f")
    driver.press("f")
    assert not scenario.world.circuit((1, 76))


def test_a_drop_that_does_not_fit_says_why_it_stays(driver):
    scenario = begin(driver)
    scenario.give(dirt=30 * 99)
    scenario.world.drop(Stack("apple", 1), scenario.state.player.cell)
    driver.wait()
    assert "Your bag is full" in driver.texts()
