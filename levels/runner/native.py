"""Vault Runner's own level format."""

from tilecade.levels.tilemap import TileMap, parse_tilemap
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import GUARD_LETTER, LEVEL_LETTERS, PLAYER_LETTER
from tilecade.logic.runner.level import MAX_GUARDS, TOO_MANY_GUARDS, Level


def parse_level(text: str, source: str, first_line: int = 1) -> Level:
    tilemap = _tilemap(text, source, first_line)
    tilemap.allow_at_most(MAX_GUARDS, GUARD_LETTER, TOO_MANY_GUARDS)
    return Level(tilemap.rows, **tilemap.notes)


def parse_drawing(text: str, source: str) -> Level:
    """For the editor, where a level with too many guards can still be put right."""
    tilemap = _tilemap(text, source, 1)
    return Level(tilemap.rows, **tilemap.notes)


def _tilemap(text: str, source: str, first_line: int) -> TileMap:
    tilemap = parse_tilemap(text, source, sorted(LEVEL_LETTERS), first_line=first_line)
    tilemap.require_one(PLAYER_LETTER, N_("player"))
    return tilemap


def format_level(level: Level) -> str:
    notes = {"title": level.title, "author": level.author, "hint": level.hint}
    lines = [f"; {key}: {one_line(text)}" for key, text in notes.items() if one_line(text)]
    return "\n".join([*lines, *level.rows, ""])


def one_line(text: str) -> str:
    """So that no title can pass for a row, or for the start of another level."""
    return " ".join(text.replace("\0", " ").split())
