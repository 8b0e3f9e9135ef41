"""The last page of the ending: this game's awards, beside the evening's tally."""

from collections.abc import Callable

from tilecade.logic.core.messages import N_
from tilecade.logic.dice.awards import awards
from tilecade.logic.dice.players import CHARACTERS
from tilecade.logic.dice.state import State
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.evening import Evening
from tilecade.scenes.dice.wording import name_of
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget

_AWARD_ROWS, _TALLY_ROWS = 5, 8


def awards_page(
    state: State, evening: Evening, area: Rect, on_continue: Callable[[], None]
) -> list[Widget]:
    wide = area.width > area.height
    widgets, inside = layout.dialog(_("Awards"), area, 540, 240 if wide else 460)
    foot, inside = inside.cut_bottom(theme.ROW, 6)
    left, right = inside.cut_left(inside.width * 0.58, 12) if wide else inside.rows(2, 8)
    for award, row in zip(awards(state), left.rows(_AWARD_ROWS, 3), strict=False):
        face, rest = row.inset(4, 2).cut_left(32, 6)
        upper, lower = rest.rows(2, 0)
        widgets += [
            Box(row, theme.BUTTON),
            Image(hud.face(state, award.seat, "cheering"), face),
            Text(translated(award.title), upper, theme.GOLD, 12),
            Text(translated(award.text), lower, size=10),
        ]
    return [*widgets, *_tally(state, evening, right), hud.continue_button(on_continue, foot)]


def _tally(state: State, evening: Evening, rect: Rect) -> list[Widget]:
    if not evening.games:
        return []
    title, *rows = rect.rows(_TALLY_ROWS + 1, 1)
    text = ngettext("Wins tonight, after {n} game", "Wins tonight, after {n} games", evening.games)
    widgets: list[Widget] = [hud.caption(text, title)]
    seats = {player.name: seat for seat, player in enumerate(state.players)}
    for (name, record), row in zip(evening.standings(), rows, strict=False):
        seat, (face, rest) = seats.get(name), row.inset(3, 1).cut_left(20, 3)
        score, rest = rest.cut_right(50)
        cup, rest = rest.cut_right(14)
        won = seat is not None and state.has_won(seat)
        result = _("{wins} of {games}", wins=record.wins, games=record.games)
        widgets += [
            Box(row, theme.BUTTON_FOCUSED if won else theme.BUTTON),
            *([] if seat is None else [Image(hud.face(state, seat), face)]),
            Text(_absent(name) if seat is None else name_of(state, seat), rest),
            *([Image(dice_art().icon("trophy"), cup)] if won else []),
            Text(result, score, theme.GOLD, align="right"),
        ]
    return widgets


def _absent(name: str) -> str:
    """The tally keeps a default name in English."""
    return translated(N_(name)) if name in CHARACTERS else name
