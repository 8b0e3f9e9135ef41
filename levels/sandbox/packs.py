"""Reads packs: TOML files of blocks, items, mobs, recipes and looks. The game's own is one too."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tilecade.levels.text import read_text
from tilecade.logic.core.blocks import BlockType, Property
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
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

_BUILTIN = Path(__file__).parent / "builtin.toml"
_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")
_FLAGS = "natural solid soft porous clear climbable granular soil rooted foliage fixed endless"
_Side = Annotated[int, Meta(ge=1, le=LARGEST_BLOCK)]
_Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")]

# The properties that the rules read. A block may have any others.
_PROPERTY_TYPES: dict[str, Any] = {
    **dict.fromkeys(_FLAGS.split(), bool),
    **dict.fromkeys(MEDIA, Annotated[str, Meta(pattern=r"^[csxoi.]{4}$")]),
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
    # A name that starts with a full stop is an editor's or the system's, not a pack.
    packs = sorted((folder / "packs").glob("[!.]*.toml"))
    return _read([_BUILTIN, *packs]) if packs else builtin()


def _read(paths: list[Path]) -> PackContents:
    contents, places = PackContents(), {}
    for path in paths:
        for section, name, raw in _entries(path):
            where = places[section, name] = f"{path}: {section}.{name[:40]}"
            table = getattr(contents, section)
            things = contents.blocks | contents.items | contents.mobs
            if not _NAME.fullmatch(name):
                raise BadInput(
                    N_("{where}: a name is up to 40 small letters, digits and hyphens", where=where)
                )
            if name in (table if section in ("recipes", "looks") else things):
                raise BadInput(N_("{where}: that name is already taken", where=where))
            value = _convert(raw, _SECTIONS[section], where)
            table[name] = _block(name, value, where) if section == "blocks" else value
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
                    name=wanted,
                )
            )
    return contents


def _entries(path: Path) -> Iterator[tuple[str, str, Any]]:
    try:
        document = tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: {error}") from error
    for section, table in document.items():
        if section not in _SECTIONS:
            raise BadInput(
                N_(
                    "{path}: {section}: the tables are {tables}",
                    path=str(path),
                    section=section[:40],
                    tables=", ".join(_SECTIONS),
                )
            )
        for name, raw in _convert(table, dict[str, Any], f"{path}: {section}").items():
            yield section, name, raw


def _convert(raw: Any, kind: Any, where: str) -> Any:
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        cause, _, key = str(error).partition(" - at `$")
        # Our own checks raise messages, which can be translated. The library's cannot.
        reason = error.__cause__.args[0] if error.__cause__ else cause[:200]
        raise BadInput(
            N_("{where}: {reason}", where=where + key.rstrip("`"), reason=reason)
        ) from error


def _block(name: str, raw: dict[str, Any], where: str) -> BlockType:
    anything = bool | Annotated[int, Meta(ge=-(10**9), le=10**9)] | Sentence
    properties: dict[str, Property] = {
        key: _convert(value, _PROPERTY_TYPES.get(key, anything), f"{where}.{key[:40]}")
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
        own = builtin()
        yield "looks", name, "", name, things
        yield "looks", name, ".like", look.like, own.blocks | own.items | own.mobs
