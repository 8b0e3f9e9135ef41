"""The victory ceremony."""

from collections.abc import Callable
from math import copysign, sin

from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.players import team_of
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import faded
from tilecade.models.dice.palettes import BRASS
from tilecade.scenes.core.picture import Figure, Margins, Picture, glow
from tilecade.scenes.dice import figures, hud, wording
from tilecade.scenes.i18n import _, ngettext
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget, heading, panel

NEAR_EDGE = 4.1
_HEADER, _FOOTER = 46, 30
MARGINS = Margins(top=_HEADER, bottom=_FOOTER)
TOAST_DROP = 20


def headline(state: State) -> str:
    winner = state.game.winner
    if isinstance(winner, int):
        return _("{name} wins", name=wording.name_of(state, winner))
    return _("Red wins") if winner == "red" else _("Blue wins")


def _coat(state: State, seat: int) -> str:
    return team_of(seat) if state.has_teams else "gold" if state.has_won(seat) else "plain"


def _place(from_middle: float, count: int, won: bool) -> figures.Place:
    if won:
        return 2.8 * from_middle, 3.25
    # A gap in the middle keeps them from behind the cup.
    steps = from_middle + 0.5 * (count % 2)
    return figures.behind_table(1.25 * steps + copysign(1, steps))


def add_ceremony(picture: Picture, state: State, time: float) -> None:
    """The winners cheer in front of the cup, and the rest look on from behind the table."""
    seats = range(len(state.players))
    for won in (True, False):
        group = [seat for seat in seats if state.has_won(seat) == won]
        for number, seat in enumerate(group):
            place = _place(number - (len(group) - 1) / 2, len(group), won)
            pose = f"{_coat(state, seat)} {'cheering' if won else 'nervous'}"
            hop = 0.3 * abs(sin(time * 5 + seat)) * won
            picture.figures += figures.character(
                state, seat, place, pose, int(time * 3.2 + seat) * won, hop
            )
            if won:
                picture.figures.append(figures.spotlight(place))
                picture.lights.append(figures.lamp_on(place))
                picture.labels.append(
                    figures.name_plate(wording.name_of(state, seat), place, "gold", lit=True)
                )
    cup = Figure("cup", 0, 0, 0.01, tumble=(-20, 0, 12 * sin(time * 1.5)), shadow=0.9)
    picture.figures += [cup, glow(0, 0, 0.05, 4.5, faded(BRASS.base, 0.18))]


def ceremony_widgets(state: State, area: Rect, on_continue: Callable[[], None]) -> list[Widget]:
    game, (header, rest) = state.game, area.cut_top(_HEADER)
    footer, (top, under) = rest.cut_bottom(_FOOTER)[0], header.inset(3).cut_top(26)
    if isinstance(game, Deluxe):
        colour = theme.GOLD
        score = ngettext(
            "The last one standing, after {n} round",
            "The last one standing, after {n} rounds",
            game.round,
        )
    elif not isinstance(game.winner, str):
        colour = theme.GOLD
        score = ngettext("The winner after {n} match", "The winner after {n} matches", game.match)
    else:
        colour = hud.TEAM_COLOURS[game.winner]
        score = wording.score(game)
    return [
        panel(header),
        panel(footer),
        heading(headline(state).upper(), top, colour, 24),
        Text(score, under, size=11, align="centre"),
        Button("continue", _("Statistics"), on_continue, footer.middle(140, theme.ROW)),
    ]
