"""The editor's frame: commands above, brushes and tools at the sides, and a line of status."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from tilecade.levels.runner.draft import Draft
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import GOLD_LETTER, GUARD_LETTER
from tilecade.logic.runner.state import Profile
from tilecade.models.runner.editor_icons import tool_icon
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.runner.board import lacks_an_exit
from tilecade.scenes.runner.editor.brushes import BRUSHES, brush_icon
from tilecade.scenes.runner.editor.commands import EditorCommands
from tilecade.scenes.runner.editor.painter import Painter, Tool
from tilecade.scenes.runner.editor.picture import MARGINS
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

TOOL_KEYS: dict[str, Tool] = {"d": "pen", "b": "box", "g": "fill"}

_SIDE_BUTTON = 30
_TOOL_TIPS = {
    "pen": N_("Draw (D)"),
    "box": N_("Drag out a box (B)"),
    "fill": N_("Fill an area (G, or F to fill here)"),
}
_KEYS = N_("Click or Space paints · right-click or Delete erases · Esc for the menu")
_PAD = N_("A paints · X erases · Y fills · LB RB brush · LT RT undo, redo · Start for the menu")


def toolbars(
    area: Rect, draft: Draft, painter: Painter, commands: EditorCommands, pad: bool
) -> list[Widget]:
    top, rest = area.cut_top(MARGINS.top)
    status, rest = rest.cut_bottom(MARGINS.bottom)
    left, right = rest.cut_left(MARGINS.left)[0], rest.cut_right(MARGINS.right)[0]
    name = draft.level.title or _("Untitled")
    portrait = area.width < area.height
    on_top = [Button("menu", _("Menu"), commands.show_menu)] if portrait else commands.buttons()
    title, buttons = top.inset(5, 3).cut_left(area.width * (0.75 if portrait else 0.23), theme.GAP)
    keys = "" if portrait else translated(_PAD if pad else _KEYS)
    proof: list[Widget] = []
    if draft.level.win:
        mark, title = title.cut_left(15, 2)
        proof.append(Image(tool_icon("proved"), mark))
    return [
        *(Box(each, theme.PANEL) for each in (top, status, left, right)),
        Text(
            _("{title} (not saved)", title=name) if draft.unsaved else name, title, theme.GOLD, 10
        ),
        *layout.fitted_row([structs.replace(each, value="") for each in on_top], buttons),
        *proof,
        *_side_column(_brushes(painter), left),
        *_side_column(_tools(draft, painter), right),
        *_status(draft, painter, status.inset(6, 0), keys, commands.profile),
    ]


def _brushes(painter: Painter) -> list[Button]:
    return [
        Button(
            f"brush {brush.key}",
            "",
            partial(setattr, painter, "brush", brush),
            icon=brush_icon(brush),
            value=brush.key.upper(),
            tooltip=_("{name} ({key})", name=brush.name, key=brush.key.upper()),
            selected=brush is painter.brush,
            colour=theme.BUTTON_FOCUSED if brush is painter.brush else theme.BACKGROUND,
        )
        for brush in BRUSHES
    ]


def _tools(draft: Draft, painter: Painter) -> list[Button]:
    tools = [
        Button(
            tool,
            "",
            partial(setattr, painter, "tool", tool),
            icon=tool_icon(tool),
            value=key.upper(),
            tooltip=translated(_TOOL_TIPS[tool]),
            selected=tool == painter.tool,
            colour=theme.BUTTON_FOCUSED if tool == painter.tool else theme.BACKGROUND,
        )
        for key, tool in TOOL_KEYS.items()
    ]
    history = [
        Button(name, "", act, icon=tool_icon(name), tooltip=tip, enabled=possible)
        for name, act, possible, tip in (
            ("undo", draft.undo, draft.can_undo, _("Undo (Ctrl+Z)")),
            ("redo", draft.redo, draft.can_redo, _("Redo (Ctrl+Y)")),
        )
    ]
    return tools + history


def _side_column(buttons: Sequence[Button], side: Rect) -> list[Widget]:
    places = side.inset(5, 1).cut_top(min(len(buttons) * (_SIDE_BUTTON + 2), side.height) - 2)[0]
    return [
        structs.replace(button, rect=place)
        for button, place in zip(buttons, places.rows(len(buttons), 2), strict=True)
    ]


def _status(
    draft: Draft, painter: Painter, rect: Rect, keys: str, profile: Profile
) -> list[Widget]:
    cells, (col, row) = "".join(draft.level.rows), painter.cursor
    counts = _(
        "Gold {gold} · guards {guards}",
        gold=cells.count(GOLD_LETTER),
        guards=cells.count(GUARD_LETTER),
    )
    cursor = _(
        "{brush} · row {row}, column {column}",
        brush=painter.brush.name,
        row=row + 1,
        column=col + 1,
    )
    place, rest = rect.cut_left(164)
    summary, middle = rest.cut_right(100)
    size, colour = theme.SMALL_SIZE, theme.MUTED
    if profile == "exact" and GOLD_LETTER in cells and lacks_an_exit(draft.level.rows):
        keys, colour = _("The exact rules add no exit. Draw a ladder to the top row."), theme.GOLD
    return [
        Text(cursor, place, size=size),
        Text(keys, middle, colour, size, align="centre"),
        Text(counts, summary, size=size, align="right"),
    ]
