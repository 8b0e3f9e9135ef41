"""What a world's store holds before play: its types, their looks and the showcase."""

import os
from contextlib import closing
from pathlib import Path

from tilecade.levels.sandbox.pack_looks import Look
from tilecade.levels.sandbox.packs import LOOKS_KEY, PackContents, builtin
from tilecade.levels.sandbox.shipped import annex, showcase
from tilecade.levels.sandbox.world_packs import choose_packs, held_catalogue, packs_named, packs_of
from tilecade.levels.sandbox.worlds import WorldFile, path_of
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.logic.sandbox.content.catalogue import Catalogue
from tilecade.logic.sandbox.content.registry import CATALOGUE_KEY, MAX_BLOCK_TYPES
from tilecade.logic.sandbox.player.blueprints import ANNEX_KEY, SHOWCASE_KEY
from tilecade.logic.sandbox.rules import Options, mode_of


def open_store(setup: Setup, folder: Path) -> Store:
    """A world in memory. The showcase has no packs, so a broken one cannot stop the launcher."""
    store = MemoryStore()
    add_contents(
        store, builtin(False) if setup.level == SHOWCASE_KEY else _new(store, setup, folder)
    )
    return store


def load_world(setup: Setup, folder: Path) -> WorldFile:
    """A new world gets the packs that its setup asks for. An old one keeps those that it has."""
    mode_of(setup)  # bad options are refused for an old world too
    path = path_of(folder, setup.level)
    if not os.path.exists(path):  # noqa: PTH110 (it never raises)
        _new(MemoryStore(), setup, folder)  # so that a broken pack leaves no empty world behind
    world = WorldFile(path)
    try:
        if held := held_catalogue(world):
            contents = choose_packs(world, folder, packs_of(world, folder), held.adventure)
        else:
            contents = _new(world, setup, folder)
        add_contents(world, contents)
    except BadInput:
        world.close()
        raise
    return world


def _new(store: Store, setup: Setup, folder: Path) -> PackContents:
    names = packs_named(read_options(setup, Options).packs, folder)
    return choose_packs(store, folder, names, mode_of(setup) == "adventure")


def add_pack(path: Path, folder: Path, name: str) -> None:
    with closing(WorldFile(path)) as world:
        names, held = [*packs_of(world, folder), name], held_catalogue(world) or Catalogue()
        add_contents(world, choose_packs(world, folder, names, held.adventure))
        if snapshot := world.saved():
            world.save(snapshot)


def add_contents(store: Store, contents: PackContents) -> None:
    """Add to what the store already knows, so that a pack which has gone is not forgotten."""
    catalogue = (held_catalogue(store) or Catalogue()).updated_by(contents.catalogue)
    if len(catalogue.blocks) > MAX_BLOCK_TYPES:
        raise BadInput(
            N_(
                "With these packs the world would pass {limit} types of block",
                limit=MAX_BLOCK_TYPES,
            )
        )
    store.write(CATALOGUE_KEY, codec.encode(catalogue))
    store.write(LOOKS_KEY, codec.encode(decode_looks(store.read(LOOKS_KEY)) | contents.looks))
    store.write(SHOWCASE_KEY, codec.encode(showcase()))
    store.write(ANNEX_KEY, codec.encode(annex()))


def decode_looks(data: bytes | None) -> dict[str, Look]:
    return codec.decode(data, dict[str, Look]) if data else {}
