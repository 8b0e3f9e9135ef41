"""The team game's figures: the players, their dice, and the signs of whose turn it is."""

from functools import cache
from math import atan2, degrees, sin, tau

import numpy as np

from tilecade.logic.dice.classic.game import Classic, Throw
from tilecade.logic.dice.classic.red import Assassin, Bomb, Poison
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.players import team_of
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.dice.palettes import BRASS, DIE_COLOURS
from tilecade.models.dice.table import RAIL, outline
from tilecade.scenes.core.picture import Figure, Picture, glow
from tilecade.scenes.dice import figures, hud
from tilecade.scenes.dice.figures import DIMMED, PLACES, Place
from tilecade.scenes.ui import theme

ARROWS = 8
ARROW_LAP_SECONDS = 26
_RAIL_STEPS = 720
# Where each place's special die waits on the felt.
_DIE_PLACES: tuple[Place, ...] = (
    (0, 1.2), (-2.7, 0.9), (-3.55, 0), (-2.7, -1), (0, -1.2), (2.7, -1), (3.55, 0), (2.7, 0.9),
)  # fmt: skip
LANDINGS: tuple[Place, Place] = ((-1.65, 0), (1.65, 0))


def place_of(table: Table, seat: int, places: tuple[Place, ...] = PLACES) -> Place:
    return places[seat * len(places) // len(table.seats)]


def add_table(picture: Picture, state: State, game: Classic, count: int, time: float) -> None:
    table = game.table
    for seat in range(len(table.seats)):
        _add_player(picture, state, game, seat, time)
    colour = figures.count_colour(table.limit - count, 6 * table.multiplier)
    picture.figures += figures.numeral(count, (0, 0), colour, 2)
    picture.figures += _arrows(table.direction, time) + _threats(game, time)
    x, y = place_of(table, table.turn)
    picture.shot.lean = x / 9, y / 9


def waiting_dice(table: Table, throw: Throw | None) -> list[Figure]:
    return [
        figures.resting_die(
            seat.die.name,
            "",
            place_of(table, number, _DIE_PLACES),
            0.55,
            DIMMED if seat.die.spent else WHITE,
        )
        for number, seat in enumerate(table.seats)
        if seat.alive and not (throw and throw.die and throw.seat == number)
    ]


def thrown_dice(table: Table, throw: Throw, flight: float) -> list[Figure]:
    x, y = place_of(table, throw.seat)
    left, right = ((x * 0.8 + apart, y * 0.7 - 0.4) for apart in (-0.7, 0.7))
    shown = figures.thrown_die("normal", str(throw.roll), left, LANDINGS[0], flight)
    if throw.die and throw.face:
        shown += figures.thrown_die(throw.die, throw.face, right, LANDINGS[1], flight)
    return shown


def _add_player(picture: Picture, state: State, game: Classic, seat: int, time: float) -> None:
    table, team = game.table, team_of(seat)
    place, life = place_of(table, seat), table.seats[seat].life
    active = seat == table.turn and life != "dead" and game.phase != "match-over"
    mood, frame = "idle", figures.idle_frame(seat, time)
    if life != "living":
        mood, frame = life, int(time * 2)
    elif game.phase == "match-over":
        mood, frame = "cheering", int(time * 4 + seat)
    elif active and game.phase == "rolling":
        mood, frame = "nervous" if table.gap <= 6 * table.multiplier else "shaking", int(time * 7)
    picture.figures += figures.character(seat, place, f"{team} {mood}", frame)
    coat = "plain" if life == "dead" else team
    picture.labels.append(figures.name_plate(hud.label_for(state, seat), place, coat, active))
    x, y = place
    if active:
        picture.figures += [_pointer(place, time), figures.spotlight(place)]
    if life == "undead":
        picture.figures.append(glow(x, y - 0.8, 0, 2.6, faded(DIE_COLOURS["purple"].base, 0.28)))


def _pointer(place: Place, time: float) -> Figure:
    """From above at the table's ends and from the left elsewhere, so that it hides nothing."""
    (x, y), bob = place, 0.08 * sin(time * 6)
    if abs(x) > 5:
        return figures.sign("pointer", (x, y - 2 + bob), BRASS.base, z=0.3)
    pointer = figures.sign("pointer", (x - 1.15 + bob, y - 0.9), BRASS.base, z=0.3)
    pointer.turn = 90
    return pointer


@cache
def _rail() -> list[tuple[float, float, float]]:
    """Evenly spaced places clockwise along the rail, each with its heading."""
    xs, ys = outline(np.linspace(0, tau, 2000), RAIL / 2)
    along = np.concatenate([[0], np.hypot(np.diff(xs), np.diff(ys)).cumsum()])
    even = np.linspace(0, along[-1], _RAIL_STEPS + 1)
    x, y = np.interp(even, along, xs).tolist(), np.interp(even, along, ys).tolist()
    return [
        (x[n], y[n], degrees(atan2(y[n] - y[n + 1], x[n + 1] - x[n]))) for n in range(_RAIL_STEPS)
    ]


def _arrows(direction: int, time: float) -> list[Figure]:
    shown = []
    for number in range(ARROWS):
        lap = number / ARROWS + direction * time / ARROW_LAP_SECONDS
        x, y, heading = _rail()[int(lap * _RAIL_STEPS) % _RAIL_STEPS]
        shown.append(figures.sign("chevron", (x, y), BRASS.light, 0.75, 0.16))
        shown[-1].turn = heading + 180 * (direction < 0)
    return shown


def _threats(game: Classic, time: float) -> list[Figure]:
    """A sign beside the target of an assassin or a poison, and the bomb at the roller's feet."""
    table, shown = game.table, []
    pulse = 0.8 + 0.06 * sin(time * 8)
    x, y = place_of(table, table.turn)
    for die in table.dice:
        match die:
            case Assassin(aimed_by=int()) if game.phase == "rolling":
                shown.append(
                    figures.sign("target", (x + 0.85, y - 1.15), theme.BAD, 1.2 * pulse, 0.4)
                )
            case Bomb(planted_by=int()) if game.phase == "rolling":
                shown.append(figures.sign("bomb", (x + 0.85, y - 0.3), theme.BAD, pulse, 0.2))
            case Poison(victim=int(victim)) if die.rolls_left and table.seats[victim].alive:
                across, down = place_of(table, victim)
                shown.append(figures.sign("poison", (across - 0.8, down - 1.5), theme.GOOD, pulse))
    return shown
