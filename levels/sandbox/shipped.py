"""The buildings that come with the game: the showcase, and the plans that picture its goals."""

from functools import cache
from pathlib import Path

import msgspec

from tilecade.levels.text import read_text
from tilecade.logic.sandbox.player.blueprints import Blueprint

_FOLDER = Path(__file__).parent


@cache
def showcase() -> Blueprint:
    return msgspec.toml.decode(read_text(_FOLDER / "showcase.toml"), type=Blueprint)


@cache
def annex() -> Blueprint:
    """What the grand showcase has besides."""
    return msgspec.toml.decode(read_text(_FOLDER / "annex.toml"), type=Blueprint)


@cache
def plans() -> dict[str, Blueprint]:
    return msgspec.toml.decode(read_text(_FOLDER / "plans.toml"), type=dict[str, Blueprint])
