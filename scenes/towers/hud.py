"""The HUD's panel: speed, gold and lives, the towers for sale, the spells and the next wave."""

from collections.abc import Callable
from functools import partial

from tilecade.logic.towers import spells, waves
from tilecade.logic.towers.names import SPELL_NAMES, TOWER_NAMES
from tilecade.logic.towers.state import Campaign, State
from tilecade.models.core.colours import WHITE, Colour, blend, shaded
from tilecade.models.towers.fighters import hero_portrait
from tilecade.models.towers.icons import icon
from tilecade.models.towers.palettes import FROST, TOWER_COLOURS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, current_language, ngettext, pgettext, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.buttons import icon_and_value, two_lines
from tilecade.scenes.towers.hud_layout import HudLayout
from tilecade.scenes.towers.player_input import HERO, PlayerInput
from tilecade.scenes.towers.tower_info import tower_info
from tilecade.scenes.towers.wave_preview import WavePreview
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import label_width, meter
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

# Gold changes all the time, so its flash is faint.
FLASHES = {"coin": (theme.GOLD, 0.25, 0.4), "heart": (theme.BAD, 0.8, 0.5)}  # strength, seconds
SPELLS_HEIGHT, NEXT_WAVE_HEIGHT = 23, 20
REFRESHES_PER_SECOND = 8


class Hud:
    def __init__(self, context: Context, player_input: PlayerInput, state: State) -> None:
        self._context, self._input = context, player_input
        self._label = context.bindings.label
        self._widgets: list[Widget] = []
        self._made_for: object = None
        self._preview = WavePreview(player_input.inspect)
        # For the gold and the lives: the value, and when it last changed.
        self._counters = {"coin": (state.gold, -1.0), "heart": (state.lives, -1.0)}

    def refresh(self) -> None:
        """A command was given, or the state was replaced."""
        self._made_for = None

    def widgets(self, state: State, hud_layout: HudLayout) -> list[Widget]:
        """What the player does shows at once. Timers and tallies need not follow every tick."""
        context = self._context
        made_for = (
            int(context.time * REFRESHES_PER_SECOND),
            (state.gold, state.lives, state.wave),
            self._input.choices(),
            (hud_layout, context.settings.muted, current_language()),
        )
        if made_for != self._made_for:
            self._widgets, self._made_for = self._panel(state, hud_layout), made_for
        return self._widgets

    def _panel(self, state: State, hud_layout: HudLayout) -> list[Widget]:
        gold, lives = hud_layout.counters.cut_left(hud_layout.counters.width * 0.6, 2)
        return [
            *map(panel, hud_layout.panels),
            *self._toolbar(state, hud_layout.toolbar),
            *self._counter("coin", state.gold, theme.GOLD, gold),
            *self._counter("heart", state.lives, theme.TEXT, lives),
            *_status(state, hud_layout.status.inset(2, 0)),
            *self._shop(state, hud_layout.shop),
            *tower_info(state, self._input, self._with_key, hud_layout.tower_info),
            *self._waves(state, hud_layout.waves),
        ]

    def _with_key(self, text: str, action: str) -> str:
        return f"{text} [{self._label(action)}]"

    def _counter(self, name: str, value: int, ink: Colour, rect: Rect) -> list[Widget]:
        time, (before, changed) = self._context.time, self._counters[name]
        if value != before:
            changed = time
            self._counters[name] = value, changed
        colour, strength, seconds = FLASHES[name]
        left = max(0, 1 - (time - changed) / seconds)
        flash = strength * left * (0.3 if self._context.settings.reduced_motion else 1)
        picture, number = rect.inset(2, 1).cut_left(12, 3)
        return [
            Box(rect, blend(theme.BACKGROUND, colour, flash)),
            Image(icon(name), picture),
            heading(str(value), number, ink, align="left"),
        ]

    def _toolbar(self, state: State, rect: Rect) -> list[Widget]:
        player_input, settings = self._input, self._context.settings
        switch_sound = partial(setattr, settings, "muted", not settings.muted)
        # By action: its icon, what it does and its tooltip.
        switches: dict[str, tuple[str, Callable[[], object], str]] = {
            "hold": (
                "play" if player_input.time_stopped else "hold",
                partial(player_input.act, "hold", state),
                _("Stop time to build"),
            ),
            "view": ("view", self._context.switch_view, _("2D / 2.5D")),
            "mute": ("muted" if settings.muted else "sound", switch_sound, _("Mute")),
            "pause": ("menu", self._context.pause, _("Menu")),
        }
        speed, *places = rect.columns(1 + len(switches), 2)
        faster, tip = partial(player_input.act, "speed", state), self._with_key(_("Speed"), "speed")
        return [
            Button(
                "speed",
                f"×{player_input.speed}",
                faster,
                speed,
                tooltip=tip,
                selected=player_input.speed > 1,
            ),
            *(
                Button(action, "", do, place, icon(picture), tooltip=self._with_key(tip, action))
                for (action, (picture, do, tip)), place in zip(
                    switches.items(), places, strict=True
                )
            ),
        ]

    def _shop(self, state: State, rect: Rect) -> list[Widget]:
        player_input, bindings, widgets = self._input, self._context.bindings, list[Widget]()
        building = not (
            player_input.aiming or player_input.selected(state) or player_input.inspected
        )
        kinds = state.buildable
        for kind, place in zip(kinds, rect.columns(len(kinds), 1), strict=True):
            chosen, price = building and kind == player_input.kind, state.stats(kind, 1).type.price
            hotkey = "" if bindings.using_pad else self._label(kind)
            button = Button(
                kind,
                "",
                partial(player_input.toggle, kind, chosen),
                place,
                tooltip="" if chosen else _about_tower(kind, state),
                selected=chosen,
                colour=blend(theme.BUTTON, TOWER_COLOURS[kind].base, 0.3 * chosen),
            )
            widgets += [button, *_shop_face(kind, price, state.gold >= price, hotkey, place)]
        return widgets

    def _waves(self, state: State, rect: Rect) -> list[Widget]:
        widgets: list[Widget] = []
        if not state.classic:
            row, rect = rect.cut_top(SPELLS_HEIGHT, 1)
            places = row.columns(len(spells.SPELLS) + bool(state.campaign), 2)
            if state.campaign:
                widgets += self._hero_button(state, state.campaign, places.pop(0))
            for spell, place in zip(spells.SPELLS, places, strict=True):
                button = self._spell_button(state, spell, place)
                widgets += icon_and_value(button) if state.campaign else two_lines(button)
        call, rect = rect.cut_bottom(NEXT_WAVE_HEIGHT, 1)
        return [*widgets, *self._preview.widgets(state, rect), self._next_wave_button(state, call)]

    def _hero_button(self, state: State, campaign: Campaign, rect: Rect) -> list[Widget]:
        hero, key = campaign.hero, f"[{self._label(HERO)}]"
        button = Button(
            HERO,
            "",
            partial(self._input.act, HERO, state),
            rect,
            hero_portrait(),
            key if hero.hp else wording.wait(hero.returns_at, state),
            tooltip=_("Send the hero"),
            selected=self._input.aiming == HERO,
        )
        bar = rect.inset(3, 2).cut_bottom(2)[0]
        return icon_and_value(button) + meter(round(hero.hp / hero.full_hp, 1), bar, FROST.base)

    def _spell_button(self, state: State, spell: str, rect: Rect) -> Button:
        player_input, wait = self._input, spells.seconds_until_ready(state, spell)
        reason = spells.why_not_cast(state, spell)
        return Button(
            spell,
            translated(SPELL_NAMES[spell]),
            partial(player_input.act, spell, state),
            rect,
            icon(spell),
            _("{seconds} s", seconds=wait) if wait else f"[{self._label(spell)}]",
            tooltip="\n".join(translated(line) for line in (reason, wording.SPELLS[spell]) if line),
            selected=player_input.aiming == spell,
            enabled=not reason,
        )

    def _next_wave_button(self, state: State, rect: Rect) -> Button:
        if reason := waves.why_not_call(state):
            left = len(state.enemies) + len(state.spawn_queue)
            text = ngettext("{n} to go", "{n} to go", left)
            return Button("next-wave", text, None, rect, tooltip=translated(reason), enabled=False)
        bonus = waves.early_bonus(state)
        text = pgettext("wave", "Call") if bonus else pgettext("wave", "Start")
        value = wording.gold_gained(bonus) if bonus else ""
        if state.next_wave and not state.siege:
            value = f"{wording.wait(state.next_wave, state)} {value}".strip()
        return Button(
            "next-wave",
            self._with_key(text, "next-wave"),
            partial(self._input.act, "next-wave", state),
            rect,
            value=value,
            colour=theme.GO_BUTTON,
        )


def _about_tower(kind: str, state: State) -> str:
    return f"{translated(TOWER_NAMES[kind])}\n{wording.about_tower(kind, state)}"


def _shop_face(kind: str, price: int, affordable: bool, hotkey: str, rect: Rect) -> list[Widget]:
    tag, picture = rect.cut_top(6)[1].inset(0, 1).cut_bottom(10)
    ink = theme.GOLD if affordable else theme.BAD
    return [
        Image(tower_portrait(kind), picture, shaded(WHITE, 1 if affordable else 0.6)),
        Text(hotkey, rect.inset(2, 1).cut_top(8)[0], theme.MUTED, 8),
        Text(str(price), tag, ink, theme.SMALL_SIZE, align="centre"),
    ]


def _status(state: State, rect: Rect) -> list[Widget]:
    wave = max(state.wave, state.cleared + (state.next_wave is None))
    if campaign := state.campaign:
        last = len(campaign.stage.waves)
        title = _("WAVE {wave}/{last}", wave=min(wave, last), last=last)
        note, share = translated(wording.DIFFICULTIES[campaign.difficulty]), 0.68
    else:
        title = _("WAVE {wave}", wave=wave)
        note, share = _("Score {score:,}", score=state.score), 0.5
    left, right = rect.cut_left(max(rect.width * share, label_width(title)), 2)
    return [
        heading(title, left, align="left"),
        Text(note, right, theme.MUTED, theme.SMALL_SIZE, align="right"),
    ]
