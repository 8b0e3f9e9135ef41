"""Water wheels, pistons and drills."""

from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox.bodies import bodies_in
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import STEPS, TURN, Stack, beside
from tilecade.logic.sandbox.survey import Survey

WHEEL_COASTS = 45  # ticks
PISTON_PUSHES = 8  # blocks
PISTON_RETRY_TICKS = 15
DRILL_REACH = 12  # tiles
DRILL_TICKS = 50


def turn_wheel(land: Land, cell: Cell) -> None:
    """Water has fallen into this cell."""
    if land.kinds.behaviour[land.block(cell)] == "wheel":
        part = land.corner(cell)
        land.set_alarm(part, WHEEL_COASTS)
        if land.switch(part, True):
            land.tell("start", part, land.name(part))


def wheel(land: Land, part: Cell, rang: bool) -> None:
    if rang:
        land.switch(part, False)


def piston(land: Land, part: Cell, rang: bool) -> None:
    fed, facing = land.networks.fed(part), land.marks(part) & TURN
    if fed == land.is_on(part):
        return
    if not fed:
        withdraw_ram(land, part)
    elif not _push(land, beside(part, facing), facing):
        land.set_alarm(part, PISTON_RETRY_TICKS)
        return
    land.switch(part, fed)
    land.tell("piston", part, on=fed)


def withdraw_ram(land: Land, part: Cell) -> None:
    ahead = beside(part, land.marks(part) & TURN)
    if land.is_on(part) and land.kinds.behaviour[land.block(ahead)] == "ram":
        land.clear(ahead)


def _push(land: Land, first: Cell, facing: int) -> bool:
    row = [first]
    while not land.kinds.soft[land.block(row[-1])]:
        if len(row) > PISTON_PUSHES or not _movable(land, row[-1]):
            return False
        row.append(beside(row[-1], facing))
    plan, shoved = land.drain_plan(row), bodies_in(land.state, row[-1:])
    if plan is None or (shoved and land.solid(beside(row[-1], facing))):
        return False
    for cell, amount in plan.items():
        land.pour(cell, amount)
    for body in shoved:
        body.x += STEPS[facing][0] * TILE
        body.y += STEPS[facing][1] * TILE
    blocks = [land.kinds.blocks.number("ram"), *map(land.block, row[:-1])]
    for index, (cell, block) in enumerate(zip(row, blocks, strict=True)):
        land.build(block, cell, facing if index == 0 else 0)
    return True


def _movable(survey: Survey, cell: Cell) -> bool:
    """Plain blocks only, so that a machine never takes itself or a chest apart."""
    kinds, block = survey.kinds, survey.block(cell)
    plain = not (kinds.is_part[block] or kinds.behaviour[block] or kinds.amount(block, "fixed"))
    return plain and kinds.blocks[block].size == (1, 1)


def drill_face(survey: Survey, part: Cell) -> Cell | None:
    """The first block in front of a drill, if it is one that a drill can work."""
    for distance in range(1, DRILL_REACH + 1):
        cell = beside(part, survey.marks(part) & TURN, distance)
        block = survey.block(cell)
        if not survey.kinds.soft[block]:
            return cell if _movable(survey, cell) or survey.kinds.amount(block, "endless") else None
    return None


def drill(land: Land, part: Cell, rang: bool) -> None:
    """What it digs comes out at its back."""
    if not land.networks.fed(part):
        land.state.alarms.pop(part, None)
        land.switch(part, False)
    elif part not in land.state.alarms:
        face = drill_face(land, part)
        if face and rang:
            _bore(land, part, face)
        land.switch(part, face is not None)
        land.set_alarm(part, DRILL_TICKS)


def _bore(land: Land, part: Cell, face: Cell) -> None:
    block, chute = land.block(face), beside(part, (land.marks(part) & TURN) + 2)
    land.tell("drill", face, land.name(face))
    if not land.kinds.amount(block, "endless"):
        land.clear(face)
    if item := land.kinds.spoil(block):
        land.drop(Stack(item, 1), chute if land.loaded(chute) else part).freight = True
