"""Pixel art: arrays of [row, column, RGBA] bytes, drawn from text or from shapes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core.colours import CLEAR, Colour

Pixels = NDArray[np.uint8]
Point = tuple[float, float]
T = TypeVar("T", bound=np.generic)


def to_pixel(colour: Colour) -> Pixels:
    """A colour as one pixel, to assign to any slice of a picture."""
    return np.array([round(255 * min(max(part, 0), 1)) for part in colour], np.uint8)


def to_pixels(colours: Iterable[Colour]) -> Pixels:
    """A lookup table: index it with an array of shade numbers to get a picture."""
    return np.array([to_pixel(colour) for colour in colours])


def blank(width: int, height: int, colour: Colour = CLEAR) -> Pixels:
    return np.full((height, width, 4), to_pixel(colour))


def from_text(text: str, palette: Mapping[str, Colour]) -> Pixels:
    """A picture from rows of letters, one per pixel. A full stop is transparent."""
    colours, rows = {".": CLEAR, **palette}, text.split()
    letters = [*set("".join(rows))]
    table = np.array([to_pixel(colours[letter]) for letter in letters])
    return table[np.array([[letters.index(letter) for letter in row] for row in rows])]


def side_by_side(text: str, palette: Mapping[str, Colour], count: int) -> list[Pixels]:
    """Several pictures written next to one another, with spaces between."""
    return [from_text(" ".join(text.split()[index::count]), palette) for index in range(count)]


def fill_box(pixels: Pixels, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = to_pixel(colour)


def stroke(pixels: Pixels, start: Point, end: Point, width: float, colour: Colour) -> None:
    """A line with round ends. Pixel (0, 0) has its centre at (0.5, 0.5)."""
    xs = np.arange(pixels.shape[1]) + 0.5 - start[0]
    ys = np.arange(pixels.shape[0])[:, None] + 0.5 - start[1]
    run, rise = end[0] - start[0], end[1] - start[1]
    along = ((xs * run + ys * rise) / (run**2 + rise**2 or 1)).clip(0, 1)
    pixels[np.hypot(xs - along * run, ys - along * rise) <= width / 2] = to_pixel(colour)


def disc(pixels: Pixels, centre: Point, radius: float, colour: Colour) -> None:
    stroke(pixels, centre, centre, 2 * radius, colour)


def paste(pixels: Pixels, piece: Pixels, x: int, y: int) -> None:
    """Lay the piece's visible pixels over the picture, with its top left corner at x, y."""
    rows, cols = np.nonzero(piece[..., 3])
    height, width = pixels.shape[:2]
    inside = (rows + y >= 0) & (rows + y < height) & (cols + x >= 0) & (cols + x < width)
    pixels[rows[inside] + y, cols[inside] + x] = piece[rows[inside], cols[inside]]


def visible_part(pixels: Pixels) -> tuple[slice, slice]:
    """The rows and the columns between its first and last visible pixels."""
    seen = pixels[..., 3] > 0
    rows, cols = np.flatnonzero(seen.any(axis=1)), np.flatnonzero(seen.any(axis=0))
    if not len(rows):
        return slice(0, 1), slice(0, 1)
    return slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)


def trimmed(pixels: Pixels) -> Pixels:
    return pixels[visible_part(pixels)]


def framed(cells: NDArray[T]) -> NDArray[T]:
    """Pad the first two axes with one zero on each side. np.pad takes ten times as long."""
    height, width, *rest = cells.shape
    result = np.zeros((height + 2, width + 2, *rest), cells.dtype)
    result[1:-1, 1:-1] = cells
    return result


def outlined(pixels: Pixels, colour: Colour) -> Pixels:
    """A copy with a one-pixel outline, which makes it two pixels wider and taller."""
    result = framed(pixels)
    seen = framed(result[..., 3] > 0)
    beside = seen[:-2, 1:-1] | seen[2:, 1:-1] | seen[1:-1, :-2] | seen[1:-1, 2:]
    result[beside & ~seen[1:-1, 1:-1]] = to_pixel(colour)
    return result


def soft_disc(size: int) -> Pixels:
    """White that fades out from the middle, for glows and shadows."""
    ys, xs = (np.indices((size, size)) + 0.5) / size * 2 - 1
    pixels = np.full((size, size, 4), 255, np.uint8)
    pixels[..., 3] = 255 * (1 - (xs**2 + ys**2).clip(0, 1)) ** 2
    return pixels


def tinted(pixels: Pixels, tint: Colour) -> Pixels:
    return (pixels * np.array(tint)).round().astype(np.uint8)


def enlarged(pixels: Pixels, factor: int) -> Pixels:
    return pixels.repeat(factor, 0).repeat(factor, 1)


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    rows = np.arange(height) * pixels.shape[0] // height
    cols = np.arange(width) * pixels.shape[1] // width
    return pixels[rows[:, None], cols]


def in_a_row(sprites: Sequence[Pixels], gap: int = 0) -> Pixels:
    """The sprites side by side, aligned at the bottom."""
    pixels = blank(sum(each.shape[1] + gap for each in sprites) - gap, max(map(len, sprites)))
    x = 0
    for sprite in sprites:
        paste(pixels, sprite, x, len(pixels) - len(sprite))
        x += sprite.shape[1] + gap
    return pixels
