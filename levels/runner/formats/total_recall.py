"""Lode Runner Total Recall: one level as text, or a pack of them as JavaScript strings."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from tilecade.levels.editing.level_file import level_error, level_in, level_or_error
from tilecade.levels.runner.formats.common import Contents, Locator, convert_letters, text_position
from tilecade.levels.runner.native import level_with_notes
from tilecade.levels.text import MAX_MAP_LINES, error_at, map_lines
from tilecade.levels.tilemap import add_note, is_heading, unknown_letter
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import CLASSIC_SIZE, Level, Rows

LETTERS = " #@H-XS$0&"
_WIDTH, _HEIGHT = CLASSIC_SIZE

_JOINED_ROW = re.compile(rf"""["'][^"'\n]{{{_WIDTH}}}["']\s{{0,80}}\+""")
# Closing marks are optional, so that a missing one cannot make the search go back over the file.
_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"""
    r"""|(?P<quote>["'])(?P<string>(?:\\.|(?!(?P=quote))[^\\\n])*+)(?P=quote)?"""
    r"""|(?P<other>[^\s"'/+]+)""",
    re.DOTALL,
)


def parse_level(text: str, source: str) -> Level:
    notes: dict[str, str] = {}
    lines = dict(enumerate(map_lines(text, source), 1))
    written = [number for number, line in lines.items() if line.strip()]
    drawn: list[int] = []
    for number in written:
        line = lines[number].strip()
        above_grid = written[-1] - number >= _HEIGHT and not set(line) <= set(LETTERS)
        if line.startswith(";") or (not drawn and (above_grid or is_heading(line, LETTERS))):
            add_note(notes, lines.pop(number))
        else:
            drawn.append(number)
    numbers = _grid_lines(lines, drawn, source)
    rows = [_padded(lines[number], source, number) for number in numbers]
    cells = convert_letters(
        rows, LETTERS, source, lambda col, row: text_position(numbers[row], col + 1)
    )
    return level_with_notes(cells, notes)


def _grid_lines(lines: dict[int, str], drawn: list[int], source: str) -> list[int]:
    """A blank row is a row, so blank lines next to the drawing make up what it lacks."""
    first, last = min(drawn, default=1), max(drawn, default=0)
    grid = [number for number in lines if first <= number <= last]
    above = [number for number in reversed(lines) if number < first]
    below = [number for number in lines if number > last]
    # Those with all their spaces are surely rows. After that, prefer lines above to lines below.
    spare = sorted(above + below, key=lambda number: len(lines[number]) < _WIDTH)
    grid += spare[: max(0, _HEIGHT - len(grid))]
    if len(grid) != _HEIGHT:
        cause = N_(
            "a Total Recall level has {expected} rows, and this has {found}",
            expected=_HEIGHT,
            found=len(grid),
        )
        raise error_at(source, first, cause)
    return sorted(grid)


def _padded(line: str, source: str, number: int) -> str:
    row = line.rstrip()
    if "\t" in row:
        raise error_at(source, number, unknown_letter("\t", LETTERS), row.index("\t") + 1)
    if len(row) > _WIDTH:
        cause = N_(
            "a Total Recall row has {expected} cells, and this has {found}",
            expected=_WIDTH,
            found=len(row),
        )
        raise error_at(source, number, cause, _WIDTH + 1)
    return row.ljust(_WIDTH)


def is_pack(text: str) -> bool:
    return _JOINED_ROW.search(text) is not None


def read_pack(text: str, source: str) -> Contents:
    line_starts = [0, *(newline.end() for newline in re.finditer("\n", text))]
    levels = (strings for strings in _joined_strings(text, source) if _is_level(strings))
    return Contents(
        level_or_error(_packed_level, strings, level_in(source, number), line_starts)
        for number, strings in enumerate(levels, 1)
    )


def _joined_strings(text: str, source: str) -> Iterator[list[re.Match[str]]]:
    """Each run of strings with nothing but `+` and comments between them."""
    strings = []
    for token in _TOKEN.finditer(text):
        if token["quote"]:
            strings.append(token)
            if len(strings) > MAX_MAP_LINES:
                cause = N_("a single level is limited to {limit:,} lines", limit=MAX_MAP_LINES)
                raise error_at(source, text.count("\n", 0, token.start()) + 1, cause)
        elif token["other"] and strings:
            yield strings
            strings = []
    yield strings


def _is_level(strings: list[re.Match[str]]) -> bool:
    """As opposed to a pack's name or description."""
    return sum(len(string["string"]) == _WIDTH for string in strings) > 1


def _packed_level(strings: list[re.Match[str]], name: str, line_starts: list[int]) -> Level:
    def locate(col: int, row: int) -> str:
        offset = strings[row].start("string") + col
        line = bisect_right(line_starts, offset)
        return text_position(line, offset - line_starts[line - 1] + 1)

    return Level(read_rows([string["string"] for string in strings], name, locate))


def read_rows(rows: list[str], name: str, locate: Locator) -> Rows:
    if len(rows) != _HEIGHT:
        cause = N_(
            "a level has {expected} rows, and this has {found}", expected=_HEIGHT, found=len(rows)
        )
        raise level_error(name, cause, locate(0, 0))
    cells = convert_letters(rows, LETTERS, name, locate)
    for row, line in enumerate(rows):
        if len(line) != _WIDTH:
            cause = N_(
                "a row has {expected} cells, and this has {found}", expected=_WIDTH, found=len(line)
            )
            raise level_error(name, cause, locate(0, row))
    return cells
