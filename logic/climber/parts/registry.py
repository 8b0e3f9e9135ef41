"""Every part, and the three places where a tick meets them."""

from collections.abc import Iterator
from functools import lru_cache

from tilecade.logic.climber.barrels import size_of
from tilecade.logic.climber.hero import JUMP_GRACE_TICKS
from tilecade.logic.climber.parts import (
    chutes,
    fights,
    fire,
    floors,
    hooks,
    lifts,
    locks,
    pickups,
    wind,
)
from tilecade.logic.climber.parts.layout import StageLayout, layout_of
from tilecade.logic.climber.parts.part import Part, PartContext
from tilecade.logic.climber.physics import walk
from tilecade.logic.climber.state import Board, Motion, Stage, State
from tilecade.logic.climber.terrain import HERO_SIZE, Terrain
from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.logic.core.events import Event

# In the order that they act. Lifts follow the wind, so that they have the last word on footing.
PARTS = (
    floors.BELTS,
    wind.GUSTS,
    wind.FANS,
    lifts.LIFTS,
    hooks.HOOKS,
    floors.SPRINGS,
    floors.CRUMBLING_GIRDERS,
    floors.RIVETS,
    locks.SWITCHES,
    locks.KEYS,
    fire.DRUMS,
    chutes.CHUTES,
    pickups.TOOL_PICKUPS,
    pickups.CHECKPOINTS,
)


@lru_cache(maxsize=32)
def parts_in(layout: StageLayout) -> list[Part]:
    return [part for part in PARTS if any(map(layout.cells, part.letters))]


def with_platforms(terrain: Terrain, layout: StageLayout, board: Board) -> Terrain:
    platforms = tuple(each for part in parts_in(layout) for each in part.platforms(layout, board))
    return terrain.with_platforms(platforms) if platforms else terrain


def footing(terrain: Terrain, layout: StageLayout, board: Board) -> Terrain:
    """What the hero moves on in this tick. A hero whose floor has gone begins to fall."""
    if not parts_in(layout):
        return terrain
    terrain, hero = with_platforms(terrain, layout, board), board.hero
    if hero.motion is Motion.GROUND:
        walk(terrain, hero, HERO_SIZE, 0)
        if hero.motion is not Motion.GROUND:
            hero.coyote_time.start(JUMP_GRACE_TICKS)
    return terrain


def run_parts(terrain: Terrain, layout: StageLayout, state: State) -> list[Event]:
    board, parts, in_fight = state.board, parts_in(layout), state.stage.fight != "none"
    if not (parts or in_fight):
        return []
    context = PartContext(state, layout, with_platforms(terrain, layout, board))
    events = [event for part in parts for event in part.act(context)]
    update_solids(layout, board)
    if in_fight and board.ape:
        events += fights.fight(context, board.ape)
    return events


def update_solids(layout: StageLayout, board: Board) -> None:
    """A gate or a girder comes back only when nobody is in its way, so nothing is ever crushed."""
    wanted = tuple(cell for part in parts_in(layout) for cell in part.opens(layout, board))
    if wanted != board.gone:
        waiting = (cell for cell in board.gone if cell not in wanted and _is_occupied(cell, board))
        board.gone = (*wanted, *waiting)


def _is_occupied(cell: Cell, board: Board) -> bool:
    hero = board.hero
    places = [(hero.x, hero.y, HERO_SIZE)]
    if hero.motion is Motion.PULLING_UP:
        places += [(*hero.ledge, HERO_SIZE), (hero.x, hero.ledge[1], HERO_SIZE)]
    places += [(barrel.x, barrel.y, size_of(barrel)) for barrel in board.barrels]
    places += [(flame.x, flame.y, fire.SIZE) for flame in board.flames]
    return any(
        abs(x - cell[0] * TILE) < HALF + size.half_width
        and abs(y - cell[1] * TILE) < HALF + size.half_height
        for x, y, size in places
    )


def problems(stage: Stage) -> Iterator[tuple[Cell | None, str]]:
    """What makes a stage unplayable, and where. A problem with its fight has no cell."""
    layout = layout_of(stage.rows)
    for part in parts_in(layout):
        yield from part.problems(layout)
    if cause := fights.why_unwinnable(stage):
        yield None, cause
