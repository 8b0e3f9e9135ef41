"""Parts that sense, remember and sound."""

from typing import NamedTuple

from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.state import WAS_POWERED
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView

SENSE_TICKS = 6
# A light sensor sees a torch or a lit lamp this many tiles away.
LIGHT_SENSE_RADIUS = 3
# Quarter turns from a part's front.
RIGHT_SIDE, BACK, LEFT_SIDE = 1, 2, 3


class Setting(NamedTuple):
    allowed: range
    usual: int
    # Those that using the part steps through.
    steps: tuple[int, ...]


SETTINGS = {
    "delay": Setting(range(1, 301), 15, (4, 8, 15, 30, 60, 150)),
    "counter": Setting(range(1, 100), 4, (2, 3, 4, 5, 8, 10, 20)),
    "body-sensor": Setting(range(1, 13), 3, (1, 2, 3, 5, 8, 12)),
    "note": Setting(range(25), 12, tuple(range(25))),
}
# What a body sensor can be set to notice. Unset, it notices all that lives.
WATCHED = ("player", "hostile")


def setting_of(world: WorldView, part: Cell) -> int:
    stored = world.machine(part).number
    return stored - 1 if stored else SETTINGS[world.behaviour(part)].usual


def power_changed(world: WorldEditor, part: Cell, powered: bool) -> bool:
    changed = powered != bool(world.flags(part) & WAS_POWERED)
    world.set_flags(part, WAS_POWERED, WAS_POWERED * powered)
    return changed


def latch(world: WorldEditor, part: Cell, due: bool) -> bool:
    """One side sets it, and the other, which wins, resets it."""
    signal = world.networks.signal
    return not signal(part, RIGHT_SIDE) and (signal(part, LEFT_SIDE) or world.is_on(part))


def delay(world: WorldEditor, part: Cell, due: bool) -> bool:
    """It follows its back, late. A pulse that is shorter than the delay is stretched to it."""
    on, powered = world.is_on(part), world.networks.signal(part, BACK)
    if due:
        on = not on
    if powered != on and part not in world.state.scheduled:
        # Reading its back has taken a tick already, unless it has just been waiting.
        ticks = setting_of(world, part) - (not due)
        if not ticks:
            return powered
        world.schedule(part, ticks)
    return on


def counter(world: WorldEditor, part: Cell, due: bool) -> bool:
    """It gives power on its last pulse, and starts again with the next."""
    signal, limit = world.networks.signal, setting_of(world, part)
    machine, powered = world.edit_machine(part), signal(part, BACK)
    if power_changed(world, part, powered) and powered:
        machine.count = machine.count % limit + 1
    if signal(part, LEFT_SIDE) or signal(part, RIGHT_SIDE):
        machine.count = 0
    return machine.count >= limit


def light_sensor(world: WorldEditor, part: Cell, due: bool) -> bool:
    if part in world.state.scheduled:
        return world.is_on(part)
    world.schedule(part, 5 * SENSE_TICKS)
    sunlit = not world.state.night and part[1] <= ground_row(world.state.seed, part[0])
    return sunlit or world.has_lamp_near(part, LIGHT_SENSE_RADIUS)


def body_sensor(world: WorldEditor, part: Cell, due: bool) -> bool:
    if part in world.state.scheduled:
        return world.is_on(part)
    world.schedule(part, SENSE_TICKS)
    state, choice, kinds = world.state, world.machine(part).choice, world.registry.mobs
    x, y, reach = part[0] * TILE, part[1] * TILE, setting_of(world, part) * TILE + TILE // 2
    bodies = [
        *([state.player] if choice != "hostile" else []),
        *(
            mob
            for mob in state.mobs
            if not choice or (choice == "hostile" and kinds[mob.kind].damage)
        ),
    ]
    return any(abs(body.x - x) < reach and abs(body.y - y) < reach for body in bodies)


def note(world: WorldEditor, part: Cell, due: bool) -> None:
    powered = world.networks.is_fed(part)
    world.switch(part, powered)
    if power_changed(world, part, powered) and powered:
        world.emit(SandboxEvent.NOTE, part, pitch=setting_of(world, part))
