"""The Video Game Level Corpus: a map like ours, in other letters."""

from tilecade.levels.runner.native import level_with_notes
from tilecade.levels.tilemap import parse_tilemap
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import GUARD_LETTER
from tilecade.logic.runner.level import MAX_GUARDS, TOO_MANY_GUARDS, Level

LETTERS = ".bB#-GEM"
_TO_NATIVE = str.maketrans(LETTERS, ".#@H-$EP")


def parse_level(text: str, source: str) -> Level:
    tilemap = parse_tilemap(text, source, tuple(LETTERS))
    tilemap.require_one("M", N_("player"))
    tilemap.allow_at_most(MAX_GUARDS, GUARD_LETTER, TOO_MANY_GUARDS)
    return level_with_notes(tuple(row.translate(_TO_NATIVE) for row in tilemap.rows), tilemap.notes)
