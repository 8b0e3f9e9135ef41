"""Pumps and tanks. Pipes hold no water: it goes from end to end at once, so none can be lost."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import FULL, TURN, beside

STROKE_TICKS = 3
STROKE = 8  # measures of water
TANK_HOLDS = 7 * FULL
# A part shows as idle only on one stroke in this many, or a trickle would make it flicker.
IDLE_STROKES = 16


def pump(land: Land, part: Cell, rang: bool) -> None:
    """It draws from the water or the pipe behind it."""
    if not land.networks.fed(part):
        land.state.alarms.pop(part, None)
        land.switch(part, False)
    elif part not in land.state.alarms:
        behind = beside(part, (land.marks(part) & TURN) + 2)
        wells = [behind] if land.holds_water(behind) else _vessels(land, part, "i")
        moved = _move(land, wells, _vessels(land, part, "o"))
        if _show_flow(land, part, moved) and moved:
            land.tell("start", part, land.name(part))
        land.set_alarm(part, STROKE_TICKS)


def tank(land: Land, part: Cell, rang: bool) -> None:
    """It drains by itself, through its base, to whatever is lower."""
    if part not in land.state.alarms:
        lower = [cell for cell in _vessels(land, part, "o") if cell[1] > part[1]]
        _show_flow(land, part, _move(land, [part], lower))
        if land.is_on(part) or (lower and land.water(part)):
            land.set_alarm(part, STROKE_TICKS)


def _show_flow(land: Land, part: Cell, moved: bool) -> bool:
    """Says whether that was a change."""
    judged = moved or land.state.tick // STROKE_TICKS % IDLE_STROKES == 0
    return judged and land.switch(part, moved)


def _vessels(land: Land, part: Cell, role: str) -> list[Cell]:
    """The tanks and outlets on the pipes at a part's inputs or outputs."""
    return [
        cell
        for network in land.networks.of_part(part, "flow", role)
        for cell in network.takers + network.sources * (role == "i")
        if cell != part and _capacity(land, cell)
    ]


def _capacity(land: Land, cell: Cell) -> int:
    return {"tank": TANK_HOLDS, "outlet": FULL}.get(land.kinds.behaviour[land.block(cell)], 0)


def _move(land: Land, wells: list[Cell], ends: list[Cell]) -> bool:
    """One stroke, from the fullest well. The ends with room take it in turns."""
    ends = [cell for cell in ends if land.water(cell) < _capacity(land, cell)]
    well = max(wells, key=land.water, default=None)
    if well is None or not ends or not land.water(well):
        return False
    end = ends[land.state.tick // STROKE_TICKS % len(ends)]
    amount = min(STROKE, land.water(well), _capacity(land, end) - land.water(end))
    land.pour(well, -amount)
    land.pour(end, amount)
    land.state.roused[end] = None
    land.count("pumped", amount)
    return True
