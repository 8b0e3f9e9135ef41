"""Reading the text files that people write."""

from io import BytesIO, TextIOWrapper
from pathlib import Path

from tilecade.levels.files import retrying
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted

MAX_TEXT_BYTES = 8 * 2**20
MAX_TEXT_LINES = 600_000
# For a file of one level, map or stage.
MAX_MAP_BYTES = 2**20
MAX_MAP_LINES = 5000
MAX_LINE_CHARACTERS = 10_000


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with retrying(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise error_in(path, error.strerror or "") from error
    except ValueError as error:
        raise BadInput(N_("{name} cannot be a file's name", name=quoted(str(path)))) from error
    if len(data) > limit:
        message = N_("{path}: the file is larger than the limit of {size} MB")
        raise BadInput(message.with_params(path=path, size=limit // 2**20))
    return data


def read_text(path: Path, max_lines: int = MAX_TEXT_LINES) -> str:
    return decode_text(read_bytes(path, MAX_TEXT_BYTES), path, max_lines)


def decode_text(data: bytes, path: Path, max_lines: int = MAX_TEXT_LINES) -> str:
    if max(data.count(b"\n"), data.count(b"\r")) > max_lines:
        message = N_("{path}: the file has more than the limit of {limit:,} lines")
        raise BadInput(message.with_params(path=path, limit=max_lines))
    try:
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()  # any line end becomes \n
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise error_at(path, line, N_("this is not UTF-8 text; save the file as UTF-8")) from error


def map_lines(text: str, source: str, first_line: int = 1) -> list[str]:
    """The lines of one level, map or stage."""
    if len(text) > MAX_MAP_BYTES:
        cause = N_("a single level is limited to {size} MB", size=MAX_MAP_BYTES // 2**20)
        raise error_at(source, first_line, cause)
    lines = text.splitlines()
    if len(lines) > MAX_MAP_LINES:
        cause = N_("a single level is limited to {limit:,} lines", limit=MAX_MAP_LINES)
        raise error_at(source, first_line + MAX_MAP_LINES, cause)
    for number, line in enumerate(lines, first_line):
        if len(line) > MAX_LINE_CHARACTERS:
            cause = N_("a line is limited to {limit:,} characters", limit=MAX_LINE_CHARACTERS)
            raise error_at(source, number, cause)
    return lines


def error_in(source: Path | str, cause: str) -> BadInput:
    return BadInput(N_("{source}: {cause}", source=source, cause=cause))


def error_at(source: Path | str, line: int, cause: str, column: int | None = None) -> BadInput:
    """An error at a place in a file. A `cause` marked with `N_` is translated along with it."""
    if column is None:
        message = N_("{source}, line {line}: {cause}")
    else:
        message = N_("{source}, line {line}, column {column}: {cause}")
    return BadInput(message.with_params(source=source, line=line, column=column, cause=cause))
