import subprocess
import sys
from types import SimpleNamespace

import pytest

from tilecade.game import crash
from tilecade.game.version import VERSION


def crash_with(error):
    with pytest.raises(SystemExit) as ending, crash.catching_crashes():
        raise error
    return ending.value.code


@pytest.fixture
def dialogs(monkeypatch):
    shown = []
    monkeypatch.setattr(crash, "_show_dialog", shown.append)
    return shown


def test_a_crash_goes_to_the_log_and_the_message_says_where(home, capsys):
    assert crash_with(KeyError("ключ")) == 70
    log = (home / "tilecade.log").read_text("utf-8")
    assert VERSION in log
    assert "in crash_with" in log
    assert "KeyError: 'ключ'" in log
    message = capsys.readouterr().err
    assert str(home / "tilecade.log") in message
    assert "Traceback" not in message


def test_a_crash_is_printed_whole_if_the_log_cannot_be_written(home, capsys):
    home.write_text("a file where the folder should be")
    assert crash_with(ValueError("the cause")) == 70
    assert "ValueError: the cause" in capsys.readouterr().err


def test_an_ordinary_exit_is_no_crash(home):
    assert crash_with(SystemExit(2)) == 2
    assert not home.exists()


def test_starting_again_keeps_the_last_log(home):
    crash_with(ValueError("the cause"))
    assert "the cause" not in crash.start_log().read_text("utf-8")
    assert "the cause" in (home / "tilecade.previous.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems open a dialog of their own")
def test_a_fault_outside_python_leaves_its_place_in_the_log(home, tmp_path):
    program = "import os, tilecade.game.crash as c\nc.start_log()\ndef draw(): os.abort()\ndraw()"
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=False)
    assert "in draw" in (home / "tilecade.log").read_text("utf-8")


@pytest.mark.parametrize(
    ("frozen", "arguments", "expected"),
    [(True, [], ["No display"]), (True, ["simulate", "runner"], []), (False, [], [])],
)
def test_only_a_start_from_the_icon_gets_a_dialog(
    monkeypatch, capsys, dialogs, frozen, arguments, expected
):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(sys, "argv", ["tilecade", *arguments])
    crash.show_error("no display")
    assert dialogs == expected
    assert capsys.readouterr().err == "tilecade: no display\n"


def test_windows_null_device_is_no_terminal_and_the_window_closes_first(monkeypatch, dialogs):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["tilecade"])
    monkeypatch.setattr(sys, "__stdout__", None)
    monkeypatch.setattr(sys, "stdout", SimpleNamespace(isatty=lambda: True))
    crash.before_dialog.callback(dialogs.append, "closed")
    crash.show_error("no display")
    assert dialogs == ["closed", "No display"]
