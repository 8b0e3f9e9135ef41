"""A tune for each deep region, two for fighting, and one for the Great Engine."""

from tilecade.models.core.sequencer import Song, Track, arpeggios, drums, voice

_DM, _G, _F, _C = "D2+A2+F3+D4", "G2+D3+B3+G4", "F2+C3+A3+F4", "C3+G3+C4+E4"
_AM, _EM, _D = "A2+E3+A3+C4", "E2+B2+G3+E4", "D3+A3+D4+F#4"
_BM, _A, _FSM, _B = "B2+F#3+B3+D4", "A2+E3+A3+C#4", "F#2+C#3+A3+F#4", "B2+F#3+B3+D#4"
_CM, _DB, _AB, _FM = "C2+G2+Eb3+C4", "Db2+Ab2+F3+Db4", "Ab2+Eb3+Ab3+C4", "F2+C3+Ab3+F4"
_BB, _GM = "Bb2+F3+Bb3+D4", "G2+D3+Bb3+G4"

# A waltz, with six steps to the bar.
_SPORES = """
    D5 - F5 A5 - G5 | B5 - - G5 - . | A5 - F5 C5 - F5 | E5 - - - . . |
    D5 - F5 A5 - C6 | B5 - G5 D5 - B4 | C5 - E5 A5 - E5 | D5 - - - . . |
"""
_SPORES_ANSWER = """
    A4 C5 F5 A5 - . | G4 C5 E5 G5 - . | B4 D5 G5 B5 - A5 | F5 - - D5 - . |
    C6 - A5 F5 - A5 | G5 - E5 C5 - E5 | D5 - B4 G4 - B4 | A4 - - C5 - E5 |
"""
_HOLLOWS_CHORDS = 2 * f"{_DM} {_G} {_F} {_C} {_DM} {_G} {_AM} {_DM} "
_HOLLOWS_CHORDS += f"{_F} {_C} {_G} {_DM} {_F} {_C} {_G} {_AM}"

HOLLOWS_SONG = Song(
    beats_per_minute=112,
    tracks=(
        Track(voice("sine", decay=3, vibrato=(6, 0.008)), 2 * _SPORES + _SPORES_ANSWER, 0.45, 0.3),
        Track(
            voice("pulse", duty=0.2, attack=0.05, decay=2, brightness=1400),
            ". " * 48 + _SPORES + _SPORES_ANSWER,
            0.12,
        ),
        Track(voice("triangle", decay=2), arpeggios("0 - - . 1 .", _HOLLOWS_CHORDS), 0.6),
        Track(voice("triangle", decay=6), arpeggios(". . 2 . 3 2", _HOLLOWS_CHORDS), 0.24),
        Track(drums, "k . h . h . k . h t h .", 0.18),
    ),
)

_CHIMES = """
    F#6 - - D6 B5 - - . | D6 - B5 - G5 - - . | A5 - D6 - F#6 - E6 - | C#6 - - - - - . . |
    D6 - - F#6 B6 - - A6 | G6 - E6 - B5 - - . | A5 - C#6 - F#6 - C#6 - | B5 - - - - - . . |
"""
_GALLERIES_CHORDS = f"{_BM} {_G} {_D} {_A} {_BM} {_EM} {_FSM} {_BM} "

GALLERIES_SONG = Song(
    beats_per_minute=92,
    tracks=(
        Track(voice("sine", decay=4), 2 * _CHIMES, 0.3, 0.5),
        Track(voice("sine", decay=5), arpeggios("1 2 3 2 1 3 2 3", _GALLERIES_CHORDS), 0.24, 0.4),
        Track(
            voice("saw", attack=0.6, brightness=1200),
            ". " * 64 + arpeggios("2 - - - 3 - - -", _GALLERIES_CHORDS),
            0.13,
        ),
        Track(voice("triangle", decay=1), arpeggios("0 - - - - - 0 -", _GALLERIES_CHORDS), 0.5),
        Track(drums, "k . . h . . h . . . h . k . h h", 0.13),
    ),
)

_HAMMERS = """
    C4 - - Eb4 G4 - Eb4 - | F4 - - - Db4 - - . | C4 - - Eb4 G4 - C5 - | Ab4 - - - - - G4 - |
    F4 - Ab4 - C5 - Ab4 - | Db5 - - C5 Ab4 - F4 - | G4 - B4 - D5 - B4 - | C5 - - - - - . . |
"""
_FORGE_CHORDS = f"{_CM} {_DB} {_CM} {_AB} {_FM} {_DB} {_G} {_CM} "

FORGE_SONG = Song(
    beats_per_minute=96,
    tracks=(
        Track(voice("saw", attack=0.04, decay=1, brightness=1500), 2 * _HAMMERS, 0.3, 0.2),
        Track(
            voice("pulse", decay=7, brightness=3000),
            ". " * 64 + arpeggios(". 3 . 3 2 . 3 2", _FORGE_CHORDS),
            0.14,
        ),
        Track(
            voice("saw", decay=3, brightness=500), arpeggios("0 0 . 0 0 . 1 0", _FORGE_CHORDS), 0.55
        ),
        Track(drums, "k . t . s . . k k . t . s . t t", 0.32),
    ),
)

_ALARM = """
    E5 . E5 G5 B5 - A5 G5 | E5 . E5 G5 C6 - B5 G5 | F#5 . F#5 A5 D6 - C6 A5 | B5 - - - E5 - . . |
    A5 . A5 C6 E6 - C6 A5 | G5 . G5 B5 E6 - B5 G5 | E5 G5 C6 - B5 A5 G5 - | F#5 - D#5 - B4 - . . |
"""
_RAID_CHORDS = f"{_EM} {_C} {_D} {_EM} {_AM} {_EM} {_C} {_B} "
_RALLY = arpeggios("3 - - - 2 - 3 -", _RAID_CHORDS) + " "

RAID_SONG = Song(
    beats_per_minute=152,
    tracks=(
        Track(voice("pulse", duty=0.3, decay=1.5, brightness=3200), 2 * _ALARM + _RALLY, 0.26),
        Track(voice("saw", attack=0.05, brightness=1400), ". " * 64 + 2 * _RALLY, 0.16),
        Track(voice("triangle", decay=3), arpeggios("0 0 1 0 0 0 1 0", _RAID_CHORDS), 0.65),
        Track(drums, "k h s h k k s h " * 3 + "k h s s t t s s", 0.32),
    ),
)

_DUEL = """
    D5 - - A4 D5 E5 F5 - | F5 - - D5 Bb4 - D5 - | G5 - - D5 G5 A5 Bb5 - | A5 - E5 - C#5 - A4 - |
    D6 - - A5 F5 - A5 - | Bb5 - - F5 D5 - F5 - | G5 Bb5 D6 Bb5 G5 - F5 - | E5 - - - A5 - - . |
"""
_BOSS_CHORDS = f"{_DM} {_BB} {_GM} {_A} " * 2
_RUSH = arpeggios("3 2 1 2 3 2 3 1", _BOSS_CHORDS)

BOSS_SONG = Song(
    beats_per_minute=168,
    tracks=(
        Track(
            voice("saw", decay=1, vibrato=(6, 0.006), brightness=2800),
            _DUEL + ". " * 64 + _DUEL,
            0.3,
            0.2,
        ),
        Track(voice("pulse", duty=0.25, decay=4, brightness=2600), _RUSH, 0.2),
        Track(
            voice("saw", decay=2, brightness=600), arpeggios("0 0 . 0 0 1 0 0", _BOSS_CHORDS), 0.55
        ),
        Track(drums, "k h s k k h s h k k s h k t s t", 0.36),
    ),
)

_SUNRISE = """
    G4 - B4 - D5 - G5 - | E5 - - G5 C6 - - B5 | A5 - F#5 - D5 - F#5 A5 | B5 - - - G5 - - . |
    E5 - G5 - B5 - E6 - | E6 - C6 - G5 - C6 - | D6 - - C6 A5 - F#5 - | G5 - - - - - . . |
"""
_ENGINE_CHORDS = f"{_G} {_C} {_D} {_G} {_EM} {_C} {_D} {_G} "

ENGINE_SONG = Song(
    beats_per_minute=112,
    tracks=(
        Track(voice("triangle", decay=1, vibrato=(5, 0.005)), 2 * _SUNRISE, 0.5, 0.3),
        Track(voice("pulse", decay=1, brightness=2600), ". " * 64 + _SUNRISE, 0.16),
        Track(voice("sine", decay=4), arpeggios("1 2 3 2 3 2 1 2", _ENGINE_CHORDS), 0.24, 0.3),
        Track(voice("triangle", decay=1.5), arpeggios("0 - 1 - 0 0 1 -", _ENGINE_CHORDS), 0.6),
        Track(drums, "k h s h k k s h", 0.26),
    ),
)
