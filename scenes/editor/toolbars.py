"""The editor's frame: commands above, brushes and tools at the sides, and a line of status."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from msgspec import structs

from tilecade.levels.editing.level_file import L
from tilecade.logic.core.messages import N_
from tilecade.models.editor_icons import tool_icon
from tilecade.scenes.editor.adapter import EditorAdapter, Tool
from tilecade.scenes.editor.paint_tool import PaintTool
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

TOOL_KEYS: dict[str, Tool] = {"d": "pen", "b": "box", "g": "fill", "s": "select", "y": "test-here"}

_SIDE_BUTTON = 30
_TOOL_TIPS = {
    "pen": N_("Draw (D)"),
    "box": N_("Drag out a box (B)"),
    "fill": N_("Fill an area (G, or F to fill here)"),
    "select": N_("Select an area, then drag it to move it (S)"),
    "test-here": N_("Test from a place that you click (Y tests from the cursor)"),
}
_KEYS = N_("Click or Space paints · right-click or Delete erases · Esc for the menu")
_PAD = N_("A paints · X erases · Y fills · LB RB brush · LT RT undo, redo · Start for the menu")
_SELECTING = N_("Drag out a box to select what is in it.")
_SELECTED = N_("Drag the selection to move it · C copies · R mirrors · Delete erases")
_SELECTED_BY_PAD = N_("Hold A on the selection to move it · Y copies · L stick mirrors · X erases")
_CARRYING = N_("Click or Space puts the copy down · R mirrors it · Esc drops it")
_CARRYING_BY_PAD = N_("A puts the copy down · L stick mirrors it · B drops it")


class Toolbars(Generic[L]):
    def __init__(self, adapter: EditorAdapter[L], paint_tool: PaintTool[L]) -> None:
        self._adapter, self._draft, self._paint_tool = adapter, adapter.draft, paint_tool

    def widgets(self, area: Rect, commands: Sequence[Button]) -> list[Widget]:
        adapter, margins = self._adapter, self._adapter.margins
        top, rest = area.cut_top(margins.top)
        status, rest = rest.cut_bottom(margins.bottom)
        left, right = rest.cut_left(margins.left)[0], rest.cut_right(margins.right)[0]
        name = adapter.note(self._draft.level, "title") or _("Untitled")
        name = _("{title} (not saved)", title=name) if self._draft.unsaved else name
        portrait = area.width < area.height
        title, buttons = top.inset(5, 3).cut_left(
            area.width * (0.7 if portrait else 0.2), theme.GAP
        )
        proof: list[Widget] = []
        if adapter.is_proved():
            mark, title = title.cut_left(15, 2)
            proof.append(Image(tool_icon("proved"), mark))
        return [
            *(Box(each, theme.PANEL) for each in (top, status, left, right)),
            Text(name, title, theme.GOLD, 10),
            *layout.fitted_row([structs.replace(each, value="") for each in commands], buttons),
            *proof,
            *_side_columns(self.brushes(), left),
            *_side_columns(self.tools(), right),
            *self._status(status.inset(6, 0), portrait),
        ]

    def brushes(self) -> list[Button]:
        paint_tool = self._paint_tool
        return [
            _chosen_if(
                brush is paint_tool.brush and paint_tool.paints,
                Button(
                    f"brush {brush.key or brush.letter}",
                    "",
                    partial(paint_tool.use_brush, brush),
                    icon=brush.icon(),
                    value=brush.key.upper(),
                    tooltip=_("{name} ({key})", name=brush.name, key=brush.key.upper())
                    if brush.key
                    else translated(brush.name),
                ),
            )
            for brush in self._adapter.brushes
        ]

    def tools(self) -> list[Button]:
        paint_tool, draft = self._paint_tool, self._draft
        tools = [
            _chosen_if(
                tool == paint_tool.tool,
                Button(
                    tool,
                    "",
                    partial(paint_tool.use_tool, tool),
                    icon=tool_icon(tool),
                    value=key.upper(),
                    tooltip=translated(_TOOL_TIPS[tool]),
                ),
            )
            for key, tool in TOOL_KEYS.items()
        ]
        copy_tip = (
            _("Copy the selection (C)") if paint_tool.can_copy else _("Select something first.")
        )
        commands = {
            "copy": (paint_tool.copy, paint_tool.can_copy, copy_tip),
            "mirror": (paint_tool.mirror, True, _("Mirror the selection, or everything (R)")),
            "flip": (paint_tool.flip, True, _("Flip from top to bottom (U)")),
            "undo": (paint_tool.undo, draft.can_undo, _("Undo (Ctrl+Z)")),
            "redo": (paint_tool.redo, draft.can_redo, _("Redo (Ctrl+Y)")),
        }
        return tools + [
            Button(name, "", act, icon=tool_icon(name), tooltip=tip, enabled=possible)
            for name, (act, possible, tip) in commands.items()
            if name != "flip" or self._adapter.can_flip
        ]

    def _status(self, rect: Rect, portrait: bool) -> list[Widget]:
        paint_tool, size = self._paint_tool, theme.SMALL_SIZE
        hints, facts = rect.rows(2, 0) if rect.height > 2 * size + 2 else (None, rect)
        cursor = _(
            "{brush} · row {row}, column {column}",
            brush=paint_tool.brush.name,
            row=paint_tool.cursor[1] + 1,
            column=paint_tool.cursor[0] + 1,
        )
        place, rest = facts.cut_left(164)
        summary, middle = rest.cut_right(100)
        problem = "" if paint_tool.dragging else self._adapter.problem()
        widgets: list[Widget] = [
            Text(translated(paint_tool.brush.name) if hints else cursor, place, size=size),
            Text(self._adapter.summary(self._draft.level), summary, size=size, align="right"),
        ]
        if hints:
            advice = problem or (translated(paint_tool.brush.hint) if paint_tool.paints else "")
            colour = theme.BAD if problem else theme.GOLD
            widgets.append(Text(advice, hints, colour, size, align="centre"))
        if problem and not hints and not portrait:
            widgets.append(Text(problem, middle, theme.GOLD, size, align="centre"))
        elif not portrait:
            widgets.append(Text(self._keys(), middle, theme.MUTED, size, align="centre"))
        return widgets

    def _keys(self) -> str:
        paint_tool, pad = self._paint_tool, self._adapter.services.bindings.using_pad
        if paint_tool.holds_copy:
            return translated(_CARRYING_BY_PAD if pad else _CARRYING)
        if paint_tool.tool == "test-here":
            return _("Choose where the test should begin.")
        if paint_tool.selection:
            return translated(_SELECTED_BY_PAD if pad else _SELECTED)
        return translated(_SELECTING if paint_tool.tool == "select" else _PAD if pad else _KEYS)


def _chosen_if(chosen: bool, button: Button) -> Button:
    colour = theme.BUTTON_FOCUSED if chosen else theme.BACKGROUND
    return structs.replace(button, selected=chosen, colour=colour)


def _side_columns(buttons: Sequence[Button], side: Rect) -> list[Widget]:
    columns = int(side.width // _SIDE_BUTTON)
    rows = -(-len(buttons) // columns)
    used = side.inset(5, 1).cut_top(min(rows * (_SIDE_BUTTON + 2), side.height) - 2)[0]
    places = (place for row in used.rows(rows, 2) for place in row.columns(columns, 2))
    return [structs.replace(each, rect=place) for each, place in zip(buttons, places, strict=False)]
