"""The bag, with the open chest or the recipes beside it."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from tilecade.logic.core.commands import Command, command
from tilecade.logic.sandbox import inventory
from tilecade.logic.sandbox.state import BAG_SLOTS, HOTBAR_SLOTS, Slots, Stack, State
from tilecade.logic.sandbox.world_view import WorldView
from tilecade.models.core.looks import Art
from tilecade.scenes.i18n import _
from tilecade.scenes.sandbox.details import item_details, recipe_details
from tilecade.scenes.sandbox.slots import PITCH, ROW_WIDTH, dim_icon, slot_button, slot_place
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

RECIPE_ROWS = 5

_THROW = "throw"
_LABEL_HEIGHT = 17
_BAG_ROWS = BAG_SLOTS // HOTBAR_SLOTS


class BagPanel:
    def __init__(self, world: WorldView, art: Art, send: Callable[[Command], object]) -> None:
        self._world, self._art, self._send = world, art, send
        self._pager = layout.Pager()
        #: The slot that has been picked up, to be put down with the next press.
        self.carried: int | None = None

    def widgets(self, state: State, inside: Rect, focus: str) -> list[Widget]:
        player, half_height = state.player, _LABEL_HEIGHT + RECIPE_ROWS * PITCH
        if inside.width >= 2 * ROW_WIDTH:
            top, card = inside.cut_top(half_height, 6)
            mine, other = top.cut_left(ROW_WIDTH)[0], top.cut_right(ROW_WIDTH)[0]
        else:
            mine, rest = inside.middle(ROW_WIDTH, inside.height).cut_top(half_height, 6)
            other, card = rest.cut_top(half_height, 6)
        in_reach = inventory.blocks_in_reach(self._world, state)
        widgets = self._slots(_("Bag (the top row is the hotbar)"), player.bag, 0, mine, state)
        foot, advice = mine.cut_top(_LABEL_HEIGHT + _BAG_ROWS * PITCH)[1].cut_top(20, 2)
        widgets += [
            Button(
                _THROW,
                _("Throw away"),
                self._throw_carried,
                foot,
                enabled=self.carried is not None,
                tooltip=_("Pick a stack up first, or drag one here."),
            ),
            Text(_advice(state), advice, theme.MUTED, theme.SMALL_SIZE),
        ]
        if player.chest:
            widgets += self._slots(_("Chest"), self._in_chest(state), BAG_SLOTS, other, state)
        else:
            widgets += self._recipes(state, in_reach, other)
        details = self._details(state, focus, in_reach, card.inset(10, 8))
        return [*widgets, Box(card, theme.BACKGROUND, theme.EDGE), *details]

    def _in_chest(self, state: State) -> Slots:
        return list(self._world.contents(state.player.chest)) if state.player.chest else []

    def _slots(
        self, name: str, stacks: Slots, first: int, rect: Rect, state: State
    ) -> list[Widget]:
        label, grid = rect.cut_top(_LABEL_HEIGHT)
        return [_label(name, label)] + [
            structs.replace(
                slot_button(self._art, stack, f"slot {slot}", slot_place(grid, slot - first)),
                on_click=partial(self._press, slot, stack, state.player.chest is not None),
                on_secondary=partial(self._send, command("split", slot)),
                on_drop=partial(self._drag, slot) if stack else None,
                selected=slot == self.carried,
            )
            for slot, stack in enumerate(stacks, first)
        ]

    def _recipes(self, state: State, in_reach: list[str], rect: Rect) -> list[Widget]:
        registry, (label, grid) = self._world.registry, rect.cut_top(_LABEL_HEIGHT)
        items = list(registry.recipes | registry.items if state.creative else registry.recipes)
        widgets: list[Widget] = [
            _label(_("Take anything") if state.creative else _("Craft"), label)
        ]
        for index, item in enumerate(self._pager.page_of(items, RECIPE_ROWS * HOTBAR_SLOTS)):
            made = Stack(item, 1 if state.creative else registry.recipes[item].makes)
            button = slot_button(self._art, made, f"craft {item}", slot_place(grid, index))
            if inventory.why_not_craft(registry, state, item, in_reach):
                button = structs.replace(
                    button, icon=dim_icon(self._art, item), value="", colour=theme.BACKGROUND
                )
            craft = partial(self._send, command("craft", item))
            widgets.append(structs.replace(button, on_click=craft))
        pages = self._pager.buttons()
        return widgets + (
            layout.row(pages, label.cut_top(15)[0].cut_right(130)[0]) if pages else []
        )

    def _details(self, state: State, focus: str, in_reach: list[str], rect: Rect) -> list[Widget]:
        registry, slots = self._world.registry, state.player.bag + self._in_chest(state)
        left, right = rect.columns(2, 36) if rect.width > ROW_WIDTH else rect.rows(2)
        match focus.split():
            case ["slot", number] if int(number) < len(slots) and (stack := slots[int(number)]):
                return item_details(registry, self._art, stack.item, left)
            case ["craft", item]:
                widgets = item_details(registry, self._art, item, left)
                if not state.creative:
                    recipe = registry.recipes[item]
                    widgets += recipe_details(self._art, recipe, state.player.bag, in_reach, right)
                return widgets
        words = _("Point at anything to read about it. Your best pick and sword need no selecting.")
        return [Text(words, rect, theme.MUTED, 10, align="centre")]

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
    if state.player.chest:
        return _("Press a stack to send it across. Right-click, Delete or Pad X splits it.")
    return _("Drag a stack, or press it and then a slot. Right-click, Delete or Pad X splits it.")


def _label(text: str, rect: Rect) -> Text:
    return Text(text, rect.cut_top(14)[0], theme.GOLD, 10)
