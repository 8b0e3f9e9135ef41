"""A small synthesiser. Sounds are mono float arrays from −1 to 1."""

import io
import wave
from typing import Literal

import numpy as np

from tilecade.models.core.mesh import Floats

RATE = 44100
# Every sound starts and ends through this ramp, or it would click.
EDGE_SECONDS = 0.003

Wave = Literal["sine", "triangle", "pulse", "saw"]

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note such as `A4`, `F#3` or `Bb5`."""
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def times(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE)) / RATE


def tone(
    wave: Wave,
    hertz: float,
    seconds: float,
    *,
    to: float | None = None,
    duty: float = 0.5,
    vibrato: tuple[float, float] = (0, 0),
) -> Floats:
    """`to` sweeps the pitch. `vibrato` is a rate in hertz and a depth relative to the pitch."""
    time = times(seconds)
    frequency = hertz * ((to or hertz) / hertz) ** (time / seconds)
    step = frequency * (1 + vibrato[1] * np.sin(2 * np.pi * vibrato[0] * time)) / RATE
    phase = np.cumsum(step) % 1
    samples: Floats
    if wave == "sine":
        samples = np.sin(2 * np.pi * phase)
    elif wave == "triangle":
        samples = 4 * np.abs((phase + 0.75) % 1 - 0.5) - 1
    elif wave == "saw":
        samples = _saw(phase, step)
    else:
        samples = (_saw(phase, step) - _saw((phase + duty) % 1, step)) / (2 * max(duty, 1 - duty))
    return samples


def _saw(phase: Floats, step: Floats) -> Floats:
    """Rounding the jump over one sample (polyBLEP) keeps high notes from aliasing."""
    after, before = (1 - phase / step).clip(0), (1 + (phase - 1) / step).clip(0)
    samples: Floats = 2 * phase - 1 + after**2 - before**2
    return samples


def noise(seconds: float, hertz: float = RATE, *, to: float | None = None) -> Floats:
    """Random values taken `hertz` times a second: the lower, the more it rumbles."""
    rate = hertz * ((to or hertz) / hertz) ** (times(seconds) / seconds)
    position = np.cumsum(rate / RATE)
    values = np.random.default_rng(round(hertz)).uniform(-1, 1, int(position[-1]) + 2)
    samples: Floats = np.interp(position, np.arange(len(values)), values)
    return samples


def envelope(samples: Floats, volume: float = 1, *, attack: float = 0, decay: float = 0) -> Floats:
    """Fade in over `attack` seconds, and decay to exp(−`decay`) by the end."""
    time = np.arange(len(samples)) / RATE
    rise = time / max(attack, EDGE_SECONDS)
    fall = time[::-1] / (3 * EDGE_SECONDS)
    envelope = np.minimum(rise, fall).clip(0, 1) * np.exp(-decay * time / time[-1])
    result: Floats = samples * envelope * volume
    return result


def sweep(
    wave: Wave, start: float, end: float, seconds: float, volume: float, *, decay: float = 3
) -> Floats:
    """A note that slides between two pitches as it dies away."""
    return envelope(tone(wave, start, seconds, to=end), volume, decay=decay)


def noise_sweep(
    start: float, end: float, seconds: float, volume: float, *, decay: float = 4
) -> Floats:
    """Noise that slides between two rates as it dies away."""
    return envelope(noise(seconds, start, to=end), volume, decay=decay)


def low_pass(samples: Floats, hertz: float) -> Floats:
    """A low-pass filter with its cutoff near `hertz`."""
    window = np.hanning(round(RATE / hertz) + 2)
    return np.convolve(samples, window / window.sum(), "same")


def silence(seconds: float) -> Floats:
    return np.zeros(round(seconds * RATE))


def chain(*sounds: Floats) -> Floats:
    return np.concatenate(sounds)


def mix(*sounds: Floats) -> Floats:
    total = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def echoed(samples: Floats, seconds: float, fraction: float, repeats: int = 2) -> Floats:
    return mix(*(chain(silence(seconds * n), samples * fraction**n) for n in range(repeats + 1)))


def jingle(wave: Wave, notes: str, seconds: float, volume: float, *, decay: float = 1.5) -> Floats:
    """Notes in turn, `seconds` each. Every `-` after a note holds it for as long again."""
    return chain(
        *(
            envelope(
                tone(wave, pitch(note.rstrip("-")), seconds * (1 + note.count("-"))),
                volume,
                decay=decay,
            )
            for note in notes.split()
        )
    )


def duet(tune: str, bass: str, seconds: float) -> Floats:
    return mix(jingle("pulse", tune, seconds, 0.2), jingle("triangle", bass, seconds, 0.3))


def wav_bytes(samples: Floats) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        for start in range(0, len(samples), RATE):  # a second at a time, to spare memory
            second = samples[start : start + RATE]
            file.writeframes((second.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return buffer.getvalue()
