"""A pack as text: a heading that names its game, then each level under a line of `; level`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tilecade.levels.editing.level_file import (
    MAX_LEVELS,
    L,
    check_level_count,
    level_error,
    level_in,
    level_or_error,
    one_line,
)
from tilecade.levels.text import map_lines
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

_SPACE = r"[^\S\n]"
_HEADING = re.compile(
    rf"^;{_SPACE}([^:\n]{{1,80}}){_SPACE}pack{_SPACE}([0-9]{{1,6}}):(.*)$", re.MULTILINE
)
_SEPARATOR = re.compile(rf"^;{_SPACE}level{_SPACE}*$", re.MULTILINE)


@dataclass(frozen=True)
class PackText:
    title: str
    # As written, so that saving a pack keeps a level that has an error in it.
    texts: tuple[str, ...] = ()
    first_line: int = 1

    def results(self, parse: Callable[[str, str, int], L], source: str) -> Iterator[L | BadInput]:
        line = self.first_line
        for number, text in enumerate(self.texts, 1):
            yield level_or_error(parse, text, level_in(source, number), line)
            line += text.count("\n")


def is_pack_for(game: str, text: str) -> bool:
    return any(one_line(heading[1]) == game for heading in _HEADING.finditer(text))


def is_pack(text: str, game: str) -> bool:
    """This game's, or another's. A single level may have a title that looks like a heading."""
    return is_pack_for(game, text) or bool(_HEADING.search(text) and _SEPARATOR.search(text))


def parse_pack(text: str, source: str, game: str, newest_version: int) -> PackText:
    top, *texts = _SEPARATOR.split(text, maxsplit=MAX_LEVELS + 1)
    check_level_count(len(texts), source)
    heading = max(_HEADING.finditer(top), key=lambda each: one_line(each[1]) == game, default=None)
    if heading is None:
        example = f"; {game} pack 1: TITLE"
        raise level_error(source, N_("a pack begins with {heading!r}", heading=example))
    if (named := one_line(heading[1])) != game:
        raise level_error(source, N_("this is a pack for {game}", game=N_(named)))
    if int(heading[2]) > newest_version:
        raise level_error(source, N_("this pack needs a later version of Tilecade"))
    if top[heading.end() :].strip():
        raise level_error(source, N_("'; level' must come between the heading and the first level"))
    map_lines(heading[0], source, top.count("\n", 0, heading.start()) + 1)  # for its limits
    return PackText(heading[3].strip(), tuple(texts), top.count("\n") + 1)


def format_pack(pack: PackText, game: str, version_for: Callable[[str], int]) -> str:
    levels = "".join(f"\n; level\n{text.strip()}\n" for text in pack.texts)
    return f"; {game} pack {version_for(levels)}: {one_line(pack.title)}\n{levels}"
