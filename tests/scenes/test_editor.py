"""The shared editor, on Tower Defense and Barrel Climb. Vault Runner's own tests cover strokes."""

import pytest

from tilecade.levels.climber.kind import KIND as STAGES
from tilecade.levels.editing.packs import Packs
from tilecade.levels.towers.kind import KIND as MAPS
from tilecade.logic.climber.blocks import STAGE_LETTERS
from tilecade.logic.climber.state import Stage
from tilecade.logic.core.entities import TILE
from tilecade.scenes.climber.editor.brushes import BRUSHES

ROOM = Stage(("........", ".H>.....", "........", "P......G", "00000000"))


@pytest.fixture
def editor(driver):
    driver.choose("climber")
    driver.choose("editor")
    driver.top.commands.open(ROOM)
    driver.top.paint_tool.move_to((1, 1))
    driver.wait()
    return driver


def rows(driver):
    return driver.top.draft.level.rows


def drag(driver, button, *moves):
    driver.down(button)
    driver.press(*moves)
    driver.up(button)


def test_every_part_has_a_brush():
    assert {brush.letter for brush in BRUSHES} == STAGE_LETTERS.keys() - set("123456789")


def test_the_keyboard_selects_moves_and_mirrors_and_a_move_is_one_undo(editor):
    editor.press("s")
    drag(editor, "space", "arrow_right")
    drag(editor, "space", "arrow_right", "arrow_right")
    assert rows(editor)[1] == "...H>..."
    editor.press("r")
    assert rows(editor)[1] == "...<H..."
    editor.press("ltrigger", "ltrigger")
    assert rows(editor) == ROOM.rows


def test_a_map_is_flipped_from_top_to_bottom_with_its_road_and_its_pond(driver):
    driver.choose("towers")
    driver.choose("editor")
    driver.top.commands.open(MAPS.parse("size: 8 x 6\nroad: -1,1 4,1 4,6\npond: 6,0 7,0", ""))
    driver.click("flip")
    flipped = driver.top.draft.level.map
    assert (flipped.roads, flipped.ponds) == ((((-1, 4), (4, 4), (4, -1)),), (((6, 5), (7, 5)),))


def test_a_click_past_the_edge_leads_the_road_out_of_the_map(driver):
    driver.choose("towers")
    driver.choose("editor")
    driver.wait(0.5, 0.25)
    driver.pointer = driver.top.viewport._renderer.camera.to_screen(20.5, 3)
    driver.press("mouse_left")
    assert driver.top.draft.level.map.roads == (((-1, 3), (20, 3)),)


def test_the_letters_in_the_menu_work_there(editor):
    editor.press("escape", "v")
    assert "Toolbox" in editor.texts() and "Keep drawing" not in editor.texts()


def test_a_pad_alone_copies_a_selection_and_can_drop_the_copy(editor):
    editor.press("start", "pad_down", "face_a", *["pad_right"] * 3, "face_a")
    drag(editor, "face_a", "pad_right")
    editor.press("face_y", "pad_right", "pad_right", "face_a")
    assert rows(editor)[1] == ".H>.H>.."
    editor.press("face_y", "pad_up", "face_b")
    assert rows(editor)[:2] == ("........", ".H>.H>..")


def test_a_test_from_the_cursor_starts_there_and_leaves_the_draft_alone(editor):
    editor.click("test-here")
    editor.pointer = editor.top.viewport._renderer.camera.to_screen(5, 2)
    editor.press("mouse_left")
    assert editor.top.run.state.board.hero.x == 5 * TILE
    editor.press("escape")
    editor.choose("Stop")
    assert rows(editor) == ROOM.rows


def test_a_stage_with_a_fault_is_neither_tested_nor_saved(editor, home):
    editor.click("brush D")
    editor.top.paint_tool.move_to((4, 3))
    editor.press("space", "t")
    editor.click("save")
    assert "has no key" in editor.texts()
    assert rows(editor)[3] == "P...D..G"
    assert not (home / "climber" / "packs").exists()


def test_a_pack_is_ordered_exported_and_played_from_the_menu(driver, home):
    packs = Packs(STAGES, home / "climber")
    packs.add("Mine", [Stage(ROOM.rows, title) for title in "ABC"])
    for name in ("climber", "your-levels", "level 3", "move-up", "export"):
        driver.choose(name)
    exported = home / "climber" / "exports" / "mine.txt"
    assert str(exported) in driver.texts()
    assert [each.title for each in STAGES.read_file(exported).levels] == ["A", "C", "B"]
    driver.choose("done")
    driver.choose("play")
    assert driver.top.run.state.stage.title == "C"


@pytest.mark.parametrize(
    ("way", "mode", "difficulty"), [("veteran", "campaign", "veteran"), ("siege", "siege", None)]
)
def test_a_players_map_is_played_in_the_way_that_is_chosen(driver, home, way, mode, difficulty):
    Packs(MAPS, home / "towers").add("Mine", [MAPS.blank()])
    for name in ("towers", "your-levels", "play", way):
        driver.choose(name)
    state = driver.top.run.state
    assert (state.mode, state.campaign and state.campaign.difficulty) == (mode, difficulty)
    assert state.map.roads == MAPS.blank().map.roads


def test_a_pad_alone_changes_a_wave_and_tests_from_it(driver):
    driver.choose("towers")
    driver.choose("editor")
    driver.press("start", *["pad_down"] * 4, "face_a", "pad_right", "face_a")
    driver.press("pad_down", "pad_down", "pad_right", "pad_down", "pad_left")
    driver.press(*["pad_down"] * 6, "face_a")
    state = driver.top.run.state
    [group] = state.campaign.stage.waves[1]
    assert (group.count, group.kind.key) == (8, "fast")
    # The first wave's six imps are worth eight each.
    assert (state.wave, state.gold) == (1, 250 + 6 * 8)
