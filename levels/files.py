"""Listing files, and opening those that another program holds for a moment."""

import glob
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tilecade.logic.core.messages import folded

T = TypeVar("T")

# Seconds between attempts: a little under one in all.
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.25)


def retrying(action: Callable[[], T]) -> T:
    """On Windows, virus scanners and indexers briefly lock a file that has just been written."""
    for seconds in _WAITS:
        try:
            return action()
        except PermissionError:
            time.sleep(seconds)
    return action()


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Unlike `Path.glob`, this finds nothing in a folder that cannot be read."""
    return [folder / name for name in sorted(glob.glob(pattern, root_dir=folder))]  # noqa: PTH207


def natural_order(path: Path) -> str:
    """`Level 2` comes before `Level 10`."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), folded(str(path)))
