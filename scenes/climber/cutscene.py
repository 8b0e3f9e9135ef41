"""What the intro and the ending have in common: a clock, cues on it, and close-ups."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from scenes.climber.city import VIEW_HEIGHT, VIEW_WIDTH
from scenes.core.easing import clamped, smoothstep
from scenes.core.picture import Picture, Shot
from scenes.core.scene import Context, Music


def close_in(shot: Shot, x: float, y: float, amount: float) -> None:
    """From the whole stage at 0 to a close-up of a place at 1, starting and ending gently."""
    eased = smoothstep(amount)
    shot.x += (x - shot.x) * eased
    shot.y += (y - shot.y) * eased
    shot.width += (VIEW_WIDTH / 2 - shot.width) * eased
    shot.height += (VIEW_HEIGHT / 2 - shot.height) * eased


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
        return clamped((self.time - start) / seconds)

    def music(self) -> Music | None:
        return None

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def picture(self) -> Picture: ...
