"""Vault Runner's own level format."""

from levels.tilemap import parse_tilemap
from logic.runner.blocks import LEVEL_LETTERS, PLAYER_LETTER
from logic.runner.level import Level


def parse_level(text: str, source: str) -> Level:
    tilemap = parse_tilemap(text, source, sorted(LEVEL_LETTERS))
    tilemap.require_one(PLAYER_LETTER, "player")
    return Level(tilemap.rows, **tilemap.notes)


def format_level(level: Level) -> str:
    notes = {"title": level.title, "author": level.author, "hint": level.hint}
    lines = [f"; {key}: {' '.join(text.split())}" for key, text in notes.items() if text.strip()]
    return "\n".join([*lines, *level.rows, ""])
