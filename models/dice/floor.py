"""The floorboards, and the rug with the table on it."""

from functools import cache

import numpy as np

from tilecade.models.core.colours import Colour, blend
from tilecade.models.core.looks import TileLook
from tilecade.models.core.mesh import FULL_UV, Mesh, quads
from tilecade.models.core.pixels import Pixels, blank, paste, to_pixel
from tilecade.models.core.solids import box
from tilecade.models.dice.palettes import BOARDS, BRASS, FLOOR, RUG, RUG_BORDER, TILE_PIXELS, WALNUT
from tilecade.models.dice.table import covers, table_solid, table_sprite

# In pixels from the middle of the table.
RUG_SIDE, RUG_FAR, RUG_NEAR = 102, 36, 54
SEAM_TILES, STUB_TILES = 15, 7
_FRINGE = 2
# Anticlockwise from the near left, with y away from the viewer.
_ALWAYS_HIDDEN = ((-56, -6), (56, -6), (56, 24), (-56, 24))
# How bright a seam is, and how far a plank's brightness varies.
_SEAM_BRIGHTNESS, _DARKEST_PLANK, _PALEST_PLANK = 0.45, 0.82, 1.1


@cache
def _rug() -> Pixels:
    rows, cols = np.indices((RUG_FAR + RUG_NEAR, 2 * RUG_SIDE))
    rows_in, cols_in = np.minimum(rows, rows[::-1]), np.minimum(cols, cols[:, ::-1]) - _FRINGE
    inward, along = np.minimum(rows_in, cols_in), np.where(rows_in < cols_in, cols_in, rows_in)
    lattice = abs(cols_in % 12 - 6) + abs(rows % 12 - 6)
    diamond = abs(along % 8 - 4) + abs(inward - 4)
    weave = (
        (inward >= 0, RUG.dark),
        (lattice == 6, RUG.base),
        (lattice <= 1, RUG.light),
        (inward <= 8, RUG.deep),
        (inward <= 7, RUG_BORDER.light),
        ((inward <= 6) & (inward >= 2), RUG_BORDER.dark),
        (diamond == 2, RUG_BORDER.base),
        (diamond == 0, BRASS.dark),
        (inward <= 0, RUG.base),
        (inward < 0, BOARDS.dark),
        ((inward < 0) & (rows % 2 == 0), RUG_BORDER.light),
    )
    pixels = blank(*rows.shape[::-1])
    for where, colour in weave:
        pixels[where] = to_pixel(colour)
    x, y = (cols[:1] + 0.5 - RUG_SIDE) / TILE_PIXELS, (rows[:, :1] - RUG_FAR) / TILE_PIXELS
    pixels[covers(x, y - 0.5, -0.05), :3] //= 2
    return pixels


def _table_on_rug_sprite() -> Pixels:
    """One card, because two would paint the middle of the window twice."""
    pixels, table = np.pad(_rug(), ((RUG_NEAR - RUG_FAR, 0), (0, 0), (0, 0))), table_sprite()
    paste(pixels, table, RUG_SIDE - table.shape[1] // 2, RUG_NEAR - len(table) // 2)
    return pixels


def _table_on_rug_solid() -> Mesh:
    """The rug has a hole where the table always hides it."""
    far_left, size = np.array((-RUG_SIDE, RUG_FAR)), (2 * RUG_SIDE, -RUG_FAR - RUG_NEAR)
    outer = far_left + np.multiply(FULL_UV, size)
    hole = np.array(_ALWAYS_HIDDEN)
    ring = np.array([[outer[n - 1], outer[n], hole[n], hole[n - 1]] for n in range(4)])
    rug = quads(np.pad(ring, ((0, 0), (0, 0), (0, 1))), texture=_rug(), uv=(ring - far_left) / size)
    return table_solid() + rug.scaled(1 / TILE_PIXELS).moved(z=FLOOR + 0.01)


def _streak(width: int, height: int, colour: Colour, aside: int = 0) -> TileLook:
    """A thin mark on the boards, which are themselves the sky's colour and so cost nothing."""

    def solid() -> Mesh:
        flat = box(width, height, 0, colour, faces=["front"]).moved(aside)
        return flat.scaled(1 / TILE_PIXELS)

    def sprite() -> Pixels:
        return np.pad(blank(width, height, colour), ((0, 0), (2 * aside, 0), (0, 0)))

    return TileLook(lambda *_: sprite(), lambda *_: solid(), stand_in=True)


@cache
def boards() -> Pixels:
    """Planks a tile wide, which repeat. They are pale, since the room's light is low."""
    planks, length = 8, 8 * TILE_PIXELS
    random = np.random.default_rng(31)
    rows, cols = np.indices((length, planks * TILE_PIXELS))
    plank = cols // TILE_PIXELS
    along = (rows + random.integers(0, length, planks)[plank]) % length
    shade = random.uniform(_DARKEST_PLANK, _PALEST_PLANK, (2, planks))[along * 2 // length, plank]
    grain = random.uniform(0.92, 1.06, (8, cols.shape[1]))[(along + 5 * cols) // 16 % 8, cols]
    seam = (cols % TILE_PIXELS == 0) | (along % (length // 2) == 0)
    pixels = blank(planks * TILE_PIXELS, length, blend(BOARDS.light, WALNUT.base, 0.35))
    pixels[..., :3] = pixels[..., :3] * np.where(seam, _SEAM_BRIGHTNESS, shade * grain)[..., None]
    return pixels


def floor_looks() -> dict[str, TileLook]:
    return {
        "table": TileLook(lambda *_: _table_on_rug_sprite(), lambda *_: _table_on_rug_solid()),
        # One long quad costs a software renderer far less than a row of short ones.
        "seam": _streak(1, SEAM_TILES * TILE_PIXELS, BOARDS.deep),
        "stub": _streak(1, STUB_TILES * TILE_PIXELS, BOARDS.deep),
        "joint": _streak(TILE_PIXELS - 1, 1, BOARDS.deep, TILE_PIXELS // 2),
        "sheen": _streak(1, 36, BOARDS.light, 1),
    }
