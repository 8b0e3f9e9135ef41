"""What a fight adds: the ape leaping and reeling, where it will land, and the loads."""

from math import sin

from tilecade.logic.climber.barrels import APE_SIZE
from tilecade.logic.climber.parts import fights
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.rules import ticks_in_phase
from tilecade.logic.climber.state import Ape, Board, State
from tilecade.logic.core.entities import TILE
from tilecade.scenes.climber.ape_figures import APE_DEPTH, ape_figures
from tilecade.scenes.climber.props import circling_stars, tile_position
from tilecade.scenes.core.picture import Figure

HURT_TINT = (1.4, 0.6, 0.6, 1)
# It hangs in the air for a moment before it falls, as in a cartoon.
HANG_TICKS = 35
# The mark where it will land goes this long before, or it would stick out from behind it.
LANDING_TICKS = 14
LOAD_HALF_HEIGHT = 0.55


def fight_figures(ape: Ape, state: State) -> list[Figure]:
    loads = fights.loads_of(layout_of(state.stage.rows)) if state.stage.fight == "loads" else []
    figures = [figure for each in enumerate(loads) for figure in _load_figures(*each, state.board)]
    if fights.ape_is_beaten(state):
        return figures + _beaten(ape, state)
    return figures + (_leaping(ape, state) if ape.leap else ape_figures(ape, state))


def _leaping(ape: Ape, state: State) -> list[Figure]:
    tick, layout = state.board.tick, layout_of(state.stage.rows)
    figure = Figure("ape", *tile_position(ape), APE_DEPTH, "ape", "stomping")
    x, y = layout.terrain.standing_position(
        fights.perches_of(layout)[ape.perch], APE_SIZE.half_height
    )
    alarm = Figure("alarm", x / TILE, y / TILE + 0.1 * sin(tick / 4), 0.7, scale=1.6)
    if ape.leap.left <= fights.FLIGHT_TICKS:
        figure.pose, figure.z = "leaping", 0.9
    elif ape.last_hit_tick is not None and tick - ape.last_hit_tick < fights.LEAP_TICKS:
        figure.pose, figure.frame, figure.tint = "dazed", tick // 6, HURT_TINT
        return [figure, alarm, *circling_stars(figure.x, figure.y - 1.2, tick, 0.8)]
    return [figure, alarm] if ape.leap.left > LANDING_TICKS else [figure]


def _beaten(ape: Ape, state: State) -> list[Figure]:
    elapsed, (x, y) = ticks_in_phase(state), tile_position(ape)
    figure = Figure("ape", x, y, APE_DEPTH, "ape", "dazed", elapsed // 7)
    if state.stage.fight == "rivets" and elapsed > HANG_TICKS:
        figure.y += ((elapsed - HANG_TICKS) / 13) ** 2
        figure.turn, figure.z = 5 * (elapsed - HANG_TICKS), 1
        return [figure]
    return [figure, *circling_stars(x, y - 1.2, elapsed, 0.8)]


def _load_figures(number: int, load: fights.Load, board: Board) -> list[Figure]:
    (x, top), age = load.cell, fights.load_age(load, board) or 0
    if age <= fights.DROP_TICKS:
        fallen = (age / fights.DROP_TICKS) ** 2
    else:
        fallen = min(1, (fights.WINCH_TICKS - age) / fights.DROP_TICKS / 3)
    y = top + fallen * (load.floor / TILE - LOAD_HALF_HEIGHT - top)
    if fights.is_spent(load, board):
        return [Figure("rope", x, top - 3, -0.4, stretch=(1, 5))]
    rope = Figure("rope", x, (y + top - 6) / 2, -0.4, stretch=(1, y - top + 6))
    # A number on each shows which switch drops which load.
    return [
        rope,
        Figure("load", x, y, -0.3, load.cell),
        Figure("number-plate", x, y, 0.3, ("plate", x), frame=number),
        Figure("number-plate", load.switch[0], load.switch[1] - 1, -0.3, frame=number),
    ]
