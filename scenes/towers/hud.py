"""The strip of gold, lives and the clock, and the panel of towers, spells and the next wave."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from logic.towers import spells, waves
from logic.towers.arsenal import BUILDABLE, DESIGNS
from logic.towers.state import State
from logic.towers.units import TICK_RATE
from models.core.colours import WHITE, Colour, blend, faded, shaded
from models.towers.enemies import enemy_portrait
from models.towers.palettes import TOWER_COLOURS
from models.towers.signs import icon
from models.towers.towers import tower_portrait
from scenes.core.picture import Margins
from scenes.core.scene import Context
from scenes.towers import wording
from scenes.towers.card import GO, tower_card
from scenes.towers.orders import Orders
from scenes.ui import theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

STRIP = 24
PANEL_WIDTH, PANEL_HEIGHT = 160, 176
# Gold changes all the time, so its flash is faint.
FLASHES = {"coin": (theme.GOLD, 0.25, 0.4), "heart": (theme.BAD, 0.8, 0.5)}  # strength, seconds
_SHOP, _SPELLS, _CALL, _CARD, _WAVE = 48, 22, 22, 154, 123
_KINDS_A_ROW = 5


class Plan(NamedTuple):
    """Where things go: the panel is beside the map, or under it in an upright window."""

    status: Rect
    clock: Rect
    strip: Rect
    panel: Rect
    field: Rect
    shop: Rect
    card: Rect
    wave: Rect

    @classmethod
    def within(cls, area: Rect) -> "Plan":
        if area.width >= area.height:
            strip, rest = area.cut_top(STRIP)
            side, field = rest.cut_right(PANEL_WIDTH)
            clock, status = strip.cut_right(PANEL_WIDTH)
            shop, rest = side.inset(4).cut_top(_SHOP, 3)
            # Under a replay's controls there is less room, and no tower to select.
            card, wave = rest.cut_top(min(_CARD, rest.height - _WAVE), 3)
            return cls(
                status,
                clock,
                strip,
                side,
                field,
                shop,
                card,
                wave.cut_top(min(wave.height, _WAVE))[0],
            )
        strip, rest = area.cut_top(2 * STRIP)
        foot, field = rest.cut_bottom(PANEL_HEIGHT)
        status, clock = strip.rows(2, 0)
        left, card = foot.inset(4).columns(2)
        shop, wave = left.cut_top(_SHOP, 3)
        return cls(status, clock, strip, foot, field, shop, card, wave)

    def margins(self) -> Margins:
        right, bottom = self.panel.right - self.field.right, self.panel.bottom - self.field.bottom
        return Margins(0, self.field.y, right, bottom)


class Hud:
    def __init__(self, context: Context, orders: Orders, state: State) -> None:
        self._context, self._orders = context, orders
        # For the gold and the lives: the value, and when it last changed.
        self._badges = {"coin": (state.gold, -1.0), "heart": (state.lives, -1.0)}

    def widgets(self, state: State, plan: Plan) -> list[Widget]:
        return [
            panel(plan.strip),
            panel(plan.panel),
            *self._status(state, plan.status.inset(4, 3)),
            *self._clock(state, plan.clock.inset(4, 3)),
            *self._shop(state, plan.shop),
            *tower_card(state, self._orders, self._keyed, plan.card),
            *self._coming(state, plan.wave),
        ]

    def _keyed(self, text: str, action: str) -> str:
        return f"{text} [{self._context.cabinet.label(action)}]"

    def _status(self, state: State, rect: Rect) -> list[Widget]:
        gold, rest = rect.cut_left(76, 3)
        lives, rest = rest.cut_left(50, 8)
        wave, score = rest.cut_left(76)
        return [
            *self._badge("coin", state.gold, theme.GOLD, gold),
            *self._badge("heart", state.lives, theme.TEXT, lives),
            heading(
                f"WAVE {max(state.wave, state.cleared + (state.next_wave is None))}",
                wave,
                align="left",
            ),
            heading(f"SCORE {state.score}", score.inset(4, 0), theme.QUIET, align="right"),
        ]

    def _badge(self, name: str, value: int, ink: Colour, rect: Rect) -> list[Widget]:
        time, (before, changed) = self._context.time, self._badges[name]
        if value != before:
            changed = time
            self._badges[name] = value, changed
        colour, strength, seconds = FLASHES[name]
        left = max(0, 1 - (time - changed) / seconds)
        flash = strength * left * (0.3 if self._context.cabinet.settings.calm else 1)
        picture, number = rect.inset(3, 1).cut_left(12, 4)
        return [
            Box(rect, blend(theme.NIGHT, colour, flash)),
            Image(icon(name), picture),
            heading(str(value), number, ink, align="left"),
        ]

    def _clock(self, state: State, rect: Rect) -> list[Widget]:
        orders, settings = self._orders, self._context.cabinet.settings
        speed, hold, view, mute, menu = rect.columns(5, 2)

        def small(
            name: str, picture: str, place: Rect, do: Callable[[], object], tip: str
        ) -> Button:
            return Button("", do, place, name, icon(picture), tooltip=self._keyed(tip, name))

        return [
            Button(
                f"×{orders.speed}",
                partial(orders.act, "speed", state),
                speed,
                "speed",
                tooltip=self._keyed("Speed", "speed"),
                selected=orders.speed > 1,
            ),
            small(
                "hold",
                "play" if orders.held else "hold",
                hold,
                partial(orders.act, "hold", state),
                "Stop time to build",
            ),
            small(
                "view",
                "view",
                view,
                partial(setattr, settings, "view", settings.view.other),
                "2D / 2.5D",
            ),
            small(
                "mute",
                "muted" if settings.muted else "sound",
                mute,
                partial(setattr, settings, "muted", not settings.muted),
                "Mute",
            ),
            small("pause", "menu", menu, self._context.pause, "Menu"),
        ]

    def _shop(self, state: State, rect: Rect) -> list[Widget]:
        orders, cabinet, widgets = self._orders, self._context.cabinet, list[Widget]()
        building = not orders.aiming and not orders.selected(state)
        for kind, place in zip(BUILDABLE, rect.columns(len(BUILDABLE), 2), strict=True):
            price, chosen = DESIGNS[kind].price, building and kind == orders.kind
            affordable, glow = state.gold >= price, TOWER_COLOURS[kind].base
            key, rest = place.inset(1, 2).cut_top(8)
            tag, picture = rest.cut_bottom(10)
            if chosen:
                widgets.append(Box(place.inset(-2), faded(glow, 0.75)))
            colour = blend(theme.BUTTON, glow, 0.3 * chosen)
            hotkey = "" if cabinet.using_pad else cabinet.label(kind)
            widgets += [
                Button(
                    "", partial(orders.choose, kind), place, kind, selected=chosen, colour=colour
                ),
                Image(tower_portrait(kind), picture, shaded(WHITE, 1 if affordable else 0.45)),
                Text(hotkey, key.inset(2, 0), theme.QUIET, 8),
                Text(str(price), tag, theme.GOLD if affordable else theme.BAD, 9, align="centre"),
            ]
        return widgets

    def _coming(self, state: State, rect: Rect) -> list[Widget]:
        widgets: list[Widget] = []
        if state.siege:
            row, rect = rect.cut_top(_SPELLS, 2)
            widgets += map(partial(self._spell, state), spells.SPELLS, row.columns(2, 2))
        call, rect = rect.cut_bottom(_CALL, 1)
        title, rect = rect.cut_top(11)
        widgets += [
            Text(f"Next: wave {state.wave + 1}", title.inset(2, 0), theme.QUIET, theme.SMALL_SIZE),
            self._call(state, call),
        ]
        counts = waves.muster(state, state.wave + 1)
        rows = rect.rows(2, 0) if len(counts) > _KINDS_A_ROW else [rect.middle(rect.width, 34)]
        across = min(len(counts), _KINDS_A_ROW)
        places = [place for row in rows for place in row.columns(across, 0)]
        for (kind, count), place in zip(counts.items(), places, strict=False):
            number = place.cut_bottom(10)[0]
            widgets += [
                Image(enemy_portrait(kind.word), place.cut_top(24)[0]),
                Text(f"×{count}", number, size=9, align="right" if len(rows) > 1 else "centre"),
            ]
        return widgets

    def _spell(self, state: State, spell: str, rect: Rect) -> Button:
        orders, wait = self._orders, spells.seconds_until_ready(state, spell)
        reason = spells.why_not_cast(state, spell)
        return Button(
            f"{wait} s" if wait else self._keyed("Cast", spell),
            partial(orders.act, spell, state),
            rect,
            spell,
            icon(spell),
            tooltip=reason or wording.SPELLS[spell],
            selected=orders.aiming == spell,
            enabled=not reason,
        )

    def _call(self, state: State, rect: Rect) -> Button:
        if reason := waves.why_not_call(state):
            left = len(state.enemies) + len(state.recruits)
            return Button(f"{left} to go", None, rect, "next-wave", tooltip=reason, enabled=False)
        bonus = waves.early_bonus(state)
        wait = f"{1 + (state.next_wave - state.tick) // TICK_RATE} s" if state.next_wave else ""
        return Button(
            self._keyed("Call" if bonus else "Start", "next-wave"),
            partial(self._orders.act, "next-wave", state),
            rect,
            "next-wave",
            value=f"+{bonus}G" if bonus else wait,
            colour=GO,
        )
