"""Dice 31's sound effects."""

from tilecade.models.core.mesh import Floats
from tilecade.models.core.sounds import Effect, Priority, SoundBank, fanfare
from tilecade.models.core.synth import (
    chain,
    echoed,
    envelope,
    jingle,
    mix,
    noise,
    noise_sweep,
    silence,
    sweep,
    tone,
)
from tilecade.models.dice.music import DELUXE_SONG, LEAGUE_SONG, PARTY_SONG, TABLE_SONG


def _knock(hertz: float, volume: float) -> Floats:
    body = sweep("sine", hertz, hertz * 0.7, 0.06, volume, decay=6)
    return mix(body, envelope(noise(0.03, hertz * 9), volume * 0.7, decay=5))


def _rattle() -> Floats:
    bounces = (
        (0, 900, 0.14),
        (0.04, 1150, 0.12),
        (0.24, 520, 0.3),
        (0.29, 640, 0.22),
        (0.48, 560, 0.18),
    )
    return mix(*(chain(silence(at), _knock(hertz, volume)) for at, hertz, volume in bounces))


def _slide(start: float, end: float, seconds: float, volume: float, wobble: float = 0) -> Floats:
    return envelope(
        tone("triangle", start, seconds, to=end, vibrato=(9, wobble)), volume, decay=1.5
    )


def _chime(notes: str, seconds: float = 0.06, volume: float = 0.3) -> Effect:
    return Effect(lambda: echoed(jingle("sine", notes, seconds, volume, decay=2.5), 0.11, 0.3))


def _boom() -> Floats:
    return mix(noise_sweep(3200, 150, 0.8, 0.55), _slide(110, 32, 0.6, 0.4))


_EFFECTS = {
    "roll": Effect(_rattle, pitch_variation=0.08),
    "land": Effect(lambda: _knock(430, 0.32), pitch_variation=0.1),
    "your-turn": _chime("C6 F6-"),
    "danger": Effect(lambda: chain(_slide(75, 50, 0.16, 0.55), _slide(68, 44, 0.22, 0.45))),
    "extend": _chime("F5 A5 C6 F6-"),
    "skip": Effect(lambda: _slide(420, 1200, 0.16, 0.3)),
    "reverse": Effect(lambda: chain(_slide(400, 900, 0.12, 0.3), _slide(900, 400, 0.16, 0.3))),
    "again": _chime("C6 C6 G6-"),
    "delay": Effect(lambda: jingle("pulse", "A5 E5 A5 E5", 0.11, 0.12, decay=7)),
    "aim": Effect(
        lambda: mix(
            envelope(noise(0.3, 9000, to=20000), 0.15, attack=0.1, decay=3),
            _slide(2400, 2500, 0.4, 0.1),
        )
    ),
    "dodge": Effect(lambda: envelope(noise(0.22, 8000, to=1200), 0.3, attack=0.06, decay=2)),
    "plant": Effect(
        lambda: mix(_knock(180, 0.4), envelope(noise(0.6, 16000), 0.12, attack=0.1, decay=2))
    ),
    "blast": Effect(_boom, Priority.VITAL),
    "poison": Effect(
        lambda: chain(*(_slide(hertz, hertz * 2, 0.07, 0.25) for hertz in (260, 380, 220, 330)))
    ),
    "revive": _chime("F5 A5 C6 E6 G6 C7---", 0.08),
    "corrupt": Effect(
        lambda: mix(_slide(150, 95, 0.5, 0.3, 0.06), _slide(212, 134, 0.5, 0.2, 0.06))
    ),
    "swap": Effect(lambda: _slide(300, 620, 0.14, 0.18), Priority.AMBIENT),
    "undead": fanfare("C4 Eb4 F#4 A4- Ab4----", "C2--- F#2-----", 0.11),
    "shrug": Effect(lambda: jingle("pulse", "F#3 C3 F#3-", 0.09, 0.16)),
    "eliminated": fanfare("Bb4- A4- Ab4- G4-----", "Eb3- D3- Db3- C3-----", 0.11),
    "round": _chime("F5 C6", volume=0.2),
    "deal": Effect(lambda: chain(*(_knock(500 + 70 * n, 0.22) for n in range(8)))),
    "match-end": fanfare("C5 F5 A5 C6- A5 C6-----", "F2-- C3-- F3-----", 0.1),
    "game-end": fanfare(
        "F5 F5 F5 A5-- G5 A5 Bb5 D6-- C6 D6 E6 F6-------", "F2----- Bb2----- C3-- F3-------", 0.11
    ),
    "shop": _chime("A5 F6--", 0.08),
    "buy": Effect(lambda: jingle("pulse", "C6 G6-", 0.05, 0.13, decay=3)),
    "sell": Effect(lambda: jingle("pulse", "G6 E6 C6-", 0.045, 0.13, decay=3)),
    "pick": Effect(lambda: _knock(600, 0.25)),
    "reroll": Effect(lambda: chain(*(_knock(hertz, 0.2) for hertz in (800, 1000, 700, 900)))),
    "merge": _chime("C5 F5 A5 C6 F6 A6---", 0.055, 0.36),
    "stay": Effect(lambda: _slide(260, 220, 0.1, 0.2), Priority.AMBIENT),
    "perk": _chime("G5 D6", 0.05, 0.24),
    "draft-open": Effect(lambda: chain(*(_knock(500 + 70 * n, 0.22) for n in range(7)))),
    "draft": Effect(lambda: mix(_knock(520, 0.28), jingle("sine", "A5 C6-", 0.06, 0.18, decay=3))),
    "star": _chime("E6 A6", 0.045, 0.2),
    "shield": fanfare("F5 C6 F6---", "F3 A3 C4---", 0.07),
    "shield-break": Effect(
        lambda: mix(noise_sweep(14000, 2500, 0.4, 0.3), _slide(1900, 1250, 0.5, 0.22, 0.03)),
        Priority.VITAL,
    ),
    "rearm": Effect(lambda: chain(_knock(700, 0.22), _slide(500, 1400, 0.14, 0.22))),
    "nudge": Effect(
        lambda: chain(_slide(520, 780, 0.2, 0.2, 0.05), _slide(780, 440, 0.3, 0.2, 0.05))
    ),
    "level": fanfare("C5 F5 A5 C6--", "F3- C4---", 0.06),
    "item": _chime("A5 C6 E6 A6--", 0.05),
    "lock": Effect(lambda: chain(_knock(1300, 0.18), _knock(420, 0.26))),
    "stop": Effect(lambda: chain(_knock(240, 0.36), silence(0.04), _knock(240, 0.36))),
    "bust": Effect(lambda: mix(noise_sweep(2400, 300, 0.3, 0.3), _slide(330, 70, 0.45, 0.35))),
    "duel-won": fanfare("F5 A5 C6 F6---", "F3-- C3---", 0.08),
    "duel-lost": fanfare("C5 Ab4 F4---", "F3- F2---", 0.1),
}

SOUNDS = SoundBank(
    _EFFECTS,
    {"table": TABLE_SONG, "deluxe": DELUXE_SONG, "party": PARTY_SONG, "league": LEAGUE_SONG},
)
