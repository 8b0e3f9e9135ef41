import shutil
from pathlib import Path

import pytest
from msgspec import structs

from tests.cli import tilecade
from tilecade.levels.runner import wins
from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.native import format_level, parse_level
from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.pars import par_of_key
from tilecade.logic.core.commands import command
from tilecade.logic.core.script import Script
from tilecade.logic.runner.achievements import level_time_key
from tilecade.logic.runner.level import Level

FIXTURES = Path(__file__).parents[2] / "fixtures" / "runner"
ROOM = Level(("..e", "P$e", "###"), "Room", dig_while_falling=True)
WAY_OUT = Script([(0, command("hold", "right")), (20, command("hold", "up"))])


def proved(script=WAY_OUT, profile="exact"):
    return structs.replace(ROOM, win=wins.proof(ROOM, profile, script))


@pytest.mark.parametrize("profile", ["strict", "modern", "exact"])
def test_a_win_of_many_moves_is_written_read_and_played_again(profile):
    dawdling = [(tick, command("hold")) for tick in range(50)]
    level = proved(Script([*dawdling, *((t + 50, c) for t, c in WAY_OUT.lines)]), profile)
    assert parse_level(format_level(level), "") == level
    assert wins.still_wins(level)


def test_a_script_that_does_not_win_proves_nothing():
    assert proved(Script(WAY_OUT.lines[:1])).win is None
    assert proved(Script([(0, command("give-up")), *WAY_OUT.lines])).win is None


@pytest.mark.parametrize(
    ("old", "new", "holds"),
    [("Room", "Hall", True), ("P$e", "$Pe", False), ("20 hold", "2 hold", False)],
)
def test_a_win_holds_only_for_the_cells_and_moves_that_it_was_made_with(tmp_path, old, new, holds):
    text = format_level(proved()).replace(old, new)
    assert (wins.recorded_win(parse_level(text, "")) is not None) == holds
    (tmp_path / "a.txt").write_text(text)
    assert ("proved by" in tilecade("levels", "check", str(tmp_path / "a.txt")).out) == holds


def test_a_note_that_was_a_title_in_version_1_still_is():
    level = parse_level("; win: take the gold\n; win-moves: few\nP$H\n###\n", "")
    assert level == Level(("P$H", "###"), "win: take the gold", "win-moves: few")


def test_a_pack_stays_version_1_until_it_needs_more_and_then_has_a_par(home):
    packs, key = Packs(home), level_time_key("packs/a/1", ROOM.rows, "exact")
    path = packs.add("A", [Level(ROOM.rows)]).path
    assert ("pack 1: A" in path.read_text(), par_of_key(key, home)) == (True, None)
    packs.put("packs/a", proved(), replacing=Level(ROOM.rows))
    assert ("pack 2: A" in path.read_text(), par_of_key(key, home)) == (True, 15 * 23)
    assert par_of_key(level_time_key("packs/a/1", ROOM.rows, "strict"), home) == 15 * 30


def test_a_version_2_pack_opens_whole(home):
    (home / "packs").mkdir(parents=True)
    shutil.copy(FIXTURES / "pack-2.txt", home / "packs")
    assert Packs(home).open("packs/pack-2").levels == [proved()]


def test_a_draft_keeps_its_win_through_a_restart(home):
    draft = Draft(home, pytest.fail)
    draft.open(ROOM)
    draft.change(win=proved().win)
    draft.finish_step()
    assert Draft(home, pytest.fail).level == proved()
