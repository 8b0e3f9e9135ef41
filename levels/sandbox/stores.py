"""What a world's store holds before play: its types, their looks and the showcase."""

from pathlib import Path

from tilecade.levels.sandbox.packs import LOOKS_KEY, Look, PackContents, builtin, installed
from tilecade.levels.sandbox.shipped import showcase
from tilecade.levels.sandbox.worlds import WorldFile, path_of
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.logic.sandbox.blueprints import SHOWCASE_KEY
from tilecade.logic.sandbox.registry import CATALOGUE_KEY, MAX_BLOCK_TYPES, Catalogue
from tilecade.logic.sandbox.rules import Options


def open_store(setup: Setup, folder: Path) -> Store:
    """A world in memory. The showcase has no packs, so a broken one cannot stop the launcher."""
    store = MemoryStore()
    add_contents(store, builtin() if setup.level == SHOWCASE_KEY else installed(folder))
    return store


def load_world(setup: Setup, folder: Path) -> WorldFile:
    read_options(setup, Options)
    contents = installed(folder)
    world = WorldFile(path_of(folder, setup.level))
    try:
        add_contents(world, contents)
    except BadInput:
        world.close()
        raise
    return world


def add_contents(store: Store, contents: PackContents) -> None:
    """Add to what the store already knows, so that a pack which has gone is not forgotten."""
    known = store.read(CATALOGUE_KEY)
    catalogue = codec.decode(known, Catalogue) if known else Catalogue()
    catalogue = catalogue.updated_by(contents.catalogue)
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


def decode_looks(data: bytes | None) -> dict[str, Look]:
    return codec.decode(data, dict[str, Look]) if data else {}
