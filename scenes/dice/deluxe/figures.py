"""Deluxe's figures: a shopper with their hand, or two duellists with theirs."""

from logic.dice.deluxe.dice import Owned
from logic.dice.deluxe.duel import LIMIT, Duel, in_rolling_order
from logic.dice.deluxe.game import Deluxe
from logic.dice.state import State
from models.core.colours import WHITE, faded, shaded
from models.dice.dice import deluxe_name
from models.dice.palettes import BRASS
from scenes.core.picture import Picture
from scenes.dice import hud, room
from scenes.dice.room import Place
from scenes.ui import theme

CORNERS: tuple[Place, Place] = ((-5.4, 0.9), (5.4, 0.9))
COATS = ("red", "blue")
_COUNTER = CORNERS[1]


def hand_place(index: int, size: int) -> Place:
    return (index - (size - 1) / 2) * 1.25, 0


def count_place(side: int) -> Place:
    return (2 * side - 1) * 1.9, 1.05


def duel_place(side: int, index: int) -> Place:
    row, column = divmod(index, 3)
    return (2 * side - 1) * 1.9 + (column - 1) * 0.95, row * 0.92 - 0.85


def add_shop(picture: Picture, state: State, game: Deluxe, seat: int, time: float) -> None:
    hand = in_rolling_order(game.contenders[seat].hand)
    picture.figures += room.character(seat, _COUNTER, "gold idle", room.idle_frame(seat, time))
    picture.labels.append(room.name_label(state.players[seat].name, _COUNTER, theme.GOLD))
    picture.figures += [
        room.resting_die(deluxe_name(die), "", hand_place(index, len(hand)))
        for index, die in enumerate(hand)
    ]
    _add_onlookers(picture, game, (seat,), 3.6, time)


def add_duel(picture: Picture, state: State, game: Deluxe, flown: float, time: float) -> None:
    duel = game.duels[game.showing]
    counts, decided = counts_shown(game, flown), is_decided(game, flown)
    for side, (seat, place) in enumerate(zip(duel.seats, CORNERS, strict=True)):
        won = duel.winning_side == side
        mood = ("cheering" if won else "nervous") if decided else "shaking"
        if game.contenders[seat].place and side in duel.sides:
            mood = "dead"
        shadow, body = room.character(seat, place, f"{COATS[side]} {mood}", int(time * 6) + side)
        body.tint = WHITE if side in duel.sides else (0.55, 0.8, 1, 1)
        name = "YOU" if hud.is_the_only_person(state, seat) else state.players[seat].name
        colour = hud.TEAM_COLOURS[COATS[side]]
        picture.labels.append(
            room.name_label(name if side in duel.sides else "A copy", place, colour)
        )
        ink = BRASS.base if decided and won else room.count_colour(LIMIT - counts[side], 0)
        picture.figures += [shadow, body, *room.numeral(counts[side], count_place(side), ink, 2)]
        if decided and won:
            picture.figures.append(room.spot(place, faded(BRASS.base, 0.5), 0.95))
        for index, die in enumerate(duel.hands[side]):
            _add_die(picture, game, duel, (side, index), die, flown)
    _add_onlookers(picture, game, tuple(duel.seats[side] for side in duel.sides), -2.05, time)


def counts_shown(game: Deluxe, flown: float) -> tuple[int, int]:
    """The latest beat counts only once its die has landed."""
    landed = game.beats_seen - (flown < 1)
    return game.duels[game.showing].beats[landed - 1].counts if landed > 0 else (0, 0)


def is_decided(game: Deluxe, flown: float) -> bool:
    return game.beats_seen == len(game.duels[game.showing].beats) and flown >= 1


def _add_die(
    picture: Picture, game: Deluxe, duel: Duel, which: tuple[int, int], die: Owned, flown: float
) -> None:
    name, place = deluxe_name(die), duel_place(*which)
    seen = duel.beats[: game.beats_seen]
    beat = next((each for each in seen if (each.side, each.place) == which), None)
    if beat and beat.face:
        hand = CORNERS[beat.side][0] * 0.85, 0
        picture.figures += room.thrown_die(
            name, str(beat.face), hand, place, flown if beat is seen[-1] else 1, 0.75
        )
    else:
        picture.figures.append(
            room.resting_die(name, "", place, 0.5, shaded(WHITE, 0.4) if beat else WHITE)
        )


def _add_onlookers(
    picture: Picture, game: Deluxe, playing: tuple[int, ...], y: float, time: float
) -> None:
    others = [each for each in game.contenders if each.seat not in playing]
    for number, each in enumerate(others):
        x = (number - (len(others) - 1) / 2) * 1.35
        pose = "plain dead" if each.place else "plain idle"
        place = x, y * (1 - 0.009 * x * x)
        picture.figures += room.character(each.seat, place, pose, room.idle_frame(each.seat, time))
