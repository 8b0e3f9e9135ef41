"""The player's packs of levels, imported or made in the editor: a text file each."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from tilecade.levels.files import files_in
from tilecade.levels.runner.formats.common import MAX_LEVELS, LevelResult, level_error
from tilecade.levels.runner.formats.pack import PackText, format_pack, parse_pack
from tilecade.levels.runner.native import format_level, one_line, parse_level
from tilecade.levels.text import MAX_TEXT_BYTES, MAX_TEXT_LINES, read_text
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, folded
from tilecade.logic.runner.level import PACK_PREFIX, Level

_MAX_STEM_LENGTH = 40
_MAX_TITLE_LENGTH = 1000
# Windows allows no file to have a device's name.
_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class Pack:
    path: Path
    text: PackText

    @property
    def name(self) -> str:
        """As `--level` takes it."""
        return PACK_PREFIX + self.path.stem

    @property
    def title(self) -> str:
        return self.text.title or self.path.stem

    @cached_property
    def results(self) -> list[LevelResult]:
        return list(self.text.results(str(self.path)))

    @cached_property
    def levels(self) -> list[Level]:
        return [result for result in self.results if isinstance(result, Level)]


class Packs:
    """Each change reads the file afresh, and keeps what it replaces as `NAME.bak`."""

    def __init__(self, game_folder: Path) -> None:
        self._folder = game_folder / "packs"

    def all(self) -> tuple[list[Pack], list[BadInput]]:
        """The packs by title, and why any others could not be opened."""
        packs, errors = [], []
        for path in self.paths().values():
            try:
                packs.append(read_pack(path))
            except BadInput as error:
                errors.append(error)
        for path in files_in(self._folder, "*"):
            if path.suffix.lower() not in (".txt", ".bak"):
                cause = N_("this is not read, because a pack's name ends in .txt; import it")
                errors.append(level_error(path, cause))
        return sorted(packs, key=lambda pack: folded(pack.title)), errors

    def open(self, name: str) -> Pack:
        paths = self.paths()
        if name not in paths:
            if not paths:
                raise BadInput(N_("there is no {name}; the packs are: none", name=name))
            raise BadInput(
                N_("there is no {name}; the packs are: {packs}", name=name, packs=", ".join(paths))
            )
        return read_pack(paths[name])

    def add(self, title: str, levels: Iterable[Level]) -> Pack:
        """Never replaces a pack: a title that is taken gets a number, unless this is a repeat."""
        title, texts = (
            one_line(title)[:_MAX_TITLE_LENGTH] or "Untitled",
            tuple(map(_readable_text, levels)),
        )
        stem = re.sub(r"\W+", "-", title.lower())[:_MAX_STEM_LENGTH].strip("-") or "pack"
        if _DEVICE.fullmatch(stem):
            stem += "-pack"
        for number in count(1):
            path = self._folder / (f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt")
            text = PackText(f"{title} {number}" if number > 1 else title, texts)
            if not path.exists():
                break
            with suppress(BadInput):
                if read_text(path) == format_pack(text):
                    return read_pack(path)
        return _write(path, text)

    def put(self, name: str, level: Level, replacing: Level | None = None) -> Pack:
        """In place of an earlier version if the pack still has it, or else at the end."""
        pack = self.open(name)
        at = pack.results.index(replacing) if replacing in pack.levels else len(pack.results)
        return _splice(pack, at, [_readable_text(level)])

    def remove(self, name: str, level: Level) -> None:
        pack = self.open(name)
        if level in pack.levels:
            _splice(pack, pack.results.index(level), [])

    def delete(self, name: str) -> None:
        path = self.open(name).path
        try:
            path.replace(path.with_suffix(".bak"))
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from error

    def paths(self) -> dict[str, Path]:
        return {PACK_PREFIX + path.stem: path for path in files_in(self._folder, "*.[tT][xX][tT]")}


def _readable_text(level: Level) -> str:
    """Raises BadInput for a level that could not be read back, such as one past a limit."""
    text = format_level(level)
    parse_level(text, level.title[:_MAX_STEM_LENGTH] or N_("Untitled"))
    return text


def _splice(pack: Pack, at: int, new: Sequence[str]) -> Pack:
    texts = pack.text.texts
    return _write(pack.path, replace(pack.text, texts=(*texts[:at], *new, *texts[at + 1 :])))


def read_pack(path: Path) -> Pack:
    return Pack(path, parse_pack(read_text(path), str(path)))


def _write(path: Path, text: PackText) -> Pack:
    data = format_pack(text).encode(errors="replace")
    if (
        len(text.texts) > MAX_LEVELS
        or len(data) > MAX_TEXT_BYTES
        or data.count(b"\n") > MAX_TEXT_LINES
    ):
        cause = N_(
            "a pack holds at most {limit:,} levels, {lines:,} lines and {size} MB",
            lines=MAX_TEXT_LINES,
            limit=MAX_LEVELS,
            size=MAX_TEXT_BYTES // 2**20,
        )
        raise level_error(text.title, cause)
    try:
        write_atomically(path, data, path.with_suffix(".bak"))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    return read_pack(path)
