"""Everyone and everything on a board as figures, from the state alone."""

from math import cos, sin, tau

from logic.climber import hammer
from logic.climber.barrels import THROW_REACH, size_of
from logic.climber.rules import ticks_in_phase
from logic.climber.state import Ape, Barrel, Bird, Board, Hero, Motion, Phase, State
from logic.climber.terrain import HERO_SIZE, Terrain
from logic.climber.units import TICK_RATE, seconds
from logic.core.entities import HALF, TILE, Entity
from models.climber.palettes import GOLD, TILE_PIXELS
from models.climber.props import CAGE_HEIGHT, ROLL_FRAMES
from models.core.colours import WHITE, faded, shaded
from scenes.core.picture import Figure, View

RUN_FRAMES_A_TILE = 3.75
CLIMB_FRAMES_A_TILE = 5
HURT_TICKS, TUMBLE_TICKS = 18, 30
WIND_UP_TICKS, FOLLOW_THROUGH_TICKS = 42, 14
HAMMER_BLINKS_FROM = seconds(2.5)
# The ape stands back, and its barrels roll out in front of it.
APE_DEPTH = -0.2


def tiles_of(entity: Entity) -> tuple[float, float]:
    return entity.x / TILE, entity.y / TILE


def hero_figures(state: State, terrain: Terrain, calm: bool) -> list[Figure]:
    hero = state.board.hero
    figure = Figure("hero", *tiles_of(hero), 0.05, id="hero", flip=hero.facing < 0)
    figure.pose, figure.frame = _hero_pose(hero, state.board.tick)
    _cast_shadow(figure, hero, terrain, 0.3)
    if state.phase in (Phase.STAGE_CLEAR, Phase.VICTORY):
        figure.pose, figure.frame = "cheering", state.board.tick // 12
    elif state.phase is not Phase.PLAYING:
        return _stricken(figure, state, terrain)
    return [figure, *_swung_hammer(figure, hero, calm)] if hero.hammer else [figure]


def _hero_pose(hero: Hero, tick: int) -> tuple[str, int]:
    """Limbs move with distance, not time, so they stop when the hero stops."""
    if hero.motion is Motion.LADDER:
        return "climbing", hero.y * CLIMB_FRAMES_A_TILE // TILE
    if hero.motion is Motion.PULLING_UP:
        to_go = (hero.y - hero.ledge[1]) / TILE
        return "pulling-up", sum(to_go < height for height in (0.9, 0.5, 0.15))
    if hero.motion is Motion.AIR:
        return "jumping" if hero.fall_speed < TILE // 20 else "descending", 0
    if hero.walking:
        return "running", int(hero.travelled * RUN_FRAMES_A_TILE / TILE)
    return "standing", tick // 32


def _swung_hammer(figure: Figure, hero: Hero, calm: bool) -> list[Figure]:
    """The head is drawn where its hit box is."""
    forward, way = hammer.head_box(hero) is hammer.FORWARD, hero.facing
    if hero.motion in (Motion.GROUND, Motion.AIR):
        figure.pose += " forward" if forward else " overhead"
    across, down = (0.72 * way, 0.12) if forward else (0, -0.82)
    tool = Figure("hammer", figure.x + across, figure.y + down, 0.02, ("hammer", forward))
    tool.turn = -90 * way * forward
    if hero.hammer.left < HAMMER_BLINKS_FROM and (calm or hero.hammer.left // 10 % 2):
        tool.tint = (1, 0.45, 0.4, 1)
    if not forward:
        return [tool]
    fading = 1 - (hammer.HAMMER_TICKS - hero.hammer.left) % hammer.SWING_TICKS / hammer.SWING_TICKS
    tint = faded(WHITE, 0.55 * fading)
    return [tool, Figure("swoosh", figure.x, figure.y, flip=way < 0, tint=tint, glow=True)]


def _stricken(figure: Figure, state: State, terrain: Terrain) -> list[Figure]:
    """Frozen for a moment, then head over heels on to the girder below, seeing stars."""
    hero, since = state.board.hero, ticks_in_phase(state)
    share = min(1, max(0, since - HURT_TICKS) / TUMBLE_TICKS)
    floor = terrain.floor(hero.x, HERO_SIZE.half_width, hero.y + HALF, terrain.bottom)
    rest = (terrain.bottom + 8 * TILE if floor is None else floor - HALF) / TILE
    hop = 0 if state.died_of == "fall" else 3.2
    figure.y += (rest - figure.y) * share**2 - hop * share * (1 - share)
    figure.z, figure.shadow = 0.45, 0
    if share < 1:
        figure.pose = "falling" if state.died_of == "fall" else "hurt"
        figure.turn = 360 * share * hero.facing
        return [figure]
    figure.pose, figure.frame = "dead", min(2, 1 + (since - HURT_TICKS - TUMBLE_TICKS) // 5)
    return [figure, *circling_stars(figure.x - 0.1 * hero.facing, figure.y - 0.4, since, 0.4)]


def circling_stars(x: float, y: float, tick: float, radius: float) -> list[Figure]:
    angles = [tick / 7 + n * tau / 3 for n in range(3)]
    return [
        Figure("star", x + radius * cos(a), y + radius * sin(a) / 4, 0.6 + 0.2 * sin(a))
        for a in angles
    ]


def barrel_figure(barrel: Barrel, terrain: Terrain) -> Figure:
    radius = size_of(barrel).half_height
    name = "big-barrel" if barrel.big else "barrel"
    figure = Figure(name, *tiles_of(barrel), 0.02 * (not barrel.big), id=barrel.number)
    if barrel.motion is Motion.LADDER:
        figure.pose, figure.frame, figure.z = "tumbling", barrel.y * 3 // TILE, 0.15
    else:
        # Slower than a true roll, which would strobe.
        figure.pose, figure.frame = "rolling", round(0.7 * barrel.x / radius / tau * ROLL_FRAMES)
        _cast_shadow(figure, barrel, terrain, min(0.45, radius / TILE))
    return figure


def _cast_shadow(figure: Figure, body: Entity, terrain: Terrain, radius: float) -> None:
    floor = terrain.floor(body.x, 1, body.y, body.y + 3 * TILE)
    if floor is not None:
        figure.shadow, figure.floor = radius, (floor - body.y) / TILE


def bird_figures(bird: Bird, hero: Hero, tick: int) -> list[Figure]:
    """An alarm hangs over the place that it will strike, since eyes are on the hero."""
    x, y = tiles_of(bird)
    figure = Figure("bird", x, y, 0.7, ("bird", bird.number), "diving", tick // 4)
    if bird.warning:
        figure.pose = "hovering"
        figure.y += 0.15 - (bird.warning.left / TICK_RATE) ** 4
    alarm_y = hero.y / TILE - 1.7 + 0.06 * sin(tick / 4)
    return [figure, Figure("alarm", x, alarm_y, 0.7)] if y + 1 < alarm_y else [figure]


def ape_figures(ape: Ape, state: State) -> list[Figure]:
    board, (x, y) = state.board, tiles_of(ape)
    figure = Figure(
        "ape", x, y, APE_DEPTH, pose="idle", frame=board.tick // 20, shadow=0.5, floor=1
    )
    newest = board.barrels[-1] if board.barrels else None
    if state.phase is Phase.STAGE_CLEAR:
        figure.pose, figure.frame = "stomping" if board.tick // 14 % 2 else "leaping", 0
        figure.y -= 0.15 * (figure.pose == "leaping")
    elif state.phase is not Phase.PLAYING or ape.wait.left > 2 * WIND_UP_TICKS:
        figure.pose, figure.frame = "beating", board.tick // 8
    if state.phase is not Phase.PLAYING:
        return [figure]
    if newest and board.tick - newest.number <= FOLLOW_THROUGH_TICKS:
        figure.pose, figure.frame, figure.flip = "throwing", 3, newest.facing < 0
    elif 0 < ape.wait.left <= WIND_UP_TICKS:
        return _winding_up(figure, ape)
    return [figure]


def _winding_up(figure: Figure, ape: Ape) -> list[Figure]:
    """It takes the barrel up, swings it back, and bowls it to where the rules will put it."""
    left, radius = ape.wait.left, 0.85 if ape.big else 0.3
    frame = (left < 26) + (left < 8)
    figure.pose, figure.frame, figure.flip = "throwing", frame, ape.side < 0
    across = (0, -0.55, THROW_REACH / TILE * (1 - left / 14))[frame]
    lift = (0.35, 0.55, left / 30)[frame] * (0.1 if ape.big else 1)
    name, y = "big-barrel" if ape.big else "barrel", figure.y + 1 - radius - lift
    grown = min(1, (WIND_UP_TICKS + 3 - left) / 8)
    barrel = Figure(name, figure.x + across * ape.side, y, 0.6, pose="rolling", scale=grown)
    return [figure, barrel]


def barrel_stock(ape: Entity, terrain: Terrain) -> list[Figure]:
    """Upright and in shadow, so that nobody takes them for hazards."""
    (x, y), figures = tiles_of(ape), []
    for side in (-1, 1):
        if terrain.floor(ape.x + side * 2 * TILE, 1, ape.y + TILE, ape.y + TILE) is not None:
            figures += [
                Figure("barrel", x + side * across, y + down, -0.42, pose="upright")
                for across, down in ((1.55, 0.65), (2.15, 0.65), (1.85, -0.05))
            ]
    for figure in figures:
        figure.tint = shaded(WHITE, 0.55)
    return figures


def waiting_hammers(board: Board, time: float) -> list[Figure]:
    figures = []
    for col, row in board.hammers:
        y, halo = row + 0.07 * sin(time * 3 + col), faded(GOLD.base, 0.3)
        figures += [
            Figure("glow", col, y, -0.3, scale=1.6, tint=halo, glow=True),
            Figure("hammer", col, y, only_in=View.CARDS),
            Figure("hammer", col, y, tumble=(0, time * 120, 0), only_in=View.MESHES),
        ]
    return figures


def captive_figure(x: float, y: float, pose: str, time: float) -> Figure:
    return Figure("captive", x, y, pose=pose, frame=int(time * 5), shadow=0.3)


def is_caged(state: State) -> bool:
    """The last stage has a cage if it is where it can fall on the ape."""
    ape, captive = state.board.ape, state.board.captive
    return state.stage.last and ape is not None and ape.x == captive.x and ape.y > captive.y


def cage_figure(x: float, y: float) -> Figure:
    """Around someone standing at this place."""
    return Figure("cage", x, y + 0.5 - CAGE_HEIGHT / TILE_PIXELS / 2, 0.01)
