"""The panel of a part that has a setting: a number, an item to pick out, or a sign's words."""

from functools import partial

from msgspec import structs

from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.commands import MOST_SIGN_WORDS
from tilecade.logic.sandbox.machines.signals import SETTINGS, setting_of
from tilecade.logic.sandbox.player.operating import LONGEST_SIGN, NO_CHOICE
from tilecade.logic.sandbox.state import Stack, State
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.looks import Art
from tilecade.scenes.i18n import _, pgettext, translated
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.panels.crafting import Send
from tilecade.scenes.sandbox.panels.details import item_details
from tilecade.scenes.sandbox.panels.item_grid import ItemGrid
from tilecade.scenes.sandbox.panels.slots import ROW_WIDTH, slot_button
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget, panel

FILTERS = ("sorter", "unloader")
# The behaviours that have this panel.
ADJUSTABLE = (*SETTINGS, *FILTERS, "sign")

_HEADER, _GRID, _SIGN_TEXT = 56, 120, 44
# A delay's ticks: each one at first, and then coarser.
_DELAYS = [*range(1, 15), *range(15, 60, 3), *range(60, 301, 15)]
_WATCHED = {NO_CHOICE: N_("Anyone"), "player": N_("Only you"), "hostile": N_("Only enemies")}


class PartPanel:
    def __init__(self, world: WorldView, state: State, art: Art, send: Send, part: Cell) -> None:
        self._world, self._state, self._art, self._send = world, state, art, send
        self._part, self._behaviour = part, world.behaviour(part)
        self._grid, self._draft = ItemGrid(world.registry, art), world.machine(part).text

    def widgets(self, area: Rect, close: Button) -> list[Widget]:
        controls, foot = self._controls(), [*self._turn_button(), close]
        extra = _GRID if self._behaviour in FILTERS else _SIGN_TEXT * (self._behaviour == "sign")
        height = _HEADER + extra + layout.column_height(len(controls) + 1) + 2 * theme.PAD
        frame = area.inset(6).middle(ROW_WIDTH + 2 * theme.PAD, area.height).cut_top(height)[0]
        top, rest = frame.inset(theme.PAD).cut_top(_HEADER - theme.GAP, theme.GAP)
        body, rest = rest.cut_top(extra)
        buttons, rest = rest.cut_bottom(theme.ROW, theme.GAP)
        name = self._world.name(self._part)
        return [
            panel(frame),
            *item_details(self._world.registry, self._art, name, top),
            *self._body(body),
            *layout.column(controls, rest),
            *layout.row(foot, buttons),
        ]

    def finish(self) -> None:
        """A sign is written once, on closing, and not at each letter."""
        words = self._draft.split()[:MOST_SIGN_WORDS]
        if " ".join(words) != self._world.machine(self._part).text:
            self._send(command("write", *self._part, *words))

    def _body(self, rect: Rect) -> list[Widget]:
        if self._behaviour == "sign":
            return [Text(self._draft, rect, align="centre")]
        if self._behaviour not in FILTERS:
            return []
        # What is in the bag is likeliest to be wanted.
        items = {
            item: item
            for item in (*bag.totals(self._state.player.bag), *self._world.registry.items)
        }
        return self._grid.widgets(_("Choose an item"), items, self._filter_button, rect)

    def _controls(self) -> list[Control]:
        choice = self._world.machine(self._part).choice
        if self._behaviour == "sign":
            write = partial(setattr, self, "_draft")
            return [Field("words", self._draft, write, label=_("Write"), max_length=LONGEST_SIGN)]
        if self._behaviour in FILTERS:
            unset = _("It drops nothing") if self._behaviour == "sorter" else _("It moves anything")
            words = _("It picks out: {item}", item=wording.name_of(choice)) if choice else unset
            return [
                Button(
                    "clear",
                    words,
                    partial(self._set, NO_CHOICE),
                    value=pgettext("a choice", "Clear") if choice else "",
                )
            ]
        if self._behaviour != "body-sensor":
            return [self._slider()]
        notices = layout.choice(
            "notices",
            _("It detects"),
            list(_WATCHED),
            choice or NO_CHOICE,
            self._set,
            lambda key: translated(_WATCHED[key]),
        )
        return [self._slider(), notices]

    def _slider(self) -> Button:
        steps = _DELAYS if self._behaviour == "delay" else list(SETTINGS[self._behaviour].allowed)
        now, last = setting_of(self._world, self._part), len(steps) - 1
        index = sum(step < now for step in steps)

        def move_to(wanted: int) -> None:
            if (number := steps[max(0, min(wanted, last))]) != now:
                self._set(str(number))

        return Button(
            "setting",
            wording.setting(self._world, self._part),
            on_adjust=lambda step: move_to(index + step),
            level=index / last,
            on_slide=lambda level: move_to(round(level * last)),
        )

    def _filter_button(self, item: str, rect: Rect) -> Button:
        chosen = self._world.machine(self._part).choice == item
        return structs.replace(
            slot_button(self._art, Stack(item, 1), f"filter {item}", rect),
            on_click=partial(self._set, item),
            tooltip=wording.name_of(item),
            colour=theme.GO_BUTTON if chosen else theme.BUTTON,
        )

    def _turn_button(self) -> list[Button]:
        turn = partial(self._send, command("use", *self._part))
        return (
            [Button("turn-part", pgettext("rotate", "Turn"), turn)]
            if self._behaviour in FILTERS
            else []
        )

    def _set(self, value: str) -> None:
        self._send(command("set", *self._part, value))
