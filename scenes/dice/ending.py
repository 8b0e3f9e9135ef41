"""The winners' bow, and then the statistics."""

from collections.abc import Callable
from math import sin

from logic.dice.deluxe.game import Deluxe
from logic.dice.players import CERTAIN, team_of
from logic.dice.state import State
from models.core.colours import faded
from models.dice.palettes import BRASS
from scenes.core.picture import Figure, Picture
from scenes.dice import hud, room
from scenes.ui import layout, theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading

_COLUMNS = ("Rolls", "Special dice", "Eliminations", "Eliminated", "Luck")
_ROW = 21


def headline(state: State) -> str:
    winner = state.game.winner
    name = state.players[winner].name if isinstance(winner, int) else str(winner).capitalize()
    return f"{name} wins"


def _coat(state: State, seat: int) -> str:
    return ("gold" if state.has_won(seat) else "plain") if state.is_deluxe else team_of(seat)


def add_ceremony(picture: Picture, state: State, time: float) -> None:
    """The winners cheer in front of the cup, and the rest look on from behind the table."""
    seats = range(len(state.players))
    for won, y, apart in ((True, 3.5, 2.4), (False, -2.0, 1.35 if state.is_deluxe else 2)):
        group = [seat for seat in seats if state.has_won(seat) == won]
        for number, seat in enumerate(group):
            place = (number - (len(group) - 1) / 2) * apart, y
            pose = f"{_coat(state, seat)} {'cheering' if won else 'nervous'}"
            hop = 0.3 * abs(sin(time * 5 + seat)) * won
            picture.figures += room.character(seat, place, pose, int(time * 3.2 + seat) * won, hop)
            if won:
                picture.figures.append(room.spot(place, faded(BRASS.base, 0.5), 0.95))
                picture.labels.append(room.name_label(state.players[seat].name, place, theme.GOLD))
    cup = Figure("cup", 0, 0, 0.01, tumble=(-20, 0, 12 * sin(time * 1.5)), shadow=0.9)
    picture.figures += [cup, room.glow(0, 0, 4.5, faded(BRASS.base, 0.18), 0.05)]


def ceremony_widgets(state: State, area: Rect, go_on: Callable[[], None]) -> list[Widget]:
    game, (top, rest) = state.game, area.inset(8).cut_top(30)
    if isinstance(game, Deluxe):
        colour, score = theme.GOLD, f"The last one standing, after {game.round} rounds"
    else:
        colour = hud.TEAM_COLOURS[game.winner or "red"]
        score = f"Red {game.wins['red']} – {game.wins['blue']} Blue"
    return [
        heading(headline(state).upper(), top, colour, 24),
        Text(score, rest.cut_top(16)[0], size=13, align="centre"),
        Button("Statistics", go_on, rest.cut_bottom(theme.ROW)[0].middle(140, theme.ROW), "go on"),
    ]


def statistics(state: State, area: Rect, go_on: Callable[[], None]) -> list[Widget]:
    game, seats = state.game, list(range(len(state.players)))
    if isinstance(game, Deluxe):
        seats.sort(key=lambda seat: game.contenders[seat].place)
        luck = "Luck is the pips rolled above each die's average. The best place is at the top."
    else:
        seats.sort(key=lambda seat: not state.has_won(seat))
        luck = (
            "Luck is how often the odds said that a roll would put you out, less how often one did."
        )
    widgets, inside = layout.dialog("Statistics", area, 470, _ROW * (len(seats) + 1) + 46)
    foot, inside = inside.cut_bottom(theme.ROW)
    note, inside = inside.cut_bottom(24)
    header, *rows = inside.rows(len(seats) + 1, 1)
    for title, cell in zip(_COLUMNS, _cells(header)[1], strict=True):
        widgets.append(Text(title, cell, theme.QUIET, 10, align="centre"))
    for seat, row in zip(seats, rows, strict=True):
        widgets += _player_row(state, seat, row)
    return [
        *widgets,
        Text(luck, note, theme.QUIET, theme.SMALL_SIZE, align="centre"),
        Button("Continue", go_on, foot.middle(140, theme.ROW), "go on"),
    ]


def _cells(row: Rect) -> tuple[Rect, list[Rect]]:
    who, figures = row.cut_left(row.width * 0.3)
    return who, figures.columns(len(_COLUMNS), 0)


def _player_row(state: State, seat: int, row: Rect) -> list[Widget]:
    player, (who, cells) = state.players[seat], _cells(row)
    tally, (icon, name) = player.tally, who.cut_left(22, 2)
    counts = tally.rolls, tally.dice_used, tally.caused, tally.suffered
    colour = hud.TEAM_COLOURS.get(_coat(state, seat), theme.TEXT)
    luck = round(tally.luck / CERTAIN, 1) or 0.0
    return [
        Box(row, theme.BUTTON_FOCUSED if state.has_won(seat) else theme.BUTTON),
        Image(hud.face(seat, "cheering" if state.has_won(seat) else "idle"), icon),
        Text(player.name + " (won)" * state.has_won(seat), name, colour),
        *(
            Text(str(count), cell, align="centre")
            for count, cell in zip(counts, cells, strict=False)
        ),
        Text(f"{luck:+.1f}", cells[-1], theme.BAD if luck < 0 else theme.GOOD, align="centre"),
    ]
