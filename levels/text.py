"""Reading the text files that people write."""

from pathlib import Path

from tilecade.logic.core.errors import BadInput

MAX_TEXT_BYTES = 8 * 2**20


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    if len(data) > limit:
        raise BadInput(f"{path}: the file is larger than the limit of {limit // 2**20} MB")
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path, MAX_TEXT_BYTES)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise problem(path, line, "this is not UTF-8 text; save the file as UTF-8") from error


def problem(source: Path | str, line: int, cause: str, column: int | None = None) -> BadInput:
    where = f"line {line}" if column is None else f"line {line}, column {column}"
    return BadInput(f"{source}, {where}: {cause}")
