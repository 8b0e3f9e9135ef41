"""Total Recall's packed levels, as its share links and `.lrwg` backups hold them."""

import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from string import ascii_lowercase, ascii_uppercase
from urllib.parse import unquote

from tilecade.levels.editing.level_file import cell_position, level_error, level_or_error, one_line
from tilecade.levels.runner.formats import total_recall
from tilecade.levels.runner.formats.common import (
    NATIVE_LETTERS,
    Contents,
    LevelResult,
    split_rows,
    with_one_player,
)
from tilecade.levels.text import MAX_LINE_CHARACTERS, error_at, map_lines
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import CLASSIC_SIZE, Level

LINK_MARK = "shareLevel="

_WIDTH, _HEIGHT = CLASSIC_SIZE
# A letter stands for its place here.
_NUMBERS = " " + ascii_uppercase + ascii_lowercase
_RUN = re.compile("([A-Za-z]?)([0-9])")
_WORD = re.compile("(?:[A-Za-z]?[0-9])++[A-Za-z]")
_LINK = re.compile(rf"{LINK_MARK}([\w.%+/=]*)", re.ASCII)
_LINK_LINE = re.compile(rf"^(?![ \t]*+;).*?{LINK_MARK}\w", re.MULTILINE)
_BACKUP = re.compile(r"^LODE RUNNER WEB GAME\.", re.MULTILINE)
# The name of a time zone, in brackets, may have dots in it. So may the maker's.
_BACKUP_HEADING = re.compile(r"[^.]*\.[^.(]*(?:\([^)]*\))?[^.]*\.(?P<maker>.*)\.(?P<block>[^.]*)")
_BACKUP_BLOCK = re.compile("(.)([0-9A-F]{2})([0-9A-F]{6})([0-9A-F]{4})LR", re.IGNORECASE)


def is_word(text: str) -> bool:
    return len(text) <= MAX_LINE_CHARACTERS and _WORD.fullmatch(text.strip()) is not None


def read_word(text: str, source: str) -> Contents:
    return Contents([level_or_error(_unpack, text.strip(), source)])


def has_links(text: str) -> bool:
    """A map may name its link in a note, and is still a map."""
    return LINK_MARK in text and _LINK_LINE.search(text) is not None


def read_links(text: str, source: str) -> Contents:
    """Each link is a level, whatever is written round it."""
    return Contents(
        level_or_error(_linked_level, link, _line_in(source, number))
        for number, line in enumerate(text.splitlines(), 1)
        for link in _LINK.findall(line)
    )


def is_backup(text: str) -> bool:
    return _BACKUP.search(text) is not None


def read_backup(text: str, source: str) -> Contents:
    lines = [line.rstrip() for line in map_lines(text.rstrip(), source)]
    top = next(number for number, line in enumerate(lines, 1) if _BACKUP.match(line))
    heading, body = lines[top - 1], lines[top:]
    parts = _BACKUP_HEADING.fullmatch(heading)
    block = parts and _BACKUP_BLOCK.fullmatch(_from_base64(parts["block"]))
    if not (parts and block):
        raise error_at(source, top, N_("the backup's first line is damaged"))
    maker = one_line(parts["maker"])
    # The sums are of the text as the game wrote it, before any editor changed its line ends.
    if block[1] == "2":
        words = {number: line for number, line in enumerate(body, top + 1) if line}
        results = [
            level_or_error(_unpack, word, _line_in(source, number), maker)
            for number, word in words.items()
        ]
        written = "".join(f"\n{word}" for word in words.values()) + "\n"
    elif block[1] == "1":
        body = [
            line if number % (_HEIGHT + 1) == 0 else line.ljust(_WIDTH)
            for number, line in enumerate(body, 1)
        ]
        results = list(_spelt_levels(body, source, top + 1, maker))
        written = "".join(f"\n{line}" for line in body)
    else:
        cause = N_("only versions 1 and 2 of a backup are read, not {version!r}", version=block[1])
        raise error_at(source, top, cause)
    # A level's own error says more than the sums do, and loses none of the others.
    if all(isinstance(each, Level) for each in results):
        count, size, total = (int(each, 16) for each in block.groups()[1:])
        if count != len(results):
            cause = N_("the backup's count of levels is {expected}, and it has {found}")
            raise error_at(source, top, cause.with_params(expected=count, found=len(results)))
        if (size, total) != (len((heading + written).encode()), sum(written.encode()) % 2**16):
            cause = N_("the backup's size or checksum is wrong, so it has been changed or damaged")
            raise error_at(source, top, cause)
    return Contents(results)


def _spelt_levels(lines: list[str], source: str, first: int, maker: str) -> Iterator[LevelResult]:
    for start in range(0, len(lines), _HEIGHT + 1):
        part = lines[start : start + _HEIGHT + 1]
        yield level_or_error(_spelt_level, part, _line_in(source, first + start), maker)


def _spelt_level(lines: list[str], name: str, maker: str) -> Level:
    rows = total_recall.read_rows(lines[:-1], name, cell_position)
    _check(map(ord, "".join(lines[:-1])), lines[-1].strip(), name)
    return Level(rows, author=maker)


def _linked_level(link: str, name: str) -> Level:
    if len(link) > MAX_LINE_CHARACTERS:
        cause = N_("a line is limited to {limit:,} characters", limit=MAX_LINE_CHARACTERS)
        raise level_error(name, cause)
    word, _, rest = unquote(link).rstrip(".").partition(".")
    details = _from_base64(rest[1:])
    if not details:
        raise level_error(name, N_("the link is cut short or damaged; copy the whole of it"))
    _check(map(ord, details), rest[0], name)
    if details[0] != "1":
        cause = N_("only version 1 of a share link is read, not {version!r}", version=details[0])
        raise level_error(name, cause)
    return _unpack(word, name, one_line(details[6:].rstrip("@")))


def _unpack(word: str, name: str, maker: str = "") -> Level:
    if stray := re.search("[^A-Za-z0-9]", word):
        cause = N_("a packed level has only letters and digits, not {letter!r}", letter=stray[0])
        raise level_error(name, cause)
    if not _WORD.fullmatch(word):
        raise level_error(name, N_("the packed level is cut short or damaged"))
    runs = [(_NUMBERS.index(count or "A"), int(code)) for count, code in _RUN.findall(word)]
    if (found := sum(count for count, _ in runs)) != _WIDTH * _HEIGHT:
        cause = N_("a level has {expected} cells, and this has {found}")
        raise level_error(name, cause.with_params(expected=_WIDTH * _HEIGHT, found=found))
    _check((count * code for count, code in runs), word[-1], name)
    cells = "".join(NATIVE_LETTERS[code] * count for count, code in runs)
    return Level(with_one_player(split_rows(cells, _WIDTH), name, cell_position), author=maker)


def _check(codes: Iterable[int], letter: str, name: str) -> None:
    if _NUMBERS[sum(codes) % 32 + 1] != letter:
        raise level_error(name, N_("the check letter is wrong, so it has been changed or damaged"))


def _from_base64(text: str) -> str:
    """A character for each byte, as in a browser. Empty if it is not base64."""
    try:
        return b64decode(text, validate=True).decode("latin-1")
    except ValueError:
        return ""


def _line_in(source: str, line: int) -> str:
    return N_("{source}, line {line}", source=source, line=line)
