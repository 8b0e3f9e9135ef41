"""Which packs a world has. It gets one only when the player says so."""

from contextlib import suppress
from pathlib import Path

from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.sandbox.packs import PackContents, names_in, read_packs
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.registry import CATALOGUE_KEY, Catalogue

PACKS_KEY = "packs"


def packs_of(world: Store, folder: Path) -> list[str]:
    """Their names, whether or not their files are still there."""
    if data := world.read(PACKS_KEY):
        return codec.decode(data, list[str])
    # Release 1 kept no list. Such a world has each pack whose types it already holds.
    data = world.read(CATALOGUE_KEY)
    held = codec.decode(data, Catalogue) if data else Catalogue()
    known = {*(kind.name for kind in held.blocks), *held.items, *held.mobs}
    names = []
    for name, path in find_packs(folder).by_name.items():
        with suppress(BadInput):
            types = names_in(path, "blocks", "items", "mobs")
            if types and types <= known and names_in(path, "recipes") <= held.recipes.keys():
                names.append(name)
    return names


def choose_packs(world: Store, folder: Path, names: list[str]) -> PackContents:
    """Note that a world has these packs, and read those that are installed."""
    world.write(PACKS_KEY, codec.encode(names))
    return read_packs([path for name, path in find_packs(folder).by_name.items() if name in names])
