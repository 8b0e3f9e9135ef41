"""The hero's pose, the hammer in hand, and the tumble when a life is lost."""

from tilecade.logic.climber import hammer
from tilecade.logic.climber.barrels import APE_SIZE
from tilecade.logic.climber.rules import ticks_in_phase
from tilecade.logic.climber.state import Hero, Motion, Phase, State
from tilecade.logic.climber.terrain import HERO_SIZE, Terrain
from tilecade.logic.climber.units import seconds
from tilecade.logic.core.entities import HALF, TILE
from tilecade.models.core.colours import WHITE, faded
from tilecade.scenes.climber.ape_figures import has_taken_captive
from tilecade.scenes.climber.props import cast_shadow, circling_stars, hop, tile_position
from tilecade.scenes.core.easing import clamped
from tilecade.scenes.core.picture import Figure

RUN_FRAMES_PER_TILE = 3.75
CLIMB_FRAMES_PER_TILE = 5
HURT_TICKS, TUMBLE_TICKS = 18, 30
# The bounce with which a fight is won.
BOUNCE_TICKS, BOUNCE_HEIGHT = 30, 1.4
SHIELD_TINT = (0.7, 1.3, 1.5, 1)
HAMMER_BLINK_TICKS = seconds(2.5)


def hero_figures(state: State, terrain: Terrain, reduced_motion: bool) -> list[Figure]:
    """The hero comes first."""
    hero = state.board.hero
    figure = Figure("hero", *tile_position(hero), 0.05, id="hero", flip=hero.facing < 0)
    figure.pose, figure.frame = _hero_pose(hero, state.board.tick)
    if state.board.hook:
        figure.pose, figure.frame = "standing overhead", 0
    if state.board.shield and state.board.tick // 4 % 2 and not reduced_motion:
        figure.tint = SHIELD_TINT
    cast_shadow(figure, hero, terrain, 0.3)
    if has_taken_captive(state):
        figure.pose, figure.frame = "descending", 0
    elif state.cleared:
        _settle(figure, state, terrain)
        figure.pose, figure.frame = "cheering", state.board.tick // 12
    elif state.phase is not Phase.PLAYING:
        return _dying_figures(figure, state, terrain)
    return [figure, *_swung_hammer(figure, hero, reduced_motion)] if hero.hammer else [figure]


def _settle(figure: Figure, state: State, terrain: Terrain) -> None:
    """A fight can be won in mid-air, and the rules then move nobody."""
    hero, ape, elapsed = state.board.hero, state.board.ape, ticks_in_phase(state)
    floor = terrain.floor(hero.x, HERO_SIZE.half_width, hero.y + HALF, terrain.bottom)
    if ape and state.stage.fight == "stomp":
        floor = ape.y - APE_SIZE.half_height
        figure.x += (ape.x - hero.x) / TILE * clamped(elapsed / BOUNCE_TICKS)
    if hero.motion is Motion.AIR and floor is not None:
        figure.y = min((floor - HALF) / TILE, figure.y - hop(elapsed / BOUNCE_TICKS, BOUNCE_HEIGHT))


def _hero_pose(hero: Hero, tick: int) -> tuple[str, int]:
    """Limbs move with distance, not time, so they stop when the hero stops."""
    if hero.motion is Motion.LADDER:
        return "climbing", hero.y * CLIMB_FRAMES_PER_TILE // TILE
    if hero.motion is Motion.PULLING_UP:
        to_go = (hero.y - hero.ledge[1]) / TILE
        return "pulling-up", sum(to_go < height for height in (0.9, 0.5, 0.15))
    if hero.motion is Motion.AIR:
        return "jumping" if hero.fall_speed < TILE // 20 else "descending", 0
    if hero.walking:
        return "running", int(hero.travelled * RUN_FRAMES_PER_TILE / TILE)
    return "standing", tick // 32


def _swung_hammer(figure: Figure, hero: Hero, reduced_motion: bool) -> list[Figure]:
    """The head is drawn where its hit box is."""
    forward, direction = hammer.head_box(hero) is hammer.FORWARD_BOX, hero.facing
    if hero.motion in (Motion.GROUND, Motion.AIR):
        figure.pose += " forward" if forward else " overhead"
    across, down = (0.72 * direction, 0.12) if forward else (0, -0.82)
    tool = Figure("hammer", figure.x + across, figure.y + down, 0.02, ("hammer", forward))
    tool.turn = -90 * direction * forward
    if hero.hammer.left < HAMMER_BLINK_TICKS and (reduced_motion or hero.hammer.left // 10 % 2):
        tool.tint = (1, 0.45, 0.4, 1)
    if not forward:
        return [tool]
    fading = 1 - (hammer.HAMMER_TICKS - hero.hammer.left) % hammer.SWING_TICKS / hammer.SWING_TICKS
    tint = faded(WHITE, 0.55 * fading)
    return [
        tool,
        Figure("swing-trail", figure.x, figure.y, flip=direction < 0, tint=tint, glow=True),
    ]


def _dying_figures(figure: Figure, state: State, terrain: Terrain) -> list[Figure]:
    """Frozen for a moment, then head over heels on to the girder below, seeing stars."""
    hero, elapsed = state.board.hero, ticks_in_phase(state)
    fraction = clamped((elapsed - HURT_TICKS) / TUMBLE_TICKS)
    floor = terrain.floor(hero.x, HERO_SIZE.half_width, hero.y + HALF, terrain.bottom)
    rest = (terrain.bottom + 8 * TILE if floor is None else floor - HALF) / TILE
    height = 0 if state.death_cause == "fall" else 0.8
    figure.y += (rest - figure.y) * fraction**2 - hop(fraction, height)
    figure.z, figure.shadow = 0.45, 0
    if fraction < 1:
        figure.pose = "falling" if state.death_cause == "fall" else "hurt"
        figure.turn = 360 * fraction * hero.facing
        return [figure]
    figure.pose, figure.frame = "dead", min(2, 1 + (elapsed - HURT_TICKS - TUMBLE_TICKS) // 5)
    return [figure, *circling_stars(figure.x - 0.1 * hero.facing, figure.y - 0.4, elapsed, 0.4)]
