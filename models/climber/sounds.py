"""Barrel Climb's sound effects, and its songs by name."""

from functools import partial

from tilecade.logic.climber.events import ClimberEvent
from tilecade.models.climber import district_music, music
from tilecade.models.core.mesh import Floats
from tilecade.models.core.sounds import Effect, Priority, SoundBank, fanfare
from tilecade.models.core.synth import (
    chain,
    duet,
    echoed,
    envelope,
    jingle,
    mix,
    noise_sweep,
    silence,
    sweep,
    tone,
)

_sweep = partial(sweep, decay=2.2)


def _clang(hertz: float, seconds: float, volume: float) -> Floats:
    """The partials of a struck bar, which are not in tune with one another."""
    partials = ((1, 1), (2.76, 0.5), (5.4, 0.25))
    return mix(
        *(envelope(tone("sine", hertz * n, seconds), volume * v, decay=4 + n) for n, v in partials)
    )


def _animal_call(start: float, end: float, seconds: float, volume: float, rasp: float) -> Floats:
    voice = tone("saw", start, seconds, to=end, vibrato=(rasp, 0.12))
    return envelope(voice, volume, attack=0.04, decay=1.6)


def _boom(seconds: float, volume: float) -> Floats:
    return mix(
        _sweep("sine", 120, 34, seconds, volume), noise_sweep(1800, 120, seconds, volume * 0.7)
    )


def _roar() -> Floats:
    return mix(_animal_call(120, 62, 0.9, 0.36, 27), noise_sweep(900, 300, 0.9, 0.25))


def _stage_clear() -> Floats:
    return duet("F5 A5 C6 A5 Bb5 D6 F6- E6 G6 F6----", "F3--- Bb3--- C4- F3----", 0.09)


_AMBIENT, _VITAL = Priority.AMBIENT, Priority.VITAL

_EFFECTS: dict[str, Effect] = {
    ClimberEvent.STEP: Effect(
        lambda: mix(_clang(310, 0.07, 0.08), noise_sweep(3000, 900, 0.03, 0.12)),
        _AMBIENT,
        pitch_variation=0.1,
    ),
    ClimberEvent.CLIMB: Effect(lambda: _clang(560, 0.09, 0.1), _AMBIENT, pitch_variation=0.12),
    ClimberEvent.GRAB: Effect(lambda: _clang(740, 0.12, 0.13), min_interval=0.15),
    ClimberEvent.JUMP: Effect(lambda: _sweep("pulse", 260, 740, 0.17, 0.19), pitch_variation=0.03),
    ClimberEvent.LAND: Effect(
        lambda: mix(_sweep("sine", 170, 70, 0.08, 0.3), _clang(250, 0.1, 0.08)),
        pitch_variation=0.08,
    ),
    ClimberEvent.BUMP: Effect(lambda: _clang(410, 0.25, 0.24), min_interval=0.15),
    ClimberEvent.PULL_UP: Effect(
        lambda: envelope(tone("triangle", 150, 0.28, to=330), 0.26, attack=0.1)
    ),
    ClimberEvent.HURDLE: Effect(lambda: jingle("pulse", "C6 F6 A6-", 0.045, 0.15, decay=2)),
    ClimberEvent.PICKUP: fanfare("F5 A5 C6 F6--", "F4- C5---", 0.05),
    ClimberEvent.HAMMER: Effect(
        lambda: mix(_clang(392, 0.5, 0.3), _sweep("saw", 200, 800, 0.2, 0.14)), _VITAL
    ),
    ClimberEvent.HAMMER_END: Effect(lambda: jingle("triangle", "G5 D5 G4-", 0.07, 0.3), _VITAL),
    ClimberEvent.SMASH: Effect(
        lambda: mix(
            noise_sweep(9000, 500, 0.3, 0.45),
            _sweep("sine", 220, 50, 0.16, 0.35),
            chain(silence(0.06), jingle("pulse", "G5 D6 G6-", 0.04, 0.12)),
        ),
        _VITAL,
        pitch_variation=0.05,
    ),
    ClimberEvent.CRUMBLE: Effect(lambda: noise_sweep(3000, 400, 0.2, 0.2), _AMBIENT),
    ClimberEvent.THROW: Effect(
        lambda: _animal_call(130, 85, 0.16, 0.13, 30), _AMBIENT, pitch_variation=0.1
    ),
    "big-throw": Effect(lambda: mix(_animal_call(95, 55, 0.4, 0.22, 24), _boom(0.25, 0.25))),
    ClimberEvent.THUD: Effect(
        lambda: _sweep("triangle", 190, 90, 0.08, 0.14), _AMBIENT, 0.12, 0.15
    ),
    "big-thud": Effect(lambda: mix(_boom(0.3, 0.3), _clang(98, 0.35, 0.15)), min_interval=0.2),
    ClimberEvent.BIRD: Effect(
        lambda: echoed(_animal_call(1900, 1300, 0.16, 0.13, 45), 0.2, 0.8, 1), _VITAL
    ),
    ClimberEvent.DIVE: Effect(
        lambda: envelope(tone("sine", 1700, 0.7, to=520), 0.12, attack=0.1, decay=1)
    ),
    ClimberEvent.HURRY: Effect(lambda: jingle("pulse", "A5 E5 A5 E5", 0.06, 0.13), _VITAL),
    ClimberEvent.DIE: Effect(
        lambda: chain(
            mix(noise_sweep(7000, 300, 0.3, 0.45), _clang(220, 0.3, 0.25)),
            jingle("pulse", "Bb5 A5 Ab5 G5- D5- G4---", 0.09, 0.19),
        ),
        _VITAL,
    ),
    ClimberEvent.START: fanfare("C5 F5 A5 G5 C6--", "F3- C3- F3--", 0.07),
    ClimberEvent.STAGE_CLEAR: Effect(_stage_clear, _VITAL),
    "stage-clear-and-snatch": Effect(lambda: chain(_stage_clear(), _roar()), _VITAL),
    ClimberEvent.GAME_OVER: fanfare(
        "C5- Ab4- F4- G4 Ab4 E4-- F4-----", "F3--- Db3--- C3-- F2-----", 0.12
    ),
    ClimberEvent.TOOL: fanfare("C6 E6 G6 C7--", "C5- G5---", 0.05),
    ClimberEvent.CHECKPOINT: fanfare("G5 G5 D6- B5 G6---", "G3--- G4----", 0.06),
    ClimberEvent.CRACK: Effect(lambda: noise_sweep(5000, 1800, 0.06, 0.16), _AMBIENT, 0.08, 0.2),
    ClimberEvent.COLLAPSE: Effect(
        lambda: mix(noise_sweep(2200, 250, 0.25, 0.2), _clang(150, 0.2, 0.08)), _AMBIENT, 0.1, 0.15
    ),
    ClimberEvent.SPRING: Effect(
        lambda: envelope(tone("triangle", 170, 0.45, to=640, vibrato=(24, 0.09)), 0.36, decay=2),
        pitch_variation=0.05,
    ),
    ClimberEvent.HOOK: Effect(lambda: chain(_clang(880, 0.05, 0.16), _clang(660, 0.22, 0.2))),
    ClimberEvent.SWITCH: Effect(
        lambda: chain(_clang(520, 0.06, 0.22), mix(_boom(0.25, 0.24), _clang(196, 0.3, 0.18))),
        _VITAL,
    ),
    ClimberEvent.SWITCH_WARNING: Effect(lambda: jingle("pulse", "E6", 0.06, 0.13), _VITAL),
    ClimberEvent.KEY: Effect(lambda: jingle("triangle", "E6 B6 G#6 E7--", 0.05, 0.26), _VITAL),
    ClimberEvent.UNLOCK: Effect(
        lambda: chain(_clang(700, 0.07, 0.2), jingle("pulse", "E5 G#5 B5 E6--", 0.06, 0.16)), _VITAL
    ),
    ClimberEvent.RIVET: Effect(
        lambda: mix(_sweep("sine", 400, 1300, 0.09, 0.3), _clang(1040, 0.3, 0.14)), _VITAL
    ),
    ClimberEvent.FLOOR_FALL: Effect(lambda: mix(_boom(0.9, 0.42), _clang(87, 0.9, 0.2)), _VITAL),
    ClimberEvent.IGNITE: Effect(lambda: noise_sweep(400, 3500, 0.35, 0.16), _AMBIENT, 0.3),
    ClimberEvent.CHUTE: Effect(lambda: _clang(180, 0.12, 0.08), _AMBIENT, 0.3, 0.1),
    ClimberEvent.GUST: Effect(
        lambda: chain(
            envelope(noise_sweep(500, 2400, 1.2, 0.5), 0.5, attack=0.5, decay=0.5),
            envelope(noise_sweep(2000, 400, 1.4, 0.4), 0.5, attack=0.3, decay=1),
        )
    ),
    ClimberEvent.APE_LEAP: Effect(lambda: _animal_call(90, 170, 0.35, 0.24, 26)),
    ClimberEvent.APE_LAND: Effect(lambda: mix(_boom(0.4, 0.42), _clang(110, 0.5, 0.15)), _VITAL),
    ClimberEvent.APE_HIT: Effect(
        lambda: mix(
            _clang(262, 0.6, 0.3), chain(silence(0.1), _animal_call(260, 90, 0.7, 0.3, 19))
        ),
        _VITAL,
    ),
    ClimberEvent.LOAD_DROP: Effect(lambda: _sweep("triangle", 1100, 300, 0.4, 0.2)),
    ClimberEvent.LOAD_LAND: Effect(lambda: mix(_boom(0.4, 0.36), _clang(147, 0.7, 0.24)), _VITAL),
    "menace": fanfare("C3-- Eb3 D3-- F3 Eb3-- G3 F#3- F3- F#3- G3-----", "C2--- " * 6, 0.13),
    "roar": Effect(_roar, _VITAL),
    "stomp": Effect(
        lambda: mix(_boom(0.45, 0.48), _clang(131, 0.6, 0.16)), _VITAL, pitch_variation=0.06
    ),
    "creak": Effect(lambda: _animal_call(330, 210, 0.8, 0.14, 17), _VITAL),
    "explosion": Effect(lambda: mix(_boom(1.4, 0.42), noise_sweep(12000, 400, 0.9, 0.26)), _VITAL),
    "plummet": Effect(lambda: envelope(tone("triangle", 1200, 1.6, to=140), 0.24, decay=1), _VITAL),
    "firework": Effect(
        lambda: echoed(noise_sweep(6000, 500, 0.25, 0.2), 0.12, 0.4), pitch_variation=0.2
    ),
}

_SONGS = {
    "work": music.WORK_SONG,
    "night": music.NIGHT_SONG,
    "summit": music.SUMMIT_SONG,
    "hammer": music.HAMMER_SONG,
    "finale": music.FINALE_SONG,
    "docks": district_music.DOCKS_SONG,
    "foundry": district_music.FOUNDRY_SONG,
    "neon": district_music.NEON_SONG,
    "spire": district_music.SPIRE_SONG,
    "brawl": district_music.BRAWL_SONG,
}

SOUNDS = SoundBank(_EFFECTS, _SONGS)
