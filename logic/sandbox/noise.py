"""Smooth randomness that depends only on a salt and a place. It is whole numbers throughout."""

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

SCALE = 1024


def scatter(salt: int, cols: Integers, rows: Integers | int = 0) -> Integers:
    """From 0 to SCALE, with no likeness between neighbours. Overflow is meant."""
    mixed = cols * 0x2545F4914F6CDD1D + np.atleast_1d(np.int64(0) + rows) * 0x5851F42D4C957F2D
    mixed ^= salt
    for _ in range(2):
        mixed = (mixed ^ mixed >> 31 & 0x1FFFFFFFF) * 0x3C79AC492BA7B653
    return mixed >> 40 & SCALE - 1


def waves(salt: int, cols: Integers, length: int) -> Integers:
    """From 0 to SCALE, rising and falling about once in `length` columns."""
    post, ease = _eased(cols, length)
    return (scatter(salt, post) * (SCALE - ease) + scatter(salt, post + 1) * ease) // SCALE


def clouds(salt: int, cols: Integers, rows: Integers, width: int, height: int) -> Integers:
    """The same in two dimensions, indexed by [row, col]. Both must be in rising order."""
    (x, across), (y, down) = _eased(cols, width), _eased(rows, height)
    posts = scatter(
        salt,
        np.arange(x[0], x[-1] + 2, dtype=np.int64),
        np.arange(y[0], y[-1] + 2, dtype=np.int64)[:, None],
    )
    x, y, down = x - x[0], y - y[0], down[:, None]
    lines = posts[:, x] * (SCALE - across) + posts[:, x + 1] * across
    return (lines[y] * (SCALE - down) + lines[y + 1] * down) // (SCALE * SCALE)


def _eased(places: Integers, length: int) -> tuple[Integers, Integers]:
    post, part = np.divmod(places, length)
    return post, part * part * (3 * length - 2 * part) * SCALE // length**3
