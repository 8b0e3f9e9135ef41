"""The player's packs of levels, imported or made in the editor: a text file each."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Generic

from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.level_file import MAX_LEVELS, L, level_error, level_in, one_line
from tilecade.levels.editing.pack_text import PackText, format_pack, parse_pack
from tilecade.levels.files import files_in
from tilecade.levels.text import MAX_TEXT_BYTES, MAX_TEXT_LINES, read_text
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Nn_, folded

PACK_PREFIX = "packs/"
PACK_LEVEL = re.compile(rf"({PACK_PREFIX}[^/]+)(?:/([0-9]{{1,6}}))?")

_MAX_STEM_LENGTH = 40
_MAX_TITLE_LENGTH = 1000
# Windows allows no file to have a device's name.
_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class Pack(Generic[L]):
    kind: LevelKind[L]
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
    def results(self) -> list[L | BadInput]:
        return list(self.text.results(self.kind.parse, str(self.path)))

    @cached_property
    def levels(self) -> list[L]:
        return [result for result in self.results if not isinstance(result, BadInput)]


class Packs(Generic[L]):
    """Each change reads the file afresh, and keeps what it replaces as `NAME.bak`."""

    def __init__(self, kind: LevelKind[L], game_folder: Path) -> None:
        self.kind, self._folder = kind, game_folder / "packs"

    def all(self) -> tuple[list[Pack[L]], list[BadInput]]:
        """The packs by title, and why any others could not be opened."""
        packs, errors = [], []
        for path in self.paths().values():
            try:
                packs.append(self.read(path))
            except BadInput as error:
                errors.append(error)
        for path in files_in(self._folder, "*"):
            if path.suffix.lower() not in (".txt", ".bak"):
                cause = N_("this is not read, because a pack's name ends in .txt; import it")
                errors.append(level_error(path, cause))
        return sorted(packs, key=lambda pack: folded(pack.title)), errors

    def open(self, name: str) -> Pack[L]:
        paths = self.paths()
        if name not in paths:
            if not paths:
                raise BadInput(N_("there is no {name}; the packs are: none", name=name))
            raise BadInput(
                N_("there is no {name}; the packs are: {packs}", name=name, packs=", ".join(paths))
            )
        return self.read(paths[name])

    def add(self, title: str, levels: Iterable[L]) -> Pack[L]:
        """Never replaces a pack: a title that is taken gets a number, unless this is a repeat."""
        title = one_line(title)[:_MAX_TITLE_LENGTH] or "Untitled"
        texts = tuple(map(self._readable_text, levels))
        stem = re.sub(r"\W+", "-", title.lower())[:_MAX_STEM_LENGTH].strip("-") or "pack"
        if _DEVICE.fullmatch(stem):
            stem += "-pack"
        for number in count(1):
            path = self._folder / (f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt")
            text = PackText(f"{title} {number}" if number > 1 else title, texts)
            if not path.exists():
                break
            with suppress(BadInput):
                if read_text(path) == self._format(text):
                    return self.read(path)
        return self._write(path, text)

    def put(self, name: str, level: L, replacing: L | None = None) -> Pack[L]:
        """In place of an earlier version if the pack still has it, or else at the end."""
        pack = self.open(name)
        at = pack.results.index(replacing) if replacing in pack.levels else len(pack.results)
        return self._splice(pack, at, [self._readable_text(level)])

    def remove(self, name: str, level: L) -> None:
        pack = self.open(name)
        if level in pack.levels:
            self._splice(pack, pack.results.index(level), [])

    def move(self, name: str, index: int, to: int) -> None:
        """Both count among the levels that can be played."""
        pack = self.open(name)
        places = [at for at, each in enumerate(pack.results) if not isinstance(each, BadInput)]
        if max(index, to) < len(places):
            texts = list(pack.text.texts)
            texts.insert(places[to], texts.pop(places[index]))
            self._write(pack.path, replace(pack.text, texts=tuple(texts)))

    def export(self, name: str) -> Path:
        """Writes a copy to give away, which later changes to the pack leave alone."""
        pack = self.open(name)
        return self._write(self._folder.with_name("exports") / pack.path.name, pack.text).path

    def delete(self, name: str) -> None:
        path = self.open(name).path
        try:
            path.replace(path.with_suffix(".bak"))
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from error

    def paths(self) -> dict[str, Path]:
        return {PACK_PREFIX + path.stem: path for path in files_in(self._folder, "*.[tT][xX][tT]")}

    def read(self, path: Path) -> Pack[L]:
        kind = self.kind
        text = parse_pack(read_text(path), str(path), kind.game, kind.newest_pack_version)
        return Pack(kind, path, text)

    def _readable_text(self, level: L) -> str:
        """Raises BadInput for a level that could not be read back, such as one past a limit."""
        text = self.kind.format(level)
        self.kind.parse(text, N_("This level"))
        return text

    def _splice(self, pack: Pack[L], at: int, new: Sequence[str]) -> Pack[L]:
        texts = pack.text.texts
        texts = (*texts[:at], *new, *texts[at + 1 :])
        return self._write(pack.path, replace(pack.text, texts=texts))

    def _format(self, text: PackText) -> str:
        return format_pack(text, self.kind.game, self.kind.pack_version)

    def _write(self, path: Path, text: PackText) -> Pack[L]:
        data = self._format(text).encode(errors="replace")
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
        return self.read(path)


def pack_level_title(name: str) -> str:
    """From a name such as `packs/mine/2`."""
    pack, _, number = name.removeprefix(PACK_PREFIX).partition("/")
    return level_in(pack, int(number or 1))


def players_level(kind: LevelKind[L], name: str, game_folder: Path) -> L | None:
    """For `--level`: `packs/NAME/NUMBER`, or the first level of any file. Otherwise None."""
    if os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises for a name too long)
        return kind.read_file(Path(name)).playable()[0]
    if (named := PACK_LEVEL.fullmatch(name)) is None:
        return None
    levels = Packs(kind, game_folder).open(named[1]).levels
    return levels[level_number(named, len(levels)) - 1]


def level_number(named: re.Match[str], size: int) -> int:
    """From a match of a set's name and, unless it is the first, a level's number."""
    number = int(named[2] or 1)
    if not 1 <= number <= size:
        raise BadInput(
            Nn_(
                "there is no level {name}: {set} has {n} level",
                "there is no level {name}: {set} has {n} levels",
                name=named[0],
                set=named[1],
                n=size,
            )
        )
    return number
