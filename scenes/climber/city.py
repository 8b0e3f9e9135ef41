"""The sky and the city behind a stage, as layers."""

from functools import lru_cache

import numpy as np

from models.climber.palettes import Sky
from models.climber.skyline import HORIZON_HEIGHT, HORIZON_SLABS, SLAB, TOWER_KINDS
from scenes.core.picture import Layer, View

# A smaller stage is still shown at this size, so that the figures keep theirs.
VIEW_WIDTH, VIEW_HEIGHT = 32, 17
# The city goes on this far to each side and below, for wide and tall windows.
OUTSKIRTS, BASEMENT = 18, 6

_FAR, _NEAR = -12, -6
# The tilted camera sees what is far away higher up, so in 2.5D it is set this much lower.
_HORIZON_SINKS, _TOWERS_SINK = 3, 1
# In 2.5D the towers hide this many rows of the horizon, however the camera leans.
_ALWAYS_HIDDEN = 1
_ROOF_SHARES = (0.55, 1.0, 0.4, 0.75, 0.3, 0.88, 0.48)

_SLAB_NAMES = ("", *(f"horizon-{n}" for n in range(HORIZON_HEIGHT * HORIZON_SLABS)))
_STOREY_NAMES = (
    "",
    *(f"{part}-{n}" for part in ("storey", "hemmed-in") for n in range(TOWER_KINDS)),
)


@lru_cache(maxsize=8)
def city_layers(columns: int, rows: int, sky: Sky) -> list[Layer]:
    width = max(columns, VIEW_WIDTH) + 2 * OUTSKIRTS
    left = (columns - width) // 2
    return _skyline(left, width, rows, sky) + _heavens(left, width, rows, sky)


def _skyline(left: int, width: int, rows: int, sky: Sky) -> list[Layer]:
    down, along = np.indices((HORIZON_HEIGHT + BASEMENT, width))
    plot, on_plot = along // SLAB, along % SLAB == 0
    roofs = HORIZON_HEIGHT - np.round(sky.roofs * np.take(_ROOF_SHARES, plot, mode="wrap"))
    lowest_roof = np.max([np.roll(roofs, plots * SLAB, axis=1) for plots in (-1, 0, 1)], axis=0)
    towers = (
        on_plot * (down >= roofs) * (1 + plot % TOWER_KINDS + TOWER_KINDS * (down > lowest_roof))
    )
    slabs = on_plot * (1 + down * HORIZON_SLABS + plot % HORIZON_SLABS)
    slabs[HORIZON_HEIGHT:] = 0
    top, flat, deep = rows - HORIZON_HEIGHT, View.CARDS, View.MESHES
    return [
        Layer("horizon", slabs * (towers == 0), _SLAB_NAMES, left, top, _FAR, only_in=flat),
        Layer("towers", towers, _STOREY_NAMES, left, top, _NEAR, only_in=flat),
        Layer(
            "horizon",
            slabs[: -_ALWAYS_HIDDEN - BASEMENT],
            _SLAB_NAMES,
            left,
            top + _HORIZON_SINKS,
            _FAR,
            only_in=deep,
        ),
        Layer("towers", towers, _STOREY_NAMES, left, top + _TOWERS_SINK, _NEAR, only_in=deep),
    ]


def _heavens(left: int, width: int, rows: int, sky: Sky) -> list[Layer]:
    random = np.random.default_rng(sky.roofs)
    shape = max(rows, VIEW_HEIGHT) + 3 - HORIZON_HEIGHT, width
    top = rows - HORIZON_HEIGHT - shape[0]
    stars = (random.random(shape) < 0.08 * sky.stars).astype(np.uint8)
    clouds = np.zeros_like(stars)
    for col in range(3, width, 5 if sky.rain else 9):
        clouds[random.integers(4, shape[0] - 1), col] = 1
    orb_x, orb_y = left + OUTSKIRTS + sky.orb_at[0], rows - sky.orb_at[1]
    return [
        Layer("stars", stars, ("", "far-star"), left, top, _FAR + 0.2),
        Layer("orb", np.full((1, 1), int(not sky.rain)), ("", "orb"), orb_x, orb_y, _FAR + 0.4),
        Layer("clouds", clouds, ("", "cloud"), left, top, _FAR + 1),
    ]
