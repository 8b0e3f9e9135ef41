"""Words over the map. They run on real time, whatever the speed of play."""

from math import sin

from tilecade.logic.core.events import Event
from tilecade.logic.towers import waves
from tilecade.logic.towers.bestiary import BOSS_EVERY, Kind
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import Colour, faded
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.icons import icon
from tilecade.models.towers.palettes import RED
from tilecade.scenes.core.scene import Context
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.orders import FUSING, Orders
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading

WAVE_SECONDS, SLIDE_SECONDS = 1.5, 0.3
WARNING_SECONDS = 2.5
NEWCOMER_SECONDS = 6
_NEVER = -100.0


class Banners:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._slide: tuple[str, str, Colour] = ("", "", theme.TEXT)
        self._newcomers: list[str] = []
        self._slid_at = self._warned_at = self._met_at = _NEVER

    def react(self, event: Event, state: State) -> None:
        now = self._context.time
        if event.kind == "wave-clear":
            self._slide, self._slid_at = ("WAVE CLEAR", f"+{event['bonus']} gold", theme.GOOD), now
        elif event.kind == "wave-start":
            early = f"+{event['bonus']} gold for calling it early" if event["bonus"] else ""
            self._slide = f"WAVE {state.wave}", early, theme.GOLD
            self._slid_at, self._warned_at = (_NEVER, now) if event["boss"] else (now, _NEVER)
            lately = range(max(1, state.wave - BOSS_EVERY), state.wave)
            met = {Kind.NORMAL, *(kind for wave in lately for kind in waves.muster(state, wave))}
            if new := [kind for kind in waves.muster(state, state.wave) if kind not in met]:
                self._newcomers, self._met_at = [kind.word for kind in new], now

    def widgets(self, state: State, orders: Orders, field: Rect) -> list[Widget]:
        now = self._context.time
        widgets = self._hint(state, orders, field)
        if now - self._warned_at < WARNING_SECONDS:
            widgets += self._warning(now - self._warned_at, state.wave, field)
        elif now - self._slid_at < WAVE_SECONDS:
            widgets += self._sliding(now - self._slid_at, field)
        return widgets

    def _hint(self, state: State, orders: Orders, field: Rect) -> list[Widget]:
        context, label = self._context, self._context.services.bindings.label
        room = field.inset(4)
        bar, _ = room.cut_top(18) if _has_a_gate_below(state.map) else room.cut_bottom(18)
        rect = bar.middle(300, 18)
        pictures: list[Widget] = []
        if orders.aiming:
            what = "the tower to fuse with" if orders.aiming == FUSING else "where to cast it"
            words = f"Choose {what}. {label('pause')} cancels."
        elif orders.held:
            words = f"Time stands still: build at leisure. {label('hold')} goes on."
        elif context.interactive and not state.fighting and state.next_wave is None:
            build = f"Build beside the road (click or {label('use')}), then press"
            words = (
                f"{'When you are ready, press' if state.towers else build} {label('next-wave')}."
            )
        elif (turn := int((context.time - self._met_at) / NEWCOMER_SECONDS)) < len(self._newcomers):
            newcomer = self._newcomers[turn]
            words, rect = wording.ENEMIES[newcomer], rect.middle(190, 18)
            pictures.append(Image(enemy_portrait(newcomer), rect.inset(2, -3).cut_left(24)[0]))
        else:
            return []
        return [
            Box(rect, theme.SCRIM),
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
            *_ribbon(band, faded(theme.SCRIM, shown), faded(colour, shown)),
            heading(title, words.cut_top(30)[0], faded(colour, shown), 16),
            Text(note, words.cut_bottom(16)[0], faded(theme.TEXT, shown), 10, align="centre"),
        ]

    def _warning(self, age: float, wave: int, field: Rect) -> list[Widget]:
        shown = min(1, age / 0.2, (WARNING_SECONDS - age) / 0.4)
        pulse = 0.5 if self._context.services.settings.reduced_motion else 0.5 + 0.5 * sin(age * 9)
        band, white = _band(field, 54), faded(theme.TEXT, shown)
        title = band.cut_top(40)[0].middle(300, 40)
        return [
            *_rim(field, faded(RED.base, shown * (0.2 + 0.2 * pulse))),
            *_ribbon(band, faded(RED.deep, 0.88 * shown), faded(RED.base, shown)),
            Image(icon("warning"), title.cut_left(30)[0], white),
            Image(icon("warning"), title.cut_right(30)[0], white),
            heading("BOSS WAVE", title, white, 24),
            heading(f"WAVE {wave}", band.cut_bottom(20)[0], faded(RED.light, shown)),
        ]


def _has_a_gate_below(field: Map) -> bool:
    return any(road[end][1] >= field.height - 1 for road in field.roads for end in (0, -1))


def _band(field: Rect, height: float) -> Rect:
    return field.cut_top(field.height * 0.6)[0].middle(field.width, height)


def _rim(field: Rect, colour: Colour) -> list[Widget]:
    """A glow in steps round the map. Tinting all of it would double the cost of a frame."""
    boxes: list[Widget] = []
    for depth in (4, 9, 16):
        top, rest = field.cut_top(depth)
        bottom, rest = rest.cut_bottom(depth)
        sides = top, bottom, rest.cut_left(depth)[0], rest.cut_right(depth)[0]
        boxes += [Box(side, colour) for side in sides]
    return boxes


def _ribbon(band: Rect, colour: Colour, edge: Colour) -> list[Widget]:
    return [Box(band, colour), Box(band.cut_top(1)[0], edge), Box(band.cut_bottom(1)[0], edge)]
