"""Three tunes: a working song for the day, a lullaby for the night, and drips for the deep."""

from tilecade.models.core.sequencer import Song, Track, arpeggios, drums, voice

_G, _C, _D, _EM, _AM = "G2+D3+B3+G4", "C3+G3+C4+E4", "D3+A3+D4+F#4", "E2+B2+G3+E4", "A2+E3+A3+C4"
_BM, _F, _DM = "B2+F#3+B3+D4", "F2+C3+A3+F4", "D3+A3+D4+F4"

_MORNING = """
    B4 - D5 - G5 - - A5 | G5 - E5 - C5 - E5 - | D5 - - B4 G4 - B4 D5 | A4 - - - - . A4 B4 |
    G4 - B4 - E5 - - F#5 | G5 - E5 - C5 - A4 - | F#4 - A4 - D5 - C5 A4 | G4 - - - - - . . |
"""
_NOON = """
    E5 - - G5 C6 - B5 G5 | A5 - - F#5 D5 - E5 F#5 | B5 - - F#5 D5 - F#5 - | G5 - - - E5 - . D5 |
    C5 - E5 - A5 - G5 E5 | D5 - G5 - B5 - A5 G5 | E5 - G5 - E5 D5 C5 - | D5 - - - F#5 - A5 - |
"""
_MORNING_CHORDS = f"{_G} {_C} {_G} {_D} {_EM} {_AM} {_D} {_G} "
_DAY_CHORDS = 2 * _MORNING_CHORDS + f"{_C} {_D} {_BM} {_EM} {_AM} {_G} {_C} {_D}"
_REST = ". " * 64

DAY_SONG = Song(
    beats_per_minute=104,
    tracks=(
        Track(voice("triangle", decay=1.6, vibrato=(5, 0.004)), _MORNING * 2 + _NOON, 0.5, 0.25),
        Track(voice("pulse", duty=0.25, decay=2, brightness=2400), _REST + _MORNING + _NOON, 0.13),
        Track(voice("triangle", decay=1.5), arpeggios("0 - . 0 1 - 0 .", _DAY_CHORDS), 0.6),
        Track(
            voice("pulse", decay=5, brightness=1600),
            arpeggios(". 2 3 2 . 2 3 1", _DAY_CHORDS),
            0.11,
        ),
        Track(drums, "k . h . s . h h " * 3 + "k . h k s . t h", 0.24),
    ),
)

_STARS = """
    E5 - - - C5 - B4 - | A4 - - - C5 - F5 - | E5 - - - G5 - E5 - | D5 - - - - - . . |
    C5 - - E5 A5 - G5 - | F5 - - - D5 - A4 - | B4 - - - G4 - B4 - | A4 - - - - - . . |
"""
_NIGHT_CHORDS = f"{_AM} {_F} {_C} {_G} {_AM} {_DM} {_EM} {_AM} " * 2

NIGHT_SONG = Song(
    beats_per_minute=80,
    tracks=(
        Track(voice("sine", decay=2.5), _STARS * 2, 0.45, 0.35),
        Track(voice("triangle", attack=0.1, vibrato=(4, 0.005)), _REST + _STARS, 0.2),
        Track(voice("triangle", decay=1.5), arpeggios("0 - - - - - 1 -", _NIGHT_CHORDS), 0.5),
        Track(voice("triangle", decay=4), arpeggios(". 1 2 3 2 1 . 2", _NIGHT_CHORDS), 0.18, 0.3),
        Track(drums, "k . . . h . . h", 0.15),
    ),
)

_DRIPS = """
    B5 . . E5 . . G5 . | . . F#5 . E5 . . . | G5 . . C5 . . E5 . | . . D5 . B4 . . . |
    C5 . . E5 . . A5 . | . . B5 . C6 . A5 . | F#5 . . D5 . . B4 . | . . F#5 . . . . . |
"""
_DEEP_CHORDS = f"{_EM} {_EM} {_C} {_G} {_AM} {_AM} {_BM} {_BM} " * 2

DEEP_SONG = Song(
    beats_per_minute=88,
    tracks=(
        Track(voice("sine", decay=4), _DRIPS * 2, 0.4, 0.45),
        Track(
            voice("saw", attack=0.5, brightness=900),
            _REST + arpeggios("3 - - - - - 2 -", _DEEP_CHORDS[: len(_DEEP_CHORDS) // 2]),
            0.16,
        ),
        Track(voice("triangle", decay=1.2), arpeggios("0 - - 0 - - 1 -", _DEEP_CHORDS), 0.6),
        Track(drums, "k . . t . . h . k . . t . h t .", 0.22),
    ),
)
