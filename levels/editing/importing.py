"""Other people's level files become packs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic

from tilecade.levels.editing.level_file import L, LevelFile
from tilecade.levels.editing.packs import Pack, Packs
from tilecade.logic.core.errors import BadInput


@dataclass
class ImportResult(Generic[L]):
    packs: list[Pack[L]] = field(default_factory=list)
    errors: list[BadInput] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def import_files(paths: Iterable[Path], packs: Packs[L], title: str = "") -> ImportResult[L]:
    """A file of many levels is a pack, and files of one make a pack together. A title joins all."""
    result = ImportResult[L]()
    groups: list[list[LevelFile[L]]] = [[]]
    for path in paths:
        try:
            file = packs.kind.read_file(path)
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


def _title_for(files: list[LevelFile[L]]) -> str:
    first = files[0]
    return first.path.absolute().parent.name if len(files) > 1 else first.title or first.path.stem
