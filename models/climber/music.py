"""Five pieces: three for the stages, one for the hammer and one for the ending."""

from tilecade.models.core.sequencer import Song, Track, arpeggios, drums, voice

LEAD = voice("pulse", duty=0.25, decay=1.3, vibrato=(6, 0.004), brightness=3800)
WHISTLE = voice("triangle", decay=1.4, vibrato=(5.5, 0.006))
BRASS = voice("saw", attack=0.012, decay=1.0, vibrato=(5.5, 0.004), brightness=2600)
BASS = voice("triangle", decay=1.3)
PLUCK = voice("pulse", decay=4, brightness=2200)

# Root, third, fifth and octave, for the bass.
_CHORDS = {
    "C": "C2+E2+G2+C3",
    "Cm": "C2+Eb2+G2+C3",
    "D": "D2+F#2+A2+D3",
    "Dm": "D2+F2+A2+D3",
    "Eb": "Eb2+G2+Bb2+Eb3",
    "E": "E2+G#2+B2+E3",
    "Em": "E2+G2+B2+E3",
    "F": "F2+A2+C3+F3",
    "Fm": "F2+Ab2+C3+F3",
    "G": "G2+B2+D3+G3",
    "Ab": "Ab2+C3+Eb3+Ab3",
    "Am": "A2+C3+E3+A3",
    "Bb": "Bb2+D3+F3+Bb3",
    "B": "B1+D#2+F#2+B2",
}


def chord_notes(names: str) -> str:
    return " ".join(_CHORDS[name] for name in names.split())


_EIGHT_BARS_REST = ". " * 64

_WORK = """
    A4 . C5 F5 - C5 F5 G5 | A5 - G5 F5 - . D5 C5 | D5 . F5 Bb5 - A5 G5 F5 | A5 - - F5 C5 - . . |
    D5 . F5 A5 - F5 D5 F5 | G5 - D5 B4 - D5 G5 F5 | E5 . G5 C6 - Bb5 G5 E5 | F5 - C5 . F5 . . . |
"""
_WORK_BRIDGE = """
    Bb5 - - A5 Bb5 - D6 - | C6 - - G5 E5 - G5 - | A5 - - G5 A5 - C6 - | F5 - - A5 D5 - . . |
    D5 F5 Bb5 D6 - C6 Bb5 A5 | B5 - G5 - D5 - B5 - | C6 . C6 . Bb5 . G5 . | E5 . C5 . D5 E5 G5 . |
"""
_WORK_CHORDS = chord_notes("F F Bb F Dm G C F " * 2 + "Bb C Am Dm Bb G C C")

WORK_SONG = Song(
    beats_per_minute=144,
    tracks=(
        Track(LEAD, _WORK + _EIGHT_BARS_REST + _WORK_BRIDGE, 0.3, echo=0.2),
        Track(WHISTLE, _EIGHT_BARS_REST + _WORK + _WORK_BRIDGE, 0.42, echo=0.25),
        Track(BASS, arpeggios("0 . 2 . 3 . 2 1", _WORK_CHORDS), 0.7),
        Track(PLUCK, arpeggios(". 12 . 12 . 12 . 23", _WORK_CHORDS, 2), 0.09),
        Track(drums, "k h s h k k s h " * 7 + "k h s h t t s s", 0.4),
    ),
)

_NIGHT = """
    E5 - - B4 E5 F#5 G5 - | F#5 E5 B4 - - - . . | E5 - - C5 E5 G5 C6 - | B5 - F#5 - D#5 - . . |
    G5 - - E5 G5 A5 B5 - | C6 - A5 - E5 - A5 - | B5 A5 G5 F#5 - D#5 B4 D#5 | E5 - - - . . . . |
"""
_NIGHT_BRIDGE = """
    A5 . A5 C6 - A5 E5 . | F#5 . F#5 A5 - F#5 D5 . | G5 . B5 D6 - B5 G5 B5 | C6 - - G5 E5 - . . |
    A4 C5 E5 A5 - G5 E5 C5 | G5 - E5 - C5 - E5 G5 | F#5 - - D#5 F#5 - A5 - | B5 - . B4 . B4 . . |
"""
_NIGHT_CHORDS = chord_notes("Em Em C B Em Am B Em " * 2 + "Am D G C Am C B B")

NIGHT_SONG = Song(
    beats_per_minute=138,
    tracks=(
        Track(WHISTLE, _NIGHT + _NIGHT + _EIGHT_BARS_REST, 0.45, echo=0.35),
        Track(LEAD, _EIGHT_BARS_REST + _NIGHT + _NIGHT_BRIDGE, 0.25, echo=0.3),
        Track(BASS, arpeggios("0 - . 0 3 . 2 0", _NIGHT_CHORDS), 0.72),
        Track(PLUCK, arpeggios("0 2 3 2 1 2 3 2", _NIGHT_CHORDS, 2), 0.09, echo=0.3),
        Track(drums, "k . h k s . h h " * 3 + "k . h k s t o .", 0.4),
    ),
)

_SUMMIT = """
    C5 - G4 C5 Eb5 - D5 C5 | G5 - - - F5 Eb5 D5 Eb5 | C5 - Ab4 C5 Eb5 - Ab5 - |
    G5 - D5 - B4 - G4 . | C5 - Eb5 G5 C6 - Bb5 G5 | Ab5 - F5 - C5 - F5 Ab5 |
    G5 . G5 F5 . F5 D5 B4 | C5 - - . C5 . . . |
"""
_SUMMIT_BRIDGE = """
    Ab5 - - - Eb5 - Ab5 - | Bb5 - - - F5 - Bb5 - | G5 - Bb5 - Eb6 - D6 - | C6 - - - G5 - . . |
    F5 Ab5 C6 - Ab5 F5 C6 - | Eb6 - C6 - Ab5 - C6 - | D6 - B5 - G5 - F5 - | D5 . G5 . B5 . D6 . |
"""
_SUMMIT_CHORDS = chord_notes("Cm Cm Ab G Cm Fm G Cm " * 2 + "Ab Bb Eb Cm Fm Ab G G")

SUMMIT_SONG = Song(
    beats_per_minute=160,
    tracks=(
        Track(BRASS, _SUMMIT + _SUMMIT + _SUMMIT_BRIDGE, 0.36, echo=0.15),
        Track(WHISTLE, _EIGHT_BARS_REST + _SUMMIT + _SUMMIT_BRIDGE, 0.25),
        Track(BASS, arpeggios("0 0 3 0 0 3 0 2", _SUMMIT_CHORDS), 0.72),
        Track(PLUCK, arpeggios("012 . . 012 . . 123 .", _SUMMIT_CHORDS, 2), 0.08),
        Track(drums, "k h s k k h s h " * 3 + "k h s k t t ts s", 0.46),
    ),
)

_HAMMER = """
    G5 D5 G5 B5 D6 . B5 G5 | E5 G5 C6 G5 E6 . C6 . | D6 B5 G5 B5 D5 G5 B5 G5 |
    A5 . F#5 . D5 E5 F#5 A5 | B5 G5 E5 G5 B5 . E6 . | C6 G5 E5 G5 C6 D6 E6 C6 |
    D6 . A5 C6 B5 A5 F#5 A5 | G5 . D6 . G6 . . . |
"""
_HAMMER_CHORDS = chord_notes("G C G D Em C D G")

HAMMER_SONG = Song(
    # One beat to each swing.
    225,
    (
        Track(LEAD, _HAMMER, 0.34),
        Track(BASS, arpeggios("0 3 2 3 0 3 2 3", _HAMMER_CHORDS), 0.7),
        Track(drums, "k h ks h", 0.5),
    ),
)

_FINALE = """
    G4 C5 E5 G5 - - E5 G5 | A5 - - F5 C6 - A5 - | G5 - E5 - C5 - E5 G5 | D5 - - - G4 - . . |
    A4 C5 E5 A5 - - G5 E5 | F5 - A5 - C6 - D6 C6 | B5 - G5 - D6 - B5 - | C6 - - - - - . . |
"""
_FINALE_CHORDS = chord_notes("C F C G Am F G C")

FINALE_SONG = Song(
    beats_per_minute=126,
    tracks=(
        Track(BRASS, _FINALE, 0.3, echo=0.2),
        Track(WHISTLE, _FINALE, 0.3),
        Track(BASS, arpeggios("0 - 2 - 3 - 2 1", _FINALE_CHORDS), 0.7),
        Track(PLUCK, arpeggios("0 1 2 3 2 3 2 1", _FINALE_CHORDS, 2), 0.1, echo=0.3),
        Track(drums, "k h s h k k s o", 0.35),
    ),
)
