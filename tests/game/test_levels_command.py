import pytest

from tests import cli
from tests.levels.runner import samples
from tests.levels.runner.samples import sample

TALL = sample(28, 20)
NO_PLAYER = tuple(row.replace("P", ".") for row in TALL)


@pytest.fixture
def tilecade(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: cli.tilecade(*line.split())


def test_check_gives_the_size_gold_guards_and_problems(tilecade, tmp_path):
    (tmp_path / "a.txt").write_text("; Walled\nHP$E@$\n@@@@@@\n")
    (tmp_path / "b.txt").write_text("H.$\n###\n")
    assert tilecade("levels check b.txt a.txt") == (
        2,
        "a.txt: 'Walled', 6x2, 2 gold, 1 guard; "
        "cannot be won: gold is out of reach at row 1, column 6\n",
        "tilecade: b.txt, line 1: the map has no player (P)\n",
    )


def test_convert_writes_the_good_levels_under_their_own_numbers(tilecade, tmp_path):
    (tmp_path / "game.txt").write_text(samples.kgoldrunner(TALL, NO_PLAYER, TALL))
    code, _, errors = tilecade("levels convert game.txt --out out")
    assert (code, errors) == (2, "tilecade: game.txt, level 2: the level has no player\n")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["001.txt", "003.txt"]
    lines = (tmp_path / "out" / "003.txt").read_text().splitlines()
    assert (lines[0], tuple(lines[2:])) == ("; title: Room 3", TALL)


def test_imported_files_become_one_pack_in_natural_order(tilecade, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "10.txt").write_text("P$$$H\n#####\n")
    (tmp_path / "mine" / "2.txt").write_text("MG#\nbbb\n")
    assert tilecade("levels import mine/10.txt mine/2.txt")[0] == 0
    report = tilecade("simulate runner --level packs/mine/2 --ticks 0").report
    assert report["state"]["gold_left"] == 3


def test_a_file_of_any_format_plays_through_its_levels(tilecade, tmp_path):
    at_the_exit = ("P" + "." * 27, *["@" * 28] * 15)
    (tmp_path / "a.dsk").write_bytes(samples.apple_disk({1: at_the_exit, 2: sample()}))
    state = tilecade("simulate runner --level a.dsk --ticks 62").report["state"]
    assert (state["level"], state["gold_left"]) == ("file/2", 1)


def test_solve_writes_a_script_that_simulate_confirms(tilecade, tmp_path):
    (tmp_path / "a.txt").write_text("....e\n.P..e\n@##@H\n@$..H\n@@@@@\n")
    assert tilecade("levels solve a.txt --out a.script")[0] == 0
    state = tilecade("simulate runner --level a.txt --script a.script").report["state"]
    assert (state["phase"], state["lives"]) == ("victory", 6)


def test_solve_claims_no_more_than_it_knows(tilecade, tmp_path):
    (tmp_path / "a.txt").write_text("....e\n.P..e\n@##@H\n@$..H\n@@@@@\n")
    (tmp_path / "b.txt").write_text("HP@$\n@@@@\n")
    assert tilecade("levels solve a.txt --seconds 0 --out a.script") == (
        1,
        "",
        "tilecade: a.txt: no solution found in 0 s\n",
    )
    assert not (tmp_path / "a.script").exists()
    code, _, errors = tilecade("levels solve b.txt")
    assert code == 1
    assert "cannot be won: gold is out of reach" in errors


def test_solve_plays_by_the_exact_rules_through_waypoints(tilecade, tmp_path):
    (tmp_path / "a.txt").write_text("e......\neP$....\n######@\n")
    assert tilecade("levels solve a.txt --profile exact --via 6:1,5:2 --out a.script")[0] == 0
    report = tilecade("simulate runner --level a.txt --set profile=exact --script a.script").report
    assert report["state"]["phase"] == "victory"
    assert (5, 2) in [(e["x"], e["y"]) for e in report["events"] if e["kind"] == "dig"]
    for via, cause in (("7:1", "outside the level"), ("6:2", "bedrock"), ("6", "such as")):
        code, _, errors = tilecade(f"levels solve a.txt --via {via}")
        assert (code, cause in errors) == (2, True)
