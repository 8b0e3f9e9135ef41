"""Reads packs: TOML files of types, terrain, goals and looks. The game's own are packs too."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from tilecade.levels.sandbox.pack_checks import (
    Reference,
    check_ruin,
    checked_block,
    misspellings,
    references,
)
from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.sandbox.pack_looks import Look, WrittenLook, with_files
from tilecade.levels.toml_files import convert, read_toml
from tilecade.logic.core.blocks import BlockType
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.content.catalogue import (
    Catalogue,
    GoalType,
    ItemType,
    MobType,
    Ore,
    Recipe,
    Region,
    Ruin,
)
from tilecade.logic.sandbox.content.registry import MAX_BLOCK_TYPES, Registry

LOOKS_KEY = "looks"

_FOLDER = Path(__file__).parent
_RELEASE_1, _PARTS = _FOLDER / "builtin.toml", _FOLDER / "parts.toml"
_ADVENTURE = _FOLDER / "adventure.toml", _FOLDER / "ruins.toml"
_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")
# The sections whose entries share one set of names.
_THINGS = ("blocks", "items", "mobs")


@dataclass
class PackContents:
    """The types and looks of a list of packs, merged."""

    blocks: dict[str, BlockType] = field(default_factory=dict)
    items: dict[str, ItemType] = field(default_factory=dict)
    mobs: dict[str, MobType] = field(default_factory=dict)
    recipes: dict[str, Recipe] = field(default_factory=dict)
    looks: dict[str, Look] = field(default_factory=dict)
    ores: dict[str, Ore] = field(default_factory=dict)
    regions: dict[str, Region] = field(default_factory=dict)
    ruins: dict[str, Ruin] = field(default_factory=dict)
    goals: dict[str, GoalType] = field(default_factory=dict)
    adventure: bool = False
    # The things of parts.toml that it has.
    gained: tuple[str, ...] = ()
    warnings: list[str] = field(default_factory=list)

    @property
    def catalogue(self) -> Catalogue:
        types = list(self.blocks.values()), self.items, self.mobs, self.recipes
        places = self.ores, self.regions, self.ruins, self.goals
        return Catalogue(*types, *places, self.adventure, self.gained)

    @property
    def things(self) -> set[str]:
        return {*self.blocks, *self.items, *self.mobs}


_SECTIONS: dict[str, Any] = {
    "blocks": dict[str, Any],
    "items": ItemType,
    "mobs": MobType,
    "recipes": Recipe,
    "looks": WrittenLook,
    "ores": Ore,
    "regions": Region,
    "ruins": Ruin,
    "goals": GoalType,
}


@cache
def builtin(adventure: bool = True) -> PackContents:
    """The game's own types: all of them, or those of a world that is not an adventure."""
    return _merged([], adventure, Catalogue())


@cache
def builtin_registry(adventure: bool = True) -> Registry:
    return Registry(builtin(adventure).catalogue)


def installed(folder: Path) -> PackContents:
    """The game's own types and those of every pack in a game folder."""
    return read_packs(list(find_packs(folder).by_name.values()))


def read_packs(
    paths: list[Path], adventure: bool = False, held: Catalogue | None = None
) -> PackContents:
    """The game's own types with these packs', for a world that may hold some types already."""
    return _merged(paths, adventure, held or Catalogue()) if paths or held else builtin(adventure)


def names_in(path: Path, *sections: str) -> set[str]:
    return {name for section, name, _ in _entries(path) if section in sections}


def pack_warnings(folder: Path) -> list[str]:
    """What is wrong with the packs in a game folder, or looks like a slip."""
    try:
        return [*find_packs(folder).warnings, *installed(folder).warnings]
    except BadInput as error:
        return [error.message]


@cache
def _own(path: Path) -> PackContents:
    contents = PackContents()
    _read(path, contents, {})
    contents.warnings.clear()
    return contents


def _merged(paths: list[Path], adventure: bool, held: Catalogue) -> PackContents:
    """A pack may use an adventure's types. Outside an adventure, what needs them is left out."""
    packs, places = PackContents(), dict[tuple[str, str], str]()
    for path in paths:
        _read(path, packs, places)
    parts = _own(_PARTS) if adventure else _parts_that_fit(packs, held)
    contents = PackContents(adventure=adventure, gained=tuple(sorted(parts.things)))
    for each in (_own(_RELEASE_1), parts, *map(_own, _ADVENTURE * adventure)):
        _overlay(contents, each)
    for (section, name), where in places.items():
        _check_free(contents, section, name, where)
    _overlay(contents, packs)
    if len(contents.blocks) > MAX_BLOCK_TYPES:
        raise _too_many(places["blocks", list(contents.blocks)[MAX_BLOCK_TYPES]])
    contents.warnings = packs.warnings
    _check_references(contents, places)
    return contents


def _overlay(contents: PackContents, upper: PackContents) -> None:
    for section in _SECTIONS:
        getattr(contents, section).update(getattr(upper, section))


def _parts_that_fit(packs: PackContents, held: Catalogue) -> PackContents:
    """Packs written for release 1 keep their names, and their room among the 256 blocks."""
    own, fitting = _own(_PARTS), PackContents()
    held_blocks = {kind.name for kind in held.blocks}
    taken = packs.things | {*held_blocks, *held.items, *held.mobs} - set(held.gained)
    room = MAX_BLOCK_TYPES - len({*_own(_RELEASE_1).blocks, *packs.blocks, *held_blocks})
    new = [name for name in own.blocks if name not in taken | held_blocks]
    for section in (*_THINGS, "recipes"):
        rivals = {*taken, *new[max(0, room) :], *(packs.recipes if section == "recipes" else ())}
        entries = getattr(own, section).items()
        getattr(fitting, section).update(
            {name: each for name, each in entries if name not in rivals}
        )
    return fitting


def _check_references(contents: PackContents, places: dict[tuple[str, str], str]) -> None:
    """An entry that names what only another kind of world has is left out of this one."""
    elsewhere = {
        name
        for path in (_PARTS, *_ADVENTURE)
        for name in (*_own(path).things, *_own(path).regions, *_own(path).ruins)
    }
    while broken := [each for each in _references(contents) if each.name not in each.known]:
        for section, entry, key, name, _ in broken:
            if (section, entry) in places and (contents.adventure or name not in elsewhere):
                message = N_("{where}: nothing suitable is called {name!r}")
                where = places[section, entry] + key
                raise BadInput(message.with_params(where=where, name=name[:40]))
            getattr(contents, section).pop(entry, None)
            elsewhere.add(entry)
    for name, ruin in contents.ruins.items():
        check_ruin(ruin, contents.blocks, places.get(("ruins", name), name))


def _references(contents: PackContents) -> Iterable[Reference]:
    yield from references(contents.catalogue)
    things = contents.things
    own = {name for path in (_RELEASE_1, _PARTS, *_ADVENTURE) for name in _own(path).things}
    for name, look in contents.looks.items():
        yield Reference("looks", name, "", name, things)
        if look.like:
            yield Reference("looks", name, ".like", look.like, own)


def _read(path: Path, contents: PackContents, places: dict[tuple[str, str], str]) -> None:
    for section, name, raw in _entries(path):
        where = places[section, name] = f"{path}: {section}.{name[:40]}"
        if not _NAME.fullmatch(name):
            message = N_("{where}: a name is up to 40 small letters, digits and hyphens")
            raise BadInput(message.with_params(where=where))
        _check_free(contents, section, name, where)
        value = convert(raw, _SECTIONS[section], where)
        if section == "blocks":
            value = checked_block(name, value, where)
            contents.warnings += misspellings(value, where)
        elif section == "looks":
            value = with_files(value, path.parent, where, contents.looks)
        getattr(contents, section)[name] = value
        if len(contents.blocks) > MAX_BLOCK_TYPES:
            raise _too_many(where)


def _check_free(contents: PackContents, section: str, name: str, where: str) -> None:
    rivals = _THINGS if section in _THINGS else (section,)
    if any(name in getattr(contents, each) for each in rivals):
        raise BadInput(N_("{where}: that name is already taken", where=where))


def _too_many(where: str) -> BadInput:
    message = N_("{where}: there can be at most {limit} types of block")
    return BadInput(message.with_params(where=where, limit=MAX_BLOCK_TYPES))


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
