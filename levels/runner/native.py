"""Vault Runner's own level format."""

import re
from collections.abc import Mapping
from typing import cast, get_args

from msgspec import structs

from tilecade.levels.editing.level_file import one_line
from tilecade.levels.text import map_lines
from tilecade.levels.tilemap import TileMap, parse_tilemap
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import GUARD_LETTER, LEVEL_LETTERS, PLAYER_LETTER
from tilecade.logic.runner.level import MAX_GUARDS, TOO_MANY_GUARDS, Level, Rows, Win
from tilecade.logic.runner.state import Profile

MOVES_PER_LINE = 20

# In version 1 any note is a title or a hint, so a new one counts only in its whole form.
_VERSION_2_NOTE = re.compile(
    r"^[ \t]*+;[ \t]*+(?:"
    r"dig-while-falling: *(?P<digging>yes|no)"
    rf"|win: (?P<profile>{'|'.join(get_args(Profile))}), (?P<ticks>[0-9]{{1,8}}) ticks, "
    r"(?P<digest>[0-9a-f]{8})"
    r"|win-moves: (?P<moves>[0-9][-0-9a-z, ]*+)"
    r")[ \t\r]*+$",
    re.MULTILINE,
)


def parse_level(text: str, source: str, first_line: int = 1) -> Level:
    level, tilemap = _parse(text, source, first_line)
    tilemap.allow_at_most(MAX_GUARDS, GUARD_LETTER, TOO_MANY_GUARDS)
    return level


def parse_drawing(text: str, source: str) -> Level:
    """For the editor, where a level with too many guards can still be put right."""
    return _parse(text, source, 1)[0]


def level_with_notes(rows: Rows, notes: Mapping[str, str]) -> Level:
    return Level(rows, notes.get("title", ""), notes.get("hint", ""), notes.get("author", ""))


def has_version_2_notes(text: str) -> bool:
    return _VERSION_2_NOTE.search(text) is not None


def format_level(level: Level) -> str:
    notes = {"title": level.title, "author": level.author, "hint": level.hint}
    lines = [f"; {key}: {one_line(text)}" for key, text in notes.items() if one_line(text)]
    if level.dig_while_falling:
        lines.append("; dig-while-falling: yes")
    lines += level.rows
    if win := level.win:
        lines.append(f"; win: {win.profile}, {win.ticks} ticks, {win.digest}")
        for start in range(0, len(win.moves), MOVES_PER_LINE):
            lines.append(f"; win-moves: {', '.join(win.moves[start : start + MOVES_PER_LINE])}")
    return "\n".join([*lines, ""])


def _parse(text: str, source: str, first_line: int) -> tuple[Level, TileMap]:
    lines = map_lines(text, source, first_line)
    matches = list(map(_VERSION_2_NOTE.match, lines))
    rest = "\n".join("" if match else line for line, match in zip(lines, matches, strict=True))
    tilemap = parse_tilemap(rest, source, sorted(LEVEL_LETTERS), first_line=first_line)
    tilemap.require_one(PLAYER_LETTER, N_("player"))
    notes = [match for match in matches if match]
    level = structs.replace(
        level_with_notes(tilemap.rows, tilemap.notes),
        dig_while_falling=any(note["digging"] == "yes" for note in notes),
        win=_win(notes),
    )
    return level, tilemap


def _win(notes: list[re.Match[str]]) -> Win | None:
    heading = next((note for note in notes if note["profile"]), None)
    if heading is None:
        return None
    moves = [move.strip() for note in notes if note["moves"] for move in note["moves"].split(",")]
    profile = cast(Profile, heading["profile"])
    return Win(profile, int(heading["ticks"]), tuple(moves), heading["digest"])
