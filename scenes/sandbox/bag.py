"""The bag, with the open chest or the recipes beside it."""

from collections.abc import Callable
from functools import partial

from logic.core.commands import Command, command
from logic.sandbox import belongings
from logic.sandbox.kinds import title
from logic.sandbox.state import BAG_SLOTS, HOTBAR, Stack, State
from logic.sandbox.survey import Survey
from models.core.looks import Art
from scenes.sandbox.hud import SLOT, describe, slot_button
from scenes.ui import layout, theme
from scenes.ui.widgets import Button, Rect, Text, Widget

WIDTH = HOTBAR * (SLOT + 2) - 2
RECIPES_A_PAGE = 5 * HOTBAR

_THROW = "Throw away"


class BagPanel:
    def __init__(self, survey: Survey, art: Art, send: Callable[[Command], object]) -> None:
        self._survey, self._art, self._send = survey, art, send
        self._pager = layout.Pager()
        #: The slot that has been picked up, to be put down with the next press.
        self.carried: int | None = None

    def widgets(self, state: State, inside: Rect) -> list[Widget]:
        player = state.player
        if inside.width >= 2 * WIDTH:
            mine, other = inside.cut_left(WIDTH)[0], inside.cut_right(WIDTH)[0]
        else:
            mine, other = inside.middle(WIDTH, inside.height).cut_top(160)
        widgets = self._slots("Bag (the top row is the hotbar)", list(player.bag), 0, mine, state)
        foot, advice = mine.cut_top(16 + 3 * (SLOT + 2) + 2)[1].cut_top(20, 2)
        widgets += [
            Button(
                _THROW,
                self._throw_carried,
                foot,
                enabled=self.carried is not None,
                tooltip="Pick a stack up first, or drag one here.",
            ),
            Text(_advice(state), advice.cut_top(38)[0], theme.QUIET, theme.SMALL_SIZE),
        ]
        if player.chest:
            return widgets + self._slots(
                "Chest", list(self._survey.contents(player.chest)), BAG_SLOTS, other, state
            )
        return widgets + self._recipes(state, other)

    def _slots(
        self, name: str, stacks: list[Stack | None], first: int, rect: Rect, state: State
    ) -> list[Widget]:
        return [_label(name, rect)] + [
            slot_button(
                self._art,
                stack,
                f"slot {slot}",
                _grid_place(rect, slot - first),
                on_click=partial(self._press, slot, stack, state.player.chest is not None),
                on_other=partial(self._send, command("split", slot)),
                on_drop=partial(self._drag, slot) if stack else None,
                tooltip=describe(self._survey.kinds, stack.item) if stack else "",
                selected=slot == self.carried,
            )
            for slot, stack in enumerate(stacks, first)
        ]

    def _recipes(self, state: State, rect: Rect) -> list[Widget]:
        kinds, at_hand = self._survey.kinds, belongings.blocks_at_hand(self._survey, state)
        items = list(kinds.recipes | kinds.items if state.creative else kinds.recipes)
        widgets: list[Widget] = [_label("Take anything" if state.creative else "Craft", rect)]
        for index, item in enumerate(self._pager.cut(items, RECIPES_A_PAGE)):
            reason = belongings.why_not_craft(kinds, state, item, at_hand)
            lines, makes = [describe(kinds, item)], 1
            if not state.creative:
                recipe = kinds.recipes[item]
                needs = ", ".join(
                    f"{count} {title(need).lower()}" for need, count in recipe.needs.items()
                )
                lines += [f"From {needs}" + f", at a {title(recipe.at).lower()}" * bool(recipe.at)]
                lines, makes = lines + [f"{reason}."] * bool(reason), recipe.makes
            widgets.append(
                slot_button(
                    self._art,
                    Stack(item, makes),
                    f"craft {item}",
                    _grid_place(rect, index),
                    on_click=partial(self._send, command("craft", item)),
                    tooltip="\n".join(lines),
                    enabled=reason is None,
                )
            )
        pages = self._pager.buttons()
        return widgets + (layout.row(pages, rect.cut_top(15)[0].cut_right(130)[0]) if pages else [])

    def _press(self, slot: int, stack: Stack | None, chest_open: bool) -> None:
        carried, self.carried = self.carried, None
        if carried is not None:
            self._send(command("move", carried, slot))
        elif stack and chest_open:
            self._send(command("stow", slot))
        elif stack:
            self.carried = slot

    def _drag(self, slot: int, target: str) -> None:
        self.carried = None
        if target == _THROW:
            self._send(command("throw", slot))
        elif target.startswith("slot "):
            self._send(command("move", slot, target.removeprefix("slot ")))

    def _throw_carried(self) -> None:
        if self.carried is not None:
            self._drag(self.carried, _THROW)


def _advice(state: State) -> str:
    press = (
        "Press a stack to send it across."
        if state.player.chest
        else "Drag a stack, or press it and then a slot."
    )
    return f"{press} Right-click, Delete or Pad X splits it. Your best tools need no selecting."


def _label(text: str, rect: Rect) -> Text:
    return Text(text, rect.cut_top(14)[0], theme.GOLD, 10)


def _grid_place(rect: Rect, index: int) -> Rect:
    row, col = divmod(index, HOTBAR)
    return Rect(rect.x + col * (SLOT + 2), rect.y + 17 + row * (SLOT + 2), SLOT, SLOT)
