"""Level files of every format that Vault Runner opens. They are parsed, never executed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tilecade.levels.runner import native
from tilecade.levels.runner.formats import apple, kgoldrunner, pack, scavenger, total_recall, vglc
from tilecade.levels.runner.formats.common import (
    MAX_LEVELS,
    LevelResult,
    check_level_count,
    level_error,
    level_or_error,
)
from tilecade.levels.text import MAX_MAP_BYTES, MAX_TEXT_BYTES, decode_text, read_bytes
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import LEVEL_LETTERS
from tilecade.logic.runner.level import Level

_UNKNOWN_FORMAT = N_(
    "this is not a level file; the known formats are "
    "Vault Runner, Total Recall, VGLC, KGoldrunner, Apple II disks and XScavenger"
)

# Enough to hold the largest map, and so to tell one alphabet from another.
_SAMPLE_LETTERS = 100_000


@dataclass(frozen=True)
class LevelFile:
    path: Path
    format: str
    # A bad level keeps its place in the order, as its error.
    results: tuple[LevelResult, ...]
    title: str = ""

    @property
    def levels(self) -> list[Level]:
        return [result for result in self.results if isinstance(result, Level)]

    @property
    def errors(self) -> list[BadInput]:
        return [result for result in self.results if isinstance(result, BadInput)]

    def playable(self) -> list[Level]:
        """Its good levels. If it has none, raises the reason."""
        if not self.levels:
            raise self.errors[0]
        return self.levels


@dataclass(frozen=True)
class _MapFormat:
    name: str
    letters: str
    parse: Callable[[str, str], Level]


_MAP_FORMATS = (
    _MapFormat("Vault Runner", "".join(LEVEL_LETTERS), native.parse_level),
    _MapFormat("Total Recall", total_recall.LETTERS, total_recall.parse_level),
    _MapFormat("VGLC", vglc.LETTERS, vglc.parse_level),
)


def read_level_file(path: Path) -> LevelFile:
    """Raises BadInput only for a file that holds nothing like a level."""
    source = str(path)
    data = read_bytes(path, MAX_TEXT_BYTES)
    if apple.is_disk(data):
        return _collect(path, N_("Apple II disk"), apple.read_levels(data, source))
    if data.startswith(scavenger.MAGIC) and b"\0" in data:
        return _collect(path, "XScavenger", scavenger.read_levels(data, source))
    if path.suffix.lower() == ".dsk":
        cause = N_(
            "an Apple II disk has {expected:,} bytes, and this has {found:,}",
            expected=apple.DISK_BYTES,
            found=len(data),
        )
        raise level_error(path, cause)
    if b"\0" in data:
        raise level_error(path, N_("this is not a level file, or not saved as UTF-8 text"))
    text = decode_text(data, path)
    if not text.strip():
        raise level_error(path, N_("the file is empty"))
    if pack.is_pack(text):
        opened = pack.parse_pack(text, source)
        return _collect(path, N_("Vault Runner pack"), opened.results(source), opened.title)
    if total_recall.is_pack(text):
        return _collect(path, N_("Total Recall pack"), total_recall.read_pack(text, source))
    if kgoldrunner.is_game(text):
        results = kgoldrunner.read_levels(text, source)
        return _collect(path, "KGoldrunner", results, kgoldrunner.title_of(text))
    kind = _map_format(text, path)
    if len(data) > MAX_MAP_BYTES:
        raise level_error(
            path, N_("a single level is limited to {size} MB", size=MAX_MAP_BYTES // 2**20)
        )
    return _collect(path, kind.name, [level_or_error(kind.parse, text, source)])


def _collect(path: Path, name: str, found: Iterable[LevelResult], title: str = "") -> LevelFile:
    results = tuple(islice(found, MAX_LEVELS + 1))
    if not results:
        raise level_error(path, N_("this {format} file holds no levels", format=name))
    check_level_count(len(results), path)
    return LevelFile(path, name, results, title)


def _map_format(text: str, path: Path) -> _MapFormat:
    """Letters mean different cells in different formats, so the format that knows most wins."""
    lines = [line.strip() for line in text.lstrip()[:_SAMPLE_LETTERS].splitlines()]
    lines = [line for line in lines if line and not line.startswith(";")]

    def fit(kind: _MapFormat) -> tuple[int, bool]:
        spaced = any(" " in line for line in lines[-2:])
        return sum(_known_by_row(lines, kind.letters)), spaced == (" " in kind.letters)

    best = max(_MAP_FORMATS, key=fit)
    rows = len(list(_known_by_row(lines, best.letters)))
    if not rows or 3 * rows < len(lines):
        raise level_error(path, _UNKNOWN_FORMAT)
    return best


def _known_by_row(lines: list[str], letters: str) -> Iterator[int]:
    """For each line that is mostly made of `letters`, how many of them it has."""
    for line in lines:
        marks = "".join(line.split())
        known = sum(map(marks.count, letters.strip()))
        if 2 * known > len(marks):
            yield known
