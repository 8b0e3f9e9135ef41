"""What shares a cell with a block: a line in the circuit layer, and a back wall."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import Message
from tilecade.logic.sandbox.content.names import noun
from tilecade.logic.sandbox.content.registry import AIR
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.player.reach import check_reach, face, within_reach
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import Stack, State
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView


def why_not_lay(world: WorldView, state: State, item: str, cell: Cell) -> Message | None:
    registry = world.registry
    block = registry.blocks.number(item) if item in registry.placeable else AIR
    if not (registry.is_line[block] or registry.is_wall[block]):
        return Refusal.NOT_A_LINE()
    if not (state.creative or bag.count_of(state.player.bag, item)):
        return Refusal.NOT_IN_BAG(item=noun(item))
    if not (within_reach(state.player, cell) and world.loaded(cell)):
        return Refusal.OUT_OF_REACH()
    wired = world.line(cell) or registry.is_part[world.block(cell)]
    taken = world.wall(cell) if registry.is_wall[block] else wired
    return Refusal.NO_ROOM() if taken else None


def lay(world: WorldEditor, item: str, cell: Cell) -> None:
    if reason := why_not_lay(world, world.state, item, cell):
        raise Refused(reason)
    block = world.types.number(item)
    if world.registry.is_wall[block]:
        world.set_wall(cell, block)
    else:
        world.set_line(cell, block)
        world.rewire([cell])
    if not world.state.creative:
        bag.remove(world.state.player.bag, item, 1)
    face(world.state.player, cell)
    world.emit(SandboxEvent.PLACE, cell, item)


def strip(world: WorldEditor, cell: Cell) -> None:
    """Take the line, or else the back wall."""
    check_reach(world.state.player, cell)
    block = world.line(cell) or world.wall(cell)
    if block == AIR:
        raise Refused(Refusal.NOTHING_TO_STRIP)
    if world.line(cell):
        world.set_line(cell, AIR)
        world.rewire([cell])
    else:
        world.set_wall(cell, AIR)
    world.emit(SandboxEvent.STRIP, cell, world.types.names[block])
    if (item := world.registry.item_dropped(block)) and not world.state.creative:
        world.drop(Stack(item, 1), cell)
