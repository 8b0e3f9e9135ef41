"""Buildings as drawings: reading one off the world, and putting one into it."""

import re
from collections.abc import Iterable
from itertools import product
from string import ascii_letters, digits

from msgspec import Struct, field, structs

from tilecade.logic.core.chunks import chunk_of
from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store
from tilecade.logic.core.values import quoted
from tilecade.logic.sandbox.content.registry import AIR, Registry
from tilecade.logic.sandbox.machines.mechanisms import retract_ram
from tilecade.logic.sandbox.machines.signals import SETTINGS, WATCHED
from tilecade.logic.sandbox.player.operating import LONGEST_SIGN
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import (
    FACING,
    FULL_WATER,
    MAX_WATER,
    ON,
    SETTING,
    SETTING_SHIFT,
    Machine,
    Slots,
    Stack,
)
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.streaming import WorldStreamer
from tilecade.logic.sandbox.world.view import WorldView

SHOWCASE_KEY, ANNEX_KEY = "showcase", "annex"
UNCHANGED = "?"

# The parts that stay on or off until someone changes them. The others work it out again.
_KEEP_THEIR_STATE = ("switch", "valve", "door", "latch")
_NUMBER = re.compile(r"([a-z0-9-]+)([=*])([0-9]{1,4})")
_LETTERS = ascii_letters + digits + "".join(map(chr, range(0x4E00, 0x6000)))


class Sign(Struct, frozen=True):
    """Words that float over a place, counted from a blueprint's top left corner."""

    text: str
    col: float
    row: float


class Blueprint(Struct, frozen=True, omit_defaults=True):
    """The legend gives each letter a block's name, and then words: see docs/sandbox-packs.md.

    A large block's letter goes in its top left cell. A letter not in the legend changes nothing.
    """

    rows: list[str]
    legend: dict[str, str]
    corner: Cell = (0, 0)
    # Rows above it that are emptied.
    clearance: int = 0
    signs: list[Sign] = []
    # What the player is given.
    kit: list[str] = []
    # What the sign block of each letter says.
    texts: dict[str, str] = {}
    # The water in its cells is left as it is.
    keeps_water: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return max(map(len, self.rows), default=0), len(self.rows)


class CellPlan(Struct):
    block: int = AIR
    flags: int = 0
    water: int = 0
    line: int = AIR
    wall: int = AIR
    machine: Machine = field(default_factory=Machine)
    contents: Slots = []


def plan_of(registry: Registry, blueprint: Blueprint, corner: Cell) -> dict[Cell, CellPlan]:
    """Raises Refused for a word that this world does not know."""
    letters = {
        letter: _read_words(registry, words, blueprint.texts.get(letter, ""))
        for letter, words in blueprint.legend.items()
    }
    return {
        (col, row): letters[letter]
        for row, line in enumerate(blueprint.rows, corner[1])
        for col, letter in enumerate(line, corner[0])
        if letter in letters
    }


def _read_words(registry: Registry, words: str, text: str) -> CellPlan:
    name, *rest = words.split() or [""]
    if name not in registry.blocks.names or registry.is_wall[registry.blocks.number(name)]:
        raise Refused(Refusal.UNKNOWN_IN_BLUEPRINT(word=quoted(name)))
    plan = CellPlan(registry.blocks.number(name), machine=Machine(text=text[:LONGEST_SIGN]))
    plan.contents = [None] * registry.slots[plan.block]
    for word in rest:
        if not _read_word(registry, plan, word):
            raise Refused(Refusal.UNKNOWN_IN_BLUEPRINT(word=quoted(word)))
    return plan


def _read_word(registry: Registry, plan: CellPlan, word: str) -> bool:
    """Returns whether it means anything for this block."""
    numbered, setting = _NUMBER.fullmatch(word), SETTINGS.get(registry.behaviour[plan.block])
    key, number = (numbered[1] + numbered[2], int(numbered[3])) if numbered else ("", 0)
    layered = registry.blocks.number(word) if word in registry.blocks.names else AIR
    if word in CLOCKWISE:
        plan.flags = plan.flags & ~FACING | CLOCKWISE.index(word)
    elif word == "on":
        plan.flags |= ON
    elif word == "wet" or (key == "water=" and number <= MAX_WATER):
        plan.water = number if key else FULL_WATER
    elif key == "pace=":
        plan.flags |= number << SETTING_SHIFT & SETTING
    elif key == "set=" and setting and number in setting.allowed:
        plan.machine.number = number + 1
    elif word.startswith("choice="):
        plan.machine.choice = word.removeprefix("choice=")[:40]
        return plan.machine.choice in (*registry.items, *registry.all_recipes, *WATCHED)
    elif key.endswith("*") and key[:-1] in registry.items:
        return not bag.add(registry, plan.contents, Stack(key[:-1], number))
    elif registry.is_line[layered] and not registry.is_part[plan.block]:
        plan.line = layered
    elif registry.is_wall[layered]:
        plan.wall = layered
    else:
        return False
    return True


def capture(world: WorldView, cells: Iterable[Cell], keeps_water: bool = False) -> Blueprint:
    """These cells as they are. A large block is in it only if its top left cell is."""
    described = {cell: _describe(world, cell, keeps_water) for cell in cells}
    cols, rows = zip(*described, strict=True)
    letters = dict(zip(dict.fromkeys(described.values()), _LETTERS, strict=False))
    if ("air", "") in letters:
        letters["air", ""] = "."
    return Blueprint(
        [
            "".join(
                letters[described[col, row]] if (col, row) in described else UNCHANGED
                for col in range(min(cols), max(cols) + 1)
            )
            for row in range(min(rows), max(rows) + 1)
        ],
        {letter: words for (words, _), letter in letters.items()},
        (min(cols), min(rows)),
        texts={letter: text for (_, text), letter in letters.items() if text},
        keeps_water=keeps_water,
    )


def _describe(world: WorldView, cell: Cell, keeps_water: bool) -> tuple[str, str]:
    """A cell's words for a legend, and its sign's text."""
    words = [world.types.names[each] for each in (world.line(cell), world.wall(cell)) if each]
    if (water := world.water(cell)) and not keeps_water:
        words.append("wet" if water == FULL_WATER else f"water={water}")
    if world.corner(cell) != cell or world.behaviour(cell) == "ram":
        return " ".join(["air", *words]), ""
    machine, flags = world.machine(cell), world.flags(cell)
    optional = (
        (flags & FACING, world.facing(cell).value),
        (flags & ON and world.behaviour(cell) in _KEEP_THEIR_STATE, "on"),
        (flags & SETTING, f"pace={(flags & SETTING) >> SETTING_SHIFT}"),
        (machine.number, f"set={machine.number - 1}"),
        (machine.choice, f"choice={machine.choice}"),
    )
    words += [word for wanted, word in optional if wanted]
    words += [f"{stack.item}*{stack.count}" for stack in world.contents(cell) if stack]
    return " ".join([world.name(cell), *words]), machine.text


def stamp(world: WorldEditor, plan: dict[Cell, CellPlan], keeps_water: bool = False) -> None:
    """Overwrite loaded cells. What was in them is gone, and nothing is dropped."""
    changed: list[Cell] = []
    # From the bottom right, so that a large block is put over the cells that it covers.
    for cell, wanted in reversed(plan.items()):
        for each in world.footprint(wanted.block, cell):
            changed += _wipe(world, each, each == cell or world.registry.is_part[wanted.block])
        cells = world.put(wanted.block, cell, wanted.flags)
        if wanted.line:
            world.set_line(cell, wanted.line)
        if wanted.wall != world.wall(cell):
            world.set_wall(cell, wanted.wall)
        if wanted.line or world.registry.is_part[wanted.block]:
            changed += cells
        elif world.registry.behaviour[wanted.block] in ("furnace", "sapling"):
            world.state.dirty_parts[cell] = None
        if any(wanted.contents):
            world.chest(cell)[:] = wanted.contents
        if wanted.machine != Machine():
            world.set_machine(cell, structs.replace(wanted.machine))
        water = world.water(cell) * world.holds_water(cell) if keeps_water else wanted.water
        if water != world.water(cell):
            world.add_water(cell, water - world.water(cell))
    world.rewire(changed)


def _wipe(world: WorldEditor, cell: Cell, with_line: bool) -> list[Cell]:
    """Take away what would not simply be written over. Returns the cells to rewire."""
    block, cells = world.block(cell), []
    if with_line and world.line(cell):
        world.set_line(cell, AIR)
        cells.append(cell)
    registry = world.registry
    if registry.behaviour[block] == "piston":
        retract_ram(world, cell)
    if registry.behaviour[block] or registry.is_part[block] or world.types[block].size != (1, 1):
        cells += world.discard(cell)
    return cells


def construct(world: WorldEditor, store: Store, blueprint: Blueprint) -> None:
    """Build one at its own corner, loading the ground that it needs."""
    left, top = blueprint.corner
    sky = product(range(left, left + blueprint.size[0]), range(top - blueprint.clearance, top))
    plan = dict.fromkeys(sky, CellPlan()) | plan_of(world.registry, blueprint, blueprint.corner)
    # The chunks beside it too, since a part on an edge keeps its neighbour loaded.
    near = (side.from_cell(cell) for cell in plan for side in CLOCKWISE)
    WorldStreamer(world, store).load(dict.fromkeys(map(chunk_of, [*plan, *near])))
    stamp(world, plan)
