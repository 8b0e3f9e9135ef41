"""What the intro and the ending have in common: a clock, and cues on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from scenes.core.picture import Picture
from scenes.core.scene import Context, Music


class Cutscene(ABC):
    """Its picture depends on its time alone. Sounds and particles are cues."""

    seconds: float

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
        self.time = max(self.time, self.seconds)

    def share(self, start: float, seconds: float) -> float:
        """How much of a stretch of time has passed, from 0 to 1."""
        return min(1, max(0, (self.time - start) / seconds))

    def music(self) -> Music | None:
        return None

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def picture(self) -> Picture: ...
