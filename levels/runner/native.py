"""Vault Runner's own level format."""

from tilecade.levels.tilemap import parse_tilemap
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import LEVEL_LETTERS, PLAYER_LETTER
from tilecade.logic.runner.level import Level


def parse_level(text: str, source: str, first_line: int = 1) -> Level:
    tilemap = parse_tilemap(text, source, sorted(LEVEL_LETTERS), first_line=first_line)
    tilemap.require_one(PLAYER_LETTER, N_("player"))
    return Level(tilemap.rows, **tilemap.notes)


def format_level(level: Level) -> str:
    notes = {"title": level.title, "author": level.author, "hint": level.hint}
    lines = [f"; {key}: {one_line(text)}" for key, text in notes.items() if one_line(text)]
    return "\n".join([*lines, *level.rows, ""])


def one_line(text: str) -> str:
    """So that no title can pass for a row, or for the start of another level."""
    return " ".join(text.replace("\0", " ").split())
