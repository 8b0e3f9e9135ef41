"""The weather and the city behind a stage. The city is painted in 2D and built in 2.5D."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

import numpy as np
from numpy.typing import NDArray

from tilecade.models.climber import landmarks
from tilecade.models.climber.buildings import CRANE_HEIGHT, HAZE_WIDTH, STREETS
from tilecade.models.climber.landmarks import LANDMARKS
from tilecade.models.climber.painted_city import HORIZON_HEIGHT, HORIZON_SECTIONS, SECTION_WIDTH
from tilecade.models.climber.palettes import Sky
from tilecade.models.climber.sky import SKY_DISTANCE
from tilecade.models.core.colours import shaded
from tilecade.scenes.core.lighting import SkyGlow
from tilecade.scenes.core.picture import Figure, Layer, Shot, Swarm, View

# A smaller stage is still shown at this size, so that the figures keep theirs.
VIEW_WIDTH, VIEW_HEIGHT = 32, 17
# The city goes on this far to each side, for wide windows, and its streets lie this far below.
SIDE_MARGIN, STREET_LEVEL = 18, 8

RAINDROPS = 70
RAIN_SPEED = 15  # tiles per second

_ROOF_FRACTIONS = (0.6, 0.95, 0.45, 0.78, 0.5, 0.88, 0.62)
_SECTION_NAMES = ("", *(f"horizon-{n}" for n in range(HORIZON_HEIGHT * HORIZON_SECTIONS)))

_LANDMARK_SPACING = 12
# Tiles from the streets up to the brightest of the haze.
_HORIZON_RISE = 5
_ZENITH_TINT = 0.75, 0.78, 0.92, 1
_HAZE_Z, _CRANE_Z, _TOWERS_Z = -38, -11, -6
# Each street's depth, and the tiles from one of its towers to the next.
_STREETS = ((-13, 10), (-23, 7), (-33, 4))
# The camera stands above and to the right, so the sky moves left and down to stay in place.
_PARALLAX = (-3, 15)


@lru_cache(maxsize=8)
def city_layers(columns: int, rows: int, sky: Sky) -> list[Layer]:
    width = max(columns, VIEW_WIDTH) + 2 * SIDE_MARGIN
    return [
        *_skyline(columns, rows, width, sky),
        *_sky_layers(columns, rows, width, sky, View.CARDS),
        *_buildings(columns, rows, round(width * SKY_DISTANCE), sky),
        *_sky_layers(columns, rows, width, sky, View.MESHES),
        *(_landmarks(columns, rows, width, view) for view in View if sky.landmarks),
    ]


def _landmarks(columns: int, rows: int, width: int, view: View) -> Layer:
    """In 2.5D they stand further apart and lower, to make up for their distance."""
    spacing, sunk = (_LANDMARK_SPACING, 0) if view is View.CARDS else (15, 3)
    along = np.arange(width * 2)[None] - width
    tiles = (along % spacing == 0) * (1 + (along // spacing + 1) % LANDMARKS)
    names = ("", *(f"landmark-{number}" for number in range(LANDMARKS)))
    y, z = rows + sunk - (landmarks.HEIGHT - landmarks.FOOTING) // 2, -5 - 1.5 * sunk
    x = columns // 2 - width - sunk
    return Layer("landmarks", tiles, names, x, y, z, only_in=view, casts_shadow=False)


@lru_cache(maxsize=1)
def sky_glow(columns: int, rows: int, sky: Sky, down: float) -> SkyGlow:
    """`down` is how far the city has moved with a scrolling view."""
    x, y = columns // 2 + _PARALLAX[0], rows + _PARALLAX[1] + down
    across, up = (round(each * SKY_DISTANCE) for each in sky.orb_position)
    horizon = x, rows + STREET_LEVEL + down - _HORIZON_RISE, _HAZE_Z
    glow = shaded(sky.low, 0.1)
    return SkyGlow((x + across, y - up, _HAZE_Z), sky.halo, horizon, glow, _ZENITH_TINT)


def crane_jib(columns: int, rows: int, sky: Sky, time: float) -> Figure:
    """It swings to and fro, always pointing away from the play."""
    x, y = columns // 2 + sky.crane_x, rows + STREET_LEVEL - CRANE_HEIGHT
    side = 1 if sky.crane_x < 0 else -1
    rotation = 0, side * (38 + 26 * sin(time / 5)), 0
    return Figure("crane-jib", x, y, _CRANE_Z, flip=side < 0, tumble=rotation, only_in=View.MESHES)


def rain(shot: Shot, time: float) -> Swarm:
    across, down = np.random.default_rng(0).random((2, RAINDROPS))
    x = shot.x + (across - 0.5) * (shot.width + 8)
    y = shot.y + ((down + time * RAIN_SPEED / shot.height) % 1 - 0.5) * shot.height
    positions = np.stack([x, y, np.full(RAINDROPS, -1.5)], axis=1)
    tints = np.tile((0.6, 0.8, 0.9, 0.25), (RAINDROPS, 1))
    return Swarm("raindrop", positions, np.ones(RAINDROPS), tints, glow=True)


def _layer_of(name: str, cells: NDArray[np.bool_], x: int, y: int, z: float, view: View) -> Layer:
    """One kind of tile, wherever `cells` is true."""
    return Layer(
        name, cells.astype(np.uint8), ("", name), x, y, z, only_in=view, casts_shadow=False
    )


def _skyline(columns: int, rows: int, width: int, sky: Sky) -> list[Layer]:
    down, along = np.indices((HORIZON_HEIGHT + STREET_LEVEL, width))
    plot, on_plot = along // SECTION_WIDTH, along % SECTION_WIDTH == 0
    roof_rows = HORIZON_HEIGHT - np.round(
        sky.roof_height * np.take(_ROOF_FRACTIONS, plot, mode="wrap")
    )
    towers = on_plot & (down >= roof_rows)
    sections = (on_plot & ~towers) * (1 + down * HORIZON_SECTIONS + plot % HORIZON_SECTIONS)
    left, top = (columns - width) // 2, rows - HORIZON_HEIGHT
    return [
        Layer("horizon", sections, _SECTION_NAMES, left, top, _HAZE_Z, only_in=View.CARDS),
        _layer_of("roof", on_plot & (down == roof_rows - 1), left, top, _TOWERS_Z, View.CARDS),
        _layer_of("corner", towers, left, top, _TOWERS_Z, View.CARDS),
        _layer_of("windows", towers, left, top, _TOWERS_Z, View.CARDS),
    ]


def _buildings(columns: int, rows: int, width: int, sky: Sky) -> list[Layer]:
    along, left, ground = np.arange(width)[None], (columns - width) // 2, rows + STREET_LEVEL
    crane = along + left == columns // 2 + sky.crane_x
    things = [
        ("haze", along % HAZE_WIDTH == 0, _HAZE_Z),
        ("crane-mast", crane, _CRANE_Z),
        *(
            (f"tower-{street}", along % spacing == street, z)
            for street, (z, spacing) in zip(range(STREETS), _STREETS, strict=True)
        ),
    ]
    return [_layer_of(name, cells, left, ground, z, View.MESHES) for name, cells, z in things]


def _sky_layers(columns: int, rows: int, width: int, sky: Sky, view: View) -> list[Layer]:
    """One layout serves both views. In 2.5D it is spread wider, to make up for its distance."""
    spread, moved = (SKY_DISTANCE, _PARALLAX) if view is View.MESHES else (1, (0, 0))
    random, height = np.random.default_rng(sky.roof_height), max(rows, VIEW_HEIGHT) + 3

    def scattered(name: str, positions: Sequence[tuple[float, float]], nearer: float) -> Layer:
        """Positions are across from the middle and up from the bottom."""
        cells = np.zeros((round(height * spread) + 1, round(width * spread) + 1), bool)
        middle, bottom = cells.shape[1] // 2, len(cells) - 1
        for across, up in positions:
            cells[bottom - round(up * spread), middle + round(across * spread)] = True
        x, y = columns // 2 - middle + moved[0], rows - bottom + moved[1]
        return _layer_of(name, cells, x, y, _HAZE_Z + nearer, view)

    reach, lowest = width // 2 - 1, HORIZON_HEIGHT + 1
    stars = random.uniform((-reach, lowest), (reach, height), (width * sky.stars, 2)).tolist()
    clouds = [
        (across, random.uniform(lowest + 1, height - 4))
        for across in range(3 - reach, reach, 6 if sky.rain else 10)
        if sky.low_sun or abs(across - sky.orb_position[0]) > 4
    ]
    return [
        scattered("far-star", stars, 0.2),
        scattered("orb", [] if sky.rain else [sky.orb_position], 0.4),
        scattered("cloud", clouds, 1),
    ]
