"""Tells which game a level file is for."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.pack_text import is_pack_for
from tilecade.levels.editing.tiled_levels import names_in, read_level_map
from tilecade.levels.text import read_text
from tilecade.levels.tiled.maps import TILED_SUFFIXES
from tilecade.logic.core.errors import BadInput


def kind_of(path: Path, kinds: Sequence[LevelKind[Any]]) -> LevelKind[Any]:
    """In doubt the first, whose reader then says what is wrong with the file."""
    try:
        if path.suffix.lower() in TILED_SUFFIXES:
            return _kind_of_map(path, kinds)
        text = read_text(path)
    except BadInput:
        return kinds[0]
    named = (each for each in kinds if is_pack_for(each.game, text))
    return next(chain(named, (each for each in kinds if each.resembles(text))), kinds[0])


def _kind_of_map(path: Path, kinds: Sequence[LevelKind[Any]]) -> LevelKind[Any]:
    """The one that its `game` property names, or else that knows most of its classes."""
    tiled = read_level_map(path)
    names = names_in(tiled)

    def fit(kind: LevelKind[Any]) -> tuple[bool, int]:
        known = {*kind.classes, *kind.classes.values()}
        return tiled.properties.get("game") == kind.id, len(names & known)

    return max(kinds, key=fit)
