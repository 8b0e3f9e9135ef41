"""The log in the player's folder, and what the player is told when something goes wrong."""

import ctypes
import faulthandler
import platform
import shutil
import subprocess
import sys
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TextIO

from tilecade.game.storage.home import log_file
from tilecade.game.version import VERSION

# Apart from 1 (a check failed) and 2 (bad input). It is EX_SOFTWARE in sysexits.h.
EXIT_CRASHED = 70

# What to close first, since a dialog would open behind a fullscreen window.
before_dialog = ExitStack()

_ERROR_ICON = 0x10
# Each takes the message as its last argument, and shows it as plain text.
_DIALOGS = (
    ("osascript", "-e", "on run {m}", "-e", 'display alert "Tilecade" message m', "-e", "end run"),
    ("zenity", "--error", "--title=Tilecade", "--no-markup", "--text"),
    ("kdialog", "--title", "Tilecade", "--error"),
    ("xmessage", "-center", "-title", "Tilecade"),
)


def start_log() -> Path:
    """Begin a new log. The last is kept, since players start again before they report a crash."""
    log = log_file()
    if log.exists():
        shutil.copyfile(log, log.with_suffix(".previous.log"))
        log.write_bytes(b"")
    stream = _append_heading()
    if faulthandler.is_enabled():
        stream.close()
    else:
        # A fault in a graphics or sound driver raises no exception.
        faulthandler.enable(stream)
    return log


@contextmanager
def catching_crashes() -> Iterator[None]:
    """Turns an unexpected exception into an entry in the log and a message that says where."""
    try:
        yield
    except Exception as error:
        try:
            with _append_heading() as log:
                traceback.print_exc(file=log)
            details = f"The details are in {log_file()}"
        except OSError:
            details = traceback.format_exc()
        show_error(f"sorry, the game has crashed ({type(error).__name__}).\n{details}")
        sys.exit(EXIT_CRASHED)


def show_error(message: str) -> None:
    """On standard error, and in a dialog too if the game was started from its icon."""
    print(f"tilecade: {message}", file=sys.stderr)
    # With no stdout the frozen program prints to NUL, which Windows calls a terminal.
    in_terminal = sys.__stdout__ is not None and sys.stdout.isatty()
    if getattr(sys, "frozen", False) and not sys.argv[1:] and not in_terminal:
        # Whatever has gone wrong, the dialog must still show.
        with suppress(Exception):
            before_dialog.close()
        _show_dialog(message[:1].upper() + message[1:])


def _append_heading() -> TextIO:
    log_file().parent.mkdir(parents=True, exist_ok=True)
    log = log_file().open("a", encoding="utf-8", errors="backslashreplace")
    system = f"{sys.platform} {platform.machine()}, Python {platform.python_version()}"
    now = datetime.now().isoformat(" ", "seconds")
    print(f"Tilecade {VERSION} on {system}, {now}, {sys.argv[1:]}", file=log, flush=True)
    return log


def _show_dialog(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Tilecade", _ERROR_ICON)
    else:
        for command in _DIALOGS:
            with suppress(FileNotFoundError):
                subprocess.run([*command, message], check=False)
                return
