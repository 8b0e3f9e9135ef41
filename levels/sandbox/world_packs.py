"""Which packs a world has. It gets one only when the player says so."""

from contextlib import suppress
from pathlib import Path

from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.sandbox.packs import PackContents, names_in, read_packs
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.store import Store
from tilecade.logic.core.values import quoted
from tilecade.logic.sandbox.content.catalogue import Catalogue
from tilecade.logic.sandbox.content.registry import CATALOGUE_KEY

PACKS_KEY = "packs"


def packs_of(world: Store, folder: Path) -> list[str]:
    """Their names, whether or not their files are still there."""
    if data := world.read(PACKS_KEY):
        return codec.decode(data, list[str])
    # Release 1 kept no list. Such a world has each pack whose types it already holds.
    held = held_catalogue(world) or Catalogue()
    known = {*(kind.name for kind in held.blocks), *held.items, *held.mobs}
    names = []
    for name, path in find_packs(folder).by_name.items():
        with suppress(BadInput):
            types = names_in(path, "blocks", "items", "mobs")
            if types and types <= known and names_in(path, "recipes") <= held.recipes.keys():
                names.append(name)
    return names


def choose_packs(world: Store, folder: Path, names: list[str], adventure: bool) -> PackContents:
    """Note that a world has these packs, and read those that are installed."""
    world.write(PACKS_KEY, codec.encode(names))
    paths = [path for name, path in find_packs(folder).by_name.items() if name in names]
    return read_packs(paths, adventure, held_catalogue(world))


def held_catalogue(world: Store) -> Catalogue | None:
    data = world.read(CATALOGUE_KEY)
    return codec.decode(data, Catalogue) if data else None


def packs_named(option: str, folder: Path) -> list[str]:
    """Those that the option `packs` asks for."""
    if option == "none":
        return []
    installed = list(find_packs(folder).by_name)
    if option == "all":
        return installed
    names = [option] if option in installed else [name.strip() for name in option.split(",")]
    if missing := [name for name in names if name not in installed]:
        message = N_("option packs: no pack is called {name}; give all, none, or some of: {known}")
        known = ", ".join(installed) or "-"
        raise BadInput(message.with_params(name=quoted(missing[0]), known=known))
    return names
