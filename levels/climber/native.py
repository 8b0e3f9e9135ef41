"""Barrel Climb's stage format."""

import re
from typing import TypeVar, get_args

from tilecade.levels.text import error_at
from tilecade.levels.tilemap import TileMap, is_heading, parse_tilemap
from tilecade.logic.climber.barrels import APE_SIZE
from tilecade.logic.climber.blocks import (
    APE_LETTER,
    GOAL_LETTER,
    PART_LETTERS,
    PERCH,
    STAGE_LETTERS,
    START_LETTER,
)
from tilecade.logic.climber.parts.registry import problems
from tilecade.logic.climber.state import Fight, Stage, Throws
from tilecade.logic.climber.terrain import HERO_SIZE, Size, terrain_of
from tilecade.logic.climber.units import seconds
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.messages import N_, Message

Word = TypeVar("Word", bound=str)

SKIES = ("sunset", "harbour", "midnight", "storm", "dawn", "docks", "foundry", "neon", "spire")
DEFAULT_BARREL_SECONDS = 2.5
WAIT_SECONDS = (1, 60)

NOTE_KEYS = (
    "sky",
    "throws",
    "barrels",
    "big",
    "birds",
    "head start",
    "retries",
    "ape fight",
    "switch time",
)
_FIGHTS: tuple[Fight, ...] = get_args(Fight)
_THROWS: tuple[Throws, ...] = get_args(Throws)
_NUMBER = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,3})?) ?[s%]?")


def parse_stage(text: str, source: str) -> Stage:
    tilemap = parse_tilemap(_with_headings_marked(text), source, sorted(STAGE_LETTERS), NOTE_KEYS)
    _require_standing(tilemap, START_LETTER, N_("start"), HERO_SIZE)
    _require_standing(tilemap, GOAL_LETTER, N_("goal"), HERO_SIZE)
    if find(tilemap.rows, APE_LETTER):
        _require_standing(tilemap, APE_LETTER, N_("ape"), APE_SIZE)
    for cell in find(tilemap.rows, PERCH):
        _require_room(tilemap, cell, N_("perch"), APE_SIZE)
    notes = _Notes(tilemap, text)
    stage = _stage_of(tilemap, notes)
    for place, cause in problems(stage):
        if place is None:
            raise error_at(source, notes.line_of("ape fight"), cause)
        raise tilemap.error_at(*place, cause)
    return stage


def parse_drawing(text: str, source: str) -> Stage:
    """For the editor, where a part that lacks its girder or its key can still be put right."""
    tilemap = parse_tilemap(text, source, sorted(STAGE_LETTERS), NOTE_KEYS)
    tilemap.require_one(START_LETTER, N_("start"))
    tilemap.require_one(GOAL_LETTER, N_("goal"))
    return _stage_of(tilemap, _Notes(tilemap, text))


def _stage_of(tilemap: TileMap, notes: "_Notes") -> Stage:
    return Stage(
        tilemap.rows,
        title=tilemap.notes.get("title", ""),
        hint=tilemap.notes.get("hint", ""),
        author=tilemap.notes.get("author", ""),
        sky=notes.word("sky", SKIES, SKIES[0]),
        throws=notes.word("throws", _THROWS, "both"),
        barrel_ticks=seconds(notes.number("barrels", *WAIT_SECONDS, DEFAULT_BARREL_SECONDS)),
        bird_ticks=seconds(notes.number("birds", *WAIT_SECONDS, 0)),
        big_percent=round(notes.number("big", 1, 100, 0)),
        head_start_ticks=seconds(notes.number("head start", *WAIT_SECONDS, 0)),
        free_retries=notes.word("retries", ("lives", "free"), "lives") == "free",
        fight=notes.word("ape fight", _FIGHTS, "none"),
        switch_ticks=seconds(notes.number("switch time", *WAIT_SECONDS, 0)),
    )


def _with_headings_marked(text: str) -> str:
    """A title such as DOCKS is spelt in parts' letters, but it is not as wide as the map."""
    lines = text.splitlines(keepends=True)
    plain = STAGE_LETTERS.keys() - set(PART_LETTERS)
    rows = [(n, line.strip()) for n, line in enumerate(lines) if line.strip()[:1] not in ("", ";")]
    for number, words in rows:
        is_row = len(words) == len(rows[-1][1]) and set(words) <= STAGE_LETTERS.keys()
        if is_row or "." in words or not is_heading(words, plain):
            break
        lines[number] = f";{lines[number]}"
    return "".join(lines)


def _require_standing(tilemap: TileMap, letter: str, what: str, size: Size) -> None:
    tilemap.require_one(letter, what)
    _require_room(tilemap, find(tilemap.rows, letter)[0], what, size)


def _require_room(tilemap: TileMap, cell: Cell, what: str, size: Size) -> None:
    (col, row), terrain = cell, terrain_of(tilemap.rows)
    letter = tilemap.rows[row][col]
    if terrain.span_at(col, row + 1) is None:
        cause = N_("the {what} ({letter}) needs a girder in the row below")
        raise tilemap.error_at(col, row, cause.with_params(what=what, letter=letter))
    if terrain.touching(*terrain.standing_position((col, row), size.half_height), size):
        cause = N_("the {what} ({letter}) has no room to stand")
        raise tilemap.error_at(col, row, cause.with_params(what=what, letter=letter))


class _Notes:
    def __init__(self, tilemap: TileMap, text: str) -> None:
        self._tilemap, self._lines = tilemap, text.lower().splitlines()

    def word(self, key: str, choices: tuple[Word, ...], default: Word) -> Word:
        given = self._tilemap.notes.get(key, default).lower()
        for choice in choices:
            if choice == given:
                return choice
        cause = N_("{key} must be one of {choices}, not {given!r}")
        raise self._problem(key, cause, choices=", ".join(choices))

    def number(self, key: str, least: int, most: int, default: float) -> float:
        match = _NUMBER.fullmatch(self._tilemap.notes.get(key, str(default)))
        if match and ((value := float(match[1])) == 0 or least <= value <= most):
            return value
        cause = N_("{key} must be a number from {least} to {most}, or 0 for none, not {given!r}")
        raise self._problem(key, cause, least=least, most=most)

    def line_of(self, key: str) -> int:
        note = re.compile(rf"[;\s]*{key}\s*:")
        return max(number for number, text in enumerate(self._lines, 1) if note.match(text))

    def _problem(self, key: str, cause: Message, **params: object) -> BadInput:
        line, given = self.line_of(key), self._tilemap.notes[key][:40]
        return error_at(
            self._tilemap.source, line, cause.with_params(key=key, given=given, **params)
        )
