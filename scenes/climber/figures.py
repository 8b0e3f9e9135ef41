"""Everyone and everything on a board as figures, from the state alone."""

from math import sin, tau

from tilecade.logic.climber.barrels import size_of
from tilecade.logic.climber.rules import ticks_in_phase
from tilecade.logic.climber.state import Barrel, Bird, Hero, Motion, State
from tilecade.logic.climber.terrain import Terrain, terrain_of
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.entities import TILE
from tilecade.models.climber.palettes import RED
from tilecade.models.climber.props import ROLL_FRAMES
from tilecade.models.core.colours import faded
from tilecade.scenes.climber import props
from tilecade.scenes.climber.ape_figures import ape_figures, has_taken_captive, swooping_ape
from tilecade.scenes.climber.city import STREET_LEVEL
from tilecade.scenes.climber.fight_figures import fight_figures
from tilecade.scenes.climber.hero_figures import hero_figures
from tilecade.scenes.climber.props import cast_shadow, tile_position
from tilecade.scenes.core.picture import Figure, Patch


def board_figures(state: State, time: float, reduced_motion: bool) -> list[Figure]:
    """The hero comes first."""
    board, terrain = state.board, terrain_of(state.stage.rows, state.board.gone)
    figures = [
        *hero_figures(state, terrain, reduced_motion),
        *_captive_figures(state, time),
        *props.hammer_pickups(board, time),
    ]
    if board.ape and state.stage.fight != "none":
        figures += fight_figures(board.ape, state)
    elif board.ape:
        figures += props.spare_barrels(board.ape, terrain) + ape_figures(board.ape, state)
    else:
        figures += swooping_ape(state)
    if not state.cleared:
        figures += [_barrel_figure(barrel, terrain) for barrel in board.barrels]
        for bird in board.birds:
            figures += _bird_figures(bird, board.hero, board.tick)
    return figures


def bird_paths(state: State) -> list[Patch]:
    """A red stripe down the column that each bird will dive through."""
    bottom, red = len(state.stage.rows) + STREET_LEVEL, faded(RED.base, 0.22)
    birds = [] if state.cleared else state.board.birds
    return [
        Patch(x, (y + bottom) / 2, 0.5, bottom - y, red, 0.5) for x, y in map(tile_position, birds)
    ]


def _captive_figures(state: State, time: float) -> list[Figure]:
    (x, y), saved = tile_position(state.board.captive), state.cleared
    in_fight = state.stage.fight != "none"
    between = x if in_fight else (x + state.board.hero.x / TILE) / 2
    if has_taken_captive(state):
        return [Figure("broken-heart", between, y - 0.55, 0.5, scale=1.4)]
    figures = [props.captive_figure(x, y, "cheering" if saved else "waving", time)]
    figures[0].flip = state.board.hero.x < state.board.captive.x
    if props.is_caged(state) or (in_fight and not saved):
        figures.append(props.cage_figure(x, y))
    elif saved:
        grown = min(1.4, ticks_in_phase(state) / 12)
        figures.append(Figure("heart", between, y - 0.55, 0.5, scale=grown))
    if not saved and time % 4 > 2.6:
        # It goes to the left if there is no room for it on the right.
        side = "right" if x + 3 < len(state.stage.rows[0]) else "left"
        figures.append(
            Figure("speech-bubble", x + (1.5 if side == "right" else -1.5), y - 0.2, 0.6, pose=side)
        )
    return figures


def _barrel_figure(barrel: Barrel, terrain: Terrain) -> Figure:
    radius = size_of(barrel).half_height
    name = "big-barrel" if barrel.big else "barrel"
    figure = Figure(name, *tile_position(barrel), 0.02 * (not barrel.big), id=barrel.spawn_tick)
    if barrel.motion is Motion.LADDER:
        figure.pose, figure.frame, figure.z = "tumbling", barrel.y * 3 // TILE, 0.15
    else:
        # Slower than a true roll, which would strobe.
        figure.pose, figure.frame = "rolling", round(0.7 * barrel.x / radius / tau * ROLL_FRAMES)
        cast_shadow(figure, barrel, terrain, min(0.45, radius / TILE))
    return figure


def _bird_figures(bird: Bird, hero: Hero, tick: int) -> list[Figure]:
    """An alarm hangs over the position that it will strike, since eyes are on the hero."""
    x, y = tile_position(bird)
    figure = Figure("bird", x, y, 0.7, ("bird", bird.spawn_tick), "diving", tick // 4)
    if bird.warning:
        figure.pose = "hovering"
        figure.y += 0.15 - (bird.warning.left / TICK_RATE) ** 4
    alarm_y = hero.y / TILE - 1.7 + 0.06 * sin(tick / 4)
    return [figure, Figure("alarm", x, alarm_y, 0.7)] if y + 1 < alarm_y else [figure]
