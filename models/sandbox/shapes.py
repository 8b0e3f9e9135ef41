"""Ways of drawing that all of Deepworks' sprites share, and of making solids from them."""

from collections.abc import Callable
from itertools import groupby

import numpy as np

from models.core.colours import Ramp
from models.core.mesh import Mesh, quads
from models.core.pixels import Pixels, Point, blank, disc, fill_box, from_text, outlined, paste
from models.core.solids import FACES, card
from models.sandbox.palettes import INK, LETTERS, TILE_PIXELS

FRAMES = 4
# Draws a block facing right, given whether it is on, and a frame.
Drawing = Callable[[bool, int], Pixels]


def canvas(width: int = 1, height: int = 1) -> Pixels:
    """In tiles."""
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


def sketch(text: str) -> Pixels:
    return from_text(text, LETTERS)


def inked(pixels: Pixels) -> Pixels:
    """Outlined, within its own size."""
    return outlined(pixels, INK)[1:-1, 1:-1]


def standing(sprite: Pixels) -> Pixels:
    """On the floor of a tile, in the middle."""
    pixels = canvas()
    paste(pixels, sprite, (TILE_PIXELS - sprite.shape[1]) // 2, TILE_PIXELS - len(sprite))
    return pixels


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    rows = np.arange(height) * pixels.shape[0] // height
    cols = np.arange(width) * pixels.shape[1] // width
    return pixels[rows[:, None], cols]


def sprite_card(sprite: Pixels) -> Mesh:
    """Flat, and as large as the sprite is in 2D."""
    return card(sprite, sprite.shape[1] / TILE_PIXELS, sprite.shape[0] / TILE_PIXELS)


def slab(sprite: Pixels, depth: float, coarse: int = 2) -> Mesh:
    """A sprite given thickness with few quads, as a world has many: one for each run of its rim.

    The rim follows squares of `coarse` pixels that are mostly filled.
    """
    height, width = sprite.shape[:2]
    padded = np.pad(sprite[..., 3] > 0, ((0, -height % coarse), (0, -width % coarse)))
    filled = padded.reshape(-1, coarse, padded.shape[1] // coarse, coarse).mean(axis=(1, 3)) > 0.5
    around = np.pad(filled, 1)
    rims = {
        "top": filled & ~around[:-2, 1:-1],
        "left": (filled & ~around[1:-1, :-2]).T,
        "right": (filled & ~around[1:-1, 2:]).T,
    }
    rows, cols = np.nonzero(padded) if padded.any() else (np.zeros(1), np.zeros(1))
    # Each face with the rectangle of pixels that it spans: left, top, right and bottom.
    faces: list[tuple[str, tuple[int, ...]]] = [
        ("front", (cols.min(), rows.min(), cols.max() + 1, rows.max() + 1))
    ]
    for face, rim in rims.items():
        for line, cells in enumerate(rim.tolist()):
            for showing, run in groupby(range(len(cells)), cells.__getitem__):
                along = list(run)
                span = (along[0], line, along[-1] + 1, line + 1)
                if showing:
                    span = span if face == "top" else (span[1], span[0], span[3], span[2])
                    faces.append((face, tuple(side * coarse for side in span)))
    unit = np.array([FACES[face][1] for face, _ in faces], float)
    left, top, right, bottom = np.array([span for _, span in faces], float).T[..., None]
    x, y = left + unit[..., 0] * (right - left), bottom + unit[..., 1] * (top - bottom)
    corners = [
        (x - width / 2) / TILE_PIXELS,
        (height / 2 - y) / TILE_PIXELS,
        (unit[..., 2] - 0.5) * depth,
    ]
    # A rim takes its colours from just inside the outline.
    inward = np.array(
        [
            {"top": (0, 1.5), "left": (1.5, 0), "right": (-1.5, 0)}.get(face, (0, 0))
            for face, _ in faces
        ]
    )
    uv = ((np.stack([x, y], axis=-1) + inward[:, None]) / (width, height)).clip(0, 1)
    return quads(np.stack(corners, axis=-1), skin=sprite, uv=uv)
