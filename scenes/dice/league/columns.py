"""Several people in the shop at once: a column each, worked by their own pad or keys."""

from collections.abc import Sequence

from msgspec import structs

from tilecade.logic.dice.deluxe.dice import SET_COLOURS
from tilecade.logic.dice.deluxe.duel import in_rolling_order
from tilecade.logic.dice.state import State
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import deluxe_name
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.league.shop import LeagueShop
from tilecade.scenes.dice.wording import name_of
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.seats import KEYBOARD, LEFT_KEYS, Device
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

# More people than this take turns, in groups.
MAX_COLUMNS = 4
_WIDEST, _TALLEST = 200, 330
_HAND_ICONS = 9


def places(count: int, room: Rect) -> list[Rect]:
    """Side by side, or two by two in a tall window. Two leave the table showing between them."""
    if room.width < room.height:
        rows = room.rows(-(-count // 2), 2)
        cells = [cell for row in rows for cell in row.columns(2, 2)]
        return [cell.middle(_WIDEST, _TALLEST) for cell in cells[:count]]
    room = room.middle(max(hud.MAX_WIDTH, count * _WIDEST), _TALLEST)
    if count == 2:
        return [room.cut_left(_WIDEST)[0], room.cut_right(_WIDEST)[0]]
    return room.columns(count, 2)


def column(state: State, shop: LeagueShop, device: Device, rect: Rect) -> list[Widget]:
    shopping = shop.seat in shop.game.queue
    header, rest = rect.inset(4, 3).cut_top(20, 1)
    rival, rest = rest.cut_top(27, 2)
    keys, rest = rest.cut_bottom(11)
    widgets = [
        panel(rect, theme.MUTED if shopping else theme.GOOD),
        *_header(state, shop, header),
        *_rival(state, shop, rival),
    ]
    if not shopping:
        return [*widgets, heading(_("READY"), rest, theme.GOOD, 16)]
    tooltip, rest = rest.cut_bottom(54, 1)
    controls, rest = rest.cut_bottom(38, 3)
    sets, rest = rest.cut_bottom(12, 1)
    owned, offers = rest.cut_bottom(38, 3)
    hand, bench = owned.rows(2, 2)
    cells = [cell for row in controls.rows(2, 2) for cell in row.columns(2, 2)]
    own = [
        *_placed(shop.offers(), offers.rows(len(shop.offers()), 1)),
        *shop.owned(True, hand),
        *shop.owned(False, bench),
        *_placed(shop.controls(), cells),
    ]
    for colour, cell in zip(SET_COLOURS, sets.columns(len(SET_COLOURS)), strict=True):
        bonus = shop.set_bonus(colour, cell).text
        own += [Button(colour, "", None, cell, tooltip=bonus, colour=theme.PANEL)]
        own += shop.set_pips(colour, cell.middle(33, cell.height))
    return [
        *widgets,
        Box(tooltip, theme.BACKGROUND),
        *(_for_seat(each, shop, tooltip.inset(3, 1)) for each in own),
        Text(_keys(device), keys, theme.MUTED, theme.SMALL_SIZE, align="centre"),
    ]


def _placed(buttons: Sequence[Button], rects: Sequence[Rect]) -> list[Widget]:
    return [structs.replace(each, rect=rect) for each, rect in zip(buttons, rects, strict=True)]


def _for_seat(widget: Widget, shop: LeagueShop, tooltip: Rect) -> Widget:
    if not isinstance(widget, Button):
        return widget
    # The box is too short for a row to each note.
    first, *notes = (widget.tooltip or shop.forecast()).split("\n")
    return structs.replace(
        widget,
        key=f"{widget.key} for {shop.seat}",
        seat=shop.seat,
        tooltip=f"{first}\n{' · '.join(notes)}".rstrip(),
        tooltip_rect=tooltip,
    )


def _keys(device: Device) -> str:
    if device == LEFT_KEYS:
        return _("W A S D move, E picks, Q sells")
    if device == KEYBOARD:
        return _("Arrows, Enter picks, Delete sells")
    return _("Pad {pad}: A picks, X sells", pad=device)


def _header(state: State, shop: LeagueShop, rect: Rect) -> list[Widget]:
    player, icon = shop.player, dice_art().icon
    face, rest = rect.cut_left(18, 2)
    widgets: list[Widget] = [Image(hud.face(state, shop.seat), face)]
    for name, amount, colour in (("coin", player.gold, theme.GOLD), ("heart", player.health, None)):
        cell, rest = rest.cut_right(30)
        mark, number = cell.cut_left(12, 1)
        widgets += [Image(icon(name), mark), Text(str(amount), number, colour or theme.TEXT)]
    for item in player.items:
        cell, rest = rest.cut_right(13)
        widgets.append(Image(icon(item), cell))
    return [*widgets, Text(name_of(state, shop.seat), rest)]


def _rival(state: State, shop: LeagueShop, rect: Rect) -> list[Widget]:
    rival = shop.game.rival_of(shop.seat)
    title, row = rect.cut_top(11)
    text = _("Next rival: {name}", name=name_of(state, rival.seat))
    dice = zip(in_rolling_order(rival.hand), row.columns(_HAND_ICONS, 1), strict=False)
    return [
        Text(text, title, theme.MUTED, theme.SMALL_SIZE),
        *(Image(dice_art().icon(deluxe_name(die)), cell) for die, cell in dice),
    ]
