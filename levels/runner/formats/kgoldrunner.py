"""KGoldrunner's `game_*.txt`: cells in comments, and names and hints as C strings."""

import re
from collections.abc import Iterator

from tilecade.levels.runner.formats.common import (
    MAX_LEVELS,
    LevelResult,
    check_level_count,
    convert_letters,
    level_in,
    level_or_error,
    split_rows,
    text_position,
)
from tilecade.levels.text import MAX_MAP_BYTES, error_at, map_lines
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import Level

_LETTERS = " MXHTFZNER"
_WIDTH = 28
_CELLS = 560
_CELLS_PREFIX = "//  "

_OPENING = re.compile(r"^// L([0-9]{1,6})\s*?$", re.MULTILINE)
_TEXT_OPENING = re.compile(r"^ *i18n\(", re.MULTILINE)
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*+)"?')
_ESCAPE = re.compile(r"\\(.)")


def is_game(text: str) -> bool:
    return _OPENING.search(text) is not None


def title_of(text: str) -> str:
    header = _OPENING.split(text, maxsplit=1)[0]
    return next(iter(_texts(header[:MAX_MAP_BYTES])), "")


def read_levels(text: str, source: str) -> Iterator[LevelResult]:
    header, *parts = _OPENING.split(text, maxsplit=MAX_LEVELS + 1)
    check_level_count(len(parts) // 2, source)
    line = header.count("\n") + 1
    for number, body in zip(parts[::2], parts[1::2], strict=True):
        yield level_or_error(_level, body, level_in(source, int(number)), line)
        line += body.count("\n")


def _level(body: str, name: str, opening_line: int) -> Level:
    lines = enumerate(map_lines(body, name, opening_line), opening_line)
    number, line = next((pair for pair in lines if pair[1].startswith(_CELLS_PREFIX)), (0, ""))
    if not line:
        raise error_at(name, opening_line, N_("no line of cells follows"))
    cells = line.removeprefix(_CELLS_PREFIX).rstrip().ljust(_CELLS)
    if len(cells) > _CELLS:
        cause = N_(
            "a level has {expected} cells, and this has {found}", expected=_CELLS, found=len(cells)
        )
        raise error_at(name, number, cause)

    def locate(col: int, row: int) -> str:
        return text_position(number, len(_CELLS_PREFIX) + row * _WIDTH + col + 1)

    title, hint, *_ = *_texts(body), "", ""
    return Level(convert_letters(split_rows(cells, _WIDTH), _LETTERS, name, locate), title, hint)


def _texts(body: str) -> list[str]:
    """Each `i18n("..." "...")` as one line of words."""
    texts = []
    for call in _TEXT_OPENING.split(body)[1:]:
        joined = "".join(_STRING.findall(call))
        plain = _ESCAPE.sub(lambda escape: " " if escape[1] in "nt" else escape[1], joined)
        texts.append(" ".join(plain.split()))
    return texts
