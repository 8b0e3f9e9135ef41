"""The types that a world is made of, as packs describe them. They reach the rules as data."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tilecade.logic.core.blocks import BlockType
from tilecade.logic.core.chunks import CHUNK
from tilecade.logic.core.entities import Cell

Amount = Annotated[int, Meta(ge=0, le=9999)]
Count = Annotated[int, Meta(ge=1, le=9999)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Sentence = Annotated[str, Meta(max_length=300)]
# Tiles below sea level.
Depth = Annotated[int, Meta(ge=-80, le=9999)]
# What harms a mob: the player's blow or arrow, a turret or spikes, or deep water.
Harm = Literal["blow", "arrow", "machine", "water"]
Names = Annotated[tuple[str, ...], Meta(max_length=20)]


class ItemType(Struct, frozen=True, forbid_unknown_fields=True):
    about: Sentence = ""
    stack: Count = 99
    # As a tool: the hardest tier that it digs, and the hardness that it wears away in a tick.
    tier: Amount = 0
    speed: Amount = 0
    damage: Amount = 0
    heals: Amount = 0
    # Seconds for which it burns.
    fuel: Amount = 0
    # As gear, which works from anywhere in the bag: the share of harm that it stops, the damage
    # of its arrows, the tiles that it grapples across, and the jumps that it gives in the air.
    armour: Percent = 0
    shoots: Amount = 0
    hook: Annotated[int, Meta(ge=0, le=30)] = 0
    jumps: Amount = 0
    glides: bool = False
    action: Literal["", "raid", "home"] = ""


class MobType(Struct, frozen=True, forbid_unknown_fields=True):
    moves: Literal["crawl", "burrow", "fly", "stalk", "bound", "drift", "march"]
    # One of a raid comes only with raids, and one of a lair only when it is woken or summoned.
    habitat: Literal["surface", "soil", "sky", "dark", "raid", "lair"]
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
    # How many of `drops` it leaves.
    loot: Count = 1
    # It appears only in these, if it has any.
    regions: Names = ()
    size: Literal[1, 3] = 1
    boss: bool = False
    # What it shoots, how many at once, and the ticks between volleys.
    shoots: Literal["", "arrow", "spore", "fire"] = ""
    volley: Annotated[int, Meta(ge=1, le=9)] = 1
    reload: Count = 90
    # The mob that it calls with each volley, once it has lost half its health.
    summons: str = ""
    # For a raider: its share of a raid's strength, and the first raid that has it.
    threat: Count = 1
    first_raid: Count = 1
    # The blows in which it breaks a door or a plain block. With none, it cannot.
    breaks: Amount = 0
    # If it has any, all other harm glances off it, unless one of these has just cracked its shell.
    weak_to: tuple[Harm, ...] = ()
    crack_ticks: Amount = 0
    # For a boss: how to beat it.
    about: Sentence = ""
    # Blows and arrows do not stun it or throw it back. They never do a boss.
    steady: bool = False


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    needs: dict[str, Count]
    makes: Count = 1
    # A block that must be within reach, or the machine that does the work.
    at: str = ""
    # What it makes, if that is not the recipe's name.
    item: str = ""
    # How long it takes a machine.
    ticks: Count = 90


class Ore(Struct, frozen=True, forbid_unknown_fields=True):
    block: str
    depth: tuple[Depth, Depth]
    # About one tile of rock in 12 at 30, one in 40 at 60, and one in 200 at 85.
    rarity: Percent = 30
    # Roughly the tiles across one patch.
    width: Annotated[int, Meta(ge=2, le=16)] = 4


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    """A band of an adventure's underground. It lasts from its top row to the next region's."""

    title: Sentence
    top: Amount
    rock: str
    # How much of it is cavern.
    openness: Percent = 20
    # What grows on floors, the first most often, and what hangs from roofs, and how far.
    plants: Names = ()
    hanging: str = ""
    hangs: Annotated[int, Meta(ge=1, le=8)] = 1
    # The stalk and the crown of its trees.
    tree: tuple[str, str] | None = None
    # "water", or a block such as lava, which lies in its hollows.
    pools: str = ""
    # The most of each item that a chest in its ruins holds.
    loot: dict[str, Count] = {}


class Ruin(Struct, frozen=True, forbid_unknown_fields=True):
    """A drawing within one chunk: scattered through a region, or once, with its corner `at`."""

    rows: Annotated[
        list[Annotated[str, Meta(min_length=1, max_length=CHUNK)]],
        Meta(min_length=1, max_length=CHUNK),
    ]
    # A letter's block, or "water". Any other letter leaves its cell as it was.
    legend: dict[str, str]
    region: str = ""
    at: Cell | None = None
    # What each of its chests holds, in place of the region's loot.
    loot: dict[str, Count] = {}


class GoalType(Struct, frozen=True, forbid_unknown_fields=True):
    text: Sentence
    hint: Sentence
    icon: str
    statistic: str
    times: Count = 1
    # The ruin to point the way to.
    site: str = ""
    # Reaching it wins the game.
    ending: bool = False


class Catalogue(Struct, frozen=True):
    """A block's number is its place in the list."""

    blocks: list[BlockType] = []
    items: dict[str, ItemType] = {}
    mobs: dict[str, MobType] = {}
    recipes: dict[str, Recipe] = {}
    ores: dict[str, Ore] = {}
    regions: dict[str, Region] = {}
    ruins: dict[str, Ruin] = {}
    goals: dict[str, GoalType] = {}
    adventure: bool = False
    # The names of the types that came with the game after release 1, and not from a pack.
    gained: tuple[str, ...] = ()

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
            self.ores | newer.ores,
            self.regions | newer.regions,
            self.ruins | newer.ruins,
            self.goals | newer.goals,
            self.adventure or newer.adventure,
            tuple(dict.fromkeys(self.gained + newer.gained)),
        )
