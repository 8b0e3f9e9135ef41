"""A Tiled map as a level: its tiles become letters, and its properties notes."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tilecade.levels.editing.drawing import EMPTY, Rows
from tilecade.levels.editing.level_file import cause_and_place, cell_position, level_error, one_line
from tilecade.levels.media import read_png
from tilecade.levels.tiled.maps import MapObject, Tile, TiledMap
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted


def read_level_map(path: Path) -> TiledMap:
    # The launcher should not wait for the parser's import.
    from tilecade.levels.tiled.reader import read_tiled_file

    file = read_tiled_file(path)
    for picture in sorted({image.file for image in file.images.values()}):
        read_png(picture)
    return file.map


def name_of(thing: Tile | MapObject) -> str:
    """Its `letter` property, or else its class. A letter keeps its case."""
    name = str(thing.properties.get("letter", thing.kind)).strip()
    return name if len(name) == 1 else "-".join(name.lower().replace("_", " ").split())


def names_in(tiled: TiledMap) -> set[str]:
    return {*map(name_of, tiled.tiles), *map(name_of, tiled.objects)}


def letter_rows(tiled: TiledMap, letters: Mapping[str, str], source: str) -> Rows:
    """`letters` is by class. What has no class is decoration, and upper layers cover lower ones."""
    known = {letter: letter for letter in letters.values()} | dict(letters)
    cells = [[EMPTY] * tiled.width for _ in range(tiled.height)]
    named = [(cell, name) for cell, thing in _things(tiled) if (name := name_of(thing))]
    if not named and not tiled.objects:
        cause = N_("none of its tiles has a class; give each one of: {names}")
        raise level_error(source, cause.with_params(names=", ".join(letters)))
    for (col, row), name in named:
        if name not in known:
            cause = N_("unknown class {name}; the classes are: {names}")
            cause = cause.with_params(name=quoted(name), names=", ".join(letters))
            raise level_error(source, cause, cell_position(col, row))
        cells[row][col] = known[name]
    return tuple(map("".join, cells))


def notes_of(tiled: TiledMap, keys: Collection[str]) -> dict[str, str]:
    notes = {key.lower(): value for key, value in tiled.properties.items()}
    return {key: _note_text(notes[key]) for key in keys if key in notes}


def map_text(tiled: TiledMap, letters: Mapping[str, str], keys: Collection[str], name: str) -> str:
    """The rows come first, so that an error's line is its row."""
    notes = notes_of(tiled, ("title", "author", "hint", *keys))
    lines = (f"; {key}: {value}" for key, value in notes.items())
    return "\n".join([*letter_rows(tiled, letters, name), *lines])


@contextmanager
def errors_by_cell(source: str) -> Iterator[None]:
    """For parsing the text made from a Tiled map, whose lines its maker never saw."""
    try:
        yield
    except BadInput as error:
        cause, line, column = cause_and_place(error)
        position = cell_position(column - 1, line - 1) if column else ""
        raise level_error(source, cause, position) from error


def _note_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else one_line(str(value))


def _things(tiled: TiledMap) -> Iterator[tuple[Cell, Tile | MapObject]]:
    """A rectangle covers its cells. Lines are left for the game to read."""
    for row in range(tiled.height):
        for col in range(tiled.width):
            yield from (((col, row), tile) for tile in tiled.tiles_at((col, row)))
    for each in tiled.objects:
        if not each.points:
            cols = _covered(each.x, each.width, tiled.width)
            rows = _covered(each.y, each.height, tiled.height)
            yield from (((col, row), each) for row in rows for col in cols)


def _covered(middle: float, length: float, cells: int) -> list[int]:
    reach = max(0.5, length / 2)
    return [cell for cell in range(cells) if middle - reach < cell <= middle + reach]
