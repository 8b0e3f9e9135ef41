"""A world's catalogue, with tables by block number for the questions that are asked most."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import numpy as np
from msgspec import structs

from tilecade.logic.core import codec
from tilecade.logic.core.blocks import BlockSet
from tilecade.logic.core.chunks import EMPTY
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.content.catalogue import Catalogue, ItemType, Recipe
from tilecade.logic.sandbox.state import CHEST_SLOTS

CATALOGUE_KEY = "catalogue"
MAX_BLOCK_TYPES = 256
LARGEST_BLOCK = 8  # tiles a side

AIR = EMPTY

# The traits of a block that a moving body must heed, as bits. A door is solid only while shut.
OPEN, SOLID, DOOR, BELT, PLATFORM, PLATE = 1, 2, 4, 8, 16, 32

Medium = Literal["power", "flow", "drive"]
MEDIA: tuple[Medium, ...] = ("power", "flow", "drive")

# The behaviours that make things, and how many slots each behaviour that has any has.
MAKERS = ("furnace", "assembler", "engine")
_SLOTS = {"chest": CHEST_SLOTS, "burner": 2, "boiler": 2, "turret": 2} | dict.fromkeys(MAKERS, 6)


class Registry:
    def __init__(self, catalogue: Catalogue) -> None:
        self.blocks = blocks = BlockSet(catalogue.blocks)
        self.adventure = catalogue.adventure
        self.mobs, self.ores = catalogue.mobs, catalogue.ores
        self.ruins, self.goals = catalogue.ruins, catalogue.goals
        self.regions = dict(sorted(catalogue.regions.items(), key=lambda entry: entry[1].top))
        self.placeable = {
            kind.name: ItemType(str(kind.properties.get("about", "")))
            for kind in blocks
            if not kind.properties.get("natural")
        }
        self.items = self.placeable | catalogue.items
        self.all_recipes = {
            name: structs.replace(recipe, item=recipe.item or name)
            for name, recipe in catalogue.recipes.items()
        }
        #: The first recipe for each item.
        self.recipes: dict[str, Recipe] = {}
        for recipe in self.all_recipes.values():
            self.recipes.setdefault(recipe.item, recipe)
        self.solid = blocks.having("solid")
        self.climbable = blocks.having("climbable")
        self.granular = blocks.having("granular")
        self.molten = blocks.having("molten")
        self.soft = blocks.having("soft")
        self.rooted = blocks.having("rooted")
        self.can_fall = blocks.having("granular", "rooted", "molten")
        self.soil = blocks.having("soil")
        self.platform = blocks.having("one-way")
        self.hardness, self.tier = self.amounts("hardness"), self.amounts("tier")
        self.endless, self.fixed = blocks.having("endless"), blocks.having("fixed")
        self.porous = tuple(
            porous and not molten
            for porous, molten in zip(blocks.having("soft", "porous"), self.molten, strict=True)
        )
        self.is_line = blocks.having("circuit-layer")
        self.is_wall = blocks.having("back-wall")
        self.is_part = blocks.having(*MEDIA)
        self.name_table = np.array(blocks.names, object)
        self.part_table = np.array(self.is_part)
        # What may join up with the next cell, and so must not be cut by a chunk's edge.
        spans = self.part_table | [kind.size != (1, 1) for kind in blocks]
        self.spans_chunks = spans.tobytes().ljust(MAX_BLOCK_TYPES, b"\0")
        self.behaviour = self.words("behaviour")
        self.may_block = tuple(
            solid or behaviour == "door"
            for solid, behaviour in zip(self.solid, self.behaviour, strict=True)
        )
        self.is_belt = tuple(each in ("conveyor", "sorter") for each in self.behaviour)
        self.traits = tuple(map(self._traits, range(len(blocks))))
        self.turns = self.words("turns")
        self.ports = {medium: self.words(medium) for medium in MEDIA}
        self.slots = tuple(_SLOTS.get(behaviour, 0) for behaviour in self.behaviour)
        self.hurts, self.supply = self.amounts("touch-damage"), self.amounts("power-supply")
        self.pace = tuple(max(1, each) for each in self.amounts("work-pace"))
        # Only an adventure rations power.
        self.demand = tuple(each * self.adventure for each in self.amounts("power-demand"))
        self.glow = np.array(self.amounts("light"), np.int16)
        #: What each kind of machine can make, by recipe name.
        self.recipes_at = tuple(map(self._recipes_at, range(len(blocks))))
        #: The most of each item that any one of those recipes needs.
        self.needs_at = tuple(_largest_needs(each.values()) for each in self.recipes_at)

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(str(kind.properties.get(key, "")) for kind in self.blocks)

    def amounts(self, key: str) -> tuple[int, ...]:
        return tuple(self.amount(block, key) for block in range(len(self.blocks)))

    def amount(self, block: int, key: str) -> int:
        return int(self.blocks[block].properties.get(key, 0))

    def item_dropped(self, block: int) -> str:
        """The item that digging it gives, if any."""
        kind = self.blocks[block]
        return str(kind.properties.get("drops", kind.name if kind.name in self.items else ""))

    def region_at(self, row: int) -> str:
        return next((name for name, each in reversed(self.regions.items()) if row >= each.top), "")

    def needs_machine(self, recipe: Recipe) -> bool:
        return bool(recipe.at) and self.behaviour[self.blocks.number(recipe.at)] in MAKERS

    def _traits(self, block: int) -> int:
        behaviour = self.behaviour[block]
        traits = DOOR if behaviour == "door" else SOLID if self.solid[block] else OPEN
        traits |= BELT * self.is_belt[block] | PLATFORM * self.platform[block]
        return traits | PLATE * (behaviour == "plate")

    def _recipes_at(self, block: int) -> dict[str, Recipe]:
        """A furnace also does what the first furnace does, and an assembler what hands do."""
        also = {"furnace": ("furnace",), "assembler": ("", "workbench"), "engine": ()}
        if self.behaviour[block] not in also:
            return {}
        stations = self.blocks.names[block], *also[self.behaviour[block]]
        return {name: each for name, each in self.all_recipes.items() if each.at in stations}


def _largest_needs(recipes: Iterable[Recipe]) -> dict[str, int]:
    return dict(sorted(need for recipe in recipes for need in recipe.needs.items()))


def read_registry(store: Store) -> Registry:
    data = store.read(CATALOGUE_KEY)
    if data is None:
        raise BadInput(N_("the world's catalogue of blocks is missing"))
    return _decoded(data)


@lru_cache(maxsize=4)
def _decoded(data: bytes) -> Registry:
    return Registry(codec.decode(data, Catalogue))
