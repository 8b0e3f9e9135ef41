"""The figures at the table: the players, their dice, and the signs of whose turn it is."""

from functools import cache
from math import atan2, cos, degrees, sin, tau

import numpy as np

from tilecade.logic.dice.classic.game import Throw
from tilecade.logic.dice.classic.red import Assassin, Bomb, Poison
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.party.game import PartyThrow
from tilecade.logic.dice.state import State, TableGame
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.dice.palettes import BRASS, DIE_COLOURS, STONE
from tilecade.models.dice.table import RAIL, outline
from tilecade.scenes.core.picture import Figure, Picture, glow
from tilecade.scenes.dice import figures, hud
from tilecade.scenes.dice.figures import DIMMED, PLACES, Place
from tilecade.scenes.ui import theme

ARROWS = 8
ARROW_LAP_SECONDS = 26
REVERSAL_SECONDS = 1.8
_RAIL_STEPS = 720
# Which of the eight places are taken, by the number of seats.
_SEATING = {
    2: (2, 6), 3: (0, 3, 5), 4: (0, 2, 4, 6), 5: (0, 2, 3, 5, 6), 6: (0, 1, 3, 4, 5, 7),
    7: (0, 1, 2, 3, 5, 6, 7), 8: tuple(range(8)),
}  # fmt: skip
# Where one, two or three normal dice land, to the left of the count, and how big they are.
_NORMAL_LANDINGS: dict[int, tuple[tuple[Place, ...], float]] = {
    1: (((-1.65, 0),), 1),
    2: (((-2.3, 0), (-1.4, 0)), 0.8),
    3: (((-2.65, 0), (-1.95, 0), (-1.25, 0)), 0.64),
}
# Where each place's special die waits on the felt.
DIE_PLACES: tuple[Place, ...] = (
    (0, 1.2), (-2.7, 0.9), (-3.55, 0), (-2.7, -1), (0, -1.2), (2.7, -1), (3.55, 0), (2.7, 0.9),
)  # fmt: skip
LANDINGS: tuple[Place, Place] = ((-1.65, 0), (1.65, 0))


def place_of(table: Table, seat: int, places: tuple[Place, ...] = PLACES) -> Place:
    return places[_SEATING[len(table.seats)][seat]]


def add_table(picture: Picture, state: State, game: TableGame, count: int, time: float) -> None:
    table = game.table
    for seat in range(len(table.seats)):
        _add_player(picture, state, game, seat, time)
    colour = figures.count_colour(table.limit - count, 6 * table.multiplier)
    if game.phase != "drafting":
        picture.figures += figures.numeral(count, (0, 0), colour, 2)
    picture.figures += _arrows(table.direction, time) + _threats(game, time)
    x, y = place_of(table, active_seat(game))
    picture.shot.lean = x / 9, y / 9


def active_seat(game: TableGame) -> int:
    return game.table.turn if game.actor is None else game.actor


def waiting_dice(game: TableGame, throw: Throw | PartyThrow | None) -> list[Figure]:
    """Each seat's special die, or a skull for a seat that is out."""
    shown = []
    for number, seat in enumerate(game.table.seats):
        place = place_of(game.table, number, DIE_PLACES)
        if not seat.alive:
            shown.append(figures.sign("skull", place, STONE.light, 0.8, 0.03))
        elif game.has_die(number) and not (throw and throw.die and throw.seat == number):
            tint = DIMMED if seat.die.spent else WHITE
            shown.append(figures.resting_die(seat.die.name, "", place, 0.55, tint))
    return shown


def thrown_dice(table: Table, throw: Throw | PartyThrow, flight: float) -> list[Figure]:
    x, y = place_of(table, throw.seat)
    landings, scale = _NORMAL_LANDINGS[len(throw.rolls)]
    shown = []
    for number, (roll, landing) in enumerate(zip(throw.rolls, landings, strict=True)):
        hand = x * 0.8 - 0.7 + 0.4 * number, y * 0.7 - 0.4
        # They leave the hand one after another, and land together.
        own_flight = max(0, 1 - (1 - flight) * (1 + 0.12 * number))
        shown += figures.thrown_die("normal", str(roll), hand, landing, own_flight, scale)
    if throw.die and throw.face:
        hand = x * 0.8 + 0.7, y * 0.7 - 0.4
        shown += figures.thrown_die(throw.die, throw.face, hand, LANDINGS[1], flight)
    return shown


def reversal(direction: int, age: float) -> list[Figure]:
    """For a moment after the order is reversed, big arrows race round the felt the new way."""
    if age >= REVERSAL_SECONDS:
        return []
    shown, scale = [], 1.2 * min(1, 6 * age, 4 * (REVERSAL_SECONDS - age))
    for number in range(ARROWS):
        angle = tau * (number / ARROWS + direction * age * 0.4)
        place = 3.1 * cos(angle), 1.2 * sin(angle)
        shown.append(figures.sign("pointer", place, theme.GOLD, max(scale, 0.01), 0.7))
        heading = atan2(-1.2 * cos(angle), -3.1 * sin(angle))
        shown[-1].turn = degrees(heading) + 90 + 180 * (direction < 0)
    return shown


def _add_player(picture: Picture, state: State, game: TableGame, seat: int, time: float) -> None:
    table, team = game.table, hud.coat_of(state, seat)
    place, life = place_of(table, seat), table.seats[seat].life
    active = seat == game.actor or (seat == active_seat(game) and life != "dead")
    active &= game.phase != "match-over"
    mood, frame = "idle", figures.idle_frame(seat, time)
    if life != "living":
        mood, frame = life, int(time * 2)
    elif game.phase == "match-over":
        mood, frame = "cheering", int(time * 4 + seat)
    elif active and game.phase == "rolling":
        mood, frame = "nervous" if table.gap <= 6 * table.multiplier else "shaking", int(time * 7)
    picture.figures += figures.character(state, seat, place, f"{team} {mood}", frame)
    coat = "plain" if life == "dead" else team
    picture.labels.append(figures.name_plate(hud.label_for(state, seat), place, coat, active))
    x, y = place
    if active:
        picture.figures += [_pointer(place, time), figures.spotlight(place)]
        picture.lights.append(figures.lamp_on(place))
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
    shown, colour = [], BRASS.light if direction > 0 else theme.GOOD
    for number in range(ARROWS):
        lap = number / ARROWS + direction * time / ARROW_LAP_SECONDS
        x, y, heading = _rail()[int(lap * _RAIL_STEPS) % _RAIL_STEPS]
        shown.append(figures.sign("chevron", (x, y), colour, 0.75, 0.16))
        shown[-1].turn = heading + 180 * (direction < 0)
    return shown


def _threats(game: TableGame, time: float) -> list[Figure]:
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
