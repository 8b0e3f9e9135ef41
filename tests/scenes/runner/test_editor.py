import threading
import time

import numpy as np
import pytest

from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.wins import still_wins
from tilecade.logic.runner.level import Level
from tilecade.scenes.core.picture import View
from tilecade.scenes.editor.adapter import ERASER
from tilecade.scenes.editor.screen import Editor
from tilecade.scenes.runner.editor import sliced_solver, solver_dialog
from tilecade.scenes.runner.editor.picture import MARGINS, draft_picture

SMALL = Level(("....e", "P...e", "#####"), "Small")


@pytest.fixture
def editor(title):
    title.press("e")
    title.top.commands.open(SMALL)
    title.top.paint_tool.move_to((1, 1))
    title.wait()
    return title


def rows(driver):
    return driver.top.draft.level.rows


def with_control(driver, key):
    driver.down("lcontrol")
    driver.press(key)
    driver.up("lcontrol")


def point_at(driver, col, row):
    driver.pointer = driver.top.viewport._renderer.camera.to_screen(col, row)
    driver.wait()


def test_the_editor_opens_by_any_rules(title):
    for _ in range(3):
        title.press("v", "e")
        assert isinstance(title.top, Editor)
        title.click("Leave")


def test_a_win_in_a_test_is_saved_as_the_levels_proof_until_a_cell_changes(editor, home):
    editor.press("7", "space", "t")
    editor.hold("l", 0.2)
    editor.press("r")  # an attempt that was given up is no part of it
    editor.hold("l", 1.5)
    editor.hold("i", 0.5)
    editor.wait(3, 0.2)
    with_control(editor, "s")
    editor.press("enter")
    [saved] = Packs(home / "runner").open("packs/my-levels").levels
    assert (saved.win.profile, saved.win.moves[0], still_wins(saved)) == (
        "exact",
        "0 hold right",
        True,
    )
    editor.press("arrow_right", "space")
    assert editor.top.draft.level.win is None
    with_control(editor, "z")
    assert editor.top.draft.level.win == saved.win


def test_a_level_with_no_gold_is_not_approved(editor):
    editor.press("p")
    assert "no gold yet" in editor.texts()


@pytest.mark.parametrize(("profile", "cells"), [("modern", [[0, 0], [1, 0]]), ("exact", [])])
def test_the_editor_draws_the_exit_that_the_rules_will_add(profile, cells):
    picture = draft_picture(("...", "P$.", "###"), profile, (1, 1), ERASER, 0, View.CARDS)
    assert np.argwhere(picture.layers[-1].tiles).tolist() == cells


def test_the_solver_plays_by_the_exact_rules_and_passes_the_waypoints(editor):
    editor.top.draft.change(rows=("...............e", "..........P...$e", "#" * 16))
    editor.top.paint_tool.move_to((0, 1))
    editor.press("w", "space", "p")
    editor.wait_for("It can be won", seconds=200)
    editor.press("escape")
    win = editor.top.draft.level.win
    # Ten cells there and fifteen back, at five ticks each. Straight out is five cells.
    assert (win.profile, win.ticks > 110) == ("exact", True)


def test_a_stroke_by_keyboard_is_one_step_to_undo_and_redo(editor):
    editor.press("7")
    editor.down("space")
    editor.press("arrow_right", "arrow_right")
    editor.up("space")
    editor.press("delete")
    assert rows(editor)[1] == "P$$.e"
    with_control(editor, "z")
    assert rows(editor)[1] == "P$$$e"
    with_control(editor, "z")
    assert rows(editor) == SMALL.rows
    with_control(editor, "y")
    assert rows(editor)[1] == "P$$$e"


@pytest.mark.parametrize("keys", [(), ("tab",)], ids=["2d", "2.5d"])
def test_a_quick_drag_paints_every_cell_on_its_way(editor, keys):
    editor.press("4", *keys)
    editor.wait(1, 0.5)
    point_at(editor, 0, 0)
    editor.down("mouse_left")
    point_at(editor, 3, 0)
    editor.up("mouse_left")
    assert rows(editor)[0] == "----e"


def test_a_box_follows_the_pointer_and_spares_the_runner(editor):
    editor.click("box")
    point_at(editor, 0, 0)
    editor.down("mouse_left")
    point_at(editor, 4, 1)
    point_at(editor, 1, 1)
    editor.up("mouse_left")
    assert rows(editor)[:2] == ("##..e", "P#..e")


def test_a_pad_alone_fills_and_reaches_every_command(editor):
    editor.press("rshoulder", "face_y")
    assert rows(editor)[:2] == ("@@@@e", "P@@@e")
    editor.press("start", "pad_up", "face_a")
    assert "Play" in editor.texts()


def test_testing_plays_the_draft_keeps_nothing_and_comes_back(editor):
    editor.press("7", "space", "t")
    assert editor.top.run.state.layout[1] == "P$..e"
    editor.press("e")
    assert rows(editor)[1] == "P$..e"
    editor.press("t")
    editor.hold("l", 1.5)
    editor.hold("i", 0.5)
    editor.wait(3, 0.2)
    assert isinstance(editor.top, Editor)
    assert not editor.app.game("runner").services.progress.best_times


def test_saving_again_replaces_the_level_and_save_as_adds_one(editor, home):
    with_control(editor, "s")
    editor.press("enter", "7", "space")
    with_control(editor, "s")
    editor.press("arrow_right", "space")
    editor.click("Save as")
    editor.choose("packs/my-levels")
    saved = Packs(home / "runner").open("packs/my-levels").levels
    assert [level.rows[1] for level in saved] == ["P$..e", "P$$.e"]


def test_unsaved_work_is_replaced_only_when_the_player_says_so(editor):
    editor.press("space")
    with_control(editor, "n")
    editor.choose("Cancel")
    assert rows(editor)[1] == "P#..e"
    with_control(editor, "n")
    editor.choose("Discard it")
    assert len(rows(editor)) == 16


def test_shrinking_and_growing_again_loses_no_cells(editor):
    with_control(editor, "d")
    editor.top.focus = "columns"
    editor.press("arrow_left", "arrow_right", "arrow_right", "escape")
    assert rows(editor) == ("....e.", "P...e.", "#####.")


def test_a_proof_can_be_watched(editor):
    editor.press("7", "space", "p")
    editor.wait_for("It can be won", seconds=200)
    editor.choose("Watch it")
    editor.wait(3, 0.2)
    assert (editor.top.run.report()["phase"], editor.top.run.state.score) == (
        "level-complete",
        1750,
    )


def test_a_level_that_cannot_be_won_says_why(editor):
    editor.press("7", "arrow_right", "space", "2", "arrow_left", "space", "p")
    assert "Gold is out of reach at row 2, column 3" in editor.texts()
    assert editor.top.faulty_cells == [(2, 1)]
    assert max(each.rect.bottom for each in editor.widgets()) <= MARGINS.top


def test_an_endless_search_leaves_frames_running_and_ends_when_cancelled(editor, monkeypatch):
    ended = threading.Event()

    def endless(rows, profile, keep_going, waypoints):
        while keep_going():
            time.sleep(0.001)
        ended.set()

    monkeypatch.setattr(sliced_solver, "solve", endless)
    monkeypatch.setattr(solver_dialog, "SEARCH_SECONDS", 0.2)
    editor.press("7", "space", "p")
    editor.wait_for("No solution found in 1 s", seconds=200)
    editor.choose("Keep looking")
    assert not ended.is_set()
    editor.press("escape")
    assert ended.wait(30)
    assert isinstance(editor.top, Editor)


def test_e_in_play_edits_that_level_and_play_waits_afterwards(title):
    play = title.play("runner", "classic/4", profile="modern")
    title.hold("l", 0.2)
    title.press("e")
    assert rows(title) == play.run.state.layout
    tick = play.run.tick
    title.click("Leave")
    title.wait(0.2)
    assert (title.top, play.run.tick) == (play, tick)
