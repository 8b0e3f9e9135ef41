"""KGoldrunner's `game_*.txt`, with cells in comments and texts as C strings, and its `.grl`."""

import re
from collections.abc import Iterator

from tilecade.levels.editing.level_file import (
    MAX_LEVELS,
    check_level_count,
    level_in,
    level_or_error,
    one_line,
)
from tilecade.levels.runner.formats.common import (
    Contents,
    LevelResult,
    convert_letters,
    split_rows,
    text_position,
)
from tilecade.levels.text import MAX_MAP_BYTES, error_at, map_lines
from tilecade.levels.tilemap import LARGEST
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import Level, Rows

_LETTERS = " MXHTFZNER"
_WIDTH = 28
_CELLS = 560
_CELLS_PREFIX = "//  "

_OPENING = re.compile(r"^// L([0-9]{1,6})\s*?$", re.MULTILINE)
_NO_DIGGING_WHILE_FALLING = re.compile(r"^// \.dwf false\s*?$", re.MULTILINE)
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*+)"?')
_STRINGS = r"""(?:\s*+"(?:[^"\\\n]|\\.)*+"?)*+"""
# The first argument of `i18nc` is a comment for translators.
_TEXT = re.compile(rf"^ *+(?:NOT)?i18n(?:\(|(c)\({_STRINGS}\s*+,)({_STRINGS})", re.MULTILINE)
_ESCAPE = re.compile(r"\\(.)")


def is_game(text: str) -> bool:
    return _OPENING.search(text) is not None


def read_game(text: str, source: str) -> Contents:
    header, *parts = _OPENING.split(text, maxsplit=MAX_LEVELS + 1)
    check_level_count(len(parts) // 2, source)
    return Contents(_levels(header, parts, source), next(iter(_texts(header[:MAX_MAP_BYTES])), ""))


def is_editor_level(text: str) -> bool:
    """A line that is wider than any map can only be a whole level."""
    lines = text[:MAX_MAP_BYTES].splitlines()
    return any(len(line) > LARGEST[0] and _is_cells(line) for line in lines)


def read_editor_level(text: str, source: str) -> Contents:
    return Contents([level_or_error(_editor_level, text, source)])


def _is_cells(line: str) -> bool:
    """A slip or two is allowed, so that it can be pointed at."""
    marks = line.replace(" ", "")
    return 10 * sum(map(marks.count, _LETTERS)) > 9 * len(marks) > 0


def _editor_level(text: str, source: str) -> Level:
    lines = map_lines(text, source)
    drawn = [index for index, line in enumerate(lines) if _is_cells(line)]
    if not drawn:
        raise error_at(
            source, 1, N_("a .grl file begins with a line of {count} cells", count=_CELLS)
        )
    index = max(drawn, key=lambda index: len(lines[index]))
    title, *hint = lines[index + 1 :] or [""]
    rows = _rows(lines[index], "", source, index + 1)
    return Level(rows, one_line(title), one_line(" ".join(hint)), dig_while_falling=True)


def _levels(header: str, parts: list[str], source: str) -> Iterator[LevelResult]:
    line, game_allows = header.count("\n") + 1, not _NO_DIGGING_WHILE_FALLING.search(header)
    for number, body in zip(parts[::2], parts[1::2], strict=True):
        yield level_or_error(_level, body, level_in(source, int(number)), line, game_allows)
        line += body.count("\n")


def _level(body: str, name: str, opening_line: int, game_allows: bool) -> Level:
    lines = enumerate(map_lines(body, name, opening_line), opening_line)
    number, line = next((pair for pair in lines if pair[1].startswith(_CELLS_PREFIX)), (0, ""))
    if not line:
        raise error_at(name, opening_line, N_("no line of cells follows"))
    title, hint, *_ = *_texts(body), "", ""
    allowed = game_allows and not _NO_DIGGING_WHILE_FALLING.search(body)
    return Level(_rows(line, _CELLS_PREFIX, name, number), title, hint, dig_while_falling=allowed)


def _rows(line: str, prefix: str, name: str, number: int) -> Rows:
    cells = line.removeprefix(prefix).rstrip().ljust(_CELLS)
    if len(cells) > _CELLS:
        cause = N_(
            "a level has {expected} cells, and this has {found}", expected=_CELLS, found=len(cells)
        )
        raise error_at(name, number, cause)

    def locate(col: int, row: int) -> str:
        return text_position(number, len(prefix) + row * _WIDTH + col + 1)

    return convert_letters(split_rows(cells, _WIDTH), _LETTERS, name, locate)


def _texts(body: str) -> list[str]:
    """Each `i18n("..." "...")` as one line of words."""
    texts = []
    for commented, strings in _TEXT.findall(body):
        joined = "".join(_STRING.findall(strings))
        plain = _ESCAPE.sub(lambda escape: " " if escape[1] in "nt" else escape[1], joined)
        if plain.strip() or not commented:
            texts.append(one_line(plain))
    return texts
