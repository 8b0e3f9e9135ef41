"""A march in G mixolydian, a gallop in E minor for bosses, and a slow air for the realm."""

from tilecade.models.core.sequencer import Song, Track, drums, voice

_CALL = """
    G4 - . D4 G4 A4 B4 - | D5 - - B4 C5 B4 A4 G4 | F4 - . C4 F4 G4 A4 - | C5 - A4 F4 G4 - - . |
    E4 - G4 - C5 - B4 C5 | D5 - B4 - G4 - A4 B4 | A4 - F4 A4 C5 - A4 F4 | G4 - - - . . D4 . |
"""
_ANSWER = """
    E5 - - D5 B4 - G4 - | C5 - - B4 G4 - E4 - | D5 - B4 D5 G5 - D5 B4 | A4 - - - F#4 - A4 - |
    B4 - E5 - G5 - F#5 E5 | E5 - C5 - G4 - C5 E5 | F5 - E5 C5 A4 - C5 - | D5 - - - A4 B4 C5 A4 |
"""
_BRIDGE = """
    E5 - - - G5 - - - | D5 - - - - - B4 - | C5 - - - A4 - C5 - | B4 - - - - - . . |
    G4 - C5 - E5 - - - | D5 - - - G5 - D5 - | C5 - - - F5 - E5 C5 | D5 - - - - - . . |
"""
_REST = ". " * 64

# Root, third and fifth.
_CHORDS = {"G": "G B D", "F": "F A C", "C": "C E G", "D": "D F# A", "Em": "E G B", "B": "B D# F#"}
_CALL_CHORDS = "G G F F C G F G "
_MARCH_CHORDS = _CALL_CHORDS + "Em C G D Em C F D " + _CALL_CHORDS + "C G F G C G F D"


def _bars(pattern: str, chords: str) -> str:
    """A bar for each chord. In the pattern, {0}, {1} and {2} are the chord's notes."""
    return " ".join(pattern.format(*_CHORDS[name].split()) for name in chords.split())


MARCH_SONG = Song(
    beats_per_minute=116,
    tracks=(
        Track(
            voice("pulse", duty=0.3, attack=0.015, decay=1.2, brightness=2600),
            _CALL + _ANSWER + _CALL + _REST,
            0.28,
            echo=0.2,
        ),
        Track(
            voice("triangle", attack=0.03, decay=0.9, vibrato=(5.5, 0.006)),
            _REST + _REST + _CALL.replace("5", "6").replace("4", "5") + _BRIDGE,
            0.26,
            echo=0.3,
        ),
        Track(
            voice("triangle", decay=1.6),
            _bars("{0}2 - {2}2 . {0}2 {0}2 {2}2 .", _MARCH_CHORDS),
            0.7,
        ),
        Track(
            voice("pulse", decay=5, brightness=1800),
            _bars("{0}3 {2}4 {1}4 {2}4 {0}4 {2}4 {1}4 {2}4", _MARCH_CHORDS),
            0.12,
        ),
        Track(drums, "k . s h k k s h " * 3 + "k . s s k s s s", 0.32),
    ),
)

_BOSS_MELODY = """
    E4 - - E4 G4 - F#4 E4 | B4 - - - A#4 - B4 - | C5 - - B4 G4 - E4 - | F#4 - D#4 - B3 - - . |
    E5 - - E5 D5 - B4 G4 | F5 - - - E5 - C5 A4 | G4 - C5 - E5 - G5 - | F#5 - D#5 - B4 A4 G4 F#4 |
"""
_BOSS_CHORDS = "Em Em C B Em F C B"

BOSS_SONG = Song(
    beats_per_minute=150,
    tracks=(
        Track(
            voice("saw", decay=1, brightness=2200),
            _REST + _BOSS_MELODY + _BOSS_MELODY,
            0.3,
            echo=0.2,
        ),
        Track(voice("triangle", decay=2), _BOSS_MELODY + _REST + _BOSS_MELODY, 0.4),
        Track(
            voice("saw", decay=2.5, brightness=700),
            _bars("{0}2 {0}2 {0}3 {0}2 {0}2 {0}3 {2}2 {0}2", _BOSS_CHORDS),
            0.55,
        ),
        Track(drums, "k h ks h k k s h " * 3 + "k t t s k t s s", 0.45),
    ),
)

_AIR = """
    B4 - - - E5 - F#5 G5 | E5 - - - - - C5 - | D5 - - B4 G4 - B4 D5 | A4 - - - - - . . |
    B4 - - - E5 - F#5 G5 | G5 - E5 - C5 - E5 G5 | F#5 - - E5 D5 - A4 - | B4 - - - - - . . |
"""
_AIR_ANSWER = """
    G5 - - - E5 - G5 - | B5 - - A5 G5 - D5 - | A5 - - F#5 D5 - F#5 - | G5 - F#5 - E5 - - . |
    E5 - G5 - C6 - B5 A5 | B5 - G5 - D5 - G5 - | F#5 - - - D#5 - F#5 - | E5 - - - - - . . |
"""
_AIR_CHORDS = "Em C G D Em C D B C G D Em C G B Em"

REALM_SONG = Song(
    beats_per_minute=92,
    tracks=(
        Track(
            voice("triangle", attack=0.04, decay=0.7, vibrato=(5, 0.007)),
            _AIR + _AIR_ANSWER,
            0.36,
            echo=0.35,
        ),
        Track(
            voice("pulse", duty=0.25, decay=4, brightness=1500),
            _bars("{0}3 {2}3 {0}4 {1}4 {2}4 {1}4 {0}4 {2}3", _AIR_CHORDS),
            0.15,
            echo=0.25,
        ),
        Track(voice("triangle", decay=0.8), _bars("{0}2 - - - - - {2}2 -", _AIR_CHORDS), 0.6),
        Track(drums, "k . . h t . h . " * 3 + "k . . h t . t t", 0.2),
    ),
)
