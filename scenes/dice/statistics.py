"""The table of what each player did, shown after the victory ceremony."""

from collections.abc import Callable

from tilecade.logic.core.messages import N_, Np_
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.players import CHANCE_SCALE
from tilecade.logic.dice.state import State
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.wording import name_of
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget

_COLUMNS = (N_("Rolls"), N_("Special dice"), N_("Knockouts"), N_("Defeats"), N_("Luck"))
# With a shop nobody is out more than once, so the place takes the column of defeats.
_SHOP_COLUMNS = (*_COLUMNS[:3], Np_("in a ranking", "Place"), _COLUMNS[4])
_ROW = 21


def statistics(state: State, area: Rect, on_continue: Callable[[], None]) -> list[Widget]:
    game, seats = state.game, list(range(len(state.players)))
    if isinstance(game, Deluxe):
        seats.sort(key=lambda seat: game.contenders[seat].rank)
        luck = _("Knockouts: players you knocked out. Luck is how far you rolled above average.")
    else:
        seats.sort(key=lambda seat: not state.has_won(seat))
        luck = _(
            "Knockouts: players you knocked out. Defeats: times you were out. Luck is above 0 "
            "if you beat the odds."
        )
    widgets, inside = layout.dialog(_("Statistics"), area, 540, _ROW * (len(seats) + 1) + 46)
    foot, inside = inside.cut_bottom(theme.ROW)
    note, inside = inside.cut_bottom(24)
    header, *rows = inside.rows(len(seats) + 1, 1)
    for title, cell in zip(
        _SHOP_COLUMNS if state.has_shop else _COLUMNS, _cells(header)[1], strict=True
    ):
        widgets.append(Text(translated(title), cell, theme.MUTED, 10, align="centre"))
    for seat, row in zip(seats, rows, strict=True):
        widgets += _player_row(state, seat, row)
    return [
        *widgets,
        Text(luck, note, theme.MUTED, theme.SMALL_SIZE, align="centre"),
        hud.continue_button(on_continue, foot),
    ]


def _cells(row: Rect) -> tuple[Rect, list[Rect]]:
    who, figures = row.cut_left(row.width * 0.27)
    return who, figures.columns(len(_COLUMNS), 0)


def _player_row(state: State, seat: int, row: Rect) -> list[Widget]:
    player, (who, cells) = state.players[seat], _cells(row)
    won = state.has_won(seat)
    label = _("{name} (won)", name=name_of(state, seat)) if won else hud.name_in_list(state, seat)
    tally, (icon, name) = player.tally, who.cut_left(22, 2)
    last = state.game.contenders[seat].rank if isinstance(state.game, Deluxe) else tally.times_out
    counts = tally.rolls, tally.dice_used, tally.eliminations, last
    colour = hud.colour_of(state, seat)
    # The `or` turns −0.0 into 0.0.
    luck = round(tally.luck / CHANCE_SCALE, 1) or 0.0
    return [
        Box(row, theme.BUTTON_FOCUSED if won else theme.BUTTON),
        Image(hud.face(state, seat, "cheering" if won else "idle"), icon),
        Text(label, name, colour),
        *(
            Text(str(count), cell, align="centre")
            for count, cell in zip(counts, cells, strict=False)
        ),
        Text(f"{luck:+.1f}", cells[-1], theme.BAD if luck < 0 else theme.GOOD, align="centre"),
    ]
