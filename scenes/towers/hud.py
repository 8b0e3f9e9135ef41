"""The panel: the clock, gold and lives, the towers for sale, the spells and the next wave."""

from collections.abc import Callable
from functools import lru_cache, partial

from tilecade.logic.towers import spells, waves
from tilecade.logic.towers.arsenal import BUILDABLE, DESIGNS
from tilecade.logic.towers.state import State
from tilecade.logic.towers.units import TICK_RATE
from tilecade.models.core.colours import WHITE, Colour, blend, shaded
from tilecade.models.towers.icons import icon
from tilecade.models.towers.palettes import TOWER_COLOURS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.core.scene import Context
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.buttons import two_lines
from tilecade.scenes.towers.card import tower_card
from tilecade.scenes.towers.forecast import forecast
from tilecade.scenes.towers.orders import Orders
from tilecade.scenes.towers.plan import Plan
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

# Gold changes all the time, so its flash is faint.
FLASHES = {"coin": (theme.GOLD, 0.25, 0.4), "heart": (theme.BAD, 0.8, 0.5)}  # strength, seconds
SPELLS_HEIGHT, CALL_HEIGHT = 23, 20


class Hud:
    def __init__(self, context: Context, orders: Orders, state: State) -> None:
        self._context, self._orders = context, orders
        self._stall = lru_cache(2 * len(BUILDABLE))(partial(_stall, orders))
        # For the gold and the lives: the value, and when it last changed.
        self._badges = {"coin": (state.gold, -1.0), "heart": (state.lives, -1.0)}

    def widgets(self, state: State, plan: Plan) -> list[Widget]:
        gold, lives = plan.purse.cut_left(plan.purse.width * 0.6, 2)
        return [
            *map(panel, plan.panels),
            *self._clock(state, plan.clock),
            *self._badge("coin", state.gold, theme.GOLD, gold),
            *self._badge("heart", state.lives, theme.TEXT, lives),
            *_tally(state, plan.tally.inset(2, 0)),
            *self._shop(state, plan.shop),
            *tower_card(state, self._orders, self._keyed, plan.card),
            *self._waves(state, plan.waves),
        ]

    def _keyed(self, text: str, action: str) -> str:
        return f"{text} [{self._context.services.bindings.label(action)}]"

    def _badge(self, name: str, value: int, ink: Colour, rect: Rect) -> list[Widget]:
        time, (before, changed) = self._context.time, self._badges[name]
        if value != before:
            changed = time
            self._badges[name] = value, changed
        colour, strength, seconds = FLASHES[name]
        left = max(0, 1 - (time - changed) / seconds)
        flash = strength * left * (0.3 if self._context.services.settings.reduced_motion else 1)
        picture, number = rect.inset(2, 1).cut_left(12, 3)
        return [
            Box(rect, blend(theme.BACKGROUND, colour, flash)),
            Image(icon(name), picture),
            heading(str(value), number, ink, align="left"),
        ]

    def _clock(self, state: State, rect: Rect) -> list[Widget]:
        orders, settings = self._orders, self._context.services.settings
        switch_sound = partial(setattr, settings, "muted", not settings.muted)
        # By action: its icon, what it does and its tooltip.
        switches: dict[str, tuple[str, Callable[[], object], str]] = {
            "hold": (
                "play" if orders.held else "hold",
                partial(orders.act, "hold", state),
                "Stop time to build",
            ),
            "view": ("view", self._context.services.display.switch_view, "2D / 2.5D"),
            "mute": ("muted" if settings.muted else "sound", switch_sound, "Mute"),
            "pause": ("menu", self._context.pause, "Menu"),
        }
        speed, *places = rect.columns(1 + len(switches), 2)
        faster, tip = partial(orders.act, "speed", state), self._keyed("Speed", "speed")
        return [
            Button(
                "speed", f"×{orders.speed}", faster, speed, tooltip=tip, selected=orders.speed > 1
            ),
            *(
                Button(action, "", do, place, icon(picture), tooltip=self._keyed(tip, action))
                for (action, (picture, do, tip)), place in zip(
                    switches.items(), places, strict=True
                )
            ),
        ]

    def _shop(self, state: State, rect: Rect) -> list[Widget]:
        orders, services, widgets = self._orders, self._context.services, list[Widget]()
        building = not orders.aiming and not orders.selected(state)
        for kind, place in zip(BUILDABLE, rect.columns(len(BUILDABLE), 2), strict=True):
            chosen, affordable = building and kind == orders.kind, state.gold >= DESIGNS[kind].price
            hotkey = "" if services.bindings.using_pad else services.bindings.label(kind)
            widgets += self._stall(kind, hotkey, chosen, affordable, place)
        return widgets

    def _waves(self, state: State, rect: Rect) -> list[Widget]:
        widgets: list[Widget] = []
        if state.siege:
            row, rect = rect.cut_top(SPELLS_HEIGHT, 1)
            for spell, place in zip(spells.SPELLS, row.columns(2, 2), strict=True):
                widgets += two_lines(self._spell(state, spell, place))
        call, rect = rect.cut_bottom(CALL_HEIGHT, 1)
        return [*widgets, *forecast(state, rect), self._call(state, call)]

    def _spell(self, state: State, spell: str, rect: Rect) -> Button:
        orders, wait = self._orders, spells.seconds_until_ready(state, spell)
        reason = spells.why_not_cast(state, spell)
        return Button(
            spell,
            spell.capitalize(),
            partial(orders.act, spell, state),
            rect,
            icon(spell),
            f"{wait} s" if wait else f"[{self._context.services.bindings.label(spell)}]",
            tooltip=reason or wording.SPELLS[spell],
            selected=orders.aiming == spell,
            enabled=not reason,
        )

    def _call(self, state: State, rect: Rect) -> Button:
        if reason := waves.why_not_call(state):
            left = len(state.enemies) + len(state.recruits)
            return Button("next-wave", f"{left} to go", None, rect, tooltip=reason, enabled=False)
        bonus = waves.early_bonus(state)
        wait = f"{1 + (state.next_wave - state.tick) // TICK_RATE} s" if state.next_wave else ""
        return Button(
            "next-wave",
            self._keyed("Call" if bonus else "Start", "next-wave"),
            partial(self._orders.act, "next-wave", state),
            rect,
            value=f"+{bonus}G" if bonus else wait,
            colour=theme.GO_BUTTON,
        )


def _stall(
    orders: Orders, kind: str, hotkey: str, chosen: bool, affordable: bool, rect: Rect
) -> list[Widget]:
    tag, picture = rect.cut_top(6)[1].inset(0, 1).cut_bottom(10)
    colour = blend(theme.BUTTON, TOWER_COLOURS[kind].base, 0.3 * chosen)
    ink = theme.GOLD if affordable else theme.BAD
    return [
        Button(kind, "", partial(orders.choose, kind), rect, selected=chosen, colour=colour),
        Image(tower_portrait(kind), picture, shaded(WHITE, 1 if affordable else 0.6)),
        Text(hotkey, rect.inset(2, 1).cut_top(8)[0], theme.MUTED, 8),
        Text(str(DESIGNS[kind].price), tag, ink, 9, align="centre"),
    ]


def _tally(state: State, rect: Rect) -> list[Widget]:
    wave = max(state.wave, state.cleared + (state.next_wave is None))
    left, right = rect.columns(2, 0)
    return [
        heading(f"WAVE {wave}", left, align="left"),
        Text(f"Score {state.score:,}", right, theme.MUTED, theme.SMALL_SIZE, align="right"),
    ]
