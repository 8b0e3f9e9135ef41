"""Picks on stone, splashes and clanking machines."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core.mesh import Floats
from tilecade.models.core.sounds import Effect, Priority, SoundBank
from tilecade.models.core.synth import (
    chain,
    echoed,
    envelope,
    jingle,
    mix,
    noise,
    noise_sweep,
    sweep,
    tone,
)
from tilecade.models.sandbox.music import DAY_SONG, DEEP_SONG, NIGHT_SONG

_knock = partial(sweep, "triangle", decay=4)


def _frequent(make: Callable[[], Floats]) -> Effect:
    return Effect(make, min_interval=0.06, pitch_variation=0.12)


def _ambient(make: Callable[[], Floats], min_interval: float = 0.12) -> Effect:
    return Effect(make, Priority.AMBIENT, min_interval, pitch_variation=0.1)


_EFFECTS = {
    "step": _ambient(lambda: noise_sweep(1800, 700, 0.05, 0.13)),
    "jump": _ambient(lambda: _knock(220, 440, 0.1, 0.14)),
    "land": _ambient(lambda: mix(noise_sweep(1200, 400, 0.07, 0.18), _knock(120, 60, 0.07, 0.2))),
    "splash": _ambient(
        lambda: envelope(noise(0.35, 9000, to=1500), 0.24, attack=0.03, decay=4), 0.7
    ),
    "chip": _frequent(lambda: mix(noise_sweep(2500, 600, 0.07, 0.3), _knock(190, 110, 0.06, 0.25))),
    "clink": _frequent(
        lambda: mix(noise_sweep(9000, 3000, 0.04, 0.2), _knock(1650, 1500, 0.09, 0.16))
    ),
    "dig": _frequent(lambda: mix(noise_sweep(4500, 400, 0.2, 0.45), _knock(160, 55, 0.14, 0.35))),
    "topple": _ambient(lambda: noise_sweep(7000, 2000, 0.16, 0.2)),
    "thud": _ambient(lambda: noise_sweep(900, 300, 0.1, 0.16)),
    "place": _frequent(lambda: mix(_knock(300, 130, 0.08, 0.4), noise_sweep(2000, 900, 0.04, 0.2))),
    "turn": _frequent(lambda: chain(_knock(700, 600, 0.03, 0.2), _knock(900, 800, 0.04, 0.2))),
    "collect": _frequent(lambda: envelope(tone("sine", 620, 0.08, to=1250), 0.24, decay=2)),
    "throw": _frequent(lambda: envelope(tone("sine", 700, 0.1, to=300), 0.2, decay=2)),
    "craft": Effect(
        lambda: chain(_knock(420, 300, 0.07, 0.35), jingle("triangle", "G5 D6-", 0.06, 0.3))
    ),
    "eat": Effect(lambda: echoed(noise_sweep(3000, 900, 0.08, 0.35), 0.12, 0.8)),
    "open": Effect(lambda: envelope(tone("saw", 130, 0.18, to=210, vibrato=(34, 0.1)), 0.13)),
    "door": _frequent(lambda: mix(_knock(150, 90, 0.14, 0.4), noise_sweep(800, 1800, 0.1, 0.14))),
    "toggle": _frequent(
        lambda: chain(noise_sweep(9000, 5000, 0.02, 0.3), _knock(520, 380, 0.05, 0.3))
    ),
    "lit": _ambient(lambda: envelope(tone("sine", 1320, 0.1), 0.04, decay=4), 0.9),
    "start": _ambient(lambda: envelope(tone("saw", 50, 0.4, to=120), 0.12, attack=0.1, decay=2), 2),
    "piston": _ambient(
        lambda: mix(noise_sweep(12000, 4000, 0.12, 0.08), _knock(110, 70, 0.1, 0.2))
    ),
    "drill": _ambient(lambda: envelope(tone("saw", 85, 0.25, vibrato=(40, 0.2)), 0.1, decay=2)),
    "deliver": _ambient(lambda: jingle("sine", "E6 B6", 0.04, 0.08)),
    "hit": _frequent(lambda: mix(noise_sweep(6000, 1000, 0.09, 0.35), _knock(420, 140, 0.1, 0.35))),
    "kill": _frequent(lambda: mix(noise_sweep(5000, 300, 0.28, 0.4), _knock(620, 70, 0.26, 0.35))),
    "snatch": _ambient(lambda: echoed(_knock(2300, 3200, 0.05, 0.1), 0.08, 0.8)),
    "fade": _ambient(lambda: envelope(noise(0.4, 2000, to=9000), 0.1, attack=0.15, decay=2)),
    "hurt": Effect(
        lambda: envelope(tone("pulse", 340, 0.2, to=110), 0.26, decay=2), Priority.VITAL
    ),
    "die": Effect(lambda: jingle("pulse", "E4 C4 A3 E3---", 0.13, 0.22), Priority.VITAL),
    "respawn": Effect(lambda: jingle("triangle", "G4 B4 D5 G5--", 0.08, 0.35), Priority.VITAL),
    "sleep": Effect(lambda: jingle("sine", "D5 B4 G4 D5---", 0.14, 0.3), Priority.VITAL),
}

SOUNDS = SoundBank(_EFFECTS, {"day": DAY_SONG, "night": NIGHT_SONG, "deep": DEEP_SONG})
