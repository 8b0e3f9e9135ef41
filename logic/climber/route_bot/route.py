"""A route is a list of cells. What is in a cell says what reaching it means."""

from typing import NamedTuple

from tilecade.logic.climber import blocks
from tilecade.logic.climber.barrels import APE_SIZE
from tilecade.logic.climber.parts.fights import is_spent, loads_of, perches_of
from tilecade.logic.climber.parts.hooks import hooks_of
from tilecade.logic.climber.parts.layout import StageLayout, layout_of
from tilecade.logic.climber.parts.lifts import Lift, lifts_of
from tilecade.logic.climber.parts.locks import REARM_TICKS
from tilecade.logic.climber.state import Motion, State
from tilecade.logic.climber.terrain import HERO_SIZE
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import HALF, TILE, Cell, sign

NEAR = tiles(0.35)
# Standing this far below a leg of the route is having fallen off it.
FALLEN = tiles(1.3)

_TRACKS = blocks.LIFT + blocks.SHAFT + blocks.RAIL
_PICKUPS = blocks.TOOL + blocks.KEY + blocks.CHECKPOINT + blocks.RIVET
_LAUNCHERS = blocks.SPRING + blocks.FAN + blocks.HOOK


class Waypoint(NamedTuple):
    cell: Cell = (0, 0)
    # In place of a cell: the ape, until it has taken this many blows.
    blow: int = 0
    # Only a player who wants every tool goes here.
    detour: bool = False


def lift_under_hero(state: State) -> Lift | None:
    hero, tick = state.board.hero, state.board.tick
    for lift in lifts_of(layout_of(state.stage.rows)) if hero.motion is Motion.GROUND else ():
        deck = lift.platform(tick)
        if deck.top == hero.y + HALF and deck.is_under(hero.x, HERO_SIZE.half_width):
            return lift
    return None


def _lift_through(layout: StageLayout, cell: Cell) -> Lift:
    return next(
        lift
        for lift in lifts_of(layout)
        for along in range(-lift.before, lift.after + 1)
        if cell == (lift.cell[0] + along * lift.step[0], lift.cell[1] + along * lift.step[1])
    )


def position_of(point: Waypoint, state: State) -> tuple[int, int]:
    """Where the hero's centre should head for now."""
    board, layout = state.board, layout_of(state.stage.rows)
    (col, row), letter = point.cell, layout.at(point.cell)
    if point.blow and board.ape:
        perch = perches_of(layout)[board.ape.perch]
        x, y = layout.terrain.standing_position(perch)
        return x, y - 2 * APE_SIZE.half_height * (state.stage.fight == "stomp")
    if letter in _TRACKS:
        x, top = _lift_through(layout, point.cell).position(board.tick)
        return x, top - HALF
    if letter == blocks.HOOK:
        return next(h for h in hooks_of(layout) if h.cell == point.cell).position(board.tick)
    if layout.terrain.span_at(col, row):
        return layout.terrain.standing_position((col, row - 1))
    x, y = layout.terrain.standing_position(point.cell)
    if letter == blocks.SWITCH and board.tick - board.used.get(point.cell, -99) < REARM_TICKS:
        x += sign(len(layout.rows[0]) // 2 - col) * TILE  # step back, to pull it again
    return x, y


def is_reached(point: Waypoint, state: State) -> bool:
    board, layout = state.board, layout_of(state.stage.rows)
    hero, (col, row), letter = board.hero, point.cell, layout.at(point.cell)
    if point.blow:
        return board.ape is not None and board.ape.hits >= point.blow
    if letter in _PICKUPS:
        return point.cell in board.used
    if letter == blocks.HAMMER_LETTER:
        return point.cell not in board.hammers
    if letter == blocks.SWITCH and state.stage.fight == "loads":
        return any(load.switch == point.cell and is_spent(load, board) for load in loads_of(layout))
    if letter in blocks.SWITCH + blocks.SPRING:
        return board.used.get(point.cell) == board.tick - 1
    if letter == blocks.HOOK:
        return board.hook == point.cell
    if letter == blocks.FAN:
        return abs(hero.x - col * TILE) < HALF and 0 < row * TILE - hero.y - tiles(5) < tiles(3)
    if letter in _TRACKS:
        lift = _lift_through(layout, point.cell)
        x, top = lift.position(board.tick)
        there = abs(x - col * TILE) + abs(top + HALF - row * TILE) < TILE
        return there and lift_under_hero(state) == lift
    x, y = position_of(point, state)
    held = (
        Motion.LADDER
        if letter == "H" and not layout.terrain.span_at(col, row + 1)
        else Motion.GROUND
    )
    return hero.motion is held and abs(hero.x - x) < NEAR and abs(hero.y - y) < HALF


def has_fallen(route: list[Waypoint], index: int, state: State) -> bool:
    hero = state.board.hero
    at_rest = hero.motion is Motion.GROUND or state.board.hook is not None
    if not at_rest or not 0 < index < len(route):
        return False
    layout, last, point = layout_of(state.stage.rows), route[index - 1], route[index]
    rides = any(layout.at(end.cell) in _TRACKS for end in (last, point)) and lift_under_hero(state)
    if rides or (last.blow and not point.blow):
        return False
    ends = [point] if layout.at(last.cell) in _LAUNCHERS and not state.board.hook else [last, point]
    lowest = max(position_of(end, state)[1] if end.blow else end.cell[1] * TILE for end in ends)
    return hero.y > lowest + FALLEN * (2 if state.board.hook else 1)


def place_to_rejoin(route: list[Waypoint], index: int, state: State) -> int | None:
    """After a fall: the nearest waypoint so far that is on the hero's floor, or just above."""
    hero, layout = state.board.hero, layout_of(state.stage.rows)
    distances = {}
    for number, point in enumerate(route[: index + 1]):
        x, y = position_of(point, state)
        plain = layout.at(point.cell) in ".H" + blocks.SPRING + blocks.FAN and not point.blow
        if plain and -TILE < hero.y - y < tiles(2.3):
            distances[number] = abs(x - hero.x) + 4 * abs(y - hero.y) + (index - number) * HALF
    return min(distances, key=distances.__getitem__, default=None)
