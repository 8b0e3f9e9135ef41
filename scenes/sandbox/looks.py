"""The art for one world: the game's own, with whatever its packs describe."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tilecade.levels.sandbox.packs import LOOKS_KEY, Look, builtin_registry, installed
from tilecade.levels.sandbox.stores import decode_looks
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.registry import Registry
from tilecade.models.core.colours import rgb
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels, from_text, tinted
from tilecade.models.sandbox.art import extended_art, picture_of, sandbox_art


def art_for(registry: Registry, store: Store, folder: Path) -> Art:
    looks = store.read(LOOKS_KEY)
    if looks is None:
        # A replay carries only what the rules read, so it borrows the packs that are here.
        with suppress(BadInput):
            looks = codec.encode(installed(folder).looks)
    return _art(registry, looks)


@lru_cache(maxsize=4)
def _art(registry: Registry, encoded_looks: bytes | None) -> Art:
    looks, own = decode_looks(encoded_looks), _names(builtin_registry())
    pictures = {name: picture_of(name) for name in _names(registry) - own}
    pictures |= {name: _picture(look) for name, look in looks.items()}
    if not pictures:
        return sandbox_art()
    sizes = {kind.name: kind.size for kind in registry.blocks}
    solid = {
        name for name, solid in zip(registry.blocks.names, registry.solid, strict=True) if solid
    }
    return extended_art(pictures, sizes, solid)


def _names(registry: Registry) -> set[str]:
    return {*registry.blocks.names, *registry.items, *registry.mobs}


def _picture(look: Look) -> Pixels:
    palette = {letter: rgb(code) for letter, code in look.palette.items()}
    pixels = picture_of(look.like) if look.like else from_text(look.pixels, palette)
    return tinted(pixels, rgb(look.tint))
