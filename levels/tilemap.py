"""Tile maps as text: a row a line, with notes on lines that start with `;`."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from tilecade.levels.text import error_at, map_lines
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.messages import N_, Message, Nn_

SMALLEST = (3, 2)
LARGEST = (256, 256)


@dataclass(frozen=True)
class TileMap:
    source: str
    rows: tuple[str, ...]
    # The line of the file that each row came from.
    lines: tuple[int, ...]
    # `; key: value` notes. A note with no key is the title, and after that the hint.
    notes: dict[str, str]

    def error_at(self, col: int, row: int, cause: str) -> BadInput:
        return error_at(self.source, self.lines[row], cause, col + 1)

    def require_one(self, letter: str, what: str) -> None:
        """`what` names the letter's meaning, such as `N_("player")`."""
        cells = find(self.rows, letter)
        if not cells:
            cause = N_("the map has no {what} ({letter})", what=what, letter=letter)
            raise error_at(self.source, self.lines[0], cause)
        if len(cells) > 1:
            cause = N_("a second {what} ({letter})", what=what, letter=letter)
            raise self.error_at(*cells[1], cause)

    def allow_at_most(self, limit: int, letter: str, cause: str) -> None:
        if sum(row.count(letter) for row in self.rows) > limit:
            raise self.error_at(*find(self.rows, letter)[limit], cause)


def parse_tilemap(
    text: str,
    source: str,
    letters: Collection[str],
    keys: Collection[str] = (),
    first_line: int = 1,
) -> TileMap:
    """`keys` names the notes that this kind of map has besides its title, hint and author."""
    notes: dict[str, str] = {}
    rows: dict[int, str] = {}
    for number, line in enumerate(map(str.rstrip, map_lines(text, source, first_line)), first_line):
        if line.lstrip().startswith(";") or (not rows and is_heading(line, letters)):
            _check_spelling(line, keys, source, number)
            add_note(notes, line, keys)
        elif line:
            _check_row(line, next(iter(rows.values()), line), letters, source, number)
            rows[number] = line
            if len(rows) > LARGEST[1]:
                cause = Nn_("a map has at most {n} row", "a map has at most {n} rows", n=LARGEST[1])
                raise error_at(source, number, cause)
    if len(rows) < SMALLEST[1]:
        cause = Nn_("a map needs {n} row or more", "a map needs {n} rows or more", n=SMALLEST[1])
        raise error_at(source, min(rows, default=first_line), cause)
    return TileMap(source, tuple(rows.values()), tuple(rows), notes)


def is_heading(line: str, letters: Collection[str]) -> bool:
    """Words above the map, as opposed to a first row with a typo in it."""
    marks = "".join(line.split())
    foreign = [mark for mark in marks if mark not in letters]
    # "The Tree" is mostly map letters, but a row is rarely free of dots and other signs.
    is_words = marks.isalnum() and len(foreign) > max(1, len(marks) // 5)
    return is_words or (2 * len(foreign) > len(marks) and (len(foreign) > 1 or len(marks) == 1))


def add_note(notes: dict[str, str], line: str, keys: Collection[str] = ()) -> None:
    note = line.strip().lstrip("; ")
    key, colon, value = note.partition(":")
    if colon and key.strip().lower() in ("title", "hint", "author", *keys):
        notes[key.strip().lower()] = value.strip()
    elif note:
        notes.setdefault("hint" if "title" in notes else "title", note)


def unknown_letter(letter: str, letters: Collection[str]) -> Message:
    known = " ".join(each.strip() or "space" for each in letters)
    if letter == "\t":
        return N_("a tab; the letters are {letters}", letters=known)
    if letter == " ":
        return N_("a space; the letters are {letters}", letters=known)
    return N_("unknown letter {letter!r}; the letters are {letters}", letter=letter, letters=known)


def _check_spelling(note: str, keys: Collection[str], source: str, line: int) -> None:
    """A typo in a key would otherwise pass for a title, and the setting would be lost."""
    key, colon, _ = note.strip().lstrip("; ").lower().partition(":")
    if colon and keys and key.strip() not in keys:
        for meant in get_close_matches(key.strip(), keys, 1, cutoff=0.8):
            cause = N_("unknown note {key!r}; is it {meant!r}?", key=key, meant=meant)
            raise error_at(source, line, cause)


def _check_row(row: str, first: str, letters: Collection[str], source: str, line: int) -> None:
    if not SMALLEST[0] <= len(row) <= LARGEST[0]:
        cause = N_(
            "a row has {least} to {most} cells, and this one has {count}",
            least=SMALLEST[0],
            most=LARGEST[0],
            count=len(row),
        )
        raise error_at(source, line, cause)
    for column, letter in enumerate(row, 1):
        if letter not in letters:
            raise error_at(source, line, unknown_letter(letter, letters), column)
    if len(row) != len(first):
        cause = Nn_(
            "this row has {n} cell and the first has {first}",
            "this row has {n} cells and the first has {first}",
            n=len(row),
            first=len(first),
        )
        raise error_at(source, line, cause)
