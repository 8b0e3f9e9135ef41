"""Music as text. A word is one step: a note, a chord such as `C4+E4`, `-` to hold, `.` to rest.

Bar lines (`|`) are only for the reader. A track shorter than the song repeats.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tilecade.models.core.mesh import Floats
from tilecade.models.core.synth import RATE, Wave, envelope, low_pass, mix, noise, pitch, tone

# Every song is brought to one mean level, so that none is louder than the next, unless its
# highest sample would then pass the peak.
RMS_LEVEL, PEAK = 0.105, 0.7

# Returns the samples of one word of a track, held for a number of seconds.
Instrument = Callable[[str, float], Floats]
ECHO_STEPS = 3


@dataclass(frozen=True)
class Track:
    instrument: Instrument
    notes: str
    volume: float = 1.0
    # The volume of an echo `ECHO_STEPS` later, as a fraction of the note's.
    echo: float = 0.0

    @property
    def steps(self) -> list[str]:
        return self.notes.replace("|", " ").split()


@dataclass(frozen=True, eq=False)
class Song:
    beats_per_minute: float
    tracks: tuple[Track, ...]
    steps_per_beat: int = 2

    def render(self) -> Floats:
        """One loop. Notes that run past the end wrap to the start, so it loops seamlessly."""
        step = 60 / self.beats_per_minute / self.steps_per_beat
        length = max(len(track.steps) for track in self.tracks)
        song = np.zeros(round(length * step * RATE), np.float32)
        for track in self.tracks:
            repeats, left_over = divmod(length, len(track.steps))
            if left_over:
                raise ValueError(f"a track of {len(track.steps)} steps cannot fill {length}")
            # Each different note is made once, and only one is in memory at a time.
            for (word, held), starts in _notes(track.steps * repeats).items():
                note = track.instrument(word, held * step) * track.volume
                for start in starts:
                    _add_wrapping(song, round(start * step * RATE), note)
                    if track.echo:
                        _add_wrapping(
                            song, round((start + ECHO_STEPS) * step * RATE), note * track.echo
                        )
        rms = np.sqrt(np.dot(song, song) / len(song))
        song *= min(RMS_LEVEL / rms, PEAK / max(song.max(), -song.min()))
        return song


def _notes(steps: list[str]) -> dict[tuple[str, int], list[int]]:
    """For each word and the steps that it is held, the steps on which it starts."""
    starts = defaultdict(list)
    for start, word in enumerate(steps):
        if word not in ("-", "."):
            end = start + 1
            while end < len(steps) and steps[end] == "-":
                end += 1
            starts[word, end - start].append(start)
    return starts


def _add_wrapping(song: Floats, start: int, note: Floats) -> None:
    start %= len(song)
    room = len(song) - start
    song[start : start + len(note)] += note[:room]
    song[: len(note[room:])] += note[room:]


def arpeggios(pattern: str, chords: str, octaves: int = 0) -> str:
    """A bar of the pattern for each chord, such as `C2+E2+G2`. Digits pick the chord's notes."""
    words = []
    for chord in chords.split():
        notes = [f"{note[:-1]}{int(note[-1]) + octaves}" for note in chord.split("+")]
        for step in pattern.split():
            words.append("+".join(notes[int(n)] for n in step) if step.isdigit() else step)
    return " ".join(words)


def voice(
    wave: Wave,
    *,
    duty: float = 0.5,
    attack: float = 0.004,
    decay: float = 1.0,
    vibrato: tuple[float, float] = (0, 0),
    brightness: float = 6000,
) -> Instrument:
    def play(chord: str, seconds: float) -> Floats:
        notes = [
            tone(wave, pitch(note), seconds, duty=duty, vibrato=vibrato)
            for note in chord.split("+")
        ]
        return envelope(low_pass(mix(*notes), brightness), attack=attack, decay=decay)

    return play


def drums(letters: str, seconds: float) -> Floats:
    """Any of k (kick), s (snare), h (closed hat), o (open hat) and t (tom), struck together."""
    return mix(*map(_drum, letters))


def _drum(letter: str) -> Floats:
    if letter == "k":
        return envelope(tone("sine", 140, 0.16, to=42), decay=3.5)
    if letter == "t":
        return envelope(tone("sine", 210, 0.2, to=110), 0.7, decay=4)
    if letter == "s":
        body = envelope(tone("triangle", 220, 0.09, to=150), 0.4, decay=4)
        return mix(body, envelope(noise(0.15, 11000), 0.55, decay=5))
    hiss = noise({"h": 0.05, "o": 0.2}[letter])
    return envelope(hiss - low_pass(hiss, 6000), 0.22, decay=5)
