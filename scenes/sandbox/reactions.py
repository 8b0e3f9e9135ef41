"""The particles, shakes and floating words that events set off."""

from dataclasses import replace
from math import hypot

from tilecade.logic.core.events import Event
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.models.core.colours import WHITE, Colour, shaded
from tilecade.models.core.looks import Art
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.core.effects import Effects, ParticleBurst, confetti
from tilecade.scenes.i18n import _
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.journal.map_painter import block_colour
from tilecade.scenes.sandbox.world.ambience import SPARKS, STEAM
from tilecade.scenes.ui import theme

_DUST = ParticleBurst([p.SAND.light], count=3, speed=1.5, seconds=0.3, size=0.22, look="puff")
_SPLASH = ParticleBurst(
    p.WATER[2:], count=12, seconds=0.6, size=0.14, gravity=20, drag=1, push=(0, -5, 0)
)
_CONFETTI = confetti([p.GOLD.base, p.GRASS.light, p.WATER.base, p.RED.base], count=50, gravity=8)
# These take the colours of the block or the mob that they come from.
_CHIPS = ParticleBurst((), speed=3.5, size=0.16, gravity=20, drag=1, push=(0, -3, 0.5), scatter=0.3)
_SCRAPS = ParticleBurst((), speed=5, gravity=12)
_WISPS = ParticleBurst((), count=6, speed=2, size=0.25, gravity=-2, look="puff")
_CHIP_COUNTS: dict[str, int] = {
    SandboxEvent.CHIP: 3,
    SandboxEvent.DRILL: 5,
    SandboxEvent.DIG: 10,
    SandboxEvent.TOPPLE: 3,
    SandboxEvent.THUD: 3,
    SandboxEvent.PLACE: 4,
    SandboxEvent.STRIP: 5,
    SandboxEvent.BASH: 4,
    SandboxEvent.SMASH: 18,
    SandboxEvent.IMPACT: 5,
}
_EMBERS = ParticleBurst(p.FIRE[1:], 60, 12, 1.1, 0.25, gravity=4, drag=2, scatter=1, glow=True)
_RISING = ParticleBurst([WHITE], 1, 0.2, 0.9, 0.75, drag=1.5, push=(0, -2.4, 0), scatter=0)
_NOTE_COLOURS = p.RED.light, p.GOLD.base, p.GRASS.light, p.WATER.light, p.CRYSTAL.base, p.CAP.light
_SHOT_COLOURS = {"spore": p.SPORE[1:], "fire": p.FIRE[:3]}
_TRACER = ParticleBurst(p.FIRE[2:], 1, 0.1, 0.16, 0.16, scatter=0, glow=True)
_TRACER_STEP = 0.45  # tiles


def is_near(event: Event, state: State, tiles: float) -> bool:
    col, row = state.player.cell
    return "x" in event.data and max(abs(event["x"] - col), abs(event["y"] - row)) <= tiles


def react(event: Event, art: Art, effects: Effects) -> None:
    x, y = event["x"], event["y"]

    def burst(particles: ParticleBurst, count: int) -> None:
        effects.burst(
            replace(particles, colours=_shades(art, event["name"]), count=count), x, y, 0.4
        )

    match event.kind:
        case SandboxEvent.IMPACT if event["name"] in _SHOT_COLOURS:
            effects.burst(replace(_SCRAPS, colours=_SHOT_COLOURS[event["name"]], glow=True), x, y)
        case kind if kind in _CHIP_COUNTS:
            burst(_CHIPS, _CHIP_COUNTS[kind])
        case SandboxEvent.LAND | SandboxEvent.AIR_JUMP:
            effects.burst(_DUST, x, y + 0.45)
        case SandboxEvent.SPLASH | SandboxEvent.POUR:
            effects.burst(_SPLASH, x, y - 0.3)
        case SandboxEvent.HIT | SandboxEvent.KILL:
            burst(_SCRAPS, 16 if event.kind == SandboxEvent.KILL else 5)
            effects.float_text(str(event["damage"]), x, y)
        case SandboxEvent.SNATCH | SandboxEvent.FADE:
            burst(_WISPS, _WISPS.count)
        case SandboxEvent.HURT:
            effects.float_text(f"-{event['damage']}", x, y - 1, theme.BAD)
            effects.shake(0.18, 0.25)
        case SandboxEvent.EAT:
            effects.float_text(f"+{event['healed']}", x, y - 1, theme.GOOD)
        case SandboxEvent.DIE | SandboxEvent.RESPAWN | SandboxEvent.SLEEP | SandboxEvent.RECALL:
            effects.shockwave(x, y, 2.5, WHITE)
        case SandboxEvent.TOGGLE if "ticks" in event.data:
            effects.float_text(_("{seconds:.2g} s", seconds=event["ticks"] / TICK_RATE), x, y)
        case SandboxEvent.GOAL | SandboxEvent.RAID_WON:
            effects.burst(_CONFETTI, x, y - 1, 0.5)
        case _:
            _react_to_machines(event, effects)
            _react_to_fighting(event, effects)


def _react_to_machines(event: Event, effects: Effects) -> None:
    x, y = event["x"], event["y"]
    match event.kind:
        case SandboxEvent.MAKE:
            effects.burst(replace(_RISING, look=icon_name(event["name"])), x + 0.5, y - 0.4, 0.4)
        case SandboxEvent.BURN:
            effects.burst(replace(SPARKS, count=8), x + 0.5, y + 1, 0.3)
        case SandboxEvent.QUENCH:
            effects.burst(replace(STEAM, count=4), x, y - 0.5, 0.3)
        case SandboxEvent.NOTE:
            colour = _NOTE_COLOURS[event["pitch"] % len(_NOTE_COLOURS)]
            effects.burst(replace(_RISING, colours=[colour], size=1.4, look="fx/note"), x, y - 0.6)
        case SandboxEvent.UNDO:
            effects.burst(_DUST, x, y, 0.5)
        case SandboxEvent.PASTE:
            width, height = event["width"], event["height"]
            reach = hypot(width, height) / 2
            effects.shockwave(x + (width - 1) / 2, y + (height - 1) / 2, reach, WHITE)


def _react_to_fighting(event: Event, effects: Effects) -> None:
    x, y = event["x"], event["y"]
    match event.kind:
        case SandboxEvent.SHOOT if event["name"] == "turret":
            across, down = event["to_x"] - x, event["to_y"] - y
            steps = round(hypot(across, down) / _TRACER_STEP)
            for step in range(1, steps):
                effects.burst(_TRACER, x + across * step / steps, y + down * step / steps, 0.2)
            effects.flash(x, y, p.FIRE.base, seconds=0.15)
        case SandboxEvent.SPIKE:
            effects.burst(SPARKS, x, y + 0.2, 0.3)
        case SandboxEvent.GLANCE:
            effects.burst(SPARKS, x, y - 1, 0.5)
            effects.float_text(_("It glances off"), x, y - 3, theme.MUTED)
        case SandboxEvent.HOOK:
            effects.burst(SPARKS, event["to_x"], event["to_y"], 0.5)
        case SandboxEvent.BOSS:
            effects.shockwave(x, y - 1, 9, p.RED.light, 0.8)
            effects.shake(0.35, 1.2)
        case SandboxEvent.BOSS_BEATEN:
            effects.burst(_EMBERS, x, y - 1, 0.5)
            effects.flash(x, y - 1, WHITE, 14, 1.2, 2.5)
            effects.shockwave(x, y - 1, 12, WHITE, 0.9)
            effects.shake(0.45, 1)


class PickupLog:
    """What has just been picked up, added together so that a felled tree is one line."""

    SECONDS = 2.5
    MAX_LINES = 4

    def __init__(self) -> None:
        # How many of each, and when the last came.
        self._items: dict[str, tuple[int, float]] = {}

    def add(self, item: str, count: int, now: float) -> None:
        self._items = self._recent(now)
        self._items[item] = self._items.get(item, (0, 0))[0] + count, now

    def lines(self, now: float) -> list[tuple[str, str]]:
        recent = list(self._recent(now).items())[-self.MAX_LINES :]
        return [
            (item, _("+{count} {item}", count=count, item=wording.name_of(item)))
            for item, (count, _time) in recent
        ]

    def _recent(self, now: float) -> dict[str, tuple[int, float]]:
        return {item: got for item, got in self._items.items() if now - got[1] < self.SECONDS}


def _shades(art: Art, name: str) -> list[Colour]:
    red, green, blue, _ = (block_colour(art, name) / 255).tolist()
    return [shaded((red, green, blue, 1), light) for light in (0.7, 1, 1.25)]
