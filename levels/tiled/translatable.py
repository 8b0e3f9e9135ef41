"""Babel's extractor for the title of a Tiled map."""

from collections.abc import Iterator
from typing import IO, Any

from tilecade.levels.tiled.reader import read_tiled
from tilecade.levels.translatable import Extracted


def extract(file: IO[bytes], *_unused: Any, **_options: Any) -> Iterator[Extracted]:
    if title := read_tiled(file.name).properties.get("title"):
        yield 1, None, str(title), []
