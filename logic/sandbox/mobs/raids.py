"""Raids: announced a minute before some nights, and stronger the further the player has come."""

from itertools import product

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.state import DAY_TICKS, NIGHTFALL, TICK_RATE, Raid, Stack, State
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import is_underground

WARNING_TICKS = 60 * TICK_RATE
HORN_WARNING_TICKS = 10 * TICK_RATE
RAID_TICKS = 150 * TICK_RATE
# Raiders come in bands, since a sword can hold off any number that come one by one.
BAND = 6
ARRIVAL_TICKS, BAND_TICKS = 5, 5 * TICK_RATE  # between raiders, and between bands
# Raids begin once this many goals are done, and never before this day.
FIRST_GOAL, FIRST_DAY = 10, 3
DAYS_BETWEEN = 2
# They come for a home, so none is announced while the player is further from it, across or down.
HOME_RANGE = (64, 24)
MAX_STRENGTH = 60
# Raiders arrive on the furthest floor within these tiles of the player. The limit draws in by
# two with each regrouping, so that a chasm cannot swallow a whole raid.
FURTHEST_ARRIVAL, NEAREST_ARRIVAL = 22, 7
# This often, those that are stuck so many rows below the player try again. An open hole at the
# gate must be deeper, so that a moat holds them.
REGROUP_TICKS, PIT_DEPTH, MOAT_DEPTH = 12 * TICK_RATE, 3, 9
REWARD = "scrap"


def strength(state: State) -> int:
    return min(MAX_STRENGTH, 6 + max(0, state.goal - FIRST_GOAL) + 3 * state.raids_won)


def announce(world: WorldEditor, warning: int) -> None:
    state, stream = world.state, world.state.stream
    number = state.statistics.get(SandboxEvent.RAID_WARNING, 0) + 1
    kinds = [
        name
        for name, kind in world.registry.mobs.items()
        if kind.habitat == "raid" and kind.first_raid <= number
        for _ in range(kind.most)
    ]
    waiting, left = [], strength(state)
    while left > 0 and kinds:
        waiting.append(stream.choice(kinds))
        left -= world.registry.mobs[waiting[-1]].threat
    state.raid = Raid(number, stream.choice((-1, 1)), waiting, warning, RAID_TICKS)
    state.last_raid_day = state.day
    world.emit(
        SandboxEvent.RAID_WARNING,
        state.player.cell,
        number=number,
        side=state.raid.side,
        seconds=warning // TICK_RATE,
    )


def raiders_left(registry: Registry, state: State) -> int:
    kinds = registry.mobs
    here = sum(kinds[mob.kind].habitat == "raid" for mob in state.mobs)
    return here + len(state.raid.waiting if state.raid else ())


def run_raid(world: WorldEditor) -> None:
    state, raid = world.state, world.state.raid
    if raid is None:
        if state.clock % DAY_TICKS == NIGHTFALL - WARNING_TICKS and _is_due(state):
            announce(world, WARNING_TICKS)
    elif raid.starts_in:
        raid.starts_in -= 1
        if not raid.starts_in:
            world.emit(
                SandboxEvent.RAID, state.player.cell, number=raid.number, size=len(raid.waiting)
            )
    elif not raid.ends_in:
        state.raid = None
        world.emit(SandboxEvent.RAID_OVER, state.player.cell, number=raid.number)
    else:
        raid.ends_in -= 1
        if raid.ends_in % REGROUP_TICKS == 0:
            _regroup(world, raid)
        if raid.ends_in % ARRIVAL_TICKS == 0:
            _carry_on(world, raid)


def _is_due(state: State) -> bool:
    player = state.player
    at_home = all(
        abs(at - home) <= most
        for at, home, most in zip(player.cell, player.home, HOME_RANGE, strict=True)
    )
    ready = state.goal >= FIRST_GOAL and state.day >= FIRST_DAY
    rested = not state.last_raid_day or state.day >= state.last_raid_day + DAYS_BETWEEN
    return state.adventure and not state.creative and at_home and ready and rested


def _regroup(world: WorldEditor, raid: Raid) -> None:
    state = world.state
    for mob in state.mobs.copy():
        if world.registry.mobs[mob.kind].habitat == "raid" and _is_stuck(world, mob.cell):
            state.mobs.remove(mob)
            raid.waiting.append(mob.kind)
            world.emit(SandboxEvent.FADE, mob.cell, mob.kind)


def _is_stuck(world: WorldEditor, cell: Cell) -> bool:
    (col, row), player = cell, world.state.player
    dug_in = row >= ground_row(world.state.seed, col)
    in_a_tunnel = dug_in and any(world.solid((col, y)) for y in range(player.row, row))
    in_a_moat = abs(col - player.col) < NEAREST_ARRIVAL and not in_a_tunnel
    return row - player.row >= (MOAT_DEPTH if in_a_moat else PIT_DEPTH)


def _carry_on(world: WorldEditor, raid: Raid) -> None:
    state, into_the_band = world.state, (RAID_TICKS - 1 - raid.ends_in) % BAND_TICKS
    if not raiders_left(world.registry, state):
        state.raid = None
        state.raids_won += 1
        world.emit(SandboxEvent.RAID_WON, state.player.cell, number=raid.number)
        if REWARD in world.registry.items:
            world.drop(Stack(REWARD, 4 + 2 * state.raids_won), state.player.cell)
    elif raid.waiting and into_the_band < BAND * ARRIVAL_TICKS:
        # They come round from the other side only if their own has no way in.
        cell = _way_in(world, raid, raid.side) or _way_in(world, raid, -raid.side)
        if cell:
            add_mob(world, raid.waiting.pop(), cell)


def _way_in(world: WorldEditor, raid: Raid, side: int) -> Cell | None:
    """A dry floor on the surface or, for a player who is underground, about level with them."""
    state = world.state
    drawn_in = 2 * ((RAID_TICKS - raid.ends_in) // REGROUP_TICKS)
    distances = range(max(NEAREST_ARRIVAL + 2, FURTHEST_ARRIVAL - drawn_in), NEAREST_ARRIVAL, -1)
    # A lower floor is the last choice, as it may be a quarry's.
    for steps_down, distance in product(((0, -1, -2, -3), (1, 2)), distances):
        col, levels = state.player.col + side * distance, [state.player.row]
        if not is_underground(state, state.player.cell):
            levels.insert(0, ground_row(state.seed, col) - 1)
        for level, down in product(levels, steps_down):
            if _has_footing(world, col, level + down):
                return col, level + down
    return None


def _has_footing(world: WorldEditor, col: int, row: int) -> bool:
    free = not any(world.solid(each) or world.water(each) for each in ((col, row), (col, row - 1)))
    return free and world.solid((col, row + 1)) and not world.wall((col, row))
