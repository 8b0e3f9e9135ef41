"""The figures that all modes put in the room: players, dice and signs."""

from math import pi, sin

from tilecade.logic.dice.players import CHARACTERS
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE, Colour, faded, shaded
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import EMBLEM, SIDE
from tilecade.models.dice.palettes import BRASS, COATS, CREAM, FLOOR, INK, LAMPLIGHT
from tilecade.models.dice.tokens import sign_name
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Label, View
from tilecade.scenes.ui.fonts import width_of

Place = tuple[float, float]

# Where feet stand, clockwise from the near side.
PLACES: tuple[Place, ...] = (
    (0, 3.25), (-3, 3.1), (-5.4, 0.9), (-3, -1.8),
    (0, -2.05), (3, -1.8), (5.4, 0.9), (3, 3.1),
)  # fmt: skip
MAX_NAME_WIDTH = 7  # times the size of the text
DIMMED = shaded(WHITE, 0.55)
_SHADOW = (0, 0, 0, 0.4)
_DIGIT_WIDTH = 0.4


def behind_table(x: float) -> Place:
    """A place in a row that curves round the far side."""
    return x, -2.1 + 0.0014 * x**4


def character(
    state: State, seat: int, place: Place, pose: str, frame: int, hop: float = 0
) -> list[Figure]:
    x, y = place
    shadow, name = _floor_spot("shade", place, _SHADOW, 0.62), CHARACTERS[state.character(seat)]
    return [shadow, Figure(name, x, y - hop, y / 100, pose=pose, frame=frame)]


def idle_frame(seat: int, time: float) -> int:
    """Each seat breathes and blinks out of phase with the others."""
    phase = time * 1.6 + seat * 2.37
    return 2 if phase % 6 > 5.75 else int(phase) % 2


def spotlight(place: Place) -> Figure:
    return _floor_spot("spot", place, faded(BRASS.base, 0.4), 0.85)


def _floor_spot(name: str, place: Place, colour: Colour, scale: float) -> Figure:
    """Light or shade on the floor."""
    # In 2D it would lie over the table, behind which the far side stands.
    only_in = View.MESHES if place[1] < 0 else None
    return Figure(name, *place, FLOOR + 0.04 * scale, scale=scale, tint=colour, only_in=only_in)


def sign(name: str, place: Place, colour: Colour, scale: float = 1, z: float = 0.8) -> Figure:
    return token(sign_name(name), place, scale, colour, z)


def token(
    name: str, place: Place, scale: float = 1, tint: Colour = WHITE, z: float = 0.8
) -> Figure:
    return Figure(name, *place, z, scale=scale, tint=tint)


def lamp_on(place: Place) -> Light:
    """Picks out whoever is to move."""
    return Light(place[0], place[1] + 0.2, 1.6, LAMPLIGHT, radius=3.4, strength=0.5)


def name_plate(name: str, place: Place, coat: str, lit: bool = False) -> Label:
    """Over those behind the table, and under the rest."""
    x, y = place
    y, z = (y - 1.85, 0.75) if y < 0 else (y + 0.42, FLOOR + 0.5)
    text_colour, board = (INK, BRASS.base) if lit else (CREAM, COATS[coat].dark)
    return Label(_shortened(name), x, y, z, text_colour, board=board)


def _shortened(name: str) -> str:
    short = name
    while width_of(short, 1) > MAX_NAME_WIDTH:
        name = name[:-1]
        short = name + "…"
    return short


def count_colour(gap: int, reach: int) -> Colour:
    return COATS["red"].light if gap <= 0 else BRASS.base if gap <= reach else CREAM


def numeral(number: int, place: Place, colour: Colour, scale: float) -> list[Figure]:
    text, (x, y) = str(number), place
    step = _DIGIT_WIDTH * scale
    return [
        sign(digit, (x + (index - (len(text) - 1) / 2) * step, y), colour, scale, 0.07 * scale)
        for index, digit in enumerate(text)
    ]


def resting_die(
    name: str, face: str, place: Place, scale: float = 1, tint: Colour = WHITE
) -> Figure:
    height = SIDE * scale / 2
    return Figure(name, *place, height, pose=face, scale=scale, tint=tint, shadow=0.6 * scale)


def thrown_die(
    name: str, face: str, start: Place, end: Place, flight: float, scale: float = 1
) -> list[Figure]:
    """`flight` runs from 0 to 1, where the spin has stopped and the face is up."""
    left = 1 - min(flight, 1)
    x, y = (to + (source - to) * left**2 for source, to in zip(start, end, strict=True))
    height = 1.5 * left * abs(sin(3 * pi * left)) + 0.4 * left
    direction = 1 if start[0] < end[0] else -1
    spin = left**1.6
    solid = resting_die(name, face, (x, y), scale)
    solid.z, solid.only_in = solid.z + height, View.MESHES
    solid.tumble = 630 * spin, -450 * direction * spin, 9 * sin(end[0] * 5 + start[0]) + 140 * spin
    # A card cannot tumble, so it spins and flickers through its faces.
    faces = [pose for pose in dice_art().figures[name].poses if pose != EMBLEM]
    passing = faces[int(left * 9) * 5 % len(faces)] if left > 0.15 else face
    card = Figure(name, x, y - height / 2, solid.z, pose=passing, scale=scale, only_in=View.CARDS)
    card.turn = 540 * direction * spin
    shade = Figure(
        "spot", x, y + 0.45 * scale, 0.01, scale=0.75 * scale, tint=_SHADOW, only_in=View.CARDS
    )
    return [solid, shade, card]
