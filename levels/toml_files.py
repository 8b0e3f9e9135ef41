"""Reading the TOML files that people write, with limits and with errors in plain words."""

import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from tilecade.levels.text import error_at, read_text
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import expected, quoted

# tomllib's cost is the square of a key's depth, and about a kilobyte for each table.
MAX_NESTING = 8
MAX_KEYS_AND_VALUES = 100_000

# Closing quotes are optional, so that a missing one cannot make the search go back.
_TOKEN = re.compile(
    r"#[^\n]*"
    r'|"""(?:[^"\\]+|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']+|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]+|\\.)*+"?'
    r"|'[^'\n]*'?"
    r"|[.=,\[\]{}]",
    re.DOTALL,
)


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    _check_limits(text, path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: {error}") from error
    except ValueError as error:
        raise BadInput(N_("{path}: a number has too many digits", path=path)) from error


def convert(raw: Any, kind: Any, where: str) -> Any:
    """Gives a value its type. `where` names its file and key."""
    if isinstance(raw, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        try:
            return msgspec.convert(raw, kind)
        except msgspec.ValidationError as error:
            _check_fields(raw, kind, where)
            # Each field is good, so the struct's own check has refused them together.
            reason = (error.__cause__ or error).args[0]
            raise BadInput(N_("{where}: {reason}", where=where, reason=reason)) from error
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        message = N_("{where}: this must be {expected}", where=where, expected=expected(kind))
        raise BadInput(message) from error


def _check_fields(raw: dict[str, Any], kind: type[Struct], where: str) -> None:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for key, value in raw.items():
        if key not in fields:
            message = N_("{where}: unknown key {key}; the keys are {keys}")
            raise BadInput(
                message.with_params(where=where, key=quoted(key), keys=", ".join(fields))
            )
        convert(value, fields[key].type, f"{where}.{key}")
    for key, field in fields.items():
        if field.required and key not in raw:
            message = N_("{where}: {key} is missing; it must be {expected}")
            raise BadInput(message.with_params(where=where, key=key, expected=expected(field.type)))


def _check_limits(text: str, path: Path) -> None:
    brackets = dots = count = 0
    for token in _TOKEN.finditer(text):
        mark = text[token.start()]
        if mark not in "\"'":
            dots = dots + 1 if mark == "." else 0
        brackets += (mark in "[{") - (mark in "]}")
        count += mark not in "#]}"
        if brackets < 0:
            return  # tomllib stops here, and says why
        if brackets > MAX_NESTING or dots >= MAX_NESTING:
            cause = N_("keys and lists nest at most {limit} deep", limit=MAX_NESTING)
        elif count > MAX_KEYS_AND_VALUES:
            cause = N_("a file has at most {limit:,} keys and values", limit=MAX_KEYS_AND_VALUES)
        else:
            continue
        raise error_at(path, text.count("\n", 0, token.start()) + 1, cause)
