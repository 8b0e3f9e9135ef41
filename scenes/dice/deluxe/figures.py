"""Deluxe's figures: a shopper with their dice and gold, or two duellists with their hands."""

from tilecade.logic.dice.deluxe.dice import KINDS
from tilecade.logic.dice.deluxe.duel import Duel, in_rolling_order
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.deluxe.shop import GOLD_FOR_INTEREST, Contender
from tilecade.logic.dice.players import TEAMS
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE
from tilecade.models.dice.dice import EMBLEM, deluxe_name
from tilecade.models.dice.palettes import BRASS, COATS, CREAM
from tilecade.models.dice.tokens import COIN_HEIGHT
from tilecade.scenes.core.picture import Figure, Label, Picture, View
from tilecade.scenes.dice import figures, hud
from tilecade.scenes.dice.figures import DIMMED, Place
from tilecade.scenes.i18n import _

DUEL_PLACES: tuple[Place, Place] = ((-5.3, 0.9), (5.3, 0.9))
# One more than can earn interest. Further gold is left off the felt.
_PILES: tuple[Place, ...] = ((-3.7, 0.1), (-3.5, 0.7), (-3.5, -0.45), (3.7, 0.1), (3.5, 0.7))
_DICE_PER_ROW = 3
# Or a normal die's emblem would be read as a roll of 5.
_UNROLLED_TINT = (0.72, 0.8, 0.78, 1)
_COPY_TINT = (0.55, 0.8, 1, 1)


def count_place(side: int) -> Place:
    return (2 * side - 1) * 1.9, 1.05


def add_shop(
    picture: Picture,
    state: State,
    game: Deluxe,
    seat: int,
    time: float,
    rival: Contender | None = None,
) -> None:
    player, place = game.contenders[seat], DUEL_PLACES[0]
    picture.figures += figures.character(
        state, seat, place, "gold idle", figures.idle_frame(seat, time)
    )
    picture.figures += [
        figures.spotlight(place),
        *_owned_dice(player, 0.25 if rival else -0.2),
        *_coins(player.gold),
    ]
    picture.labels.append(figures.name_plate(hud.label_for(state, seat), place, "gold", lit=True))
    picture.lights.append(figures.lamp_on(place))
    add_spectators(picture, state, game, (seat, rival.seat) if rival else (seat,), time)
    if rival:
        _add_rival(picture, state, rival, time)


def _add_rival(picture: Picture, state: State, rival: Contender, time: float) -> None:
    """At the other end, with their hand along the far side of the felt."""
    place, frame = DUEL_PLACES[1], figures.idle_frame(rival.seat, time)
    picture.figures += figures.character(state, rival.seat, place, "blue idle", frame)
    picture.labels.append(figures.name_plate(hud.label_for(state, rival.seat), place, "blue"))
    hand = in_rolling_order(rival.hand)
    for number, die in enumerate(hand):
        x = 2.6 - 0.54 * (len(hand) - 1 - number)
        picture.figures.append(figures.resting_die(deluxe_name(die), EMBLEM, (x, -1.05), 0.48))
    caption = _("Rival"), 2.6 - 0.54 * len(hand) - 0.45, -1.05
    picture.labels.append(Label(*caption, 0.2, CREAM, board=COATS["blue"].dark))


def add_duel(picture: Picture, state: State, game: Deluxe, flight: float, time: float) -> None:
    duel = game.duels[game.shown_duel]
    counts, decided = counts_shown(game, flight), is_decided(game, flight)
    for side, (seat, place, team) in enumerate(zip(duel.seats, DUEL_PLACES, TEAMS, strict=True)):
        won, in_person = decided and duel.winning_side == side, side in duel.sides
        mood = "cheering" if won else "nervous" if decided or seat == game.actor else "shaking"
        if in_person and game.contenders[seat].rank:
            mood = "dead"
        shadow, body = figures.character(state, seat, place, f"{team} {mood}", int(time * 6) + side)
        body.tint = WHITE if in_person else _COPY_TINT
        name = hud.label_for(state, seat) if in_person else _("A copy")
        picture.labels.append(figures.name_plate(name, place, team, lit=won))
        text_colour = BRASS.base if won else figures.count_colour(duel.limit - counts[side], 0)
        picture.figures += [shadow, body, *([figures.spotlight(place)] if won else [])]
        picture.figures += figures.numeral(counts[side], count_place(side), text_colour, 1.75)
        for index in range(len(duel.hands[side])):
            picture.figures += _duelling_die(duel, game.steps_shown, side, index, flight)
        if won or seat == game.actor:
            picture.lights.append(figures.lamp_on(place))
        if ("stop", side) in ((each.source, each.side) for each in duel.steps[: game.steps_shown]):
            x, y = count_place(side)
            picture.figures.append(figures.token("locked", (x * 1.62, y - 0.15), z=0.05))
    picture.labels.append(Label(_("VS"), 0, count_place(0)[1], 0, CREAM))
    add_spectators(picture, state, game, tuple(duel.seats[side] for side in duel.sides), time)


def counts_shown(game: Deluxe, flight: float) -> tuple[int, int]:
    """The latest step counts only once its die has landed."""
    landed = game.steps_shown - (flight < 1)
    return game.duels[game.shown_duel].steps[landed - 1].counts if landed > 0 else (0, 0)


def is_decided(game: Deluxe, flight: float) -> bool:
    duel = game.duels[game.shown_duel]
    return duel.finished and game.steps_shown == len(duel.steps) and flight >= 1


def _owned_dice(player: Contender, hand_y: float) -> list[Figure]:
    """The hand in the order that it rolls, with the bench in front. An id is the die's index."""
    in_order = sorted(enumerate(player.dice), key=lambda each: list(KINDS).index(each[1].name))
    shown = []
    hand_scale = min(0.85, 5.1 / max(1, len(player.hand)))
    for in_hand, y, scale in ((True, hand_y, hand_scale), (False, 1.2, 0.45)):
        row = [(index, die) for index, die in in_order if die.in_hand == in_hand]
        for number, (index, die) in enumerate(row):
            x = (number - (len(row) - 1) / 2) * 1.2 * scale
            shown.append(figures.resting_die(deluxe_name(die), EMBLEM, (x, y), scale))
            shown[-1].id = index
    return shown


def _coins(gold: int) -> list[Figure]:
    """Each full pile earns 1 in interest."""
    coins = []
    for number in range(min(gold, GOLD_FOR_INTEREST * len(_PILES))):
        pile, level = divmod(number, GOLD_FOR_INTEREST)
        (x, y), z = _PILES[pile], level * COIN_HEIGHT
        coins += [
            Figure("coin", x, y - level / 8, z + y + 1, only_in=View.CARDS),
            Figure("coin", x, y, z, only_in=View.MESHES),
        ]
    return coins


def _duelling_die(
    duel: Duel, steps_shown: int, side: int, index: int, flight: float
) -> list[Figure]:
    per_row = max(_DICE_PER_ROW, -(-len(duel.hands[side]) // 2))
    (row, column), step = divmod(index, per_row), min(1, 3 / per_row)
    first_row = -1 if len(duel.hands[side]) > per_row else -0.4
    place = count_place(side)[0] + (column - (per_row - 1) / 2) * step, first_row + row
    name, seen = deluxe_name(duel.hands[side][index]), duel.steps[:steps_shown]
    duel_step = next((each for each in seen if (each.side, each.die_index) == (side, index)), None)
    if duel_step and duel_step.face:
        hand, latest = (DUEL_PLACES[side][0] * 0.85, 0), duel_step is seen[-1]
        return figures.thrown_die(
            name, str(duel_step.face), hand, place, flight if latest else 1, min(0.68, 0.9 * step)
        )
    tint = DIMMED if duel_step else _UNROLLED_TINT
    return [figures.resting_die(name, EMBLEM, place, min(0.5, 0.62 * step), tint)]


def add_spectators(
    picture: Picture, state: State, game: Deluxe, playing: tuple[int, ...], time: float
) -> None:
    others = [each for each in game.contenders if each.seat not in playing]
    for number, each in enumerate(others):
        place = figures.behind_table((number - (len(others) - 1) / 2) * 1.25)
        pose = "plain dead" if each.rank else "plain idle"
        frame = figures.idle_frame(each.seat, time)
        picture.figures += figures.character(state, each.seat, place, pose, frame)
