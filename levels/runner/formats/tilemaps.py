"""Tells apart the formats that draw one level as a map. A letter means another cell in each."""

from collections.abc import Callable
from typing import NamedTuple

from tilecade.levels.runner import native
from tilecade.levels.runner.formats import total_recall, vglc
from tilecade.logic.runner.blocks import LEVEL_LETTERS
from tilecade.logic.runner.level import CLASSIC_SIZE, Level

# Enough to hold the largest map, and so to tell one alphabet from another.
_SAMPLE_LETTERS = 100_000
# A few slips of the hand. More than this is another game's alphabet.
_MAX_STRAY_LETTERS, _MAX_STRAY_SHARE = 2, 0.03


class MapFormat(NamedTuple):
    name: str
    letters: str
    player: str
    parse: Callable[[str, str], Level]


_FORMATS = (
    MapFormat("Vault Runner", "".join(LEVEL_LETTERS), "P", native.parse_level),
    MapFormat("Total Recall", total_recall.LETTERS, "&", total_recall.parse_level),
    MapFormat("VGLC", vglc.LETTERS, "M", vglc.parse_level),
)


def likeliest_format(text: str) -> MapFormat | None:
    """The one that knows most of its letters."""
    lines = _lines(text)

    def fit(kind: MapFormat) -> tuple[int, bool]:
        spaced = any(" " in line for line in lines[-2:])
        known = sum(_known(row, kind) for row in _rows(lines, kind))
        return known, spaced == (" " in kind.letters)

    best = max(_FORMATS, key=fit)
    rows = len(_rows(lines, best))
    return best if rows and 3 * rows >= len(lines) else None


def is_plausible(text: str, kind: MapFormat) -> bool:
    """Whether a map that cannot be read is this kind with a slip in it, and not another game's."""
    lines = _lines(text)
    rows = _rows(lines, kind)
    widths = set(map(len, rows))
    # From its first row on, so that rows wholly in another alphabet count and a title does not.
    cells = "".join(line for line in lines[lines.index(rows[0]) :] if len(line) in widths)
    strays = [letter for letter in cells if letter not in kind.letters and not letter.isspace()]
    if len(set(strays)) > _MAX_STRAY_LETTERS and len(strays) > _MAX_STRAY_SHARE * len(cells):
        return False
    if kind.player in cells:
        return True
    if " " in kind.letters:
        return any(len(line) == CLASSIC_SIZE[0] for line in text[:_SAMPLE_LETTERS].splitlines())
    return len(widths) == 1 and " " not in cells


def _lines(text: str) -> list[str]:
    lines = (line.strip() for line in text.lstrip()[:_SAMPLE_LETTERS].splitlines())
    return [line for line in lines if line and not line.startswith(";")]


def _rows(lines: list[str], kind: MapFormat) -> list[str]:
    """The lines that are mostly made of its letters."""
    return [line for line in lines if 2 * _known(line, kind) > len("".join(line.split()))]


def _known(line: str, kind: MapFormat) -> int:
    return sum(map(line.count, kind.letters.strip()))
