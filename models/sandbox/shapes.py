"""Ways of drawing that all of Deepworks' sprites share."""

from collections.abc import Callable

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import (
    Pixels,
    Point,
    blank,
    disc,
    fill_box,
    from_text,
    outlined,
    paste,
)
from tilecade.models.sandbox.palettes import INK, LETTERS, TILE_PIXELS

FRAMES = 4
# Draws a block facing right, given whether it is on, and a frame.
Drawing = Callable[[bool, int], Pixels]


def canvas(width: int = 1, height: int = 1) -> Pixels:
    """A clear picture, with its size in tiles."""
    return blank(width * TILE_PIXELS, height * TILE_PIXELS)


def plate(pixels: Pixels, x: int, y: int, width: int, height: int, material: Ramp) -> None:
    """A raised rectangle, lit from the top left."""
    fill_box(pixels, x, y, width, height, material.deep)
    fill_box(pixels, x + 1, y + 1, width - 2, height - 2, material.dark)
    fill_box(pixels, x + 1, y + 1, width - 3, height - 3, material.base)
    fill_box(pixels, x + 1, y + 1, width - 2, 1, material.light)


def orb(pixels: Pixels, centre: Point, radius: float, material: Ramp) -> None:
    x, y = centre
    disc(pixels, centre, radius, material.deep)
    disc(pixels, centre, radius - 1, material.dark)
    disc(pixels, (x - 0.4, y - 0.4), radius - 1.5, material.base)
    disc(pixels, (x - radius / 3, y - radius / 3), radius / 4, material.light)


def text_sprite(text: str) -> Pixels:
    return from_text(text, LETTERS)


def with_outline(pixels: Pixels) -> Pixels:
    """With a dark outline, cropped to the same size."""
    return outlined(pixels, INK)[1:-1, 1:-1]


def standing(sprite: Pixels) -> Pixels:
    """On the floor of a tile, in the middle."""
    pixels = canvas()
    paste(pixels, sprite, (TILE_PIXELS - sprite.shape[1]) // 2, TILE_PIXELS - len(sprite))
    return pixels
