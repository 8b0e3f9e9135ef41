"""Blueprints as TOML files, to keep and to share."""

import json
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

from msgspec import Meta, Struct

from tilecade.levels.files import files_in
from tilecade.levels.sandbox.worlds import LONGEST_NAME, file_stem
from tilecade.levels.toml_files import convert, read_toml
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.player.blueprints import Blueprint
from tilecade.logic.sandbox.player.creative import LARGEST_AREA

FORMAT_VERSION = 1
_SUFFIX = ".blueprint"
_RESERVED = ("CON", "PRN", "AUX", "NUL", "COM", "LPT")


class _BlueprintFile(Struct, forbid_unknown_fields=True):
    rows: list[Annotated[str, Meta(max_length=LARGEST_AREA)]]
    legend: dict[str, str]
    texts: dict[str, str] = {}
    format: int = FORMAT_VERSION


def blueprint_paths(folder: Path) -> list[Path]:
    return sorted(path for path in files_in(folder / "blueprints", f"*{_SUFFIX}") if path.is_file())


def blueprint_name(path: Path) -> str:
    return unquote(path.name.removesuffix(_SUFFIX))


def blueprint_path(folder: Path, name: str) -> Path:
    name = name.strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(N_("A blueprint's name is 1 to {limit} characters long", limit=LONGEST_NAME))
    stem = file_stem(name)
    # Windows reserves some short names, and a name that starts with a full stop is hidden.
    if stem.startswith(".") or stem.partition(".")[0].upper().rstrip("0123456789") in _RESERVED:
        stem = f"%{ord(stem[0]):02X}{stem[1:]}"
    return folder / "blueprints" / f"{stem}{_SUFFIX}"


def save_blueprint(folder: Path, name: str, blueprint: Blueprint) -> Path:
    """It replaces one of the same name."""
    path = blueprint_path(folder, name)
    lines = [f"format = {FORMAT_VERSION}", "rows = ["]
    lines += [f"    {_quoted(row)}," for row in blueprint.rows] + ["]"]
    for title, table in (("legend", blueprint.legend), ("texts", blueprint.texts)):
        if table:
            lines += [
                "",
                f"[{title}]",
                *(f"{_quoted(key)} = {_quoted(table[key])}" for key in table),
            ]
    try:
        write_atomically(path, "\n".join([*lines, ""]).encode())
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    return path


def read_blueprint(path: Path) -> Blueprint:
    raw = read_toml(path)
    if raw.get("format", FORMAT_VERSION) != FORMAT_VERSION:
        raise BadInput(
            N_("{path} was saved by a newer Tilecade. Update the game to open it", path=path)
        )
    found: _BlueprintFile = convert(raw, _BlueprintFile, str(path))
    if not 0 < len(found.rows) <= LARGEST_AREA:
        raise BadInput(
            N_("{path}: a blueprint has 1 to {limit} rows", path=path, limit=LARGEST_AREA)
        )
    return Blueprint(found.rows, found.legend, texts=found.texts)


def _quoted(text: str) -> str:
    """JSON's strings are TOML's too, but for one control character."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
