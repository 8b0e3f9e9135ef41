"""The bag, with the recipes, the open chest or the open machine beside it."""

from functools import partial

from msgspec import structs

from tilecade.logic.core.commands import command
from tilecade.logic.sandbox.player import inventory
from tilecade.logic.sandbox.state import BAG_SLOTS, HOTBAR_SLOTS, Slots, Stack, State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.looks import Art
from tilecade.scenes.i18n import _
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.panels.crafting import BATCHES, Crafting, Send
from tilecade.scenes.sandbox.panels.details import item_details, recipe_details
from tilecade.scenes.sandbox.panels.machine_panel import MachinePanel
from tilecade.scenes.sandbox.panels.slots import (
    LABEL_HEIGHT,
    PITCH,
    ROW_WIDTH,
    label,
    slot_button,
    slot_place,
)
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

_THROW = "throw"
_HALF_HEIGHT = LABEL_HEIGHT + 5 * PITCH
_BAG_ROWS = BAG_SLOTS // HOTBAR_SLOTS


class BagPanel:
    def __init__(self, world: WorldView, state: State, art: Art, send: Send) -> None:
        self._world, self._state, self._art, self._send = world, state, art, send
        self._crafting = Crafting(world, state, art, send)
        self._machine = MachinePanel(world, state, art, send, self._crafting)
        # The slot that has been picked up, to be put down with the next press.
        self._carried: int | None = None

    def reset(self) -> None:
        self._carried = None
        self._crafting.turn_to_the_goal()

    def send_to_hotbar(self, focus: str, slot: int) -> None:
        """The stack that has the focus, if one has."""
        if focus.startswith("slot "):
            self._drag(int(focus.removeprefix("slot ")), f"slot {slot}")

    def widgets(self, inside: Rect, focus: str) -> list[Widget]:
        if inside.width >= 2 * ROW_WIDTH:
            top, card = inside.cut_top(_HALF_HEIGHT, 6)
            mine, other = top.cut_left(ROW_WIDTH)[0], top.cut_right(ROW_WIDTH)[0]
        else:
            mine, rest = inside.middle(ROW_WIDTH, inside.height).cut_top(_HALF_HEIGHT, 6)
            other, card = rest.cut_top(_HALF_HEIGHT, 6)
        top, grid = mine.cut_top(LABEL_HEIGHT)
        foot, advice = grid.cut_top(_BAG_ROWS * PITCH)[1].cut_top(20, 2)
        return [
            label(_("Bag (the top row is the hotbar)"), top),
            *self._slots(self._state.player.bag, 0, grid),
            Button(
                _THROW,
                _("Throw away"),
                self._throw_carried,
                foot,
                enabled=self._carried is not None,
                tooltip=_("Pick a stack up first, or drag one here."),
            ),
            Text(_advice(self._state, focus), advice, theme.MUTED, theme.SMALL_SIZE),
            *self._beside(other),
            Box(card, theme.BACKGROUND, theme.EDGE),
            *self._details(focus, card.inset(10, 8)),
        ]

    def _beside(self, rect: Rect) -> list[Widget]:
        part, (top, grid) = self._state.player.chest, rect.cut_top(LABEL_HEIGHT)
        if part is None:
            return self._crafting.widgets(rect)
        slots = self._slots(self._opened(), BAG_SLOTS, grid)
        if self._world.behaviour(part) != "chest":
            return self._machine.widgets(part, slots, rect)
        foot = grid.cut_top(_BAG_ROWS * PITCH)[1].cut_top(20)[0]
        take = Button(
            "take", _("Take everything"), partial(self._send, command("take", *part)), foot
        )
        return [label(wording.name_of(self._world.name(part)), top), *slots, take]

    def _opened(self) -> Slots:
        part = self._state.player.chest
        return list(self._world.contents(part)) if part else []

    def _slots(self, stacks: Slots, first: int, grid: Rect) -> list[Button]:
        return [
            structs.replace(
                slot_button(self._art, stack, f"slot {slot}", slot_place(grid, slot - first)),
                on_click=partial(self._press, slot, stack),
                on_secondary=partial(self._send, command("split", slot)),
                on_drop=partial(self._drag, slot) if stack else None,
                selected=slot == self._carried,
            )
            for slot, stack in enumerate(stacks, first)
        ]

    def _details(self, focus: str, rect: Rect) -> list[Widget]:
        state, registry = self._state, self._world.registry
        slots = state.player.bag + self._opened()
        left, right = rect.columns(2, 36) if rect.width > ROW_WIDTH else rect.rows(2)
        match focus.split():
            case ["slot", number] if int(number) < len(slots) and (stack := slots[int(number)]):
                return item_details(registry, self._art, stack.item, left)
            case ["craft" | "choose" as verb, name]:
                recipe = registry.all_recipes.get(name)
                widgets = item_details(registry, self._art, recipe.item if recipe else name, left)
                if recipe and (verb == "choose" or not state.creative):
                    # An open machine makes it by itself, with no workbench.
                    near = (
                        [recipe.at]
                        if state.player.chest
                        else inventory.blocks_in_reach(self._world, state)
                    )
                    widgets += recipe_details(self._art, recipe, state.player.bag, near, right)
                return widgets
        words = _(
            "Point at anything to read about it. Your best tools and armour work from the bag."
        )
        return [Text(words, rect, theme.MUTED, 10, align="centre")]

    def _press(self, slot: int, stack: Stack | None) -> None:
        carried, self._carried = self._carried, None
        if carried is not None:
            self._send(command("move", carried, slot))
        elif stack and (part := self._state.player.chest):
            if slot < BAG_SLOTS:
                self._machine.choose_for(part, stack.item)
            self._send(command("stow", slot))
        elif stack:
            self._carried = slot

    def _drag(self, slot: int, target: str) -> None:
        self._carried = None
        if target == _THROW:
            self._send(command("throw", slot))
        elif target.startswith("slot "):
            self._send(command("move", slot, target.removeprefix("slot ")))

    def _throw_carried(self) -> None:
        if self._carried is not None:
            self._drag(self._carried, _THROW)


def _advice(state: State, focus: str) -> str:
    if focus.startswith("craft ") and not state.creative:
        return _(
            "Press a recipe to make it once. Right-click, Delete or Pad X makes it {count} times.",
            count=BATCHES,
        )
    if state.player.chest:
        return _(
            "Press a stack to move it to the other side. Right-click, Delete or Pad X splits it."
        )
    return _(
        "Drag a stack, press it and then a slot, or press a number to put it in the hotbar. "
        "Right-click, Delete or Pad X splits it."
    )
