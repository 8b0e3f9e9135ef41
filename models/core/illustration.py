"""Small pictures put together from a game's own sprites, for its help pages."""

from collections.abc import Mapping

from tilecade.models.core.looks import Art, Joins
from tilecade.models.core.pixels import Pixels, blank, paste


def illustration(art: Art, text: str, legend: Mapping[str, str]) -> Pixels:
    """Each word is a row. The legend gives a letter a tile's name, or `figure pose frame`."""
    rows, size = text.split(), art.tile_pixels
    cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    pixels = blank(size * len(rows[0]), size * len(rows))
    for (x, y), letter in cells.items():
        if letter not in legend:
            continue
        name, pose, frame = [*legend[letter].split(" "), "", ""][:3]
        if name in art.figures:
            sprite = art.icon(name, pose, int(frame or 0))
        else:
            around = ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y))
            sprite = art.tiles[name].sprite(
                Joins(*(cells.get(cell) == letter for cell in around)), 0
            )
        height, width = sprite.shape[:2]
        paste(pixels, sprite, x * size + (size - width) // 2, y * size + (size - height) // 2)
    return pixels
