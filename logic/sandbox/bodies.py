"""How the player, mobs and dropped items fall and bump into things."""

from typing import NamedTuple

from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.logic.sandbox.state import FULL, RIGHT, TICK_RATE, TURN, Body, Mob, Player, State
from tilecade.logic.sandbox.survey import Survey

# One tile a second, in units a tick.
PACE = TILE // TICK_RATE
GRAVITY = 460
FASTEST_FALL = 26 * PACE
FASTEST_SINK = 4 * PACE
BELT_SPEED = 3 * PACE


class Shape(NamedTuple):
    half_width: int
    height: int


PERSON = Shape(TILE * 3 // 10, TILE * 14 // 10)
CRITTER = Shape(TILE * 3 // 10, TILE * 8 // 10)
TRINKET = Shape(TILE * 2 // 10, TILE * 4 // 10)


def shape_of(body: Body) -> Shape:
    return PERSON if isinstance(body, Player) else CRITTER if isinstance(body, Mob) else TRINKET


def cells_of(shape: Shape, x: int, y: int) -> list[Cell]:
    left, right = (x + HALF - shape.half_width) // TILE, (x + HALF + shape.half_width - 1) // TILE
    top, bottom = (y + TILE - shape.height) // TILE, (y + TILE - 1) // TILE
    return [(col, row) for row in range(top, bottom + 1) for col in range(left, right + 1)]


def blocked(survey: Survey, shape: Shape, x: int, y: int) -> bool:
    return any(map(survey.solid, cells_of(shape, x, y)))


def bodies_in(state: State, cells: list[Cell]) -> list[Body]:
    """The player and the mobs that overlap any of these cells."""
    bodies: list[Body] = [state.player, *state.mobs]
    return [
        body
        for body in bodies
        if any(cell in cells for cell in cells_of(shape_of(body), body.x, body.y))
    ]


def submerged(survey: Survey, body: Body) -> bool:
    return survey.water(body.cell) > FULL // 2 and survey.kinds.porous[survey.block(body.cell)]


def belt_under(survey: Survey, body: Body) -> int:
    """The way that the ground carries a body: −1, 0 or 1."""
    for x in (body.x, body.x - shape_of(body).half_width, body.x + shape_of(body).half_width):
        cell = (x + HALF) // TILE, body.row + 1
        if survey.kinds.behaviour[survey.block(cell)] == "conveyor" and survey.is_live(cell):
            return 1 if survey.marks(cell) & TURN == RIGHT else -1
    return 0


def fall(survey: Survey, body: Body) -> None:
    body.vy = min(body.vy + GRAVITY, FASTEST_SINK if submerged(survey, body) else FASTEST_FALL)


def move(survey: Survey, body: Body, steps_up: bool = False) -> bool:
    """Move by one tick, less than a tile each way. Says whether a wall stopped it."""
    shape = shape_of(body)
    across = body.vx + (belt_under(survey, body) * BELT_SPEED if body.grounded else 0)
    stopped = bool(across) and blocked(survey, shape, body.x + across, body.y)
    step = (body.y - 1) // TILE * TILE
    if stopped and steps_up and not blocked(survey, shape, body.x + across, step):
        body.y, body.vy, stopped = step, 0, False
    if stopped:
        edge = HALF - shape.half_width
        body.x = body.col * TILE + (edge if across > 0 else -edge)
    else:
        body.x += across
    body.grounded = False
    if not blocked(survey, shape, body.x, body.y + body.vy):
        body.y += body.vy
    elif body.vy > 0:
        body.y, body.vy, body.grounded = -(-body.y // TILE) * TILE, 0, True
    else:
        body.vy = 0
    return stopped


def distance(first: Body, second: Body) -> int:
    """In units, along the longer axis."""
    return max(abs(first.x - second.x), abs(first.y - second.y))
