"""The art for one world: the game's own, with whatever its packs describe."""

from contextlib import suppress
from functools import lru_cache
from itertools import compress
from pathlib import Path

from tilecade.levels.media import png_size
from tilecade.levels.sandbox.pack_looks import LARGEST_LOOK, Look
from tilecade.levels.sandbox.packs import LOOKS_KEY, builtin_registry, installed
from tilecade.levels.sandbox.stores import decode_looks
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.models.core.colours import rgb
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels, from_text, tinted
from tilecade.models.core.sounds import Effect, SoundFile
from tilecade.models.sandbox.art import extended_art, picture_of, sandbox_art
from tilecade.scenes.media import decode_png


def art_for(registry: Registry, store: Store, folder: Path) -> Art:
    return _art(registry, _encoded_looks(store, folder))


def pack_sounds(store: Store, folder: Path) -> dict[tuple[str, str], Effect]:
    """By the event, and the name of the thing that it is about."""
    return _sounds(_encoded_looks(store, folder))


def _encoded_looks(store: Store, folder: Path) -> bytes | None:
    looks = store.read(LOOKS_KEY)
    if looks is None:
        # A replay carries only what the rules read, so it borrows the packs that are here.
        with suppress(BadInput):
            looks = codec.encode(installed(folder).looks)
    return looks


@lru_cache(maxsize=4)
def _sounds(encoded_looks: bytes | None) -> dict[tuple[str, str], Effect]:
    return {
        (event, name): Effect(SoundFile(look.files[file]).render)
        for name, look in decode_looks(encoded_looks).items()
        for event, file in look.sounds.items()
        if file in look.files
    }


@lru_cache(maxsize=4)
def _art(registry: Registry, encoded_looks: bytes | None) -> Art:
    looks, own = decode_looks(encoded_looks), _names(builtin_registry())
    pictures = {name: picture_of(name) for name in _names(registry) - own}
    pictures |= {name: _picture(name, look) for name, look in looks.items()}
    if not pictures:
        return sandbox_art()
    sizes = {kind.name: kind.size for kind in registry.blocks}
    solid = set(compress(registry.blocks.names, registry.solid))
    walls = set(compress(registry.blocks.names, registry.is_wall))
    return extended_art(pictures, sizes, solid, walls)


def _names(registry: Registry) -> set[str]:
    return {*registry.blocks.names, *registry.items, *registry.mobs}


def _picture(name: str, look: Look) -> Pixels:
    if look.picture:
        return tinted(_decoded(name, look.files.get(look.picture, b"")), rgb(look.tint))
    palette = {letter: rgb(code) for letter, code in look.palette.items()}
    pixels = picture_of(look.like) if look.like else from_text(look.pixels, palette)
    return tinted(pixels, rgb(look.tint))


def _decoded(name: str, png: bytes) -> Pixels:
    """A world's copy may have been tampered with, and the world must still open."""
    with suppress(BadInput):
        if max(png_size(png) or (0,)) <= LARGEST_LOOK:
            return decode_png(png, name)
    return picture_of(name)
