"""Maps of what has been explored, a pixel to a tile."""

from functools import cache, lru_cache

import numpy as np

from tilecade.logic.core.chunks import chunk_of
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_, Message, Np_
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.content.registry import AIR, Registry
from tilecade.logic.sandbox.generation.terrain import ground_rows
from tilecade.logic.sandbox.state import CHUNK, Chunk, State
from tilecade.logic.sandbox.world.sight import seen_cells
from tilecade.logic.sandbox.world.streaming import read_chunk
from tilecade.models.core.colours import WHITE, Colour, rgb
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels, blank, fill_box, framed, to_pixel
from tilecade.models.sandbox import palettes
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.sandbox.world.visible_cells import Area

UNEXPLORED, SKY, CAVE = rgb("#0E0C1C"), rgb("#79B4E0"), rgb("#3A2B46")

_GRID = rgb("#1E1A38")
_ORES = {
    "coal-seam": palettes.COAL.deep,
    "copper-seam": palettes.COPPER.base,
    "iron-seam": palettes.IRON_ORE.base,
    "gold-seam": palettes.GOLD.base,
    "crystal-seam": palettes.CRYSTAL.base,
    "cobalt-seam": palettes.COBALT.base,
    "brimstone-seam": palettes.BRIMSTONE.light,
    **dict.fromkeys(("lode", "iron-lode", "coal-lode"), palettes.TEAL.light),
}
_YOU, _HOME = palettes.RED.base, palettes.GRASS.light
_GOAL, _LOST = WHITE, palettes.CAP.light
_LEGEND = {
    N_("You"): _YOU,
    N_("Home"): _HOME,
    N_("Coal"): _ORES["coal-seam"],
    N_("Copper"): _ORES["copper-seam"],
    N_("Iron"): _ORES["iron-seam"],
    Np_("ore", "Gold"): _ORES["gold-seam"],
    N_("Crystal"): _ORES["crystal-seam"],
    N_("Lode"): _ORES["lode"],
}
_ADVENTURE_LEGEND = {N_("Cobalt"): _ORES["cobalt-seam"], N_("Goal"): _GOAL, N_("Dropped"): _LOST}
# The average of these blocks' pictures would hide what matters.
_TRUE_COLOURS = _ORES | {"grass": palettes.GRASS.base, "snow": palettes.SNOW.light}


class MapPainter:
    def __init__(self, registry: Registry, art: Art, store: Store) -> None:
        self._registry, self._store, self._colours = registry, store, _colours(registry, art)
        self._solid = np.array(registry.solid)
        self._ore = np.array([name in _ORES for name in registry.blocks.names])
        self._drawn: dict[Cell, tuple[object, Pixels]] = {}

    def draw(self, state: State, area: Area) -> Pixels:
        """With the player marked in a white ring, and other places in black ones."""
        first, last = chunk_of(area[:2]), chunk_of((area.left + area.width, area.top + area.height))
        cols, rows = range(first[0], last[0] + 1), range(first[1], last[1] + 1)
        self._drawn = {(x, y): self._chunk(state, (x, y)) for y in rows for x in cols}
        whole = np.vstack([np.hstack([self._drawn[x, y][1] for x in cols]) for y in rows])
        pixels = whole[area.top % CHUNK :, area.left % CHUNK :][: area.height, : area.width].copy()
        player, goals = state.player, goal_chain(self._registry)[state.goal :]
        site = goals[0].site if goals and not state.creative else None
        for place, colour in ((site, _GOAL), (player.lost_at, _LOST)):
            if place:
                # One that is off the map keeps to its edge, and so shows the way.
                x = max(2, min(place[0] - area.left, area.width - 3))
                y = max(2, min(place[1] - area.top, area.height - 3))
                fill_box(pixels, x - 2, y - 2, 5, 5, palettes.INK)
                fill_box(pixels, x - 1, y - 1, 3, 3, colour)
        for (col, row), edge, middle in (
            (player.home, palettes.INK, _HOME),
            (player.cell, WHITE, _YOU),
        ):
            x, y = col - area.left, row - area.top
            fill_box(pixels, x - 1, y - 2, 3, 4, edge)
            fill_box(pixels, x, y - 1, 1, 2, middle)
        return pixels

    def _chunk(self, state: State, place: Cell) -> tuple[object, Pixels]:
        chunk = state.chunks.get(place)
        sight = state.explored.get(place), state.sighted.get(place)
        version = chunk and (chunk.edits, chunk.content_edits // 256, sight)
        if place in self._drawn and self._drawn[place][0] == version:
            return self._drawn[place]
        seen = seen_cells(state, self._store, place)
        if not seen.any():
            return version, _unexplored_chunk()
        chunk = chunk or read_chunk(self._store, self._registry, state.seed, place).chunk
        return version, np.where(
            seen[..., None], self._painted(chunk, state.seed, place), _unexplored_chunk()
        )

    def _painted(self, chunk: Chunk, seed: int, place: Cell) -> Pixels:
        blocks, water = (
            np.frombuffer(layer, np.uint8).reshape(CHUNK, CHUNK)
            for layer in (chunk.blocks, chunk.water)
        )
        rows = np.arange(CHUNK)[:, None] + place[1] * CHUNK
        pixels = self._colours[self._as_seen(blocks)]
        underground = rows >= ground_rows(seed, place[0] * CHUNK, CHUNK)
        pixels[(blocks == AIR) & underground] = to_pixel(CAVE)
        pixels[water > 0] = to_pixel(palettes.WATER.dark)
        return pixels

    def _as_seen(self, blocks: Pixels) -> Pixels:
        """Ore shows only beside a hollow. Where it is buried, the commonest rock hides it."""
        hollow = framed(~self._solid[blocks])
        exposed = hollow[:-2, 1:-1] | hollow[2:, 1:-1] | hollow[1:-1, :-2] | hollow[1:-1, 2:]
        ore = self._ore[blocks]
        rock = np.bincount(blocks[self._solid[blocks] & ~ore], minlength=1).argmax()
        return np.where(ore & ~exposed, rock, blocks)


def legend(state: State) -> dict[Message, Colour]:
    return _LEGEND | _ADVENTURE_LEGEND if state.adventure else _LEGEND


@cache
def _unexplored_chunk() -> Pixels:
    """An unexplored chunk. Its grid lines show that the map moves."""
    pixels = blank(CHUNK, CHUNK, UNEXPLORED)
    pixels[::8, ::2] = pixels[::2, ::8] = to_pixel(_GRID)
    return pixels


@lru_cache(maxsize=4)
def _colours(registry: Registry, art: Art) -> Pixels:
    return np.array(
        [to_pixel(SKY), *(block_colour(art, name) for name in registry.blocks.names[1:])]
    )


def block_colour(art: Art, name: str) -> Pixels:
    if name in _TRUE_COLOURS:
        return to_pixel(_TRUE_COLOURS[name])
    sprite = art.icon(icon_name(name))
    shown = sprite[sprite[..., 3] > 0]
    return shown.mean(axis=0).astype(np.uint8) if len(shown) else to_pixel(SKY)
