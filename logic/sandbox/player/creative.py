"""The tools of creative play: flight, reach, undo, copy and paste, water and the clock."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

import msgspec

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.names import title
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.player.blueprints import Blueprint, capture, plan_of, stamp
from tilecade.logic.sandbox.player.reach import check_reach
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import DAY_TICKS, FULL_WATER, NIGHTFALL, REACH, State
from tilecade.logic.sandbox.world.bodies import bodies_in
from tilecade.logic.sandbox.world.editor import WorldEditor

LONGEST_REACH = 64  # tiles
LARGEST_AREA = 64  # tiles a side
UNDO_STEPS = 100
# The state is encoded on every tick, so the oldest steps go once they take more room than this.
UNDO_BYTES = 100_000
LARGEST_BLUEPRINT = 100_000  # bytes, encoded
TIMES = {
    "dawn": 0,
    "noon": NIGHTFALL // 2,
    "dusk": NIGHTFALL,
    "midnight": (NIGHTFALL + DAY_TICKS) // 2,
}


def hover(world: WorldEditor) -> None:
    player = world.state.player
    player.hovering = not player.hovering
    world.emit(SandboxEvent.HOVER, player.cell, on=player.hovering)


def set_reach(world: WorldEditor, tiles: int) -> None:
    if not REACH <= tiles <= LONGEST_REACH:
        raise Refused(Refusal.BAD_NUMBER(least=REACH, most=LONGEST_REACH))
    world.state.player.reach = tiles


def set_time(world: WorldEditor, word: str) -> None:
    """The clock only ever moves on, to the next such time."""
    state = world.state
    if word in TIMES:
        state.clock += (TIMES[word] - state.clock) % DAY_TICKS
    else:
        state.clock_stopped = word == "stop"
    world.emit(SandboxEvent.TIME, state.player.cell)


def pour(world: WorldEditor, cell: Cell, water: int = FULL_WATER) -> None:
    check_reach(world.state.player, cell)
    if not world.holds_water(cell):
        raise Refused(Refusal.NO_ROOM)
    world.add_water(cell, water - world.water(cell))
    world.emit(SandboxEvent.POUR, cell, on=bool(water))


def dry(world: WorldEditor, cell: Cell) -> None:
    pour(world, cell, 0)


@contextmanager
def undoable(world: WorldEditor, cells: list[Cell], keeps_water: bool = True) -> Iterator[None]:
    """In creative play, note what an edit of these cells replaces, unless it is refused."""
    state = world.state
    if not (state.creative and all(map(world.loaded, cells))):
        yield
        return
    blocks = dict.fromkeys(map(world.corner, cells))
    whole = [cell for corner in blocks for cell in world.footprint(world.block(corner), corner)]
    before = codec.encode(capture(world, whole, keeps_water))
    yield
    state.undo = [*state.undo[1 - UNDO_STEPS :], before]
    while state.undo[1:] and sum(map(len, state.undo)) > UNDO_BYTES:
        del state.undo[0]


def undo(world: WorldEditor) -> None:
    if not world.state.undo:
        raise Refused(Refusal.NOTHING_TO_UNDO)
    blueprint = codec.decode(world.state.undo[-1], Blueprint)
    _covered(world, blueprint, blueprint.corner)
    stamp(world, plan_of(world.registry, blueprint, blueprint.corner), blueprint.keeps_water)
    world.state.undo.pop()
    world.emit(SandboxEvent.UNDO, blueprint.corner)


def copy(world: WorldEditor, first: Cell, second: Cell) -> None:
    blueprint = capture(world, _area(world, first, second))
    world.state.clipboard = codec.encode(msgspec.structs.replace(blueprint, corner=(0, 0)))
    width, height = blueprint.size
    world.emit(SandboxEvent.COPY, blueprint.corner, width=width, height=height)


def paste(world: WorldEditor, corner: Cell) -> None:
    if (blueprint := clipboard_of(world.state)) is None:
        raise Refused(Refusal.NOTHING_COPIED)
    _build(world, blueprint, corner)


def fill(world: WorldEditor, name: str, first: Cell, second: Cell) -> None:
    """With a block or with water. `air` erases."""
    cells = _area(world, first, second)
    (left, top), (right, bottom) = cells[0], cells[-1]
    words = "air wet" if name == "water" else name
    if name != "water" and name not in ("air", *world.registry.placeable):
        raise Refused(Refusal.NO_SUCH_ITEM)
    if name in world.registry.placeable:
        block = world.types.number(name)
        if world.types[block].size != (1, 1):
            raise Refused(Refusal.NO_ROOM)
        words = f"air {name}" if world.registry.is_wall[block] else name
    rows = ["#" * (right - left + 1)] * (bottom - top + 1)
    _build(world, Blueprint(rows, {"#": words}), (left, top))


def clipboard_of(state: State) -> Blueprint | None:
    return codec.decode(state.clipboard, Blueprint) if state.clipboard else None


def clipboard_command(blueprint: Blueprint) -> Command:
    """A blueprint travels in the command itself, so that a replay needs no file."""
    return command("clipboard", urlsafe_b64encode(codec.encode(blueprint)).decode())


def load_clipboard(world: WorldEditor, code: str) -> None:
    try:
        data = urlsafe_b64decode(code[: 2 * LARGEST_BLUEPRINT])
        given = codec.decode(data, Blueprint)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Refused(Refusal.BAD_BLUEPRINT) from error
    width, height = given.size
    if max(width, height) > LARGEST_AREA:
        raise Refused(Refusal.AREA_TOO_LARGE(limit=LARGEST_AREA))
    if not plan_of(world.registry, given, (0, 0)):
        raise Refused(Refusal.BAD_BLUEPRINT)
    world.state.clipboard = codec.encode(Blueprint(given.rows, given.legend, texts=given.texts))
    world.emit(SandboxEvent.COPY, world.state.player.cell, width=width, height=height)


def _area(world: WorldEditor, first: Cell, second: Cell) -> list[Cell]:
    cols, rows = (range(min(ends), max(ends) + 1) for ends in zip(first, second, strict=True))
    if max(len(cols), len(rows)) > LARGEST_AREA:
        raise Refused(Refusal.AREA_TOO_LARGE(limit=LARGEST_AREA))
    cells = [(col, row) for row, col in product(rows, cols)]
    if not all(map(world.loaded, cells)):
        raise Refused(Refusal.OUT_OF_REACH)
    return cells


def _build(world: WorldEditor, blueprint: Blueprint, corner: Cell) -> None:
    with undoable(world, _covered(world, blueprint, corner), keeps_water=False):
        stamp(world, plan_of(world.registry, blueprint, corner))
    width, height = blueprint.size
    world.emit(SandboxEvent.PASTE, corner, width=width, height=height)


def _covered(world: WorldEditor, blueprint: Blueprint, corner: Cell) -> list[Cell]:
    """The cells that a blueprint would write. Refuses one that would bury anyone."""
    cells, solid = [], []
    for cell, wanted in plan_of(world.registry, blueprint, corner).items():
        if world.types.names[wanted.block] == "bedrock":
            raise Refused(Refusal.NOT_PLACEABLE(item=title("bedrock")))
        cells += (footprint := world.footprint(wanted.block, cell))
        solid += footprint * world.registry.solid[wanted.block]
    # With a tile to spare, since a part on a chunk's edge needs the next chunk too.
    spare = product(cells, (-1, 1))
    if not all(world.loaded((col + step, row + step)) for (col, row), step in spare):
        raise Refused(Refusal.OUT_OF_REACH)
    if any(world.name(cell) == "bedrock" for cell in cells):
        raise Refused(Refusal.NO_ROOM)
    if bodies_in(world.state, solid):
        raise Refused(Refusal.BODY_IN_THE_WAY)
    return cells
