"""The world as it is before anyone changes it: a function of the seed and the place.

Worlds store only their changed chunks, so what this gives for a seed must never change.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.sandbox.content.registry import AIR, Registry
from tilecade.logic.sandbox.generation.landmarks import add_landmark
from tilecade.logic.sandbox.generation.noise import SCALE, Integers, noise_1d, noise_2d, white_noise
from tilecade.logic.sandbox.state import BOTTOM, CHUNK, FULL_WATER, SEA_LEVEL, Chunk


class Biome(NamedTuple):
    name: str
    turf: str
    soil: str
    trunk: str
    crown: str
    # Of every hundred places where a tree could stand.
    trees: int
    plants: tuple[str, ...]


class Seam(NamedTuple):
    block: str
    rows: range
    # Of the noise, from 0 to SCALE. The higher, the rarer.
    threshold: int
    width: int = 4


BIOMES = (
    Biome("tundra", "snow", "dirt", "trunk", "needles", 60, ("frost-fern",)),
    Biome("forest", "grass", "dirt", "trunk", "leaves", 85, ("tuft", "toadstool", "berry-bush")),
    Biome("meadow", "grass", "dirt", "trunk", "leaves", 35, ("tuft", "flower", "berry-bush")),
    Biome("desert", "sand", "sand", "cactus", "", 40, ("scrub",)),
)
_WARMTHS = (300, 520, 730)  # where each biome gives way to the next

SLATE_ROW, BASALT_ROW = SEA_LEVEL + 120, SEA_LEVEL + 420
SEAMS = (
    Seam("dirt", range(SEA_LEVEL + 70), 780, 7),
    Seam("gravel", range(BOTTOM), 880, 6),
    Seam("coal-seam", range(SEA_LEVEL + 300), 860),
    Seam("copper-seam", range(SEA_LEVEL + 200), 860),
    Seam("iron-seam", range(SEA_LEVEL + 25, BOTTOM), 870),
    Seam("gold-seam", range(SLATE_ROW, BOTTOM), 925),
    Seam("crystal-seam", range(SEA_LEVEL + 300, BOTTOM), 945, 3),
)

# Around column 0 the ground is level meadow, so that every world has an easy start.
HOME_ROW = SEA_LEVEL - 3
HOME = (0, HOME_ROW - 1)
HOME_WIDTH = 12
_HOME_FADE = 40
_TREE_SPACING = 6
_CROWN = 3  # columns that a tree spreads to each side
_CRUST = 7  # rows below the ground that only a cave's mouth breaks


class Strip(NamedTuple):
    """Ground heights and biomes in a column of chunks, with a margin as wide as a crown."""

    cols: Integers
    ground: Integers
    biomes: Integers

    def inner(self) -> "Strip":
        return Strip(*(each[_CROWN:-_CROWN] for each in self))


# Given the registry, the seed, the strip, the rows and each cell's depth, it gives the blocks.
Ground = Callable[[Registry, int, Strip, Integers, Integers], Integers]


@lru_cache(maxsize=64)
def strip(seed: int, chunk_col: int) -> Strip:
    cols = np.arange(-_CROWN, CHUNK + _CROWN, dtype=np.int64) + chunk_col * CHUNK
    from_home = (np.abs(cols) - HOME_WIDTH).clip(0, _HOME_FADE)
    height = (
        noise_1d(salt(seed, "hills"), cols, 56) * 20
        + noise_1d(salt(seed, "knolls"), cols, 17) * 7
        + noise_1d(salt(seed, "bumps"), cols, 6) * 2
    ) - 14 * SCALE
    ground = HOME_ROW - (height * from_home // _HOME_FADE + SCALE // 2) // SCALE
    ground += (ground - SEA_LEVEL).clip(0) * 2 // 3  # lakes are steeper than hills
    warmth = 620 + (noise_1d(salt(seed, "warmth"), cols, 150) - 620) * from_home // _HOME_FADE
    return Strip(cols, ground, np.searchsorted(_WARMTHS, warmth).astype(np.int64))


@lru_cache(maxsize=1024)
def ground_row(seed: int, col: int) -> int:
    """The row of the natural ground's top block."""
    return int(strip(seed, col // CHUNK).ground[col % CHUNK + _CROWN])


def ground_rows(seed: int, first_col: int, count: int) -> Integers:
    chunk_cols = range(first_col // CHUNK, (first_col + count - 1) // CHUNK + 1)
    rows = np.concatenate([strip(seed, each).ground[_CROWN:-_CROWN] for each in chunk_cols])
    return rows[first_col % CHUNK :][:count]


def biome_at(seed: int, col: int) -> Biome:
    return BIOMES[strip(seed, col // CHUNK).biomes[col % CHUNK + _CROWN]]


def generate(registry: Registry, seed: int, place: Cell) -> Chunk:
    chunk = build_chunk(registry, seed, place, _ground, BOTTOM)
    if is_buried(seed, place) and (place[1] + 1) * CHUNK <= BOTTOM:
        add_landmark(registry, RandomStream.seeded(seed, *place), place, chunk)
    return chunk


def is_buried(seed: int, place: Cell) -> bool:
    """Whether the whole chunk lies under the crust."""
    return place[1] * CHUNK - int(strip(seed, place[0]).ground[_CROWN:-_CROWN].max()) > _CRUST


def build_chunk(registry: Registry, seed: int, place: Cell, ground: Ground, bottom: int) -> Chunk:
    """The ground as given, with the surface's plants and lakes, and bedrock from `bottom` on."""
    wide = strip(seed, place[0])
    rows = np.arange(CHUNK, dtype=np.int64) + place[1] * CHUNK
    depth = rows[:, None] - wide.ground[_CROWN:-_CROWN]
    blocks = np.zeros((CHUNK, CHUNK), np.uint8)
    if depth.max() >= 0:
        blocks[:] = ground(registry, seed, wide, rows, depth)
    if depth.min() < 0:
        _plant(registry, seed, wide, int(rows[0]), blocks)
    blocks[(rows < 0) | (rows >= bottom)] = registry.blocks.number("bedrock")
    water = ((depth < 0) & (rows[:, None] >= SEA_LEVEL)).astype(np.uint8) * FULL_WATER
    chunk = Chunk.of(blocks.tobytes())
    chunk.water[:] = water.tobytes()
    return chunk


def _ground(
    registry: Registry, seed: int, wide: Strip, rows: Integers, depth: Integers
) -> Integers:
    number, cols = registry.blocks.number, wide.inner().cols
    rocks = np.array([number("stone"), number("slate"), number("basalt")], np.int64)
    blocks = rocks[np.searchsorted((SLATE_ROW, BASALT_ROW), ragged_rows(seed, cols, rows))]
    add_seams(registry, seed, cols, rows, blocks, SEAMS)
    blocks = with_soil(registry, seed, wide, rows, depth, blocks)
    hollow = hollows(seed, wide.inner(), rows, 900)
    blocks[hollow | (depth < 0)] = AIR
    floor = hollow[:-1] & ~hollow[1:] & (depth[:-1] > 2 * _CRUST)
    sprouts = white_noise(salt(seed, "glowcaps"), cols, rows[:-1, None]) < 90
    blocks[:-1][floor & sprouts] = number("glowcap")
    return blocks


def ragged_rows(seed: int, cols: Integers, rows: Integers) -> Integers:
    """For each cell, the row whose rock it has, so that strata meet raggedly."""
    return rows[:, None] + noise_1d(salt(seed, "strata"), cols, 9) // 100


def add_seams(
    registry: Registry,
    seed: int,
    cols: Integers,
    rows: Integers,
    blocks: Integers,
    seams: tuple[Seam, ...] = (),
) -> None:
    """These seams, and then the ores of the world's catalogue."""
    ragged = ragged_rows(seed, cols, rows)
    ores = (
        Seam(
            ore.block,
            range(SEA_LEVEL + ore.depth[0], SEA_LEVEL + ore.depth[1]),
            800 + 2 * ore.rarity,
            ore.width,
        )
        for ore in registry.ores.values()
    )
    for seam in (*seams, *ores):
        if rows[0] < seam.rows.stop and rows[-1] >= seam.rows.start:
            noise = noise_2d(salt(seed, seam.block), cols, rows, seam.width + 1, seam.width)
            within = (ragged >= seam.rows.start) & (ragged < seam.rows.stop)
            blocks[(noise > seam.threshold) & within] = registry.blocks.number(seam.block)


def with_soil(
    registry: Registry, seed: int, wide: Strip, rows: Integers, depth: Integers, blocks: Integers
) -> Integers:
    columns, number = wide.inner(), registry.blocks.number
    cols = columns.cols
    shore = columns.ground >= SEA_LEVEL
    # Each row takes its soil from a little to one side, so that biomes meet raggedly.
    aside = noise_1d(salt(seed, "borders"), rows, 2)[:, None] * (2 * _CROWN + 1) // SCALE
    soil = np.array([number(biome.soil) for biome in BIOMES])[wide.biomes[np.arange(CHUNK) + aside]]
    turf = np.array([number(biome.turf) for biome in BIOMES])[columns.biomes]
    soil_depth = 3 + noise_1d(salt(seed, "soil"), cols, 5) // 400
    blocks[(soil == number("sand")) & (depth < soil_depth + 4)] = number("sandstone")
    blocks = np.where(depth == 0, turf, np.where(depth < soil_depth, soil, blocks))
    blocks[shore & (depth < 2)] = number("sand")
    return blocks


def hollows(
    seed: int, columns: Strip, rows: Integers, threshold: Integers | int
) -> NDArray[np.bool_]:
    """Tunnels and caverns. The lower the threshold, the larger the caverns."""
    cavern = noise_2d(salt(seed, "caverns"), columns.cols, rows, 19, 11)
    cavern += noise_2d(salt(seed, "crags"), columns.cols, rows, 5, 4) // 5
    deep_enough = rows[:, None] - columns.ground > 2 * _CRUST
    found: NDArray[np.bool_] = _tunnels(seed, columns, rows) | ((cavern > threshold) & deep_enough)
    return found


def _plant(
    registry: Registry, seed: int, columns: Strip, top: int, blocks: NDArray[np.uint8]
) -> None:
    left = int(columns.cols[_CROWN])

    def put(col: int, row: int, name: str) -> None:
        x, y = col - left, row - top
        inside = 0 <= x < CHUNK and 0 <= y < CHUNK
        if inside and row < columns.ground[x + _CROWN] and registry.soft[blocks[y, x]]:
            blocks[y, x] = registry.blocks.number(name)

    rolls = white_noise(salt(seed, "plants"), columns.cols).tolist()
    sites = white_noise(salt(seed, "trees"), columns.cols // _TREE_SPACING).tolist()
    rows = np.arange(columns.ground.min(), columns.ground.max() + 1, dtype=np.int64)
    mouths = _tunnels(seed, columns, rows)[columns.ground - rows[0], np.arange(len(columns.cols))]
    for col, ground, number, roll, site, undermined in zip(
        *(each.tolist() for each in columns), rolls, sites, mouths.tolist(), strict=True
    ):
        biome = BIOMES[number]
        if ground >= SEA_LEVEL or undermined:
            continue
        at_home = abs(col) < HOME_WIDTH
        wanted = col // _TREE_SPACING in (-2, 0) if at_home else site % 100 < biome.trees
        if wanted and col % _TREE_SPACING == 3 + site % 2:
            for across, up, name in tree(biome, roll):
                put(col + across, ground - up, name)
        elif roll % 100 < 45:
            # Squaring makes the first of a biome's plants the commonest.
            put(col, ground - 1, biome.plants[roll * roll * len(biome.plants) // SCALE**2])


def _tunnels(seed: int, columns: Strip, rows: Integers) -> NDArray[np.bool_]:
    """They follow one contour of a noise, and come up only through high, firm ground."""
    winding = noise_2d(salt(seed, "tunnels"), columns.cols, rows, 27, 17)
    winding += (noise_2d(salt(seed, "rough"), columns.cols, rows, 6, 5) - SCALE // 2) // 9
    firm = np.array([biome.soil != "sand" for biome in BIOMES])[columns.biomes]
    allowed = (rows[:, None] - columns.ground > _CRUST + 2) | (
        firm & (columns.ground < HOME_ROW - 1)
    )
    return (np.abs(winding - SCALE // 2) < 62) & allowed


def tree(biome: Biome, roll: int) -> list[tuple[int, int, str]]:
    """Each block as across, up and name."""
    if not biome.crown:
        return [(0, up, biome.trunk) for up in range(1, 3 + roll % 3)]
    height = 3 + roll % 3
    spreads = (2, 1, 2, 1, 1, 0) if biome.crown == "needles" else (1, 2, 2, 1)
    return [(0, up, biome.trunk) for up in range(1, height + 1)] + [
        (across, height + 1 + up, biome.crown)
        for up, spread in enumerate(spreads)
        for across in range(-spread, spread + 1)
    ]


@lru_cache(maxsize=128)
def salt(seed: int, purpose: str) -> int:
    return RandomStream.seeded(seed, purpose).bits() >> 1
