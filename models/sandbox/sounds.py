"""Picks on stone, splashes and clanking machines."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core.mesh import Floats
from tilecade.models.core.sounds import Effect, Priority, SoundBank, fanfare
from tilecade.models.core.synth import (
    chain,
    echoed,
    envelope,
    jingle,
    low_pass,
    mix,
    noise,
    noise_sweep,
    pitch,
    sweep,
    tone,
)
from tilecade.models.sandbox import adventure_music
from tilecade.models.sandbox.music import DAY_SONG, DEEP_SONG, NIGHT_SONG

# A note block plays two octaves of semitones, from this note up.
LOWEST_NOTE, NOTES = "C4", 25

_knock = partial(sweep, "triangle", decay=4)


def _frequent(make: Callable[[], Floats]) -> Effect:
    return Effect(make, min_interval=0.06, pitch_variation=0.12)


def _ambient(make: Callable[[], Floats], min_interval: float = 0.12) -> Effect:
    return Effect(make, Priority.AMBIENT, min_interval, pitch_variation=0.1)


def _chime(semitones: int) -> Floats:
    hertz = pitch(LOWEST_NOTE) * 2 ** (semitones / 12)
    return mix(_knock(hertz, hertz, 0.5, 0.3), _knock(2 * hertz, 2 * hertz, 0.2, 0.08))


def _horn(notes: str) -> Floats:
    return echoed(low_pass(jingle("saw", notes, 0.2, 0.35, decay=0.6), 1400), 0.3, 0.3)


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

_MACHINE_EFFECTS = {
    "make": _ambient(
        lambda: chain(_knock(1900, 1800, 0.05, 0.07), jingle("sine", "A5-", 0.05, 0.08)), 0.4
    ),
    "feed": _frequent(lambda: mix(_knock(260, 170, 0.08, 0.3), noise_sweep(1500, 500, 0.08, 0.15))),
    "take": _frequent(lambda: jingle("sine", "E5 A5", 0.05, 0.22)),
    "unload": _ambient(lambda: _knock(330, 420, 0.04, 0.06), 0.4),
    "sort": _ambient(lambda: _knock(880, 660, 0.04, 0.07), 0.3),
    "burn": _ambient(lambda: envelope(noise(0.5, 500, to=2200), 0.16, attack=0.1, decay=3), 1),
    "set": _frequent(lambda: _knock(1100, 1000, 0.04, 0.2)),
    "read": _frequent(lambda: noise_sweep(5000, 9000, 0.09, 0.1)),
    "strip": _frequent(
        lambda: mix(noise_sweep(3000, 7000, 0.1, 0.22), _knock(300, 500, 0.07, 0.2))
    ),
    "quench": _ambient(
        lambda: envelope(noise(0.6, 16000, to=6000), 0.16, attack=0.03, decay=3), 0.4
    ),
    "undo": _frequent(lambda: jingle("triangle", "A5 E5 A4", 0.035, 0.25)),
    "copy": _frequent(lambda: echoed(noise_sweep(12000, 6000, 0.03, 0.25), 0.07, 0.8, 1)),
    "paste": _frequent(lambda: mix(_knock(240, 90, 0.16, 0.4), jingle("sine", "A4 E5", 0.05, 0.2))),
    "pour": _ambient(lambda: envelope(tone("sine", 300, 0.09, to=800), 0.2, decay=2)),
    "time": Effect(lambda: echoed(jingle("sine", "D5 A5 D6", 0.06, 0.2), 0.18, 0.4)),
    "hover": _frequent(lambda: envelope(tone("sine", 330, 0.2, to=660), 0.18, attack=0.05)),
    **{f"note-{number}": Effect(partial(_chime, number)) for number in range(NOTES)},
}

_FIGHT_EFFECTS = {
    "shoot": _frequent(
        lambda: mix(_knock(520, 200, 0.12, 0.3), noise_sweep(3000, 9000, 0.12, 0.12))
    ),
    "turret": _ambient(lambda: mix(noise_sweep(9000, 1500, 0.08, 0.2), _knock(240, 90, 0.07, 0.2))),
    "spit": _ambient(lambda: envelope(tone("pulse", 200, 0.14, to=620), 0.12, decay=2)),
    "impact": _ambient(
        lambda: mix(noise_sweep(3000, 800, 0.06, 0.18), _knock(340, 200, 0.05, 0.15))
    ),
    "hook": _frequent(
        lambda: chain(noise_sweep(4000, 12000, 0.1, 0.12), _knock(1900, 1700, 0.1, 0.2))
    ),
    "air-jump": _ambient(
        lambda: envelope(tone("sine", 300, 0.18, to=900, vibrato=(30, 0.1)), 0.18)
    ),
    "spike": _ambient(
        lambda: mix(noise_sweep(14000, 6000, 0.08, 0.18), _knock(2400, 2900, 0.06, 0.1))
    ),
    "bash": _ambient(
        lambda: mix(noise_sweep(1200, 300, 0.12, 0.35), _knock(110, 60, 0.14, 0.4)), 0.25
    ),
    "smash": Effect(lambda: mix(noise_sweep(7000, 300, 0.5, 0.45), _knock(130, 40, 0.35, 0.35))),
    "windup": Effect(
        lambda: envelope(tone("saw", 90, 0.55, to=330, vibrato=(18, 0.05)), 0.2, attack=0.3)
    ),
    "recall": Effect(lambda: echoed(jingle("sine", "G4 D5 G5 D6", 0.06, 0.25), 0.15, 0.5)),
    "region": Effect(lambda: echoed(jingle("sine", "E4 B4 F#5---", 0.16, 0.25), 0.3, 0.45)),
    "raid-warning": Effect(partial(_horn, "D3- A3---"), Priority.VITAL),
    "raid": Effect(partial(_horn, "D3 D3 A3- D4---"), Priority.VITAL),
    "raid-won": fanfare("G4 B4 D5 G5- D5 G5---", "G3- D3- G3-----", 0.1),
    "raid-over": Effect(lambda: jingle("triangle", "D4 B3 G3---", 0.16, 0.35), Priority.VITAL),
    "boss": Effect(
        lambda: mix(
            envelope(tone("saw", 110, 1.3, to=48, vibrato=(23, 0.14)), 0.3, attack=0.15, decay=1.5),
            envelope(noise(1.3, 900, to=200), 0.3, attack=0.1, decay=2),
        ),
        Priority.VITAL,
    ),
    "boss-beaten": fanfare("D5 D5 D5 F#5- A5- D6-----", "D3-- A2- A2- D3-----", 0.1),
    "victory": fanfare(
        "G4 B4 D5 G5-- E5 G5 C6-- A5 F#5 A5 B5-------", "G3----- C3---- D3-- G3-------", 0.12
    ),
}

_SONGS = {
    "day": DAY_SONG,
    "night": NIGHT_SONG,
    "deep": DEEP_SONG,
    "hollows": adventure_music.HOLLOWS_SONG,
    "galleries": adventure_music.GALLERIES_SONG,
    "forge": adventure_music.FORGE_SONG,
    "raid": adventure_music.RAID_SONG,
    "boss": adventure_music.BOSS_SONG,
    "engine": adventure_music.ENGINE_SONG,
}

SOUNDS = SoundBank(_EFFECTS | _MACHINE_EFFECTS | _FIGHT_EFFECTS, _SONGS)
