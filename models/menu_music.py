"""The launcher's music: sixteen slow bars in F."""

from tilecade.models.core.sequencer import Song, Track, drums, voice

_MELODY = """
    A4 - C5 - F5 - E5 C5 | E5 - - C5 A4 - . . | Bb4 - D5 - F5 - E5 D5 | C5 - - - . . G4 Bb4 |
    A4 - C5 - F5 - G5 A5 | F5 - - D5 A4 - . . | G4 Bb4 D5 F5 E5 - C5 - | F5 - - - - - . . |
    D5 - F5 - Bb5 - A5 G5 | G5 - E5 - C5 - . . | C5 - E5 - A5 - G5 E5 | F5 - D5 - A4 - . A4 |
    Bb4 - D5 - G5 - F5 D5 | F5 - - D5 Bb4 - C5 D5 | C5 - - - G4 - Bb4 - | E5 - - - C5 - . .
"""
_CHORDS = {
    "F": ("F2", "C3", "A3+C4+F4"),
    "Am": ("A2", "E3", "A3+C4+E4"),
    "Bb": ("Bb2", "F3", "Bb3+D4+F4"),
    "C": ("C3", "G2", "G3+C4+E4"),
    "Dm": ("D3", "A2", "A3+D4+F4"),
    "Gm": ("G2", "D3", "G3+Bb3+D4"),
}
_BARS = [_CHORDS[name] for name in "F Am Bb C F Dm Gm F Bb C Am Dm Gm Bb C C".split()]  # noqa: SIM905

MENU_SONG = Song(
    beats_per_minute=104,
    tracks=(
        Track(voice("triangle", decay=1.8, vibrato=(5, 0.003)), _MELODY, 0.5, echo=0.3),
        Track(
            voice("triangle", decay=1.2),
            " ".join(f"{root} - . {root} {fifth} - {root} ." for root, fifth, _ in _BARS),
            0.55,
        ),
        Track(
            voice("pulse", duty=0.25, decay=3.5, brightness=2200),
            " ".join(f". . {chord} - . {chord} . ." for _, _, chord in _BARS),
            0.13,
        ),
        Track(drums, "k h s h k kh s h | k h s h . kh s o", 0.3),
    ),
)
