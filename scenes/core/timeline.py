"""The clock of an intro or an ending."""

from collections.abc import Callable

from tilecade.scenes.core.easing import clamped
from tilecade.scenes.core.scene import Context


class Timeline:
    """Runs on real time. Its picture depends only on `time`; sounds and particles are cues."""

    seconds: float
    #: A key pressed sooner than this was meant for play.
    unskippable_seconds: float = 0

    def __init__(self, context: Context) -> None:
        self.context, self.effects = context, context.effects
        self.time = 0.0
        self._cues: list[tuple[float, Callable[[], None]]] = []

    @property
    def over(self) -> bool:
        return self.time >= self.seconds

    def cue(self, time: float, action: Callable[[], None]) -> None:
        self._cues.append((time, action))

    def cue_sound(self, time: float, name: str) -> None:
        self.cue(time, lambda: self.context.sound(name))

    def advance(self, seconds: float) -> None:
        before, self.time = self.time, self.time + seconds
        for time, action in self._cues:
            if before <= time < self.time:
                action()

    def skip(self) -> None:
        if self.time >= self.unskippable_seconds:
            self.time = max(self.time, self.seconds)

    def progress(self, start: float, seconds: float) -> float:
        """Progress from 0 to 1 through the interval that begins at `start`."""
        return clamped((self.time - start) / seconds)
