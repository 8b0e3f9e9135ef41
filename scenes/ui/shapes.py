"""Boxes and images as quads, in screen pixels: x runs right and −z down."""

import numpy as np

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.mesh import FULL_UV, RGB, Floats
from tilecade.scenes.ui.widgets import Box, Image

_BOTTOM_SHADE = 0.78


def box_quads(box: Box, width: int, height: int, line: int) -> Floats:
    """A plain box is white, to be tinted. A panel has its own colours and an edge `line` wide."""
    if box.edge is None:
        return _flat(0, 0, width, height, WHITE)
    parts = [_flat(line, y, width - 2 * line, line, box.edge) for y in (0, height - line)]
    parts += [_flat(x, line, line, height - 2 * line, box.edge) for x in (0, width - line)]
    if box.colour[3]:
        parts.append(_flat(line, line, width - 2 * line, height - 2 * line, box.colour))
        parts[-1][:2, RGB] *= _BOTTOM_SHADE
    return np.concatenate(parts)


def image_quad(image: Image, width: int, height: int) -> Floats:
    if image.exact:
        return _flat(0, 0, width, height, WHITE)
    rows, cols = image.pixels.shape[:2]
    zoom = min(width / cols, height / rows)
    if int(zoom) >= 0.7 * zoom:
        zoom = int(zoom)
    wide, tall = round(cols * zoom), round(rows * zoom)
    return _flat((width - wide) // 2, (height - tall) // 2, wide, tall, WHITE)


def _flat(x: int, y: int, width: int, height: int, colour: Colour) -> Floats:
    right, bottom = x + width, y + height
    corners = (x, -bottom), (right, -bottom), (right, -y), (x, -y)
    return np.array(
        [(x, 0, z, 0, 0, 0, *colour, *uv) for (x, z), uv in zip(corners, FULL_UV, strict=True)],
        np.float32,
    )
