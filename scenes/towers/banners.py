"""Banners and hints over the map. They run on real time, whatever the speed of play."""

from math import sin

from tilecade.logic.core.events import Event
from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import BOSS_EVERY, BOSS_KINDS, EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import Colour, faded
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.icons import icon
from tilecade.models.towers.palettes import RED
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, cache_per_language, ngettext, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.player_input import HERO, RALLY, PlayerInput
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading

WAVE_SECONDS, SLIDE_SECONDS = 1.5, 0.3
WARNING_SECONDS = 2.5
NEW_ENEMY_SECONDS = 6
BOSS_BAR_WIDTH, BOSS_BAR_HEIGHT = 250, 22
_NEVER = -100.0


class Banners:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._banner: tuple[str, str, Colour] = ("", "", theme.TEXT)
        self._new_enemies: list[EnemyKind] = []
        self._banner_at = self._warned_at = self._new_enemies_at = _NEVER

    def react(self, event: Event, state: State) -> None:
        now = self._context.time
        if event.kind == TowersEvent.WAVE_CLEAR:
            note = ngettext("+{n} gold", "+{n} gold", event["bonus"])
            self._banner, self._banner_at = (_("WAVE CLEAR"), note, theme.GOOD), now
        elif event.kind == TowersEvent.ROAD_OPENS:
            self._banner, self._banner_at = (_("A ROAD OPENS"), "", theme.BAD), now
        elif event.kind == TowersEvent.WAVE_START:
            bonus = event["bonus"]
            note = ngettext(
                "+{n} gold for calling it early", "+{n} gold for calling it early", bonus
            )
            self._banner = _("WAVE {wave}", wave=state.wave), note if bonus else "", theme.GOLD
            self._banner_at, self._warned_at = (_NEVER, now) if event["boss"] else (now, _NEVER)
            recent = range(1 if state.campaign else max(1, state.wave - BOSS_EVERY), state.wave)
            seen = {
                EnemyKind.NORMAL,
                *(kind for wave in recent for kind in waves.enemy_counts(state, wave)),
            }
            if new := [kind for kind in waves.enemy_counts(state, state.wave) if kind not in seen]:
                self._new_enemies, self._new_enemies_at = new, now

    def widgets(
        self, state: State, player_input: PlayerInput, lesson: str, area: Rect
    ) -> list[Widget]:
        now = self._context.time
        widgets = self._boss_bar(state, area) + self._hint(state, player_input, lesson, area)
        if now - self._warned_at < WARNING_SECONDS:
            widgets += self._warning(now - self._warned_at, state.wave, area)
        elif now - self._banner_at < WAVE_SECONDS:
            widgets += self._sliding_banner(now - self._banner_at, area)
        return widgets

    def _boss_bar(self, state: State, area: Rect) -> list[Widget]:
        """The foremost boss's health, and what it is about to do."""
        enemies, kinds = state.enemies, state.enemies.kind.tolist()
        row = next((kinds.index(kind) for kind in BOSS_KINDS if kind in kinds), None)
        if row is None:
            return []
        kind, health = EnemyKind(kinds[row]), enemies.hp.item(row) / enemies.full_hp.item(row)
        strikes = state.campaign.strikes if state.campaign else []
        warning = next((translated(wording.ATTACKS[each.attack]) for each in strikes), "")
        if kind is EnemyKind.LICH and not warning:
            warning = (
                _("Only magic hurts him.") if enemies.armour[row] else _("Only weapons hurt him.")
            )
        return _health_bar(kind, round(max(0, health), 2), warning, _bar_place(state.map, area))

    def _hint(
        self, state: State, player_input: PlayerInput, lesson: str, area: Rect
    ) -> list[Widget]:
        room, pictures = area.inset(4), list[Widget]()
        strip = (room.cut_top if _gates_below(state.map) else room.cut_bottom)(18)[0]
        words = self._prompt(state, player_input) or lesson
        index = int((self._context.time - self._new_enemies_at) / NEW_ENEMY_SECONDS)
        enemy = self._new_enemies[index] if not words and index < len(self._new_enemies) else None
        if enemy is not None:
            about = wording.about_enemy(enemy, state)
            words = _("{enemy}: {about}", enemy=wording.ENEMY_NAMES[enemy], about=about)
        if not words:
            return []
        rect = strip.middle(width_of(words, 10) * theme.LARGE_TEXT, 18)
        if enemy is not None:
            rect = strip.middle(rect.width + 26, 18)
            pictures.append(Image(enemy_portrait(enemy.key), rect.inset(2, -3).cut_left(24)[0]))
        text = rect.inset(4, 0).cut_left(24 * len(pictures))[1]
        return [Box(rect, theme.SCRIM), Text(words, text, size=10, align="centre"), *pictures]

    def _prompt(self, state: State, player_input: PlayerInput) -> str:
        """What the player is expected to do now, if anything."""
        label = self._context.bindings.label
        if player_input.aiming == HERO:
            return _("Choose where the hero goes. {key} cancels.", key=label("cancel"))
        if player_input.aiming == RALLY:
            return _("Choose where the soldiers stand. {key} cancels.", key=label("cancel"))
        if player_input.aiming:
            return _("Choose where to cast it. {key} cancels.", key=label("cancel"))
        if player_input.time_stopped:
            return _("Time is stopped while you build. Press {key} to resume.", key=label("hold"))
        if not (self._context.interactive and state.before_first_wave):
            return ""
        if state.towers:
            return _("When you are ready, press {key}.", key=label("next-wave"))
        if not player_input.kind:
            return _("Choose a tower from the panel (click or {key}).", key=label("next-kind"))
        return _(
            "Build beside the road (click or {build}), then press {start}.",
            build=label("use"),
            start=label("next-wave"),
        )

    def _sliding_banner(self, age: float, area: Rect) -> list[Widget]:
        title, note, colour = self._banner
        entering = max(0, 1 - age / SLIDE_SECONDS)
        leaving = max(0, 1 - (WAVE_SECONDS - age) / SLIDE_SECONDS)
        opacity = 1 - entering - leaving
        band = _band(area, 40 if note else 30)
        words = band._replace(x=band.x + (leaving**2 - entering**2) * band.width / 3)
        return [
            *_ribbon(band, faded(theme.SCRIM, opacity), faded(colour, opacity)),
            heading(title, words.cut_top(30)[0], faded(colour, opacity), 16),
            Text(note, words.cut_bottom(16)[0], faded(theme.TEXT, opacity), 10, align="centre"),
        ]

    def _warning(self, age: float, wave: int, area: Rect) -> list[Widget]:
        opacity = min(1, age / 0.2, (WARNING_SECONDS - age) / 0.4)
        pulse = 0.5 if self._context.settings.reduced_motion else 0.5 + 0.5 * sin(age * 9)
        band, white = _band(area, 54), faded(theme.TEXT, opacity)
        title = band.cut_top(40)[0].middle(300, 40)
        return [
            *_border(area, faded(RED.base, opacity * (0.2 + 0.2 * pulse))),
            *_ribbon(band, faded(RED.deep, 0.88 * opacity), faded(RED.base, opacity)),
            Image(icon("warning"), title.cut_left(30)[0], white),
            Image(icon("warning"), title.cut_right(30)[0], white),
            heading(_("BOSS WAVE"), title, white, 24),
            heading(_("WAVE {wave}", wave=wave), band.cut_bottom(20)[0], faded(RED.light, opacity)),
        ]


@cache_per_language(1)
def _health_bar(kind: EnemyKind, health: float, warning: str, frame: Rect) -> list[Widget]:
    picture, rest = frame.inset(3, 2).cut_left(22, 4)
    words, bar = rest.cut_top(11, 1)
    name, note = words.cut_left(70)
    return [
        Box(frame, theme.SCRIM),
        *meter(health, bar, RED.base),
        Image(enemy_portrait(kind.key), picture.inset(-1, -3)),
        Text(translated(wording.ENEMY_NAMES[kind]), name, size=theme.SMALL_SIZE),
        Text(warning, note, theme.GOLD, theme.SMALL_SIZE, align="right"),
    ]


def _bar_place(game_map: Map, area: Rect) -> Rect:
    """Along the edge that the hint leaves free, and beside a gate that is there."""
    room, gates = area.inset(4), _gates_below(game_map)
    if not gates:
        return room.cut_top(BOSS_BAR_HEIGHT)[0].middle(BOSS_BAR_WIDTH, BOSS_BAR_HEIGHT)
    strip = room.cut_bottom(BOSS_BAR_HEIGHT)[0]
    cut = strip.cut_right if 2 * gates[0] < game_map.width else strip.cut_left
    return cut(min(strip.width, BOSS_BAR_WIDTH))[0]


def _gates_below(game_map: Map) -> list[int]:
    """Their columns."""
    ends = (road[end] for road in game_map.roads for end in (0, -1))
    return [col for col, row in ends if row >= game_map.height - 1]


def _band(area: Rect, height: float) -> Rect:
    return area.cut_top(area.height * 0.6)[0].middle(area.width, height)


def _border(area: Rect, colour: Colour) -> list[Widget]:
    """A glow in steps round the map. Tinting all of it would double the cost of a frame."""
    boxes: list[Widget] = []
    for depth in (4, 9, 16):
        top, rest = area.cut_top(depth)
        bottom, rest = rest.cut_bottom(depth)
        sides = top, bottom, rest.cut_left(depth)[0], rest.cut_right(depth)[0]
        boxes += [Box(side, colour) for side in sides]
    return boxes


def _ribbon(band: Rect, colour: Colour, edge: Colour) -> list[Widget]:
    return [Box(band, colour), Box(band.cut_top(1)[0], edge), Box(band.cut_bottom(1)[0], edge)]
