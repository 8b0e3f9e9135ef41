"""What each kind of part does. A part works only when it is roused or its alarm rings."""

from collections.abc import Callable

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox import mechanisms, plumbing, trees
from tilecade.logic.sandbox.bodies import bodies_in
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import SETTING, SETTING_SHIFT, WAS_FED

# The ticks for which a timer is on, and then off, at each of its settings.
TIMER_TICKS = (30, 60, 150, 8)
PLATE_TICKS = 20

# Given the land, the part's cell, and whether its alarm rang.
Behaviour = Callable[[Land, Cell, bool], None]


def run_parts(land: Land) -> None:
    """Gates all read before any writes, so each takes exactly a tick, wherever it is."""
    state, behaviours = land.state, land.kinds.behaviour
    rung = {part: True for part, due in state.alarms.items() if due <= state.tick}
    if not (rung or state.roused):
        return
    for part in rung:
        del state.alarms[part]
    due = sorted((dict.fromkeys(state.roused, False) | rung).items())
    state.roused = {}
    gates = [(part, GATES.get(behaviours[land.block(part)])) for part, _ in due]
    outputs = [(part, gate(_feeds(land, part))) for part, gate in gates if gate]
    for part, rang in due:
        if work := BEHAVIOURS.get(behaviours[land.block(part)]):
            work(land, part, rang)
    for part, on in outputs:
        land.switch(part, on)


def press_plate(land: Land, cell: Cell) -> None:
    if land.kinds.behaviour[land.block(cell)] == "plate":
        land.set_alarm(cell, PLATE_TICKS)
        if land.switch(cell, True):
            land.tell("toggle", cell, land.name(cell), on=True)


def timer_ticks(marks: int) -> int:
    return TIMER_TICKS[(marks & SETTING) >> SETTING_SHIFT]


def _feeds(land: Land, part: Cell) -> list[bool]:
    return [land.networks.live(each) for each in land.networks.of_part(part, "power", "i")]


def _feed_changed(land: Land, part: Cell, fed: bool) -> bool:
    changed = fed != bool(land.marks(part) & WAS_FED)
    land.set_marks(part, WAS_FED, WAS_FED * fed)
    return changed


def _timer(land: Land, part: Cell, rang: bool) -> None:
    if not any(_feeds(land, part)):
        land.state.alarms.pop(part, None)
        land.switch(part, False)
    elif part not in land.state.alarms:
        land.switch(part, not land.is_on(part))
        land.set_alarm(part, timer_ticks(land.marks(part)))


def _plate(land: Land, part: Cell, rang: bool) -> None:
    if rang:
        land.switch(part, False)


def _lamp(land: Land, part: Cell, rang: bool) -> None:
    if _feed_changed(land, part, land.is_live(part)) and land.is_live(part):
        land.tell("lit", part, land.name(part))


def _valve(land: Land, part: Cell, rang: bool) -> None:
    fed = land.networks.fed(part)
    if _feed_changed(land, part, fed):
        land.switch(part, fed)


def _door(land: Land, part: Cell, rang: bool) -> None:
    fed = land.networks.fed(part)
    if not fed and bodies_in(land.state, land.footprint(land.block(part), part)):
        # It never closes on anyone.
        if land.marks(part) & WAS_FED:
            land.set_alarm(part, PLATE_TICKS)
    elif _feed_changed(land, part, fed) and land.switch(part, fed):
        land.tell("door", part, on=fed)


GATES: dict[str, Callable[[list[bool]], bool]] = {
    "generator": lambda feeds: True,
    "and": all,
    "or": any,
    "not": lambda feeds: not any(feeds),
    "motor": any,
}

BEHAVIOURS: dict[str, Behaviour] = {
    "timer": _timer,
    "plate": _plate,
    "lamp": _lamp,
    "valve": _valve,
    "door": _door,
    "pump": plumbing.pump,
    "tank": plumbing.tank,
    "wheel": mechanisms.wheel,
    "piston": mechanisms.piston,
    "drill": mechanisms.drill,
    "sapling": trees.sapling,
}

# These do nothing by themselves: other rules look for them.
PASSIVE = ("switch", "outlet", "conveyor", "chest", "bed", "ram")
