"""The one level that comes with the game: the showcase."""

from functools import cache
from pathlib import Path

import msgspec

from levels.text import read_text
from logic.sandbox.blueprints import Blueprint


@cache
def showcase() -> Blueprint:
    return msgspec.toml.decode(read_text(Path(__file__).parent / "showcase.toml"), type=Blueprint)
