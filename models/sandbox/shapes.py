"""Ways of drawing that all of Deepworks' sprites share."""

from collections.abc import Callable, Sequence
from itertools import product
from math import copysign, hypot, sin, tau

import numpy as np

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
    to_pixel,
)
from tilecade.models.sandbox.palettes import COAL, FIRE, INK, LETTERS, RED, TILE_PIXELS

FRAMES = 4
# Draws a block facing right, given whether it is on, and a frame.
Drawing = Callable[[bool, int], Pixels]

_FLAMES = (
    "..r.. ..rr. .rsr. rstsr rttsr .rsr.",
    ".r... .rr.. .rsr. rssrr rttsr .rsr.",
    "..... ..r.. .rsr. rstsr rstsr .rsr.",
    "...r. ..rr. .rssr rrtsr rsttr .rsr.",
)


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


def shard(pixels: Pixels, root: Point, tip: Point, width: float, material: Ramp) -> None:
    """A spike, lit on its left."""
    xs = np.arange(pixels.shape[1]) + 0.5 - root[0]
    ys = np.arange(len(pixels))[:, None] + 0.5 - root[1]
    run, rise = tip[0] - root[0], tip[1] - root[1]
    length = hypot(run, rise)
    along, aside = (xs * run + ys * rise) / length**2, (xs * rise - ys * run) / length
    aside *= copysign(1, rise)
    half = width / 2 * np.minimum(1, 1.6 * (1 - along)) * (along >= 0)
    pixels[np.abs(aside) < half] = to_pixel(material.dark)
    pixels[(-half < aside) & (aside < half / 3)] = to_pixel(material.base)
    pixels[(-half < aside) & (aside < -half / 3) & (half > 0)] = to_pixel(material.light)


def rivets(pixels: Pixels, xs: Sequence[int], ys: Sequence[int], material: Ramp) -> None:
    for x, y in product(xs, ys):
        fill_box(pixels, x, y, 2, 2, material.deep)
        fill_box(pixels, x, y, 1, 1, material.light)


def pilot_light(pixels: Pixels, x: int, y: int, on: bool) -> None:
    fill_box(pixels, x, y, 4, 3, INK)
    fill_box(pixels, x + 1, y + 1, 2, 1, FIRE.base if on else RED.deep)


def flame(frame: int) -> Pixels:
    return text_sprite(_FLAMES[frame % FRAMES])


def firebox(pixels: Pixels, x: int, y: int, width: int, burning: bool, frame: int) -> None:
    """An opening 8 pixels high, with a fire or cold coals in it."""
    fill_box(pixels, x, y, width, 8, INK)
    for number, left in enumerate(range(x + 1, x + width - 4, 4)):
        if burning:
            paste(pixels, flame(frame + number), left, y + 1)
        fill_box(pixels, left, y + 6, 4, 2, FIRE.deep if burning else COAL[2 + number % 2])


def oscillation(frame: int, offset: float = 0) -> float:
    return sin(tau * (frame / FRAMES + offset))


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
