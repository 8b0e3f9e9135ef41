"""Total Recall's rows as JSON lists, as several ports keep them."""

import json
import re

from tilecade.levels.editing.level_file import cell_position, level_error, level_in, level_or_error
from tilecade.levels.runner.formats import total_recall
from tilecade.levels.runner.formats.common import Contents
from tilecade.levels.text import MAX_LINE_CHARACTERS, error_at
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import Level

# Commas and brackets: three times what the most levels allowed need.
MAX_VALUES = 100_000

_OPENING = re.compile(r'"levels"\s{0,80}:\s{0,80}\{')
_KEY = re.compile("level-([0-9]{1,6})")


def is_list(text: str) -> bool:
    return _OPENING.search(text) is not None and _KEY.search(text) is not None


def read_levels(text: str, source: str) -> Contents:
    document = _parse(text, source)
    entries = document.get("levels") if isinstance(document, dict) else None
    if not isinstance(entries, dict):
        raise level_error(source, N_('the JSON has no object named "levels" at its top'))
    numbered = [(int(key[1]), key[0]) for key in map(_KEY.fullmatch, entries) if key]
    name, total, notice = entries.get("name"), entries.get("total"), ""
    if isinstance(total, int) and total != len(numbered):
        message = N_('{source}: "total" is {expected}, but the number of levels is {found}')
        notice = message.with_params(source=source, expected=total, found=len(numbered))
    results = (
        level_or_error(_level, entries[key], level_in(source, number))
        for number, key in sorted(numbered)
    )
    return Contents(results, name[:MAX_LINE_CHARACTERS] if isinstance(name, str) else "", notice)


def _parse(text: str, source: str) -> object:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise level_error(source, N_("a JSON file has at most {limit:,} values", limit=MAX_VALUES))

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        entries: dict[str, object] = {}
        for key, value in pairs:
            if key in entries and _KEY.fullmatch(key):
                raise level_error(source, N_("{key!r} comes twice", key=key))
            entries[key] = value
        return entries

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        cause = N_("this is not valid JSON ({detail})", detail=error.msg)
        raise error_at(source, error.lineno, cause, error.colno) from error
    except (RecursionError, ValueError) as error:
        cause = N_("the JSON is nested too deeply, or has too long a number")
        raise level_error(source, cause) from error


def _level(rows: object, name: str) -> Level:
    if not (isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
        raise level_error(name, N_("a level is a list of rows, each in quotes"))
    return Level(total_recall.read_rows(rows, name, cell_position))
