"""Fights with the ape. It leaps from perch to perch, and each fight has one way to hurt it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.climber.barrels import APE_SIZE
from tilecade.logic.climber.blocks import APE_LETTER, HAMMER_LETTER, LOAD, PERCH, SWITCH
from tilecade.logic.climber.collision import APE_RADIUS, BODY_BOX, touches
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.hammer import head_box
from tilecade.logic.climber.parts.floors import launch, riveted_floors
from tilecade.logic.climber.parts.layout import StageLayout, layout_of
from tilecade.logic.climber.parts.part import PartContext, place_of
from tilecade.logic.climber.state import Ape, Board, Fight, Stage, State
from tilecade.logic.climber.units import seconds, tiles
from tilecade.logic.core.entities import HALF, TILE, Cell, sign
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

HITS = 3
HIT_POINTS = 1000
# A leap begins with a crouch, or after a blow with a daze. The ape is harmless throughout.
LEAP_TICKS, FLIGHT_TICKS = seconds(1.6), seconds(1)
LEAP_HEIGHT = tiles(2.5)
# Its aim is fixed once it lifts a barrel.
AIM_TICKS = seconds(0.75)
# For each blow that it has taken, it gains one tick in this many on its next throw.
HASTE_TICKS = 6
# Under the loads it never stays put for longer than this, the leap included.
ROAM_TICKS = seconds(4)
STOMP_RADIUS, STOMP_BOUNCE = tiles(1.2), tiles(2.5)
# After the pull: when a load lands, and when it has been winched up again.
DROP_TICKS, WINCH_TICKS = seconds(0.4), seconds(2)


class Load(NamedTuple):
    cell: Cell
    switch: Cell
    # The height of the floor that it lands on.
    floor: int


def perches_of(layout: StageLayout) -> list[Cell]:
    return layout.cells(APE_LETTER) + layout.cells(PERCH)


@lru_cache(maxsize=32)
def loads_of(layout: StageLayout) -> list[Load]:
    """Loads and switches pair off from the left."""
    terrain, loads = layout.terrain, []
    for cell, switch in zip(sorted(layout.cells(LOAD)), sorted(layout.cells(SWITCH)), strict=False):
        floor = terrain.floor(cell[0] * TILE, 1, cell[1] * TILE, terrain.bottom)
        loads.append(Load(cell, switch, terrain.bottom if floor is None else floor))
    return loads


def hits_to_win(stage: Stage) -> int:
    return len(perches_of(layout_of(stage.rows))) if stage.fight == "rivets" else HITS


def ape_is_beaten(state: State) -> bool:
    return state.board.ape is not None and state.board.ape.hits >= hits_to_win(state.stage)


def fight(context: PartContext, ape: Ape) -> Iterator[Event]:
    if ape.leap:
        yield from _fly(context, ape)
    elif ape.throw_timer.left > AIM_TICKS:
        ape.side = sign(context.hero.x - ape.x) or 1
        ape.throw_timer.left -= context.board.tick % HASTE_TICKS < ape.hits
    yield from _BLOWS[context.stage.fight](context, ape)


def _hit(context: PartContext, ape: Ape) -> Iterator[Event]:
    ape.hits, ape.last_hit_tick = ape.hits + 1, context.board.tick
    context.state.score += HIT_POINTS
    yield ClimberEvent.APE_HIT(hits=ape.hits, points=HIT_POINTS, **ape.place())
    if not ape_is_beaten(context.state):
        _leap(context, ape)


def _leap(context: PartContext, ape: Ape) -> None:
    """To the next perch that still has a floor."""
    perches = perches_of(context.layout)
    for ahead in range(1, len(perches) + 1):
        if _has_floor(perches[number := (ape.perch + ahead) % len(perches)], context.board):
            ape.perch, ape.leap_start = number, (ape.x, ape.y)
            ape.leap.start(LEAP_TICKS)
            return


def _has_floor(perch: Cell, board: Board) -> bool:
    return (perch[0], perch[1] + 1) not in board.gone


def _fly(context: PartContext, ape: Ape) -> Iterator[Event]:
    landed = ape.leap.tick()
    left = min(ape.leap.left, FLIGHT_TICKS)
    x, y = context.terrain.standing_position(
        perches_of(context.layout)[ape.perch], APE_SIZE.half_height
    )
    arc = 4 * LEAP_HEIGHT * left * (FLIGHT_TICKS - left) // FLIGHT_TICKS**2
    ape.x = x + (ape.leap_start[0] - x) * left // FLIGHT_TICKS
    ape.y = y + (ape.leap_start[1] - y) * left // FLIGHT_TICKS - arc
    if ape.leap.left == FLIGHT_TICKS:
        yield ClimberEvent.APE_LEAP(**ape.place())
    elif landed:
        if ape.throw_timer:
            ape.throw_timer.start(max(ape.throw_timer.left, seconds(1)))
        yield ClimberEvent.APE_LAND(**ape.place())


def _hammer_blows(context: PartContext, ape: Ape) -> Iterator[Event]:
    """A blow breaks the hammer. They are all put back once the last is spent."""
    board, hero = context.board, context.hero
    if hero.hammer and not ape.leap and touches(hero, head_box(hero), ape, APE_RADIUS):
        hero.hammer.start(0)
        yield from _hit(context, ape)
    if not (board.hammers or context.state.hammers or hero.hammer or ape_is_beaten(context.state)):
        board.hammers = list(context.layout.cells(HAMMER_LETTER))


def _stomps(context: PartContext, ape: Ape) -> Iterator[Event]:
    """Its head is higher than a jump."""
    hero = context.hero
    from_above = hero.fall_speed > 0 and hero.y + HALF < ape.y - HALF
    if from_above and not ape.leap and touches(hero, BODY_BOX, ape, STOMP_RADIUS):
        launch(hero, STOMP_BOUNCE)
        yield from _hit(context, ape)


def load_age(load: Load, board: Board) -> int | None:
    """Ticks since it was dropped. None while it hangs ready, or once it has been spent."""
    return board.tick - board.used[load.cell] if load.cell in board.used else None


def is_spent(load: Load, board: Board) -> bool:
    return (load_age(load, board) or 0) > WINCH_TICKS


def is_under(load: Load, ape: Ape) -> bool:
    on_its_floor = abs(ape.y + APE_SIZE.half_height - load.floor) < HALF
    return on_its_floor and abs(ape.x - load.cell[0] * TILE) <= TILE


def _dropped_loads(context: PartContext, ape: Ape) -> Iterator[Event]:
    """A load that misses is winched up again, and one that hits is spent."""
    board = context.board
    for load in loads_of(context.layout):
        age = load_age(load, board)
        if age is None and board.used.get(load.switch) == board.switch_tick == board.tick:
            board.used[load.cell] = board.tick
            yield ClimberEvent.LOAD_DROP(**place_of(load.cell))
        elif age == DROP_TICKS:
            yield ClimberEvent.LOAD_LAND(x=load.cell[0], y=load.floor / TILE)
            if is_under(load, ape):
                board.used[load.cell] -= WINCH_TICKS
                yield from _hit(context, ape)
        elif age == WINCH_TICKS:
            del board.used[load.cell]
    if (board.tick + 1) % ROAM_TICKS == 0 and not ape.leap:
        _leap(context, ape)


def _fallen_floors(context: PartContext, ape: Ape) -> Iterator[Event]:
    """Each perch lost is a blow, wherever the ape is."""
    perches = perches_of(context.layout)
    if sum(not _has_floor(perch, context.board) for perch in perches) > ape.hits:
        yield from _hit(context, ape)


_BLOWS: dict[Fight, Callable[[PartContext, Ape], Iterator[Event]]] = {
    "hammer": _hammer_blows,
    "stomp": _stomps,
    "loads": _dropped_loads,
    "rivets": _fallen_floors,
}


def why_unwinnable(stage: Stage) -> str | None:
    layout = layout_of(stage.rows)
    perches = perches_of(layout)
    if stage.fight != "none" and not layout.cells(APE_LETTER):
        return N_("a fight needs the ape (A)")
    if stage.fight == "hammer" and not layout.cells(HAMMER_LETTER):
        return N_("this fight needs a hammer (T)")
    over_perches = (
        load for load in loads_of(layout) if any(load.cell[0] == at[0] for at in perches)
    )
    if stage.fight == "loads" and len(list(over_perches)) < HITS:
        return N_("this fight needs three loads (W), each over a perch and with a switch (S)")
    riveted = {cell for floor in riveted_floors(layout) for cell in floor.cells}
    if stage.fight == "rivets" and any((col, row + 1) not in riveted for col, row in perches):
        return N_("in this fight, the ape and each perch must stand between two rivets (R)")
    return None
