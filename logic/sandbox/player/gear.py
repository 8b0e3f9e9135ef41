"""Using a bow, a hook, and the items that do something by themselves."""

from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox.content.names import noun
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines.factory import AMMUNITION
from tilecade.logic.sandbox.mobs import raids
from tilecade.logic.sandbox.mobs.combat import launch
from tilecade.logic.sandbox.player.movement import go_home
from tilecade.logic.sandbox.player.reach import face
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import cells_between

DRAW_TICKS = 14


def shoot(world: WorldEditor, cell: Cell) -> None:
    state, player = world.state, world.state.player
    damage, bow = bag.best_item(world.registry, player, "shoots")
    if not bow:
        raise Refused(Refusal.NO_BOW)
    if not (state.creative or bag.count_of(player.bag, AMMUNITION)):
        raise Refused(Refusal.NOT_IN_BAG(item=noun(AMMUNITION)))
    if player.swing_cooldown:
        raise Refused(Refusal.STILL_SWINGING)
    player.swing_cooldown = DRAW_TICKS
    bag.remove(player.bag, AMMUNITION, 0 if state.creative else 1)
    face(player, cell)
    launch(
        world, player, (cell[0] * TILE - player.x, cell[1] * TILE - player.y), AMMUNITION, damage
    )
    world.emit(SandboxEvent.SHOOT, player.cell, bow, to_x=cell[0], to_y=cell[1])


def hook(world: WorldEditor, cell: Cell) -> None:
    """It flies toward a cell, and on past it, until it bites or its line runs out."""
    player, (col, row) = world.state.player, world.state.player.cell
    length = bag.best_item(world.registry, player, "hook")[0]
    if not length:
        raise Refused(Refusal.NO_HOOK)
    across, down = cell[0] - col, cell[1] - row
    steps = max(1, abs(across), abs(down))
    end = col + across * length // steps, row + down * length // steps
    bite = next(filter(world.solid, cells_between((col, row), end)), None)
    if bite is None:
        raise Refused(Refusal.NOTHING_TO_HOOK)
    player.hook = bite
    face(player, bite)
    world.emit(SandboxEvent.HOOK, player.cell, to_x=bite[0], to_y=bite[1])


def activate(world: WorldEditor, item: str) -> None:
    state, player = world.state, world.state.player
    if not bag.count_of(player.bag, item):
        raise Refused(Refusal.NOT_IN_BAG(item=noun(item[:40])))
    action = world.registry.items[item].action
    if not action:
        raise Refused(Refusal.NOTHING_HAPPENS)
    if action == "home":
        go_home(player)
        world.emit(SandboxEvent.RECALL, player.cell)
    elif state.raid:
        raise Refused(Refusal.RAID_UNDER_WAY)
    else:
        raids.announce(world, raids.HORN_WARNING_TICKS)
