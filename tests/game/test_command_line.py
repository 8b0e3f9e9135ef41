import os
import struct
import subprocess
import sys

import pytest

from tests.cli import tilecade

# With none named, Panda3D tries the first X server, which another test may have started.
NO_DISPLAY = os.environ | {"DISPLAY": "none"}


def in_a_new_process(*arguments, home, before=""):
    code = f"{before}\nfrom game.cli import main\nmain()"
    environment = NO_DISPLAY | {"TILECADE_HOME": str(home)}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("P..$..@$\n########\n")
    return path


def test_simulate_follows_a_script_and_reports(level, tmp_path, home):
    script = tmp_path / "moves.txt"
    script.write_text("0 hold right  # to the gold\n25 hold\n26 dig-left\n")
    report = tilecade(
        "simulate", "runner", "--level", level, "--script", script, "--ticks", 30
    ).report
    assert (report["game"], report["tick"], report["over"]) == ("runner", 30, False)
    assert report["state"]["player"] == {"x": 3.5, "y": 0}
    assert report["state"]["rows"] == ["......@$", "###.####"]
    # The gold's cell begins at 2.5, which is 18 steps of 0.14 away, and tick 0 is the first.
    kept = [(e["tick"], e["kind"]) for e in report["events"] if e["kind"] in ("gold", "dig")]
    assert kept == [(17, "gold"), (26, "dig")]
    assert not home.exists()


def test_until_stops_at_the_first_such_event():
    report = tilecade("simulate", "runner", "--bot", "--until", "gold").report
    assert [event["kind"] for event in report["events"]].count("gold") == 1
    assert report["tick"] == report["events"][-1]["tick"] + 1


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf0 hold right\r\n9 hold\r\n",
        b"\n\n  0   hold\tright  \n\n# rest\n9 hold",
        b"9 hold\n0 hold right\n",
    ],
)
def test_a_script_reads_alike_however_it_was_saved(saved, level, tmp_path):
    script = tmp_path / "moves.txt"
    script.write_bytes(saved)
    report = tilecade(
        "simulate", "runner", "--level", level, "--script", script, "--ticks", 20
    ).report
    assert report["state"]["player"]["x"] == 1.26


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 hold\n5 jump", "line 2: unknown command 'jump'"),
        ("hold right", "line 1: expected TICK COMMAND"),
        ("\n\n-4 hold", "line 3: expected TICK COMMAND"),
        ("0 hold sideways", "line 1: cannot read 'hold sideways'"),
        ("9" * 5000 + " hold", "line 1: the tick is past the limit"),
        ("#" * 9_000_000, "larger than the limit"),
    ],
    ids=range(6),
)
def test_a_broken_script_names_its_file_line_and_cause(text, cause, tmp_path):
    script = tmp_path / "moves.txt"
    script.write_text(text)
    refusal = tilecade("simulate", "runner", "--script", script).refusal
    assert "moves.txt" in refusal
    assert cause in refusal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess", "chess"),
        ("simulate runner --fast", "--fast"),
        ("simulate runner --set profile", "KEY=VALUE"),
        ("simulate runner --set profile=loose", "modern, strict"),
        ("simulate runner --level classic/999", "classic/999"),
        ("simulate runner --level nowhere.txt", "nowhere.txt"),
        ("simulate runner --ticks -1", "--ticks"),
        ("play runner --level nowhere.txt", "nowhere.txt"),
        ("--windowed big", "WIDTHxHEIGHT"),
        ("--view 3d", "2.5d"),
        ("replay nowhere.replay --verify", "nowhere.replay"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(arguments, cause):
    assert cause in tilecade(*arguments.split()).refusal


def test_simulate_does_not_import_panda3d(home):
    blocked = "import sys; sys.modules['panda3d'] = sys.modules['direct'] = None"
    result = in_a_new_process("simulate", "runner", "--ticks", 5, home=home, before=blocked)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_clear_message(home):
    result = in_a_new_process("play", "runner", home=home)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr


def test_a_screenshot_needs_no_display_and_has_the_size_asked_for(home, tmp_path):
    out = tmp_path / "новый снимок.png"
    result = in_a_new_process("screenshot", "menu", "--size", "700x400", "--out", out, home=home)
    assert result.returncode == 0, result.stderr
    assert struct.unpack(">II", out.read_bytes()[16:24]) == (700, 400)
