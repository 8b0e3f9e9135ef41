"""A piece for each of Skyline's districts, and one for its fights."""

from tilecade.models.climber.music import BASS, BRASS, LEAD, PLUCK, WHISTLE, chord_notes
from tilecade.models.core.sequencer import Song, Track, arpeggios, drums, voice

_SQUEEZEBOX = voice("pulse", duty=0.4, attack=0.02, decay=0.8, vibrato=(7, 0.005), brightness=2400)
_ANVIL = voice("pulse", duty=0.125, decay=7, brightness=5200)
_BUZZ = voice("saw", decay=2.2, brightness=900)
_BELL = voice("sine", decay=2.4)


def _rest(steps: int) -> str:
    return ". " * steps


# A jig, six steps to the bar.
_DOCKS = """
    D5 - A4 D5 E5 F5 | A5 - F5 D5 - F5 | G5 - E5 C5 - E5 | G5 F5 E5 C5 - . |
    D5 - A4 D5 E5 F5 | Bb5 - A5 G5 - F5 | E5 - G5 E5 D5 C5 | D5 - - D5 . . |
"""
_DOCKS_BRIDGE = """
    C6 - A5 F5 - A5 | G5 - C6 G5 - E5 | F5 G5 A5 D6 - A5 | C6 - - A5 - . |
    Bb5 - D6 Bb5 A5 G5 | A5 - C6 A5 G5 F5 | E5 F5 G5 C6 - E5 | D5 - - . A4 C5 |
"""
_DOCKS_CHORDS = chord_notes("Dm Dm C C Dm Bb C Dm " * 2 + "F C Dm Am Bb F C Dm " * 2)

DOCKS_SONG = Song(
    beats_per_minute=116,
    tracks=(
        Track(_SQUEEZEBOX, _DOCKS * 2 + _DOCKS_BRIDGE + _rest(48), 0.3, echo=0.12),
        Track(WHISTLE, _rest(48) + _DOCKS + _DOCKS_BRIDGE * 2, 0.4, echo=0.2),
        Track(BASS, arpeggios("0 - . 2 - .", _DOCKS_CHORDS), 0.72),
        Track(PLUCK, arpeggios(". 12 12 . 23 12", _DOCKS_CHORDS, 2), 0.09),
        Track(drums, "k . h s . h " * 3 + "k . h s t t", 0.4),
    ),
    steps_per_beat=3,
)

_FOUNDRY = """
    F4 . F4 Ab4 . C5 - Bb4 | Ab4 - F4 . Eb4 F4 . . | Ab4 . Ab4 C5 . Eb5 - C5 |
    Bb4 - G4 . Eb4 G4 . . |
    F5 - - Eb5 C5 - Ab4 C5 | D5 - - Bb4 F5 - D5 . | E5 . E5 G5 . E5 C5 G4 | F4 - - . F4 . . . |
"""
_FOUNDRY_BRIDGE = """
    Eb5 - - - Ab5 - G5 Ab5 | Bb5 - - G5 Eb5 - . . | C6 - Ab5 - F5 - Ab5 C6 | G5 - - - E5 - . . |
    Ab5 . Ab5 G5 . Eb5 C5 . | D5 . F5 Bb5 - F5 D5 . | E5 - G5 - C6 - Bb5 G5 | E5 . C5 . G4 . E4 . |
"""
_FOUNDRY_CHORDS = chord_notes("Fm Fm Ab Eb Fm Bb C Fm " * 2 + "Ab Eb Fm C Ab Bb C C")

FOUNDRY_SONG = Song(
    beats_per_minute=132,
    tracks=(
        Track(BRASS, _FOUNDRY * 2 + _FOUNDRY_BRIDGE, 0.36, echo=0.12),
        Track(LEAD, _rest(64) + _FOUNDRY + _FOUNDRY_BRIDGE, 0.14),
        Track(_BUZZ, arpeggios("0 0 . 0 3 . 0 2", _FOUNDRY_CHORDS), 0.4),
        Track(BASS, arpeggios("0 - . 0 - . 0 -", _FOUNDRY_CHORDS), 0.5),
        Track(_ANVIL, arpeggios(". . 3 . . . 3 2", _FOUNDRY_CHORDS, 3), 0.1, echo=0.3),
        Track(drums, "k k s h k . ks h " * 3 + "k k s h t t ts o", 0.46),
    ),
)

_NEON = """
    . E5 . A5 - G5 E5 . | C6 - . B5 A5 - E5 G5 | F5 - . A5 - D6 C6 A5 | B5 - G5 . D5 E5 G5 . |
    . E5 . G5 - C6 - E6 | D6 C6 A5 - F5 - A5 C6 | B5 - . G#5 - E5 G#5 B5 | A5 - - . . . . . |
"""
_NEON_BRIDGE = """
    A5 - - C6 - - F6 - | D6 - - B5 - - G5 - | G5 - - B5 - - E6 - | C6 - B5 A5 - . E5 . |
    F5 . A5 . D6 . F6 E6 | D6 . B5 . G5 . B5 D6 | E6 - - D6 B5 - G#5 - | E5 . . E5 . G#5 . B5 |
"""
_NEON_CHORDS = chord_notes("Am Am Dm G C F E Am " * 2 + "F G Em Am Dm G E E")

NEON_SONG = Song(
    beats_per_minute=150,
    tracks=(
        Track(LEAD, _NEON + _rest(64) + _NEON_BRIDGE, 0.26, echo=0.4),
        Track(_BELL, _rest(64) + _NEON + _NEON_BRIDGE, 0.4, echo=0.4),
        Track(BASS, arpeggios("0 3 0 3 0 3 2 3", _NEON_CHORDS), 0.7),
        Track(PLUCK, arpeggios(". 123 . . 123 . 123 .", _NEON_CHORDS, 2), 0.08, echo=0.3),
        Track(drums, "k o ks o " * 7 + "k h ks s", 0.38),
    ),
)

_SPIRE = """
    D5 - - - G5 - A5 - | B5 - - - - - G5 B5 | C6 - - - E6 - D6 C6 | A5 - - - - - . . |
    B5 - - - E6 - B5 - | C6 - - B5 A5 - G5 - | F#5 - A5 - D6 - F#5 - | G5 - - - - - . . |
"""
_SPIRE_BRIDGE = """
    G5 - - Bb5 Eb6 - - - | F6 - - C6 A5 - - - | B5 - D6 - G6 - D6 - | B5 - - - . . G5 A5 |
    Bb5 - - G5 Eb5 - G5 Bb5 | C6 - - A5 F5 - A5 C6 | D6 - - - A5 - F#5 - | D5 - . . A4 - C5 - |
"""
_SPIRE_CHORDS = chord_notes("G Em C D Em Am D G " * 2 + "Eb F G G Eb F D D")

SPIRE_SONG = Song(
    beats_per_minute=140,
    tracks=(
        Track(WHISTLE, _SPIRE * 2 + _SPIRE_BRIDGE, 0.42, echo=0.35),
        Track(BRASS, _rest(64) + _SPIRE + _SPIRE_BRIDGE, 0.2),
        Track(BASS, arpeggios("0 - - 0 2 - 3 -", _SPIRE_CHORDS), 0.7),
        Track(_BELL, arpeggios("0 1 2 3 2 1 2 3", _SPIRE_CHORDS, 3), 0.13, echo=0.4),
        Track(drums, "k . h h s . h k " * 3 + "k . h h s . t t", 0.36),
    ),
)

_BRAWL = """
    E5 . E5 G5 . E5 Bb5 A5 | G5 E5 . D5 E5 . . . | F5 . F5 A5 . F5 C6 B5 | G5 - E5 . B4 . . . |
    E5 G5 C6 - B5 C6 E6 - | D6 - A5 - F#5 A5 D6 - |
    D#6 . B5 . F#5 . D#5 . | B4 B4 . B4 . D#5 F#5 . |
"""
_BRAWL_BRIDGE = """
    A5 - - - C6 - E6 - | B5 - - - G5 - E5 - | A5 - C6 - F6 - E6 - | B5 - - - . . . . |
    C6 . C6 B5 . A5 E5 . | G5 . G5 A5 . C6 E6 . |
    D#6 - - B5 - - F#5 - | B5 A5 G5 F#5 E5 D#5 B4 . |
"""
_BRAWL_CHORDS = chord_notes("Em Em F Em C D B B " * 2 + "Am Em F Em Am C B B")

BRAWL_SONG = Song(
    beats_per_minute=176,
    tracks=(
        Track(BRASS, _BRAWL * 2 + _BRAWL_BRIDGE, 0.34),
        Track(LEAD, _rest(64) + _BRAWL + _BRAWL_BRIDGE, 0.18, echo=0.2),
        Track(BASS, arpeggios("0 0 3 0 0 3 0 2", _BRAWL_CHORDS), 0.72),
        Track(drums, "k t s k t k s h " * 3 + "k t s t t t ts s", 0.5),
    ),
)
