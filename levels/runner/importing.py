"""Other people's level files become packs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tilecade.levels.runner.formats import LevelFile, read_level_file
from tilecade.levels.runner.packs import Pack, Packs
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import folded

SUFFIXES = (".txt", ".js", ".dsk", ".do", ".d64", ".scl", ".grl", ".lrwg", ".json", ".url")


@dataclass
class ImportResult:
    packs: list[Pack] = field(default_factory=list)
    errors: list[BadInput] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def import_files(paths: Iterable[Path], packs: Packs, title: str = "") -> ImportResult:
    """A file of many levels is a pack, and files of one make a pack together. A title joins all."""
    result = ImportResult()
    groups: list[list[LevelFile]] = [[]]
    for path in paths:
        try:
            file = read_level_file(path)
        except BadInput as error:
            result.errors.append(error)
            continue
        result.errors += file.errors
        result.notices += filter(None, [file.notice])
        if title or len(file.results) == 1:
            groups[0].append(file)
        else:
            groups.append([file])
    for files in groups:
        if levels := [level for file in files for level in file.levels]:
            try:
                result.packs.append(packs.add(title or _title_for(files), levels))
            except BadInput as error:
                result.errors.append(error)
    return result


def natural_order(path: Path) -> list[str]:
    """`Level 2` comes before `Level 10`."""
    parts = re.split("([0-9]+)", folded(str(path)))
    return [part.zfill(20) if index % 2 else part for index, part in enumerate(parts)]


def _title_for(files: list[LevelFile]) -> str:
    first = files[0]
    return first.path.absolute().parent.name if len(files) > 1 else first.title or first.path.stem
