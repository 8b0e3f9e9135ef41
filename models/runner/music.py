"""The halls' music: a stealthy tune in D minor, twenty-four bars long."""

from tilecade.models.core.sequencer import Song, Track, drums, voice

_SNEAK = """
    D5 . F5 . A5 - G#5 A5 | . . F5 . D5 . A4 . | Bb4 . D5 . G5 - F#5 G5 | . . E5 . C#5 . A4 . |
    D5 . F5 . A5 - C6 A5 | Bb5 - A5 G5 F5 - D5 . | E5 . G5 . F5 E5 C#5 E5 | D5 - - . . . . A4 |
"""
_DASH = """
    G5 - - Bb5 D6 - Bb5 G5 | E5 - - G5 C6 - G5 E5 | F5 - - A5 C6 - A5 F5 | D5 - F5 - Bb5 - A5 - |
    G5 - - E5 Bb4 - D5 E5 | F5 - - D5 A4 - D5 F5 | E5 - G#5 - B5 - G#5 E5 | A5 - G5 . E5 . C#5 . |
"""
_SNEAK_BASS = """
    D2 . A2 . D3 . A2 C#3 | D3 . A2 . F2 . A2 . | G2 . D3 . Bb2 . G2 G#2 | A2 . E2 . A2 . C#3 . |
    D3 . A2 . F2 . D2 . | Bb2 . F2 . Bb2 . D3 . | G2 . Bb2 . A2 . E2 . | D2 . F2 . A2 . C#2 . |
"""
_DASH_BASS = """
    G2 G2 D3 G2 G2 D3 G2 B2 | C3 C3 G2 C3 C3 G2 C3 E2 | F2 F2 C3 F2 F2 C3 F2 A2 |
    Bb2 Bb2 F2 Bb2 Bb2 F2 Bb2 F2 | E2 E2 Bb2 E2 G2 G2 Bb2 C#3 | D3 D3 A2 D3 D2 D2 A2 D2 |
    E2 E2 B2 E2 G#2 G#2 B2 E2 | A2 . A2 . G2 F2 E2 C#2 |
"""


def _offbeats(chords: str) -> str:
    return " ".join(f". . {chord} . . . {chord} ." for chord in chords.split()) + " "


_SNEAK_CHORDS = _offbeats("F4+A4 F4+A4 G4+D4 E4+A4 F4+A4 F4+Bb4 E4+G4 F4+A4")
_DASH_CHORDS = _offbeats("G4+Bb4 G4+C5 F4+A4 F4+Bb4 G4+Bb4 F4+A4 E4+G#4 E4+A4")
_REST = ". " * 64

VAULT_SONG = Song(
    beats_per_minute=132,
    tracks=(
        Track(voice("triangle", decay=2), _SNEAK + _SNEAK + _REST, 0.45, echo=0.25),
        Track(
            voice("pulse", duty=0.25, decay=1.4, vibrato=(6, 0.004), brightness=3500),
            _REST + _SNEAK + _DASH,
            0.3,
            echo=0.25,
        ),
        Track(voice("triangle", decay=1.2), _SNEAK_BASS + _SNEAK_BASS + _DASH_BASS, 0.7),
        Track(
            voice("pulse", decay=4, brightness=2000),
            _SNEAK_CHORDS + _SNEAK_CHORDS + _DASH_CHORDS,
            0.11,
        ),
        Track(drums, "k h s h k h s h " * 7 + "k h s h k s t t", 0.4),
    ),
)
