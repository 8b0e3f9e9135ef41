"""The maps that come with the game, and the store that hands a map to the rules."""

import os
from functools import cache
from pathlib import Path

from tilecade.levels.text import read_text
from tilecade.levels.towers.native import parse_map
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.logic.towers.maps import MAP_KEY, Map

MAPS = ("meadow", "orchard", "dunes", "frostgate", "fen", "caldera")


@cache
def shipped_map(name: str) -> Map:
    return parse_map(read_text(Path(__file__).parent / f"{name}.txt"), name, shipped=True)


def open_map(name_or_path: str) -> Store:
    name = name_or_path or MAPS[0]
    if name in MAPS:
        return store_of(shipped_map(name))
    if not os.path.exists(name):  # noqa: PTH110 (Path.exists raises for a name too long)
        raise BadInput(
            N_("{name}: no such file or map; the maps are {maps}", name=name, maps=", ".join(MAPS))
        )
    return store_of(parse_map(read_text(Path(name)), name))


def store_of(game_map: Map) -> Store:
    return MemoryStore({MAP_KEY: codec.encode(game_map)})
