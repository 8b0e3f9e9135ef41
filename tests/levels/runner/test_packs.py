import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilecade.levels.editing.drawing import area_cells, box_cells, line_cells
from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import ALPHABET, blank_rows
from tilecade.levels.runner.native import format_level, parse_level
from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.stores import open_levels
from tilecade.logic.core.errors import BadInput
from tilecade.logic.runner.level import Level, read_level

FIXTURES = Path(__file__).parents[2] / "fixtures" / "runner"
FIRST, SECOND = Level(("P$H", "###"), "First"), Level(("H$P", "###"), "Second")


@pytest.fixture
def packs(home):
    return Packs(home)


@pytest.fixture
def version_1(home):
    (home / "packs").mkdir(parents=True)
    shutil.copy(FIXTURES / "pack-1.txt", home / "packs")
    shutil.copy(FIXTURES / "draft-1.json", home / "draft.json")


def test_a_version_1_pack_opens_whole(packs, version_1):
    pack = packs.open("packs/pack-1")
    assert pack.title == "Höhlen: 2 small ones"
    assert pack.levels == [
        Level(("..e", "P$e", "###"), "One step", "Walk right.", "The project"),
        Level(("E..H", "-T$H", "P@#H")),
    ]


def test_a_version_1_draft_opens_and_saves_over_its_original(home, version_1):
    draft = Draft(home, pytest.fail)
    assert draft.unsaved
    saved = draft.save(draft.pack).levels
    assert (saved[0], len(saved)) == (Level((".$e", "P$e", "###"), "Half done"), 2)


@pytest.mark.parametrize(
    "title", ["../../up", "CON", "a/b\\c:*", "금고", "{0} %s", "x" * 300, "..."]
)
def test_a_title_stays_text_and_inside_the_folder(packs, home, title):
    pack = packs.add(title, [FIRST])
    assert list(home.rglob("*.txt")) == [home / "packs" / pack.path.name]
    assert pack.path.stem != "con"
    assert packs.open(pack.name).title == title


def test_adding_never_replaces_a_pack_and_never_repeats_one(packs):
    for levels in ([FIRST], [SECOND], [FIRST], [SECOND]):
        packs.add("Mine", levels)
    found = [(pack.title, pack.levels) for pack in packs.all()[0]]
    assert found == [("Mine", [FIRST]), ("Mine 2", [SECOND])]


def test_a_level_spoilt_by_hand_is_kept_through_a_save(packs):
    pack = packs.add("Mine", [FIRST])
    pack.path.write_text(pack.path.read_text().replace("P$H", "P?H"))
    assert packs.put(pack.name, SECOND).levels == [SECOND]
    assert "P?H" in pack.path.read_text()


def test_an_unreadable_pack_does_not_hide_the_others(packs):
    packs.add("Mine", [FIRST]).path.with_name("junk.txt").write_text("junk")
    found, [error] = packs.all()
    assert [pack.title for pack in found] == ["Mine"]
    assert "junk.txt" in str(error)


def test_a_deleted_pack_leaves_a_backup(packs):
    pack = packs.add("Mine", [FIRST])
    packs.delete(pack.name)
    assert packs.all() == ([], [])
    assert "P$H" in pack.path.with_suffix(".bak").read_text()


def test_a_pack_plays_in_order_from_any_level(packs, home):
    packs.add("Mine", [FIRST, SECOND])
    store = open_levels("packs/mine/2", home)
    assert store.read("first") == b"packs/mine/2"
    assert [read_level(store, f"packs/mine/{n}").next for n in (1, 2)] == ["packs/mine/2", None]
    with pytest.raises(BadInput, match="packs/mine has 2 levels"):
        open_levels("packs/mine/3", home)


def test_a_draft_is_on_disk_after_every_step(home):
    draft = Draft(home, pytest.fail)
    draft.change(rows=FIRST.rows, title="Mid-thought")
    draft.finish_step()
    assert Draft(home, pytest.fail).level == Level(FIRST.rows, "Mid-thought")


def test_an_unreadable_draft_is_set_aside_and_not_overwritten(home):
    home.mkdir()
    (home / "draft.json").write_text('{"format": 1, "cells": "new"}')
    notices = []
    assert Draft(home, notices.append).level.rows == blank_rows()
    assert "cells" in (home / "draft-unreadable-1.json").read_text()
    assert "draft-unreadable-1.json" in notices[0]


def test_a_draft_whose_original_has_gone_is_added_and_replaces_nothing(packs, home):
    pack, draft = packs.add("Mine", [FIRST, SECOND]), Draft(home, pytest.fail)
    draft.open(FIRST, pack.name)
    packs.remove(pack.name, FIRST)
    draft.change(title="Changed")
    assert [level.title for level in draft.save(pack.name).levels] == ["Second", "Changed"]


def test_fill_stops_at_other_letters_and_at_corners():
    rows = ("..#.", ".#..", "#..P")
    assert ALPHABET.painted(rows, area_cells(rows, (0, 0)), "$") == ("$$#.", "$#..", "#..P")


def test_resizing_keeps_the_floor_and_the_player():
    assert ALPHABET.resized(("...P", "H...", "####"), 3, 2) == ("H.P", "###")
    assert ALPHABET.resized(("P$H", "###"), 4, 3) == ("....", "P$H.", "###.")


cells = st.tuples(st.integers(0, 27), st.integers(0, 15))
shapes = st.sampled_from([line_cells, box_cells])


@settings(max_examples=25)
@given(st.lists(st.tuples(shapes, cells, cells, st.sampled_from(".#@H-Te$EP")), max_size=6))
def test_any_strokes_leave_a_playable_level_and_undo_and_redo_retrace_them(tmp_path, strokes):
    draft = Draft(tmp_path, pytest.fail)
    draft.open(Level(blank_rows()))
    history = [draft.level]
    for shape, start, end, letter in strokes:
        draft.change(rows=ALPHABET.painted(draft.level.rows, shape(start, end), letter))
        draft.finish_step()
        assert parse_level(format_level(draft.level), "") == draft.level
        history += [draft.level] * (draft.level != history[-1])
    for earlier in reversed(history[:-1]):
        draft.undo()
        assert draft.level == earlier
    for later in history[1:]:
        draft.redo()
        assert draft.level == later
