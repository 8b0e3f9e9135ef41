"""Reading the text files that people write."""

from pathlib import Path

from tilecade.levels.files import retrying
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

MAX_TEXT_BYTES = 8 * 2**20


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with retrying(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(N_("{path}: {cause}", path=path, cause=error.strerror)) from error
    if len(data) > limit:
        message = N_("{path}: the file is larger than the limit of {size} MB")
        raise BadInput(message.with_params(path=path, size=limit // 2**20))
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path, MAX_TEXT_BYTES)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise error_at(path, line, N_("this is not UTF-8 text; save the file as UTF-8")) from error


def error_at(source: Path | str, line: int, cause: str, column: int | None = None) -> BadInput:
    """An error at a place in a file. A `cause` marked with `N_` is translated along with it."""
    if column is None:
        message = N_("{source}, line {line}: {cause}")
    else:
        message = N_("{source}, line {line}, column {column}: {cause}")
    return BadInput(message.with_params(source=source, line=line, column=column, cause=cause))
