"""Value noise that depends only on a salt and a position, in integers throughout."""

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

SCALE = 1024


def white_noise(salt: int, cols: Integers, rows: Integers | int = 0) -> Integers:
    """A repeatable random number in [0, SCALE) for each cell. The overflow is deliberate."""
    mixed = cols * 0x2545F4914F6CDD1D + np.atleast_1d(np.int64(0) + rows) * 0x5851F42D4C957F2D
    mixed ^= salt
    for _ in range(2):
        mixed = (mixed ^ mixed >> 31 & 0x1FFFFFFFF) * 0x3C79AC492BA7B653
    return mixed >> 40 & SCALE - 1


def noise_1d(salt: int, cols: Integers, length: int) -> Integers:
    """Value noise in [0, SCALE), rising and falling about once in `length` columns."""
    node, ease = _eased(cols, length)
    return (white_noise(salt, node) * (SCALE - ease) + white_noise(salt, node + 1) * ease) // SCALE


def noise_2d(salt: int, cols: Integers, rows: Integers, width: int, height: int) -> Integers:
    """Value noise in two dimensions, indexed by [row, col]. Both must be in rising order."""
    (x, across), (y, down) = _eased(cols, width), _eased(rows, height)
    nodes = white_noise(
        salt,
        np.arange(x[0], x[-1] + 2, dtype=np.int64),
        np.arange(y[0], y[-1] + 2, dtype=np.int64)[:, None],
    )
    x, y, down = x - x[0], y - y[0], down[:, None]
    lines = nodes[:, x] * (SCALE - across) + nodes[:, x + 1] * across
    return (lines[y] * (SCALE - down) + lines[y + 1] * down) // (SCALE * SCALE)


def _eased(places: Integers, length: int) -> tuple[Integers, Integers]:
    node, part = np.divmod(places, length)
    return node, part * part * (3 * length - 2 * part) * SCALE // length**3
