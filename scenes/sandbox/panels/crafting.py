"""The recipes beside the bag, and the buttons that make them."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.player import inventory
from tilecade.logic.sandbox.state import HOTBAR_SLOTS, Stack, State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.looks import Art
from tilecade.scenes.i18n import _
from tilecade.scenes.sandbox.panels.item_grid import ItemGrid
from tilecade.scenes.sandbox.panels.slots import dim_icon, slot_button
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Rect, Widget

# How many times a recipe's other button makes it.
BATCHES = 10

Send = Callable[[Command], list[Event]]


class Crafting:
    def __init__(self, world: WorldView, state: State, art: Art, send: Send) -> None:
        self._world, self._state, self._art, self._send = world, state, art, send
        self._registry, self._grid = world.registry, ItemGrid(world.registry, art)
        self._ready: tuple[object, list[str]] = None, []

    def turn_to_the_goal(self) -> None:
        self._grid.seek = self._goal_item()

    def widgets(self, rect: Rect) -> list[Widget]:
        registry = self._registry
        if self._state.creative:
            items = {item: item for item in registry.recipes | registry.items}
            return self._grid.widgets(_("Take anything"), items, self.button, rect)
        items = {name: recipe.item for name, recipe in registry.all_recipes.items()}
        return self._grid.widgets(_("Craft"), items, self.button, rect, self.ready())

    def ready(self) -> list[str]:
        """The recipes that can be made here and now."""
        state, in_reach = self._state, inventory.blocks_in_reach(self._world, self._state)
        if self._ready[0] != (key := (tuple(state.player.bag), in_reach)):
            why_not = partial(inventory.why_not_craft, self._registry, state, in_reach=in_reach)
            self._ready = key, [name for name in self._registry.all_recipes if not why_not(name)]
        return self._ready[1]

    def button(self, name: str, rect: Rect) -> Button:
        recipe, creative = self._registry.all_recipes.get(name), self._state.creative
        made = Stack(recipe.item, recipe.makes) if recipe else Stack(name, 1)
        button = structs.replace(
            slot_button(self._art, made, f"craft {name}", rect, counted=not creative),
            on_click=partial(self._craft, name, 1),
            on_secondary=partial(self._craft, name, 1 if creative else BATCHES),
            selected=made.item == self._goal_item(),
        )
        if creative or name in self._ready[1]:
            return button
        icon = dim_icon(self._art, made.item)
        return structs.replace(button, icon=icon, value="", colour=theme.BACKGROUND)

    def _craft(self, name: str, times: int) -> None:
        """Only the first may be refused. After that it stops when the ingredients run out."""
        for _time in range(times):
            events = self._send(command("craft", name))
            if any(each.kind == CommonEvent.REFUSED for each in events) or name not in self.ready():
                break
        if recipe := self._registry.all_recipes.get(name):
            self._bring_to_hand(recipe.item)

    def _bring_to_hand(self, item: str) -> None:
        """What is made to be held takes the place in a full hotbar of something that is not."""
        items = [stack.item if stack else "" for stack in self._state.player.bag]
        if self._is_held(item) and item in items and item not in items[:HOTBAR_SLOTS]:
            idle = [slot for slot in range(HOTBAR_SLOTS) if not self._is_held(items[slot])]
            if idle:
                self._send(command("move", items.index(item), idle[-1]))

    def _is_held(self, item: str) -> bool:
        kind = self._registry.items.get(item)
        return item in self._registry.placeable or bool(
            kind and (kind.heals or kind.shoots or kind.hook or kind.action)
        )

    def _goal_item(self) -> str:
        goals = goal_chain(self._registry)[self._state.goal :]
        return goals[0].icon if goals and not self._state.creative else ""
