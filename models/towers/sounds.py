"""The effects. Towers are quiet and spaced out, so that fifty of them leave room for the rest."""

from collections.abc import Callable

from tilecade.logic.towers.events import TowersEvent
from tilecade.models.core.mesh import Floats
from tilecade.models.core.sounds import Effect, Priority, SoundBank
from tilecade.models.core.synth import (
    Wave,
    chain,
    echoed,
    envelope,
    jingle,
    mix,
    noise_sweep,
    silence,
    sweep,
    tone,
)
from tilecade.models.towers.music import BOSS_SONG, MARCH_SONG, REALM_SONG


def _notes(wave: Wave, pitches: tuple[float, ...], seconds: float, volume: float) -> Floats:
    return chain(*(envelope(tone(wave, hertz, seconds), volume, decay=1.5) for hertz in pitches))


def _shot(make: Callable[[], Floats], min_interval: float) -> Effect:
    return Effect(make, Priority.AMBIENT, min_interval, pitch_variation=0.06)


def _vital(make: Callable[[], Floats]) -> Effect:
    return Effect(make, Priority.VITAL, min_interval=0.15)


def _blast(seconds: float) -> Floats:
    return mix(
        noise_sweep(9000, 500, seconds / 2, 0.28),
        chain(silence(0.12), noise_sweep(2000, 200, seconds, 0.28)),
        sweep("sine", 200, 30, seconds, 0.3),
        sweep("sine", 90, 25, seconds, 0.25),
    )


def _rumble() -> Floats:
    growl = mix(tone("saw", 55, 1.8, vibrato=(7, 0.03)), tone("saw", 56.5, 1.8))
    return envelope(growl, 0.24, attack=0.2, decay=1.4)


_EFFECTS = {
    "fire-arrow": _shot(lambda: sweep("pulse", 880, 440, 0.07, 0.07), 0.11),
    "fire-cannon": _shot(
        lambda: mix(sweep("sine", 150, 40, 0.25, 0.34), noise_sweep(3000, 500, 0.14, 0.18)), 0.2
    ),
    "fire-ice": _shot(
        lambda: mix(sweep("sine", 1200, 1200, 0.18, 0.06), sweep("sine", 1500, 1500, 0.18, 0.05)),
        0.2,
    ),
    "fire-lightning": _shot(
        lambda: mix(noise_sweep(16000, 6000, 0.09, 0.11), sweep("saw", 600, 100, 0.14, 0.1)), 0.17
    ),
    "fire-poison": _shot(
        lambda: envelope(tone("sine", 320, 0.18, to=230, vibrato=(24, 0.3)), 0.13, decay=2), 0.2
    ),
    TowersEvent.KILL: Effect(
        lambda: mix(noise_sweep(7000, 1500, 0.1, 0.18), sweep("sine", 400, 100, 0.16, 0.3)),
        min_interval=0.07,
        pitch_variation=0.1,
    ),
    "boss-death": _vital(lambda: _blast(1.1)),
    TowersEvent.WAVE_START: _vital(
        lambda: echoed(jingle("triangle", "C5 E5 G5--", 0.1, 0.36), 0.15, 0.3)
    ),
    "boss-wave": _vital(_rumble),
    TowersEvent.BUILD: Effect(
        lambda: mix(sweep("triangle", 200, 200, 0.12, 0.4), sweep("sine", 100, 100, 0.2, 0.4))
    ),
    TowersEvent.UPGRADE: Effect(lambda: _notes("sine", (600, 800, 1000, 1300), 0.065, 0.3)),
    TowersEvent.SELL: Effect(lambda: jingle("pulse", "C6 E6--", 0.06, 0.14)),
    TowersEvent.LEAK: _vital(lambda: sweep("saw", 440, 220, 0.32, 0.32)),
    TowersEvent.GAMEOVER: _vital(lambda: jingle("pulse", "C5 G4 C4 C3--", 0.26, 0.22)),
    "click": Effect(lambda: envelope(tone("sine", 800, 0.03), 0.25, decay=1)),
    TowersEvent.WAVE_CLEAR: _vital(lambda: jingle("triangle", "G5 C6 E6 G6--", 0.07, 0.3)),
    TowersEvent.FUSE: _vital(
        lambda: echoed(jingle("triangle", "C4 G4 C5 E5 G5 C6 E6--", 0.06, 0.3), 0.2, 0.4)
    ),
    TowersEvent.CRITICAL: _shot(lambda: sweep("triangle", 1900, 1300, 0.07, 0.12), 0.3),
    TowersEvent.HEAL: _shot(lambda: jingle("sine", "E5 B5-", 0.07, 0.12), 0.5),
    TowersEvent.STOMP: Effect(
        lambda: mix(sweep("sine", 110, 30, 0.45, 0.6), noise_sweep(900, 200, 0.35, 0.3))
    ),
    TowersEvent.BOSS_PHASE: _vital(
        lambda: envelope(
            tone("saw", 70, 0.8, to=130, vibrato=(22, 0.15)), 0.35, attack=0.1, decay=2
        )
    ),
    "cast-meteor": _vital(lambda: envelope(tone("sine", 1500, 0.5, to=300), 0.2, attack=0.2)),
    "cast-freeze": _vital(lambda: echoed(jingle("sine", "B6 G6 E6 B5", 0.05, 0.22), 0.11, 0.5, 3)),
    TowersEvent.VICTORY: _vital(
        lambda: echoed(jingle("pulse", "G4 C5 E5 G5- E5 G5- C6---", 0.11, 0.2), 0.22, 0.35)
    ),
    TowersEvent.ROAD_OPENS: _vital(
        lambda: mix(_blast(0.8) * 0.6, jingle("saw", "D3- A3---", 0.2, 0.16))
    ),
    TowersEvent.HERO_SENT: Effect(lambda: jingle("pulse", "G4 D5-", 0.06, 0.13)),
    TowersEvent.RALLY: Effect(lambda: jingle("saw", "C4 F4 A4-", 0.07, 0.12)),
    TowersEvent.HERO_LEVEL: _vital(
        lambda: echoed(jingle("triangle", "D5 F#5 A5 D6--", 0.07, 0.3), 0.14, 0.4)
    ),
    TowersEvent.BLOW: _shot(
        lambda: mix(noise_sweep(12000, 4000, 0.05, 0.1), sweep("triangle", 2300, 2100, 0.12, 0.07)),
        0.22,
    ),
    TowersEvent.FALL: _shot(lambda: sweep("triangle", 330, 110, 0.25, 0.2), 0.3),
    "hero-fall": _vital(lambda: jingle("triangle", "A4 F4 D4--", 0.16, 0.3)),
    "hero-return": Effect(lambda: jingle("triangle", "D4 A4 D5--", 0.09, 0.28)),
    TowersEvent.BOSS_WARNING: _vital(lambda: jingle("saw", "E3 A#3 E3 A#3--", 0.17, 0.2)),
    "attack-stomp": _vital(lambda: _blast(0.6)),
    "attack-breath": _vital(
        lambda: mix(noise_sweep(3000, 14000, 0.8, 0.25), sweep("sine", 1800, 900, 0.8, 0.1))
    ),
    "attack-summon": _vital(lambda: echoed(jingle("saw", "C3 D#3 F#3 A3-", 0.1, 0.2), 0.2, 0.4)),
    "attack-shift": _vital(
        lambda: envelope(tone("sine", 300, 0.6, to=1200, vibrato=(18, 0.2)), 0.22, attack=0.1)
    ),
    TowersEvent.INTERRUPT: _vital(
        lambda: mix(noise_sweep(15000, 5000, 0.2, 0.2), jingle("sine", "E6 B6-", 0.06, 0.2))
    ),
    TowersEvent.IMPACT: _vital(lambda: _blast(0.7)),
}

SOUNDS = SoundBank(_EFFECTS, {"march": MARCH_SONG, "boss": BOSS_SONG, "realm": REALM_SONG})
