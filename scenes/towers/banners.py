"""Words over the map. They run on real time, whatever the speed of play."""

from math import sin

from logic.core.events import Event
from logic.towers import waves
from logic.towers.achievements import board_name
from logic.towers.bestiary import BOSS_EVERY, Kind
from logic.towers.state import State
from models.core.colours import Colour, faded
from models.towers.enemies import enemy_portrait
from models.towers.icons import icon
from models.towers.palettes import RED
from scenes.core.scene import Context
from scenes.towers import wording
from scenes.towers.orders import FUSING, Orders
from scenes.ui import theme
from scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading

WAVE_SECONDS, SLIDE_SECONDS = 1.5, 0.3
WARNING_SECONDS = 2.5
NEWCOMER_SECONDS = 6
# When each part of the ending begins.
TITLE_AT, COUNT_AT, BEST_AT, PROMPT_AT, ENDING_SECONDS = 0.5, 1.0, 2.0, 2.4, 6


class Banners:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._slide: tuple[str, str, Colour] = ("", "", theme.TEXT)
        self._newcomers: list[str] = []
        self._slid_at = self._warned_at = self._met_at = -100.0
        self._ended_at: float | None = None

    @property
    def since_the_end(self) -> float:
        return 0 if self._ended_at is None else self._context.time - self._ended_at

    def react(self, event: Event, state: State) -> None:
        now = self._context.time
        if event.kind == "gameover":
            self._ended_at = now
        elif event.kind == "wave-clear":
            self._slide, self._slid_at = ("WAVE CLEAR", f"+{event['bonus']} gold", theme.GOOD), now
        elif event.kind == "wave-start":
            early = f"+{event['bonus']} gold for calling it early" * bool(event["bonus"])
            self._slide = f"WAVE {state.wave}", early, theme.GOLD
            self._slid_at, self._warned_at = (-100, now) if event["boss"] else (now, -100)
            lately = range(max(1, state.wave - BOSS_EVERY), state.wave)
            met = {Kind.NORMAL, *(kind for wave in lately for kind in waves.muster(state, wave))}
            if new := [kind for kind in waves.muster(state, state.wave) if kind not in met]:
                self._newcomers, self._met_at = [kind.word for kind in new], now

    def widgets(self, state: State, orders: Orders, field: Rect, area: Rect) -> list[Widget]:
        now = self._context.time
        if state.lives == 0:
            return self._ending(state, area)
        widgets = self._hint(state, orders, field)
        if now - self._warned_at < WARNING_SECONDS:
            widgets += self._warning(now - self._warned_at, state.wave, field)
        elif now - self._slid_at < WAVE_SECONDS:
            widgets += self._sliding(now - self._slid_at, field)
        return widgets

    def _hint(self, state: State, orders: Orders, field: Rect) -> list[Widget]:
        context, label = self._context, self._context.cabinet.label
        rect = field.inset(4).cut_bottom(18)[0].middle(300, 18)
        pictures: list[Widget] = []
        if orders.aiming:
            what = "the tower to fuse with" if orders.aiming == FUSING else "where to cast it"
            words = f"Choose {what}. {label('pause')} cancels."
        elif orders.held:
            words = f"Time stands still: build at leisure. {label('hold')} goes on."
        elif context.interactive and not state.fighting and state.next_wave is None:
            words = (
                f"Build beside the road (click or {label('use')}), then press {label('next-wave')}."
            )
        elif (turn := int((context.time - self._met_at) / NEWCOMER_SECONDS)) < len(self._newcomers):
            newcomer = self._newcomers[turn]
            words, rect = wording.ENEMIES[newcomer], rect.middle(190, 18)
            pictures.append(Image(enemy_portrait(newcomer), rect.inset(2, -3).cut_left(24)[0]))
        else:
            return []
        return [
            Box(rect, theme.VEIL),
            Text(words, rect.inset(4, 0), size=10, align="centre"),
            *pictures,
        ]

    def _sliding(self, age: float, field: Rect) -> list[Widget]:
        title, note, colour = self._slide
        coming = max(0, 1 - age / SLIDE_SECONDS)
        going = max(0, 1 - (WAVE_SECONDS - age) / SLIDE_SECONDS)
        shown = 1 - coming - going
        band = _band(field, 40 if note else 30)
        words = band._replace(x=band.x + (going**2 - coming**2) * band.width / 3)
        return [
            *_ribbon(band, faded(theme.VEIL, shown), faded(colour, shown)),
            heading(title, words.cut_top(30)[0], faded(colour, shown), 16),
            Text(note, words.cut_bottom(16)[0], faded(theme.TEXT, shown), 10, align="centre"),
        ]

    def _warning(self, age: float, wave: int, field: Rect) -> list[Widget]:
        shown = min(1, age / 0.2, (WARNING_SECONDS - age) / 0.4)
        pulse = 0.5 if self._context.cabinet.settings.calm else 0.5 + 0.5 * sin(age * 9)
        band, white = _band(field, 54), faded(theme.TEXT, shown)
        title = band.cut_top(40)[0].middle(300, 40)
        return [
            Box(field, faded(RED.dark, shown * (0.14 + 0.16 * pulse))),
            *_ribbon(band, faded(RED.deep, 0.88 * shown), faded(RED.base, shown)),
            Image(icon("warning"), title.cut_left(30)[0], white),
            Image(icon("warning"), title.cut_right(30)[0], white),
            heading("BOSS WAVE", title, white, 24),
            heading(f"WAVE {wave}", band.cut_bottom(20)[0], faded(RED.light, shown)),
        ]

    def _ending(self, state: State, area: Rect) -> list[Widget]:
        context, age = self._context, self.since_the_end
        if self._ended_at is None:
            self._ended_at = context.time
        if context.interactive and age >= ENDING_SECONDS:
            return []
        title, rest = area.middle(340, 150).cut_top(50)
        score, waves_line, best_line, prompt = rest.rows(4)
        widgets: list[Widget] = [Box(area, faded(theme.VEIL, 1.15 * min(1, age / TITLE_AT)))]
        if age > TITLE_AT:
            size = 4 * round(8 * min(1, 0.25 + (age - TITLE_AT) * 3))
            widgets.append(heading("GAME OVER", title, theme.BAD, size))
        if age > COUNT_AT:
            counted = round(state.score * min(1, (age - COUNT_AT) / (BEST_AT - COUNT_AT)))
            widgets += [
                heading(f"{counted:,}", score, size=16),
                Text(
                    f"The gate fell in wave {state.wave}", waves_line, theme.QUIET, align="centre"
                ),
            ]
        if age > BEST_AT:
            best = context.cabinet.best_score(board_name(state.map, state.mode)) or 0
            words = "NEW BEST!" if state.ranked and state.score > best else f"BEST {best:,}"
            widgets.append(heading(words, best_line, theme.GOLD))
        lit = context.cabinet.settings.calm or (age - PROMPT_AT) % 0.9 < 0.6
        if age > PROMPT_AT and context.interactive and lit:
            words = f"Click or press {context.cabinet.label('next-wave')} to go on"
            widgets.append(Text(words, prompt, align="centre"))
        return widgets

    def skip_ending(self) -> None:
        if self.since_the_end > TITLE_AT:
            self._ended_at = self._context.time - ENDING_SECONDS - 1


def _band(field: Rect, height: float) -> Rect:
    return field.cut_top(field.height * 0.6)[0].middle(field.width, height)


def _ribbon(band: Rect, colour: Colour, edge: Colour) -> list[Widget]:
    return [Box(band, colour), Box(band.cut_top(1)[0], edge), Box(band.cut_bottom(1)[0], edge)]
