"""Our own packs: a heading, then levels in our format, each under a line of `; level`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tilecade.levels.runner.formats.common import (
    MAX_LEVELS,
    Contents,
    LevelResult,
    check_level_count,
    level_error,
    level_in,
    level_or_error,
)
from tilecade.levels.runner.native import has_version_2_notes, one_line, parse_level
from tilecade.levels.text import map_lines
from tilecade.logic.core.messages import N_

VERSION = 2

_HEADING = re.compile(r"^; Vault Runner pack ([0-9]{1,6}):(.*)$", re.MULTILINE)
_SEPARATOR = re.compile(r"^; level[ \t\r]*$", re.MULTILINE)


@dataclass(frozen=True)
class PackText:
    title: str
    # As written, so that saving a pack keeps a level that has an error in it.
    texts: tuple[str, ...] = ()
    first_line: int = 1

    def results(self, source: str) -> Iterator[LevelResult]:
        line = self.first_line
        for number, text in enumerate(self.texts, 1):
            yield level_or_error(parse_level, text, level_in(source, number), line)
            line += text.count("\n")


def is_pack(text: str) -> bool:
    return _HEADING.search(text) is not None


def read_pack(text: str, source: str) -> Contents:
    pack = parse_pack(text, source)
    return Contents(pack.results(source), pack.title)


def parse_pack(text: str, source: str) -> PackText:
    top, *texts = _SEPARATOR.split(text, maxsplit=MAX_LEVELS + 1)
    check_level_count(len(texts), source)
    heading = _HEADING.search(top)
    if heading is None:
        example = "; Vault Runner pack 1: TITLE"
        raise level_error(source, N_("a pack begins with {heading!r}", heading=example))
    if int(heading[1]) > VERSION:
        raise level_error(source, N_("this pack needs a later version of Tilecade"))
    if top[heading.end() :].strip():
        raise level_error(source, N_("'; level' must come between the heading and the first level"))
    map_lines(heading[0], source, top.count("\n", 0, heading.start()) + 1)  # for its limits
    return PackText(heading[2].strip(), tuple(texts), top.count("\n") + 1)


def format_pack(pack: PackText) -> str:
    levels = "".join(f"\n; level\n{text.strip()}\n" for text in pack.texts)
    # A pack that needs nothing new stays one that release 1 can open.
    version = VERSION if has_version_2_notes(levels) else 1
    return f"; Vault Runner pack {version}: {one_line(pack.title)}\n{levels}"
