"""A tune for each mode. All swing, with three steps to the beat, and share a band and a bridge."""

from tilecade.models.core.sequencer import Song, Track, drums, voice


def _swung(eighths: str) -> str:
    """Long, then short: the first of each pair of eighths takes two steps of three."""
    words = eighths.replace("|", " ").split()
    pairs = zip(words[::2], words[1::2], strict=True)
    return " ".join(f"{on} {'.' if on == '.' else '-'} {off}" for on, off in pairs)


def _walked(quarters: str) -> str:
    return " ".join(f"{note} - ." for note in quarters.replace("|", " ").split())


def _comped(chords: str) -> str:
    return _swung(" ".join(f"{chord} . . {chord} - . . ." for chord in chords.split()))


_VERSE = """
    . C5 D5 F5 Ab5 A5 - F5 | D5 - . F#5 A5 - C6 A5 | Bb5 - G5 . D5 F5 - D5 | E5 G5 - C5 - - . . |
    . C5 D5 F5 Ab5 A5 - C6 | D6 - Bb5 . Ab5 F5 - D5 | C5 F5 A5 F5 G5 - E5 C5 | F5 - - - . . . . |
"""
_BRIDGE = """
    A5 - - G5 E5 - C#5 E5 | G5 - E5 G5 A5 - . . | F#5 - - E5 D5 - A4 C5 | D5 - F#5 A5 C6 - . . |
    B5 - - A5 G5 - D5 F5 | G5 B5 D6 B5 G5 - . . | Bb5 . Bb5 A5 G5 . E5 D5 | C5 - E5 - G5 . . . |
"""
_VERSE_BASS = """
    F2 A2 C3 C#3 | D3 A2 F#2 A2 | G2 Bb2 D3 B2 | C3 G2 E2 G2 |
    F2 A2 C3 A2 | Bb2 D3 B2 Ab2 | C3 A2 G2 E2 | F2 C3 A2 G2 |
"""
_BRIDGE_BASS = """
    A2 C#3 E3 C#3 | A2 G2 E2 Eb2 | D2 F#2 A2 C3 | D3 C3 A2 Ab2 |
    G2 B2 D3 B2 | G2 F2 G2 B2 | C3 Bb2 G2 E2 | C2 D2 E2 G2 |
"""
_VERSE_CHORDS = "A3+C4+F4 A3+C4+F#4 Bb3+D4+F4 Bb3+E4+G4 A3+Eb4+F4 Ab3+D4+F4 Bb3+C4+G4 A3+D4+F4 "
_BRIDGE_CHORDS = "G3+C#4+E4 " * 2 + "A3+C4+F#4 " * 2 + "B3+D4+F4 " * 2 + "Bb3+E4+G4 " * 2
_REST = ". " * 64

_VIBES = voice("sine", decay=2.2, vibrato=(5, 0.003))
_HORN = voice("pulse", duty=0.3, attack=0.02, decay=0.9, vibrato=(5.5, 0.005), brightness=2400)
_BASS = voice("triangle", decay=1.4)
_PIANO = voice("triangle", decay=3.5, brightness=3000)

TABLE_SONG = Song(
    beats_per_minute=138,
    tracks=(
        Track(_VIBES, _swung(_VERSE + _REST + _REST + _VERSE), 0.45, echo=0.22),
        Track(_HORN, _swung(_REST + _VERSE + _BRIDGE + _REST), 0.26, echo=0.15),
        Track(_BASS, _walked(_VERSE_BASS * 2 + _BRIDGE_BASS + _VERSE_BASS), 0.7),
        Track(_PIANO, _comped(_VERSE_CHORDS * 2 + _BRIDGE_CHORDS + _VERSE_CHORDS), 0.13),
        Track(drums, "kh . . o . h kh . . so . h " * 7 + "kh . . s . s t t t s . k", 0.3),
    ),
    steps_per_beat=3,
)

_DUEL_THEME = """
    F5 . F5 Ab5 C6 - B5 C6 | . Ab5 F5 . C5 - . . | Db5 . Db5 F5 Bb5 - A5 Bb5 | . G5 E5 . C5 - . . |
    F5 . F5 Ab5 C6 - Eb6 C6 | Db6 - Bb5 . F5 - Db5 . | C5 E5 G5 Bb5 Ab5 G5 E5 G5 |
    F5 - - . . . C5 E5 |
"""
_DUEL_BASS = """
    F2 C3 F2 C3 | Ab2 C3 F2 A2 | Bb2 F2 Bb2 B2 | C3 G2 E2 G2 |
    F2 C3 Eb3 C3 | Db3 Bb2 F2 Bb2 | C3 G2 C3 E2 | F2 Ab2 C3 E2 |
"""
_DUEL_CHORDS = "Ab3+C4+F4 Ab3+C4+F4 Bb3+Db4+F4 Bb3+E4+G4 Ab3+C4+Eb4 Bb3+Db4+F4 Bb3+E4+G4 Ab3+C4+F4 "

DELUXE_SONG = Song(
    beats_per_minute=156,
    tracks=(
        Track(_HORN, _swung(_DUEL_THEME + _REST + _DUEL_THEME), 0.26, echo=0.15),
        Track(_VIBES, _swung(_REST + _BRIDGE + _DUEL_THEME), 0.42, echo=0.22),
        Track(_BASS, _walked(_DUEL_BASS + _BRIDGE_BASS + _DUEL_BASS), 0.7),
        Track(_PIANO, _comped(_DUEL_CHORDS + _BRIDGE_CHORDS + _DUEL_CHORDS), 0.13),
        Track(drums, "kh . . sh . h kh . k sh . h " * 3 + "kh . . sh . k t . t s s s", 0.34),
    ),
    steps_per_beat=3,
)

_PARTY_THEME = """
    A5 C6 A5 F5 . F5 G5 A5 | Bb5 D6 Bb5 F5 . F5 G5 Ab5 | A5 - C6 - F6 - D6 C6 |
    . A5 F#5 A5 D6 - . . | Bb5 . G5 Bb5 D6 - C6 Bb5 | G5 . E5 G5 C6 - Bb5 G5 |
    A5 C6 A5 F5 G5 Bb5 G5 E5 | F5 . C5 . F5 - . . |
"""
_PARTY_BASS = """
    F2 C3 F2 A2 | Bb2 F2 Bb2 B2 | C3 A2 F2 Eb2 | D2 F#2 A2 D3 |
    G2 D3 Bb2 G2 | C3 G2 E2 C2 | F2 A2 C3 C2 | F2 C3 F2 G2 |
"""
_PARTY_CHORDS = "A3+C4+F4 Bb3+D4+F4 A3+C4+F4 A3+C4+F#4 Bb3+D4+G4 Bb3+E4+G4 A3+C4+G4 A3+C4+F4 "

PARTY_SONG = Song(
    beats_per_minute=168,
    tracks=(
        Track(_HORN, _swung(_PARTY_THEME + _REST + _BRIDGE + _PARTY_THEME), 0.25, echo=0.12),
        Track(_VIBES, _swung(_REST + _PARTY_THEME + _REST + _PARTY_THEME), 0.4, echo=0.2),
        Track(_BASS, _walked(_PARTY_BASS * 2 + _BRIDGE_BASS + _PARTY_BASS), 0.7),
        Track(_PIANO, _comped(_PARTY_CHORDS * 2 + _BRIDGE_CHORDS + _PARTY_CHORDS), 0.14),
        Track(drums, "kh . h sh . h kh . k sh . o " * 7 + "kh . s s . s t . t s s s", 0.32),
    ),
    steps_per_beat=3,
)

_LEAGUE_THEME = """
    D5 - . F5 A5 - G#5 A5 | . F5 D5 . A4 - . . | G5 - . Bb5 D6 - C#6 D6 | . Bb5 G5 . E5 - . . |
    F5 A5 D6 - C6 - A5 F5 | Bb5 - - F5 Ab5 - F5 D5 | E5 - G5 Bb5 A5 G5 E5 C#5 | D5 - - - . . . . |
"""
_LEAGUE_BASS = """
    D2 F2 A2 F2 | D3 C3 A2 Ab2 | G2 Bb2 D3 Bb2 | E2 G2 A2 C#3 |
    D3 A2 F2 A2 | Bb2 F2 D2 F2 | E2 G2 A2 C#3 | D3 A2 D2 G2 |
"""
_LEAGUE_CHORDS = "A3+D4+F4 A3+C4+F4 Bb3+D4+G4 Bb3+C#4+G4 A3+D4+F4 Ab3+D4+F4 G3+C#4+E4 A3+D4+F4 "

LEAGUE_SONG = Song(
    beats_per_minute=126,
    tracks=(
        Track(_VIBES, _swung(_LEAGUE_THEME + _REST + _BRIDGE), 0.45, echo=0.25),
        Track(_HORN, _swung(_REST + _LEAGUE_THEME + _REST), 0.24, echo=0.18),
        Track(_BASS, _walked(_LEAGUE_BASS * 2 + _BRIDGE_BASS), 0.72),
        Track(_PIANO, _comped(_LEAGUE_CHORDS * 2 + _BRIDGE_CHORDS), 0.12),
        Track(drums, "kh . . h . h k . . sh . h " * 3 + "kh . . h . k t . . s . s", 0.28),
    ),
    steps_per_beat=3,
)
