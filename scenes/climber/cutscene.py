"""What the intro and the ending have in common: a caption, music and close-ups."""

from abc import ABC, abstractmethod

from tilecade.scenes.climber.city import VIEW_HEIGHT, VIEW_WIDTH
from tilecade.scenes.core.easing import smoothstep
from tilecade.scenes.core.picture import Picture, Shot
from tilecade.scenes.core.scene import Music
from tilecade.scenes.core.timeline import Timeline


def zoom_in(shot: Shot, x: float, y: float, amount: float) -> None:
    """From the whole stage at 0 to a close-up of a position at 1, starting and ending gently."""
    eased = smoothstep(amount)
    shot.x += (x - shot.x) * eased
    shot.y += (y - shot.y) * eased
    shot.width += (VIEW_WIDTH / 2 - shot.width) * eased
    shot.height += (VIEW_HEIGHT / 2 - shot.height) * eased


class Cutscene(Timeline, ABC):
    def music(self) -> Music | None:
        return None

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def picture(self) -> Picture: ...
