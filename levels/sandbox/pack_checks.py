"""What a pack's entries must be, and that all the names in them mean something."""

from collections.abc import Container, Iterator
from difflib import get_close_matches
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from tilecade.levels.toml_files import convert
from tilecade.logic.core.blocks import BlockType, Property
from tilecade.logic.core.chunks import CHUNK
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted
from tilecade.logic.sandbox.content.catalogue import Amount, Catalogue, Ruin, Sentence
from tilecade.logic.sandbox.content.registry import LARGEST_BLOCK, MEDIA, Registry
from tilecade.logic.sandbox.machines import parts

MAX_BLOCK_KEYS = 100

_FLAGS = (
    "natural solid soft porous clear climbable granular soil rooted foliage fixed endless "
    "molten one-way back-wall circuit-layer unrolls"
)
_AMOUNTS = "hardness tier power-supply power-demand work-pace touch-damage"
_Side = Annotated[int, Meta(ge=1, le=LARGEST_BLOCK)]
_Ports = Annotated[
    str, Meta(pattern=r"^[csxoi.]{4}$", extra={"expected": N_("four of the letters csxoi.")})
]

# The properties that the rules read. A block may have any others.
_PROPERTY_TYPES: dict[str, Any] = {
    **dict.fromkeys(_FLAGS.split(), bool),
    **dict.fromkeys(_AMOUNTS.split(), Amount),
    **dict.fromkeys(MEDIA, _Ports),
    **dict.fromkeys(("drops", "cools-to", "wakes-boss"), str),
    "light": Annotated[int, Meta(ge=0, le=14)],
    "about": Sentence,
    "turns": Literal["all", "flat"],
    "behaviour": Literal[(*parts.GATES, *parts.BEHAVIOURS, *parts.PASSIVE)],
    "size": tuple[_Side, _Side],
}
_PLAIN_ONLY = ("soft", "granular", "rooted", "molten", "back-wall", "unrolls")
_ONE_TILE_ONLY = (*_PLAIN_ONLY, "turns", "circuit-layer")
_ANY_SIZE = (
    *("", "generator", "motor", "lamp", "door", "tank", "wheel", "chest", "bed"),
    *("burner", "boiler", "turbine", "furnace", "assembler", "engine", "lair"),
)


class Reference(NamedTuple):
    """A place that names something, and the names that would do there."""

    section: str
    entry: str
    key: str
    name: str
    known: Container[str]


def misspellings(block: BlockType, where: str) -> Iterator[str]:
    """A block may have keys of its own, so one that is nearly ours is only a warning."""
    for key in sorted(block.properties.keys() - _PROPERTY_TYPES.keys()):
        if meant := get_close_matches(key[:40].lower(), _PROPERTY_TYPES, cutoff=0.75):
            message = N_(
                "{where}: the game does not use {key}; did you mean one of these: {meant}?"
            )
            yield message.with_params(where=where, key=quoted(key), meant=", ".join(meant))


def checked_block(name: str, raw: dict[str, Any], where: str) -> BlockType:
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
        message = N_("{where}.size: with this `{key}` it must be [1, 1]")
        raise BadInput(message.with_params(where=where, key=[*small, "behaviour"][0]))
    plain = [key for key in _PLAIN_ONLY if properties.get(key) and properties.keys() & {*MEDIA}]
    plain += [
        key
        for key in (*_PLAIN_ONLY, "circuit-layer")
        if properties.get(key) and "behaviour" in properties
    ]
    if plain:
        message = N_("{where}.{key}: a part or a block with a behaviour cannot be this")
        raise BadInput(message.with_params(where=where, key=plain[0]))
    return BlockType(name, "", properties, size)


def check_ruin(ruin: Ruin, blocks: dict[str, BlockType], where: str) -> None:
    """Each chunk is made by itself, so a ruin must not reach out of one."""
    left, top = (each % CHUNK for each in ruin.at or (0, 0))
    for row, line in enumerate(ruin.rows):
        for col, letter in enumerate(line):
            kind = blocks.get(ruin.legend.get(letter, ""))
            width, height = kind.size if kind else (1, 1)
            inside = col + width <= len(line) and row + height <= len(ruin.rows)
            if not inside or left + col >= CHUNK or top + row >= CHUNK:
                message = N_("{where}: a ruin and its blocks must fit in one chunk of 32 by 32")
                raise BadInput(message.with_params(where=where))


def references(catalogue: Catalogue) -> Iterator[Reference]:
    items, mobs = Registry(catalogue).items, catalogue.mobs
    blocks = {kind.name: kind for kind in catalogue.blocks}
    # What terrain is made of is one tile large, and does nothing by itself.
    plain = {
        name
        for name, kind in blocks.items()
        if kind.size == (1, 1) and not kind.properties.keys() & {"behaviour", "back-wall", *MEDIA}
    }

    def each(section: str, entry: str, known: Container[str], **keys: Any) -> Iterator[Reference]:
        for key, names in keys.items():
            for name in [names] * bool(names) if isinstance(names, str) else names or ():
                yield Reference(section, entry, f".{key}", name or " ", known)

    for name, block in blocks.items():
        for key, known in {"drops": items, "cools-to": plain, "wakes-boss": mobs}.items():
            yield from each("blocks", name, known, **{key: block.properties.get(key, "")})
    for name, mob in mobs.items():
        yield from each("mobs", name, items, drops=mob.drops)
        yield from each("mobs", name, mobs, hunts=mob.hunts, summons=mob.summons)
    for name, recipe in catalogue.recipes.items():
        yield Reference("recipes", name, ".item" * bool(recipe.item), recipe.item or name, items)
        yield from each("recipes", name, blocks, at=recipe.at)
        yield from each("recipes", name, items, needs=recipe.needs)
    for name, ore in catalogue.ores.items():
        yield from each("ores", name, plain, block=[ore.block])
    for name, region in catalogue.regions.items():
        yield from each("regions", name, plain, rock=[region.rock], plants=region.plants)
        yield from each("regions", name, plain, hanging=region.hanging, tree=region.tree)
        yield from each("regions", name, {"water", *plain}, pools=region.pools)
        yield from each("regions", name, items, loot=region.loot)
    for name, ruin in catalogue.ruins.items():
        yield from each("ruins", name, {"water", *blocks}, legend=ruin.legend.values())
        yield from each("ruins", name, items, loot=ruin.loot)
        yield from each("ruins", name, catalogue.regions, region=ruin.region)
    for name, goal in catalogue.goals.items():
        yield from each("goals", name, items, icon=[goal.icon])
        yield from each("goals", name, catalogue.ruins, site=goal.site)
