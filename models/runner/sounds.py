"""Pulses and noise, few at a time, as the Apple II's one speaker suggests."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core.mesh import Floats
from tilecade.models.core.sounds import Effect, Priority, SoundBank, fanfare
from tilecade.models.core.synth import chain, envelope, jingle, mix, noise_sweep, tone
from tilecade.models.runner.music import VAULT_SONG

_crunch = partial(noise_sweep, decay=3)


def _pulse(start: float, end: float, seconds: float, volume: float, duty: float = 0.5) -> Floats:
    return envelope(tone("pulse", start, seconds, to=end, duty=duty), volume, decay=1.8)


def _stroke(noise: float, pitch: float) -> Floats:
    return mix(_crunch(noise, 900, 0.24, 0.42), _pulse(pitch, 130, 0.18, 0.13, 0.25))


def _footstep(sound: Callable[[], Floats]) -> Effect:
    return Effect(sound, Priority.AMBIENT, min_interval=0.1, pitch_variation=0.08)


_EFFECTS = {
    "start": fanfare("D4 A4 D5 F5 E5 A5--", "D3- F3- A3---", 0.075),
    "gold": Effect(lambda: jingle("pulse", "A5 D6 A6--", 0.045, 0.2, decay=2.2), Priority.VITAL),
    "dig": Effect(lambda: mix(_crunch(7000, 900, 0.22, 0.45), _pulse(700, 130, 0.16, 0.14, 0.25))),
    # Two strokes, over the half second that an exact dig takes.
    "long-dig": Effect(lambda: chain(_stroke(6000, 700), _stroke(4000, 420))),
    "dig-failed": Effect(lambda: _pulse(1500, 1300, 0.05, 0.1, 0.125)),
    "dig-spoiled": Effect(lambda: chain(_pulse(260, 200, 0.06, 0.2), _pulse(160, 110, 0.1, 0.2))),
    "fill": Effect(lambda: mix(_crunch(500, 2200, 0.14, 0.3), _pulse(80, 170, 0.12, 0.16))),
    "trap": Effect(lambda: chain(_pulse(520, 140, 0.12, 0.24), _pulse(110, 70, 0.14, 0.3))),
    "kill": Effect(lambda: mix(_crunch(3000, 300, 0.3, 0.45), _pulse(300, 50, 0.3, 0.2))),
    "respawn": Effect(
        lambda: envelope(tone("pulse", 200, 0.3, to=900, vibrato=(28, 0.1)), 0.13, attack=0.1)
    ),
    "fall": Effect(lambda: _pulse(1300, 380, 0.4, 0.11, 0.25)),
    "step": _footstep(lambda: _crunch(2400, 1200, 0.035, 0.16)),
    "climb": _footstep(lambda: _pulse(300, 380, 0.04, 0.07, 0.25)),
    "bar": _footstep(lambda: _pulse(640, 540, 0.04, 0.06, 0.125)),
    "gold-stolen": Effect(lambda: jingle("pulse", "D5 G#4", 0.05, 0.08), Priority.AMBIENT),
    "die": Effect(
        lambda: mix(
            envelope(tone("pulse", 880, 0.9, to=70, vibrato=(14, 0.18)), 0.26, decay=1.4),
            _crunch(6000, 400, 0.3, 0.4),
        ),
        Priority.VITAL,
    ),
    "escape": fanfare("D5 F5 A5 D6 F5 A5 D6 F6 A6---", "D3--- A3--- D4---", 0.06),
    "levelup": fanfare("A4 D5 F#5 A5- F#5 G5 B5 D6- C#6 D6----", "D3-- F#3-- G3- A3-- D3----", 0.1),
    "gameover": fanfare("A4- G4- F4- E4 F4 C#4-- D4-----", "F3--- G3--- A2-- D3-----", 0.12),
    "victory": fanfare(
        "D5 D5 D5 A5-- G5 F#5 G5 B5-- A5 B5 C#6 D6------",
        "D3-- F#3-- E3-- G3-- A3-- D3------",
        0.11,
    ),
}

SOUNDS = SoundBank(_EFFECTS, {"vault": VAULT_SONG}, voices=3)
