"""The open machine, beside the bag: what is in it, what it is doing, and what it can make."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.catalogue import Recipe
from tilecade.logic.sandbox.machines.factory import INPUT_SLOTS, first_output
from tilecade.logic.sandbox.machines.status import Status, progress, status
from tilecade.logic.sandbox.state import Stack, State
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.networks import Networks
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.palettes import FIRE
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.panels.crafting import Crafting, Send
from tilecade.scenes.sandbox.panels.details import tally
from tilecade.scenes.sandbox.panels.item_grid import ItemGrid
from tilecade.scenes.sandbox.panels.slots import (
    LABEL_HEIGHT,
    PITCH,
    SLOT,
    label,
    slot_button,
    slot_place,
)
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

# Finding a status follows every wire that the machine is on, so it is not done on each frame.
STATUS_TICKS = 10


class StatusCache:
    def __init__(self, world: WorldView, state: State) -> None:
        self._world, self._state = world, state
        self._last: tuple[object, Status | None] = None, None

    def of(self, part: Cell) -> Status | None:
        key = part, self._state.tick // STATUS_TICKS, self._world.flags(part)
        if key != self._last[0]:
            self._last = key, status(self._world, Networks(self._world), part)
        return self._last[1]


class MachinePanel:
    def __init__(
        self, world: WorldView, state: State, art: Art, send: Send, crafting: Crafting
    ) -> None:
        self._world, self._state, self._art, self._send = world, state, art, send
        self._crafting, self._statuses = crafting, StatusCache(world, state)
        self._grid = ItemGrid(world.registry, art)

    def widgets(self, part: Cell, slots: list[Button], rect: Rect) -> list[Widget]:
        """`slots` are the buttons for its contents, which are still to be placed."""
        world, now = self._world, self._statuses.of(part)
        top, rest = rect.cut_top(LABEL_HEIGHT)
        strip, rest = rest.cut_top(SLOT, 2)
        line, rest = rest.cut_top(16, 1)
        colour = theme.GOOD if now is Status.WORKING else theme.BAD
        widgets = [
            label(wording.name_of(world.name(part)), top),
            *self._contents(part, slots, strip),
            Text(translated(now.value) if now else "", line, colour, 10),
        ]
        match world.behaviour(part):
            case "engine":
                return widgets + self._engine_needs(part, rest)
            case "assembler" | "furnace":
                return widgets + self._recipes(part, rest)
        about = wording.about(world.registry, world.name(part))
        return [*widgets, Text(about, rest, theme.MUTED, 10, from_top=True)]

    def choose_for(self, part: Cell, item: str) -> None:
        """An assembler with no recipe takes nothing, so it is given the first that uses this."""
        world = self._world
        if world.behaviour(part) == "assembler" and not world.machine(part).choice:
            recipes = self._recipes_of(part)
            if name := next((name for name in recipes if item in recipes[name].needs), ""):
                self._send(command("set", *part, name))

    def _contents(self, part: Cell, slots: list[Button], strip: Rect) -> list[Widget]:
        """What goes in, a meter, and what comes out."""
        inputs = first_output(self._world.registry, self._world.block(part)) or len(slots)
        places = [slot_place(strip, n + 2 * (n >= inputs)) for n in range(len(slots))]
        gap = slot_place(strip, inputs)._replace(width=PITCH + SLOT).inset(3, 9)
        widgets: list[Widget] = [
            structs.replace(slot, rect=place) for slot, place in zip(slots, places, strict=True)
        ]
        if self._world.behaviour(part) != "turret":
            widgets += meter(progress(self._world, self._state, part) / 100, gap, FIRE.dark)
        if inputs < len(slots):
            take, place = command("take", *part), strip.cut_right(PITCH + SLOT)[0]
            widgets.append(Button("take", _("Take"), partial(self._send, take), place))
        return widgets

    def _recipes_of(self, part: Cell) -> dict[str, Recipe]:
        """What only this machine can make comes first."""
        world = self._world
        recipes, name = world.registry.recipes_at[world.block(part)], world.name(part)
        return dict(sorted(recipes.items(), key=lambda each: each[1].at != name))

    def _recipes(self, part: Cell, rect: Rect) -> list[Widget]:
        names, (top, grid) = list(self._recipes_of(part)), rect.cut_top(LABEL_HEIGHT + 2)
        button: Callable[[str, Rect], Button]
        if self._world.behaviour(part) == "assembler":
            title, button = _("Choose what it makes"), partial(self._choice, part)
        else:
            title, button = _("Press one to load its ingredients"), self._crafting.button
            self._crafting.ready()
        return [label(title, top), *self._grid.page(names, button, grid, top)]

    def _choice(self, part: Cell, name: str, rect: Rect) -> Button:
        recipe = self._world.registry.all_recipes[name]
        chosen = self._world.machine(part).choice == name
        return structs.replace(
            slot_button(self._art, Stack(recipe.item, recipe.makes), f"choose {name}", rect),
            on_click=partial(self._send, command("set", *part, name)),
            selected=chosen,
            colour=theme.GO_BUTTON if chosen else theme.BUTTON,
        )

    def _engine_needs(self, part: Cell, rect: Rect) -> list[Widget]:
        world, networks = self._world, Networks(self._world)
        strip, rest = rect.cut_top(16, 3)
        supplies = {
            _("Power"): any(networks.inputs(part)),
            _("Water"): world.machine(part).wet,
            _("Drive"): any(networks.inputs(part, "drive")),
        }
        widgets: list[Widget] = []
        for (name, met), place in zip(supplies.items(), strip.columns(3), strict=True):
            widgets += [
                Box(
                    place,
                    theme.GO_BUTTON if met else theme.BACKGROUND,
                    theme.GOOD if met else theme.BAD,
                ),
                Text(name, place, theme.TEXT if met else theme.MUTED, 10, align="centre"),
            ]
        held = bag.totals(world.contents(part)[:INPUT_SLOTS])
        lines = [
            (
                item,
                _("{held} of {needed}", held=held.get(item, 0), needed=needed),
                held.get(item, 0) >= needed,
            )
            for recipe in list(world.registry.recipes_at[world.block(part)].values())[:1]
            for item, needed in recipe.needs.items()
        ]
        return widgets + tally(self._art, lines, rest)
