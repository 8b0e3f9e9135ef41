"""What Party adds to the table: the dice in the draft, stars, shields and ghosts."""

from math import sin

from tilecade.logic.dice.party.game import Party
from tilecade.models.core.colours import WHITE
from tilecade.models.dice.palettes import BRASS
from tilecade.scenes.core.picture import Figure
from tilecade.scenes.dice import figures
from tilecade.scenes.dice.classic.figures import DIE_PLACES, place_of

_STAR_STEP = 0.3  # tiles
_SLEEPING = (0.6, 0.68, 0.95, 1)


def draft_dice(game: Party, focus: str, time: float) -> list[Figure]:
    """A row across the felt. An id is the offer's number, and the one in focus is lifted."""
    step, shown = min(0.95, 5.6 / len(game.offers)), []
    for number, name in enumerate(game.offers):
        if name:
            x = (number - (len(game.offers) - 1) / 2) * step
            die = figures.resting_die(name, "", (x, 0), 0.85 * step)
            if focus == f"offer {number}":
                lift = 0.2 + 0.05 * sin(time * 6)
                die.y, die.z = die.y - lift, die.z + lift
            die.id = number
            shown.append(die)
    return shown


def tokens(game: Party, time: float) -> list[Figure]:
    table, shown = game.table, []
    for seat, each in enumerate(table.seats):
        x, y = place_of(table, seat)
        bob = 0.07 * sin(time * 3 + seat)
        if not each.alive:
            awake = game.phase == "haunting" and game.actor == seat
            scale, tint = (1.3, WHITE) if awake else (0.9, _SLEEPING)
            shown.append(figures.token("ghost", (x + 0.75, y - 1 + bob), scale, tint, 0.45))
        elif table.shields[seat]:
            shown.append(figures.token("shield", (x - 0.6, y - 0.2 + bob), 1, WHITE, 0.45))
        elif stars := table.stars[seat]:
            shown += _stars(place_of(table, seat, DIE_PLACES), stars)
    return shown


def _stars(die_place: figures.Place, count: int) -> list[Figure]:
    """In a row beside the seat's die, or at the table's ends in a column before it."""
    x, y = die_place
    steps = [number * _STAR_STEP for number in range(count)]
    if y:
        places = [(x + (0.55 + step) * (-1 if x > 0 else 1), y) for step in steps]
    else:
        places = [(x * 0.84, step - steps[-1] / 2) for step in steps]
    return [figures.sign("star", place, BRASS.base, 0.45, 0.03) for place in places]
