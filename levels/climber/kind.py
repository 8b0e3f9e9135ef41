"""Stages in packs, in the editor and from Tiled."""

from tilecade.levels.climber.native import NOTE_KEYS, parse_drawing, parse_stage
from tilecade.levels.editing.kind import LevelKind, lines_from
from tilecade.levels.editing.level_file import cause_and_place, one_line
from tilecade.levels.editing.tiled_levels import errors_by_cell, map_text
from tilecade.levels.tiled.maps import TiledMap
from tilecade.logic.climber import blocks
from tilecade.logic.climber.state import Stage
from tilecade.logic.climber.units import TICK_RATE, seconds
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput

CLASSES = {
    blocks.BLOCKS.names[number]: letter for letter, number in blocks.BLOCKS.by_letter.items()
}
CLASSES |= {
    "girder": "0",
    "start": blocks.START_LETTER,
    "goal": blocks.GOAL_LETTER,
    "ape": blocks.APE_LETTER,
    "hammer": blocks.HAMMER_LETTER,
}

_SAMPLE_LETTERS = 100_000
_SKY = "." * 32
_BLANK_ROWS = (
    *[_SKY] * 3,
    "...............G................",
    "............00000000............",
    *[_SKY] * 10,
    "...P............................",
    "0" * 32,
)


class ClimberLevels(LevelKind[Stage]):
    id, game = "climber", "Barrel Climb"
    classes = CLASSES

    def blank(self) -> Stage:
        return Stage(_BLANK_ROWS, barrel_ticks=seconds(3), free_retries=True)

    def parse(self, text: str, source: str, first_line: int = 1) -> Stage:
        with lines_from(source, first_line):
            return parse_stage(text, source)

    def resembles(self, text: str) -> bool:
        """Mostly rows of its letters, with two out of a start, a goal and girders."""
        lines = (line.strip() for line in text[:_SAMPLE_LETTERS].splitlines())
        drawn = [line for line in lines if line and not line.startswith(";")]
        rows = [line for line in drawn if set(line) <= blocks.STAGE_LETTERS.keys()]
        letters = set("".join(rows))
        signs = "P" in letters, "G" in letters, any(map(str.isdigit, letters))
        return len(rows) > 1 and 2 * len(rows) >= len(drawn) and sum(signs) > 1

    def parse_draft(self, text: str) -> Stage:
        return parse_drawing(text, "")

    def format(self, level: Stage) -> str:
        """Notes that would only repeat a default are left out."""

        def in_seconds(ticks: int) -> str:
            return f"{round(ticks / TICK_RATE, 3):g}"

        notes = {
            "title": one_line(level.title),
            "author": one_line(level.author),
            "hint": one_line(level.hint),
            "sky": level.sky,
            "retries": "free" if level.free_retries else "",
            "throws": level.throws if level.throws != "both" else "",
            "barrels": in_seconds(level.barrel_ticks),
            "big": level.big_percent,
            "birds": level.bird_ticks and in_seconds(level.bird_ticks),
            "head start": level.head_start_ticks and in_seconds(level.head_start_ticks),
            "switch time": level.switch_ticks and in_seconds(level.switch_ticks),
            "ape fight": level.fight if level.fight != "none" else "",
        }
        lines = [f"; {key}: {value}" for key, value in notes.items() if value]
        return "\n".join([*lines, *level.rows, ""])

    def from_tiled(self, tiled: TiledMap, source: str) -> Stage:
        text = map_text(tiled, CLASSES, NOTE_KEYS, source)
        with errors_by_cell(source):
            return parse_stage(text, source)


KIND = ClimberLevels()


def fault_in(stage: Stage) -> tuple[str, Cell | None] | None:
    """Why a draft cannot be played yet, and where, if the fault has a place."""
    text = KIND.format(stage)
    try:
        parse_stage(text, "")
    except BadInput as error:
        cause, line, column = cause_and_place(error)
        first_row = text.count("\n") - len(stage.rows) + 1
        return cause, (column - 1, line - first_row) if column else None
    return None
