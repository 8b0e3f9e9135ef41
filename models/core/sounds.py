"""A game's sounds by name. An event plays the effect that has its kind's name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from tilecade.models.core.mesh import Floats
from tilecade.models.core.sequencer import Song
from tilecade.models.core.synth import duet, envelope, jingle, tone


class Priority(IntEnum):
    """When all voices are busy, the effect with the lowest priority is stopped."""

    AMBIENT = 0
    ACTION = 1
    VITAL = 2


@dataclass(frozen=True, eq=False)
class SoundFile:
    """A WAV or Ogg file, to play in place of a synthesised song or effect."""

    data: bytes

    def render(self) -> bytes:
        return self.data


AnySong = Song | SoundFile


@dataclass(frozen=True, eq=False)
class Effect:
    # Gives samples, or a `SoundFile`'s bytes.
    make: Callable[[], Floats | bytes]
    priority: Priority = Priority.ACTION
    # The least time between two plays, in seconds.
    min_interval: float = 0.04
    # Random change of pitch, as a fraction, so that a repeated sound is less monotonous.
    pitch_variation: float = 0.0


def fanfare(tune: str, bass: str, seconds: float) -> Effect:
    return Effect(lambda: duet(tune, bass, seconds), Priority.VITAL)


@dataclass(frozen=True)
class SoundBank:
    effects: Mapping[str, Effect]
    songs: Mapping[str, AnySong] = field(default_factory=dict)
    voices: int = 8

    def effect(self, name: str) -> Effect | None:
        return self.effects.get(name) or COMMON_EFFECTS.get(name)


# Every game has these unless it defines its own.
COMMON_EFFECTS = {
    "focus": Effect(lambda: envelope(tone("triangle", 660, 0.04), 0.2, decay=3)),
    "click": Effect(lambda: jingle("triangle", "G5 D6", 0.045, 0.3)),
    "back": Effect(lambda: jingle("triangle", "D5 G4", 0.045, 0.3)),
    "refused": Effect(lambda: jingle("pulse", "D3 A2", 0.06, 0.12), min_interval=0.2),
    "pause": Effect(lambda: jingle("pulse", "E5 B4 E4-", 0.06, 0.16), Priority.VITAL),
    "resume": Effect(lambda: jingle("pulse", "E4 B4 E5-", 0.06, 0.16), Priority.VITAL),
    "goal": Effect(lambda: jingle("triangle", "C5 G5 C6 E6 G6---", 0.07, 0.4), Priority.VITAL),
    "medal-1": Effect(lambda: jingle("triangle", "G4 C5 E5--", 0.05, 0.4), Priority.VITAL),
    "medal-2": Effect(lambda: jingle("triangle", "C5 E5 G5--", 0.05, 0.4), Priority.VITAL),
    "medal-3": Effect(lambda: jingle("triangle", "E5 G5 C6 E6-----", 0.05, 0.4), Priority.VITAL),
    "path-opens": Effect(lambda: jingle("triangle", "C5 D5 E5 G5 A5 C6--", 0.09, 0.3)),
    "swing": Effect(lambda: envelope(tone("sine", 180, 0.3, to=520), 0.14, attack=0.12, decay=2)),
}
