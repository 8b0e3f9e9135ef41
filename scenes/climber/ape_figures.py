"""The ape throwing barrels, and carrying off the captive between stages."""

from tilecade.logic.climber.barrels import APE_SIZE, BIG_SIZE, SMALL_SIZE, THROW_REACH
from tilecade.logic.climber.rules import ticks_in_phase
from tilecade.logic.climber.state import Ape, Phase, State
from tilecade.logic.climber.units import seconds
from tilecade.logic.core.entities import TILE
from tilecade.scenes.climber.props import captive_figure, tile_position
from tilecade.scenes.core.picture import Figure

# The ape stands back, and its barrels roll out in front of it.
APE_DEPTH = -0.35
# Ticks before a throw: it lifts the barrel, swings it back and lets go.
LIFT_TICKS, SWING_BACK_TICKS, RELEASE_TICKS = 42, 26, 8
FOLLOW_THROUGH_TICKS = 14
# Ticks after a stage is cleared: it crouches, leaps and grabs the captive.
CROUCH_TICK, LEAP_TICK, GRAB_TICK = seconds(1.1), seconds(1.35), seconds(1.85)
ESCAPE_SPEED = 0.22  # tiles per tick


def will_take_captive(state: State) -> bool:
    """The next stage needs her to be carried higher."""
    stage = state.stage
    goes_on = stage.fight == "none" if stage.series == "skyline" else not stage.last
    return goes_on and state.cleared


def has_taken_captive(state: State) -> bool:
    """From then on the captive is among the ape's figures."""
    return will_take_captive(state) and ticks_in_phase(state) >= GRAB_TICK


def ape_figures(ape: Ape, state: State) -> list[Figure]:
    board = state.board
    figure = Figure("ape", *tile_position(ape), APE_DEPTH, pose="idle", frame=board.tick // 20)
    figure.shadow, figure.floor = 0.6, APE_SIZE.half_height / TILE
    if state.phase is not Phase.PLAYING or ape.throw_timer.left > 2 * LIFT_TICKS:
        figure.pose, figure.frame = "beating", board.tick // 8
    if state.phase is not Phase.PLAYING:
        return _taking_captive(figure, state) if will_take_captive(state) else [figure]
    if board.barrels and board.tick - board.barrels[-1].spawn_tick <= FOLLOW_THROUGH_TICKS:
        figure.pose, figure.frame, figure.flip = "throwing", 3, board.barrels[-1].facing < 0
    elif 0 < ape.throw_timer.left <= LIFT_TICKS:
        return _winding_up(figure, ape)
    return [figure]


def swooping_ape(state: State) -> list[Figure]:
    """On a stage with no ape, it drops in from above to take the captive."""
    if not will_take_captive(state) or ticks_in_phase(state) < LEAP_TICK:
        return []
    x, y = tile_position(state.board.captive)
    return _taking_captive(Figure("ape", x - 6, y - 6), state)


def _winding_up(figure: Figure, ape: Ape) -> list[Figure]:
    """The barrel ends up where the rules will put it."""
    left, radius = ape.throw_timer.left, (BIG_SIZE if ape.big else SMALL_SIZE).half_height / TILE
    frame = (left < SWING_BACK_TICKS) + (left < RELEASE_TICKS)
    figure.pose, figure.frame, figure.flip = "throwing", frame, ape.side < 0
    across = (0, -0.55, THROW_REACH / TILE * (1 - left / 14))[frame]
    lift = (0.35, 0.55, left / 30)[frame] * (0.1 if ape.big else 1)
    name, y = "big-barrel" if ape.big else "barrel", figure.y + figure.floor - radius - lift
    size = min(1, (LIFT_TICKS + 3 - left) / 8)
    barrel = Figure(name, figure.x + across * ape.side, y, 0.45, pose="rolling", scale=size)
    return [figure, barrel]


def _taking_captive(figure: Figure, state: State) -> list[Figure]:
    """One bound takes it to the captive and on, out of the top of the picture."""
    elapsed, (x, y) = ticks_in_phase(state), tile_position(state.board.captive)
    if elapsed < LEAP_TICK:
        figure.pose = "beating" if elapsed < CROUCH_TICK else "stomping"
        return [figure]
    fraction = min(1, (elapsed - LEAP_TICK) / (GRAB_TICK - LEAP_TICK))
    figure.pose, figure.z, figure.shadow = "leaping", 1, 0
    figure.x += (x - 0.7 - figure.x) * (1 - (1 - fraction) ** 2)
    figure.y += (y + 0.9 - figure.y) * fraction - ESCAPE_SPEED * max(0, elapsed - GRAB_TICK)
    if not has_taken_captive(state):
        return [figure]
    captive = captive_figure(figure.x + 0.7, figure.y - 0.9, "struggling", elapsed / 30)
    captive.z, captive.turn, captive.shadow = 1.6, -25, 0
    return [figure, captive]
