"""Figures that play and the cutscenes both use, and how a figure is placed."""

from math import cos, sin, tau

from tilecade.logic.climber.state import Board, State
from tilecade.logic.climber.terrain import Terrain
from tilecade.logic.core.entities import TILE, Entity
from tilecade.models.climber.palettes import GOLD, TILE_PIXELS
from tilecade.models.climber.props import CAGE_HEIGHT
from tilecade.models.core.colours import WHITE, faded, shaded
from tilecade.scenes.core.picture import Figure, glow


def tile_position(entity: Entity) -> tuple[float, float]:
    return entity.x / TILE, entity.y / TILE


def hop(fraction: float, height: float) -> float:
    """How high a jump is, so far through it."""
    return 4 * height * fraction * (1 - fraction)


def cast_shadow(figure: Figure, body: Entity, terrain: Terrain, radius: float) -> None:
    floor = terrain.floor(body.x, 1, body.y, body.y + 3 * TILE)
    if floor is not None:
        figure.shadow, figure.floor = radius, (floor - body.y) / TILE


def circling_stars(x: float, y: float, tick: float, radius: float) -> list[Figure]:
    angles = [tick / 7 + n * tau / 3 for n in range(3)]
    return [
        Figure("star", x + radius * cos(a), y + radius * sin(a) / 4, 0.6 + 0.2 * sin(a))
        for a in angles
    ]


def spare_barrels(ape: Entity, terrain: Terrain) -> list[Figure]:
    """Upright and in shadow, so that nobody takes them for hazards."""
    (x, y), figures = tile_position(ape), []
    for side in (-1, 1):
        if terrain.floor(ape.x + side * 2 * TILE, 1, ape.y + TILE, ape.y + TILE) is not None:
            figures += [
                Figure("barrel", x + side * across, y + down, -0.75, pose="upright")
                for across, down in ((1.55, 0.65), (2.15, 0.65), (1.85, -0.05))
            ]
    for figure in figures:
        figure.tint = shaded(WHITE, 0.62)
    return figures


def hammer_pickups(board: Board, time: float) -> list[Figure]:
    figures = []
    for col, row in board.hammers:
        y, halo = row + 0.07 * sin(time * 3 + col), faded(GOLD.base, 0.3)
        figures += [
            glow(col, y, -0.5, 1.6, halo),
            # It sways, since it is not recognised end on.
            Figure("hammer", col, y, tumble=(0, 40 * sin(time * 2), 0)),
        ]
    return figures


def captive_figure(x: float, y: float, pose: str, time: float) -> Figure:
    return Figure("captive", x, y, pose=pose, frame=int(time * 5), shadow=0.3)


def is_caged(state: State) -> bool:
    """The last stage has a cage if it is where it can fall on the ape."""
    ape, captive = state.board.ape, state.board.captive
    may_have_one = state.stage.last and not state.stage.free_retries and state.stage.fight == "none"
    return may_have_one and ape is not None and ape.x == captive.x and ape.y > captive.y


def cage_figure(x: float, y: float) -> Figure:
    """Around someone standing at this position."""
    return Figure("cage", x, y + 0.5 - CAGE_HEIGHT / TILE_PIXELS / 2, 0.01)
