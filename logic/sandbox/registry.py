"""The types of block, item, mob and recipe. They reach the rules as data, through the store."""

from functools import lru_cache
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from tilecade.logic.core import codec
from tilecade.logic.core.blocks import BlockSet, BlockType
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.store import Store

CATALOGUE_KEY = "catalogue"
MAX_BLOCK_TYPES = 256
LARGEST_BLOCK = 8  # tiles a side

AIR = 0

Medium = Literal["power", "flow", "drive"]
MEDIA: tuple[Medium, ...] = ("power", "flow", "drive")

Amount = Annotated[int, Meta(ge=0, le=9999)]
Count = Annotated[int, Meta(ge=1, le=9999)]
Sentence = Annotated[str, Meta(max_length=300)]


class ItemType(Struct, frozen=True, forbid_unknown_fields=True):
    about: Sentence = ""
    stack: Count = 99
    # As a tool: the hardest tier that it digs, and the hardness that it wears away in a tick.
    tier: Amount = 0
    speed: Amount = 0
    damage: Amount = 0
    heals: Amount = 0


class MobType(Struct, frozen=True, forbid_unknown_fields=True):
    moves: Literal["crawl", "burrow", "fly", "stalk"]
    habitat: Literal["surface", "soil", "sky", "dark"]
    health: Count = 2
    # Tenths of a tile a second.
    speed: Annotated[int, Meta(ge=1, le=100)] = 20
    # What its touch costs the player. With none it is harmless.
    damage: Amount = 0
    hunts: tuple[str, ...] = ()
    drops: str = ""
    # It appears at least this many tiles below the ground.
    depth: Amount = 0
    most: Annotated[int, Meta(ge=0, le=20)] = 3


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    needs: dict[str, Count]
    makes: Count = 1
    # A block that must be within reach.
    at: str = ""


class Catalogue(Struct, frozen=True):
    """A block's number is its place in the list. Recipes are named for what they make."""

    blocks: list[BlockType] = []
    items: dict[str, ItemType] = {}
    mobs: dict[str, MobType] = {}
    recipes: dict[str, Recipe] = {}

    def updated_by(self, newer: "Catalogue") -> "Catalogue":
        """Nothing is dropped, renumbered or resized, so a world outlives the packs it has used."""
        blocks = {kind.name: kind for kind in self.blocks}
        for kind in newer.blocks:
            old, properties = blocks.get(kind.name, kind), kind.properties
            if not old.properties.get("natural"):
                # It may be in a bag, so it stays an item.
                properties = {key: value for key, value in properties.items() if key != "natural"}
            blocks[kind.name] = BlockType(kind.name, kind.letter, properties, old.size)
        return Catalogue(
            list(blocks.values()),
            self.items | newer.items,
            self.mobs | newer.mobs,
            self.recipes | newer.recipes,
        )


class Registry:
    """A catalogue, with tables by block number for the questions that are asked most."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.blocks = blocks = BlockSet(catalogue.blocks)
        self.mobs, self.recipes = catalogue.mobs, catalogue.recipes
        self.placeable = {
            kind.name: ItemType(str(kind.properties.get("about", "")))
            for kind in blocks
            if not kind.properties.get("natural")
        }
        self.items = self.placeable | catalogue.items
        self.solid = blocks.having("solid")
        self.climbable = blocks.having("climbable")
        self.granular = blocks.having("granular")
        self.soft = blocks.having("soft")
        self.rooted = blocks.having("rooted")
        self.can_fall = blocks.having("granular", "rooted")
        self.soil = blocks.having("soil")
        self.porous = blocks.having("soft", "porous")
        self.is_part = blocks.having(*MEDIA)
        self.part_table = np.array(self.is_part)
        # What may join up with the next cell, and so must not be cut by a chunk's edge.
        spans = self.part_table | [kind.size != (1, 1) for kind in blocks]
        self.spans_chunks = spans.tobytes().ljust(MAX_BLOCK_TYPES, b"\0")
        self.behaviour = self.words("behaviour")
        self.turns = self.words("turns")
        self.ports = {medium: self.words(medium) for medium in MEDIA}
        self.glow = np.array([self.amount(n, "light") for n in range(len(blocks))], np.int16)

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(str(kind.properties.get(key, "")) for kind in self.blocks)

    def amount(self, block: int, key: str) -> int:
        return int(self.blocks[block].properties.get(key, 0))

    def item_dropped(self, block: int) -> str:
        """The item that digging it gives, if any."""
        kind = self.blocks[block]
        return str(kind.properties.get("drops", kind.name if kind.name in self.items else ""))


def read_registry(store: Store) -> Registry:
    data = store.read(CATALOGUE_KEY)
    if data is None:
        raise BadInput(N_("the world's catalogue of blocks is missing"))
    return _decoded(data)


@lru_cache(maxsize=4)
def _decoded(data: bytes) -> Registry:
    return Registry(codec.decode(data, Catalogue))
