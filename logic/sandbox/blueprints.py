"""Ready-made buildings, such as the showcase, and putting them into the world."""

from itertools import product

from msgspec import Struct

from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.state import FULL_WATER, ON, chunk_of
from tilecade.logic.sandbox.streaming import WorldStreamer
from tilecade.logic.sandbox.world_editor import WorldEditor

SHOWCASE_KEY = "showcase"


class Sign(Struct, frozen=True):
    """Words that float over a place, counted from a blueprint's top left corner."""

    text: str
    col: float
    row: float


class Blueprint(Struct, frozen=True):
    """The legend gives a letter a block's name, then any of a side to face, `on` and `wet`.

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


def construct(world: WorldEditor, store: Store, blueprint: Blueprint) -> None:
    left, top = blueprint.corner
    width = len(blueprint.rows[0])
    sky = product(range(left, left + width), range(top - blueprint.clearance, top))
    plan = {cell: ["air"] for cell in sky} | {
        (col, row): blueprint.legend[letter].split()
        for row, line in enumerate(blueprint.rows, top)
        for col, letter in enumerate(line, left)
        if letter in blueprint.legend
    }
    # The chunks beside it too, since a part on an edge keeps its neighbour loaded.
    near = (side.from_cell(cell) for cell in plan for side in CLOCKWISE)
    WorldStreamer(world, store).load(dict.fromkeys(map(chunk_of, [*plan, *near])))
    built: list[Cell] = []
    # From the bottom right, so that a large block is put over the cells that it covers.
    for cell, (name, *words) in reversed(plan.items()):
        block = world.registry.blocks.number(name)
        turn = next((CLOCKWISE.index(word) for word in words if word in CLOCKWISE), 0)
        built += world.put(block, cell, turn | ON * ("on" in words))
        if poured := FULL_WATER * ("wet" in words) - world.water(cell):
            world.add_water(cell, poured)
    world.rewire([cell for cell in built if world.registry.is_part[world.block(cell)]])
