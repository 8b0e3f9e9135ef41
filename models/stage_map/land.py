"""Paints a land round the places of its stages: coast, cliffs, hills, woods and roads."""

from collections.abc import Sequence
from math import dist, pi, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core.colours import Ramp, blend, ramp, rgb
from tilecade.models.core.pixels import Pixels, Point, blank, paste, to_pixel
from tilecade.models.stage_map.motifs import VARIANTS, MapPalette, Motif

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]

SEA = ramp("#16336E #1D4E94 #2E7CC0 #6CC4E4")
FOAM = rgb("#E4F8FF")
# All in pixels of the map.
COAST_DISTANCE, COAST_ROUGHNESS = 36, 30
CLIFF_HEIGHT, HILL_HEIGHT = 6, 3
ROAD_CLEARANCE, STAGE_CLEARANCE = 4, 11
ROAD_BEND = 0.14
PIXELS_PER_TRY = 26
SHADOW_LIGHT = 0.78
# Another seed gives other coasts, hills and woods round the same stages.
SEED = 7
# About how many pixels wide each is.
BAY_SIZE, HILL_SIZE, WOOD_SIZE = 22, 20, 16
# Where noise from 0 to 1 is above these, there are hills or woods. Raise them for fewer.
HILL_THRESHOLD, WOOD_THRESHOLD = 0.53, 0.52
# The chance of a motif at a spot on open ground, and of a wave at a pixel of sea.
SCATTER_CHANCE, WAVE_CHANCE = 0.16, 0.003


class RegionPlan(NamedTuple):
    palette: MapPalette
    # The first grows in woods and the second in ranges. The rest are scattered.
    motifs: Sequence[Motif]
    places: Sequence[Point]


def road_between(start: Point, end: Point) -> list[Point]:
    """An S-shaped curve, with a point for each pixel of its length."""
    steps, run, rise = max(1, round(dist(start, end))), end[0] - start[0], end[1] - start[1]
    swings = ((n / steps, ROAD_BEND * sin(2 * pi * n / steps)) for n in range(steps + 1))
    return [(start[0] + run * t - rise * by, start[1] + rise * t + run * by) for t, by in swings]


def paint_land(
    size: tuple[int, int],
    regions: Sequence[RegionPlan],
    roads: Sequence[Sequence[Point]],
    sea: Ramp,
) -> Pixels:
    random, shape = np.random.default_rng(SEED), (size[1], size[0])
    to_stage = np.array([_distance(shape, each.places, 120) for each in regions])
    to_road = _distance(shape, [point for road in roads for point in road[::3]], 60)
    nearest = np.minimum(to_stage.min(axis=0), to_road + 4)
    inland = COAST_DISTANCE + COAST_ROUGHNESS * (_noise(random, shape, BAY_SIZE) - 0.5) - nearest
    land = inland > 0
    # Rough borders, speckled so that one region fades into the next.
    borders = [26 * _noise(random, shape, 14) + 3 * random.random(shape) for _each in regions]
    owner = (to_stage + borders).argmin(axis=0)
    pixels = _sea(random, land, inland, sea)
    hills = (_noise(random, shape, HILL_SIZE) > HILL_THRESHOLD) & (nearest > 13) & (inland > 5)
    tone = _noise(random, shape, 11) + 0.05 * _checks(shape)
    for number, region in enumerate(regions):
        _paint_ground(pixels, region.palette, owner == number, land, hills, tone)
    room = (inland > 3) & (to_road > ROAD_CLEARANCE) & (to_stage.min(axis=0) > STAGE_CLEARANCE)
    _plant(random, pixels, regions, owner, room, hills)
    return pixels


def paint_road(pixels: Pixels, road: Sequence[Point], palette: MapPalette, is_open: bool) -> None:
    """A road that is still shut is only a line of dots."""
    points = [(round(x), round(y)) for x, y in road]
    if not is_open:
        for x, y in points[::4]:
            pixels[y : y + 2, x - 1 : x + 1] = to_pixel(palette.ground.deep)
        return
    edge = to_pixel(blend(palette.ground.deep, palette.road, 0.25))
    for x, y in points:
        pixels[y - 2 : y + 3, x - 1 : x + 2] = pixels[y - 1 : y + 2, x - 2 : x + 3] = edge
    for x, y in points:
        pixels[y - 1 : y + 2, x - 1 : x + 2] = to_pixel(palette.road)
    for number, (x, y) in enumerate(points[::5]):
        pixels[y + number % 2, x] = to_pixel(blend(palette.road, palette.ground.deep, 0.2))


def _sea(random: np.random.Generator, land: Mask, inland: Field, sea: Ramp) -> Pixels:
    pixels, shape = blank(land.shape[1], land.shape[0], sea.deep), land.shape
    depth = -_lowered(inland, CLIFF_HEIGHT - 2) + 1.5 * _checks(shape)
    for most, colour in ((17, sea.dark), (8, sea.base), (3.5, blend(sea.base, sea.light, 0.5))):
        pixels[depth < most] = to_pixel(colour)
    crests = (random.random(shape) < WAVE_CHANCE) & (depth > 9)
    for down, across in ((1, 0), (0, 1), (0, 2), (1, 3), (1, 4)):
        pixels[np.roll(crests, (down, across), (0, 1))] = to_pixel(blend(sea.dark, sea.base, 0.5))
    shore = land | _below(land, CLIFF_HEIGHT)
    pixels[_below(shore, 1) | np.roll(shore, 1, 1) | np.roll(shore, -1, 1)] = to_pixel(FOAM)
    return pixels


def _paint_ground(
    pixels: Pixels, palette: MapPalette, own: Mask, land: Mask, hills: Mask, tone: Field
) -> None:
    ground, rock = palette.ground, palette.rock
    ys, xs = np.indices(land.shape)
    cracks = xs * 7 % 11 < 4
    tufts = (xs * 31 + ys * 57 + xs * ys) % 67 == 0
    coast, slope = _below(land, CLIFF_HEIGHT) & ~land, _below(hills, HILL_HEIGHT) & ~hills
    for where, colour in (
        (coast, rock.base),
        (coast & cracks, rock.dark),
        (coast & ~_below(land, CLIFF_HEIGHT - 2), rock.dark),
        (coast & _below(land, 1), rock.deep),
        (land, ground.base),
        (land & (tone < 0.42), blend(ground.base, ground.dark, 0.5)),
        (hills, blend(ground.base, ground.light, 0.45)),
        (land & (tufts | np.roll(tufts, 2, 1)), ground.dark),
        (land & ~np.roll(land, -1, 0), ground.light),
        (land & ~np.roll(land, 1, 0), ground.light),
        (land & _below(hills, HILL_HEIGHT + 1) & ~hills, ground.dark),
        (slope, rock.base),
        (slope & cracks, rock.dark),
        (hills & ~(np.roll(hills, -1, 0) & np.roll(hills, 1, 0)), ground.light),
    ):
        pixels[where & own] = to_pixel(colour)


def _plant(
    random: np.random.Generator,
    pixels: Pixels,
    regions: Sequence[RegionPlan],
    owner: NDArray[np.intp],
    room: Mask,
    hills: Mask,
) -> None:
    woods, taken = _noise(random, room.shape, WOOD_SIZE) > WOOD_THRESHOLD, np.zeros_like(room)
    spots = np.argwhere(room)
    planted = []
    for y, x in random.permutation(spots)[: len(spots) * 3 // PIXELS_PER_TRY].tolist():
        palette, motifs, _places = regions[owner[y, x]]
        if not (hills[y, x] or woods[y, x] or random.random() < SCATTER_CHANCE):
            continue
        choices = motifs[1:2] if hills[y, x] else motifs[:1] if woods[y, x] else motifs[2:]
        choices = choices or motifs
        sprite = choices[random.integers(len(choices))](palette, int(random.integers(VARIANTS)))
        height, half = len(sprite), sprite.shape[1] // 2
        foot = np.s_[y - 2 : y + 2, x - half * 2 // 3 : x + half * 2 // 3 + 1]
        # Its top may stand against the sea, but must hide no road.
        body = np.s_[y - height // 2 : y + 1, x - half * 2 // 3 : x + half * 2 // 3 + 1]
        if room[body].all() and not taken[foot].any():
            taken[foot] = True
            planted.append((y, x, sprite))
    for y, x, sprite in sorted(planted, key=lambda each: each[:2]):
        half = sprite.shape[1] // 2
        shadow = pixels[y - 1 : y + 1, x - half + 1 : x + half + 2, :3]
        shadow[:] = shadow * SHADOW_LIGHT
        paste(pixels, sprite, x - half, y - len(sprite))


def _distance(shape: tuple[int, int], points: Sequence[Point], most: int) -> Field:
    """To the nearest of the points. It is only worked out as far as `most`."""
    field = np.full(shape, float(most))
    for x, y in points:
        left, right = max(0, int(x) - most), min(shape[1], int(x) + most)
        near = np.hypot(np.arange(left, right) - x, np.arange(shape[0])[:, None] - y)
        field[:, left:right] = np.minimum(field[:, left:right], near)
    return field


def _noise(random: np.random.Generator, shape: tuple[int, ...], cell: int) -> Field:
    """From 0 to 1, with lumps about `cell` pixels wide and finer ones on them."""
    total = np.zeros(shape)
    for size, weight in ((cell, 0.75), (cell // 3, 0.25)):
        layer = random.random([side // size + 2 for side in shape])
        for side in shape:
            index, part = np.divmod(np.arange(side) / size, 1)
            low, part = index.astype(int), (part * part * (3 - 2 * part))[:, None]
            layer = (layer[low] * (1 - part) + layer[low + 1] * part).T
        total += weight * layer
    return total


def _checks(shape: tuple[int, ...]) -> NDArray[np.int_]:
    """A chequer of 0 and 1, for dithering."""
    checks: NDArray[np.int_] = np.indices(shape).sum(axis=0) % 2
    return checks


def _below(mask: Mask, rows: int) -> Mask:
    below: Mask = np.logical_or.reduce([np.roll(mask, row + 1, 0) for row in range(rows)])
    return below


def _lowered(field: Field, rows: int) -> Field:
    return np.maximum(field, np.roll(field, rows, 0))
