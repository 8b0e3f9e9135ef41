"""An adventure's terrain: release 1's surface, over the regions and ruins of its catalogue.

Worlds store only their changed chunks, so once released, what this gives must never change.
"""

import numpy as np

from tilecade.logic.core.chunks import CHUNK, CHUNK_CELLS, chunk_of, index_of
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.sandbox.content.catalogue import Region, Ruin
from tilecade.logic.sandbox.content.registry import AIR, Registry
from tilecade.logic.sandbox.generation import terrain
from tilecade.logic.sandbox.generation.noise import Integers
from tilecade.logic.sandbox.state import FULL_WATER, Chunk, Slots, Stack

ADVENTURE_BOTTOM = 384  # the first row of bedrock

# Of every hundred chunks, cave floors, cave roofs or hollows.
_RUINS, _PLANTS, _TREES, _HANGING, _POOLS = 45, 22, 22, 14, 90
_POOL_DEPTH = 3
_RUIN_TRIES = 3
_LOOT_STACKS = 4
# Each row of a tree's crown, from the bottom, as the tiles that it spreads to each side.
_CROWN = (2, 1)


def generate(registry: Registry, seed: int, place: Cell) -> Chunk:
    chunk = terrain.build_chunk(registry, seed, place, _ground, ADVENTURE_BOTTOM)
    stream = RandomStream.seeded(seed, "deep", *place)
    sites = [each for each in registry.ruins.values() if each.at and chunk_of(each.at) == place]
    if terrain.is_buried(seed, place) and place[1] * CHUNK < ADVENTURE_BOTTOM:
        name = registry.region_at(place[1] * CHUNK + CHUNK // 2)
        ruins = [each for each in registry.ruins.values() if each.region == name and not each.at]
        if ruins and not sites and stream.chance(_RUINS):
            _scatter(registry, stream, chunk, stream.choice(ruins), place)
        _furnish(registry, stream, chunk, place[1] * CHUNK, pools=not sites)
    for site in sites:
        _add_ruin(registry, stream, chunk, site, site.at or (0, 0))
    return chunk


def _ground(
    registry: Registry, seed: int, wide: terrain.Strip, rows: Integers, depth: Integers
) -> Integers:
    regions, cols = list(registry.regions.values()), wide.inner().cols
    tops = [each.top for each in regions[1:]]
    bands = np.searchsorted(tops, terrain.ragged_rows(seed, cols, rows) - 5, side="right")
    blocks = np.array([registry.blocks.number(each.rock) for each in regions], np.int64)[bands]
    terrain.add_seams(registry, seed, cols, rows, blocks)
    blocks = terrain.with_soil(registry, seed, wide, rows, depth, blocks)
    thresholds = np.array([1000 - 5 * each.openness for each in regions], np.int64)[bands]
    blocks[terrain.hollows(seed, wide.inner(), rows, thresholds) | (depth < 0)] = AIR
    return blocks


def _furnish(registry: Registry, stream: RandomStream, chunk: Chunk, top: int, pools: bool) -> None:
    """Pools, plants and what hangs, on the bare rock of each cave. All of it is at rest."""
    grid = np.frombuffer(bytes(chunk.blocks), np.uint8).reshape(CHUNK, CHUNK)
    air, rock = grid == AIR, np.array(registry.solid)[grid]
    regions = [registry.regions[registry.region_at(top + y)] for y in range(CHUNK)]
    floors = np.flatnonzero(air[:-1] & rock[1:]).tolist()
    for index in floors if pools else ():
        region = regions[index // CHUNK]
        if region.pools and chunk.blocks[index - 1] != AIR and stream.chance(_POOLS):
            _add_pool(registry, chunk, region.pools, index)
    for index in floors:
        if _is_free(chunk, index):
            _add_plant(registry, stream, chunk, regions[index // CHUNK], index)
    for index in (np.flatnonzero(rock[:-1] & air[1:]) + CHUNK).tolist():
        region = regions[index // CHUNK]
        if region.hanging and stream.chance(_HANGING):
            for each in range(index, index + CHUNK * stream.between(1, region.hangs), CHUNK):
                if not _is_free(chunk, each):
                    break
                chunk.blocks[each] = registry.blocks.number(region.hanging)


def _is_free(chunk: Chunk, index: int) -> bool:
    return 0 <= index < CHUNK_CELLS and chunk.blocks[index] == AIR and not chunk.water[index]


def _add_pool(registry: Registry, chunk: Chunk, liquid: str, start: int) -> None:
    """Fill a hollow row by row from its floor, while rock holds each row in on every side."""

    def holds(index: int) -> bool:
        block = chunk.blocks[index]
        firm = registry.solid[block] and not registry.granular[block]
        return firm or registry.molten[block] or chunk.water[index] == FULL_WATER

    for index in range(start, max(0, start - _POOL_DEPTH * CHUNK), -CHUNK):
        first = last = index
        while first % CHUNK and _is_free(chunk, first - 1):
            first -= 1
        while (last + 1) % CHUNK and _is_free(chunk, last + 1):
            last += 1
        row = range(first, last + 1)
        if not (_is_free(chunk, index) and first % CHUNK and (last + 1) % CHUNK):
            return
        if not all(map(holds, (first - 1, last + 1, *(each + CHUNK for each in row)))):
            return
        for each in row:
            if liquid == "water":
                chunk.water[each] = FULL_WATER
            else:
                chunk.blocks[each] = registry.blocks.number(liquid)


def _add_plant(
    registry: Registry, stream: RandomStream, chunk: Chunk, region: Region, index: int
) -> None:
    if region.tree and stream.chance(_TREES) and _CROWN[0] <= index % CHUNK < CHUNK - _CROWN[0]:
        stalk, crown = map(registry.blocks.number, region.tree)
        height = stream.between(2, 5)
        plan = {index - up * CHUNK: stalk for up in range(height)} | {
            index - (height + up) * CHUNK + across: crown
            for up, spread in enumerate(_CROWN)
            for across in range(-spread, spread + 1)
        }
        if all(_is_free(chunk, each) for each in plan):
            for each, block in plan.items():
                chunk.blocks[each] = block
            return
    if region.plants and stream.chance(_PLANTS):
        pick = min(stream.below(len(region.plants)) for _ in range(2))
        chunk.blocks[index] = registry.blocks.number(region.plants[pick])


def _scatter(
    registry: Registry, stream: RandomStream, chunk: Chunk, ruin: Ruin, place: Cell
) -> None:
    """Try a few places for one with rock under most of it."""
    width, height = max(map(len, ruin.rows)), len(ruin.rows)
    for _ in range(_RUIN_TRIES):
        left, top = stream.below(CHUNK - width + 1), stream.below(CHUNK - height + 1)
        footing = chunk.blocks[(top + height - 1) * CHUNK + left :][:width]
        if footing.count(AIR) <= width // 5:
            corner = place[0] * CHUNK + left, place[1] * CHUNK + top
            _add_ruin(registry, stream, chunk, ruin, corner)
            return


def _add_ruin(
    registry: Registry, stream: RandomStream, chunk: Chunk, ruin: Ruin, corner: Cell
) -> None:
    plan = {
        (col, row): ruin.legend[letter]
        for row, line in enumerate(ruin.rows, corner[1])
        for col, letter in enumerate(line, corner[0])
        if letter in ruin.legend
    }
    # From the bottom right, so that a large block is put over the cells that it covers.
    for (col, row), name in reversed(plan.items()):
        block = AIR if name == "water" else registry.blocks.number(name)
        width, height = registry.blocks[block].size
        for y in range(height):
            for x in range(width):
                index = index_of((col + x, row + y))
                chunk.blocks[index], chunk.offsets[index] = block, y << 4 | x
                chunk.water[index] = FULL_WATER * (name == "water")
        if registry.behaviour[block] == "chest":
            region = registry.regions[registry.region_at(max(0, row))]
            slots = _stacks(ruin.loot) or _loot(stream, region.loot)
            size = registry.slots[block]
            chunk.chests[col, row] = [*slots, *[None] * size][:size]


def _loot(stream: RandomStream, table: dict[str, int]) -> Slots:
    found = list(table.items())
    stream.shuffle(found)
    return _stacks(
        {item: stream.between((most + 1) // 2, most) for item, most in found[:_LOOT_STACKS]}
    )


def _stacks(counts: dict[str, int]) -> Slots:
    return [Stack(item, count) for item, count in counts.items()]
