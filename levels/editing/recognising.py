"""Tells which game a level file is for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.pack_text import game_of_pack
from tilecade.levels.editing.tiled_levels import TILED_SUFFIXES, names_in, read_level_map
from tilecade.levels.text import read_text
from tilecade.logic.core.errors import BadInput


def kind_of(path: Path, kinds: Sequence[LevelKind[Any]]) -> LevelKind[Any]:
    """In doubt the first, whose reader then says what is wrong with the file."""
    try:
        if path.suffix.lower() in TILED_SUFFIXES:
            return _kind_of_map(path, kinds)
        text = read_text(path)
    except BadInput:
        return kinds[0]
    game = game_of_pack(text)
    fitting = (each for each in kinds if (each.game == game if game else each.resembles(text)))
    return next(fitting, kinds[0])


def _kind_of_map(path: Path, kinds: Sequence[LevelKind[Any]]) -> LevelKind[Any]:
    """The one that its `game` property names, or else that knows most of its classes."""
    tiled = read_level_map(path)
    names = names_in(tiled)

    def fit(kind: LevelKind[Any]) -> tuple[bool, int]:
        known = {*kind.classes, *kind.classes.values()}
        return tiled.properties.get("game") == kind.id, len(names & known)

    return max(kinds, key=fit)
