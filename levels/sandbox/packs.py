"""Reads packs: TOML files of blocks, items, mobs, recipes and looks. The game's own is one too."""

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.toml_files import convert, read_toml
from tilecade.logic.core.blocks import BlockType, Property
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted
from tilecade.logic.sandbox import parts
from tilecade.logic.sandbox.registry import (
    LARGEST_BLOCK,
    MAX_BLOCK_TYPES,
    MEDIA,
    Amount,
    Catalogue,
    ItemType,
    MobType,
    Recipe,
    Registry,
    Sentence,
)

LOOKS_KEY = "looks"
LARGEST_LOOK = 64  # pixels a side
MAX_BLOCK_KEYS = 100

_BUILTIN = Path(__file__).parent / "builtin.toml"
_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")
_FLAGS = "natural solid soft porous clear climbable granular soil rooted foliage fixed endless"
_Side = Annotated[int, Meta(ge=1, le=LARGEST_BLOCK)]
_Colour = Annotated[
    str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", extra={"expected": N_('a colour such as "#F2F0EA"')})
]
_Ports = Annotated[
    str, Meta(pattern=r"^[csxoi.]{4}$", extra={"expected": N_("four of the letters csxoi.")})
]

# The properties that the rules read. A block may have any others.
_PROPERTY_TYPES: dict[str, Any] = {
    **dict.fromkeys(_FLAGS.split(), bool),
    **dict.fromkeys(MEDIA, _Ports),
    "hardness": Amount,
    "tier": Amount,
    "light": Annotated[int, Meta(ge=0, le=14)],
    "about": Sentence,
    "drops": str,
    "turns": Literal["all", "flat"],
    "behaviour": Literal[(*parts.GATES, *parts.BEHAVIOURS, *parts.PASSIVE)],
    "size": tuple[_Side, _Side],
}
_ONE_TILE_ONLY = ("soft", "granular", "rooted", "turns")
_ANY_SIZE = ("", "generator", "motor", "lamp", "door", "tank", "wheel", "chest", "bed")


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    """A picture in letters, or else the look of something built in; and a tint for either."""

    like: str = ""
    pixels: str = ""
    palette: dict[str, _Colour] = {}
    tint: _Colour = "#FFFFFF"

    def __post_init__(self) -> None:
        rows = self.pixels.split()
        if bool(rows) == bool(self.like):
            raise ValueError(N_("give either `pixels` or `like`"))
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError(N_("the rows of `pixels` differ in length"))
        if rows and max(len(rows), len(rows[0])) > LARGEST_LOOK:
            raise ValueError(N_("`pixels` is more than {limit} a side", limit=LARGEST_LOOK))
        if unknown := set("".join(rows)) - {".", *self.palette}:
            raise ValueError(N_("`palette` lacks the letter {letter!r}", letter=min(unknown)))


@dataclass
class PackContents:
    """The types and looks of a list of packs, merged."""

    blocks: dict[str, BlockType] = field(default_factory=dict)
    items: dict[str, ItemType] = field(default_factory=dict)
    mobs: dict[str, MobType] = field(default_factory=dict)
    recipes: dict[str, Recipe] = field(default_factory=dict)
    looks: dict[str, Look] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @property
    def catalogue(self) -> Catalogue:
        return Catalogue(list(self.blocks.values()), self.items, self.mobs, self.recipes)


_SECTIONS: dict[str, Any] = {
    "blocks": dict[str, Any],
    "items": ItemType,
    "mobs": MobType,
    "recipes": Recipe,
    "looks": Look,
}


@cache
def builtin() -> PackContents:
    return _read([_BUILTIN])


@cache
def builtin_registry() -> Registry:
    return Registry(builtin().catalogue)


def installed(folder: Path) -> PackContents:
    """The game's own types and those of every pack in a game folder."""
    return read_packs(list(find_packs(folder).by_name.values()))


def read_packs(paths: list[Path]) -> PackContents:
    return _read([_BUILTIN, *paths]) if paths else builtin()


def names_in(path: Path, *sections: str) -> set[str]:
    return {name for section, name, _ in _entries(path) if section in sections}


def pack_warnings(folder: Path) -> list[str]:
    """What is wrong with the packs in a game folder, or looks like a slip."""
    try:
        return [*find_packs(folder).warnings, *installed(folder).warnings]
    except BadInput as error:
        return [error.message]


def _read(paths: list[Path]) -> PackContents:
    contents, places = PackContents(), {}
    for path in paths:
        for section, name, raw in _entries(path):
            where = places[section, name] = f"{path}: {section}.{name[:40]}"
            table = getattr(contents, section)
            things = contents.blocks, contents.items, contents.mobs
            if not _NAME.fullmatch(name):
                raise BadInput(
                    N_("{where}: a name is up to 40 small letters, digits and hyphens", where=where)
                )
            rivals = (table,) if section in ("recipes", "looks") else things
            if any(name in each for each in rivals):
                raise BadInput(N_("{where}: that name is already taken", where=where))
            value = convert(raw, _SECTIONS[section], where)
            table[name] = _block(name, value, where) if section == "blocks" else value
            if section == "blocks" and path != _BUILTIN:
                contents.warnings += _misspellings(table[name], where)
            if len(contents.blocks) > MAX_BLOCK_TYPES:
                raise BadInput(
                    N_(
                        "{where}: there can be at most {limit} types of block",
                        where=where,
                        limit=MAX_BLOCK_TYPES,
                    )
                )
    for section, name, key, wanted, known in _references(contents):
        if wanted and wanted not in known:
            raise BadInput(
                N_(
                    "{where}: nothing suitable is called {name!r}",
                    where=places[section, name] + key,
                    name=wanted[:40],
                )
            )
    return contents


def _entries(path: Path) -> Iterator[tuple[str, str, Any]]:
    for section, table in read_toml(path).items():
        if section not in _SECTIONS:
            raise BadInput(
                N_(
                    "{path}: {section}: the tables are {tables}",
                    path=str(path),
                    section=section[:40],
                    tables=", ".join(_SECTIONS),
                )
            )
        for name, raw in convert(table, dict[str, Any], f"{path}: {section}").items():
            yield section, name, raw


def _misspellings(block: BlockType, where: str) -> Iterator[str]:
    """A block may have keys of its own, so one that is nearly ours is only a warning."""
    for key in sorted(block.properties.keys() - _PROPERTY_TYPES.keys()):
        if meant := get_close_matches(key[:40].lower(), _PROPERTY_TYPES, cutoff=0.75):
            message = N_(
                "{where}: the game does not use {key}; did you mean one of these: {meant}?"
            )
            yield message.with_params(where=where, key=quoted(key), meant=", ".join(meant))


def _block(name: str, raw: dict[str, Any], where: str) -> BlockType:
    if len(raw) > MAX_BLOCK_KEYS:
        message = N_("{where}: a block has at most {limit} keys", where=where, limit=MAX_BLOCK_KEYS)
        raise BadInput(message)
    anything = bool | Annotated[int, Meta(ge=-(10**9), le=10**9)] | Sentence
    properties: dict[str, Property] = {
        key: convert(value, _PROPERTY_TYPES.get(key, anything), f"{where}.{key[:40]}")
        for key, value in raw.items()
    }
    size: Any = properties.pop("size", (1, 1))
    small = [key for key in _ONE_TILE_ONLY if properties.get(key)]
    if size != (1, 1) and (small or properties.get("behaviour", "") not in _ANY_SIZE):
        raise BadInput(
            N_(
                "{where}.size: with this `{key}` it must be [1, 1]",
                where=where,
                key=[*small, "behaviour"][0],
            )
        )
    movable = [key for key in _ONE_TILE_ONLY[:3] if properties.get(key)]
    if movable and properties.keys() & {"behaviour", *MEDIA}:
        raise BadInput(
            N_(
                "{where}.{key}: a part or a block with a behaviour cannot be this",
                where=where,
                key=movable[0],
            )
        )
    return BlockType(name, "", properties, size)


def _references(contents: PackContents) -> Iterator[tuple[str, str, str, str, Any]]:
    """Each place that names something: its section, entry and key, the name, and what would do."""
    items, things = (
        Registry(contents.catalogue).items,
        contents.blocks | contents.items | contents.mobs,
    )
    for name, block in contents.blocks.items():
        yield "blocks", name, ".drops", str(block.properties.get("drops", "")), items
    for name, mob in contents.mobs.items():
        yield "mobs", name, ".drops", mob.drops, items
        yield from (("mobs", name, ".hunts", prey, contents.mobs) for prey in mob.hunts)
    for name, recipe in contents.recipes.items():
        yield "recipes", name, "", name, items
        yield "recipes", name, ".at", recipe.at, contents.blocks
        yield from (("recipes", name, ".needs", need or " ", items) for need in recipe.needs)
    for name, look in contents.looks.items():
        own = builtin()  # not before, since the game's own pack is read here too
        yield "looks", name, "", name, things
        yield "looks", name, ".like", look.like, ChainMap[str, Any](own.blocks, own.items, own.mobs)
